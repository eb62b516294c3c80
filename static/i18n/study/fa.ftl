### Review and the analysis board.

replay-start = وضعیت آغاز
replay-move = حرکت { $number } از { $total }
replay-first = ابتدا
replay-next = بعدی
replay-last = انتها
worth-win = برد قطعی حداکثر در { $moves ->
    [one] { $moves } حرکت
   *[other] { $moves } حرکت
}
worth-loss = باخت قطعی حداکثر در { $moves ->
    [one] { $moves } حرکت
   *[other] { $moves } حرکت
}
worth-draw = مساوی با بهترین بازی
worth-estimate = حدود { $percent }٪ (تخمینی)
flaw-decisive = حرکت { $move } باعث باخت شد
flaw-losing = حرکت { $move } قطعاً می‌بازد
flaw-missed-win = با { $move } برد از دست می‌رود
flaw-mistake = حرکت { $move } ظاهراً اشتباه است
review-progress = در حال مرور: { $done } از { $total } حرکت.
review-summary = { $count ->
    [0] در مرور اشتباهی پیدا نشد.
    [one] در مرور { $count } حرکت برای بررسی پیدا شد.
   *[other] در مرور { $count } حرکت برای بررسی پیدا شد.
}
review-next = اشتباه بعدی
review-key-move = حرکتِ بازنده
review-retry = یافتن حرکت بهتر
review-show-better = نمایش ادامهٔ بهتر
review-show-played = نمایش ادامهٔ واقعی
review-keep = ذخیرهٔ معما
review-back = بازگشت به بازی
retry-title = حرکت بهتر را پیدا کنید
retry-text = اینجا { $move } بازی شد. حرکت بهتری انجام دهید.
retry-checking = در حال بررسی { $move }…
retry-right = حرکت { $move } بهتر است!
retry-again = حرکتی دیگر
study-edit = ویرایش وضعیت
study-play = بازی از اینجا
study-play-as = بازی با مهرهٔ { $side }
study-play-text = بازی تمرینی با ربات. امتیاز تجربه ندارد.
study-share-of = شانس { $side }
replay-play = پخش
replay-pause = مکث
edit-title = ویرایش وضعیت
edit-text = مهره‌ای انتخاب کنید و روی خانه‌ها بزنید.
edit-erase = پاک‌کن
edit-clear = حذف همه
edit-turn = تغییر نوبت
edit-to-move = نوبت { $mark }
share-link = هم‌رسانی لینک
share-link-detail = کل بازی را در خود دارد و به حساب نیاز ندارد.
share-line = کپی متن بازی
share-picture = هم‌رسانی تصویر
share-diagram = هم‌رسانی نمودار شماره‌دار
share-animation = ذخیره با قالب GIF متحرک
share-tree-detail = همراه با شاخه‌ها، یادداشت‌ها و علامت‌ها.
edit-captures = جفت‌هایی که { $mark } گرفته: { $count }
study-panels = بخش‌ها
study-more = بیشتر
study-rotate = چرخش
study-flip = قرینه
study-zoom = بزرگ‌نمایی
study-add = افزودن به مطالعه
study-add-text = شاخهٔ روی صفحه، فصل جدیدی از مطالعه‌ای می‌شود که انتخاب می‌کنید.
study-saved-in = در { $name } ذخیره شد
study-saved-offline = در { $name } ذخیره شد، فقط در این دستگاه
study-missing = این فصل حذف شده یا هنوز به این دستگاه نرسیده است.
study-chapter-before = فصل قبلی
study-chapter-after = فصل بعدی

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = یادداشت
notes-mark = علامت
notes-promote = ارتقا
notes-letter = حرف
notes-label = برچسب
notes-tools = ویرایش حرکت‌ها
notes-marking = برای علامت‌گذاری روی یک نقطه بزنید. برای پاک کردن علامت، دوباره روی آن بزنید.
notes-circle = دایره
notes-triangle = مثلث
notes-square = مربع
notes-cross = ضربدر
notes-branch = حرکتی از این مطالعه
notes-too-long = این یادداشت بیش از { $limit } نویسه دارد، پس اینجا نمی‌توان آن را ویرایش کرد.
tree-fold = { $count ->
    [one] پنهان کردن { $count } شاخه
   *[other] پنهان کردن { $count } شاخه
}
tree-unfold = { $count ->
    [one] نمایش { $count } شاخه
   *[other] نمایش { $count } شاخه
}

## The engine and the explorer.

engine-title = موتور
engine-lines = شاخه‌ها
engine-stopped = تمام شد
engine-depth = عمق { $depth }
engine-effort = { $nodes } وضعیت، { $speed } در ثانیه
engine-bar = شانس { $side }: { $percent }٪
engine-play = انجام حرکت { $move }
engine-stop = توقف
engine-keep-thinking = فکر کردن تا زمان توقف
engine-find-win = یافتن برد قطعی
engine-ask-threat = تهدید چیست؟
engine-win-found = حرکت { $move } قطعاً می‌برد.
engine-win-not-found = برد قطعی پیدا نشد. شاید برد طولانی‌تری وجود داشته باشد.
engine-no-win = برد قطعی وجود ندارد.
engine-threat = طرف مقابل تهدید به برد قطعی می‌کند که با { $move } شروع می‌شود.
engine-no-threat = تهدیدی برای برد پیدا نشد. طرف مقابل اگر یک حرکت اضافه داشت، { $move } را بازی می‌کرد.
explorer-title = کاوشگر
explorer-book = گشایش‌های شناخته‌شده
explorer-scores = امتیازها از دید { $side } است.
explorer-none = هیچ‌یک از بازی‌ها یا مطالعه‌هایتان از این وضعیت ادامه پیدا نمی‌کند.
explorer-find = یافتن بازی‌های دارای این وضعیت
explorer-games = { $count ->
    [one] { $count } بازی، { $percent }٪
   *[other] { $count } بازی، { $percent }٪
}
explorer-lines = { $count ->
    [one] در { $count } فصل
   *[other] در { $count } فصل
}

## Drills.

drill-title = تمرین
drill-text = این مطالعه را از حفظ تمرین کنید. از این وضعیت، برنامه شاخه‌های طرف مقابل را بازی می‌کند و شما حرکت‌های خودتان را به یاد می‌آورید. هر چه را اشتباه کنید، روزهای بعد تکرار می‌شود.
drill-asking = نوبت شماست ({ $side })
drill-replying = طرف مقابل حرکت می‌کند…
drill-counts = درست: { $right }. نادرست: { $missed }.
drill-missed = در مطالعه { $move } آمده است. برای ادامه آن را بازی کنید. فردا دوباره تکرار می‌شود.
drill-recalled = حرکت درست همین است
drill-line-done = پایان شاخه
drill-all-done = همهٔ شاخه‌ها را بازی کرده‌اید
drill-none-due = فعلاً تمرین دیگری نمانده
drill-next = شاخهٔ بعدی
drill-next-due = وضعیت بعدی
drill-lines = تمرین شاخه‌های کامل
drill-again = از نو
drill-stop = توقف تمرین
drill-due-left = { $count ->
    [one] قبلاً اینجا اشتباه کرده‌اید. این آخرین وضعیت باقی‌مانده است.
   *[other] قبلاً اینجا اشتباه کرده‌اید. { $count } وضعیت برای تمرین مانده است.
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = حرکت { $move } ظاهراً اشتباه فاحش است
flaw-inaccuracy = حرکت { $move } دقیق نیست
flaw-would-win = حرکت { $better } به برد می‌رسید.
flaw-was-better = حرکت { $better } بهتر بود.
flaw-looks-better = حرکت { $better } ظاهراً بهتر است: شانسی حدود { $before }٪ در برابر { $after }٪.
grade-is-best = بهترین حرکت: { $move }.
grade-is-good = حرکت خوب: { $move }.
grade-count-blunder = { $count ->
    [one] { $count } اشتباه فاحش
   *[other] { $count } اشتباه فاحش
}
grade-count-missed-win = { $count ->
    [one] { $count } برد ازدست‌رفته
   *[other] { $count } برد ازدست‌رفته
}
grade-count-mistake = { $count ->
    [one] { $count } اشتباه
   *[other] { $count } اشتباه
}
grade-count-inaccuracy = { $count ->
    [one] { $count } بی‌دقتی
   *[other] { $count } بی‌دقتی
}
review-kept = در کتابخانه ذخیره شد
review-you = { $name } (شما)
review-learn = از اشتباه‌هایتان بیاموزید
review-turning-points = نقطه‌های عطف
review-turn = حرکت { $number }، { $side }: { $move } (از { $before }٪ به { $after }٪)
review-slide = حرکت‌های { $first } تا { $last }: { $side } افت می‌کند
review-slide-text = اشتباه‌های کوچک شانسش را از { $before }٪ به { $after }٪ می‌رسانند. بزرگ‌ترینشان حرکت { $number }، یعنی { $move } است.
retry-of = اشتباه { $number } از { $total }
retry-show = نمایش پاسخ
retry-answer = حرکت بهتر { $move } است.
why-allows = این حرکت راه را برای { $tactic } باز می‌کند.
why-leads-to = این حرکت راه را برای ادامه‌ای اجباری باز می‌کند که به { $tactic } می‌رسد.
why-misses = با این حرکت، فرصت رسیدن به { $tactic } از دست می‌رود.
why-misses-line-to = با این حرکت، ادامه‌ای اجباری از دست می‌رود که به { $tactic } می‌رسید.
why-unblocked = این حرکت جلوی تهدید به برد را نمی‌گیرد.
why-foul = این حرکت خطاست و فوراً می‌بازد.
why-own-line = این حرکت ردیف می‌سازد و هر کس ردیف بسازد می‌بازد.
why-no-safe-move = حالا حرکت‌های امن تمام می‌شوند و این طرف ناچار می‌شود ردیف بسازد.
why-underneath = این حرکت می‌گذارد طرف مقابل در خانهٔ بالایی برنده شود.
why-odd-row = این حرکت سطر فرد را واگذار می‌کند: وقتی حرکت‌های دیگر تمام شوند، طرف مقابل در سطر { $row } می‌برد.
why-even-row = این حرکت سطر زوج را واگذار می‌کند: وقتی حرکت‌های دیگر تمام شوند، طرف مقابل در سطر { $row } می‌برد.
why-free-choice = این حرکت می‌گذارد طرف مقابل در هر صفحه‌ای که خواست بازی کند.
why-idle-threat = این حرکت تهدیدی را بی‌نتیجه خرج می‌کند.
why-key-point = این حرکت نقطهٔ کلیدی را به طرف مقابل واگذار می‌کند.
why-forced-loss = حالا طرف مقابل برد قطعی دارد.
why-missed-win = با این حرکت، یک برد قطعی از دست می‌رود.
why-gives-ground = این حرکت موقعیت را ضعیف‌تر می‌کند.
tactic-win = برد فوری
tactic-win-by-captures = برد با شکار مهره
tactic-forced-foul = یک چهارتایی که فقط با خطا بسته می‌شود
tactic-open-four = یک چهارتایی باز یا دو چهارتایی هم‌زمان
tactic-fork = دو تهدید هم‌زمان
tactic-four-three = یک چهارتایی و یک سه‌تایی باز
tactic-double-three = دو سه‌تایی باز
tactic-capture = شکار مهره
tactic-small-board = بردن یک صفحهٔ کوچک
tactic-four = یک چهارتایی
tactic-threat = تهدید به برد
tactic-open-three = یک سه‌تایی باز

## Keys

notes-undo = واگرد
keys-title = کلیدها
keys-step = یک حرکت به عقب یا جلو
keys-ends = رفتن به ابتدا یا انتها
keys-variation = رفتن به شاخه‌ای دیگر در این حرکت
keys-best = انجام بهترین حرکت موتور
keys-explorer = انجام حرکتِ همان شماره از فهرست کاوشگر
keys-promote = بالا بردن این شاخه
keys-delete = حذف این حرکت و ادامهٔ آن
keys-note = وقتی فوکوس روی یکی از خانه‌های صفحه است، کلیدهای جهت میان خانه‌ها جابه‌جا می‌شوند.
