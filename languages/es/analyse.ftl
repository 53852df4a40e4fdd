review-game = Analizar la partida
review-short = Analizar
review = Análisis
graph = Mejor total posible tras cada jugada
analysing = Analizando…
unknown-here = El entrenador no lo sabe
analysis-link = Enlace a este análisis

try-any-move = Mueve una carta para probar una jugada.
too-long-to-review = Con más de { moves }, la partida se analiza posición por posición.
lost-from-the-start = Ninguna jugada tiene la culpa: la partida estaba perdida desde el principio.
lost-by = Partida perdida en la jugada { $number }.
lost-by-then = Partida perdida, como muy tarde, en la jugada { $number }.
won-perfectly = Ganada en { moves }, sin ningún rodeo.
won-with-mistakes = Ganada en { moves }: { mistakes-cost }.
played-perfectly = { moves-played }, sin ningún rodeo.
played-with-mistakes = { moves-played }: { mistakes-cost }.
moves-played = { moves } hasta ahora
mistakes-cost =
    { $count ->
        [one] { $count }~error costó { $wasted } de más
       *[other] { $count }~errores costaron { $wasted } de más
    }
to-be-confirmed = Por confirmar.

winnable-at-best = Ganable en { moves } como mínimo
winnable-or-better = Ganable en { moves } o menos
with-moves-left = { $standing } ({ $left }~más)
lost-here = Posición perdida
lost-with-no-move = Perdida: no se puede mover ninguna carta
lost-with-trapped = Perdida: no hay forma de liberar { CARD($card, form: "the") }
lost-whatever = Perdida: ninguna secuencia de jugadas gana

best-moves-here = Mejores jugadas
best-short = la mejor
losing = pierde
losing-undone = pierde, deshecha
perfect-move = jugada perfecta
no-cost-found = parece perfecta
costs = cuesta { moves }
seems-to-cost = parece costar { moves }
move-costs = La jugada { $number } { costs }: { $play }.
move-seems-to-cost = La jugada { $number } { seems-to-cost }: { $play }.
undone-losing-move = La jugada { $number }, ya deshecha, hacía perder la partida: { $play }.
then-home = luego { cards } a las bases

find-a-saving-move = Te toca: encuentra una jugada con la que aún se pueda ganar.
find-a-best-move = Te toca: encuentra una jugada que permita ganar en { moves }.
checking-move = El entrenador examina tu jugada…
saving-move-found = ¡Eso es! La partida aún se puede ganar.
best-move-found = ¡Eso es! Así se puede ganar en { moves }.
missed-and-loses = Esa no: hace perder la partida.
missed-and-costs = Esa no: { costs }.
missed-and-seems-to-cost = Seguramente no: { seems-to-cost }.

mistakes-short = Errores
previous-mistake = Error anterior
next-mistake = Error siguiente
show-better = Ver la solución
try-again-here = Reintentar
show-answer = Ver la respuesta
back-to-game = Volver a la partida
take-over-short = Jugar desde aquí
