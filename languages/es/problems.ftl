same-pile = La carta ya está ahí
home-keeps = Una base nunca devuelve sus cartas
no-such-cell = Esa celda no existe en esta partida
no-such-column = Esa columna no existe en esta partida
empty-source = Aquí no hay ninguna carta
cell-taken = Esa celda ya está ocupada: solo cabe una carta
one-card-only = Las celdas y las bases admiten una sola carta cada vez
not-next = La base sube en orden: espera { CARD($needed, form: "the") }
not-a-run = Estas cartas no forman escalera: deben ir seguidas, alternando rojo y negro
not-a-run-in-suit = Estas cartas no forman escalera: deben ir seguidas y ser del mismo palo
kings-only = Solo un rey puede ir a una columna vacía
does-not-fit = { CARD($card, form: "the") } no va sobre { CARD($onto, form: "the") }
needs-empty-column = { does-not-fit }: necesita una columna vacía
needs-card = { does-not-fit }: necesita { CARD($needed, form: "the") }
needs-red =
    { $rank ->
        [jack] { does-not-fit }: necesita una jota roja
        [queen] { does-not-fit }: necesita una reina roja
       *[other] { does-not-fit }: necesita un { rank } rojo
    }
needs-black =
    { $rank ->
        [jack] { does-not-fit }: necesita una jota negra
        [queen] { does-not-fit }: necesita una reina negra
       *[other] { does-not-fit }: necesita un { rank } negro
    }
too-long = Escalera de { $length } cartas: máximo { $limit } a la vez. Libera una celda o una columna
too-long-for-empty = Escalera de { $length } cartas: máximo { $limit } a una columna vacía
too-few-cells = Escalera de { $length } cartas: máximo { $limit } a la vez. Libera una celda
not-allowed = Esa jugada no está permitida
nowhere-to-go = Esta carta no puede ir a ningún sitio

quoted = «{ $text }»
bad-deal = { $text } no es un número de partida: debe ir de 1 a 8589934591.
no-deal = Falta un número de partida, de 1 a 8589934591.
bad-cells = { $text } no es un número de celdas libres: debe ir de 0 a 7.
no-cell-count = Falta un número de celdas libres, de 0 a 7.
bad-day = { $text } no corresponde a ninguna partida del día: hace falta una fecha a partir de 1970, escrita como 2026-12-25.
bad-game = { $text } no corresponde a ningún juego. Los nombres posibles son: { $names }.
bad-columns = { $text } no es un número de columnas: debe ir de 6 a 10.
fixed-table = { $title } solo se juega con { $columns }~columnas y { cells }.
future-day = La partida de ese día aún no ha salido.
too-large = Este texto supera el límite de 1~MB.
damaged-json = Este JSON no es válido. Busca una coma de más o un corchete que falte.
too-much-text = Este texto es demasiado largo para una posición. Pega solo una.
wrong-column-count = Líneas { $first } a { $last }: debe haber { $expected }~columnas, no { $found }. Una columna vacía se escribe solo con dos puntos.
unclear-top-line = Puede que la línea { $line } indique las celdas libres y las bases, pero no muestra dónde está cada carta. Marca cada hueco con un guion.
uneven-row = Línea { $line }: { cards }, cuando una fila del reparto tiene { $expected }.
replay-illegal = La jugada { $number } del enlace, { $text }, no es válida. { $why }. La partida se detiene justo antes.
replay-unreadable = La jugada { $number } del enlace, { $text }, es ilegible. La partida se detiene justo antes.

cannot-save = No se puede guardar: el almacenamiento del navegador está bloqueado o lleno. Puedes jugar, pero quizá tus partidas no se conserven.
damaged-save = Se han apartado, sin borrarlos, unos datos guardados que estaban dañados.
newer-save = Se han apartado, sin borrarlos, unos datos guardados por una versión más reciente del sitio.
update-ready = Hay una nueva versión. Tu partida se conservará.
update = Actualizar
language-failed = No se ha podido descargar este idioma. Comprueba la conexión y vuelve a intentarlo.
