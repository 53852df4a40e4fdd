front-title = フリーセル｜無料・広告なしのオンラインゲーム
link-to-rules = ルールとコツ
link-to-solver = ソルバー（解答）
link-to-languages = 言語
