### The site’s plain pages, and what the game says when it cannot start.

game-description = Play FreeCell for free, with no ads and no account, even offline. Deals that can always be won, Microsoft’s game numbers, a coach and a solver.
tagline = The solitaire that leaves nothing to chance.
page-play = Play
page-rules = Rules
page-solver = Solver

## The rules’ page, whose text is help.md.

rules-page-title = FreeCell rules: how to play and win
rules-page-description = The rules of FreeCell in pictures: free cells, columns, foundations and moving runs. With advice on winning, and the game’s relatives.
rules-page-heading = The rules of FreeCell
rules-page-lead = They take two minutes to learn, and nearly every deal can be won.
rules-page-contents = Contents
rules-page-play = Play a game

## The solver’s page.

solver-page-title = FreeCell solver: the solution to your game
solver-page-description = Stuck in a game of FreeCell? Give its number, a screenshot or its cards, and this free solver shows the solution move by move.
solver-page-heading = FreeCell solver
solver-page-lead = Show it your game, and it shows you how to win, move by move.
solver-by-number = By its number
solver-by-number-text = The one that your game displays. These are Microsoft’s numbers.
solver-number-label = Game number
solver-solve = Solve
solver-by-picture = From a screenshot
solver-by-picture-text = It reads the cards, even in mid-game. The picture never leaves your device.
solver-choose-picture = Read a screenshot
solver-by-hand = Card by card
solver-by-hand-text = Lay out the cards yourself, or paste a written position.
solver-enter-cards = Enter the cards
solver-proves = What it can prove
solver-proves-win = That a game can be won: every solution is replayed under the rules before you see it.
solver-proves-loss = That a game is lost, when no sequence of moves wins it.
solver-proves-shortest = Often, that no solution is shorter than its own.
solver-proves-nothing = If its search does not settle the matter, it says so. Everything runs in your browser, free and with no account.

## When the game cannot start.

needs-javascript = To play, turn JavaScript on: the game and its solver run in your browser.
start-unsupported = This game needs WebAssembly. This browser has it turned off, or is too old.
start-slow = The game is slow to download. You can wait, or try again.
start-incomplete = The game could not be downloaded in full: the connection or the site is at fault. Your games are kept.
start-broken = The game could not start, or has stopped. Your games are kept.
start-again = Try again
