language-name = Deutsch
locale = de
rank-letters = A23456789TBDK
suit-letters = XKHP
