### Japanese. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = 依頼
ns-kind-control = 領域制圧
ns-kind-encirclement = ノード包囲
ns-kind-severance = ネットワーク分断
ns-kind-marathon = 覇権マラソン
ns-kind-training = ガイドつき依頼
ns-kind-mapping = ネットワーク探査
ns-kind-doctrine = 自作ドクトリン
ns-kind-at = { $kind } 脅威度{ $threat }
ns-topology-clustered = クラスター型
ns-topology-linear = 直線型
ns-topology-radial = 放射型
ns-topology-mapping = 防壁型
ns-opponent-aggressive = 攻撃型
ns-opponent-defensive = 防御型
ns-opponent-adaptive = 適応型
ns-opponent-asymmetric = 変則型
ns-character-aggressive = 届くものは何でも攻め、強化はほとんどしません。補給線は細く長くなります。予測は必ず当たります。
ns-character-defensive = 早めに強化し、侵攻されると堅守し、安く取れるものしか攻めません。予測は必ず当たります。
ns-character-adaptive = こちらの出方に応じます。急げば競り合い、守れば補給線を探り、自分の補給線が危うくなれば繕います。予測の10回に1回はブラフです。
ns-character-asymmetric = 途中で戦い方を変え、時間とともに行動力が増えます。変化を見逃さないでください。予測の4回に1回はブラフです。
ns-title-novice = 新人
ns-title-runner = ランナー
ns-title-operator = オペレーター
ns-title-analyst = アナリスト
ns-title-architect = アーキテクト
ns-title-ghost = ゴースト
ns-colour-amber = アンバー
ns-colour-green = グリーン
ns-colour-ice = アイス
ns-colour-rose = ローズ
ns-colour-bone = アイボリー
ns-none = なし
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

ns-bar-reputation = 評判
ns-bar-credits = 資金
ns-welcome = ノードを1つずつ取ってネットワークを制し、自軍の補給を保ち、敵の癖を読みましょう。時間制限はありません。
ns-contracts = 依頼
ns-under-way = 進行中
ns-resume = 再開
ns-turn-of = ターン{ $turn }/{ $limit }
ns-turns = { $count }ターン
ns-pays = 報酬：資金{ $credits }、評判{ $reputation }
ns-threat = 脅威度
ns-threat-number = 脅威度{ $threat }
ns-threat-of = 脅威度{ $threat }/5
ns-locked = 未解放
ns-opens-at = 評判{ $reputation }で解放
ns-needs = 評判{ $reputation }で解放されます。
ns-deck = あなたのデッキ
ns-summary = 概要
ns-summary-text = 戦績、称号、デッキの色
ns-study = 研究
ns-study-text = 対戦を再生し、別の手を試す
ns-training-text = 9ターンで学ぶ補給、防御、目標
ns-missing = 見つかりません
ns-missing-text = この端末にその依頼はありません。ほかの端末でプレイした場合は、両方でログインして同期してください。

## The briefing

ns-goal-control = { $size }ノード中{ $nodes }ノードへの補給を、{ $checks }ラウンド続けて保ってください。
ns-goal-encirclement = 敵の補給中のノードを{ $siege }個以下に封じ込め、その周囲のノードの4分の3を押さえて、{ $checks }ラウンド維持してください。
ns-goal-severance = 敵のノードを{ $groups }個のグループに分断してください。
ns-goal-severance-held = 敵のノードを{ $groups }個のグループに分断してください。それを{ $checks }ラウンド続けて保ってください。
ns-goal-marathon = 最後の10ラウンドで、補給中のノードを敵より多く保ってください。
ns-goal-training = { $nodes }ノードへの補給（自軍のコアとつながった状態）を、{ $checks }ラウンド続けて保ってください。
ns-goal-mapping = { $size }ノード中{ $nodes }ノードへの補給を、{ $checks }ラウンド続けて保ってください。
ns-goal-doctrine = 自作のドクトリンで、{ $size }ノード中{ $nodes }ノードへの補給を、{ $checks }ラウンド続けて保ってください。
ns-terms-control = 目標を維持したラウンドはターン{ $from }から数えますが、勝ち目のなくなった敵はその前でも降伏します。敵も同じ条件で勝てます。ターン{ $limit }が終わっても決着しなければ、スコア（最後の10ラウンドの補給中のノード数の合計）で決まります。同点は負けです。
ns-terms-encirclement = 目標はターン{ $from }以降、ラウンドごとに判定されます。敵が{ $nodes }ノードへの補給を3ラウンド保つか、ターン{ $limit }が終わると負けです。
ns-terms-severance = 目標はターン{ $from }以降、ラウンドごとに判定され、敵も同じ条件で勝てます。ターン{ $limit }が終わると負けです。
ns-terms-marathon = ターン{ $limit }が終わると、最後の10ラウンドの補給中のノード数を合計し、敵を上回れば勝ちです。後半に勝ち目のなくなった敵は降伏します。
ns-terms-training = ガイドが一手ずつ案内し、敵は決まった手順で動きます。依頼をこなすと資金と評判が得られ、評判が上がると難しい依頼が解放されます。
ns-terms-mapping = 目標はターン{ $from }以降、ラウンドごとに判定されます。敵が{ $nodes }ノードへの補給を3ラウンド保つか、ターン{ $limit }が終わると負けです。
ns-terms-doctrine = { ns-terms-control }自分では行動できませんが、ターンの合間に一時停止して編集できます。
ns-plan-clustered = グループどうしは、要衝{ $nodes }でしかつながっていません。自軍の要衝を守りましょう。敵の要衝を取れば、その先の敵ノードはすべて孤立します。
ns-plan-linear = まず中央の{ $nodes }へ急ぎ、それから突破しましょう。ここでは堅守で奪取のコストが{ $brace }増えるので、最前線のノードは侵攻されるまで強化せずにおきましょう。レベル3のノードは堅守できません。敵の最前線には、レベル3になるまで侵攻を繰り返しましょう。
ns-plan-radial = すべての枝は、中心の{ $nodes }に集まります。中心は取りやすく、守りにくいノードです。押さえている間に枝を確保し、まだ敵のコアとつながっているノードを攻めましょう。
ns-opponent-is = 敵：{ $name }
ns-your-record = 対戦成績
ns-never-met = 未対戦
ns-record-of = { $played }戦{ $won }勝
ns-scoring = 査定
ns-reputation = 評判
ns-bonus = 早く終えると資金が最大200、一度も孤立しなければ50加算されます。敗北すると資金は50で、評判が2下がります。
ns-bonus-marathon = 最終的な占有率に応じて資金が最大500、一度も孤立しなければ50加算されます。敗北すると資金は50で、評判が2下がります。
ns-bonus-training = 報酬は初回のみです。途中でやめても損はありません。
ns-bonus-mapping = 依頼料は3ステージ分です。破壊工作をミスなく終えると資金が400、一度も孤立しなければ50加算されます。敗北すると資金は50で、評判が2下がります。
ns-practice-text = これは練習です。報酬も損失もありません。
ns-accept = 依頼を受ける
ns-busy = 「{ $contract }」が進行中です。先に完了するか、放棄してください。

## The board

ns-practice = 練習
ns-recording = 記録中
ns-turn = ターン
ns-you = 自軍
ns-them = 敵軍
ns-pool-left = 残り行動力：{ $count }
ns-pool-next = 次のターンの行動力：{ $count }
ns-balance = 補給 { $own }:{ $other }
ns-bridges = 要衝
ns-map = マップ。自軍のノード：{ $own }。敵のノード：{ $theirs }。
ns-yours = 自軍
ns-theirs = 敵
ns-neutral = 中立
ns-is-core = コア
ns-is-firewall = 防壁ゾーン
ns-is-supplied = 補給中
ns-is-cut-off = 孤立
ns-is-level = レベル{ $level }
ns-is-contested = 侵攻中
ns-is-braced = 堅守
ns-is-bridge = 要衝
ns-is-flagged = フラグつき
ns-is-pulled = 影響力{ $pull }
ns-do-claim = { $node }を確保
ns-do-contest = { $node }に侵攻
ns-do-capture = { $node }を奪取
ns-do-fortify = { $node }を強化
ns-costs = { $cost ->
   *[other] 行動力{ $cost }を消費
}
ns-costs-assault = 行動力{ $cost }、奪取にさらに{ $capture }
ns-costs-assault-braced = 行動力{ $cost }、奪取にさらに{ $capture }（堅守なら{ $braced }）
ns-costs-brace = 消費{ $cost }。敵の奪取に{ $capture }必要、敵の行動力は{ $pool }。
ns-cuts-off = { $count ->
   *[other] { $count }ノードが孤立
}
ns-undo = 戻す
ns-inspect = 調べる
ns-scout = 偵察
ns-tools = ツール
ns-end-turn = ターン終了
ns-run-out = 最後まで
ns-preview = プレビュー
ns-preview-cuts = { $nodes }が孤立します
ns-preview-leaves = 実行後：補給{ $supplied }、行動力{ $count }
ns-debrief = 結果報告
ns-silent = 応答なし
ns-silent-text = 敵の動きが止まりました。ゲームは保存されています。
ns-analyst = 分析官：

## The goal meter

ns-meter = 目標
ns-meter-nodes = 目標{ $need }個、現在{ $have }個
ns-meter-penned = 敵：{ $have }（{ $need }以下に）
ns-meter-ring = 包囲：{ $have }/{ $need }
ns-meter-their-groups = 敵のグループ：{ $have }/{ $need }
ns-meter-own-groups = 自軍{ $have }、{ $need }で敗北
ns-meter-score = スコア：自軍{ $own } 敵{ $other }
ns-meter-held = 維持：{ $held }/{ $rounds }ラウンド
ns-meter-reach = 達成して、{ $rounds }ラウンド維持しましょう。
ns-meter-once = ターン{ $turn }以降、分断すれば勝ちです。
ns-meter-early = 達成！ターン{ $turn }か敵の降伏まで維持を。
ns-meter-hold = { $rounds ->
   *[other] 達成！あと{ $rounds }ラウンド維持しましょう。
}
ns-meter-or-score = 目標維持か、ターン{ $turn }でスコア勝ちを。
ns-meter-scored-from = ターン{ $turn }からノードが得点になります。
ns-meter-score-decides = ターン{ $turn }終了時、高スコア側の勝ち。
ns-meter-they-lead = 敵が目標達成！判定はターン{ $turn }から。
ns-meter-they-hold = { $rounds ->
   *[other] 止めないと、あと{ $rounds }ラウンドで敗北！
}
ns-meter-lost = この依頼には、もう勝てません。

## The last actions

ns-log = 直前の行動
ns-log-begin = あなたの番です。ノードを選ぶとコストがわかります。
ns-log-you = 自軍：
ns-log-them = 敵軍：
ns-log-turn = ターン{ $turn }、あなたの番です。
ns-log-at-stake = { $count ->
   *[other] 奪取されると{ $count }ノードが孤立します。
}
ns-log-breach = 防壁作動：{ $node }がレベル0になりました。
ns-did-claim = { $node }を確保
ns-did-contest = { $node }に侵攻
ns-did-capture = { $node }を奪取
ns-did-cut = { $node }を奪取し{ $nodes }が孤立
ns-did-fortify = { $node }を強化
ns-did-again = { $action }×{ $times }
ns-did-scout = 偵察
ns-did-wait = ターン終了
ns-did-resign = 降伏
ns-taken-back = 「{ $action }」を取り消しました。
ns-forecast = 敵の計画：{ $steps }。阻止されたら：{ $next }。

## Why something cannot be done

ns-their-turn = 敵が行動中です。
ns-refused-over = 依頼は終了しています。
ns-refused-core = コアには手を加えられません。
ns-refused-source = 隣に自軍の起点がありません。
ns-refused-firewall = 防壁ゾーンには、隣接する起点が2つ必要です。
ns-refused-scripted = ここで動けるのはドクトリンだけです。
ns-refused-cut-off = 自軍のコアから孤立しています。
ns-refused-fortified = これ以上は強化できません。
ns-refused-unripe = 奪取できるのは次のターンです。
ns-refused-spent = 行動力がありません。ターンを終了してください。
ns-refused-dear = 行動力が{ $cost }必要ですが、残りは{ $left }です。
ns-refused-changed = そのノードは状態が変わりました。
ns-refused-resting = 次に偵察できるのはターン{ $turn }です。
ns-refused-acted = 偵察は最初の行動の前に行います。
ns-refused-undo = このターンに戻せる行動はありません。
ns-refused-guided = まずは「{ $action }」です。

## The guided contract

ns-lesson-claim = 丸が自軍で、Aがコアです。Cを選んで確保しましょう。確保とは、自軍に隣接する中立ノードを取ることです。
ns-lesson-end = 取ったばかりのノードからは、次のターンまで先へ進めません。ターンを終了して、ひし形の動きを見ましょう。
ns-lesson-source = Cが起点になりました。起点とは、ターン開始時から持っている補給中のノードです。CからEを確保しましょう。
ns-lesson-saving = 行動力は毎ターン3で、使い残しがあれば1増えます。ターンを終了しましょう。
ns-lesson-supply = 自軍のノードでコアとつながっていれば、補給が届きます。Gを確保しましょう。GはE頼みなので、Eは要衝です。
ns-lesson-watch = 明るいリンクが補給線です。得点や防御に役立つのは補給中のノードだけです。ターンを終了しましょう。
ns-lesson-contest = 敵ノードを取るには2ターンかかります。Hを選び、全体のコストと孤立するノードを見てから、侵攻しましょう。
ns-lesson-ripen = Hはまだ敵のものとして働きます。奪取できるのは次のターンだけです。ターンを終了しましょう。
ns-lesson-capture = 敵がEに侵攻しましたが、その足場はH頼みです。Hを奪取して、どうなるか見てみましょう。
ns-lesson-cut = FとDは孤立し、防御も攻撃もできません。次はHを強化して、取られにくくしましょう。
ns-lesson-lapse = Eの隣に起点がないので、敵は奪取できず、侵攻は失効します。ターンを終了しましょう。
ns-lesson-brace = Hが侵攻されています。今強化すると堅守にもなり、敵の奪取のコストが上がります。Hを強化しましょう。
ns-lesson-weak = 孤立したノードは、レベルに関係なく防御力がありません。Fに侵攻しましょう。
ns-lesson-together = 侵攻は同時にいくつでも進められます。Dにも侵攻しましょう。
ns-lesson-hold = ターンを終了して、Hが持ちこたえるか見てみましょう。
ns-lesson-take = コストが高く、敵はあきらめました。こちらは奪取の準備ができています。Fを奪取しましょう。
ns-lesson-last = Dを奪取しましょう。これで補給中のノードが8個になり、上の目標メーターが満たされます。
ns-lesson-check = 目標に届くだけでは勝てません。3ラウンド続けて、終了時に維持している必要があります。ターンを終了しましょう。
ns-lesson-guard = 1ラウンド維持しました。ただしGが侵攻されていて、失うと数え直しです。Gを強化しましょう。
ns-lesson-defence = 強化は1レベルにつき行動力1です。今、Gの奪取には3かかりますが、敵の行動力も3です。もう一度Gを強化しましょう。
ns-lesson-wall = 敵の行動力はまだ足ります。さらにGを強化しましょう。レベル3で、隣に味方が2つあり、堅守もすれば、コストは4です。
ns-lesson-second = これでGは取られませんが、行動力を3使いました。ターンを終了しましょう。
ns-lesson-price = 2ラウンド維持しました。敵の防御も同じ仕組みです。Fへの侵攻はコスト1でしたが、強化済みのZは3です。Zに侵攻しましょう。
ns-lesson-again = 行動力は残り1で、Hが侵攻されています。堅守のために、いつも1は残しておきます。Hを強化しましょう。
ns-lesson-third = ターンを終了すれば勝ちです。本番ではラウンドは決まったターンから数えますが、勝ち目のない敵は先に降伏します。
ns-lesson-done = 基本は以上です。すばやく確保し、安く取れるノードや敵の補給を支えるノードを攻め、堅守で目標を維持しましょう。

## Tools

ns-to-map = マップに戻る
ns-nodes = ノード一覧
ns-whole-log = 全行動の履歴
ns-profile = 敵の情報
ns-influence = 影響力
ns-next-group = 次のグループ
ns-flag = フラグ
ns-link = グループ連結
ns-regions = 領域を比較
ns-snapshots = スナップショット
ns-record = マクロを記録
ns-replay = マクロを再生
ns-hum = 環境音
ns-help = ルールとキー
ns-abandon = 放棄
ns-abandon-title = この依頼を放棄しますか？
ns-abandon-text = 報酬はなく、評判が2下がります。盤面を離れるだけなら、依頼はあとで再開できます。
ns-abandon-free = 損失はありません。盤面を離れるだけなら、あとで再開できます。
ns-scouting-locked = 偵察は評判{ $reputation }で解放されます。
ns-flagged = { $node }にフラグをつけました。
ns-unflagged = { $node }のフラグを外しました。
ns-group-of = グループ：{ $nodes }。
ns-choose = { $node }を選択
ns-choose-second = { $node }のグループ以外のノードを選んでください。
ns-same-group = その2つは同じグループです。
ns-path = 最小コストの経路：{ $nodes }。間を取るのに必要な行動力：{ $cost }。
ns-no-path = どの経路も敵のコアを通ります。
ns-macro-recording = 行動を記録しています。もう一度「マクロを記録」を選ぶと止まります。
ns-macro-nothing = 何も記録されませんでした。
ns-macro-recorded = マクロ：{ $actions }。
ns-macro-none = 先にマクロを記録してください。
ns-macro-stopped = マクロは「{ $action }」で止まりました。{ $reason }
ns-snapshot = スナップショットを撮る
ns-snapshot-taken = スナップショットを撮りました（{ $number }/{ $most }）。
ns-snapshots-full = スナップショットは{ $most }枚までです。先に1枚削除してください。
ns-snapshots-text = スナップショットは、その時点の盤面を残します。1枚選ぶと現在と、2枚選ぶとその2枚を比較できます。
ns-snapshot-name = スナップショット{ $number }（ターン{ $turn }）
ns-snapshot-drop = スナップショット{ $number }を削除
ns-now = 現在
ns-compare = 比較
ns-changed = 所有者の変化
ns-changed-to-you = 自軍へ
ns-changed-to-them = 敵へ
ns-strategy-same = 敵の戦略はどちらも同じです。{ $posture }
ns-strategy-shift = 敵の戦略が異なります。1つ目：{ $before }2つ目：{ $after }

## A node, a group and the opponent

ns-node = ノード{ $node }
ns-group = { $node }のグループ
ns-owner = 所有者
ns-level = レベル
ns-defence = 防御力
ns-supply = 補給
ns-price = 取るための行動力
ns-priceless = 奪取不可
ns-losing-cuts = 失うと孤立
ns-taking-cuts = 取ると孤立
ns-neighbours = 隣接ノード
ns-whole-group = グループ全体を表示
ns-joined-to = { $nodes }に隣接
ns-size = ノード数
ns-supplied = 補給中
ns-border = 周囲のノード
ns-advice-best = 今は「{ $action }」が最善のようです。
ns-advice-rather = ここでも行動できますが、「{ $action }」のほうがよさそうです。
ns-advice-reconnect = 敵に取られる前に、コアとつなぎ直しましょう。
ns-advice-bypass = ほかのノードを支えています。強化するか、別の経路を作りましょう。
ns-advice-capture = 隣の起点を守り、次のターンに奪取しましょう。
ns-advice-leave = 今ここですることはありません。
ns-lately = 敵の直近5ターン
ns-posture-unseen = まだ手の内を見せていません。
ns-posture-expanding = 中立ノードへ広がっています。
ns-posture-entrenching = 守りを固めています。
ns-posture-attacking = こちらの前線を攻めています。
ns-posture-cutting = こちらの補給線を狙っています。
ns-count-claim = 確保
ns-count-contest = 侵攻
ns-count-capture = 奪取
ns-count-fortify = 強化

## Rules and keys

ns-legend = マップの見方
ns-legend-own = 自軍
ns-legend-enemy = 敵
ns-legend-neutral = 中立
ns-legend-core = コア
ns-legend-level = レベル2
ns-legend-cut = 孤立
ns-legend-contest = 侵攻中
ns-legend-brace = 堅守
ns-legend-bridge = 要衝：ほかのノードを支える
ns-legend-forecast = 予測の対象
ns-legend-fallback = 敵の次善策
ns-legend-stake = 選択中のノードが取られると孤立
ns-legend-flag = フラグつき
ns-legend-firewall = 防壁ゾーン
ns-rule-turns = 行動力は毎ターン3で、使い残しがあれば4になります。最初のターンは2です。中立ノードの確保にも、自軍ノードの強化（レベル3まで）にも1を使います。ターンを終了するまでは、行動を戻せます。
ns-rule-supply = 同じ陣営のノードでコアとつながっているノードは、補給中です。つながっていなければ孤立し、得点にならず、防御も攻撃もできません。確保、侵攻、奪取は、起点の隣でだけ行えます。起点とは、このターンに取ったもの以外の、補給中の自軍ノードです。
ns-rule-contests = 敵ノードには、まず侵攻し、次のターンに奪取します。奪取しなければ侵攻は失効します。侵攻されたノードを強化すると堅守になり、この盤面では、その奪取のコストが{ $brace }増えます。上がったレベルでさらに増えることもあります。レベル3のノードは堅守にできません。
ns-rule-defence = 防御力はノードのレベルと同じで、強化済みで味方が2つ隣接していれば1加算されます。防御力0～4に対して、侵攻のコストは1、2、2、3、3、奪取のコストは1、1、2、2、3です。
ns-rule-scouting = 偵察は5ターンに1回、ターンの最初の行動の前に、行動力を使わずに行えます。こちらが何もしなかった場合の敵の計画と、それを阻止した場合の次善策がわかります。敵はその両方に縛られます。
ns-keys = キー操作
ns-key-move = 隣のノードへ移動
ns-key-arrows = 矢印キーかテンキー
ns-key-wait = 待機
ns-key-commit = 実行。長押しでプレビュー
ns-key-inspect = 調べる。2回でグループ、長押しで影響力
ns-key-enter = Enter
ns-key-backspace = Backspace
ns-key-escape = Esc

## The debrief

ns-victory = 勝利
ns-defeat = 敗北
ns-won-by-dominance = ネットワークを制圧し、ターン{ $turn }で勝利しました。
ns-won-by-siege = 包囲を保ち、ターン{ $turn }で勝利しました。
ns-won-by-split = ターン{ $turn }で敵のネットワークを分断しました。
ns-won-by-score = スコア{ $own }対{ $other }で勝利しました。
ns-won-by-resigned = ターン{ $turn }で敵が降伏しました。
ns-lost-by-dominance = 敵がネットワークを制圧し、ターン{ $turn }で敗北しました。
ns-lost-by-split = ターン{ $turn }で自軍のネットワークが分断されました。
ns-lost-by-score = スコア{ $own }対{ $other }で敗北しました。
ns-lost-by-turns = 目標を達成できないまま、ターン{ $turn }が終わりました。
ns-lost-by-resigned = ターン{ $turn }で依頼を放棄しました。
ns-unlock-5 = 解放：脅威度2、ノード包囲、ネットワーク分断。
ns-unlock-12 = 解放：ドクトリン、依頼「自作ドクトリン」。
ns-unlock-15 = 解放：脅威度3、偵察、ネットワーク探査。
ns-unlock-25 = 解放：脅威度4と5、スナップショット。
ns-unlock-50 = 解放：覇権マラソン。
ns-pay = 報酬
ns-pay-fee = 依頼料
ns-pay-consolation = 手間賃
ns-pay-speed = 残りターン
ns-pay-territory = 占有率
ns-pay-unbroken = 孤立なし
ns-pay-script = ドクトリンでプレイ
ns-pay-flawless = ミスのない破壊工作
ns-pay-total = 獲得資金の合計
ns-analysis = 分析
ns-efficiency = 効率
ns-bridges-held = 要衝の維持
ns-analysis-text = 効率は、余らせず、失効した侵攻にも使わなかった行動力の割合です。補給は、孤立なしで終えたラウンドの割合です。要衝はラウンドごとに数えます。
ns-setbacks = 敗因となった場面
ns-turn-number = ターン{ $turn }
ns-setback-lost = { $nodes }を喪失
ns-setback-cut = { $nodes }が孤立
ns-setback-conceded = 敵が{ $nodes }を確保
ns-setback-outbuilt = このラウンドは、敵のほうが多くを得ました。
ns-moral = 今回の教訓
ns-moral-supply = 孤立が多すぎました。先へ進む前に、背後の要衝を強化するか、別の経路を作りましょう。
ns-moral-idle = 行動力の使い残しが目立ちました。持ち越せるのは1だけです。残りは強化にでも使いましょう。
ns-moral-lapsed = 侵攻の多くが失効しました。堅守されても奪取できるノードにだけ侵攻しましょう。
ns-moral-walls = 必要以上に強化していました。レベルは得点にならず、孤立すれば無意味です。
ns-moral-bracing = 堅守できたはずのノードを失いました。侵攻されたノードに行動力を1使うだけで、守りきれることも多いのです。
ns-moral-control = 中立ノードほど安く取れるものはありません。まず中央を確保し、強化はそのあとにしましょう。
ns-moral-encirclement = 敵の補給線が通るノードを取りましょう。包囲では、孤立したノードは敵の数に入りません。
ns-moral-severance = 敵のネットワークを支えるノードを2つ見つけ、同じターンに両方へ侵攻しましょう。
ns-moral-marathon = 得点になるのは最後の10ラウンドだけです。それまでは、どのノードにも経路が2本ある、まとまった形を保ちましょう。
ns-moral-mapping = 防壁ゾーンには起点が2つ必要です。増えた行動力で、2本の経路から中央を目指しましょう。
ns-moral-doctrine = 上のターンを「研究」で再生し、確保や堅守、奪取の代わりにドクトリンが何をしたか確かめましょう。

## The summary

ns-played = 依頼数
ns-win-rate = 勝率
ns-credits = 資金
ns-next-title = 「{ $title }」までの資金
ns-top-title = これが最高の称号です。
ns-try-next = 次のおすすめ
ns-best = 最高の依頼
ns-worst = 最低の依頼
ns-recent = 最近の依頼
ns-close-won = ターン{ $turn }で勝利
ns-close-lost = ターン{ $turn }で敗北
ns-close-abandoned = ターン{ $turn }で放棄
ns-close-open = ターン{ $turn }で中断中
ns-paid = 資金{ $credits } · 評判{ $reputation }
ns-colours = デッキの色
ns-colours-text = 資金がたまると色が解放されます。資金は減りません。
ns-damaged = 破損したセーブデータ
ns-damaged-save = 破損したセーブデータをダウンロード
ns-damaged-text = 読み込めませんでした。この依頼は、完全に保存されていた最後のラウンドから再開します。

## Two devices, and the study

ns-fork = 手順を選ぶ
ns-fork-text = この依頼は2台の端末で別々に進められました。続ける手順を選んでください。もう一方は「研究」に残ります。
ns-line = 手順{ $number }
ns-line-choose = 手順{ $number }で続ける
ns-line-state = ターン{ $turn } · 補給{ $supplied }
ns-study-empty = 終了した依頼がここに並びます。再生して好きなターンから分岐し、2つの手順の行方を比べられます。
ns-as-played = 実戦の手順
ns-branch = 分岐{ $number }
ns-set-aside = 選ばなかった手順
ns-branch-here = ターン{ $turn }から分岐
ns-bookmark = しおりをはさむ
ns-bookmarks = しおり
ns-other-lines = ほかの手順
ns-parted = 手順はターン{ $turn }で分かれます。
ns-line-ended = この手順はここまで：{ $state }
ns-this-line = この手順
ns-branch-name = 名前
ns-branch-delete = 削除
ns-branch-delete-title = この手順を削除しますか？
ns-branch-delete-text = すべての端末の「研究」から削除されます。この依頼のほかの手順は残ります。
ns-earlier-turn = 前のターン
ns-earlier = 前の行動
ns-later = 次の行動
ns-later-turn = 次のターン

## Network Mapping

ns-stage-1 = 侵入
ns-stage-2 = 制圧
ns-stage-3 = 破壊工作
ns-stage-of = ステージ{ $number }/3：{ $name }
ns-stages = 3つのステージ
ns-cartridge-done = 完了
ns-cartridge-loaded = 装填中
ns-cartridge-waiting = 待機中
ns-mapping-lead = 詰め問題を解いて侵入し、見つけたネットワークを制圧して、押さえたノードから破壊工作を仕掛けます。
ns-handed-over = 引き継ぎ
ns-hazards = 危険要素
ns-intrusion-goal = { $count }個のロックを解除して、ネットワークの情報を抜き取ってください。どのロックも、数手でラインを作る詰め問題です。
ns-intrusion-hazard = ミスかヒントが1回で次のステージの脅威度が4に、3回で5に上がります。
ns-intrusion-result = 侵入で判明したネットワーク
ns-territory-hazard = 四角で囲まれた2つのノードは防壁ゾーンで、どちらの陣営も、取るには隣接する起点が2つ必要です。5ラウンドごとに防壁が作動し、陣営を問わず、強化済みのノード1つがレベル0になります。
ns-territory-head-start = 侵入にまだ気づかれていないため、最初の10ターンは行動力が4あります。
ns-sabotage-goal = 敵のコアに最も近い自軍ノード、{ $nodes }から仕掛けます。それぞれのロックを解除してください。
ns-sabotage-hazard = ミスかヒントが1回でもあると、ボーナスの資金{ $credits }を失います。強化しておいたノードは、ロックの手数が短くなります。
ns-territory-result = 押さえたノード
ns-locks-open = 解除したロック
ns-mistakes = ミス
ns-flawless = ボーナス
ns-flawless-lost = 喪失
ns-start-stage = カートリッジを起動
ns-lock-of = ロック{ $number }/{ $total }
ns-lock-at = ノード{ $node }
ns-next-lock = 次のロック
ns-swap = カートリッジを交換
ns-chain-abandoned = 最後のステージを終える前に、依頼を放棄しました。
ns-chain-won = 破壊工作は完了しました。ネットワークはあなたのものです。
