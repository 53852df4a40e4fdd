page-title = フリーセル｜{ $game }
freecell-name =
    { $game ->
        [custom] カスタム配置
       *[numbered] ゲーム~#{ $game }
    }
table = ゲームテーブル
table-usage = 矢印キーとEnterキーで操作します。疑問符キーでキーの一覧を表示します。
controls = 操作
new-game = 新しい{ "\u200B" }ゲーム
restart = 最初から
undo = 戻す
redo = 進む
hint = ヒント
menu = メニュー
close = 閉じる
time = タイム
to-empty-column = 枚まで 空き列へ
cards-at-once = 枚まで 移動可
previous-deal = 前のゲーム
next-deal = 次のゲーム
next-difficulty = 次回からの難易度
solution-in = { moves }の解答あり
par-best-known = わかっている中で最短の手順です。
par-proved = これより短い手順はありません。
your-record = 自己ベスト：{ $moves }
searching = 解答を探しています…
no-win-exists = クリア不可
no-win-found = 解答が見つかりません
easy = 初級
medium = 中級
hard = 上級
expert = 超上級
at-most-rated = { $difficulty }以下

picked-up = 選択中：{ CARD($cards) }
picked-up-run = 選択中：{ moved }
put-back = 選択を解除しました
went-home = 自動移動：{ CARD($cards) }
restarted = ゲームの最初に戻りました
which-rank = どのカードですか？数字か文字を入力してください。
undone-move = 戻した手：{ $play }
redone-move = 進めた手：{ $turn }
came-back = 場に戻ったカード：{ CARD($cards) }
length-too-late = 連番の枚数は、27v3のように手の直後に入力します。
at-once = 一度に{ cards }まで
at-once-or-to-empty = { at-once }、空き列へは{ $halved }枚まで

limits-title = 一度に動かせる枚数
limits-why = 連番は、フリーセルと空き列を経由して1枚ずつ動きます。空いたフリーセル1個につき1枚増え、空き列1本につき2倍になります。
limits-now = 現在：空き{ cells }、{ empty-columns }
towards-occupied = カードのある列へ
towards-empty = 空き列へ
limits-halved = 移動先の空き列は経由地に使えないため、枚数は半分になります。
