### Simplified Chinese. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = 合约
ns-kind-control = 领地控制
ns-kind-encirclement = 节点合围
ns-kind-severance = 网络切割
ns-kind-marathon = 争霸马拉松
ns-kind-training = 教学合约
ns-kind-mapping = 网络测绘
ns-kind-doctrine = 自定义战法
ns-kind-at = { $kind } 威胁{ $threat }
ns-topology-clustered = 簇状
ns-topology-linear = 线形
ns-topology-radial = 放射状
ns-topology-mapping = 带防火墙
ns-opponent-aggressive = 进攻型
ns-opponent-defensive = 防守型
ns-opponent-adaptive = 应变型
ns-opponent-asymmetric = 多变型
ns-character-aggressive = 够得着什么就打什么，几乎从不加固，战线又长又薄。对它的预测总是准的。
ns-character-defensive = 早早加固，遭到争夺就固守，只打代价低的目标。对它的预测总是准的。
ns-character-adaptive = 见招拆招：你抢攻，它就跟你拼速度；你死守，它就试探你的补给；自己的补给告急，它就回头修补。十次预测里有一次是虚招。
ns-character-asymmetric = 打法不会始终如一，行动点还会越来越多。留意它的变化。四次预测里有一次是虚招。
ns-title-novice = 新手
ns-title-runner = 潜行者
ns-title-operator = 操作员
ns-title-analyst = 分析师
ns-title-architect = 架构师
ns-title-ghost = 幽灵
ns-colour-amber = 琥珀
ns-colour-green = 荧绿
ns-colour-ice = 冰蓝
ns-colour-rose = 玫红
ns-colour-bone = 骨白
ns-none = 无
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

ns-bar-reputation = 声望
ns-bar-credits = 信用
ns-welcome = 逐个节点拿下网络，保住己方补给，学会看穿对手。全程不计时。
ns-contracts = 合约
ns-under-way = 进行中
ns-resume = 继续
ns-turn-of = 第 { $turn }/{ $limit } 回合
ns-turns = { $count } 回合
ns-pays = 报酬：{ $credits } 信用点、{ $reputation } 声望
ns-threat = 威胁
ns-threat-number = 威胁 { $threat }
ns-threat-of = 威胁 { $threat }/5
ns-locked = 未解锁
ns-opens-at = 需声望达到 { $reputation }
ns-needs = 声望达到 { $reputation } 后解锁。
ns-deck = 你的终端
ns-summary = 总览
ns-summary-text = 战绩、称号和终端配色
ns-study = 推演
ns-study-text = 回放对局，试试别的走法
ns-training-text = 九个回合学会补给、防御与目标
ns-missing = 这里没有内容
ns-missing-text = 本设备上没有这份合约。如果是在另一台设备上玩的，请在两台设备上都登录并等待同步。

## The briefing

ns-goal-control = 在 { $size } 个节点中，让 { $nodes } 个连续 { $checks } 轮保有你的补给。
ns-goal-encirclement = 把对手有补给的节点压缩到 { $siege } 个以内，占据其周围四分之三的节点，并保持 { $checks } 轮。
ns-goal-severance = 把对手的节点分割成 { $groups } 个互不相连的集群。
ns-goal-severance-held = 把对手的节点分割成 { $groups } 个互不相连的集群，并连续保持 { $checks } 轮。
ns-goal-marathon = 在最后十轮中，有补给的节点比对手多。
ns-goal-training = 让 { $nodes } 个节点连续 { $checks } 轮保有补给，也就是与你的核心相连。
ns-goal-mapping = 在 { $size } 个节点中，让 { $nodes } 个连续 { $checks } 轮保有你的补给。
ns-goal-doctrine = 用你自己的战法，在 { $size } 个节点中让 { $nodes } 个连续 { $checks } 轮保有你的补给。
ns-terms-control = 从第 { $from } 回合起，保持目标的轮数才算数，但对手若已无望就会提前认输。对手也能以同样的方式获胜。若第 { $limit } 回合结束仍未分胜负，就比得分：各方最后十轮有补给的节点数之和。平分算你输。
ns-terms-encirclement = 从第 { $from } 回合起，每轮结束时判定目标。若对手让 { $nodes } 个节点连续三轮保有补给，或第 { $limit } 回合结束，你就输了。
ns-terms-severance = 从第 { $from } 回合起，每轮结束时判定目标，对手也能以同样的方式获胜。第 { $limit } 回合结束仍未达成，你就输了。
ns-terms-marathon = 第 { $limit } 回合结束后，累计双方最后十轮有补给的节点数，你必须多于对手。进入后半程，对手若已无望就会认输。
ns-terms-training = 每一步都有引导，对手按固定剧本行动。完成合约可获得信用点和声望，声望能解锁更难的合约。
ns-terms-mapping = 从第 { $from } 回合起，每轮结束时判定目标。若对手让 { $nodes } 个节点连续三轮保有补给，或第 { $limit } 回合结束，你就输了。
ns-terms-doctrine = { ns-terms-control }你不能亲自行动，但可以在回合之间暂停并修改战法。
ns-plan-clustered = 各集群只通过桥点 { $nodes } 相连。守住你的桥点。拿下对手的桥点，对手在桥点另一侧的节点就会全部断供。
ns-plan-linear = 先抢占中间的 { $nodes }，再设法突破。在这里，固守会让攻陷多花 { $brace } 行动点，所以前线节点要等被争夺时再加固。3 级的节点无法再固守：不断争夺对手的前线节点，逼它升到 3 级。
ns-plan-radial = 所有支线都汇聚于枢纽 { $nodes }。它易攻难守。趁它在你手里，占领各条支线，并进攻仍与对手核心相连的节点。
ns-opponent-is = 对手：{ $name }
ns-your-record = 你的战绩
ns-never-met = 从未交手
ns-record-of = { $played } 战 { $won } 胜
ns-scoring = 结算
ns-reputation = 声望
ns-bonus = 提前完成最多加 200 信用点，从未断供再加 50。失败可得 50 信用点，扣 2 声望。
ns-bonus-marathon = 按终局时的地盘占比最多加 500 信用点，从未断供再加 50。失败可得 50 信用点，扣 2 声望。
ns-bonus-training = 报酬只发一次，中途退出没有损失。
ns-bonus-mapping = 酬金涵盖全部三个阶段。破坏阶段零失误加 400 信用点，从未断供再加 50。失败可得 50 信用点，扣 2 声望。
ns-practice-text = 这是练习，没有报酬，也没有损失。
ns-accept = 接受合约
ns-busy = “{ $contract }”正在进行，请先完成或放弃。

## The board

ns-practice = 练习
ns-recording = 录制中
ns-turn = 回合
ns-you = 你
ns-them = 对手
ns-pool-left = 剩余行动点：{ $count }
ns-pool-next = 下回合行动点：{ $count }
ns-balance = 补给 { $own }:{ $other }
ns-bridges = 桥点
ns-map = 地图。你的节点：{ $own }。对手的节点：{ $theirs }。
ns-yours = 己方
ns-theirs = 敌方
ns-neutral = 中立
ns-is-core = 核心
ns-is-firewall = 防火墙区
ns-is-supplied = 有补给
ns-is-cut-off = 断供
ns-is-level = { $level } 级
ns-is-contested = 争夺中
ns-is-braced = 固守
ns-is-bridge = 桥点
ns-is-flagged = 已插旗
ns-is-pulled = 影响力 { $pull }
ns-do-claim = 占领 { $node }
ns-do-contest = 争夺 { $node }
ns-do-capture = 攻陷 { $node }
ns-do-fortify = 加固 { $node }
ns-costs = { $cost ->
   *[other] 消耗 { $cost } 行动点
}
ns-costs-assault = 消耗 { $cost } 点，攻陷再花 { $capture } 点
ns-costs-assault-braced = 消耗 { $cost } 点，攻陷再花 { $capture } 点（固守则 { $braced } 点）
ns-costs-brace = 消耗 { $cost } 点。对手攻陷需 { $capture } 点，有 { $pool } 点。
ns-cuts-off = { $count ->
   *[other] 切断 { $count } 个节点
}
ns-undo = 撤销
ns-inspect = 查看
ns-scout = 侦察
ns-tools = 工具
ns-end-turn = 结束回合
ns-run-out = 跳到终局
ns-preview = 预览
ns-preview-cuts = 将切断 { $nodes }
ns-preview-leaves = 之后：{ $supplied } 个有补给，剩 { $count } 行动点
ns-debrief = 战报
ns-silent = 没有响应
ns-silent-text = 对手卡住了。你的对局已保存。
ns-analyst = 分析师：

## The goal meter

ns-meter = 目标
ns-meter-nodes = 目标 { $need } 个，已有 { $have } 个
ns-meter-penned = 敌方：{ $have }，需降至 { $need }
ns-meter-ring = 包围圈：{ $have }/{ $need }
ns-meter-their-groups = 敌方集群：{ $have }/{ $need }
ns-meter-own-groups = 己方 { $have }，到 { $need } 即负
ns-meter-score = 得分：你 { $own }，敌 { $other }
ns-meter-held = 已保持：{ $held }/{ $rounds } 轮
ns-meter-reach = 先达成目标，再保持 { $rounds } 轮。
ns-meter-once = 从第 { $turn } 回合起，分割对手即可获胜。
ns-meter-early = 已达成！守到第 { $turn } 回合或对手认输。
ns-meter-hold = { $rounds ->
   *[other] 已达成！再保持 { $rounds } 轮。
}
ns-meter-or-score = 保持目标，或在第 { $turn } 回合得分领先。
ns-meter-scored-from = 你的节点从第 { $turn } 回合起计分。
ns-meter-score-decides = 第 { $turn } 回合结束后，得分高者获胜。
ns-meter-they-lead = 对手已达成目标！第 { $turn } 回合起算数。
ns-meter-they-hold = { $rounds ->
   *[other] 快阻止对手，否则 { $rounds } 轮内它就赢了！
}
ns-meter-lost = 这份合约已无法获胜。

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = 最近行动
ns-log-begin = 轮到你了。选择节点可查看消耗。
ns-log-you = 你：
ns-log-them = 对手：
ns-log-turn = 第 { $turn } 回合，轮到你了。
ns-log-at-stake = { $count ->
   *[other] 对手若攻陷，将切断 { $count } 个节点。
}
ns-log-breach = 防火墙事件：{ $node } 降为 0 级。
ns-did-claim = 占领了 { $node }
ns-did-contest = 争夺了 { $node }
ns-did-capture = 攻陷了 { $node }
ns-did-cut = 攻陷了 { $node } 并切断 { $nodes }
ns-did-fortify = 加固了 { $node }
ns-did-again = { $action } ×{ $times }
ns-did-scout = 进行了侦察
ns-did-wait = 结束了回合
ns-did-resign = 放弃了
ns-taken-back = 已撤销：{ $action }。
ns-forecast = 对手计划：{ $steps }。若受阻：{ $next }。

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = 对手正在行动。
ns-refused-over = 合约已结束。
ns-refused-core = 核心无法改变。
ns-refused-source = 它旁边没有你的据点。
ns-refused-firewall = 防火墙区需要与你的两个据点相邻。
ns-refused-scripted = 这里只能由你的战法行动。
ns-refused-cut-off = 它与你的核心断开了。
ns-refused-fortified = 它已加固到最高级。
ns-refused-unripe = 下回合才能攻陷它。
ns-refused-spent = 行动点已用完，请结束回合。
ns-refused-dear = 需要 { $cost } 行动点，你只有 { $left } 点。
ns-refused-changed = 该节点已发生变化。
ns-refused-resting = 第 { $turn } 回合才能再次侦察。
ns-refused-acted = 侦察须在首次行动之前。
ns-refused-undo = 本回合没有可撤销的行动。
ns-refused-guided = 请先：{ $action }。

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = 圆形是你的节点，A 是你的核心。选中 C，然后占领它。与己方节点相邻的中立节点才能占领。
ns-lesson-end = 本回合得到的节点，下回合才能向外扩张。结束回合，留意那些菱形。
ns-lesson-source = C 现在是据点：回合开始时就属于你、且有补给的节点。从它出发占领 E。
ns-lesson-saving = 每回合有 3 行动点，上回合没用完则多得 1 点。结束回合。
ns-lesson-supply = 节点经己方节点连到核心，就有补给。占领 G。它依赖 E，所以 E 是桥点。
ns-lesson-watch = 亮起的链路输送补给。有补给的节点才能得分和防御。结束回合。
ns-lesson-contest = 拿下敌方节点需要两个回合。选中 H，看看总共要花多少、能切断哪些节点，然后争夺它。
ns-lesson-ripen = H 仍为原主效力。你可以在下回合攻陷它，过时不候。结束回合。
ns-lesson-capture = 对手在争夺 E，但它出击的节点都依赖 H。攻陷 H，看看它们会怎样。
ns-lesson-cut = F 和 D 断供了，不能防御，也不能进攻。现在加固 H，让它更难被拿下。
ns-lesson-lapse = 对手在 E 旁边没有据点，无法攻陷它，这次争夺将失效。结束回合。
ns-lesson-brace = H 正被争夺。此时加固还会让它固守，对手攻陷的代价就更高。加固 H。
ns-lesson-weak = 断供的节点无论几级都没有防御。争夺 F。
ns-lesson-together = 可以同时争夺多个节点。再争夺 D。
ns-lesson-hold = 结束回合，看看 H 能不能守住。
ns-lesson-take = 代价太高，对手退缩了。你争夺的节点可以拿下了。攻陷 F。
ns-lesson-last = 攻陷 D，这样就有八个有补给的节点，顶部的目标进度条也就满了。
ns-lesson-check = 达成目标还不算赢，必须连续三轮在每轮结束时都保持住。结束回合。
ns-lesson-guard = 已保持一轮。但 G 正被争夺：一旦失守，轮数就得从头算。加固 G。
ns-lesson-defence = 每升一级消耗 1 行动点。现在对手攻陷 G 要花 3 点，而它正好有 3 点。再次加固 G。
ns-lesson-wall = 对手仍然攻得起。再加固一次 G：升到 3 级，加上两个相邻的友方节点和固守，攻陷就要花 4 点。
ns-lesson-second = 对手攻不下 G 了，但这花了你 3 行动点。结束回合。
ns-lesson-price = 已保持两轮。对手的防御也是同理：争夺 F 只花了你 1 点，而 Z 已加固，要花 3 点。争夺 Z。
ns-lesson-again = 还剩 1 行动点，而 H 正被争夺。记得总要留 1 点来固守。加固 H。
ns-lesson-third = 结束回合即可获胜。在正式合约中，轮数从指定回合起才计算，但毫无希望的对手会提前认输。
ns-lesson-done = 要领就是这些：快速占领，进攻代价低的节点或对手补给所依赖的节点，再靠固守保持目标。

## Tools

ns-to-map = 返回地图
ns-nodes = 节点列表
ns-whole-log = 完整记录
ns-profile = 对手
ns-influence = 影响力
ns-next-group = 下一集群
ns-flag = 给节点插旗
ns-link = 连接集群
ns-regions = 对比区域
ns-snapshots = 快照
ns-record = 录制宏
ns-replay = 回放宏
ns-hum = 环境嗡鸣
ns-help = 规则与按键
ns-abandon = 放弃
ns-abandon-title = 要放弃这份合约吗？
ns-abandon-text = 没有报酬，还会扣 2 声望。如果只是离开棋盘，合约会为你保留。
ns-abandon-free = 没有任何损失。如果只是离开棋盘，对局会为你保留。
ns-scouting-locked = 声望达到 { $reputation } 后解锁侦察。
ns-flagged = 已在 { $node } 插旗。
ns-unflagged = 已拔掉 { $node } 的旗。
ns-group-of = 集群：{ $nodes }。
ns-choose = 选择 { $node }
ns-choose-second = 请在 { $node } 的集群之外选一个节点。
ns-same-group = 它们在同一个集群里。
ns-path = 代价最低的路径：{ $nodes }。拿下沿途节点需 { $cost } 行动点。
ns-no-path = 两者之间的每条路径都要经过敌方核心。
ns-macro-recording = 正在录制你的行动。再次选择“录制宏”即可停止。
ns-macro-nothing = 没有录到任何行动。
ns-macro-recorded = 宏：{ $actions }。
ns-macro-none = 请先录制一个宏。
ns-macro-stopped = 宏在“{ $action }”处停止。{ $reason }
ns-snapshot = 拍摄快照
ns-snapshot-taken = 已拍摄快照 { $number }/{ $most }。
ns-snapshots-full = { $most } 个快照位已用完，请先删除一个。
ns-snapshots-text = 快照会保存当时的局面。选一个可与当前局面对比，选两个可相互对比。
ns-snapshot-name = 快照 { $number }，第 { $turn } 回合
ns-snapshot-drop = 删除快照 { $number }
ns-now = 当前
ns-compare = 对比
ns-changed = 易手的节点
ns-changed-to-you = 归你
ns-changed-to-them = 归对手
ns-strategy-same = 对手在两个局面中的策略相同。{ $posture }
ns-strategy-shift = 对手的策略不同。前者：{ $before }后者：{ $after }

## A node, a group and the opponent

ns-node = 节点 { $node }
ns-group = { $node } 的集群
ns-owner = 归属
ns-level = 等级
ns-defence = 防御
ns-supply = 补给
ns-price = 拿下所需行动点
ns-priceless = 无法拿下
ns-losing-cuts = 失守将切断
ns-taking-cuts = 拿下可切断
ns-neighbours = 相邻节点
ns-whole-group = 显示整个集群
ns-joined-to = 与 { $nodes } 相邻
ns-size = 节点数
ns-supplied = 有补给
ns-border = 周围节点
ns-advice-best = { $action }：看来是眼下最好的行动。
ns-advice-rather = 这里可以行动，但这样似乎更好：{ $action }。
ns-advice-reconnect = 趁对手还没拿下，把它重新连到你的核心。
ns-advice-bypass = 其他节点依赖它。加固它，或另开一条通路。
ns-advice-capture = 保住它旁边的据点，下回合攻陷它。
ns-advice-leave = 这里暂时不用管。
ns-lately = 它最近五个回合
ns-posture-unseen = 它还没露出任何意图。
ns-posture-expanding = 它正向中立节点扩张。
ns-posture-entrenching = 它正在巩固阵地。
ns-posture-attacking = 它正在进攻你的边界。
ns-posture-cutting = 它盯上了你的补给线。
ns-count-claim = 占领次数
ns-count-contest = 争夺次数
ns-count-capture = 攻陷次数
ns-count-fortify = 加固次数

## Rules and keys

ns-legend = 图例
ns-legend-own = 己方
ns-legend-enemy = 敌方
ns-legend-neutral = 中立
ns-legend-core = 核心
ns-legend-level = 2 级
ns-legend-cut = 断供
ns-legend-contest = 争夺中
ns-legend-brace = 固守
ns-legend-bridge = 桥点：其他节点依赖它
ns-legend-forecast = 预测涉及
ns-legend-fallback = 对手的备选计划
ns-legend-stake = 所选节点失守后会断供
ns-legend-flag = 已插旗
ns-legend-firewall = 防火墙区
ns-rule-turns = 每回合有 3 行动点，上回合没用完则有 4 点，首回合只有 2 点。占领中立节点消耗 1 点；加固己方节点也是 1 点，最高 3 级。结束回合之前，行动都可以撤销。
ns-rule-supply = 节点经同一方的节点连到该方核心，就有补给；否则即为断供，不能得分、防御或进攻。占领、争夺和攻陷都须在据点旁边进行。据点是有补给、且不是本回合才得到的己方节点。
ns-rule-contests = 先用一个回合争夺敌方节点，下回合再攻陷，否则争夺失效。加固正被争夺的节点会使其固守：在这个棋盘上，这次攻陷要多花 { $brace } 点。新增的等级也可能提高消耗。3 级节点无法固守。
ns-rule-defence = 防御等于节点的等级；若它已加固且有两个相邻的友方节点，再加 1。防御从 0 到 4，争夺依次消耗 1、2、2、3、3 点，攻陷依次消耗 1、1、2、2、3 点。
ns-rule-scouting = 侦察不消耗行动点，须在回合的首次行动之前进行，每五回合一次。它会显示你按兵不动时对手的计划，以及计划被你阻止时的备选计划。这两个计划对手都必须遵守。
ns-keys = 按键
ns-key-move = 移到相邻节点
ns-key-arrows = 方向键或小键盘
ns-key-wait = 等待
ns-key-commit = 行动；长按预览
ns-key-inspect = 查看；按两次看集群；长按看影响力
ns-key-enter = 回车
ns-key-backspace = 退格
ns-key-escape = Esc

## The debrief

ns-victory = 胜利
ns-defeat = 失败
ns-won-by-dominance = 你控制住了网络，在第 { $turn } 回合获胜。
ns-won-by-siege = 你合围成功，在第 { $turn } 回合获胜。
ns-won-by-split = 你在第 { $turn } 回合分割了对手的网络。
ns-won-by-score = 你以 { $own } 比 { $other } 的得分获胜。
ns-won-by-resigned = 对手在第 { $turn } 回合认输。
ns-lost-by-dominance = 对手控制住了网络，在第 { $turn } 回合获胜。
ns-lost-by-split = 你的网络在第 { $turn } 回合被分割。
ns-lost-by-score = 你以 { $own } 比 { $other } 的得分落败。
ns-lost-by-turns = 第 { $turn } 回合结束，目标仍未达成。
ns-lost-by-resigned = 你在第 { $turn } 回合放弃了合约。
ns-unlock-5 = 已解锁：威胁 2、节点合围和网络切割。
ns-unlock-12 = 已解锁：战法和自定义战法合约。
ns-unlock-15 = 已解锁：威胁 3、侦察和网络测绘。
ns-unlock-25 = 已解锁：威胁 4、威胁 5 和快照。
ns-unlock-50 = 已解锁：争霸马拉松。
ns-pay = 报酬
ns-pay-fee = 酬金
ns-pay-consolation = 辛苦费
ns-pay-speed = 剩余回合
ns-pay-territory = 地盘占比
ns-pay-unbroken = 从未断供
ns-pay-script = 由战法完成
ns-pay-flawless = 破坏零失误
ns-pay-total = 信用点合计
ns-analysis = 分析
ns-efficiency = 效率
ns-bridges-held = 守住的桥点
ns-analysis-text = 效率统计既没有闲置、也没有浪费在失效争夺上的行动点。补给统计结束时没有节点断供的轮数。桥点每轮统计一次。
ns-setbacks = 输在哪里
ns-turn-number = 第 { $turn } 回合
ns-setback-lost = { $nodes } 失守
ns-setback-cut = 断供：{ $nodes }
ns-setback-conceded = 对手占领了 { $nodes }
ns-setback-outbuilt = 这一轮对手收获更大。
ns-moral = 一条教训
ns-moral-supply = 你断供的次数太多了。继续推进之前，先加固身后的桥点，或另开一条通路。
ns-moral-idle = 你有很多行动点没用，而只有 1 点能留到下回合。其余的要用掉，哪怕只是加固。
ns-moral-lapsed = 你有很多次争夺失效了。只争夺那些即使对方固守，你也攻得起的节点。
ns-moral-walls = 你加固得过多了。等级不计分，一旦断供更是毫无用处。
ns-moral-bracing = 有些节点本可以固守，却失守了。给正被争夺的节点花 1 行动点，往往就能让对手攻不下来。
ns-moral-control = 节点中立的时候最便宜。先占领中间，再考虑加固。
ns-moral-encirclement = 拿下对手补给线经过的节点。合围时，断供的节点不算对手的。
ns-moral-severance = 找出对手网络所依赖的两个节点，在同一回合争夺它们。
ns-moral-marathon = 只有最后十轮计分。在那之前保持阵形紧凑，让每个节点都有两条通路。
ns-moral-mapping = 防火墙区需要两个据点，所以要把多出来的行动点用于分两路抵达中央。
ns-moral-doctrine = 到推演中回看上面这些回合，看看你的战法在该占领、固守或攻陷时做了什么。

## The summary

ns-played = 场次
ns-win-rate = 胜率
ns-credits = 信用点
ns-next-title = 晋升{ $title }的信用点进度
ns-top-title = 已是最高称号。
ns-try-next = 接下来试试
ns-best = 最佳合约
ns-worst = 最差合约
ns-recent = 最近的合约
ns-close-won = 第 { $turn } 回合获胜
ns-close-lost = 第 { $turn } 回合落败
ns-close-abandoned = 第 { $turn } 回合放弃
ns-close-open = 未完成，第 { $turn } 回合
ns-paid = { $credits } 信用点 · { $reputation } 声望
ns-colours = 终端配色
ns-colours-text = 信用点可以解锁配色，且不会被扣除。
ns-damaged = 损坏的存档
ns-damaged-save = 下载损坏的存档
ns-damaged-text = 该存档无法加载。合约将从最后保存完整的一轮继续。

## Two devices, and the study

ns-fork = 选择路线
ns-fork-text = 这份合约在两台设备上各有进展。请选择要继续的路线，另一条会保留在推演中。
ns-line = 路线 { $number }
ns-line-choose = 继续路线 { $number }
ns-line-state = 第 { $turn } 回合 · 补给 { $supplied }
ns-study-empty = 已结束的合约会显示在这里。你可以回放，从任意回合另开分支，再对比两条路线的走向。
ns-as-played = 实战
ns-branch = 分支 { $number }
ns-set-aside = 已搁置
ns-branch-here = 从第 { $turn } 回合开分支
ns-bookmark = 加书签
ns-bookmarks = 书签
ns-other-lines = 其他路线
ns-parted = 两条路线在第 { $turn } 回合分开。
ns-line-ended = 这条路线已结束：{ $state }
ns-this-line = 当前路线
ns-branch-name = 名称
ns-branch-delete = 删除
ns-branch-delete-title = 要删除这条路线吗？
ns-branch-delete-text = 它将从你所有设备的推演中删除。这份合约的其他路线会保留。
ns-earlier-turn = 上一回合
ns-earlier = 上一个行动
ns-later = 下一个行动
ns-later-turn = 下一回合

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

ns-stage-1 = 入侵
ns-stage-2 = 夺地
ns-stage-3 = 破坏
ns-stage-of = 第 { $number }/3 阶段：{ $name }
ns-stages = 三个阶段
ns-cartridge-done = 已完成
ns-cartridge-loaded = 已插入终端
ns-cartridge-waiting = 等待中
ns-mapping-lead = 靠解题侵入系统，拿下你发现的网络，再从你控制的节点发动破坏。
ns-handed-over = 移交内容
ns-hazards = 风险
ns-intrusion-goal = 打开 { $count } 把锁，提取网络。每把锁都是一道几步之内连线取胜的题。
ns-intrusion-hazard = 失误或使用提示一次，下一阶段的威胁升到 4；三次则升到 5。
ns-intrusion-result = 入侵时探明的网络
ns-territory-hazard = 带方框的两个节点是防火墙区：任何一方都须有两个相邻的据点才能拿下。每五轮发生一次防火墙事件，任意一方的一个已加固节点会降为 0 级。
ns-territory-head-start = 还没人发现你已潜入，所以前十个回合你有 4 行动点。
ns-sabotage-goal = 从 { $nodes } 出击：这些是你离敌方核心最近的节点，每个都有一把锁要开。
ns-sabotage-hazard = 只要失误或使用提示一次，就会失去 { $credits } 信用点的奖金。你加固过的节点，开锁步数更少。
ns-territory-result = 你控制的节点
ns-locks-open = 已开的锁
ns-mistakes = 失误
ns-flawless = 奖金
ns-flawless-lost = 已失去
ns-start-stage = 运行卡带
ns-lock-of = 第 { $number }/{ $total } 把锁
ns-lock-at = 节点 { $node }
ns-next-lock = 下一把锁
ns-swap = 更换卡带
ns-chain-abandoned = 你在最后一个阶段完成前放弃了合约。
ns-chain-won = 破坏完成，网络归你了。
