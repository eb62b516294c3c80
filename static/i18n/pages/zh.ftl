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

## History and profile

records-note = 胜、和、负只统计人机对局。
verdict-won-friend = 你获胜
verdict-lost-friend = 对手获胜
figure-wins = 战胜电脑
group-you = 个人
setting-avatar = 头像
avatar-fox = 狐狸
avatar-owl = 猫头鹰
avatar-cat = 猫
avatar-frog = 青蛙
avatar-bear = 熊
avatar-rabbit = 兔子
avatar-whale = 鲸鱼
avatar-bee = 蜜蜂
history-earlier = 更早
history-later = 更近
history-none = 没有符合筛选条件的对局。
history-filters = 筛选
filter-result = 结果
tag-hinted = 用过提示
tag-practice = 来自分析
profile-page = 你的公开主页
profile-page-text = 等级分、战绩和最近对局
setting-name-shown = 在线对弈时，对手会看到这个名字。
setting-show-name = 在线显示我的名字

## The account, sync and backups

account-guest = 当前为游客
account-guest-text = 不用账号也能玩。有了账号，对局会保存在云端，并在你的各台设备间合并。
account-unnamed-text = 你的对局正同步到一个尚未命名的账号。请设置用户名和密码，这样即使设备丢失也能找回。
account-named-text = 对局和设置会自动同步。随时可以离线玩，联网后会自动合并。
account-signed-out-text = 本设备已在别处被退出登录，或账号已不存在。对局仍在本设备上。如果无法登录，请重新创建账号，所有对局都会带过去。
account-unlinked-text = 本设备已在别处被取消关联，或云端副本已不存在。对局仍在本设备上，登录任意账号后就会并入。
account-left-behind-text = 与本设备关联的设备已登录某个账号，或已停止同步。这里的对局不会再同步过去。要继续同步，请登录或重新关联。
account-will-retry = { $error }你的对局已妥善保存在本设备上，稍后会自动重试同步。
account-paced-text = 要上传的内容较多，服务器会分批接收。同步将自动继续。
account-sync-now = 立即同步
account-linking = 其他设备
account-link = 关联另一台设备
account-link-detail = 显示关联码，供另一台设备扫描或输入。
account-use-link-detail = 另一台设备已显示关联码时使用。
account-devices = 已登录的设备
account-managing = 你的账号
account-codes-left = { $count } 个未使用
account-show-codes = 显示恢复码
account-download = 下载我的数据
account-stop = 停止同步
account-keep = 以游客身份保留进度
account-remove = 从本设备移除账号
device-this = 本设备
device-seen = 最近使用：{ $time }
device-unknown = 未知设备
blank-name = 用户名
blank-name-hint = { $min } 到 { $max } 个字符，可用汉字、字母等任何文字或数字。
blank-password = 密码
blank-new-password = 新密码
blank-password-hint = 至少 { $min } 个字符。
blank-link-code = 关联码
blank-recovery-code = 恢复码
form-working = 处理中…
form-register-text = 你目前的所有进度都会保留。
form-sign-in = 登录
form-sign-in-text = 本设备上的对局将与账号中的对局合并。
form-forgot = 忘记密码？
form-use-link = 输入关联码
form-use-link-text = 本设备上的对局将与另一台设备的合并。请只使用你自己设备上的关联码。
form-link = 关联
form-recover = 使用恢复码
form-recover-text = 每个恢复码只能用一次。其他设备都将退出登录。
form-change-password = 修改密码
form-change-password-text = 其他设备都将退出登录。
form-save = 保存
form-renew-codes-text = 旧的恢复码将失效。
form-make-codes = 生成恢复码
form-sign-out = 退出登录
form-sign-out-text = 你的对局和设置将从本设备移除，但仍保留在账号中。在本设备再次登录后，未下完的对局也会恢复。
form-remove-text = 该账号的对局和设置将从本设备移除。
form-remove = 移除
form-sign-out-device = 要让该设备退出登录吗？
form-sign-out-device-text = 重新登录之前，它将不再同步。
form-stop-text = 对局会保留在本设备上。如果没有其他关联设备，云端副本将被删除。
form-keep-text = 所有内容都保留在本设备上，并停止同步。以后可以并入任意账号。
form-keep = 保留
form-discard = 还有内容未同步
form-discard-text = { $count ->
   *[other] 有 { $count } 项对局或设置可能只在本设备上，退出后将会丢失。如需保留，请取消，先同步或导出备份。
}
form-discard-submit = 仍然退出
form-delete = 删除账号
form-delete-text = 账号及其全部对局和设置将从云端和本设备永久删除。
form-export-first = 先导出备份
merged-title = 登录成功
merged-text = { $arrived ->
    [0] 账号中没有新的对局
   *[other] 已从账号同步 { $arrived } 局
}{ $brought ->
    [0] 。
   *[other] ，本设备上的 { $brought } 局已并入账号。
}
merged-partly-text = { merged-text }同步中途中断，稍后会自动继续。
codes-title = 你的恢复码
codes-text = 请妥善保管。忘记密码时，只有靠它们才能找回账号。关闭应用后将无法再次查看。
codes-save = 保存
codes-file-heading = { $name }的 Throughline 恢复码。每个只能用一次。
link-text = 用另一台设备扫码，或在那台设备上选择“{ form-use-link }”。{ $minutes } 分钟内有效，只能用一次。
password-changed-title = 密码已修改
password-changed-text = 今后请使用新密码。
signed-out-title = 已退出登录
signed-out-text = 本设备已停止同步。你可以继续以游客身份下棋。
kept-text = 对局仍在本设备上，但不再同步。
deleted-title = 账号已删除
deleted-text = 云端和本设备上都不再留有它的任何数据。
backup-title = 本设备
backup-export = 导出备份
backup-export-detail = 把已下完的对局和设置存为一个文件。
backup-import = 导入备份
backup-import-detail = 只会添加内容，不会覆盖任何对局。
imported-title = 备份已导入
imported-text = { $arrived ->
    [0] 其中的对局这里都已经有了。
   *[other] 新增了 { $arrived } 局。
}
import-failed-title = 无法导入该文件
import-failed-text = “{ $file }”{ $error }未作任何更改。
persist-ask = 保护已保存的对局
persist-ask-detail = 请求浏览器不要自动清除它们。
persist-refused-detail = 浏览器拒绝了请求，空间不足时可能会清除它们。安装应用通常可以解决。
persist-on = 已保存的对局受到保护
persist-on-detail = 浏览器不会自动清除它们。
client-error-title = 操作未成功
client-error-wrong-details = 用户名、密码或代码不正确。
client-error-wrong-sign-in = 用户名与密码不匹配。
client-error-wrong-link = 关联码有误、已使用或已过期。请在另一台设备上重新获取。
client-error-wrong-recovery = 用户名与恢复码不匹配。
online-rated-warning = 这个游客账号已有在线等级分。等级分无法转到其他账号，因此将会丢失。如需保留，请改选“创建账号”。
online-in-game = 请先下完你的在线对局。
