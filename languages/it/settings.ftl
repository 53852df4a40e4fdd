settings = Impostazioni
play-heading = Gioco
display-heading = Aspetto e suoni
language = Lingua
language-note = Quella dei testi e delle carte.
theme = Tema
theme-note = Un tavolo chiaro o scuro.
system = Sistema
light = Chiaro
dark = Scuro
felt = Panno
felt-colour =
    { $colour ->
        [blue] Blu
        [red] Bordeaux
        [grey] Ardesia
       *[green] Verde
    }
left-handed = Per mancini
left-handed-note = Le basi e Annulla passano a sinistra.
four-colours = Mazzo a quattro colori
four-colours-note = Fiori in blu, quadri in arancione.
one-tap = Gioca con un solo clic
one-tap-note = Un clic o un tocco gioca la mossa più naturale.
autoplay = Raccolta automatica
autoplay-note = Le carte che non servono più salgono da sole.
live-verdict-note = Dice se la partita si può ancora vincere.
animation = Animazioni
animation-note = La velocità delle carte.
slow = Lente
normal = Normali
fast = Veloci
off = Nessuna
show-clock = Mostra il cronometro
show-clock-note = Anche nascosto, conta il tempo.
sounds = Suoni
sounds-note = Il fruscio delle carte e una melodia quando vinci.
new-games = Prossime partite
free-cells = Celle libere
free-cells-note = Di solito quattro; con meno è più difficile.
difficulty-heading = Difficoltà
difficulty-note = In base alle celle che servono per vincere.
any-difficulty = A caso
difficulty-needs-four = Solo il FreeCell classico, a quattro celle, ha dei livelli.
