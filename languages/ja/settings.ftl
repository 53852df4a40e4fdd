settings = 設定
play-heading = プレイ
display-heading = 表示とサウンド
language = 言語
language-note = 文章とカードの言語です。
theme = テーマ
theme-note = テーブルの明るさです。
system = 自動
light = ライト
dark = ダーク
felt = テーブルの色
felt-colour =
    { $colour ->
        [blue] ブルー
        [red] ワイン
        [grey] グレー
       *[green] グリーン
    }
left-handed = 左利き用
left-handed-note = ホームセルと「戻す」を左側にします。
four-colours = 4色デッキ
four-colours-note = クラブを青、ダイヤをオレンジにします。
one-tap = ワンクリックで移動
one-tap-note = クリックやタップ1回で自然な場所へ動かします。
autoplay = 自動移動
autoplay-note = 不要になったカードをホームセルへ送ります。
live-verdict-note = まだクリアできるかを表示します。
animation = アニメーション
animation-note = カードが動く速さです。
slow = 遅い
normal = 標準
fast = 速い
off = なし
show-clock = タイマーを表示
show-clock-note = 非表示でも時間は計ります。
sounds = サウンド
sounds-note = カードの音と、クリア時のチャイムです。
new-games = 次回からのゲーム
free-cells = フリーセル
free-cells-note = 通常は4個です。少ないほど難しくなります。
difficulty-heading = 難易度
difficulty-note = クリアに必要なフリーセルの数で決まります。
any-difficulty = おまかせ
difficulty-needs-four = 難易度があるのは、セル4個の通常のフリーセルだけです。
