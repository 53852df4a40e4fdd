same-pile = La carta è già lì
home-keeps = Una base non restituisce mai le sue carte
no-such-cell = Questa cella non esiste in questa partita
no-such-column = Questa colonna non esiste in questa partita
empty-source = Qui non ci sono carte da prendere
cell-taken = Questa cella è già occupata: ci sta una sola carta
one-card-only = In una cella o su una base va una sola carta alla volta
not-next = La base sale in ordine: aspetta { CARD($needed, form: "the") }
not-a-run = Queste carte non formano una scala: devono essere consecutive e alternare rosso e nero
not-a-run-in-suit = Queste carte non formano una scala: devono essere consecutive e dello stesso seme
kings-only = In una colonna vuota può andare solo un re
does-not-fit = { CARD($card, form: "the") } non va { CARD($onto, form: "on") }
needs-empty-column = { does-not-fit }: serve una colonna vuota
needs-card = { does-not-fit }: serve { CARD($needed, form: "the") }
needs-red =
    { $rank ->
        [queen] { does-not-fit }: serve una donna rossa
       *[other] { does-not-fit }: serve un { rank } rosso
    }
needs-black =
    { $rank ->
        [queen] { does-not-fit }: serve una donna nera
       *[other] { does-not-fit }: serve un { rank } nero
    }
too-long = Scala di { $length } carte: al massimo { $limit } alla volta. Libera una cella o una colonna
too-long-for-empty = Scala di { $length } carte: al massimo { $limit } in una colonna vuota
too-few-cells = Scala di { $length } carte: al massimo { $limit } alla volta. Libera una cella
not-allowed = Questa mossa non è consentita
nowhere-to-go = Questa carta non può andare da nessuna parte

quoted = «{ $text }»
bad-deal = { $text } non è un numero di partita: ne serve uno da 1 a 8589934591.
no-deal = Serve un numero di partita, da 1 a 8589934591.
bad-cells = { $text } non è un numero di celle libere: ne servono da 0 a 7.
no-cell-count = Serve un numero di celle libere, da 0 a 7.
bad-day = { $text } non indica nessuna partita del giorno: serve una data dal 1970 in poi, scritta come 2026-12-25.
bad-game = { $text } non indica nessun gioco. I nomi possibili sono: { $names }.
bad-columns = { $text } non è un numero di colonne: ne servono da 6 a 10.
fixed-table = { $title } si gioca solo con { $columns }~colonne e { cells }.
future-day = La partita di quel giorno non è ancora uscita.
too-large = Questo testo supera il limite di 1~MB.
damaged-json = Questo JSON non è valido. Cerca una virgola di troppo o una parentesi mancante.
too-much-text = Questo testo è troppo lungo per una posizione. Incollane una sola.
wrong-column-count = Righe da { $first } a { $last }: servono { $expected }~colonne, non { $found }. Una colonna vuota si scrive con i soli due punti.
unclear-top-line = La riga { $line } forse indica le celle libere e le basi, ma non mostra dov’è ogni carta. Segna ogni posto vuoto con un trattino.
uneven-row = Riga { $line }: { cards }, mentre una fila della smazzata ne ha { $expected }.
replay-illegal = La mossa { $number } del link, { $text }, non è valida. { $why }. La partita si ferma subito prima.
replay-unreadable = La mossa { $number } del link, { $text }, è illeggibile. La partita si ferma subito prima.

cannot-save = Impossibile salvare: la memoria del browser è bloccata o piena. Puoi giocare, ma le tue partite potrebbero non essere conservate.
damaged-save = Un salvataggio danneggiato è stato messo da parte, senza essere cancellato.
newer-save = Un salvataggio di una versione più recente del sito è stato messo da parte, senza essere cancellato.
update-ready = È pronta una nuova versione. La tua partita sarà conservata.
update = Aggiorna
language-failed = Impossibile scaricare questa lingua. Controlla la connessione e riprova.
