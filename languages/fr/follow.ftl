### A solution or a replay, step by step.

watch-from-here = Voir une solution depuis ici
watch-from-start = Voir une solution depuis le début

# This and the next are titles of a panel.
solution = Solution

replay = Revoir la partie

# $moves (Number)
challenge = Gagnée en { moves }. Saurez-vous faire plus court ?

# $moves (Number)
perfect-challenge = Gagnée en { moves }, le minimum. Saurez-vous en faire autant ?

# $moves (Number)
unfinished-replay = Inachevée après { moves }. Saurez-vous la gagner ?

play-this-deal = Jouer cette donne
take-over = Reprendre la main ici
only-watching = Ici, on regarde : fermez le panneau ou reprenez la main pour jouer.
moves-replaced = Les coups de la solution ont remplacé les vôtres.
restore-moves = Retrouver mes coups
back-to-my-game = Revenir à ma partie

# Starts playing the moves back.
start-playback = Lecture

pause = Pause
previous-move = Coup précédent
next-move = Coup suivant

# $times (Text): the speed, such as 2
pace = Vitesse : ×{ $times }

# One half, as a speed.
half = 0,5

move-list = Liste des coups

# $number (Number)
move-number = Coup { $number }

# This and the next two are destinations in the list of moves: a few letters at most.
cell-short = case

home-short = base

# $number (Number)
column-short = col. { $number }

## Following a solution in another program

# Which move is to be made next.
# $number (Number)
# $count (Number)
step-of = { $number } sur { $count }

# This and the next are where a move starts or ends, like “colonne 3”.
any-cell = case libre

any-foundation = pile de base

# $from (Text): such as “colonne 3” or “case libre”
# $to (Text): such as “colonne 5” or “pile de base”
route = { $from } vers { $to }

solution-ended = C’est gagné !
seeking-solution = Recherche d’une solution…

# A button: shows every move of the solution.
show-list = Liste

single-cards = Une carte à la fois
skip-automatic = Sans les cartes qui montent seules
print = Imprimer
copy-refused = Ce navigateur n’a pas permis la copie.

# A button, after “board-lost”.
why-lost = Pourquoi ?

no-solution = Cette position est perdue.

# $card (Card)
never-uncovered = Aucune suite de coups ne dégage { CARD($card, form: "the") }.

all-dead-ends = Tous les coups possibles mènent à une impasse.

# $game (Text): such as “Partie n° 617”
solve-from-start = { $game } : la solution depuis le début

restart-elsewhere = Recommencez la donne dans votre jeu, puis donnez ici ses cartes de départ.
mend-cards = Corriger les cartes
