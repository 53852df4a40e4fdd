dealing = Procurando uma partida com solução…
turned-down = Partidas descartadas: { $count }
stop = Parar
solver-slow = O treinador está demorando para carregar.
cannot-deal = O treinador não responde e, por isso, não pode procurar uma partida com solução.
no-winnable-deal = Nenhuma partida com solução foi encontrada para esta mesa. Adicione células ou colunas.
retry = Tentar de novo
board-lost = Esta posição está perdida { with-cells }.
given-up = { $game } abandonada: conta como não vencida.
take-back = Retomar
one-tap-tip = Um só toque pode bastar para jogar uma carta.
switch-on = Ativar
found-late = Sua partida em aberto foi recuperada: { $game }.
stuck = Não há mais jogadas possíveis.
circling = As jogadas que restam não levam a nada: a partida está travada.
nothing-to-play = Todas as cartas já estão nas bases: não há o que jogar.
restarted-and-kept = Partida reiniciada.

victory = Você venceu!
perfect-game = Partida perfeita!
moves-heading = Jogadas
minimum = Mínimo
best-known = Referência

praise-one-star = Muito bem, todas as cartas estão no lugar.
praise-two-stars = Parabéns, foi uma bela partida.
praise-three-stars = Sensacional, jogo de mestre!
praise-perfect = De tirar o chapéu: ninguém faz em menos.
praise-helped = Bem jogado, com ajuda do treinador.
praise-under-par = De tirar o chapéu: { moves } a menos que a nossa melhor solução!

record-beaten = Você bateu seu recorde por { moves }!
record-stands = Seu recorde continua em { moves }.
record-stands-unaided = Seu recorde sem ajuda continua em { moves }.
record-first-unaided = Primeira vitória sem ajuda nesta partida: é o seu recorde.
link-beaten =
    { $moves ->
        [1] É { moves } a menos que no link recebido.
       *[other] São { moves } a menos que no link recebido.
    }

in-a-row =
    { $wins ->
        [1] Última partida vencida
       *[other] { $wins } vitórias seguidas
    }
all-unaided = { in-a-row }, sem ajuda
latest-unaided =
    { $unaided ->
        [1] { in-a-row }, a última sem ajuda
       *[other] { in-a-row }, as { $unaided } últimas sem ajuda
    }
daily-won = Partida do dia vencida
daily-run = Partida do dia: { $days } dias seguidos
month-trophy = Mês completo: o troféu é seu!

play-next = Próxima partida: nº~{ $number }
play-again = Repetir
