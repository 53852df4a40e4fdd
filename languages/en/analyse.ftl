### The analysis board: what each move costs.

review-game = Analyse the game
review-short = Analyse
review = Analysis
graph = Best possible total after each move
analysing = Analysing…
unknown-here = The coach does not know
analysis-link = Link to this analysis
try-any-move = Move a card to try a move.
too-long-to-review = Beyond { moves }, a game is analysed one position at a time.
lost-from-the-start = No move is to blame: the game was lost from the start.
lost-by = The game was lost at move { $number }.
lost-by-then = The game was lost by move { $number } at the latest.
won-perfectly = Won in { moves }, with no detour.
won-with-mistakes = Won in { moves }: { mistakes-cost }.
played-perfectly = { moves-played }, with no detour.
played-with-mistakes = { moves-played }: { mistakes-cost }.
moves-played = { moves } played
mistakes-cost =
    { $count ->
        [one] { $count }~mistake cost { $wasted } extra
       *[other] { $count }~mistakes cost { $wasted } extra
    }
to-be-confirmed = To be confirmed.
winnable-at-best = Winnable in { moves } at best
winnable-or-better = Winnable in { moves }, or fewer
with-moves-left = { $standing } ({ $left }~to~go)
lost-here = Lost position
lost-with-no-move = Lost: no card can move
lost-with-trapped = Lost: nothing can ever uncover { CARD($card, form: "the") }
lost-whatever = Lost: no sequence of moves wins
best-moves-here = Best moves
best-short = best
losing = loses
losing-undone = loses, undone
perfect-move = perfect move
no-cost-found = seems perfect
costs = costs { moves }
seems-to-cost = seems to cost { moves }
move-costs = Move { $number } { costs }: { $play }.
move-seems-to-cost = Move { $number } { seems-to-cost }: { $play }.
undone-losing-move = Move { $number }, since undone, lost the game: { $play }.
then-home = then { cards } to the foundations
find-a-saving-move = Your turn: find a move that keeps the game winnable.
find-a-best-move = Your turn: find a move that can win in { moves }.
checking-move = The coach is checking your move…
saving-move-found = Well done: the game can still be won.
best-move-found = Well done: this move can win in { moves }.
missed-and-loses = Not that one: it loses the game.
missed-and-costs = Not that one: it { costs }.
missed-and-seems-to-cost = Probably not that one: it { seems-to-cost }.
mistakes-short = Mistakes
previous-mistake = Previous mistake
next-mistake = Next mistake
show-better = See the solution
try-again-here = Try again
show-answer = Show the answer
back-to-game = Back to the game
take-over-short = Play from here
