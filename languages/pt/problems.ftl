same-pile = A carta já está aí
home-keeps = Uma base nunca devolve suas cartas
no-such-cell = Essa célula não existe nesta partida
no-such-column = Essa coluna não existe nesta partida
empty-source = Não há carta para pegar aqui
cell-taken = Essa célula já está ocupada: só cabe uma carta
one-card-only = Células e bases só recebem uma carta por vez
not-next = A base sobe em ordem: ela espera { CARD($needed, form: "the") }
not-a-run = Essas cartas não formam uma sequência: precisam ser seguidas, alternando vermelho e preto
not-a-run-in-suit = Essas cartas não formam uma sequência: precisam ser seguidas e do mesmo naipe
kings-only = Só um rei pode ir para uma coluna vazia
does-not-fit = { CARD($card, form: "the") } não vai sobre { CARD($onto, form: "the") }
needs-empty-column = { does-not-fit }: precisa de uma coluna vazia
needs-card = { does-not-fit }: precisa { CARD($needed, form: "of") }
needs-red =
    { $rank ->
        [queen] { does-not-fit }: precisa de uma dama vermelha
       *[other] { does-not-fit }: precisa de um { rank } vermelho
    }
needs-black =
    { $rank ->
        [queen] { does-not-fit }: precisa de uma dama preta
       *[other] { does-not-fit }: precisa de um { rank } preto
    }
too-long = Sequência de { $length } cartas: no máximo { $limit } por vez. Libere uma célula ou uma coluna
too-long-for-empty = Sequência de { $length } cartas: no máximo { $limit } para uma coluna vazia
too-few-cells = Sequência de { $length } cartas: no máximo { $limit } por vez. Libere uma célula
not-allowed = Essa jogada não é permitida
nowhere-to-go = Essa carta não tem para onde ir

quoted = “{ $text }”
bad-deal = { $text } não é um número de partida: use um de 1 a 8589934591.
no-deal = Falta um número de partida, de 1 a 8589934591.
bad-cells = { $text } não é um número de células livres: use de 0 a 7.
no-cell-count = Falta um número de células livres, de 0 a 7.
bad-day = { $text } não indica nenhuma partida do dia: use uma data a partir de 1970, escrita como 2026-12-25.
bad-game = { $text } não indica nenhum jogo. Os nomes possíveis são: { $names }.
bad-columns = { $text } não é um número de colunas: use de 6 a 10.
fixed-table = { $title } só se joga com { $columns }~colunas e { cells }.
future-day = A partida desse dia ainda não saiu.
too-large = Este texto passa do limite de 1~MB.
damaged-json = Este JSON não é válido. Procure uma vírgula a mais ou um colchete faltando.
too-much-text = Este texto é longo demais para uma posição. Cole apenas uma.
wrong-column-count = Linhas { $first } a { $last }: são necessárias { $expected }~colunas, não { $found }. Uma coluna vazia se escreve só com dois-pontos.
unclear-top-line = A linha { $line } talvez indique as células livres e as bases, mas não mostra onde está cada carta. Marque cada espaço vazio com um traço.
uneven-row = Linha { $line }: { cards }, mas uma fileira da distribuição tem { $expected }.
replay-illegal = A jogada { $number } do link, { $text }, é inválida. { $why }. A partida é interrompida logo antes.
replay-unreadable = A jogada { $number } do link, { $text }, está ilegível. A partida é interrompida logo antes.

cannot-save = Não foi possível salvar: o armazenamento do navegador está bloqueado ou cheio. Você pode jogar, mas suas partidas talvez não fiquem salvas.
damaged-save = Um registro danificado foi guardado à parte, sem ser apagado.
newer-save = Um registro de uma versão mais recente do site foi guardado à parte, sem ser apagado.
update-ready = Há uma nova versão. Sua partida será mantida.
update = Atualizar
language-failed = Não foi possível baixar este idioma. Verifique a conexão e tente de novo.
