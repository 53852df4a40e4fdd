enter-position = Inserisci una posizione
draft-board = Posizione da inserire
card-grid = Carte da disporre
play-draft = Gioca
paste = Incolla
copy-table = Partita in corso
insert-blank = Inserisci
remove-card = Togli
editor-keys = Da tastiera: il valore, poi F, Q, C o P (fiori, quadri, cuori, picche).
repeated-cards = Doppioni: { CARD($cards) }.
they-are-home = Mettile sulle basi
rows-or-columns-pasted = Questo testo si può leggere per file orizzontali o per colonne. È questa la tua posizione?
transpose = Leggi nell’altro senso
nth-card = { $pile }, carta { $number }
blank = da completare
already-placed = { CARD($card) }, già in { $place }
solve-draft = Soluzione
watch-moves = Vedi le mosse
clear-draft = Svuota
editor-intro = Oppure tocca le tue carte, colonna per colonna, dall’alto in basso.
next-column = Prossima colonna
go-to-cells = Celle libere
next-cell = Prossima cella
is-it-deal = { $game }? Completa
rest-is-home = Le altre carte sono sulle basi.
english-keys = Lettere inglesi: C, D, H, S per fiori, quadri, cuori, picche.
card-was-taken = Questa carta era altrove: controlla la { $place }.
no-room = In questo gioco non c’è posto per tutte le carte già inserite.

picture = Immagine
choose-picture = Scegli uno screenshot
drop-picture = oppure trascinalo o incollalo qui
picture-stays = Resta sul tuo dispositivo.
your-picture = Il tuo screenshot
close-picture = Togli l’immagine
reading-picture = Lettura dell’immagine…
compare-with-picture = Confronta con l’immagine, poi apri la soluzione.
cards-to-check = { cards } da verificare: conferma, o tocca quella giusta.
keep-card = Sì, è
unsure-card = { $subject }, da verificare
no-board-in-picture = In questa immagine non è stata riconosciuta nessuna partita. Puoi ricopiarne le carte.
not-a-picture = Questo file non è un’immagine. Scegli uno screenshot in PNG o JPEG.
damaged-picture = Questa immagine è danneggiata o incompleta. Rifai lo screenshot.
picture-too-large = Questa immagine è troppo grande: al massimo { $millions } megapixel.
reader-failed = Impossibile caricare il lettore di immagini. Controlla la connessione e riprova, o ricopia le carte.

paste-board = Una posizione, delle mosse o entrambe
board-format = Una colonna per riga, dall’alto in basso. Le mosse si scrivono 7a 83 8h.
fill-editor = Leggi questo testo
other-game = Se si tratta di un altro gioco, prima sceglilo.
board-example =
    Base: 5♥ A♣
    Freecells: 6♠ - Q♦
    J♦ K♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …
no-moves = Nessuna mossa trovata. Una mossa si scrive come 7a, 83 o 8h.
not-a-move = Riga { $line }: { $text } non è una mossa.
pasted-illegal = La mossa { $number }, { $text }, non è valida in questa partita. { $why }.

no-cards = Nessuna carta trovata. Scrivi una colonna per riga, per esempio J♦ K♦ 2♠ 4♣.
not-a-card = Riga { $line }: { $text } non è una carta.
not-a-foundation = Riga { $line }: { $text } non è una base. Indica ciascuna una sola volta, per esempio 5♥ A♣.
repeated-header = Riga { $line }: le celle libere o le basi sono già indicate più sopra.
too-many-in-cells = Riga { $line }: { cards } per { cells }. Scegli più celle.
rows-or-columns = La riga { $line } è rientrata: sono file orizzontali o colonne? Inizia ogni colonna con i due punti, o segna con un trattino ogni posto vuoto di una fila.
either-way = Righe da { $first } a { $last }: sono file orizzontali o colonne? Inizia ogni colonna con i due punti, o segna con un trattino ogni posto vuoto di una fila.
unclear-gaps = Righe da { $first } a { $last }: l’allineamento non dice in quale colonna va ogni carta. Segna con un trattino ogni posto vuoto di una fila.
repeated-card = Doppione: { CARD($card) } (righe { $first } e { $second }).
repeated-on-line = Doppione: { CARD($card) } (riga { $line }).
missing-cards = Ancora da inserire: { CARD($cards) }.
missing-count = Mancano { $count } carte.
not-a-board = Questo testo non è una posizione.
