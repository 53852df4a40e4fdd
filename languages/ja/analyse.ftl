review-game = ゲームを解析
review-short = 解析
review = 解析
graph = 各手の後に到達できる最短の合計手数
analysing = 解析中…
unknown-here = コーチにはわかりません
analysis-link = この解析へのリンク

try-any-move = カードを動かして、手を試せます。
too-long-to-review = { moves }を超えるゲームは、1局面ずつ解析します。
lost-from-the-start = どの手のせいでもありません。最初からクリアできない配置でした。
lost-by = { $number }手目でクリア不可になりました。
lost-by-then = 遅くとも{ $number }手目でクリア不可になりました。
won-perfectly = { moves }でクリア。無駄な手はありません。
won-with-mistakes = { moves }でクリア。{ mistakes-cost }。
played-perfectly = { moves-played }。無駄な手はありません。
played-with-mistakes = { moves-played }。{ mistakes-cost }。
moves-played = ここまで{ moves }
mistakes-cost = ミス{ $count }回で{ $wasted }手の損です
to-be-confirmed = （暫定）

winnable-at-best = 最短{ moves }でクリア可能
winnable-or-better = { moves }以内でクリア可能
lost-here = クリア不可の局面
lost-with-no-move = クリア不可：動かせるカードがありません
lost-with-trapped = クリア不可：{ CARD($card) }を掘り出せません
lost-whatever = クリア不可：どう進めても行き詰まります

best-moves-here = 最善手
best-short = 最善
losing = 敗着
losing-undone = 敗着（取り消し済み）
perfect-move = 最善手
no-cost-found = おそらく最善
costs = { moves }の損
seems-to-cost = おそらく{ moves }の損
move-costs = { $number }手目の「{ $play }」は{ costs }です。
move-seems-to-cost = { $number }手目の「{ $play }」は{ seems-to-cost }です。
undone-losing-move = 取り消した{ $number }手目の「{ $play }」は、クリア不可になる手でした。
then-home = 続いて{ cards }がホームセルへ

find-a-saving-move = クリアの可能性を残す手を見つけてください。
find-a-best-move = { moves }でクリアできる手を見つけてください。
checking-move = コーチが手を調べています…
saving-move-found = 正解です。まだクリアできます。
best-move-found = 正解です。この手なら{ moves }でクリアできます。
missed-and-loses = 残念、この手ではクリアできません。
missed-and-costs = 残念、この手は{ costs }です。
missed-and-seems-to-cost = 惜しい、この手は{ seems-to-cost }です。

mistakes-short = ミス
previous-mistake = 前のミス
next-mistake = 次のミス
show-better = 解答を見る
try-again-here = 再挑戦
show-answer = 答えを見る
back-to-game = 本譜に戻る
take-over-short = ここから遊ぶ
