### Vietnamese. Translated by a language model.

record-title = Nhập ván cờ
record-paste = Dán kỳ phổ
record-choose = Chọn tệp
record-in-game = Ván { $number }: { $reason }
record-too-large = Dữ liệu lớn hơn giới hạn { $megabytes } MB.
record-too-many = Dữ liệu chứa hơn { $limit } ván.
record-too-deep = Các biến lồng nhau quá { $limit } lớp.
record-unrecognised = Không tìm thấy ván nào trong đó. Hãy kiểm tra xem nó có thuộc một trong các định dạng đã nêu không.
record-cut-off = Kỳ phổ bị thiếu phần cuối.
record-unreadable = Không đọc được “{ $text }”.
record-unsupported = “{ $text }” là trò chơi hoặc bàn cờ không có ở đây.
record-out-of-turn = Nước thứ { $number } là bỏ lượt, hoặc đi sai lượt.
record-late-setup = Có quân được thêm hoặc bớt sau nước thứ { $number }.
record-assumed-board = Kỳ phổ không ghi bàn cờ, nên được coi là Gomoku 15.
record-assumed-gomoku = Kỳ phổ ghi là cờ vây, nhưng được đọc như Gomoku.
record-assumed-exact = Ván vẫn tiếp tục sau khi có sáu quân liên tiếp, nên được coi là luật đúng năm quân.
library-save-as = Lưu dạng { $format }
record-text = Dán kỳ phổ, chọn tệp, hoặc kéo thả tệp vào đây. Đọc được kỳ phổ SGF, RenLib, Piskvork, Yixin, RIF, PlayOK và pente.org, cũng như liên kết và danh sách nước đi, tối đa { $megabytes } MB.
record-reading = Đang đọc: { $percent }%
record-saving = Đang lưu…
record-open = Mở
record-shared = { $count ->
   *[other] Một ứng dụng khác đã gửi cho bạn { $count } tệp kỳ phổ.
}
record-take-shared = Thêm vào thư viện
record-left-out = Bị bỏ qua
record-failed = Không nhập xong được, và chưa có gì được thêm. Có thể thiết bị sắp hết dung lượng.
record-unopened = Không mở được tệp.
record-too-many-moves = Dữ liệu chứa hơn { $limit } nước đi.
record-two-results = Kỳ phổ ghi hai kết quả khác nhau.
record-only-number = Liên kết đó chỉ có số hiệu của ván. Hãy mở nó, rồi dán nội dung kỳ phổ vào đây.
record-assumed-large-board = Kỳ phổ không ghi bàn cờ và vượt ra ngoài 15×15, nên được coi là 20×20.
record-assumed-freestyle = Kỳ phổ không ghi luật, nên năm quân liên tiếp trở lên được coi là thắng.
record-assumed-renju = Kỳ phổ không ghi luật, nên được coi là Renju.
record-read-as-exact = Gomoku từ nguồn này được đọc theo luật đúng năm quân.
record-score = Con số sau các cột được đọc là điểm của trình giải, không phải nước đi.
record-line-cut = Một biến dừng lại trước nước bỏ lượt, hoặc trước một nước không đi được.
record-overruled = Kết quả được ghi khác với trên bàn cờ, nên giữ kết quả trên bàn cờ.
record-kept = { $count ->
   *[other] { $count } ván đã có trong thư viện của bạn.
}
record-in-games = { $count ->
   *[other] { $count } ván: { $note }
}
record-more-faults = { $count ->
   *[other] Và { $count } mục nữa.
}
library-studies = Nghiên cứu
library-own = Ván của tôi
library-scope = Tìm trong
library-search = Tìm theo tên, kỳ thủ hoặc giải
library-new-study = Nghiên cứu mới
library-new-chapter = Chương mới
library-name = Tên
library-create = Tạo
library-rename = Đổi tên
library-delete = Xóa
library-delete-title = Xóa “{ $name }”?
library-delete-study = Bài nghiên cứu và mọi chương của nó sẽ bị xóa khỏi thư viện.
library-delete-chapter = Chương này sẽ bị xóa, cùng các biến và lời bình.
library-delete-puzzle = Xóa câu đố này?
library-delete-puzzle-text = Bạn có thể lưu lại nó khi xem lại ván gốc.
library-untitled = Nghiên cứu chưa đặt tên
library-notebook = Sổ tay { $month }
library-empty = Chưa có gì ở đây. Hãy tạo một bài nghiên cứu (bộ ván cờ và ghi chú của riêng bạn), hoặc nhập ván cờ. Mọi nước khác bạn thử trên bàn phân tích cũng được lưu ở đây.
library-none = Không có ván hay chương nào khớp.
library-gone = Bài nghiên cứu này đã bị xóa, hoặc chưa được đồng bộ về thiết bị này.
library-arriving = Bài nghiên cứu này đang được tải về thiết bị. Nó sẽ mở khi đồng bộ xong.
library-failed = Không đọc được thư viện trên thiết bị này.
library-full = Thư viện đã chạm giới hạn { $limit } bài nghiên cứu từng tạo. Bạn vẫn có thể thêm chương vào các bài hiện có.
library-offline = Cơ sở dữ liệu của Liên đoàn Renju Quốc tế (RIF) chỉ được phép dùng ngoại tuyến, nên các ván này chỉ nằm trên thiết bị này. Chúng không được đồng bộ, không có trong tệp sao lưu, và sẽ bị xóa nếu bạn đăng xuất.
library-offline-tag = Không đồng bộ
library-position = Thế cờ này
library-position-text = Các ván dẫn đến thế cờ này, bất kể thứ tự nước đi hay hướng xoay bàn cờ.
library-any-position = Mọi thế cờ
library-due = Cần ôn hôm nay
library-first-won = Bên đi trước thắng
library-second-won = Bên đi sau thắng
library-page-before = Trước
library-page-after = Sau
library-due-count = { $count ->
   *[other] { $count } nước cần ôn
}
library-chapters = { $count ->
   *[other] { $count } chương
}
library-moves = { $count ->
   *[other] { $count } nước
}
library-export = { $count ->
    [1] Xuất mục này
   *[other] Xuất cả { $count } mục
}
