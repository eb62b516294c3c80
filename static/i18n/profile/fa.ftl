### The profile's charts, and the player's mistakes.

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
