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
