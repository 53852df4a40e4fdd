enter-position = 局面を入力
draft-board = 入力中の局面
card-grid = 並べるカード
play-draft = 遊ぶ
paste = 貼り付け
copy-table = 今のゲーム
insert-blank = 挿入
remove-card = 削除
editor-keys = キー入力：数字か文字に続けてC、D、H、S（クラブ、ダイヤ、ハート、スペード）。
repeated-cards = { CARD($cards) }が重複しています。
they-are-home = ホームセルに置く
rows-or-columns-pasted = このテキストは、横の段としても縦の列としても読めます。この局面で合っていますか？
transpose = 縦横を入れ替える
nth-card = { $pile }の{ $number }枚目
blank = 未入力
already-placed = { CARD($card) }、{ $place }に配置済み
solve-draft = 解答
watch-moves = 手順を見る
clear-draft = 全消去
editor-intro = または、列ごとに上からカードをタップします。
next-column = 次の列
go-to-cells = フリーセル
next-cell = 次のセル
is-it-deal = { $game }なら自動入力
rest-is-home = 残りのカードはホームセルにあります。
english-keys = C、D、H、Sは、クラブ、ダイヤ、ハート、スペードです。
card-was-taken = このカードは別の場所にありました。{ $place }を確認してください。
no-room = この種類のゲームには、入力済みのカードをすべて置く場所がありません。

picture = 画像
choose-picture = 画像を選ぶ
drop-picture = ドロップや貼り付けもできます
picture-stays = 画像は端末の外に送られません。
your-picture = スクリーンショット
close-picture = 画像を外す
reading-picture = 画像を読み取っています…
compare-with-picture = 画像と見比べてから、解答を開いてください。
cards-to-check = 要確認が{ cards }あります。確定するか、正しいカードをタップしてください。
keep-card = これで確定
unsure-card = { $subject }、要確認
no-board-in-picture = 画像からゲームを認識できませんでした。カードは手動でも入力できます。
not-a-picture = 画像ファイルではありません。PNGかJPEGのスクリーンショットを選んでください。
damaged-picture = 画像が壊れているか、不完全です。撮り直してください。
picture-too-large = 画像が大きすぎます。上限は{ $millions }メガピクセルです。
reader-failed = 画像の読み取り機能を読み込めませんでした。接続を確認して再試行するか、カードを手動で入力してください。

paste-board = 局面、手順、またはその両方
board-format = 1行に1列ずつ、上から順に書きます。手順は7a 83 8hのように書きます。
fill-editor = テキストを読み取る
other-game = 別の種類のゲームなら、先に種類を選んでください。
board-example =
    Home: 5♥ A♣
    Freecells: 6♠ - Q♦
    J♦ K♦ 2♠ 4♣
    :
    9♥ 9♠ 10♠
    …
no-moves = 手順が見つかりません。7a、83、8hのように書いてください。
not-a-move = { $line }行目：{ $text }は手として読めません。
pasted-illegal = { $number }手目{ $text }は、このゲームではルール違反です。{ $why }。

no-cards = カードが見つかりません。J♦ K♦ 2♠ 4♣のように、1行に1列ずつ書いてください。
not-a-card = { $line }行目：{ $text }はカードとして読めません。
not-a-foundation = { $line }行目：{ $text }はホームセルとして読めません。5♥ A♣のように、各マークを1回ずつ書いてください。
repeated-header = { $line }行目：フリーセルまたはホームセルは、前の行ですでに指定されています。
too-many-in-cells = { $line }行目：{ cells }に対して{ cards }あります。フリーセルを増やしてください。
rows-or-columns = { $line }行目が字下げされていて、横の段か縦の列かわかりません。各列をコロンで始めるか、段の空きにハイフンを入れてください。
either-way = { $first }〜{ $last }行目：横の段か縦の列かわかりません。各列をコロンで始めるか、段の空きにハイフンを入れてください。
unclear-gaps = { $first }〜{ $last }行目：各カードがどの列のものかわかりません。段の空きにハイフンを入れてください。
repeated-card = { CARD($card) }が重複しています（{ $first }行目と{ $second }行目）。
repeated-on-line = { CARD($card) }が重複しています（{ $line }行目）。
missing-cards = { CARD($cards) }が足りません。
missing-count = カードが{ $count }枚足りません。
not-a-board = このテキストは局面として読めません。
