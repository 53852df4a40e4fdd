### The player’s game, from the deal to the win.

dealing = Recherche d’une donne gagnable…

# Follows “dealing”.
# $count (Number)
turned-down = Donnes écartées : { $count }

stop = Arrêter
solver-slow = Le coach met du temps à se télécharger.
cannot-deal = Le coach ne répond pas, et ne peut donc pas chercher de donne gagnable.
no-winnable-deal = Aucune donne gagnable n’a été trouvée pour cette table. Ajoutez des cases ou des colonnes.
retry = Réessayer

# $cells (Number)
board-lost = Cette position est perdue { with-cells }.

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
circling = Les coups qui restent ne mènent nulle part : la partie est bloquée.
nothing-to-play = Toutes les cartes sont déjà rangées : il n’y a rien à jouer.
restarted-and-kept = Partie recommencée.

## The win

victory = Gagné !
perfect-game = Partie parfaite !

# Captions under numbers: the player’s moves, the fewest possible, and the fewest found so far.
moves-heading = Coups

minimum = Minimum
best-known = Meilleur connu

## Praise. One of these comes first on the win card.

praise-one-star = Bravo, toutes les cartes sont rangées.
praise-two-stars = Bravo, c’est une belle partie.
praise-three-stars = Superbe, du grand art !
praise-perfect = Chapeau : personne ne peut faire plus court.
praise-helped = Bien joué, avec un coup de pouce du coach.

# $moves (Number)
praise-under-par = Chapeau : { moves } de moins que notre meilleure solution !

## The player’s record on this deal, and a friend’s count

# $moves (Number)
record-beaten = Vous battez votre record de { moves } !

# $moves (Number)
record-stands = Votre record reste de { moves }.

# The win had help, so it cannot replace one without.
# $moves (Number)
record-stands-unaided = Votre record sans aide reste de { moves }.

record-first-unaided = Première victoire sans aide sur cette donne : c’est votre record.

# $moves (Number)
link-beaten = C’est { moves } de moins que dans le lien reçu.

## Streaks

# $wins (Number)
in-a-row =
    { $wins ->
        [one] Dernière partie gagnée
       *[other] { $wins } victoires d’affilée
    }

# $wins (Number): at least 2
all-unaided = { in-a-row }, sans aide

# $wins (Number): at least 2
# $unaided (Number)
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, la dernière sans aide
       *[other] { in-a-row }, les { $unaided } dernières sans aide
    }

daily-won = Donne du jour gagnée

# $days (Number): at least 2
daily-run = Donne du jour : { $days } jours de suite

# Every daily deal of a month is won.
month-trophy = Mois complet : le trophée est à vous !

## The win card’s buttons

# $number (Text): the number of the next deal
play-next = Partie suivante : n° { $number }

play-again = Rejouer
