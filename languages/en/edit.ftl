### The board editor, and pasted boards and moves.

enter-position = Enter a position
enter-position-note = Stuck in another FreeCell? Copy your cards here, and the coach will tell you whether it can be won.
draft-board = Position being entered
card-grid = Cards to place
play-draft = Play
paste = Paste
copy-table = Current game
clear-draft = Clear all
insert-blank = Insert
remove-card = Remove
editor-intro = Choose your cards, column by column, from the top. The foundations follow from what is left.
editor-keys = By keyboard: the rank, then C, D, H or S.
choose-for = { $place }: choose its card.
card-was-taken = That card was already placed ({ $place }), and has been moved.
repeated-cards = Repeated: { CARD($cards) }.
they-are-home = Put them on the foundations
rows-or-columns-pasted = This text can be read as rows or as columns. Is this your position?
transpose = Read it the other way
nth-card = { $pile }, card { $number }
blank = to fill in
already-placed = { CARD($card) }, already in { $place }

## Pasting

paste-board = Paste a board
board-format = One column a line, buried card first, or a lone colon if it is empty. For a game under way, add “Foundations: 5H AC” and “Freecells: 6S - QD”.
play-board = Play this board
board-example =
    Foundations: 5H AC
    Freecells: 6S - QD
    JD KD 2S 4C
    :
    9H 9S 10S
    …
fill-editor = Fill in the position
paste-moves = Paste moves: { freecell-name }
moves-format = From the deal, source then destination: columns 1 to 8, cells a to g, h for the foundations. For example 7a 83 8h.
watch-moves = Watch these moves
no-moves = No moves found. A move is written like 7a, 83 or 8h.
not-a-move = Line { $line }: { $text } is not a move.
pasted-illegal = Move { $number }, { $text }, is illegal in this game. { $why }.

## Why text is not a board

no-cards = No cards found. Write one column a line, as in JD KD 2S 4C.
not-a-card = Line { $line }: { $text } is not a card.
not-a-foundation = Line { $line }: { $text } is not a foundation. Give each suit once, as in H-5 C-A.
repeated-header = Line { $line }: the cells or foundations were already given.
too-many-in-cells = Line { $line }: { cards } for { cells }. Choose more cells.
column-count = Lines { $first } to { $last }: a board has 8 columns, not { $found }. Write a lone colon for an empty column.
rows-or-columns = Line { $line } is indented, so the lines could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.
either-way = Lines { $first } to { $last } could be rows or columns. Start each column with a colon, or write a dash for each gap in a row.
unclear-gaps = Lines { $first } to { $last }: the spacing does not show each card’s column. Write a dash for each gap in a row.
repeated-card = Repeated: { CARD($card) } (lines { $first } and { $second }).
repeated-on-line = Repeated: { CARD($card) } (line { $line }).
missing-cards = Missing: { CARD($cards) }.
missing-count = { $count } cards are missing.
not-a-board = This text is not a board.
