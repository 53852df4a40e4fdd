### The settings. Each “…-note” is a line under its setting.

settings = Settings
play-heading = Play
display-heading = Display and sound
language = Language
language-note = For the text and the cards.
theme = Theme
theme-note = A light or a dark table.
system = System
light = Light
dark = Dark
felt = Felt
felt-colour =
    { $colour ->
        [blue] Blue
        [red] Burgundy
        [grey] Slate
       *[green] Green
    }
left-handed = Left-handed
left-handed-note = The foundations and Undo move to the left.
four-colours = Four-colour deck
four-colours-note = Blue clubs and orange diamonds.
one-tap = One-tap moves
one-tap-note = A click or tap plays the card’s most sensible move.
autoplay = Autoplay
autoplay-note = Cards that are no longer needed go home by themselves.
live-verdict-note = Says whether the game can still be won.
animation = Animation
animation-note = How fast the cards travel.
slow = Slow
normal = Normal
fast = Fast
off = Off
show-clock = Show the clock
show-clock-note = Hidden, it still keeps time.
sounds = Sounds
sounds-note = The sound of the cards, and a chime for a win.
new-games = Next games
free-cells = Free cells
free-cells-note = Usually four; fewer is harder.
difficulty-heading = Difficulty
difficulty-note = By how many cells it takes to win.
any-difficulty = Any
difficulty-needs-four = Only classic FreeCell, with four cells, has levels.
