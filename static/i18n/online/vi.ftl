### Vietnamese. Translated by a language model.

live-versus = { $first } đấu { $second }
live-offline = Không kết nối được với máy chủ.
live-stale = { $reason } Đây là dữ liệu của lần xem gần nhất.
live-account-note = Khi chơi trực tuyến, thiết bị này được cấp một tài khoản khách, kèm một bản sao tiến trình của bạn trên máy chủ.

## The hub

live-casual = Giao hữu
live-casual-text = Chọn một trò và chờ đối thủ
live-casual-help = Hãy chọn một trò. Ván không tính hệ số, và nếu không ai vào, bạn có thể chơi với máy.
live-return = Trở lại ván đấu
live-return-text = Đồng hồ của bạn có thể đang chạy.
live-room = Phòng riêng
live-room-text = Mời người khác bằng liên kết hoặc mã
live-watch = Xem
live-watch-text = Các ván đang diễn ra
live-code = Mã phòng
live-join = Vào
live-bad-code = Mã gồm tám chữ cái và chữ số, ví dụ 7K3M-Q9XD.
live-ranked = Đấu hạng
live-others = Cách chơi khác
live-no-games = Hiện không có ván công khai nào.
live-watch-help = Ván tính hệ số và ván trong giải được chiếu chậm hai nước. Phòng riêng không bao giờ hiện ở đây.

## The lobby

lobby-online = { $count } trực tuyến
lobby-playing = { $count } đang chơi
lobby-choose-name = Đặt tên
lobby-quick = Chơi nhanh
lobby-quick-text = Đánh dấu mọi trò bạn muốn chơi.
lobby-more-games = Trò khác
lobby-waiting = Đang chờ đối thủ
lobby-also-waiting = Hoặc chơi với một trong những người này
lobby-nobody = Hiện chưa có ai. Trong lúc bạn chờ, người đến sau sẽ thấy bạn ở đây.
lobby-unknown = Ai đang chờ sẽ hiện ở đây.
lobby-also = hoặc { $modes }
lobby-also-many = hoặc { $count } trò khác
lobby-unrated = Chưa hạng
lobby-alert-hint = Tối đa { $count } thông báo mỗi ngày.
lobby-boards = Đang diễn ra
lobby-arena = Giải đấu trường sắp tới
name-ask = Chơi với tên { $name }?
name-ask-text = Bạn đã nhập tên này khi chỉ mình bạn thấy nó. Bạn có thể đổi ý trong hồ sơ.
name-show = Hiện tên này
name-hide = Giữ riêng tư

## Waiting while doing something else

wait-meanwhile = Trong lúc chờ
wait-puzzle = Giải một câu đố
wait-puzzle-text = Bạn sẽ được báo khi có người vào.
wait-goes-on = Vẫn đang tìm đối thủ. Bạn sẽ được báo khi có người vào.
wait-stop = Thôi chờ
wait-ended = Bạn không còn chờ ván nào nữa.
wait-found = { $name } đã vào chơi { $mode }.
wait-found-someone = Đã có đối thủ.
wait-go-back = Quay lại

## The terms of a room or a tournament

form-game = Trò chơi: { $mode }
form-board = Bàn cờ: { $board }
clock-custom = Tự chọn
clock-time = Thời gian mỗi bên
clock-increment = Số giây cộng mỗi nước
opener-chance = Ngẫu nhiên
terms-rated = Tính hệ số
terms-rated-hint = Làm thay đổi hệ số của hai bên, và dùng khai cuộc cùng đồng hồ của đấu hạng. Mỗi người được tính tối đa { $games } ván như vậy mỗi ngày.
terms-past-limit = Không tính hệ số: một người đã chơi đủ { $games } ván tính hệ số với bạn bè hôm nay.
terms-your-head-start = bạn được chấp quân
terms-their-head-start = đối thủ được chấp quân

## Between the players of a game

action-more = Thêm
takeback-ask = Xin đi lại
takeback-rated = Không áp dụng cho ván tính hệ số
takeback-asked = Bạn đã xin đi lại.
takeback-wanted = { $name } xin đi lại.
takeback-allow = Đồng ý
time-give = Cho đối thủ { $seconds } giây
onlookers = Cho người khác xem
onlookers-hint = Ai có liên kết đều xem được.
onlookers-share = Chia sẻ liên kết để xem

## Rooms and searching

live-room-open = Mở phòng
live-room-help = Mỗi lần đấu lại hai người đổi bên, và tỉ số được cộng dồn.
live-room-waiting = Đang chờ người được mời
live-room-share = Gửi liên kết, hoặc để họ quét hay nhập mã. Phòng mở trong một ngày.
live-room-close = Đóng phòng
live-share = Chia sẻ liên kết
live-connecting = Đang kết nối
live-unreachable = Không kết nối được với máy chủ. Vẫn đang thử lại.
live-searching = Đang tìm đối thủ
live-arriving = Đang chờ đối thủ
live-requeued = Đối thủ không bắt đầu. Bạn lại đứng đầu hàng chờ.
live-bot-offer = Chơi với máy này, không tính hệ số. Bạn sẽ được báo khi có người vào.
live-ranked-warning = Rời ván đấu hạng sẽ bị tính là thua.

## The ladder

live-play-ranked = Vào đấu hạng
live-ranked-opening = Luật khai cuộc: { $opening }. { $rule }
live-placement = Phân hạng: { $games }/{ $total } ván
live-division = { $tier } { $division }
live-tier-bronze = Đồng
live-tier-silver = Bạc
live-tier-gold = Vàng
live-tier-platinum = Bạch kim
live-tier-diamond = Kim cương
live-tier-master = Cao thủ
live-tier-top-ten = Tốp 10
live-tier-champion = Quán quân
live-rating = Hệ số
live-rank = Hạng
live-games = Số ván
live-season = Mùa { $number }
live-days-left = { $days ->
   *[other] Còn { $days } ngày
}
live-ladder-empty = Chưa có ai được xếp hạng ở trò này.
live-higher = Cao hơn
live-lower = Thấp hơn
live-ranked-help = Hệ số là con số tăng khi bạn thắng và giảm khi bạn thua. Mỗi mùa bắt đầu bằng { $games } ván phân hạng để xác định trình độ của bạn. Bạn có tên trên bảng xếp hạng khi sai số của hệ số không quá { $deviation } điểm; dấu hỏi nghĩa là hệ số còn chưa chắc chắn. Cuối mùa, ai đã chơi đủ các ván phân hạng đều nhận danh hiệu, và hệ số được kéo về 1200 một phần tư khoảng chênh.

## A game

live-stakes-room = Phòng riêng
live-stakes-casual = Giao hữu
live-stakes-ranked = Đấu hạng
live-watchers = { $count } người xem
live-delayed = chậm hai nước
live-emotes = Biểu cảm
live-offer-draw = Xin hòa
live-accept-draw = Đồng ý hòa
live-decline = Từ chối
live-claim = Nhận thắng
live-call-off = Hủy ván
live-unrated-rematch = Đấu lại giao hữu
live-watch-others = Ván khác
live-say = Nói
live-show-emotes = Hiện biểu cảm của đối thủ
live-emote-hello = Xin chào!
live-emote-good-luck = Chúc may mắn
live-emote-nice-move = Nước hay đấy
live-emote-oops = Ối
live-emote-thanks = Cảm ơn
live-emote-good-game = Ván hay lắm
live-grace = Vắng: { $seconds } giây
live-left = Đã rời đi
live-sending = Đang gửi…
live-reconnecting = Đang kết nối lại…
live-reconnecting-text = Ván vẫn tiếp tục nếu bạn sớm trở lại.
live-dropped = { $name } bị mất kết nối.
live-can-claim = { $name } chưa trở lại. Bạn có thể nhận thắng, hoặc chờ tiếp.
live-away = { $name } đang vắng mặt. Đồng hồ chưa chạy cho đến khi cả hai đã đi.
live-clocks-wait = Đồng hồ chạy khi cả hai đã đi.
live-first-move = Ván bị hủy sau { $seconds } giây nếu chưa có nước đầu.
live-forfeited = { $name } không trở lại kịp.
live-you-forfeited = Bạn không trở lại kịp.
live-offers-draw = { $name } xin hòa.
live-draw-offered = Bạn đã xin hòa.
live-wants-rematch = { $name } muốn đấu lại.
live-rematch-offered = Bạn đã mời đấu lại.
live-leave-title = Rời đi và xin thua?
live-resign-text = Đối thủ sẽ thắng ván này.
live-resign-ranked = Đối thủ sẽ thắng ván này, và hệ số của bạn bị giảm.
live-call-off-title = Hủy ván này?
live-call-off-text = Vẫn có bên chưa đi, nên không ai thắng hay thua.
live-call-off-tournament = Ở đấu trường, bạn sẽ không có ván mới cho đến khi nhấn “Chơi tiếp”. Ở các giải khác, đối thủ được xử thắng.
live-no-analysis = Không dùng được khi đang đấu
live-no-analysis-text = Gợi ý và phân tích bị tắt khi bạn đang có ván trực tuyến.

## Why there is no game

live-why-consent = Sẵn sàng chơi trực tuyến?
live-why-consent-text = { live-account-note }
live-why-invited = Bạn được mời chơi một ván
live-why-invited-text = { live-account-note }
live-agree = Tiếp tục
live-why-missing = Không có ván này
live-why-missing-text = Hãy kiểm tra mã. Phòng và ván đã xong chỉ được giữ trong một ngày.
live-why-closed = Phòng đã đóng
live-why-closed-text = Phòng kết thúc mà không có kết quả.
live-why-void = Ván đã bị hủy
live-why-void-text = Ván chưa bắt đầu, hoặc cả hai đều mất kết nối. Không ai thắng hay thua.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = Người kia không bắt đầu, hoặc hiện không thể chơi. Không ai thắng hay thua.
live-why-private = Đây là phòng riêng
live-why-private-text = Chỉ hai người chơi của phòng mới vào được.
live-why-displaced = Bạn đang chơi ở nơi khác
live-why-displaced-text = Tài khoản của bạn vừa kết nối từ thẻ hoặc thiết bị khác, mà mỗi lúc chỉ chơi được ở một nơi.
live-play-here = Chuyển sang chơi ở đây
live-why-crowded = Hiện đã hết chỗ
live-why-crowded-text = Đang có quá nhiều người cùng vào. Hãy thử lại sau giây lát.
live-why-update = Hãy cập nhật
live-why-update-text = Bản ứng dụng này không còn tương thích với máy chủ. Hãy đóng rồi mở lại ứng dụng để cập nhật.
live-why-signed-out = Đăng nhập để chơi
live-why-signed-out-text = Thiết bị này không còn đăng nhập vào tài khoản nữa.
live-why-dropped = Máy chủ đã ngắt kết nối
live-why-dropped-text = Máy chủ không chấp nhận dữ liệu thiết bị này gửi. Ván đang đấu sẽ chờ bạn một lúc.
