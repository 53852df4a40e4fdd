variant-name =
    { $variant ->
        [relaxed] リラックス
        [bakers] ベーカーズゲーム
        [forecell] フォアセル
        [eight-off] エイトオフ
        [seahaven] シーヘブンタワー
       *[freecell] フリーセル
    }
variant-difference =
    { $variant ->
        [relaxed] 空きに関係なく、連番をまとめて動かせます。
        [bakers] 同じマークどうしで重ねます。
        [forecell] セルが埋まった状態で始まり、空き列にはキングしか置けません。
        [eight-off] セルは8個。同じマークで重ね、空き列にはキングしか置けません。
        [seahaven] 列は10本。同じマークで重ね、空き列にはキングしか置けません。
       *[freecell] 定番のルールです。赤と黒を交互に重ねます。
    }
relative-name =
    { $game ->
        [custom] { variant-name }（カスタム配置）
       *[numbered] { variant-name }~#{ $game }
    }
which-game = 種類
columns-heading = 列の数
so-many-columns = { $columns }列
any-deal = おまかせ

no-limit = 枚数制限なし
limits-by-cells = 連番は、フリーセルを経由して1枚ずつ動きます。空いたフリーセル1個につき1枚増えます。空き列にはキングしか置けないため、枚数は増えません。
