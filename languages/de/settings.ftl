settings = Einstellungen
play-heading = Spiel
display-heading = Anzeige und Ton
language = Sprache
language-note = Für Texte und Karten.
theme = Design
theme-note = Ein heller oder dunkler Tisch.
system = System
light = Hell
dark = Dunkel
felt = Tischfarbe
felt-colour =
    { $colour ->
        [blue] Blau
        [red] Weinrot
        [grey] Schiefer
       *[green] Grün
    }
left-handed = Für Linkshänder
left-handed-note = Zielstapel und „Rückgängig“ liegen links.
four-colours = Vierfarbiges Blatt
four-colours-note = Kreuz in Blau, Karo in Orange.
one-tap = Mit einem Klick spielen
one-tap-note = Ein Klick oder Tippen spielt den naheliegendsten Zug.
autoplay = Automatisch ablegen
autoplay-note = Nicht mehr benötigte Karten wandern von selbst nach oben.
live-verdict-note = Zeigt, ob das Spiel noch lösbar ist.
animation = Animationen
animation-note = Das Tempo der Karten.
slow = Langsam
normal = Normal
fast = Schnell
off = Aus
show-clock = Uhr anzeigen
show-clock-note = Sie läuft auch ausgeblendet weiter.
sounds = Töne
sounds-note = Kartengeräusche und ein Klingeln beim Sieg.
new-games = Neue Spiele
free-cells = Freie Zellen
free-cells-note = Üblich sind vier; mit weniger wird es schwerer.
difficulty-heading = Schwierigkeit
difficulty-note = Je nachdem, wie viele Zellen zum Sieg nötig sind.
any-difficulty = Zufällig
difficulty-needs-four = Stufen gibt es nur im klassischen FreeCell mit vier Zellen.
