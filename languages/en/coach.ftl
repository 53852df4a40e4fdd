### Hints, verdicts, and why a game was lost.

coach = Coach
hint-is = { $play }. Press again to play it.
hint-with-goal = { $goal }: { $play }
play-for-goal = { $play }, { $goal }

## What a hint is for. These clauses come before or after a move.

for-uncovering = to uncover { CARD($card, form: "the") }
for-clearing = to make room at no risk
for-emptying = to clear column { $number }
for-leaving-cell = to get { CARD($card, form: "the") } out of its cell
for-freeing-cell = to free a cell
for-building-run = to build a run of { cards }
for-winning = to win the game
goal-in = { $goal }, in { moves }

## Verdicts

winnable = Winnable
lost = Lost
not-known = Not known
live-verdict = Live verdict
still-winnable = The game can still be won.
position-lost = This position can no longer be won.
deal-lost = This deal cannot be won { with-cells }.
try-with = Try with { cells }
cannot-tell = The coach cannot tell whether this position can be won.
coach-failed = The coach is not answering. You can keep playing, and try again in a moment.

## The way back

way-back = Go back to the last winnable position
way-back-short = Go back before the mistake
seeking-way-back = The coach is looking for the move that lost the game…
losing-move = Move { $number } lost the game: { $play }.
last-proved = From here, the game can still be won. The coach cannot tell about the next move.
already-won = The game is won.
buried = It buried { CARD($card, form: "the") }, a low card that its foundation needs soon.
buried-for-good = It buried { CARD($card, form: "the") }, which nothing can uncover any more.
trapped = After it, nothing can ever uncover { CARD($card, form: "the") }.
nothing-moves = After it, no card can move.
nothing-uncovers = After it, no card can move, and { CARD($card, form: "the") } stays covered.
last-cell = It filled the last free cell.
last-column = It gave up the only empty column.
play-instead = Play this instead: { $play }.
play-after-safe-cards = First send home the cards that are no longer needed, then play: { $play }.
