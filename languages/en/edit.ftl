### The board editor, and pasted boards and moves.

enter-position = Enter a position
draft-board = Position being entered
card-grid = Cards to place
play-draft = Play
paste = Paste
copy-table = Current game
insert-blank = Insert
remove-card = Remove
editor-keys = By keyboard: the rank, then C, D, H or S.
repeated-cards = Repeated: { CARD($cards) }.
they-are-home = Put them on the foundations
rows-or-columns-pasted = This text can be read as rows or as columns. Is this your position?
transpose = Read it the other way
nth-card = { $pile }, card { $number }
blank = to fill in
already-placed = { CARD($card) }, already in { $place }

solve-draft = Solution
watch-moves = Watch moves
clear-draft = Clear
editor-intro = Or tap your cards, column by column, from the top.
next-column = Next column
go-to-cells = Free cells
next-cell = Next cell
is-it-deal = { $game }? Fill it in
rest-is-home = The other cards are on the foundations.
english-keys = English letters: C, D, H, S for clubs, diamonds, hearts, spades.
card-was-taken = That card came from elsewhere: check { $place }.
no-room = That game has no place for some of the cards entered.

## Pictures

picture = Picture
choose-picture = Choose a screenshot
drop-picture = or drop it, or paste it here
picture-stays = It never leaves your device.
your-picture = Your screenshot
close-picture = Remove the picture
reading-picture = Reading the picture…
compare-with-picture = Compare with the picture, then open the solution.
cards-to-check = { cards } to check: confirm, or tap the right one.
keep-card = It is
unsure-card = { $subject }, to check
no-board-in-picture = No game was recognised in this picture. You can copy its cards by hand.
not-a-picture = This file is not a picture. Choose a screenshot, in PNG or JPEG.
damaged-picture = This picture is damaged or cut short. Take the screenshot again.
picture-too-large = This picture is too large: { $millions } million pixels at most.
reader-failed = The picture reader could not be loaded. Check the connection and try again, or copy the cards by hand.

## Pasting

paste-board = A board, moves, or both
board-format = One column a line, from the top. Moves are written 7a 83 8h.
fill-editor = Read this text
other-game = If this is another game, choose it first.

board-example =
    Foundations: 5H AC
    Freecells: 6S - QD
    JD KD 2S 4C
    :
    9H 9S 10S
    …
no-moves = No moves found. A move is written like 7a, 83 or 8h.
not-a-move = Line { $line }: { $text } is not a move.
pasted-illegal = Move { $number }, { $text }, is illegal in this game. { $why }.

## Why text is not a board

no-cards = No cards found. Write one column a line, as in JD KD 2S 4C.
not-a-card = Line { $line }: { $text } is not a card.
not-a-foundation = Line { $line }: { $text } is not a foundation. Give each suit once, as in H-5 C-A.
repeated-header = Line { $line }: the cells or foundations were already given.
too-many-in-cells = Line { $line }: { cards } for { cells }. Choose more cells.
rows-or-columns = Line { $line } is indented, so the lines could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.
either-way = Lines { $first } to { $last } could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.
unclear-gaps = Lines { $first } to { $last }: the spacing does not show each card’s column. Write a dash for each gap in a row.
repeated-card = Repeated: { CARD($card) } (lines { $first } and { $second }).
repeated-on-line = Repeated: { CARD($card) } (line { $line }).
missing-cards = Missing: { CARD($cards) }.
missing-count = { $count } cards are missing.
not-a-board = This text is not a board.
