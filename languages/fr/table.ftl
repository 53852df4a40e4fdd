### The table and its bars.

# The title of the browser’s tab.
# $game (Text): the title of a game
page-title = FreeCell — { $game }

# $game (Game): the deal’s number, or “custom”
freecell-name =
    { $game ->
        [custom] Donne personnalisée
       *[numbered] Partie n° { $game }
    }

table = Table de jeu

# For screen readers.
table-usage = Flèches et Entrée pour jouer, point d’interrogation pour la liste des touches.

# For screen readers: the name of the toolbar.
controls = Commandes

new-game = Nouvelle partie
restart = Recommencer
undo = Annuler
redo = Rétablir
hint = Indice
menu = Menu
close = Fermer

# A caption under the time that a game took.
time = Temps

# Follows a number, in the status bar: keep it short.
to-empty-column = vers une colonne vide

# Follows this number, which is shown apart, in the status bar: two short lines at most.
# $cards (Number): how many cards can move together
cards-at-once =
    { $cards ->
        [one] carte à~la~fois
       *[other] cartes à~la~fois
    }

previous-deal = Partie précédente
next-deal = Partie suivante

next-difficulty = Difficulté des prochaines parties

# Under the title: the shortest known win of the deal. One of the next two is its tooltip.
# $moves (Number)
solution-in = Solution en { moves }

par-best-known = C’est la plus courte que nous connaissions.

par-proved = Il n’en existe pas de plus courte.

# The player’s fewest moves on this deal.
# $moves (Number)
your-record = Votre record : { $moves }

searching = Recherche d’une solution…
no-win-exists = Aucune victoire possible
no-win-found = Aucune solution trouvée

# This and the next three are difficulties.
easy = Facile

medium = Moyen
hard = Difficile
expert = Expert

# $difficulty (Text): the name of a difficulty
at-most-rated = { $difficulty } au plus

## What screen readers hear

# $cards (Cards)
picked-up = En main : { CARD($cards) }

# $card (Card)
# $cards (Number)
picked-up-run = En main : { moved }

put-back = Sélection annulée

# $cards (Cards)
went-home = Rangement automatique : { CARD($cards) }

restarted = Retour au début de la partie
which-rank = Quelle carte ? Tapez sa valeur.

# $play (Text): a move in words, such as “7 de cœur en case libre”
undone-move = Coup annulé : { $play }

# $turn (Text): a move in words, with what followed it
redone-move = Coup rétabli : { $turn }

# $cards (Cards)
came-back = De retour sur la table : { CARD($cards) }

length-too-late = La longueur d’une série se tape aussitôt après le coup, comme dans 27v3.

# $cards (Number)
at-once = { cards } à la fois

# $cards (Number)
# $halved (Number)
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

## How many cards can move

limits-title = Combien de cartes à la fois ?
limits-why = Une série voyage carte par carte, en passant par les cases libres et les colonnes vides. Chaque case libre ajoute une carte ; chaque colonne vide double le total.

# $cells (Number)
# $columns (Number)
limits-now = En ce moment : { cells }, { empty-columns }.

towards-occupied = Vers une colonne occupée
towards-empty = Vers une colonne vide
limits-halved = Quand la colonne d’arrivée est vide, elle ne peut pas servir d’étape : la limite est divisée par deux.
