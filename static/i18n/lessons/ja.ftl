### Japanese. Translated by a language model. The English catalog explains this one.

lesson-classic = 3つ並べる
lesson-classic-1 = あなたはXです。横に2つ並んでいます。3つ目を置きましょう。
lesson-classic-1-done = 縦・横・斜めのどれかに3つ並べれば勝ちです。
lesson-classic-2 = Oが縦に2つ並び、次に勝とうとしています。止めましょう。
lesson-classic-2-done = 打つ前にはいつも、相手のリーチがないか確かめましょう。
lesson-classic-3 = 双方とも2つ並んでいて、あなたの番です。勝ってください。
lesson-classic-3-done = 自分の勝ちが最優先です。止めるのは、勝てないときだけです。

lesson-forks = 両狙い
lesson-forks-1 = 勝ち筋が同時に2つできる手を見つけましょう。
lesson-forks-1-done = これが両狙いです。Oが一方を止めても、もう一方で勝てます。
lesson-forks-2 = Oは角を2つ取り、次に両狙いをかけようとしています。防ぐ手を見つけましょう。
lesson-forks-2-done = 辺に置くとリーチになるので、Oには両狙いをかける暇がありません。
lesson-forks-3 = Oの初手は角です。負けを避けられる応手は1つしかありません。
lesson-forks-3-done = 中央は4本のラインに関わります。ほかの手では両狙いを許します。

lesson-grid-6 = 両端を空ける
lesson-grid-6-1 = ここでは4つ並べれば勝ちです。Oが両端を止めきれない並びを作りましょう。
lesson-grid-6-1-done = これが活三、両端の空いた三です。どちらを止められても次に勝てます。
lesson-grid-6-2 = Oが斜めに2つ並び、両側が空いています。活三になるのを防ぎましょう。
lesson-grid-6-2-done = この盤では、伸びる余地があれば二でも危険です。すぐ隣で止めましょう。
lesson-grid-6-3 = 両端の空いた二を同時に2つ作り、3手以内に勝つ手を見つけましょう。
lesson-grid-6-3-done = Oが止められるのは一方だけです。もう一方が活三になります。

lesson-grid-9 = 怖い三とは
lesson-grid-9-1 = 5つ並べれば勝ちです。三を伸ばして、両端の空いた四（達四）を作りましょう。
lesson-grid-9-1-done = 達四は止められません。だから、達四になる三（活三）は必ず止めるのです。
lesson-grid-9-2 = 今度はOに活三があります。達四になるのを防ぎましょう。
lesson-grid-9-2-done = 片側を止めておけば、四に伸ばされても止められます。
lesson-grid-9-3 = 間の空いた飛び三も、同じように危険です。達四になるのを防ぎましょう。
lesson-grid-9-3-done = 中を止めても、どちらかの端を止めてもかまいません。
lesson-grid-9-4 = 二が2つありますが、一方はふさがれています。活三を作りましょう。
lesson-grid-9-4-done = 止まっている三は怖くありません。活三なら、相手は受けるしかありません。

lesson-gomoku-13 = 四々と三々
lesson-gomoku-13-1 = 2つの三は、どちらも片側が止まった剣先です。それでも次に勝てる手を見つけましょう。
lesson-gomoku-13-1-done = 四が同時に2つできる四々です。白は一方しか止められません。
lesson-gomoku-13-2 = 一手で活三を2つ作りましょう。
lesson-gomoku-13-2-done = これが三々です。白が一方を止めても、もう一方が達四になります。
lesson-gomoku-13-3 = 今度は、白があと一手で三々です。防ぎましょう。
lesson-gomoku-13-3-done = 相手の二が交わる点に注意して、先に押さえましょう。

lesson-gomoku-15 = 四三
lesson-gomoku-15-1 = 四（あと1つで5つになる並び）を作って、白の応手を1つに限定しましょう。
lesson-gomoku-15-1-done = 白は止めるしかないので、攻めを続けられます。ただし、どの四も一度きりなので、使いどきを選びましょう。
lesson-gomoku-15-2 = 四と活三が同時にできる点を見つけましょう。
lesson-gomoku-15-2-done = 白は四を止めるしかなく、そのあと三が達四になります。
lesson-gomoku-15-3 = 白に活三があります。それでも3手以内に勝てます。
lesson-gomoku-15-3-done = 四は三より先です。白には三を伸ばす手番が回りません。

lesson-gomoku-pro = 五連とスワップ
lesson-gomoku-pro-1 = あと1つに見える並びが2本ありますが、ここでは6つ並べても勝てません。勝ってください。
lesson-gomoku-pro-1-done = 間を埋めると長連になるところでした。勝ちになるのは、ちょうど5つだけです。
lesson-gomoku-pro-2 = 白のリーチが2つあるように見えます。本物のほうを止めましょう。
lesson-gomoku-pro-2-done = 間に打つと長連になるので、そちらは放っておけます。
lesson-gomoku-pro-3 = 黒の初手は、最高の場所である天元です。交替の権利を使って、その手をもらいましょう。
lesson-gomoku-pro-3-done = 強い初手は相手に取られてしまうので、弱めの手から始めるのが賢明です。

lesson-gomoku-swap2 = スワップ2の開局
lesson-gomoku-swap2-1 = 仮先は黒、白、黒と3つの石を置きます。3つ目を好きな場所に置きましょう。
lesson-gomoku-swap2-1-done = 次に相手が黒白を選びます。だから、上手な仮先は互角の形を作ります。
lesson-gomoku-swap2-2 = 相手が不用意な形を作りました。有利なほうを持ちましょう。
lesson-gomoku-swap2-2-done = 中央に並んだ2つの石は、隅の1つに勝ります。迷ったら、2つ足して選択権を返しましょう。
lesson-gomoku-swap2-3 = 石が2つ足され、選択権が戻ってきました。次は白番です。有利なほうを持ちましょう。
lesson-gomoku-swap2-3-done = 黒は石が多いものの、どれも隅にあります。ここからは、ちょうど5つ並べれば勝ちです。

lesson-renju = 黒の禁手
lesson-renju-1 = 6つ以上並ぶ長連は黒の禁手で、打つと負けです。五連で勝ちましょう。
lesson-renju-1-done = 白に禁手はなく、長連でも勝ちになります。
lesson-renju-2 = 三々も四々も禁手です。四三を作って、3手で勝ちましょう。
lesson-renju-2-done = 四三は、黒に許された唯一の両狙いです。
lesson-renju-3 = 黒がh8に打つと三々になります。そこでしか止められない四を作りましょう。
lesson-renju-3-done = 黒は止めても負け、止めなくても負けです。禁手狙いは白ならではの武器です。

lesson-taraguchi = 連珠の開局規定タラグチ10
lesson-taraguchi-1 = 初手は天元（中央）で、続く4手はその周りの、1手ごとに広がる枠の中に打ちます。2手目を、示された枠内に打ちましょう。
lesson-taraguchi-1-done = 1手ごとに相手は黒白を交替できるので、強すぎる手は相手を利するだけです。
lesson-taraguchi-2 = 5手目で黒に活三ができ、白石はばらばらです。最後の交替で黒を持ちましょう。
lesson-taraguchi-2-done = 確実に黒を持ちたければ、相手は5手目の候補を10か所示すこともできました。
lesson-taraguchi-3 = 5手目の候補を10か所示しているところです。消されている点は最初の候補と対称で、同じ手になります。別の候補を示しましょう。
lesson-taraguchi-3-done = 白は10題からいちばん弱い手を選び、そのあとは自由に打ちます。

lesson-caro = 両端止め
lesson-caro-1 = 両端を相手の石で止められた五連では勝てません。有効な五連を作りましょう。
lesson-caro-1-done = 片側だけなら止められていても問題なく、盤端は止めになりません。
lesson-caro-2 = 白の四は両側が空いていますが、それでも一手で止められます。その点を見つけましょう。
lesson-caro-2-done = 白が反対側に打っても、その五連はあなたの2つの石にはさまれます。
lesson-caro-3 = 作れる2つの達四のうち、止められないのは一方だけです。2手で勝ちましょう。
lesson-caro-3-done = 相手の石から離れる方向に伸ばしましょう。四には、相手の石との間に2路の空きが必要です。

lesson-obstacles = 岩を読む
lesson-obstacles-1 = 岩は相手のマークと同じように、ラインを止めます。次に勝てる手を見つけましょう。
lesson-obstacles-1-done = 次に勝つには、五になる空きマスが2つ必要です。岩がその1つをふさぐこともあります。
lesson-obstacles-2 = Oには三が2つありますが、達四になるのは一方だけです。それを止めましょう。
lesson-obstacles-2-done = 残りは岩が止めてくれています。
lesson-obstacles-3 = 活三、つまり達四に伸びる余地のある三を作りましょう。
lesson-obstacles-3-done = 岩と岩の間には、5つ並ぶ余地がないこともあります。並べる前に数えましょう。

lesson-powers = 爆弾と壁
lesson-powers-1 = Oに達四があり、ふつうには止められません。爆弾を選んでしのぎましょう。
lesson-powers-1-done = 爆弾はマークを1つ取り除きます。Oは置き直せるので、稼げるのは一手だけです。
lesson-powers-2 = Oがリーチです。壁を選んで止めましょう。
lesson-powers-2-done = 壁はマークと同じようにラインを止めますが、どちらのものでもありません。
lesson-powers-3 = 1つのOがあなたの並びを分断しています。爆破して、五を狙いましょう。
lesson-powers-3-done = 爆弾も一手なので、Oはその穴を埋められます。そう応じられても得なときに使いましょう。

lesson-pente = 石を取る
lesson-pente-1 = あなたの石の隣に、白石が2つ並んでいます。反対側の端に打って、2つとも取りましょう。
lesson-pente-1-done = 5組取れば、5つ並べたときと同じく勝ちです。
lesson-pente-2 = 今度は白があなたの2つの石を狙っています。どこも取られないようにしましょう。
lesson-pente-2-done = 取られるのは、ちょうど2つのときだけです。3つ並べば安全です。
lesson-pente-3 = 白に達四があります。助かる道は、石を取ることだけです。
lesson-pente-3-done = 石を取ればどんな並びも崩せるので、達四でも勝ちとは限りません。

lesson-connect-four = コマを落とす
lesson-connect-four-1 = コマは、その列のいちばん下の空きマスに落ちます。1つ落として、4つ並べましょう。
lesson-connect-four-1-done = 斜めは、自分も相手もいちばん見落としやすいラインです。
lesson-connect-four-2 = 最下段に、両端の空いた三を作りましょう。
lesson-connect-four-2-done = 相手が片方の端を止めても、反対の端で勝てます。
lesson-connect-four-3 = コマを落とすと、相手はその上のマスに打てるようになります。相手に勝たれない手を打ちましょう。
lesson-connect-four-3-done = 3列目か7列目に落とすと、そのコマの上に打たれて負けていました。落とす前に、1つ上のマスを見ましょう。

lesson-gravity = 縦に重なるリーチ
lesson-gravity-1 = 止められても、そのすぐ上で勝てるリーチを作りましょう。2手で勝ちです。
lesson-gravity-1-done = 勝ちのマスが上下に重なると、両方は止められません。
lesson-gravity-2 = 相手が2手で勝つわなを仕掛けようとしています。崩しましょう。
lesson-gravity-2-done = わなに必要なマスを取るか、こちらからリーチをかけましょう。
lesson-gravity-3 = 3手以内に勝ちましょう。まずは、相手が止めるしかないリーチをかけます。
lesson-gravity-3-done = 相手に止めさせれば、ちょうど欲しい場所に足場ができます。

lesson-pop-out = コマを抜く
lesson-pop-out-1 = 「抜く」を選んで最下段の自分のコマを抜き、落ちてくるコマでラインを作りましょう。
lesson-pop-out-1-done = コマを抜くと、その列全体が1段下がります。
lesson-pop-out-2 = 相手が両側でリーチをかけていて、落とす手では止まりません。しのいでください。
lesson-pop-out-2-done = 列の最下段を持つ側は、その上を通るラインを崩せます。
lesson-pop-out-3 = 抜くと双方にラインができる手があります。思い切って抜いて、勝ちましょう。
lesson-pop-out-3-done = 双方にラインができたら、抜いた側の勝ちです。相手だけにできると負けです。

lesson-odd-even = 奇数段と偶数段
lesson-odd-even-1 = 盤が埋まっていくと、奇数段は先手に回りやすくなります。あとは3段目の1マスだけ、という並びを作りましょう。
lesson-odd-even-1-done = まだそこには打てませんが、狙いは残ります。最後には、相手がその下を埋めるしかなくなります。
lesson-odd-even-2 = 偶数段は後手に回りやすくなります。ここではあなたが後手です。あとは2段目の1マスだけ、という並びを作りましょう。
lesson-odd-even-2-done = 相手のコマの真上に打ち続ければ、偶数段はあなたのものです。
lesson-odd-even-3 = 3段目に勝ちのマスがあり、残りは2列です。勝てる手を打ちましょう。
lesson-odd-even-3-done = 相手のほうが先に手がなくなり、あなたの勝ちのマスの下に打つしかなくなります。

lesson-misere = まね打ち
lesson-misere-1 = ここでは、3つ並べると負けです。並ばない手を打ちましょう。
lesson-misere-1-done = 自分のマークが2つ並ぶたびに、打ってはいけないマスができます。
lesson-misere-2 = 負けを避けられる初手は1つだけです。いちばん危なそうに見える手です。
lesson-misere-2-done = 中央には対になるマスがないので、以後の手をすべてまねできます。
lesson-misere-3 = Oの手をまねしましょう。中央をはさんだ真向かいに打ちます。
lesson-misere-3-done = 中央を通るどのラインも、反対の端にはOがあるので並びません。
lesson-misere-4 = もう一度まねしましょう。
lesson-misere-4-done = あなたが並ぶより先に、必ずOが対称のラインを作るので、負けることはありません。

lesson-vanish = 先を数える
lesson-vanish-1 = 薄いマークは打つと同時に消えるので、2つあるリーチの一方は完成しません。もう一方で勝ってください。
lesson-vanish-1-done = 次のラインに使えるのは、新しいほうの2つのマークだけです。
lesson-vanish-2 = Oの薄いマークも消えます。本物のリーチを止めましょう。
lesson-vanish-2-done = 薄いマークを含む2つは、リーチになりません。
lesson-vanish-3 = Oが止められないリーチを作り、次の手番で勝ちましょう。
lesson-vanish-3-done = O自身の薄いマークが邪魔をしています。それが消える手番には、Oはそのマスに打てません。

lesson-wild = どちらのマークでも
lesson-wild-1 = XもOも使え、同じマークを3つそろえたほうが勝ちです。勝ってください。
lesson-wild-1-done = 最初の2つをどちらが置いたかは関係ありません。
lesson-wild-2 = 空きのあるラインに同じマークを2つ並べると、勝ちを献上します。相手に勝ちを残さない手を打ちましょう。
lesson-wild-2-done = 違うマークを混ぜれば、そのラインはもうそろいません。
lesson-wild-3 = 先手が必ず勝てるマスが1つだけあります。見つけましょう。
lesson-wild-3-done = 中央を取ったら、相手と同じマークを真向かいのマスに置いていきます。

lesson-wild-4 = 安全な手
lesson-wild-4-1 = どちらのマークでも、4つそろえたほうが勝ちです。勝ちを見つけましょう。
lesson-wild-4-1-done = 毎回、両方のマークと両方の斜めを確かめましょう。
lesson-wild-4-2 = 空きのあるラインに同じマークを3つ並べると負けます。相手に勝ちを残さない手を打ちましょう。
lesson-wild-4-2-done = 序盤はほとんどの手が安全です。どちらが先に安全な手をなくすかの勝負です。
lesson-wild-4-3 = 安全な手は残りわずかです。1つ見つけましょう。
lesson-wild-4-3-done = 残っている安全な手を数え、最後の1つを自分が打てるようにしましょう。

lesson-order-chaos = 秩序と混沌
lesson-order-chaos-1 = あなたは秩序で、同じマークを5つそろえたい側です。次に勝てる手を見つけましょう。
lesson-order-chaos-1-done = ラインの真ん中に4つそろえば、どちらの端でも完成できます。
lesson-order-chaos-2 = 今度は混沌です。秩序があと1つで五になります。阻みましょう。
lesson-order-chaos-2-done = 混沌は違うマークで止めます。同じマークを置くと秩序の勝ちです。
lesson-order-chaos-3 = 秩序が、横のラインの真ん中に4つそろえようとしています。混沌として防ぎましょう。
lesson-order-chaos-3-done = 内側の正方形で3つそろったら、すぐに止めなければなりません。

lesson-ultimate = 送り先を選ぶ
lesson-ultimate-1 = 打ったマスの位置で、相手の小盤が決まります。Oを中央の小盤に送りましょう。
lesson-ultimate-1-done = どの小盤でも、中央のマスに打てば、相手は中央の小盤に打つことになります。
lesson-ultimate-2 = 送られた先の小盤を取りましょう。
lesson-ultimate-2-done = 小盤を3つ並べれば勝ちです。決着済みの小盤に送られた側は、ほかの好きな小盤を選べます。
lesson-ultimate-3 = Oがすぐに取れる小盤がいくつかあります。取られない小盤に送りましょう。
lesson-ultimate-3-done = 手そのものより、相手をどこへ送るかのほうが大切なことも多いのです。
lesson-ultimate-4 = Oは小盤をあと1つ取れば勝ちです。害のない場所に送りましょう。
lesson-ultimate-4-done = 終盤は、送ってはいけない小盤を数え上げましょう。決着済みの小盤にも注意が必要です。

lesson-qubic = 立方体の対角線
lesson-qubic-1 = 4つの層で1つの立方体です。ラインは層をまっすぐ貫けます。勝ってください。
lesson-qubic-1-done = 4つの層すべてで同じマスを取れば、ラインになります。
lesson-qubic-2 = 層ごとに1マスずつずれる、斜めのラインもあります。勝ってください。
lesson-qubic-2-done = 横から見れば、ふつうの斜めのラインです。
lesson-qubic-3 = 立方体の角から反対の角へのラインに、Oが3つ並んでいます。止めましょう。
lesson-qubic-3-done = この長い対角線は4本あり、いちばん見落としやすいラインです。
lesson-qubic-4 = 三が2本でき、次に勝てるマスを見つけましょう。
lesson-qubic-4-done = 角と中心の8マスは、それぞれ7本のラインに関わります。ほかのマスは4本です。

lesson-quantum = 量子の収縮
lesson-quantum-1 = ここではマークが同時に2つのマスに入り、「量子マーク」と呼ばれます。好きな2つを選びましょう。
lesson-quantum-1-done = どちらのマスにあるかはまだ決まっておらず、ほかのマークも同じマスに入れます。
lesson-quantum-2 = マークはマスどうしをつなぎます。つながりが輪になるように置きましょう。
lesson-quantum-2-done = 輪ができると収縮します。最新のマークの位置を相手が選び、残りも連鎖して決まります。
lesson-quantum-3 = Oが輪を作ったので、Oの最新のマークの位置はあなたが選びます。勝てるマスを選びましょう。
lesson-quantum-3-done = 1つの選択で、つながったマークがすべて確定します。輪を作る前に、連鎖をたどってみましょう。
