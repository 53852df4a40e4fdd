unfinished-games = プレイ中
no-unfinished = プレイ中のゲームはありません。始めたゲームはここに残ります。
resume = 再開
abandon = あきらめる：{ $game }
undo-abandon = あきらめずに続ける：{ $game }
abandoned = 途中終了
put-away = 保管中
kept-line = 元の手順
games-partial = ブラウザーのストレージが応答しないため、一部のゲームが表示されていない可能性があります。

statistics = 成績
no-statistics = まだ記録はありません。ゲームは1手目から記録されます。
played-caption = プレイ
won-caption = クリア
played = プレイ
won = クリア
success = 勝率
best-streak = 最多連勝
current-streak = 現在の連勝
perfect-games = パーフェクト
wins = クリア数
alone = 自力
assisted = コーチあり
best-time = ベストタイム
best-moves = 最少手数
against-par-heading = 基準手数との差
history = 履歴
only-not-won = 未クリアのみ
all-won = 始めた配置はすべてクリアしています。
moves-not-kept = 手順の記録なし
share-win = このクリアを共有：{ $game }
outcome-won = { moves }でクリア
outcome-not-won = 未クリア
outcome-open = プレイ中

data-stays = データはこのブラウザーだけに保存されます。バックアップや機種変更には、ファイルを書き出してください。読み込んでも、今のデータは消えずに統合されます。
export = 書き出す
import = 読み込む
exported = 書き出しました（ゲーム{ $count }件）。
imported = 読み込みました（追加・更新したゲーム{ $count }件）。
already-here = { $count }件は登録済みでした。
learning-imported = レッスンと問題の進み具合を反映しました。
imported-aside = 読めないデータや矛盾するデータ{ $count }件を、別に保管しました。
reading-file = ファイルを読み込んでいます…
writing-file = ファイルを準備しています…
progress = 進行状況
apply-settings = ファイルの設定を使う
settings-applied = ファイルの設定を適用しました。
import-too-large = ファイルが上限の200MBを超えています。何も読み込んでいません。
import-not-read = ブラウザーがファイルを読めませんでした。何も読み込んでいません。
import-damaged = ファイルが壊れているか、このサイトで書き出したものではありません。何も読み込んでいません。
import-newer = より新しいバージョンで書き出したファイルです。サイトを更新してから、もう一度お試しください。何も読み込んでいません。
import-refused = 読み込みを完了できませんでした。ブラウザーのストレージがブロックされているか、いっぱいです。ファイルは消さずに残してください。
export-partial = 一部だけ書き出しました。ブラウザーのストレージを読めないため、ファイルには最近のゲームしか入っていません。
export-failed = ブラウザーがファイルの作成を許可しませんでした。
settings-differ = ファイルの設定は今の設定と異なります。今の設定は変えていません。
home-screen = ホーム画面のアプリは、Safariと記録を共有しません。引き継ぐには、Safariで書き出し、アプリを追加してから、そのファイルを読み込んでください（「データ」タブ）。
unreadable-kept = 読めない保存データ{ $count }件を別に保管しています。書き出すファイルにも含まれます。
clear-unreadable = 削除

games-and-statistics = ゲームと成績
backup = データ
delete-game = 削除：{ $game }

perfect-mark = パーフェクト
no-undo-mark = 「戻す」なし
helped-mark = コーチあり
star-count = 星{ $count }つ

statistics-of = 種類とテーブル
easier-tables-apart = やさしいテーブルも合計に含まれますが、連勝とベスト記録は別に数えます。
no-undo = 「戻す」「最初から」なし
week-of = 週の初日
first-deals-won =
    { $count ->
        [0] 最初の32,000ゲームに挑戦しましょう。
       *[other] 最初の32,000ゲームのうち{ $count }ゲームをクリアしました。
    }
play-first-not-won = #{ $number }で遊ぶ

days-running = { $count }日連続
full-months = { $count }か月制覇
month-full = 全日クリア

to-beat = 目標：{ moves }
own-replay = あなたが{ moves }でクリアしたゲームです。
