### Simplified Chinese. Translated by a language model.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } 分钟
span-hours = { $hours } 小时
span-hours-minutes = { $hours } 小时 { $minutes } 分钟
span-days = { $days ->
   *[other] { $days } 天
}
span-days-hours = { $days } 天 { $hours } 小时
time-left = 还剩 { $span }
time-ago = { $span }前

## What the server would not do

denied-missing = 找不到该玩家、对局或比赛。
denied-suspended = 你的账号已被禁止在线对弈，原因请查看收件箱。
denied-muted = 禁言期间，你不能发送消息或好友申请，也不能挑战陌生人。
denied-full = 已达上限：该比赛已满员，或你的好友、黑名单或通信对局列表已满。
denied-late = 报名已截止。
denied-push-service = 此服务器不支持你的浏览器所用的通知服务。

## Friends

friends = 好友
friends-text = 看看谁在线，发起挑战
friends-yours = 你的好友
friends-empty = 搜索玩家，或把你的好友码发给对方。申请通过后即成为好友。
friends-help = “挑战”会使用你上次设置的玩法：{ $mode }。想换玩法或下通信对局（每手可用一天或更久），请打开好友的菜单。
friends-unnamed = 作为游客，别人只能通过好友码找到你。想让别人按名字找到你，请在“我的”中创建账号。
friends-blocked = 黑名单
friend-code = 你的好友码
friend-find = 名字或好友码
friend-search = 搜索
friend-none-found = 没有找到玩家。请输入完整的好友码，或名字中的至少两个字符。
friend-found = 搜索结果
friend-requests = 好友申请
friend-asked = 已发送申请
friend-add = 加好友
friend-accept = 接受
friend-withdraw = 撤回
friend-unblock = 解除拉黑
friend-challenge = 挑战
friend-more = 对{ $name }的更多操作
friend-choose = 选择玩法
friend-mail = 下通信对局
friend-remove = 删除好友
friend-block = 拉黑
friend-block-title = 要拉黑{ $name }吗？
friend-block-help = 被拉黑的人看不到你，不能向你发申请或挑战，也不会与你配对。对方不会收到通知。你们将解除好友关系，彼此间的通信对局都按你认输处理。
done-asked = 好友申请已发送。
done-blocked = 已拉黑。可在“好友”中解除。
presence-offline = 离线
presence-online = 在线
presence-searching = 正在找对手
presence-playing = 对局中
challenges = 挑战
challenge-whom = 挑战{ $name }
challenge-open = 打开
challenge-waiting-for = 正在等待{ $name }
challenge-help = 通知已送到对方的收件箱。双方各下一手之前不会计时。如果你离开此页，对方到来时你的收件箱会提醒你。
friend-remove-title = 要删除好友{ $name }吗？
friend-remove-help = 你们将不能互发消息，也看不到彼此是否在线。进行中的对局不受影响。

## A player's page

player-page = 玩家主页
player-missing = 找不到这位玩家。
player-own = 别人看到的你是这样的。
player-never-met = 你们还没有交过手。
player-score = 你的交手战绩：{ $won } 胜 { $drawn } 和 { $lost } 负
player-friend = 你的好友
player-games = { $count ->
   *[other] { $count } 局在线对局
}
player-ratings = 等级分
player-best = 最高
player-chart = 等级分走势，从 { $first } 到 { $last }
player-no-games = 还没有下完的对局。
player-recent = 最近的公开对局
player-beat = 战胜{ $name }
player-drew = 战和{ $name }
player-lost-to = 负于{ $name }

## Chat

chats = 消息
chats-text = 和好友聊天
chats-empty = 你可以给好友，以及私人房间里的对手发消息。
chat = 聊天
chat-new = 聊天 { $count }
chat-unread = { $count ->
   *[other] { $count } 条新消息
}
chat-empty = 还没有消息。
chat-closed = 只能给好友，以及私人房间里的对手发消息。
chat-write = 输入消息
chat-send = 发送
chat-you-said = 你：
chat-they-said = 对方：
chat-mute = 免打扰
chat-unmute = 取消免打扰
chat-muted = 已设为免打扰
chat-delete = 删除
chat-delete-title = 要删除这段对话吗？
chat-delete-text = 它将从你的所有设备上删除，对方的记录不受影响。
report-chat-text = 管理员会查看对方最近发给你的消息。对方不会知道举报人是谁。

## Games by mail

mail = 通信对局
mail-text = 每手限时一天或更久
mail-waiting = { $count ->
   *[other] 有 { $count } 局轮到你下
}
mail-home = 与{ $name }的对局轮到你了
mail-new = 新建通信对局
mail-new-text = 用链接邀请对手，或从好友的菜单发起
mail-invite = 创建邀请
mail-share = 发送链接，或让对方扫码、输入房间码。不必在这里等，邀请一周内有效。
mail-days = 每手限时
mail-pace = { $days ->
   *[other] 每手 { $days } 天
}
mail-help = 通信对局是在本应用里下的慢棋，不通过电子邮件，也不计等级分。超时前半天会提醒你，超时判负。离线时也可以落子。
mail-yours = 轮到你了
mail-theirs = 等待对方
mail-finished = 已结束
mail-unanswered = 待接受的邀请
mail-overdue = 已超时
mail-queued = 着法尚未发送
mail-queued-text = 恢复联网后会自动发送，届时未超时即有效。
mail-too-late = 你的着法送达太晚：该对局已结束或已有新进展。
mail-refused = 太晚了：对局已有新进展。
mail-next = 下一局
plan = 预设应手
plan-kept = 已预设：{ $count }
plan-their-move = 如果对方下…
plan-your-answer = …你就应
plan-help = 摆出对手可能的着法和你的应手，然后保存预设。
plan-save = 保存
plan-lines = 预设：{ $count }
plan-title = 你预设的应手
plan-text = 只要对局按其中一条预设进行，就会自动替你落子。对手看不到这些预设。
plan-remove = 删除这条预设
mail-missing = 你的对局中没有这一局。已结束的对局在这里保留一周，在“记录”中永久保留。
stakes-mail = 通信
stakes-tournament = 比赛

## The inbox

inbox = 收件箱
inbox-text = 申请、挑战和落子提醒
inbox-unread = { $count ->
   *[other] { $count } 条新通知
}
inbox-empty = 暂无通知。申请、挑战和落子提醒都会送到这里。
inbox-new = 新
inbox-open = 打开
news-request = { $name }想加你为好友。
news-accepted = { $name }已成为你的好友。
news-challenge = { $name }向你发起挑战。
news-declined = { $name }拒绝了你的挑战。
news-ready = 你与{ $name }的对局可以开始了。
news-your-move = 与{ $name }的对局轮到你下了。
news-reminder = 与{ $name }的对局中，你还剩半天时间落子。
news-draw-offer = { $name }提和。
news-game-over = 你与{ $name }的对局已结束。
news-arena-begun = 你报名的竞技场已开赛。
news-sanction = 管理员对你的账号作出了处理。
news-message = { $name }给你发来了消息。
news-wanted = 有人想下一局。
push = 在本设备接收通知
push-choose = 选择通知类型
push-hint = 应用关闭时也会显示这些通知。
push-absent = 此服务器不发送通知。
push-denied = 通知已被禁止。请在浏览器设置中允许此网站发送通知。
push-unsupported = 此浏览器无法显示通知。在 iPhone 或 iPad 上，请先安装应用。
push-failed = 浏览器未能开启通知，请联网后重试。
sanction-mute = 你已被禁言：不能发送消息、快捷语或好友申请，也不能挑战陌生人。
sanction-suspend = 你已被禁止在线对弈，但仍可以同步、下载和删除你的数据。
sanction-rename = 别人看到的名字是“{ $name }”。你仍用原来的用户名登录。
sanction-ends = 剩余时间：{ $span }。
sanction-lasts = 持续到管理员解除为止。
sanction-reason = 原因：{ $reason }

## Reports

report = 举报
report-whom = 举报{ $name }
report-why = 举报原因
complaint-cheating = 作弊
complaint-name = 名字不当
complaint-conduct = 言行不当
complaint-other = 其他
report-details = 发生了什么？（选填）
report-send = 提交举报
report-help = 管理员会查看举报、相关对局（如果你是从对局中举报的），以及对方最近发给你的消息。对方不会知道举报人是谁。
report-sent = 举报已提交
report-sent-text = 谢谢，管理员会进行核查。

## Tournaments

tournaments = 比赛
tournaments-text = 参加公开比赛，或自己办一场
tournament-players = { $count ->
   *[other] { $count } 名选手
}
tournament-enter = 报名
tournament-withdraw = 退赛
tournament-stand-by = 请留在此页等待下一局
tournament-waiting = 正在等待{ $first }和{ $second }
tournament-waiting-help = 请留在此页。未按时到场的一方判负，在竞技场中则会被暂停配对。
bracket-waits = 你与{ $name }的比赛对局将在本局结束后开始。
bracket-busy = 对手还在下另一局，最多需等半小时。
tournament-over = 已结束
tournament-winner = { $name }夺冠
tournament-entrants = 选手
tournament-standings = 积分榜
arenas = 竞技场
arena-title = { $mode }竞技场
arena-help = 在竞技场中，你要在结束前尽量多下几局。随时可以加入，留在竞技场页面即可自动分配对手。胜得 2 分，和得 1 分，两连胜后得分翻倍。在你的第一步之前按下“狂暴”，用时减半，获胜多得 1 分。结束时仍未下完的对局不得分。公开竞技场计等级分。
arena-begins = { $span }后开赛
arena-open = 人人可参加
arena-entered = 已报名
arena-paused = 已暂停配对
arena-pause = 暂停
arena-resume = 继续
arena-nobody = 无人对局
arena-ended = 竞技场已结束，本局不计入成绩。
arena-streak = 下局得分翻倍
arena-berserk = 狂暴
arena-berserk-help = 狂暴：用时减半，获胜多得 1 分。
bracket-heading = 私人比赛
bracket-title = { $mode }淘汰赛
bracket-code = 比赛码
bracket-try = 当作比赛码试试
bracket-new = 新建淘汰赛
bracket-new-text = 4、8 或 16 人，用链接或二维码邀请
bracket-size = 人数
bracket-create = 创建淘汰赛
bracket-begin = 立即开赛
bracket-help = 输一局即被淘汰。人满即开赛，也可由主办者宣布开赛。如有空位，先报名者轮空一轮，直接晋级。和棋则互换先后手重赛，第三次和棋判后手方晋级。缺席按输棋计。
bracket-filling = 已报名 { $players }/{ $size } 人
bracket-under-way = 进行中
bracket-out = 你已被淘汰
bracket-first = 第一轮
bracket-quarters = 四分之一决赛
bracket-semis = 半决赛
bracket-final = 决赛
bracket-unknown = ？
bracket-bye = 本轮轮空
bracket-to-come = 未开始
bracket-winner = { $name }胜
bracket-walkover = { $name }不战晋级
bracket-draws = { $count ->
   *[other] { $count } 和
}
tournaments-yours = 你的比赛
tournament-gathering = 等待选手加入
tournament-invited = 你收到了邀请
start-in = 多久后开赛
start-at = 或指定日期和时间
start-out-of-reach = 请选择未来七天内的开赛时间。
arena-new = 新建私人竞技场
arena-new-text = 在限定时间内尽量多下几局
arena-create = 创建竞技场
arena-length = 时长
robin-title = { $mode }循环赛
robin-new = 新建循环赛
robin-new-text = 每两人都交手一次，最多 16 人
robin-create = 创建循环赛
robin-help = 到点开赛，也可由主办者宣布开赛，此后不能再报名。比赛逐轮进行，每两人交手一次。胜得 2 分，和得 1 分。缺席的对局判负。
robin-round = 第 { $number } 轮
robin-walkover = { $name }不战而胜
robin-unplayed = 未进行
robin-tie = 并列第一

## Why there is no game: a title, and its text

live-why-suspended = 你已被封禁
live-why-suspended-text = 管理员已禁止你的账号在线对弈。原因和期限请查看收件箱。
live-why-declined = 挑战被拒绝
live-why-declined-text = 对方现在不想下这一局。
live-why-no-show = 对局未能进行
live-why-no-show-text = 有一方没有到场，或双方都掉线了。处理结果请查看比赛页面。
live-why-no-tournament = 比赛不存在
live-why-no-tournament-text = 请检查比赛码。比赛结束后只保留一周。

## An opponent who has deleted their account

former-name = 已注销的玩家
