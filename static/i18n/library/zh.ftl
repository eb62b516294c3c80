### Simplified Chinese. Translated by a language model.

record-title = 导入棋谱
record-paste = 粘贴棋谱
record-choose = 选择文件
record-in-game = 第 { $number } 局：{ $reason }
record-too-large = 超过了 { $megabytes } MB 的上限。
record-too-many = 其中的对局超过了 { $limit } 局。
record-too-deep = 其中的变化嵌套超过了 { $limit } 层。
record-unrecognised = 没有在其中找到对局。请确认它是所列格式之一。
record-cut-off = 棋谱不完整。
record-unreadable = 无法识别“{ $text }”。
record-unsupported = 这里不支持“{ $text }”这种玩法或棋盘。
record-out-of-turn = 第 { $number } 手是停一手，或行棋顺序不对。
record-late-setup = 第 { $number } 手之后有添加或移除棋子的操作。
record-assumed-board = 棋谱未注明棋盘，按 15 路五子棋处理。
record-assumed-gomoku = 棋谱标为围棋，但按五子棋读取。
record-assumed-exact = 出现长连后对局仍在继续，因此按恰好连五的规则处理。
library-save-as = 保存为 { $format }
record-text = 粘贴棋谱、选择文件，或把文件拖到这里。支持 SGF、RenLib、Piskvork、弈心、RIF、PlayOK 和 pente.org 棋谱，也支持链接和纯着法列表，最大 { $megabytes } MB。
record-reading = 读取中：{ $percent }%
record-saving = 保存中…
record-open = 打开
record-shared = { $count ->
   *[other] 另一个应用发来了 { $count } 个棋谱文件。
}
record-take-shared = 加入我的棋谱库
record-left-out = 未导入
record-failed = 导入未能完成，没有添加任何内容。设备空间可能不足。
record-unopened = 无法打开该文件。
record-too-many-moves = 其中的着法超过了 { $limit } 手。
record-two-results = 棋谱中有两个不同的结果。
record-only-number = 该链接只含对局编号。请打开链接，把棋谱文本粘贴到这里。
record-assumed-large-board = 棋谱未注明棋盘，且落子超出 15×15，按 20×20 处理。
record-assumed-freestyle = 棋谱未注明规则，按无禁手（连五或长连即胜）处理。
record-assumed-renju = 棋谱未注明规则，按连珠处理。
record-read-as-exact = 此来源的五子棋按恰好连五的规则读取。
record-score = 列号之后的数字按求解器的评分读取，不作为着法。
record-line-cut = 有一路变化在停一手或无法落子之处截断了。
record-overruled = 棋谱记载的结果与盘面不符，以盘面为准。
record-kept = { $count ->
   *[other] 已有 { $count } 局存入棋谱库。
}
record-in-games = { $count ->
   *[other] { $count } 局：{ $note }
}
record-more-faults = { $count ->
   *[other] 另有 { $count } 项。
}
library-studies = 研究
library-own = 我的对局
library-scope = 搜索范围
library-search = 按名称、棋手或赛事搜索
library-new-study = 新建研究
library-new-chapter = 新建章节
library-name = 名称
library-create = 创建
library-rename = 重命名
library-delete = 删除
library-delete-title = 要删除“{ $name }”吗？
library-delete-study = 该研究及其所有章节将从棋谱库中移除。
library-delete-chapter = 该章节及其变化和评注将被移除。
library-delete-puzzle = 要删除这道习题吗？
library-delete-puzzle-text = 你可以在那一局的复盘中重新保存它。
library-untitled = 未命名研究
library-notebook = 笔记 { $month }
library-empty = 这里还是空的。新建一个研究（你自己的对局和笔记合集），或导入棋谱吧。你在分析棋盘上试过的其他着法也会保存在这里。
library-none = 没有匹配的对局或章节。
library-gone = 该研究已被删除，或尚未同步到本设备。
library-arriving = 该研究正在同步到本设备，完成后即可打开。
library-failed = 无法在本设备上读取棋谱库。
library-full = 棋谱库累计已有 { $limit } 个研究，达到上限。你仍可以向现有研究添加章节。
library-offline = 国际连珠联盟（RIF）的数据库只允许离线使用，因此这些对局只保存在本设备上。它们不会同步，不会写入备份，退出登录时会被移除。
library-offline-tag = 不同步
library-position = 当前局面
library-position-text = 出现过这个局面的对局，不论落子顺序，也不论棋盘如何旋转或翻转。
library-any-position = 任意局面
library-due = 今日待复习
library-first-won = 先手胜
library-second-won = 后手胜
library-page-before = 上一页
library-page-after = 下一页
library-due-count = { $count ->
   *[other] { $count } 手待复习
}
library-chapters = { $count ->
   *[other] { $count } 章
}
library-moves = { $count ->
   *[other] { $count } 手
}
library-export = { $count ->
    [1] 导出这一项
   *[other] 导出全部 { $count } 项
}
