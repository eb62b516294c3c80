### The library, and importing into it.

record-title = وارد کردن بازی‌ها
record-paste = جای‌گذاری شرح بازی
record-choose = انتخاب فایل
record-in-game = بازی { $number }: { $reason }
record-too-large = حجم آن از حد مجاز ({ $megabytes } مگابایت) بیشتر است.
record-too-many = بیش از { $limit } بازی در آن است.
record-too-deep = شاخه‌های آن بیش از { $limit } سطح تودرتو هستند.
record-unrecognised = هیچ بازی‌ای در آن پیدا نشد. بررسی کنید که در یکی از قالب‌های نام‌برده باشد.
record-cut-off = شرح بازی پیش از پایان قطع شده است.
record-unreadable = عبارت «{ $text }» خوانده نمی‌شود.
record-unsupported = بازی یا صفحهٔ «{ $text }» اینجا پشتیبانی نمی‌شود.
record-out-of-turn = حرکت { $number } واگذاری نوبت یا خارج از نوبت است.
record-late-setup = پس از حرکت { $number } مهره‌هایی اضافه یا حذف شده‌اند.
record-assumed-board = صفحه مشخص نشده است، پس گوموکو ۱۵ فرض می‌شود.
record-assumed-gomoku = خود را بازی گو معرفی کرده، اما گوموکو خوانده می‌شود.
record-assumed-exact = بازی پس از ردیف شش‌تایی ادامه دارد، پس قانون «دقیقاً پنج مهره» فرض می‌شود.
library-save-as = ذخیره با قالب { $format }
record-text = شرح بازی را جای‌گذاری کنید، یا فایل‌ها را انتخاب یا اینجا رها کنید. شرح بازی با قالب SGF، RenLib، Piskvork، Yixin، RIF، PlayOK و pente.org و نیز لینک و فهرست سادهٔ حرکت‌ها تا { $megabytes } مگابایت خوانده می‌شوند.
record-reading = در حال خواندن: { $percent }٪
record-saving = در حال ذخیره…
record-open = باز کردن
record-shared = { $count ->
    [one] برنامهٔ دیگری شرح یک بازی را برایتان فرستاده است.
   *[other] برنامهٔ دیگری { $count } فایل بازی برایتان فرستاده است.
}
record-take-shared = افزودن به کتابخانهٔ من
record-left-out = موارد واردنشده
record-failed = وارد کردن به پایان نرسید و چیزی اضافه نشد. شاید فضای دستگاه کم باشد.
record-unopened = فایل باز نشد.
record-too-many-moves = بیش از { $limit } حرکت در آن است.
record-two-results = در شرح بازی دو نتیجهٔ متفاوت آمده است.
record-only-number = این لینک فقط شمارهٔ بازی را دارد. آن را باز کنید و متن شرح بازی را اینجا جای‌گذاری کنید.
record-assumed-large-board = صفحه مشخص نشده و بازی از ۱۵×۱۵ بیرون می‌زند، پس ۲۰×۲۰ فرض می‌شود.
record-assumed-freestyle = قانون مشخص نشده است، پس ردیف پنج‌تایی یا بلندتر برنده فرض می‌شود.
record-assumed-renju = قانون مشخص نشده است، پس رنجو فرض می‌شود.
record-read-as-exact = گوموکوی این منبع با قانون «دقیقاً پنج مهره» خوانده می‌شود.
record-score = عدد پس از ستون‌ها امتیاز برنامهٔ حل‌کننده به حساب می‌آید، نه حرکت.
record-line-cut = یک شاخه پیش از واگذاری نوبت یا پیش از حرکتی ناممکن قطع می‌شود.
record-overruled = نتیجهٔ آن با نتیجهٔ روی صفحه فرق دارد؛ نتیجهٔ روی صفحه نگه داشته می‌شود.
record-kept = { $count ->
    [one] { $count } بازی در کتابخانهٔ شماست.
   *[other] { $count } بازی در کتابخانهٔ شماست.
}
record-in-games = { $count ->
    [one] { $count } بازی: { $note }
   *[other] { $count } بازی: { $note }
}
record-more-faults = { $count ->
    [one] و { $count } مورد دیگر.
   *[other] و { $count } مورد دیگر.
}
library-studies = مطالعه‌ها
library-own = بازی‌های من
library-scope = محل جست‌وجو
library-search = جست‌وجوی نام، بازیکن یا مسابقه
library-new-study = مطالعهٔ جدید
library-new-chapter = فصل جدید
library-name = نام
library-create = ایجاد
library-rename = تغییر نام
library-delete = حذف
library-delete-title = «{ $name }» حذف شود؟
library-delete-study = این مطالعه با همهٔ فصل‌هایش از کتابخانهٔ شما پاک می‌شود.
library-delete-chapter = این فصل با شاخه‌ها و یادداشت‌هایش پاک می‌شود.
library-delete-puzzle = این معما حذف شود؟
library-delete-puzzle-text = می‌توانید آن را دوباره از مرور همان بازی ذخیره کنید.
library-untitled = مطالعهٔ بی‌نام
library-notebook = دفترچهٔ { $month }
library-empty = هنوز چیزی اینجا نیست. مطالعه‌ای (مجموعهٔ بازی‌ها و یادداشت‌های خودتان) شروع کنید یا بازی وارد کنید. هر شاخه‌ای که در صفحهٔ تحلیل امتحان کنید هم اینجا نگه داشته می‌شود.
library-none = هیچ بازی یا فصلی پیدا نشد.
library-gone = این مطالعه حذف شده یا هنوز به این دستگاه نرسیده است.
library-arriving = این مطالعه هنوز در راه این دستگاه است. پس از پایان همگام‌سازی باز می‌شود.
library-failed = خواندن کتابخانه در این دستگاه ممکن نشد.
library-full = تاکنون { $limit } مطالعه در کتابخانه ایجاد شده که حد مجاز آن است. همچنان می‌توانید به مطالعه‌هایی که دارید فصل اضافه کنید.
library-offline = استفاده از پایگاه دادهٔ فدراسیون جهانی رنجو (RIF) فقط به‌صورت آفلاین مجاز است، پس این بازی‌ها در همین دستگاه می‌مانند. همگام نمی‌شوند، در فایل پشتیبان نمی‌آیند و با خروج از حساب پاک می‌شوند.
library-offline-tag = همگام نمی‌شود
library-position = این وضعیت
library-position-text = بازی‌هایی که به آن می‌رسند، با هر ترتیبی از حرکت‌ها و هر چرخشی از صفحه.
library-any-position = هر وضعیتی
library-due = تمرین‌های امروز
library-first-won = برد بازیکن اول
library-second-won = برد بازیکن دوم
library-page-before = قبلی
library-page-after = بعدی
library-due-count = { $count ->
    [one] { $count } حرکت برای یادآوری
   *[other] { $count } حرکت برای یادآوری
}
library-chapters = { $count ->
    [one] { $count } فصل
   *[other] { $count } فصل
}
library-moves = { $count ->
    [one] { $count } حرکت
   *[other] { $count } حرکت
}
library-export = { $count ->
    [one] خروجی گرفتن
   *[other] خروجی گرفتن از هر { $count } مورد
}
