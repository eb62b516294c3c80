### Japanese. Translated by a language model. The English catalog explains this one.

solo-continue = 続ける
solo-resume = 再開
solo-best = ベスト
drill-side = あなたは{ $side }
drill-pairs = 取った石：{ $own }組対{ $other }組
drill-hinted = ヒント
drill-right = 正解！
drill-wrong = 残念

## The journey

journey-next = 次：{ $stage }
journey-stars = 星 { $stars }/{ $total }
journey-closed = { $rival }のボスステージをクリアすると進めます。
journey-done = 冒険をクリアしました
journey-done-text = どのステージにも再挑戦して、星を集められます。
stage-opens = { $rival }が先手
stage-perfect = 星3つ獲得！
stage-missed = 次の星の条件：{ $goal }
quest-moves = 手数：{ $moves } · 目標{ $par }
goal-win = 勝つ。
goal-within = { $moves }手以内に勝つ。
goal-fork = 両狙いをかけて勝つ。
goal-unaided = ヒントも待ったも使わずに勝つ。
goal-untouched = 一度もリーチをかけられずに勝つ。
goal-captures = { $pairs ->
   *[other] 石を{ $pairs }組取って勝つ。
}
rule-race-left = { $left ->
   *[other] 残り{ $left }手
}
rule-race-lost = 手数を使い切りました。
rule-strikes-left = { $left ->
    [0] 次のリーチで負け
   *[other] リーチはあと{ $left }回まで
}
rule-strikes-lost = リーチをかけられた回数が上限を超えました。

world-pip = 鏡の湖
world-mo = レンガ工場
world-sage = 静寂の庭
world-bruno = 雷鳴サーキット
world-vex = 絹の谷
world-nyx = 天文台

habit-pip = ピップは盤の反対側であなたの手をまねし、リーチになるまで危険に気づきません。鏡に見とれている間に、ラインを作りましょう。
habit-mo = モーはあなたのいちばん長い並びを早すぎるほど早く止めますが、両狙い（同時に2つの狙い）は読めません。1本で気を引いておき、それと交わる2本目を育てましょう。
habit-sage = セージは、大きく損をしてでも中央の近くにいたがります。中央は譲って、セージが出遅れる外側で形を作りましょう。
habit-bruno = ブルーノはいちばん長い並びをひたすら伸ばし、攻め手を早々に使い切ります。自分の並びも育つ場所で止めましょう。
habit-vex = ヴェックスは攻め手を温存し、並びが交わる場所に静かに打ちます。その静かな一手がチャンスです。先に攻めて、攻め続けましょう。
habit-nyx = ニュクスはミスをしませんが、勝ちを読み切ると必ず教えてくれます。黙っているうちは、まだ勝機があるかもしれません。宣言されたら、待ったをして考え直しましょう。

boss-pip = ひび割れた鏡：湖のピップ側は岩だらけです。{ $limit }手以内に勝ってください。
boss-mo = レンガの囲い：モーは壁を3枚持っています。モーのリーチが{ $limit }回を超えると負けです。
boss-sage = 過ぎたるは及ばざるがごとし：勝ちは五連のみで、セージは最初から中央を取っています。
boss-bruno = 写真判定：持ち時間はわずかです。{ $limit }手以内に勝ってください。
boss-vex = 断ち切られた糸：ヴェックスは爆弾を2個持ち、1個につきあなたのマークを1つ取り除きます。
boss-nyx = 皆既日食：ニュクスに一度でもリーチをかけられたら負けです。

stage-pip-1 = はじめての水鏡
stage-pip-1-tip = ピップは反対側のマスに打ってきます。勝ち筋を2つ作れば、片方しか止められません。
stage-pip-2 = 広がる水面
stage-pip-2-tip = 両端の空いた三は止められません。
stage-pip-3 = 飛び石
stage-pip-3-tip = ピップは左右対称にまねるので、次のコマの落ちる場所がわかります。それを足場にしましょう。
stage-pip-4 = お先にどうぞ
stage-pip-4-tip = 今回はピップが先手です。短い並びを2本育てて、その交点に打ちましょう。
stage-pip-5 = 消えゆく波紋
stage-pip-5-tip = マークは3つまでです。薄いマークは、次の手で消えます。
stage-pip-6 = ふたつずつ
stage-pip-6-tip = ピップの石2つを両側からはさむと、取れます。
stage-pip-7 = ひび割れた鏡
stage-pip-7-tip = 開けた水面に打ちましょう。ピップがまねをしても、岩にぶつかります。
stage-mo-1 = 現場点検
stage-mo-1-tip = 中央はすでにあなたのものです。リーチが同時に2つできる手を見つけましょう。
stage-mo-2 = 早めの足場
stage-mo-2-tip = モーが先手ですが、並べるより止めたがります。両端の空いた2つの並びを2組作りましょう。両方は止められません。
stage-mo-3 = がれき
stage-mo-3-tip = 並べ始める前に、岩と岩の間の広さを数えましょう。
stage-mo-4 = 大黒柱
stage-mo-4-tip = すぐ上のマスで自分が勝てる列で、モーに止めさせましょう。
stage-mo-5 = 法と秩序
stage-mo-5-tip = あなたは秩序で、どちらのマークも置けます。ラインの真ん中に4つそろえば、どちらかの端で勝てます。
stage-mo-6 = ゆるんだレンガ
stage-mo-6-tip = モーが止めに来た石は、よく2つ並びます。2つ並んだ石は取れます。
stage-mo-7 = 万里の長城
stage-mo-7-tip = 壁はラインを1本止めるだけで、何も作りません。常に2本を育てましょう。
stage-sage-1 = 池のほとり
stage-sage-1-tip = 中央はセージのものです。端に近いあなたのマークには、見た目以上の価値があります。
stage-sage-2 = どちらでも
stage-sage-2-tip = 双方がXもOも使えます。空きのあるラインに同じマークを2つ残さず、セージの好きなマスを先に取りましょう。
stage-sage-3 = しとしと雨
stage-sage-3-tip = セージは中央の列に積み上げます。その隣で形を作りましょう。
stage-sage-4 = 九つの庭
stage-sage-4-tip = セージは中央寄りに打ちたがります。周りの小盤を取りましょう。
stage-sage-5 = 遠くの隅
stage-sage-5-tip = セージが見ていない場所で、2つの石が出番を待っています。
stage-sage-6 = 石積み
stage-sage-6-tip = 立方体では、角も中心のマスと同じ数のラインに関わります。
stage-sage-7 = 過ぎたるは及ばざるがごとし
stage-sage-7-tip = セージの両側にあなたの石があります。右へ左へと走らせましょう。
stage-bruno-1 = ロケットスタート
stage-bruno-1-tip = ブルーノより先に活三（両端の空いた3つの並び）を作れば、走り出す隙を与えません。
stage-bruno-2 = 下り坂
stage-bruno-2-tip = 中央の列はあなたのものです。ブルーノの攻めを利用して、埋めたいマスを埋めさせましょう。
stage-bruno-3 = 車間距離ゼロ
stage-bruno-3-tip = ブルーノは石をぴったり並べて走ります。それこそが、はさんで取れる形です。
stage-bruno-4 = 道路工事
stage-bruno-4-tip = 爆弾が2個あります。止めているマークを壊せば、自分の並びがよみがえります。
stage-bruno-5 = 玉突き
stage-bruno-5-tip = あなたは秩序です。四で応手を強制し、ブルーノが置いたマークも利用しましょう。
stage-bruno-6 = スリップストリーム
stage-bruno-6-tip = ブルーノが先手ですが、あなたはリードして始まります。並べられる前に、石をつなげましょう。
stage-bruno-7 = 写真判定
stage-bruno-7-tip = 守っている暇はありません。すべての手を三か四にしましょう。
stage-vex-1 = 絹の立方体
stage-vex-1-tip = 3つ並べれば、ヴェックスは止めるしかありません。追い続けて、最後に2つの狙いを同時に作りましょう。
stage-vex-2 = 見えたり消えたり
stage-vex-2-tip = ヴェックスはこのゲームを完璧に打ちますが、辺の真ん中から始めれば、それでも勝てます。
stage-vex-3 = 糸のかけどころ
stage-vex-3-tip = あなたの3つのマークは、いくつものラインでつながっています。いちばん余地のあるラインから始めましょう。
stage-vex-4 = 蜘蛛の糸
stage-vex-4-tip = コマを落とすたびに、その上のマスで何が起こるかを見ましょう。
stage-vex-5 = ぐるぐる巻き
stage-vex-5-tip = 1路空けて打った石は取られません。相手の2つ並んだ石を狙いながら、形を作りましょう。
stage-vex-6 = 客間へどうぞ
stage-vex-6-tip = ヴェックスの初手には狙いがありません。こちらは初手から必ず狙いを作りましょう。
stage-vex-7 = 断ち切られた糸
stage-vex-7-tip = 爆破されたマークは、すぐに置き直せます。爆弾は時間稼ぎにすぎません。
stage-nyx-1 = 一番星
stage-nyx-1-tip = ここには必勝手順があります。両端の空いた二から始めましょう。
stage-nyx-2 = 流れ星
stage-nyx-2-tip = 中央を押さえ、3段目か5段目のリーチを目指しましょう。
stage-nyx-3 = 四つの天
stage-nyx-3-tip = 立方体の断面のうち、自分のマークが2つあり、ニュクスのマークがない面を探しましょう。
stage-nyx-4 = 星座
stage-nyx-4-tip = あなたは秩序です。斜めはできかけていますが、2本目のラインが必要です。
stage-nyx-5 = 双子星
stage-nyx-5-tip = 先手で取られる場所に、石を2つ並べないようにしましょう。
stage-nyx-6 = 長い夜
stage-nyx-6-tip = 四は、四三になるときまで取っておきましょう。
stage-nyx-7 = 皆既日食
stage-nyx-7-tip = 勝ちは五連のみです。初手から攻め続け、ニュクスに四を打つ暇を与えないようにしましょう。

## Puzzles

puzzle-title = 詰め問題
puzzle-win-in = { $moves ->
   *[other] { $moves }手で勝ち
}
puzzle-rating = 難易度{ $rating }
puzzle-only = この手数で勝てる手は1つだけです。
puzzle-last = 決めましょう。
puzzle-solved = 正解！
puzzle-mistakes = { $mistakes ->
    [0] 一発で解けました。
   *[other] ミスとヒントは合わせて{ $mistakes }回でした。
}
puzzle-refuted = { $wrong }は{ $reply }と受けられて、{ $moves }手では勝てません。
puzzle-punished = { $wrong }は{ $reply }と打たれて負けです。
puzzle-ended = { $wrong }では、勝てずに終局します。
puzzle-next = 次の問題
puzzle-skip = スキップ
puzzle-more = もっと解く
puzzles-solve = 問題を解く
puzzles-solve-text = あなたの詰め問題レーティング（{ $rating }）に合わせて出題します。
puzzles-own-rating = あなたのレーティング：{ $rating }
puzzles-by-theme = テーマ別
theme-fork = 両狙い
theme-fork-text = 1手で2つの狙いを作る
theme-chain = 追い詰め
theme-chain-text = 勝つまで毎手、狙いを作り続ける
theme-quiet = 静かな手
theme-quiet-text = 直接の狙いがない手から始める
theme-four-three = 四三
theme-four-three-text = 四と活三を同時に作る
theme-stack = 縦に重なるリーチ
theme-stack-text = 止めに来たコマの真上で勝つ
theme-capture = 石取り
theme-capture-text = ペンテで、途中で石を1組取る
theme-foul = 禁手ねらい
theme-foul-text = 連珠で、黒が止められない点を狙う
theme-boards = 小盤から小盤へ
theme-boards-text = アルティメットで、小盤を次々に取る
puzzles-by-length = 手数別
puzzles-failed = 間違えた問題に再挑戦
puzzles-failed-text = { $count ->
   *[other] ミスもヒントもなしで解く問題が、あと{ $count }問あります。
}
puzzles-none-kept = 振り返りで見つかった勝ち逃しを、問題としてここに保存できます。
daily-share = { $app } 今日の問題（{ $date }）
daily-tomorrow = { $streak }です。次の問題は午前0時に届きます。
daily-ready = { $streak }です。今日の問題も届いています。
daily-other = { $streak }です。今日の問題はもう1問あります。
daily-heading = 毎日の問題
daily-past = { $date }の問題
calendar-months = 1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
calendar-month = { $year }年{ $month }
calendar-earlier = 前の月
calendar-later = 次の月
calendar-solved = 2問中{ $count }問正解
calendar-note = 日付をタップすると、その日の問題を解けます。どちらか1問を当日中に解くと、連続記録が続きます。
rush-title = 詰めラッシュ
rush-summary = 時間との勝負。ベスト：{ $best }
rush-ready = どこまで解けますか？
rush-text = 制限時間は{ $seconds }秒で、問題は1問ごとに難しくなります。やり直しはできず、{ $misses }回間違えると終了です。
rush-start = スタート
rush-again = もう一度
rush-score = ラッシュ：{ $score }
rush-record = 自己ベスト更新！
rush-time = 時間切れ
rush-out = ミスが上限に達しました
rush-solved = 正解
rush-missed = 不正解

## Lessons

course-basics = はじめの一歩
course-five = 五目並べ
course-falling = コマ落とし
course-twists = 変則ルール
course-deep = 頭の体操
lessons-about = { $mode } · { $steps }ステップ
lessons-done = 全レッスン修了
lessons-done-text = どのレッスンも、いつでも復習できます。
learn-games = ゲームを学ぶ
learn-library-text = 自分の研究と、読み込んだ棋譜
learn-analysis-text = コンピューターの助けを借りて手を試す
lesson-step = ステップ{ $step }/{ $total }
lesson-punished = それは{ $reply }と打たれて負けです
lesson-sent = その手だと、相手は{ $board }の盤に打ちます。
lesson-complete = レッスン修了！
lesson-play = このゲームで対局
lesson-next = 次のレッスン

## The arcade

hearts-left = ハート { $left }/{ $total }
twist-you-open = あなたが先手
twist-bot-opens = CPUが先手
twist-your-marks = { $marks ->
   *[other] あなたは{ $marks }個置いた状態で開始
}
twist-bot-marks = CPUは1個置いた状態で開始
challenge-text = 最初に終えた1局が記録されます。勝てば星1つ、{ $near }手以内なら2つ、{ $par }手以内なら3つです。
challenge-counted = 今日の対局は記録済みです。練習として何度でも遊べます。次のチャレンジは午前0時に届きます。
challenge-par = 目標手数
challenge-today = 今日のスコア
challenge-streak = 連続日数
challenge-best-streak = 最長記録
challenge-score = { $score }点です。
challenge-replayed = { $score }点です。記録されるのは、最初の対局の{ $first }点です。
gauntlet-title = 勝ち抜き戦
gauntlet-text = ハートは3つ。毎回ゲームが替わり、CPUはどんどん強くなります。
gauntlet-standing = 現在{ $wins }。次は{ $game }。
gauntlet-wins = { $wins ->
   *[other] { $wins }勝
}
gauntlet-best = ベスト：{ $wins }。
gauntlet-over = { $wins ->
   *[other] 勝ち抜き戦は{ $wins }勝で終了しました。
}
gauntlet-next = 次の対局
gauntlet-new = もう一度
run-title = 探索
run-text = 秘宝（パワーアップ）を集めながら7つの階を登り、ボスに挑みます。
run-standing = 現在{ $floor }階です。
run-best = 最高記録：{ $floors }階。
run-ready = 7つの階とボス
run-rooms = 待ち受けるもの
run-rules = ハート3つと、選んだ秘宝1つを持って出発します。負けるとハートが1つ減り、その対局はやり直しです。マップは探索のたびに変わります。
run-new = 探索を始める
run-pick = 秘宝を選ぶ
run-choose = { $floor }階：進む道を選ぶ
run-floor = { $floor }階
run-cleared = この階をクリアしました。
run-again = この階はやり直しです。
run-drawn = もう一局です。3回続けて引き分けると、この部屋はクリアになります。
run-won = ボスを倒しました！
run-lost = { $floors ->
   *[other] 探索は{ $floors }階クリアで終了しました。
}
run-map = マップ
run-relics = 持っている秘宝
run-abandon = 最初から
run-abandon-title = この探索をあきらめますか？
run-abandon-text = 秘宝を失い、新しい探索が始まります。クリアした階数は記録に残ります。
room-fight = 対局
room-fight-text = CPUが先手の対局
room-elite = 強敵
room-elite-text = 秘宝を守る、手ごわいCPU
room-rest = 休息
room-rest-text = ハートが1つ回復
room-relic = 宝箱
room-relic-text = 3つの秘宝から1つを選択
room-boss = ボス
room-boss-text = 倒せば探索クリア
relic-spent = 使用済みです。
relic-bomb = 火薬樽
relic-bomb-text = 爆弾を使えるゲームで、毎局1個もらえます。相手のマークを1つ取り除けます。
relic-wall = 左官のコテ
relic-wall-text = 壁を使えるゲームで、毎局2枚もらえます。
relic-rockfall = 落石
relic-rockfall-text = 盤上に岩が散らばり、強敵が最初に置くマークを埋めます。
relic-seed = 種
relic-seed-text = 毎局、マークを1つ多く置いた状態で始まります。
relic-banner = 軍旗
relic-banner-text = 毎局、あなたが先手になります。
relic-lantern = ランタン
relic-lantern-text = ヒントを使えます。
relic-hourglass = 砂時計
relic-hourglass-text = 待ったができます。
relic-lullaby = 子守歌
relic-lullaby-text = 強敵とボスが1段階弱くなります。
relic-heart = 強心臓
relic-heart-text = ハートが1つ増えます。
relic-shield = 盾
relic-shield-text = 次に負けても、ハートが減りません。
relic-truce = 白旗
relic-truce-text = 引き分けが勝ちになります。
relic-kettle = やかん
relic-kettle-text = 休息でハートが全回復します。
relic-compass = 羅針盤
relic-compass-text = 次の階のどの部屋にも進めます。
relic-trophy = 王者のベルト
relic-trophy-text = 強敵を倒すと、ハートが1つ回復します。

## Progress

records-bots = CPU別の戦績
records-streaks = 連勝（最高）
records-streak = { $streak }（{ $best }）
achievements-title = 実績
achievements-earned = 達成済み
achievements-waiting = 未達成
achievement-prize = { $kind }「{ $item }」が解放されます。
honour-level = レベル{ $level }！
honour-earned = 実績「{ $name }」を達成しました。
honour-prize = 実績「{ $name }」を達成しました。コレクションに「{ $item }」が加わりました。

count-games = { $goal }局を最後まで打つ。
count-wins = { $goal ->
    [1] CPUに勝つ。
   *[other] CPUに{ $goal }勝する。
}
count-modes = { $goal }種類のゲームでCPUに勝つ。
count-beaten = { $name }以上のCPUに勝つ。
count-streak = 初級以上の同じCPUに{ $goal }連勝する。
count-fork = 両狙いをかけて{ $goal }勝する。
count-untouched = 一度もリーチをかけられずに{ $goal }勝する。
count-comeback = リーチを3回かけられた対局で勝つ。
count-captures = ペンテで石を5組取って勝つ。
count-blitz = 早打ちで{ $goal }勝する。
count-underdog = CPUにハンデを与えて勝つ。
count-boss = { $name }のボスステージをクリアする。
count-stars = 冒険で星を{ $goal }個集める。
count-puzzles = 詰め問題を{ $goal }問解く。
count-deep = 5手以上の詰め問題を、ミスなしで{ $goal }問解く。
count-dailies = 今日の問題を{ $goal }日連続で解く。
count-rush = 詰めラッシュで{ $goal }問正解する。
count-lessons = レッスンを{ $goal }個修了する。
count-par = 今日のチャレンジで、星3つを{ $goal }回取る。
count-challenges = 今日のチャレンジを{ $goal }日連続で遊ぶ。
count-gauntlet = 1回の勝ち抜き戦で{ $goal }勝する。
count-floors = 探索のボスを倒す。
count-relics = 1回の探索で秘宝を{ $goal }個持つ。
count-level = レベル{ $goal }になる。
count-contracts = { $goal ->
    [1] ノードスペースの依頼で勝利する。
   *[other] ノードスペースの依頼で{ $goal }回勝利する。
}
count-characters = ノードスペースの4種類の敵すべてに勝つ。
count-threat = ノードスペースの脅威度{ $goal }の依頼で勝利する。
count-marathons = ノードスペースの覇権マラソンで勝利する。

achievement-first-win = 初白星
achievement-wins-25 = 勝ち癖
achievement-wins-200 = 百戦錬磨
achievement-games-100 = 常連
achievement-modes-5 = つまみ食い
achievement-modes-15 = 盤芸十八般
achievement-beat-medium = 中級突破
achievement-beat-hard = 苦闘の末に
achievement-beat-expert = 達人も顔負け
achievement-beat-master = 名人芸
achievement-streak-5 = 破竹の勢い
achievement-forks-10 = 二兎を追って二兎を得る
achievement-untouched-10 = かすり傷なし
achievement-comeback = 九死に一生
achievement-captures = ポケットいっぱい
achievement-blitz-5 = 電光石火
achievement-underdog = 下剋上
achievement-boss-pip = 鏡の向こうへ
achievement-boss-mo = 解体許可証
achievement-boss-sage = 中央だけが道じゃない
achievement-boss-bruno = チェッカーフラッグ
achievement-boss-vex = 糸をほどいて
achievement-boss-nyx = 夜明け
achievement-stars-50 = 期待の新星
achievement-stars-126 = 満天の星
achievement-puzzles-10 = 肩慣らし
achievement-puzzles-100 = 慧眼
achievement-puzzles-500 = すべてお見通し
achievement-deep-10 = 千里眼
achievement-dailies-7 = 充実の一週間
achievement-dailies-30 = 継続は力なり
achievement-rush-12 = ラッシュアワー
achievement-lessons-3 = 最前列の生徒
achievement-lessons-21 = 首席
achievement-par-3 = アンダーパー
achievement-challenges-7 = いつでも受けて立つ
achievement-gauntlet-6 = 鉄人
achievement-run-won = 登頂
achievement-relics-5 = 収集家
achievement-contracts-1 = 初仕事
achievement-contracts-20 = 引っ張りだこ
achievement-characters-4 = 敵を知る者
achievement-threat-5 = 不動心
achievement-marathon = 持久戦
achievement-level-10 = 二桁の大台
achievement-level-25 = 五合目
achievement-level-50 = 頂点

## The collection

kind-marks = マーク
kind-celebration = 勝利演出
kind-line = 勝利ライン
kind-frame = フレーム
kind-title = 称号
item-plain = 標準
item-plain-text = 最初から使えます。
item-wear = 使う
item-worn = 使用中
item-locked = 未解放
item-unlock = 解放条件：{ $requirement }
item-earned = 実績「{ $name }」で獲得しました。
marks-candy = キャンディ
marks-chalk = チョーク
marks-neon = ネオン
marks-pixel = ドット絵
marks-garden = ガーデン
marks-gem = 宝石
celebration-confetti = 紙吹雪
celebration-hearts = ハート
celebration-stars = 星
celebration-bubbles = シャボン玉
celebration-petals = 花吹雪
celebration-fireworks = 花火
line-dotted = 点線
line-ribbon = リボン
line-laser = レーザー
line-frost = 霜
line-ember = 残り火
line-gold = 金箔
frame-rope = ロープ
frame-bronze = 銅
frame-silver = 銀
frame-laurel = 月桂冠
frame-gold = 金
frame-stars = 星空
