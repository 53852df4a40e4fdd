dealing = クリアできる配置を探しています…
turned-down = 見送った配置：{ $count }
stop = 中止
solver-slow = コーチの読み込みに時間がかかっています。
cannot-deal = コーチが応答しないため、クリアできる配置を探せません。
no-winnable-deal = この設定ではクリアできる配置が見つかりませんでした。フリーセルか列を増やしてください。
retry = 再試行
board-lost = この局面は{ with-cells }クリアできません。
given-up = { $game }を途中でやめました。未クリアとして記録されます。
take-back = ゲームに戻る
one-tap-tip = 1回のタップでカードを動かすこともできます。
switch-on = オンにする
found-late = プレイ中のゲームが見つかりました（{ $game }）。
stuck = 動かせるカードがありません。
circling = 残りの手では先に進めません。手詰まりです。
nothing-to-play = すべてのカードがホームセルにあり、動かすカードがありません。
restarted-and-kept = 最初に戻りました。

victory = クリア！
perfect-game = パーフェクト！
moves-heading = 手数
minimum = 最短
best-known = 基準手数

praise-one-star = おめでとうございます。すべてそろいました。
praise-two-stars = お見事、いいゲームでした。
praise-three-stars = すばらしい、名人級です！
praise-perfect = 脱帽です。これより短い手順はありません。
praise-helped = コーチと二人三脚でクリアしました。
praise-under-par = 脱帽です。ソルバーの解答より{ moves }短い手順です！

record-beaten = 自己ベストを{ moves }更新しました！
record-stands = 自己ベストは{ moves }のままです。
record-stands-unaided = 自力での自己ベストは{ moves }のままです。
record-first-unaided = この配置で初の自力クリアです。自己ベストになりました。
link-beaten = 受け取ったリンクの記録より{ moves }短縮しました。

in-a-row =
    { $wins ->
        [1] 直近のゲームをクリア
       *[other] { $wins }連勝
    }
all-unaided = { in-a-row }（すべて自力）
latest-unaided = { in-a-row }（直近{ $unaided }回は自力）
daily-won = 今日のゲームをクリア
daily-run = 今日のゲーム：{ $days }日連続
month-trophy = 1か月制覇でトロフィー獲得！

play-next = 次のゲーム~#{ $number }
play-again = もう一度
