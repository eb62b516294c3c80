### Persian. Translated by a language model.

app-name = Throughline
app-description = بیست‌وسه بازی ردیف‌سازی، از دوز تا رنجو، با دوست یا ربات. بدون اینترنت هم کار می‌کند.
page-title = { $page } – { app-name }
number = { $number }
number-unknown = –
list-separator = { "، " }
locale-digits = ۰۱۲۳۴۵۶۷۸۹
locale-thousands = ٬

## Before the app has started, and after it has stopped

shell-loading = در حال بارگیری
shell-early = برنامه هنوز در حال بارگیری است. می‌توانید شروع کنید؛ هیچ لمسی از دست نمی‌رود.
shell-no-script = برنامهٔ { app-name } به JavaScript و WebAssembly نیاز دارد. لطفاً آن‌ها را فعال کنید یا مرورگر دیگری را امتحان کنید.
shell-failed-title = برنامهٔ { app-name } بارگیری نشد
shell-failed-text = اتصال را بررسی و دوباره تلاش کنید. برنامه پس از یک بار باز شدن، آفلاین هم کار می‌کند.
crash-title = مشکلی پیش آمد
crash-text = برنامه متوقف شد. بازی‌هایتان تا آخرین حرکت ذخیره شده‌اند.
crash-details = جزئیات فنی
action-reload = بارگیری دوباره
action-home = صفحهٔ اصلی

## Navigation

navigation = منوی اصلی
tab-play = بازی
tab-learn = آموزش
tab-you = شما
tab-modes = بازی‌ها
tab-history = تاریخچه
tab-profile = پروفایل
tab-settings = تنظیمات

action-back = بازگشت
action-choose-game = انتخاب بازی
action-conclude = پایان بازی
action-customise = تغییر صفحه و قوانین
action-discard = حذف
action-dismiss = بستن
action-got-it = متوجه شدم
action-keep = لغو
action-new-game = بازی جدید
action-play = شروع بازی
action-rematch = دست بعد
action-resign = تسلیم
action-restart = از نو
action-retry = تلاش دوباره
action-review = مرور
action-rules = قوانین
action-undo = واگرد
action-update = به‌روزرسانی

## Home

home-unfinished = بازی‌های ناتمام
home-resume = ادامهٔ { $mode }
home-discard = حذف این بازی { $mode }
home-friend = بازی با دوست
home-featured = بازی دیگری را امتحان کنید
home-graphics-title = بازی چقدر پرجلوه باشد؟
home-graphics-text = این گزینه و سبک طراحی را می‌توانید در تنظیمات تغییر دهید.
home-all-modes = همهٔ { $count } بازی
home-welcome = برای شروع، یک بازی انتخاب کنید
home-today = امروز
home-no-streak = روزهای پیاپی را شروع کنید
home-stage = سفر: مرحلهٔ { $number } در برابر { $rival }
home-journey-done = همهٔ مرحله‌ها را بردید. برگردید و همهٔ ستاره‌ها را بگیرید.
home-online-count = { $count } نفر آنلاین
home-waiting-count = { $count } نفر در انتظار بازی
# The name of a shortcut on the app's icon.
shortcut-resume = ادامهٔ بازی من
# The weekdays' initials, from Monday. A bar parts them.
calendar-weekdays = د|س|چ|پ|ج|ش|ی
stage-next = مرحلهٔ بعدی
game-summary = { $mode } – { $opponent }
game-detail = { $opponent }، { $moves ->
    [one] { $moves } حرکت
   *[other] { $moves } حرکت
}
versus-bot = ربات { $level }
versus-friend = دونفره
versus-table = دو به دو

install-title = نصب { app-name }
install-text = با اینترنت یا بدون آن، برنامه را از صفحهٔ اصلی دستگاه باز کنید.
install-action = نصب
install-how = روش نصب
install-step-share = در نوار ابزار مرورگر، دکمهٔ هم‌رسانی (Share) را بزنید.
install-step-add = گزینهٔ «Add to Home Screen» (افزودن به صفحهٔ اصلی) و سپس «Add» را بزنید.
install-step-note = برنامهٔ نصب‌شده بازی‌های خودش را جدا نگه می‌دارد. برای بردن این بازی‌ها، اول اینجا حساب بسازید و بعد آنجا وارد شوید. اگر یک هفته سر نزنید، ممکن است مرورگر آن‌ها را پاک کند.
safeguard-title = پیشرفتتان را حفظ کنید
safeguard-text = بازی‌هایتان فقط در این مرورگر است، و اگر یک هفته سر نزنید ممکن است پاک شود.

## Modes

shelf-lines = دوز و جدول‌ها
shelf-five = پنج در یک ردیف
shelf-falling = مهره‌های سقوطی
shelf-twists = کمی متفاوت
shelf-deep = چالش ذهن
shelf-first = از اینجا شروع کنید
shelf-own = بازی‌های شما

mode-classic = دوز کلاسیک
mode-classic-blurb = همان ایکس‌او. با ردیف سه‌تایی برنده شوید.
mode-grid-6 = دوز ۶
mode-grid-6-blurb = ردیف چهارتایی در صفحهٔ ۶×۶.
mode-grid-9 = دوز ۹
mode-grid-9-blurb = ردیف پنج‌تایی در صفحهٔ ۹×۹.
mode-gomoku-13 = گوموکو ۱۳
mode-gomoku-13-blurb = ردیف پنج‌تایی، در صفحه‌ای برای بازی سریع.
mode-gomoku-15 = گوموکو ۱۵
mode-gomoku-15-blurb = ردیف پنج‌تایی، در صفحهٔ کامل.
mode-gomoku-pro = گوموکو حرفه‌ای
mode-gomoku-pro-blurb = دقیقاً پنج مهره. نفر دوم می‌تواند طرفش را عوض کند.
mode-misere = دوز برعکس
mode-misere-blurb = هر کس ردیف سه‌تایی بسازد می‌بازد.
mode-vanish = دوز غیبی
mode-vanish-blurb = هر نفر سه مهره. قدیمی‌ترین غیب می‌شود.
mode-gravity = جاذبه
mode-gravity-blurb = در صفحه‌ای بلندتر، چهار مهره را ردیف کنید.
mode-connect-four = دوز چهارتایی
mode-connect-four-blurb = مهره بیندازید و چهارتا را ردیف کنید.
mode-ultimate = سوپر دوز
mode-ultimate-blurb = نُه صفحه. حرکت شما صفحهٔ حریف را تعیین می‌کند.
mode-wild = دوز آزاد
mode-wild-blurb = با X یا O، هر ردیفی را کامل کنید می‌برید.
mode-wild-4 = دوز آزاد ۴
mode-wild-4-blurb = با X یا O، چهار مهرهٔ یکسان را ردیف کنید.
mode-order-chaos = نظم و آشوب
mode-order-chaos-blurb = یکی پنج مهرهٔ یکسان می‌خواهد، دیگری نمی‌گذارد.
mode-obstacles = موانع
mode-obstacles-blurb = ردیف پنج‌تایی، لابه‌لای سنگ‌های پراکنده.
mode-powers = قدرت‌ها
mode-powers-blurb = ردیف پنج‌تایی؛ هر نفر یک بمب و یک دیوار دارد.
mode-pente = پنته
mode-pente-blurb = پنج مهره ردیف کنید یا پنج جفت بگیرید.
mode-qubic = دوز سه‌بعدی
mode-qubic-blurb = ردیف چهارتایی، در هر جهتی از مکعب.
mode-quantum = دوز کوانتومی
mode-quantum-blurb = هر مهره تا ثابت نشده در دو خانه است.
mode-renju = رنجو
mode-renju-blurb = پنج در یک ردیف، با حرکت‌های ممنوع برای سیاه.
mode-caro = کارو
mode-caro-blurb = دقیقاً پنج، مگر دو سرش بسته باشد.
mode-gomoku-swap2 = گوموکو تعویض ۲
mode-gomoku-swap2-blurb = دقیقاً پنج، به شیوهٔ مسابقات.
mode-pop-out = پاپ‌اوت
mode-pop-out-blurb = مهره بیندازید، یا یکی را از پایین بیرون بکشید.
custom-title = بازی سفارشی
custom-name = { $mode } سفارشی
board-name = { $mode } { $board }
custom-blurb = صفحه و قوانین دلخواه شما، تا ۲۰×۲۰.

measure-flat = { $width }×{ $height }، ردیف { $run }تایی
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers }، ردیف { $run }تایی

## Setting up a game

group-board = صفحه
group-players = بازیکنان
group-game = بازی
field-base = بر پایهٔ
field-size = اندازه
field-width = عرض
field-height = ارتفاع
field-run = طول ردیف
field-exact = طول دقیق
field-exact-hint = ردیف بلندتر برنده نیست.
field-rocks = سنگ‌ها
field-bombs = بمب هر نفر
field-walls = دیوار هر نفر
field-charges-hint = فقط با گشایش آزاد و بدون «طول دقیق».
field-opponent = حریف
field-level = سطح
field-style = سبک بازی
field-opener = حرکت اول
field-clock = ساعت
field-opening = گشایش
field-handicap = آوانس
field-handicap-hint = مهره‌هایی که پیش از شروع چیده می‌شوند.
field-handicap-closed = برای استفاده، «گشایش» را روی «آزاد» بگذارید.
field-less = { $field }: کمتر
field-more = { $field }: بیشتر
opponent-bot = ربات
opponent-friend = دوست
opponent-table = ۲ به ۲
opponent-friend-hint = دو نفر با همین دستگاه. هر دست را به نوبت شروع می‌کنید و امتیازها ثبت می‌شود.
opponent-table-hint = چهار نفر با همین دستگاه. هم‌تیمی‌ها به نوبت برای تیمشان حرکت می‌کنند.
level-1 = مبتدی
level-2 = آماتور
level-3 = متوسط
level-4 = ماهر
level-5 = خبره
level-6 = استاد
style-none = متعادل
style-none-hint = عادتی ندارد که دستش را رو کند.
style-copycat = مقلد
style-copycat-hint = هر وقت بتواند قرینهٔ حرکت شما را بازی می‌کند.
style-blocker = مدافع
style-blocker-hint = ردیف‌هایتان را پیش از خطرساز شدن خراب می‌کند.
style-centre = مرکزنشین
style-centre-hint = از وسط صفحه دور نمی‌شود.
style-rusher = مهاجم
style-rusher-hint = همیشه بلندترین ردیفش را ادامه می‌دهد.
style-trapper = تله‌گذار
style-trapper-hint = بی‌سروصدا در تقاطع ردیف‌هایش مهره می‌چیند.
style-announcer = رجزخوان
style-announcer-hint = بردش که قطعی شود، خبرتان می‌کند.
opener-you = شما
opener-them = حریف
pace-none = خاموش
pace-standard = معمولی
pace-blitz = برق‌آسا
pace-detail = { $time } + { $increment } ثانیه
field-clock-hint = زمان هر بازیکن، به‌علاوهٔ ثانیه‌هایی که با هر حرکت اضافه می‌شود.
handicap-none = هیچ
handicap-you = { $marks } به شما
handicap-them = { $marks } به حریف
opening-free = آزاد
opening-free-rule = از هر جا خواستید شروع کنید.
opening-swap = تعویض
opening-swap-rule = پس از حرکت اول، بازیکن دوم می‌تواند آن حرکت را برای خود بردارد و با همان مهره ادامه دهد.
opening-pro = حرفه‌ای
opening-pro-rule = حرکت اول در مرکز است. حرکت دوم همان بازیکن باید دست‌کم سه خانه از مرکز فاصله داشته باشد.
opening-swap2 = تعویض ۲
opening-swap2-rule = بازیکن اول سه مهره می‌گذارد: دو تا برای یک طرف و یکی برای طرف دیگر. بازیکن دوم یا یک طرف را انتخاب می‌کند، یا برای هر طرف یک مهره اضافه می‌کند و انتخاب را به بازیکن اول می‌سپارد.
opening-taraguchi10 = تاراگوچی ۱۰
opening-taraguchi10-rule = پنج مهرهٔ اول در مربع‌هایی هر بار بزرگ‌تر دور مرکز گذاشته می‌شوند و پس از هر کدام، حریف می‌تواند رنگ‌ها را عوض کند. به‌جای مهرهٔ پنجم، سیاه می‌تواند ده نقطه پیشنهاد کند تا سفید یکی را برگزیند. در هر گام راهنمایی می‌شوید.
opening-soosyrv8 = سوسیرف ۸
opening-soosyrv8-rule = یک بازیکن سه مهره در مرکز می‌گذارد و دیگری می‌تواند رنگ‌ها را عوض کند. سفید مهرهٔ چهارم را می‌گذارد و تا هشت پیشنهاد می‌خواهد، و حریف باز می‌تواند عوض کند. سیاه همان تعداد نقطه برای مهرهٔ پنجم پیشنهاد می‌کند و سفید یکی را برمی‌گزیند. در هر گام راهنمایی می‌شوید.

## Playing

player-you = شما
player-numbered = بازیکن { $number }
player-pair = { $first } و { $second }
seat-first = بازیکن اول
seat-second = بازیکن دوم
mark-x = X
mark-o = O
mark-black = سیاه
mark-white = سفید
mark-red = قرمز
mark-yellow = زرد
role-order = نظم
role-chaos = آشوب
note-mark = با مهرهٔ { $mark }
note-either = با هر دو مهره
note-undecided = هنوز بدون مهره
note-partner = همراه { $name }
note-pairs = { $pairs } از { $goal } جفت گرفته
note-charges = { $bombs ->
    [one] { $bombs } بمب
   *[other] { $bombs } بمب
}، { $walls ->
    [one] { $walls } دیوار
   *[other] { $walls } دیوار
}
series-round = دست { $number }{ $draws ->
    [0] { "" }
    [one] { " " }– { $draws } مساوی
   *[other] { " " }– { $draws } مساوی
}
series-wins = { $wins ->
    [one] { $wins } برد
   *[other] { $wins } برد
}
clock-label = { $person ->
    [you] زمان باقی‌ماندهٔ شما
   *[other] زمان باقی‌ماندهٔ { $name }
}
board-label = صفحهٔ { $mode }
moves-title = حرکت‌ها
moves-none = هنوز حرکتی انجام نشده.
tools-label = نوع حرکت
tool-place = مهرهٔ { $mark }
tool-mark = مهره
tool-bomb = بمب
tool-wall = دیوار
tool-swap = تعویض طرف
tool-take = انتخاب { $mark }
tool-add = دو مهرهٔ دیگر
tool-keep = ماندن با { $mark }
tool-offer = ده پیشنهاد
tool-other-point = انتخاب نقطه‌ای دیگر
tool-foul = بازی و باخت
tool-drop = انداختن
tool-pop = بیرون کشیدن
tool-claim = اعلام تساوی
entry-label = حرکت را تایپ کنید
entry-example = مثلاً: { $example }
entry-wait = منتظر نوبت خود بمانید.
entry-submit = انجام این حرکت

callout-fork = دوراهه!
callout-block = دفاع!
callout-open-three = سه‌تایی باز!
callout-capture = شکار!

turn = { $person ->
    [you] نوبت شماست
   *[other] نوبت { $name }
}
turn-swapped = { $person ->
    [you] تعویض شد: شما { $mark } هستید
   *[other] تعویض شد: { $name } { $mark } است
}
turn-thinking = { $name } فکر می‌کند
bot-announces = { $moves ->
    [one] «{ $moves } حرکت دیگر می‌برم.»
   *[other] «حداکثر تا { $moves } حرکت دیگر می‌برم.»
}
bot-failed = ربات از کار افتاد
bot-failed-help = بازی شما محفوظ است. دوباره تلاش کنید.
ask-confirm = برای تأیید، دوباره روی آن بزنید.
ask-before-swap = خیلی قوی شروع نکنید: حریف حق تعویض دارد.
ask-swap = پاسخ دهید، یا با تعویض طرف، آن حرکت را بردارید.
ask-centre = از مرکز شروع کنید.
ask-distant = دست‌کم سه خانه دورتر از مرکز بازی کنید.
ask-propose = مهرهٔ { $mark } را بگذارید؛ صاحبش بعداً معلوم می‌شود ({ $left } مانده).
ask-choose = طرفی را بردارید، یا دو مهره بگذارید تا حریف انتخاب کند.
ask-decide = یک طرف را انتخاب کنید.
ask-first-stone = یک مهرهٔ سیاه در مرکز بگذارید.
ask-confined = مهرهٔ { $number } را برای { $mark } درون مربع مشخص‌شده، از { $from } تا { $to }، بگذارید.
ask-then-swap = سپس حریف می‌تواند رنگ‌ها را عوض کند.
ask-then-more = هر سه مهرهٔ اول با شماست.
ask-take-early = رنگتان را نگه دارید یا عوض کنید. هر که { $mark } باشد مهرهٔ بعد را می‌گذارد.
ask-take-offers = برای آخرین بار، نگه دارید یا عوض کنید. سپس سیاه { $count ->
    [one] یک نقطه برای مهرهٔ ۵ پیشنهاد می‌کند.
   *[other] { $count } نقطه برای مهرهٔ ۵ پیشنهاد می‌کند و سفید برمی‌گزیند.
}
ask-take-last = برای آخرین بار، رنگتان را نگه دارید یا عوض کنید. سپس سفید هر جا بخواهد بازی می‌کند و گشایش تمام است.
ask-branch = نگه دارید یا عوض کنید: پس از مهرهٔ ۵ یک تعویض دیگر می‌ماند. یا ده جا برای مهرهٔ ۵ پیشنهاد کنید و سیاه بمانید.
ask-fourth = مهرهٔ ۴ را برای سفید هر جا خواستید بگذارید. بعد می‌گویید سیاه چند نقطه برای مهرهٔ ۵ پیشنهاد کند.
ask-count = سیاه چند نقطه برای مهرهٔ ۵ پیشنهاد کند؟ هرچه بیشتر، به سود سفید؛ اما حریف می‌تواند عوض کند.
ask-offer = نقطه‌ای برای مهرهٔ ۵ سیاه پیشنهاد کنید ({ $left } مانده). انتخاب با سفید است، پس همه باید خوب باشند.
ask-offer-twins = نقطه‌ای برای مهرهٔ ۵ سیاه پیشنهاد کنید ({ $left } مانده). شمارهٔ خط‌خورده قرینهٔ همان پیشنهاد است و مجاز نیست.
ask-pick = نقطهٔ شماره‌داری را که مهرهٔ ۵ سیاه می‌شود برگزینید؛ ترجیحاً ضعیف‌ترین را. سپس با سفید هر جا خواستید بازی کنید.
ask-sixth = گشایش تمام شد و رنگ‌ها قطعی است. یک مهرهٔ سفید هر جا خواستید بگذارید.
wait-stone = مهرهٔ { $number } گشایش با حریف است.
wait-take = حریف می‌تواند رنگش را نگه دارد یا با شما عوض کند.
wait-branch = حریف می‌تواند رنگش را نگه دارد، عوض کند، یا ده نقطه برای مهرهٔ ۵ پیشنهاد کند.
wait-count = حریف می‌گوید سیاه چند نقطه برای مهرهٔ ۵ پیشنهاد کند.
wait-offer = حریف برای مهرهٔ ۵ نقطه پیشنهاد می‌کند ({ $left } مانده). شما یکی را برمی‌گزینید.
wait-pick = حریف یکی از پیشنهادهای شما را برای مهرهٔ ۵ برمی‌گزیند.
ask-foul = این حرکت { $foul } می‌سازد که خطاست و بازی را می‌بازد.
note-foul-points = ضربدر قرمز نشانهٔ خطاست: سیاه با بازی در آن‌جا می‌بازد.
foul-overline = ردیف شش‌تایی یا بلندتر
foul-double-four = دو چهارتایی
foul-double-three = دو سه‌تایی باز
ask-pop = یکی از مهره‌هایتان را در ردیف پایین انتخاب کنید.
ask-pop-or-claim = صفحه پر است. مهره‌ای بیرون بکشید یا تساوی اعلام کنید.
ask-repeated = این وضعیت دو بار پیش آمده است. بار سوم مساوی است.
ask-bomb = یکی از مهره‌های حریف را برای حذف انتخاب کنید.
ask-wall = یک خانهٔ خالی را برای بستن انتخاب کنید.
ask-measure = حلقه بسته شد. جای مهرهٔ جدید را انتخاب کنید.
ask-last-cell = در آخرین خانه بازی کنید.
ask-two-cells = دو خانه انتخاب کنید.
ask-second-cell = حالا خانهٔ دوم را انتخاب کنید.
ask-any-board = در یکی از صفحه‌های ناتمام مهره بگذارید.
ask-board = در صفحهٔ { $board } بازی کنید.
ask-leaving = با این حرکت، مهرهٔ کم‌رنگ خانهٔ { $cell } غیب می‌شود.
ask-plies-left = { $left ->
    [one] فقط { $left } حرکت تا تساوی مانده.
   *[other] { $left } حرکت تا تساوی مانده.
}
ask-avoid = ردیف { $run }تایی نسازید.
ask-order = { $run } مهرهٔ یکسان، از هر نوعی، ردیف کنید.
ask-chaos = نگذارید { $run } مهرهٔ یکسان ردیف شود.

result-win = { $person ->
    [you] شما بردید!
    [pair] تیم { $name } برد!
   *[other] { $name } برنده شد!
}
result-draw = بازی مساوی شد
reason-line = { $run } مهره در یک ردیف.
reason-boards = سه صفحه در یک ردیف.
reason-captures = پنج جفت گرفته شد.
reason-chaos = آشوب جایی برای ردیف باقی نگذاشت.
reason-board-full = حرکتی باقی نمانده است.
reason-move-limit = پنجاه حرکت بدون ردیف.
reason-pop-limit = پانصد حرکت بدون ردیف.
reason-repetition = یک وضعیت سه بار تکرار شد.
reason-claimed = صفحه پر شد و تساوی اعلام شد.
reason-foul = سیاه { $foul } ساخت که خطاست.
reason-agreed = با توافق دو طرف.
reason-no-line = دیگر نمی‌شود ردیفی ساخت.
reason-own-line = { $person ->
    [you] شما ردیف ساختید.
    [pair] تیم { $name } ردیف ساخت.
   *[other] { $name } ردیف ساخت.
}
reason-resigned = { $person ->
    [you] شما تسلیم شدید.
    [pair] تیم { $name } تسلیم شد.
   *[other] { $name } تسلیم شد.
}
reason-timeout = وقت { $person ->
    [you] شما
   *[other] { $name }
} تمام شد.

resign-title = تسلیم می‌شوید؟
resign-text = برد این بازی به { $name } می‌رسد.
restart-title = بازی از نو شروع شود؟
restart-text = حرکت‌های انجام‌شده پاک می‌شوند و این بازی حساب نمی‌شود.
discard-title = این بازی حذف شود؟
discard-text = حرکت‌های آن و امتیاز این سری پاک می‌شوند. بازی‌های تمام‌شده در تاریخچه می‌مانند.
discard-arcade = این یک بازی آرکید است. رها کردنش باخت حساب می‌شود.

replay-previous = قبلی

## Spoken by screen readers

said-subject = { $person ->
    [you] شما
    [pair] تیم { $name }
   *[other] { $name }
}
said-placed = { said-subject } مهرهٔ { $mark } را در { $cell } { $person ->
    [you] گذاشتید
    [pair] گذاشت
   *[other] گذاشت
}.
said-entangled = { said-subject } مهرهٔ { $mark } را در { $first } و { $second } { $person ->
    [you] گذاشتید
    [pair] گذاشت
   *[other] گذاشت
}.
said-bombed = { said-subject } خانهٔ { $cell } را با بمب { $person ->
    [you] زدید
    [pair] زد
   *[other] زد
}.
said-walled = { said-subject } در خانهٔ { $cell } دیوار { $person ->
    [you] کشیدید
    [pair] کشید
   *[other] کشید
}.
said-took = { said-subject } مهرهٔ { $mark } را انتخاب { $person ->
    [you] کردید
    [pair] کرد
   *[other] کرد
}.
said-kept = { said-subject } مهرهٔ { $mark } را نگه { $person ->
    [you] داشتید
    [pair] داشت
   *[other] داشت
}.
said-passed = { said-subject } افزودن دو مهره را انتخاب { $person ->
    [you] کردید
    [pair] کرد
   *[other] کرد
}.
said-counted = { said-subject } { $count ->
    [one] یک پیشنهاد
   *[other] { $count } پیشنهاد
} درخواست { $person ->
    [you] کردید
    [pair] کرد
   *[other] کرد
}.
said-offered = { said-subject } { $cell } را پیشنهاد { $person ->
    [you] کردید
    [pair] کرد
   *[other] کرد
}.
said-popped = { said-subject } مهرهٔ پایین ستون { $column } را خارج { $person ->
    [you] کردید
    [pair] کرد
   *[other] کرد
}.
said-low-time = کمتر از ده ثانیه از وقت { $person ->
    [you] شما
    [pair] تیم { $name }
   *[other] { $name }
} مانده است.
said-undone = حرکت آخر پس گرفته شد.
said-captured = مهره‌های { $first } و { $second } گرفته شدند.
said-vanished = مهرهٔ { $mark } از { $cell } غیب شد.
said-collapsed = مهرهٔ { $mark } شمارهٔ { $number } در { $cell } ثابت شد.
said-board-won = { $mark } برندهٔ صفحهٔ { $board } شد.
said-board-drawn = صفحهٔ { $board } مساوی شد.
cell-in-layer = { $cell }، لایهٔ { $layer }
cell-in-column = ستون { $column }، سطر { $row }
move-column = ستون { $column }
move-pop = بیرون کشیدن از ستون { $column }
move-count = { $count ->
    [one] { $count } پیشنهاد
   *[other] { $count } پیشنهاد
}
move-with-mark = { $mark } در { $cell }
cell-empty = خالی
cell-rock = سنگ
cell-numbered = { $mark } { $number }
cell-spooky = مهرهٔ شبح { $mark }
cell-spooky-pending = مهرهٔ شبح { $mark }، در انتظار انتخاب
cell-leaving = با حرکت بعد غیب می‌شود
cell-offered = قابل انتخاب
cell-last = آخرین حرکت
cell-winning = جزو ردیف
cell-forbidden = نقطهٔ خطا
cell-in-foul = بخشی از خطا
cell-offer = پیشنهاد { $number }
cell-twin = قرینهٔ پیشنهاد { $number }
cell-board-won = صفحهٔ { $board } را { $mark } برده است
cell-board-drawn = صفحهٔ { $board } مساوی شده است
cell-board-live = صفحهٔ { $board } فعال است
cell-board-waiting = صفحهٔ { $board } باز است، اما فعال نیست
small-board-1 = پایین چپ
small-board-2 = پایین
small-board-3 = پایین راست
small-board-4 = سمت چپ
small-board-5 = وسط
small-board-6 = سمت راست
small-board-7 = بالا چپ
small-board-8 = بالا
small-board-9 = بالا راست

## The rules sheet

rules-title = روش بازی { $mode }
rules-goal = هدف
rules-turn = در نوبت شما
rules-measuring = فروریزش
rules-fouls = خطاها
rules-draws = تساوی
rules-keys = صفحه‌کلید
rule-goal-line = زودتر از حریف { $run } مهرهٔ خود را افقی، عمودی یا مورب ردیف کنید.
rule-goal-cube = زودتر از حریف { $run } مهره را در یک خط راست بچینید. این خط می‌تواند در یک لایه باشد یا از هر چهار لایه بگذرد: عمودی یا در هر جهت مورب.
rule-goal-avoid = نگذارید { $run } مهرهٔ شما افقی، عمودی یا مورب ردیف شود. هر کس ردیف بسازد می‌بازد.
rule-goal-either = هر کس ردیفی از { $run } مهرهٔ یکسان را کامل کند می‌برد؛ مهم نیست بقیه را چه کسی گذاشته باشد.
rule-goal-order-chaos = «نظم» اول حرکت می‌کند و هر وقت { $run } مهرهٔ یکسان ردیف شود می‌برد؛ مهم نیست مهرهٔ آخر را چه کسی بگذارد. اگر صفحه بدون چنین ردیفی پر شود، «آشوب» می‌برد.
rule-goal-ultimate = با ردیف کردن سه مهره، یک صفحهٔ کوچک را می‌برید و با ردیف کردن سه صفحهٔ کوچک، کل بازی را. صفحهٔ مساوی برای هیچ‌کس حساب نمی‌شود.
rule-goal-pente = { $run } مهره را ردیف کنید یا پنج جفت از مهره‌های حریف را بگیرید.
rule-goal-quantum = سه مهرهٔ ثابت‌شده را ردیف کنید. اگر هر دو بازیکن هم‌زمان ردیف بسازند، بزرگ‌ترین شمارهٔ دو ردیف مقایسه می‌شود و شمارهٔ کوچک‌تر می‌برد.
rule-goal-renju = سیاه با دقیقاً پنج مهره در یک ردیف می‌برد. سفید با پنج مهره یا بیشتر می‌برد، یا وقتی سیاه خطا کند.
rule-goal-caro = دقیقاً پنج مهره را ردیف کنید. پنج‌تایی‌ای که درست در دو سرش مهرهٔ حریف باشد برنده نیست، شش‌تایی هم نه. لبهٔ صفحه راه را نمی‌بندد.
rule-turn-line = مهرهٔ خود را در یک جای خالی بگذارید. اگر صفحه پر شود و ردیفی ساخته نشود، بازی مساوی است.
rule-turn-falling = یک ستون انتخاب کنید. مهرهٔ شما در پایین‌ترین خانهٔ خالی آن می‌افتد.
rule-turn-pop-out = مهره‌ای در یک ستون بیندازید، یا «بیرون کشیدن» را بزنید و یکی از مهره‌های خودتان را از ردیف پایین بردارید. مهره‌های بالایش می‌افتند و ممکن است برای هر کدام ردیف بسازند. اگر برای هر دو ردیف شود، آن که بیرون کشیده می‌برد.
rule-pop-out-draws = وقتی صفحه پر است، آن که نوبتش است می‌تواند تساوی اعلام کند یا مهره بیرون بکشد. با سومین تکرار یک وضعیت، یا پس از پانصد حرکت هم بازی مساوی است.
rule-fouls = سیاه با مهره‌ای که دو سه‌تایی باز، دو چهارتایی یا ردیف شش‌تایی و بلندتر بسازد می‌بازد، مگر همان مهره دقیقاً پنج‌تایی هم بسازد. چهارتایی ردیفی است که یک مهره تا پنج‌تایی کم دارد. چهارتایی باز از هر دو سر کامل می‌شود. سه‌تایی باز ردیفی است که سیاه بتواند با یک مهرهٔ دیگر و بی‌خطا آن را چهارتایی باز کند. سفید خطا ندارد.
rule-turn-either = مهرهٔ X یا O را انتخاب کنید و در یک خانهٔ خالی بگذارید.
rule-turn-vanish = مهرهٔ خود را در یک خانهٔ خالی بگذارید. فقط سه مهره دارید: با گذاشتن چهارمی، قدیمی‌ترین مهره‌تان که کم‌رنگ دیده می‌شود غیب می‌شود. پس از پنجاه حرکت بدون ردیف، بازی مساوی است.
rule-turn-powers = مهره بگذارید یا به‌جای آن از یک قدرت استفاده کنید. بمب یک مهرهٔ حریف را حذف می‌کند. دیوار یک خانهٔ خالی را به سنگی تبدیل می‌کند که راه هر دو طرف را می‌بندد.
rule-turn-pente = یک مهره بگذارید. اگر دقیقاً دو مهرهٔ حریف میان آن و مهرهٔ دیگری از شما گیر بیفتند، آن دو را می‌گیرید. گذاشتن مهره میان دو مهرهٔ حریف خطری ندارد.
rule-turn-ultimate = در صفحهٔ روشن بازی کنید. خانه‌ای که انتخاب می‌کنید صفحهٔ حرکت بعد را تعیین می‌کند: خانهٔ بالا چپ، حریف را به صفحهٔ بالا چپ می‌فرستد. اگر آن صفحه برنده داشته باشد یا پر باشد، حریف می‌تواند هر صفحهٔ باز دیگری را انتخاب کند.
rule-turn-quantum = دو خانهٔ متفاوت انتخاب کنید. مهرهٔ شماره‌دار شما در هر دو می‌نشیند، آن‌ها را به هم پیوند می‌دهد و تا در یکی ثابت نشده «شبح» نام دارد. هر خانه می‌تواند چندین مهرهٔ شبح داشته باشد، تا وقتی یکی در آن ثابت شود.
rule-measuring = وقتی مهره‌ای حلقه‌ای از خانه‌های به‌هم‌پیوسته را ببندد، بازیکن دیگر انتخاب می‌کند که آن مهره در کدام‌یک از دو خانه‌اش ثابت شود. با این کار جای همهٔ مهره‌های پیوسته به آن هم قطعی می‌شود و سپس همان بازیکن نوبت خودش را بازی می‌کند.
rule-exact = فقط ردیفِ دقیقاً { $run }تایی برنده است. ساختن ردیف بلندتر مجاز است، اما حساب نمی‌شود.
rule-rocks = روی سنگ نمی‌شود مهره گذاشت و هیچ ردیفی از آن نمی‌گذرد.
rule-clock = ساعت‌ها پس از حرکت اول به کار می‌افتند و هر حرکت { $increment } ثانیه به وقت اضافه می‌کند. هر کس وقتش تمام شود می‌بازد. وقتی بازی روی نمایشگر نباشد، ساعت‌ها می‌ایستند.
rule-keys = با کلیدهای جهت، Home و End روی صفحه جابه‌جا شوید و با Enter یا Space بازی کنید. کلیدهای X و O مهره، B بمب و W دیوار را انتخاب می‌کنند و Escape برای لغو است. برای تایپ حرکتی مثل { $example }، کلید / را بزنید.

## History, profile and settings

records-loading = در حال باز کردن بازی‌ها
records-empty-title = هنوز بازی‌ای را تمام نکرده‌اید
records-empty-text = بازی‌هایی که تمام می‌کنید اینجا نگه داشته می‌شوند.
records-failed-title = بازی‌هایتان در دسترس نیستند
records-failed-text = مرورگر نمی‌گذارد برنامه از حافظه استفاده کند. ذخیرهٔ داده‌های سایت را برای این صفحه مجاز کنید و آن را دوباره بارگیری کنید.
records-title = به تفکیک بازی
records-mode = بازی
verdict-won = برد
verdict-drawn = مساوی
verdict-lost = باخت
figure-games = بازی‌ها
figure-xp = امتیاز تجربه
setting-name = نام شما
setting-friend-1 = نام حریف
setting-friend-2 = هم‌تیمی شما
setting-friend-3 = هم‌تیمی حریف
setting-graphics = گرافیک
art-pastel = پاستلی
art-tabletop = رومیزی
art-neon = آرکید نئونی
art-paper = کاردستی کاغذی
art-ink = مرکّب و ذِن
art-chalk = تخته‌سیاه
graphics-high = بالا
graphics-high-hint = همهٔ انیمیشن‌ها و جلوه‌ها.
graphics-balanced = متعادل
graphics-balanced-hint = مهره‌ها حرکت می‌کنند. پس‌زمینهٔ ثابت، ذرات کم و بدون درخشش.
graphics-low = پایین
graphics-low-hint = بدون انیمیشن و جلوه.
percent = { $number }٪
setting-face-to-face = رودررو
seating-beside = کنار هم

## Filtering the history

history-page = { $first } تا { $last } از { $total }
history-accuracy = دقت { $percent }٪
preview-title = پیش‌نمایش
preview-open = باز کردن این بازی
library-title = کتابخانه
history-puzzles = معماهای شما
history-puzzle-text = بردی را که از دست دادید پیدا کنید.
filter-all = همه

## Review and the analysis board

retry-wrong = پاسخ { $move } نیست
study-thinking = در حال فکر…
study-failed = تحلیل متوقف شد.
study-timeline = حرکت
study-actions = تحلیل
study-open = باز کردن صفحهٔ تحلیل
marker-step = گام { $number } از ادامهٔ نمایش‌داده‌شده

## Hints

action-hint = راهنمایی
action-suggest = پیشنهاد
hint-none = اینجا برد یا تهدیدی برای نشان دادن نیست.
hint-win = ستاره: برد فوری.
hint-threat = مثلث: حریف اینجا تهدید به برد می‌کند.
hint-trap = مثلث: حریف اینجا می‌تواند دو تهدید بسازد. همین حالا دفاع کنید.
hint-fork = لوزی: برد در نوبت بعد.
hint-danger = دایرهٔ خط‌خورده: بازی در اینجا می‌بازد.
hint-suggestion = پیشنهاد رایانه { $move } است.

## Sharing and importing

action-share = هم‌رسانی
notice-copied = کپی شد.
notice-not-shared = مرورگر اجازهٔ هم‌رسانی یا کپی را نداد.
record-read = وارد کردن

## Notices

notice-storage-full = حافظه پر است و بازی‌ها ذخیره نمی‌شوند. همچنان می‌توانید بازی کنید. برای ذخیره، کمی فضا آزاد کنید.
notice-storage-blocked = این مرورگر دسترسی به حافظه را بسته است و بازی‌ها ذخیره نمی‌شوند. همچنان می‌توانید بازی کنید.
notice-storage-stopped = ذخیره‌سازی از کار افتاده است. همچنان می‌توانید بازی کنید و ذخیره‌های قبلی از بین نمی‌روند.
notice-damage = { $count ->
    [one] { $count } مورد ذخیره‌شده آسیب دیده و جدا نگه داشته شده است.
   *[other] { $count } مورد ذخیره‌شده آسیب دیده و جدا نگه داشته شده‌اند.
} بقیه بدون مشکل باز شدند.
notice-language = این زبان دانلود نشد. اتصال خود را بررسی کنید و دوباره آن را انتخاب کنید.
notice-update = نسخهٔ جدید آماده است.

## Links and game lines that cannot be opened

problem-title-page = چنین صفحه‌ای وجود ندارد
problem-title-game = این بازی باز نمی‌شود
problem-no-page = شاید لینک اشتباه یا ناقص باشد.
error-empty-line = این لینک حاوی بازی نیست.
error-long-line = متن بازی از حد مجاز ({ $limit } نویسه) طولانی‌تر است.
error-bad-move = حرکت { $number }، «{ $word }»، ممکن نیست. { $reason }
error-unknown-mode = بازی‌ای به نام «{ $name }» وجود ندارد.
error-unknown-option = گزینه‌ای به نام «{ $option }» وجود ندارد.
error-repeated = گزینهٔ «{ $option }» دو بار آمده است.
error-bad-value = مقدار «{ $value }» برای «{ $option }» معتبر نیست.
error-not-taken = بازی { $mode } گزینهٔ «{ $option }» را نمی‌پذیرد.
error-range = مقدار «{ $option }» باید از { $min } تا { $max } باشد.
error-long-run = ردیف { $run }تایی در ضلعی به طول { $side } جا نمی‌شود.
error-needs-free = گزینهٔ «{ $option }» فقط با گشایش آزاد ممکن است.
error-exact-charges = بمب و دیوار با «طول دقیق» سازگار نیستند.
error-no-pro = در گشایش حرفه‌ای، طول ضلع باید فرد و دست‌کم ۷ باشد و مرکز صفحه هم خالی باشد.
error-cell-twice = خانهٔ { $cell } دو بار آمده است.
error-floating = زیر مهرهٔ آغازین خانهٔ { $cell } خالی است.
error-already-won = مهره‌های آغازین از پیش یک ردیف ساخته‌اند.
error-already-fouled = مهره‌های آغازین ردیف شش‌تایی یا بلندتر برای سیاه دارند.
error-board-full = صفحه خانهٔ خالی ندارد.

refusal-unreadable = چنین حرکتی وجود ندارد.
refusal-off-board = آنجا بیرون از صفحه است.
refusal-game-over = بازی تمام شده است.
refusal-wrong-kind = این نوع حرکت الان ممکن نیست.
refusal-occupied = آنجا پر است.
refusal-column-full = این ستون پر است.
refusal-wrong-board = این حرکت باید در صفحهٔ روشن باشد.
refusal-board-closed = این صفحه تمام شده است. صفحهٔ دیگری انتخاب کنید.
refusal-no-charge = این قدرت تمام شده است.
refusal-no-target = بمب را باید روی مهرهٔ حریف بزنید.
refusal-same-cell = مهرهٔ شبح دو خانهٔ متفاوت لازم دارد.
refusal-must-measure = یکی از دو خانهٔ جدیدترین مهره را انتخاب کنید.
refusal-must-choose = اول با دکمه‌ها انتخاب کنید.
refusal-must-centre = حرکت اول باید در مرکز باشد.
refusal-near-centre = آنجا بیش از حد به مرکز نزدیک است.
refusal-outside-square = این مهره باید درون مربع { $side }×{ $side } مرکز باشد.
refusal-must-count = اول تعداد پیشنهادها را از ۱ تا { $most } انتخاب کنید.
refusal-must-offer = اول نقطه‌ای برای مهرهٔ ۵ پیشنهاد کنید.
refusal-offered-already = این نقطه یا قرینه‌اش قبلاً پیشنهاد شده است.
refusal-must-pick = یکی از نقطه‌های پیشنهادشده را برگزینید.
refusal-not-own-disc = فقط مهرهٔ خودتان را می‌توانید از ردیف پایین بیرون بکشید.
refusal-board-not-full = تساوی را فقط با صفحهٔ پر می‌توان اعلام کرد.

## The account, sync and backups

status-saved = در این دستگاه ذخیره شد
status-syncing = در حال همگام‌سازی
status-progress = همگام‌سازی، { $percent }٪
status-synced = همگام شد
status-offline = آفلاین، در این دستگاه ذخیره شد
status-signed-out = از حساب خارج شده‌اید
status-left-behind = دیگر متصل نیست
status-problem = همگام نمی‌شود
status-cannot-save = ذخیره نمی‌شود

account-title = حساب و پشتیبان‌گیری
account-entrance = وارد شوید، دستگاه‌ها را همگام کنید یا فایل پشتیبان بگیرید.

action-done = تمام
form-register = ایجاد حساب
form-renew-codes = کدهای بازیابی جدید

link-qr = کد اتصال، به شکل کد QR

client-error-offline = سرور در دسترس نیست.
client-error-bad-answer = در این نشانی سرور همگام‌سازی پاسخ نمی‌دهد، یا نسخهٔ آن متفاوت است.
client-error-server = سرور دچار مشکل شد. کمی بعد دوباره تلاش کنید.
client-error-storage = استفاده از حافظهٔ این دستگاه ممکن نشد. فضا خالی کنید یا به داده‌های سایت اجازه دهید، سپس صفحه را دوباره بارگیری کنید.
client-error-overtaken = حساب در زبانهٔ دیگری تغییر کرده است. دوباره تلاش کنید.
client-error-other-account = بازی‌های حساب دیگری در این دستگاه است. اول از آن حساب خارج شوید، آن را بردارید، یا پیشرفتش را به‌عنوان مهمان نگه دارید.
client-error-bad-name = نام باید { $min } تا { $max } نویسه شامل حرف، رقم، فاصله یا نشانه‌های - _ . ’ باشد و با حرف یا رقم شروع شود.
client-error-rude-name = این نام مجاز نیست. لطفاً نام دیگری انتخاب کنید.
client-error-name-taken = این نام قبلاً ثبت شده است.
client-error-already-named = حساب قبلاً ایجاد شده است. اگر کدهای بازیابی آن را ندیده‌اید، این پنجره را ببندید و «{ form-renew-codes }» را بزنید.
client-error-bad-password = رمز عبور باید { $min } تا { $max } نویسه باشد.
client-error-wrong-password = رمز عبور درست نیست.
client-error-signed-out = این دستگاه از حساب خارج شده است.
client-error-foreign-origin = سرور این نشانی وب را نمی‌پذیرد. برنامه را از نشانی همیشگی‌اش باز کنید.
client-error-too-large = سرور این حجم را یک‌جا نمی‌پذیرد.
client-error-quota = فضای آنلاین حساب شما پر است.
client-error-server-full = سرور فعلاً برای دادهٔ تازه جا ندارد.
client-error-throttled = تعداد تلاش‌ها بیش از حد است. { $minutes ->
    [one] { $minutes } دقیقه
   *[other] { $minutes } دقیقه
} صبر کنید و دوباره تلاش کنید.
client-error-not-backup = نسخهٔ پشتیبان { app-name } نیست.
client-error-cut-off = ناقص است.
client-error-damaged = آسیب دیده است.
client-error-backup-large = از حد مجاز ({ $megabytes } مگابایت) بزرگ‌تر است.
client-error-backup-new = با نسخهٔ جدیدتری ساخته شده است. اول برنامه را به‌روزرسانی کنید.

## The ways into the solo game. Its own screens are in solo/.

solo-journey = سفر
solo-puzzles = معماها
solo-puzzles-text = حرکت برنده را پیدا کنید
solo-lessons = درس‌ها
solo-lessons-text = همهٔ بازی‌ها را یاد بگیرید
solo-arcade = آرکید
solo-arcade-text = تا جان دارید ببرید
online = آنلاین
online-text = دوستانه، رتبه‌ای یا اتاق خصوصی
nodespace = نوداسپیس
nodespace-text = قلمرو بگیرید و دست حریف را بخوانید
solo-progress = پیشرفت
solo-progress-text = دستاوردها و رکوردها
solo-collection = گنجینه
solo-streak = { $days } روز پیاپی
solo-stars = { $stars } از ۳ ستاره
daily-title = معمای روز
daily-easy = معمای آسان
daily-hard = معمای سخت
daily-waiting = برد امروز را پیدا کنید
daily-solved = حل شد
challenge-title = چالش روز
lesson-offer = درس
lesson-offer-text = این بازی برایتان تازه است؟ درسش یک دقیقه وقت می‌گیرد.
unfetched-title = این بخش دانلود نشد
meter = { $done } از { $total }
note-xp = +{ $xp } امتیاز تجربه
rank-level = سطح { $level }
rank-next = { $xp } امتیاز تجربه مانده
rival-pip = پیپ
rival-mo = اوستا مو
rival-sage = سِیج
rival-bruno = برونو
rival-vex = وِکس
rival-nyx = نیکس
title-puzzler = گره‌گشا
title-scholar = علامه
title-climber = کوهنورد
title-all-rounder = همه‌فن‌حریف
title-veteran = پیشکسوت
title-giant-killer = غول‌کُش
title-stargazer = اخترشناس
title-legend = اسطوره

## Privacy

former-player = بازیکن سابق
live-guest = مهمان { $tag }
live-nickname = { $name } (مهمان)
live-provisional = { $number }؟
player-page-of = صفحهٔ { $name }
name-refused = دیگران این نام را نمی‌بینند. { $reason }
name-given = یک ناظر نامی برایتان انتخاب کرده است.
notify-of-challenges = چالش‌ها و اتاق‌ها
notify-of-mail = بازی‌های مکاتبه‌ای
notify-of-messages = پیام‌ها
notify-of-friends = درخواست‌های دوستی
notify-of-tournaments = تورنمنت‌ها
notify-of-moderation = پیام‌های ناظر
notify-of-lobby = وقتی کسی دنبال بازی است خبرم کن

## The result of a game. These are on small buttons, and must be short.

result-judging = در حال مرور…
result-turned = نقطهٔ عطف: حرکت { $number }
result-steady = بدون نقطهٔ عطف
# $level is a bot's, such as "Hard".
result-try-level = سطح { $level }
result-lesson = دیدن درس
result-wins = { $games } برد پیاپی
result-losses = { $games } باخت پیاپی
result-puzzle = یافتن برد
result-puzzle-why = در حرکت { $number } برد داشتید

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = ظاهر
group-sound = صدا
group-language = زبان
group-about = درباره
setting-scheme = رنگ‌ها
setting-confirm-taps = گذاشتن مهره با دو ضربه
setting-confirm-taps-hint = ضربهٔ اول خانه را نشان می‌کند و ضربهٔ دوم مهره را می‌گذارد. فقط در نمایشگر لمسی.
setting-coordinates = مختصات
setting-move-numbers = شمارهٔ حرکت‌ها
setting-art = سبک طراحی
setting-language = زبان برنامه
setting-language-hint = ترجمه‌ها را یک مدل زبانی انجام داده است.
setting-sounds = صداها
setting-music = موسیقی
setting-music-hint = حین بازی ساخته می‌شود و با هیجان آن پیش می‌رود.
setting-haptics = لرزش
setting-haptics-hint = در دستگاه‌هایی که لرزش دارند.
setting-loudness = بلندی صدا
setting-callouts = اعلام حرکت‌ها
setting-callouts-hint = دفاع، شکار مهره، دوراهه (دو تهدید هم‌زمان) و سه‌تایی باز (سه مهره در یک ردیف با دو سر خالی) را اعلام می‌کند.
setting-foul-points = نقطه‌های خطا
setting-foul-points-hint = در رنجو، نقطه‌های ممنوع برای سیاه را نشان می‌دهد.
setting-move-entry = کادر تایپ حرکت
setting-move-entry-hint = کادر را روی صفحه نگه می‌دارد. کلید / همیشه آن را باز می‌کند.
language-device = زبان این دستگاه
scheme-system = خودکار
scheme-light = روشن
scheme-dark = تیره
confirm-taps-small = خانه‌های ریز
confirm-taps-always = همیشه
confirm-taps-never = هرگز
setting-face-to-face-hint = در تبلت، دوستی که روبه‌رویتان نشسته ساعت و دکمه‌های خودش را رو به خودش می‌بیند.
about-offline-ready = همه‌چیز دانلود شده است: می‌توانید آفلاین بازی کنید.
about-offline-not-yet = بازی آفلاین هنوز آماده نیست. برنامه باید یک بار با اتصال امن، کامل دانلود شود.
about-credits = نرم‌افزار آزاد با مجوز MIT. قلم‌ها: Alegreya، Exo 2، Fredoka، Grandstander، JetBrains Mono، Lora، Nunito، Orbitron، Patrick Hand و وزیرمتن (با مجوز SIL Open Font License). آیکون‌ها از Lucide (با مجوز ISC).
group-privacy = حریم خصوصی
setting-usage = ارسال آمار استفاده
setting-usage-hint = آمار و گزارش خرابی، بی‌نام. با Do Not Track یا Global Privacy Control فرستاده نمی‌شود.
group-notifications = اعلان‌ها
notify-on = وقتی برنامه بسته است، این دستگاه اعلان دریافت می‌کند.
notify-off = این دستگاه اعلان دریافت نمی‌کند.
notify-turn-on = روشن کردن در صندوق پیام
notify-turn-off = خاموش کردن در صندوق پیام
