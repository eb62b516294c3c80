### Persian. Translated by a language model.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } دقیقه
span-hours = { $hours } ساعت
span-hours-minutes = { $hours } ساعت و { $minutes } دقیقه
span-days = { $days ->
    [one] { $days } روز
   *[other] { $days } روز
}
span-days-hours = { $days } روز و { $hours } ساعت
time-left = { $span } مانده
time-ago = { $span } پیش

## What the server would not do

denied-missing = این بازیکن، بازی یا تورنمنت پیدا نشد.
denied-suspended = حساب شما از بازی آنلاین محروم شده است. دلیلش در صندوق پیامتان آمده است.
denied-muted = تا وقتی حسابتان بی‌صدا است، نمی‌توانید پیام یا درخواست دوستی بفرستید یا غریبه‌ها را به چالش بکشید.
denied-full = به حد مجاز رسیده‌اید: آن تورنمنت، یا فهرست دوستان، مسدودشده‌ها یا بازی‌های مکاتبه‌ای شما پر است.
denied-late = مهلت شرکت گذشته است.
denied-push-service = این سرور به سرویس اعلان مرورگر شما چیزی نمی‌فرستد.

## Friends

friends = دوستان
friends-text = ببینید چه کسی هست و او را به چالش بکشید
friends-yours = دوستان شما
friends-empty = بازیکنی را جست‌وجو کنید یا کدتان را برای کسی بفرستید. درخواست باید پذیرفته شود.
friends-help = دکمهٔ «چالش» { $mode } را پیشنهاد می‌دهد، یعنی آخرین بازی‌ای که تنظیم کرده‌اید. برای بازی دیگر یا بازی مکاتبه‌ای (یک روز یا بیشتر برای هر حرکت)، منوی دوستتان را باز کنید.
friends-unnamed = تا وقتی مهمان هستید، فقط با این کد پیدایتان می‌کنند. برای اینکه با نام هم پیدا شوید، در بخش «پروفایل» حساب بسازید.
friends-blocked = مسدودشده‌ها
friend-code = کد دوستی شما
friend-find = نام یا کد دوستی
friend-search = جست‌وجو
friend-none-found = کسی پیدا نشد. یک کد کامل یا دست‌کم دو حرف از یک نام را تایپ کنید.
friend-found = نتیجه‌ها
friend-requests = درخواست‌ها
friend-asked = درخواست فرستاده شد
friend-add = افزودن دوست
friend-accept = قبول
friend-withdraw = پس گرفتن
friend-unblock = رفع مسدودی
friend-challenge = چالش
friend-more = گزینه‌های بیشتر برای { $name }
friend-choose = انتخاب بازی
friend-mail = بازی مکاتبه‌ای
friend-remove = حذف از دوستان
friend-block = مسدود کردن
friend-block-title = { $name } مسدود شود؟
friend-block-help = کسی که مسدودش کنید نمی‌تواند شما را ببیند، درخواست بفرستد یا به چالش بکشد، و هرگز حریف هم نمی‌شوید. به او خبر داده نمی‌شود. دوستی‌تان تمام می‌شود و بازی‌های مکاتبه‌ای با او را واگذار می‌کنید.
done-asked = درخواست دوستی فرستاده شد.
done-blocked = مسدود شد. در بخش «دوستان» می‌توانید مسدودی را بردارید.
presence-offline = آفلاین
presence-online = آنلاین
presence-searching = در جست‌وجوی بازی
presence-playing = در حال بازی
challenges = چالش‌ها
challenge-whom = چالش با { $name }
challenge-open = باز کردن
challenge-waiting-for = در انتظار { $name }
challenge-help = پیامی در صندوق اوست. تا هر دو حرکت نکنید ساعتی کار نمی‌کند. اگر از این صفحه بروید، صندوق خودتان آمدنش را خبر می‌دهد.
friend-remove-title = { $name } از دوستانتان حذف شود؟
friend-remove-help = دیگر نمی‌توانید به هم پیام بدهید یا آنلاین بودن یکدیگر را ببینید. بازی‌هایتان ادامه پیدا می‌کند.

## A player's page

player-page = صفحهٔ بازیکن
player-missing = این بازیکن پیدا نشد.
player-own = دیگران شما را این‌طور می‌بینند.
player-never-met = هنوز با هم بازی نکرده‌اید.
player-score = نتیجهٔ شما: { $won } برد، { $drawn } مساوی، { $lost } باخت
player-friend = دوست شما
player-games = { $count ->
    [one] { $count } بازی آنلاین
   *[other] { $count } بازی آنلاین
}
player-ratings = امتیازها
player-best = رکورد
player-chart = روند امتیاز، از { $first } به { $last }
player-no-games = هنوز بازی تمام‌شده‌ای نیست.
player-recent = بازی‌های عمومی اخیر
player-beat = برد در برابر { $name }
player-drew = مساوی با { $name }
player-lost-to = باخت در برابر { $name }

## Chat

chats = گفت‌وگوها
chats-text = با دوستانتان گپ بزنید
chats-empty = می‌توانید به دوستانتان و در اتاق خصوصی به حریفتان پیام بدهید.
chat = چت
chat-new = چت { $count }
chat-unread = { $count ->
    [one] { $count } پیام خوانده‌نشده
   *[other] { $count } پیام خوانده‌نشده
}
chat-empty = هنوز پیامی نیست.
chat-closed = فقط به دوستانتان و در اتاق خصوصی به حریفتان می‌توانید پیام بدهید.
chat-write = پیامی بنویسید
chat-send = فرستادن
chat-you-said = شما:
chat-they-said = طرف مقابل:
chat-mute = بی‌صدا کردن
chat-unmute = لغو بی‌صدا
chat-muted = بی‌صدا
chat-delete = حذف
chat-delete-title = این گفت‌وگو حذف شود؟
chat-delete-text = از همهٔ دستگاه‌هایتان پاک می‌شود. نسخهٔ بازیکن دیگر باقی می‌ماند.
report-chat-text = یک ناظر آخرین پیام‌های او به شما را می‌خواند. به بازیکن گفته نمی‌شود چه کسی گزارش داده است.

## Games by mail

mail = بازی‌های مکاتبه‌ای
mail-text = یک روز یا بیشتر برای هر حرکت
mail-waiting = { $count ->
    [one] در { $count } بازی نوبت شماست
   *[other] در { $count } بازی نوبت شماست
}
mail-home = نوبت شما در بازی با { $name }
mail-new = بازی مکاتبه‌ای جدید
mail-new-text = کسی را با لینک، یا دوستی را از منویش دعوت کنید
mail-invite = ساختن دعوت‌نامه
mail-share = لینک را بفرستید، یا بگذارید مهمانتان آن را اسکن یا کد را تایپ کند. لازم نیست اینجا منتظر بمانید: دعوت‌نامه یک هفته باز می‌ماند.
mail-days = مهلت هر حرکت
mail-pace = { $days ->
    [one] { $days } روز برای هر حرکت
   *[other] { $days } روز برای هر حرکت
}
mail-help = بازی‌های مکاتبه‌ای بازی‌های آهسته‌ای هستند که در همین برنامه انجام می‌شوند، نه با ایمیل، و هرگز در امتیاز اثر ندارند. نیم روز پیش از پایان وقتتان به شما یادآوری می‌شود و اگر وقت تمام شود، می‌بازید. آفلاین هم می‌توانید حرکت کنید.
mail-yours = نوبت شما
mail-theirs = در انتظار حریف
mail-finished = تمام‌شده
mail-unanswered = دعوت‌نامهٔ باز
mail-overdue = وقت تمام شد
mail-queued = حرکت در صف ارسال
mail-queued-text = وقتی دوباره آنلاین شوید فرستاده می‌شود و اگر به‌موقع برسد، حساب می‌شود.
mail-too-late = حرکتتان دیر رسید: آن بازی تمام شده یا جلو رفته بود.
mail-refused = دیر شد: بازی جلو رفته است.
mail-next = بازی بعدی
plan = پاسخ‌های آماده
plan-kept = آماده: { $count }
plan-their-move = اگر حریف این را بازی کند…
plan-your-answer = …شما پاسخ می‌دهید
plan-help = حرکت احتمالی حریف و پاسخ خودتان را بازی کنید، سپس شاخه را ذخیره کنید.
plan-save = ذخیره
plan-lines = { $count } شاخه
plan-title = پاسخ‌های آمادهٔ شما
plan-text = تا وقتی بازی طبق یکی از این شاخه‌ها پیش برود، حرکت‌هایتان خودکار انجام می‌شود. حریفتان آن‌ها را نمی‌بیند.
plan-remove = حذف این شاخه
mail-missing = این بازی در میان بازی‌های شما نیست. بازی‌های تمام‌شده یک هفته اینجا و برای همیشه در تاریخچه‌تان می‌مانند.
stakes-mail = مکاتبه‌ای
stakes-tournament = تورنمنت

## The inbox

inbox = صندوق پیام
inbox-text = درخواست‌ها، چالش‌ها و حرکت‌ها
inbox-unread = { $count ->
    [one] { $count } پیام جدید
   *[other] { $count } پیام جدید
}
inbox-empty = هنوز چیزی نیست. درخواست‌ها، چالش‌ها و حرکت‌ها به اینجا می‌رسند.
inbox-new = جدید
inbox-open = باز کردن
news-request = { $name } می‌خواهد با شما دوست شود.
news-accepted = { $name } حالا دوست شماست.
news-challenge = { $name } شما را به چالش کشیده است.
news-declined = { $name } چالش شما را رد کرد.
news-ready = بازی شما با { $name } آماده است.
news-your-move = در بازی با { $name } نوبت شماست.
news-reminder = برای حرکت در بازی با { $name } نیم روز وقت دارید.
news-draw-offer = { $name } پیشنهاد مساوی می‌دهد.
news-game-over = بازی شما با { $name } تمام شد.
news-arena-begun = آرنای شما شروع شد.
news-sanction = یک ناظر دربارهٔ حساب شما اقدامی کرده است.
news-message = { $name } به شما پیام داده است.
news-wanted = کسی دنبال بازی است.
push = اعلان در این دستگاه
push-choose = انتخاب اعلان‌ها
push-hint = این پیام‌ها را وقتی برنامه بسته است نشان می‌دهد.
push-absent = این سرور اعلان نمی‌فرستد.
push-denied = اعلان‌ها مسدودند. در تنظیمات مرورگر، آن‌ها را برای این سایت مجاز کنید.
push-unsupported = این مرورگر نمی‌تواند اعلان نشان دهد. در آیفون یا آیپد، اول برنامه را نصب کنید.
push-failed = مرورگر نتوانست اعلان‌ها را راه بیندازد. وقتی آنلاین شدید دوباره تلاش کنید.
sanction-mute = حسابتان بی‌صدا شده است: نمی‌توانید پیام، واکنش یا درخواست دوستی بفرستید یا غریبه‌ها را به چالش بکشید.
sanction-suspend = از بازی آنلاین محروم شده‌اید. همچنان می‌توانید داده‌هایتان را همگام، دانلود و حذف کنید.
sanction-rename = دیگران شما را با نام { $name } می‌بینند. همچنان با نام خودتان وارد می‌شوید.
sanction-ends = زمان باقی‌مانده: { $span }.
sanction-lasts = این وضع تا وقتی ناظری آن را لغو نکند ادامه دارد.
sanction-reason = دلیل: { $reason }

## Reports

report = گزارش تخلف
report-whom = گزارش { $name }
report-why = به چه دلیل؟
complaint-cheating = تقلب
complaint-name = نام او
complaint-conduct = رفتار او
complaint-other = چیز دیگر
report-details = چه اتفاقی افتاد؟ (اختیاری)
report-send = فرستادن گزارش
report-help = یک ناظر گزارش و آخرین پیام‌های او به شما را می‌خواند و اگر از یک بازی به اینجا آمده باشید، آن بازی را هم می‌بیند. به بازیکن گفته نمی‌شود چه کسی گزارش داده است.
report-sent = گزارش فرستاده شد
report-sent-text = ممنون. یک ناظر آن را بررسی می‌کند.

## Tournaments

tournaments = تورنمنت‌ها
tournaments-text = در تورنمنت عمومی شرکت کنید یا خودتان برگزار کنید
tournament-players = { $count ->
    [one] { $count } بازیکن
   *[other] { $count } بازیکن
}
tournament-enter = شرکت کردن
tournament-withdraw = انصراف
tournament-stand-by = برای بازی بعدی‌تان همین‌جا بمانید
tournament-waiting = در انتظار { $first } و { $second }
tournament-waiting-help = همین‌جا بمانید. هر کس به‌موقع نیاید بازی را می‌بازد، یا اگر در آرنا باشد متوقف می‌شود.
bracket-waits = بازی شما با { $name } در تورنمنت منتظر پایان این بازی است.
bracket-busy = حریفتان بازی دیگری را تمام می‌کند و حداکثر نیم ساعت وقت دارد.
tournament-over = تمام شد
tournament-winner = { $name } قهرمان شد
tournament-entrants = بازیکنان
tournament-standings = رده‌بندی
arenas = آرناها
arena-title = آرنای { $mode }
arena-help = در آرنا تا پایان وقت هر چند بازی که بتوانید انجام می‌دهید. هر وقت خواستید شرکت کنید و در صفحهٔ آرنا بمانید تا برایتان حریف پیدا شود. برد ۲ امتیاز و مساوی ۱ امتیاز دارد، و پس از دو برد پیاپی دو برابر می‌شود. زدن «بی‌پروا» پیش از حرکت اول وقتتان را نصف می‌کند و ۱ امتیاز به برد می‌افزاید. بازی‌ای که تا پایان آرنا تمام نشود امتیازی در آرنا ندارد. آرناهای عمومی در امتیاز رتبه‌ای‌تان اثر دارند.
arena-begins = { $span } تا شروع
arena-open = آزاد برای همه
arena-entered = ثبت‌نام کرده‌اید
arena-paused = در حالت مکث هستید
arena-pause = مکث
arena-resume = ادامه
arena-nobody = کسی بازی نکرد
arena-ended = آرنا تمام شده است و این بازی حساب نمی‌شود.
arena-streak = بازی بعد دو برابر
arena-berserk = بی‌پروا
arena-berserk-help = بی‌پروا: نصف وقت، در ازای یک امتیاز بیشتر اگر ببرید.
bracket-heading = تورنمنت‌های خصوصی
bracket-title = جام حذفی { $mode }
bracket-code = کد تورنمنت
bracket-try = امتحان به‌عنوان کد تورنمنت
bracket-new = جام حذفی جدید
bracket-new-text = برای ۴، ۸ یا ۱۶ بازیکن، با لینک یا کد QR
bracket-size = تعداد بازیکنان
bracket-create = ساختن جام حذفی
bracket-begin = همین حالا شروع شود
bracket-help = بازنده حذف می‌شود. جام وقتی شروع می‌شود که پر شود یا میزبانش بخواهد. اگر جایی خالی بماند، کسانی که زودتر ثبت‌نام کرده‌اند یک دور را بدون بازی بالا می‌روند. بازی مساوی با عوض شدن طرف‌ها تکرار می‌شود و با مساوی سوم، کسی که دوم حرکت کرده بالا می‌رود. اگر در یک بازی حاضر نشوید، حذف می‌شوید.
bracket-filling = { $players } از { $size } جا پر شده است
bracket-under-way = در جریان
bracket-out = حذف شده‌اید
bracket-first = دور اول
bracket-quarters = یک‌چهارم نهایی
bracket-semis = نیمه‌نهایی
bracket-final = فینال
bracket-unknown = ؟
bracket-bye = صعود بدون بازی
bracket-to-come = در پیش
bracket-winner = { $name } برد
bracket-walkover = { $name } بدون بازی بالا می‌رود
bracket-draws = { $count ->
    [one] { $count } مساوی
   *[other] { $count } مساوی
}
tournaments-yours = تورنمنت‌های شما
tournament-gathering = در انتظار بازیکنان
tournament-invited = دعوت شده‌اید
start-in = زمان تا شروع
start-at = یا در این تاریخ و ساعت
start-out-of-reach = زمان شروع را در هفت روز آینده انتخاب کنید.
arena-new = آرنای خصوصی جدید
arena-new-text = در زمان تعیین‌شده هر چه می‌توانید بازی کنید
arena-create = ساختن آرنا
arena-length = مدت
robin-title = لیگ { $mode }
robin-new = لیگ جدید
robin-new-text = همه با هم بازی می‌کنند، تا ۱۶ بازیکن
robin-create = ساختن لیگ
robin-help = لیگ در زمان تعیین‌شده یا هر وقت میزبانش بخواهد شروع می‌شود و پس از آن کسی نمی‌تواند ثبت‌نام کند. دور به دور، هر بازیکن یک بار با هر بازیکن دیگر روبه‌رو می‌شود. برد ۲ امتیاز و مساوی ۱ امتیاز دارد. اگر در یک بازی حاضر نشوید، آن را می‌بازید.
robin-round = دور { $number }
robin-walkover = { $name } بدون بازی برنده شد
robin-unplayed = انجام نشد
robin-tie = مقام اول مشترک است

## Why there is no game: a title, and its text

live-why-suspended = محروم شده‌اید
live-why-suspended-text = یک ناظر حسابتان را از بازی آنلاین محروم کرده است. دلیل و مدتش در صندوق پیامتان آمده است.
live-why-declined = چالش رد شد
live-why-declined-text = حریف فعلاً این بازی را نمی‌خواهد.
live-why-no-show = بازی انجام نشد
live-why-no-show-text = یکی از بازیکنان نیامد، یا اتصال هر دو قطع شد. نتیجه را در صفحهٔ تورنمنت ببینید.
live-why-no-tournament = چنین تورنمنتی پیدا نشد
live-why-no-tournament-text = کد را بررسی کنید. هر تورنمنت تا یک هفته پس از پایانش نگه داشته می‌شود.

## An opponent who has deleted their account

former-name = بازیکن سابق
