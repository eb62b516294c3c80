### Persian. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 یادداشت شد
    2 ثبت شد
    1 طبق انتظار
    1 هوم
say-good =
    2 خوب است
    2 تمیز بود
    1 بد نیست
    1 به‌صرفه
say-bad =
    2 شلخته بود
    2 حیف
    1 می‌شد نشود
    1 گران تمام می‌شود
say-graph =
    3 گراف
    2 نقشه
    1 شبکه

## Annotating. It always marks these.

say-capture =
    3 { $node } فتح شد. <good>
    2 حالا { $node } مال ماست
    1 یکی دیگر: { $node }
say-loss =
    3 { $node } از دست رفت. <bad>
    2 { $node } دست حریف افتاد
    1 { $node } رفت. <noted>
say-their-bridge =
    3 پل { $node } قطع شد. <good>
    2 { $node } فتح شد. خطش خوابید
    1 آن سوی { $node } چراغ‌هایش خاموش شد
say-our-bridge =
    3 پل { $node } قطع شد. <bad>
    2 { $node } از دست رفت. خطمان خوابید
    1 آن سوی { $node } چراغ‌هایمان خاموش شد
say-contest =
    2 حمله به { $node }. حالا صبر
    2 فشار روی { $node }
    1 تا ببینیم در { $node } چه می‌شود
say-fortify =
    2 { $node } پوست‌کلفت‌تر شد
    1 دیواری در { $node }. <noted>
    1 حالا { $node } گران‌تر است

## Observing

say-opening =
    2 ارتباط برقرار شد. <graph> آرام است
    2 هر طرف دو گره. شروع
    1 اول تماشا. بعد تصمیم
say-push =
    3 پیشروی به { $way }. در { $node }
    2 به { $way } می‌رود، سراغ { $node }
    1 رو به { $way }. { $node }
say-ahead =
    2 کفهٔ <graph> به سود ماست
    2 جلوییم. فعلاً
    1 سهم ما بیشتر است. <good>
say-behind =
    2 کفهٔ <graph> به سود اوست
    2 عقبیم. <noted>
    1 سهم او بیشتر است
say-level =
    2 پایاپای. <noted>
    2 <graph> نفسش را حبس کرده
    1 فاصله‌ای نیست

## Drifting

say-drift =
    1 هر یالی دوطرفه است
    1 صدای فن امروز بلندتر است
    1 روزی کسی این <graph> را کشیده
    1 هسته‌ها تکان نمی‌خورند. چه آرامشی
    1 شاید او هم دست ما را می‌خواند
    1 باران روی آنتن
    1 برای گره فرقی ندارد مال کیست

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 عوض شده. مطمئنم
    2 همان گره‌ها، دستی دیگر
    1 گذشته‌اش به کنار. از نو تماشا
say-won =
    2 قرارداد تمام شد. بردیم. <good>
    2 بردیم. به آرایشمان شک نداشتم
    1 تکلیف <graph> روشن شد. مال ماست
say-lost =
    2 قرارداد تمام شد. باختیم
    2 باختیم. دلیلش در گزارش هست
    1 تکلیف <graph> روشن شد. مال اوست
say-recall-beat-it =
    2 یک بار از همتایش بردیم. نوبت { $turn }
    1 همین عادت‌ها در خطر { $threat }. برده بودیم
say-recall-lost-to-it =
    2 یک بار به همتایش باختیم. نوبت { $turn }
    1 همین عادت‌ها در خطر { $threat }. باخته بودیم
say-recall-unbroken =
    2 یک بار: { $turn } نوبت، بدون قطع شدن
    1 آن برد در خطر { $threat }. تأمین دوام آورد
say-recall-won =
    2 یک برد در نوبت { $turn } یادم هست
    1 قبلاً هم در خطر { $threat } برده‌ایم
say-recall-lost =
    2 یک باخت در نوبت { $turn } یادم هست
    1 یک بار خطر { $threat } از دستمان در رفت
say-aggressive =
    1 جز پیش رفتن چیزی بلد نبود
    1 همه شاخه، بی هیچ ریشه. مثل همیشه
say-defensive =
    1 دلش به دیوار گرم است. تا ابد
    1 نگه داشتن را به گرفتن ترجیح می‌دهد
say-adaptive =
    1 آینه بود. چهره را ما به او دادیم
    1 هر حرکتش پاسخی به ما بود
say-asymmetric =
    1 یک نام. بیش از یک ذهن
    1 هیچ‌وقت قصد ندارد همان بماند

## Directions, for { $way }

say-way-north = شمال
say-way-north-east = شمال شرق
say-way-east = شرق
say-way-south-east = جنوب شرق
say-way-south = جنوب
say-way-south-west = جنوب غرب
say-way-west = غرب
say-way-north-west = شمال غرب
