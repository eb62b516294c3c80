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
flaw-losing-text = حالا طرف مقابل راهی به برد قطعی دارد. حرکت { $better } بهتر بود.
flaw-open-win-text = طرف مقابل با { $reply } فوراً می‌برد. حرکت { $better } بهتر بود.
flaw-thrown-text = حالا طرف مقابل برد قطعی دارد، اما حرکت { $better } برنده بود.
flaw-missed-win-text = حرکت { $better } برد را قطعی می‌کرد.
flaw-mistake-text = شانس تخمینی از { $before }٪ به { $after }٪ کاهش می‌یابد. حرکت { $better } بهتر به نظر می‌رسد.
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
review-kept = در تاریخچه ذخیره شد
review-back = بازگشت به بازی
retry-title = حرکت بهتر را پیدا کنید
retry-text = اینجا { $move } بازی شد. حرکت بهتری انجام دهید.
retry-checking = در حال بررسی { $move }…
retry-right = حرکت { $move } بهتر است!
retry-again = حرکتی دیگر
study-best = بهترین حرکت‌ها
study-main-line = شاخهٔ اصلی
study-variations = شاخه‌ها
study-delete = حذف این شاخه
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
share-file = ذخیره با قالب { $format }
