### The analysis board: what each move costs.

review-game = Analyser la partie

# A button.
review-short = Analyser

# The title of a panel.
review = Analyse

graph = Meilleur total possible après chaque coup
analysing = Analyse en cours…
unknown-here = Le coach ne sait pas
analysis-link = Lien vers cette analyse

## The game in one sentence

try-any-move = Déplacez une carte pour essayer un coup.

# $moves (Number)
too-long-to-review = Au-delà de { moves }, la partie s’analyse une position à la fois.

lost-from-the-start = Aucun coup n’est en cause : la partie était perdue d’avance.

# $number (Number)
lost-by = Partie perdue au coup { $number }.

# $number (Number)
lost-by-then = Partie perdue, au plus tard au coup { $number }.

# $moves (Number)
won-perfectly = Gagnée en { moves }, sans aucun détour.

# $moves (Number)
# $count (Number): how many mistakes
# $wasted (Number): how many moves they cost together
won-with-mistakes = Gagnée en { moves } : { mistakes-cost }.

# $moves (Number)
played-perfectly = { moves-played }, sans aucun détour.

# $moves (Number)
# $count (Number): how many mistakes
# $wasted (Number): how many moves they cost together
played-with-mistakes = { moves-played } : { mistakes-cost }.

# $moves (Number)
moves-played =
    { $moves ->
        [one] { $moves }~coup joué
       *[other] { $moves }~coups joués
    }

# Follows a number of moves.
# $count (Number): how many mistakes
# $wasted (Number): how many moves they cost together
mistakes-cost =
    { $count ->
        [one] { $count }~erreur en a coûté { $wasted }
       *[other] { $count }~erreurs en ont coûté { $wasted }
    }

# Follows one of these sentences while its figures may change.
to-be-confirmed = À confirmer.

## How a position stands. A number of moves counts those already played.

# $moves (Number)
winnable-at-best = Gagnable en { moves } au mieux

# $moves (Number)
winnable-or-better = Gagnable en { moves }, voire moins

# $standing (Text)
# $left (Number)
with-moves-left = { $standing } (encore~{ $left })

lost-here = Position perdue
lost-with-no-move = Perdue : aucune carte ne peut bouger

# $card (Card)
lost-with-trapped = Perdue : plus rien ne peut dégager { CARD($card, form: "the") }

lost-whatever = Perdue : aucune suite de coups ne gagne

## What a move costs

best-moves-here = Meilleurs coups

# This and the next two describe a move, in a few letters.
best-short = meilleur

losing = perdant
losing-undone = perdant, annulé
perfect-move = coup parfait
no-cost-found = semble parfait

# $moves (Number)
costs = coûte { moves }

# $moves (Number)
seems-to-cost = semble coûter { moves }

# $number (Number)
# $moves (Number)
# $play (Text): a move in words
move-costs = Le coup { $number } { costs } : { $play }.

# $number (Number)
# $moves (Number)
# $play (Text): a move in words
move-seems-to-cost = Le coup { $number } { seems-to-cost } : { $play }.

# $number (Number)
# $play (Text): a move in words, such as “7 de cœur en case libre”
undone-losing-move = Le coup { $number }, annulé depuis, faisait perdre la partie : { $play }.

# The automatic moves that followed a move.
# $cards (Number)
then-home = puis { cards } vers les piles de base

## Trying a mistake again

find-a-saving-move = À vous : trouvez un coup qui garde la partie gagnable.

# $moves (Number): the whole game's
find-a-best-move = À vous : trouvez un coup qui permet de gagner en { moves }.

checking-move = Le coach examine votre coup…
saving-move-found = Réussi : la partie reste gagnable.

# $moves (Number): the whole game's
best-move-found = Réussi : ce coup permet de gagner en { moves }.

missed-and-loses = Manqué : ce coup fait perdre la partie.

# $moves (Number)
missed-and-costs = Manqué : ce coup { costs }.

# $moves (Number)
missed-and-seems-to-cost = Sans doute manqué : ce coup { seems-to-cost }.

## Buttons

# Stands between the next two.
mistakes-short = Erreurs

previous-mistake = Erreur précédente
next-mistake = Erreur suivante
show-better = Voir la solution
try-again-here = Réessayer
show-answer = Voir la réponse

# Leaves a variation for the moves that were played.
back-to-game = Retour à la partie

take-over-short = Jouer d’ici
