### The menu, the choice of a game, the calendar, sharing and the keys.

help = Aide
help-title = Comment jouer à FreeCell
loading = Chargement…
show-more = Afficher la suite
choose-game = Choisir une partie
game-number = Numéro de partie

# A button: opens the game of this number.
open = Ouvrir

## The daily deal

daily-deal = Donne du jour

# $date (Text): such as “25 décembre 2026”
daily-of = Donne du { $date }

daily-intro = La même donne pour tout le monde, chaque jour. Les jours passés se jouent aussi.
play-today = Jouer la donne du jour
previous-month = Mois précédent
next-month = Mois suivant

# This and the next describe a day’s deal.
day-won = Gagnée

day-started = Commencée

## Sharing

share = Partager
deal-link = Lien vers cette donne
replay-link = Lien pour revoir vos coups
position-text = Position actuelle
moves-text = Coups joués
copy = Copier
copied = Copié
copy-by-hand = Texte sélectionné : copiez-le
result-text = Votre résultat

# Unfolds the other links, and the game as text.
more-to-share = Autres liens et notation

# Follows a name or a heading.
# $moves (Number)
won-in = gagnée en { moves }

# The line that is shared. Its stars and its link follow.
# $game (Text): the title of a game
# $moves (Number)
result-won = FreeCell — { $game } : gagnée en { moves }

# $game (Text): the title of a game
# $moves (Number)
result-helped = { result-won }, avec le coach

# $game (Text): the title of a game
# $moves (Number)
result-perfect = FreeCell — { $game } : partie parfaite, en { moves } !

solution-link = Lien pour voir cette solution
solution-text = Coups de cette solution
shown-link = Lien pour revoir ces coups

## The keys

keyboard = Raccourcis clavier
bare-keys = Raccourcis à une seule touche
bare-keys-note = Lettres et chiffres agissent sans Ctrl.

# This and the next are written on keys.
enter-key = Entrée

escape-key = Échap
key-arrows = Parcourir la table ; vers le haut, prendre plus de cartes d’une série
key-enter = Prendre les cartes, puis les poser
key-escape = Reposer les cartes
key-notation = Départ puis arrivée : colonnes 1 à 10, cases A à G puis K, H pour les piles de base
key-run = Une série de 3 cartes, de la colonne 2 vers la colonne vide 7
key-quick = Jouer le coup le plus naturel pour cette carte
key-pile = Lire la colonne
key-cells = Lire les cases libres
key-foundations = Lire les piles de base
key-limits = Dire combien de cartes peuvent bouger

# The letters are those of “rank-letters”.
key-find = Trouver une carte : T puis sa valeur (A, 2 à 9, 0 pour le 10, V, D, R)

key-list = Afficher cette liste
