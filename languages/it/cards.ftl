rank =
    { $rank ->
        [ace] asso
        [jack] fante
        [queen] donna
        [king] re
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] fiori
        [diamonds] quadri
        [hearts] cuori
       *[spades] picche
    }
card-name =
    { $form ->
        [the]
            { $rank ->
                [ace] l’{ rank } di { suit }
                [8] l’{ rank } di { suit }
                [queen] la { rank } di { suit }
               *[other] il { rank } di { suit }
            }
        [on]
            { $rank ->
                [ace] sull’{ rank } di { suit }
                [8] sull’{ rank } di { suit }
                [queen] sulla { rank } di { suit }
               *[other] sul { rank } di { suit }
            }
       *[plain] { rank } di { suit }
    }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }, { $second }
list-end = { $first } e { $second }

column = colonna { $number }
cell = cella libera { $letter }
foundation = base di { suit }
holding = { $subject }: { $content }
empty = vuota
top-card = { CARD($card) }, { cards }
covered-by = { $place }, sotto { cards }
no-cells = In questa partita non ci sono celle libere

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } con la sua scala ({ cards })
    }
onto = { moved } { CARD($base, form: "on") }
bound-for-column = { moved } nella colonna vuota { $number }
bound-for-cell = { CARD($card) } in una cella libera
bound-for-home = { CARD($card) } sulla sua base
put-in-cell = { CARD($card) } nella { cell }
