### Simplified Chinese. Translated by a language model.

live-versus = { $first } 对 { $second }
live-offline = 无法连接服务器。
live-stale = { $reason }以下是最后一次获取的内容。
live-account-note = 在线对弈会为本设备创建一个游客账号，并在服务器上保存一份你的进度。

## The hub

live-casual = 休闲对局
live-casual-text = 选一种玩法，等待对手
live-casual-help = 选一种玩法。不计等级分；如果没有人来，可以改和电脑下。
live-return = 回到对局
live-return-text = 你的棋钟可能还在走。
live-room = 私人房间
live-room-text = 用链接或房间码邀请对手
live-watch = 观战
live-watch-text = 正在进行的对局
live-code = 房间码
live-join = 加入
live-bad-code = 代码由八位字母和数字组成，如 7K3M-Q9XD。
live-ranked = 排位赛
live-others = 更多对弈方式
live-no-games = 目前没有公开对局。
live-watch-help = 计分对局和比赛对局会延迟两手显示。私人房间不会列出。

## The lobby

lobby-online = { $count } 人在线
lobby-playing = { $count } 人对局中
lobby-choose-name = 起个名字
lobby-quick = 快速匹配
lobby-quick-text = 勾选所有你想下的玩法。
lobby-more-games = 更多玩法
lobby-waiting = 正在等待对局
lobby-also-waiting = 或者与其中一位玩家对局
lobby-nobody = 暂时没有人。你等待时，后来的人会在这里看到你。
lobby-unknown = 正在等待的玩家会显示在这里。
lobby-also = 或{ $modes }
lobby-also-many = 或另外 { $count } 种玩法
lobby-unrated = 无等级分
lobby-alert-hint = 每天最多通知 { $count } 次。
lobby-boards = 正在对局
lobby-arena = 下一场竞技场比赛
name-ask = 要用“{ $name }”这个名字对弈吗？
name-ask-text = 你填写这个名字时，它还只有你自己能看到。之后可以在“我的”中更改。
name-show = 公开这个名字
name-hide = 不公开

## Waiting while doing something else

wait-meanwhile = 等待期间
wait-puzzle = 做道习题
wait-puzzle-text = 有人来了会通知你。
wait-goes-on = 仍在寻找对手，找到后会通知你。
wait-stop = 停止等待
wait-ended = 你已不在等待对局。
wait-found = { $name }来和你下{ $mode }了。
wait-found-someone = 对手来了。
wait-go-back = 返回

## The terms of a room or a tournament

form-game = 玩法：{ $mode }
form-board = 棋盘：{ $board }
clock-custom = 自定义
clock-time = 每方用时
clock-increment = 每手加秒
opener-chance = 猜先
terms-rated = 计等级分
terms-rated-hint = 会改变你们的等级分，并采用排位赛的开局规则和用时。每位玩家每天最多有 { $games } 局这样的对局计分。
terms-past-limit = 不计分：有一方今天已下满 { $games } 局好友计分对局。
terms-your-head-start = 对方让子
terms-their-head-start = 你让子

## Between the players of a game

action-more = 更多
takeback-ask = 请求悔棋
takeback-rated = 计分对局不能悔棋
takeback-asked = 你已请求悔棋。
takeback-wanted = { $name }请求悔棋。
takeback-allow = 同意
time-give = 给对手加 { $seconds } 秒
onlookers = 允许观战
onlookers-hint = 任何拿到链接的人都可以观战。
onlookers-share = 分享观战链接

## Rooms and searching

live-room-open = 创建房间
live-room-help = 每次再来一局都会互换先后手，比分累计。
live-room-waiting = 等待对方加入
live-room-share = 发送链接，或让对方扫码、输入房间码。房间保留一天。
live-room-close = 关闭房间
live-share = 分享链接
live-connecting = 连接中
live-unreachable = 无法连接服务器，仍在重试。
live-searching = 正在寻找对手
live-arriving = 等待对手进入
live-requeued = 对手没有开始对局。你已回到队首。
live-bot-offer = 先和这个电脑下一局，不计分。有人来了会通知你。
live-ranked-warning = 中途退出排位赛按输棋计。

## The ladder

live-play-ranked = 开始排位
live-ranked-opening = 开局规则：{ $opening }。{ $rule }
live-placement = 定级赛：{ $games }/{ $total } 局
live-division = { $tier } { $division }
live-tier-bronze = 青铜
live-tier-silver = 白银
live-tier-gold = 黄金
live-tier-platinum = 铂金
live-tier-diamond = 钻石
live-tier-master = 大师
live-tier-top-ten = 十强
live-tier-champion = 冠军
live-rating = 等级分
live-rank = 排名
live-games = 对局数
live-season = 第 { $number } 赛季
live-days-left = { $days ->
   *[other] 还剩 { $days } 天
}
live-ladder-empty = 这种玩法还没有人上榜。
live-higher = 更高名次
live-lower = 更低名次
live-ranked-help = 等级分是一个赢棋上升、输棋下降的数字。每个赛季先下 { $games } 局定级赛，以确定你的水平。等级分的误差缩小到 { $deviation } 分以内后即可上榜；问号表示等级分还不确定。赛季结束时，下完定级赛的玩家都会获得称号，等级分向 1200 回调差值的四分之一。

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = 私人
live-stakes-casual = 休闲
live-stakes-ranked = 排位
live-watchers = { $count } 人观战
live-delayed = 延迟两手
live-emotes = 快捷语
live-offer-draw = 提和
live-accept-draw = 同意和棋
live-decline = 拒绝
live-claim = 要求判胜
live-call-off = 取消对局
live-unrated-rematch = 不计分再战
live-watch-others = 其他对局
live-say = 发送
live-show-emotes = 显示对手的快捷语
live-emote-hello = 你好！
live-emote-good-luck = 祝你好运
live-emote-nice-move = 好棋
live-emote-oops = 哎呀
live-emote-thanks = 谢谢
live-emote-good-game = 多谢指教
live-grace = 暂离：{ $seconds } 秒
live-left = 已离开
live-sending = 发送中…
live-reconnecting = 正在重连…
live-reconnecting-text = 只要尽快连上，对局就会继续。
live-dropped = { $name }掉线了。
live-can-claim = { $name }还没回来。你可以要求判胜，或继续等待。
live-away = { $name }暂时离开了。双方各下一手之前不会计时。
live-clocks-wait = 双方各下一手后开始计时。
live-first-move = { $seconds } 秒内不下第一手，对局将取消。
live-forfeited = { $name }未能及时回来。
live-you-forfeited = 你未能及时回来。
live-offers-draw = { $name }提和。
live-draw-offered = 你已提和。
live-wants-rematch = { $name }想再来一局。
live-rematch-offered = 你已邀请对手再来一局。
live-leave-title = 要认输并离开吗？
live-resign-text = 本局将判对手获胜。
live-resign-ranked = 本局将判对手获胜，你的等级分会下降。
live-call-off-title = 要取消对局吗？
live-call-off-text = 还有一方没落子，所以不计胜负。
live-call-off-tournament = 在竞技场中，按下“继续”之前不会为你安排新对局；在其他比赛中，判对手获胜。
live-no-analysis = 对局期间不可用
live-no-analysis-text = 有在线对局正在进行时，不能使用提示和分析。

## Why there is no game: a title, and its text

live-why-consent = 准备好在线对弈了吗？
live-why-consent-text = { live-account-note }
live-why-invited = 有人邀请你对局
live-why-invited-text = { live-account-note }
live-agree = 继续
live-why-missing = 对局不存在
live-why-missing-text = 请检查房间码。房间和已结束的对局只保留一天。
live-why-closed = 房间已关闭
live-why-closed-text = 房间结束时没有对局结果。
live-why-void = 对局已取消
live-why-void-text = 对局没有开始，或双方都掉线了。不计胜负。
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = 对方没有开始对局，或暂时无法对局。不计胜负。
live-why-private = 这是私人房间
live-why-private-text = 只有对局双方可以进入。
live-why-displaced = 你正在别处对局
live-why-displaced-text = 你的账号已从另一个标签页或设备连接，同一时间只能在一处对局。
live-play-here = 改在这里下
live-why-crowded = 目前人数已满
live-why-crowded-text = 同时进入的人太多了，请稍后再试。
live-why-update = 请更新
live-why-update-text = 当前版本的应用与服务器已不兼容。关闭应用后重新打开即可更新。
live-why-signed-out = 请登录后对弈
live-why-signed-out-text = 本设备已退出账号。
live-why-dropped = 服务器断开了连接
live-why-dropped-text = 服务器无法接受本设备发送的内容。进行中的对局会等你一小会儿。
