same-pile = Die Karte liegt schon dort
home-keeps = Ein Zielstapel gibt keine Karte zurück
no-such-cell = Diese Zelle gibt es in diesem Spiel nicht
no-such-column = Diese Spalte gibt es in diesem Spiel nicht
empty-source = Hier liegt keine Karte
cell-taken = Diese Zelle ist schon belegt: Sie fasst nur eine Karte
one-card-only = In eine Zelle oder auf einen Zielstapel darf nur eine Karte auf einmal
not-next = Der Zielstapel wächst der Reihe nach: Er wartet auf { CARD($needed, form: "accusative") }
not-a-run = Diese Karten sind keine Folge: Sie müssen lückenlos absteigen, Rot und Schwarz im Wechsel
not-a-run-in-suit = Diese Karten sind keine Folge: Sie müssen lückenlos absteigen, Herz an Herz, Pik an Pik
kings-only = In eine leere Spalte darf nur ein König
does-not-fit = { CARD($card, form: "nominative") } passt nicht auf { CARD($onto, form: "accusative") }
needs-empty-column = { does-not-fit }, nur in eine leere Spalte
needs-card = { does-not-fit }, nur auf { CARD($needed, form: "accusative") }
needs-red =
    { $rank ->
        [jack] { does-not-fit }, nur auf einen roten Buben
        [king] { does-not-fit }, nur auf einen roten König
       *[other] { does-not-fit }, nur auf eine rote { rank }
    }
needs-black =
    { $rank ->
        [jack] { does-not-fit }, nur auf einen schwarzen Buben
        [king] { does-not-fit }, nur auf einen schwarzen König
       *[other] { does-not-fit }, nur auf eine schwarze { rank }
    }
too-long = Folge von { $length } Karten: höchstens { $limit } auf einmal. Mach eine Zelle oder Spalte frei
too-long-for-empty = Folge von { $length } Karten: höchstens { $limit } in eine leere Spalte
too-few-cells = Folge von { $length } Karten: höchstens { $limit } auf einmal. Mach eine Zelle frei
not-allowed = Dieser Zug ist nicht erlaubt
nowhere-to-go = Diese Karte passt nirgends

quoted = „{ $text }“
bad-deal = { $text } ist keine Spielnummer: Möglich sind 1 bis 8589934591.
no-deal = Es fehlt eine Spielnummer von 1 bis 8589934591.
bad-cells = { $text } ist keine Anzahl freier Zellen: Möglich sind 0 bis 7.
no-cell-count = Es fehlt die Anzahl freier Zellen, von 0 bis 7.
bad-day = { $text } bezeichnet kein Spiel des Tages: Nötig ist ein Datum ab 1970, geschrieben wie 2026-12-25.
bad-game = { $text } ist keine Variante. Möglich sind: { $names }.
bad-columns = { $text } ist keine Anzahl von Spalten: Möglich sind 6 bis 10.
fixed-table =
    { $cells ->
        [one] { $title } wird nur mit { $columns }~Spalten und { $cells }~freier Zelle gespielt.
       *[other] { $title } wird nur mit { $columns }~Spalten und { $cells }~freien Zellen gespielt.
    }
future-day = Das Spiel dieses Tages ist noch nicht erschienen.
too-large = Dieser Text überschreitet die Grenze von 1~MB.
damaged-json = Dieses JSON ist ungültig. Suche nach einem Komma zu viel oder einer fehlenden Klammer.
too-much-text = Dieser Text ist für eine Stellung viel zu lang. Füge nur eine ein.
wrong-column-count = Zeilen { $first } bis { $last }: Nötig sind { $expected }~Spalten, nicht { $found }. Für eine leere Spalte steht ein einzelner Doppelpunkt.
unclear-top-line = Zeile { $line } nennt vielleicht die freien Zellen und die Zielstapel, zeigt aber nicht, wo welche Karte liegt. Markiere jeden leeren Platz mit einem Strich.
uneven-row = Zeile { $line }: { cards }, eine ausgeteilte Reihe hat aber { $expected }.
replay-illegal = Zug { $number } des Links, { $text }, ist nicht erlaubt. { $why }. Das Spiel hält direkt davor an.
replay-unreadable = Zug { $number } des Links, { $text }, ist nicht lesbar. Das Spiel hält direkt davor an.

cannot-save = Speichern nicht möglich: Der Speicher des Browsers ist gesperrt oder voll. Du kannst spielen, aber deine Spiele werden vielleicht nicht gespeichert.
damaged-save = Ein beschädigter Spielstand wurde beiseitegelegt, aber nicht gelöscht.
newer-save = Ein Spielstand aus einer neueren Version der Website wurde beiseitegelegt, aber nicht gelöscht.
update-ready = Eine neue Version ist bereit. Dein Spiel bleibt erhalten.
update = Aktualisieren
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und versuch es erneut.
