unfinished-games = Laufend
no-unfinished = Kein laufendes Spiel. Jedes begonnene Spiel wartet hier auf dich.
resume = Fortsetzen
abandon = Aufgeben: { $game }
undo-abandon = Doch nicht aufgeben: { $game }
abandoned = Aufgegeben
put-away = Beiseitegelegt
kept-line = Deine ursprünglichen Züge
games-partial = Der Speicher des Browsers antwortet nicht: Hier fehlen vielleicht Spiele.

statistics = Statistik
no-statistics = Noch nichts zu zählen: Ein Spiel zählt ab dem ersten Zug.
played-caption = Gespielt
won-caption = Gewonnen
played = Gespielt
won = Gewonnen
success = Siegquote
best-streak = Beste Serie
current-streak = Aktuelle Serie
perfect-games = Perfekt
wins = Siege
alone = Ohne Hilfe
assisted = Mit Coach
best-time = Bestzeit
best-moves = Kürzester Sieg
against-par-heading = Züge zu viel
history = Verlauf
only-not-won = Noch nicht gewonnen
all-won = Du hast alle Spiele gewonnen, die du begonnen hast.
moves-not-kept = Züge nicht gespeichert
share-win = Diesen Sieg teilen: { $game }
outcome-won =
    { $moves ->
        [one] Gewonnen in { $moves }~Zug
       *[other] Gewonnen in { $moves }~Zügen
    }
outcome-not-won = Nicht gewonnen
outcome-open = Läuft noch

data-stays = Alles bleibt in diesem Browser. Exportiere eine Datei, um deine Daten zu sichern oder das Gerät zu wechseln; der Import ergänzt, ohne etwas zu löschen.
export = Exportieren
import = Importieren
exported = Export abgeschlossen. Spiele: { $count }.
imported = Import abgeschlossen. Neue oder aktualisierte Spiele: { $count }.
already-here = Schon vorhanden: { $count }.
learning-imported = Dein Fortschritt in Lektionen und Aufgaben wurde ergänzt.
imported-aside = Unlesbare oder widersprüchliche Spielstände, beiseitegelegt: { $count }.
reading-file = Datei wird gelesen…
writing-file = Datei wird vorbereitet…
progress = Fortschritt
apply-settings = Einstellungen der Datei übernehmen
settings-applied = Die Einstellungen der Datei wurden übernommen.
import-too-large = Diese Datei überschreitet die Grenze von 200~MB. Es wurde nichts importiert.
import-not-read = Der Browser konnte diese Datei nicht lesen. Es wurde nichts importiert.
import-damaged = Diese Datei ist beschädigt oder kein Export dieser Website. Es wurde nichts importiert.
import-newer = Diese Datei stammt aus einer neueren Version der Website: Aktualisiere die Seite und versuch es erneut. Es wurde nichts importiert.
import-refused = Der Import wurde nicht abgeschlossen: Der Speicher des Browsers ist gesperrt oder voll. Bewahre diese Datei auf.
export-partial = Unvollständiger Export: Der Speicher des Browsers ist nicht lesbar, die Datei enthält nur deine letzten Spiele.
export-failed = Der Browser hat das Erstellen der Datei verweigert.
settings-differ = Diese Datei enthält andere Einstellungen. Deine wurden nicht geändert.
home-screen = Die App auf dem Home-Bildschirm sieht die Spiele aus Safari nicht. So nimmst du sie mit: in Safari exportieren, die App installieren und die Datei dort importieren (Tab „Backup“).
unreadable-kept =
    { $count ->
        [one] Ein unlesbarer Spielstand wird aufbewahrt und deinen Exporten beigefügt.
       *[other] { $count } unlesbare Spielstände werden aufbewahrt und deinen Exporten beigefügt.
    }
clear-unreadable = Löschen

games-and-statistics = Spiele und Statistik
backup = Backup
delete-game = Löschen: { $game }

perfect-mark = perfekt
no-undo-mark = ohne Rückgängig
helped-mark = mit Coach
star-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }

statistics-of = Variante und Tisch
easier-tables-apart = Leichtere Tische zählen in diesen Summen mit, haben aber eigene Serien und Rekorde.
no-undo = Ohne Rückgängig und Neustart
week-of = Woche vom
first-deals-won =
    { $count ->
        [0] Die ersten 32.000 Spiele warten auf dich.
       *[other] { $count } der ersten 32.000 Spiele gewonnen.
    }
play-first-not-won = Nr.~{ $number } spielen

days-running = { $count } Tage in Serie
full-months =
    { $count ->
        [one] { $count } voller Monat
       *[other] { $count } volle Monate
    }
month-full = voller Monat

to-beat = Zu schlagen: { moves }
own-replay =
    { $moves ->
        [one] Dein Sieg in { $moves }~Zug.
       *[other] Dein Sieg in { $moves }~Zügen.
    }
