### The profile, the history and the account.

profile-last-game = مرور آخرین بازی شما

## Charts

chart-accuracy = دقت
chart-accuracy-empty = دقت نشان می‌دهد حرکت‌هایتان چقدر به بهترین حرکت‌ها نزدیک بوده‌اند. برای دیدن دقتتان، یک بازی با ربات یا یک بازی آنلاین را تمام کنید.
chart-accuracy-spoken = دقت در هر بازی. تعداد بازی‌ها: { $games }. میانگین: { $percent }٪.
chart-rating = امتیاز معما
chart-rating-empty = وقتی معمایی را در اولین تلاش حل کنید بالا می‌رود و وقتی اشتباه کنید پایین می‌آید.
chart-rating-spoken = امتیاز معما، از { $first } به { $last }.
chart-weeks = بازی‌های هر هفته
chart-weeks-empty = به‌تازگی هیچ بازی‌ای را تمام نکرده‌اید.
chart-week-spoken = بازی‌ها: { $games }. بردها: { $won }.
chart-wins-legend = بخش توپُر بردها را نشان می‌دهد
chart-last-games = { $count ->
    [one] آخرین بازی شما
   *[other] { $count } بازی آخر شما
}
chart-last-puzzles = { $count ->
    [one] آخرین معمای شما
   *[other] { $count } معمای آخر شما
}
chart-last-weeks = { $count } هفتهٔ اخیر
chart-now = اکنون

## Mistakes

mistake-title = رایج‌ترین اشتباه شما
mistake-unblocked = ندیدن تهدید
mistake-unblocked-advice = حرکت شما به حریف فرصت برد فوری داد. پیش از هر حرکت از خودتان بپرسید اگر نوبت او بود کجا بازی می‌کرد.
mistake-missed-win = از دست دادن برد
mistake-missed-win-advice = برد قطعی داشتید، اما جای دیگری بازی کردید. اول همهٔ حرکت‌هایی را بررسی کنید که تهدید می‌سازند.
mistake-forced-loss = افتادن در تله
mistake-forced-loss-advice = حرکت شما به حریف فرصت برد قطعی داد. مراقب جاهایی باشید که دو ردیف او به هم می‌رسند.
mistake-drift = از دست دادن برتری
mistake-drift-advice = حرکت شما شانستان را خیلی کم کرد، هرچند باخت قطعی نبود. حرکت‌هایی را انتخاب کنید که هم‌زمان در چند ردیف اثر دارند.
mistake-practice = در بازی‌های خودتان حرکت بهتری پیدا کنید
mistake-move = حرکت { $number }
mistake-solve = تمرین با معما

## History and profile

records-note = برد، مساوی و باخت فقط برای بازی با ربات‌ها شمرده می‌شود.
verdict-won-friend = برد شما
verdict-lost-friend = برد حریف
figure-wins = برد مقابل ربات
group-you = شما
setting-avatar = آواتار
avatar-fox = روباه
avatar-owl = جغد
avatar-cat = گربه
avatar-frog = قورباغه
avatar-bear = خرس
avatar-rabbit = خرگوش
avatar-whale = نهنگ
avatar-bee = زنبور
history-earlier = قدیمی‌تر
history-later = جدیدتر
history-none = هیچ بازی‌ای با این فیلترها پیدا نشد.
history-filters = فیلتر
filter-result = نتیجه
tag-hinted = با راهنمایی
tag-practice = از تحلیل
profile-page = صفحهٔ عمومی شما
profile-page-text = امتیازها، نتیجه‌ها و بازی‌های اخیر
setting-name-shown = در بازی آنلاین، حریفان این نام را می‌بینند.
setting-show-name = نمایش نام من در بازی آنلاین

## The account, sync and backups

account-guest = بازی به‌عنوان مهمان
account-guest-text = برای بازی نیازی به حساب نیست. با داشتن حساب، بازی‌هایتان آنلاین نگه داشته و بین دستگاه‌هایتان ادغام می‌شوند.
account-unnamed-text = بازی‌هایتان با حسابی همگام می‌شوند که هنوز نام ندارد. نام و رمز عبور تعیین کنید تا اگر این دستگاه گم شد، بتوانید دوباره وارد حساب شوید.
account-named-text = بازی‌ها و تنظیماتتان خودکار همگام می‌شوند. هر وقت خواستید آفلاین بازی کنید: با اتصال دوباره، همه ادغام می‌شوند.
account-signed-out-text = این دستگاه از جای دیگری از حساب خارج شده، یا حساب دیگر وجود ندارد. بازی‌ها هنوز اینجا هستند. اگر نمی‌توانید وارد شوید، حساب را دوباره بسازید تا همه به آن منتقل شوند.
account-unlinked-text = اتصال این دستگاه از جای دیگری قطع شده، یا نسخهٔ آنلاین آن دیگر وجود ندارد. بازی‌ها هنوز اینجا هستند و به هر حسابی که واردش شوید اضافه می‌شوند.
account-left-behind-text = دستگاهی که به این دستگاه متصل بود وارد حسابی شده یا دیگر همگام نمی‌شود. بازی‌های اینجا دیگر به آن نمی‌رسد. وارد شوید یا دوباره متصل کنید.
account-will-retry = { $error } بازی‌هایتان در این دستگاه محفوظ‌اند و همگام‌سازی خودکار از سر گرفته می‌شود.
account-paced-text = داده‌ها زیاد است و سرور آن‌ها را بخش‌بخش می‌گیرد. همگام‌سازی خودبه‌خود ادامه می‌یابد.
account-sync-now = همگام‌سازی
account-linking = دستگاه دیگر
account-link = اتصال دستگاه دیگر
account-link-detail = کدی نشان می‌دهد تا در آن دستگاه اسکن یا تایپ کنید.
account-use-link-detail = اگر دستگاه دیگرتان کدی نشان می‌دهد.
account-devices = دستگاه‌های واردشده
account-managing = حساب شما
account-codes-left = { $count } کد استفاده‌نشده
account-show-codes = نمایش کدهای بازیابی
account-download = دانلود داده‌های من
account-stop = توقف همگام‌سازی
account-keep = نگه‌داشتن پیشرفت به‌عنوان مهمان
account-remove = برداشتن حساب از این دستگاه
device-this = این دستگاه
device-seen = آخرین فعالیت: { $time }
device-unknown = دستگاه ناشناس
blank-name = نام
blank-name-hint = { $min } تا { $max } حرف یا رقم، به هر زبانی.
blank-password = رمز عبور
blank-new-password = رمز عبور جدید
blank-password-hint = دست‌کم { $min } نویسه.
blank-link-code = کد اتصال
blank-recovery-code = کد بازیابی
form-working = در حال انجام…
form-register-text = همهٔ بازی‌هایی که تاکنون کرده‌اید به حساب اضافه می‌شوند.
form-sign-in = ورود
form-sign-in-text = بازی‌های این دستگاه با بازی‌های حساب ادغام می‌شوند.
form-forgot = رمز عبور را فراموش کرده‌اید؟
form-use-link = وارد کردن کد اتصال
form-use-link-text = بازی‌های این دستگاه با بازی‌های دستگاه دیگر ادغام می‌شوند. فقط کدی را وارد کنید که از دستگاه خودتان گرفته‌اید.
form-link = اتصال
form-recover = استفاده از کد بازیابی
form-recover-text = هر کد فقط یک بار کار می‌کند. همهٔ دستگاه‌های دیگر از حساب خارج می‌شوند.
form-change-password = تغییر رمز عبور
form-change-password-text = همهٔ دستگاه‌های دیگر از حساب خارج می‌شوند.
form-save = ذخیره
form-renew-codes-text = کدهای قبلی باطل می‌شوند.
form-make-codes = ساخت کدها
form-sign-out = خروج از حساب
form-sign-out-text = بازی‌ها و تنظیماتتان از این دستگاه پاک می‌شوند، اما در حسابتان می‌مانند. بازی‌های ناتمام با ورود دوباره در همین دستگاه برمی‌گردند.
form-remove-text = بازی‌ها و تنظیمات آن از این دستگاه پاک می‌شوند.
form-remove = برداشتن
form-sign-out-device = آن دستگاه از حساب خارج شود؟
form-sign-out-device-text = تا وقتی دوباره وارد حساب نشود، همگام نخواهد شد.
form-stop-text = بازی‌هایتان در این دستگاه می‌مانند. اگر دستگاه دیگری متصل نباشد، نسخهٔ آنلاین حذف می‌شود.
form-keep-text = همه‌چیز در این دستگاه می‌ماند و دیگر همگام نمی‌شود. بعداً می‌توانید آن را به هر حسابی اضافه کنید.
form-keep = نگه‌داشتن
form-discard = بعضی موارد همگام نشده‌اند
form-discard-text = { $count ->
    [one] ممکن است { $count } بازی یا تنظیم فقط در این دستگاه باشد و از دست برود. برای حفظ آن،
   *[other] ممکن است { $count } بازی یا تنظیم فقط در این دستگاه باشند و از دست بروند. برای حفظ آن‌ها،
} «لغو» را بزنید و اول همگام‌سازی کنید یا فایل پشتیبان بگیرید.
form-discard-submit = خروج در هر صورت
form-delete = حذف حساب
form-delete-text = حساب با همهٔ بازی‌ها و تنظیماتش، هم از سرور و هم از این دستگاه، برای همیشه پاک می‌شود.
form-export-first = اول فایل پشتیبان بگیرید
merged-title = وارد حساب شدید
merged-text = { $arrived ->
    [0] بازی جدیدی از حسابتان دریافت نشد
    [one] { $arrived } بازی از حسابتان دریافت شد
   *[other] { $arrived } بازی از حسابتان دریافت شد
}{ $brought ->
    [0] .
    [one] . { $brought } بازی این دستگاه هم با حساب ادغام شد.
   *[other] . { $brought } بازی این دستگاه هم با حساب ادغام شد.
}
merged-partly-text = { merged-text } همگام‌سازی نیمه‌کاره ماند و خودکار ادامه پیدا می‌کند.
codes-title = کدهای بازیابی شما
codes-text = این کدها را جای امنی نگه دارید. اگر رمز عبور را فراموش کنید، تنها راه ورود به حساب همین کدهاست. پس از بستن برنامه دیگر نمایش داده نمی‌شوند.
codes-save = ذخیره
codes-file-heading = کدهای بازیابی Throughline برای { $name }. هر کد فقط یک بار کار می‌کند.
link-text = این کد را با دستگاه دیگر اسکن کنید، یا در آن دستگاه «{ form-use-link }» را بزنید. کد یک‌بارمصرف است و { $minutes } دقیقه اعتبار دارد.
password-changed-title = رمز عبور تغییر کرد
password-changed-text = از این پس از رمز جدید استفاده کنید.
signed-out-title = از حساب خارج شدید
signed-out-text = این دستگاه دیگر همگام نمی‌شود. می‌توانید به‌عنوان مهمان به بازی ادامه دهید.
kept-text = بازی‌هایتان همچنان در این دستگاه است و دیگر همگام نمی‌شود.
deleted-title = حساب حذف شد
deleted-text = هیچ داده‌ای از آن روی سرور یا این دستگاه نمانده است.
backup-title = در این دستگاه
backup-export = گرفتن فایل پشتیبان
backup-export-detail = یک فایل شامل بازی‌های تمام‌شده و تنظیمات شما.
backup-import = وارد کردن فایل پشتیبان
backup-import-detail = به داده‌های فعلی اضافه می‌شود و جای هیچ بازی‌ای را نمی‌گیرد.
imported-title = فایل پشتیبان وارد شد
imported-text = { $arrived ->
    [0] همهٔ بازی‌های آن از قبل اینجا بودند.
    [one] { $arrived } بازی اضافه شد.
   *[other] { $arrived } بازی اضافه شد.
}
import-failed-title = این فایل را نمی‌توان وارد کرد
import-failed-text = فایل «{ $file }» { $error } چیزی تغییر نکرد.
persist-ask = محافظت از بازی‌های ذخیره‌شده
persist-ask-detail = از مرورگر می‌خواهد هرگز آن‌ها را خودکار پاک نکند.
persist-refused-detail = مرورگر نپذیرفت، پس ممکن است هنگام کمبود فضا آن‌ها را پاک کند. نصب برنامه معمولاً کمک می‌کند.
persist-on = بازی‌های ذخیره‌شده محافظت می‌شوند
persist-on-detail = مرورگر آن‌ها را خودکار پاک نمی‌کند.
client-error-title = انجام نشد
client-error-wrong-details = نام، رمز عبور یا کد درست نبود.
client-error-wrong-sign-in = نام و رمز عبور با هم مطابقت ندارند.
client-error-wrong-link = این کد اشتباه، استفاده‌شده یا منقضی است. در دستگاه دیگر کد تازه‌ای بگیرید.
client-error-wrong-recovery = نام و کد با هم مطابقت ندارند.
online-rated-warning = امتیازهای رتبه‌ای این حساب مهمان به حساب دیگر منتقل نمی‌شوند و از دست می‌روند. برای حفظشان، «ایجاد حساب» را انتخاب کنید.
online-in-game = اول بازی آنلاین را تمام کنید.
