unfinished-games = In corso
no-unfinished = Nessuna partita in corso. Ogni partita iniziata ti aspetterà qui.
resume = Riprendi
abandon = Abbandona: { $game }
undo-abandon = Annulla l’abbandono: { $game }
abandoned = Abbandonata
put-away = Messe da parte
kept-line = Le tue mosse originali
games-partial = La memoria del browser non risponde: qui potrebbero mancare delle partite.

statistics = Statistiche
no-statistics = Ancora niente da contare: una partita conta dalla prima mossa.
played-caption =
    { $count ->
        [one] Giocata
       *[other] Giocate
    }
won-caption =
    { $count ->
        [one] Vinta
       *[other] Vinte
    }
played = Giocate
won = Vinte
success = Tasso di vittoria
best-streak = Serie migliore
current-streak = Serie attuale
perfect-games = Perfette
wins = Vittorie
alone = Senza aiuto
assisted = Con il coach
best-time = Miglior tempo
best-moves = Vittoria più breve
against-par-heading = Mosse in più
history = Storico
only-not-won = Non ancora vinte
all-won = Hai vinto tutte le smazzate che hai iniziato.
moves-not-kept = mosse non conservate
share-win = Condividi questa vittoria: { $game }
outcome-won = Vinta in { moves }
outcome-not-won = Non vinta
outcome-open = In corso

data-stays = Tutto resta in questo browser. Esporta un file per mettere al sicuro i dati o cambiare dispositivo; l’importazione li unisce senza cancellare nulla.
export = Esporta
import = Importa
exported = Esportazione completata. Partite: { $count }.
imported = Importazione completata. Partite aggiunte o aggiornate: { $count }.
already-here = Già presenti: { $count }.
learning-imported = I tuoi progressi nelle lezioni e nei problemi sono stati integrati.
imported-aside = Salvataggi illeggibili o incoerenti, messi da parte: { $count }.
reading-file = Lettura del file…
writing-file = Preparazione del file…
progress = Avanzamento
apply-settings = Usa le impostazioni del file
settings-applied = Le impostazioni del file sono state applicate.
import-too-large = Questo file supera il limite di 200~MB. Non è stato importato nulla.
import-not-read = Il browser non è riuscito a leggere questo file. Non è stato importato nulla.
import-damaged = Questo file è danneggiato, o non è stato esportato da questo sito. Non è stato importato nulla.
import-newer = Questo file viene da una versione più recente del sito: aggiorna il sito e riprova. Non è stato importato nulla.
import-refused = L’importazione non è stata completata: la memoria del browser è bloccata o piena. Conserva questo file.
export-partial = Esportazione parziale: la memoria del browser è illeggibile e il file contiene solo le tue ultime partite.
export-failed = Il browser non ha permesso di creare il file.
settings-differ = Questo file ha impostazioni diverse dalle tue, che non sono cambiate.
home-screen = L’app nella schermata Home non condivide le partite di Safari. Per ritrovarle, esportale da Safari, installa l’app e importa lì il file (scheda Backup).
unreadable-kept =
    { $count ->
        [one] Un salvataggio illeggibile è tenuto da parte e incluso nelle tue esportazioni.
       *[other] { $count } salvataggi illeggibili sono tenuti da parte e inclusi nelle tue esportazioni.
    }
clear-unreadable = Cancella

games-and-statistics = Partite e statistiche
backup = Backup
delete-game = Elimina: { $game }

perfect-mark = perfetta
no-undo-mark = senza annullare
helped-mark = con il coach
star-count =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    }

statistics-of = Gioco e tavolo
easier-tables-apart = I tavoli più facili contano in questi totali, ma hanno serie e record a parte.
no-undo = Senza annullare né riavviare
week-of = Inizio settimana
first-deals-won =
    { $count ->
        [0] Le prime 32.000 partite ti aspettano.
        [one] { $count } partita vinta sulle prime 32.000.
       *[other] { $count } partite vinte sulle prime 32.000.
    }
play-first-not-won = Gioca la n.~{ $number }

days-running = { $count } giorni di fila
full-months =
    { $count ->
        [one] { $count } mese completo
       *[other] { $count } mesi completi
    }
month-full = mese completo

to-beat = Da battere: { moves }
own-replay = La tua vittoria, in { moves }.
