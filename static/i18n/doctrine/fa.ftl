### Persian. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = دکترین‌ها
ns-doctrines-text = راهبردتان را به شکل اسکریپت بنویسید
ns-doctrines-about = دکترین اسکریپتی کوتاه است که حرکت‌هایتان را رتبه‌بندی می‌کند، نقشهٔ حرارتی می‌کشد یا خودش بازی می‌کند. برای پیشرفت هرگز به آن نیاز ندارید. از «ابزارها» در صفحهٔ بازی به کارش بگیرید.
ns-doctrines-own = مال شما
ns-doctrines-built-in = آماده
ns-doctrine-new = دکترین جدید
ns-doctrine-untitled = دکترین { $number }
ns-doctrine-lines = { $count ->
    [one] { $count } خط
   *[other] { $count } خط
}
ns-example-expand = گسترش
ns-example-expand-text = ساده‌ترین: به هر نوع حرکت رتبه می‌دهد
ns-example-sentry = نگهبان
ns-example-sentry-text = حریف را می‌پاید و فرمان می‌دهد
ns-example-operator = اپراتور
ns-example-operator-text = بازیکنی قوی و همه‌فن‌حریف

## The editor

ns-doctrine-name = نام
ns-doctrine-source = کد
ns-doctrine-copy = ساختن کپی
ns-doctrine-copy-text = دکترین آماده تغییر نمی‌کند. برای ویرایش، از آن کپی بسازید.
ns-doctrine-delete = حذف
ns-doctrine-delete-title = این دکترین را حذف می‌کنید؟
ns-doctrine-delete-text = از همهٔ دستگاه‌هایتان حذف می‌شود.
ns-doctrine-to-board = بازگشت به صفحهٔ بازی
ns-palette = واژه‌های محتمل بعدی
ns-bracket-open = باز کردن پرانتز
ns-bracket-close = بستن پرانتز
ns-caret = خط { $line }، ستون { $column }
ns-caret-to-fault = رفتن به خطا
ns-doctrine-running = در حال اجرا…
ns-doctrine-would = چنین بازی می‌کرد: { $actions }.
ns-doctrine-sound = خطایی ندارد. برای آنکه بازی کند، rank یا turn را تعریف کنید.
ns-doctrine-said = می‌گوید: { $words }
ns-doctrine-silent = دکترین اجرا نشد. چیزی تغییر نکرده است.
ns-try = آزمایش
ns-try-field = عبارت
ns-try-run = ارزیابی
ns-try-text = فرمان‌ها در اینجا روی کپی این وضعیت اجرا می‌شوند.
ns-try-sample = یک وضعیت نمونه
ns-vocabulary = واژگان
ns-entries = برای عدد دادن به هر حرکت rank، برای عدد دادن به هر گره heat و برای فرمان دادن turn را تعریف کنید. تابع‌های on-opponent-move و on-phase-change در جریان بازی فراخوانده می‌شوند.
ns-family-query = پرس‌وجوها
ns-family-command = فرمان‌ها
ns-family-form = ساختارها
ns-family-plain = عددها و فهرست‌ها

## On the board

ns-doctrine = دکترین
ns-doctrine-none = دکترینی انتخاب نشده
ns-doctrine-choose = یکی را انتخاب کنید
ns-doctrine-choose-own = این قرارداد دکترینی از خودتان می‌خواهد. کپی یک دکترین آماده هم کافی است.
ns-doctrine-edit = ویرایش { $name }
ns-doctrine-advice = پیشنهاد
ns-doctrine-heat = نقشهٔ حرارتی
ns-doctrine-turn = این نوبت را بازی کند
ns-doctrine-run = خودش بازی کند
ns-doctrine-pause = مکث
ns-doctrine-playing = در حال بازی است.
ns-doctrine-paused = در حالت مکث است.
ns-doctrine-ranked = امتیاز { $rank }
ns-doctrine-advises = پیشنهاد: { $actions }
ns-is-heated = حرارت { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = اجرای آزمون
ns-trial-of = آزمون { $name }
ns-trial-about = دکترین هر بار همان { $count } قرارداد «کنترل قلمرو» را بازی می‌کند تا اثر هر ویرایش را ببینید. نه دستمزدی دارد و نه هزینه‌ای.
ns-trial-won = { $won } برد از { $played }
ns-trial-done = آزمون تمام شد.
ns-trial-stopped = در قرارداد { $number } متوقف شد. { $reason }
ns-trial-by-opponent = بردها به تفکیک حریف
ns-trial-by-board = بردها به تفکیک نقشه
ns-trial-by-threat = بردها به تفکیک خطر
ns-trial-losses = باخت‌ها برای بررسی
ns-trial-contract = قرارداد { $number }
# What a trial's contract is called in the study. { $name } is the doctrine's.
ns-trial-line = { $name }، قرارداد { $number } آزمون
ns-trial-edit = باز کردن دکترین

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = خط { $line }، ستون { $column }: { $reason }
ns-fault-in-source = در دکترین، خط { $line }، ستون { $column }: { $reason }
# These four follow an error, as a sentence of their own. { $code } is a piece of code.
ns-hint-meant = منظورتان { $code } بود؟
ns-hint-usage = این‌طور نوشته می‌شود: { $code }
ns-hint-else = آیا یک if یا cond برای این حالت else ندارد؟
ns-fault-ranking = (هنگام رتبه‌بندی حرکت «{ $action }».)
ns-flaw-too-long = کد از { $most } بایت بیشتر است.
ns-flaw-too-nested = پرانتزها یا فهرست‌ها بیش از { $most } لایه تودرتو شده‌اند.
ns-flaw-unclosed = این پرانتز بسته نشده است. جایی پس از آن، یک پرانتزِ بسته کم است.
ns-flaw-unopened = این پرانتز چیزی را نمی‌بندد. آن را حذف کنید یا پیش از آن پرانتزی باز کنید.
ns-flaw-token = عبارت { $name } نه عدد است، نه کلیدواژه و نه نام.
ns-flaw-form = بخشی از این { $name } جا افتاده یا سر جایش نیست.
ns-flaw-unknown = چیزی به نام { $name } وجود ندارد.
ns-flaw-no-body = { $name } هنوز بدنه ندارد: بنویسید چه می‌دهد یا چه می‌کند.
ns-flaw-arity = تعداد مقدارهای پس از { $name } باید { $takes } باشد، اما { $given } است.
# { $wanted } is one of the ns-type-… below.
ns-flaw-expected = اینجا باید { $wanted } باشد، اما { $found } آمده است.
ns-flaw-empty = فهرست چنین عضوی ندارد.
ns-flaw-arithmetic = این عبارت تقسیم بر صفر دارد یا عددی بیش از حد بزرگ می‌دهد.
ns-flaw-not-now = واژهٔ { $name } فرمان است و فقط در اجرای turn می‌شود آن را داد.
ns-flaw-undefined = دکترین { $name } را تعریف نکرده است.
ns-flaw-steps = پس از { $most } گام متوقف شد. آیا این حلقه بی‌پایان است؟
ns-flaw-depth = در { $most } فراخوانی تودرتو متوقف شد. آیا این بازگشت پایانی دارد؟
ns-flaw-memory = پس از ساختن { $most } خانهٔ فهرست متوقف شد؛ همهٔ حافظه‌اش همین است.
ns-type-value = یک مقدار
ns-type-number = یک عدد
ns-type-test = مقدار true یا false
ns-type-list = یک فهرست
ns-type-function = یک تابع
ns-type-node = یک گره، مانند { "\u2066" }:C{ "\u2069" }
ns-type-move = یک حرکت، مانند { "\u2066" }(list :claim :C){ "\u2069" }
ns-type-side = { "\u2066" }:me{ "\u2069" }، { "\u2066" }:them{ "\u2069" } یا { "\u2066" }:neutral{ "\u2069" }
ns-type-direction = یک جهت، مانند { "\u2066" }:north{ "\u2069" }
ns-type-verb = یک فعل، مانند { "\u2066" }:claim{ "\u2069" }
ns-type-phase = { "\u2066" }:opening{ "\u2069" }، { "\u2066" }:middle{ "\u2069" } یا { "\u2066" }:end{ "\u2069" }
ns-type-goal = یک هدف، مانند { "\u2066" }:dominance{ "\u2069" }

## What each word does, in one short line

ns-word-target = گرهی که حرکت روی آن است
ns-word-verb = { "\u2066" }:claim{ "\u2069" }، { "\u2066" }:contest{ "\u2069" }، { "\u2066" }:capture{ "\u2069" } یا { "\u2066" }:fortify{ "\u2069" }
ns-word-owner = { "\u2066" }:me{ "\u2069" }، { "\u2066" }:them{ "\u2069" } یا { "\u2066" }:neutral{ "\u2069" }
ns-word-neighbours = گره‌های کنار آن
ns-word-nodes = همهٔ گره‌های یک طرف
ns-word-legal-moves = هر حرکتی که الان از پس هزینه‌اش برمی‌آیید
ns-word-cuts = گره‌هایی که با سقوطش قطع می‌شوند
ns-word-chokepoints = گره‌های یک طرف که بقیه به آن‌ها وابسته‌اند
ns-word-price = حرکت لازم برای گرفتن آن
ns-word-influence = از منفی ۱۰۰ (حریف) تا ۱۰۰ (شما)
ns-word-level = میزان تقویت آن، از ۰ تا ۳
ns-word-defence = سطح آن، به‌اضافهٔ پشتیبانی
ns-word-cost = هزینهٔ یک حرکت
ns-word-score = تعداد گره‌های تأمین‌شدهٔ یک طرف
ns-word-is-contested = آیا زیر حمله است
ns-word-is-supplied = آیا به هسته‌اش وصل است
ns-word-is-braced = آیا سنگر بسته است
ns-word-is-core = آیا هسته است
ns-word-board = همهٔ گره‌ها
ns-word-node = همه‌چیز دربارهٔ یک گره، به شکل جفت‌هایی برای get
ns-word-group = گره‌های صاحبش که به آن وصل‌اند
ns-word-groups = فهرستی از گره‌ها، تقسیم‌شده به گروه‌های متصل
ns-word-liberties = گره‌های بی‌طرف کنار گروهش
ns-word-distance = تعداد پیوندهای میان دو گره
ns-word-influence-map = هر گره با نفوذش
ns-word-encroachment = شدت فشار حریف از آن جهت
ns-word-actions-left = حرکت‌های ماندهٔ شما در این نوبت
ns-word-brace-cost = آنچه سنگر در اینجا به هزینهٔ فتح می‌افزاید
ns-word-turn-count = شمارهٔ این نوبت
ns-word-phase = { "\u2066" }:opening{ "\u2069" }، { "\u2066" }:middle{ "\u2069" } یا { "\u2066" }:end{ "\u2069" }
ns-word-goal = { "\u2066" }:dominance{ "\u2069" }، { "\u2066" }:siege{ "\u2069" }، { "\u2066" }:split{ "\u2069" } یا { "\u2066" }:score{ "\u2069" }
ns-word-history = همهٔ حرکت‌ها تا اینجا
ns-word-forecast = گام‌های حریف، پس از شناسایی
ns-word-claim = گرهی بی‌طرف را تصاحب می‌کند
ns-word-contest = گرهِ حریف را برای فتح زیر حمله می‌برد
ns-word-capture = گرهی را که به آن حمله کرده‌اید فتح می‌کند
ns-word-fortify = گرهِ شما را یک سطح بالا می‌برد
ns-word-cut = به گرهی حمله می‌کند که سقوطش بیشترین گره را قطع کند
ns-word-play = حرکتی را انجام می‌دهد
ns-word-scout = پیش از اولین حرکت نوبت، شناسایی می‌کند
ns-word-wait = نوبت را تمام می‌کند
ns-word-resign = قرارداد را رها می‌کند
ns-word-if = اگر شرط برقرار باشد مقدار اول، وگرنه دومی
ns-word-cond = جفت‌های (شرط مقدار)؛ اولین جفتِ برقرار، یا else
ns-word-let = مقدارها را نام‌گذاری می‌کند: { "\u2066" }(let ((a 1)) a){ "\u2069" }
ns-word-lambda = تابع می‌سازد: { "\u2066" }(lambda (n) n){ "\u2069" }
ns-word-define = مقدار یا تابعی را نام‌گذاری می‌کند: { "\u2066" }(define (f n) n){ "\u2069" }
ns-word-set = مقدار یک نام را عوض می‌کند
ns-word-do = همه را به‌ترتیب ارزیابی می‌کند و آخری را می‌دهد
ns-word-and = آیا همه برقرارند
ns-word-or = آیا دست‌کم یکی برقرار است
ns-word-equal = آیا برابرند
ns-word-add = مجموع آن‌ها
ns-word-subtract = اولی منهای بقیه، یا قرینهٔ آن
ns-word-multiply = حاصل‌ضرب آن‌ها
ns-word-divide = اولی تقسیم بر دومی
ns-word-less = آیا اولی کوچک‌تر است
ns-word-greater = آیا اولی بزرگ‌تر است
ns-word-at-most = آیا اولی کوچک‌تر یا مساوی است
ns-word-at-least = آیا اولی بزرگ‌تر یا مساوی است
ns-word-not = نقیض آن
ns-word-count = تعداد عضوهای آن
ns-word-map = نتیجهٔ تابع برای هر عضو
ns-word-filter = عضوهایی که تابع برایشان برقرار است
ns-word-sort = عضوها به‌ترتیب عدد تابع، از کم به زیاد
ns-word-fold = مقداری آغازین را به‌ترتیب با هر عضو ترکیب می‌کند
ns-word-first = اولین عضو آن
ns-word-rest = همه جز اولین عضو آن
ns-word-nth = یک عضو، با شمارش از ۰
ns-word-list = فهرستی از این‌ها
ns-word-cons = فهرست، با این مقدار در ابتدایش
ns-word-append = فهرست‌ها پشت سر هم
ns-word-reverse = فهرست به‌صورت وارونه
ns-word-has = آیا فهرست این را دارد
ns-word-get = مقدار کنار این کلید، در فهرستی از جفت‌ها
ns-word-min = کوچک‌ترین
ns-word-max = بزرگ‌ترین
ns-word-mod = باقی‌ماندهٔ تقسیم
ns-word-say = این‌ها را در کنسول نشان می‌دهد
