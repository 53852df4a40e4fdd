moves = { $moves }手
cards = { $cards }枚
cells = フリーセル{ $cells }個
with-cells =
    { $cells ->
        [0] フリーセルなしでは
       *[other] { cells }では
    }
empty-columns = 空き列{ $columns }本
percent = { $value }%
date-said = { $date }
two-sentences = { $first }{ $second }
two-statements = { $first }。{ $second }
