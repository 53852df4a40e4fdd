### Lessons and puzzles.

learn = Leçons et problèmes
lessons = Leçons
lessons-offer = Apprendre à jouer en 3 minutes
no-thanks = Non merci

# For screen readers, after a lesson’s title.
lesson-done = terminée

next-lesson = Leçon suivante
play-easy-deal = Jouer une partie facile
leave-study = Revenir au jeu

# A button.
leave-lesson = Quitter

# $text (Text): the player’s own text, already in quotation marks
no-such-lesson = { $text } ne désigne aucune leçon.

# $number (Number)
# $count (Number)
# $title (Text): the lesson’s title
lesson-number = Leçon { $number }/{ $count } · { $title }

## The lessons’ titles

moves-lesson = Les coups
cells-lesson = Les cases libres
runs-lesson = Les séries
aces-lesson = Dégager un as
columns-lesson = Vider une colonne
low-cards-lesson = Les petites cartes

## What the lessons say

build-down = Dans une colonne, les cartes descendent en alternant rouge et noir. Faites glisser le 10 de pique sur un valet rouge, pour dégager le 9 de cœur.
build-up = Les piles de base, à droite, montent de l’as au roi : cœur sur cœur, pique sur pique. Posez le 9 de cœur sur le 8 de cœur.
moves-learnt = Gagné ! Le but du jeu est de ranger ainsi toutes les cartes. Quand il ne reste qu’à les monter, elles y vont toutes seules.
use-cells = Chaque case libre, à gauche, accueille une carte, n’importe laquelle. Servez-vous-en pour dégager le 8 de pique.
cells-learnt = Bravo ! Les cases sont peu nombreuses : avant d’en remplir une, demandez-vous comment la carte en sortira.
carry-run = Des cartes qui se suivent en alternant rouge et noir forment une série, qui se déplace d’un bloc. Prenez le valet de pique et posez-le, avec le 10 et le 9, sur la dame de carreau.

# $limit (Number)
# $halved (Number)
carry-to-empty = La place libre limite les séries : ici { $limit } cartes, mais { $halved } seulement vers une colonne vide. Portez-y le roi et la dame pour dégager le 8 de pique.

# $cards (Cards)
free-cards = Dégagez { CARD($cards, form: "the", last: "and") }.

runs-learnt = Bravo ! Une série voyage en fait carte par carte, par les cases et les colonnes vides. La colonne d’arrivée ne peut pas servir d’étape : d’où sa limite plus basse.
dig-ace = Une pile de base commence par son as. Dégagez l’as de pique : trois cartes à déplacer, et deux cases seulement…
aces-learnt = Bravo ! Un seul as retenait toutes ces cartes. Au début d’une partie, repérez les quatre as et dégagez-les tôt.
empty-a-column = Une colonne vide double la longueur permise d’une série. Videz-en une sans remplir la case, puis portez la dame de cœur et sa série sur un roi noir pour dégager le 6 de pique.
keep-the-cell = Pour porter quatre cartes, il faut à la fois une colonne vide et la case libre. Libérez la case, ou annulez votre coup.
columns-learnt = Bravo ! Une colonne vide vaut mieux qu’une case : elle accueille toute une série, ou aide à en porter une deux fois plus longue.
spare-low-cards = Dégagez le 2 et le 3 de pique. Le 10 et le 9 iraient bien sur le valet de cœur… mais n’enterrez pas une petite carte !
low-cards-learnt = Bravo ! Avant de poser des cartes sur une colonne, regardez ce qu’elle cache. Vous en savez assez pour une vraie partie.

# $cards (Cards)
slipped-away = Plus moyen de dégager { CARD($cards, form: "the", last: "and") } depuis cette position. Réessayez autrement !

## Puzzles

puzzles = Problèmes

puzzles-are = Des fins de partie à terminer en un minimum de coups. Vos erreurs y reviennent quelques jours plus tard.
puzzle = Problème

# $level (Number)
puzzle-of-level = Problème · niveau { $level }

own-puzzle = Tiré de vos parties
solve-puzzles = Résoudre un problème

# $count (Number)
mistakes-due = Erreurs à revoir : { $count }

next-puzzle = Problème suivant

# Goes on to the next exercise.
skip = Passer

exercise-link = Lien vers cette position à résoudre
checking = Le coach vérifie…
preparing-puzzle = Le coach prépare le problème…
not-a-puzzle = Impossible de tirer un problème de cette position : le coach n’y a pas prouvé de solution, ou il n’y reste rien à chercher.

# $used (Number)
# $allowed (Number)
moves-used = Coups joués : { $used } sur { $allowed }

# $moves (Number)
finish-within = Terminez en { moves }. Les montées aux piles de base ne comptent pas.

find-best = Trouvez le meilleur coup : celui qui mène à la victoire la plus courte.
find-rescue = Trouvez un coup après lequel la partie peut encore être gagnée.

# $play (Text): a move in words, such as “7 de cœur en case libre”
you-wasted = Votre coup avait allongé la partie : { $play }. Trouvez le meilleur.

# $play (Text): a move in words, such as “7 de cœur en case libre”
you-lost = Votre coup avait fait perdre la partie : { $play }. Trouvez-en un qui la sauve.

# $moves (Number)
good-so-far = C’est juste. Encore { moves }.

# $moves (Number)
cannot-finish = Non : il n’est plus possible de terminer en { moves }.

# $moves (Number)
# $allowed (Number)
finished-late = Terminé en { moves }, mais c’est possible en { $allowed }.

not-the-best = Non : un autre coup gagne plus vite.
now-lost = Non : la partie ne peut plus être gagnée.
move-undecided = Le coach n’a pas pu juger ce coup. Essayez-en un autre.

# $moves (Number)
finished-in = Réussi en { moves } : impossible de faire moins !

best-found = Bien vu : aucun coup ne gagne plus vite !
rescue-found = Bien vu : la partie peut encore être gagnée !

# The label of a list of numbers.
level = Niveau

# After a wrong move.
# $goal (Text): such as “pour dégager l’as de pique”
wrong-goal = Il fallait d’abord jouer { $goal }.
