help = Hilfe
help-title = So spielt man FreeCell
loading = Wird geladen…
show-more = Mehr anzeigen
choose-game = Spiel wählen
game-number = Spielnummer
open = Öffnen

daily-deal = Spiel des Tages
daily-of = Spiel vom { $date }
daily-intro = Jeden Tag dasselbe Spiel für alle. Vergangene Tage kannst du nachholen.
play-today = Heutiges Spiel starten
previous-month = Vorheriger Monat
next-month = Nächster Monat
day-won = Gewonnen
day-started = Begonnen

share = Teilen
deal-link = Link zu diesem Spiel
replay-link = Link zum Ansehen deiner Züge
position-text = Aktuelle Stellung
moves-text = Gespielte Züge
copy = Kopieren
copied = Kopiert
copy-by-hand = Text markiert: Kopiere ihn
result-text = Dein Ergebnis
more-to-share = Weitere Links und Notation
won-in =
    { $moves ->
        [one] gewonnen in { $moves }~Zug
       *[other] gewonnen in { $moves }~Zügen
    }
result-won =
    { $moves ->
        [one] FreeCell – { $game }: gewonnen in { $moves }~Zug
       *[other] FreeCell – { $game }: gewonnen in { $moves }~Zügen
    }
result-helped = { result-won }, mit Coach
result-perfect =
    { $moves ->
        [one] FreeCell – { $game }: perfekt gespielt, in { $moves }~Zug!
       *[other] FreeCell – { $game }: perfekt gespielt, in { $moves }~Zügen!
    }
solution-link = Link zu dieser Lösung
solution-text = Züge dieser Lösung
shown-link = Link zum Ansehen dieser Züge

keyboard = Tastenkürzel
bare-keys = Kürzel mit nur einer Taste
bare-keys-note = Buchstaben und Ziffern wirken ohne Strg.
enter-key = Enter
escape-key = Esc
key-arrows = Über den Tisch wandern; nach oben: mehr Karten einer Folge nehmen
key-enter = Karten aufnehmen, dann hinlegen
key-escape = Karten zurücklegen
key-notation = Erst Start, dann Ziel: Spalten 1 bis 10, Zellen A bis G und K, H für die Zielstapel
key-run = Eine Folge von 3 Karten, von Spalte 2 in die leere Spalte 7
key-quick = Den naheliegendsten Zug mit dieser Karte spielen
key-pile = Spalte vorlesen
key-cells = Freie Zellen vorlesen
key-foundations = Zielstapel vorlesen
key-limits = Ansagen, wie viele Karten sich bewegen lassen
key-find = Karte finden: T, dann ihr Wert (A, 2 bis 9, 0 für die 10, B, D, K)
key-list = Diese Liste anzeigen
