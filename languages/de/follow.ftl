watch-from-here = Lösung ab hier ansehen
watch-from-start = Lösung von Anfang an ansehen
solution = Lösung
replay = Wiederholung
challenge =
    { $moves ->
        [one] Gewonnen in { $moves }~Zug. Schaffst du es kürzer?
       *[other] Gewonnen in { $moves }~Zügen. Schaffst du es kürzer?
    }
perfect-challenge =
    { $moves ->
        [one] Gewonnen in { $moves }~Zug, dem Minimum. Schaffst du das auch?
       *[other] Gewonnen in { $moves }~Zügen, dem Minimum. Schaffst du das auch?
    }
unfinished-replay =
    { $moves ->
        [one] Nach { $moves }~Zug noch offen. Kannst du es gewinnen?
       *[other] Nach { $moves }~Zügen noch offen. Kannst du es gewinnen?
    }
play-this-deal = Selbst spielen
take-over = Ab hier übernehmen
only-watching = Hier schaust du nur zu: Schließ die Ansicht oder übernimm, um zu spielen.
moves-replaced = Die Züge der Lösung haben deine ersetzt.
restore-moves = Meine Züge zurückholen
back-to-my-game = Zurück zu meinem Spiel
start-playback = Abspielen
pause = Pause
previous-move = Vorheriger Zug
next-move = Nächster Zug
pace = Tempo: ×{ $times }
half = 0,5
move-list = Zugliste
move-number = Zug { $number }
cell-short = Zelle
home-short = Ziel
column-short = Sp. { $number }

step-of = { $number } von { $count }
any-cell = freie Zelle
any-foundation = Zielstapel
route = { $from } auf { $to }
solution-ended = Gewonnen!
seeking-solution = Lösung wird gesucht…
show-list = Liste
single-cards = Karte für Karte
skip-automatic = Ohne automatisch abgelegte Karten
print = Drucken
copy-refused = Dieser Browser hat das Kopieren nicht erlaubt.
why-lost = Warum?
no-solution = Diese Stellung ist verloren.
never-uncovered = Keine Zugfolge legt { CARD($card, form: "accusative") } frei.
all-dead-ends = Alle möglichen Züge führen in eine Sackgasse.
solve-from-start = { $game }: Lösung von Anfang an
restart-elsewhere = Starte das Spiel in deiner App neu und gib hier die Karten der Ausgangsstellung ein.
mend-cards = Karten korrigieren
