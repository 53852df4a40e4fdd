### What both the game and the plain pages say about the site.

front-title = FreeCell online, free and with no ads
link-to-rules = Rules and advice
link-to-solver = FreeCell solver
link-to-languages = Languages
