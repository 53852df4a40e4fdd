page-title = FreeCell — { $game }
freecell-name =
    { $game ->
        [custom] Partida personalizada
       *[numbered] Partida nº~{ $game }
    }
table = Mesa de jogo
table-usage = Setas e Enter para jogar, ponto de interrogação para a lista de teclas.
controls = Controles
new-game = Nova partida
restart = Reiniciar
undo = Desfazer
redo = Refazer
hint = Dica
menu = Menu
close = Fechar
time = Tempo
to-empty-column = para~coluna vazia
cards-at-once =
    { $cards ->
        [1] carta por~vez
       *[other] cartas por~vez
    }
previous-deal = Partida anterior
next-deal = Próxima partida
next-difficulty = Dificuldade das próximas partidas
solution-in = Solução em { moves }
par-best-known = É a mais curta que conhecemos.
par-proved = Não existe outra mais curta.
your-record = Seu recorde: { $moves }
searching = Procurando uma solução…
no-win-exists = Não tem solução
no-win-found = Nenhuma solução encontrada
easy = Fácil
medium = Médio
hard = Difícil
expert = Expert
at-most-rated = { $difficulty } ou menos

picked-up = Na mão: { CARD($cards) }
picked-up-run = Na mão: { moved }
put-back = Seleção cancelada
went-home = Subida automática: { CARD($cards) }
restarted = De volta ao início da partida
which-rank = Qual carta? Digite o valor.
undone-move = Jogada desfeita: { $play }
redone-move = Jogada refeita: { $turn }
came-back = De volta à mesa: { CARD($cards) }
length-too-late = O tamanho de uma sequência é digitado logo depois da jogada, como em 27v3.
at-once = { cards } por vez
at-once-or-to-empty = { at-once }, { $halved } { to-empty-column }

limits-title = Quantas cartas por vez?
limits-why = Uma sequência anda carta por carta, passando pelas células livres e pelas colunas vazias. Cada célula livre soma uma carta; cada coluna vazia dobra o total.
limits-now = Agora: { cells }, { empty-columns }.
towards-occupied = Para uma coluna ocupada
towards-empty = Para uma coluna vazia
limits-halved = Quando a coluna de destino está vazia, ela não serve de apoio: o limite cai pela metade.
