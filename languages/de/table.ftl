page-title = FreeCell – { $game }
freecell-name =
    { $game ->
        [custom] Eigene Stellung
       *[numbered] Spiel Nr.~{ $game }
    }
table = Spieltisch
table-usage = Mit Pfeiltasten und Enter spielen, Fragezeichen für die Liste der Tasten.
controls = Steuerung
new-game = Neues Spiel
restart = Neustart
undo = Rückgängig
redo = Wiederholen
hint = Tipp
menu = Menü
close = Schließen
time = Zeit
to-empty-column = in~eine leere~Spalte
cards-at-once =
    { $cards ->
        [one] Karte auf~einmal
       *[other] Karten auf~einmal
    }
previous-deal = Vorheriges Spiel
next-deal = Nächstes Spiel
next-difficulty = Schwierigkeit neuer Spiele
solution-in =
    { $moves ->
        [one] Lösung in { $moves }~Zug
       *[other] Lösung in { $moves }~Zügen
    }
par-best-known = Es ist die kürzeste, die wir kennen.
par-proved = Eine kürzere gibt es nicht.
your-record = Dein Rekord: { $moves }
searching = Lösung wird gesucht…
no-win-exists = Nicht lösbar
no-win-found = Keine Lösung gefunden
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
at-most-rated = Höchstens { $difficulty }

picked-up = Aufgenommen: { CARD($cards) }
picked-up-run = Aufgenommen: { moved }
put-back = Auswahl aufgehoben
went-home = Automatisch abgelegt: { CARD($cards) }
restarted = Zurück am Anfang des Spiels
which-rank = Welche Karte? Gib ihren Wert ein.
undone-move = Zug zurückgenommen: { $play }
redone-move = Zug wiederholt: { $turn }
came-back = Wieder im Spiel: { CARD($cards) }
length-too-late = Die Länge einer Folge wird direkt nach dem Zug eingegeben, wie in 27v3.
at-once = { cards } auf einmal
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

limits-title = Wie viele Karten auf einmal?
limits-why = Eine Folge wandert Karte für Karte, über freie Zellen und leere Spalten. Jede freie Zelle erlaubt eine Karte mehr; jede leere Spalte verdoppelt die Zahl.
limits-now = Im Moment: { cells }, { empty-columns }.
towards-occupied = Auf eine belegte Spalte
towards-empty = In eine leere Spalte
limits-halved = Ist die Zielspalte leer, kann sie nicht zugleich als Zwischenablage dienen: Die Grenze halbiert sich.
