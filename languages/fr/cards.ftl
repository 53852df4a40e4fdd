### Cards, piles and moves, as they are named in sentences and to screen readers.

# $rank (Rank): ace, 2 to 10, jack, queen or king
rank =
    { $rank ->
        [ace] as
        [jack] valet
        [queen] dame
        [king] roi
       *[other] { $rank }
    }

# $suit (Suit)
suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }

# Every card is named here. CARD($card) gives its “plain” form, and CARD($card, form: "the") another.
# Each language makes up the forms that it needs, such as one for each case.
# To make a word agree with a card, choose on RANK($card).
# $rank (Rank)
# $suit (Suit)
# $form (Text)
card-name =
    { $form ->
        [the]
            { $rank ->
                [ace] l’{ rank } de { suit }
                [queen] la { rank } de { suit }
               *[other] le { rank } de { suit }
            }
       *[plain] { rank } de { suit }
    }

# $card (Card)
card = { CARD($card) }

# $cards (Cards)
card-list = { CARD($cards) }

# How one item of a list follows another.
# $first (Text)
# $second (Text)
list = { $first }, { $second }

# How the last card follows, in CARD($cards, last: "and").
# $first (Text)
# $second (Text)
list-end = { $first } et { $second }

## Piles

# $number (Number): from 1 to 10
column = colonne { $number }

# $letter (Text): the key that names it
cell = case libre { $letter }

# $suit (Suit)
foundation = pile de base { suit }

# A place and what it holds, or a card and where it is.
# $subject (Text)
# $content (Text)
holding = { $subject } : { $content }

# Describes a column, a cell or a foundation.
empty = vide

# A column’s uncovered card, and how many cards the column holds.
# $card (Card)
# $cards (Number)
top-card = { CARD($card) }, { cards }

# $place (Text): such as “colonne 7”
# $cards (Number)
covered-by = { $place }, sous { cards }

no-cells = Aucune case libre dans cette partie

## Moves. They stand by themselves, or after a colon.

# What moves: one card, or a run named by its first card.
# $card (Card)
# $cards (Number)
moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } et sa série ({ cards } en tout)
    }

# $card (Card)
# $cards (Number)
# $base (Card)
onto = { moved } sur { CARD($base, form: "the") }

# $card (Card)
# $cards (Number)
# $number (Number)
bound-for-column = { moved } vers la colonne vide { $number }

# $card (Card)
bound-for-cell = { CARD($card) } en case libre

# $card (Card)
bound-for-home = { CARD($card) } sur sa pile de base

# For screen readers, once the move is made.
# $card (Card)
# $letter (Text): the key that names the cell
put-in-cell = { CARD($card) } en { cell }
