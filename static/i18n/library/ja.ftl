### Japanese. Translated by a language model. The English catalog explains this one.

record-title = 棋譜の読み込み
record-paste = 棋譜を貼り付け
record-choose = ファイルを選ぶ
record-in-game = { $number }局目：{ $reason }
record-too-large = 上限の{ $megabytes } MBを超えています。
record-too-many = 対局数が上限の{ $limit }局を超えています。
record-too-deep = 変化の入れ子が{ $limit }段を超えています。
record-unrecognised = 棋譜が見つかりませんでした。記載されている形式のどれかに合っているか、確認してください。
record-cut-off = 棋譜が途中で切れています。
record-unreadable = 「{ $text }」を読み取れません。
record-unsupported = 「{ $text }」は、対応していないゲームまたは盤です。
record-out-of-turn = { $number }手目がパスか、手番違いです。
record-late-setup = { $number }手目のあとに、石の追加や削除があります。
record-assumed-board = 盤の指定がないため、五目並べ15路として扱います。
record-assumed-gomoku = 囲碁の棋譜と書かれていますが、五目並べとして読み込みます。
record-assumed-exact = 長連のあとも対局が続いているため、五連のみを勝ちとして扱います。
library-save-as = { $format }形式で保存
record-text = 棋譜を貼り付けるか、ファイルを選ぶか、ここにドロップしてください。SGF、RenLib、Piskvork、Yixin、RIF、PlayOK、pente.orgの棋譜のほか、リンクや着手を並べただけのテキストも、{ $megabytes } MBまで読み込めます。
record-reading = 読み込み中：{ $percent }%
record-saving = 保存中…
record-open = 開く
record-shared = { $count ->
   *[other] ほかのアプリから棋譜ファイルが{ $count }件届きました。
}
record-take-shared = ライブラリに追加
record-left-out = 読み込まなかったもの
record-failed = 読み込みを完了できず、何も追加されませんでした。端末の空き容量が足りない可能性があります。
record-unopened = ファイルを開けませんでした。
record-too-many-moves = 手数が上限の{ $limit }手を超えています。
record-two-results = 棋譜に、異なる2つの結果が書かれています。
record-only-number = このリンクには対局番号しか含まれていません。リンク先を開いて、棋譜のテキストをここに貼り付けてください。
record-assumed-large-board = 盤の指定がなく、15×15に収まらないため、20×20として扱います。
record-assumed-freestyle = ルールの指定がないため、5つ以上並べば勝ちとして扱います。
record-assumed-renju = ルールの指定がないため、連珠として扱います。
record-read-as-exact = この出典の五目並べは、五連のみを勝ちとして読み込みます。
record-score = 列番号のあとの数値は、着手ではなくソルバーの評価値として読み込みます。
record-line-cut = パスや打てない手の直前で打ち切った手順があります。
record-overruled = 記載された結果が盤上の結果と異なるため、盤上の結果を採用します。
record-kept = { $count ->
   *[other] { $count }局がライブラリに入っています。
}
record-in-games = { $count ->
   *[other] { $count }局：{ $note }
}
record-more-faults = { $count ->
   *[other] ほか{ $count }件。
}
library-studies = 研究
library-own = 自分の対局
library-scope = 検索対象
library-search = 名前、対局者、棋戦で検索
library-new-study = 新しい研究
library-new-chapter = 新しい章
library-name = 名前
library-create = 作成
library-rename = 名前を変更
library-delete = 削除
library-delete-title = 「{ $name }」を削除しますか？
library-delete-study = この研究とすべての章が、ライブラリから削除されます。
library-delete-chapter = この章が、変化やコメントとともに削除されます。
library-delete-puzzle = この問題を削除しますか？
library-delete-puzzle-text = 元の対局の振り返りから、もう一度保存できます。
library-untitled = 無題の研究
library-notebook = ノート { $month }
library-empty = まだ何もありません。研究（棋譜とメモを自分でまとめたもの）を始めるか、棋譜を読み込みましょう。検討盤で試したほかの手もここに残ります。
library-none = 該当する対局や章はありません。
library-gone = この研究は削除されたか、まだこの端末に届いていません。
library-arriving = この研究は受信中です。同期が終わると開きます。
library-failed = この端末でライブラリを読み込めませんでした。
library-full = これまでに作成した研究が、上限の{ $limit }件に達しました。今ある研究に章を追加することはできます。
library-offline = 連珠国際連盟（RIF）のデータベースはオフラインでの利用しか認められていないため、これらの棋譜はこの端末にのみ保存されます。同期やバックアップの対象にならず、ログアウトすると削除されます。
library-offline-tag = 同期対象外
library-position = この局面
library-position-text = この局面が現れた対局です。手順違いや、盤の向きが違うものも含みます。
library-any-position = すべての局面
library-due = 今日の復習
library-first-won = 先手勝ち
library-second-won = 後手勝ち
library-page-before = 前へ
library-page-after = 次へ
library-due-count = { $count ->
   *[other] 復習する手：{ $count }手
}
library-chapters = { $count ->
   *[other] 全{ $count }章
}
library-moves = { $count ->
   *[other] { $count }手
}
library-export = { $count ->
    [1] 書き出す
   *[other] { $count }件すべて書き出す
}
