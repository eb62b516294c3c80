### Vietnamese. Translated by a language model.

app-name = Throughline
app-description = Hai mươi ba trò cờ nối quân, từ cờ XO, cờ caro đến Renju, chơi với bạn bè hoặc với máy. Không cần mạng.
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = { ", " }
locale-digits = 0123456789
locale-thousands = { "." }

## Before the app has started, and after it has stopped

shell-loading = Đang tải
shell-early = Throughline vẫn đang tải. Bạn cứ chạm, ứng dụng sẽ theo kịp.
shell-no-script = { app-name } cần JavaScript và WebAssembly. Hãy bật lên, hoặc thử trình duyệt khác.
shell-failed-title = Không tải được { app-name }
shell-failed-text = Hãy kiểm tra kết nối rồi thử lại. Sau lần mở đầu tiên, bạn có thể chơi không cần mạng.
crash-title = Đã xảy ra lỗi
crash-text = Ứng dụng buộc phải dừng. Các ván của bạn đã được lưu đến nước đi cuối cùng.
crash-details = Chi tiết kỹ thuật
action-reload = Tải lại
action-home = Về trang chủ

## Navigation

navigation = Điều hướng chính
tab-play = Chơi
tab-learn = Học
tab-you = Cá nhân
tab-modes = Trò chơi
tab-history = Lịch sử
tab-profile = Hồ sơ
tab-settings = Cài đặt

action-back = Quay lại
action-choose-game = Chọn trò chơi
action-conclude = Dừng ván
action-customise = Đổi bàn cờ và luật
action-discard = Bỏ ván
action-dismiss = Đóng
action-got-it = Đã hiểu
action-keep = Hủy
action-new-game = Ván mới
action-play = Chơi
action-rematch = Đấu lại
action-resign = Xin thua
action-restart = Chơi lại
action-retry = Thử lại
action-review = Xem lại
action-rules = Luật
action-undo = Đi lại
action-update = Cập nhật

## Home

home-unfinished = Ván đang chơi dở
home-resume = Chơi tiếp { $mode }
home-discard = Bỏ ván { $mode } này
home-friend = Chơi với bạn bè
home-featured = Thử trò khác
home-graphics-title = Bạn muốn nhiều hay ít hiệu ứng động?
home-graphics-text = Bạn có thể đổi mục này và phong cách hình ảnh trong Cài đặt.
home-all-modes = Tất cả { $count } trò
home-welcome = Chọn một trò để bắt đầu
home-today = Hôm nay
home-no-streak = Bắt đầu chuỗi ngày
home-stage = Hành trình: màn { $number }, gặp { $rival }
home-journey-done = Đã qua mọi màn. Hãy quay lại lấy đủ sao.
home-online-count = { $count } người trực tuyến
home-waiting-count = { $count } người đang chờ chơi
shortcut-resume = Chơi tiếp ván dở
calendar-weekdays = T2|T3|T4|T5|T6|T7|CN
stage-next = Màn tiếp theo
game-summary = { $mode } · { $opponent }
game-detail = { $opponent } · { $moves ->
   *[other] { $moves } nước
}
versus-bot = Máy mức { $level }
versus-friend = Hai người chơi
versus-table = Hai đấu hai

install-title = Cài { app-name }
install-text = Mở ngay từ màn hình chính, dù có mạng hay không.
install-action = Cài ngay
install-how = Xem cách cài
install-step-share = Chạm nút Chia sẻ trên thanh công cụ của trình duyệt.
install-step-add = Chọn “Thêm vào Màn hình chính”, rồi chọn “Thêm”.
install-step-note = Ứng dụng đã cài sẽ lưu ván riêng. Muốn mang các ván này theo, hãy tạo tài khoản ở đây trước rồi đăng nhập bên đó. Trình duyệt có thể xóa chúng nếu bạn không vào trong một tuần.
safeguard-title = Giữ tiến trình an toàn
safeguard-text = Các ván của bạn chỉ nằm trong trình duyệt này, và có thể bị xóa nếu bạn không vào trong một tuần.

## Modes

shelf-lines = Cờ XO và bàn lưới
shelf-five = Cờ năm quân
shelf-falling = Thả quân
shelf-twists = Biến tấu
shelf-deep = Hại não
shelf-first = Bắt đầu từ đây
shelf-own = Trò của bạn

mode-classic = Cờ XO
mode-classic-blurb = Caro 3×3. Ba quân liên tiếp là thắng.
mode-grid-6 = Lưới 6
mode-grid-6-blurb = Nối bốn quân trên bàn 6×6.
mode-grid-9 = Lưới 9
mode-grid-9-blurb = Nối năm quân trên bàn 9×9.
mode-gomoku-13 = Gomoku 13
mode-gomoku-13-blurb = Nối năm quân, bàn nhỏ chơi nhanh.
mode-gomoku-15 = Gomoku 15
mode-gomoku-15-blurb = Nối năm quân trên bàn tiêu chuẩn.
mode-gomoku-pro = Gomoku Pro
mode-gomoku-pro-blurb = Đúng năm quân. Người đi sau được đổi bên.
mode-misere = Cờ ngược
mode-misere-blurb = Ai nối ba quân thì thua.
mode-vanish = Tan biến
mode-vanish-blurb = Mỗi bên ba quân. Quân cũ nhất sẽ biến mất.
mode-gravity = Trọng lực
mode-gravity-blurb = Thả quân nối bốn trên bàn cao hơn.
mode-connect-four = Cờ thả
mode-connect-four-blurb = Thả quân sao cho bốn quân thẳng hàng.
mode-ultimate = Siêu XO
mode-ultimate-blurb = Chín bàn. Nước bạn đi chọn bàn cho đối thủ.
mode-wild = XO tùy ý
mode-wild-blurb = Đánh X hay O đều được. Ai nối đủ ba thì thắng.
mode-wild-4 = XO tùy ý 4
mode-wild-4-blurb = Đánh X hay O đều được. Ai nối đủ bốn thì thắng.
mode-order-chaos = Trật tự & Hỗn loạn
mode-order-chaos-blurb = Một bên nối năm quân cùng loại, bên kia phá.
mode-obstacles = Chướng ngại
mode-obstacles-blurb = Nối năm quân giữa những tảng đá.
mode-powers = Tuyệt chiêu
mode-powers-blurb = Nối năm quân, mỗi bên có một bom, một tường.
mode-pente = Pente
mode-pente-blurb = Nối năm quân, hoặc ăn năm cặp.
mode-qubic = Qubic
mode-qubic-blurb = Nối bốn quân theo mọi hướng trong khối lập phương.
mode-quantum = Lượng tử
mode-quantum-blurb = Mỗi quân ở hai ô cho đến khi cố định.
mode-renju = Renju
mode-renju-blurb = Nối năm quân, Đen phải tránh nước cấm.
mode-caro = Cờ caro
mode-caro-blurb = Đúng năm quân, bị chặn hai đầu không tính.
mode-gomoku-swap2 = Gomoku Swap2
mode-gomoku-swap2-blurb = Đúng năm quân, theo luật thi đấu.
mode-pop-out = Cờ rút
mode-pop-out-blurb = Thả quân vào, hoặc rút quân dưới đáy ra.
custom-title = Trò tùy chỉnh
custom-name = { $mode } tùy chỉnh
board-name = { $mode } { $board }
custom-blurb = Bàn cờ và luật của riêng bạn, tối đa 20×20.

measure-flat = { $width }×{ $height } · nối { $run }
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · nối { $run }

## Setting up a game

group-board = Bàn cờ
group-players = Người chơi
group-game = Ván đấu
field-base = Dựa trên
field-size = Cỡ bàn
field-width = Chiều rộng
field-height = Chiều cao
field-run = Số quân cần nối
field-exact = Đúng số quân
field-exact-hint = Đường dài hơn không tính thắng.
field-rocks = Đá
field-bombs = Bom mỗi bên
field-walls = Tường mỗi bên
field-charges-hint = Cần đặt “Khai cuộc” là “Tự do” và tắt “Đúng số quân”.
field-opponent = Đối thủ
field-level = Độ khó
field-style = Lối đánh
field-opener = Đi trước
field-clock = Đồng hồ
field-opening = Khai cuộc
field-handicap = Chấp quân
field-handicap-hint = Số quân được đặt sẵn trước ván.
field-handicap-closed = Đặt “Khai cuộc” là “Tự do” để dùng mục này.
field-less = { $field }: giảm
field-more = { $field }: tăng
opponent-bot = Máy
opponent-friend = Bạn bè
opponent-table = 2 đấu 2
opponent-friend-hint = Chơi chung thiết bị này. Hai bên thay nhau đi trước, có tính tỉ số.
opponent-table-hint = Bốn người chung thiết bị này. Đồng đội thay nhau đi cho bên mình.
level-1 = Tập chơi
level-2 = Dễ
level-3 = Vừa
level-4 = Khó
level-5 = Cao thủ
level-6 = Kiện tướng
style-none = Cân bằng
style-none-hint = Không có thói quen nào để bắt bài.
style-copycat = Bắt chước
style-copycat-hint = Hễ có thể là đi đối xứng với bạn.
style-blocker = Chuyên chặn
style-blocker-hint = Phá đường của bạn trước khi kịp nguy hiểm.
style-centre = Giữ trung tâm
style-centre-hint = Luôn bám giữa bàn cờ.
style-rusher = Tấn công
style-rusher-hint = Luôn nối thêm vào đường dài nhất.
style-trapper = Gài bẫy
style-trapper-hint = Âm thầm dựng thế ở chỗ các đường giao nhau.
style-announcer = Báo trước
style-announcer-hint = Báo cho bạn khi đã chắc thắng.
opener-you = Bạn
opener-them = Đối thủ
pace-none = Không
pace-standard = Tiêu chuẩn
pace-blitz = Cờ chớp
pace-detail = { $time } + { $increment } giây
field-clock-hint = Thời gian của mỗi bên, cộng số giây được thêm sau mỗi nước.
handicap-none = Không
handicap-you = Bạn +{ $marks }
handicap-them = Đối thủ +{ $marks }
opening-free = Tự do
opening-free-rule = Đi nước đầu ở đâu cũng được.
opening-swap = Đổi bên
opening-swap-rule = Sau nước đầu, người đi sau được quyền đổi bên và nhận nước đó làm của mình.
opening-pro = Pro
opening-pro-rule = Nước đầu phải đi vào tâm. Nước thứ hai của người đó phải cách tâm ít nhất ba ô.
opening-swap2 = Swap2
opening-swap2-rule = Người thứ nhất đặt ba quân: hai cho một bên, một cho bên kia. Người thứ hai chọn bên, hoặc đặt thêm mỗi bên một quân rồi trả lại quyền chọn.
opening-taraguchi10 = Taraguchi-10
opening-taraguchi10-rule = Năm quân đầu được đặt trong các khung vuông rộng dần quanh tâm, và sau mỗi quân, người kia được quyền đổi màu. Thay vì đặt quân thứ năm, Đen có thể đưa ra mười phương án để Trắng chọn một. Bạn sẽ được hướng dẫn từng bước.
opening-soosyrv8 = Soosyrv-8
opening-soosyrv8-rule = Một người đặt ba quân ở trung tâm, người kia được quyền đổi màu. Trắng đặt quân thứ tư và nêu số phương án, tối đa là tám, rồi người kia lại được quyền đổi màu. Đen đưa ra đủ số phương án đó cho quân thứ năm, và Trắng chọn một. Bạn sẽ được hướng dẫn từng bước.

## Playing

player-you = Bạn
player-numbered = Người chơi { $number }
player-pair = { $first } & { $second }
seat-first = Người đi trước
seat-second = Người đi sau
mark-x = X
mark-o = O
mark-black = Đen
mark-white = Trắng
mark-red = Đỏ
mark-yellow = Vàng
role-order = Trật tự
role-chaos = Hỗn loạn
note-mark = Cầm quân { $mark }
note-either = Đánh quân nào cũng được
note-undecided = Chưa chọn bên
note-partner = cùng { $name }
note-pairs = Đã ăn { $pairs }/{ $goal } cặp
note-charges = { $bombs ->
   *[other] { $bombs } bom
}, { $walls ->
   *[other] { $walls } tường
}
series-round = Ván { $number }{ $draws ->
    [0] { "" }
   *[other] { " " }· { $draws } hòa
}
series-wins = { $wins ->
   *[other] Thắng { $wins } ván
}
clock-label = { $person ->
    [you] Thời gian còn lại của bạn
   *[other] Thời gian còn lại của { $name }
}
board-label = Bàn cờ { $mode }
moves-title = Nước đi
moves-none = Chưa có nước đi nào.
tools-label = Chọn cách đi
tool-place = Đặt { $mark }
tool-mark = Quân
tool-bomb = Bom
tool-wall = Tường
tool-swap = Đổi bên
tool-take = Cầm { $mark }
tool-add = Thêm 2 quân
tool-keep = Giữ { $mark }
tool-offer = 10 phương án
tool-other-point = Chọn điểm khác
tool-foul = Vẫn đi, chịu thua
tool-drop = Thả
tool-pop = Rút
tool-claim = Đòi hòa
entry-label = Nhập nước đi
entry-example = Ví dụ: { $example }
entry-wait = Hãy chờ đến lượt bạn.
entry-submit = Đi nước này

callout-fork = Nước đôi!
callout-block = Chặn!
callout-open-three = Ba mở!
callout-capture = Ăn quân!

turn = { $person ->
    [you] Lượt của bạn
   *[other] Lượt của { $name }
}
turn-swapped = { $person ->
    [you] Đã đổi bên: bạn cầm { $mark }
   *[other] Đã đổi bên: { $name } cầm { $mark }
}
turn-thinking = { $name } đang nghĩ
bot-announces = { $moves ->
    [1] “Nước tới tôi thắng.”
   *[other] “Tôi sẽ thắng trong { $moves } nước.”
}
bot-failed = Máy đã ngừng chạy
bot-failed-help = Ván của bạn vẫn còn nguyên. Hãy thử lại.
ask-confirm = Chạm lần nữa để xác nhận.
ask-before-swap = Đừng mở quá mạnh: đối thủ có thể đổi bên.
ask-swap = Đi một nước, hoặc đổi bên để nhận nước của đối thủ.
ask-centre = Đi nước đầu vào tâm.
ask-distant = Đi cách tâm ít nhất ba ô.
ask-propose = Đặt quân { $mark } (còn { $left }). Đặt xong mới chọn bên.
ask-choose = Chọn bên, hoặc thêm hai quân rồi để đối thủ chọn.
ask-decide = Hãy chọn bên.
ask-first-stone = Đặt một quân Đen vào tâm.
ask-confined = Đặt quân thứ { $number }, cho { $mark }, trong khung đánh dấu từ { $from } đến { $to }.
ask-then-swap = Sau đó đối thủ được quyền đổi màu.
ask-then-more = Cả ba quân đầu đều do bạn đặt.
ask-take-early = Giữ màu của bạn, hoặc đổi sang màu kia. Ai cầm { $mark } sẽ đặt quân tiếp theo.
ask-take-offers = Giữ hay đổi màu, lần cuối. Sau đó Đen đưa ra { $count ->
    [1] 1 phương án cho quân thứ 5.
   *[other] { $count } phương án cho quân thứ 5, và Trắng chọn một.
}
ask-take-last = Giữ hay đổi màu, lần cuối. Sau đó Trắng đi tự do và khai cuộc kết thúc.
ask-branch = Giữ hay đổi màu: sau quân thứ 5 vẫn còn đổi được. Hoặc đưa ra mười phương án cho quân thứ 5 và giữ Đen.
ask-fourth = Đặt quân thứ 4, cho Trắng, ở đâu cũng được. Sau đó bạn nêu số phương án Đen phải đưa ra cho quân thứ 5.
ask-count = Đen phải đưa ra mấy phương án cho quân thứ 5? Càng nhiều càng lợi cho Trắng, nhưng đối thủ có thể đổi màu.
ask-offer = Đưa ra một phương án cho quân thứ 5 của Đen (còn { $left }). Trắng là bên chọn, nên phương án nào cũng phải tốt.
ask-offer-twins = Đưa ra một phương án cho quân thứ 5 của Đen (còn { $left }). Các điểm bị gạch đối xứng với phương án đã có nên bị loại.
ask-pick = Chọn một phương án làm quân thứ 5 của Đen, càng yếu càng tốt. Sau đó bạn cầm Trắng đi tự do.
ask-sixth = Khai cuộc đã xong, màu quân đã chốt. Hãy đặt một quân Trắng ở đâu tùy ý.
wait-stone = Đối thủ đặt quân thứ { $number } của khai cuộc.
wait-take = Đối thủ có thể giữ màu, hoặc đổi với bạn.
wait-branch = Đối thủ có thể giữ màu, đổi với bạn, hoặc đưa ra mười phương án cho quân thứ 5.
wait-count = Đối thủ nêu số phương án Đen phải đưa ra cho quân thứ 5.
wait-offer = Đối thủ đang đưa ra phương án cho quân thứ 5 (còn { $left }). Bạn sẽ chọn một.
wait-pick = Đối thủ chọn một trong các phương án của bạn cho quân thứ 5.
ask-foul = Nước này tạo { $foul }, là nước cấm và sẽ bị xử thua.
note-foul-points = Dấu chéo đỏ là điểm cấm: Đen đi vào đó sẽ thua.
foul-overline = đường sáu quân trở lên
foul-double-four = hai đường bốn
foul-double-three = hai đường ba mở
ask-pop = Chọn một quân của bạn ở hàng dưới cùng.
ask-pop-or-claim = Bàn đã đầy. Hãy rút một quân, hoặc đòi hòa.
ask-repeated = Thế cờ này đã xuất hiện hai lần. Lần thứ ba là hòa.
ask-bomb = Chọn một quân đối phương để phá.
ask-wall = Chọn một ô trống để xây tường.
ask-measure = Vòng đã khép. Hãy chọn ô cho quân mới.
ask-last-cell = Hãy đi vào ô cuối cùng.
ask-two-cells = Chọn hai ô.
ask-second-cell = Giờ chọn ô thứ hai.
ask-any-board = Đi ở bàn nào chưa xong cũng được.
ask-board = Hãy đi ở bàn { $board }.
ask-leaving = Quân mờ ở { $cell } sẽ biến mất sau nước này.
ask-plies-left = { $left ->
    [1] Đây là nước cuối trước khi hòa.
   *[other] Còn { $left } nước nữa là hòa.
}
ask-avoid = Đừng nối { $run } quân liên tiếp.
ask-order = Nối { $run } quân cùng loại, X hay O đều được.
ask-chaos = Đừng để { $run } quân cùng loại nối nhau.

result-win = { $person ->
    [you] Bạn thắng!
    [pair] { $name } thắng!
   *[other] { $name } thắng!
}
result-draw = Hòa cờ
reason-line = { $run } quân liên tiếp.
reason-boards = Ba bàn thẳng hàng.
reason-captures = Đã ăn năm cặp.
reason-chaos = Hỗn loạn không chừa chỗ cho đường nào.
reason-board-full = Hết nước đi.
reason-move-limit = Năm mươi nước mà không ai nối được.
reason-pop-limit = Năm trăm nước mà không ai nối được.
reason-repetition = Một thế cờ xuất hiện ba lần.
reason-claimed = Bàn đã đầy và một bên đòi hòa.
reason-foul = Đen phạm nước cấm: { $foul }.
reason-agreed = Hai bên đồng ý hòa.
reason-no-line = Không bên nào còn nối được nữa.
reason-own-line = { $person ->
    [you] Bạn
   *[other] { $name }
} đã nối thành đường.
reason-resigned = { $person ->
    [you] Bạn
   *[other] { $name }
} đã xin thua.
reason-timeout = { $person ->
    [you] Bạn
   *[other] { $name }
} đã hết giờ.

resign-title = Xin thua ván này?
resign-text = { $name } sẽ thắng.
restart-title = Chơi lại ván này từ đầu?
restart-text = Các nước đã đi sẽ bị xóa, và ván này không được tính.
discard-title = Bỏ ván này?
discard-text = Các nước đi và tỉ số loạt đấu sẽ bị xóa. Những ván đã xong vẫn còn trong lịch sử.
discard-arcade = Đây là ván vượt ải. Bỏ ván sẽ bị tính là thua.

replay-previous = Lùi

## Spoken by screen readers

said-subject = { $person ->
    [you] Bạn
   *[other] { $name }
}
said-placed = { said-subject } đặt quân { $mark } ở { $cell }.
said-entangled = { said-subject } đặt quân { $mark } ở { $first } và { $second }.
said-bombed = { said-subject } ném bom vào { $cell }.
said-walled = { said-subject } xây tường ở { $cell }.
said-took = { said-subject } chọn cầm quân { $mark }.
said-kept = { said-subject } giữ quân { $mark }.
said-passed = { said-subject } chọn đặt thêm hai quân.
said-counted = { said-subject } yêu cầu { $count ->
   *[other] { $count } phương án
}.
said-offered = { said-subject } đưa ra phương án { $cell }.
said-popped = { said-subject } rút quân dưới cùng của cột { $column }.
said-low-time = { $person ->
    [you] Bạn
    [pair] { $name }
   *[other] { $name }
} còn chưa đến mười giây.
said-undone = Đã hoàn lại nước vừa đi.
said-captured = Đã ăn { $first } và { $second }.
said-vanished = Quân { $mark } ở { $cell } đã biến mất.
said-collapsed = { $mark } { $number } đã cố định ở { $cell }.
said-board-won = { $mark } thắng bàn { $board }.
said-board-drawn = Bàn { $board } hòa.
cell-in-layer = { $cell }, tầng { $layer }
cell-in-column = cột { $column }, hàng { $row }
move-column = Cột { $column }
move-pop = Rút cột { $column }
move-count = { $count ->
   *[other] { $count } phương án
}
move-with-mark = { $mark } ở { $cell }
cell-empty = trống
cell-rock = đá
cell-numbered = { $mark } { $number }
cell-spooky = quân ma { $mark }
cell-spooky-pending = quân ma { $mark } đang chờ chọn ô
cell-leaving = sắp biến mất
cell-offered = có thể chọn
cell-last = nước vừa đi
cell-winning = thuộc đường vừa nối
cell-forbidden = điểm cấm
cell-in-foul = thuộc thế phạm cấm
cell-offer = phương án { $number }
cell-twin = đối xứng với phương án { $number }
cell-board-won = bàn { $board }, { $mark } đã thắng
cell-board-drawn = bàn { $board } đã hòa
cell-board-live = bàn { $board } đang đánh
cell-board-waiting = bàn { $board } còn mở, chưa được đi
small-board-1 = dưới bên trái
small-board-2 = dưới
small-board-3 = dưới bên phải
small-board-4 = bên trái
small-board-5 = giữa
small-board-6 = bên phải
small-board-7 = trên bên trái
small-board-8 = trên
small-board-9 = trên bên phải

## The rules sheet

rules-title = Cách chơi { $mode }
rules-goal = Mục tiêu
rules-turn = Đến lượt bạn
rules-measuring = Sụp đổ
rules-fouls = Nước cấm
rules-draws = Hòa cờ
rules-keys = Bàn phím
rule-goal-line = Ai có { $run } quân liên tiếp theo hàng ngang, dọc hoặc chéo trước thì thắng.
rule-goal-cube = Ai có { $run } quân thẳng hàng trước thì thắng. Đường đó có thể nằm trong một tầng, hoặc xuyên qua cả bốn tầng, thẳng đứng hay xiên đều được.
rule-goal-avoid = Đừng để { $run } quân của bạn nằm liên tiếp theo hàng ngang, dọc hoặc chéo. Ai nối đủ thì thua.
rule-goal-either = Ai hoàn thành một đường { $run } quân cùng loại thì thắng, bất kể các quân trước do ai đặt.
rule-goal-order-chaos = Trật tự đi trước, và thắng khi có { $run } quân cùng loại liên tiếp, bất kể ai đặt quân cuối. Hỗn loạn thắng nếu bàn đầy mà chưa có đường nào như vậy.
rule-goal-ultimate = Nối ba quân thì thắng một bàn nhỏ. Thắng ba bàn nhỏ thẳng hàng là thắng cả ván. Bàn hòa không tính cho ai.
rule-goal-pente = Nối { $run } quân liên tiếp, hoặc ăn năm cặp.
rule-goal-quantum = Nối ba quân đã cố định. Nếu hai bên cùng nối được một lúc, hãy so số lớn nhất trên mỗi đường: bên có số nhỏ hơn thắng.
rule-goal-renju = Đen thắng khi có đúng năm quân liên tiếp. Trắng thắng khi có năm quân trở lên, hoặc khi Đen phạm nước cấm.
rule-goal-caro = Nối đúng năm quân liên tiếp. Năm quân bị đối phương chặn sát cả hai đầu không thắng, sáu quân cũng không. Mép bàn cờ không tính là chặn.
rule-turn-line = Đặt quân vào một chỗ trống bất kỳ. Nếu bàn đầy mà chưa ai nối được thì hòa.
rule-turn-falling = Chọn một cột. Quân của bạn rơi xuống ô trống thấp nhất của cột đó.
rule-turn-pop-out = Thả quân vào một cột, hoặc chọn Rút để lấy một quân của bạn ra khỏi hàng dưới cùng. Các quân phía trên rơi xuống và có thể tạo thành đường cho bất kỳ bên nào. Nếu cả hai bên cùng có đường, người rút thắng.
rule-pop-out-draws = Khi bàn đầy, người đến lượt có thể đòi hòa hoặc rút quân. Ván cũng hòa khi một thế cờ xuất hiện lần thứ ba, hoặc sau năm trăm nước.
rule-fouls = Đen thua nếu đặt một quân tạo ra hai đường ba mở, hai đường bốn, hoặc sáu quân liên tiếp trở lên, trừ khi nước đó cũng tạo ra đúng năm quân. Đường bốn là đường chỉ thiếu một quân là đủ năm. Đường bốn mở có thể hoàn thành ở cả hai đầu. Đường ba mở là đường mà Đen chỉ cần thêm một quân là thành đường bốn mở, và không phạm cấm. Trắng không có nước cấm.
rule-turn-either = Chọn X hoặc O, rồi đặt vào một ô trống bất kỳ.
rule-turn-vanish = Đặt quân vào một ô trống. Bạn chỉ có ba quân: khi đặt quân thứ tư, quân cũ nhất (quân hiện mờ) sẽ biến mất. Sau năm mươi nước mà chưa ai nối được thì hòa.
rule-turn-powers = Đặt quân, hoặc dành lượt đó để dùng tuyệt chiêu. Bom phá một quân đối phương. Tường biến một ô trống thành đá, chặn cả hai bên.
rule-turn-pente = Đặt một quân. Nếu quân đó cùng một quân khác của bạn kẹp đúng hai quân đối phương, bạn ăn cặp ấy. Tự đi vào giữa hai quân đối phương thì không bị ăn.
rule-turn-ultimate = Đi ở bàn đang sáng. Ô bạn chọn quyết định bàn đối thủ phải đi: ô trên bên trái đưa đối thủ đến bàn trên bên trái. Nếu bàn đó đã có người thắng hoặc đã đầy, họ được đi ở bất kỳ bàn nào còn mở.
rule-turn-quantum = Chọn hai ô khác nhau. Quân có đánh số của bạn nằm ở cả hai ô, nối chúng với nhau, và được gọi là “quân ma” cho đến khi cố định ở một ô. Một ô có thể chứa nhiều quân ma, cho đến khi có một quân cố định ở đó.
rule-measuring = Khi một quân khép các ô liên kết thành vòng, người kia được chọn nó nằm ở ô nào trong hai ô. Mọi quân liên kết theo đó mà cố định, rồi người ấy đi lượt của mình.
rule-exact = Phải đúng { $run } quân mới thắng. Được phép nối dài hơn, nhưng không được tính.
rule-rocks = Không ai được đi vào ô có đá, và không đường nào xuyên qua đá.
rule-clock = Đồng hồ chạy sau nước đầu tiên, mỗi nước được cộng { $increment } giây. Hết giờ là thua. Đồng hồ tạm dừng khi ván cờ không hiện trên màn hình.
rule-keys = Dùng phím mũi tên, Home và End để di chuyển trên bàn; Enter hoặc phím cách để đi. X và O chọn quân, B chọn bom, W chọn tường, Esc để hủy. Nhấn / để nhập nước đi, ví dụ { $example }.

## History, profile and settings

records-loading = Đang mở các ván của bạn
records-empty-title = Chưa chơi xong ván nào
records-empty-text = Mọi ván bạn chơi xong đều được lưu ở đây.
records-failed-title = Không mở được các ván của bạn
records-failed-text = Trình duyệt không cho ứng dụng dùng bộ nhớ. Hãy cho phép trang này lưu dữ liệu, rồi tải lại.
records-title = Theo trò chơi
records-mode = Trò chơi
verdict-won = Thắng
verdict-drawn = Hòa
verdict-lost = Thua
figure-games = Số ván
figure-xp = XP
setting-name = Tên của bạn
setting-friend-1 = Tên đối thủ
setting-friend-2 = Đồng đội của bạn
setting-friend-3 = Đồng đội của đối thủ
setting-graphics = Đồ họa
art-pastel = Màu phấn
art-tabletop = Bàn gỗ
art-neon = Đèn neon
art-paper = Giấy thủ công
art-ink = Thủy mặc
art-chalk = Bảng phấn
graphics-high = Cao
graphics-high-hint = Đầy đủ chuyển động và hiệu ứng.
graphics-balanced = Cân bằng
graphics-balanced-hint = Quân cờ có chuyển động. Nền tĩnh, ít hiệu ứng hạt, không phát sáng.
graphics-low = Thấp
graphics-low-hint = Không chuyển động, không hiệu ứng.
percent = { $number }%
setting-face-to-face = Ngồi đối diện
seating-beside = Ngồi cạnh nhau

## Filtering the history

history-page = { $first }–{ $last } trên { $total }
history-accuracy = Chính xác { $percent }%
preview-title = Xem trước
preview-open = Mở ván này
library-title = Thư viện
history-puzzles = Câu đố của bạn
history-puzzle-text = Tìm đòn thắng bạn đã bỏ lỡ.
filter-all = Tất cả

## Review and the analysis board

retry-wrong = Không phải { $move }
study-thinking = Đang tính…
study-failed = Phân tích đã bị ngừng.
study-timeline = Nước đi
study-actions = Phân tích
study-open = Mở bàn phân tích
marker-step = bước { $number } của biến đang hiện

## Hints

action-hint = Gợi ý
action-suggest = Mách nước
hint-none = Chưa có nước thắng hay nước dọa nào để chỉ.
hint-win = Ngôi sao: thắng ngay.
hint-threat = Tam giác: đối thủ dọa thắng ở đây.
hint-trap = Tam giác: đối thủ có thể tạo hai đường dọa ở đây. Hãy thủ ngay.
hint-fork = Hình thoi: thắng ở lượt sau.
hint-danger = Vòng gạch chéo: đi vào đây là thua.
hint-suggestion = Máy sẽ đi { $move }.

## Sharing and importing

action-share = Chia sẻ
notice-copied = Đã sao chép.
notice-not-shared = Trình duyệt không cho phép chia sẻ hay sao chép.
record-read = Nhập

## Notices

notice-storage-full = Bộ nhớ đã đầy nên không lưu được ván. Bạn vẫn chơi được. Hãy dọn bớt dung lượng để lưu tiếp.
notice-storage-blocked = Trình duyệt này chặn bộ nhớ nên không lưu được ván. Bạn vẫn chơi được.
notice-storage-stopped = Hiện không lưu được nữa. Bạn vẫn chơi được, và những gì đã lưu không bị mất.
notice-damage = { $count ->
   *[other] Có { $count } bản lưu bị hỏng và đã được cất riêng.
} Mọi dữ liệu khác vẫn mở bình thường.
notice-language = Không tải được ngôn ngữ đó. Hãy kiểm tra kết nối rồi chọn lại.
notice-update = Đã có phiên bản mới.

## Links and game lines that cannot be opened

problem-title-page = Không có trang này
problem-title-game = Không mở được ván này
problem-no-page = Liên kết có thể bị gõ sai hoặc bị thiếu.
error-empty-line = Liên kết không chứa ván nào.
error-long-line = Ván này dài quá giới hạn { $limit } ký tự.
error-bad-move = Không đi được nước thứ { $number }, “{ $word }”. { $reason }
error-unknown-mode = Không có trò nào tên là “{ $name }”.
error-unknown-option = Không có tùy chọn nào tên là “{ $option }”.
error-repeated = “{ $option }” xuất hiện hai lần.
error-bad-value = “{ $value }” không phải giá trị hợp lệ của “{ $option }”.
error-not-taken = { $mode } không có tùy chọn “{ $option }”.
error-range = “{ $option }” phải từ { $min } đến { $max }.
error-long-run = Đường { $run } quân không vừa với bàn cờ rộng { $side } ô.
error-needs-free = “{ $option }” chỉ dùng được với khai cuộc tự do.
error-exact-charges = Không thể dùng bom và tường cùng với “Đúng số quân”.
error-no-pro = Khai cuộc Pro cần bàn có số ô mỗi cạnh là số lẻ, từ 7 trở lên, và tâm còn trống.
error-cell-twice = Ô { $cell } được nêu hai lần.
error-floating = Quân đặt sẵn ở { $cell } đang lơ lửng.
error-already-won = Các quân đặt sẵn đã nối thành đường.
error-already-fouled = Trong các quân đặt sẵn, Đen đã có sáu quân liên tiếp trở lên.
error-board-full = Bàn cờ không còn ô trống.

refusal-unreadable = Đó không phải một nước đi.
refusal-off-board = Chỗ đó nằm ngoài bàn cờ.
refusal-game-over = Ván đã kết thúc.
refusal-wrong-kind = Lúc này không đi kiểu đó được.
refusal-occupied = Chỗ đó không còn trống.
refusal-column-full = Cột đó đã đầy.
refusal-wrong-board = Nước này phải đi ở bàn đang sáng.
refusal-board-closed = Bàn đó đã xong. Hãy chọn bàn khác.
refusal-no-charge = Đã dùng hết tuyệt chiêu đó.
refusal-no-target = Bom phải nhắm vào quân đối phương.
refusal-same-cell = Quân ma cần hai ô khác nhau.
refusal-must-measure = Hãy chọn một trong hai ô của quân mới nhất.
refusal-must-choose = Hãy chọn bằng các nút trước đã.
refusal-must-centre = Nước đầu phải đi vào tâm.
refusal-near-centre = Chỗ đó quá gần tâm.
refusal-outside-square = Quân này phải nằm trong khung { $side }×{ $side } ở trung tâm.
refusal-must-count = Hãy chọn số phương án trước, từ 1 đến { $most }.
refusal-must-offer = Hãy đưa ra phương án cho quân thứ 5 trước.
refusal-offered-already = Điểm đó, hoặc điểm đối xứng với nó, đã được đưa ra rồi.
refusal-must-pick = Hãy chọn một trong các phương án đã đưa ra.
refusal-not-own-disc = Bạn chỉ được rút quân của mình ở hàng dưới cùng.
refusal-board-not-full = Chỉ được đòi hòa khi bàn đã đầy.

## The account, sync and backups

status-saved = Đã lưu trên thiết bị này
status-syncing = Đang đồng bộ
status-progress = Đang đồng bộ, { $percent }%
status-synced = Đã đồng bộ
status-offline = Ngoại tuyến, đã lưu trên thiết bị
status-signed-out = Đã đăng xuất
status-left-behind = Không còn ghép nối
status-problem = Không đồng bộ được
status-cannot-save = Không lưu được

account-title = Tài khoản và sao lưu
account-entrance = Đăng nhập, đồng bộ thiết bị hoặc lưu ra tệp.

action-done = Xong
form-register = Tạo tài khoản
form-renew-codes = Mã khôi phục mới

link-qr = Mã ghép nối, dạng mã QR

client-error-offline = Không kết nối được với máy chủ.
client-error-bad-answer = Không có máy chủ đồng bộ nào trả lời ở địa chỉ này, hoặc máy chủ khác phiên bản.
client-error-server = Máy chủ gặp sự cố. Hãy thử lại sau giây lát.
client-error-storage = Không dùng được bộ nhớ của thiết bị này. Hãy giải phóng dung lượng hoặc cho phép dữ liệu trang web, rồi tải lại.
client-error-overtaken = Tài khoản vừa được thay đổi ở một thẻ khác. Hãy thử lại.
client-error-other-account = Thiết bị này đang giữ các ván của một tài khoản khác. Trước hết hãy đăng xuất, gỡ tài khoản đó, hoặc giữ tiến trình của nó với tư cách khách.
client-error-bad-name = Tên gồm { $min } đến { $max } chữ cái, chữ số, dấu cách hoặc - _ . ’ và phải bắt đầu bằng chữ cái hoặc chữ số.
client-error-rude-name = Tên này không được phép. Hãy chọn tên khác.
client-error-name-taken = Tên này đã có người dùng.
client-error-already-named = Tài khoản đã được tạo rồi. Nếu bạn chưa thấy mã khôi phục, hãy đóng mục này và chọn “{ form-renew-codes }”.
client-error-bad-password = Mật khẩu phải dài từ { $min } đến { $max } ký tự.
client-error-wrong-password = Mật khẩu không đúng.
client-error-signed-out = Thiết bị này đã bị đăng xuất.
client-error-foreign-origin = Máy chủ không chấp nhận địa chỉ web này. Hãy mở ứng dụng ở địa chỉ thường dùng.
client-error-too-large = Dữ liệu vượt quá mức máy chủ nhận trong một lần.
client-error-quota = Dung lượng trực tuyến của tài khoản đã đầy.
client-error-server-full = Máy chủ hiện không còn chỗ cho dữ liệu mới.
client-error-throttled = Thử quá nhiều lần. Hãy chờ { $minutes ->
   *[other] { $minutes } phút
} rồi thử lại.
client-error-not-backup = không phải tệp sao lưu của { app-name }.
client-error-cut-off = bị thiếu phần cuối.
client-error-damaged = bị hỏng.
client-error-backup-large = lớn hơn giới hạn { $megabytes } MB.
client-error-backup-new = được tạo bằng phiên bản mới hơn. Hãy cập nhật ứng dụng trước.

## The ways into the solo game

solo-journey = Hành trình
solo-puzzles = Câu đố
solo-puzzles-text = Tìm nước thắng
solo-lessons = Bài học
solo-lessons-text = Học chơi mọi trò
solo-arcade = Vượt ải
solo-arcade-text = Thắng trước khi hết mạng
online = Trực tuyến
online-text = Giao hữu, đấu hạng hoặc phòng riêng
nodespace = Nodespace
nodespace-text = Chiếm lãnh thổ, đọc vị đối thủ
solo-progress = Tiến trình
solo-progress-text = Thành tựu và kỷ lục
solo-collection = Bộ sưu tập
solo-streak = Chuỗi { $days } ngày
solo-stars = { $stars } trên 3 sao
daily-title = Câu đố hằng ngày
daily-easy = Câu dễ
daily-hard = Câu khó
daily-waiting = Tìm đòn thắng hôm nay
daily-solved = Đã giải
challenge-title = Thử thách hằng ngày
lesson-offer = Bài học
lesson-offer-text = Mới chơi trò này? Bài học chỉ mất một phút.
unfetched-title = Không tải được phần này
meter = { $done } trên { $total }
note-xp = +{ $xp } XP
rank-level = Cấp { $level }
rank-next = Còn { $xp } XP nữa
rival-pip = Pip
rival-mo = Mo
rival-sage = Sage
rival-bruno = Bruno
rival-vex = Vex
rival-nyx = Nyx
title-puzzler = Tay giải đố
title-scholar = Học giả
title-climber = Nhà leo tháp
title-all-rounder = Toàn năng
title-veteran = Lão làng
title-giant-killer = Khắc tinh cao thủ
title-stargazer = Người ngắm sao
title-legend = Huyền thoại

## Privacy

former-player = một người chơi cũ
live-guest = Khách { $tag }
live-nickname = { $name } (khách)
live-provisional = { $number }?
player-page-of = Trang của { $name }
name-refused = Người khác không thấy tên này. { $reason }
name-given = Điều hành viên đã chọn tên khác cho bạn.
notify-of-challenges = Thách đấu và phòng
notify-of-mail = Cờ qua thư
notify-of-messages = Tin nhắn
notify-of-friends = Lời mời kết bạn
notify-of-tournaments = Giải đấu
notify-of-moderation = Thông báo từ điều hành viên
notify-of-lobby = Báo tôi khi có người tìm đối thủ

## The result of a game. These are on small buttons, and must be short.

result-judging = Đang xem lại…
result-turned = Bước ngoặt: nước { $number }
result-steady = Không có bước ngoặt
result-try-level = Thử mức { $level }
result-lesson = Xem bài học
result-wins = Thắng { $games } ván liền
result-losses = Thua { $games } ván liền
result-puzzle = Tìm nước thắng
result-puzzle-why = Bạn bỏ lỡ ở nước { $number }

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = Giao diện
group-sound = Âm thanh
group-language = Ngôn ngữ
group-about = Giới thiệu
setting-scheme = Màu sắc
setting-confirm-taps = Chạm hai lần để đi
setting-confirm-taps-hint = Chạm lần đầu để nhắm, lần hai để đi. Chỉ áp dụng cho màn hình cảm ứng.
setting-coordinates = Tọa độ
setting-move-numbers = Đánh số nước đi
setting-art = Phong cách hình ảnh
setting-language = Ngôn ngữ hiển thị
setting-language-hint = Các bản dịch do một mô hình ngôn ngữ thực hiện.
setting-sounds = Tiếng động
setting-music = Nhạc nền
setting-music-hint = Được ứng tác khi bạn chơi, theo độ căng của ván cờ.
setting-haptics = Rung
setting-haptics-hint = Trên thiết bị có hỗ trợ rung.
setting-loudness = Âm lượng
setting-callouts = Báo nước đáng chú ý
setting-callouts-hint = Cho biết một nước vừa làm gì: chặn, ăn quân, nước đôi (hai đường dọa cùng lúc) hay đường ba mở (ba quân liên tiếp, trống cả hai đầu).
setting-foul-points = Điểm cấm
setting-foul-points-hint = Trong Renju, đánh dấu những điểm Đen bị cấm đi.
setting-move-entry = Ô nhập nước đi
setting-move-entry-hint = Luôn hiện ô này. Lúc nào cũng mở được bằng phím /.
language-device = Theo thiết bị
scheme-system = Tự động
scheme-light = Sáng
scheme-dark = Tối
confirm-taps-small = Khi ô nhỏ
confirm-taps-always = Luôn bật
confirm-taps-never = Tắt
setting-face-to-face-hint = Trên máy tính bảng, người ngồi đối diện có đồng hồ và các nút riêng, xoay đúng chiều của họ.
about-offline-ready = Đã tải xong mọi thứ: bạn có thể chơi không cần mạng.
about-offline-not-yet = Chưa chơi ngoại tuyến được. Cần tải đầy đủ một lần qua kết nối bảo mật.
about-credits = Phần mềm tự do theo giấy phép MIT. Dùng các phông chữ Alegreya, Exo 2, Fredoka, Grandstander, JetBrains Mono, Lora, Nunito, Orbitron, Patrick Hand và Vazirmatn (SIL Open Font License). Biểu tượng của Lucide (giấy phép ISC).
group-privacy = Quyền riêng tư
setting-usage = Gửi số liệu sử dụng
setting-usage-hint = Số liệu ẩn danh và báo cáo sự cố. Không bao giờ gửi khi bật Không theo dõi (Do Not Track) hoặc Global Privacy Control.
group-notifications = Thông báo
notify-on = Thiết bị này nhận thông báo cả khi ứng dụng đã đóng.
notify-off = Thiết bị này không nhận thông báo.
notify-turn-on = Bật trong hộp thư
notify-turn-off = Tắt trong hộp thư
