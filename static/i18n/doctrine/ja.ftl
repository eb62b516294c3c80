### Japanese. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = ドクトリン
ns-doctrines-text = 戦略をスクリプトで書く
ns-doctrines-about = ドクトリンは、手に順位をつけたり、ヒートマップを描いたり、自動でプレイしたりする短いスクリプトです。使わなくても先へ進めます。盤面の「ツール」から使えます。
ns-doctrines-own = 自作
ns-doctrines-built-in = 組み込み
ns-doctrine-new = 新しいドクトリン
ns-doctrine-untitled = ドクトリン{ $number }
ns-doctrine-lines = { $count ->
   *[other] { $count }行
}
ns-example-expand = 拡張
ns-example-expand-text = 最も単純。手の種類ごとに順位をつけます
ns-example-sentry = 見張り
ns-example-sentry-text = 敵を監視し、コマンドを出します
ns-example-operator = オペレーター
ns-example-operator-text = 何でもこなす強豪です

## The editor

ns-doctrine-name = 名前
ns-doctrine-source = ソース
ns-doctrine-copy = コピーを作成
ns-doctrine-copy-text = 組み込みのドクトリンは変更できません。編集するにはコピーを作成してください。
ns-doctrine-delete = 削除
ns-doctrine-delete-title = このドクトリンを削除しますか？
ns-doctrine-delete-text = すべての端末から削除されます。
ns-doctrine-to-board = 盤面に戻る
ns-palette = 次のトークンの候補
ns-bracket-open = 括弧を開く
ns-bracket-close = 括弧を閉じる
ns-caret = { $line }行{ $column }列
ns-caret-to-fault = エラー箇所へ移動
ns-doctrine-running = 実行中…
ns-doctrine-would = 選ぶ手：{ $actions }。
ns-doctrine-sound = エラーはありません。プレイさせるには rank か turn を定義してください。
ns-doctrine-said = 出力：{ $words }
ns-doctrine-silent = ドクトリンを実行できませんでした。何も変わっていません。
ns-try = 試す
ns-try-field = 式
ns-try-run = 評価
ns-try-text = ここでのコマンドは、この局面のコピーに対して実行されます。
ns-try-sample = サンプル局面
ns-vocabulary = 語彙
ns-entries = 各手に数値をつけるには rank を、各ノードに数値をつけるには heat を、コマンドを出すには turn を定義します。on-opponent-move と on-phase-change は、ゲームの進行に応じて呼び出されます。
ns-family-query = クエリ
ns-family-command = コマンド
ns-family-form = 構文
ns-family-plain = 数値とリスト

## On the board

ns-doctrine = ドクトリン
ns-doctrine-none = ドクトリン未選択
ns-doctrine-choose = 選ぶ
ns-doctrine-choose-own = この依頼には自作のドクトリンが必要です。組み込みのコピーでもかまいません。
ns-doctrine-edit = { $name }を編集
ns-doctrine-advice = 助言
ns-doctrine-heat = ヒートマップ
ns-doctrine-turn = このターンを任せる
ns-doctrine-run = 自動でプレイ
ns-doctrine-pause = 一時停止
ns-doctrine-playing = 自動でプレイしています。
ns-doctrine-paused = 一時停止しています。
ns-doctrine-ranked = 評価値 { $rank }
ns-doctrine-advises = 助言：{ $actions }
ns-is-heated = ヒート値 { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = テストを実行
ns-trial-of = { $name }のテスト
ns-trial-about = 毎回同じ{ $count }件の「領域制圧」の依頼をプレイするので、編集で何が変わったかがわかります。報酬も損失もありません。
ns-trial-won = { $played }戦{ $won }勝
ns-trial-done = テストが終わりました。
ns-trial-stopped = 依頼{ $number }で停止しました。{ $reason }
ns-trial-by-opponent = 敵のタイプ別の勝利数
ns-trial-by-board = 盤面別の勝利数
ns-trial-by-threat = 脅威度別の勝利数
ns-trial-losses = 研究したい敗戦
ns-trial-contract = 依頼{ $number }
ns-trial-line = { $name }、テストの依頼{ $number }
ns-trial-edit = ドクトリンを開く

## Errors

ns-fault-at = { $line }行{ $column }列：{ $reason }
ns-fault-in-source = ドクトリンの{ $line }行{ $column }列：{ $reason }
ns-hint-meant = { $code } の間違いではありませんか？
ns-hint-usage = 正しい書き方：{ $code }
ns-hint-else = if か cond に、この場合の else が抜けていませんか？
ns-fault-ranking = （「{ $action }」という手の評価中に発生しました。）
ns-flaw-too-long = ソースが{ $most }バイトを超えています。
ns-flaw-too-nested = 括弧やリストの入れ子が{ $most }段を超えています。
ns-flaw-unclosed = この括弧は閉じられていません。この後ろのどこかで ) が抜けています。
ns-flaw-unopened = この括弧に対応する開き括弧がありません。削除するか、前に ( を足してください。
ns-flaw-token = { $name } は、数値でもキーワードでも名前でもありません。
ns-flaw-form = この { $name } には、足りない部分か、位置の違う部分があります。
ns-flaw-unknown = { $name } という名前は定義されていません。
ns-flaw-no-body = { $name } にはまだ本体がありません。返す値か処理を書いてください。
ns-flaw-arity = { $name } の後ろの値は{ $takes }個のはずですが、{ $given }個になっています。
ns-flaw-expected = ここには{ $wanted }が必要ですが、{ $found } になっています。
ns-flaw-empty = リストにその要素はありません。
ns-flaw-arithmetic = ゼロで割っているか、結果が大きすぎます。
ns-flaw-not-now = { $name } はコマンドなので、turn の中でしか使えません。
ns-flaw-undefined = このドクトリンには { $name } が定義されていません。
ns-flaw-steps = { $most }ステップで停止しました。無限ループになっていませんか？
ns-flaw-depth = 呼び出しの深さが{ $most }段に達したため停止しました。再帰に終わりはありますか？
ns-flaw-memory = リストのセルを{ $most }個作り、メモリを使い切ったため停止しました。
ns-type-value = 値
ns-type-number = 数値
ns-type-test = 真偽値（true か false）
ns-type-list = リスト
ns-type-function = 関数
ns-type-node = ノード（:C など）
ns-type-move = 手（(list :claim :C) など）
ns-type-side = :me、:them、:neutral のいずれか
ns-type-direction = 方角（:north など）
ns-type-verb = 動詞（:claim など）
ns-type-phase = :opening、:middle、:end のいずれか
ns-type-goal = 目標（:dominance など）

## What each word does, in one short line

ns-word-target = 手の対象となるノード
ns-word-verb = :claim、:contest、:capture、:fortify のいずれか
ns-word-owner = :me、:them、:neutral のいずれか
ns-word-neighbours = 隣接するノード
ns-word-nodes = ある陣営の全ノード
ns-word-legal-moves = 今の行動力で打てるすべての手
ns-word-cuts = それを失うと補給が切れるノード
ns-word-chokepoints = ある陣営の、ほかのノードを支える要衝
ns-word-price = 手に入れるのに必要な行動力
ns-word-influence = −100（敵）から100（自軍）まで
ns-word-level = 強化の段階（0～3）
ns-word-defence = レベルに支援を加えた値
ns-word-cost = 手に必要な行動力
ns-word-score = ある陣営の補給中のノードの数
ns-word-is-contested = 侵攻されているかどうか
ns-word-is-supplied = コアとつながっているかどうか
ns-word-is-braced = 堅守しているかどうか
ns-word-is-core = コアかどうか
ns-word-board = すべてのノード
ns-word-node = ノードの全情報（get で使えるペアの形）
ns-word-group = それとつながっている、同じ陣営のノード
ns-word-groups = ノードのリストを、つながりごとに分けたもの
ns-word-liberties = そのグループに接する中立ノード
ns-word-distance = 2つのノードの間のリンク数
ns-word-influence-map = 各ノードとその影響力
ns-word-encroachment = その方角からの敵の圧力の強さ
ns-word-actions-left = このターンの残り行動力
ns-word-brace-cost = この盤面で、堅守により増える奪取のコスト
ns-word-turn-count = 現在のターン数
ns-word-phase = :opening、:middle、:end のいずれか
ns-word-goal = :dominance、:siege、:split、:score のいずれか
ns-word-history = これまでのすべての行動
ns-word-forecast = 偵察でわかった敵の手順
ns-word-claim = 中立ノードを確保する
ns-word-contest = 敵ノードに侵攻し、奪取に備える
ns-word-capture = 侵攻したノードを奪取する
ns-word-fortify = 自軍ノードのレベルを1上げる
ns-word-cut = 最も多くを孤立させられるノードを攻める
ns-word-play = 手を実行する
ns-word-scout = ターンの最初の行動の前に偵察する
ns-word-wait = ターンを終了する
ns-word-resign = 依頼を放棄する
ns-word-if = 条件が真なら1つ目の値、偽なら2つ目の値
ns-word-cond = (条件 値) の組のうち最初に成り立つもの、なければ else
ns-word-let = 値に名前をつける：(let ((a 1)) a)
ns-word-lambda = 関数を作る：(lambda (n) n)
ns-word-define = 値や関数に名前をつける：(define (f n) n)
ns-word-set = 名前が指す値を変える
ns-word-do = 順に評価し、最後の値を返す
ns-word-and = すべて真かどうか
ns-word-or = いずれかが真かどうか
ns-word-equal = 等しいかどうか
ns-word-add = 和
ns-word-subtract = 1つ目から残りを引いた値、または符号の反転
ns-word-multiply = 積
ns-word-divide = 1つ目を2つ目で割った値
ns-word-less = 1つ目のほうが小さいかどうか
ns-word-greater = 1つ目のほうが大きいかどうか
ns-word-at-most = 1つ目が2つ目以下かどうか
ns-word-at-least = 1つ目が2つ目以上かどうか
ns-word-not = 真偽の反転
ns-word-count = 要素の数
ns-word-map = 各要素に関数を適用した結果
ns-word-filter = 関数が真になる要素
ns-word-sort = 関数の値が小さい順に並べた要素
ns-word-fold = 初期値に各要素を順に畳み込む
ns-word-first = 最初の要素
ns-word-rest = 最初の要素を除いた残り
ns-word-nth = 指定した位置の要素（0から数える）
ns-word-list = これらを並べたリスト
ns-word-cons = 先頭にこれを加えたリスト
ns-word-append = リストの連結
ns-word-reverse = 逆順のリスト
ns-word-has = リストにこれが含まれるかどうか
ns-word-get = ペアのリストで、このキーに対応する値
ns-word-min = 最小値
ns-word-max = 最大値
ns-word-mod = 割り算の余り
ns-word-say = これらをデッキに表示する
