variant-name =
    { $variant ->
        [relaxed] FreeCell facilitato
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }
variant-difference =
    { $variant ->
        [relaxed] Ogni scala si sposta in blocco, qualunque sia lo spazio libero.
        [bakers] Si impila per seme: cuori su cuori, picche su picche.
        [forecell] Le celle partono piene e una colonna vuota accetta solo un re.
        [eight-off] Otto celle, si impila per seme e una colonna vuota accetta solo un re.
        [seahaven] Dieci colonne, si impila per seme e una colonna vuota accetta solo un re.
       *[freecell] Il classico: si impila alternando rosso e nero.
    }
relative-name =
    { $game ->
        [custom] { variant-name }, partita personalizzata
       *[numbered] { variant-name } n.~{ $game }
    }
which-game = Gioco
columns-heading = Colonne
so-many-columns = { $columns } colonne
any-deal = A caso

no-limit = Scale senza limite
limits-by-cells = Una scala viaggia una carta alla volta, passando per le celle libere: ognuna aggiunge una carta. Una colonna vuota accetta solo un re, quindi non aggiunge nulla.
