review-game = Spiel analysieren
review-short = Analysieren
review = Analyse
graph = Bestmögliche Zugzahl nach jedem Zug
analysing = Analyse läuft…
unknown-here = Der Coach weiß es nicht
analysis-link = Link zu dieser Analyse

try-any-move = Bewege eine Karte, um einen Zug auszuprobieren.
too-long-to-review =
    { $moves ->
        [one] Bei mehr als { $moves }~Zug wird das Spiel Stellung für Stellung analysiert.
       *[other] Bei mehr als { $moves }~Zügen wird das Spiel Stellung für Stellung analysiert.
    }
lost-from-the-start = Kein Zug ist schuld: Das Spiel war von Anfang an verloren.
lost-by = Mit Zug { $number } verloren.
lost-by-then = Spätestens mit Zug { $number } verloren.
won-perfectly =
    { $moves ->
        [one] Gewonnen in { $moves }~Zug, ohne Umweg.
       *[other] Gewonnen in { $moves }~Zügen, ohne Umweg.
    }
won-with-mistakes =
    { $moves ->
        [one] Gewonnen in { $moves }~Zug: { mistakes-cost }.
       *[other] Gewonnen in { $moves }~Zügen: { mistakes-cost }.
    }
played-perfectly = { moves-played }, ohne Umweg.
played-with-mistakes = { moves-played }: { mistakes-cost }.
moves-played = { moves } gespielt
mistakes-cost =
    { $count ->
        [one] { $count }~Fehler kostete { $wasted } davon
       *[other] { $count }~Fehler kosteten { $wasted } davon
    }
to-be-confirmed = Noch vorläufig.

winnable-at-best =
    { $moves ->
        [one] Bestenfalls in { $moves }~Zug lösbar
       *[other] Bestenfalls in { $moves }~Zügen lösbar
    }
winnable-or-better =
    { $moves ->
        [one] Lösbar in höchstens { $moves }~Zug
       *[other] Lösbar in höchstens { $moves }~Zügen
    }
with-moves-left = { $standing } (noch~{ $left })
lost-here = Verlorene Stellung
lost-with-no-move = Verloren: Keine Karte lässt sich bewegen
lost-with-trapped = Verloren: { CARD($card) } bleibt für immer verbaut
lost-whatever = Verloren: Keine Zugfolge gewinnt

best-moves-here = Beste Züge
best-short = optimal
losing = verliert
losing-undone = verliert, widerrufen
perfect-move = perfekter Zug
no-cost-found = wohl perfekt
costs = kostet { moves }
seems-to-cost = kostet wohl { moves }
move-costs = Zug { $number } { costs }: { $play }.
move-seems-to-cost = Zug { $number } { seems-to-cost }: { $play }.
undone-losing-move = Zug { $number }, inzwischen zurückgenommen, hätte das Spiel gekostet: { $play }.
then-home = dann { cards } auf die Zielstapel

find-a-saving-move = Du bist dran: Finde einen Zug, nach dem das Spiel lösbar bleibt.
find-a-best-move =
    { $moves ->
        [one] Du bist dran: Finde einen Zug, mit dem du in { $moves }~Zug gewinnen kannst.
       *[other] Du bist dran: Finde einen Zug, mit dem du in { $moves }~Zügen gewinnen kannst.
    }
checking-move = Der Coach prüft deinen Zug…
saving-move-found = Geschafft: Das Spiel bleibt lösbar.
best-move-found =
    { $moves ->
        [one] Geschafft: So kannst du in { $moves }~Zug gewinnen.
       *[other] Geschafft: So kannst du in { $moves }~Zügen gewinnen.
    }
missed-and-loses = Leider nein: Dieser Zug verliert.
missed-and-costs = Leider nein: Dieser Zug { costs }.
missed-and-seems-to-cost = Eher nicht: Dieser Zug { seems-to-cost }.

mistakes-short = Fehler
previous-mistake = Vorheriger Fehler
next-mistake = Nächster Fehler
show-better = Lösung zeigen
try-again-here = Noch einmal
show-answer = Antwort zeigen
back-to-game = Zurück zum Spiel
take-over-short = Ab hier spielen
