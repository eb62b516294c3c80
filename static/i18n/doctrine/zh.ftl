### Simplified Chinese. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = 战法
ns-doctrines-text = 把你的策略写成脚本
ns-doctrines-about = 战法是一段简短的脚本，可以为你的着法评分、绘制热力图，或自动行棋。不用战法也完全不影响推进。可在棋盘的“工具”中使用。
ns-doctrines-own = 你的战法
ns-doctrines-built-in = 内置
ns-doctrine-new = 新建战法
ns-doctrine-untitled = 战法 { $number }
ns-doctrine-lines = { $count ->
   *[other] { $count } 行
}
ns-example-expand = 扩张
ns-example-expand-text = 最简单的一个：给每类着法评分
ns-example-sentry = 哨兵
ns-example-sentry-text = 监视对手，并下达命令
ns-example-operator = 操作员
ns-example-operator-text = 攻守兼备的强手

## The editor

ns-doctrine-name = 名称
ns-doctrine-source = 源代码
ns-doctrine-copy = 创建副本
ns-doctrine-copy-text = 内置战法不能修改，请创建副本后再编辑。
ns-doctrine-delete = 删除
ns-doctrine-delete-title = 要删除这个战法吗？
ns-doctrine-delete-text = 它将从你的所有设备上删除。
ns-doctrine-to-board = 返回棋盘
ns-palette = 接下来可能输入的词
ns-bracket-open = 输入左括号
ns-bracket-close = 输入右括号
ns-caret = 第 { $line } 行，第 { $column } 列
ns-caret-to-fault = 跳到出错处
ns-doctrine-running = 运行中…
ns-doctrine-would = 它会这样走：{ $actions }。
ns-doctrine-sound = 没有错误。定义 rank 或 turn 即可让它行棋。
ns-doctrine-said = 它说：{ $words }
ns-doctrine-silent = 战法无法运行。一切保持原样。
ns-try = 试一试
ns-try-field = 表达式
ns-try-run = 求值
ns-try-text = 这里的命令只作用于当前局面的副本。
ns-try-sample = 示例局面
ns-vocabulary = 词汇表
ns-entries = 定义 rank 可给每个着法打分，定义 heat 可给每个节点打分，定义 turn 可下达命令。on-opponent-move 和 on-phase-change 会在对局过程中被调用。
ns-family-query = 查询
ns-family-command = 命令
ns-family-form = 语法形式
ns-family-plain = 数字与列表

## On the board

ns-doctrine = 战法
ns-doctrine-none = 未选择战法
ns-doctrine-choose = 选一个
ns-doctrine-choose-own = 这份合约要用你自己的战法，内置战法的副本也行。
ns-doctrine-edit = 编辑{ $name }
ns-doctrine-advice = 建议
ns-doctrine-heat = 热力图
ns-doctrine-turn = 代走本回合
ns-doctrine-run = 自动行棋
ns-doctrine-pause = 暂停
ns-doctrine-playing = 正在自动行棋。
ns-doctrine-paused = 已暂停。
ns-doctrine-ranked = 评分 { $rank }
ns-doctrine-advises = 建议：{ $actions }
ns-is-heated = 热度 { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = 运行测试
ns-trial-of = { $name }的测试
ns-trial-about = 战法每次都会打同样的 { $count } 份“领地控制”合约，方便你看出修改的效果。没有报酬，也没有损失。
ns-trial-won = { $played } 战 { $won } 胜
ns-trial-done = 测试已结束。
ns-trial-stopped = 测试在合约 { $number } 中停止。{ $reason }
ns-trial-by-opponent = 对各类对手的胜场
ns-trial-by-board = 各类棋盘的胜场
ns-trial-by-threat = 各级威胁的胜场
ns-trial-losses = 可供推演的败局
ns-trial-contract = 合约 { $number }
ns-trial-line = { $name }，测试合约 { $number }
ns-trial-edit = 打开战法

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = 第 { $line } 行，第 { $column } 列：{ $reason }
ns-fault-in-source = 战法第 { $line } 行，第 { $column } 列：{ $reason }
ns-hint-meant = 你是想写 { $code } 吗？
ns-hint-usage = 正确写法是：{ $code }
ns-hint-else = 是不是有 if 或 cond 缺少处理这种情况的 else？
ns-fault-ranking = （发生在给着法“{ $action }”评分时。）
ns-flaw-too-long = 源代码超过了 { $most } 字节。
ns-flaw-too-nested = 括号或列表的嵌套超过了 { $most } 层。
ns-flaw-unclosed = 这个括号没有闭合。它后面某处少了一个 )。
ns-flaw-unopened = 这个括号没有对应的左括号。请删掉它，或在前面补一个 (。
ns-flaw-token = { $name } 不是数字、关键字或名称。
ns-flaw-form = 这个 { $name } 缺了一部分，或有一部分放错了位置。
ns-flaw-unknown = 找不到名称 { $name }。
ns-flaw-no-body = { $name } 还没有主体：请写出它返回什么或做什么。
ns-flaw-arity = { $name } 后面应有 { $takes } 个值，实际却有 { $given } 个。
ns-flaw-expected = 这里应该是{ $wanted }，实际却是 { $found }。
ns-flaw-empty = 列表中没有这一项。
ns-flaw-arithmetic = 这里除以了零，或得出的数太大。
ns-flaw-not-now = { $name } 是命令，只能在 turn 中下达。
ns-flaw-undefined = 战法没有定义 { $name }。
ns-flaw-steps = 运行 { $most } 步后已停止。是死循环吗？
ns-flaw-depth = 调用嵌套达到 { $most } 层，已停止。这个递归会结束吗？
ns-flaw-memory = 已创建 { $most } 个列表单元，内存用尽，已停止。
ns-type-value = 一个值
ns-type-number = 一个数字
ns-type-test = true 或 false
ns-type-list = 一个列表
ns-type-function = 一个函数
ns-type-node = 一个节点，如 :C
ns-type-move = 一个着法，如 (list :claim :C)
ns-type-side = :me、:them 或 :neutral
ns-type-direction = 一个方向，如 :north
ns-type-verb = 一个动作，如 :claim
ns-type-phase = :opening、:middle 或 :end
ns-type-goal = 一个目标，如 :dominance

## What each word does, in one short line

ns-word-target = 着法针对的节点
ns-word-verb = :claim、:contest、:capture 或 :fortify
ns-word-owner = :me、:them 或 :neutral
ns-word-neighbours = 与它相邻的节点
ns-word-nodes = 某一方的全部节点
ns-word-legal-moves = 当前行动点够用的所有着法
ns-word-cuts = 失去它后会断供的节点
ns-word-chokepoints = 某一方被其他节点依赖的节点
ns-word-price = 拿下它所需的行动点
ns-word-influence = 从 −100（对方）到 100（己方）
ns-word-level = 它的加固等级，0 到 3
ns-word-defence = 它的等级加上支援
ns-word-cost = 一个着法消耗的行动点
ns-word-score = 某一方有补给的节点数
ns-word-is-contested = 它是否正被争夺
ns-word-is-supplied = 它是否与自己的核心相连
ns-word-is-braced = 它是否处于固守状态
ns-word-is-core = 它是否为核心
ns-word-board = 所有节点
ns-word-node = 节点的全部信息，是供 get 使用的键值对
ns-word-group = 与它连通的同一方节点
ns-word-groups = 把节点列表按连通关系分成集群
ns-word-liberties = 与它的集群相邻的中立节点
ns-word-distance = 两个节点之间的链路数
ns-word-influence-map = 每个节点及其影响力
ns-word-encroachment = 对方从该方向施加的压力
ns-word-actions-left = 本回合剩余的行动点
ns-word-brace-cost = 在此棋盘上，固守使攻陷多花的行动点
ns-word-turn-count = 当前的回合数
ns-word-phase = :opening、:middle 或 :end
ns-word-goal = :dominance、:siege、:split 或 :score
ns-word-history = 迄今为止的所有行动
ns-word-forecast = 侦察到的对手行动
ns-word-claim = 占领一个中立节点
ns-word-contest = 标记一个敌方节点，准备攻陷
ns-word-capture = 攻陷你争夺过的节点
ns-word-fortify = 把一个己方节点提升一级
ns-word-cut = 攻击失守后断供最多的节点
ns-word-play = 走一个着法
ns-word-scout = 在本回合首次行动前侦察
ns-word-wait = 结束回合
ns-word-resign = 放弃合约
ns-word-if = 条件成立取第一个值，否则取第二个
ns-word-cond = 若干 (条件 值) 对；取首个成立的，否则取 else
ns-word-let = 给值命名：(let ((a 1)) a)
ns-word-lambda = 创建函数：(lambda (n) n)
ns-word-define = 给值或函数命名：(define (f n) n)
ns-word-set = 改变名称所代表的值
ns-word-do = 依次求值，返回最后一个
ns-word-and = 是否全部成立
ns-word-or = 是否至少一个成立
ns-word-equal = 是否相同
ns-word-add = 求和
ns-word-subtract = 第一个减去其余的，或取相反数
ns-word-multiply = 求积
ns-word-divide = 第一个除以第二个
ns-word-less = 第一个是否更小
ns-word-greater = 第一个是否更大
ns-word-at-most = 第一个是否小于或等于第二个
ns-word-at-least = 第一个是否大于或等于第二个
ns-word-not = 取反
ns-word-count = 它有多少项
ns-word-map = 对每一项调用函数的结果
ns-word-filter = 使函数成立的各项
ns-word-sort = 按函数给出的数从小到大排列各项
ns-word-fold = 从初始值起，依次与每一项合并
ns-word-first = 它的第一项
ns-word-rest = 除第一项外的所有项
ns-word-nth = 取某一项，从 0 数起
ns-word-list = 由这些值组成的列表
ns-word-cons = 在开头加上此项后的列表
ns-word-append = 把各列表连接起来
ns-word-reverse = 倒序的列表
ns-word-has = 列表是否含有此项
ns-word-get = 键值对列表中此键对应的值
ns-word-min = 最小值
ns-word-max = 最大值
ns-word-mod = 除法的余数
ns-word-say = 在终端上显示这些内容
