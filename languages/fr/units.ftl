### Counts and dates. Another message that has the same variable can quote one, as { moves }.

# $moves (Number)
moves =
    { $moves ->
        [one] { $moves }~coup
       *[other] { $moves }~coups
    }

# $cards (Number)
cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }

# $cells (Number)
cells =
    { $cells ->
        [one] { $cells }~case libre
       *[other] { $cells }~cases libres
    }

# $cells (Number)
with-cells =
    { $cells ->
        [0] sans case libre
       *[other] avec { cells }
    }

# $columns (Number)
empty-columns =
    { $columns ->
        [one] { $columns }~colonne vide
       *[other] { $columns }~colonnes vides
    }

# $value (Number)
percent = { $value } %

# $date (Text): the whole date, as the browser writes it
# $day (Number): the day of the month
# $month (Text): the month and the year, as the browser writes them
date-said =
    { $day ->
        [1] 1er~{ $month }
       *[other] { $date }
    }

# Two whole sentences, each with its own full stop.
# $first (Text)
# $second (Text)
two-sentences = { $first } { $second }

# Two statements for screen readers, neither of which has a full stop.
# $first (Text)
# $second (Text)
two-statements = { $first }. { $second }
