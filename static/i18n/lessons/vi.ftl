### Vietnamese. Translated by a language model.

lesson-classic = Nối ba quân
lesson-classic-1 = Bạn cầm X và đã có hai quân trên cùng một hàng. Hãy đặt quân thứ ba.
lesson-classic-1-done = Ba quân liên tiếp là thắng: ngang, dọc hay chéo đều được.
lesson-classic-2 = O có hai quân trên một cột và sẽ thắng ở nước sau. Hãy chặn lại.
lesson-classic-2-done = Trước mỗi nước, hãy xem đối thủ sắp nối xong đường nào.
lesson-classic-3 = Giờ mỗi bên đều có hai quân thẳng hàng, và đến lượt bạn. Hãy thắng ván này.
lesson-classic-3-done = Thắng được thì thắng trước. Chỉ chặn khi bạn chưa có nước thắng.

lesson-forks = Nước đôi
lesson-forks-1 = Tìm một nước cho bạn hai đường thắng cùng lúc.
lesson-forks-1-done = Đó là nước đôi. O chặn đường này thì bạn thắng đường kia.
lesson-forks-2 = O giữ hai góc và sắp có nước đôi. Hãy tìm nước ngăn lại.
lesson-forks-2-done = Đi vào ô cạnh là dọa thắng, nên O không kịp đi nước đôi.
lesson-forks-3 = O mở đầu ở góc. Chỉ có một nước đáp giúp bạn không bị ép thua.
lesson-forks-3-done = Ô giữa nằm trên bốn đường. Mọi nước đáp khác đều để O có nước đôi.

lesson-grid-6 = Hai đầu mở
lesson-grid-6-1 = Ở đây nối bốn quân là thắng. Hãy tạo một đường mà O không kịp chặn cả hai đầu.
lesson-grid-6-1-done = Đó là đường ba mở: cả hai đầu đều trống. Nó sẽ thắng ở lượt sau, dù bị chặn đầu nào.
lesson-grid-6-2 = O có hai quân trên đường chéo, hai phía đều thoáng. Đừng để nó thành đường ba mở.
lesson-grid-6-2-done = Ở đây, chỉ một cặp cũng nguy hiểm nếu còn thoáng. Hãy chặn sát bên nó.
lesson-grid-6-3 = Tìm nước tạo hai cặp mở cùng lúc và thắng trong ba nước.
lesson-grid-6-3-done = O chỉ phá được một cặp. Cặp còn lại sẽ thành đường ba mở.

lesson-grid-9 = Khi nào đường ba nguy hiểm
lesson-grid-9-1 = Nối năm quân là thắng. Hãy biến đường ba của bạn thành đường bốn mở cả hai đầu.
lesson-grid-9-1-done = Đường bốn mở thì không chặn nổi. Vì thế gặp đường ba mở là phải đỡ.
lesson-grid-9-2 = Giờ O có đường ba mở. Đừng để nó thành đường bốn mở.
lesson-grid-9-2-done = Bị chặn một đầu, nó chỉ lên được đường bốn mà bạn sẽ chặn nốt.
lesson-grid-9-3 = Đường ba cách ô cũng nguy hiểm không kém. Đừng để nó thành đường bốn mở.
lesson-grid-9-3-done = Bạn có thể đi vào khe giữa, hoặc chặn một trong hai đầu.
lesson-grid-9-4 = Bạn có hai cặp, nhưng một cặp đã bị bít. Hãy tạo đường ba mở.
lesson-grid-9-4-done = Đường ba bị chặn không dọa được ai. Đường ba mở thì buộc đối thủ phải đỡ.

lesson-gomoku-13 = Dọa hai đường
lesson-gomoku-13-1 = Cả hai đường ba của bạn đều bị chặn một đầu. Dù vậy, hãy tìm nước để thắng ở lượt sau.
lesson-gomoku-13-1-done = Hai đường bốn cùng lúc: Trắng chỉ chặn được một.
lesson-gomoku-13-2 = Tạo hai đường ba mở chỉ bằng một quân.
lesson-gomoku-13-2-done = Trắng chặn một đường, đường kia sẽ thành bốn mở.
lesson-gomoku-13-3 = Giờ Trắng chỉ thiếu một quân là có hai đường ba mở. Hãy ngăn lại.
lesson-gomoku-13-3-done = Hãy để ý giao điểm của hai cặp quân đối phương, và chiếm nó trước.

lesson-gomoku-15 = Nước bốn-ba
lesson-gomoku-15-1 = Hãy tạo đường bốn (chỉ thiếu một quân là đủ năm), để Trắng chỉ còn một nước đỡ.
lesson-gomoku-15-1-done = Trắng buộc phải chặn, nên bạn vẫn giữ thế công. Nhưng mỗi đường bốn chỉ dùng được một lần, nên hãy chọn đúng lúc.
lesson-gomoku-15-2 = Tìm điểm tạo cùng lúc một đường bốn và một đường ba mở.
lesson-gomoku-15-2-done = Trắng phải chặn đường bốn, rồi đường ba của bạn thành bốn mở.
lesson-gomoku-15-3 = Trắng có đường ba mở. Bạn vẫn thắng được trong ba nước.
lesson-gomoku-15-3-done = Đường bốn nhanh hơn đường ba. Trắng không có lượt nào để dùng đến nó.

lesson-gomoku-pro = Đúng năm quân và quyền đổi bên
lesson-gomoku-pro-1 = Hai đường của bạn trông như chỉ thiếu một quân, nhưng ở đây sáu quân không thắng. Hãy thắng.
lesson-gomoku-pro-1-done = Đi vào khe giữa sẽ thành sáu quân. Phải đúng năm quân mới tính.
lesson-gomoku-pro-2 = Trắng có vẻ dọa thắng ở hai chỗ. Hãy chặn chỗ dọa thật.
lesson-gomoku-pro-2-done = Khe giữa chỉ tạo ra sáu quân, nên bạn cứ để đó.
lesson-gomoku-pro-3 = Đen mở đầu ở tâm, điểm đẹp nhất bàn. Hãy dùng quyền đổi bên để nhận nước đó.
lesson-gomoku-pro-3-done = Nước đầu mạnh sẽ bị đối thủ lấy mất, nên mở bằng một nước yếu hơn mới là khôn ngoan.

lesson-gomoku-swap2 = Khai cuộc Swap2
lesson-gomoku-swap2-1 = Người đi trước đặt ba quân: Đen, Trắng, Đen. Hãy đặt quân thứ ba ở đâu tùy ý.
lesson-gomoku-swap2-1-done = Giờ người kia chọn màu, nên người mở giỏi sẽ bày thế cờ cân bằng.
lesson-gomoku-swap2-2 = Đối thủ khai cuộc bất cẩn. Hãy chọn màu đang có ưu thế.
lesson-gomoku-swap2-2-done = Hai quân sát nhau ở trung tâm mạnh hơn một quân trong góc. Khi phân vân, hãy thêm hai quân và trả lại quyền chọn.
lesson-gomoku-swap2-3 = Đối thủ đã thêm hai quân, và quyền chọn lại về bạn. Trắng đi tiếp. Hãy chọn màu tốt hơn.
lesson-gomoku-swap2-3-done = Đen nhiều quân hơn, nhưng đều nằm ở góc. Từ đây, ai nối đúng năm quân sẽ thắng.

lesson-renju = Nước cấm của Đen
lesson-renju-1 = Với Đen, sáu quân liên tiếp là phạm cấm và bị xử thua. Hãy thắng bằng đúng năm quân.
lesson-renju-1-done = Trắng không có nước cấm, và nối sáu quân vẫn thắng.
lesson-renju-2 = Tạo hai đường ba mở cùng lúc là nước cấm, hai đường bốn cũng vậy. Hãy thắng trong ba nước bằng đòn bốn-ba.
lesson-renju-2-done = Bốn-ba là nước đôi duy nhất Đen được phép đi.
lesson-renju-3 = Quân Đen đặt ở h8 sẽ tạo hai đường ba mở. Hãy lên một đường bốn chỉ chặn được ở đó.
lesson-renju-3-done = Đen chặn cũng thua, không chặn cũng thua. Ép nước cấm là vũ khí riêng của Trắng.

lesson-taraguchi = Khai cuộc Taraguchi-10 của Renju
lesson-taraguchi-1 = Quân đầu nằm ở tâm, bốn quân tiếp theo nằm trong các khung vuông rộng dần quanh nó. Hãy đặt quân thứ hai vào khung được đánh dấu.
lesson-taraguchi-1-done = Sau mỗi quân này người kia đều được đổi màu, nên đi mạnh chỉ làm lợi cho họ.
lesson-taraguchi-2 = Quân thứ 5 cho Đen một đường ba mở, còn quân Trắng thì rời rạc. Hãy dùng lần đổi cuối để cầm Đen.
lesson-taraguchi-2-done = Muốn chắc chắn giữ Đen, lẽ ra đối thủ nên đưa ra mười phương án cho quân thứ 5.
lesson-taraguchi-3 = Bạn đang đưa ra mười phương án cho quân thứ 5. Các điểm bị gạch đối xứng với phương án đầu nên coi như cùng một nước. Hãy đưa ra phương án khác.
lesson-taraguchi-3-done = Trắng chọn phương án yếu nhất trong mười, rồi đi tiếp tự do.

lesson-caro = Chặn hai đầu
lesson-caro-1 = Năm quân bị chặn hai đầu thì không thắng. Hãy nối đường năm được tính thắng.
lesson-caro-1-done = Bị chặn một đầu thì không sao, và mép bàn cờ không bao giờ tính là chặn.
lesson-caro-2 = Đường bốn của Trắng mở cả hai đầu, nhưng một quân vẫn chặn được. Hãy tìm điểm đó.
lesson-caro-2-done = Nếu Trắng nối ở đầu kia, năm quân ấy sẽ bị bạn chặn hai đầu.
lesson-caro-3 = Trong hai đường bốn mở bạn có thể tạo, chỉ một đường là không chặn nổi. Hãy thắng trong hai nước.
lesson-caro-3-done = Hãy nối về phía xa quân đối phương: đường bốn cần hai điểm trống ở phía có quân họ.

lesson-obstacles = Nhìn đá mà đi
lesson-obstacles-1 = Đá chặn đường giống như quân đối phương. Hãy tìm nước để thắng ở lượt sau.
lesson-obstacles-1-done = Muốn thắng ở lượt sau, bạn cần hai ô trống mà ô nào cũng nối đủ năm. Đá có thể lấy mất một ô.
lesson-obstacles-2 = O có hai đường ba, nhưng chỉ một đường lên được bốn mở. Hãy chặn nó.
lesson-obstacles-2-done = Phần còn lại đã có đá chặn giúp bạn.
lesson-obstacles-3 = Hãy tạo đường ba mở, tức là còn đủ chỗ để lên bốn mở.
lesson-obstacles-3-done = Giữa hai tảng đá có thể không đủ chỗ cho năm quân. Hãy đếm trước khi đi.

lesson-powers = Bom và tường
lesson-powers-1 = O có đường bốn mở, chặn kiểu gì cũng không kịp. Hãy chọn bom để thoát thua.
lesson-powers-1-done = Bom phá một quân. O có thể đặt lại, nên bạn chỉ câu thêm được một lượt.
lesson-powers-2 = O đang dọa thắng. Hãy chọn tường để chặn.
lesson-powers-2-done = Tường chặn như một quân cờ, nhưng không thuộc về ai.
lesson-powers-3 = Một quân O cắt ngang đường của bạn. Hãy ném bom vào nó để dọa nối năm.
lesson-powers-3-done = Ném bom mất một lượt, nên O có thể lấp lại chỗ đó. Hãy dùng khi nước đáp ấy có lợi cho bạn.

lesson-pente = Ăn quân
lesson-pente-1 = Hai quân Trắng nằm sát một quân của bạn. Hãy đi vào đầu bên kia để ăn cặp đó.
lesson-pente-1-done = Ăn năm cặp là thắng, cũng như nối năm quân.
lesson-pente-2 = Giờ Trắng dọa ăn cặp quân của bạn. Hãy đi sao cho Trắng không còn gì để ăn.
lesson-pente-2-done = Chỉ đúng hai quân mới bị ăn. Ba quân liên tiếp thì an toàn.
lesson-pente-3 = Trắng có đường bốn mở. Chỉ có ăn quân mới cứu được bạn.
lesson-pente-3-done = Ăn quân có thể phá mọi đường, nên cả bốn mở cũng chưa chắc thắng.

lesson-connect-four = Thả quân
lesson-connect-four-1 = Quân rơi xuống ô trống thấp nhất của cột. Hãy thả một quân để nối đủ bốn.
lesson-connect-four-1-done = Đường chéo là đường dễ bỏ sót nhất, với cả bạn lẫn đối thủ.
lesson-connect-four-2 = Hãy nối ba quân ở hàng đáy, hai đầu còn trống.
lesson-connect-four-2-done = Đối thủ chặn đầu này thì bạn đi đầu kia.
lesson-connect-four-3 = Thả một quân là mở ô phía trên cho đối thủ. Hãy đi một nước không để họ thắng.
lesson-connect-four-3-done = Nếu bạn thả vào cột 3 hoặc 7, đối thủ sẽ thắng ngay trên quân của bạn. Hãy nhìn lên một ô trước khi thả.

lesson-gravity = Dọa chồng tầng
lesson-gravity-1 = Hãy dọa thắng sao cho nước chặn lại mở cho bạn ô thắng ngay phía trên. Thắng trong hai nước.
lesson-gravity-1-done = Hai ô thắng chồng lên nhau thì không thể chặn cả hai.
lesson-gravity-2 = Đối thủ sắp gài một cái bẫy thắng trong hai nước. Hãy phá nó.
lesson-gravity-2-done = Hãy chiếm một ô mà cái bẫy cần, hoặc dọa thắng lại.
lesson-gravity-3 = Thắng trong ba nước. Hãy bắt đầu bằng một nước dọa buộc đối thủ phải chặn.
lesson-gravity-3-done = Nước chặn bắt buộc sẽ kê một quân vào đúng chỗ bạn cần.

lesson-pop-out = Rút quân
lesson-pop-out-1 = Chọn Rút, rồi lấy một quân của bạn ra khỏi hàng dưới cùng để các quân khác rơi xuống thành đường.
lesson-pop-out-1-done = Rút quân làm cả cột tụt xuống một ô.
lesson-pop-out-2 = Đối thủ dọa thắng ở cả hai phía, thả vào đâu cũng không chặn được. Hãy cứu ván cờ.
lesson-pop-out-2-done = Ai giữ đáy cột thì phá được các đường phía trên.
lesson-pop-out-3 = Có một nước rút cho cả hai bên cùng nối đủ. Hãy mạnh dạn đi nước đó và thắng.
lesson-pop-out-3-done = Khi cả hai cùng nối đủ, người rút thắng. Rút mà chỉ đối thủ nối đủ thì bạn thua.

lesson-odd-even = Hàng lẻ, hàng chẵn
lesson-odd-even-1 = Khi bàn đầy dần, người đi trước thường được các hàng lẻ. Hãy tạo một đường chỉ thiếu một ô ở hàng 3.
lesson-odd-even-1-done = Ô đó chưa đi được, nhưng cứ để đấy. Rốt cuộc đối thủ sẽ phải đi vào ô ngay dưới.
lesson-odd-even-2 = Người đi sau thường được các hàng chẵn. Ở đây bạn đi sau: hãy tạo một đường chỉ thiếu một ô ở hàng 2.
lesson-odd-even-2-done = Đối thủ thả đâu, bạn thả chồng lên đó, thế là các ô chẵn thuộc về bạn.
lesson-odd-even-3 = Bạn có ô thắng ở hàng 3, và chỉ còn hai cột. Hãy đi nước dẫn đến thắng.
lesson-odd-even-3-done = Đối thủ hết nước khác trước, và phải đi ngay dưới ô thắng của bạn.

lesson-misere = Đi đối xứng
lesson-misere-1 = Ở đây, nối ba quân là thua. Hãy đi một nước không nối thành ba.
lesson-misere-1-done = Mỗi cặp quân của bạn chỉ ra một ô mà bạn phải tránh.
lesson-misere-2 = Chỉ một nước mở đầu là không bị ép thua. Đó lại là nước trông nguy hiểm nhất.
lesson-misere-2-done = Ô giữa không có ô đối diện, nên bạn có thể đi đối xứng với mọi nước sau đó.
lesson-misere-3 = Hãy đi đối xứng với nước của O qua ô giữa.
lesson-misere-3-done = Mọi đường bạn có thể nối qua ô giữa đều đã bị O giữ đầu bên kia.
lesson-misere-4 = Lại đi đối xứng lần nữa.
lesson-misere-4-done = Bạn chỉ có thể nối thành đường sau khi O đã nối đường đối xứng, nên bạn không bao giờ thua.

lesson-vanish = Tính trước
lesson-vanish-1 = Quân mờ của bạn biến mất ngay khi bạn đi, nên có một cặp không thể hoàn thành. Hãy thắng bằng cặp còn lại.
lesson-vanish-1-done = Chỉ hai quân mới nhất mới góp được vào đường tiếp theo của bạn.
lesson-vanish-2 = Quân mờ của O cũng sắp biến mất. Hãy chặn chỗ dọa thật.
lesson-vanish-2-done = Cặp nào có quân mờ thì chẳng dọa được gì.
lesson-vanish-3 = Hãy dọa ở chỗ O không chặn được, rồi thắng ở lượt sau.
lesson-vanish-3-done = O bị chính quân mờ của mình cản: O không được đi vào ô đó ngay trong lượt quân ấy biến mất.

lesson-wild = Quân nào cũng được
lesson-wild-1 = Bạn được đánh X hoặc O, và ai nối xong ba quân cùng loại thì thắng. Hãy thắng.
lesson-wild-1-done = Hai quân đầu do ai đặt không quan trọng.
lesson-wild-2 = Hai quân cùng loại trên một đường còn mở là quà biếu đối thủ. Hãy đi sao cho họ không có nước thắng.
lesson-wild-2-done = Đặt quân khác loại vào một đường là đường đó chết.
lesson-wild-3 = Người đi trước có thể thắng ép, nhưng chỉ từ một ô. Hãy tìm ô đó.
lesson-wild-3-done = Sau khi đi ô giữa, hãy đáp mỗi nước bằng quân cùng loại ở ô đối diện.

lesson-wild-4 = Nước an toàn
lesson-wild-4-1 = Ai nối xong bốn quân cùng loại thì thắng, X hay O đều được. Hãy tìm nước thắng.
lesson-wild-4-1-done = Lượt nào cũng phải xem cả hai loại quân và cả hai đường chéo.
lesson-wild-4-2 = Để ba quân cùng loại trên một đường còn mở là thua. Hãy đi sao cho đối thủ không có nước thắng.
lesson-wild-4-2-done = Đầu ván, hầu hết các nước đều an toàn. Vấn đề là ai hết nước an toàn trước.
lesson-wild-4-3 = Chỉ còn vài nước an toàn. Hãy tìm một nước.
lesson-wild-4-3-done = Hãy đếm số nước an toàn còn lại: bạn cần là người đi nước cuối cùng trong số đó.

lesson-order-chaos = Trật tự và Hỗn loạn
lesson-order-chaos-1 = Bạn là Trật tự, cần năm quân cùng loại. Hãy tìm nước để thắng ở lượt sau.
lesson-order-chaos-1-done = Bốn quân cùng loại ở giữa một đường thì nối tiếp đầu nào cũng được.
lesson-order-chaos-2 = Giờ bạn là Hỗn loạn. Trật tự dọa nối năm: hãy phá đi.
lesson-order-chaos-2-done = Hỗn loạn chặn bằng quân khác loại. Đặt quân cùng loại là Trật tự thắng.
lesson-order-chaos-3 = Trật tự sắp có bốn quân ở giữa một hàng. Là Hỗn loạn, bạn hãy ngăn lại.
lesson-order-chaos-3-done = Gặp ba quân cùng loại trong khung giữa là phải đỡ ngay.

lesson-ultimate = Đưa đối thủ đi đâu
lesson-ultimate-1 = Ô bạn đi quyết định bàn nhỏ của đối thủ. Hãy đưa O đến bàn giữa.
lesson-ultimate-1-done = Đi ô giữa của bất kỳ bàn nhỏ nào cũng đưa đối thủ đến bàn giữa.
lesson-ultimate-2 = Hãy thắng bàn nhỏ mà bạn vừa được đưa đến.
lesson-ultimate-2-done = Ba bàn nhỏ thẳng hàng là thắng cả ván. Ai bị đưa đến bàn đã xong thì được chọn bàn khác tùy ý.
lesson-ultimate-3 = O có thể thắng ngay ở vài bàn nhỏ. Hãy đưa O đến nơi không thắng được.
lesson-ultimate-3-done = Đưa đối thủ đi đâu thường quan trọng hơn chính nước đi.
lesson-ultimate-4 = O chỉ cần một bàn nhỏ nữa là thắng cả ván. Hãy đưa O đến chỗ vô hại.
lesson-ultimate-4-done = Về cuối ván, hãy điểm lại những bàn không được đưa đối thủ đến, và coi chừng các bàn đã đóng.

lesson-qubic = Đường chéo của khối lập phương
lesson-qubic-1 = Bốn tầng hợp thành một khối, và một đường có thể xuyên thẳng qua chúng. Hãy thắng.
lesson-qubic-1-done = Cùng một ô ở cả bốn tầng là một đường.
lesson-qubic-2 = Đường cũng có thể đi xiên, qua mỗi tầng lệch một ô. Hãy thắng.
lesson-qubic-2-done = Nhìn từ mặt bên, đó chỉ là một đường chéo bình thường.
lesson-qubic-3 = O có ba quân trên đường nối hai góc đối diện của khối. Hãy chặn lại.
lesson-qubic-3-done = Có bốn đường chéo dài như vậy, và chúng dễ bị bỏ sót nhất.
lesson-qubic-4 = Tìm ô tạo ra hai đường ba và thắng ở lượt sau.
lesson-qubic-4-done = Mỗi góc nằm trên bảy đường, tám ô ở giữa cũng vậy. Các ô còn lại nằm trên bốn đường.

lesson-quantum = Sụp đổ lượng tử
lesson-quantum-1 = Ở đây một quân nằm ở hai ô cùng lúc, gọi là “quân ma”. Hãy chọn hai ô bất kỳ.
lesson-quantum-1-done = Nó chưa chắc ở ô nào, và các quân khác vẫn có thể vào chung hai ô đó.
lesson-quantum-2 = Mỗi quân liên kết hai ô của nó. Hãy đặt quân sao cho các liên kết khép thành vòng.
lesson-quantum-2-done = Vòng khép lại thì sụp đổ. Đối thủ chọn ô cho quân mới nhất, các quân còn lại theo đó mà cố định.
lesson-quantum-3 = O vừa khép vòng, nên bạn được chọn ô cho quân mới nhất của O. Hãy chọn ô giúp bạn thắng.
lesson-quantum-3-done = Một lựa chọn cố định mọi quân liên kết. Hãy lần theo từng chuỗi trước khi khép vòng.
