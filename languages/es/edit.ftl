enter-position = Introducir una posición
draft-board = Posición por introducir
card-grid = Cartas por colocar
play-draft = Jugar
paste = Pegar
copy-table = Partida en curso
insert-blank = Insertar
remove-card = Quitar
editor-keys = Con teclado: el valor y luego T, D, C o P (tréboles, diamantes, corazones, picas).
repeated-cards = Cartas repetidas: { CARD($cards) }.
they-are-home = Ponerlas en las bases
rows-or-columns-pasted = Este texto se puede leer por filas o por columnas. ¿Es esta tu posición?
transpose = Leer en el otro sentido
nth-card = { $pile }, carta { $number }
blank = por completar
already-placed = { CARD($card) }, ya en la { $place }
solve-draft = Solución
watch-moves = Ver las jugadas
clear-draft = Vaciar
editor-intro = O toca tus cartas, columna por columna, de arriba abajo.
next-column = Siguiente columna
go-to-cells = Celdas libres
next-cell = Siguiente celda
is-it-deal = ¿{ $game }? Completar
rest-is-home = Las demás cartas están en las bases.
english-keys = Letras inglesas: C, D, H, S para tréboles, diamantes, corazones, picas.
card-was-taken = Esta carta estaba en otro sitio: revisa la { $place }.
no-room = En este juego no caben todas las cartas ya introducidas.

picture = Imagen
choose-picture = Elegir una captura
drop-picture = o arrástrala o pégala aquí
picture-stays = No sale de tu dispositivo.
your-picture = Tu captura de pantalla
close-picture = Quitar la imagen
reading-picture = Leyendo la imagen…
compare-with-picture = Compara con la imagen y abre la solución.
cards-to-check = { cards } por revisar: confirma o toca la correcta.
keep-card = Sí, es
unsure-card = { $subject }, por revisar
no-board-in-picture = No se ha reconocido ninguna partida en esta imagen. Puedes copiar sus cartas a mano.
not-a-picture = Este archivo no es una imagen. Elige una captura de pantalla en PNG o JPEG.
damaged-picture = Esta imagen está dañada o incompleta. Repite la captura.
picture-too-large = Esta imagen es demasiado grande: máximo { $millions } megapíxeles.
reader-failed = No se ha podido cargar el lector de imágenes. Comprueba la conexión y vuelve a intentarlo, o copia las cartas a mano.

paste-board = Una posición, jugadas o ambas cosas
board-format = Una columna por línea, de arriba abajo. Las jugadas se escriben 7a 83 8h.
fill-editor = Leer este texto
other-game = Si es otro juego, elígelo primero.
board-example =
    Bases: 5♥ A♣
    Freecells: 6♠ - Q♦
    J♦ K♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …
no-moves = No se han encontrado jugadas. Una jugada se escribe como 7a, 83 u 8h.
not-a-move = Línea { $line }: { $text } no es una jugada.
pasted-illegal = La jugada { $number }, { $text }, no es válida en esta partida. { $why }.

no-cards = No se han encontrado cartas. Escribe una columna por línea, por ejemplo J♦ K♦ 2♠ 4♣.
not-a-card = Línea { $line }: { $text } no es una carta.
not-a-foundation = Línea { $line }: { $text } no es una base. Indica cada una solo una vez, por ejemplo 5♥ A♣.
repeated-header = Línea { $line }: las celdas libres o las bases ya aparecen más arriba.
too-many-in-cells = Línea { $line }: { cards } para { cells }. Elige más celdas.
rows-or-columns = La línea { $line } tiene sangría: ¿son filas o columnas? Empieza cada columna con dos puntos o marca con un guion cada hueco de una fila.
either-way = Líneas { $first } a { $last }: ¿son filas o columnas? Empieza cada columna con dos puntos o marca con un guion cada hueco de una fila.
unclear-gaps = Líneas { $first } a { $last }: la alineación no aclara en qué columna va cada carta. Marca con un guion cada hueco de una fila.
repeated-card = Carta repetida: { CARD($card) } (líneas { $first } y { $second }).
repeated-on-line = Carta repetida: { CARD($card) } (línea { $line }).
missing-cards = Falta colocar: { CARD($cards) }.
missing-count = Faltan { $count } cartas.
not-a-board = Este texto no es una posición.
