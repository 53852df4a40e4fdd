moves =
    { $moves ->
        [one] { $moves }~jugada
       *[other] { $moves }~jugadas
    }
cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
cells =
    { $cells ->
        [one] { $cells }~celda libre
       *[other] { $cells }~celdas libres
    }
with-cells =
    { $cells ->
        [0] sin celdas libres
       *[other] con { cells }
    }
empty-columns =
    { $columns ->
        [one] { $columns }~columna vacía
       *[other] { $columns }~columnas vacías
    }
percent = { $value }~%
date-said = { $date }
two-sentences = { $first } { $second }
two-statements = { $first }. { $second }
