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

## History and profile

records-note = 勝ち・引き分け・負けは、CPU戦の数です。
verdict-won-friend = あなたの勝ち
verdict-lost-friend = 相手の勝ち
figure-wins = CPU戦の勝利
group-you = あなた
setting-avatar = アバター
avatar-fox = キツネ
avatar-owl = フクロウ
avatar-cat = ネコ
avatar-frog = カエル
avatar-bear = クマ
avatar-rabbit = ウサギ
avatar-whale = クジラ
avatar-bee = ミツバチ
history-earlier = 古いほうへ
history-later = 新しいほうへ
history-none = 条件に合う対局はありません。
history-filters = 絞り込み
filter-result = 結果
tag-hinted = ヒント使用
tag-practice = 検討から
profile-page = あなたの公開ページ
profile-page-text = レーティング、戦績、最近の対局
setting-name-shown = オンライン対局で相手に表示されます。
setting-show-name = オンラインで名前を表示

## The account, sync and backups

account-guest = ゲストとしてプレイ中
account-guest-text = アカウントがなくても遊べます。作成すると、対局がオンラインに保存され、お使いの端末間で統合されます。
account-unnamed-text = 対局は、まだ名前のないアカウントに同期されています。この端末をなくしても戻れるよう、名前とパスワードを登録してください。
account-named-text = 対局と設定は自動で同期されます。オフラインで遊んだ分も、接続が戻れば統合されます。
account-signed-out-text = この端末がほかの場所からログアウトされたか、アカウントがなくなっています。対局はこの端末に残っています。ログインできない場合は、アカウントを作り直せばすべて引き継がれます。
account-unlinked-text = この端末の連携がほかの場所から解除されたか、オンラインのデータがなくなっています。対局はこの端末に残っており、ログインしたアカウントに統合されます。
account-left-behind-text = 連携していた端末がアカウントにログインしたか、同期を停止しました。ここでの対局は、もうその端末に届きません。同期するには、ログインするか、連携し直してください。
account-will-retry = { $error }対局はこの端末に保存されています。同期は自動で再試行されます。
account-paced-text = 送るデータが多いため、少しずつサーバーに送っています。同期は自動で続きます。
account-sync-now = 今すぐ同期
account-linking = ほかの端末
account-link = ほかの端末と連携
account-link-detail = その端末で読み取るか入力するコードを表示します。
account-use-link-detail = ほかの端末にコードが表示されている場合に。
account-devices = ログイン中の端末
account-managing = あなたのアカウント
account-codes-left = 未使用{ $count }個
account-show-codes = 復旧コードを表示
account-download = 自分のデータをダウンロード
account-stop = 同期を停止
account-keep = ゲストとして記録を残す
account-remove = この端末からアカウントを削除
device-this = この端末
device-seen = 最終アクセス：{ $time }
device-unknown = 不明な端末
blank-name = 名前
blank-name-hint = { $min }～{ $max }文字。漢字、かな、英数字などが使えます。
blank-password = パスワード
blank-new-password = 新しいパスワード
blank-password-hint = { $min }文字以上。
blank-link-code = 連携コード
blank-recovery-code = 復旧コード
form-working = 処理中…
form-register-text = これまでの記録はすべて引き継がれます。
form-sign-in = ログイン
form-sign-in-text = この端末の対局は、アカウントの対局と統合されます。
form-forgot = パスワードをお忘れですか？
form-use-link = 連携コードを入力
form-use-link-text = この端末の対局は、もう一方の端末の対局と統合されます。必ずご自身の端末のコードを使ってください。
form-link = 連携する
form-recover = 復旧コードを使う
form-recover-text = 各コードは1回だけ使えます。ほかの端末はすべてログアウトされます。
form-change-password = パスワードを変更
form-change-password-text = ほかの端末はすべてログアウトされます。
form-save = 保存
form-renew-codes-text = 古いコードは使えなくなります。
form-make-codes = 発行する
form-sign-out = ログアウト
form-sign-out-text = 対局と設定はこの端末から削除されますが、アカウントには残ります。中断中の対局も、この端末で再びログインすれば戻ります。
form-remove-text = そのアカウントの対局と設定が、この端末から削除されます。
form-remove = 削除
form-sign-out-device = その端末をログアウトさせますか？
form-sign-out-device-text = 再びログインするまで同期されなくなります。
form-stop-text = 対局はこの端末に残ります。ほかに連携している端末がなければ、オンラインのデータは削除されます。
form-keep-text = すべてこの端末に残り、同期は止まります。あとからどのアカウントにも統合できます。
form-keep = 残す
form-discard = 同期されていないデータがあります
form-discard-text = { $count ->
   *[other] { $count }件の対局や設定がこの端末にしかない可能性があり、続けると失われます。残すには、キャンセルして、先に同期するかバックアップを書き出してください。
}
form-discard-submit = このままログアウト
form-delete = アカウントを削除
form-delete-text = アカウントとそのすべての対局・設定が、オンラインからもこの端末からも完全に消去されます。
form-export-first = 先にバックアップを書き出す
merged-title = ログインしました
merged-text = { $arrived ->
    [0] アカウントから届いた新しい対局はありません。
   *[other] アカウントから{ $arrived }局が届きました。
}{ $brought ->
    [0] { "" }
   *[other] この端末の{ $brought }局も統合しました。
}
merged-partly-text = { merged-text }同期は途中で止まりましたが、自動で再開されます。
codes-title = 復旧コード
codes-text = 安全な場所に保管してください。パスワードを忘れたときに、アカウントに戻る唯一の手段です。アプリを閉じると、二度と表示できません。
codes-save = 保存
codes-file-heading = { $name }さんのThroughline復旧コードです。各コードは1回だけ使えます。
link-text = もう一方の端末でこれを読み取るか、その端末で「{ form-use-link }」を選んでください。{ $minutes }分以内に1回だけ使えます。
password-changed-title = パスワードを変更しました
password-changed-text = 次からは新しいパスワードをお使いください。
signed-out-title = ログアウトしました
signed-out-text = この端末の同期を停止しました。引き続きゲストとして遊べます。
kept-text = 対局はこの端末に残っていますが、今後は同期されません。
deleted-title = アカウントを削除しました
deleted-text = オンラインにもこの端末にも、データは残っていません。
backup-title = この端末のデータ
backup-export = バックアップを書き出す
backup-export-detail = 終了した対局と設定を1つのファイルにします。
backup-import = バックアップを読み込む
backup-import-detail = 今のデータに追加します。対局は上書きされません。
imported-title = バックアップを読み込みました
imported-text = { $arrived ->
    [0] どの対局も、すでにこの端末にありました。
   *[other] { $arrived }局を追加しました。
}
import-failed-title = このファイルは読み込めません
import-failed-text = 「{ $file }」{ $error }データは変更していません。
persist-ask = 保存した対局を保護
persist-ask-detail = 自動で消去しないよう、ブラウザに求めます。
persist-refused-detail = ブラウザに断られたため、空き容量が減ると消去されることがあります。多くの場合、アプリをインストールすると解決します。
persist-on = 保存した対局は保護されています
persist-on-detail = ブラウザが自動で消去することはありません。
client-error-title = うまくいきませんでした
client-error-wrong-details = 名前、パスワード、コードのいずれかが違います。
client-error-wrong-sign-in = 名前かパスワードが違います。
client-error-wrong-link = コードが違うか、使用済みか、期限切れです。もう一方の端末で新しいコードを取得してください。
client-error-wrong-recovery = 名前かコードが違います。
online-rated-warning = このゲストアカウントにはオンラインのレーティングがあります。別のアカウントには移せないため、失われます。残すには、代わりに「アカウントを作成」を選んでください。
online-in-game = 先にオンライン対局を終えてください。
