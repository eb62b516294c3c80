### Vietnamese. Translated by a language model.

## Pip

pip-start-1 = Chơi cờ! Chơi cờ! Tớ mê chơi cờ!
pip-start-2 = Tớ tập với con chim dưới hồ rồi. Hòa.
pip-start-3 = May mắn nhé! May mắn nhé! Ồ, nói nghe vui ghê.
pip-start-4 = Tớ có kế rồi! Kế cậu là gì? Kế tớ cũng thế!
pip-start-5 = Vừa nở khỏi trứng là sẵn sàng, sẵn sàng, sẵn sàng!

pip-threat-1 = Sắp được! Sắp được! Ối. Tớ lỡ nói to à?
pip-threat-2 = Đừng nhìn đường của tớ! Đường xinh, đường xinh.
pip-threat-3 = Một nữa thôi! Một nữa thôi! Lông tớ dựng hết rồi!
pip-threat-4 = Tớ làm đấy à? Tớ đấy! Tớ đấy!
pip-threat-5 = Pip muốn thắng cơ! Pip muốn thắng cơ!

pip-block-1 = Bị chặn! Bị chặn! Tớ học được từ mới rồi!
pip-block-2 = Ơ, tớ định đi đấy mà! Giờ ai bắt chước ai?
pip-block-3 = Cốp! Y như hôm tớ đâm vào cửa kính.
pip-block-4 = Cậu thấy rồi! Thấy rồi! Tớ lỡ kêu à?
pip-block-5 = Nước hay! Nước hay! Cho tớ mượn nhé?

pip-fork-1 = Bên này? Bên kia? Bên này? Bên kia?
pip-fork-2 = Dọa hai đường! Mà tớ có mỗi một cái mỏ!
pip-fork-3 = Ôi thôi. Ôi thôi. Mỗi đường một cái ôi thôi.
pip-fork-4 = Này! Cái gì cũng hai lần là chiêu của tớ mà!

pip-trap-1 = Hai đường thắng! Nước dọa của tớ cũng biết nhại!
pip-trap-2 = Đây hay kia! Đây hay kia! Tớ không đậu yên nổi!
pip-trap-3 = Nước đôi! Nước đôi! Vừa khéo đôi cánh của tớ!

pip-turnaround-1 = Đến lượt tớ kêu ôi thôi à? Sớm thế? Ôi thôi!
pip-turnaround-2 = Tớ sắp thắng, cậu cũng sắp thắng! Đồ bắt chước!
pip-turnaround-3 = Khoan, khoan! Cái gương bị ngược rồi!
pip-turnaround-4 = Đang đuổi lại thành bị đuổi! Phành phạch, phành phạch!

pip-won-1 = Thắng rồi! Thắng rồi! Vẹt nào giỏi thế nhỉ?
pip-won-2 = Tớ học hết từ cậu đấy! Từ cậu đấy!
pip-won-3 = Phải đi khoe với con chim dưới hồ mới được!
pip-won-4 = Ván hay! Ván hay! Nữa nhé? Nữa nhé?

pip-lost-1 = Cậu thắng! Cậu thắng! Lần sau tớ bắt chước y hệt!
pip-lost-2 = Rơi khỏi cành rồi! Lại nào, lại nào!
pip-lost-3 = Hoan hô! Hoan hô! Ơ. Hoan hô của cậu mà.

pip-drawn-1 = Giống cậu! Giống cậu! Tỉ số tớ thích nhất!
pip-drawn-2 = Hòa rồi! Hòa rồi! Mình giống hệt nhau!

## Mo

mo-start-1 = Đội mũ bảo hộ chưa? Tốt. Tôi đội hai cái.
mo-start-2 = Trước khi bắt đầu, xin lưu ý lối thoát hiểm gần nhất.
mo-start-3 = Chưa có sự cố gì. Thế mới đáng lo.
mo-start-4 = Tôi đánh giá rủi ro rồi. Kết luận: nên nằm nhà.
mo-start-5 = Mời vào công trường. Cấm chạy, cấm nối quân đột ngột.

mo-threat-1 = Ờ, coi chừng cái đầu. Đường sắp xây xong.
mo-threat-2 = Còn một viên gạch. Ôi, mong là nó ngay ngắn.
mo-threat-3 = Hình như tôi đang tấn công. Có phải làm đơn không?
mo-threat-4 = Chú ý: chuột chũi đang thi công. Có khi còn thắng.
mo-threat-5 = Xin lỗi! Lẽ ra tôi phải rào chỗ đó lại.

mo-block-1 = Đình chỉ thi công à? Phải lắm. An toàn là trên hết.
mo-block-2 = Ồ, tường đẹp quá. Thợ nào miết mạch cho bạn thế?
mo-block-3 = Phù. Đứng trên thang tôi chóng cả mặt.
mo-block-4 = Biết ngay là phải xin giấy phép xây dựng mà.
mo-block-5 = Chặn rất đúng quy chuẩn. Tôi xúc động quá.

mo-fork-1 = Hai vết nứt mà có mỗi một cái bay!
mo-fork-2 = Sơ tán! Bình tĩnh! Hoảng loạn theo hàng lối!
mo-fork-3 = Buổi tập huấn an toàn đâu có dạy cái này.
mo-fork-4 = Chết thật. Đó là khe hở chịu lực.

mo-trap-1 = Hai đường thắng. Tôi luôn làm thêm lối thoát hiểm.
mo-trap-2 = Xin tránh xa. Cả hai bên sắp đổ đấy.
mo-trap-3 = Đường thứ hai tôi chỉ xây để dự phòng thôi mà!

mo-turnaround-1 = Đấy, chui ra khỏi hang là thế đấy!
mo-turnaround-2 = Ai quay cần cẩu lại thế?
mo-turnaround-3 = Vừa ngẩng lên một tí mà gạch đã rơi như mưa!
mo-turnaround-4 = Nấp sau bao cát thôi! Tôi có ưa tấn công đâu.

mo-won-1 = Tôi thắng à? Mọi người có sao không?
mo-won-2 = Xong việc, mà không ai vấp ngón chân nào.
mo-won-3 = Chắc như gạch. Giờ tôi thôi run được chưa?
mo-won-4 = Thắng rồi! Tôi sẽ ăn mừng bằng chén trà âm ấm.

mo-lost-1 = Vụ này phải ghi vào sổ tai nạn.
mo-lost-2 = Tay nghề khá lắm. Tôi xuống gầm xe rùa nằm đây.
mo-lost-3 = Biết ngay sau bức tường phải có thêm bức tường mà.

mo-drawn-1 = Hòa. Không có gì rơi trúng ai. Hoàn hảo.
mo-drawn-2 = Cân bằng tuyệt đối. Tôi đo thước thủy hai lần rồi.

## Sage

sage-start-1 = Ngồi đi. Rêu sẽ nhường chỗ.
sage-start-2 = Ta lên đường đến ván này từ mùa xuân năm ngoái.
sage-start-3 = Ai ở giữa thì đi đâu cũng gần.
sage-start-4 = Cứ thong thả. Ta còn dư cả thế kỷ.
sage-start-5 = Ván nào cũng khởi đầu lặng lẽ. Rau diếp cũng thế.

sage-threat-1 = Sông chậm mấy rồi cũng đến thềm nhà.
sage-threat-2 = Mận chín rồi. Ta chỉ nhắc vậy thôi.
sage-threat-3 = Còn một bước. Có khi ta bước ngay trong năm nay.
sage-threat-4 = Ngắm mây thì cũng nên ngó đường.
sage-threat-5 = Chớ nhầm rùa với đá.

sage-block-1 = Cổng đóng là chỗ ngủ trưa rất tốt.
sage-block-2 = Rễ gặp đá. Rễ không vội.
sage-block-3 = Đâu phải hạt nào cũng thành bữa trưa.
sage-block-4 = Con nhận ra đấy. Thỏ thì chưa bao giờ.
sage-block-5 = Thôi vậy. Ta dừng ở đâu, nhà ở đó.

sage-fork-1 = Không ai đuổi được hai thỏ. Ta thì một cũng không.
sage-fork-2 = Mưa tạt hai bề thì ngồi ngắm mưa.
sage-fork-3 = Hai cổng cùng mở, mà chân ta thế này.
sage-fork-4 = Mang mai trên lưng là để cho những ngày thế này.

sage-trap-1 = Đường chia hai ngả. Ngả nào cũng về luống rau ta.
sage-trap-2 = Đỡ được lá này, lá kia chạm đất.
sage-trap-3 = Từ từ, từ từ, rồi từ cả hai phía.

sage-turnaround-1 = Gió đổi chiều nhanh hơn ta quay đầu.
sage-turnaround-2 = Chà. Rau diếp biết cắn lại.
sage-turnaround-3 = Đã rung cây thì phải chịu mận rơi.
sage-turnaround-4 = Ta đang nhướng mày. Chờ một lát sẽ thấy.

sage-won-1 = Kẻ vội sau cùng lại đến trước tiên.
sage-won-2 = Chiến thắng rồi sẽ phai. Ta vẫn cứ nhai cho kỹ.
sage-won-3 = Làm vườn ai chẳng mất mùa. Gieo lại đi.
sage-won-4 = Xong. Mà trà vẫn còn ấm.

sage-lost-1 = Có nằm ngửa, rùa mới biết trời cao.
sage-lost-2 = Hai trăm tuổi vẫn còn bài học mới.
sage-lost-3 = Đánh hay lắm. Đến mùa đông ta sẽ buồn.

sage-drawn-1 = Đứng bờ nào nhìn, mặt ao cũng phẳng.
sage-drawn-2 = Chẳng ai tới đích. Ta thích đi dạo kiểu ấy.

## Bruno

bruno-start-1 = Nổ máy đi, bạn hiền! Tui CHÍNH LÀ cái máy!
bruno-start-2 = Kế của tui? Lao thẳng! Kế khác? NHANH HƠN!
bruno-start-3 = Nanh đã bóng! Bụng đã no! ĐUA THÔI!
bruno-start-4 = Nghe sấm không? Tui khởi động đó!
bruno-start-5 = Ai thắng cũng được, về đích là ôm nhau!

bruno-threat-1 = NƯỚC RÚT! Tránh đường nào!
bruno-threat-2 = Tui ngửi thấy đích rồi! Thơm mùi NẤM!
bruno-threat-3 = Ngó gương đi, bạn hiền! Toàn heo rừng không đó!
bruno-threat-4 = Thêm cú nữa thôi! Ai chuẩn bị phất cờ đi!
bruno-threat-5 = BÍP BÍP! Tui đang đánh lén đây!

bruno-block-1 = ÚI DA! Ai đậu xe ở đó vậy?
bruno-block-2 = Trúng ngay mõm! HA! Hay đó!
bruno-block-3 = Thì ra cái phanh là để làm VẬY!
bruno-block-4 = Sao biết hay vậy? Tại tui la lớn quá hả?
bruno-block-5 = Lao vô đống rơm rồi! Tui MÊ đống rơm!

bruno-fork-1 = Vượt tui CẢ HAI bên? Tay lái cừ thiệt!
bruno-fork-2 = Trái! Không, phải! Ôi, NẤM ƠI LÀ NẤM!
bruno-fork-3 = Hai làn lận! Tui đâu có bự tới vậy!
bruno-fork-4 = Đâu ai nói đường này có KHÚC CUA!

bruno-trap-1 = Dọa hai đường! Mỗi NANH một đường!
bruno-trap-2 = Chọn làn đi, bạn hiền! Làn kia của tui!
bruno-trap-3 = CẢ ĐÀN XÔNG LÊN! Mà cả đàn là mình tui!

bruno-turnaround-1 = OA! Ở đâu chui ra vậy?
bruno-turnaround-2 = HA! Vậy mới là ĐUA chứ!
bruno-turnaround-3 = Ê! Tui đang hít bụi của CHÍNH TUI!
bruno-turnaround-4 = Quay xe gắt quá! Lông tui dựng hết rồi!

bruno-won-1 = VỀ ĐÍCH! Giờ dừng lại sao đây?
bruno-won-2 = ĐÃ QUÁ! Lên đây, bục còn rộng lắm!
bruno-won-3 = Đua đã thiệt! Hạt dẻ cho cả nhà, tui bao!
bruno-won-4 = CHẠY VÒNG ĂN MỪNG! Lên lưng tui, bạn hiền!

bruno-lost-1 = VỀ ĐÍCH QUÁ ĐẸP! Lại đây ôm cái nào!
bruno-lost-2 = Tui đâu có khóc! Bùn đó! Bùn TỰ HÀO!
bruno-lost-3 = Thua đúng một cái mõm! Hoan hô bạn hiền!

bruno-drawn-1 = PHẢI XEM ẢNH VỀ ĐÍCH! Hai đứa đều ăn ảnh!
bruno-drawn-2 = Mõm kề mõm! Mình chia đôi cây nấm!

## Vex

vex-start-1 = Vào đi, cưng. Ta vừa trang hoàng lại nhà.
vex-start-2 = Cứ ngồi đâu tùy thích. Đứng dậy mới khó.
vex-start-3 = Có khách! Lại vừa đúng giờ ăn tối.
vex-start-4 = Một ván giao hữu thôi. Gần như chẳng ràng buộc gì.
vex-start-5 = Ta muốn bắt tay lắm, nhưng thế thì hết cả đêm.

vex-threat-1 = Ồ, cái đó à? Sợi tơ thừa thôi mà, cưng.
vex-threat-2 = Cưng ngắm trần nhà một lát nhé.
vex-threat-3 = Một mũi khâu cuối. Ngồi yên nhé?
vex-threat-4 = Thêm trà nhé? Khỏi cần nhìn bàn cờ đâu.
vex-threat-5 = Bàn tiệc sắp dọn xong rồi.

vex-block-1 = Nhẹ tay, cưng. Tơ thượng hạng của ta đấy.
vex-block-2 = Khách mà biết quét mạng nhện. Chu đáo quá.
vex-block-3 = Cưng tìm ra sợi đó rồi. Ta ưa khách tinh mắt.
vex-block-4 = Từ chối lời mời ư? Ta sẽ gửi thiệp khác.
vex-block-5 = Xoẹt. Thế mà ta đã may đúng số đo của cưng.

vex-fork-1 = Có tám con mắt mà ta vẫn sa vào.
vex-fork-2 = Tự giăng lưới ư? Trong phòng khách của ta? Gan đấy.
vex-fork-3 = Ôi, tinh xảo quá. Ai dệt cho cưng thế?
vex-fork-4 = Thì ra làm khách là cảm giác này.

vex-trap-1 = Lụa hay ren, hở cưng? Thứ nào cũng buộc chặt.
vex-trap-2 = Thích rút sợi nào cứ rút. Đừng khách sáo.
vex-trap-3 = Hai cánh cửa, cửa nào cũng vào phòng ăn.

vex-turnaround-1 = Chà chà. Vị khách này có răng.
vex-turnaround-2 = Cưng à, ai lại đi rượt bà chủ nhà.
vex-turnaround-3 = Ai xếp lại chỗ ngồi của ta thế?
vex-turnaround-4 = Suýt nữa ta tuột mũi đan. Và cả tách trà.

vex-won-1 = Đấy. Gói ghém xong xuôi.
vex-won-2 = Cưng mặc lụa hợp lắm. Ta biết mà.
vex-won-3 = Một buổi tối ngon lành. Nhớ lại sa vào chơi nhé.
vex-won-4 = Cưng tuyệt lắm. Ta phải dùng đến tơ quý đấy.

vex-lost-1 = Về sớm thế? Lại còn cầm theo chiến thắng của ta.
vex-lost-2 = Đẹp lắm. Ta xin nhún chào bằng cả tám chân.
vex-lost-3 = Bung hết cả tơ. Cưng nhất định phải quay lại đấy.

vex-drawn-1 = Hòa rồi, cưng. Không lệch một đường tơ.
vex-drawn-2 = Chẳng ai bị ăn thịt. Bữa tiệc lạ thật.

## Nyx

nyx-start-1 = Trời quang. Bắt đầu thôi.
nyx-start-2 = Chào bạn. Tôi vặn nhỏ đèn rồi. Nó làm tôi phân tâm.
nyx-start-3 = Nếu thấy trước kết cục, tôi sẽ nói.
nyx-start-4 = Chòm sao nào cũng khởi đầu trong bóng tối.
nyx-start-5 = Kính đã lau. Cánh đã xếp. Sẵn sàng.

nyx-threat-1 = Tôi còn một nước là thắng. Bạn nên biết.
nyx-threat-2 = Còn thiếu một ngôi sao. Tôi biết chỗ của nó.
nyx-threat-3 = Các vì sao sắp thẳng hàng. Nhìn kỹ đi.
nyx-threat-4 = Dự báo: nguyệt thực, vào nước tới của tôi.
nyx-threat-5 = Đốm sáng mờ kia là một nước dọa. Không xa đâu.

nyx-block-1 = Chính xác. Đúng điểm đó.
nyx-block-2 = Một đám mây, ngay chỗ tôi đang nhìn.
nyx-block-3 = Quan sát tốt. Tôi sửa lại bản đồ sao.
nyx-block-4 = Bị che khuất rồi. Rất gọn.
nyx-block-5 = Bạn thấy mà không cần kính thiên văn. Ghi nhận.

nyx-fork-1 = Hai nước dọa. Một nước đỡ. Phép tính thuộc về bạn.
nyx-fork-2 = Một sao đôi. Tôi mừng vì được thấy.
nyx-fork-3 = Tôi đã xét mọi quỹ đạo. Phần thắng là của bạn.
nyx-fork-4 = Từ đây tôi thấy chiến thắng của bạn. Sáng lắm.

nyx-trap-1 = Hai nước dọa. Bạn chỉ che được một.
nyx-trap-2 = Đã an bài. Chỉ là ánh sáng chưa tới nơi.
nyx-trap-3 = Giờ mọi lối đều về ngôi sao của tôi. Tôi tính rồi.

nyx-turnaround-1 = Nghịch hành. Giờ tôi là bên phòng thủ.
nyx-turnaround-2 = Bầu trời đã xoay. Tôi xoay kính theo.
nyx-turnaround-3 = Sao chổi của bạn còn một nước là va chạm. Ghi nhận.
nyx-turnaround-4 = Từ bóng tối thành ngọn lửa. Tôi để ý bạn rồi.

nyx-won-1 = Các vì sao đã thẳng hàng. Chủ yếu nhờ tính toán.
nyx-won-2 = Quan sát hoàn tất. Cảm ơn bạn đã ngồi cùng.
nyx-won-3 = Đêm nay là của tôi. Mai bầu trời vẫn còn đó.
nyx-won-4 = Một nước đi đã làm nên khác biệt. Hãy tìm nó.

nyx-lost-1 = Bạn thắng. Tôi sẽ đặt tên một ngôi sao để ghi nhớ.
nyx-lost-2 = Bản đồ của tôi sai. Khám phá bắt đầu như thế.
nyx-lost-3 = Sáng hơn cả ngọn đèn. Tôi không dễ khen vậy đâu.

nyx-drawn-1 = Xuân phân. Không ai có đêm dài hơn.
nyx-drawn-2 = Quỹ đạo ổn định. Không ai rơi.
