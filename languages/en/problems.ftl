### Refused moves, bad links, and trouble with the browser.

same-pile = The card is already there
home-keeps = A foundation never gives a card back
no-such-cell = This game has no such cell
no-such-column = This game has no such column
empty-source = There is no card to take here
cell-taken = That cell is taken: it holds only one card
one-card-only = Cells and foundations take one card at a time
not-next = The foundation goes up in order: it needs { CARD($needed, form: "the") } first
not-a-run = These cards are not a run: they must be in sequence, red and black in turn
not-a-run-in-suit = These cards are not a run: they must be in sequence, all of one suit
kings-only = Only a king goes to an empty column
does-not-fit = { CARD($card, form: "the") } does not go on { CARD($onto, form: "the") }
needs-empty-column = { does-not-fit }: it needs an empty column
needs-card = { does-not-fit }: it needs { CARD($needed, form: "the") }
needs-red = { does-not-fit }: it needs a red { rank }
needs-black = { does-not-fit }: it needs a black { rank }
too-long = Run of { $length } cards: at most { $limit } at once. Free a cell or a column
too-long-for-empty = Run of { $length } cards: at most { $limit } to an empty column
too-few-cells = Run of { $length } cards: at most { $limit } at once. Free a cell
not-allowed = That move is not allowed
nowhere-to-go = This card has nowhere to go

## Links

quoted = “{ $text }”
bad-deal = { $text } is not a game number: they run from 1 to 8589934591.
no-deal = A game number is needed, from 1 to 8589934591.
bad-cells = { $text } is not a number of free cells: it runs from 0 to 7.
no-cell-count = A number of free cells is needed, from 0 to 7.
bad-day = { $text } names no daily deal: it takes a date from 1970 on, written as 2026-12-25.
bad-game = { $text } names no game. The names are: { $names }.
bad-columns = { $text } is not a number of columns: it runs from 6 to 10.
fixed-table = { $title } is played only with { $columns }~columns and { cells }.
future-day = That day’s deal is not out yet.
damaged-json = This JSON is not valid. Look for a stray comma or a missing bracket.
too-much-text = This text is far too long for a position. Paste just one.
wrong-column-count = Lines { $first } to { $last }: a board has { $expected }~columns, not { $found }. Write a lone colon for an empty column.
unclear-top-line = Line { $line } may be the cells and the foundations, but does not show which card is where. Write a dash for each empty place.
uneven-row = Line { $line } has { cards }, but a row of the deal has { $expected }.
too-large = This text is over the limit of 1 MB.
replay-illegal = Move { $number } of the link, { $text }, is illegal. { $why }. The replay stops just before it.
replay-unreadable = Move { $number } of the link, { $text }, cannot be read. The replay stops just before it.

## The browser

cannot-save = Cannot save: the browser’s storage is blocked or full. You can play, but your games may not be kept.
damaged-save = A damaged save has been set aside, not erased.
newer-save = A save from a newer version of the site has been set aside, not erased.
update-ready = A new version is ready. Your game will be kept.
update = Update
language-failed = That language could not be downloaded. Check the connection, then try again.
