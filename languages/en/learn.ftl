### Lessons and puzzles.

learn = Lessons and puzzles
lessons = Lessons
lessons-offer = Learn to play in 3 minutes
no-thanks = No thanks
lesson-done = done
next-lesson = Next lesson
play-easy-deal = Play an easy game
leave-study = Back to the game
leave-lesson = Leave
no-such-lesson = { $text } names no lesson.
lesson-number = Lesson { $number }/{ $count } · { $title }

## The lessons’ titles

moves-lesson = The moves
cells-lesson = Free cells
runs-lesson = Runs
aces-lesson = Digging out an ace
columns-lesson = Emptying a column
low-cards-lesson = Low cards

## What the lessons say

build-down = In a column, cards go down in rank, red and black in turn. Drag the 10 of spades onto a red jack, to free the 9 of hearts.
build-up = The foundations, on the right, go up from ace to king, each in its own suit. Put the 9 of hearts on the 8 of hearts.
moves-learnt = You won! The aim of the game is to send every card home like this. Once nothing is in their way, they go by themselves.
use-cells = Each free cell, on the left, holds one card, any card. Use them to free the 8 of spades.
cells-learnt = Well done! Cells are few: before you fill one, ask yourself how the card will get out.
carry-run = Cards in sequence, red and black in turn, make a run, which moves as one. Take the jack of spades, with the 10 and the 9, to the queen of diamonds.
carry-to-empty = Free room limits a run: { $limit } cards here, but only { $halved } to an empty column. Move the king and queen there to free the 8 of spades.
free-cards = Free { CARD($cards, form: "the", last: "and") }.
runs-learnt = Well done! A run really travels card by card, through cells and empty columns. Its destination cannot be a stop on the way, hence the lower limit.
dig-ace = A foundation starts with its ace. Dig out the ace of spades: three cards to move, and only two cells…
aces-learnt = Well done! One ace held all those cards back. At the start of a game, find the four aces and dig them out early.
empty-a-column = An empty column doubles how long a run may be. Empty one while keeping the cell free, then take the queen of hearts and her run to a black king to free the 6 of spades.
keep-the-cell = Carrying four cards takes both an empty column and the free cell. Free the cell again, or undo your move.
columns-learnt = Well done! An empty column is worth more than a cell: it takes a whole run, or helps to carry one twice as long.
spare-low-cards = Free the 2 and the 3 of spades. The 10 and the 9 would fit on the jack of hearts… but do not bury a low card!
low-cards-learnt = Well done! Before you build on a column, look at what it hides. You know enough for a real game.
slipped-away = From here, there is no way left to free { CARD($cards, form: "the", last: "and") }. Try another way!

## Puzzles

puzzles = Puzzles
puzzles-are = Endgames to finish in the fewest moves. Your own mistakes come back here a few days later.
puzzle = Puzzle
puzzle-of-level = Puzzle · level { $level }
own-puzzle = From your games
solve-puzzles = Solve a puzzle
mistakes-due = Mistakes to go over: { $count }
next-puzzle = Next puzzle
skip = Skip
exercise-link = Link to this position to solve
checking = The coach is checking…
preparing-puzzle = The coach is preparing the puzzle…
not-a-puzzle = This position makes no puzzle: the coach has proved no solution, or nothing is left to find.
moves-used = Moves played: { $used } of { $allowed }
finish-within = Finish in { moves }. Moves to the foundations do not count.
find-best = Find the best move: one that leads to the shortest win.
find-rescue = Find a move after which the game can still be won.
you-wasted = Your move made the game longer: { $play }. Find the best one.
you-lost = Your move lost the game: { $play }. Find one that saves it.
good-so-far = Right so far. { moves } to go.
cannot-finish = No: it can no longer be finished in { moves }.
finished-late = Finished in { moves }, but it can be done in { $allowed }.
not-the-best = No: another move wins sooner.
now-lost = No: the game can no longer be won.
move-undecided = The coach could not judge that move. Try another.
finished-in = Solved in { moves }: it cannot be done in fewer!
best-found = Well spotted: no move wins sooner!
rescue-found = Well spotted: the game can still be won!

level = Level
wrong-goal = The first move needed was { $goal }.
