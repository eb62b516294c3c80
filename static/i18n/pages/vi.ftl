### Vietnamese. Translated by a language model.

profile-last-game = Xem lại ván gần nhất

## Charts

chart-accuracy = Độ chính xác
chart-accuracy-empty = Độ chính xác cho biết các nước của bạn gần với nước hay nhất đến đâu. Hãy chơi xong một ván với máy hoặc trực tuyến để xem.
chart-accuracy-spoken = Độ chính xác theo từng ván. Số ván: { $games }. Trung bình: { $percent }%.
chart-rating = Hệ số giải đố
chart-rating-empty = Hệ số tăng khi bạn giải đúng câu đố ngay lần đầu, và giảm khi bạn giải sai.
chart-rating-spoken = Hệ số giải đố, từ { $first } đến { $last }.
chart-weeks = Số ván mỗi tuần
chart-weeks-empty = Gần đây bạn chưa chơi xong ván nào.
chart-week-spoken = Số ván: { $games }. Thắng: { $won }.
chart-wins-legend = Phần tô đậm là ván thắng
chart-last-games = { $count ->
   *[other] { $count } ván gần nhất
}
chart-last-puzzles = { $count ->
   *[other] { $count } câu đố gần nhất
}
chart-last-weeks = { $count } tuần qua
chart-now = Hiện tại

## Mistakes

mistake-title = Lỗi bạn hay mắc nhất
mistake-unblocked = Bỏ sót nước dọa
mistake-unblocked-advice = Nước của bạn để đối thủ thắng được ngay. Trước mỗi nước, hãy tự hỏi họ sẽ đi đâu nếu đang là lượt của họ.
mistake-missed-win = Bỏ lỡ cơ hội thắng
mistake-missed-win-advice = Bạn đã có đòn thắng ép nhưng lại đi chỗ khác. Hãy xét mọi nước dọa trước khi nghĩ đến nước khác.
mistake-forced-loss = Sa vào bẫy
mistake-forced-loss-advice = Nước của bạn để đối thủ có đòn thắng ép. Hãy để ý những chỗ hai đường của họ cắt nhau.
mistake-drift = Đánh mất ưu thế
mistake-drift-advice = Nước của bạn làm giảm nhiều cơ hội thắng, dù chưa đến mức bị ép thua. Hãy ưu tiên những nước có tác dụng trên nhiều đường cùng lúc.
mistake-practice = Tìm nước hay hơn trong các ván của bạn
mistake-move = Nước { $number }
mistake-solve = Luyện bằng câu đố

## History and profile

records-note = Thắng, hòa, thua chỉ tính các ván với máy.
verdict-won-friend = Bạn thắng
verdict-lost-friend = Đối thủ thắng
figure-wins = Thắng máy
group-you = Bạn
setting-avatar = Ảnh đại diện
avatar-fox = Cáo
avatar-owl = Cú
avatar-cat = Mèo
avatar-frog = Ếch
avatar-bear = Gấu
avatar-rabbit = Thỏ
avatar-whale = Cá voi
avatar-bee = Ong
history-earlier = Cũ hơn
history-later = Mới hơn
history-none = Không có ván nào khớp bộ lọc.
history-filters = Lọc
filter-result = Kết quả
tag-hinted = Có gợi ý
tag-practice = Từ phân tích
profile-page = Trang công khai của bạn
profile-page-text = Hệ số, kết quả và các ván gần đây
setting-name-shown = Đối thủ sẽ thấy tên này khi bạn chơi trực tuyến.
setting-show-name = Hiện tên tôi khi chơi trực tuyến

## The account, sync and backups

account-guest = Đang chơi với tư cách khách
account-guest-text = Không cần tài khoản vẫn chơi được. Có tài khoản, các ván của bạn được lưu trực tuyến và gộp chung giữa các thiết bị.
account-unnamed-text = Các ván của bạn đang đồng bộ với một tài khoản chưa có tên. Hãy đặt tên và mật khẩu để vào lại được nếu mất thiết bị này.
account-named-text = Các ván và cài đặt của bạn tự đồng bộ. Cứ chơi ngoại tuyến thoải mái: mọi thứ sẽ được gộp khi có mạng lại.
account-signed-out-text = Thiết bị này đã bị đăng xuất từ nơi khác, hoặc tài khoản không còn nữa. Các ván vẫn còn ở đây. Nếu không đăng nhập được, hãy tạo lại tài khoản: tất cả sẽ được mang theo.
account-unlinked-text = Thiết bị này đã bị hủy ghép nối từ nơi khác, hoặc bản trực tuyến của nó không còn nữa. Các ván vẫn còn ở đây, và sẽ được gộp vào tài khoản mà bạn đăng nhập.
account-left-behind-text = Thiết bị từng ghép nối với thiết bị này đã đăng nhập vào một tài khoản, hoặc đã ngừng đồng bộ. Các ván chơi ở đây không còn được chuyển sang đó. Để nối lại, hãy đăng nhập hoặc ghép nối lần nữa.
account-will-retry = { $error } Các ván của bạn vẫn an toàn trên thiết bị này, và ứng dụng sẽ tự thử đồng bộ lại.
account-paced-text = Có nhiều dữ liệu cần gửi nên máy chủ nhận từng phần một. Việc đồng bộ sẽ tự tiếp tục.
account-sync-now = Đồng bộ ngay
account-linking = Thiết bị khác
account-link = Ghép nối thiết bị khác
account-link-detail = Hiện mã để quét hoặc nhập trên thiết bị đó.
account-use-link-detail = Nếu thiết bị kia của bạn đang hiện mã.
account-devices = Thiết bị đã đăng nhập
account-managing = Tài khoản của bạn
account-codes-left = Còn { $count } mã chưa dùng
account-show-codes = Xem mã khôi phục
account-download = Tải dữ liệu của tôi
account-stop = Ngừng đồng bộ
account-keep = Giữ tiến trình này với tư cách khách
account-remove = Gỡ tài khoản khỏi thiết bị này
device-this = Thiết bị này
device-seen = Hoạt động lần cuối: { $time }
device-unknown = Thiết bị không rõ
blank-name = Tên
blank-name-hint = Từ { $min } đến { $max } chữ cái hoặc chữ số, hệ chữ nào cũng được.
blank-password = Mật khẩu
blank-new-password = Mật khẩu mới
blank-password-hint = Ít nhất { $min } ký tự.
blank-link-code = Mã ghép nối
blank-recovery-code = Mã khôi phục
form-working = Đang xử lý…
form-register-text = Mọi thứ bạn đã chơi đều được mang theo.
form-sign-in = Đăng nhập
form-sign-in-text = Các ván trên thiết bị này sẽ được gộp với các ván của tài khoản.
form-forgot = Quên mật khẩu?
form-use-link = Nhập mã ghép nối
form-use-link-text = Các ván trên thiết bị này sẽ được gộp với các ván của thiết bị kia. Chỉ dùng mã từ thiết bị của chính bạn.
form-link = Ghép nối
form-recover = Dùng mã khôi phục
form-recover-text = Mỗi mã chỉ dùng được một lần. Mọi thiết bị khác sẽ bị đăng xuất.
form-change-password = Đổi mật khẩu
form-change-password-text = Mọi thiết bị khác sẽ bị đăng xuất.
form-save = Lưu
form-renew-codes-text = Các mã cũ sẽ hết hiệu lực.
form-make-codes = Tạo mã
form-sign-out = Đăng xuất
form-sign-out-text = Các ván và cài đặt của bạn sẽ bị gỡ khỏi thiết bị này. Chúng vẫn còn trong tài khoản, và các ván chơi dở sẽ trở lại khi bạn đăng nhập lại ở đây.
form-remove-text = Các ván và cài đặt của tài khoản sẽ bị gỡ khỏi thiết bị này.
form-remove = Gỡ
form-sign-out-device = Đăng xuất thiết bị đó?
form-sign-out-device-text = Thiết bị đó sẽ ngừng đồng bộ cho đến khi đăng nhập lại.
form-stop-text = Các ván của bạn vẫn ở trên thiết bị này. Nếu không còn thiết bị nào khác ghép nối, bản trực tuyến sẽ bị xóa.
form-keep-text = Mọi thứ vẫn ở trên thiết bị này và ngừng đồng bộ. Sau này bạn có thể gộp vào bất kỳ tài khoản nào.
form-keep = Giữ lại
form-discard = Chưa đồng bộ hết
form-discard-text = { $count ->
   *[other] Có thể có { $count } ván hoặc cài đặt
} chỉ nằm trên thiết bị này và sẽ bị mất. Muốn giữ lại, hãy hủy, rồi đồng bộ hoặc xuất bản sao lưu trước.
form-discard-submit = Vẫn đăng xuất
form-delete = Xóa tài khoản
form-delete-text = Tài khoản cùng mọi ván và cài đặt sẽ bị xóa vĩnh viễn, cả trên máy chủ lẫn trên thiết bị này.
form-export-first = Sao lưu ra tệp trước
merged-title = Bạn đã đăng nhập
merged-text = { $arrived ->
    [0] Không có ván mới nào
   *[other] Đã nhận { $arrived } ván
} từ tài khoản của bạn{ $brought ->
    [0] .
   *[other] , và { $brought } ván trên thiết bị này đã được gộp chung.
}
merged-partly-text = { merged-text } Việc đồng bộ bị gián đoạn và sẽ tự tiếp tục.
codes-title = Mã khôi phục của bạn
codes-text = Hãy cất các mã này ở nơi an toàn. Nếu quên mật khẩu, đây là cách duy nhất để vào lại. Sau khi đóng ứng dụng, bạn sẽ không xem lại được nữa.
codes-save = Lưu
codes-file-heading = Mã khôi phục Throughline của { $name }. Mỗi mã chỉ dùng được một lần.
link-text = Quét mã này bằng thiết bị kia, hoặc chọn “{ form-use-link }” trên đó. Mã chỉ dùng được một lần, trong vòng { $minutes } phút.
password-changed-title = Đã đổi mật khẩu
password-changed-text = Từ giờ hãy dùng mật khẩu mới.
signed-out-title = Đã đăng xuất
signed-out-text = Thiết bị này đã ngừng đồng bộ. Bạn vẫn có thể chơi tiếp với tư cách khách.
kept-text = Các ván của bạn vẫn ở trên thiết bị này và không còn đồng bộ nữa.
deleted-title = Đã xóa tài khoản
deleted-text = Không còn dữ liệu nào của tài khoản trên máy chủ hay trên thiết bị này.
backup-title = Trên thiết bị này
backup-export = Xuất tệp sao lưu
backup-export-detail = Một tệp gồm các ván đã xong và cài đặt của bạn.
backup-import = Nhập tệp sao lưu
backup-import-detail = Thêm vào dữ liệu hiện có, không ghi đè ván nào.
imported-title = Đã nhập tệp sao lưu
imported-text = { $arrived ->
    [0] Mọi ván trong tệp đều đã có ở đây.
   *[other] Đã thêm { $arrived } ván.
}
import-failed-title = Không nhập được tệp này
import-failed-text = “{ $file }” { $error } Chưa có gì bị thay đổi.
persist-ask = Bảo vệ các ván đã lưu
persist-ask-detail = Yêu cầu trình duyệt không bao giờ tự xóa chúng.
persist-refused-detail = Trình duyệt đã từ chối, nên có thể xóa chúng khi thiếu dung lượng. Cài ứng dụng thường sẽ khắc phục được.
persist-on = Các ván đã lưu được bảo vệ
persist-on-detail = Trình duyệt sẽ không tự xóa chúng.
client-error-title = Không thực hiện được
client-error-wrong-details = Tên, mật khẩu hoặc mã không đúng.
client-error-wrong-sign-in = Tên và mật khẩu không khớp.
client-error-wrong-link = Mã này sai, đã dùng hoặc đã hết hạn. Hãy lấy mã mới trên thiết bị kia.
client-error-wrong-recovery = Tên và mã không khớp.
online-rated-warning = Tài khoản khách này đã có hệ số trực tuyến. Hệ số không chuyển được sang tài khoản khác nên bạn sẽ mất chúng. Muốn giữ lại, hãy chọn “Tạo tài khoản”.
online-in-game = Hãy chơi xong ván trực tuyến trước đã.
