rank =
    { $rank ->
        [ace] ás
        [jack] valete
        [queen] dama
        [king] rei
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
card-name =
    { $form ->
        [the]
            { $rank ->
                [queen] a { rank } de { suit }
               *[other] o { rank } de { suit }
            }
        [of]
            { $rank ->
                [queen] da { rank } de { suit }
               *[other] do { rank } de { suit }
            }
       *[plain] { rank } de { suit }
    }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }, { $second }
list-end = { $first } e { $second }

column = coluna { $number }
cell = célula livre { $letter }
foundation = base de { suit }
holding = { $subject }: { $content }
empty = vazia
top-card = { CARD($card) }, { cards }
covered-by = { $place }, embaixo de { cards }
no-cells = Esta partida não tem células livres

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } e sua sequência ({ cards })
    }
onto = { moved } sobre { CARD($base, form: "the") }
bound-for-column = { moved } para a coluna vazia { $number }
bound-for-cell = { CARD($card) } para uma célula livre
bound-for-home = { CARD($card) } para a base
put-in-cell = { CARD($card) } para a { cell }
