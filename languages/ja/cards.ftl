rank =
    { $rank ->
        [ace] エース
        [jack] ジャック
        [queen] クイーン
        [king] キング
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] クラブ
        [diamonds] ダイヤ
        [hearts] ハート
       *[spades] スペード
    }
card-name = { suit }の{ rank }
card = { CARD($card) }
card-list = { CARD($cards) }
list = { $first }、{ $second }
list-end = { $first }と{ $second }

column = { $number }列目
cell = フリーセル{ $letter }
foundation = { suit }のホームセル
holding = { $subject }：{ $content }
empty = 空き
top-card = { CARD($card) }、全{ cards }
covered-by = { $place }、上に{ cards }
no-cells = このゲームにフリーセルはありません

moved =
    { $cards ->
        [1] { CARD($card) }
       *[other] { CARD($card) }からの連番{ cards }
    }
onto = { moved }を{ CARD($base) }の上へ
bound-for-column = { moved }を空いた{ $number }列目へ
bound-for-cell = { CARD($card) }をフリーセルへ
bound-for-home = { CARD($card) }をホームセルへ
put-in-cell = { CARD($card) }を{ cell }へ
