### Japanese. Translated by a language model. The English catalog explains this one.

profile-last-game = 前回の対局を振り返る

## Charts

chart-accuracy = 精度
chart-accuracy-empty = 精度は、あなたの手が最善手にどれだけ近かったかを表します。CPU戦かオンライン対局を1局終えると表示されます。
chart-accuracy-spoken = 対局ごとの精度。対局数：{ $games }。平均：{ $percent }%。
chart-rating = 詰め問題レーティング
chart-rating-empty = 問題を1回で解くと上がり、間違えると下がります。
chart-rating-spoken = 詰め問題レーティング、{ $first }から{ $last }へ。
chart-weeks = 週ごとの対局数
chart-weeks-empty = 最近終えた対局はありません。
chart-week-spoken = 対局数：{ $games }。勝ち：{ $won }。
chart-wins-legend = 塗りつぶした部分が勝ちです
chart-last-games = { $count ->
   *[other] 直近{ $count }局
}
chart-last-puzzles = { $count ->
   *[other] 直近{ $count }問
}
chart-last-weeks = 直近{ $count }週間
chart-now = 現在

## Mistakes

mistake-title = いちばん多いミス
mistake-unblocked = リーチの見落とし
mistake-unblocked-advice = あなたの手のあと、相手はすぐに勝てる状態でした。打つ前に毎回、相手の番ならどこに打つかを考えましょう。
mistake-missed-win = 勝ち逃し
mistake-missed-win-advice = 必勝手順があったのに、別の場所に打ちました。まず、狙いを作れる手をすべて調べましょう。
mistake-forced-loss = わなにはまる
mistake-forced-loss-advice = あなたの手で、相手に必勝手順が生まれました。相手の2本のラインが交わる場所に注意しましょう。
mistake-drift = 優勢を手放す
mistake-drift-advice = 必敗ではないものの、あなたの手で勝率が大きく下がりました。複数のラインに同時に働く手を選びましょう。
mistake-practice = 自分の対局で、より良い手を探す
mistake-move = { $number }手目
mistake-solve = 詰め問題で練習する
