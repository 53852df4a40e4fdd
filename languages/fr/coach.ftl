### Hints, verdicts, and why a game was lost.

coach = Coach

# $play (Text): a move in words, such as “7 de cœur en case libre”
hint-is = { $play }. Un second appui joue ce coup.

# $goal (Text): one of the “for-…” clauses
# $play (Text): a move in words, such as “7 de cœur en case libre”
hint-with-goal = { $goal } : { $play }

# $play (Text): a move in words
# $goal (Text): one of the “for-…” clauses
play-for-goal = { $play }, { $goal }

## What a hint is for. These clauses come before or after a move.

# $card (Card)
for-uncovering = pour dégager { CARD($card, form: "the") }

for-clearing = pour faire de la place sans aucun risque

# $number (Number)
for-emptying = pour vider la colonne { $number }

# $card (Card)
for-leaving-cell = pour sortir { CARD($card, form: "the") } de sa case

for-freeing-cell = pour libérer une case

# $cards (Number)
for-building-run = pour former une série de { cards }

for-winning = pour gagner la partie

# $goal (Text): one of the “for-…” clauses
# $moves (Number)
goal-in = { $goal }, en { moves }

## Verdicts

# This and the next two describe the game, in a small badge.
winnable = Gagnable

lost = Perdue
not-known = Indéterminé
live-verdict = Verdict en direct
still-winnable = La partie peut encore être gagnée.
position-lost = Cette position ne peut plus être gagnée.

# $cells (Number)
deal-lost = Cette donne est impossible à gagner { with-cells }.

# $cells (Number)
try-with = Essayer avec { cells }

cannot-tell = Le coach ne sait pas si cette position peut être gagnée.
coach-failed = Le coach ne répond pas. Vous pouvez continuer à jouer, et réessayer dans un instant.

## The way back

way-back = Revenir à la dernière position gagnable
way-back-short = Revenir avant l’erreur
seeking-way-back = Le coach cherche le coup qui a fait perdre la partie…

# $number (Number)
# $play (Text): a move in words, such as “7 de cœur en case libre”
losing-move = Le coup { $number } a fait perdre la partie : { $play }.

last-proved = Ici, la partie peut encore être gagnée. Pour le coup suivant, le coach ne sait pas.
already-won = La partie est gagnée.

# “Il” is the losing move, named in the sentence before; likewise in the next ones.
# $card (Card)
buried = Il enterrait { CARD($card, form: "the") }, une petite carte dont la pile de base a bientôt besoin.

# $card (Card)
buried-for-good = Il enterrait { CARD($card, form: "the") }, que plus rien ne peut dégager.

# $card (Card)
trapped = Après ce coup, plus rien ne peut dégager { CARD($card, form: "the") }.

nothing-moves = Après ce coup, plus aucune carte ne peut bouger.

# $card (Card)
nothing-uncovers = Après ce coup, plus aucune carte ne peut bouger, et { CARD($card, form: "the") } reste sous les autres.

last-cell = Il remplissait la dernière case libre.
last-column = Il occupait la seule colonne vide.

# $play (Text): a move in words, such as “7 de cœur en case libre”
play-instead = Jouez plutôt : { $play }.

# $play (Text): a move in words, such as “7 de cœur en case libre”
play-after-safe-cards = Montez d’abord les cartes qui ne servent plus, puis jouez : { $play }.
