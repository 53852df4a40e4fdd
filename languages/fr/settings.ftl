### The settings. Each “…-note” is a line under its setting.

settings = Réglages

# A heading in the settings.
play-heading = Jeu

display-heading = Affichage et sons
language = Langue
language-note = Celle des textes et des cartes.
theme = Thème
theme-note = Une table claire ou sombre.

# This and the next two are themes.
system = Système

light = Clair
dark = Sombre

# The cloth on the card table.
felt = Tapis

# $colour (Text): green, blue, red or grey
felt-colour =
    { $colour ->
        [blue] Bleu
        [red] Bordeaux
        [grey] Ardoise
       *[green] Vert
    }

left-handed = Pour gaucher
left-handed-note = Les piles de base et Annuler passent à gauche.
four-colours = Jeu en quatre couleurs
four-colours-note = Trèfle en bleu, carreau en orange.
one-tap = Jouer d’un seul clic
one-tap-note = Un clic ou un appui joue le coup le plus naturel.
autoplay = Rangement automatique
autoplay-note = Les cartes devenues inutiles montent toutes seules.
live-verdict-note = Dit si la partie est encore gagnable.
animation = Animations
animation-note = La vitesse des cartes.

# This and the next three are speeds of animation.
slow = Lentes

normal = Normales
fast = Rapides
off = Aucune
show-clock = Afficher le chronomètre
show-clock-note = Même masqué, il compte le temps.
sounds = Sons
sounds-note = Le bruit des cartes, et un carillon à la victoire.

# A heading: settings that apply from the next game.
new-games = Prochaines parties

free-cells = Cases libres
free-cells-note = Quatre d’ordinaire ; moins, c’est plus dur.
difficulty-heading = Difficulté
difficulty-note = Selon le nombre de cases qu’il faut pour gagner.

# A choice of difficulty.
any-difficulty = Au hasard

difficulty-needs-four = Seul le FreeCell classique, à quatre cases, a des niveaux.
