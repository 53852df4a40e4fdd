learn = Lektionen und Aufgaben
lessons = Lektionen
lessons-offer = In 3 Minuten spielen lernen
no-thanks = Nein danke
lesson-done = abgeschlossen
next-lesson = Nächste Lektion
play-easy-deal = Leichtes Spiel starten
leave-study = Zurück zum Spiel
leave-lesson = Beenden
no-such-lesson = Eine Lektion { $text } gibt es nicht.
lesson-number = Lektion { $number }/{ $count } · { $title }

moves-lesson = Die Züge
cells-lesson = Freie Zellen
runs-lesson = Folgen
aces-lesson = Ein Ass freilegen
columns-lesson = Eine Spalte leeren
low-cards-lesson = Niedrige Karten

build-down = In einer Spalte liegen die Karten absteigend, Rot und Schwarz im Wechsel. Zieh die Pik-10 auf einen roten Buben, um die Herz-9 freizulegen.
build-up = Die Zielstapel rechts wachsen vom Ass bis zum König: Herz auf Herz, Pik auf Pik. Leg die Herz-9 auf die Herz-8.
moves-learnt = Gewonnen! Ziel ist es, alle Karten so abzulegen. Wenn sonst nichts mehr zu tun ist, wandern sie von selbst dorthin.
use-cells = Jede freie Zelle links nimmt eine beliebige Karte auf. Nutze die Zellen, um die Pik-8 freizulegen.
cells-learnt = Bravo! Zellen sind knapp: Bevor du eine belegst, überleg dir, wie die Karte wieder herauskommt.
carry-run = Absteigende Karten, Rot und Schwarz im Wechsel, bilden eine Folge, die am Stück zieht. Leg den Pik-Buben samt der 10 und der 9 auf die Karo-Dame.
carry-to-empty = Der freie Platz begrenzt Folgen: Hier gehen { $limit } Karten, in eine leere Spalte aber nur { $halved }. Leg König und Dame dorthin, um die Pik-8 freizulegen.
free-cards = Leg { CARD($cards, form: "accusative", last: "and") } frei.
runs-learnt = Bravo! Eigentlich wandert eine Folge Karte für Karte, über Zellen und leere Spalten. Die Zielspalte hilft dabei nicht: daher die niedrigere Grenze.
dig-ace = Jeder Zielstapel beginnt mit dem Ass. Leg das Pik-Ass frei: Drei Karten müssen weg, und es gibt nur zwei Zellen…
aces-learnt = Bravo! Ein einziges Ass hielt all diese Karten auf. Such zu Beginn eines Spiels die vier Asse und leg sie früh frei.
empty-a-column = Eine leere Spalte verdoppelt die erlaubte Länge einer Folge. Leere eine, ohne die Zelle zu belegen. Leg dann die Herz-Dame samt Folge auf einen schwarzen König, um an die Pik-6 zu kommen.
keep-the-cell = Für vier Karten brauchst du eine leere Spalte und die freie Zelle. Mach die Zelle frei oder nimm deinen Zug zurück.
columns-learnt = Bravo! Eine leere Spalte ist mehr wert als eine Zelle: Sie nimmt eine ganze Folge auf oder hilft, eine doppelt so lange zu bewegen.
spare-low-cards = Leg die Pik-2 und die Pik-3 frei. Die 10 und die 9 würden gut auf den Herz-Buben passen… aber verbau dir keine niedrige Karte!
low-cards-learnt = Bravo! Bevor du Karten an eine Spalte anlegst, schau, was darunter liegt. Jetzt weißt du genug für ein richtiges Spiel.
slipped-away = Aus dieser Stellung kannst du { CARD($cards, form: "accusative", last: "and") } nicht mehr freilegen. Versuch es anders!

puzzles = Aufgaben
puzzles-are = Endspiele, die du in möglichst wenigen Zügen löst. Deine eigenen Fehler kommen hier nach ein paar Tagen wieder dran.
puzzle = Aufgabe
puzzle-of-level = Aufgabe · Stufe { $level }
own-puzzle = Aus deinen Spielen
solve-puzzles = Aufgabe lösen
mistakes-due = Fehler zum Üben: { $count }
next-puzzle = Nächste Aufgabe
skip = Überspringen
exercise-link = Link zu dieser Aufgabe
checking = Der Coach prüft…
preparing-puzzle = Der Coach bereitet die Aufgabe vor…
not-a-puzzle = Aus dieser Stellung wird keine Aufgabe: Der Coach hat keine Lösung bewiesen, oder es gibt nichts mehr zu finden.
moves-used = Züge: { $used } von { $allowed }
finish-within =
    { $moves ->
        [one] Gewinne in { $moves }~Zug. Züge auf die Zielstapel zählen nicht.
       *[other] Gewinne in { $moves }~Zügen. Züge auf die Zielstapel zählen nicht.
    }
find-best = Finde den besten Zug: den, der am schnellsten gewinnt.
find-rescue = Finde einen Zug, nach dem das Spiel noch zu gewinnen ist.
you-wasted = Dein Zug war ein Umweg: { $play }. Finde den besten.
you-lost = Dein Zug hatte das Spiel gekostet: { $play }. Finde einen, der es rettet.
good-so-far = Richtig. Noch { moves }.
cannot-finish =
    { $moves ->
        [one] Nein: In { $moves }~Zug geht es jetzt nicht mehr.
       *[other] Nein: In { $moves }~Zügen geht es jetzt nicht mehr.
    }
finished-late =
    { $moves ->
        [one] Geschafft in { $moves }~Zug, aber es geht auch in { $allowed }.
       *[other] Geschafft in { $moves }~Zügen, aber es geht auch in { $allowed }.
    }
not-the-best = Nein: Ein anderer Zug gewinnt schneller.
now-lost = Nein: Das Spiel ist nicht mehr zu gewinnen.
move-undecided = Der Coach konnte diesen Zug nicht beurteilen. Versuch einen anderen.
finished-in =
    { $moves ->
        [one] Gelöst in { $moves }~Zug: Kürzer geht es nicht!
       *[other] Gelöst in { $moves }~Zügen: Kürzer geht es nicht!
    }
best-found = Gut erkannt: Kein Zug gewinnt schneller!
rescue-found = Gut erkannt: Das Spiel ist noch zu gewinnen!
level = Stufe
wrong-goal = Zuerst war ein Zug nötig, { $goal }.
