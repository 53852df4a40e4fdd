### The board editor, and pasted boards and moves.

enter-position = Saisir une position
enter-position-note = Bloqué dans un autre FreeCell ? Recopiez vos cartes ici, et le coach vous dira si la partie est gagnable.
draft-board = Position à saisir
card-grid = Cartes à placer

# A button: plays the position entered.
play-draft = Jouer

paste = Coller

# A button: fills the editor from the game under way.
copy-table = Partie en cours

clear-draft = Tout vider

# A button: makes room for a card.
insert-blank = Insérer

remove-card = Retirer
editor-intro = Choisissez vos cartes, colonne par colonne, de haut en bas. Les piles de base se déduisent du reste.

# The letters are those of “suit-letters”.
editor-keys = Au clavier : le rang, puis T, K, C ou P (trèfle, carreau, cœur, pique).

# $place (Text): such as “colonne 3, carte 2”
choose-for = { $place } : choisissez sa carte.

# $place (Text): such as “colonne 3, carte 2”
card-was-taken = Cette carte était déjà placée ({ $place }) : elle a été déplacée.

# $cards (Cards)
repeated-cards = En double : { CARD($cards) }.

they-are-home = Les mettre sur les piles de base

# Shown over a pasted board.
rows-or-columns-pasted = Ce texte se lit en rangées comme en colonnes. Est-ce bien votre position ?

transpose = Lire dans l’autre sens

# $pile (Text): such as “colonne 3”
# $number (Number)
nth-card = { $pile }, carte { $number }

# A place left open for a card.
blank = à compléter

# $card (Card)
# $place (Text): such as “colonne 3, carte 2”
already-placed = { CARD($card) }, déjà en { $place }

## Pasting

paste-board = Coller une donne
board-format = Une colonne par ligne, la carte enterrée d’abord, et un deux-points seul si elle est vide. En cours de partie, ajoutez « Piles de base : 5♥ A♣ » et « Cases libres : 6♠ - D♦ ».
play-board = Jouer cette donne

# Must be a board that the game can read back.
board-example =
    Piles de base : 5♥ A♣
    Cases libres : 6♠ - D♦
    V♦ R♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …

fill-editor = Remplir la position

# $game (Game)
paste-moves = Coller des coups : { freecell-name }

moves-format = Depuis la donne, le départ puis l’arrivée : colonnes 1 à 8, cases a à g, h pour les piles de base. Par exemple 7a 83 8h.
watch-moves = Regarder ces coups
no-moves = Aucun coup trouvé. Un coup s’écrit comme 7a, 83 ou 8h.

# $line (Number)
# $text (Text): the player’s own text, already in quotation marks
not-a-move = Ligne { $line } : { $text } n’est pas un coup.

# $number (Number)
# $text (Text): the player’s own text, already in quotation marks
# $why (Text): why the move is refused, with no full stop
pasted-illegal = Le coup { $number }, { $text }, est illégal dans cette partie. { $why }.

## Why text is not a board

no-cards = Aucune carte trouvée. Écrivez une colonne par ligne, par exemple V♦ R♦ 2♠ 4♣.

# $line (Number)
# $text (Text): the player’s own text, already in quotation marks
not-a-card = Ligne { $line } : { $text } n’est pas une carte.

# $line (Number)
# $text (Text): the player’s own text, already in quotation marks
not-a-foundation = Ligne { $line } : { $text } n’est pas une pile de base. Donnez chacune une fois, par exemple H-5 C-A.

# $line (Number)
repeated-header = Ligne { $line } : les cases libres ou les piles de base sont déjà données plus haut.

# $line (Number)
# $cards (Number)
# $cells (Number)
too-many-in-cells = Ligne { $line } : { cards } pour { cells }. Choisissez plus de cases.

# $first (Number)
# $last (Number)
# $found (Number)
column-count = Lignes { $first } à { $last } : il faut 8 colonnes, et non { $found }. Une colonne vide s’écrit avec un deux-points seul.

# $line (Number)
rows-or-columns = La ligne { $line } est en retrait : s’agit-il de rangées ou de colonnes ? Commencez chaque colonne par un deux-points, ou marquez d’un tiret chaque trou d’une rangée.

# $first (Number)
# $last (Number)
either-way = Lignes { $first } à { $last } : s’agit-il de rangées ou de colonnes ? Commencez chaque colonne par un deux-points, ou marquez d’un tiret chaque trou d’une rangée.

# $first (Number)
# $last (Number)
unclear-gaps = Lignes { $first } à { $last } : l’alignement ne dit pas dans quelle colonne va chaque carte. Marquez d’un tiret chaque trou d’une rangée.

# $card (Card)
# $first (Number)
# $second (Number)
repeated-card = En double : { CARD($card) } (lignes { $first } et { $second }).

# $card (Card)
# $line (Number)
repeated-on-line = En double : { CARD($card) } (ligne { $line }).

# $cards (Cards)
missing-cards = Il manque : { CARD($cards) }.

# $count (Number)
missing-count = Il manque { $count } cartes.

not-a-board = Ce texte n’est pas une donne.
