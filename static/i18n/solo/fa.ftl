### Persian. Translated by a language model.

solo-continue = ادامه
solo-resume = ادامهٔ بازی
solo-best = رکورد
drill-side = در نقش { $side }
drill-pairs = جفت‌ها: { $own } به { $other }
drill-hinted = راهنمایی
drill-right = خودش است!
drill-wrong = این نشد

## The journey

journey-next = بعدی: { $stage }
journey-stars = { $stars } از { $total } ستاره
journey-closed = برای رسیدن به اینجا، مرحلهٔ آخر { $rival } را ببرید.
journey-done = سفر به پایان رسید
journey-done-text = هر مرحله را می‌توانید برای ستاره‌هایش دوباره بازی کنید.
stage-opens = { $rival } شروع می‌کند
stage-perfect = هر سه ستاره!
stage-missed = ستارهٔ بعد: { $goal }
quest-moves = حرکت: { $moves }، هدف: { $par }
goal-win = برنده شوید.
goal-within = حداکثر در { $moves } حرکت ببرید.
goal-fork = پس از حرکتی که در دو جهت تهدید می‌کند، ببرید.
goal-unaided = بدون راهنمایی و واگرد ببرید.
goal-untouched = ببرید، بی‌آنکه حتی یک بار در یک‌حرکتیِ باخت باشید.
goal-captures = { $pairs ->
    [one] یک جفت بگیرید و برنده شوید.
   *[other] { $pairs } جفت بگیرید و برنده شوید.
}
rule-race-left = { $left ->
    [one] { $left } حرکت مانده
   *[other] { $left } حرکت مانده
}
rule-race-lost = حرکت‌هایتان تمام شد.
rule-strikes-left = { $left ->
    [0] هیچ تهدیدی مجاز نیست
    [one] { $left } تهدید دیگر مجاز است
   *[other] { $left } تهدید دیگر مجاز است
}
rule-strikes-lost = تهدیدها از حد گذشت.

world-pip = دریاچهٔ آینه
world-mo = آجرپزی
world-sage = باغ خاموش
world-bruno = پیست تندر
world-vex = درهٔ ابریشم
world-nyx = رصدخانه

habit-pip = پیپ قرینهٔ حرکت‌های شما را بازی می‌کند و خطر را فقط وقتی می‌بیند که یک حرکت تا برد فاصله دارید. تا محو تماشای عکس خودش است، ردیفتان را بسازید.
habit-mo = اوستا مو بلندترین ردیف شما را خیلی زودتر از موقع می‌بندد و دوراهه (دو تهدید هم‌زمان) را پیش‌بینی نمی‌کند. با یک ردیف سرگرمش کنید و ردیف دومی بسازید که آن را قطع کند.
habit-sage = سِیج برای ماندن نزدیک مرکز از خیلی چیزها می‌گذرد. مرکز را به او بدهید و در کناره‌ها بسازید که دیر به آن‌ها می‌رسد.
habit-bruno = برونو هر وقت بتواند بلندترین ردیفش را ادامه می‌دهد و تهدیدهایش را زود خرج می‌کند. راهش را با مهره‌هایی ببندید که ردیف‌های خودتان را هم می‌سازند.
habit-vex = وِکس تهدیدهایش را نگه می‌دارد و بی‌سروصدا در تقاطع ردیف‌هایش مهره می‌چیند. همین حرکت‌های آرام به شما فرصت می‌دهد: اول شما تهدید کنید و دست برندارید.
habit-nyx = نیکس اشتباه نمی‌کند، اما بردش که قطعی شود، همیشه خبرتان می‌کند. تا چیزی از آن نگفته، شاید هنوز بتوانید ببرید. اگر گفت، واگرد کنید و دوباره نگاه کنید.

boss-pip = آینهٔ ترک‌خورده: سمت پیپ در دریاچه پر از سنگ است و باید حداکثر در { $limit } حرکت ببرید.
boss-mo = چهاردیواری: اوستا مو سه دیوار دارد و اگر بیش از { $limit } بار تهدید به برد کند، می‌بازید.
boss-sage = اندازه نگه دار: فقط ردیفِ دقیقاً پنج‌تایی برنده است و سِیج از مرکز شروع می‌کند.
boss-bruno = فتوفینیش: ساعت برق‌آساست و باید حداکثر در { $limit } حرکت ببرید.
boss-vex = رشته‌های پنبه‌شده: وِکس دو بمب دارد و هر کدام یکی از مهره‌های شما را حذف می‌کند.
boss-nyx = کسوف کامل: اگر نیکس حتی یک بار به یک‌حرکتیِ برد برسد، می‌بازید.

stage-pip-1 = طوطی و آینه
stage-pip-1-tip = پیپ در خانهٔ روبه‌رو پاسخ می‌دهد. دو راه برای برد بسازید؛ او فقط یکی را می‌تواند ببندد.
stage-pip-2 = آب‌های آزاد
stage-pip-2-tip = جلوی سه‌تایی‌ای را که دو سرش باز است نمی‌شود گرفت.
stage-pip-3 = سنگ به سنگ
stage-pip-3-tip = پیپ چپ و راست را آینه می‌کند، پس می‌دانید مهره‌اش کجا می‌افتد. از آن پله بسازید.
stage-pip-4 = اول شما بفرمایید
stage-pip-4-tip = این بار پیپ شروع می‌کند. دو ردیف کوتاه بسازید و بعد در تقاطعشان بازی کنید.
stage-pip-5 = نقش بر آب
stage-pip-5-tip = فقط سه مهره دارید. مهرهٔ کم‌رنگ با حرکت بعدی‌تان غیب می‌شود.
stage-pip-6 = جفت‌جفت
stage-pip-6-tip = دو مهرهٔ پیپ را میان دو مهرهٔ خودتان گیر بیندازید تا آن‌ها را بگیرید.
stage-pip-7 = آینهٔ ترک‌خورده
stage-pip-7-tip = در آب‌های باز بازی کنید. تقلیدهای پیپ به سنگ می‌خورند.
stage-mo-1 = خشت اول
stage-mo-1-tip = مرکز دست شماست. حرکتی را پیدا کنید که هم‌زمان دو ردیف می‌سازد.
stage-mo-2 = داربست زودهنگام
stage-mo-2-tip = اوستا مو شروع می‌کند، اما بستن را به ساختن ترجیح می‌دهد. دو جفت با دو سر خالی بسازید: از پس هر دو برنمی‌آید.
stage-mo-3 = سنگ و کلوخ
stage-mo-3-tip = پیش از آنکه مهره‌ای خرج ردیفی کنید، خانه‌های میان سنگ‌ها را بشمارید.
stage-mo-4 = از این ستون به آن ستون
stage-mo-4-tip = اوستا مو را وادار کنید در ستونی دفاع کند که خانهٔ بالایی‌اش شما را برنده می‌کند.
stage-mo-5 = حساب و کتاب
stage-mo-5-tip = شما «نظم» هستید و هر دو مهره را دارید. چهار مهرهٔ یکسان در وسط یک سطر، از این سر یا آن سر می‌برد.
stage-mo-6 = آجرهای لق
stage-mo-6-tip = مهره‌های دفاعی اوستا مو اغلب جفت‌اند. جفت را هم می‌شود گرفت.
stage-mo-7 = سد سکندر
stage-mo-7-tip = دیوار یک ردیف را می‌بندد و چیزی نمی‌سازد. دو ردیف را با هم پیش ببرید.
stage-sage-1 = لب حوض
stage-sage-1-tip = وسط دست سِیج است. مهرهٔ شما نزدیک لبه بیش از آنچه به نظر می‌آید می‌ارزد.
stage-sage-2 = چه این، چه آن
stage-sage-2-tip = هر دو می‌توانید X یا O بگذارید. هرگز دو مهرهٔ یکسان در ردیفی باز رها نکنید و اول خانهٔ محبوب او را بگیرید.
stage-sage-3 = نم‌نم باران
stage-sage-3-tip = سِیج ستون وسط را بالا می‌برد. کنار آن بسازید.
stage-sage-4 = نُه باغچه
stage-sage-4-tip = سِیج دوست دارد رو به وسط بازی کند. صفحه‌های دور آن را ببرید.
stage-sage-5 = کنج خلوت
stage-sage-5-tip = جایی که سِیج نگاه نمی‌کند، دو مهره منتظرند.
stage-sage-6 = سنگ روی سنگ
stage-sage-6-tip = در مکعب، از هر گوشه همان‌قدر ردیف می‌گذرد که از یک خانهٔ مرکزی.
stage-sage-7 = اندازه نگه دار
stage-sage-7-tip = در هر دو طرفش مهره دارید. او را میان این دو بدوانید.
stage-bruno-1 = تخت‌گاز
stage-bruno-1-tip = پیش از برونو یک سه‌تایی باز (سه مهره در یک ردیف با دو سر خالی) بسازید تا اصلاً راه نیفتد.
stage-bruno-2 = سرازیری
stage-bruno-2-tip = ستون وسط دست شماست. بگذارید تهدیدهایش خانه‌هایی را پر کند که شما پر می‌خواهید.
stage-bruno-3 = سپر به سپر
stage-bruno-3-tip = برونو مهره‌هایش را چسبیده به هم می‌چیند. جفت‌ها همین‌طور شکار می‌شوند.
stage-bruno-4 = کارگران مشغول کارند
stage-bruno-4-tip = دو بمب دارید. بمبی که مهرهٔ دفاعی را بردارد، می‌تواند ردیفتان را دوباره زنده کند.
stage-bruno-5 = تصادف زنجیره‌ای
stage-bruno-5-tip = شما «نظم» هستید. با چهارتایی‌ها وادار به پاسخش کنید و از مهره‌هایی که می‌گذارد بهره ببرید.
stage-bruno-6 = سایه به سایه
stage-bruno-6-tip = برونو شروع می‌کند، اما شما جلوترید. تا ردیفی پیدا نکرده، مهره‌هایتان را به هم برسانید.
stage-bruno-7 = فتوفینیش
stage-bruno-7-tip = وقتی برای دفاع نیست. با هر حرکت یک سه‌تایی یا چهارتایی بسازید.
stage-vex-1 = مکعب ابریشمی
stage-vex-1-tip = سه مهره در یک ردیف او را وادار به پاسخ می‌کند. تهدید، باز هم تهدید، و بعد دوراهه.
stage-vex-2 = یکی بود، یکی نبود
stage-vex-2-tip = وِکس این بازی را بی‌نقص بلد است، اما اگر از وسط یک ضلع شروع کنید باز هم می‌بازد.
stage-vex-3 = تار و پود
stage-vex-3-tip = سه مهرهٔ شما چند ردیف مشترک دارند. از ردیفی شروع کنید که بیشترین جا را دارد.
stage-vex-4 = به مویی بند
stage-vex-4-tip = ببینید هر مهره در خانهٔ بالای خودش چه فرصتی می‌سازد.
stage-vex-5 = پیله‌پیچ
stage-vex-5-tip = مهره‌هایی را که یک خانه فاصله دارند نمی‌شود گرفت. حین ساختن، جفت‌هایش را تهدید کنید.
stage-vex-6 = بفرمایید شام
stage-vex-6-tip = حرکت اول او تهدید نیست. حرکت شما باید تهدید باشد.
stage-vex-7 = رشته‌های پنبه‌شده
stage-vex-7-tip = مهرهٔ بمب‌خورده را می‌شود فوراً سر جایش گذاشت. بمب فقط برای او وقت می‌خرد.
stage-nyx-1 = نخستین پرتو
stage-nyx-1-tip = اینجا برد قطعی دارید. با یک جفت باز شروع کنید.
stage-nyx-2 = شهاب‌باران
stage-nyx-2-tip = وسط را نگه دارید و دنبال تهدیدی در سطر سوم یا پنجم باشید.
stage-nyx-3 = آسمان چهارم
stage-nyx-3-tip = دنبال برشی تخت از مکعب بگردید که دو مهرهٔ شما در آن باشد و هیچ مهره‌ای از او نباشد.
stage-nyx-4 = صورت فلکی
stage-nyx-4-tip = شما «نظم» هستید. ردیف مورب شروع شده، اما ردیف دومی هم لازم دارید.
stage-nyx-5 = دوپیکر
stage-nyx-5-tip = جفتتان را جایی رها نکنید که بتواند آن را بگیرد و هم‌زمان تهدید کند.
stage-nyx-6 = شب یلدا
stage-nyx-6-tip = چهارتایی‌هایتان را نگه دارید تا وقتی یکی از آن‌ها یک سه‌تایی هم بسازد.
stage-nyx-7 = کسوف کامل
stage-nyx-7-tip = ردیفِ دقیقاً پنج‌تایی برنده است. از حرکت اول حمله کنید تا هرگز فرصت چهارتایی پیدا نکند.

## Puzzles

puzzle-title = معما
puzzle-win-in = { $moves ->
    [one] برد در { $moves } حرکت
   *[other] برد در { $moves } حرکت
}
puzzle-rating = سختی { $rating }
puzzle-only = فقط یک حرکت به‌موقع به برد می‌رسد.
puzzle-last = کار را تمام کنید.
puzzle-solved = حل شد!
puzzle-mistakes = { $mistakes ->
    [0] در اولین تلاش.
    [one] با { $mistakes } اشتباه یا راهنمایی.
   *[other] با { $mistakes } اشتباه یا راهنمایی.
}
puzzle-refuted = حریف به { $wrong } با { $reply } پاسخ می‌دهد و دیگر بردی در { $moves } حرکت نیست.
puzzle-punished = حرکت { $wrong } با پاسخ { $reply } می‌بازد.
puzzle-ended = حرکت { $wrong } بازی را بدون برد تمام می‌کند.
puzzle-next = معمای بعدی
puzzle-skip = رد کردن
puzzle-more = بیشتر
puzzles-solve = حل معما
puzzles-solve-text = متناسب با امتیاز معمای شما، که { $rating } است.
puzzles-own-rating = امتیاز شما: { $rating }
puzzles-by-theme = بر اساس موضوع
theme-fork = دوراهه‌ها
theme-fork-text = با یک حرکت دو تهدید بسازید
theme-chain = زنجیرهٔ تهدیدها
theme-chain-text = با هر حرکت تهدید کنید تا ببرید
theme-quiet = حرکت‌های آرام
theme-quiet-text = با حرکتی شروع کنید که تهدیدی ندارد
theme-four-three = ترکیب چهار و سه
theme-four-three-text = هم‌زمان یک چهارتایی و یک سه‌تایی باز بسازید
theme-stack = تهدید روی تهدید
theme-stack-text = روی مهره‌ای که راهتان را می‌بندد بازی کنید و ببرید
theme-capture = شکار مهره
theme-capture-text = در پنته، سر راه یک جفت بگیرید
theme-foul = خطاهای اجباری
theme-foul-text = در رنجو، جایی تهدید کنید که سیاه اجازهٔ بستنش را ندارد
theme-boards = صفحه به صفحه
theme-boards-text = در سوپر دوز، صفحه‌های کوچک را یکی‌یکی ببرید
puzzles-by-length = بر اساس تعداد حرکت
puzzles-failed = جبران معماهای ناموفق
puzzles-failed-text = { $count ->
    [one] { $count } معما منتظر حل بدون اشتباه و راهنمایی است.
   *[other] { $count } معما منتظر حل بدون اشتباه و راهنمایی است.
}
puzzles-none-kept = اگر در مرور بردی پیدا شود که از دست داده‌اید، می‌توانید آن را اینجا ذخیره کنید.
daily-share = معمای روز { $app }، { $date }
daily-tomorrow = { $streak }. معمای بعدی نیمه‌شب می‌رسد.
daily-ready = { $streak }. معمای امروز هم آماده است.
daily-other = { $streak }. معمای دیگر امروز منتظر شماست.
daily-heading = معماهای روز
daily-past = معمای { $date }
# From January. A bar parts them.
calendar-months = ژانویه|فوریه|مارس|آوریل|مه|ژوئن|ژوئیه|اوت|سپتامبر|اکتبر|نوامبر|دسامبر
calendar-month = { $month } { $year }
calendar-earlier = ماه قبل
calendar-later = ماه بعد
calendar-solved = { $count } از ۲ حل شده
calendar-note = روی هر روز بزنید تا معمایش را بازی کنید. برای حفظ روزهای پیاپی، یکی از دو معما را در همان روز حل کنید.
rush-title = رگبار معما
rush-summary = مسابقه با زمان. رکورد: { $best }
rush-ready = تا کجا پیش می‌روید؟
rush-text = { $seconds } ثانیه وقت دارید و هر معما از قبلی سخت‌تر است. فرصت دوباره‌ای نیست و با { $misses } خطا کار تمام است.
rush-start = شروع
rush-again = یک بار دیگر
rush-score = رگبار: { $score }
rush-record = رکورد تازه!
rush-time = وقت تمام شد
rush-out = این آخرین خطا بود
rush-solved = حل‌شده
rush-missed = خطا

## Lessons

course-basics = گام‌های اول
course-five = ردیف پنج‌تایی
course-falling = مهره‌های سقوطی
course-twists = کمی متفاوت
course-deep = چالش ذهن
lessons-about = { $mode } – { $steps } گام
lessons-done = همهٔ درس‌ها را یاد گرفتید
lessons-done-text = هر وقت خواستید، به هر کدام دوباره سر بزنید.
learn-games = یک بازی یاد بگیرید
learn-library-text = مطالعه‌ها و بازی‌های واردشدهٔ شما
learn-analysis-text = حرکت‌ها را با کمک رایانه امتحان کنید
lesson-step = گام { $step } از { $total }
lesson-punished = باخت با پاسخ { $reply }
lesson-sent = این حرکت پاسخ را به صفحهٔ { $board } می‌فرستد.
lesson-complete = درس تمام شد!
lesson-play = شروع این بازی
lesson-next = درس بعدی

## The arcade

hearts-left = { $left } از { $total } جان
twist-you-open = شما شروع می‌کنید
twist-bot-opens = ربات شروع می‌کند
twist-your-marks = { $marks ->
    [one] از ابتدا { $marks } مهره دارید
   *[other] از ابتدا { $marks } مهره دارید
}
twist-bot-marks = ربات از ابتدا یک مهره دارد
challenge-text = اولین بازی‌ای که تمام کنید حساب می‌شود. برد یک ستاره دارد، برد حداکثر در { $near } حرکت دو ستاره و حداکثر در { $par } حرکت سه ستاره.
challenge-counted = بازی امروز ثبت شده است. می‌توانید برای تمرین تکرارش کنید؛ بازی تازه نیمه‌شب می‌رسد.
challenge-par = حرکت‌های هدف
challenge-today = امتیاز امروز
challenge-streak = روزهای پیاپی
challenge-best-streak = رکورد پیاپی
challenge-score = { $score } امتیاز.
challenge-replayed = { $score } امتیاز. بازی اولتان با { $first } امتیاز حساب می‌شود.
gauntlet-title = ماراتن
gauntlet-text = سه جان، هر دور یک بازی تازه، و ربات‌هایی که مدام قوی‌تر می‌شوند.
gauntlet-standing = تا اینجا { $wins }. بعدی: { $game }.
gauntlet-wins = { $wins ->
    [one] { $wins } برد
   *[other] { $wins } برد
}
gauntlet-best = رکورد: { $wins }.
gauntlet-over = { $wins ->
    [one] ماراتن با { $wins } برد تمام شد.
   *[other] ماراتن با { $wins } برد تمام شد.
}
gauntlet-next = بازی بعدی
gauntlet-new = یک بار دیگر
run-title = صعود
run-text = هفت طبقه تا غول آخر بالا بروید و سر راه طلسم (توانایی ویژه) جمع کنید.
run-standing = در طبقهٔ { $floor } هستید.
run-best = رکورد طبقه‌ها: { $floors }.
run-ready = هفت طبقه و یک غول
run-rooms = آنچه شاید سر راهتان باشد
run-rules = با سه جان و یک طلسم دلخواه شروع می‌کنید. هر باخت یک جان کم می‌کند و آن بازی باید تکرار شود. هر صعود نقشه‌ای تازه دارد.
run-new = شروع صعود
run-pick = یک طلسم انتخاب کنید
run-choose = طبقهٔ { $floor }: راهتان را انتخاب کنید
run-floor = طبقهٔ { $floor }
run-cleared = این طبقه فتح شد.
run-again = این طبقه را باید دوباره بازی کنید.
run-drawn = دوباره بازی کنید. با سه تساوی پیاپی از این اتاق می‌گذرید.
run-won = غول آخر شکست خورد!
run-lost = { $floors ->
    [one] صعود پس از { $floors } طبقه تمام شد.
   *[other] صعود پس از { $floors } طبقه تمام شد.
}
run-map = نقشه
run-relics = طلسم‌های شما
run-abandon = شروع از نو
run-abandon-title = این صعود را رها می‌کنید؟
run-abandon-text = طلسم‌هایش از دست می‌روند و صعود تازه‌ای شروع می‌شود. طبقه‌هایی که فتح کرده‌اید همچنان حساب می‌شوند.
room-fight = نبرد
room-fight-text = بازی با رباتی که حرکت اول با اوست.
room-elite = پهلوان
room-elite-text = رباتی قوی‌تر که نگهبان یک طلسم است
room-rest = استراحت
room-rest-text = یک جان برمی‌گرداند
room-relic = گنج
room-relic-text = انتخاب از میان سه طلسم
room-boss = غول آخر
room-boss-text = شکستش دهید تا صعود را ببرید
relic-spent = مصرف شده است.
relic-bomb = بشکهٔ باروت
relic-bomb-text = یک بمب در هر بازی‌ای که بمب در آن مجاز است. یک مهرهٔ حریف را حذف می‌کند.
relic-wall = مالهٔ اوستا
relic-wall-text = دو دیوار در هر بازی‌ای که دیوار در آن مجاز است.
relic-rockfall = ریزش کوه
relic-rockfall-text = سنگ‌ها روی صفحه پخش می‌شوند و مهرهٔ آغازین پهلوان را دفن می‌کنند.
relic-seed = بذر
relic-seed-text = هر بازی را با یک مهرهٔ اضافه شروع می‌کنید.
relic-banner = درفش
relic-banner-text = حرکت اول هر بازی با شماست.
relic-lantern = فانوس
relic-lantern-text = می‌توانید راهنمایی بگیرید.
relic-hourglass = ساعت شنی
relic-hourglass-text = می‌توانید حرکت‌ها را پس بگیرید.
relic-lullaby = لالایی
relic-lullaby-text = پهلوان‌ها و غول آخر یک سطح ضعیف‌تر بازی می‌کنند.
relic-heart = دل شیر
relic-heart-text = یک جان بیشتر.
relic-shield = سپر بلا
relic-shield-text = باخت بعدی‌تان جانی کم نمی‌کند.
relic-truce = پرچم سفید
relic-truce-text = مساوی، برد حساب می‌شود.
relic-kettle = سماور
relic-kettle-text = استراحت همهٔ جان‌ها را برمی‌گرداند.
relic-compass = قطب‌نما
relic-compass-text = می‌توانید وارد هر اتاقی از طبقهٔ بعد شوید.
relic-trophy = بازوبند پهلوانی
relic-trophy-text = شکست دادن هر پهلوان یک جان برمی‌گرداند.

## Progress

records-bots = به تفکیک ربات
records-streaks = برد پیاپی (رکورد)
records-streak = { $streak } ({ $best })
achievements-title = دستاوردها
achievements-earned = کسب‌شده
achievements-waiting = باقی‌مانده
achievement-prize = قفل «{ $item }» را باز می‌کند ({ $kind }).
honour-level = سطح { $level }!
honour-earned = دستاورد: { $name }.
honour-prize = دستاورد: { $name }. قفل «{ $item }» در گنجینه‌تان باز شد.

count-games = { $goal } بازی را تمام کنید.
count-wins = { $goal ->
    [one] یک ربات را شکست دهید.
   *[other] { $goal } بازی را از ربات‌ها ببرید.
}
count-modes = در { $goal } بازی متفاوت، یک ربات را شکست دهید.
count-beaten = ربات { $name } یا رباتی قوی‌تر را شکست دهید.
count-streak = مقابل یک سطح ثابت و بالاتر از مبتدی، { $goal } بار پیاپی ببرید.
count-fork = { $goal } بازی را پس از تهدید هم‌زمان در دو جهت ببرید.
count-untouched = { $goal } بازی را ببرید، بی‌آنکه حتی یک بار در یک‌حرکتیِ باخت باشید.
count-comeback = بازی‌ای را ببرید که در آن سه بار تهدید شده‌اید.
count-captures = در پنته با گرفتن پنج جفت ببرید.
count-blitz = { $goal } بازی را با ساعت برق‌آسا ببرید.
count-underdog = به یک ربات آوانس بدهید و ببرید.
count-boss = مرحلهٔ آخر { $name } را ببرید.
count-stars = در سفر { $goal } ستاره بگیرید.
count-puzzles = { $goal } معما حل کنید.
count-deep = { $goal } معمای پنج‌حرکتی یا بلندتر را بی‌اشتباه حل کنید.
count-dailies = معمای روز را { $goal } روز پیاپی حل کنید.
count-rush = در رگبار معما { $goal } امتیاز بگیرید.
count-lessons = { $goal } درس را تمام کنید.
count-par = در { $goal } چالش روز، هر سه ستاره را بگیرید.
count-challenges = چالش روز را { $goal } روز پیاپی بازی کنید.
count-gauntlet = در یک ماراتن { $goal } بازی را ببرید.
count-floors = غول آخر یک صعود را شکست دهید.
count-relics = در یک صعود { $goal } طلسم داشته باشید.
count-level = به سطح { $goal } برسید.
count-contracts = { $goal ->
    [one] در نوداسپیس یک قرارداد را ببرید.
   *[other] در نوداسپیس { $goal } قرارداد را ببرید.
}
count-characters = هر چهار حریف نوداسپیس را شکست دهید.
count-threat = در نوداسپیس قراردادی با سطح خطر { $goal } را ببرید.
count-marathons = در نوداسپیس یک «ماراتن برتری» را ببرید.

achievement-first-win = دشت اول
achievement-wins-25 = مهرهٔ مار
achievement-wins-200 = گرگ باران‌دیده
achievement-games-100 = پای ثابت
achievement-modes-5 = از هر چمن گلی
achievement-modes-15 = آچار فرانسه
achievement-beat-medium = خیرالامور
achievement-beat-hard = نابرده رنج
achievement-beat-expert = دست بالای دست
achievement-beat-master = فوت کوزه‌گری
achievement-streak-5 = روی دور برد
achievement-forks-10 = یک تیر و دو نشان
achievement-untouched-10 = رویین‌تن
achievement-comeback = از دهان شیر
achievement-captures = جیب‌های پر
achievement-blitz-5 = مثل برق و باد
achievement-underdog = فلفل نبین چه ریزه
achievement-boss-pip = آن سوی آینه
achievement-boss-mo = جواز تخریب
achievement-boss-sage = گریز از مرکز
achievement-boss-bruno = پرچم شطرنجی
achievement-boss-vex = تارومار
achievement-boss-nyx = پایان شب سیه
achievement-stars-50 = ستارهٔ نوظهور
achievement-stars-126 = هفت آسمان ستاره
achievement-puzzles-10 = دست‌گرمی
achievement-puzzles-100 = چشم عقاب
achievement-puzzles-500 = معما چو حل گشت
achievement-deep-10 = دوراندیش
achievement-dailies-7 = شنبه تا جمعه
achievement-dailies-30 = ترک عادت، هرگز
achievement-rush-12 = ساعت اوج
achievement-lessons-3 = نیمکت اول
achievement-lessons-21 = شاگرد اول
achievement-par-3 = مختصر و مفید
achievement-challenges-7 = همیشه پایه
achievement-gauntlet-6 = نفس پولادین
achievement-run-won = فاتح هفت‌خان
achievement-relics-5 = کلاغ کلکسیونر
achievement-contracts-1 = مهر و امضا
achievement-contracts-20 = بازار گرم
achievement-characters-4 = آدم‌شناس
achievement-threat-5 = اعصاب فولادی
achievement-marathon = صبر ایوب
achievement-level-10 = دورقمی
achievement-level-25 = کمرکش کوه
achievement-level-50 = قلهٔ قاف

## The collection

kind-marks = مهره‌ها
kind-celebration = جشن‌ها
kind-line = خط‌های برد
kind-frame = قاب‌ها
kind-title = لقب‌ها
item-plain = معمولی
item-plain-text = از اول مال شماست.
item-wear = استفاده
item-worn = فعال
item-locked = قفل
item-unlock = برای باز کردن: { $requirement }
item-earned = جایزهٔ «{ $name }».
marks-candy = آب‌نبات
marks-chalk = گچ
marks-neon = نئون
marks-pixel = پیکسل
marks-garden = باغ
marks-gem = جواهر
celebration-confetti = کاغذرنگی
celebration-hearts = قلب‌ها
celebration-stars = ستاره‌ها
celebration-bubbles = حباب‌ها
celebration-petals = گلبرگ‌ها
celebration-fireworks = آتش‌بازی
line-dotted = نقطه‌چین
line-ribbon = روبان
line-laser = لیزر
line-frost = یخ
line-ember = اخگر
line-gold = ورق طلا
frame-rope = طناب
frame-bronze = برنز
frame-silver = نقره
frame-laurel = برگ غار
frame-gold = طلا
frame-stars = پرستاره
