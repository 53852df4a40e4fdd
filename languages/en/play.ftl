### The player’s game, from the deal to the win.

dealing = Looking for a winnable deal…
turned-down = Deals turned down: { $count }
stop = Stop
solver-slow = The solver is taking a while to download.
cannot-deal = The solver is not answering, so it cannot look for a winnable deal.
retry = Try again
board-lost = This position is lost { with-cells }: the solver has proved it.
given-up = You left { $game }: it counts as not won.
take-back = Go back to it
one-tap-tip = One tap can be enough to play a card.
switch-on = Switch on
found-late = Your unfinished game has been found: { $game }.
stuck = No move is left.
circling = The cards can only go back and forth: you are stuck.
nothing-to-play = Every card of this board is already home: there is nothing to play.
restarted-and-kept = Game restarted.

## The win

victory = You won!
perfect-game = A perfect game!
par = Par
moves-heading = Moves
over-par = { moves } over par, the shortest known win.
over-minimum = { moves } over par, a proved minimum.
on-par = You matched par, the shortest known win!
at-minimum = You won in the fewest moves: it is proved that no win is shorter.
under-par = { moves } under par: you beat the solver. Hats off!
record-beaten = You beat your record by { moves }.
link-beaten = That is { moves } fewer than in the link you were sent.
in-a-row =
    { $wins ->
        [one] { $wins } win in a row
       *[other] { $wins } wins in a row
    }
all-unaided = { in-a-row }, unaided
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, the last unaided
       *[other] { in-a-row }, the last { $unaided } unaided
    }
play-again = Play again
with-help = With the coach’s help.
