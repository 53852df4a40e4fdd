page-title = FreeCell — { $game }
freecell-name =
    { $game ->
        [custom] Partita personalizzata
       *[numbered] Partita n.~{ $game }
    }
table = Tavolo da gioco
table-usage = Frecce e Invio per giocare, punto interrogativo per l’elenco dei tasti.
controls = Comandi
new-game = Nuova partita
restart = Riavvia
undo = Annulla
redo = Ripeti
hint = Aiuto
menu = Menu
close = Chiudi
time = Tempo
to-empty-column = in~colonna vuota
cards-at-once =
    { $cards ->
        [one] carta alla~volta
       *[other] carte alla~volta
    }
previous-deal = Partita precedente
next-deal = Partita successiva
next-difficulty = Difficoltà delle prossime partite
solution-in = Soluzione in { moves }
par-best-known = È la più breve che conosciamo.
par-proved = Non ne esiste una più breve.
your-record = Il tuo record: { $moves }
searching = Ricerca di una soluzione…
no-win-exists = Impossibile vincere
no-win-found = Nessuna soluzione trovata
easy = Facile
medium = Medio
hard = Difficile
expert = Esperto
at-most-rated = { $difficulty } o meno

picked-up = In mano: { CARD($cards) }
picked-up-run = In mano: { moved }
put-back = Selezione annullata
went-home = Raccolta automatica: { CARD($cards) }
restarted = Ritorno all’inizio della partita
which-rank = Quale carta? Digita il suo valore.
undone-move = Mossa annullata: { $play }
redone-move = Mossa ripetuta: { $turn }
came-back = Di nuovo sul tavolo: { CARD($cards) }
length-too-late = La lunghezza di una scala si digita subito dopo la mossa, come in 27v3.
at-once = { cards } alla volta
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

limits-title = Quante carte alla volta?
limits-why = Una scala viaggia una carta alla volta, passando per le celle libere e le colonne vuote. Ogni cella libera aggiunge una carta; ogni colonna vuota raddoppia il totale.
limits-now = In questo momento: { cells }, { empty-columns }.
towards-occupied = Su una colonna occupata
towards-empty = In una colonna vuota
limits-halved = Se la colonna d’arrivo è vuota, non può fare da appoggio: il limite si dimezza.
