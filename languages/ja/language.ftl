language-name = 日本語
locale = ja
rank-letters = A23456789TJQK
suit-letters = CDHS
