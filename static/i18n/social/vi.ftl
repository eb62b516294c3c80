### Vietnamese. Translated by a language model.

## Lengths of time

span-minutes = { $minutes } phút
span-hours = { $hours } giờ
span-hours-minutes = { $hours } giờ { $minutes } phút
span-days = { $days ->
   *[other] { $days } ngày
}
span-days-hours = { $days } ngày { $hours } giờ
time-left = Còn { $span }
time-ago = { $span } trước

## What the server would not do

denied-missing = Không tìm thấy người chơi, ván hoặc giải đấu đó.
denied-suspended = Tài khoản của bạn bị đình chỉ chơi trực tuyến. Lý do có trong hộp thư.
denied-muted = Khi bị cấm nhắn tin, bạn không thể gửi tin nhắn, lời mời kết bạn, hay thách đấu người lạ.
denied-full = Đã đến giới hạn: giải đấu đó, hoặc danh sách bạn bè, người bị chặn hay ván cờ qua thư của bạn đã đầy.
denied-late = Đã quá hạn tham gia.
denied-push-service = Máy chủ này không gửi đến dịch vụ thông báo của trình duyệt bạn dùng.

## Friends

friends = Bạn bè
friends-text = Xem ai đang ở đây và thách đấu
friends-yours = Bạn bè của bạn
friends-empty = Hãy tìm một người chơi, hoặc gửi mã của bạn cho ai đó. Lời mời cần được chấp nhận.
friends-help = “Thách đấu” sẽ mời chơi { $mode }, trò bạn thiết lập gần nhất. Muốn chơi trò khác hoặc chơi qua thư (mỗi nước có một ngày trở lên), hãy mở menu của người bạn đó.
friends-unnamed = Vì bạn là khách, người khác chỉ tìm được bạn bằng mã này. Muốn được tìm theo tên, hãy tạo tài khoản trong Hồ sơ.
friends-blocked = Đã chặn
friend-code = Mã kết bạn của bạn
friend-find = Tên hoặc mã kết bạn
friend-search = Tìm
friend-none-found = Không tìm thấy ai. Hãy nhập đủ mã, hoặc ít nhất hai chữ cái của tên.
friend-found = Kết quả
friend-requests = Lời mời
friend-asked = Đã gửi lời mời
friend-add = Kết bạn
friend-accept = Chấp nhận
friend-withdraw = Thu hồi
friend-unblock = Bỏ chặn
friend-challenge = Thách đấu
friend-more = Tùy chọn khác cho { $name }
friend-choose = Chọn trò chơi
friend-mail = Chơi qua thư
friend-remove = Hủy kết bạn
friend-block = Chặn
friend-block-title = Chặn { $name }?
friend-block-help = Người bị chặn không thể thấy bạn, mời kết bạn hay thách đấu bạn, và hai người không bao giờ được ghép cặp. Họ không được báo. Hai người thôi là bạn bè, và bạn bị xử thua mọi ván cờ qua thư với họ.
done-asked = Đã gửi lời mời kết bạn.
done-blocked = Đã chặn. Bạn có thể bỏ chặn trong mục Bạn bè.
presence-offline = Ngoại tuyến
presence-online = Trực tuyến
presence-searching = Đang tìm đối thủ
presence-playing = Đang chơi
challenges = Lời thách đấu
challenge-whom = Thách đấu { $name }
challenge-open = Mở
challenge-waiting-for = Đang chờ { $name }
challenge-help = Thông báo đã vào hộp thư của họ. Đồng hồ chưa chạy cho đến khi cả hai đã đi. Nếu bạn rời trang này, hộp thư của bạn sẽ báo khi họ vào.
friend-remove-title = Hủy kết bạn với { $name }?
friend-remove-help = Hai người sẽ không thể nhắn tin hay thấy nhau trực tuyến nữa. Các ván đang chơi vẫn tiếp tục.

## A player's page

player-page = Trang người chơi
player-missing = Không tìm thấy người chơi này.
player-own = Người khác nhìn thấy bạn như thế này.
player-never-met = Hai người chưa từng đấu với nhau.
player-score = Thành tích của bạn: { $won } thắng, { $drawn } hòa, { $lost } thua
player-friend = Đã kết bạn
player-games = { $count ->
   *[other] { $count } ván trực tuyến
}
player-ratings = Hệ số
player-best = Cao nhất
player-chart = Hệ số theo thời gian, từ { $first } đến { $last }
player-no-games = Chưa chơi xong ván nào.
player-recent = Ván công khai gần đây
player-beat = Thắng { $name }
player-drew = Hòa với { $name }
player-lost-to = Thua { $name }

## Chat

chats = Tin nhắn
chats-text = Trò chuyện với bạn bè
chats-empty = Bạn có thể nhắn cho bạn bè, và cho đối thủ trong phòng riêng.
chat = Nhắn
chat-new = Nhắn { $count }
chat-unread = { $count ->
   *[other] { $count } tin nhắn mới
}
chat-empty = Chưa có tin nhắn nào.
chat-closed = Bạn chỉ nhắn được cho bạn bè, và cho đối thủ trong phòng riêng.
chat-write = Viết tin nhắn
chat-send = Gửi
chat-you-said = Bạn:
chat-they-said = Người kia:
chat-mute = Tắt tiếng
chat-unmute = Bật tiếng
chat-muted = Đã tắt tiếng
chat-delete = Xóa
chat-delete-title = Xóa cuộc trò chuyện này?
chat-delete-text = Nó sẽ bị xóa trên mọi thiết bị của bạn. Người kia vẫn giữ bản của họ.
report-chat-text = Điều hành viên sẽ đọc các tin nhắn gần nhất họ gửi cho bạn. Người đó không được biết ai đã báo cáo.

## Games by mail

mail = Cờ qua thư
mail-text = Mỗi nước một ngày trở lên
mail-waiting = { $count ->
   *[other] Đến lượt bạn ở { $count } ván
}
mail-home = Đến lượt bạn trong ván với { $name }
mail-new = Ván qua thư mới
mail-new-text = Mời bằng liên kết, hoặc mời bạn bè từ menu của họ
mail-invite = Tạo lời mời
mail-share = Gửi liên kết, hoặc để họ quét hay nhập mã. Bạn không cần chờ ở đây: lời mời có hiệu lực một tuần.
mail-days = Thời gian mỗi nước
mail-pace = { $days ->
   *[other] { $days } ngày mỗi nước
}
mail-help = Cờ qua thư là những ván chậm, chơi ngay trong ứng dụng chứ không qua email, và không bao giờ tính hệ số. Bạn được nhắc nửa ngày trước khi hết giờ, và hết giờ là thua. Bạn có thể đi cả khi không có mạng.
mail-yours = Đến lượt bạn
mail-theirs = Chờ đối thủ
mail-finished = Đã xong
mail-unanswered = Lời mời đang chờ
mail-overdue = Hết giờ
mail-queued = Nước đi chưa được gửi
mail-queued-text = Nước đi sẽ được gửi khi có mạng lại, và được tính nếu còn kịp giờ.
mail-too-late = Nước đi của bạn đến quá muộn: ván đó đã kết thúc hoặc đã có diễn biến mới.
mail-refused = Muộn mất rồi: ván đã có diễn biến mới.
mail-next = Ván tiếp
plan = Soạn nước đáp
plan-kept = Đã soạn: { $count }
plan-their-move = Nếu đối thủ đi…
plan-your-answer = …bạn đáp
plan-help = Đi nước đối thủ có thể chọn và nước đáp của bạn, rồi lưu kế hoạch.
plan-save = Lưu
plan-lines = Kế hoạch: { $count }
plan-title = Nước đáp soạn sẵn
plan-text = Khi ván đi theo một trong các kế hoạch này, nước của bạn sẽ được đi tự động. Đối thủ không thấy chúng.
plan-remove = Xóa kế hoạch này
mail-missing = Ván đó không có trong các ván của bạn. Ván đã xong được giữ ở đây một tuần, và lưu mãi trong lịch sử.
stakes-mail = Qua thư
stakes-tournament = Giải đấu

## The inbox

inbox = Hộp thư
inbox-text = Lời mời, thách đấu và nước đi
inbox-unread = { $count ->
   *[other] { $count } thông báo mới
}
inbox-empty = Chưa có gì. Lời mời, thách đấu và nước đi sẽ đến đây.
inbox-new = Mới
inbox-open = Mở
news-request = { $name } muốn kết bạn.
news-accepted = Bạn và { $name } đã là bạn bè.
news-challenge = { $name } thách đấu bạn.
news-declined = { $name } đã từ chối lời thách đấu của bạn.
news-ready = Ván của bạn với { $name } đã sẵn sàng.
news-your-move = Đến lượt bạn trong ván với { $name }.
news-reminder = Bạn còn nửa ngày để đi trong ván với { $name }.
news-draw-offer = { $name } xin hòa.
news-game-over = Ván của bạn với { $name } đã kết thúc.
news-arena-begun = Đấu trường của bạn đã bắt đầu.
news-sanction = Điều hành viên đã áp dụng biện pháp xử lý với tài khoản của bạn.
news-message = { $name } đã nhắn tin cho bạn.
news-wanted = Có người đang tìm đối thủ.
push = Báo trên thiết bị này
push-choose = Chọn loại thông báo
push-hint = Hiện các thông báo này cả khi ứng dụng đã đóng.
push-absent = Máy chủ này không gửi thông báo.
push-denied = Thông báo đang bị chặn. Hãy cho phép trang này trong cài đặt của trình duyệt.
push-unsupported = Trình duyệt này không hiện được thông báo. Trên iPhone hoặc iPad, hãy cài ứng dụng trước.
push-failed = Trình duyệt không thiết lập được thông báo. Hãy thử lại khi có mạng.
sanction-mute = Bạn bị cấm nhắn tin: không được gửi tin nhắn, biểu cảm, lời mời kết bạn hay thách đấu người lạ.
sanction-suspend = Bạn bị đình chỉ chơi trực tuyến. Bạn vẫn có thể đồng bộ, tải về và xóa dữ liệu của mình.
sanction-rename = Người khác thấy bạn với tên { $name }. Bạn vẫn đăng nhập bằng tên của mình.
sanction-ends = Thời gian còn lại: { $span }.
sanction-lasts = Án phạt kéo dài đến khi điều hành viên gỡ.
sanction-reason = Lý do: { $reason }

## Reports

report = Báo cáo
report-whom = Báo cáo { $name }
report-why = Vì lý do gì?
complaint-cheating = Gian lận
complaint-name = Tên của họ
complaint-conduct = Cách cư xử
complaint-other = Lý do khác
report-details = Chuyện gì đã xảy ra? (không bắt buộc)
report-send = Gửi báo cáo
report-help = Điều hành viên sẽ đọc báo cáo, kèm ván đấu nếu bạn báo cáo từ một ván, và các tin nhắn gần nhất họ gửi cho bạn. Người đó không được biết ai đã báo cáo.
report-sent = Đã gửi báo cáo
report-sent-text = Cảm ơn bạn. Điều hành viên sẽ xem xét.

## Tournaments

tournaments = Giải đấu
tournaments-text = Tham gia giải công khai, hoặc tự tổ chức
tournament-players = { $count ->
   *[other] { $count } người chơi
}
tournament-enter = Tham gia
tournament-withdraw = Rút lui
tournament-stand-by = Hãy ở lại đây chờ ván tiếp theo
tournament-waiting = Đang chờ { $first } và { $second }
tournament-waiting-help = Hãy ở lại đây. Ai không vào kịp sẽ thua ván đó, hoặc bị tạm dừng nếu là đấu trường.
bracket-waits = Ván trong giải của bạn với { $name } đang chờ bạn chơi xong ván này.
bracket-busy = Đối thủ đang chơi nốt một ván khác, tối đa nửa giờ.
tournament-over = Đã kết thúc
tournament-winner = { $name } vô địch
tournament-entrants = Người chơi
tournament-standings = Bảng điểm
arenas = Đấu trường
arena-title = Đấu trường { $mode }
arena-help = Ở đấu trường, bạn chơi càng nhiều ván càng tốt trước khi hết giải. Tham gia lúc nào cũng được, và ở lại trang đấu trường để được ghép đối thủ. Thắng được 2 điểm, hòa được 1, nhân đôi sau hai ván thắng liền. Nhấn “Khô máu” trước nước đầu của bạn sẽ giảm nửa thời gian và cộng 1 điểm nếu thắng. Ván chưa xong khi hết giải không được tính điểm. Đấu trường công khai có tính hệ số.
arena-begins = Bắt đầu sau { $span }
arena-open = Mở cho mọi người
arena-entered = Bạn đã tham gia
arena-paused = Bạn đang tạm dừng
arena-pause = Tạm dừng
arena-resume = Chơi tiếp
arena-nobody = Không ai thi đấu
arena-ended = Đấu trường đã kết thúc, nên ván này không được tính.
arena-streak = ván sau nhân đôi điểm
arena-berserk = Khô máu
arena-berserk-help = Khô máu: mất nửa thời gian, đổi lấy thêm một điểm nếu thắng.
bracket-heading = Giải riêng
bracket-title = Giải loại trực tiếp { $mode }
bracket-code = Mã giải đấu
bracket-try = Thử dùng làm mã giải đấu
bracket-new = Giải loại trực tiếp mới
bracket-new-text = Cho 4, 8 hoặc 16 người, mời bằng liên kết hoặc mã QR
bracket-size = Số người
bracket-create = Mở giải
bracket-begin = Bắt đầu ngay
bracket-help = Thua một ván là bị loại. Giải bắt đầu khi đủ người, hoặc khi chủ giải cho bắt đầu. Nếu còn chỗ trống, những người tham gia trước được miễn đấu một vòng. Hòa thì đổi bên đấu lại, hòa đến lần thứ ba thì người đi sau thắng. Vắng mặt bị tính là thua.
bracket-filling = Đã có { $players }/{ $size } người
bracket-under-way = Đang diễn ra
bracket-out = Bạn đã bị loại
bracket-first = Vòng một
bracket-quarters = Tứ kết
bracket-semis = Bán kết
bracket-final = Chung kết
bracket-unknown = ?
bracket-bye = Miễn đấu vòng này
bracket-to-come = Sắp đấu
bracket-winner = { $name } thắng
bracket-walkover = { $name } đi tiếp mà không cần đấu
bracket-draws = { $count ->
   *[other] { $count } ván hòa
}
tournaments-yours = Giải của bạn
tournament-gathering = Đang chờ người chơi
tournament-invited = Bạn được mời
start-in = Bắt đầu sau
start-at = Hoặc vào ngày giờ này
start-out-of-reach = Hãy chọn giờ bắt đầu trong bảy ngày tới.
arena-new = Đấu trường riêng mới
arena-new-text = Chơi càng nhiều ván càng tốt trong thời gian quy định
arena-create = Mở đấu trường
arena-length = Thời lượng
robin-title = Giải vòng tròn { $mode }
robin-new = Giải vòng tròn mới
robin-new-text = Ai cũng gặp nhau, tối đa 16 người
robin-create = Mở giải
robin-help = Giải bắt đầu đúng giờ hẹn, hoặc khi chủ giải quyết định, sau đó không ai vào thêm được. Mỗi người gặp nhau một lần, lần lượt theo vòng. Thắng được 2 điểm, hòa được 1. Vắng ván nào thua ván đó.
robin-round = Vòng { $number }
robin-walkover = { $name } thắng mà không cần đấu
robin-unplayed = Không đấu
robin-tie = Đồng hạng nhất

## Why there is no game

live-why-suspended = Bạn đang bị đình chỉ
live-why-suspended-text = Điều hành viên đã đình chỉ chơi trực tuyến với tài khoản của bạn. Lý do và thời hạn có trong hộp thư.
live-why-declined = Lời thách đấu bị từ chối
live-why-declined-text = Lúc này họ chưa muốn chơi ván này.
live-why-no-show = Ván không diễn ra
live-why-no-show-text = Một người không vào, hoặc cả hai đều mất kết nối. Kết quả có trên trang của giải.
live-why-no-tournament = Không có giải đấu này
live-why-no-tournament-text = Hãy kiểm tra mã. Giải đấu chỉ được giữ một tuần sau khi kết thúc.

## An opponent who has deleted their account

former-name = Một người chơi cũ
