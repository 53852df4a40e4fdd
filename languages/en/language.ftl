### The language itself.

language-name = English
locale = en-GB
rank-letters = A23456789TJQK
suit-letters = CDHS
