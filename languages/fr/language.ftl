### The language itself.

# Its own name for itself, as the list of languages shows it.
language-name = Français

# Whose way of writing dates and numbers the browser is to follow.
locale = fr

# What is printed on the cards, from ace to king, T standing for 10. The editor’s keys follow it.
rank-letters = A23456789TVDR

# The editor’s keys for clubs, diamonds, hearts and spades: four different capitals.
suit-letters = TKCP

# A space before one of these signs, or after one of the next, becomes a no-break space by itself,
# in the help too. Anywhere else, write ~ for one. A language with no such rule leaves them out.
-no-break-before = :;?!»%
-no-break-after = «°
