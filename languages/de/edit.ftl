enter-position = Stellung eingeben
draft-board = Einzugebende Stellung
card-grid = Karten zum Auslegen
play-draft = Spielen
paste = Einfügen
copy-table = Laufendes Spiel
insert-blank = Lücke
remove-card = Entfernen
editor-keys = Tastatur: erst der Wert, dann X, K, H oder P (Kreuz, Karo, Herz, Pik).
repeated-cards = Doppelt: { CARD($cards) }.
they-are-home = Auf die Zielstapel legen
rows-or-columns-pasted = Dieser Text lässt sich als Reihen oder als Spalten lesen. Ist das deine Stellung?
transpose = Andersherum lesen
nth-card = { $pile }, Karte { $number }
blank = noch offen
already-placed = { CARD($card) }, schon vergeben: { $place }
solve-draft = Lösung
watch-moves = Züge ansehen
clear-draft = Leeren
editor-intro = Oder tippe deine Karten an, Spalte für Spalte, von oben nach unten.
next-column = Nächste Spalte
go-to-cells = Freie Zellen
next-cell = Nächste Zelle
is-it-deal = { $game }? Ergänzen
rest-is-home = Die übrigen Karten liegen auf den Zielstapeln.
english-keys = Englische Buchstaben: C, D, H, S für Kreuz, Karo, Herz, Pik.
card-was-taken = Diese Karte lag schon woanders. Bitte prüfen: { $place }.
no-room = In dieser Variante reicht der Platz nicht für alle schon eingegebenen Karten.

picture = Bild
choose-picture = Screenshot wählen
drop-picture = oder hier ablegen oder einfügen
picture-stays = Das Bild bleibt auf deinem Gerät.
your-picture = Dein Screenshot
close-picture = Bild entfernen
reading-picture = Bild wird gelesen…
compare-with-picture = Vergleiche mit dem Bild und öffne dann die Lösung.
cards-to-check = { cards } zu prüfen: Bestätige oder tippe die richtige an.
keep-card = Stimmt:
unsure-card = { $subject }, zu prüfen
no-board-in-picture = In diesem Bild wurde kein Spiel erkannt. Du kannst die Karten von Hand übertragen.
not-a-picture = Diese Datei ist kein Bild. Wähle einen Screenshot als PNG oder JPEG.
damaged-picture = Dieses Bild ist beschädigt oder unvollständig. Mach einen neuen Screenshot.
picture-too-large = Dieses Bild ist zu groß: höchstens { $millions } Megapixel.
reader-failed = Die Bilderkennung konnte nicht geladen werden. Prüfe die Verbindung und versuch es erneut, oder gib die Karten von Hand ein.

paste-board = Eine Stellung, Züge oder beides
board-format = Eine Spalte pro Zeile, von oben nach unten. Züge schreibt man so: 7a 83 8h.
fill-editor = Text einlesen
other-game = Ist es eine andere Variante, wähle sie zuerst aus.
board-example =
    Home: 5♥ A♣
    Freecells: 6♠ - D♦
    B♦ K♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …
no-moves = Keine Züge gefunden. Einen Zug schreibt man wie 7a, 83 oder 8h.
not-a-move = Zeile { $line }: { $text } ist kein Zug.
pasted-illegal = Zug { $number }, { $text }, ist in diesem Spiel nicht erlaubt. { $why }.

no-cards = Keine Karten gefunden. Schreib eine Spalte pro Zeile, zum Beispiel B♦ K♦ 2♠ 4♣.
not-a-card = Zeile { $line }: { $text } ist keine Karte.
not-a-foundation = Zeile { $line }: { $text } ist kein Zielstapel. Nenne jeden einmal, zum Beispiel 5♥ A♣.
repeated-header = Zeile { $line }: Die freien Zellen oder die Zielstapel stehen schon weiter oben.
too-many-in-cells = Zeile { $line }: { cards } für { cells }. Wähle mehr Zellen.
rows-or-columns = Zeile { $line } ist eingerückt: Sind das Reihen oder Spalten? Beginne jede Spalte mit einem Doppelpunkt oder markiere jede Lücke einer Reihe mit einem Strich.
either-way = Zeilen { $first } bis { $last }: Sind das Reihen oder Spalten? Beginne jede Spalte mit einem Doppelpunkt oder markiere jede Lücke einer Reihe mit einem Strich.
unclear-gaps = Zeilen { $first } bis { $last }: Die Ausrichtung zeigt nicht, in welche Spalte jede Karte gehört. Markiere jede Lücke einer Reihe mit einem Strich.
repeated-card = Doppelt: { CARD($card) } (Zeilen { $first } und { $second }).
repeated-on-line = Doppelt: { CARD($card) } (Zeile { $line }).
missing-cards = Noch einzugeben: { CARD($cards) }.
missing-count = Es fehlen { $count } Karten.
not-a-board = Dieser Text ist keine Stellung.
