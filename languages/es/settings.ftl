settings = Ajustes
play-heading = Juego
display-heading = Pantalla y sonido
language = Idioma
language-note = El de los textos y las cartas.
theme = Tema
theme-note = Una mesa clara u oscura.
system = Sistema
light = Claro
dark = Oscuro
felt = Tapete
felt-colour =
    { $colour ->
        [blue] Azul
        [red] Burdeos
        [grey] Pizarra
       *[green] Verde
    }
left-handed = Para zurdos
left-handed-note = Las bases y Deshacer pasan a la izquierda.
four-colours = Baraja de cuatro colores
four-colours-note = Tréboles en azul, diamantes en naranja.
one-tap = Jugar con un solo clic
one-tap-note = Un clic o un toque hace la jugada más natural.
autoplay = Subida automática
autoplay-note = Las cartas que ya no hacen falta suben solas.
live-verdict-note = Indica si la partida aún se puede ganar.
animation = Animaciones
animation-note = La velocidad de las cartas.
slow = Lentas
normal = Normales
fast = Rápidas
off = Ninguna
show-clock = Mostrar el cronómetro
show-clock-note = Aunque esté oculto, sigue contando.
sounds = Sonidos
sounds-note = El roce de las cartas y unas campanillas al ganar.
new-games = Próximas partidas
free-cells = Celdas libres
free-cells-note = Lo normal son cuatro; con menos es más difícil.
difficulty-heading = Dificultad
difficulty-note = Según las celdas que hacen falta para ganar.
any-difficulty = Al azar
difficulty-needs-four = Solo el FreeCell clásico, de cuatro celdas, tiene niveles.
