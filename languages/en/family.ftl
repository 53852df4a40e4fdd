### FreeCell’s relatives.

variant-name =
    { $variant ->
        [relaxed] Relaxed FreeCell
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }

variant-difference =
    { $variant ->
        [relaxed] Any run moves at once, however little room there is.
        [bakers] Build by suit: hearts on hearts, spades on spades.
        [forecell] The cells start full, and an empty column takes only a king.
        [eight-off] Eight cells, built by suit, and an empty column takes only a king.
        [seahaven] Ten columns, built by suit, and an empty column takes only a king.
       *[freecell] The classic: build down in alternating colours.
    }

relative-name =
    { $game ->
        [custom] { variant-name }, custom board
       *[numbered] { variant-name } #{ $game }
    }

which-game = Game
columns-heading = Columns
so-many-columns = { $columns } columns
any-deal = Random deal

## How many cards can move

no-limit = Runs of any length
limits-by-cells = A run travels one card at a time, through the free cells, each of which adds one card. An empty column takes only a king, so it adds nothing.
