### Simplified Chinese. Translated by a language model.

solo-continue = 继续
solo-resume = 继续
solo-best = 最佳
drill-side = 执{ $side }
drill-pairs = 吃子对数：{ $own } 比 { $other }
drill-hinted = 提示点
drill-right = 就是这一手！
drill-wrong = 不太对

## The journey

journey-next = 下一关：{ $stage }
journey-stars = { $stars }/{ $total } 星
journey-closed = 通过{ $rival }的首领关才能来到这里。
journey-done = 征途已通关
journey-done-text = 每一关都可以重玩，补齐星星。
stage-opens = { $rival }先手
stage-perfect = 三星通关！
stage-missed = 再得一星：{ $goal }
quest-moves = 步数：{ $moves } · 目标 { $par }
goal-win = 获胜。
goal-within = { $moves } 步之内获胜。
goal-fork = 下出一手双杀并获胜。
goal-unaided = 不用提示、不悔棋获胜。
goal-untouched = 获胜，且从未让对手只差一步就赢。
goal-captures = { $pairs ->
   *[other] 吃掉 { $pairs } 对棋子并获胜。
}
rule-race-left = { $left ->
   *[other] 还剩 { $left } 步
}
rule-race-lost = 你的步数用完了。
rule-strikes-left = { $left ->
    [0] 不能再被威胁
   *[other] 还可被威胁 { $left } 次
}
rule-strikes-lost = 被威胁的次数超出了限制。

world-pip = 镜湖
world-mo = 砖厂
world-sage = 静园
world-bruno = 雷霆赛道
world-vex = 盘丝谷
world-nyx = 天文台

habit-pip = 皮皮总在棋盘另一边照着你下，直到你只差一步就赢时才会察觉危险。趁他欣赏自己的倒影，把你的线连起来。
habit-mo = 阿莫总是过早地堵你最长的线，却看不出双杀（同时形成两个威胁）。用一条线牵住他，同时做出另一条与之交叉的线。
habit-sage = 智婆婆为了守在中央，什么都舍得。把中央让给她，到她来不及赶去的外围做棋。
habit-bruno = 布鲁诺一有机会就延长自己最长的线，早早把先手用光。挡他的时候，顺便做自己的棋。
habit-vex = 薇丝引而不发，总在几条线的交点上悄悄做棋。这些不带威胁的棋给了你时间：抢先进攻，步步紧逼。
habit-nyx = 倪克斯从不犯错，但一算到必胜就会告诉你。只要她还没这么说，你就仍有机会。她一开口，就悔棋再想想。

boss-pip = 破镜：皮皮那半边湖布满岩石，你必须在 { $limit } 步之内获胜。
boss-mo = 砖墙围困：阿莫有三堵墙，他形成致胜威胁超过 { $limit } 次，你就输了。
boss-sage = 过犹不及：恰好连五才算胜，智婆婆开局就占着中央。
boss-bruno = 毫厘之争：用时很短，而且你必须在 { $limit } 步之内获胜。
boss-vex = 断丝：薇丝有两颗炸弹，每颗都能炸掉你一枚棋子。
boss-nyx = 日全食：一旦倪克斯只差一步就赢，你就输了。

stage-pip-1 = 初见倒影
stage-pip-1-tip = 皮皮会应在对面的格子。做出两个胜点，他就只能挡一个。
stage-pip-2 = 水面渐宽
stage-pip-2-tip = 两头都有空位的三连是挡不住的。
stage-pip-3 = 垫脚石
stage-pip-3-tip = 皮皮左右对称地模仿你，所以你知道他下一子会落在哪里。拿它来垫脚。
stage-pip-4 = 你先请
stage-pip-4-tip = 这次皮皮先手。先做两条短线，再下在它们的交点。
stage-pip-5 = 涟漪渐散
stage-pip-5-tip = 你只有三枚棋子。变淡的那枚会在你下一次落子时消失。
stage-pip-6 = 成双成对
stage-pip-6-tip = 用你的两子夹住皮皮的两子，就能吃掉它们。
stage-pip-7 = 破镜
stage-pip-7-tip = 下在开阔的水面，皮皮照着下就会撞上岩石。
stage-mo-1 = 工地巡查
stage-mo-1-tip = 你已经占了中心。找出同时做成两条线的一手。
stage-mo-2 = 先搭脚手架
stage-mo-2-tip = 阿莫先手，但他宁可堵，也不愿做棋。做出两组两头都空的两连，他没法都挡住。
stage-mo-3 = 碎石堆
stage-mo-3-tip = 在一条线上落子之前，先数数岩石之间有几个空位。
stage-mo-4 = 承重墙
stage-mo-4-tip = 逼阿莫挡在某一列，而上面一格正是你的胜点。
stage-mo-5 = 井然有序
stage-mo-5-tip = 你是秩序方，两种棋子都能下。在一行中间连成四个同种棋子，总有一头能赢。
stage-mo-6 = 松动的砖
stage-mo-6-tip = 阿莫用来挡的棋子常常两两相连，而成对的棋子是可以吃的。
stage-mo-7 = 万里长城
stage-mo-7-tip = 一堵墙只能挡一条线，自己却做不成棋。同时发展两条线。
stage-sage-1 = 池塘边
stage-sage-1-tip = 智婆婆占着中央。你靠边的那枚棋子比看上去更有用。
stage-sage-2 = 两可之间
stage-sage-2-tip = 双方都能下 X 或 O。别在没被堵的线上留下两个同种棋子，并抢先占住她最爱的格子。
stage-sage-3 = 细雨慢落
stage-sage-3-tip = 智婆婆总往中间一列堆棋子。在它旁边做棋。
stage-sage-4 = 九座花园
stage-sage-4-tip = 智婆婆喜欢往中间下。赢下周围的小棋盘。
stage-sage-5 = 偏远一角
stage-sage-5-tip = 在智婆婆没留意的地方，有两枚棋子正等着你。
stage-sage-6 = 叠石
stage-sage-6-tip = 在立方体中，经过角的线和经过中心格的一样多。
stage-sage-7 = 过犹不及
stage-sage-7-tip = 她的两侧都有你的棋子。让她两头奔忙。
stage-bruno-1 = 弹射起步
stage-bruno-1-tip = 抢在布鲁诺之前做出活三（两头都空的三连），他就跑不起来了。
stage-bruno-2 = 一路下坡
stage-bruno-2-tip = 你占着中间一列。让他的进攻替你垫好需要的格子。
stage-bruno-3 = 紧咬车尾
stage-bruno-3-tip = 布鲁诺的棋子总是一个挨一个，正好成对地被吃。
stage-bruno-4 = 前方施工
stage-bruno-4-tip = 你有两颗炸弹。炸掉挡路的棋子，你的线就能起死回生。
stage-bruno-5 = 连环追尾
stage-bruno-5-tip = 你是秩序方。连续冲四逼他应，再利用他留下的棋子。
stage-bruno-6 = 尾流
stage-bruno-6-tip = 布鲁诺先手，但你起步领先。趁他还没成形，把你的棋子连起来。
stage-bruno-7 = 毫厘之争
stage-bruno-7-tip = 没时间防守了。每一手都要活三或冲四。
stage-vex-1 = 丝织立方
stage-vex-1-tip = 三子一线，她就必须挡。不断逼她来挡，再同时做出两个威胁。
stage-vex-2 = 时隐时现
stage-vex-2-tip = 这种棋薇丝下得滴水不漏，但只要你从一条边的中间开局，她照样会输。
stage-vex-3 = 锚点
stage-vex-3-tip = 你的三枚棋子构成了好几条线。从空间最大的那条入手。
stage-vex-4 = 命悬一线
stage-vex-4-tip = 每落一子，都看看它上面那一格会给谁机会。
stage-vex-5 = 层层缠绕
stage-vex-5-tip = 隔一格的棋子不会被吃。一边做棋，一边威胁她成对的棋子。
stage-vex-6 = 请君入网
stage-vex-6-tip = 她的第一手不会形成威胁。你的第一手一定要有威胁。
stage-vex-7 = 断丝
stage-vex-7-tip = 被炸掉的棋子可以马上补回去。炸弹只能替她拖延时间。
stage-nyx-1 = 第一缕星光
stage-nyx-1-tip = 这里有必胜的下法。从活二开始。
stage-nyx-2 = 流星
stage-nyx-2-tip = 守住中间，争取在第三行或第五行做出胜点。
stage-nyx-3 = 四重天
stage-nyx-3-tip = 在立方体中找一个平面，上面有你的两子，却没有她的棋子。
stage-nyx-4 = 星座
stage-nyx-4-tip = 你是秩序方。斜线已经起了头，但你还需要第二条线。
stage-nyx-5 = 双子星
stage-nyx-5-tip = 别留下能被她带着先手吃掉的对子。
stage-nyx-6 = 漫漫长夜
stage-nyx-6-tip = 先别急着冲四，等到能形成四三再冲。
stage-nyx-7 = 日全食
stage-nyx-7-tip = 恰好连五才算胜。从第一手就进攻，让她始终没空冲四。

## Puzzles

puzzle-title = 习题
puzzle-win-in = { $moves ->
   *[other] { $moves } 步胜
}
puzzle-rating = 难度分 { $rating }
puzzle-only = 只有一手能赢得这么快。
puzzle-last = 下出最后一击。
puzzle-solved = 解出来了！
puzzle-mistakes = { $mistakes ->
    [0] 一次成功。
   *[other] 失误或使用提示共 { $mistakes } 次。
}
puzzle-refuted = 下 { $wrong }，对方应 { $reply }，就无法在 { $moves } 步之内取胜了。
puzzle-punished = 下 { $wrong }，对方应 { $reply }，你就输了。
puzzle-ended = 下 { $wrong }，对局就结束了，你没能取胜。
puzzle-next = 下一题
puzzle-skip = 跳过
puzzle-more = 更多
puzzles-solve = 做题
puzzles-solve-text = 按你的习题等级分（{ $rating }）选题。
puzzles-own-rating = 你的等级分：{ $rating }
puzzles-by-theme = 按主题
theme-fork = 双杀
theme-fork-text = 一手棋做出两个威胁
theme-chain = 连续进攻
theme-chain-text = 步步威胁，直到获胜
theme-quiet = 伏笔
theme-quiet-text = 先下一手不带威胁的棋
theme-four-three = 四三
theme-four-three-text = 同时做出冲四和活三
theme-stack = 上下叠杀
theme-stack-text = 在挡你的棋子上方取胜
theme-capture = 吃子
theme-capture-text = 在夹吃五子棋中，借吃掉一对棋子取胜
theme-foul = 抓禁手
theme-foul-text = 在连珠中，把威胁做在黑棋不能挡的点上
theme-boards = 逐盘取胜
theme-boards-text = 在终极井字棋中，接连赢下小棋盘
puzzles-by-length = 按步数
puzzles-failed = 重做错题
puzzles-failed-text = { $count ->
   *[other] 还有 { $count } 道题，要不出错、不用提示地解出。
}
puzzles-none-kept = 复盘发现你错过的胜着时，可以把它存到这里。
daily-share = { $app } 每日一题，{ $date }
daily-tomorrow = { $streak }。下一题零点更新。
daily-ready = { $streak }。今天的题也已就绪。
daily-other = { $streak }。今天还有另一道题等着你。
daily-heading = 每日一题
daily-past = { $date } 的习题
calendar-months = 1 月|2 月|3 月|4 月|5 月|6 月|7 月|8 月|9 月|10 月|11 月|12 月
calendar-month = { $year } 年 { $month }
calendar-earlier = 上个月
calendar-later = 下个月
calendar-solved = 2 题中已解出 { $count } 题
calendar-note = 点按任意一天即可做题。在当天解出两题中的任意一题，就能保持连续天数。
rush-title = 习题冲刺
rush-summary = 与时间赛跑。最佳：{ $best }
rush-ready = 你能冲多远？
rush-text = 限时 { $seconds } 秒，一题比一题难。每题只有一次机会，错 { $misses } 题即结束。
rush-start = 开始
rush-again = 再来一次
rush-score = 冲刺：{ $score }
rush-record = 刷新个人纪录！
rush-time = 时间到
rush-out = 机会用完了
rush-solved = 答对
rush-missed = 答错

## Lessons

course-basics = 入门
course-five = 五子连线
course-falling = 重力落子
course-twists = 趣味变体
course-deep = 烧脑挑战
lessons-about = { $mode } · { $steps } 小节
lessons-done = 教程已全部学完
lessons-done-text = 随时可以回来温习。
learn-games = 学一种玩法
learn-library-text = 你的研究和导入的棋谱
learn-analysis-text = 借助电脑试下各种着法
lesson-step = 第 { $step }/{ $total } 小节
lesson-punished = 对方应 { $reply }，你就输了
lesson-sent = 这会把对手送到{ $board }小棋盘。
lesson-complete = 本课完成！
lesson-play = 去实战
lesson-next = 下一课

## The arcade

hearts-left = 生命 { $left }/{ $total }
twist-you-open = 你先手
twist-bot-opens = 电脑先手
twist-your-marks = { $marks ->
   *[other] 你开局就有 { $marks } 枚棋子
}
twist-bot-marks = 电脑开局就有一枚棋子
challenge-text = 以你下完的第一局为准。获胜得一星，{ $near } 步之内获胜得两星，{ $par } 步之内得三星。
challenge-counted = 今天的成绩已记录。你可以再下几局当作练习，新挑战零点更新。
challenge-par = 目标步数
challenge-today = 今日得分
challenge-streak = 连续天数
challenge-best-streak = 最长连续
challenge-score = { $score } 分。
challenge-replayed = { $score } 分。成绩以第一局的 { $first } 分为准。
gauntlet-title = 车轮战
gauntlet-text = 三条命，每轮换一种玩法，电脑越来越强。
gauntlet-standing = 目前 { $wins }。下一局：{ $game }。
gauntlet-wins = { $wins ->
   *[other] { $wins } 胜
}
gauntlet-best = 最佳：{ $wins } 胜。
gauntlet-over = { $wins ->
   *[other] 车轮战结束，共 { $wins } 胜。
}
gauntlet-next = 下一局
gauntlet-new = 再来一次
run-title = 爬塔
run-text = 连闯七层，挑战首领，沿途收集遗物（强化道具）。
run-standing = 你在第 { $floor } 层。
run-best = 最高纪录：{ $floors } 层。
run-ready = 七层高塔，一位首领
run-rooms = 你可能遇到
run-rules = 开始时你有三点生命和一件自选遗物。输一局扣一点生命，并且要重下。每次爬塔的地图都不同。
run-new = 开始爬塔
run-pick = 选择一件遗物
run-choose = 第 { $floor } 层：选择路线
run-floor = 第 { $floor } 层
run-cleared = 本层已通过。
run-again = 本层需要重下。
run-drawn = 请重下一局。连续三次和棋也算通过。
run-won = 击败首领！
run-lost = { $floors ->
   *[other] 爬塔结束，共通过 { $floors } 层。
}
run-map = 地图
run-relics = 你的遗物
run-abandon = 重新开始
run-abandon-title = 要放弃本次爬塔吗？
run-abandon-text = 你将失去现有遗物，并重新开始爬塔。已通过的层数仍计入纪录。
room-fight = 战斗
room-fight-text = 一局电脑先手的对局
room-elite = 精英
room-elite-text = 更强的电脑，守着一件遗物
room-rest = 休息
room-rest-text = 恢复一点生命
room-relic = 宝藏
room-relic-text = 三件遗物选一件
room-boss = 首领
room-boss-text = 击败它即可通关
relic-spent = 已使用。
relic-bomb = 火药桶
relic-bomb-text = 在允许使用炸弹的对局中，每局获得一颗，可炸掉一枚对方棋子。
relic-wall = 瓦刀
relic-wall-text = 在允许筑墙的对局中，每局获得两堵墙。
relic-rockfall = 落石
relic-rockfall-text = 岩石散落在棋盘上，还会埋掉精英的初始棋子。
relic-seed = 种子
relic-seed-text = 每局开始时多一枚棋子。
relic-banner = 战旗
relic-banner-text = 每局都由你先手。
relic-lantern = 灯笼
relic-lantern-text = 可以使用提示。
relic-hourglass = 沙漏
relic-hourglass-text = 可以悔棋。
relic-lullaby = 摇篮曲
relic-lullaby-text = 精英和首领的难度降低一级。
relic-heart = 坚韧之心
relic-heart-text = 多一点生命。
relic-shield = 盾牌
relic-shield-text = 下次输棋不扣生命。
relic-truce = 白旗
relic-truce-text = 和棋算作获胜。
relic-kettle = 茶壶
relic-kettle-text = 休息时恢复全部生命。
relic-compass = 罗盘
relic-compass-text = 可以进入下一层的任意房间。
relic-trophy = 冠军腰带
relic-trophy-text = 击败精英可恢复一点生命。

## Progress

records-bots = 对各级电脑的战绩
records-streaks = 连胜（最佳）
records-streak = { $streak }（{ $best }）
achievements-title = 成就
achievements-earned = 已达成
achievements-waiting = 未达成
achievement-prize = 解锁“{ $item }”（{ $kind }）。
honour-level = 升到 { $level } 级！
honour-earned = 达成成就：{ $name }。
honour-prize = 达成成就：{ $name }。已在收藏中解锁“{ $item }”。

count-games = 下完 { $goal } 局。
count-wins = { $goal ->
   *[other] 战胜电脑 { $goal } 局。
}
count-modes = 在 { $goal } 种不同的玩法中战胜电脑。
count-beaten = 战胜{ $name }或更高难度的电脑。
count-streak = 对同一个电脑取得 { $goal } 连胜，难度不低于“简单”。
count-fork = 下出双杀并获胜 { $goal } 局。
count-untouched = 赢下 { $goal } 局，且从未让对手只差一步就赢。
count-comeback = 在一局中被威胁三次后获胜。
count-captures = 在夹吃五子棋中吃掉五对棋子获胜。
count-blitz = 赢下 { $goal } 局快棋。
count-underdog = 给电脑让子并获胜。
count-boss = 通过{ $name }的首领关。
count-stars = 在征途中获得 { $goal } 颗星。
count-puzzles = 解出 { $goal } 道习题。
count-deep = 零失误解出 { $goal } 道五步或更长的习题。
count-dailies = 连续 { $goal } 天解出每日一题。
count-rush = 在习题冲刺中得到 { $goal } 分。
count-lessons = 学完 { $goal } 课教程。
count-par = 在 { $goal } 次每日挑战中获得三星。
count-challenges = 连续 { $goal } 天参加每日挑战。
count-gauntlet = 在一次车轮战中赢下 { $goal } 局。
count-floors = 在爬塔中击败首领。
count-relics = 在一次爬塔中持有 { $goal } 件遗物。
count-level = 升到 { $goal } 级。
count-contracts = { $goal ->
   *[other] 在节点空间中赢下 { $goal } 份合约。
}
count-characters = 战胜节点空间的全部四种对手。
count-threat = 在节点空间中赢下一份威胁等级为 { $goal } 的合约。
count-marathons = 在节点空间中赢下一场争霸马拉松。

achievement-first-win = 旗开得胜
achievement-wins-25 = 取胜有道
achievement-wins-200 = 棋坛老手
achievement-games-100 = 常客
achievement-modes-5 = 尝尝鲜
achievement-modes-15 = 十八般棋艺
achievement-beat-medium = 中流击水
achievement-beat-hard = 来之不易
achievement-beat-expert = 专家也服气
achievement-beat-master = 神之一手
achievement-streak-5 = 势如破竹
achievement-forks-10 = 一箭双雕
achievement-untouched-10 = 毫发无伤
achievement-comeback = 绝处逢生
achievement-captures = 满载而归
achievement-blitz-5 = 落子如飞
achievement-underdog = 以弱胜强
achievement-boss-pip = 镜中奇遇
achievement-boss-mo = 拆除许可证
achievement-boss-sage = 剑走偏锋
achievement-boss-bruno = 率先冲线
achievement-boss-vex = 破网而出
achievement-boss-nyx = 破晓
achievement-stars-50 = 明日之星
achievement-stars-126 = 满天繁星
achievement-puzzles-10 = 小试牛刀
achievement-puzzles-100 = 火眼金睛
achievement-puzzles-500 = 见多识广
achievement-deep-10 = 深谋远虑
achievement-dailies-7 = 充实的一周
achievement-dailies-30 = 习惯成自然
achievement-rush-12 = 争分夺秒
achievement-lessons-3 = 前排听讲
achievement-lessons-21 = 名列前茅
achievement-par-3 = 速战速决
achievement-challenges-7 = 随时奉陪
achievement-gauntlet-6 = 过关斩将
achievement-run-won = 登顶
achievement-relics-5 = 收藏家
achievement-contracts-1 = 钱货两讫
achievement-contracts-20 = 炙手可热
achievement-characters-4 = 知己知彼
achievement-threat-5 = 临危不乱
achievement-marathon = 持久战
achievement-level-10 = 两位数
achievement-level-25 = 半山腰
achievement-level-50 = 登峰造极

## The collection

kind-marks = 棋子
kind-celebration = 庆祝特效
kind-line = 获胜连线
kind-frame = 头像框
kind-title = 称号
item-plain = 默认
item-plain-text = 初始即拥有。
item-wear = 使用
item-worn = 使用中
item-locked = 未解锁
item-unlock = 解锁条件：{ $requirement }
item-earned = 通过成就“{ $name }”获得。
marks-candy = 糖果
marks-chalk = 粉笔
marks-neon = 霓虹
marks-pixel = 像素
marks-garden = 花园
marks-gem = 宝石
celebration-confetti = 彩纸
celebration-hearts = 爱心
celebration-stars = 星星
celebration-bubbles = 泡泡
celebration-petals = 花瓣
celebration-fireworks = 烟花
line-dotted = 点线
line-ribbon = 丝带
line-laser = 激光
line-frost = 冰霜
line-ember = 余烬
line-gold = 金箔
frame-rope = 绳结
frame-bronze = 青铜
frame-silver = 白银
frame-laurel = 桂冠
frame-gold = 黄金
frame-stars = 星空
