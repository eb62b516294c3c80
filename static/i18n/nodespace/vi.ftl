### Vietnamese. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = Hợp đồng
ns-kind-control = Kiểm soát lãnh thổ
ns-kind-encirclement = Bao vây nút
ns-kind-severance = Chia cắt mạng
ns-kind-marathon = Trường kỳ tranh bá
ns-kind-training = Hợp đồng tập sự
ns-kind-mapping = Dò bản đồ mạng
ns-kind-doctrine = Binh pháp riêng
ns-kind-at = { $kind } mức { $threat }
ns-topology-clustered = Dạng cụm
ns-topology-linear = Dạng tuyến
ns-topology-radial = Dạng tia
ns-topology-mapping = Có tường lửa
ns-opponent-aggressive = Hiếu chiến
ns-opponent-defensive = Phòng thủ
ns-opponent-adaptive = Thích ứng
ns-opponent-asymmetric = Biến hóa
ns-character-aggressive = Nó đánh mọi thứ trong tầm với và hầu như không gia cố. Các tuyến của nó dài và mỏng. Dự báo về lượt của nó luôn đúng.
ns-character-defensive = Nó gia cố sớm, cố thủ khi bị tranh và chỉ đánh chỗ rẻ. Dự báo về lượt của nó luôn đúng.
ns-character-adaptive = Nó ứng biến theo bạn. Bạn lao lên thì nó đua, bạn thủ thì nó dò đường tiếp tế của bạn, và nó vá tuyến của mình khi gặp nguy. Cứ mười dự báo có một là đòn nghi binh.
ns-character-asymmetric = Nó không giữ một lối chơi từ đầu đến cuối, và càng về sau càng có thêm hành động. Hãy để ý lúc nó đổi. Cứ bốn dự báo có một là đòn nghi binh.
ns-title-novice = Tân binh
ns-title-runner = Giao liên
ns-title-operator = Đặc vụ
ns-title-analyst = Nhà phân tích
ns-title-architect = Kiến trúc sư
ns-title-ghost = Bóng ma
ns-colour-amber = Hổ phách
ns-colour-green = Xanh lá
ns-colour-ice = Băng
ns-colour-rose = Hồng
ns-colour-bone = Ngà
ns-none = không có
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

ns-bar-reputation = UT
ns-bar-credits = Xu
ns-welcome = Chiếm mạng lưới từng nút một, giữ vững tiếp tế, và học cách đọc vị đối thủ. Không tính giờ.
ns-contracts = Hợp đồng
ns-under-way = Đang làm
ns-resume = Chơi tiếp
ns-turn-of = Lượt { $turn }/{ $limit }
ns-turns = { $count } lượt
ns-pays = Trả { $credits } xu, { $reputation } uy tín
ns-threat = Nguy hiểm
ns-threat-number = Mức nguy hiểm { $threat }
ns-threat-of = Mức nguy hiểm { $threat }/5
ns-locked = Chưa mở
ns-opens-at = cần { $reputation } uy tín
ns-needs = Mở khi đạt { $reputation } uy tín.
ns-deck = Máy trạm của bạn
ns-summary = Tổng quan
ns-summary-text = Thành tích, danh hiệu và màu máy trạm
ns-study = Nghiên cứu
ns-study-text = Xem lại một ván và thử cách khác
ns-training-text = Học tiếp tế, phòng thủ và mục tiêu trong chín lượt
ns-missing = Không có gì ở đây
ns-missing-text = Thiết bị này không có hợp đồng đó. Nếu bạn đã chơi nó trên thiết bị khác, hãy đăng nhập ở cả hai và chờ đồng bộ.

## The briefing

ns-goal-control = Giữ tiếp tế cho { $nodes } trong { $size } nút suốt { $checks } vòng liền.
ns-goal-encirclement = Dồn đối thủ còn tối đa { $siege } nút có tiếp tế, nắm ba phần tư số nút bao quanh, và giữ như vậy trong { $checks } vòng.
ns-goal-severance = Chia các nút của đối thủ thành { $groups } nhóm rời nhau.
ns-goal-severance-held = Chia các nút của đối thủ thành { $groups } nhóm rời nhau, và giữ như vậy { $checks } vòng liên tiếp.
ns-goal-marathon = Giữ nhiều nút có tiếp tế hơn đối thủ trong mười vòng cuối.
ns-goal-training = Giữ cho { $nodes } nút có tiếp tế, tức là nối được về lõi của bạn, suốt { $checks } vòng liền.
ns-goal-mapping = Giữ tiếp tế cho { $nodes } trong { $size } nút suốt { $checks } vòng liền.
ns-goal-doctrine = Dùng binh pháp của riêng bạn để giữ tiếp tế cho { $nodes } trong { $size } nút suốt { $checks } vòng liền.
ns-terms-control = Số vòng giữ mục tiêu được tính từ lượt { $from }, nhưng đối thủ sẽ nhận thua sớm hơn nếu hết hy vọng. Đối thủ cũng có thể thắng bằng cách giữ mục tiêu. Nếu hết lượt { $limit } mà chưa ai thắng thì xét điểm: tổng số nút có tiếp tế của mỗi bên trong mười vòng cuối. Bằng điểm là bạn thua.
ns-terms-encirclement = Từ lượt { $from }, mục tiêu được xét sau mỗi vòng. Bạn thua nếu đối thủ giữ tiếp tế cho { $nodes } nút trong ba vòng, hoặc khi hết lượt { $limit }.
ns-terms-severance = Từ lượt { $from }, mục tiêu được xét sau mỗi vòng, và đối thủ cũng có thể thắng theo cách này. Bạn thua khi hết lượt { $limit }.
ns-terms-marathon = Sau lượt { $limit }, số nút có tiếp tế của mỗi bên trong mười vòng cuối được cộng lại, và bạn phải nhiều hơn. Ở nửa sau, đối thủ sẽ nhận thua nếu hết hy vọng.
ns-terms-training = Bạn được hướng dẫn từng bước, còn đối thủ đi theo kịch bản. Hợp đồng trả bằng xu và uy tín (UT). Uy tín giúp mở các hợp đồng khó hơn.
ns-terms-mapping = Từ lượt { $from }, mục tiêu được xét sau mỗi vòng. Bạn thua nếu đối thủ giữ tiếp tế cho { $nodes } nút trong ba vòng, hoặc khi hết lượt { $limit }.
ns-terms-doctrine = { ns-terms-control } Bạn không tự hành động, nhưng có thể tạm dừng và sửa mã giữa các lượt.
ns-plan-clustered = Các nhóm chỉ nối với nhau ở các cầu { $nodes }. Hãy giữ cầu của bạn. Lấy được cầu của địch thì mọi nút địch giữ ở bên kia cầu đều bị cô lập.
ns-plan-linear = Hãy đua tới vùng giữa, ở { $nodes }, rồi đột phá. Ở đây cố thủ khiến lần đoạt tốn thêm { $brace }, nên hãy chờ nút tiền tuyến của bạn bị tranh rồi mới gia cố. Nút cấp 3 không cố thủ được nữa: cứ tranh nút của địch cho đến khi nó lên cấp 3.
ns-plan-radial = Mọi tia đều gặp nhau ở nút trung tâm { $nodes }. Nút này dễ lấy nhưng khó giữ. Khi đang giữ nó, hãy chiếm các tia và đánh những nút còn nối với lõi địch.
ns-opponent-is = Đối thủ: { $name }
ns-your-record = Thành tích
ns-never-met = chưa gặp
ns-record-of = thắng { $won }/{ $played }
ns-scoring = Cách tính điểm
ns-reputation = Uy tín
ns-bonus = Xong sớm được thêm tối đa 200 xu, không lần nào bị cô lập được thêm 50. Thua thì nhận 50 xu và mất 2 uy tín.
ns-bonus-marathon = Phần bản đồ bạn giữ lúc kết thúc cho thêm tối đa 500 xu, không lần nào bị cô lập được thêm 50. Thua thì nhận 50 xu và mất 2 uy tín.
ns-bonus-training = Chỉ trả công một lần, và bỏ dở không mất gì.
ns-bonus-mapping = Tiền công tính cho cả ba giai đoạn. Phá hoại không mắc lỗi được thêm 400 xu, không lần nào bị cô lập được thêm 50. Thua thì nhận 50 xu và mất 2 uy tín.
ns-practice-text = Đây là ván luyện tập, không được gì và cũng không mất gì.
ns-accept = Nhận hợp đồng
ns-busy = Bạn đang làm dở { $contract }. Hãy hoàn thành hoặc bỏ nó trước.

## The board

ns-practice = Luyện tập
ns-recording = đang ghi
ns-turn = Lượt
ns-you = Bạn
ns-them = Địch
ns-pool-left = Hành động còn lại: { $count }
ns-pool-next = Hành động lượt sau: { $count }
ns-balance = Tiếp tế { $own }:{ $other }
ns-bridges = Cầu
ns-map = Bản đồ. Nút của bạn: { $own }. Của đối thủ: { $theirs }.
ns-yours = của bạn
ns-theirs = của địch
ns-neutral = trung lập
ns-is-core = lõi
ns-is-firewall = vùng tường lửa
ns-is-supplied = có tiếp tế
ns-is-cut-off = bị cô lập
ns-is-level = cấp { $level }
ns-is-contested = đang bị tranh
ns-is-braced = cố thủ
ns-is-bridge = cầu
ns-is-flagged = đã cắm cờ
ns-is-pulled = ảnh hưởng { $pull }
ns-do-claim = Chiếm { $node }
ns-do-contest = Tranh { $node }
ns-do-capture = Đoạt { $node }
ns-do-fortify = Gia cố { $node }
ns-costs = { $cost ->
   *[other] Tốn { $cost } hành động
}
ns-costs-assault = Tốn { $cost }, rồi { $capture } để đoạt
ns-costs-assault-braced = Tốn { $cost }, rồi { $capture } để đoạt ({ $braced } nếu địch cố thủ)
ns-costs-brace = Tốn { $cost }. Địch sẽ cần { $capture }, đang có { $pool }.
ns-cuts-off = { $count ->
   *[other] Cô lập { $count } nút
}
ns-undo = Đi lại
ns-inspect = Xem xét
ns-scout = Do thám
ns-tools = Công cụ
ns-end-turn = Hết lượt
ns-run-out = Tua hết
ns-preview = Xem trước
ns-preview-cuts = Sẽ cô lập { $nodes }
ns-preview-leaves = Sau đó: tiếp tế { $supplied }, còn { $count } hành động
ns-debrief = Tổng kết
ns-silent = Không phản hồi
ns-silent-text = Đối thủ bị treo. Ván của bạn đã được lưu.
ns-analyst = Cố vấn:

## The goal meter

ns-meter = Mục tiêu
ns-meter-nodes = Cần { $need } nút, có { $have }
ns-meter-penned = Địch: { $have }, cần còn { $need }
ns-meter-ring = Vòng vây: { $have }/{ $need }
ns-meter-their-groups = Nhóm của địch: { $have }/{ $need }
ns-meter-own-groups = Bạn: { $have }, thua ở { $need }
ns-meter-score = Điểm bạn/địch { $own }:{ $other }
ns-meter-held = Đã giữ: { $held }/{ $rounds } vòng
ns-meter-reach = Đạt mục tiêu, rồi giữ trong { $rounds } vòng.
ns-meter-once = Từ lượt { $turn }, chia cắt được là thắng.
ns-meter-early = Giữ tới lượt { $turn } hoặc khi địch xin thua.
ns-meter-hold = { $rounds ->
   *[other] Đã đạt! Hãy giữ thêm { $rounds } vòng.
}
ns-meter-or-score = Giữ mục tiêu, hoặc hơn điểm ở lượt { $turn }.
ns-meter-scored-from = Nút của bạn ghi điểm từ lượt { $turn }.
ns-meter-score-decides = Hết lượt { $turn }, bên hơn điểm sẽ thắng.
ns-meter-they-lead = Địch đã đạt mục tiêu! Tính từ lượt { $turn }.
ns-meter-they-hold = { $rounds ->
   *[other] Chặn ngay, kẻo địch thắng sau { $rounds } vòng!
}
ns-meter-lost = Không thể thắng hợp đồng này nữa.

## The last actions

ns-log = Hành động gần đây
ns-log-begin = Đến lượt bạn. Chọn một nút để xem chi phí.
ns-log-you = Bạn:
ns-log-them = Đối thủ:
ns-log-turn = Lượt { $turn }, mời bạn đi.
ns-log-at-stake = { $count ->
   *[other] Nếu địch đoạt, { $count } nút sẽ bị cô lập.
}
ns-log-breach = Sự cố tường lửa: { $node } tụt về cấp 0.
ns-did-claim = chiếm { $node }
ns-did-contest = tranh { $node }
ns-did-capture = đoạt { $node }
ns-did-cut = đoạt { $node } và cô lập { $nodes }
ns-did-fortify = gia cố { $node }
ns-did-again = { $action } ×{ $times }
ns-did-scout = do thám
ns-did-wait = kết thúc lượt
ns-did-resign = bỏ cuộc
ns-taken-back = Đã hoàn lại: { $action }.
ns-forecast = Địch định: { $steps }. Nếu bị chặn: { $next }.

## Why something cannot be done

ns-their-turn = Đối thủ đang đi.
ns-refused-over = Hợp đồng đã kết thúc.
ns-refused-core = Không thể tác động vào lõi.
ns-refused-source = Bạn không có nguồn nào kề nó.
ns-refused-firewall = Vùng tường lửa cần hai nguồn của bạn kề bên.
ns-refused-scripted = Ở đây chỉ binh pháp của bạn được đi.
ns-refused-cut-off = Nó bị cô lập khỏi lõi của bạn.
ns-refused-fortified = Nó đã được gia cố tối đa.
ns-refused-unripe = Lượt sau bạn mới đoạt được.
ns-refused-spent = Hết hành động. Hãy kết thúc lượt.
ns-refused-dear = Cần { $cost }, mà bạn còn { $left }.
ns-refused-changed = Nút đó đã thay đổi.
ns-refused-resting = Đến lượt { $turn } mới do thám lại được.
ns-refused-acted = Phải do thám trước hành động đầu tiên.
ns-refused-undo = Lượt này chưa có gì để đi lại.
ns-refused-guided = Trước hết: { $action }.

## The guided contract

ns-lesson-claim = Các hình tròn là của bạn, A là lõi. Chọn C rồi chiếm nó. Chiếm là lấy một nút trung lập kề nút của bạn.
ns-lesson-end = Nút vừa lấy phải chờ lượt sau mới vươn tiếp được. Hãy kết thúc lượt và để ý các hình thoi.
ns-lesson-source = Giờ C là một nguồn: nút có tiếp tế mà bạn đã giữ từ đầu lượt. Từ đó, hãy chiếm E.
ns-lesson-saving = Mỗi lượt bạn có 3 hành động, thêm một nếu lượt trước còn dư. Hãy kết thúc lượt.
ns-lesson-supply = Nút có tiếp tế khi nối được về lõi qua các nút của bạn. Hãy chiếm G. Nó phụ thuộc vào E, nên E là cầu.
ns-lesson-watch = Cạnh sáng là đường tiếp tế. Chỉ nút có tiếp tế mới ghi điểm và phòng thủ. Hãy kết thúc lượt.
ns-lesson-contest = Lấy một nút địch cần hai lượt. Chọn H để xem toàn bộ chi phí và những nút sẽ bị cô lập. Rồi hãy tranh nó.
ns-lesson-ripen = H vẫn phục vụ chủ của nó. Bạn đoạt được nó ở lượt sau, và chỉ lượt đó. Hãy kết thúc lượt.
ns-lesson-capture = Đối thủ đã tranh E, nhưng từ các nút phụ thuộc vào H. Hãy đoạt H và xem chúng ra sao.
ns-lesson-cut = F và D bị cô lập, không thủ cũng không công được. Giờ hãy gia cố H để địch lấy nó tốn kém hơn.
ns-lesson-lapse = Không còn nguồn kề E, đối thủ không đoạt được nó, và lần tranh sẽ hết hạn. Hãy kết thúc lượt.
ns-lesson-brace = H đang bị tranh. Gia cố lúc này còn giúp nó cố thủ, khiến địch đoạt nó tốn kém hơn. Hãy gia cố H.
ns-lesson-weak = Nút bị cô lập không có phòng thủ, dù ở cấp nào. Hãy tranh F.
ns-lesson-together = Có thể tranh nhiều nút cùng lúc. Hãy tranh cả D.
ns-lesson-hold = Hãy kết thúc lượt, xem H có trụ được không.
ns-lesson-take = Địch thấy đắt nên đã thôi. Các nút bạn tranh đã đến lúc đoạt. Hãy đoạt F.
ns-lesson-last = Hãy đoạt D. Thế là đủ tám nút có tiếp tế, và thanh mục tiêu ở trên cùng sẽ đầy.
ns-lesson-check = Đạt mục tiêu chưa phải là thắng. Bạn phải còn giữ được nó ở cuối ba vòng liền. Hãy kết thúc lượt.
ns-lesson-guard = Đã giữ được một vòng. Nhưng G đang bị tranh: mất nó là phải đếm lại từ đầu. Hãy gia cố G.
ns-lesson-defence = Mỗi cấp tốn của bạn 1 hành động. Giờ địch cần 3 để đoạt G, mà chúng có đúng 3. Hãy gia cố G lần nữa.
ns-lesson-wall = Địch vẫn đủ sức đoạt. Hãy gia cố G thêm lần nữa: ở cấp 3, có hai nút kề cùng phe và cố thủ, đoạt nó tốn 4.
ns-lesson-second = Địch không đoạt nổi G nữa, nhưng bạn đã tốn ba hành động. Hãy kết thúc lượt.
ns-lesson-price = Đã giữ được hai vòng. Địch cũng phòng thủ như vậy: tranh F chỉ tốn 1, còn Z đã gia cố nên tốn 3. Hãy tranh Z.
ns-lesson-again = Còn một hành động, và H đang bị tranh. Hãy luôn chừa một hành động để cố thủ. Hãy gia cố H.
ns-lesson-third = Kết thúc lượt để thắng. Trong hợp đồng thật, các vòng chỉ tính từ một lượt định sẵn, nhưng đối thủ hết hy vọng sẽ nhận thua sớm hơn.
ns-lesson-done = Trò chơi là vậy: chiếm nhanh, đánh chỗ rẻ hoặc nút mà tiếp tế của địch phụ thuộc vào, và cố thủ để giữ mục tiêu.

## Tools

ns-to-map = Về bản đồ
ns-nodes = Danh sách nút
ns-whole-log = Toàn bộ nhật ký
ns-profile = Đối thủ
ns-influence = Ảnh hưởng
ns-next-group = Nhóm kế tiếp
ns-flag = Cắm cờ
ns-link = Nối nhóm
ns-regions = So sánh vùng
ns-snapshots = Ảnh chụp
ns-record = Ghi macro
ns-replay = Chạy macro
ns-hum = Tiếng rì nền
ns-help = Luật và phím
ns-abandon = Bỏ hợp đồng
ns-abandon-title = Bỏ hợp đồng này?
ns-abandon-text = Bạn không được trả công và mất 2 uy tín. Nếu bạn chỉ rời bàn chơi, hợp đồng vẫn chờ bạn.
ns-abandon-free = Bạn không mất gì. Nếu bạn chỉ rời bàn chơi, ván vẫn chờ bạn.
ns-scouting-locked = Do thám mở khi đạt { $reputation } uy tín.
ns-flagged = Đã cắm cờ ở { $node }.
ns-unflagged = Đã gỡ cờ ở { $node }.
ns-group-of = Nhóm: { $nodes }.
ns-choose = Chọn { $node }
ns-choose-second = Chọn một nút ngoài nhóm của { $node }.
ns-same-group = Hai nút đó cùng một nhóm.
ns-path = Đường rẻ nhất: { $nodes }. Số hành động để lấy các nút ở giữa: { $cost }.
ns-no-path = Mọi đường giữa chúng đều đi qua lõi địch.
ns-macro-recording = Đang ghi hành động. Chọn Ghi macro lần nữa để dừng.
ns-macro-nothing = Chưa ghi được gì.
ns-macro-recorded = Macro: { $actions }.
ns-macro-none = Hãy ghi macro trước.
ns-macro-stopped = Macro dừng ở { $action }. { $reason }
ns-snapshot = Chụp bàn chơi
ns-snapshot-taken = Đã chụp ảnh { $number }/{ $most }.
ns-snapshots-full = Đã dùng hết { $most } ảnh chụp. Hãy xóa bớt một.
ns-snapshots-text = Ảnh chụp lưu nguyên trạng bàn chơi. Chọn một ảnh để so với hiện tại, hoặc hai ảnh để so với nhau.
ns-snapshot-name = Ảnh { $number }, lượt { $turn }
ns-snapshot-drop = Xóa ảnh { $number }
ns-now = Hiện tại
ns-compare = So sánh
ns-changed = Đổi chủ
ns-changed-to-you = Về tay bạn
ns-changed-to-them = Về tay đối thủ
ns-strategy-same = Chiến lược của đối thủ ở hai thời điểm giống nhau. { $posture }
ns-strategy-shift = Chiến lược của đối thủ đã khác. Trước: { $before } Sau: { $after }

## A node, a group and the opponent

ns-node = Nút { $node }
ns-group = Nhóm của { $node }
ns-owner = Chủ
ns-level = Cấp
ns-defence = Phòng thủ
ns-supply = Tiếp tế
ns-price = Hành động để lấy
ns-priceless = không thể lấy
ns-losing-cuts = Mất nó sẽ cô lập
ns-taking-cuts = Lấy nó sẽ cô lập
ns-neighbours = Nút kề
ns-whole-group = Xem cả nhóm
ns-joined-to = Kề { $nodes }
ns-size = Số nút
ns-supplied = Có tiếp tế
ns-border = Nút bao quanh
ns-advice-best = { $action }: có vẻ là hành động tốt nhất lúc này.
ns-advice-rather = Bạn có thể hành động ở đây, nhưng nước này có vẻ hơn: { $action }.
ns-advice-reconnect = Hãy nối nó lại với lõi trước khi đối thủ lấy mất.
ns-advice-bypass = Các nút khác phụ thuộc vào nó. Hãy gia cố, hoặc mở tuyến thứ hai.
ns-advice-capture = Giữ một nguồn kề nó, rồi đoạt ở lượt sau.
ns-advice-leave = Tạm thời chưa cần làm gì ở đây.
ns-lately = Năm lượt gần nhất của nó
ns-posture-unseen = Nó chưa để lộ gì.
ns-posture-expanding = Nó đang lan sang các nút trung lập.
ns-posture-entrenching = Nó đang củng cố trận địa.
ns-posture-attacking = Nó đang đánh vào biên giới của bạn.
ns-posture-cutting = Nó đang nhắm vào đường tiếp tế của bạn.
ns-count-claim = Lần chiếm
ns-count-contest = Lần tranh
ns-count-capture = Lần đoạt
ns-count-fortify = Lần gia cố

## Rules and keys

ns-legend = Bản đồ
ns-legend-own = Của bạn
ns-legend-enemy = Của đối thủ
ns-legend-neutral = Trung lập
ns-legend-core = Lõi
ns-legend-level = Cấp 2
ns-legend-cut = Bị cô lập
ns-legend-contest = Đang bị tranh
ns-legend-brace = Cố thủ
ns-legend-bridge = Cầu: nút khác phụ thuộc vào nó
ns-legend-forecast = Có trong dự báo
ns-legend-fallback = Phương án dự phòng của địch
ns-legend-stake = Bị cô lập nếu nút đang chọn thất thủ
ns-legend-flag = Đã cắm cờ
ns-legend-firewall = Vùng tường lửa
ns-rule-turns = Mỗi lượt có 3 hành động, hoặc 4 nếu lượt trước còn dư. Lượt đầu của bạn có 2. Chiếm một nút trung lập tốn 1, gia cố một nút của bạn cũng tốn 1, tối đa cấp 3. Bạn được đi lại cho đến khi kết thúc lượt.
ns-rule-supply = Một nút có tiếp tế khi nối được về lõi qua các nút cùng chủ. Nếu không, nó bị cô lập: không ghi điểm, không phòng thủ, không tấn công. Bạn chỉ chiếm, tranh và đoạt được nút kề một nguồn, tức nút có tiếp tế của bạn mà không phải vừa lấy trong lượt này.
ns-rule-contests = Tranh một nút địch ở lượt này, rồi đoạt nó ở lượt kế, nếu không lần tranh sẽ hết hạn. Gia cố một nút đang bị tranh giúp nó cố thủ: trên bàn chơi này, lần đoạt đó tốn thêm { $brace }. Cấp mới cũng có thể làm tăng chi phí. Nút cấp 3 không thể cố thủ.
ns-rule-defence = Phòng thủ bằng cấp của nút, cộng 1 nếu nó đã gia cố và có hai nút kề cùng phe. Với phòng thủ từ 0 đến 4, tranh tốn 1, 2, 2, 3, 3 và đoạt tốn 1, 1, 2, 2, 3.
ns-rule-scouting = Do thám không tốn gì, dùng trước hành động đầu tiên của lượt, năm lượt một lần. Nó cho thấy đối thủ định làm gì nếu bạn chờ, và phương án dự phòng nếu bị bạn chặn. Đối thủ buộc phải theo cả hai.
ns-keys = Phím
ns-key-move = Sang nút kề
ns-key-arrows = Phím mũi tên hoặc phím số
ns-key-wait = Chờ
ns-key-commit = Hành động; giữ để xem trước
ns-key-inspect = Xem xét; nhấn hai lần xem nhóm; giữ để xem ảnh hưởng
ns-key-enter = Enter
ns-key-backspace = Backspace
ns-key-escape = Esc

## The debrief

ns-victory = Chiến thắng
ns-defeat = Thất bại
ns-won-by-dominance = Bạn đã giữ được mạng lưới và thắng ở lượt { $turn }.
ns-won-by-siege = Vòng vây đã trụ vững, bạn thắng ở lượt { $turn }.
ns-won-by-split = Bạn đã chia cắt mạng lưới địch ở lượt { $turn }.
ns-won-by-score = Bạn thắng điểm, { $own } so với { $other }.
ns-won-by-resigned = Đối thủ nhận thua ở lượt { $turn }.
ns-lost-by-dominance = Đối thủ đã giữ được mạng lưới và thắng ở lượt { $turn }.
ns-lost-by-split = Mạng lưới của bạn bị chia cắt ở lượt { $turn }.
ns-lost-by-score = Bạn thua điểm, { $own } so với { $other }.
ns-lost-by-turns = Hết lượt { $turn } mà chưa đạt mục tiêu.
ns-lost-by-resigned = Bạn đã bỏ hợp đồng ở lượt { $turn }.
ns-unlock-5 = Đã mở: mức nguy hiểm 2, Bao vây nút và Chia cắt mạng.
ns-unlock-12 = Đã mở: binh pháp, và các hợp đồng Binh pháp riêng.
ns-unlock-15 = Đã mở: mức nguy hiểm 3, do thám và Dò bản đồ mạng.
ns-unlock-25 = Đã mở: mức nguy hiểm 4 và 5, cùng ảnh chụp.
ns-unlock-50 = Đã mở: Trường kỳ tranh bá.
ns-pay = Thù lao
ns-pay-fee = Tiền công
ns-pay-consolation = Tiền an ủi
ns-pay-speed = Lượt còn dư
ns-pay-territory = Phần bản đồ
ns-pay-unbroken = Không hề bị cô lập
ns-pay-script = Chơi bằng binh pháp
ns-pay-flawless = Phá hoại không mắc lỗi
ns-pay-total = Tổng số xu
ns-analysis = Phân tích
ns-efficiency = Hiệu suất
ns-bridges-held = Cầu giữ được
ns-analysis-text = Hiệu suất tính các hành động không bị bỏ phí và không dùng cho lần tranh hết hạn. Tiếp tế tính các vòng kết thúc mà không nút nào bị cô lập. Cầu được đếm mỗi vòng.
ns-setbacks = Thua từ đâu
ns-turn-number = Lượt { $turn }
ns-setback-lost = Mất { $nodes }
ns-setback-cut = Bị cô lập: { $nodes }
ns-setback-conceded = Địch chiếm { $nodes }
ns-setback-outbuilt = Vòng này đối thủ được lợi hơn.
ns-moral = Bài học rút ra
ns-moral-supply = Bạn bị cô lập quá nhiều lần. Trước khi tiến tiếp, hãy gia cố cầu phía sau hoặc mở tuyến thứ hai.
ns-moral-idle = Bạn bỏ dư nhiều hành động, mà chỉ một được chuyển sang lượt sau. Hãy dùng nốt, dù chỉ để gia cố.
ns-moral-lapsed = Nhiều lần tranh của bạn đã hết hạn. Chỉ tranh nút nào bạn vẫn đủ sức đoạt khi nó cố thủ.
ns-moral-walls = Bạn gia cố quá mức cần thiết. Cấp không ghi điểm, và vô dụng khi bị cô lập.
ns-moral-bracing = Bạn để mất những nút lẽ ra cố thủ được. Một hành động vào nút đang bị tranh thường đủ để địch bó tay.
ns-moral-control = Không gì rẻ bằng nút trung lập. Hãy chiếm vùng giữa trước, gia cố sau.
ns-moral-encirclement = Hãy lấy các nút mà đường tiếp tế của địch đi qua. Khi bao vây, nút bị cô lập không tính cho địch.
ns-moral-severance = Hãy tìm hai nút mà các phần mạng lưới địch phụ thuộc vào, và tranh cả hai trong một lượt.
ns-moral-marathon = Chỉ mười vòng cuối mới tính điểm. Cho đến lúc đó hãy giữ đội hình gọn, nút nào cũng có hai tuyến.
ns-moral-mapping = Hãy dùng số hành động được thêm để vào trung tâm bằng hai tuyến, vì vùng tường lửa cần hai nguồn.
ns-moral-doctrine = Hãy xem các lượt trên trong phần nghiên cứu, để biết binh pháp của bạn đã làm gì thay vì chiếm, cố thủ hay đoạt.

## The summary

ns-played = Đã chơi
ns-win-rate = Thắng
ns-credits = Xu
ns-next-title = Xu để đạt { $title }
ns-top-title = Không còn danh hiệu nào cao hơn.
ns-try-next = Nên thử tiếp
ns-best = Hợp đồng tốt nhất
ns-worst = Hợp đồng tệ nhất
ns-recent = Hợp đồng gần đây
ns-close-won = Thắng ở lượt { $turn }
ns-close-lost = Thua ở lượt { $turn }
ns-close-abandoned = Bỏ ở lượt { $turn }
ns-close-open = Chưa xong, lượt { $turn }
ns-paid = { $credits } xu · { $reputation } UT
ns-colours = Màu máy trạm
ns-colours-text = Xu giúp mở màu mới, và không bao giờ bị trừ.
ns-damaged = Bản lưu bị hỏng
ns-damaged-save = Tải về bản lưu bị hỏng
ns-damaged-text = Không nạp được bản lưu này. Hợp đồng sẽ tiếp tục từ vòng trọn vẹn cuối cùng đã lưu.

## Two devices, and the study

ns-fork = Chọn diễn biến
ns-fork-text = Hợp đồng này đã được chơi tiếp trên hai thiết bị. Hãy chọn diễn biến muốn theo. Diễn biến kia được giữ trong phần nghiên cứu.
ns-line = Diễn biến { $number }
ns-line-choose = Theo diễn biến { $number }
ns-line-state = Lượt { $turn } · tiếp tế { $supplied }
ns-study-empty = Hợp đồng đã xong sẽ hiện ở đây. Bạn có thể xem lại, rẽ nhánh từ bất kỳ lượt nào, và so sánh hai diễn biến.
ns-as-played = Như đã chơi
ns-branch = Nhánh { $number }
ns-set-aside = Đã gác lại
ns-branch-here = Rẽ nhánh ở lượt { $turn }
ns-bookmark = Đánh dấu
ns-bookmarks = Đã đánh dấu
ns-other-lines = Diễn biến khác
ns-parted = Hai diễn biến tách nhau ở lượt { $turn }.
ns-line-ended = Diễn biến này đã kết thúc: { $state }
ns-this-line = Diễn biến này
ns-branch-name = Tên
ns-branch-delete = Xóa
ns-branch-delete-title = Xóa diễn biến này?
ns-branch-delete-text = Nó sẽ bị xóa khỏi phần nghiên cứu trên mọi thiết bị của bạn. Các diễn biến khác của hợp đồng vẫn còn.
ns-earlier-turn = Lượt trước
ns-earlier = Hành động trước
ns-later = Hành động sau
ns-later-turn = Lượt sau

## Network Mapping

ns-stage-1 = Xâm nhập
ns-stage-2 = Lãnh thổ
ns-stage-3 = Phá hoại
ns-stage-of = Giai đoạn { $number }/3: { $name }
ns-stages = Ba giai đoạn
ns-cartridge-done = xong
ns-cartridge-loaded = đang cắm
ns-cartridge-waiting = đang chờ
ns-mapping-lead = Giải đố để đột nhập, chiếm mạng lưới bạn tìm thấy, rồi phá hoại nó từ các nút bạn đang giữ.
ns-handed-over = Bàn giao
ns-hazards = Rủi ro
ns-intrusion-goal = Mở { $count } ổ khóa để lấy sơ đồ mạng. Mỗi ổ là một thế cờ phải thắng trong vài nước.
ns-intrusion-hazard = Một lần sai hoặc gợi ý sẽ nâng mức nguy hiểm của giai đoạn sau lên 4, ba lần thì lên 5.
ns-intrusion-result = Mạng lưới dò được khi xâm nhập
ns-territory-hazard = Hai nút đóng khung là vùng tường lửa: bên nào muốn lấy cũng cần hai nguồn kề bên. Cứ năm vòng, sự cố tường lửa lại hạ một nút đã gia cố, của bất kỳ bên nào, về cấp 0.
ns-territory-head-start = Mười lượt đầu bạn có 4 hành động, vì chưa ai biết bạn đã lọt vào.
ns-sabotage-goal = Ra đòn từ { $nodes }: các nút của bạn gần lõi địch nhất. Mỗi nút có một ổ khóa cần mở.
ns-sabotage-hazard = Một lần sai hoặc gợi ý là mất khoản thưởng { $credits } xu. Nút bạn đã gia cố có ổ khóa ngắn hơn.
ns-territory-result = Các nút bạn đã giữ
ns-locks-open = Khóa đã mở
ns-mistakes = Lần sai
ns-flawless = Thưởng
ns-flawless-lost = đã mất
ns-start-stage = Chạy băng
ns-lock-of = Ổ khóa { $number }/{ $total }
ns-lock-at = Nút { $node }
ns-next-lock = Ổ khóa tiếp
ns-swap = Đổi băng
ns-chain-abandoned = Bạn đã bỏ hợp đồng trước khi xong giai đoạn cuối.
ns-chain-won = Phá hoại hoàn tất, mạng lưới đã thuộc về bạn.
