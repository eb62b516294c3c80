### Japanese. Translated by a language model. The English catalog explains this one.

replay-start = 開始局面
replay-move = { $number }手目（全{ $total }手）
replay-first = 最初へ
replay-next = 次へ
replay-last = 最後へ
worth-win = { $moves ->
   *[other] { $moves }手以内に必勝
}
worth-loss = { $moves ->
   *[other] { $moves }手以内に必敗
}
worth-draw = 双方最善なら引き分け
worth-estimate = 約{ $percent }%（推定）
flaw-decisive = { $move }が敗着です
flaw-losing = { $move }は、最善で応じられると負けます
flaw-missed-win = { $move }で勝ちを逃しました
flaw-mistake = { $move }は悪手のようです
review-progress = 解析中：{ $done }/{ $total }手。
review-summary = { $count ->
    [0] ミスは見つかりませんでした。
   *[other] 見直したい手が{ $count }手見つかりました。
}
review-next = 次のミス
review-key-move = 敗着
review-retry = より良い手を探す
review-show-better = より良い手順を見る
review-show-played = 実戦の手を見る
review-keep = 問題として保存
review-back = 実戦に戻る
retry-title = より良い手を探しましょう
retry-text = 実戦では{ $move }と打ちました。もっと良い手を打ってください。
retry-checking = { $move }を調べています…
retry-right = { $move }のほうが良い手です！
retry-again = 別の手を試す
study-edit = 局面を編集
study-play = ここから対局
study-play-as = { $side }で対局
study-play-text = CPUとの練習対局です。経験値は入りません。
study-share-of = { $side }の勝率
replay-play = 自動再生
replay-pause = 一時停止
edit-title = 局面の編集
edit-text = 置くものを選んでから、盤を押してください。
edit-erase = 消す
edit-clear = すべて消す
edit-turn = 手番を変更
edit-to-move = { $mark }の手番
share-link = リンクを共有
share-link-detail = 棋譜全体が入ったリンクです。アカウントは不要です。
share-line = 棋譜をテキストでコピー
share-picture = 画像を共有
share-diagram = 手順番号つきの図を共有
share-animation = アニメーションGIFで保存
share-tree-detail = 変化、コメント、印も含みます。
edit-captures = { $mark }が取った石：{ $count }組
study-panels = パネル
study-more = その他
study-rotate = 回転
study-flip = 反転
study-zoom = 拡大
study-add = 研究に追加
study-add-text = 盤上の手順が、選んだ研究の新しい章になります。
study-saved-in = 「{ $name }」に保存済み
study-saved-offline = 「{ $name }」に保存済み（この端末のみ）
study-missing = この章は削除されたか、まだこの端末に届いていません。
study-chapter-before = 前の章
study-chapter-after = 次の章

## Writing in the tree

notes-comment = コメント
notes-mark = 印
notes-promote = 昇格
notes-letter = 英字
notes-label = ラベル
notes-tools = 手順の編集
notes-marking = 盤上の点を押すと印がつき、もう一度押すと消えます。
notes-circle = 丸
notes-triangle = 三角
notes-square = 四角
notes-cross = バツ
notes-branch = この研究にある手
notes-too-long = このコメントは{ $limit }文字を超えているため、ここでは編集できません。
tree-fold = { $count ->
   *[other] 変化{ $count }件を隠す
}
tree-unfold = { $count ->
   *[other] 変化{ $count }件を表示
}

## The engine and the explorer

engine-title = エンジン
engine-lines = 読み筋
engine-stopped = 解析終了
engine-depth = 深さ{ $depth }
engine-effort = { $nodes }局面、毎秒{ $speed }
engine-bar = { $side }：勝率{ $percent }%
engine-play = { $move }を打つ
engine-stop = 停止
engine-keep-thinking = 止めるまで考える
engine-find-win = 必勝手順を探す
engine-ask-threat = 相手の狙いは？
engine-win-found = { $move }で必勝です。
engine-win-not-found = 必勝手順は見つかりませんでした。もっと長い手順ならあるかもしれません。
engine-no-win = 必勝手順はありません。
engine-threat = 相手は、{ $move }から始まる必勝手順を狙っています。
engine-no-threat = 勝ちに直結する狙いは見つかりませんでした。手を抜けば、相手は{ $move }と打つでしょう。
explorer-title = 局面検索
explorer-book = 知られている定石
explorer-scores = 数値は{ $side }から見たものです。
explorer-none = この局面から続く対局や研究はありません。
explorer-find = この局面の対局を探す
explorer-games = { $count ->
   *[other] { $count }局、{ $percent }%
}
explorer-lines = { $count ->
   *[other] { $count }件の章に収録
}

## Drills

drill-title = ドリル
drill-text = この研究を、記憶を頼りに練習します。この局面から、アプリが相手側の手を打ち、あなたは自分の手を打ちます。間違えた手は、後日また出題されます。
drill-asking = あなた（{ $side }）の番です
drill-replying = 相手が打っています…
drill-counts = 正解：{ $right }、不正解：{ $missed }。
drill-missed = 研究の手は{ $move }です。その手を打って続けてください。明日また出題されます。
drill-recalled = その手です
drill-line-done = この手順はここまでです
drill-all-done = すべての手順を終えました
drill-none-due = 今日の練習はこれで終わりです
drill-next = 次の手順
drill-next-due = 次の局面
drill-lines = 手順を通して練習
drill-again = 最初から
drill-stop = ドリルを終了
drill-due-left = { $count ->
    [1] 以前間違えた局面です。復習はこれが最後です。
   *[other] 以前間違えた局面です。復習はあと{ $count }局面です。
}

## Grades, and the reasons for them

flaw-blunder = { $move }は大悪手のようです
flaw-inaccuracy = { $move }は疑問手です
flaw-would-win = { $better }なら勝ちでした。
flaw-was-better = { $better }のほうが良い手でした。
flaw-looks-better = { $better }のほうが良さそうです。勝率は約{ $before }%で、実戦の手は約{ $after }%です。
grade-is-best = 最善手：{ $move }。
grade-is-good = 好手：{ $move }。
grade-count-blunder = { $count ->
   *[other] 大悪手{ $count }回
}
grade-count-missed-win = { $count ->
   *[other] 勝ち逃し{ $count }回
}
grade-count-mistake = { $count ->
   *[other] 悪手{ $count }回
}
grade-count-inaccuracy = { $count ->
   *[other] 疑問手{ $count }回
}
review-kept = ライブラリに保存済み
review-you = { $name }（あなた）
review-learn = ミスから学ぶ
review-turning-points = 勝負の分かれ目
review-turn = { $number }手目、{ $side }：{ $move }（{ $before }%から{ $after }%へ）
review-slide = { $first }～{ $last }手目：{ $side }の形勢が徐々に悪化
review-slide-text = 小さなミスが重なり、勝率が{ $before }%から{ $after }%に下がりました。最も響いたのは{ $number }手目の{ $move }です。
retry-of = ミス{ $number }/{ $total }
retry-show = 答えを見る
retry-answer = より良い手は{ $move }です。
why-allows = 相手に{ $tactic }を許します。
why-leads-to = 相手に、{ $tactic }までの追い詰めを許します。
why-misses = { $tactic }を見逃しています。
why-misses-line-to = { $tactic }までの追い詰めを見逃しています。
why-unblocked = 相手の勝ちの狙いを止めていません。
why-foul = 禁手なので、その場で負けになります。
why-own-line = ラインができてしまい、負けになります。
why-no-safe-move = これで安全な手が尽き、いずれラインを作るしかなくなります。
why-underneath = すぐ上のマスで相手に勝たれます。
why-odd-row = 奇数段を渡してしまいます。ほかの手が尽きると、相手が{ $row }段目で勝ちます。
why-even-row = 偶数段を渡してしまいます。ほかの手が尽きると、相手が{ $row }段目で勝ちます。
why-free-choice = 相手がどの盤にも打てるようになります。
why-idle-threat = 狙いを1つ使ってしまい、何も得ていません。
why-key-point = 急所を相手に譲っています。
why-forced-loss = これで相手に必勝手順が生じます。
why-missed-win = 必勝手順を逃しています。
why-gives-ground = 形勢を損ねています。
tactic-win = 即勝ち
tactic-win-by-captures = 石取りによる勝ち
tactic-forced-foul = 禁手でしか止められない四
tactic-open-four = 達四や四々
tactic-fork = 両狙い
tactic-four-three = 四三
tactic-double-three = 三々
tactic-capture = 石取り
tactic-small-board = 小盤の獲得
tactic-four = 四
tactic-threat = リーチ
tactic-open-three = 活三

## Keys

notes-undo = 元に戻す
keys-title = キー操作
keys-step = 1手戻る、または1手進む
keys-ends = 最初へ、または最後へ
keys-variation = この手の別の変化へ
keys-best = エンジンの最善手を打つ
keys-explorer = 局面検索の一覧で、その番号の手を打つ
keys-promote = この変化を上へ移動
keys-delete = この手とそれ以降を削除
keys-note = 盤のマスにフォーカスがある間は、矢印キーでマスを移動します。
