### Cards, piles and moves, as they are named in sentences and to screen readers.

rank =
    { $rank ->
        [ace] ace
        [jack] jack
        [queen] queen
        [king] king
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-name =
    { $form ->
        [the] the { rank } of { suit }
       *[plain] { rank } of { suit }
    }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }, { $second }
list-end = { $first } and { $second }

## Piles

column = column { $number }
cell = free cell { $letter }
foundation = { suit } foundation
holding = { $subject }: { $content }
empty = empty
top-card = { CARD($card) }, { cards }
covered-by = { $place }, under { cards }
no-cells = This game has no free cells

## Moves. They stand by themselves, or after a colon.

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } and its run ({ cards } in all)
    }
onto = { moved } onto { CARD($base, form: "the") }
bound-for-column = { moved } to empty column { $number }
bound-for-cell = { CARD($card) } to a free cell
bound-for-home = { CARD($card) } to its foundation
put-in-cell = { CARD($card) } to { cell }
