### Simplified Chinese. Translated by a language model.

replay-start = 初始局面
replay-move = 第 { $number } 手，共 { $total } 手
replay-first = 开头
replay-next = 下一手
replay-last = 末尾
worth-win = { $moves ->
   *[other] { $moves } 步之内必胜
}
worth-loss = { $moves ->
   *[other] { $moves } 步之内必败
}
worth-draw = 双方正确应对则为和棋
worth-estimate = 约 { $percent }%（估计）
flaw-decisive = { $move } 是本局的败着
flaw-losing = 若对手应对正确，{ $move } 会输
flaw-missed-win = { $move } 错失胜机
flaw-mistake = { $move } 可能是失误
review-progress = 复盘中：{ $done }/{ $total } 手。
review-summary = { $count ->
    [0] 复盘没有发现失误。
   *[other] 复盘发现 { $count } 手值得再看看。
}
review-next = 下一处失误
review-key-move = 败着
review-retry = 找更好的着法
review-show-better = 看更好的着法
review-show-played = 看实战着法
review-keep = 存为习题
review-back = 回到实战
retry-title = 找出更好的着法
retry-text = 实战下的是 { $move }。请下出更好的一手。
retry-checking = 正在检验 { $move }…
retry-right = { $move } 更好！
retry-again = 换一手试试
study-edit = 编辑局面
study-play = 从这里开始下
study-play-as = 执{ $side }
study-play-text = 与电脑下一局练习，不获得经验。
study-share-of = { $side }胜率
replay-play = 自动播放
replay-pause = 暂停
edit-title = 编辑局面
edit-text = 先选棋子，再点棋盘。
edit-erase = 擦除
edit-clear = 清空
edit-turn = 切换行棋方
edit-to-move = { $mark }先行
share-link = 分享链接
share-link-detail = 链接包含整局棋，无需账号即可查看。
share-line = 复制棋谱文本
share-picture = 分享图片
share-diagram = 分享带手数的棋图
share-animation = 保存为 GIF 动图
share-tree-detail = 包含变化、评注和标记。
edit-captures = { $mark }已吃：{ $count } 对
study-panels = 面板
study-more = 更多
study-rotate = 旋转
study-flip = 翻转
study-zoom = 缩放
study-add = 添加到研究
study-add-text = 棋盘上的这些着法将成为所选研究的新章节。
study-saved-in = 已保存到“{ $name }”
study-saved-offline = 已保存到“{ $name }”，仅限本设备
study-missing = 该章节已被删除，或尚未同步到本设备。
study-chapter-before = 上一章
study-chapter-after = 下一章

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = 评注
notes-mark = 标记
notes-promote = 提升
notes-letter = 字母
notes-label = 标签
notes-tools = 编辑着法
notes-marking = 点一下即可标记，再点一下清除。
notes-circle = 圆圈
notes-triangle = 三角
notes-square = 方块
notes-cross = 叉号
notes-branch = 本研究中的一手
notes-too-long = 这条评注超过 { $limit } 个字符，无法在这里编辑。
tree-fold = { $count ->
   *[other] 收起 { $count } 路变化
}
tree-unfold = { $count ->
   *[other] 展开 { $count } 路变化
}

## The engine and the explorer.

engine-title = 引擎
engine-lines = 变化数
engine-stopped = 已完成
engine-depth = 深度 { $depth }
engine-effort = { $nodes } 个局面，{ $speed }/秒
engine-bar = { $side }：胜率 { $percent }%
engine-play = 下 { $move }
engine-stop = 停止
engine-keep-thinking = 持续分析
engine-find-win = 算杀
engine-ask-threat = 对方有什么威胁？
engine-win-found = { $move } 必胜。
engine-win-not-found = 没有算到必胜，但可能存在步数更长的胜法。
engine-no-win = 不存在必胜的下法。
engine-threat = 对方有杀，从 { $move } 开始即可必胜。
engine-no-threat = 没有发现致命威胁。如果让对方多走一手，对方会下 { $move }。
explorer-title = 局面库
explorer-book = 已知开局
explorer-scores = 得分以{ $side }为准。
explorer-none = 你的对局和研究中都没有这个局面的后续。
explorer-find = 查找含此局面的对局
explorer-games = { $count ->
   *[other] { $count } 局，{ $percent }%
}
explorer-lines = { $count ->
   *[other] 见于 { $count } 个章节
}

## Drills.

drill-title = 背谱
drill-text = 凭记忆练习这个研究。从这个局面起，应用走对方的棋，你走自己的。没走对的，之后几天会再考你。
drill-asking = 你执{ $side }，请落子
drill-replying = 对方落子中…
drill-counts = 正确：{ $right }。错误：{ $missed }。
drill-missed = 研究中的着法是 { $move }。下出它即可继续，明天会再考一次。
drill-recalled = 就是这一手！
drill-line-done = 这路变化已走完
drill-all-done = 所有变化都已走完
drill-none-due = 今天没有要练的了
drill-next = 下一路变化
drill-next-due = 下一个局面
drill-lines = 练习完整变化
drill-again = 重新开始
drill-stop = 结束背谱
drill-due-left = { $count ->
    [1] 这里你之前走错过。这是最后一个待复习的局面。
   *[other] 这里你之前走错过。还有 { $count } 个局面待复习。
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = { $move } 可能是恶手
flaw-inaccuracy = { $move } 是疑问手
flaw-would-win = 下 { $better } 就赢了。
flaw-was-better = { $better } 更好。
flaw-looks-better = { $better } 似乎更好：胜率约 { $before }%，实战为 { $after }%。
grade-is-best = 最佳着法：{ $move }。
grade-is-good = 好棋：{ $move }。
grade-count-blunder = { $count ->
   *[other] { $count } 次恶手
}
grade-count-missed-win = { $count ->
   *[other] { $count } 次错失胜机
}
grade-count-mistake = { $count ->
   *[other] { $count } 次失误
}
grade-count-inaccuracy = { $count ->
   *[other] { $count } 次疑问手
}
review-kept = 已存入棋谱库
review-you = { $name }（你）
review-learn = 从失误中学习
review-turning-points = 转折点
review-turn = 第 { $number } 手，{ $side }：{ $move }（从 { $before }% 到 { $after }%）
review-slide = 第 { $first } 至 { $last } 手：{ $side }渐落下风
review-slide-text = 一连串小失误使胜率从 { $before }% 降到 { $after }%。损失最大的是第 { $number } 手 { $move }。
retry-of = 第 { $number }/{ $total } 处失误
retry-show = 显示答案
retry-answer = 更好的着法是 { $move }。
why-allows = 这一手给了对方{ $tactic }的机会。
why-leads-to = 这一手之后，对方可以连续进攻，最终{ $tactic }。
why-misses = 这一手错过了{ $tactic }的机会。
why-misses-line-to = 这一手错过了连续进攻、最终{ $tactic }的机会。
why-unblocked = 这一手没有挡住对方的致命威胁。
why-foul = 这一手是禁手，直接判负。
why-own-line = 这一手连成了一线，而连成就输。
why-no-safe-move = 安全的着法即将用尽，这一方将被迫连成一线。
why-underneath = 这一手让对方能在上面一格取胜。
why-odd-row = 这一手让出了奇数行：其他位置下完后，对方将在第 { $row } 行取胜。
why-even-row = 这一手让出了偶数行：其他位置下完后，对方将在第 { $row } 行取胜。
why-free-choice = 这一手让对方可以任选小棋盘。
why-idle-threat = 这一手白白用掉了一个威胁，却一无所获。
why-key-point = 这一手把要点让给了对方。
why-forced-loss = 对方现在有必胜的下法。
why-missed-win = 这一手错过了必胜的下法。
why-gives-ground = 这一手让形势变差了。
tactic-win = 一手取胜
tactic-win-by-captures = 靠吃子取胜
tactic-forced-foul = 冲四抓禁手
tactic-open-four = 形成活四或双四
tactic-fork = 形成双杀
tactic-four-three = 形成四三
tactic-double-three = 形成双活三
tactic-capture = 吃子
tactic-small-board = 赢下小棋盘
tactic-four = 冲四
tactic-threat = 形成致胜威胁
tactic-open-three = 形成活三

## Keys

notes-undo = 撤销
keys-title = 快捷键
keys-step = 后退或前进一手
keys-ends = 跳到开头或结尾
keys-variation = 切换到这一手的其他变化
keys-best = 下出引擎的最佳着法
keys-explorer = 下出局面库列表中对应序号的着法
keys-promote = 上移这路变化
keys-delete = 删除这一手及其后的着法
keys-note = 焦点在棋盘的格子上时，方向键用于在格子间移动。
