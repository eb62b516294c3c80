### Simplified Chinese. Translated by a language model.

profile-last-game = 复盘上一局

## Charts

chart-accuracy = 准确率
chart-accuracy-empty = 准确率表示你的着法有多接近最佳着法。下完一局人机对局或在线对局即可查看。
chart-accuracy-spoken = 各局准确率。对局数：{ $games }。平均：{ $percent }%。
chart-rating = 习题等级分
chart-rating-empty = 一次做对习题就上升，做错就下降。
chart-rating-spoken = 习题等级分，从 { $first } 到 { $last }。
chart-weeks = 每周对局数
chart-weeks-empty = 你最近没有下完的对局。
chart-week-spoken = 对局数：{ $games }。获胜：{ $won }。
chart-wins-legend = 实心部分为胜局
chart-last-games = { $count ->
   *[other] 最近 { $count } 局
}
chart-last-puzzles = { $count ->
   *[other] 最近 { $count } 道题
}
chart-last-weeks = 最近 { $count } 周
chart-now = 现在

## Mistakes

mistake-title = 你最常见的失误
mistake-unblocked = 漏看威胁
mistake-unblocked-advice = 你的着法让对手可以立即获胜。每次落子前先想想：如果轮到对手，会下在哪里？
mistake-missed-win = 错失胜机
mistake-missed-win-advice = 你本有必胜的下法，却下在了别处。先把每一手能形成威胁的棋看一遍，再考虑其他着法。
mistake-forced-loss = 落入陷阱
mistake-forced-loss-advice = 你的着法让对手有了必胜的下法。留意对手两条线交叉的地方。
mistake-drift = 丢掉优势
mistake-drift-advice = 你的着法虽不至于必败，却让胜率大降。尽量选择能同时兼顾几条线的着法。
mistake-practice = 在自己的对局中找出更好的着法
mistake-move = 第 { $number } 手
mistake-solve = 做习题练一练
