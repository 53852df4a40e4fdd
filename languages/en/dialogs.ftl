### The menu, the choice of a game, the calendar, sharing and the keys.

help = Help
help-title = How to play FreeCell
loading = Loading…
show-more = Show more
choose-game = Choose a game
game-number = Game number
open = Open

## The daily deal

daily-deal = Daily deal
daily-of = Daily deal of { $date }
daily-intro = The same deal for everyone, every day. Past days can be played too.
play-today = Play today’s deal
previous-month = Previous month
next-month = Next month
day-won = Won
day-started = Started

## Sharing

share = Share
deal-link = Link to this deal
replay-link = Link to a replay of your moves
position-text = Current position
moves-text = Moves played
copy = Copy
copied = Copied
copy-by-hand = Text selected: copy it
result-text = Your result
more-to-share = Other links and notation
won-in = won in { moves }
result-won = FreeCell — { $game }: won in { moves }
result-helped = { result-won }, with the coach
result-perfect = FreeCell — { $game }: a perfect game, in { moves }!
solution-link = Link to this solution
solution-text = Moves of this solution
shown-link = Link to replay these moves

## The keys

keyboard = Keyboard shortcuts
bare-keys = Single-key shortcuts
bare-keys-note = Letters and digits act without Ctrl.
enter-key = Enter
escape-key = Esc
key-arrows = Move about the table; up takes more of a run
key-enter = Pick cards up, then put them down
key-escape = Put the cards back
key-notation = Source then destination: columns 1 to 10, cells A to G and K, H for the foundations
key-run = A run of 3 cards, from column 2 to empty column 7
key-quick = Play the card’s most sensible move
key-pile = Read out the column
key-cells = Read out the free cells
key-foundations = Read out the foundations
key-limits = Say how many cards can move
key-find = Find a card: T then its rank (A, 2 to 9, 0 for ten, J, Q, K)
key-list = Show this list
