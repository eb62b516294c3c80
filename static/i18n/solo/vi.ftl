### Vietnamese. Translated by a language model.

solo-continue = Tiếp tục
solo-resume = Chơi tiếp
solo-best = Kỷ lục
drill-side = Cầm bên { $side }
drill-pairs = Số cặp đã ăn: { $own } so với { $other }
drill-hinted = gợi ý
drill-right = Chính xác!
drill-wrong = Chưa đúng

## The journey

journey-next = Tiếp theo: { $stage }
journey-stars = { $stars } trên { $total } sao
journey-closed = Thắng màn trùm của { $rival } để đến đây.
journey-done = Hành trình đã hoàn thành
journey-done-text = Bạn có thể chơi lại mọi màn để lấy đủ sao.
stage-opens = { $rival } đi trước
stage-perfect = Đủ cả ba sao!
stage-missed = Để có thêm sao: { $goal }
quest-moves = Số nước: { $moves } · mục tiêu { $par }
goal-win = Thắng.
goal-within = Thắng trong { $moves } nước.
goal-fork = Thắng sau một nước dọa theo hai hướng.
goal-unaided = Thắng mà không dùng gợi ý, không đi lại.
goal-untouched = Thắng mà không để đối thủ dọa thắng lần nào.
goal-captures = { $pairs ->
   *[other] Ăn { $pairs } cặp và thắng.
}
rule-race-left = { $left ->
   *[other] Còn { $left } nước
}
rule-race-lost = Bạn đã dùng hết số nước.
rule-strikes-left = { $left ->
    [0] Không được để bị dọa
   *[other] Còn chịu được { $left } lần dọa
}
rule-strikes-lost = Bạn đã bị dọa quá số lần cho phép.

world-pip = Hồ Gương
world-mo = Lò Gạch
world-sage = Vườn Tĩnh Lặng
world-bruno = Đường Đua Sấm Sét
world-vex = Hang Tơ
world-nyx = Đài Thiên Văn

habit-pip = Pip đi đối xứng với bạn, và chỉ nhận ra nguy hiểm khi bạn còn một nước là thắng. Hãy nối quân trong lúc cậu ta mải soi gương.
habit-mo = Mo chặn đường dài nhất của bạn từ rất sớm, nhưng không nhìn ra nước đôi (hai đường dọa cùng lúc). Hãy để anh ta bận với một đường trong khi bạn nuôi đường thứ hai cắt ngang.
habit-sage = Sage chịu thiệt nhiều để được ở gần trung tâm. Cứ nhường cụ chỗ đó, rồi phát triển ra biên, nơi cụ đến muộn.
habit-bruno = Bruno hễ có dịp là nối vào đường dài nhất, và sớm dùng hết nước dọa. Hãy chặn bằng những quân đồng thời nối đường cho bạn.
habit-vex = Vex để dành nước dọa, và âm thầm đi vào chỗ các đường giao nhau. Những nước êm ấy cho bạn thời gian: hãy dọa trước, và dọa liên tục.
habit-nyx = Nyx không mắc lỗi, nhưng luôn báo khi đã chắc thắng. Chừng nào cô ấy chưa báo, bạn vẫn còn cơ hội. Nếu cô ấy lên tiếng, hãy đi lại và tính lần nữa.

boss-pip = Gương vỡ: đá phủ kín phía hồ của Pip, và bạn phải thắng trong { $limit } nước.
boss-mo = Xây bít: Mo có ba bức tường, và bạn thua nếu bị dọa thắng quá { $limit } lần.
boss-sage = Vừa đủ là hơn: phải đúng năm quân mới thắng, và Sage bắt đầu ở tâm.
boss-bruno = Về đích sát nút: thời gian rất ít, và bạn phải thắng trong { $limit } nước.
boss-vex = Cắt tơ: Vex có hai quả bom, mỗi quả phá một quân của bạn.
boss-nyx = Nguyệt thực toàn phần: hễ Nyx còn một nước là thắng, bạn thua ngay.

stage-pip-1 = Bóng nước đầu tiên
stage-pip-1-tip = Pip đáp ở ô đối diện. Hãy tạo hai đường thắng, cậu ta chỉ chặn được một.
stage-pip-2 = Mặt hồ rộng hơn
stage-pip-2-tip = Ba quân liên tiếp mà hai đầu còn trống thì không chặn nổi.
stage-pip-3 = Đá kê chân
stage-pip-3-tip = Pip đi đối xứng trái phải, nên bạn biết quân tới của cậu ta sẽ rơi vào đâu. Hãy lấy nó làm bậc kê.
stage-pip-4 = Mời đi trước
stage-pip-4-tip = Lần này Pip đi trước. Hãy nuôi hai đường ngắn, rồi đi vào giao điểm.
stage-pip-5 = Gợn sóng tan dần
stage-pip-5-tip = Bạn chỉ có ba quân. Quân mờ sẽ biến mất khi bạn đi nước tới.
stage-pip-6 = Từng đôi một
stage-pip-6-tip = Kẹp hai quân của Pip giữa hai quân của bạn là ăn được chúng.
stage-pip-7 = Tấm gương vỡ
stage-pip-7-tip = Hãy đi ở vùng nước thoáng. Pip bắt chước là đâm vào đá.
stage-mo-1 = Kiểm tra công trường
stage-mo-1-tip = Bạn đã giữ trung tâm. Hãy tìm nước tạo hai đường cùng lúc.
stage-mo-2 = Dựng giàn giáo
stage-mo-2-tip = Mo đi trước, nhưng thích chặn hơn xây. Hãy tạo hai cặp trống cả hai đầu: anh ta không thể chặn cả hai.
stage-mo-3 = Gạch vụn
stage-mo-3-tip = Hãy đếm chỗ trống giữa các tảng đá trước khi dồn quân vào một đường.
stage-mo-4 = Chịu lực
stage-mo-4-tip = Hãy ép Mo chặn ở cột mà ô phía trên là ô thắng của bạn.
stage-mo-5 = Kỷ cương trật tự
stage-mo-5-tip = Bạn là Trật tự, đánh quân nào cũng được. Bốn quân cùng loại ở giữa hàng sẽ thắng ở đầu này hoặc đầu kia.
stage-mo-6 = Gạch long
stage-mo-6-tip = Quân chặn của Mo hay đứng thành cặp. Mà cặp thì ăn được.
stage-mo-7 = Trường thành
stage-mo-7-tip = Tường chỉ chặn một đường và chẳng nối được gì. Hãy nuôi hai đường cùng lúc.
stage-sage-1 = Bờ ao
stage-sage-1-tip = Sage giữ vùng giữa. Quân gần biên của bạn đáng giá hơn bạn tưởng.
stage-sage-2 = Đằng nào cũng được
stage-sage-2-tip = Cả hai đều được đánh X hoặc O. Đừng để hai quân cùng loại trên một đường còn mở, và hãy chiếm ô cụ thích nhất trước.
stage-sage-3 = Mưa dầm
stage-sage-3-tip = Sage chất quân vào cột giữa. Hãy xây ngay bên cạnh.
stage-sage-4 = Chín khu vườn
stage-sage-4-tip = Sage thích đi về phía giữa. Hãy thắng các bàn xung quanh.
stage-sage-5 = Góc vườn xa
stage-sage-5-tip = Có hai quân đang chờ ở nơi Sage không để mắt tới.
stage-sage-6 = Đá xếp chồng
stage-sage-6-tip = Trong khối lập phương, ô góc nằm trên nhiều đường ngang với ô trung tâm.
stage-sage-7 = Vừa đủ là hơn
stage-sage-7-tip = Bạn có quân ở cả hai phía của Sage. Hãy bắt cụ chạy qua chạy lại.
stage-bruno-1 = Xuất phát thần tốc
stage-bruno-1-tip = Tạo đường ba mở (ba quân liên tiếp, trống cả hai đầu) trước Bruno, anh ta sẽ không kịp lấy đà.
stage-bruno-2 = Đổ dốc
stage-bruno-2-tip = Bạn giữ cột giữa. Cứ để các nước dọa của anh ta lấp giúp những ô bạn cần.
stage-bruno-3 = Bám đuôi
stage-bruno-3-tip = Bruno cho quân chạy sát nhau. Các cặp bị ăn chính là vì thế.
stage-bruno-4 = Đường đang sửa
stage-bruno-4-tip = Bạn có hai quả bom. Phá một quân chặn có thể làm đường của bạn sống lại.
stage-bruno-5 = Va chạm liên hoàn
stage-bruno-5-tip = Bạn là Trật tự. Hãy lên đường bốn để ép anh ta đỡ, rồi tận dụng các quân anh ta để lại.
stage-bruno-6 = Núp gió
stage-bruno-6-tip = Bruno đi trước, nhưng bạn có sẵn lợi thế. Hãy nối các quân lại trước khi anh ta tìm ra đường.
stage-bruno-7 = Về đích sát nút
stage-bruno-7-tip = Không có thời gian để thủ. Nước nào cũng phải là đường ba hoặc đường bốn.
stage-vex-1 = Khối tơ
stage-vex-1-tip = Ba quân thẳng hàng buộc Vex phải chặn. Cứ ép tiếp, rồi tạo hai đường dọa cùng lúc.
stage-vex-2 = Thoắt ẩn thoắt hiện
stage-vex-2-tip = Vex chơi trò này hoàn hảo, nhưng vẫn thua nếu bạn mở đầu ở giữa một cạnh.
stage-vex-3 = Điểm neo
stage-vex-3-tip = Ba quân của bạn có chung vài đường. Hãy bắt đầu từ đường thoáng nhất.
stage-vex-4 = Ngàn cân treo sợi tơ
stage-vex-4-tip = Hãy xem mỗi quân thả xuống mở ra điều gì ở ô phía trên.
stage-vex-5 = Quấn chặt
stage-vex-5-tip = Quân đứng cách nhau một ô thì không bị ăn. Hãy vừa nối vừa dọa ăn các cặp của Vex.
stage-vex-6 = Mời vào phòng khách
stage-vex-6-tip = Nước đầu của Vex sẽ không dọa gì. Còn nước đầu của bạn thì phải là nước dọa.
stage-vex-7 = Cắt tơ
stage-vex-7-tip = Quân trúng bom có thể đặt lại ngay. Bom chỉ giúp Vex câu giờ.
stage-nyx-1 = Tia sáng đầu tiên
stage-nyx-1-tip = Ở đây có đòn thắng ép. Hãy bắt đầu bằng một cặp mở.
stage-nyx-2 = Sao sa
stage-nyx-2-tip = Giữ vùng giữa, và nhắm tạo ô thắng ở hàng ba hoặc hàng năm.
stage-nyx-3 = Bốn tầng trời
stage-nyx-3-tip = Hãy tìm một mặt cắt của khối có hai quân của bạn và không có quân nào của Nyx.
stage-nyx-4 = Chòm sao
stage-nyx-4-tip = Bạn là Trật tự. Đường chéo đã có sẵn quân, nhưng bạn sẽ cần đường thứ hai.
stage-nyx-5 = Sao đôi
stage-nyx-5-tip = Đừng để cặp quân ở chỗ Nyx có thể vừa ăn vừa dọa.
stage-nyx-6 = Đêm dài
stage-nyx-6-tip = Hãy để dành các đường bốn cho đến khi có một nước tạo thêm cả đường ba.
stage-nyx-7 = Nguyệt thực toàn phần
stage-nyx-7-tip = Đúng năm quân mới thắng. Hãy tấn công từ nước đầu để Nyx không kịp lên đường bốn.

## Puzzles

puzzle-title = Câu đố
puzzle-win-in = { $moves ->
   *[other] Thắng trong { $moves } nước
}
puzzle-rating = độ khó { $rating }
puzzle-only = Chỉ một nước thắng nhanh được như vậy.
puzzle-last = Kết thúc thôi.
puzzle-solved = Giải xong!
puzzle-mistakes = { $mistakes ->
    [0] Ngay lần thử đầu.
   *[other] Với { $mistakes } lần sai hoặc gợi ý.
}
puzzle-refuted = { $wrong } bị đáp bằng { $reply }, và không còn thắng được trong { $moves } nước.
puzzle-punished = { $wrong } sẽ thua vì { $reply }.
puzzle-ended = { $wrong } kết thúc ván mà không thắng.
puzzle-next = Câu tiếp
puzzle-skip = Bỏ qua
puzzle-more = Thêm
puzzles-solve = Giải câu đố
puzzles-solve-text = Được chọn theo hệ số giải đố của bạn, hiện là { $rating }.
puzzles-own-rating = Hệ số của bạn: { $rating }
puzzles-by-theme = Theo chủ đề
theme-fork = Nước đôi
theme-fork-text = Tạo hai đường dọa bằng một nước
theme-chain = Chuỗi nước ép
theme-chain-text = Nước nào cũng dọa cho đến khi thắng
theme-quiet = Nước êm
theme-quiet-text = Mở đầu bằng một nước không dọa gì
theme-four-three = Bốn-ba
theme-four-three-text = Tạo đường bốn và đường ba mở cùng lúc
theme-stack = Dọa chồng nhau
theme-stack-text = Thắng ngay trên quân vừa chặn bạn
theme-capture = Ăn quân
theme-capture-text = Ăn một cặp trên đường đến chiến thắng, trong Pente
theme-foul = Ép phạm cấm
theme-foul-text = Dọa ở điểm Đen bị cấm chặn, trong Renju
theme-boards = Từ bàn sang bàn
theme-boards-text = Lần lượt thắng các bàn nhỏ, trong Siêu XO
puzzles-by-length = Theo số nước
puzzles-failed = Giải lại câu đã sai
puzzles-failed-text = { $count ->
   *[other] Còn { $count } câu cần giải mà không sai và không dùng gợi ý.
}
puzzles-none-kept = Khi xem lại ván và thấy đòn thắng bị bỏ lỡ, bạn có thể lưu nó vào đây.
daily-share = Câu đố hằng ngày của { $app }, { $date }
daily-tomorrow = { $streak }. Câu tiếp theo có lúc nửa đêm.
daily-ready = { $streak }. Câu đố hôm nay cũng đã có.
daily-other = { $streak }. Câu đố còn lại của hôm nay đang chờ bạn.
daily-heading = Câu đố hằng ngày
daily-past = Câu đố ngày { $date }
calendar-months = Tháng 1|Tháng 2|Tháng 3|Tháng 4|Tháng 5|Tháng 6|Tháng 7|Tháng 8|Tháng 9|Tháng 10|Tháng 11|Tháng 12
calendar-month = { $month } năm { $year }
calendar-earlier = Tháng trước
calendar-later = Tháng sau
calendar-solved = Đã giải { $count } trên 2
calendar-note = Chạm vào ngày bất kỳ để chơi. Giải một trong hai câu đố ngay trong ngày của nó để giữ chuỗi.
rush-title = Giải đố tốc độ
rush-summary = Chạy đua với đồng hồ. Kỷ lục: { $best }
rush-ready = Bạn đi được bao xa?
rush-text = Bạn có { $seconds } giây, câu sau khó hơn câu trước. Không được thử lại, và sai { $misses } câu là kết thúc.
rush-start = Bắt đầu
rush-again = Chơi lại
rush-score = Tốc độ: { $score }
rush-record = Kỷ lục cá nhân mới!
rush-time = Hết giờ
rush-out = Đã hết số lần được sai
rush-solved = Đúng
rush-missed = Sai

## Lessons

course-basics = Nhập môn
course-five = Cờ năm quân
course-falling = Thả quân
course-twists = Biến tấu
course-deep = Hại não
lessons-about = { $mode } · { $steps } bước
lessons-done = Đã học hết các bài
lessons-done-text = Bạn có thể học lại bất cứ bài nào khi muốn.
learn-games = Học một trò
learn-library-text = Bài nghiên cứu và các ván bạn đã nhập
learn-analysis-text = Thử các nước đi với sự trợ giúp của máy
lesson-step = Bước { $step }/{ $total }
lesson-punished = Nước đó thua vì { $reply }
lesson-sent = Nước đó đưa đối thủ đến bàn { $board }.
lesson-complete = Xong bài học!
lesson-play = Chơi trò này
lesson-next = Bài tiếp

## The arcade

hearts-left = { $left } trên { $total } tim
twist-you-open = Bạn đi trước
twist-bot-opens = Máy đi trước
twist-your-marks = { $marks ->
   *[other] Bạn có sẵn { $marks } quân
}
twist-bot-marks = Máy có sẵn một quân
challenge-text = Chỉ tính ván đầu tiên bạn chơi xong. Thắng được một sao, thắng trong { $near } nước được hai, trong { $par } nước được ba.
challenge-counted = Ván hôm nay đã được tính. Bạn có thể chơi lại để luyện tập, và thử thách mới có lúc nửa đêm.
challenge-par = Số nước mục tiêu
challenge-today = Điểm hôm nay
challenge-streak = Chuỗi
challenge-best-streak = Chuỗi dài nhất
challenge-score = { $score } điểm.
challenge-replayed = { $score } điểm. Ván được tính là ván đầu, với { $first } điểm.
gauntlet-title = Võ đài
gauntlet-text = Ba mạng, mỗi vòng một trò mới, máy ngày càng mạnh.
gauntlet-standing = Đã có { $wins }. Tiếp theo: { $game }.
gauntlet-wins = { $wins ->
   *[other] { $wins } ván thắng
}
gauntlet-best = Kỷ lục: { $wins }.
gauntlet-over = { $wins ->
   *[other] Bạn rời võ đài với { $wins } ván thắng.
}
gauntlet-next = Ván tiếp
gauntlet-new = Chơi lại
run-title = Leo tháp
run-text = Leo bảy tầng để gặp trùm, và thu thập bảo vật (vật phẩm tăng sức mạnh) dọc đường.
run-standing = Bạn đang ở tầng { $floor }.
run-best = Kỷ lục: { $floors } tầng.
run-ready = Bảy tầng và một con trùm
run-rooms = Những gì bạn có thể gặp
run-rules = Bạn bắt đầu với ba tim và một bảo vật tự chọn. Thua một ván thì mất một tim và phải chơi lại ván đó. Mỗi chuyến leo có một bản đồ mới.
run-new = Bắt đầu leo
run-pick = Chọn bảo vật
run-choose = Tầng { $floor }: chọn lối đi
run-floor = Tầng { $floor }
run-cleared = Đã qua tầng này.
run-again = Phải chơi lại tầng này.
run-drawn = Hãy chơi lại. Hòa ba ván liền là qua phòng.
run-won = Đã hạ trùm!
run-lost = { $floors ->
   *[other] Chuyến leo kết thúc sau { $floors } tầng.
}
run-map = Bản đồ
run-relics = Bảo vật của bạn
run-abandon = Leo lại từ đầu
run-abandon-title = Bỏ chuyến leo này?
run-abandon-text = Bạn sẽ mất các bảo vật và bắt đầu chuyến mới. Những tầng đã qua vẫn được tính.
room-fight = Giao đấu
room-fight-text = Một ván mà máy đi trước
room-elite = Tinh anh
room-elite-text = Máy mạnh hơn, canh giữ một bảo vật
room-rest = Nghỉ ngơi
room-rest-text = Hồi một tim
room-relic = Kho báu
room-relic-text = Chọn một trong ba bảo vật
room-boss = Trùm
room-boss-text = Hạ trùm để chinh phục tháp
relic-spent = Đã dùng rồi.
relic-bomb = Thùng thuốc súng
relic-bomb-text = Có một quả bom trong mọi ván cho phép dùng bom. Bom phá một quân đối phương.
relic-wall = Bay thợ xây
relic-wall-text = Có hai bức tường trong mọi ván cho phép dùng tường.
relic-rockfall = Đá lở
relic-rockfall-text = Đá rơi rải rác khắp bàn, và vùi quân đặt sẵn của tinh anh.
relic-seed = Hạt giống
relic-seed-text = Ván nào bạn cũng có sẵn thêm một quân.
relic-banner = Cờ lệnh
relic-banner-text = Ván nào bạn cũng đi trước.
relic-lantern = Đèn lồng
relic-lantern-text = Bạn được xin gợi ý.
relic-hourglass = Đồng hồ cát
relic-hourglass-text = Bạn được đi lại.
relic-lullaby = Khúc hát ru
relic-lullaby-text = Tinh anh và trùm chơi yếu đi một mức.
relic-heart = Tim sắt đá
relic-heart-text = Thêm một tim.
relic-shield = Khiên
relic-shield-text = Lần thua tới không mất tim.
relic-truce = Cờ trắng
relic-truce-text = Hòa được tính là thắng.
relic-kettle = Ấm trà
relic-kettle-text = Nghỉ ngơi hồi đầy tim.
relic-compass = La bàn
relic-compass-text = Bạn được vào bất kỳ phòng nào ở tầng kế.
relic-trophy = Đai vô địch
relic-trophy-text = Hạ tinh anh được hồi một tim.

## Progress

records-bots = Với từng mức máy
records-streaks = Chuỗi (kỷ lục)
records-streak = { $streak } ({ $best })
achievements-title = Thành tựu
achievements-earned = Đã đạt
achievements-waiting = Chưa đạt
achievement-prize = Mở khóa { $item } ({ $kind }).
honour-level = Lên cấp { $level }!
honour-earned = Thành tựu: { $name }.
honour-prize = Thành tựu: { $name }. Đã mở khóa { $item } trong bộ sưu tập của bạn.

count-games = Chơi xong { $goal } ván.
count-wins = { $goal ->
   *[other] Thắng máy { $goal } ván.
}
count-modes = Thắng máy ở { $goal } trò khác nhau.
count-beaten = Thắng máy mức { $name } trở lên.
count-streak = Thắng { $goal } ván liền trước cùng một máy, từ mức Dễ trở lên.
count-fork = Thắng { $goal } ván sau khi dọa cùng lúc theo hai hướng.
count-untouched = Thắng { $goal } ván mà không để đối thủ dọa thắng lần nào.
count-comeback = Thắng một ván mà bạn bị dọa ba lần.
count-captures = Thắng Pente bằng cách ăn năm cặp.
count-blitz = Thắng { $goal } ván cờ chớp.
count-underdog = Chấp quân máy mà vẫn thắng.
count-boss = Thắng màn trùm của { $name }.
count-stars = Đạt { $goal } sao trong hành trình.
count-puzzles = Giải { $goal } câu đố.
count-deep = Giải { $goal } câu đố từ năm nước trở lên mà không sai lần nào.
count-dailies = Giải câu đố hằng ngày { $goal } ngày liền.
count-rush = Đạt { $goal } điểm trong Giải đố tốc độ.
count-lessons = Học xong { $goal } bài.
count-par = Đạt ba sao ở { $goal } thử thách hằng ngày.
count-challenges = Chơi thử thách hằng ngày { $goal } ngày liền.
count-gauntlet = Thắng { $goal } ván trong một lần lên võ đài.
count-floors = Hạ trùm trong một chuyến leo tháp.
count-relics = Có { $goal } bảo vật trong một chuyến leo tháp.
count-level = Đạt cấp { $goal }.
count-contracts = { $goal ->
   *[other] Thắng { $goal } hợp đồng Nodespace.
}
count-characters = Hạ cả bốn đối thủ của Nodespace.
count-threat = Thắng một hợp đồng Nodespace ở mức nguy hiểm { $goal }.
count-marathons = Thắng một trận Trường kỳ tranh bá trong Nodespace.

achievement-first-win = Mở hàng
achievement-wins-25 = Quen tay thắng
achievement-wins-200 = Tay lão luyện
achievement-games-100 = Khách quen
achievement-modes-5 = Mỗi thứ một chút
achievement-modes-15 = Bàn nào cũng cân
achievement-beat-medium = Vừa miếng
achievement-beat-hard = Cái khó ló cái khôn
achievement-beat-expert = Núi cao còn có núi cao hơn
achievement-beat-master = Nước cờ thần sầu
achievement-streak-5 = Thế như chẻ tre
achievement-forks-10 = Song kiếm hợp bích
achievement-untouched-10 = Không một vết xước
achievement-comeback = Thoát hiểm ngoạn mục
achievement-captures = Ăn đầy túi
achievement-blitz-5 = Nhanh như chớp
achievement-underdog = Châu chấu đá xe
achievement-boss-pip = Bước qua tấm gương
achievement-boss-mo = Giấy phép phá dỡ
achievement-boss-sage = Lệch tâm
achievement-boss-bruno = Lá cờ về đích
achievement-boss-vex = Gỡ rối tơ vò
achievement-boss-nyx = Rạng đông
achievement-stars-50 = Ngôi sao đang lên
achievement-stars-126 = Cả bầu trời sao
achievement-puzzles-10 = Khởi động
achievement-puzzles-100 = Mắt tinh tường
achievement-puzzles-500 = Không còn gì lạ
achievement-deep-10 = Nhìn xa trông rộng
achievement-dailies-7 = Một tuần trọn vẹn
achievement-dailies-30 = Đều như vắt chanh
achievement-rush-12 = Giờ cao điểm
achievement-lessons-3 = Ngồi bàn đầu
achievement-lessons-21 = Thủ khoa
achievement-par-3 = Vượt chuẩn
achievement-challenges-7 = Không ngán thử thách
achievement-gauntlet-6 = Nắm đấm thép
achievement-run-won = Lên đỉnh tháp
achievement-relics-5 = Năng nhặt chặt bị
achievement-contracts-1 = Tiền trao cháo múc
achievement-contracts-20 = Đắt khách
achievement-characters-4 = Biết người biết ta
achievement-threat-5 = Thần kinh thép
achievement-marathon = Đường dài biết ngựa hay
achievement-level-10 = Hai chữ số
achievement-level-25 = Lưng chừng núi
achievement-level-50 = Nấc thang cao nhất

## The collection

kind-marks = Quân cờ
kind-celebration = Ăn mừng
kind-line = Đường thắng
kind-frame = Khung ảnh
kind-title = Danh hiệu
item-plain = Mặc định
item-plain-text = Có sẵn từ đầu.
item-wear = Dùng
item-worn = Đang dùng
item-locked = Chưa mở
item-unlock = Để mở khóa: { $requirement }
item-earned = Nhận được nhờ “{ $name }”.
marks-candy = Kẹo
marks-chalk = Phấn
marks-neon = Neon
marks-pixel = Điểm ảnh
marks-garden = Hoa lá
marks-gem = Đá quý
celebration-confetti = Pháo giấy
celebration-hearts = Trái tim
celebration-stars = Ngôi sao
celebration-bubbles = Bong bóng
celebration-petals = Cánh hoa
celebration-fireworks = Pháo hoa
line-dotted = Nét chấm
line-ribbon = Ruy băng
line-laser = Tia laser
line-frost = Sương giá
line-ember = Than hồng
line-gold = Dát vàng
frame-rope = Dây thừng
frame-bronze = Đồng
frame-silver = Bạc
frame-laurel = Nguyệt quế
frame-gold = Vàng
frame-stars = Ngàn sao
