page-title = FreeCell — { $game }
freecell-name =
    { $game ->
        [custom] Partida personalizada
       *[numbered] Partida n.º~{ $game }
    }
table = Mesa de juego
table-usage = Flechas e Intro para jugar; signo de interrogación para la lista de teclas.
controls = Controles
new-game = Nueva partida
restart = Reiniciar
undo = Deshacer
redo = Rehacer
hint = Pista
menu = Menú
close = Cerrar
time = Tiempo
to-empty-column = a~columna vacía
cards-at-once =
    { $cards ->
        [one] carta a~la~vez
       *[other] cartas a~la~vez
    }
previous-deal = Partida anterior
next-deal = Partida siguiente
next-difficulty = Dificultad de las próximas partidas
solution-in = Solución en { moves }
par-best-known = Es la más corta que conocemos.
par-proved = No existe ninguna más corta.
your-record = Tu récord: { $moves }
searching = Buscando una solución…
no-win-exists = No tiene solución
no-win-found = No se encontró solución
easy = Fácil
medium = Medio
hard = Difícil
expert = Experto
at-most-rated = { $difficulty } o menos

picked-up = En la mano: { CARD($cards) }
picked-up-run = En la mano: { moved }
put-back = Selección cancelada
went-home = Subida automática: { CARD($cards) }
restarted = De vuelta al inicio de la partida
which-rank = ¿Qué carta? Escribe su valor.
undone-move = Jugada deshecha: { $play }
redone-move = Jugada rehecha: { $turn }
came-back = De vuelta en la mesa: { CARD($cards) }
length-too-late = La longitud de una escalera se escribe justo después de la jugada, como en 27v3.
at-once = { cards } a la vez
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

limits-title = ¿Cuántas cartas a la vez?
limits-why = Una escalera viaja carta a carta, pasando por las celdas libres y las columnas vacías. Cada celda libre suma una carta; cada columna vacía duplica el total.
limits-now = Ahora mismo: { cells }, { empty-columns }.
towards-occupied = A una columna ocupada
towards-empty = A una columna vacía
limits-halved = Si la columna de destino está vacía, no puede servir de paso: el límite se reduce a la mitad.
