### The player’s game, from the deal to the win.

dealing = Recherche d’une donne gagnable…

# Follows “dealing”.
# $count (Number)
turned-down = Donnes écartées : { $count }

stop = Arrêter
solver-slow = Le solveur met du temps à se télécharger.
cannot-deal = Le solveur ne répond pas, et ne peut donc pas chercher de donne gagnable.
retry = Réessayer

# $cells (Number)
board-lost = Cette position est perdue { with-cells } : le solveur l’a prouvé.

# $game (Text): the title of a game
given-up = { $game } quittée : elle compte comme non gagnée.

# A button, after “given-up”.
take-back = La reprendre

one-tap-tip = Un seul appui peut suffire à jouer une carte.

# A button, after “one-tap-tip”.
switch-on = Activer

# $game (Text): the title of a game
found-late = Votre partie en cours a été retrouvée : { $game }.

stuck = Plus aucun coup possible.
circling = Les cartes ne peuvent plus que faire des allers-retours : la partie est bloquée.
nothing-to-play = Toutes les cartes sont déjà rangées : il n’y a rien à jouer.
restarted-and-kept = Partie recommencée.

## The win

victory = Gagné !
perfect-game = Partie parfaite !

# The shortest known win of a deal. A caption under a number.
par = Référence

# A caption under a number.
moves-heading = Coups

# $moves (Number)
over-par = { moves } de plus que la référence, la plus courte victoire connue.

# $moves (Number)
over-minimum = { moves } de plus que la référence, un minimum prouvé.

on-par = Vous égalez la référence, la plus courte victoire connue !
at-minimum = Gagné en un minimum de coups : il est prouvé qu’on ne peut pas faire plus court.

# $moves (Number)
under-par = { moves } de moins que la référence : vous battez le solveur. Chapeau !

# $moves (Number)
record-beaten = Vous battez votre record : { moves } de moins.

# $moves (Number)
link-beaten = C’est { moves } de moins que dans le lien reçu.

# $wins (Number)
in-a-row =
    { $wins ->
        [one] { $wins } victoire d’affilée
       *[other] { $wins } victoires d’affilée
    }

# $wins (Number)
all-unaided = { in-a-row }, sans aide

# $wins (Number)
# $unaided (Number)
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, la dernière sans aide
       *[other] { in-a-row }, les { $unaided } dernières sans aide
    }

play-again = Rejouer
with-help = Avec l’aide du coach.
