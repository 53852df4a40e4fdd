dealing = Buscando un reparto con solución…
turned-down = Repartos descartados: { $count }
stop = Detener
solver-slow = El entrenador está tardando en descargarse.
cannot-deal = El entrenador no responde, así que no puede buscar un reparto con solución.
no-winnable-deal = No se ha encontrado ningún reparto que se pueda ganar en esta mesa. Añade celdas o columnas.
retry = Reintentar
board-lost = Esta posición está perdida { with-cells }.
given-up = { $game } abandonada: cuenta como no ganada.
take-back = Retomarla
one-tap-tip = Un solo toque puede bastar para jugar una carta.
switch-on = Activar
found-late = Se ha recuperado tu partida en curso: { $game }.
stuck = No quedan jugadas posibles.
circling = Los movimientos que quedan no llevan a nada: la partida está bloqueada.
nothing-to-play = Todas las cartas están ya en las bases: no hay nada que jugar.
restarted-and-kept = Partida reiniciada.

victory = ¡Has ganado!
perfect-game = ¡Partida perfecta!
moves-heading = Jugadas
minimum = Mínimo
best-known = Mejor marca

praise-one-star = Muy bien, todas las cartas están en su sitio.
praise-two-stars = ¡Bravo! Una buena partida.
praise-three-stars = ¡Magnífico, una partida magistral!
praise-perfect = Impecable: nadie puede hacerlo en menos.
praise-helped = Bien jugado, con una ayudita del entrenador.
praise-under-par = ¡Increíble: { moves } menos que nuestra mejor solución!

record-beaten = ¡Has mejorado tu récord en { moves }!
record-stands = Tu récord sigue en { moves }.
record-stands-unaided = Tu récord sin ayuda sigue en { moves }.
record-first-unaided = Primera victoria sin ayuda en este reparto: es tu récord.
link-beaten =
    { $moves ->
        [one] Es { moves } menos que en el enlace recibido.
       *[other] Son { moves } menos que en el enlace recibido.
    }

in-a-row =
    { $wins ->
        [one] Última partida ganada
       *[other] { $wins } victorias seguidas
    }
all-unaided = { in-a-row }, sin ayuda
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, la última sin ayuda
       *[other] { in-a-row }, las { $unaided } últimas sin ayuda
    }
daily-won = Partida del día ganada
daily-run = Partida del día: { $days } días seguidos
month-trophy = Mes completo: ¡el trofeo es tuyo!

play-next = Siguiente partida: n.º~{ $number }
play-again = Repetir
