rank =
    { $rank ->
        [ace] as
        [jack] jota
        [queen] reina
        [king] rey
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-name =
    { $form ->
        [the]
            { $rank ->
                [jack] la { rank } de { suit }
                [queen] la { rank } de { suit }
               *[other] el { rank } de { suit }
            }
       *[plain] { rank } de { suit }
    }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }, { $second }
list-end = { $first } y { $second }

column = columna { $number }
cell = celda libre { $letter }
foundation = base de { suit }
holding = { $subject }: { $content }
empty = vacía
top-card = { CARD($card) }, { cards }
covered-by = { $place }, debajo de { cards }
no-cells = En esta partida no hay celdas libres

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } y su escalera ({ cards })
    }
onto = { moved } sobre { CARD($base, form: "the") }
bound-for-column = { moved } a la columna vacía { $number }
bound-for-cell = { CARD($card) } a una celda libre
bound-for-home = { CARD($card) } a su base
put-in-cell = { CARD($card) } a la { cell }
