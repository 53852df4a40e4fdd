enter-position = Inserir uma posição
draft-board = Posição a inserir
card-grid = Cartas a colocar
play-draft = Jogar
paste = Colar
copy-table = Partida atual
insert-blank = Inserir
remove-card = Remover
editor-keys = No teclado: o valor e depois P, O, C ou E (paus, ouros, copas, espadas).
repeated-cards = Cartas repetidas: { CARD($cards) }.
they-are-home = Colocar nas bases
rows-or-columns-pasted = Este texto pode ser lido por fileiras ou por colunas. Esta é a sua posição?
transpose = Ler no outro sentido
nth-card = { $pile }, carta { $number }
blank = a preencher
already-placed = { CARD($card) }, já na { $place }
solve-draft = Solução
watch-moves = Ver as jogadas
clear-draft = Limpar
editor-intro = Ou toque nas suas cartas, coluna por coluna, de cima para baixo.
next-column = Próxima coluna
go-to-cells = Células livres
next-cell = Próxima célula
is-it-deal = { $game }? Completar
rest-is-home = As outras cartas estão nas bases.
english-keys = Letras em inglês: C, D, H, S para paus, ouros, copas, espadas.
card-was-taken = Essa carta estava em outro lugar: confira a { $place }.
no-room = Neste jogo não cabem todas as cartas já inseridas.

picture = Imagem
choose-picture = Escolher uma captura
drop-picture = ou arraste ou cole aqui
picture-stays = Ela não sai do seu aparelho.
your-picture = Sua captura de tela
close-picture = Remover a imagem
reading-picture = Lendo a imagem…
compare-with-picture = Compare com a imagem e abra a solução.
cards-to-check = { cards } a conferir: confirme ou toque na correta.
keep-card = Sim, é
unsure-card = { $subject }, a conferir
no-board-in-picture = Nenhuma partida foi reconhecida nesta imagem. Você pode copiar as cartas à mão.
not-a-picture = Este arquivo não é uma imagem. Escolha uma captura de tela em PNG ou JPEG.
damaged-picture = Esta imagem está danificada ou incompleta. Refaça a captura.
picture-too-large = Esta imagem é grande demais: no máximo { $millions } megapixels.
reader-failed = Não foi possível carregar o leitor de imagens. Verifique a conexão e tente de novo, ou copie as cartas à mão.

paste-board = Uma posição, jogadas ou as duas coisas
board-format = Uma coluna por linha, de cima para baixo. As jogadas se escrevem 7a 83 8h.
fill-editor = Ler este texto
other-game = Se for outro jogo, escolha-o primeiro.
board-example =
    Bases: 5♥ A♣
    Freecells: 6♠ - Q♦
    J♦ K♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …
no-moves = Nenhuma jogada encontrada. Uma jogada se escreve como 7a, 83 ou 8h.
not-a-move = Linha { $line }: { $text } não é uma jogada.
pasted-illegal = A jogada { $number }, { $text }, é inválida nesta partida. { $why }.

no-cards = Nenhuma carta encontrada. Escreva uma coluna por linha, por exemplo J♦ K♦ 2♠ 4♣.
not-a-card = Linha { $line }: { $text } não é uma carta.
not-a-foundation = Linha { $line }: { $text } não é uma base. Indique cada uma só uma vez, por exemplo 5♥ A♣.
repeated-header = Linha { $line }: as células livres ou as bases já foram indicadas acima.
too-many-in-cells = Linha { $line }: { cards } para { cells }. Escolha mais células.
rows-or-columns = A linha { $line } está recuada: são fileiras ou colunas? Comece cada coluna com dois-pontos ou marque com um traço cada lacuna de uma fileira.
either-way = Linhas { $first } a { $last }: são fileiras ou colunas? Comece cada coluna com dois-pontos ou marque com um traço cada lacuna de uma fileira.
unclear-gaps = Linhas { $first } a { $last }: o alinhamento não mostra em que coluna fica cada carta. Marque com um traço cada lacuna de uma fileira.
repeated-card = Carta repetida: { CARD($card) } (linhas { $first } e { $second }).
repeated-on-line = Carta repetida: { CARD($card) } (linha { $line }).
missing-cards = Falta colocar: { CARD($cards) }.
missing-count = Faltam { $count } cartas.
not-a-board = Este texto não é uma posição.
