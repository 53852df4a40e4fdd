### A solution or a replay, step by step.

watch-from-here = Watch a solution from here
watch-from-start = Watch a solution from the deal
solution = Solution
replay = Replay
challenge = Won in { moves }. Can you do it in fewer?
perfect-challenge = Won in { moves }, the fewest possible. Can you match it?
unfinished-replay = Unfinished after { moves }. Can you win it?
play-this-deal = Play this deal
take-over = Take over from here
only-watching = You are watching: close the panel, or take over, to play.
moves-replaced = The solution’s moves have replaced yours.
restore-moves = Get my moves back
back-to-my-game = Back to my game
start-playback = Play
pause = Pause
previous-move = Previous move
next-move = Next move
pace = Speed: ×{ $times }
half = 0.5
move-list = Move list
move-number = Move { $number }
cell-short = cell
home-short = home
column-short = col. { $number }

## Following a solution in another program

step-of = { $number } of { $count }
any-cell = free cell
any-foundation = foundation
route = { $from } to { $to }
solution-ended = That wins!
seeking-solution = Looking for a solution…
show-list = List
single-cards = One card at a time
skip-automatic = Skip cards that go home by themselves
print = Print
copy-refused = This browser did not allow copying.
why-lost = Why?
no-solution = This position is lost.
never-uncovered = No sequence of moves uncovers { CARD($card, form: "the") }.
all-dead-ends = Every possible move leads to a dead end.
solve-from-start = { $game }: the solution from the start
restart-elsewhere = Restart the deal in your game, then give its starting cards here.
mend-cards = Correct the cards
