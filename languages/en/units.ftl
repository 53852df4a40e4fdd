### Counts and dates. Another message that has the same variable can quote one, as { moves }.

moves =
    { $moves ->
        [one] { $moves }~move
       *[other] { $moves }~moves
    }
cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
cells =
    { $cells ->
        [one] { $cells }~free cell
       *[other] { $cells }~free cells
    }
with-cells =
    { $cells ->
        [0] with no free cell
       *[other] with { cells }
    }
empty-columns =
    { $columns ->
        [one] { $columns }~empty column
       *[other] { $columns }~empty columns
    }
percent = { $value }%
date-said = { $date }
two-sentences = { $first } { $second }
two-statements = { $first }. { $second }
