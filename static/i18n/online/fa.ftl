### Persian. Translated by a language model.

live-versus = { $first } در برابر { $second }
live-offline = سرور در دسترس نیست.
live-stale = { $reason } این آخرین اطلاعات دریافت‌شده است.
live-account-note = با بازی آنلاین، برای این دستگاه یک حساب مهمان ساخته می‌شود که نسخه‌ای از پیشرفتتان را هم روی سرور نگه می‌دارد.

## The hub

live-casual = بازی دوستانه
live-casual-text = یک بازی انتخاب کنید و منتظر حریف بمانید
live-casual-help = یک بازی انتخاب کنید. نتیجه در امتیازتان اثری ندارد و اگر کسی نیاید، یک ربات به شما پیشنهاد می‌شود.
live-return = بازگشت به بازی‌تان
live-return-text = شاید وقتتان در حال کم شدن باشد.
live-room = اتاق خصوصی
live-room-text = با لینک یا کد، کسی را دعوت کنید
live-watch = تماشا
live-watch-text = بازی‌های در جریان
live-code = کد اتاق
live-join = پیوستن
live-bad-code = هر کد هشت حرف و رقم دارد، مانند { "\u2066" }7K3M-Q9XD{ "\u2069" }.
live-ranked = بازی‌های رتبه‌ای
live-others = راه‌های دیگر بازی
live-no-games = الان کسی بازی عمومی نمی‌کند.
live-watch-help = بازی‌های امتیازی و تورنمنت‌ها با دو حرکت تأخیر نشان داده می‌شوند. اتاق‌های خصوصی هرگز در فهرست نمی‌آیند.

## The lobby

lobby-online = { $count } نفر آنلاین
lobby-playing = { $count } نفر در حال بازی
lobby-choose-name = انتخاب نام
lobby-quick = بازی سریع
lobby-quick-text = همهٔ بازی‌هایی را که دوست دارید علامت بزنید.
lobby-more-games = بازی‌های بیشتر
lobby-waiting = در انتظار بازی
lobby-also-waiting = یا به یکی از این بازی‌ها بپیوندید
lobby-nobody = فعلاً کسی نیست. تا وقتی منتظرید، هر کس بیاید شما را اینجا می‌بیند.
lobby-unknown = هر کس منتظر باشد اینجا دیده می‌شود.
lobby-also = یا { $modes }
lobby-also-many = یا { $count } بازی دیگر
lobby-unrated = بی‌امتیاز
lobby-alert-hint = حداکثر { $count } اعلان در روز.
lobby-boards = بازی‌های در جریان
lobby-arena = تورنمنت آرنای بعدی
name-ask = با نام { $name } بازی می‌کنید؟
name-ask-text = این نام را وقتی نوشتید که فقط خودتان آن را می‌دیدید. بعداً می‌توانید انتخابتان را در پروفایل تغییر دهید.
name-show = نمایش این نام
name-hide = خصوصی بماند

## Waiting while doing something else

wait-meanwhile = تا وقتی منتظرید
wait-puzzle = حل یک معما
wait-puzzle-text = وقتی کسی بیاید، خبرتان می‌کنیم.
wait-goes-on = جست‌وجوی حریف ادامه دارد. خبرتان می‌کنیم.
wait-stop = لغو انتظار
wait-ended = دیگر در انتظار بازی نیستید.
wait-found = { $name } برای بازی { $mode } آمده است.
wait-found-someone = حریفی پیدا شد.
wait-go-back = بازگشت

## The terms of a room or a tournament

form-game = بازی: { $mode }
form-board = صفحه: { $board }
clock-custom = سفارشی
clock-time = وقت هر بازیکن
clock-increment = ثانیهٔ اضافه برای هر حرکت
opener-chance = تصادفی
terms-rated = امتیازی
terms-rated-hint = در امتیازتان اثر دارد و با گشایش و ساعت بازی‌های رتبه‌ای است. برای هر بازیکن روزانه تا { $games } بازی از این نوع حساب می‌شود.
terms-past-limit = بدون امتیاز: یکی از بازیکنان { $games } بازی امتیازی امروزش با دوستان را انجام داده است.
terms-your-head-start = آوانس به شما
terms-their-head-start = آوانس به حریف

## Between the players of a game

action-more = بیشتر
takeback-ask = درخواست پس گرفتن حرکت
takeback-rated = در بازی امتیازی نمی‌شود
takeback-asked = درخواست پس گرفتن حرکت داده‌اید.
takeback-wanted = { $name } می‌خواهد حرکتش را پس بگیرد.
takeback-allow = قبول
time-give = دادن { $seconds } ثانیه به حریف
onlookers = اجازهٔ تماشا به دیگران
onlookers-hint = هر کس لینک را داشته باشد می‌تواند تماشا کند.
onlookers-share = هم‌رسانی لینک تماشا

## Rooms and searching

live-room-open = باز کردن اتاق
live-room-help = در هر دست بعدی طرف‌ها عوض می‌شود و شمارش بردها ادامه پیدا می‌کند.
live-room-waiting = در انتظار مهمان شما
live-room-share = لینک را بفرستید، یا بگذارید مهمانتان آن را اسکن یا کد را تایپ کند. اتاق یک روز باز می‌ماند.
live-room-close = بستن اتاق
live-share = هم‌رسانی لینک
live-connecting = در حال اتصال
live-unreachable = سرور در دسترس نیست. تلاش ادامه دارد.
live-searching = در جست‌وجوی حریف
live-arriving = در انتظار حریف شما
live-requeued = حریفتان بازی را آغاز نکرد. دوباره اول صف هستید.
live-bot-offer = بدون امتیاز با این ربات بازی کنید. وقتی کسی بیاید، خبرتان می‌کنیم.
live-ranked-warning = ترک بازی رتبه‌ای باخت حساب می‌شود.

## The ladder

live-play-ranked = شروع بازی رتبه‌ای
live-ranked-opening = گشایش: { $opening }. { $rule }
live-placement = تعیین سطح: { $games } از { $total } بازی
live-division = { $tier } { $division }
live-tier-bronze = برنز
live-tier-silver = نقره
live-tier-gold = طلا
live-tier-platinum = پلاتین
live-tier-diamond = الماس
live-tier-master = استاد
live-tier-top-ten = ده نفر برتر
live-tier-champion = قهرمان
live-rating = امتیاز
live-rank = رتبه
live-games = بازی‌ها
live-season = فصل { $number }
live-days-left = { $days ->
    [one] { $days } روز مانده
   *[other] { $days } روز مانده
}
live-ladder-empty = هنوز کسی در این جدول رده‌بندی نیست.
live-higher = بالاتر
live-lower = پایین‌تر
live-ranked-help = امتیازتان با برد بالا می‌رود و با باخت پایین می‌آید. هر فصل با { $games } بازی تعیین سطح آغاز می‌شود. وقتی امتیازتان با خطای حداکثر { $deviation } معلوم شود، نامتان در جدول رده‌بندی می‌آید؛ علامت سؤال یعنی امتیاز هنوز موقت است. در پایان فصل، بازیکنان تعیین‌سطح‌شده لقب می‌گیرند و فاصلهٔ هر امتیاز تا ۱۲۰۰ یک‌چهارم کم می‌شود.

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = خصوصی
live-stakes-casual = دوستانه
live-stakes-ranked = رتبه‌ای
live-watchers = { $count } تماشاگر
live-delayed = با دو حرکت تأخیر
live-emotes = واکنش‌ها
live-offer-draw = پیشنهاد مساوی
live-accept-draw = قبول مساوی
live-decline = رد کردن
live-claim = گرفتن برد
live-call-off = لغو بازی
live-unrated-rematch = دست بعد، دوستانه
live-watch-others = بازی‌های دیگر
live-say = بگویید
live-show-emotes = نمایش واکنش‌های حریف
live-emote-hello = سلام!
live-emote-good-luck = موفق باشید
live-emote-nice-move = چه حرکتی!
live-emote-oops = ای وای
live-emote-thanks = ممنون
live-emote-good-game = بازی خوبی بود
live-grace = غایب: { $seconds } ثانیه
live-left = رفته است
live-sending = در حال فرستادن…
live-reconnecting = در حال اتصال دوباره…
live-reconnecting-text = اگر زود برگردید، بازی ادامه پیدا می‌کند.
live-dropped = اتصال { $name } قطع شده است.
live-can-claim = { $name } برنگشته است. برد را بگیرید یا باز هم صبر کنید.
live-away = { $name } اینجا نیست. تا هر دو حرکت نکنید ساعتی کار نمی‌کند.
live-clocks-wait = ساعت‌ها پس از نخستین حرکت هر دو نفر راه می‌افتند.
live-first-move = بدون حرکت نخست، تا { $seconds } ثانیهٔ دیگر لغو می‌شود.
live-forfeited = { $name } به‌موقع برنگشت.
live-you-forfeited = شما به‌موقع برنگشتید.
live-offers-draw = { $name } پیشنهاد مساوی می‌دهد.
live-draw-offered = پیشنهاد مساوی داده‌اید.
live-wants-rematch = { $name } یک دست دیگر می‌خواهد.
live-rematch-offered = یک دست دیگر پیشنهاد داده‌اید.
live-leave-title = خارج و تسلیم می‌شوید؟
live-resign-text = برد این بازی به حریفتان می‌رسد.
live-resign-ranked = برد این بازی به حریفتان می‌رسد و امتیازتان کم می‌شود.
live-call-off-title = بازی لغو شود؟
live-call-off-text = هنوز هر دو حرکت نکرده‌اید، پس کسی نمی‌برد و نمی‌بازد.
live-call-off-tournament = در آرنا تا «ادامه» را نزنید بازی تازه‌ای نمی‌گیرید. در تورنمنت‌های دیگر، حریفتان برنده می‌شود.
live-no-analysis = در میانهٔ بازی نمی‌شود
live-no-analysis-text = تا وقتی بازی آنلاینی در جریان دارید، راهنمایی و تحلیل خاموش‌اند.

## Why there is no game: a title, and its text

live-why-consent = برای بازی آنلاین آماده‌اید؟
live-why-consent-text = { live-account-note }
live-why-invited = به یک بازی دعوت شده‌اید
live-why-invited-text = { live-account-note }
live-agree = ادامه
live-why-missing = چنین بازی‌ای پیدا نشد
live-why-missing-text = کد را بررسی کنید. اتاق‌ها و بازی‌های تمام‌شده یک روز نگه داشته می‌شوند.
live-why-closed = اتاق بسته شده است
live-why-closed-text = بدون نتیجه تمام شد.
live-why-void = بازی لغو شد
live-why-void-text = بازی آغاز نشد یا اتصال هر دو بازیکن قطع شد. کسی نبرد و نباخت.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = بازیکن دیگر آن را آغاز نکرد یا اکنون نمی‌تواند بازی کند. کسی نبرد و نباخت.
live-why-private = این اتاق خصوصی است
live-why-private-text = فقط دو بازیکن آن می‌توانند وارد شوند.
live-why-displaced = جای دیگری در حال بازی هستید
live-why-displaced-text = حسابتان از زبانه یا دستگاه دیگری وصل شده است و هر بار فقط از یک جا می‌تواند بازی کند.
live-play-here = بازی در همین‌جا
live-why-crowded = فعلاً جا نیست
live-why-crowded-text = افراد زیادی هم‌زمان اینجا هستند. کمی بعد دوباره تلاش کنید.
live-why-update = لطفاً به‌روزرسانی کنید
live-why-update-text = این نسخهٔ برنامه دیگر با سرور سازگار نیست. برای دریافت به‌روزرسانی، برنامه را ببندید و دوباره باز کنید.
live-why-signed-out = برای بازی وارد شوید
live-why-signed-out-text = این دستگاه از حسابش خارج شده است.
live-why-dropped = سرور اتصال را قطع کرد
live-why-dropped-text = سرور نتوانست دادهٔ ارسالی این دستگاه را بپذیرد. بازیِ در جریان کمی منتظرتان می‌ماند.
