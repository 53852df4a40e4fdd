dealing = Ricerca di una partita risolvibile…
turned-down = Smazzate scartate: { $count }
stop = Interrompi
solver-slow = Il download del coach sta richiedendo tempo.
cannot-deal = Il coach non risponde, quindi non può cercare una partita risolvibile.
no-winnable-deal = Nessuna partita risolvibile trovata per questo tavolo. Aggiungi celle o colonne.
retry = Riprova
board-lost = Questa posizione è persa { with-cells }.
given-up = { $game } interrotta: conta come non vinta.
take-back = Riprendila
one-tap-tip = Può bastare un solo tocco per giocare una carta.
switch-on = Attiva
found-late = La tua partita in corso è stata ritrovata: { $game }.
stuck = Non ci sono più mosse possibili.
circling = Le mosse rimaste non portano a nulla: la partita è bloccata.
nothing-to-play = Tutte le carte sono già sulle basi: non c’è niente da giocare.
restarted-and-kept = Partita riavviata.

victory = Hai vinto!
perfect-game = Partita perfetta!
moves-heading = Mosse
minimum = Minimo
best-known = Riferimento

praise-one-star = Ben fatto, tutte le carte sono al loro posto.
praise-two-stars = Complimenti, una bella partita.
praise-three-stars = Splendido, una partita da manuale!
praise-perfect = Tanto di cappello: nessuno può fare di meglio.
praise-helped = Ben giocato, con una mano dal coach.
praise-under-par = Tanto di cappello: { moves } in meno della nostra soluzione migliore!

record-beaten = Hai migliorato di { moves } il tuo record!
record-stands = Il tuo record resta di { moves }.
record-stands-unaided = Il tuo record senza aiuto resta di { moves }.
record-first-unaided = Prima vittoria senza aiuto in questa smazzata: è il tuo record.
link-beaten =
    { $moves ->
        [one] È { moves } in meno rispetto al link ricevuto.
       *[other] Sono { moves } in meno rispetto al link ricevuto.
    }

in-a-row =
    { $wins ->
        [one] Ultima partita vinta
       *[other] { $wins } vittorie di fila
    }
all-unaided = { in-a-row }, senza aiuto
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, l’ultima senza aiuto
       *[other] { in-a-row }, le ultime { $unaided } senza aiuto
    }
daily-won = Partita del giorno vinta
daily-run = Partita del giorno: { $days } giorni di fila
month-trophy = Mese completo: il trofeo è tuo!

play-next = Partita successiva: n.~{ $number }
play-again = Rigioca
