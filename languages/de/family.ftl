variant-name =
    { $variant ->
        [relaxed] Relaxed FreeCell
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }
variant-difference =
    { $variant ->
        [relaxed] Jede Folge zieht am Stück, egal wie viel Platz frei ist.
        [bakers] Angelegt wird Herz an Herz, Pik an Pik.
        [forecell] Die Zellen sind anfangs belegt; in leere Spalten dürfen nur Könige.
        [eight-off] Acht Zellen, Herz an Herz; in leere Spalten dürfen nur Könige.
        [seahaven] Zehn Spalten, Herz an Herz; in leere Spalten dürfen nur Könige.
       *[freecell] Der Klassiker: Rot und Schwarz im Wechsel anlegen.
    }
relative-name =
    { $game ->
        [custom] { variant-name }, eigene Stellung
       *[numbered] { variant-name } Nr.~{ $game }
    }
which-game = Variante
columns-heading = Spalten
so-many-columns = { $columns } Spalten
any-deal = Zufällig

no-limit = Folgen ohne Limit
limits-by-cells = Eine Folge wandert Karte für Karte über die freien Zellen: Jede erlaubt eine Karte mehr. In eine leere Spalte darf nur ein König, sie hilft also nicht.
