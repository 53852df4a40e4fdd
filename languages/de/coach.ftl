coach = Coach
hint-is = { $play }. Erneutes Drücken spielt den Zug.
hint-with-goal = { $goal }: { $play }
play-for-goal = { $play }, { $goal }

for-uncovering = um { CARD($card, form: "accusative") } freizulegen
for-clearing = um ohne Risiko Platz zu schaffen
for-emptying = um Spalte { $number } zu leeren
for-leaving-cell = um { CARD($card, form: "accusative") } aus der Zelle zu holen
for-freeing-cell = um eine Zelle freizumachen
for-building-run = um eine Folge von { cards } zu bilden
for-winning = um das Spiel zu gewinnen
goal-in =
    { $moves ->
        [one] { $goal } (in { $moves }~Zug)
       *[other] { $goal } (in { $moves }~Zügen)
    }

winnable = Lösbar
lost = Verloren
not-known = Unklar
live-verdict = Live-Bewertung
still-winnable = Das Spiel ist noch zu gewinnen.
position-lost = Diese Stellung ist nicht mehr zu gewinnen.
deal-lost = Dieses Spiel ist { with-cells } nicht lösbar.
try-with =
    { $cells ->
        [one] Mit { $cells }~freier Zelle versuchen
       *[other] Mit { $cells }~freien Zellen versuchen
    }
cannot-tell = Der Coach weiß nicht, ob diese Stellung zu gewinnen ist.
coach-failed = Der Coach antwortet nicht. Du kannst weiterspielen und es gleich noch einmal versuchen.

way-back = Zur letzten lösbaren Stellung
way-back-short = Zurück vor den Fehler
seeking-way-back = Der Coach sucht den Zug, der das Spiel gekostet hat…
losing-move = Zug { $number } hat das Spiel gekostet: { $play }.
last-proved = Hier ist das Spiel noch zu gewinnen. Ob auch nach dem nächsten Zug, weiß der Coach nicht.
already-won = Das Spiel ist gewonnen.
buried = Er hat { CARD($card, form: "accusative") } verbaut, eine niedrige Karte, die bald auf den Zielstapel muss.
buried-for-good = Er hat { CARD($card, form: "accusative") } endgültig verbaut.
trapped = Danach lässt sich { CARD($card, form: "nominative") } nie mehr freilegen.
nothing-moves = Danach lässt sich keine Karte mehr bewegen.
nothing-uncovers = Danach lässt sich keine Karte mehr bewegen, und { CARD($card, form: "nominative") } bleibt verbaut.
last-cell = Er hat die letzte freie Zelle belegt.
last-column = Er hat die einzige leere Spalte belegt.
play-instead = Besser ist: { $play }.
play-after-safe-cards = Leg zuerst die nicht mehr benötigten Karten ab und spiel dann: { $play }.
