### Vietnamese. Translated by a language model.

replay-start = Thế cờ ban đầu
replay-move = Nước { $number }/{ $total }
replay-first = Đầu ván
replay-next = Tiến
replay-last = Cuối ván
worth-win = Thắng ép trong { $moves ->
   *[other] { $moves } nước
}
worth-loss = Bị ép thua trong { $moves ->
   *[other] { $moves } nước
}
worth-draw = Hòa nếu hai bên đi đúng
worth-estimate = Khoảng { $percent }% (ước tính)
flaw-decisive = { $move } làm thua ván cờ
flaw-losing = { $move } sẽ thua nếu đối thủ đi chuẩn nhất
flaw-missed-win = { $move } bỏ lỡ đòn thắng
flaw-mistake = { $move } có vẻ là nước sai
review-progress = Đang xem xét: { $done }/{ $total } nước.
review-summary = { $count ->
    [0] Không tìm thấy nước sai nào.
   *[other] Có { $count } nước đáng xem lại.
}
review-next = Nước sai tiếp theo
review-key-move = Nước thua
review-retry = Tìm nước hay hơn
review-show-better = Xem các nước hay hơn
review-show-played = Xem nước đã đi
review-keep = Lưu làm câu đố
review-back = Trở lại ván
retry-title = Tìm nước hay hơn
retry-text = Trong ván, nước đã đi ở đây là { $move }. Hãy đi nước hay hơn.
retry-checking = Đang kiểm tra { $move }…
retry-right = { $move } hay hơn!
retry-again = Thử nước khác
study-edit = Xếp thế cờ
study-play = Chơi từ đây
study-play-as = Cầm bên { $side }
study-play-text = Ván luyện tập với máy, không được XP.
study-share-of = { $side }: cơ hội thắng
replay-play = Tự chạy
replay-pause = Tạm dừng
edit-title = Xếp thế cờ
edit-text = Chọn một quân, rồi nhấn vào các ô.
edit-erase = Tẩy
edit-clear = Xóa hết
edit-turn = Đổi lượt
edit-to-move = Lượt của { $mark }
share-link = Chia sẻ liên kết
share-link-detail = Liên kết chứa cả ván, không cần tài khoản.
share-line = Sao chép ván dưới dạng văn bản
share-picture = Chia sẻ ảnh
share-diagram = Chia sẻ hình cờ có đánh số
share-animation = Lưu thành ảnh động GIF
share-tree-detail = Kèm các biến, lời bình và ký hiệu.
edit-captures = Số cặp { $mark } đã ăn: { $count }
study-panels = Các bảng
study-more = Thêm
study-rotate = Xoay
study-flip = Lật
study-zoom = Phóng to
study-add = Thêm vào nghiên cứu
study-add-text = Các nước trên bàn cờ sẽ thành một chương mới của bài nghiên cứu bạn chọn.
study-saved-in = Đã lưu vào { $name }
study-saved-offline = Đã lưu vào { $name }, chỉ trên thiết bị này
study-missing = Chương này đã bị xóa, hoặc chưa được đồng bộ về thiết bị này.
study-chapter-before = Chương trước
study-chapter-after = Chương sau

## Writing in the tree

notes-comment = Lời bình
notes-mark = Ký hiệu
notes-promote = Đưa lên
notes-letter = Chữ
notes-label = Nhãn
notes-tools = Sửa các nước đi
notes-marking = Nhấn vào một điểm để đánh dấu. Nhấn lần nữa để xóa.
notes-circle = Hình tròn
notes-triangle = Tam giác
notes-square = Hình vuông
notes-cross = Dấu chéo
notes-branch = một nước trong bài nghiên cứu này
notes-too-long = Lời bình này dài quá { $limit } ký tự nên không sửa được ở đây.
tree-fold = { $count ->
   *[other] Ẩn { $count } biến
}
tree-unfold = { $count ->
   *[other] Hiện { $count } biến
}

## The engine and the explorer

engine-title = Máy phân tích
engine-lines = Số biến
engine-stopped = Đã xong
engine-depth = độ sâu { $depth }
engine-effort = { $nodes } thế cờ, { $speed }/giây
engine-bar = { $side }: { $percent }% cơ hội thắng
engine-play = Đi { $move }
engine-stop = Dừng
engine-keep-thinking = Tính đến khi bấm dừng
engine-find-win = Tìm đòn thắng ép
engine-ask-threat = Bên kia dọa gì?
engine-win-found = { $move } thắng ép.
engine-win-not-found = Chưa tìm thấy đòn thắng ép. Có thể vẫn có đòn dài hơn.
engine-no-win = Không có đòn thắng ép.
engine-threat = Bên kia dọa thắng ép, bắt đầu bằng { $move }.
engine-no-threat = Chưa tìm thấy nước dọa thắng. Nếu được đi thêm một nước, bên kia sẽ đi { $move }.
explorer-title = Tra cứu
explorer-book = Khai cuộc đã biết
explorer-scores = Điểm tính cho bên { $side }.
explorer-none = Không có ván hay bài nghiên cứu nào của bạn đi tiếp từ thế cờ này.
explorer-find = Tìm ván có thế cờ này
explorer-games = { $count ->
   *[other] { $count } ván, { $percent }%
}
explorer-lines = { $count ->
   *[other] trong { $count } chương
}

## Drills

drill-title = Ôn luyện
drill-text = Ôn luyện bài nghiên cứu này theo trí nhớ. Từ thế cờ này, ứng dụng đi các nước của bên kia, còn bạn đi nước của mình. Nước nào sai sẽ được hỏi lại vào những ngày sau.
drill-asking = Lượt của bạn, bên { $side }
drill-replying = Bên kia đang đi…
drill-counts = Đúng: { $right }. Sai: { $missed }.
drill-missed = Bài nghiên cứu ghi { $move }. Hãy đi nước đó để tiếp tục. Ngày mai sẽ ôn lại.
drill-recalled = Chính xác!
drill-line-done = Hết biến
drill-all-done = Bạn đã đi hết mọi biến
drill-none-due = Hôm nay không còn gì cần ôn
drill-next = Biến tiếp
drill-next-due = Thế cờ tiếp
drill-lines = Ôn trọn từng biến
drill-again = Ôn lại từ đầu
drill-stop = Dừng ôn luyện
drill-due-left = { $count ->
    [1] Bạn từng đi sai ở đây. Đây là thế cờ cuối cần ôn.
   *[other] Bạn từng đi sai ở đây. Còn { $count } thế cờ cần ôn.
}

## Grades, and the reasons for them

flaw-blunder = { $move } có vẻ là nước sai nặng
flaw-inaccuracy = { $move } thiếu chính xác
flaw-would-win = Đi { $better } thì đã thắng.
flaw-was-better = { $better } hay hơn.
flaw-looks-better = { $better } có vẻ hay hơn: cơ hội thắng khoảng { $before }% thay vì { $after }%.
grade-is-best = Nước hay nhất: { $move }.
grade-is-good = Nước tốt: { $move }.
grade-count-blunder = { $count ->
   *[other] { $count } nước sai nặng
}
grade-count-missed-win = { $count ->
   *[other] { $count } lần lỡ đòn thắng
}
grade-count-mistake = { $count ->
   *[other] { $count } nước sai
}
grade-count-inaccuracy = { $count ->
   *[other] { $count } nước thiếu chính xác
}
review-kept = Đã lưu vào thư viện
review-you = { $name } (bạn)
review-learn = Học từ nước sai
review-turning-points = Các bước ngoặt
review-turn = Nước { $number }, { $side }: { $move } (từ { $before }% thành { $after }%)
review-slide = Nước { $first } đến { $last }: { $side } mất dần thế
review-slide-text = Các lỗi nhỏ kéo cơ hội thắng từ { $before }% xuống { $after }%. Lỗi lớn nhất là nước { $number }, { $move }.
retry-of = Nước sai { $number }/{ $total }
retry-show = Xem đáp án
retry-answer = Nước hay hơn là { $move }.
why-allows = Nước này để bên kia có { $tactic }.
why-leads-to = Nước này để bên kia có chuỗi nước ép, kết thúc bằng { $tactic }.
why-misses = Nước này bỏ lỡ { $tactic }.
why-misses-line-to = Nước này bỏ lỡ chuỗi nước ép kết thúc bằng { $tactic }.
why-unblocked = Nước này không chặn nước dọa thắng.
why-foul = Đây là nước cấm, bị xử thua ngay.
why-own-line = Nước này nối thành đường, mà nối thành đường là thua.
why-no-safe-move = Các nước an toàn sẽ cạn, và bên này buộc phải nối thành đường.
why-underneath = Nước này để bên kia thắng ở ô ngay trên.
why-odd-row = Nước này nhường mất hàng lẻ: khi hết các nước khác, bên kia thắng ở hàng { $row }.
why-even-row = Nước này nhường mất hàng chẵn: khi hết các nước khác, bên kia thắng ở hàng { $row }.
why-free-choice = Nước này để bên kia được tự chọn bàn.
why-idle-threat = Nước này phí một nước dọa mà không được gì.
why-key-point = Nước này nhường điểm then chốt cho bên kia.
why-forced-loss = Giờ bên kia có thể thắng ép.
why-missed-win = Nước này để tuột một đòn thắng ép.
why-gives-ground = Nước này làm thế cờ yếu đi.
tactic-win = nước thắng ngay
tactic-win-by-captures = nước thắng nhờ ăn quân
tactic-forced-foul = một đường bốn chỉ chặn được bằng nước cấm
tactic-open-four = đường bốn mở hoặc hai đường bốn cùng lúc
tactic-fork = một nước đôi
tactic-four-three = đòn bốn-ba
tactic-double-three = hai đường ba mở
tactic-capture = nước ăn quân
tactic-small-board = nước thắng một bàn nhỏ
tactic-four = một đường bốn
tactic-threat = nước dọa thắng
tactic-open-three = một đường ba mở

## Keys

notes-undo = Hoàn tác
keys-title = Phím tắt
keys-step = Lùi hoặc tiến một nước
keys-ends = Về đầu hoặc đến cuối
keys-variation = Sang biến khác ở nước này
keys-best = Đi nước hay nhất của máy phân tích
keys-explorer = Đi nước có số thứ tự đó trong danh sách tra cứu
keys-promote = Đưa biến này lên
keys-delete = Xóa nước này và các nước sau đó
keys-note = Khi tiêu điểm đang ở một ô của bàn cờ, các phím mũi tên sẽ di chuyển giữa các ô.
