dealing = Ein lösbares Spiel wird gesucht…
turned-down = Verworfene Spiele: { $count }
stop = Abbrechen
solver-slow = Das Laden des Coachs dauert etwas länger.
cannot-deal = Der Coach antwortet nicht und kann daher kein lösbares Spiel suchen.
no-winnable-deal = Für diesen Tisch wurde kein lösbares Spiel gefunden. Nimm mehr Zellen oder Spalten.
retry = Erneut versuchen
board-lost = Diese Stellung ist { with-cells } verloren.
given-up = { $game } verlassen: Das zählt als nicht gewonnen.
take-back = Doch weiterspielen
one-tap-tip = Einmal tippen kann genügen, um eine Karte zu spielen.
switch-on = Einschalten
found-late = Dein laufendes Spiel wurde wiedergefunden: { $game }.
stuck = Kein Zug mehr möglich.
circling = Die übrigen Züge führen nicht weiter: Das Spiel steckt fest.
nothing-to-play = Alle Karten sind schon abgelegt: Es gibt nichts zu spielen.
restarted-and-kept = Spiel neu gestartet.

victory = Gewonnen!
perfect-game = Perfektes Spiel!
moves-heading = Züge
minimum = Minimum
best-known = Bestmarke

praise-one-star = Gut gemacht, alle Karten sind abgelegt.
praise-two-stars = Bravo, das war ein schönes Spiel.
praise-three-stars = Großartig, meisterhaft gespielt!
praise-perfect = Hut ab: Kürzer schafft es niemand.
praise-helped = Gut gespielt, mit etwas Hilfe vom Coach.
praise-under-par = Hut ab: { moves } weniger als unsere beste Lösung!

record-beaten = Du hast deinen Rekord um { moves } unterboten!
record-stands =
    { $moves ->
        [one] Dein Rekord bleibt bei { $moves }~Zug.
       *[other] Dein Rekord bleibt bei { $moves }~Zügen.
    }
record-stands-unaided =
    { $moves ->
        [one] Dein Rekord ohne Hilfe bleibt bei { $moves }~Zug.
       *[other] Dein Rekord ohne Hilfe bleibt bei { $moves }~Zügen.
    }
record-first-unaided = Dein erster Sieg ohne Hilfe in diesem Spiel: Er ist jetzt dein Rekord.
link-beaten =
    { $moves ->
        [one] Das ist { moves } weniger als im geteilten Link.
       *[other] Das sind { moves } weniger als im geteilten Link.
    }

in-a-row =
    { $wins ->
        [one] Letztes Spiel gewonnen
       *[other] { $wins } Siege in Serie
    }
all-unaided = { in-a-row }, ohne Hilfe
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, der letzte ohne Hilfe
       *[other] { in-a-row }, die letzten { $unaided } ohne Hilfe
    }
daily-won = Spiel des Tages gewonnen
daily-run = Spiel des Tages: { $days } Tage in Serie
month-trophy = Ein voller Monat: Der Pokal gehört dir!

play-next = Nächstes Spiel: Nr.~{ $number }
play-again = Noch einmal
