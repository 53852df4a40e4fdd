moves =
    { $moves ->
        [one] { $moves }~mossa
       *[other] { $moves }~mosse
    }
cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } carte
    }
cells =
    { $cells ->
        [one] { $cells }~cella libera
       *[other] { $cells }~celle libere
    }
with-cells =
    { $cells ->
        [0] senza celle libere
       *[other] con { cells }
    }
empty-columns =
    { $columns ->
        [one] { $columns }~colonna vuota
       *[other] { $columns }~colonne vuote
    }
percent = { $value }%
date-said =
    { $day ->
        [1] 1º~{ $month }
       *[other] { $date }
    }
two-sentences = { $first } { $second }
two-statements = { $first }. { $second }
