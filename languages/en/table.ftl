### The table and its bars.

page-title = FreeCell — { $game }
freecell-name =
    { $game ->
        [custom] Custom board
       *[numbered] Game #{ $game }
    }
table = Card table
table-usage = Arrows and Enter to play, question mark for the list of keys.
controls = Controls
new-game = New game
restart = Restart
undo = Undo
redo = Redo
hint = Hint
menu = Menu
close = Close
time = Time
to-empty-column = to an empty column
cards-at-once =
    { $cards ->
        [one] card at~once
       *[other] cards at~once
    }
previous-deal = Previous game
next-deal = Next game
next-difficulty = Difficulty of new games
solution-in = Solution in { moves }
par-best-known = It is the shortest that we know.
par-proved = There is none shorter.
your-record = Your record: { $moves }
searching = Looking for a solution…
no-win-exists = No win exists
no-win-found = No solution found
easy = Easy
medium = Medium
hard = Hard
expert = Expert
at-most-rated = { $difficulty } at most

## What screen readers hear

picked-up = Picked up: { CARD($cards) }
picked-up-run = Picked up: { moved }
put-back = Selection cleared
went-home = Autoplay: { CARD($cards) }
restarted = Back to the start of the game
which-rank = Which card? Type its rank.
undone-move = Move undone: { $play }
redone-move = Move redone: { $turn }
came-back = Back on the table: { CARD($cards) }
length-too-late = A run’s length is typed straight after the move, as in 27v3.
at-once = { cards } at once
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

## How many cards can move

limits-title = How many cards at once?
limits-why = A run travels one card at a time, through free cells and empty columns. Each free cell adds one card; each empty column doubles the total.
limits-now = Right now: { cells }, { empty-columns }.
towards-occupied = To an occupied column
towards-empty = To an empty column
limits-halved = An empty destination cannot also serve as a stop on the way, so the limit is halved.
