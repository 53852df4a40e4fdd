### The board editor, and pasted boards and moves.

enter-position = Saisir une position
draft-board = Position à saisir
card-grid = Cartes à placer

# A button: plays the position entered.
play-draft = Jouer

paste = Coller

# A button: fills the editor from the game under way.
copy-table = Partie en cours

# A button: makes room for a card.
insert-blank = Insérer

remove-card = Retirer

# The letters are those of “suit-letters”.
editor-keys = Au clavier : le rang, puis T, K, C ou P (trèfle, carreau, cœur, pique).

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

# A button: opens the solution of the position entered.
solve-draft = Solution

# The same button, when moves were pasted with the position.
watch-moves = Voir les coups

clear-draft = Vider
editor-intro = Ou touchez vos cartes, colonne par colonne, de haut en bas.

# This and the next two are one button, which says that a column, or a cell, is finished.
next-column = Colonne suivante

go-to-cells = Cases libres
next-cell = Case suivante

# A button: fills in the rest of the deal that the first cards identify.
# $game (Text): such as “Partie n° 617”
is-it-deal = { $game } ? Compléter

rest-is-home = Les autres cartes sont sur les piles de base.
english-keys = Lettres anglaises : C, D, H, S pour trèfle, carreau, cœur, pique.

# $place (Text): such as “colonne 3, carte 2”
card-was-taken = Cette carte vient d’ailleurs : vérifiez { $place }.

no-room = Ce jeu n’a pas de place pour toutes les cartes déjà saisies.

## Pictures

# A button.
picture = Image

choose-picture = Choisir une capture d’écran
drop-picture = ou la déposer, ou la coller ici
picture-stays = Elle ne quitte pas votre appareil.
your-picture = Votre capture d’écran
close-picture = Retirer l’image
reading-picture = Lecture de l’image…
compare-with-picture = Comparez avec l’image, puis ouvrez la solution.

# $cards (Number)
cards-to-check = { cards } à vérifier : confirmez, ou touchez la bonne.

# A button: this unsure card was read rightly. The card is drawn after it.
keep-card = C’est bien

# Describes a place of the board, for screen readers.
# $subject (Text): such as “Colonne 3, carte 2 : 7 de cœur”
unsure-card = { $subject }, à vérifier

no-board-in-picture = Aucune partie n’a été reconnue dans cette image. Vous pouvez en recopier les cartes.
not-a-picture = Ce fichier n’est pas une image. Choisissez une capture d’écran, en PNG ou en JPEG.
damaged-picture = Cette image est abîmée ou incomplète. Refaites la capture.

# $millions (Number)
picture-too-large = Cette image est trop grande : { $millions } millions de pixels au plus.

reader-failed = La lecture des images n’a pas pu se charger. Vérifiez la connexion et réessayez, ou recopiez les cartes.

## Pasting

paste-board = Une donne, des coups, ou les deux
board-format = Une colonne par ligne, de haut en bas. Les coups s’écrivent 7a 83 8h.

# A button: reads the pasted text.
fill-editor = Lire ce texte

other-game = S’il s’agit d’un autre jeu, choisissez-le d’abord.

# Must be a board that the game can read back.
board-example =
    Piles de base : 5♥ A♣
    Cases libres : 6♠ - D♦
    V♦ R♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …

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
