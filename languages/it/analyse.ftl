review-game = Analizza la partita
review-short = Analizza
review = Analisi
graph = Miglior totale possibile dopo ogni mossa
analysing = Analisi in corso…
unknown-here = Il coach non lo sa
analysis-link = Link a questa analisi

try-any-move = Sposta una carta per provare una mossa.
too-long-to-review = Oltre { moves }, la partita si analizza una posizione alla volta.
lost-from-the-start = Non è colpa di una mossa: la partita era persa in partenza.
lost-by = Partita persa alla mossa { $number }.
lost-by-then = Partita persa, al più tardi alla mossa { $number }.
won-perfectly = Vinta in { moves }, senza sprechi.
won-with-mistakes = Vinta in { moves }: { mistakes-cost }.
played-perfectly = { moves-played }, senza sprechi.
played-with-mistakes = { moves-played }: { mistakes-cost }.
moves-played =
    { $moves ->
        [one] { $moves }~mossa giocata
       *[other] { $moves }~mosse giocate
    }
mistakes-cost =
    { $count ->
        [one] { $wasted } in più per { $count }~errore
       *[other] { $wasted } in più per { $count }~errori
    }
to-be-confirmed = Da confermare.

winnable-at-best = Risolvibile in { moves }, non meno
winnable-or-better = Risolvibile in { moves } o meno
with-moves-left = { $standing } (ancora~{ $left })
lost-here = Posizione persa
lost-with-no-move = Persa: non si può spostare nessuna carta
lost-with-trapped = Persa: non c’è modo di liberare { CARD($card, form: "the") }
lost-whatever = Persa: nessuna sequenza di mosse vince

best-moves-here = Mosse migliori
best-short = migliore
losing = perdente
losing-undone = perdente, annullata
perfect-move = mossa perfetta
no-cost-found = sembra perfetta
costs = costa { moves }
seems-to-cost = sembra costare { moves }
move-costs = La mossa { $number } { costs }: { $play }.
move-seems-to-cost = La mossa { $number } { seems-to-cost }: { $play }.
undone-losing-move = La mossa { $number }, poi annullata, faceva perdere la partita: { $play }.
then-home = poi { cards } sulle basi

find-a-saving-move = Tocca a te: trova una mossa che lasci la partita risolvibile.
find-a-best-move = Tocca a te: trova una mossa che permetta di vincere in { moves }.
checking-move = Il coach esamina la tua mossa…
saving-move-found = Esatto: la partita resta risolvibile.
best-move-found = Esatto: questa mossa permette di vincere in { moves }.
missed-and-loses = No: questa mossa fa perdere la partita.
missed-and-costs = No: questa mossa { costs }.
missed-and-seems-to-cost = Probabilmente no: questa mossa { seems-to-cost }.

mistakes-short = Errori
previous-mistake = Errore precedente
next-mistake = Errore successivo
show-better = Vedi la soluzione
try-again-here = Riprova
show-answer = Vedi la risposta
back-to-game = Torna alla partita
take-over-short = Gioca da qui
