### Japanese. Translated by a language model. The English catalog explains this one.

app-name = Throughline
app-description = 三目並べから連珠まで、23種類の並べるゲームを友だちやCPUと。オフラインでも遊べます。
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = 、
locale-digits = 0123456789
locale-thousands = ,

## Before the app has started, and after it has stopped

shell-loading = 読み込み中
shell-early = Throughlineを読み込んでいます。そのままタップしてください。操作はあとから反映されます。
shell-no-script = { app-name }にはJavaScriptとWebAssemblyが必要です。有効にするか、別のブラウザをお試しください。
shell-failed-title = { app-name }を読み込めませんでした
shell-failed-text = 接続を確認して、もう一度お試しください。一度開けば、次からはオフラインでも動きます。
crash-title = 問題が発生しました
crash-text = アプリが停止しました。対局は最後の一手まで保存されています。
crash-details = 技術的な詳細
action-reload = 再読み込み
action-home = ホームへ

## Navigation

navigation = メイン
tab-play = 対局
tab-learn = 学ぶ
tab-you = マイページ
tab-modes = ゲーム
tab-history = 履歴
tab-profile = マイページ
tab-settings = 設定

action-back = 戻る
action-choose-game = ゲームを選ぶ
action-conclude = 終局
action-customise = 盤とルールを変更
action-discard = 破棄
action-dismiss = 閉じる
action-got-it = わかりました
action-keep = キャンセル
action-new-game = 新しい対局
action-play = 対局する
action-rematch = 再戦
action-resign = 投了
action-restart = 最初から
action-retry = もう一度
action-review = 振り返り
action-rules = ルール
action-undo = 待った
action-update = 更新

## Home

home-unfinished = 中断中の対局
home-resume = { $mode }を再開
home-discard = { $mode }のこの対局を破棄
home-friend = 友だちと対局
home-featured = ほかのゲームも遊ぶ
home-graphics-title = アニメーションはどのくらいにしますか？
home-graphics-text = 演出とデザインは、あとから「設定」で変えられます。
home-all-modes = 全{ $count }種類のゲーム
home-welcome = ゲームを選んで始めましょう
home-today = 今日
home-no-streak = 連続記録を始めよう
home-stage = 冒険：ステージ{ $number }、相手は{ $rival }
home-journey-done = 全ステージクリア。星をすべて集めましょう。
home-online-count = { $count }人がオンライン
home-waiting-count = { $count }人が対局待ち
shortcut-resume = 対局を再開
calendar-weekdays = 月|火|水|木|金|土|日
stage-next = 次のステージ
game-summary = { $mode } · { $opponent }
game-detail = { $moves ->
   *[other] { $opponent } · { $moves }手
}
versus-bot = CPU（{ $level }）
versus-friend = 2人対局
versus-table = ペア対局

install-title = { app-name }をインストール
install-text = ホーム画面から開けます。接続がなくても使えます。
install-action = インストール
install-how = 手順を見る
install-step-share = ブラウザのツールバーにある共有ボタンをタップします。
install-step-add = 「ホーム画面に追加」を選び、「追加」をタップします。
install-step-note = インストールしたアプリは、対局を別に保存します。今ある対局を引き継ぐには、先にここでアカウントを作成し、アプリでログインしてください。1週間開かないと、ブラウザが対局を消去することがあります。
safeguard-title = 記録を守りましょう
safeguard-text = 対局はこのブラウザにしか保存されていません。1週間開かないと、消去されることがあります。

## Modes

shelf-lines = 三目並べとその仲間
shelf-five = 五目並べ
shelf-falling = コマ落とし
shelf-twists = 変則ルール
shelf-deep = 頭の体操
shelf-first = まずはここから
shelf-own = 遊んだゲーム

mode-classic = 三目並べ
mode-classic-blurb = おなじみの○×ゲーム。3つ並べたら勝ち。
mode-grid-6 = グリッド6
mode-grid-6-blurb = 6×6の盤で四目並べ。
mode-grid-9 = グリッド9
mode-grid-9-blurb = 9×9の盤で五目並べ。
mode-gomoku-13 = 五目並べ13路
mode-gomoku-13-blurb = 小さめの盤で、手軽に五目並べ。
mode-gomoku-15 = 五目並べ15路
mode-gomoku-15-blurb = 正式な広さの盤で五目並べ。
mode-gomoku-pro = 五目並べプロ
mode-gomoku-pro-blurb = ちょうど5つで勝ち。後手は先後を交替できます。
mode-misere = 逆三目並べ
mode-misere-blurb = 3つ並べたほうが負け。
mode-vanish = 消える三目並べ
mode-vanish-blurb = マークは3つまで。古いものから消えます。
mode-gravity = グラビティ
mode-gravity-blurb = 縦長の盤にコマを落として4つ並べます。
mode-connect-four = コネクトフォー
mode-connect-four-blurb = コマを落として4つ並べます。
mode-ultimate = アルティメット
mode-ultimate-blurb = 盤は9つ。自分の手で相手の盤が決まります。
mode-wild = ワイルド
mode-wild-blurb = XもOも使えます。ラインを作れば勝ち。
mode-wild-4 = ワイルド4
mode-wild-4-blurb = XもOも使えます。4つそろえたら勝ち。
mode-order-chaos = 秩序と混沌
mode-order-chaos-blurb = 5つそろえる側と、それを阻む側の勝負。
mode-obstacles = 障害物
mode-obstacles-blurb = 散らばる岩をよけて五目並べ。
mode-powers = アイテム五目
mode-powers-blurb = 爆弾と壁を1つずつ使える五目並べ。
mode-pente = ペンテ
mode-pente-blurb = 5つ並べるか、石を5組取れば勝ち。
mode-qubic = 立体四目並べ
mode-qubic-blurb = 立方体のどの向きでも、4つ並べたら勝ち。
mode-quantum = 量子三目並べ
mode-quantum-blurb = 確定するまで、マークは2つのマスに存在します。
mode-renju = 連珠
mode-renju-blurb = 黒に禁止の手がある五目並べ。
mode-caro = カロ
mode-caro-blurb = ちょうど5つで勝ち。両端止めは無効。
mode-gomoku-swap2 = 五目並べスワップ2
mode-gomoku-swap2-blurb = ちょうど5つで勝ち。大会と同じルール。
mode-pop-out = ポップアウト
mode-pop-out-blurb = コマを落とすか、下から抜き取ります。
custom-title = カスタム対局
custom-name = { $mode }（カスタム）
board-name = { $mode } { $board }
custom-blurb = 盤もルールも自由。最大20×20。

measure-flat = { $width }×{ $height } · { $run }目並べ
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run }目並べ

## Setting up a game

group-board = 盤
group-players = 対局者
group-game = 対局
field-base = 元にするゲーム
field-size = 大きさ
field-width = 横
field-height = 縦
field-run = 並べる数
field-exact = 長連は無効
field-exact-hint = 決められた数より長く並べても勝ちになりません。
field-rocks = 岩
field-bombs = 1人あたりの爆弾
field-walls = 1人あたりの壁
field-charges-hint = 「開局規定」を「自由打ち」に、「長連は無効」をオフにすると使えます。
field-opponent = 相手
field-level = 強さ
field-style = 棋風
field-opener = 先手
field-clock = 持ち時間
field-opening = 開局規定
field-handicap = ハンデ
field-handicap-hint = 対局前に置いておく石やマークの数です。
field-handicap-closed = 「開局規定」を「自由打ち」にすると使えます。
field-less = { $field }：減らす
field-more = { $field }：増やす
opponent-bot = CPU
opponent-friend = 友だち
opponent-table = 2対2
opponent-friend-hint = この端末を2人で使います。先手は1局ごとに替わり、勝敗も記録されます。
opponent-table-hint = この端末を4人で使います。ペアの2人が交互に打ちます。
level-1 = 入門
level-2 = 初級
level-3 = 中級
level-4 = 上級
level-5 = 達人
level-6 = 名人
style-none = バランス型
style-none-hint = つけ込める癖がありません。
style-copycat = まねっこ型
style-copycat-hint = できるかぎり、こちらの手をまねします。
style-blocker = 受け型
style-blocker-hint = こちらの並びを早めに止めてきます。
style-centre = 中央型
style-centre-hint = 盤の中央から離れません。
style-rusher = 速攻型
style-rusher-hint = いちばん長い並びをひたすら伸ばします。
style-trapper = わな型
style-trapper-hint = 並びが交わる場所で、静かに形を作ります。
style-announcer = 予告型
style-announcer-hint = 勝ちを読み切ると宣言します。
opener-you = あなた
opener-them = 相手
pace-none = なし
pace-standard = 標準
pace-blitz = 早打ち
pace-detail = { $time } + { $increment }秒
field-clock-hint = 各自の持ち時間と、1手ごとに加算される秒数です。
handicap-none = なし
handicap-you = あなた +{ $marks }
handicap-them = 相手 +{ $marks }
opening-free = 自由打ち
opening-free-rule = どこから打ち始めてもかまいません。
opening-swap = スワップ
opening-swap-rule = 初手のあと、後手は交替して、その手と先手側を自分のものにできます。
opening-pro = プロ
opening-pro-rule = 初手は中央に打ちます。先手の次の手は、中央から3路以上離さなければなりません。
opening-swap2 = スワップ2
opening-swap2-rule = 仮先が、一方の石を2つ、もう一方の石を1つ置きます。仮後はどちらを持つか選ぶか、双方の石を1つずつ足して、選択権を仮先に返します。
opening-taraguchi10 = タラグチ10
opening-taraguchi10-rule = 五珠交替打ちです。5手目までは天元を中心に1手ごとに広がる枠の中に打ち、そのたびに相手は黒白を交替できます。黒は5手目を打つ代わりに候補を10か所示すこともでき、その場合は白が1つを選びます。手順は画面でご案内します。
opening-soosyrv8 = ソーソロフ8
opening-soosyrv8-rule = 四珠交替打ちです。仮先が中央に3つの石で珠型を作り、相手は黒白を交替できます。白は4手目を打って題数（8題まで）を指定し、相手はもう一度交替できます。黒がその数だけ5手目の候補を示し、白が1つを選びます。手順は画面でご案内します。

## Playing

player-you = あなた
player-numbered = プレイヤー{ $number }
player-pair = { $first }＆{ $second }
seat-first = 先手
seat-second = 後手
mark-x = X
mark-o = O
mark-black = 黒
mark-white = 白
mark-red = 赤
mark-yellow = 黄
role-order = 秩序
role-chaos = 混沌
note-mark = { $mark }番
note-either = XもOも使えます
note-undecided = 手番は未定
note-partner = { $name }とペア
note-pairs = 取った石 { $pairs }/{ $goal }組
note-charges = { $bombs ->
   *[other] 爆弾{ $bombs }個
}、{ $walls ->
   *[other] 壁{ $walls }枚
}
series-round = 第{ $number }局{ $draws ->
    [0] { "" }
   *[other] { " " }· 引き分け{ $draws }
}
series-wins = { $wins ->
   *[other] { $wins }勝
}
clock-label = { $person ->
    [you] あなたの残り時間
   *[other] { $name }の残り時間
}
board-label = { $mode }の盤
moves-title = 棋譜
moves-none = まだ着手がありません。
tools-label = 打つものを選ぶ
tool-place = { $mark }を置く
tool-mark = マーク
tool-bomb = 爆弾
tool-wall = 壁
tool-swap = 交替する
tool-take = { $mark }を持つ
tool-add = 2つ足す
tool-keep = { $mark }のまま
tool-offer = 10題を示す
tool-other-point = 別の点を選ぶ
tool-foul = 負けを承知で打つ
tool-drop = 落とす
tool-pop = 抜く
tool-claim = 引き分けを宣言
entry-label = 着手を入力
entry-example = 例：{ $example }
entry-wait = 手番までお待ちください。
entry-submit = この手を打つ

callout-fork = 両狙い！
callout-block = 止めた！
callout-open-three = 活三！
callout-capture = 取った！

turn = { $person ->
    [you] あなたの番です
   *[other] { $name }の番です
}
turn-swapped = { $person ->
    [you] 交替：あなたは{ $mark }です
   *[other] 交替：{ $name }は{ $mark }です
}
turn-thinking = { $name }が考えています
bot-announces = { $moves ->
    [1] 「次の一手で私の勝ちです」
   *[other] 「{ $moves }手以内に私の勝ちです」
}
bot-failed = CPUが停止しました
bot-failed-help = 対局は失われていません。もう一度お試しください。
ask-confirm = もう一度タップすると確定します。
ask-before-swap = 相手は先後を交替できます。初手は強すぎない手に。
ask-swap = 次の手を打つか、先後を交替して相手の手をもらいます。
ask-centre = 初手は中央に打ってください。
ask-distant = 中央から3路以上離して打ってください。
ask-propose = { $mark }を置いてください（あと{ $left }個）。持つ側はあとで選びます。
ask-choose = 持つ側を選ぶか、石を2つ足して相手に選ばせます。
ask-decide = 持つ側を選んでください。
ask-first-stone = 天元に黒石を打ってください。
ask-confined = { $number }手目の{ $mark }を、{ $from }から{ $to }までの枠内に打ってください。
ask-then-swap = そのあと、相手は黒白を交替できます。
ask-then-more = 最初の3手（珠型）はすべてあなたが打ちます。
ask-take-early = このままか、交替するかを選んでください。次の手は{ $mark }を持つ側が打ちます。
ask-take-offers = 交替できるのはこれが最後です。{ $count ->
    [1] このあと黒が5手目の候補を1か所示します。
   *[other] このあと黒が5手目の候補を{ $count }か所示し、白が1つを選びます。
}
ask-take-last = 交替できるのはこれが最後です。このあと白が好きな場所に打ち、開局は終わります。
ask-branch = このままか交替を選ぶと、5手目のあとにも交替の機会があります。5手目の候補を10か所示せば、黒のままです。
ask-fourth = 4手目の白を好きな場所に打ってください。続いて、黒が示す5手目の題数を指定します。
ask-count = 黒の5手目を何題にしますか？多いほど白が有利ですが、相手は交替できます。
ask-offer = 黒の5手目の候補を示してください（あと{ $left }か所）。選ぶのは白なので、どれも良い手にしましょう。
ask-offer-twins = 黒の5手目の候補を示してください（あと{ $left }か所）。消されている点は、前の候補と対称なので選べません。
ask-pick = 黒の5手目にする候補を選んでください。なるべく弱い手を選びましょう。続いて、白を好きな場所に打ちます。
ask-sixth = 開局が終わり、黒白が決まりました。白石を好きな場所に打ってください。
wait-stone = 開局の{ $number }手目は相手が打ちます。
wait-take = 相手が、このままか交替するかを選んでいます。
wait-branch = 相手が、このままか、交替するか、5手目を10題示すかを選んでいます。
wait-count = 相手が、黒の5手目の題数を決めています。
wait-offer = 相手が5手目の候補を示しています（あと{ $left }か所）。あなたが1つを選びます。
wait-pick = 相手が、あなたの示した候補から5手目を選んでいます。
ask-foul = その手は{ $foul }の禁手で、打つと負けになります。
note-foul-points = 赤い×は禁点です。黒はそこに打つと負けになります。
foul-overline = 長連
foul-double-four = 四々
foul-double-three = 三々
ask-pop = 最下段にある自分のコマを選んでください。
ask-pop-or-claim = 盤が埋まりました。コマを抜くか、引き分けを宣言してください。
ask-repeated = 同じ局面が2回現れました。3回目で引き分けです。
ask-bomb = 取り除く相手のマークを選んでください。
ask-wall = ふさぐ空きマスを選んでください。
ask-measure = 輪ができました。新しいマークが確定するマスを選んでください。
ask-last-cell = 最後のマスに置いてください。
ask-two-cells = マスを2つ選んでください。
ask-second-cell = 2つ目のマスを選んでください。
ask-any-board = 未決着の盤なら、どこにでも打てます。
ask-board = { $board }の盤に打ってください。
ask-leaving = この手で、{ $cell }の薄いマークが消えます。
ask-plies-left = { $left ->
    [1] この手で決まらなければ引き分けです。
   *[other] あと{ $left }手で引き分けです。
}
ask-avoid = { $run }個並べないようにしましょう。
ask-order = どちらかのマークを{ $run }個そろえましょう。
ask-chaos = 同じマークが{ $run }個そろうのを防ぎましょう。

result-win = { $person ->
    [you] あなたの勝ち！
    [pair] { $name }ペアの勝ち！
   *[other] { $name }の勝ち！
}
result-draw = 引き分け
reason-line = { $run }個並びました。
reason-boards = 盤が3つ並びました。
reason-captures = 石を5組取りました。
reason-chaos = 混沌がすべてのラインを阻みました。
reason-board-full = 打てる場所がなくなりました。
reason-move-limit = ラインができないまま50手に達しました。
reason-pop-limit = ラインができないまま500手に達しました。
reason-repetition = 同じ局面が3回現れました。
reason-claimed = 盤が埋まり、引き分けが宣言されました。
reason-foul = 黒が{ $foul }の禁手を打ちました。
reason-agreed = 双方が合意しました。
reason-no-line = もうどちらもラインを作れません。
reason-own-line = { $person ->
    [you] あなた
   *[other] { $name }
}がラインを作ってしまいました。
reason-resigned = { $person ->
    [you] あなた
   *[other] { $name }
}が投了しました。
reason-timeout = { $person ->
    [you] あなた
   *[other] { $name }
}の時間切れです。

resign-title = 投了しますか？
resign-text = { $name }の勝ちになります。
restart-title = 最初からやり直しますか？
restart-text = ここまでの手は破棄され、この対局は成績に入りません。
discard-title = この対局を破棄しますか？
discard-text = 棋譜と連戦のスコアは破棄されます。終了した対局は履歴に残ります。
discard-arcade = これはアーケードの対局です。破棄すると負けになります。

replay-previous = 前へ

## Spoken by screen readers

said-subject = { $person ->
    [you] あなた
   *[other] { $name }
}
said-placed = { said-subject }が{ $cell }に{ $mark }を打ちました。
said-entangled = { said-subject }が{ $first }と{ $second }に{ $mark }を置きました。
said-bombed = { said-subject }が{ $cell }を爆破しました。
said-walled = { said-subject }が{ $cell }に壁を置きました。
said-took = { said-subject }が{ $mark }を選びました。
said-kept = { said-subject }は{ $mark }のままです。
said-passed = { said-subject }が2つ足すことを選びました。
said-counted = { $count ->
   *[other] { said-subject }が{ $count }題を指定しました。
}
said-offered = { said-subject }が{ $cell }を候補に示しました。
said-popped = { said-subject }が{ $column }列目の一番下のコマを抜きました。
said-low-time = { $person ->
    [you] あなた
    [pair] { $name }ペア
   *[other] { $name }
}の残り時間が10秒を切りました。
said-undone = 直前の手を戻しました。
said-captured = { $first }と{ $second }の石を取りました。
said-vanished = { $cell }の{ $mark }が消えました。
said-collapsed = { $mark }の{ $number }番が{ $cell }に確定しました。
said-board-won = { $mark }が{ $board }の盤を取りました。
said-board-drawn = { $board }の盤は引き分けです。
cell-in-layer = { $layer }層目の{ $cell }
cell-in-column = { $column }列目の{ $row }段目
move-column = { $column }列目
move-pop = { $column }列目抜き
move-count = { $count ->
   *[other] { $count }題
}
move-with-mark = { $cell }の{ $mark }
cell-empty = 空き
cell-rock = 岩
cell-numbered = { $mark } { $number }
cell-spooky = 量子マーク{ $mark }
cell-spooky-pending = 選択待ちの量子マーク{ $mark }
cell-leaving = 次に消える
cell-offered = 選択可能
cell-last = 直前の手
cell-winning = ラインの一部
cell-forbidden = 禁点
cell-in-foul = 禁手の一部
cell-offer = 候補{ $number }
cell-twin = 候補{ $number }と対称
cell-board-won = { $board }の盤、{ $mark }の勝ち
cell-board-drawn = { $board }の盤、引き分け
cell-board-live = { $board }の盤、着手可能
cell-board-waiting = { $board }の盤、未決着、今は着手不可
small-board-1 = 左下
small-board-2 = 下
small-board-3 = 右下
small-board-4 = 左
small-board-5 = 中央
small-board-6 = 右
small-board-7 = 左上
small-board-8 = 上
small-board-9 = 右上

## The rules sheet

rules-title = { $mode }の遊び方
rules-goal = 勝利条件
rules-turn = 手番ですること
rules-measuring = 収縮
rules-fouls = 禁手
rules-draws = 引き分け
rules-keys = キーボード
rule-goal-line = 縦・横・斜めのいずれかに、先に{ $run }個並べたほうが勝ちです。
rule-goal-cube = 先に{ $run }個を一直線に並べたほうが勝ちです。1つの層の中でも、4つの層を縦や斜めに貫いてもかまいません。
rule-goal-avoid = 縦・横・斜めのいずれかに、自分のマークを{ $run }個並べたほうが負けです。
rule-goal-either = 同じマークが{ $run }個並ぶラインを完成させたほうが勝ちです。途中のマークをどちらが置いたかは関係ありません。
rule-goal-order-chaos = 秩序が先手です。同じマークが{ $run }個並べば、最後の1つをどちらが置いても秩序の勝ちです。並ばないまま盤が埋まれば混沌の勝ちです。
rule-goal-ultimate = 3つ並べると、その小盤を取れます。小盤を3つ並べたら勝ちです。引き分けの小盤はどちらのものにもなりません。
rule-goal-pente = 石を{ $run }個並べるか、相手の石を5組取れば勝ちです。
rule-goal-quantum = 確定したマークを3つ並べたら勝ちです。双方が同時に並んだときは、各ラインの最大の番号を比べ、小さいほうの勝ちです。
rule-goal-renju = 黒は五連（ちょうど5つ）で勝ちです。白は五連か長連を作るか、黒が禁手を打てば勝ちです。
rule-goal-caro = 石をちょうど5つ並べたら勝ちです。両端を相手の石でぴったり止められた五連や、長連では勝てません。盤端は止めになりません。
rule-turn-line = 空いている好きな場所に打ちます。ラインができないまま盤が埋まれば引き分けです。
rule-turn-falling = 列を選びます。コマは、その列のいちばん下の空きマスまで落ちます。
rule-turn-pop-out = 列にコマを落とすか、「抜く」を選んで最下段の自分のコマを抜き取ります。抜くと上のコマが落ち、どちらのラインができることもあります。双方に同時にできたときは、抜いた側の勝ちです。
rule-pop-out-draws = 盤が埋まったら、手番の側は引き分けを宣言するか、コマを抜きます。同じ局面が3回現れたときや、500手に達したときも引き分けです。
rule-fouls = 黒は、活三を同時に2つ（三々）、四を同時に2つ（四々）、または6つ以上の並び（長連）を作ると禁手で負けです。ただし、同時にちょうど5つ並べば勝ちになります。「四」は、あと1つで5つになる並びです。「達四」は、どちらの端でも5つにできる四です。「活三」は、黒があと1つ打てば、禁手にならずに達四にできる並びです。白に禁手はありません。
rule-turn-either = XかOを選び、好きな空きマスに置きます。
rule-turn-vanish = 空きマスに自分のマークを置きます。マークは3つまでで、4つ目を置くと、薄く表示されたいちばん古いマークが消えます。ラインができないまま50手に達すると引き分けです。
rule-turn-powers = マークを置くか、代わりにアイテムを使います。爆弾は相手のマークを1つ取り除きます。壁は空きマスを岩に変え、双方のラインをさえぎります。
rule-turn-pente = 石を打ちます。その石と自分の別の石で、相手の石をちょうど2つはさむと取れます。相手の2つの石の間に自分から入っても、取られません。
rule-turn-ultimate = 光っている小盤に打ちます。その中のどこに打つかで、相手が次に打つ小盤が決まります。たとえば左上のマスに打つと、相手は左上の小盤に打ちます。その小盤が決着済みか埋まっていれば、相手は未決着の好きな小盤に打てます。
rule-turn-quantum = 異なる2つのマスを選びます。番号つきのマークが両方に入り、2つのマスをつなぎます。どちらかに確定するまで、これを「量子マーク」と呼びます。どれかがそこに確定するまでは、1つのマスに量子マークをいくつでも置けます。
rule-measuring = マークでつながったマスが輪になると、相手が、最後のマークを2つのマスのどちらに確定させるかを選びます。つながっているマークもすべて連鎖して確定し、そのあと、選んだ側が自分の手を打ちます。
rule-exact = 勝ちになるのは、ちょうど{ $run }個のときだけです。長連は打てますが、勝ちにはなりません。
rule-rocks = 岩の上には打てず、ラインも岩で途切れます。
rule-clock = 時計は初手のあとに動き出し、1手ごとに{ $increment }秒が加算されます。時間切れは負けです。対局を表示していない間は止まります。
rule-keys = 矢印キー、Home、Endで盤上を移動し、Enterかスペースで着手します。XとOでマーク、Bで爆弾、Wで壁を選び、Escで取り消します。/ を押すと、{ $example }のように着手を入力できます。

## History, profile and settings

records-loading = 対局を読み込んでいます
records-empty-title = 終了した対局はまだありません
records-empty-text = 終了した対局はすべてここに残ります。
records-failed-title = 対局を読み込めません
records-failed-text = ブラウザがストレージの使用を許可していません。このページのサイトデータを許可してから、再読み込みしてください。
records-title = ゲーム別
records-mode = ゲーム
verdict-won = 勝ち
verdict-drawn = 引き分け
verdict-lost = 負け
figure-games = 対局数
figure-xp = 経験値
setting-name = あなたの名前
setting-friend-1 = 相手の名前
setting-friend-2 = あなたのパートナー
setting-friend-3 = 相手のパートナー
setting-graphics = 演出
art-pastel = パステル
art-tabletop = 卓上
art-neon = ネオンアーケード
art-paper = ペーパークラフト
art-ink = 墨と禅
art-chalk = 黒板
graphics-high = 多め
graphics-high-hint = すべてのアニメーションと効果を使います。
graphics-balanced = 標準
graphics-balanced-hint = 石やコマは動きます。背景は静止し、粒子は控えめで、発光はありません。
graphics-low = 少なめ
graphics-low-hint = 動きも効果もありません。
percent = { $number }%
setting-face-to-face = 向かい合わせ
seating-beside = 横並び

## Filtering the history

history-page = { $total }件中{ $first }～{ $last }件
history-accuracy = 精度{ $percent }%
preview-title = プレビュー
preview-open = この対局を開く
library-title = ライブラリ
history-puzzles = 自分の問題
history-puzzle-text = 逃した勝ちを見つけましょう。
filter-all = すべて

## Review and the analysis board

retry-wrong = { $move }ではありません
study-thinking = 思考中…
study-failed = 解析が停止しました。
study-timeline = 手数
study-actions = 検討
study-open = 検討盤を開く
marker-step = 表示中の手順の{ $number }手目

## Hints

action-hint = ヒント
action-suggest = 推奨手
hint-none = 今は表示できる勝ちの手も狙いもありません。
hint-win = 星：ここに打てば勝ちです。
hint-threat = 三角：相手はここに打てば勝ちです。
hint-trap = 三角：相手がここに打つと、狙いが2つできます。今のうちに受けましょう。
hint-fork = ひし形：次の手番で勝てます。
hint-danger = 斜線の丸：ここに打つと負けます。
hint-suggestion = コンピューターなら{ $move }に打ちます。

## Sharing and importing

action-share = 共有
notice-copied = コピーしました。
notice-not-shared = 共有やコピーがブラウザに許可されませんでした。
record-read = 読み込む

## Notices

notice-storage-full = ストレージがいっぱいで、対局を保存できません。対局は続けられます。保存するには空き容量を増やしてください。
notice-storage-blocked = ブラウザがストレージをブロックしているため、対局を保存できません。対局は続けられます。
notice-storage-stopped = 保存できなくなりました。対局は続けられ、保存済みのデータも失われていません。
notice-damage = { $count ->
   *[other] 保存データのうち{ $count }件が破損していたため、別に保管しました。ほかはすべて読み込めました。
}
notice-language = その言語をダウンロードできませんでした。接続を確認して、もう一度選んでください。
notice-update = 新しいバージョンがあります。

## Links and game lines that cannot be opened

problem-title-page = ページが見つかりません
problem-title-game = この対局は開けません
problem-no-page = リンクが間違っているか、途中で切れている可能性があります。
error-empty-line = リンクに対局が含まれていません。
error-long-line = 棋譜が上限の{ $limit }文字を超えています。
error-bad-move = { $number }手目の「{ $word }」は打てません。{ $reason }
error-unknown-mode = 「{ $name }」というゲームはありません。
error-unknown-option = 「{ $option }」というオプションはありません。
error-repeated = 「{ $option }」が2回指定されています。
error-bad-value = 「{ $option }」に「{ $value }」は指定できません。
error-not-taken = { $mode }では、オプション「{ $option }」は使えません。
error-range = 「{ $option }」は{ $min }～{ $max }で指定してください。
error-long-run = 一辺が{ $side }の盤に{ $run }個は並べられません。
error-needs-free = 「{ $option }」は自由打ちでのみ使えます。
error-exact-charges = 爆弾と壁は、「長連は無効」と併用できません。
error-no-pro = 開局規定「プロ」には、一辺が7以上の奇数で、中央が空いている盤が必要です。
error-cell-twice = { $cell }が2回指定されています。
error-floating = 初期配置の{ $cell }のコマが宙に浮いています。
error-already-won = 初期配置ですでにラインができています。
error-already-fouled = 初期配置に黒の長連があります。
error-board-full = 盤に空きがありません。

refusal-unreadable = 着手として読み取れません。
refusal-off-board = そこは盤の外です。
refusal-game-over = 対局は終了しています。
refusal-wrong-kind = 今はその種類の手は打てません。
refusal-occupied = そこは空いていません。
refusal-column-full = その列は埋まっています。
refusal-wrong-board = 光っている盤に打ってください。
refusal-board-closed = その盤は決着しています。別の盤を選んでください。
refusal-no-charge = そのアイテムは残っていません。
refusal-no-target = 爆弾は相手のマークに使います。
refusal-same-cell = 量子マークは異なる2つのマスに置きます。
refusal-must-measure = 最新のマークがある2つのマスから選んでください。
refusal-must-choose = 先にボタンで選んでください。
refusal-must-centre = 初手は中央に打ってください。
refusal-near-centre = 中央に近すぎます。
refusal-outside-square = この石は中央の{ $side }×{ $side }の枠内に打ってください。
refusal-must-count = 先に題数を1～{ $most }から選んでください。
refusal-must-offer = 先に5手目の候補を示してください。
refusal-offered-already = その点か、それと対称な点は、すでに候補になっています。
refusal-must-pick = 示された候補から選んでください。
refusal-not-own-disc = 抜けるのは、最下段にある自分のコマだけです。
refusal-board-not-full = 引き分けを宣言できるのは、盤が埋まったときだけです。

## The account, sync and backups

status-saved = この端末に保存済み
status-syncing = 同期中
status-progress = 同期中 { $percent }%
status-synced = 同期済み
status-offline = オフライン（この端末に保存済み）
status-signed-out = ログアウト済み
status-left-behind = 連携解除済み
status-problem = 同期できていません
status-cannot-save = 保存できません

account-title = アカウントとバックアップ
account-entrance = ログイン、端末間の同期、ファイルへの保存ができます。

action-done = 完了
form-register = アカウントを作成
form-renew-codes = 復旧コードを再発行

link-qr = 連携コードのQRコード

client-error-offline = サーバーに接続できません。
client-error-bad-answer = このアドレスに同期サーバーがないか、バージョンが異なります。
client-error-server = サーバーで問題が発生しました。しばらくしてからお試しください。
client-error-storage = この端末のストレージを使用できませんでした。空き容量を増やすかサイトデータを許可して、再読み込みしてください。
client-error-overtaken = 別のタブでアカウントが変更されました。もう一度お試しください。
client-error-other-account = この端末には別のアカウントの対局があります。先にそのアカウントからログアウトするか、端末から削除するか、ゲストとして記録を残してください。
client-error-bad-name = 名前は{ $min }～{ $max }文字で、文字、数字、スペース、記号（- _ . ’）が使えます。先頭は文字か数字にしてください。
client-error-rude-name = その名前は使えません。別の名前を選んでください。
client-error-name-taken = その名前はすでに使われています。
client-error-already-named = アカウントはすでに作成されています。復旧コードを確認していない場合は、これを閉じて「{ form-renew-codes }」を選んでください。
client-error-bad-password = パスワードは{ $min }～{ $max }文字にしてください。
client-error-wrong-password = パスワードが違います。
client-error-signed-out = この端末はログアウトされています。
client-error-foreign-origin = サーバーはこのアドレスからの接続を受け付けていません。いつものアドレスでアプリを開いてください。
client-error-too-large = サーバーが一度に受け付ける量を超えています。
client-error-quota = アカウントのオンライン保存容量がいっぱいです。
client-error-server-full = 現在、サーバーに新しいデータを保存する空きがありません。
client-error-throttled = { $minutes ->
   *[other] 試行回数が多すぎます。{ $minutes }分待ってから、もう一度お試しください。
}
client-error-not-backup = は{ app-name }のバックアップではありません。
client-error-cut-off = は途中で切れています。
client-error-damaged = は破損しています。
client-error-backup-large = は上限の{ $megabytes } MBを超えています。
client-error-backup-new = は新しいバージョンで作られています。先にアプリを更新してください。

## The ways into the solo game

solo-journey = 冒険
solo-puzzles = 詰め問題
solo-puzzles-text = 勝ちの一手を見つけよう
solo-lessons = レッスン
solo-lessons-text = すべてのゲームを学ぼう
solo-arcade = アーケード
solo-arcade-text = ハートが尽きる前に勝とう
online = オンライン
online-text = フリー対局、ランク戦、プライベートルーム
nodespace = ノードスペース
nodespace-text = 相手を読み、陣地を奪おう
solo-progress = 成長の記録
solo-progress-text = 実績と戦績
solo-collection = コレクション
solo-streak = { $days }日連続
solo-stars = 星3つ中{ $stars }つ
daily-title = 今日の問題
daily-easy = やさしい問題
daily-hard = 難しい問題
daily-waiting = 今日の勝ち筋を見つけよう
daily-solved = 正解済み
challenge-title = 今日のチャレンジ
lesson-offer = レッスン
lesson-offer-text = このゲームは初めてですか？レッスンは1分ほどで終わります。
unfetched-title = この部分をダウンロードできませんでした
meter = { $done }/{ $total }
note-xp = 経験値+{ $xp }
rank-level = レベル{ $level }
rank-next = 次まで経験値{ $xp }
rival-pip = ピップ
rival-mo = モー
rival-sage = セージ
rival-bruno = ブルーノ
rival-vex = ヴェックス
rival-nyx = ニュクス
title-puzzler = 詰め好き
title-scholar = 学者
title-climber = 登頂者
title-all-rounder = オールラウンダー
title-veteran = ベテラン
title-giant-killer = 大物食い
title-stargazer = 星読み
title-legend = 伝説

## Privacy

former-player = 退会したプレイヤー
live-guest = ゲスト{ $tag }
live-nickname = { $name }（ゲスト）
live-provisional = { $number }?
player-page-of = { $name }さんのページ
name-refused = この名前はほかの人には表示されません。{ $reason }
name-given = モデレーターが代わりの名前を設定しています。
notify-of-challenges = 対局の申し込みとルーム
notify-of-mail = 通信対局
notify-of-messages = メッセージ
notify-of-friends = フレンド申請
notify-of-tournaments = 大会
notify-of-moderation = モデレーターからの連絡
notify-of-lobby = 対局相手を探す人がいたら通知

## The result of a game. These are on small buttons, and must be short.

result-judging = 解析中…
result-turned = 分かれ目：{ $number }手目
result-steady = 分かれ目なし
result-try-level = { $level }を試す
result-lesson = レッスンへ
result-wins = { $games }連勝
result-losses = { $games }連敗
result-puzzle = 勝ちを探す
result-puzzle-why = { $number }手目に勝ちあり

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = 表示
group-sound = サウンド
group-language = 言語
group-about = このアプリについて
setting-scheme = 配色
setting-confirm-taps = 2回タップで着手
setting-confirm-taps-hint = 1回目で場所を選び、2回目で打ちます。タッチ画面のみ。
setting-coordinates = 座標
setting-move-numbers = 手順番号
setting-art = デザイン
setting-language = 表示言語
setting-language-hint = 翻訳は言語モデルによるものです。
setting-sounds = 効果音
setting-music = 音楽
setting-music-hint = 盤上の緊張感に合わせて、その場で作られます。
setting-haptics = 振動
setting-haptics-hint = 振動に対応した端末のみ。
setting-loudness = 音量
setting-callouts = 手の吹き出し
setting-callouts-hint = その手の働きを知らせます：止め、石取り、両狙い（同時に2つの狙い）、活三（両端の空いた3つの並び）。
setting-foul-points = 禁点
setting-foul-points-hint = 連珠で、黒が打ってはいけない点に印をつけます。
setting-move-entry = 着手の入力欄
setting-move-entry-hint = 常に表示します。/ キーでいつでも開けます。
language-device = この端末の言語
scheme-system = 自動
scheme-light = ライト
scheme-dark = ダーク
confirm-taps-small = 小さいマスのみ
confirm-taps-always = 常に
confirm-taps-never = オフ
setting-face-to-face-hint = タブレットでは、向かいに座る友だち用の時計とボタンを、その人の向きで表示します。
about-offline-ready = すべてダウンロード済みです。オフラインでも遊べます。
about-offline-not-yet = まだオフラインでは遊べません。安全な接続で、一度すべてをダウンロードする必要があります。
about-credits = MITライセンスのフリーソフトウェアです。書体はAlegreya、Exo 2、Fredoka、Grandstander、JetBrains Mono、Lora、Nunito、Orbitron、Patrick Hand、Vazirmatn（SIL Open Font License）、アイコンはLucide（ISCライセンス）を使用しています。
group-privacy = プライバシー
setting-usage = 利用統計を送信
setting-usage-hint = 匿名の利用回数とクラッシュレポートです。Do Not TrackやGlobal Privacy Controlが有効なときは送信しません。
group-notifications = 通知
notify-on = アプリを閉じていても、この端末に通知します。
notify-off = この端末には通知しません。
notify-turn-on = 受信箱でオンにする
notify-turn-off = 受信箱でオフにする
