### Japanese. Translated by a language model. The English catalog explains this one.

## Lengths of time

span-minutes = { $minutes }分
span-hours = { $hours }時間
span-hours-minutes = { $hours }時間{ $minutes }分
span-days = { $days ->
   *[other] { $days }日
}
span-days-hours = { $days }日{ $hours }時間
time-left = 残り{ $span }
time-ago = { $span }前

## What the server would not do

denied-missing = そのプレイヤー、対局、大会は見つかりません。
denied-suspended = このアカウントはオンライン対局の利用を停止されています。理由は受信箱でご確認ください。
denied-muted = ミュート中は、メッセージやフレンド申請の送信、フレンド以外への対局の申し込みはできません。
denied-full = 上限に達しています。その大会か、フレンド、ブロック中のプレイヤー、通信対局のいずれかの一覧がいっぱいです。
denied-late = 参加の受付は終了しました。
denied-push-service = このサーバーは、お使いのブラウザの通知サービスに対応していません。

## Friends

friends = フレンド
friends-text = オンラインのフレンドに対局を申し込む
friends-yours = フレンド一覧
friends-empty = プレイヤーを検索するか、自分のコードを相手に送りましょう。申請が承認されるとフレンドになります。
friends-help = 「申し込む」では、最後に設定した{ $mode }で申し込みます。ほかのゲームや通信対局（1手に1日以上使える対局）は、フレンドのメニューから選べます。
friends-unnamed = ゲストは、このコードでしか検索されません。名前で検索できるようにするには、マイページでアカウントを作成してください。
friends-blocked = ブロック中
friend-code = あなたのフレンドコード
friend-find = 名前またはフレンドコード
friend-search = 検索
friend-none-found = 見つかりませんでした。コードの全体か、名前を2文字以上入力してください。
friend-found = 検索結果
friend-requests = フレンド申請
friend-asked = 申請済み
friend-add = フレンド申請
friend-accept = 承認
friend-withdraw = 取り消す
friend-unblock = ブロック解除
friend-challenge = 申し込む
friend-more = { $name }さんのメニュー
friend-choose = ゲームを選ぶ
friend-mail = 通信対局をする
friend-remove = フレンドを解除
friend-block = ブロック
friend-block-title = { $name }さんをブロックしますか？
friend-block-help = ブロックした相手にはあなたが表示されず、フレンド申請や対局の申し込みも届かず、組み合わされることもなくなります。相手には通知されません。フレンドは解除され、その相手との通信対局は投了になります。
done-asked = フレンド申請を送りました。
done-blocked = ブロックしました。「フレンド」から解除できます。
presence-offline = オフライン
presence-online = オンライン
presence-searching = 対局待ち
presence-playing = 対局中
challenges = 対局の申し込み
challenge-whom = { $name }さんに対局を申し込む
challenge-open = 開く
challenge-waiting-for = { $name }さんを待っています
challenge-help = 相手の受信箱にお知らせを送りました。双方が1手打つまで、時計は動きません。このページを離れても、相手が来たら受信箱でお知らせします。
friend-remove-title = { $name }さんとのフレンドを解除しますか？
friend-remove-help = メッセージのやり取りや、オンライン状況の確認ができなくなります。進行中の対局は続きます。

## A player's page

player-page = プレイヤーのページ
player-missing = このプレイヤーは見つかりません。
player-own = ほかの人にはこのように表示されます。
player-never-met = まだ対局したことがありません。
player-score = あなたの対戦成績：{ $won }勝{ $lost }敗{ $drawn }分
player-friend = フレンド
player-games = { $count ->
   *[other] オンライン対局{ $count }局
}
player-ratings = レーティング
player-best = 最高
player-chart = レーティングの推移（{ $first }から{ $last }まで）
player-no-games = 終了した対局はまだありません。
player-recent = 最近の公開対局
player-beat = { $name }に勝ち
player-drew = { $name }と引き分け
player-lost-to = { $name }に負け

## Chat

chats = メッセージ
chats-text = フレンドと話す
chats-empty = フレンドと、プライベートルームの対局相手にメッセージを送れます。
chat = 会話
chat-new = 会話 { $count }
chat-unread = { $count ->
   *[other] 新着メッセージ{ $count }件
}
chat-empty = メッセージはまだありません。
chat-closed = メッセージを送れるのは、フレンドと、プライベートルームの対局相手だけです。
chat-write = メッセージを入力
chat-send = 送信
chat-you-said = あなた：
chat-they-said = 相手：
chat-mute = ミュート
chat-unmute = ミュート解除
chat-muted = ミュート中
chat-delete = 削除
chat-delete-title = この会話を削除しますか？
chat-delete-text = あなたのすべての端末から削除されます。相手の側には残ります。
report-chat-text = 相手からの最近のメッセージをモデレーターが確認します。誰が通報したかは、相手に伝わりません。

## Games by mail

mail = 通信対局
mail-text = 1手に1日以上かけてじっくりと
mail-waiting = { $count ->
   *[other] { $count }局であなたの手番です
}
mail-home = { $name }さんとの対局はあなたの番です
mail-new = 新しい通信対局
mail-new-text = リンクで招待。フレンドはメニューからも誘えます
mail-invite = 招待を作成
mail-share = リンクを送るか、QRコードの読み取りかコードの入力をしてもらってください。招待は1週間有効なので、ここで待つ必要はありません。
mail-days = 1手の持ち時間
mail-pace = { $days ->
   *[other] 1手{ $days }日
}
mail-help = 通信対局は、メールではなく、このアプリの中でゆっくり進める対局です。レート対象外です。時間切れは負けで、その半日前にお知らせします。オフラインでも着手できます。
mail-yours = あなたの手番
mail-theirs = 相手の手番
mail-finished = 終了
mail-unanswered = 招待中
mail-overdue = 時間切れ
mail-queued = 着手はまだ送信されていません
mail-queued-text = オンラインに戻ると送信され、期限内なら有効になります。
mail-too-late = 着手が間に合いませんでした。その対局は終了したか、先に進んでいます。
mail-refused = 間に合いませんでした。対局は先に進んでいます。
mail-next = 次の対局
plan = 応手を予約
plan-kept = 予約：{ $count }件
plan-their-move = 相手がこう来たら…
plan-your-answer = …こう応じる
plan-help = 相手が打ちそうな手と自分の応手を並べてから、予約を保存してください。
plan-save = 保存
plan-lines = 予約：{ $count }
plan-title = 予約した応手
plan-text = 対局がいずれかの予約どおりに進む間は、自動で着手します。相手には見えません。
plan-remove = この予約を削除
mail-missing = あなたの対局の中に見つかりません。終了した対局は、ここには1週間、履歴にはずっと残ります。
stakes-mail = 通信対局
stakes-tournament = 大会

## The inbox

inbox = 受信箱
inbox-text = 申請、対局の申し込み、着手のお知らせ
inbox-unread = { $count ->
   *[other] 新しいお知らせ{ $count }件
}
inbox-empty = まだ何もありません。申請、対局の申し込み、着手のお知らせがここに届きます。
inbox-new = 新着
inbox-open = 開く
news-request = { $name }さんからフレンド申請が届きました。
news-accepted = { $name }さんとフレンドになりました。
news-challenge = { $name }さんから対局の申し込みが届きました。
news-declined = { $name }さんが対局の申し込みを辞退しました。
news-ready = { $name }さんとの対局の準備ができました。
news-your-move = { $name }さんとの対局は、あなたの手番です。
news-reminder = { $name }さんとの対局は、着手の期限まであと半日です。
news-draw-offer = { $name }さんが引き分けを提案しています。
news-game-over = { $name }さんとの対局が終了しました。
news-arena-begun = 参加しているアリーナが始まりました。
news-sanction = モデレーターがあなたのアカウントに措置を取りました。
news-message = { $name }さんからメッセージが届きました。
news-wanted = 対局相手を探している人がいます。
push = この端末に通知
push-choose = 受け取る通知を選ぶ
push-hint = アプリを閉じている間も、これらのお知らせを表示します。
push-absent = このサーバーは通知を送信しません。
push-denied = 通知がブロックされています。ブラウザの設定で、このサイトの通知を許可してください。
push-unsupported = このブラウザは通知を表示できません。iPhoneやiPadでは、先にアプリをインストールしてください。
push-failed = ブラウザで通知を設定できませんでした。オンラインのときに、もう一度お試しください。
sanction-mute = ミュートされています。メッセージ、ひとこと、フレンド申請、フレンド以外への対局の申し込みは送れません。
sanction-suspend = オンライン対局の利用を停止されています。データの同期、ダウンロード、削除は引き続き行えます。
sanction-rename = ほかの人には「{ $name }」と表示されます。ログインには、これまでの名前を使います。
sanction-ends = 残り期間：{ $span }。
sanction-lasts = モデレーターが解除するまで続きます。
sanction-reason = 理由：{ $reason }

## Reports

report = 通報
report-whom = { $name }さんを通報
report-why = 通報の理由
complaint-cheating = 不正行為
complaint-name = 不適切な名前
complaint-conduct = 迷惑行為
complaint-other = その他
report-details = 何がありましたか？（任意）
report-send = 通報を送信
report-help = モデレーターが、通報の内容と相手からの最近のメッセージを確認します。対局から通報した場合は、その対局も確認します。誰が通報したかは、相手に伝わりません。
report-sent = 通報を送信しました
report-sent-text = ありがとうございます。モデレーターが確認します。

## Tournaments

tournaments = 大会
tournaments-text = 公開の大会に参加するか、自分で主催する
tournament-players = { $count ->
   *[other] { $count }人
}
tournament-enter = 参加する
tournament-withdraw = 参加をやめる
tournament-stand-by = 次の対局まで、このままお待ちください
tournament-waiting = { $first }さんと{ $second }さんを待っています
tournament-waiting-help = このままお待ちください。時間内に来ないと不戦敗になります。アリーナでは休憩扱いになります。
bracket-waits = この対局が終わると、{ $name }さんとの大会の対局が待っています。
bracket-busy = 相手は別の対局中です。待ち時間は最長30分です。
tournament-over = 終了
tournament-winner = { $name }さんが優勝
tournament-entrants = 参加者
tournament-standings = 順位表
arenas = アリーナ
arena-title = { $mode }アリーナ
arena-help = アリーナでは、終了までにできるだけ多く対局します。いつでも参加でき、アリーナのページを開いていると相手が決まります。勝ちは2点、引き分けは1点で、2連勝したあとは2倍になります。自分の最初の手の前に「バーサーク」を押すと、持ち時間が半分になり、勝てば1点加算されます。終了時刻に続いている対局は、得点になりません。公開アリーナはレート戦です。
arena-begins = 開始まで{ $span }
arena-open = 誰でも参加可能
arena-entered = 参加しています
arena-paused = 休憩中です
arena-pause = 休憩
arena-resume = 再開
arena-nobody = 対局はありませんでした
arena-ended = アリーナが終了したため、この対局は得点になりません。
arena-streak = 次の対局は得点2倍
arena-berserk = バーサーク
arena-berserk-help = バーサーク：持ち時間が半分になる代わりに、勝てば1点加算されます。
bracket-heading = プライベート大会
bracket-title = { $mode }トーナメント
bracket-code = 大会コード
bracket-try = 大会コードとして試す
bracket-new = 新しいトーナメント
bracket-new-text = 4人、8人、16人で。リンクかQRコードで招待
bracket-size = 人数
bracket-create = トーナメントを作成
bracket-begin = 今すぐ開始
bracket-help = 1局負けると敗退です。定員に達するか、主催者が開始すると始まります。空きがあるときは、参加の早い人から1回戦が免除されます。引き分けは先後を替えて打ち直し、3回目の引き分けは後手の勝ちになります。対局に来ないと負けになります。
bracket-filling = 定員{ $size }人中{ $players }人が参加
bracket-under-way = 開催中
bracket-out = 敗退しました
bracket-first = 1回戦
bracket-quarters = 準々決勝
bracket-semis = 準決勝
bracket-final = 決勝
bracket-unknown = ?
bracket-bye = この回戦は免除
bracket-to-come = 対局前
bracket-winner = { $name }さんの勝ち
bracket-walkover = { $name }さんが不戦勝で進出
bracket-draws = { $count ->
   *[other] 引き分け{ $count }回
}
tournaments-yours = あなたの大会
tournament-gathering = 参加者を募集中
tournament-invited = 招待されています
start-in = 開始まで
start-at = または日時を指定
start-out-of-reach = 開始日時は7日以内にしてください。
arena-new = 新しいプライベートアリーナ
arena-new-text = 時間内にできるだけ多く対局
arena-create = アリーナを作成
arena-length = 開催時間
robin-title = { $mode }総当たり戦
robin-new = 新しい総当たり戦
robin-new-text = 全員と対局。最大16人
robin-create = 総当たり戦を作成
robin-help = 開始時刻になるか、主催者が開始すると始まり、その後は参加できません。1回戦ずつ進み、全員と1局ずつ対局します。勝ちは2点、引き分けは1点です。対局に来ないと不戦敗になります。
robin-round = { $number }回戦
robin-walkover = { $name }さんの不戦勝
robin-unplayed = 対局なし
robin-tie = 同点優勝

## Why there is no game

live-why-suspended = 利用停止中です
live-why-suspended-text = モデレーターが、このアカウントのオンライン対局の利用を停止しました。理由と期間は受信箱でご確認ください。
live-why-declined = 申し込みは辞退されました
live-why-declined-text = 相手は今、この対局を希望していません。
live-why-no-show = 対局は行われませんでした
live-why-no-show-text = 対局者が来なかったか、双方の接続が切れました。結果は大会のページで確認できます。
live-why-no-tournament = 大会が見つかりません
live-why-no-tournament-text = コードを確認してください。大会の保存期間は、終了後1週間です。

## An opponent who has deleted their account

former-name = 退会したプレイヤー
