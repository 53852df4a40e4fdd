unfinished-games = En curso
no-unfinished = No hay partidas en curso. Las que empieces te esperarán aquí.
resume = Continuar
abandon = Abandonar: { $game }
undo-abandon = Deshacer el abandono: { $game }
abandoned = Abandonada
put-away = Apartadas
kept-line = Tus jugadas originales
games-partial = El almacenamiento del navegador no responde: puede que aquí falten partidas.

statistics = Estadísticas
no-statistics = Aún no hay nada que contar: una partida cuenta desde su primera jugada.
played-caption =
    { $count ->
        [one] Partida
       *[other] Partidas
    }
won-caption =
    { $count ->
        [one] Ganada
       *[other] Ganadas
    }
played = Partidas
won = Ganadas
success = Tasa de éxito
best-streak = Mejor racha
current-streak = Racha actual
perfect-games = Perfectas
wins = Victorias
alone = Sin ayuda
assisted = Con ayuda
best-time = Mejor tiempo
best-moves = Victoria más corta
against-par-heading = Jugadas de más
history = Historial
only-not-won = Aún sin ganar
all-won = Has ganado todos los repartos que has empezado.
moves-not-kept = jugadas no guardadas
share-win = Compartir esta victoria: { $game }
outcome-won = Ganada en { moves }
outcome-not-won = No ganada
outcome-open = En curso

data-stays = Todo se queda en este navegador. Exporta un archivo para tener tus datos a salvo o cambiar de dispositivo; al importar se combinan sin borrar nada.
export = Exportar
import = Importar
exported = Exportación terminada. Partidas: { $count }.
imported = Importación terminada. Partidas añadidas o actualizadas: { $count }.
already-here = Ya estaban: { $count }.
learning-imported = Se ha actualizado tu progreso en las lecciones y los problemas.
imported-aside = Registros ilegibles o incoherentes, apartados: { $count }.
reading-file = Leyendo el archivo…
writing-file = Preparando el archivo…
progress = Progreso
apply-settings = Usar los ajustes del archivo
settings-applied = Se han aplicado los ajustes del archivo.
import-too-large = Este archivo supera el límite de 200~MB. No se ha importado nada.
import-not-read = El navegador no ha podido leer este archivo. No se ha importado nada.
import-damaged = Este archivo está dañado o no se exportó desde este sitio. No se ha importado nada.
import-newer = Este archivo es de una versión más reciente del sitio: actualiza el sitio y vuelve a intentarlo. No se ha importado nada.
import-refused = La importación no ha podido terminar: el almacenamiento del navegador está bloqueado o lleno. Conserva este archivo.
export-partial = Exportación parcial: no se puede leer el almacenamiento del navegador, y el archivo solo contiene tus últimas partidas.
export-failed = El navegador no ha permitido crear el archivo.
settings-differ = Este archivo tiene otros ajustes. Los tuyos no han cambiado.
home-screen = La app de la pantalla de inicio no comparte las partidas de Safari. Para tenerlas en ella, expórtalas desde Safari, instala la app e importa allí el archivo (pestaña Copia).
unreadable-kept =
    { $count ->
        [one] Un registro ilegible se guarda aparte y se incluye en tus exportaciones.
       *[other] { $count } registros ilegibles se guardan aparte y se incluyen en tus exportaciones.
    }
clear-unreadable = Borrar

games-and-statistics = Partidas y estadísticas
backup = Copia
delete-game = Eliminar: { $game }

perfect-mark = perfecta
no-undo-mark = sin deshacer
helped-mark = con ayuda
star-count =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }

statistics-of = Juego y mesa
easier-tables-apart = Las mesas más fáciles cuentan en estos totales, pero tienen sus propias rachas y récords.
no-undo = Sin deshacer ni reiniciar
week-of = Semana del
first-deals-won =
    { $count ->
        [0] Las primeras 32~000 partidas te esperan.
        [one] { $count } partida ganada de las primeras 32~000.
       *[other] { $count } partidas ganadas de las primeras 32~000.
    }
play-first-not-won = Jugar la n.º~{ $number }

days-running = { $count } días seguidos
full-months =
    { $count ->
        [one] { $count } mes completo
       *[other] { $count } meses completos
    }
month-full = mes completo

to-beat = A batir: { moves }
own-replay = Tu victoria, en { moves }.
