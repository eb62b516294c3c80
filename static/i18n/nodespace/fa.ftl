### Persian. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = قرارداد
ns-kind-control = کنترل قلمرو
ns-kind-encirclement = محاصرهٔ گره‌ها
ns-kind-severance = تجزیهٔ شبکه
ns-kind-marathon = ماراتن برتری
ns-kind-training = قرارداد آموزشی
ns-kind-mapping = نقشه‌برداری شبکه
ns-kind-doctrine = دکترین سفارشی
ns-kind-at = { $kind }، خطر { $threat }
ns-topology-clustered = خوشه‌ای
ns-topology-linear = خطی
ns-topology-radial = شعاعی
ns-topology-mapping = فایروال‌دار
ns-opponent-aggressive = تهاجمی
ns-opponent-defensive = تدافعی
ns-opponent-adaptive = تطبیقی
ns-opponent-asymmetric = نامتقارن
ns-character-aggressive = به هر چه دستش برسد حمله می‌کند و به‌ندرت گرهی را تقویت می‌کند. خطوطش دراز و باریک‌اند. پیش‌بینی نوبتش همیشه درست درمی‌آید.
ns-character-defensive = زود تقویت می‌کند، زیر حمله سنگر می‌بندد و فقط به هدف‌های ارزان حمله می‌کند. پیش‌بینی نوبتش همیشه درست درمی‌آید.
ns-character-adaptive = به بازی شما پاسخ می‌دهد. اگر بتازید با شما مسابقه می‌دهد، اگر در لاک دفاعی بروید خط تأمینتان را محک می‌زند، و اگر خط تأمین خودش تهدید شود ترمیمش می‌کند. از هر ده پیش‌بینی یکی بلوف است.
ns-character-asymmetric = از اول تا آخر یک‌جور بازی نمی‌کند و به‌مرور حرکت‌های بیشتری می‌گیرد. مراقب تغییرش باشید. از هر چهار پیش‌بینی یکی بلوف است.
ns-title-novice = تازه‌کار
ns-title-runner = پیک
ns-title-operator = اپراتور
ns-title-analyst = تحلیلگر
ns-title-architect = معمار
ns-title-ghost = شبح
ns-colour-amber = کهربایی
ns-colour-green = سبز
ns-colour-ice = یخی
ns-colour-rose = گلی
ns-colour-bone = استخوانی
# For an empty list of nodes or actions.
ns-none = هیچ
ns-of = { $part } از { $whole }
ns-versus = { $own } به { $other }

## The contract board

# At most 4 letters each.
ns-bar-reputation = شهرت
ns-bar-credits = سکه
ns-welcome = شبکه را گره به گره بگیرید، خط تأمین خود را حفظ کنید و یاد بگیرید دست حریف را بخوانید. محدودیت زمانی در کار نیست.
ns-contracts = قراردادها
ns-under-way = در جریان
ns-resume = ادامه
ns-turn-of = نوبت { $turn } از { $limit }
ns-turns = { $count } نوبت
ns-pays = دستمزد: { $credits } سکه، { $reputation } شهرت
ns-threat = خطر
ns-threat-number = خطر { $threat }
ns-threat-of = خطر { $threat } از ۵
ns-locked = قفل
ns-opens-at = با شهرت { $reputation }
ns-needs = با شهرت { $reputation } باز می‌شود.
ns-deck = کنسول شما
ns-summary = خلاصه
ns-summary-text = کارنامه، لقب و رنگ کنسول
ns-study = بررسی
ns-study-text = مرور بازی و آزمودن راهی دیگر
ns-training-text = تأمین، دفاع و هدف‌ها در نُه نوبت
ns-missing = اینجا چیزی نیست
ns-missing-text = چنین قراردادی در این دستگاه نیست. اگر آن را در دستگاه دیگری بازی کرده‌اید، در هر دو وارد حساب شوید تا همگام شوند.

## The briefing

ns-goal-control = { $nodes } گره از { $size } گره را { $checks } دور پیاپی تأمین‌شده نگه دارید.
ns-goal-encirclement = حریف را به حداکثر { $siege } گرهِ تأمین‌شده محدود کنید، سه‌چهارم گره‌های اطراف آن‌ها را بگیرید و این وضع را { $checks } دور حفظ کنید.
ns-goal-severance = گره‌های حریف را به { $groups } گروه جدا تجزیه کنید.
ns-goal-severance-held = گره‌های حریف را به { $groups } گروه جدا تجزیه کنید و آن‌ها را { $checks } دور پیاپی جدا نگه دارید.
ns-goal-marathon = در مجموع ده دور آخر، بیش از حریف گرهِ تأمین‌شده داشته باشید.
ns-goal-training = { $nodes } گره را { $checks } دور پیاپی تأمین‌شده، یعنی وصل به هستهٔ خود، نگه دارید.
ns-goal-mapping = { $nodes } گره از { $size } گره را { $checks } دور پیاپی تأمین‌شده نگه دارید.
ns-goal-doctrine = با دکترینی از خودتان، { $nodes } گره از { $size } گره را { $checks } دور پیاپی تأمین‌شده نگه دارید.
ns-terms-control = دورها از نوبت { $from } برای هدف حساب می‌شوند، اما حریفی که امیدی نداشته باشد زودتر تسلیم می‌شود. حریف هم می‌تواند با همین هدف ببرد. اگر تا پایان نوبت { $limit } کسی نبرده باشد، امتیاز برنده را تعیین می‌کند: مجموع گره‌های تأمین‌شدهٔ هر طرف در ده دور آخر. در تساوی، شما می‌بازید.
ns-terms-encirclement = از نوبت { $from }، هدف پس از هر دور سنجیده می‌شود. اگر حریف { $nodes } گره را سه دور تأمین‌شده نگه دارد یا نوبت { $limit } تمام شود، می‌بازید.
ns-terms-severance = از نوبت { $from }، هدف پس از هر دور سنجیده می‌شود و حریف هم می‌تواند همین‌طور ببرد. اگر نوبت { $limit } تمام شود، می‌بازید.
ns-terms-marathon = پس از نوبت { $limit }، گره‌های تأمین‌شدهٔ هر طرف در ده دور آخر جمع زده می‌شوند و مجموع شما باید بیشتر باشد. در نیمهٔ دوم، حریفی که امیدی نداشته باشد تسلیم می‌شود.
ns-terms-training = یک راهنما هر گام را به شما می‌گوید و حرکت‌های حریف از پیش تعیین شده‌اند. قراردادها سکه و شهرت می‌دهند و شهرت قراردادهای سخت‌تر را باز می‌کند.
ns-terms-mapping = از نوبت { $from }، هدف پس از هر دور سنجیده می‌شود. اگر حریف { $nodes } گره را سه دور تأمین‌شده نگه دارد یا نوبت { $limit } تمام شود، می‌بازید.
ns-terms-doctrine = { ns-terms-control } خودتان حرکتی نمی‌کنید، اما میان نوبت‌ها می‌توانید مکث و ویرایش کنید.
# How each kind of board is played. { $nodes } are the nodes that matter most, which are marked on the map.
ns-plan-clustered = گروه‌ها فقط در پل‌های { $nodes } به هم می‌رسند. از پل خودتان محافظت کنید. اگر پل حریف را بگیرید، هر چه آن سوی پل دارد قطع می‌شود.
ns-plan-linear = زودتر از حریف به وسط، یعنی { $nodes }، برسید و بعد خط او را بشکنید. اینجا سنگر بستن فتح را { $brace } حرکت گران‌تر می‌کند، پس تقویت گرهِ جلویی‌تان را برای وقتی بگذارید که زیر حمله است. گرهِ سطح ۳ نمی‌تواند سنگر ببندد: آن‌قدر به گرهِ حریف حمله کنید تا به این سطح برسد.
ns-plan-radial = همهٔ شعاع‌ها در مرکز، یعنی { $nodes }، به هم می‌رسند. گرفتنش آسان است و نگه داشتنش سخت. تا وقتی آن را دارید، شعاع‌ها را تصاحب کنید و به گره‌هایی حمله کنید که هنوز به هستهٔ حریف وصل‌اند.
ns-opponent-is = حریف: { $name }
ns-your-record = کارنامهٔ شما
ns-never-met = بدون رویارویی
ns-record-of = { $won } برد از { $played }
ns-scoring = امتیازدهی
ns-reputation = شهرت
ns-bonus = برد زودهنگام تا ۲۰۰ سکه اضافه می‌کند و اگر هیچ گرهی از شما قطع نشود، ۵۰ سکهٔ دیگر می‌گیرید. باخت ۵۰ سکه می‌دهد و ۲ واحد از شهرت کم می‌کند.
ns-bonus-marathon = سهم نهایی شما از شبکه تا ۵۰۰ سکه اضافه می‌کند و اگر هیچ گرهی از شما قطع نشود، ۵۰ سکهٔ دیگر می‌گیرید. باخت ۵۰ سکه می‌دهد و ۲ واحد از شهرت کم می‌کند.
ns-bonus-training = فقط یک بار دستمزد دارد و رها کردنش هزینه‌ای ندارد.
ns-bonus-mapping = مبلغ قرارداد برای هر سه مرحله است. خرابکاری بی‌اشتباه ۴۰۰ سکه اضافه می‌کند و اگر هیچ گرهی از شما قطع نشود، ۵۰ سکهٔ دیگر می‌گیرید. باخت ۵۰ سکه می‌دهد و ۲ واحد از شهرت کم می‌کند.
ns-practice-text = این بازی تمرینی است. نه دستمزدی دارد و نه هزینه‌ای.
ns-accept = پذیرش قرارداد
ns-busy = «{ $contract }» در جریان است. اول آن را تمام یا رها کنید.

## The board

ns-practice = تمرین
ns-recording = در حال ضبط
ns-turn = نوبت
# At most 6 letters each: the player and the opponent, above their actions.
ns-you = شما
ns-them = حریف
ns-pool-left = حرکت‌های مانده: { $count }
ns-pool-next = حرکت‌های نوبت بعد: { $count }
ns-balance = تأمین { $own } به { $other }
ns-bridges = پل‌ها
ns-map = نقشه. گره‌های شما: { $own }. گره‌های حریف: { $theirs }.
ns-yours = مال شما
ns-theirs = مال حریف
ns-neutral = بی‌طرف
ns-is-core = هسته
ns-is-firewall = ناحیهٔ فایروال
ns-is-supplied = تأمین‌شده
ns-is-cut-off = قطع‌شده
ns-is-level = سطح { $level }
ns-is-contested = زیر حمله
ns-is-braced = سنگربسته
ns-is-bridge = پل
ns-is-flagged = پرچم‌دار
ns-is-pulled = نفوذ { $pull }
ns-do-claim = تصاحب { $node }
ns-do-contest = حمله به { $node }
ns-do-capture = فتح { $node }
ns-do-fortify = تقویت { $node }
ns-costs = { $cost ->
    [one] هزینه: { $cost } حرکت
   *[other] هزینه: { $cost } حرکت
}
# These three stand beside a button, in two lines of 22 letters. Each number is of actions.
ns-costs-assault = هزینه: { $cost }، سپس { $capture } برای فتح
ns-costs-assault-braced = هزینه: { $cost }، سپس { $capture } برای فتح (با سنگر { $braced })
ns-costs-brace = هزینه: { $cost }. حریف { $capture } لازم دارد و { $pool } دارد.
ns-cuts-off = { $count ->
    [one] { $count } گره را قطع می‌کند
   *[other] { $count } گره را قطع می‌کند
}
# Five of these share one line, so at most 8 letters in a word.
ns-undo = واگرد
ns-inspect = وارسی
ns-scout = شناسایی
ns-tools = ابزارها
ns-end-turn = پایان نوبت
# Ends every remaining turn of a lost contract at once.
ns-run-out = پرش به پایان
ns-preview = پیش‌نمایش
ns-preview-cuts = قطع خواهد شد: { $nodes }
ns-preview-leaves = بعد: { $supplied } تأمین‌شده، { $count } حرکت مانده
ns-debrief = گزارش
ns-silent = پاسخی نیامد
ns-silent-text = حریف از کار افتاد. بازی ذخیره شده است.
ns-analyst = تحلیلگر:

## The goal meter

ns-meter = هدف
# Labels of bars. Two may share a line, so at most 21 letters each when filled in.
ns-meter-nodes = هدف { $need } گره، دارید { $have }
ns-meter-penned = حریف: { $have }، کاهش به { $need }
ns-meter-ring = محاصره: { $have } از { $need }
ns-meter-their-groups = گروه‌های حریف: { $have } از { $need }
ns-meter-own-groups = شما: { $have }، باخت در { $need }
ns-meter-score = شما { $own }، حریف { $other }
ns-meter-held = حفظ هدف: { $held } از { $rounds } دور
# What is needed next. At most 38 letters each.
ns-meter-reach = به هدف برسید و { $rounds } دور حفظش کنید.
ns-meter-once = از نوبت { $turn }، با تجزیهٔ حریف می‌برید.
ns-meter-early = تا نوبت { $turn } یا تسلیم حریف حفظش کنید.
ns-meter-hold = { $rounds ->
    [one] رسیدید! تا پایان این دور حفظش کنید.
   *[other] رسیدید! { $rounds } دور دیگر حفظش کنید.
}
ns-meter-or-score = حفظ هدف، یا امتیاز بیشتر در نوبت { $turn }.
ns-meter-scored-from = گره‌هایتان از نوبت { $turn } امتیاز دارند.
ns-meter-score-decides = پس از نوبت { $turn }، امتیاز بیشتر می‌برد.
ns-meter-they-lead = حریف به هدف رسید! شمارش از نوبت { $turn }.
ns-meter-they-hold = { $rounds ->
    [one] مانعش شوید، وگرنه همین دور می‌برد!
   *[other] مانعش شوید، وگرنه { $rounds } دور دیگر می‌برد!
}
ns-meter-lost = دیگر نمی‌شود این قرارداد را برد.

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = آخرین حرکت‌ها
ns-log-begin = نوبت شماست. گرهی را انتخاب کنید تا هزینه‌اش را ببینید.
ns-log-you = شما:
ns-log-them = حریف:
ns-log-turn = نوبت { $turn }، حرکت با شماست.
ns-log-at-stake = { $count ->
    [one] اگر حریف فتح کند، { $count } گره قطع می‌شود.
   *[other] اگر حریف فتح کند، { $count } گره قطع می‌شود.
}
ns-log-breach = رویداد فایروال: { $node } به سطح ۰ افتاد.
ns-did-claim = تصاحب { $node }
ns-did-contest = حمله به { $node }
ns-did-capture = فتح { $node }
ns-did-cut = فتح { $node } و قطع { $nodes }
ns-did-fortify = تقویت { $node }
# { $action } is one of those above.
ns-did-again = { $action } ({ $times } بار)
ns-did-scout = شناسایی
ns-did-wait = پایان نوبت
ns-did-resign = تسلیم
ns-taken-back = پس گرفته شد: { $action }.
ns-forecast = برنامهٔ حریف: { $steps }. اگر مانع شوید: { $next }.

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = نوبت حریف است.
ns-refused-over = قرارداد تمام شده است.
ns-refused-core = هسته تغییر نمی‌کند.
ns-refused-source = کنار آن منبعی ندارید.
ns-refused-firewall = کنار ناحیهٔ فایروال دو منبع لازم دارید.
ns-refused-scripted = اینجا فقط دکترین شما بازی می‌کند.
ns-refused-cut-off = از هستهٔ شما قطع شده است.
ns-refused-fortified = تا آخر تقویت شده است.
ns-refused-unripe = نوبت بعد می‌توانید فتحش کنید.
ns-refused-spent = حرکتی نمانده. نوبت را تمام کنید.
ns-refused-dear = { $cost } حرکت لازم است و { $left } حرکت دارید.
ns-refused-changed = آن گره تغییر کرده است.
ns-refused-resting = شناسایی بعدی در نوبت { $turn }.
ns-refused-acted = پیش از حرکت اول شناسایی کنید.
ns-refused-undo = در این نوبت چیزی برای واگرد نیست.
ns-refused-guided = اول: { $action }.

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = دایره‌ها مال شما هستند و A هستهٔ شماست. گرهِ C را انتخاب و تصاحب کنید. هر گرهِ بی‌طرف کنار گره‌هایتان را می‌شود تصاحب کرد.
ns-lesson-end = از گرهی که تازه گرفته‌اید، تا نوبت بعد نمی‌شود جلوتر رفت. نوبت را تمام کنید و مراقب لوزی‌ها باشید.
ns-lesson-source = حالا C یک منبع است: گرهی تأمین‌شده که از آغاز نوبت مال شما بوده. از آنجا E را تصاحب کنید.
ns-lesson-saving = هر نوبت ۳ حرکت دارید، و اگر از نوبت قبل حرکتی مانده باشد، یکی بیشتر. نوبت را تمام کنید.
ns-lesson-supply = هر گره تا وقتی با گره‌های خودتان به هسته وصل باشد تأمین می‌شود. گرهِ G را تصاحب کنید. این گره به E وابسته است، پس E پل است.
ns-lesson-watch = خط‌های روشن مسیر تأمین‌اند. فقط گره‌های تأمین‌شده امتیاز دارند و دفاع می‌کنند. نوبت را تمام کنید.
ns-lesson-contest = گرفتن گرهِ حریف دو نوبت طول می‌کشد. گرهِ H را انتخاب کنید تا کل هزینه و آنچه قطع می‌شود را ببینید. بعد به آن حمله کنید.
ns-lesson-ripen = گرهِ H هنوز برای صاحبش کار می‌کند. فقط در نوبت بعد می‌توانید فتحش کنید. نوبت را تمام کنید.
ns-lesson-capture = حریف به E حمله کرده، اما از گره‌هایی که به H وابسته‌اند. گرهِ H را فتح کنید و ببینید چه بر سرشان می‌آید.
ns-lesson-cut = گره‌های F و D قطع شده‌اند و نه دفاع می‌کنند، نه حمله. حالا H را تقویت کنید تا گرفتنش گران‌تر شود.
ns-lesson-lapse = حریف کنار E منبعی ندارد، پس نمی‌تواند فتحش کند و حمله‌اش باطل می‌شود. نوبت را تمام کنید.
ns-lesson-brace = گرهِ H زیر حمله است. اگر حالا تقویت شود، سنگر هم می‌بندد و فتحش برای حریف گران‌تر می‌شود. آن را تقویت کنید.
ns-lesson-weak = گرهِ قطع‌شده در هر سطحی که باشد دفاعی ندارد. به F حمله کنید.
ns-lesson-together = چند حمله می‌توانند هم‌زمان در جریان باشند. به D هم حمله کنید.
ns-lesson-hold = نوبت را تمام کنید و ببینید H دوام می‌آورد یا نه.
ns-lesson-take = هزینه حریف را منصرف کرد. حمله‌های شما آماده‌اند. گرهِ F را فتح کنید.
ns-lesson-last = گرهِ D را فتح کنید تا هشت گرهِ تأمین‌شده داشته باشید و نوار هدف در بالا پر شود.
ns-lesson-check = رسیدن به هدف برای برد کافی نیست. باید آن را تا پایان سه دور پیاپی حفظ کنید. نوبت را تمام کنید.
ns-lesson-guard = یک دور حفظ شد. اما G زیر حمله است: اگر از دست برود، شمارش از نو آغاز می‌شود. گرهِ G را تقویت کنید.
ns-lesson-defence = هر سطح برایتان ۱ حرکت هزینه دارد. حالا حریف برای فتح G باید ۳ حرکت بدهد، و ۳ حرکت هم دارد. دوباره G را تقویت کنید.
ns-lesson-wall = حریف هنوز از پس هزینه برمی‌آید. باز هم G را تقویت کنید: در سطح ۳، با دو همسایهٔ خودی و سنگر، فتحش ۴ حرکت می‌خواهد.
ns-lesson-second = گرهِ G از دسترس حریف دور شد، اما سه حرکت خرج برداشت. نوبت را تمام کنید.
ns-lesson-price = دو دور حفظ شد. دفاع حریف هم همین‌طور است: حمله به F فقط ۱ حرکت خواست، اما Z تقویت شده و ۳ حرکت می‌خواهد. به Z حمله کنید.
ns-lesson-again = یک حرکت مانده و H زیر حمله است. همیشه یکی برای چنین وقتی نگه دارید. گرهِ H را تقویت کنید.
ns-lesson-third = نوبت را تمام کنید تا ببرید. در قرارداد واقعی، دورها از نوبتی معین شمرده می‌شوند، اما حریفِ ناامید زودتر تسلیم می‌شود.
ns-lesson-done = بازی همین است: زود تصاحب کنید، به گره‌های ارزان یا پل‌های خط تأمین حریف حمله کنید و برای حفظ هدف سنگر ببندید.

## Tools

ns-to-map = بازگشت به نقشه
ns-nodes = فهرست گره‌ها
ns-whole-log = همهٔ حرکت‌ها
ns-profile = حریف
ns-influence = نفوذ
ns-next-group = گروه بعدی
ns-flag = پرچم زدن به گره
ns-link = اتصال گروه‌ها
ns-regions = مقایسهٔ ناحیه‌ها
ns-snapshots = عکس‌ها
ns-record = ضبط ماکرو
ns-replay = اجرای ماکرو
# The quiet drone that tells who holds more.
ns-hum = زمزمه
ns-help = قوانین و کلیدها
ns-abandon = رها کردن
ns-abandon-title = این قرارداد را رها می‌کنید؟
ns-abandon-text = دستمزدی نمی‌گیرید و ۲ واحد از شهرتتان کم می‌شود. اگر فقط از صفحه خارج شوید، قرارداد منتظرتان می‌ماند.
ns-abandon-free = هزینه‌ای ندارد. اگر فقط از صفحه خارج شوید، بازی منتظرتان می‌ماند.
ns-scouting-locked = شناسایی با شهرت { $reputation } باز می‌شود.
ns-flagged = گرهِ { $node } پرچم خورد.
ns-unflagged = پرچم گرهِ { $node } برداشته شد.
ns-group-of = گروه: { $nodes }.
ns-choose = انتخاب { $node }
ns-choose-second = گرهی بیرون از گروه { $node } انتخاب کنید.
ns-same-group = این دو در یک گروه‌اند.
ns-path = ارزان‌ترین مسیر: { $nodes }. حرکت لازم برای گرفتن گره‌های میانی: { $cost }.
ns-no-path = همهٔ مسیرهای میان آن‌ها از هستهٔ حریف می‌گذرند.
ns-macro-recording = حرکت‌هایتان ضبط می‌شوند. برای توقف، دوباره «ضبط ماکرو» را بزنید.
ns-macro-nothing = چیزی ضبط نشد.
ns-macro-recorded = ماکرو: { $actions }.
ns-macro-none = اول یک ماکرو ضبط کنید.
ns-macro-stopped = ماکرو در «{ $action }» متوقف شد. { $reason }
ns-snapshot = گرفتن عکس
ns-snapshot-taken = عکس { $number } از { $most } گرفته شد.
ns-snapshots-full = هر { $most } عکس گرفته شده است. اول یکی را حذف کنید.
ns-snapshots-text = عکس، صفحه را همان‌طور که هست نگه می‌دارد. یکی را برای مقایسه با اکنون انتخاب کنید، یا دو تا را برای مقایسه با هم.
ns-snapshot-name = عکس { $number }، نوبت { $turn }
ns-snapshot-drop = حذف عکس { $number }
ns-now = اکنون
ns-compare = مقایسه
ns-changed = دست‌به‌دست‌شده
ns-changed-to-you = به شما
ns-changed-to-them = به حریف
ns-strategy-same = راهبرد حریف در هر دو یکی است. { $posture }
ns-strategy-shift = راهبرد حریف فرق دارد. اولی: { $before } دومی: { $after }

## A node, a group and the opponent

ns-node = گرهِ { $node }
ns-group = گروه { $node }
ns-owner = صاحب
ns-level = سطح
ns-defence = دفاع
ns-supply = تأمین
ns-price = حرکت لازم برای گرفتن
ns-priceless = گرفتنی نیست
ns-losing-cuts = با سقوطش قطع می‌شود
ns-taking-cuts = با فتحش قطع می‌شود
ns-neighbours = همسایه‌ها
ns-whole-group = نمایش کل گروه
ns-joined-to = کنار { $nodes }
ns-size = گره‌ها
ns-supplied = تأمین‌شده
ns-border = گره‌های اطراف
ns-advice-best = { $action }: ظاهراً الان بهترین حرکت شماست.
ns-advice-rather = اینجا هم می‌شود حرکتی کرد، اما این بهتر به نظر می‌رسد: { $action }.
ns-advice-reconnect = پیش از آنکه حریف آن را بگیرد، دوباره به هسته وصلش کنید.
ns-advice-bypass = گره‌های دیگری به آن وابسته‌اند. تقویتش کنید یا مسیر دومی باز کنید.
ns-advice-capture = منبعی کنارش نگه دارید و نوبت بعد فتحش کنید.
ns-advice-leave = فعلاً اینجا کاری نیست.
ns-lately = پنج نوبت آخرش
ns-posture-unseen = هنوز چیزی رو نکرده است.
ns-posture-expanding = در گره‌های بی‌طرف پیش می‌رود.
ns-posture-entrenching = در لاک دفاعی فرو می‌رود.
ns-posture-attacking = به مرز شما حمله می‌کند.
ns-posture-cutting = خط تأمین شما را نشانه گرفته است.
ns-count-claim = تصاحب‌ها
ns-count-contest = حمله‌ها
ns-count-capture = فتح‌ها
ns-count-fortify = تقویت‌ها

## Rules and keys

ns-legend = نقشه
ns-legend-own = مال شما
ns-legend-enemy = مال حریف
ns-legend-neutral = بی‌طرف
ns-legend-core = هسته
ns-legend-level = سطح ۲
ns-legend-cut = قطع‌شده
ns-legend-contest = زیر حمله
ns-legend-brace = سنگربسته
ns-legend-bridge = پل: بقیه به آن وابسته‌اند
ns-legend-forecast = در پیش‌بینی
ns-legend-fallback = برنامهٔ جایگزین حریف
ns-legend-stake = با سقوط گرهِ انتخاب‌شده قطع می‌شود
ns-legend-flag = پرچم‌دار
ns-legend-firewall = ناحیهٔ فایروال
ns-rule-turns = هر نوبت ۳ حرکت دارد، و اگر از نوبت قبل حرکتی مانده باشد، ۴ حرکت. نوبت اول شما ۲ حرکت دارد. تصاحب گرهِ بی‌طرف ۱ حرکت هزینه دارد؛ هر بار تقویت گرهِ خودتان هم همین‌طور، تا سطح ۳. تا نوبت را تمام نکرده‌اید می‌توانید حرکت‌ها را پس بگیرید.
ns-rule-supply = هر گره تا وقتی تأمین می‌شود که گره‌های صاحبش آن را به هستهٔ او وصل کنند. وگرنه قطع شده است: نه امتیاز دارد، نه دفاع می‌کند و نه حمله. تصاحب، حمله و فتح فقط کنار یک منبع ممکن است، یعنی گرهی تأمین‌شده که آن را در همین نوبت نگرفته باشید.
ns-rule-contests = در یک نوبت به گرهِ حریف حمله کنید و در نوبت بعد فتحش کنید، وگرنه حمله باطل می‌شود. گرهِ زیر حمله اگر تقویت شود سنگر می‌بندد: در این نقشه، آن فتح { $brace } حرکت گران‌تر می‌شود. سطح تازه هم ممکن است هزینه را بالا ببرد. گرهِ سطح ۳ نمی‌تواند سنگر ببندد.
ns-rule-defence = دفاع هر گره برابر سطح آن است، به‌اضافهٔ ۱ اگر تقویت شده باشد و دو همسایهٔ خودی داشته باشد. برای دفاع ۰ تا ۴، هزینهٔ حمله به‌ترتیب ۱، ۲، ۲، ۳ و ۳ است و هزینهٔ فتح ۱، ۱، ۲، ۲ و ۳.
ns-rule-scouting = شناسایی رایگان است و هر پنج نوبت یک بار، پیش از اولین حرکت نوبت، ممکن است. نشان می‌دهد اگر صبر کنید حریف چه برنامه‌ای دارد، و اگر مانعش شوید برنامهٔ جایگزینش چیست. حریف به هر دو پایبند می‌ماند.
ns-keys = کلیدها
ns-key-move = رفتن به گرهِ همسایه
ns-key-arrows = کلیدهای جهت یا صفحهٔ اعداد
ns-key-wait = صبر
ns-key-commit = انجام حرکت؛ نگه داشتن برای پیش‌نمایش
ns-key-inspect = وارسی؛ دو بار برای گروه؛ نگه داشتن برای نفوذ
ns-key-enter = Enter
ns-key-backspace = Backspace
ns-key-escape = Esc

## The debrief

ns-victory = پیروزی
ns-defeat = شکست
ns-won-by-dominance = شبکه را در دست نگه داشتید و در نوبت { $turn } بردید.
ns-won-by-siege = محاصره‌تان دوام آورد و در نوبت { $turn } بردید.
ns-won-by-split = شبکهٔ حریف را در نوبت { $turn } تجزیه کردید.
ns-won-by-score = با امتیاز { $own } به { $other } بردید.
ns-won-by-resigned = حریف در نوبت { $turn } تسلیم شد.
ns-lost-by-dominance = حریف شبکه را در دست نگه داشت و در نوبت { $turn } برد.
ns-lost-by-split = شبکهٔ شما در نوبت { $turn } تجزیه شد.
ns-lost-by-score = با امتیاز { $own } به { $other } باختید.
ns-lost-by-turns = نوبت { $turn } تمام شد و به هدف نرسیدید.
ns-lost-by-resigned = قرارداد را در نوبت { $turn } رها کردید.
ns-unlock-5 = باز شد: خطر ۲، محاصرهٔ گره‌ها و تجزیهٔ شبکه.
ns-unlock-12 = باز شد: دکترین‌ها و قراردادهای دکترین سفارشی.
ns-unlock-15 = باز شد: خطر ۳، شناسایی و نقشه‌برداری شبکه.
ns-unlock-25 = باز شد: خطر ۴ و ۵، و عکس‌ها.
ns-unlock-50 = باز شد: ماراتن برتری.
ns-pay = دستمزد
ns-pay-fee = مبلغ قرارداد
ns-pay-consolation = حق‌الزحمه
ns-pay-speed = نوبت‌های مانده
ns-pay-territory = سهم از شبکه
ns-pay-unbroken = بدون قطع شدن
ns-pay-script = بازی با دکترین
ns-pay-flawless = خرابکاری بی‌اشتباه
ns-pay-total = جمع سکه‌ها
ns-analysis = تحلیل
ns-efficiency = بازده
ns-bridges-held = پل‌های حفظ‌شده
ns-analysis-text = بازده حرکت‌هایی را می‌شمارد که نه بی‌استفاده ماندند و نه خرج حمله‌ای شدند که باطل شد. تأمین دورهایی را می‌شمارد که در پایانشان هیچ گرهی قطع نبود. پل‌ها در هر دور شمرده می‌شوند.
ns-setbacks = بازی کجا از دست رفت
ns-turn-number = نوبت { $turn }
ns-setback-lost = از دست رفت: { $nodes }
ns-setback-cut = قطع شد: { $nodes }
ns-setback-conceded = حریف تصاحب کرد: { $nodes }
ns-setback-outbuilt = حریف از این دور بهرهٔ بیشتری برد.
ns-moral = یک درس
ns-moral-supply = گره‌هایتان زیاد قطع شدند. پیش از پیشروی، پل پشت سرتان را تقویت کنید یا مسیر دومی باز کنید.
ns-moral-idle = حرکت‌های زیادی را خرج نکردید و فقط یکی به نوبت بعد می‌رسد. بقیه را خرج کنید، حتی اگر شده برای تقویت.
ns-moral-lapsed = بسیاری از حمله‌هایتان باطل شدند. فقط به گرهی حمله کنید که اگر سنگر بست هم از پس هزینه‌اش بربیایید.
ns-moral-walls = بیش از نیاز تقویت کردید. سطح امتیازی ندارد و وقتی گره قطع شود به هیچ کاری نمی‌آید.
ns-moral-bracing = گره‌هایی را از دست دادید که می‌شد در آن‌ها سنگر بست. یک حرکت روی گرهِ زیر حمله اغلب آن را از دسترس حریف دور می‌کند.
ns-moral-control = هیچ گرهی ارزان‌تر از گرهِ بی‌طرف گیرتان نمی‌آید. اول وسط را تصاحب کنید و بعد به تقویت برسید.
ns-moral-encirclement = گره‌هایی را بگیرید که خط تأمین حریف از آن‌ها می‌گذرد. در محاصره، گرهِ قطع‌شده برای او حساب نمی‌شود.
ns-moral-severance = دو گره پیدا کنید که بخشی از شبکهٔ حریف به هر کدام وابسته باشد، و در یک نوبت به هر دو حمله کنید.
ns-moral-marathon = فقط ده دور آخر امتیاز دارند. تا آن موقع آرایشی فشرده داشته باشید، با دو مسیر به هر گره.
ns-moral-mapping = حرکت‌های اضافه‌تان را خرج رسیدن به وسط از دو مسیر کنید، چون ناحیهٔ فایروال دو منبع می‌خواهد.
ns-moral-doctrine = نوبت‌های بالا را در بخش «بررسی» مرور کنید و ببینید دکترینتان به‌جای تصاحب، سنگر بستن یا فتح چه کرد.

## The summary

ns-played = بازی‌ها
ns-win-rate = درصد برد
ns-credits = سکه‌ها
ns-next-title = سکه برای لقب «{ $title }»
ns-top-title = لقبی بالاتر از این نیست.
ns-try-next = پیشنهاد بعدی
ns-best = بهترین قرارداد
ns-worst = بدترین قرارداد
ns-recent = قراردادهای اخیر
ns-close-won = برد در نوبت { $turn }
ns-close-lost = باخت در نوبت { $turn }
ns-close-abandoned = رهاشده در نوبت { $turn }
ns-close-open = ناتمام، نوبت { $turn }
ns-paid = { $credits } سکه، { $reputation } شهرت
ns-colours = رنگ کنسول
ns-colours-text = سکه‌ها قفل رنگ‌ها را باز می‌کنند و هرگز خرج نمی‌شوند.
ns-damaged = ذخیره‌های آسیب‌دیده
ns-damaged-save = دانلود ذخیرهٔ آسیب‌دیده
ns-damaged-text = بارگیری نشد. قرارداد آن از آخرین دور کاملی که ذخیره شده ادامه پیدا می‌کند.

## Two devices, and the study

ns-fork = یک شاخه را انتخاب کنید
ns-fork-text = این قرارداد در دو دستگاه ادامه پیدا کرده است. انتخاب کنید با کدام شاخه ادامه می‌دهید. دیگری در بخش «بررسی» می‌ماند.
ns-line = شاخهٔ { $number }
ns-line-choose = ادامه با شاخهٔ { $number }
ns-line-state = نوبت { $turn }، تأمین { $supplied }
ns-study-empty = قراردادهای تمام‌شده اینجا می‌آیند. یکی را مرور کنید، از هر نوبتی خواستید شاخه بزنید و دو شاخه را با هم مقایسه کنید.
ns-as-played = شاخهٔ اصلی
ns-branch = شاخهٔ فرعی { $number }
ns-set-aside = کنارگذاشته
ns-branch-here = شاخه از نوبت { $turn }
ns-bookmark = نشانک
ns-bookmarks = نشانک‌ها
ns-other-lines = شاخه‌های دیگر
ns-parted = شاخه‌ها در نوبت { $turn } از هم جدا می‌شوند.
# { $state } is one of the ns-close-… above.
ns-line-ended = این شاخه تمام شده است: { $state }
ns-this-line = این شاخه
ns-branch-name = نام
ns-branch-delete = حذف
ns-branch-delete-title = این شاخه را حذف می‌کنید؟
ns-branch-delete-text = در همهٔ دستگاه‌هایتان از بخش «بررسی» حذف می‌شود. شاخه‌های دیگر قرارداد می‌مانند.
ns-earlier-turn = نوبت قبلی
ns-earlier = حرکت قبلی
ns-later = حرکت بعدی
ns-later-turn = نوبت بعدی

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

# At most 10 letters each.
ns-stage-1 = رخنه
ns-stage-2 = قلمرو
ns-stage-3 = خرابکاری
ns-stage-of = مرحلهٔ { $number } از ۳: { $name }
ns-stages = سه مرحله
ns-cartridge-done = تمام‌شده
ns-cartridge-loaded = در کنسول
ns-cartridge-waiting = در انتظار
ns-mapping-lead = با حل معماها رخنه کنید، شبکه‌ای را که می‌یابید بگیرید و از گره‌هایی که در دست دارید در آن خرابکاری کنید.
ns-handed-over = تحویل‌شده
ns-hazards = مخاطرات
ns-intrusion-goal = برای استخراج شبکه { $count } قفل را باز کنید. هر قفل خطی است که باید در چند حرکت کاملش کنید.
ns-intrusion-hazard = یک اشتباه یا راهنمایی خطر مرحلهٔ بعد را به ۴ می‌رساند، و سه تا به ۵.
ns-intrusion-result = شبکه، آن‌طور که در رخنه پیدا شد
ns-territory-hazard = دو گرهِ کادردار ناحیهٔ فایروال‌اند: هر طرف برای گرفتن هر کدام، دو منبع کنار آن لازم دارد. هر پنج دور یک بار، رویداد فایروال یک گرهِ تقویت‌شده را، از هر طرف که باشد، به سطح ۰ می‌اندازد.
ns-territory-head-start = در ده نوبت اول ۴ حرکت دارید، چون کسی نمی‌داند وارد شده‌اید.
ns-sabotage-goal = از { $nodes } ضربه بزنید: نزدیک‌ترین گره‌های شما به هستهٔ حریف. هر کدام قفلی دارد که باید باز شود.
ns-sabotage-hazard = با یک اشتباه یا راهنمایی، پاداش { $credits } سکه‌ای از دست می‌رود. گرهی که تقویت کرده‌اید قفل کوتاه‌تری دارد.
ns-territory-result = گره‌هایی که در دست داشتید
ns-locks-open = قفل‌های بازشده
ns-mistakes = اشتباه‌ها
ns-flawless = پاداش
ns-flawless-lost = از دست رفت
ns-start-stage = اجرای کارتریج
ns-lock-of = قفل { $number } از { $total }
ns-lock-at = گرهِ { $node }
ns-next-lock = قفل بعدی
ns-swap = تعویض کارتریج
ns-chain-abandoned = قرارداد را پیش از پایان مرحلهٔ آخرش رها کردید.
ns-chain-won = خرابکاری انجام شد و شبکه مال شماست.
