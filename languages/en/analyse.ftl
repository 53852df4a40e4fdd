### What each move of a game cost.

review-game = Review the game
review-short = Review
nothing-to-review = Play a few moves first: there is nothing to review.
review = Review
graph = Best possible total after each move
analysing = Reviewing…
unknown-here = The coach does not know
lost-from-the-start = No move is to blame: the game was lost from the start.
total-proved = Best possible total: { moves }
total-found = Best total found: { moves } (not proved)
lost-here = Lost position
no-detour = No detour: every move is perfect.
perfect-of =
    { $perfect ->
        [one] { $perfect } perfect move out of { $choices }
       *[other] { $perfect } perfect moves out of { $choices }
    }
with-wasted = { $summary }; { moves } wasted
with-unproved = { $summary } (no proof for { moves })
full-stop = { $sentence }.
mistakes =
    { $count ->
        [one] { $count }~mistake
       *[other] { $count }~mistakes
    }
worst-move = Worst: move { $number } ({ $cost })
blunder = Losing move: { $number }
undone-blunder = Losing move: { $number }, undone
losing = losing
perfect-move = perfect move
no-cost-found = no cost found, not proved
costs = costs { moves }
seems-to-cost = seems to cost { moves } (not proved)
move-costs = Move { $number } { costs }: { $play }.
move-seems-to-cost = Move { $number } { seems-to-cost }: { $play }.
undone-losing-move = Move { $number }, since undone, lost the game: { $play }.
then-home = then { cards } to the foundations
previous-mistake = Previous mistake
next-mistake = Next mistake
show-better = See the solution
try-again-here = Try again
better-line = A better line
back-to-review = Back to review
take-over-short = Play from here
