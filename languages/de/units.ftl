moves =
    { $moves ->
        [one] { $moves }~Zug
       *[other] { $moves }~Züge
    }
cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
cells =
    { $cells ->
        [one] { $cells }~freie Zelle
       *[other] { $cells }~freie Zellen
    }
with-cells =
    { $cells ->
        [0] ohne freie Zelle
        [one] mit einer freien Zelle
       *[other] mit { $cells }~freien Zellen
    }
empty-columns =
    { $columns ->
        [one] { $columns }~leere Spalte
       *[other] { $columns }~leere Spalten
    }
percent = { $value }~%
date-said = { $date }
two-sentences = { $first } { $second }
two-statements = { $first }. { $second }
