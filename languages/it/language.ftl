language-name = Italiano
locale = it
rank-letters = A23456789TJQK
suit-letters = FQCP
