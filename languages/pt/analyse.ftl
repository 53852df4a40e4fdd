review-game = Analisar a partida
review-short = Analisar
review = Análise
graph = Melhor total possível após cada jogada
analysing = Analisando…
unknown-here = O treinador não sabe
analysis-link = Link para esta análise

try-any-move = Mova uma carta para testar uma jogada.
too-long-to-review = Acima de { moves }, a partida é analisada uma posição por vez.
lost-from-the-start = Não foi culpa de nenhuma jogada: a partida estava perdida desde o início.
lost-by = Partida perdida na jogada { $number }.
lost-by-then = Partida perdida na jogada { $number }, ou antes.
won-perfectly = Vitória em { moves }, sem nenhum desvio.
won-with-mistakes = Vitória em { moves }: { mistakes-cost }.
played-perfectly = { moves-played }, sem nenhum desvio.
played-with-mistakes = { moves-played }: { mistakes-cost }.
moves-played =
    { $moves ->
        [1] { $moves }~jogada feita
       *[other] { $moves }~jogadas feitas
    }
mistakes-cost =
    { $count ->
        [1] { $count }~erro custou { $wasted } a mais
       *[other] { $count }~erros custaram { $wasted } a mais
    }
to-be-confirmed = A confirmar.

winnable-at-best = Solução em { moves }, no mínimo
winnable-or-better = Solução em { moves } ou menos
with-moves-left = { $standing } (mais~{ $left })
lost-here = Posição perdida
lost-with-no-move = Perdida: nenhuma carta pode ser movida
lost-with-trapped = Perdida: não há como liberar { CARD($card, form: "the") }
lost-whatever = Perdida: nenhuma combinação de jogadas vence

best-moves-here = Melhores jogadas
best-short = melhor
losing = perde
losing-undone = perde, desfeita
perfect-move = jogada perfeita
no-cost-found = parece perfeita
costs = custa { moves }
seems-to-cost = parece custar { moves }
move-costs = A jogada { $number } { costs }: { $play }.
move-seems-to-cost = A jogada { $number } { seems-to-cost }: { $play }.
undone-losing-move = A jogada { $number }, já desfeita, punha a partida a perder: { $play }.
then-home = depois { cards } para as bases

find-a-saving-move = Sua vez: ache uma jogada com a qual ainda dê para vencer.
find-a-best-move = Sua vez: ache uma jogada que permita vencer em { moves }.
checking-move = O treinador examina sua jogada…
saving-move-found = Isso! Ainda dá para vencer.
best-move-found = Isso! Assim dá para vencer em { moves }.
missed-and-loses = Não: essa perde a partida.
missed-and-costs = Não: essa { costs }.
missed-and-seems-to-cost = Provavelmente não: ela { seems-to-cost }.

mistakes-short = Erros
previous-mistake = Erro anterior
next-mistake = Próximo erro
show-better = Ver a solução
try-again-here = Tentar de novo
show-answer = Ver a resposta
back-to-game = Voltar à partida
take-over-short = Jogar daqui
