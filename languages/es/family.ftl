variant-name =
    { $variant ->
        [relaxed] FreeCell relajado
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }
variant-difference =
    { $variant ->
        [relaxed] Cualquier escalera se mueve entera, haya o no espacio libre.
        [bakers] Se apila por palo: corazones con corazones, picas con picas.
        [forecell] Las celdas empiezan llenas y una columna vacía solo admite un rey.
        [eight-off] Ocho celdas, se apila por palo y una columna vacía solo admite un rey.
        [seahaven] Diez columnas, se apila por palo y una columna vacía solo admite un rey.
       *[freecell] El clásico Carta Blanca: se apila alternando rojo y negro.
    }
relative-name =
    { $game ->
        [custom] { variant-name }, partida personalizada
       *[numbered] { variant-name } n.º~{ $game }
    }
which-game = Juego
columns-heading = Columnas
so-many-columns = { $columns } columnas
any-deal = Al azar

no-limit = Escaleras sin límite
limits-by-cells = Una escalera viaja carta a carta, pasando por las celdas libres: cada una suma una carta. Una columna vacía solo admite un rey, así que no suma nada.
