### What each move of a game cost.

review-game = Analyser la partie

# A button.
review-short = Analyser

nothing-to-review = Jouez d’abord quelques coups : il n’y a rien à analyser.

# The title of a panel.
review = Analyse

graph = Meilleur total possible après chaque coup
analysing = Analyse en cours…
unknown-here = Le coach ne sait pas
lost-from-the-start = Aucun coup n’est en cause : la partie était perdue d’avance.

# $moves (Number)
total-proved = Meilleur total possible : { moves }

# $moves (Number)
total-found = Meilleur total trouvé : { moves } (non prouvé)

lost-here = Position perdue
no-detour = Aucun détour : chaque coup est parfait.

# $perfect (Number)
# $choices (Number)
perfect-of =
    { $perfect ->
        [one] { $perfect } coup parfait sur { $choices }
       *[other] { $perfect } coups parfaits sur { $choices }
    }

# $summary (Text): the text of “perfect-of”
# $moves (Number)
with-wasted = { $summary } ; { moves } de trop

# $summary (Text): either of the two above
# $moves (Number)
with-unproved = { $summary } (pas de preuve pour { moves })

# Ends a sentence.
# $sentence (Text)
full-stop = { $sentence }.

# $count (Number)
mistakes =
    { $count ->
        [one] { $count }~erreur
       *[other] { $count }~erreurs
    }

# $number (Number)
# $cost (Text): “losing”, or a number of moves such as “+2”
worst-move = Le pire : coup { $number } ({ $cost })

# $number (Number)
blunder = Coup { $number } : perdant

# $number (Number)
undone-blunder = Coup { $number } : perdant, annulé

# Describes a move.
losing = perdant

perfect-move = coup parfait
no-cost-found = aucun coût trouvé, sans preuve

# $moves (Number)
costs = coûte { moves }

# $moves (Number)
seems-to-cost = semble coûter { moves } (non prouvé)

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

previous-mistake = Erreur précédente
next-mistake = Erreur suivante
show-better = Voir la solution
try-again-here = Réessayer
better-line = Une meilleure suite
back-to-review = Retour à l’analyse
take-over-short = Jouer d’ici
