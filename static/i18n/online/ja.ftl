### Japanese. Translated by a language model. The English catalog explains this one.

live-versus = { $first } 対 { $second }
live-offline = サーバーに接続できません。
live-stale = { $reason }最後に取得した内容を表示しています。
live-account-note = オンラインで対局すると、この端末にゲストアカウントが作られ、記録のコピーもサーバーに保存されます。

## The hub

live-casual = フリー対局
live-casual-text = 好きなゲームを1つ選んで相手を待つ
live-casual-help = ゲームを選んでください。レーティングは変動しません。誰も来なければ、CPUとも対局できます。
live-return = 対局に戻る
live-return-text = 持ち時間が減っているかもしれません。
live-room = プライベートルーム
live-room-text = リンクかコードで相手を招待
live-watch = 観戦
live-watch-text = 進行中の対局
live-code = ルームコード
live-join = 入室
live-bad-code = コードは、7K3M-Q9XDのような8文字の英数字です。
live-ranked = ランク戦
live-others = ほかの遊び方
live-no-games = 現在、公開中の対局はありません。
live-watch-help = レート戦と大会の対局は、2手遅れで表示されます。プライベートルームは一覧に載りません。

## The lobby

lobby-online = { $count }人がオンライン
lobby-playing = { $count }人が対局中
lobby-choose-name = 名前を決める
lobby-quick = すぐに対局
lobby-quick-text = 遊びたいゲームをすべて選んでください。
lobby-more-games = ほかのゲーム
lobby-waiting = 対局待ち
lobby-also-waiting = 待っている人と対局することもできます
lobby-nobody = 今は誰もいません。待っていれば、次に来た人の画面にあなたが表示されます。
lobby-unknown = 対局を待っている人がここに表示されます。
lobby-also = または{ $modes }
lobby-also-many = ほか{ $count }種類
lobby-unrated = レートなし
lobby-alert-hint = 通知は1日{ $count }回までです。
lobby-boards = 進行中の対局
lobby-arena = 次のアリーナ大会
name-ask = 「{ $name }」として対局しますか？
name-ask-text = これは、自分にしか見えなかったときに入力した名前です。あとからマイページで変更できます。
name-show = この名前を表示
name-hide = 非公開のまま

## Waiting while doing something else

wait-meanwhile = 待っている間に
wait-puzzle = 詰め問題を解く
wait-puzzle-text = 相手が来たらお知らせします。
wait-goes-on = 引き続き相手を探しています。見つかったらお知らせします。
wait-stop = 待つのをやめる
wait-ended = 対局待ちを終了しました。
wait-found = { $name }さんが{ $mode }の対局に来ました。
wait-found-someone = 対局相手が来ました。
wait-go-back = 戻る

## The terms of a room or a tournament

form-game = ゲーム：{ $mode }
form-board = 盤：{ $board }
clock-custom = カスタム
clock-time = 各自の持ち時間
clock-increment = 1手ごとの加算秒数
opener-chance = ランダム
terms-rated = レート戦
terms-rated-hint = レーティングが変動し、開局規定と持ち時間はランク戦と同じになります。反映されるのは、1人1日{ $games }局までです。
terms-past-limit = レート対象外：どちらかが、友だちとのレート戦の今日の上限（{ $games }局）に達しています。
terms-your-head-start = あなたが有利なハンデ
terms-their-head-start = 相手が有利なハンデ

## Between the players of a game

action-more = その他
takeback-ask = 待ったをお願いする
takeback-rated = レート戦では使えません
takeback-asked = 待ったをお願いしました。
takeback-wanted = { $name }さんが待ったを求めています。
takeback-allow = 認める
time-give = 相手に{ $seconds }秒を追加
onlookers = 観戦を許可
onlookers-hint = リンクを知っている人は誰でも観戦できます。
onlookers-share = 観戦用リンクを共有

## Rooms and searching

live-room-open = ルームを作成
live-room-help = 再戦のたびに先後が入れ替わり、スコアは通算されます。
live-room-waiting = 相手の入室を待っています
live-room-share = リンクを送るか、QRコードの読み取りかコードの入力をしてもらってください。ルームは1日有効です。
live-room-close = ルームを閉じる
live-share = リンクを共有
live-connecting = 接続中
live-unreachable = サーバーに接続できません。再試行しています。
live-searching = 対局相手を探しています
live-arriving = 相手を待っています
live-requeued = 相手が対局を始めませんでした。順番待ちの先頭に戻ります。
live-bot-offer = このCPUと対局できます（レート対象外）。相手が来たらお知らせします。
live-ranked-warning = ランク戦を途中で抜けると、負けになります。

## The ladder

live-play-ranked = ランク戦で対局
live-ranked-opening = 開局規定は「{ $opening }」です。{ $rule }
live-placement = 認定戦：{ $games }/{ $total }局
live-division = { $tier } { $division }
live-tier-bronze = ブロンズ
live-tier-silver = シルバー
live-tier-gold = ゴールド
live-tier-platinum = プラチナ
live-tier-diamond = ダイヤモンド
live-tier-master = マスター
live-tier-top-ten = トップ10
live-tier-champion = チャンピオン
live-rating = レーティング
live-rank = 順位
live-games = 対局数
live-season = シーズン{ $number }
live-days-left = { $days ->
   *[other] 残り{ $days }日
}
live-ladder-empty = このゲームのランキングには、まだ誰もいません。
live-higher = 上位
live-lower = 下位
live-ranked-help = レーティングは、勝つと上がり、負けると下がる数値です。各シーズンは、実力を測る{ $games }局の認定戦から始まります。レーティングの誤差が{ $deviation }点以内になると、ランキングに載ります。「?」は、まだ不確かという印です。シーズン終了時には、認定戦を終えた全員に称号が贈られ、レーティングは1200との差が4分の1だけ縮まります。

## A game

live-stakes-room = プライベート
live-stakes-casual = フリー
live-stakes-ranked = ランク戦
live-watchers = { $count }人が観戦中
live-delayed = 2手遅れ
live-emotes = ひとこと
live-offer-draw = 引分提案
live-accept-draw = 引分に同意
live-decline = 断る
live-claim = 勝ちを申告
live-call-off = 中止
live-unrated-rematch = レートなし再戦
live-watch-others = ほかの対局
live-say = 送る
live-show-emotes = 相手のひとことを表示
live-emote-hello = こんにちは！
live-emote-good-luck = お願いします
live-emote-nice-move = いい手ですね
live-emote-oops = しまった
live-emote-thanks = ありがとう
live-emote-good-game = いい対局でした
live-grace = 離席中：{ $seconds }秒
live-left = 退室しました
live-sending = 送信中…
live-reconnecting = 再接続中…
live-reconnecting-text = すぐに戻れば、対局を続けられます。
live-dropped = { $name }さんの接続が切れました。
live-can-claim = { $name }さんが戻ってきません。勝ちを申告するか、このまま待つこともできます。
live-away = { $name }さんは離席中です。双方が1手打つまで、時計は動きません。
live-clocks-wait = 双方が1手打つと、時計が動き出します。
live-first-move = あと{ $seconds }秒で最初の手がなければ中止になります。
live-forfeited = { $name }さんは時間内に戻りませんでした。
live-you-forfeited = 時間内に戻れませんでした。
live-offers-draw = { $name }さんが引き分けを提案しています。
live-draw-offered = 引き分けを提案しました。
live-wants-rematch = { $name }さんが再戦を希望しています。
live-rematch-offered = 再戦を申し込みました。
live-leave-title = 投了して退室しますか？
live-resign-text = この対局は相手の勝ちになります。
live-resign-ranked = この対局は相手の勝ちになり、レーティングが下がります。
live-call-off-title = 対局を中止しますか？
live-call-off-text = 双方が1手ずつ打つ前なので、勝敗はつきません。
live-call-off-tournament = アリーナでは、「再開」を押すまで次の対局が組まれません。ほかの大会では、相手の勝ちになります。
live-no-analysis = 対局中は使えません
live-no-analysis-text = オンライン対局の最中は、ヒントと解析を使えません。

## Why there is no game

live-why-consent = オンライン対局を始めますか？
live-why-consent-text = { live-account-note }
live-why-invited = 対局に招待されています
live-why-invited-text = { live-account-note }
live-agree = 続ける
live-why-missing = 対局が見つかりません
live-why-missing-text = コードを確認してください。ルームと終了した対局の保存期間は1日です。
live-why-closed = ルームは閉じられました
live-why-closed-text = 勝敗なしで終了しました。
live-why-void = 対局は中止になりました
live-why-void-text = 対局が始まらなかったか、双方の接続が切れました。勝敗はつきません。
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = 相手が対局を始めなかったか、今は対局できない状態です。勝敗はつきません。
live-why-private = このルームは非公開です
live-why-private-text = 入室できるのは対局者の2人だけです。
live-why-displaced = ほかの場所でプレイ中です
live-why-displaced-text = このアカウントは、別のタブか端末から接続されました。同時に対局できるのは1か所だけです。
live-play-here = ここで対局する
live-why-crowded = ただいま満員です
live-why-crowded-text = アクセスが集中しています。しばらくしてからお試しください。
live-why-update = アプリを更新してください
live-why-update-text = このバージョンのアプリは、サーバーと通信できなくなりました。アプリを閉じて開き直すと、更新されます。
live-why-signed-out = 対局するにはログインしてください
live-why-signed-out-text = この端末はアカウントからログアウトされています。
live-why-dropped = サーバーに切断されました
live-why-dropped-text = この端末から送った内容を、サーバーが受け付けられませんでした。進行中の対局には、少しの間なら戻れます。
