### Vietnamese. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = Binh pháp
ns-doctrines-text = Viết chiến lược của bạn thành mã
ns-doctrines-about = Binh pháp là một đoạn mã ngắn giúp chấm điểm nước đi, tô bản đồ nhiệt, hoặc tự chơi. Không có nó bạn vẫn tiến xa được. Hãy dùng nó từ mục Công cụ trên bàn chơi.
ns-doctrines-own = Của bạn
ns-doctrines-built-in = Có sẵn
ns-doctrine-new = Binh pháp mới
ns-doctrine-untitled = Binh pháp { $number }
ns-doctrine-lines = { $count ->
   *[other] { $count } dòng
}
ns-example-expand = Mở rộng
ns-example-expand-text = Đơn giản nhất: chấm điểm từng loại nước đi
ns-example-sentry = Lính gác
ns-example-sentry-text = Theo dõi đối thủ và ra lệnh
ns-example-operator = Đặc vụ
ns-example-operator-text = Một tay chơi mạnh và toàn diện

## The editor

ns-doctrine-name = Tên
ns-doctrine-source = Mã nguồn
ns-doctrine-copy = Tạo bản sao
ns-doctrine-copy-text = Không thể sửa binh pháp có sẵn. Hãy tạo bản sao để sửa.
ns-doctrine-delete = Xóa
ns-doctrine-delete-title = Xóa binh pháp này?
ns-doctrine-delete-text = Nó sẽ bị xóa trên mọi thiết bị của bạn.
ns-doctrine-to-board = Về bàn chơi
ns-palette = Gợi ý từ tiếp theo
ns-bracket-open = Mở ngoặc
ns-bracket-close = Đóng ngoặc
ns-caret = Dòng { $line }, cột { $column }
ns-caret-to-fault = Đến chỗ lỗi
ns-doctrine-running = Đang chạy…
ns-doctrine-would = Nó sẽ đi: { $actions }.
ns-doctrine-sound = Không có lỗi. Hãy định nghĩa rank hoặc turn để nó chơi.
ns-doctrine-said = Nó nói: { $words }
ns-doctrine-silent = Không chạy được binh pháp. Chưa có gì thay đổi.
ns-try = Chạy thử
ns-try-field = Biểu thức
ns-try-run = Tính
ns-try-text = Lệnh ở đây chỉ tác động lên bản sao của thế trận này.
ns-try-sample = Thế trận mẫu
ns-vocabulary = Từ vựng
ns-entries = Định nghĩa rank để cho điểm từng nước đi, heat để cho điểm từng nút, hoặc turn để ra lệnh. on-opponent-move và on-phase-change được gọi trong lúc ván diễn ra.
ns-family-query = Truy vấn
ns-family-command = Lệnh
ns-family-form = Cấu trúc
ns-family-plain = Số và danh sách

## On the board

ns-doctrine = Binh pháp
ns-doctrine-none = Chưa chọn binh pháp
ns-doctrine-choose = Chọn
ns-doctrine-choose-own = Hợp đồng này cần binh pháp của riêng bạn. Bản sao của một binh pháp có sẵn cũng được.
ns-doctrine-edit = Sửa { $name }
ns-doctrine-advice = Lời khuyên
ns-doctrine-heat = Bản đồ nhiệt
ns-doctrine-turn = Đi lượt này
ns-doctrine-run = Cho tự chơi
ns-doctrine-pause = Tạm dừng
ns-doctrine-playing = Đang tự chơi.
ns-doctrine-paused = Đang tạm dừng.
ns-doctrine-ranked = Được { $rank } điểm
ns-doctrine-advises = Nên đi: { $actions }
ns-is-heated = nhiệt { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = Chạy thử nghiệm
ns-trial-of = Thử nghiệm { $name }
ns-trial-about = Lần nào binh pháp cũng chơi cùng { $count } hợp đồng Kiểm soát lãnh thổ, để bạn thấy chỗ vừa sửa có tác dụng gì. Bạn không được gì và cũng không mất gì.
ns-trial-won = Thắng { $won }/{ $played }
ns-trial-done = Thử nghiệm đã xong.
ns-trial-stopped = Đã dừng ở hợp đồng { $number }. { $reason }
ns-trial-by-opponent = Số ván thắng theo đối thủ
ns-trial-by-board = Số ván thắng theo bàn chơi
ns-trial-by-threat = Số ván thắng theo mức nguy hiểm
ns-trial-losses = Ván thua để nghiên cứu
ns-trial-contract = Hợp đồng { $number }
ns-trial-line = { $name }, hợp đồng thử nghiệm { $number }
ns-trial-edit = Mở binh pháp

## Errors

ns-fault-at = Dòng { $line }, cột { $column }: { $reason }
ns-fault-in-source = Trong binh pháp, dòng { $line }, cột { $column }: { $reason }
ns-hint-meant = Có phải bạn muốn viết { $code }?
ns-hint-usage = Cách viết đúng: { $code }
ns-hint-else = Có if hay cond nào thiếu else cho trường hợp này không?
ns-fault-ranking = (Khi đang chấm điểm nước đi { $action }.)
ns-flaw-too-long = Mã nguồn dài quá { $most } byte.
ns-flaw-too-nested = Ngoặc hoặc danh sách lồng nhau quá { $most } lớp.
ns-flaw-unclosed = Ngoặc này chưa được đóng. Ở đâu đó phía sau còn thiếu một dấu ).
ns-flaw-unopened = Ngoặc đóng này không có ngoặc mở. Hãy xóa nó, hoặc thêm dấu ( ở phía trước.
ns-flaw-token = { $name } không phải số, từ khóa hay tên.
ns-flaw-form = { $name } ở đây có một phần bị thiếu hoặc đặt sai chỗ.
ns-flaw-unknown = Không có gì tên là { $name }.
ns-flaw-no-body = { $name } chưa có phần thân: hãy viết nó trả về gì hoặc làm gì.
ns-flaw-arity = Số giá trị sau { $name } phải là { $takes }, nhưng lại là { $given }.
ns-flaw-expected = Chỗ này phải là { $wanted }, nhưng lại là { $found }.
ns-flaw-empty = Danh sách không có phần tử đó.
ns-flaw-arithmetic = Phép tính này chia cho 0, hoặc cho ra số quá lớn.
ns-flaw-not-now = { $name } là một lệnh, chỉ dùng được trong turn.
ns-flaw-undefined = Binh pháp không định nghĩa { $name }.
ns-flaw-steps = Đã dừng sau { $most } bước. Có phải vòng lặp vô tận không?
ns-flaw-depth = Đã dừng ở { $most } lời gọi lồng nhau. Phép đệ quy này có điểm dừng không?
ns-flaw-memory = Đã dừng sau khi tạo { $most } ô danh sách, tức toàn bộ bộ nhớ được cấp.
ns-type-value = một giá trị
ns-type-number = một số
ns-type-test = true hoặc false
ns-type-list = một danh sách
ns-type-function = một hàm
ns-type-node = một nút, ví dụ :C
ns-type-move = một nước đi, ví dụ (list :claim :C)
ns-type-side = :me, :them hoặc :neutral
ns-type-direction = một hướng, ví dụ :north
ns-type-verb = một động từ, ví dụ :claim
ns-type-phase = :opening, :middle hoặc :end
ns-type-goal = một mục tiêu, ví dụ :dominance

## What each word does, in one short line

ns-word-target = nút mà nước đi nhắm vào
ns-word-verb = :claim, :contest, :capture hoặc :fortify
ns-word-owner = :me, :them hoặc :neutral
ns-word-neighbours = các nút kề nó
ns-word-nodes = mọi nút của một bên
ns-word-legal-moves = mọi nước bạn đủ hành động để đi lúc này
ns-word-cuts = các nút sẽ mất tiếp tế nếu mất nó
ns-word-chokepoints = các nút của một bên mà nút khác phụ thuộc vào
ns-word-price = số hành động cần để lấy được nó
ns-word-influence = từ −100, của địch, đến 100, của bạn
ns-word-level = cấp gia cố, từ 0 đến 3
ns-word-defence = cấp của nó, cộng yểm trợ nếu có
ns-word-cost = số hành động mà một nước đi tiêu tốn
ns-word-score = số nút có tiếp tế của một bên
ns-word-is-contested = nó có đang bị tranh không
ns-word-is-supplied = nó có nối với lõi của mình không
ns-word-is-braced = nó có đang cố thủ không
ns-word-is-core = nó có phải lõi không
ns-word-board = tất cả các nút
ns-word-node = mọi thông tin về một nút, dạng các cặp cho get
ns-word-group = các nút cùng chủ nối liền với nó
ns-word-groups = một danh sách nút, chia thành các nhóm liền nhau
ns-word-liberties = các nút trung lập giáp nhóm của nó
ns-word-distance = số cạnh giữa hai nút
ns-word-influence-map = từng nút kèm mức ảnh hưởng
ns-word-encroachment = sức ép của địch từ hướng đó
ns-word-actions-left = số hành động bạn còn trong lượt này
ns-word-brace-cost = chi phí đoạt tăng thêm do cố thủ ở bàn này
ns-word-turn-count = số thứ tự của lượt này
ns-word-phase = :opening, :middle hoặc :end
ns-word-goal = :dominance, :siege, :split hoặc :score
ns-word-history = mọi hành động từ đầu đến giờ
ns-word-forecast = các bước của đối thủ, sau khi do thám
ns-word-claim = chiếm một nút trung lập
ns-word-contest = tranh một nút địch để sau đó đoạt
ns-word-capture = đoạt một nút bạn đã tranh
ns-word-fortify = nâng một nút của bạn lên một cấp
ns-word-cut = đánh vào nút khiến địch bị cô lập nhiều nhất
ns-word-play = đi một nước
ns-word-scout = do thám, trước hành động đầu tiên của lượt
ns-word-wait = kết thúc lượt
ns-word-resign = bỏ hợp đồng
ns-word-if = giá trị đầu nếu điều kiện đúng, không thì giá trị sau
ns-word-cond = các cặp (điều-kiện giá-trị); lấy cặp đúng đầu tiên, hoặc else
ns-word-let = đặt tên cho các giá trị: (let ((a 1)) a)
ns-word-lambda = tạo một hàm: (lambda (n) n)
ns-word-define = đặt tên cho giá trị hoặc hàm: (define (f n) n)
ns-word-set = đổi giá trị của một tên
ns-word-do = tính lần lượt, trả về kết quả cuối
ns-word-and = đúng nếu tất cả đều đúng
ns-word-or = đúng nếu có ít nhất một cái đúng
ns-word-equal = đúng nếu chúng bằng nhau
ns-word-add = tổng của chúng
ns-word-subtract = số đầu trừ các số còn lại, hoặc số đối của nó
ns-word-multiply = tích của chúng
ns-word-divide = số đầu chia cho số thứ hai
ns-word-less = đúng nếu số đầu nhỏ hơn
ns-word-greater = đúng nếu số đầu lớn hơn
ns-word-at-most = đúng nếu số đầu nhỏ hơn hoặc bằng
ns-word-at-least = đúng nếu số đầu lớn hơn hoặc bằng
ns-word-not = phủ định
ns-word-count = số phần tử của nó
ns-word-map = kết quả của hàm trên từng phần tử
ns-word-filter = các phần tử mà hàm cho kết quả đúng
ns-word-sort = các phần tử xếp tăng dần theo số hàm trả về
ns-word-fold = gộp một giá trị ban đầu lần lượt với từng phần tử
ns-word-first = phần tử đầu tiên
ns-word-rest = mọi phần tử trừ phần tử đầu
ns-word-nth = một phần tử, đếm từ 0
ns-word-list = danh sách gồm các giá trị này
ns-word-cons = danh sách có thêm giá trị này ở đầu
ns-word-append = các danh sách nối lại
ns-word-reverse = danh sách đảo ngược
ns-word-has = danh sách có chứa giá trị này không
ns-word-get = giá trị ứng với khóa này, trong danh sách các cặp
ns-word-min = số nhỏ nhất
ns-word-max = số lớn nhất
ns-word-mod = số dư của phép chia
ns-word-say = hiện các giá trị này trên máy trạm
