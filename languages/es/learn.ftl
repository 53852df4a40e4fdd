learn = Lecciones y problemas
lessons = Lecciones
lessons-offer = Aprende a jugar en 3 minutos
no-thanks = No, gracias
lesson-done = completada
next-lesson = Siguiente lección
play-easy-deal = Jugar una partida fácil
leave-study = Volver al juego
leave-lesson = Salir
no-such-lesson = { $text } no corresponde a ninguna lección.
lesson-number = Lección { $number }/{ $count } · { $title }

moves-lesson = Las jugadas
cells-lesson = Las celdas libres
runs-lesson = Las escaleras
aces-lesson = Liberar un as
columns-lesson = Vaciar una columna
low-cards-lesson = Las cartas bajas

build-down = En una columna, las cartas bajan alternando rojo y negro. Arrastra el 10 de picas sobre una jota roja para liberar el 9 de corazones.
build-up = Las bases, a la derecha, suben del as al rey, cada una con su palo. Pon el 9 de corazones sobre el 8 de corazones.
moves-learnt = ¡Has ganado! El objetivo es subir así todas las cartas. Cuando ya nada las estorba, suben solas.
use-cells = Cada celda libre, a la izquierda, guarda una carta cualquiera. Úsalas para liberar el 8 de picas.
cells-learnt = ¡Bravo! Hay pocas celdas: antes de llenar una, piensa cómo saldrá de ahí la carta.
carry-run = Las cartas seguidas que alternan rojo y negro forman una escalera, que se mueve entera. Pon la jota de picas, con el 10 y el 9, sobre la reina de diamantes.
carry-to-empty = El espacio libre limita las escaleras: aquí { $limit } cartas, pero solo { $halved } a una columna vacía. Lleva allí el rey y la reina para liberar el 8 de picas.
free-cards = Libera { CARD($cards, form: "the", last: "and") }.
runs-learnt = ¡Bravo! En realidad, una escalera viaja carta a carta por las celdas y las columnas vacías. La de destino no puede servir de paso: por eso su límite es menor.
dig-ace = Cada base empieza por su as. Libera el as de picas: hay tres cartas que mover y solo dos celdas…
aces-learnt = ¡Bravo! Un solo as retenía todas esas cartas. Al empezar una partida, localiza los cuatro ases y libéralos pronto.
empty-a-column = Una columna vacía duplica la longitud permitida de una escalera. Vacía una sin llenar la celda y lleva la reina de corazones y su escalera hasta un rey negro para liberar el 6 de picas.
keep-the-cell = Para mover cuatro cartas necesitas una columna vacía y la celda libre. Libera la celda o deshaz tu jugada.
columns-learnt = ¡Bravo! Una columna vacía vale más que una celda: admite toda una escalera o ayuda a mover una el doble de larga.
spare-low-cards = Libera el 2 y el 3 de picas. El 10 y el 9 irían bien sobre la jota de corazones… ¡pero no entierres una carta baja!
low-cards-learnt = ¡Bravo! Antes de poner cartas en una columna, mira qué esconde. Ya sabes lo bastante para una partida de verdad.
slipped-away = Desde esta posición ya no hay forma de liberar { CARD($cards, form: "the", last: "and") }. ¡Prueba de otra manera!

puzzles = Problemas
puzzles-are = Finales de partida para resolver en el mínimo de jugadas. Tus errores reaparecen aquí unos días después.
puzzle = Problema
puzzle-of-level = Problema · nivel { $level }
own-puzzle = Sacado de tus partidas
solve-puzzles = Resolver un problema
mistakes-due = Errores por repasar: { $count }
next-puzzle = Siguiente problema
skip = Saltar
exercise-link = Enlace a este problema
checking = El entrenador lo comprueba…
preparing-puzzle = El entrenador prepara el problema…
not-a-puzzle = No se puede sacar un problema de esta posición: el entrenador no ha demostrado ninguna solución, o no queda nada que buscar.
moves-used = Jugadas: { $used } de { $allowed }
finish-within = Termina en { moves }. Subir cartas a las bases no cuenta.
find-best = Encuentra la mejor jugada: la que lleva a la victoria más corta.
find-rescue = Encuentra una jugada tras la cual aún se pueda ganar.
you-wasted = Tu jugada alargó la partida: { $play }. Encuentra la mejor.
you-lost = Tu jugada hizo perder la partida: { $play }. Encuentra una que la salve.
good-so-far =
    { $moves ->
        [one] Correcto. Queda { moves }.
       *[other] Correcto. Quedan { moves }.
    }
cannot-finish = No: ya no es posible terminar en { moves }.
finished-late = Terminado en { moves }, pero se puede en { $allowed }.
not-the-best = No: otra jugada gana antes.
now-lost = No: la partida ya no se puede ganar.
move-undecided = El entrenador no ha podido valorar esta jugada. Prueba otra.
finished-in = Resuelto en { moves }: ¡imposible en menos!
best-found = ¡Bien visto! Ninguna jugada gana antes.
rescue-found = ¡Bien visto! La partida aún se puede ganar.
level = Nivel
wrong-goal = Primero había que jugar { $goal }.
