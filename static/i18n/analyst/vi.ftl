### Vietnamese. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 ghi nhận
    2 đã ghi lại
    1 như dự đoán
    1 hừm
say-good =
    2 tốt
    2 gọn gàng
    1 được đấy
    1 hiệu quả
say-bad =
    2 vụng quá
    2 tiếc thật
    1 lẽ ra tránh được
    1 sẽ trả giá đây
say-graph =
    3 đồ thị
    2 bản đồ
    1 mạng lưới

## Annotating

say-capture =
    3 đoạt được { $node }. <good>
    2 { $node } giờ là của ta
    1 thêm một nút: { $node }
say-loss =
    3 mất { $node }. <bad>
    2 địch có { $node } rồi
    1 { $node } đi rồi. <noted>
say-their-bridge =
    3 cầu { $node } đã cắt. <good>
    2 đoạt được { $node }. tuyến địch đứt
    1 phía sau { $node }, địch tắt ngấm
say-our-bridge =
    3 cầu { $node } bị cắt. <bad>
    2 mất { $node }. tuyến ta đứt
    1 phía sau { $node }, ta tắt ngấm
say-contest =
    2 đã nhắm { $node }. giờ thì chờ
    2 gây sức ép lên { $node }
    1 liệu nó có đáp trả ở { $node }
say-fortify =
    2 { $node } dày thêm
    1 tường dựng ở { $node }. <noted>
    1 { $node } giờ đắt hơn rồi

## Observing

say-opening =
    2 đã kết nối. <graph> yên ắng
    2 mỗi bên hai nút. bắt đầu
    1 quan sát trước. rồi hãy quyết
say-push =
    3 đang ép về phía { $way }. tại { $node }
    2 nó tiến hướng { $way }, nhắm { $node }
    1 hướng { $way }. { $node }
say-ahead =
    2 <graph> nghiêng về ta
    2 đang dẫn. tạm thời
    1 ta nhiều hơn địch. <good>
say-behind =
    2 <graph> nghiêng về địch
    2 đang bị dẫn. <noted>
    1 địch nhiều hơn ta
say-level =
    2 ngang ngửa. <noted>
    2 <graph> nín thở
    1 kẻ tám lạng, người nửa cân

## Drifting

say-drift =
    1 cạnh nào cũng có hai chiều
    1 hôm nay quạt kêu to hơn
    1 ai đó từng vẽ ra <graph>
    1 lõi chẳng đi đâu. nhàn thật
    1 có khi nó cũng đang đọc vị ta
    1 mưa rơi trên ăng-ten
    1 nút chẳng bận tâm mình của ai

## Reflecting

say-shift =
    2 nó đã đổi khác. tôi chắc chắn
    2 vẫn các nút ấy, bàn tay đã khác
    1 quên nó lúc trước đi. nhìn lại xem
say-won =
    2 xong. ta thắng. <good>
    2 thắng. tôi luôn tin thế trận này
    1 <graph> đã ngã ngũ. về ta
say-lost =
    2 hợp đồng khép lại. ta thua
    2 thua. nghiên cứu sẽ rõ vì sao
    1 <graph> đã ngã ngũ. về địch
say-recall-beat-it =
    2 ta từng hạ loại này. lượt { $turn }
    1 cùng thói ấy ở mức { $threat }. ta đã thắng
say-recall-lost-to-it =
    2 ta từng thua loại này. lượt { $turn }
    1 cùng thói ấy ở mức { $threat }. ta đã thua
say-recall-unbroken =
    2 có lần: { $turn } lượt, không bị cô lập
    1 trận thắng mức { $threat } ấy. tiếp tế vững
say-recall-won =
    2 tôi nhớ một trận thắng ở lượt { $turn }
    1 ta từng thắng ở mức nguy hiểm { $threat }
say-recall-lost =
    2 tôi nhớ một trận thua ở lượt { $turn }
    1 ta từng tuột tay ở mức nguy hiểm { $threat }
say-aggressive =
    1 xưa nay nó chỉ biết tiến
    1 vươn xa mà không rễ. luôn thế
say-defensive =
    1 nó tin vào tường. mãi vẫn thế
    1 nó thà giữ còn hơn giành
say-adaptive =
    1 nó là gương. ta cho nó khuôn mặt
    1 nước nào của nó cũng là đáp lại ta
say-asymmetric =
    1 một cái tên. nhiều bộ óc
    1 nó chưa bao giờ định giữ nguyên

## Directions, for { $way }

say-way-north = bắc
say-way-north-east = đông bắc
say-way-east = đông
say-way-south-east = đông nam
say-way-south = nam
say-way-south-west = tây nam
say-way-west = tây
say-way-north-west = tây bắc
