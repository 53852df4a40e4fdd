variant-name =
    { $variant ->
        [relaxed] FreeCell flexível
        [bakers] Baker’s Game
        [forecell] ForeCell
        [eight-off] Eight Off
        [seahaven] Seahaven Towers
       *[freecell] FreeCell
    }
variant-difference =
    { $variant ->
        [relaxed] Qualquer sequência se move inteira, haja ou não espaço livre.
        [bakers] Empilhe por naipe: copas sobre copas, paus sobre paus.
        [forecell] As células começam cheias, e uma coluna vazia só aceita um rei.
        [eight-off] Oito células, pilhas por naipe, e uma coluna vazia só aceita um rei.
        [seahaven] Dez colunas, pilhas por naipe, e uma coluna vazia só aceita um rei.
       *[freecell] O clássico: empilhe alternando vermelho e preto.
    }
relative-name =
    { $game ->
        [custom] { variant-name }, partida personalizada
       *[numbered] { variant-name } nº~{ $game }
    }
which-game = Jogo
columns-heading = Colunas
so-many-columns = { $columns } colunas
any-deal = Aleatória

no-limit = Sequências sem limite
limits-by-cells = Uma sequência anda carta por carta, passando pelas células livres: cada uma soma uma carta. Uma coluna vazia só aceita um rei, então não soma nada.
