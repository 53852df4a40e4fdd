language-name = Português
locale = pt-BR
rank-letters = A23456789TJQK
suit-letters = POCE
