### What both the game and the plain pages say about the site.

# The title that search engines show for the game: about 60 characters.
front-title = FreeCell en ligne, gratuit et sans publicité

# Links under the cards, until the first move. Together they must fit one line of a phone.
link-to-rules = Règles et conseils
link-to-solver = Solveur de FreeCell

# What a screen reader calls the list of the site’s languages.
link-to-languages = Langues
