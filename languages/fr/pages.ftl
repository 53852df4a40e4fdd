### The site’s plain pages, and what the game says when it cannot start.

# What search engines and link previews show under the game’s title: about 150 characters.
game-description = Jouez à FreeCell gratuitement, sans publicité ni compte, même hors ligne. Des donnes toujours gagnables, les numéros de Microsoft, un coach et un solveur.
tagline = La réussite où rien n’est laissé au hasard.

# A button, and a link in the bar at the top of each page.
page-play = Jouer
# The other links of that bar, which must fit a phone.
page-rules = Règles
page-solver = Solveur

## The rules’ page, whose text is help.md.

rules-page-title = Règles du FreeCell : comment jouer et gagner
rules-page-description = Les règles du FreeCell en images : cases libres, colonnes, piles de base, déplacement des séries. Avec des conseils pour gagner et les variantes du jeu.
rules-page-heading = Les règles du FreeCell
rules-page-lead = Deux minutes suffisent pour les apprendre, et presque toutes les donnes se gagnent.
rules-page-contents = Sommaire
rules-page-play = Jouer une partie

## The solver’s page.

solver-page-title = Solveur de FreeCell : la solution de votre partie
solver-page-description = Bloqué dans une partie de FreeCell ? Donnez son numéro, une capture d’écran ou ses cartes : le solveur gratuit montre la solution coup par coup.
solver-page-heading = Solveur de FreeCell
solver-page-lead = Montrez-lui votre partie : il vous montre comment la gagner, coup par coup.
solver-by-number = Par son numéro
solver-by-number-text = Celui qu’affiche votre jeu. Ce sont les numéros de Microsoft.
solver-number-label = Numéro de la partie
solver-solve = Résoudre
solver-by-picture = Par une capture d’écran
solver-by-picture-text = Il y lit les cartes, même en cours de partie. L’image ne quitte pas votre appareil.
solver-choose-picture = Lire une capture
solver-by-hand = Carte par carte
solver-by-hand-text = Posez les cartes vous-même, ou collez une position écrite.
solver-enter-cards = Saisir les cartes
solver-proves = Ce qu’il peut prouver
solver-proves-win = Qu’une partie se gagne : chaque solution est rejouée selon les règles avant de vous être montrée.
solver-proves-loss = Qu’une partie est perdue, quand aucune suite de coups ne gagne.
solver-proves-shortest = Souvent, qu’aucune solution n’est plus courte que la sienne.
solver-proves-nothing = Si sa recherche n’aboutit pas, il le dit. Tout se calcule dans votre navigateur, gratuitement et sans compte.

## When the game cannot start.

needs-javascript = Pour jouer, activez JavaScript : le jeu et son solveur tournent dans votre navigateur.
start-unsupported = Ce jeu a besoin de WebAssembly. Ce navigateur l’a désactivé, ou est trop ancien.
start-slow = Le jeu tarde à se télécharger. Vous pouvez patienter ou réessayer.
start-incomplete = Le jeu n’a pas pu être téléchargé en entier : la connexion ou le site est en panne. Vos parties sont conservées.
start-broken = Le jeu n’a pas pu démarrer, ou s’est interrompu. Vos parties sont conservées.
start-again = Réessayer
