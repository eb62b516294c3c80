### Simplified Chinese. Translated by a language model.

app-name = Throughline
app-description = 从井字棋到连珠，23 种连线棋，可与好友或电脑对弈。离线也能玩。
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = 、
locale-digits = 0123456789
locale-thousands = ,

## Before the app has started, and after it has stopped

shell-loading = 加载中
shell-early = Throughline 还在加载。尽管点，加载完就会跟上你的操作。
shell-no-script = { app-name } 需要 JavaScript 和 WebAssembly。请启用它们，或换一个浏览器。
shell-failed-title = { app-name } 加载失败
shell-failed-text = 请检查网络后重试。成功打开一次后，即可离线使用。
crash-title = 出错了
crash-text = 应用已停止运行。你的对局已保存到最后一手。
crash-details = 技术详情
action-reload = 重新加载
action-home = 返回首页

## Navigation

navigation = 主导航
tab-play = 下棋
tab-learn = 学习
tab-you = 我的
tab-modes = 玩法
tab-history = 记录
tab-profile = 我的
tab-settings = 设置

action-back = 返回
action-choose-game = 选择玩法
action-conclude = 结束对局
action-customise = 修改棋盘和规则
action-discard = 放弃
action-dismiss = 关闭
action-got-it = 知道了
action-keep = 取消
action-new-game = 新对局
action-play = 开始
action-rematch = 再来一局
action-resign = 认输
action-restart = 重新开始
action-retry = 重试
action-review = 复盘
action-rules = 规则
action-undo = 悔棋
action-update = 更新

## Home

home-unfinished = 未下完的对局
home-resume = 继续下{ $mode }
home-discard = 放弃这局{ $mode }
home-friend = 和朋友下
home-featured = 试试别的玩法
home-graphics-title = 想要多少动效？
home-graphics-text = 动效和美术风格都可以在“设置”中更改。
home-all-modes = 全部 { $count } 种玩法
home-welcome = 选一种玩法，开始吧
home-today = 今天
home-no-streak = 开始连续打卡
home-stage = 征途：第 { $number } 关，对阵{ $rival }
home-journey-done = 已全部通关。回去集齐所有星星吧。
home-online-count = { $count } 人在线
home-waiting-count = { $count } 人等待对局
shortcut-resume = 继续对局
calendar-weekdays = 一|二|三|四|五|六|日
stage-next = 下一关
game-summary = { $mode } · { $opponent }
game-detail = { $moves ->
   *[other] { $opponent } · { $moves } 手
}
versus-bot = { $level }电脑
versus-friend = 双人对弈
versus-table = 二对二

install-title = 安装 { app-name }
install-text = 从主屏幕直接打开，有没有网络都能玩。
install-action = 安装
install-how = 查看方法
install-step-share = 点按浏览器工具栏中的“共享”按钮。
install-step-add = 选择“添加到主屏幕”，再点“添加”。
install-step-note = 安装后的应用会单独保存对局。要带上现有对局，请先在这里创建账号，再到应用中登录。如果一周没有访问，浏览器可能会清除它们。
safeguard-title = 保护你的进度
safeguard-text = 你的对局只保存在这个浏览器中，一周没有访问就可能被清除。

## Modes

shelf-lines = 井字棋与方格棋
shelf-five = 五子连线
shelf-falling = 重力落子
shelf-twists = 趣味变体
shelf-deep = 烧脑挑战
shelf-first = 从这里开始
shelf-own = 你的玩法

mode-classic = 井字棋
mode-classic-blurb = 经典玩法，三子连线即胜。
mode-grid-6 = 6 路四子棋
mode-grid-6-blurb = 在 6×6 棋盘上连成四子。
mode-grid-9 = 9 路五子棋
mode-grid-9-blurb = 在 9×9 棋盘上连成五子。
mode-gomoku-13 = 13 路五子棋
mode-gomoku-13-blurb = 小棋盘上连五，节奏更快。
mode-gomoku-15 = 15 路五子棋
mode-gomoku-15-blurb = 标准棋盘，连五即胜。
mode-gomoku-pro = 职业五子棋
mode-gomoku-pro-blurb = 恰好连五才算胜，后手方可换边。
mode-misere = 反井字棋
mode-misere-blurb = 谁连成三子，谁就输。
mode-vanish = 消失井字棋
mode-vanish-blurb = 每人三子，最早的一子会消失。
mode-gravity = 重力棋
mode-gravity-blurb = 在更高的棋盘上落子连四。
mode-connect-four = 四子棋
mode-connect-four-blurb = 投下棋子，连成四子。
mode-ultimate = 终极井字棋
mode-ultimate-blurb = 九个小棋盘，你的落点决定对手下哪盘。
mode-wild = 百搭井字棋
mode-wild-blurb = X、O 任你下，连成一线即胜。
mode-wild-4 = 百搭四子棋
mode-wild-4-blurb = X、O 任你下，连成四个同种棋子即胜。
mode-order-chaos = 秩序与混沌
mode-order-chaos-blurb = 一方要同种棋子连五，另一方要阻止。
mode-obstacles = 障碍五子棋
mode-obstacles-blurb = 绕开散落的岩石，连成五子。
mode-powers = 道具五子棋
mode-powers-blurb = 连五即胜，每人一颗炸弹、一堵墙。
mode-pente = 夹吃五子棋
mode-pente-blurb = 连成五子，或吃掉五对棋子。
mode-qubic = 立体四子棋
mode-qubic-blurb = 在立方体中沿任意方向连成四子。
mode-quantum = 量子井字棋
mode-quantum-blurb = 落定之前，每枚棋子同时占两格。
mode-renju = 连珠
mode-renju-blurb = 五子连线，黑棋有些着法被禁止。
mode-caro = 越南五子棋
mode-caro-blurb = 恰好连五，两端都被堵则不算。
mode-gomoku-swap2 = Swap2 五子棋
mode-gomoku-swap2-blurb = 恰好连五，采用正式比赛规则。
mode-pop-out = 抽底四子棋
mode-pop-out-blurb = 从上面落子，或从底部抽子。
custom-title = 自定义玩法
custom-name = 自定义{ $mode }
board-name = { $mode } { $board }
custom-blurb = 棋盘和规则由你定，最大 20×20。

measure-flat = { $width }×{ $height } · { $run } 子连线
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run } 子连线

## Setting up a game

group-board = 棋盘
group-players = 对局双方
group-game = 对局
field-base = 基础玩法
field-size = 大小
field-width = 宽度
field-height = 高度
field-run = 连子数
field-exact = 恰好连成
field-exact-hint = 长连不算胜。
field-rocks = 岩石
field-bombs = 每人炸弹数
field-walls = 每人墙数
field-charges-hint = 须将“开局规则”设为“自由开局”，并关闭“恰好连成”。
field-opponent = 对手
field-level = 难度
field-style = 棋风
field-opener = 先手
field-clock = 计时
field-opening = 开局规则
field-handicap = 让子
field-handicap-hint = 开局前预先摆好的棋子。
field-handicap-closed = 将“开局规则”设为“自由开局”后即可使用。
field-less = { $field }：减少
field-more = { $field }：增加
opponent-bot = 电脑
opponent-friend = 朋友
opponent-table = 二对二
opponent-friend-hint = 共用这台设备，轮流执先，累计比分。
opponent-table-hint = 四人共用这台设备，搭档轮流为本方落子。
level-1 = 入门
level-2 = 简单
level-3 = 中等
level-4 = 困难
level-5 = 专家
level-6 = 大师
style-none = 均衡
style-none-hint = 没有可利用的习惯。
style-copycat = 模仿棋
style-copycat-hint = 只要有机会，就对称地照着你下。
style-blocker = 严防死守
style-blocker-hint = 你的棋还没成形，它就来堵。
style-centre = 坐镇中央
style-centre-hint = 总守着棋盘中央。
style-rusher = 猛攻
style-rusher-hint = 总是延长自己最长的一条线。
style-trapper = 设陷阱
style-trapper-hint = 在几条线的交点上悄悄做棋。
style-announcer = 预告
style-announcer-hint = 一算到必胜就会告诉你。
opener-you = 你
opener-them = 对手
pace-none = 不计时
pace-standard = 标准
pace-blitz = 快棋
pace-detail = { $time } + { $increment } 秒
field-clock-hint = 每方的用时，加上每下一手增加的秒数。
handicap-none = 不让
handicap-you = 你 +{ $marks }
handicap-them = 对手 +{ $marks }
opening-free = 自由开局
opening-free-rule = 第一手可下在任意位置。
opening-swap = 一手交换
opening-swap-rule = 第一手下完后，后手方可以交换双方，把这一手变成自己的。
opening-pro = 职业开局
opening-pro-rule = 第一手须下在天元，先手方的第二子须距天元至少三路。
opening-swap2 = Swap2
opening-swap2-rule = 先手方摆三子，一方两子，另一方一子。后手方可以任选一方，也可以为双方各加一子，把选择权交还对方。
opening-taraguchi10 = 塔拉山口-10
opening-taraguchi10-rule = 前五手须依次下在以天元为中心、逐步扩大的方形区域内，每手之后对方都可以交换。黑方也可以不直接下第五手，改为给出十个打点，由白方选定一个。每一步都有引导。
opening-soosyrv8 = 索索夫-8
opening-soosyrv8-rule = 一方在中央摆出前三手，另一方可以三手交换。白方下第四手并声明打点数（最多八个），对方可以再次交换。黑方按此数量给出第五手打点，由白方选定一个。每一步都有引导。

## Playing

player-you = 你
player-numbered = 玩家 { $number }
player-pair = { $first }和{ $second }
seat-first = 先手方
seat-second = 后手方
mark-x = X
mark-o = O
mark-black = 黑棋
mark-white = 白棋
mark-red = 红棋
mark-yellow = 黄棋
role-order = 秩序方
role-chaos = 混沌方
note-mark = 执{ $mark }
note-either = 两种棋子都可下
note-undecided = 尚未选边
note-partner = 搭档：{ $name }
note-pairs = 已吃 { $pairs }/{ $goal } 对
note-charges = { $bombs ->
   *[other] { $bombs } 颗炸弹
}，{ $walls ->
   *[other] { $walls } 堵墙
}
series-round = 第 { $number } 局{ $draws ->
    [0] { "" }
   *[other] { " " }· { $draws } 和
}
series-wins = { $wins ->
   *[other] 已胜 { $wins } 局
}
clock-label = { $person ->
    [you] 你的剩余时间
   *[other] { $name }的剩余时间
}
board-label = { $mode }棋盘
moves-title = 着法
moves-none = 还没有落子。
tools-label = 选择下法
tool-place = 下{ $mark }
tool-mark = 落子
tool-bomb = 炸弹
tool-wall = 筑墙
tool-swap = 交换
tool-take = 选{ $mark }
tool-add = 加两子
tool-keep = 仍执{ $mark }
tool-offer = 十打
tool-other-point = 另选一点
tool-foul = 落子并判负
tool-drop = 落子
tool-pop = 抽子
tool-claim = 要求判和
entry-label = 输入着法
entry-example = 例如：{ $example }
entry-wait = 还没轮到你。
entry-submit = 下这一手

callout-fork = 双杀！
callout-block = 挡住！
callout-open-three = 活三！
callout-capture = 吃子！

turn = { $person ->
    [you] 轮到你了
   *[other] 轮到{ $name }
}
turn-swapped = { $person ->
    [you] 已交换：你执{ $mark }
   *[other] 已交换：{ $name }执{ $mark }
}
turn-thinking = { $name }正在思考
bot-announces = { $moves ->
    [1] “我下一步就赢了。”
   *[other] “我 { $moves } 步之内必胜。”
}
bot-failed = 电脑停止了思考
bot-failed-help = 对局没有丢失，请重试。
ask-confirm = 再点一次确认落子。
ask-before-swap = 第一手别太强：对手可以和你换边。
ask-swap = 下一手棋，或者换边，接手对方那一子。
ask-centre = 第一手请下在天元。
ask-distant = 请下在距天元至少三路的位置。
ask-propose = 摆一枚{ $mark }（还剩 { $left } 子），摆完再选边。
ask-choose = 选一方，或加两子让对手选。
ask-decide = 请选一方。
ask-first-stone = 请在天元下一枚黑子。
ask-confined = 请在标出的 { $from } 至 { $to } 方框内下第 { $number } 手（{ $mark }）。
ask-then-swap = 之后对手可以交换。
ask-then-more = 前三手都由你来摆。
ask-take-early = 请选择是否交换。下一手由执{ $mark }的一方来下。
ask-take-offers = 最后一次选择是否交换。之后黑方给出 { $count ->
    [1] 1 个第 5 手打点。
   *[other] { $count } 个第 5 手打点，由白方选定一个。
}
ask-take-last = 最后一次选择是否交换。之后白方任意落子，开局阶段结束。
ask-branch = 请选择是否交换：第 5 手后仍可能再交换。也可以给出十个第 5 手打点，确定执黑。
ask-fourth = 请在任意位置下第 4 手（白棋），然后声明黑方第 5 手的打点数。
ask-count = 黑方第 5 手要给出几个打点？越多对白方越有利，但对手可以交换。
ask-offer = 请给出黑 5 的打点（还差 { $left } 个）。留哪个由白方决定，所以每个都要是好点。
ask-offer-twins = 请给出黑 5 的打点（还差 { $left } 个）。打叉的点与已有打点对称，不能再选。
ask-pick = 请选一个打点作为黑 5，尽量挑最弱的。然后你执白任意落子。
ask-sixth = 开局阶段结束，黑白已定。请在任意位置下一枚白子。
wait-stone = 开局第 { $number } 手由对手来下。
wait-take = 对手正在选择是否交换。
wait-branch = 对手可以不交换、交换，或给出十个第 5 手打点。
wait-count = 对手正在声明黑方第 5 手的打点数。
wait-offer = 对手正在给出第 5 手打点（还差 { $left } 个），之后由你选定一个。
wait-pick = 对手正从你的打点中选定第 5 手。
ask-foul = 这一手形成{ $foul }，是禁手，会直接判负。
note-foul-points = 红叉表示禁手点：黑棋下在那里即判负。
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
ask-pop = 请选一枚你在最底行的棋子。
ask-pop-or-claim = 棋盘已满。请抽子，或要求判和。
ask-repeated = 这个局面已出现两次，第三次即为和棋。
ask-bomb = 请选一枚要炸掉的对方棋子。
ask-wall = 请选一个要封住的空格。
ask-measure = 形成了闭环。请选择新棋子落在哪一格。
ask-last-cell = 请下在最后一格。
ask-two-cells = 请选两格。
ask-second-cell = 请再选一格。
ask-any-board = 可下在任意未结束的小棋盘。
ask-board = 请下在{ $board }小棋盘。
ask-leaving = 这一手下完，{ $cell } 上变淡的棋子就会消失。
ask-plies-left = { $left ->
    [1] 这是判和前的最后一手。
   *[other] 再下 { $left } 手即判和。
}
ask-avoid = 别连成 { $run } 子。
ask-order = 让 { $run } 个同种棋子连成一线，哪种都行。
ask-chaos = 别让 { $run } 个同种棋子连成一线。

result-win = { $person ->
    [you] 你赢了！
    [pair] { $name }获胜！
   *[other] { $name }获胜！
}
result-draw = 和棋
reason-line = { $run } 子连成一线。
reason-boards = 三个小棋盘连成一线。
reason-captures = 吃掉了五对棋子。
reason-chaos = 混沌方堵死了所有连线。
reason-board-full = 已无处可下。
reason-move-limit = 五十手仍未连成一线。
reason-pop-limit = 五百手仍未连成一线。
reason-repetition = 同一局面出现了三次。
reason-claimed = 棋盘已满，一方要求判和。
reason-foul = 黑棋{ $foul }禁手。
reason-agreed = 双方同意和棋。
reason-no-line = 已不可能再连成一线。
reason-own-line = { $person ->
    [you] 你
   *[other] { $name }
}连成了一线。
reason-resigned = { $person ->
    [you] 你
   *[other] { $name }
}认输了。
reason-timeout = { $person ->
    [you] 你
   *[other] { $name }
}超时了。

resign-title = 要认输吗？
resign-text = 本局将判{ $name }获胜。
restart-title = 要重新开始本局吗？
restart-text = 已下的着法将被清除，本局不计入战绩。
discard-title = 要放弃本局吗？
discard-text = 本局的着法和累计比分将被清除。已下完的对局仍保留在记录中。
discard-arcade = 这是街机模式的对局，放弃即算输。

replay-previous = 上一手

## Spoken by screen readers

said-subject = { $person ->
    [you] 你
   *[other] { $name }
}
said-placed = { said-subject }在 { $cell } 下了{ $mark }。
said-entangled = { said-subject }在 { $first } 和 { $second } 下了{ $mark }。
said-bombed = { said-subject }炸掉了 { $cell }。
said-walled = { said-subject }在 { $cell } 筑了墙。
said-took = { said-subject }选了{ $mark }。
said-kept = { said-subject }仍执{ $mark }。
said-passed = { said-subject }选择加两子。
said-counted = { $count ->
   *[other] { said-subject }要求 { $count } 个打点。
}
said-offered = { said-subject }给出打点 { $cell }。
said-popped = { said-subject }抽出了第 { $column } 列最底下的棋子。
said-low-time = { $person ->
    [you] 你
    [pair] { $name }
   *[other] { $name }
}的时间不足十秒。
said-undone = 已撤回上一手。
said-captured = 吃掉了 { $first } 和 { $second }。
said-vanished = { $cell } 上的{ $mark }消失了。
said-collapsed = { $mark } { $number } 落定在 { $cell }。
said-board-won = { $mark }赢下了{ $board }小棋盘。
said-board-drawn = { $board }小棋盘下成和棋。
cell-in-layer = 第 { $layer } 层 { $cell }
cell-in-column = 第 { $column } 列第 { $row } 行
move-column = 第 { $column } 列
move-pop = 第 { $column } 列抽子
move-count = { $count ->
   *[other] { $count } 打
}
move-with-mark = { $mark }下在 { $cell }
cell-empty = 空
cell-rock = 岩石
cell-numbered = { $mark } { $number }
cell-spooky = 幽灵子 { $mark }
cell-spooky-pending = 等待选定的幽灵子 { $mark }
cell-leaving = 即将消失
cell-offered = 可选
cell-last = 最后一手
cell-winning = 在连线上
cell-forbidden = 禁手点
cell-in-foul = 构成禁手
cell-offer = 打点 { $number }
cell-twin = 打点 { $number } 的对称点
cell-board-won = { $board }小棋盘，{ $mark }胜
cell-board-drawn = { $board }小棋盘，和棋
cell-board-live = { $board }小棋盘，可落子
cell-board-waiting = { $board }小棋盘，未结束，暂不可落子
small-board-1 = 左下
small-board-2 = 下方
small-board-3 = 右下
small-board-4 = 左侧
small-board-5 = 中央
small-board-6 = 右侧
small-board-7 = 左上
small-board-8 = 上方
small-board-9 = 右上

## The rules sheet

rules-title = { $mode }怎么玩
rules-goal = 目标
rules-turn = 轮到你时
rules-measuring = 坍缩
rules-fouls = 禁手
rules-draws = 和棋
rules-keys = 键盘
rule-goal-line = 率先把 { $run } 枚己方棋子连成一线，横、竖、斜均可。
rule-goal-cube = 率先把 { $run } 枚棋子连成一条直线。可以在同一层内，也可以垂直或斜着贯穿四层。
rule-goal-avoid = 别让 { $run } 枚己方棋子连成一线，横、竖、斜都算。谁连成谁输。
rule-goal-either = 谁把 { $run } 个同种棋子连成一线，谁就获胜，不论其余几子是谁下的。
rule-goal-order-chaos = 秩序方先行。只要有 { $run } 个同种棋子连成一线，不论最后一子是谁下的，都是秩序方胜。棋盘下满仍未连成，则混沌方胜。
rule-goal-ultimate = 三子连线可赢下一个小棋盘，三个小棋盘连成一线即赢得全局。下成和棋的小棋盘不属于任何一方。
rule-goal-pente = 把 { $run } 枚棋子连成一线，或吃掉五对棋子。
rule-goal-quantum = 把三枚已落定的棋子连成一线。若双方同时连成，则比较各自连线中最大的编号，较小的一方获胜。
rule-goal-renju = 黑棋须恰好连五才算胜。白棋连五或长连都算胜；黑棋下出禁手，也是白棋胜。
rule-goal-caro = 恰好连成五子即胜。两端都紧挨着对方棋子的五连不算，长连也不算。棋盘边线不算堵。
rule-turn-line = 在任意空位落子。棋盘下满仍无人连成一线，即为和棋。
rule-turn-falling = 选择一列，棋子会落到这一列最低的空格。
rule-turn-pop-out = 往某一列投一枚棋子，或选择“抽子”，从最底行抽出一枚己方棋子。上面的棋子随之落下，任何一方都可能因此连成一线。若双方同时连成，抽子的一方获胜。
rule-pop-out-draws = 棋盘下满时，行棋方可以要求判和，也可以抽子。同一局面第三次出现，或下满五百手，也判和棋。
rule-fouls = 黑棋一子同时形成两个活三（三三）、两个四（四四），或连成六子及以上（长连），即为禁手，判负；但同时恰好连五则不算禁手。“四”是差一子就连五的线。“活四”是两头都能连五的四。“活三”是黑棋再下一子、且不犯禁手就能变成活四的线。白棋没有禁手。
rule-turn-either = 任选 X 或 O，下在任意空格。
rule-turn-vanish = 在空格落子。你只有三枚棋子：下第四枚时，最早的那枚（显示为淡色）会被拿走。五十手仍无人连成一线，即为和棋。
rule-turn-powers = 落子，或用这一手使用道具。炸弹可以炸掉一枚对方棋子；墙会把一个空格变成岩石，对双方都是阻挡。
rule-turn-pente = 下一枚棋子。若它与你的另一枚棋子恰好夹住两枚对方棋子，就吃掉这一对。主动下到两枚对方棋子之间不会被吃。
rule-turn-ultimate = 在亮起的小棋盘中落子。你下在哪一格，对手就要去对应的小棋盘：下在左上格，对手就去左上小棋盘。若那个小棋盘已分胜负或已下满，对手可任选一个未结束的小棋盘。
rule-turn-quantum = 选两个不同的格子。你的棋子带着编号同时落在这两格，把它们连在一起；在其中一格落定之前，它叫作“幽灵子”。在有棋子落定之前，一格可以容纳多枚幽灵子。
rule-measuring = 当一枚棋子使相连的格子形成闭环时，由另一方选择它落在两格中的哪一格。所有相连的棋子随之落定，然后做选择的一方照常落子。
rule-exact = 恰好连成 { $run } 子才算胜。可以下成长连，但不算数。
rule-rocks = 岩石上不能落子，连线也不能穿过岩石。
rule-clock = 第一手之后开始计时，每下一手加 { $increment } 秒，超时判负。对局不在屏幕上时，计时暂停。
rule-keys = 用方向键、Home 和 End 在棋盘上移动，回车或空格落子。X 和 O 选棋子，B 选炸弹，W 选墙，Esc 取消。按 / 可输入着法，例如 { $example }。

## History, profile and settings

records-loading = 正在打开你的对局
records-empty-title = 还没有下完的对局
records-empty-text = 你下完的每一局都会保存在这里。
records-failed-title = 无法读取你的对局
records-failed-text = 浏览器不允许本应用使用存储空间。请允许此页面保存网站数据，然后重新加载。
records-title = 按玩法
records-mode = 玩法
verdict-won = 胜
verdict-drawn = 和
verdict-lost = 负
figure-games = 对局数
figure-xp = 经验
setting-name = 你的名字
setting-friend-1 = 对手的名字
setting-friend-2 = 你的搭档
setting-friend-3 = 对手的搭档
setting-graphics = 画面效果
art-pastel = 粉彩
art-tabletop = 桌游
art-neon = 霓虹街机
art-paper = 纸艺
art-ink = 水墨禅意
art-chalk = 黑板
graphics-high = 高
graphics-high-hint = 开启全部动画和特效。
graphics-balanced = 均衡
graphics-balanced-hint = 棋子有动画，背景静止，粒子较少，没有光晕。
graphics-low = 低
graphics-low-hint = 没有动画和特效。
percent = { $number }%
setting-face-to-face = 面对面
seating-beside = 并排坐

## Filtering the history

history-page = 第 { $first }–{ $last } 局，共 { $total } 局
history-accuracy = 准确率 { $percent }%
preview-title = 预览
preview-open = 打开这一局
library-title = 棋谱库
history-puzzles = 你的习题
history-puzzle-text = 找出你错过的胜着。
filter-all = 全部

## Review and the analysis board

retry-wrong = 不是 { $move }
study-thinking = 思考中…
study-failed = 分析已停止。
study-timeline = 手数
study-actions = 分析
study-open = 打开分析棋盘
marker-step = 所示变化的第 { $number } 手

## Hints

action-hint = 提示
action-suggest = 支招
hint-none = 目前没有可提示的胜着或威胁。
hint-win = 星形：下这里立即获胜。
hint-threat = 三角：对手下这里就赢了。
hint-trap = 三角：对手下这里就能同时形成两个威胁，赶快防守。
hint-fork = 菱形：下这里，再下一步就赢。
hint-danger = 斜杠圆圈：下这里会输。
hint-suggestion = 电脑会下 { $move }。

## Sharing and importing

action-share = 分享
notice-copied = 已复制。
notice-not-shared = 浏览器不允许分享或复制。
record-read = 导入

## Notices

notice-storage-full = 存储空间已满，对局无法保存，但你仍可以下棋。腾出一些空间即可恢复保存。
notice-storage-blocked = 此浏览器禁用了存储，对局无法保存，但你仍可以下棋。
notice-storage-stopped = 保存功能出了故障。你仍可以下棋，已保存的内容不会丢失。
notice-damage = { $count ->
   *[other] 有 { $count } 条记录已损坏，已另行保留。其余内容均已正常打开。
}
notice-language = 无法下载该语言。请检查网络后重新选择。
notice-update = 新版本已就绪。

## Links and game lines that cannot be opened

problem-title-page = 页面不存在
problem-title-game = 无法打开该对局
problem-no-page = 链接可能有误或不完整。
error-empty-line = 链接中没有对局。
error-long-line = 对局超过了 { $limit } 个字符的上限。
error-bad-move = 第 { $number } 手“{ $word }”无法落子。{ $reason }
error-unknown-mode = 没有名为“{ $name }”的玩法。
error-unknown-option = 没有名为“{ $option }”的选项。
error-repeated = “{ $option }”出现了两次。
error-bad-value = “{ $value }”不是“{ $option }”的有效值。
error-not-taken = { $mode }不支持选项“{ $option }”。
error-range = “{ $option }”须在 { $min } 到 { $max } 之间。
error-long-run = 边长为 { $side } 的棋盘放不下 { $run } 子连线。
error-needs-free = “{ $option }”只能用于自由开局。
error-exact-charges = 炸弹和墙不能与“恰好连成”同时使用。
error-no-pro = 职业开局要求棋盘边长为不小于 7 的奇数，且天元为空。
error-cell-twice = 位置 { $cell } 出现了两次。
error-floating = { $cell } 上的初始棋子悬空了。
error-already-won = 初始棋子已经连成一线。
error-already-fouled = 初始棋子中黑棋已有长连。
error-board-full = 棋盘上没有空位。

refusal-unreadable = 这不是有效的着法。
refusal-off-board = 这个位置在棋盘之外。
refusal-game-over = 对局已结束。
refusal-wrong-kind = 现在不能这样下。
refusal-occupied = 这个位置已被占用。
refusal-column-full = 这一列已满。
refusal-wrong-board = 这一手必须下在亮起的小棋盘。
refusal-board-closed = 这个小棋盘已结束，请另选一个。
refusal-no-charge = 这种道具已用完。
refusal-no-target = 炸弹只能用于对方棋子。
refusal-same-cell = 幽灵子需要两个不同的格子。
refusal-must-measure = 请从最新棋子所在的两格中选一格。
refusal-must-choose = 请先用按钮做出选择。
refusal-must-centre = 第一手必须下在天元。
refusal-near-centre = 离天元太近了。
refusal-outside-square = 这一手必须下在中央 { $side }×{ $side } 的范围内。
refusal-must-count = 请先选择打点数（1 到 { $most }）。
refusal-must-offer = 请先给出第 5 手的打点。
refusal-offered-already = 这个点或它的对称点已是打点。
refusal-must-pick = 请从打点中选一个。
refusal-not-own-disc = 只能从最底行抽出自己的棋子。
refusal-board-not-full = 棋盘下满后才能要求判和。

## The account, sync and backups

status-saved = 已保存在本设备
status-syncing = 同步中
status-progress = 同步中，{ $percent }%
status-synced = 已同步
status-offline = 离线，已保存在本设备
status-signed-out = 已退出登录
status-left-behind = 已不再关联
status-problem = 未在同步
status-cannot-save = 无法保存

account-title = 账号与备份
account-entrance = 登录、同步设备，或保存为文件。

action-done = 完成
form-register = 创建账号
form-renew-codes = 更换恢复码

link-qr = 关联码的二维码

client-error-offline = 无法连接服务器。
client-error-bad-answer = 此地址没有同步服务器响应，或服务器版本不同。
client-error-server = 服务器出了问题，请稍后重试。
client-error-storage = 无法使用本设备的存储空间。请腾出一些空间或允许保存网站数据，然后重新加载。
client-error-overtaken = 账号已在另一个标签页中被更改，请重试。
client-error-other-account = 本设备上存有另一个账号的对局。请先退出或移除该账号，或以游客身份保留其进度。
client-error-bad-name = 名字须为 { $min } 到 { $max } 个字符，可含文字、数字、空格或 - _ . ’，并以文字或数字开头。
client-error-rude-name = 不能使用这个名字，请换一个。
client-error-name-taken = 这个名字已被占用。
client-error-already-named = 账号已创建。如果你没有看到恢复码，请关闭此窗口并选择“{ form-renew-codes }”。
client-error-bad-password = 密码须为 { $min } 到 { $max } 个字符。
client-error-wrong-password = 密码不正确。
client-error-signed-out = 本设备已退出登录。
client-error-foreign-origin = 服务器不接受这个网址。请用平常的网址打开应用。
client-error-too-large = 超出了服务器单次可接收的大小。
client-error-quota = 你的账号云端空间已满。
client-error-server-full = 服务器暂时没有空间存放新数据。
client-error-throttled = { $minutes ->
   *[other] 尝试次数过多，请 { $minutes } 分钟后再试。
}
client-error-not-backup = 不是 { app-name } 的备份文件。
client-error-cut-off = 内容不完整。
client-error-damaged = 已损坏。
client-error-backup-large = 超过了 { $megabytes } MB 的上限。
client-error-backup-new = 来自更新的版本，请先更新应用。

## The ways into the solo game. Its own screens are in solo/.

solo-journey = 征途
solo-puzzles = 习题
solo-puzzles-text = 找出制胜的一手
solo-lessons = 教程
solo-lessons-text = 学会每一种玩法
solo-arcade = 街机
solo-arcade-text = 在生命耗尽前取胜
online = 在线对弈
online-text = 休闲、排位或私人房间
nodespace = 节点空间
nodespace-text = 争夺地盘，看穿对手
solo-progress = 进度
solo-progress-text = 成就与纪录
solo-collection = 收藏
solo-streak = 连续 { $days } 天
solo-stars = { $stars } 星，满分 3 星
daily-title = 每日一题
daily-easy = 简单题
daily-hard = 难题
daily-waiting = 找出今天的胜着
daily-solved = 已解出
challenge-title = 每日挑战
lesson-offer = 教程
lesson-offer-text = 第一次玩？看教程只要一分钟。
unfetched-title = 这部分内容下载失败
meter = { $done }/{ $total }
note-xp = +{ $xp } 经验
rank-level = { $level } 级
rank-next = 还差 { $xp } 经验
rival-pip = 皮皮
rival-mo = 阿莫
rival-sage = 智婆婆
rival-bruno = 布鲁诺
rival-vex = 薇丝
rival-nyx = 倪克斯
title-puzzler = 解题高手
title-scholar = 学者
title-climber = 攀登者
title-all-rounder = 全能棋手
title-veteran = 老将
title-giant-killer = 巨人杀手
title-stargazer = 观星者
title-legend = 传奇

## Privacy

former-player = 已注销的玩家
live-guest = 游客 { $tag }
live-nickname = { $name }（游客）
live-provisional = { $number }?
player-page-of = { $name }的主页
name-refused = 其他人看不到这个名字。{ $reason }
name-given = 管理员已为你指定了一个名字。
notify-of-challenges = 挑战与房间
notify-of-mail = 通信对局
notify-of-messages = 消息
notify-of-friends = 好友申请
notify-of-tournaments = 比赛
notify-of-moderation = 管理员通知
notify-of-lobby = 有人想下棋时通知我

## The result of a game. These are on small buttons, and must be short.

result-judging = 复盘中…
result-turned = 转折点：第 { $number } 手
result-steady = 没有转折点
result-try-level = 试试{ $level }
result-lesson = 去看教程
result-wins = { $games } 连胜
result-losses = { $games } 连败
result-puzzle = 找出胜着
result-puzzle-why = 第 { $number } 手有胜机

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = 外观
group-sound = 声音
group-language = 语言
group-about = 关于
setting-scheme = 配色
setting-confirm-taps = 点两次落子
setting-confirm-taps-hint = 第一次选点，第二次落子。仅限触摸屏。
setting-coordinates = 坐标
setting-move-numbers = 显示手数
setting-art = 美术风格
setting-language = 界面语言
setting-language-hint = 译文由语言模型生成。
setting-sounds = 音效
setting-music = 音乐
setting-music-hint = 边下边即兴生成，随局势的紧张程度起伏。
setting-haptics = 振动
setting-haptics-hint = 仅限支持振动的设备。
setting-loudness = 音量
setting-callouts = 棋形播报
setting-callouts-hint = 说出一手棋的作用：挡住、吃子、双杀（同时形成两个威胁）或活三（两头都空的三连）。
setting-foul-points = 禁手点
setting-foul-points-hint = 在连珠中标出黑棋不能下的点。
setting-move-entry = 着法输入框
setting-move-entry-hint = 始终显示。按 / 键也可随时打开。
language-device = 跟随设备语言
scheme-system = 自动
scheme-light = 浅色
scheme-dark = 深色
confirm-taps-small = 格子较小时
confirm-taps-always = 始终
confirm-taps-never = 从不
setting-face-to-face-hint = 在平板上，坐在对面的朋友有自己的计时和按钮，方向正对着对方。
about-offline-ready = 已全部下载，可以离线玩。
about-offline-not-yet = 还不能离线玩。需要通过安全连接完整下载一次。
about-credits = 采用 MIT 许可证的自由软件。字体为 Alegreya、Exo 2、Fredoka、Grandstander、JetBrains Mono、Lora、Nunito、Orbitron、Patrick Hand 和 Vazirmatn（SIL 开放字体许可证）。图标来自 Lucide（ISC 许可证）。
group-privacy = 隐私
setting-usage = 发送使用统计
setting-usage-hint = 匿名的计数和崩溃报告。开启“请勿跟踪”或“全球隐私控制”时绝不发送。
group-notifications = 通知
notify-on = 应用关闭时，本设备也会收到通知。
notify-off = 本设备不接收通知。
notify-turn-on = 到收件箱开启
notify-turn-off = 到收件箱关闭
