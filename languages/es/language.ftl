language-name = Español
locale = es
rank-letters = A23456789TJQK
suit-letters = TDCP
