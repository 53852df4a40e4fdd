### The player’s game, from the deal to the win.

dealing = Looking for a winnable deal…
turned-down = Deals turned down: { $count }
stop = Stop
solver-slow = The coach is taking a while to download.
cannot-deal = The coach is not answering, so it cannot look for a winnable deal.
no-winnable-deal = No winnable deal was found for this table. Add cells or columns.
retry = Try again
board-lost = This position is lost { with-cells }.
given-up = You left { $game }: it counts as not won.
take-back = Go back to it
one-tap-tip = One tap can be enough to play a card.
switch-on = Switch on
found-late = Your unfinished game has been found: { $game }.
stuck = No move is left.
circling = The moves that are left lead nowhere: you are stuck.
nothing-to-play = Every card of this board is already home: there is nothing to play.
restarted-and-kept = Game restarted.

## The win

victory = You won!
perfect-game = A perfect game!
moves-heading = Moves
minimum = Minimum
best-known = Best known

## Praise. One of these comes first on the win card.

praise-one-star = Well done, every card is home.
praise-two-stars = Well done, that was a fine game.
praise-three-stars = Superb, masterly play!
praise-perfect = Hats off: nobody can do it in fewer moves.
praise-helped = Well played, with a hand from the coach.
praise-under-par = Hats off: { moves } fewer than our best solution!

## The player’s record on this deal, and a friend’s count

record-beaten = You beat your record by { moves }!
record-stands = Your record stays at { moves }.
record-stands-unaided = Your unaided record stays at { moves }.
record-first-unaided = Your first unaided win of this deal: it is now your record.
link-beaten = That is { moves } fewer than in the link you were sent.

## Streaks

in-a-row =
    { $wins ->
        [one] Last game won
       *[other] { $wins } wins in a row
    }
all-unaided = { in-a-row }, unaided
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, the last unaided
       *[other] { in-a-row }, the last { $unaided } unaided
    }
daily-won = Daily deal won
daily-run = Daily deal: { $days } days running
month-trophy = A full month: the trophy is yours!

## The win card’s buttons

play-next = Next game: #{ $number }
play-again = Play again
