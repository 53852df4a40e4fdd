moves =
    { $moves ->
        [1] { $moves }~jogada
       *[other] { $moves }~jogadas
    }
cards =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
cells =
    { $cells ->
        [1] { $cells }~célula livre
       *[other] { $cells }~células livres
    }
with-cells =
    { $cells ->
        [0] sem células livres
       *[other] com { cells }
    }
empty-columns =
    { $columns ->
        [1] { $columns }~coluna vazia
       *[other] { $columns }~colunas vazias
    }
percent = { $value }%
date-said =
    { $day ->
        [1] 1º~de { $month }
       *[other] { $date }
    }
two-sentences = { $first } { $second }
two-statements = { $first }. { $second }
