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
