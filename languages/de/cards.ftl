rank =
    { $rank ->
        [ace] Ass
        [jack] Bube
        [queen] Dame
        [king] König
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-name =
    { $form ->
        [nominative]
            { $rank ->
                [ace] das { suit }-Ass
                [jack] der { suit }-Bube
                [king] der { suit }-König
               *[other] die { suit }-{ rank }
            }
        [accusative]
            { $rank ->
                [ace] das { suit }-Ass
                [jack] den { suit }-Buben
                [king] den { suit }-König
               *[other] die { suit }-{ rank }
            }
       *[plain] { suit }-{ rank }
    }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }, { $second }
list-end = { $first } und { $second }

column = Spalte { $number }
cell = freie Zelle { $letter }
foundation = Zielstapel { suit }
holding = { $subject }: { $content }
empty = leer
top-card = { CARD($card) }, { cards }
covered-by = { $place }, unter { cards }
no-cells = In diesem Spiel gibt es keine freien Zellen

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) } samt Folge ({ cards })
    }
onto = { moved } auf { CARD($base, form: "accusative") }
bound-for-column = { moved } in die leere Spalte { $number }
bound-for-cell = { CARD($card) } in eine freie Zelle
bound-for-home = { CARD($card) } auf den Zielstapel
put-in-cell = { CARD($card) } in die { cell }
