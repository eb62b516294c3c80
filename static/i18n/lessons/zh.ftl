### Simplified Chinese. Translated by a language model.

lesson-classic = 三子连线
lesson-classic-1 = 你执 X。你有两子在同一行，请下第三子。
lesson-classic-1-done = 三子连线即胜，横、竖、斜都可以。
lesson-classic-2 = O 有两子在同一列，下一步就要赢了。挡住它。
lesson-classic-2-done = 每次落子前，先看看对手能连成什么。
lesson-classic-3 = 现在双方都有两子相连，轮到你下。赢下这一局。
lesson-classic-3-done = 自己能赢就先赢，赢不了才去挡。

lesson-forks = 双杀
lesson-forks-1 = 找出一手棋，同时造出两个胜点。
lesson-forks-1-done = 这就是双杀。O 只能挡一条线，你连成另一条就行。
lesson-forks-2 = O 占了两个角，马上要做双杀。找一手棋阻止它。
lesson-forks-2-done = 下在边上形成威胁，O 就来不及做双杀了。
lesson-forks-3 = O 第一手下在角上。只有一种应法不会输。
lesson-forks-3-done = 中心位于四条线上。其他应法都会让对手做成双杀。

lesson-grid-6 = 两头活
lesson-grid-6-1 = 这里四子连线即胜。做出一条让 O 顾此失彼的线。
lesson-grid-6-1-done = 这就是活三：两头都空着。无论对手挡哪头，下一步都能赢。
lesson-grid-6-2 = O 有两子斜向相连，两头都有空位。别让它变成活三。
lesson-grid-6-2-done = 在这里，只要有空间，两子也很危险。要贴着挡。
lesson-grid-6-3 = 找出同时形成两个活二的一手，三步之内取胜。
lesson-grid-6-3-done = O 只能破坏一个活二，另一个就会变成活三。

lesson-grid-9 = 什么样的三才危险
lesson-grid-9-1 = 连五即胜。把你的三变成两头都空的四。
lesson-grid-9-1-done = 活四是挡不住的，所以活三必须应。
lesson-grid-9-2 = 现在 O 有一个活三。别让它变成活四。
lesson-grid-9-2-done = 挡住一头后，它就只能冲四，你再挡住即可。
lesson-grid-9-3 = 中间空一格的跳三同样危险。别让它变成活四。
lesson-grid-9-3-done = 可以挡中间，也可以挡任意一头。
lesson-grid-9-4 = 你有两个二，但其中一个被堵住了。做一个活三。
lesson-grid-9-4-done = 眠三不构成威胁，活三才能逼对手应。

lesson-gomoku-13 = 双重威胁
lesson-gomoku-13-1 = 你的两个三都是眠三。找出一手棋，照样下一步就能赢。
lesson-gomoku-13-1-done = 双冲四：白棋只能挡住一个。
lesson-gomoku-13-2 = 用一子同时做出两个活三。
lesson-gomoku-13-2-done = 白棋挡住一个，另一个就会变成活四。
lesson-gomoku-13-3 = 现在白棋再下一子就是双活三。阻止它。
lesson-gomoku-13-3-done = 留意对方两个活二的交点，抢先占住。

lesson-gomoku-15 = 四三胜
lesson-gomoku-15-1 = 冲四（做出差一子就连五的线），让白棋只有一种应法。
lesson-gomoku-15-1-done = 白棋必须挡，所以你能继续进攻。但每个冲四只能用一次，要选好时机。
lesson-gomoku-15-2 = 找出同时形成冲四和活三的点。
lesson-gomoku-15-2-done = 白棋必须挡冲四，你的活三随即变成活四。
lesson-gomoku-15-3 = 白棋有一个活三，但你仍能在三步之内取胜。
lesson-gomoku-15-3-done = 冲四比活三快，白棋始终没机会用上它的活三。

lesson-gomoku-pro = 恰好连五与交换
lesson-gomoku-pro-1 = 你有两条线看似都只差一子，但这里长连不算胜。请取胜。
lesson-gomoku-pro-1-done = 填上中间的空位会连成六子。只有恰好连五才算。
lesson-gomoku-pro-2 = 白棋看似有两处威胁。挡住真正的那处。
lesson-gomoku-pro-2-done = 那个空位填上就是长连，不必理会。
lesson-gomoku-pro-3 = 黑棋第一手下在天元，这是最好的点。行使交换权，把它拿过来。
lesson-gomoku-pro-3-done = 第一手太强就会被对手换走，所以开头下弱一点才明智。

lesson-gomoku-swap2 = Swap2 开局
lesson-gomoku-swap2-1 = 先手方摆三子：黑、白、黑。请在任意位置摆第三子。
lesson-gomoku-swap2-1-done = 接下来由对方选黑白，所以好的开局要让双方大致均势。
lesson-gomoku-swap2-2 = 对手的开局摆得很随意。选占优的一方。
lesson-gomoku-swap2-2-done = 中央相连的两子胜过角上的一子。拿不准时，就加两子，把选择权交还对方。
lesson-gomoku-swap2-3 = 对手加了两子，又轮到你选。接下来白棋先走。选占优的一方。
lesson-gomoku-swap2-3-done = 黑棋子多，却都在角上。从现在起，恰好连五即胜。

lesson-renju = 黑棋的禁手
lesson-renju-1 = 长连是黑棋的禁手，下了就输。请恰好连五取胜。
lesson-renju-1-done = 白棋没有禁手，连成六子也算胜。
lesson-renju-2 = 三三是禁手，四四也是。用四三在三步之内取胜。
lesson-renju-2-done = 四三是黑棋唯一可以下的双杀。
lesson-renju-3 = 黑棋下在 h8 会形成三三。冲四，让黑棋只能挡在那里。
lesson-renju-3-done = 黑棋挡也是输，不挡也是输。抓禁手是白棋独有的武器。

lesson-taraguchi = 连珠的塔拉山口-10 开局
lesson-taraguchi-1 = 第一手下在天元，之后四手要下在天元周围逐手扩大的方框内。请在标出的方框内下第二手。
lesson-taraguchi-1-done = 这几手每下一手，对方都可以交换，所以下得太强只会便宜对方。
lesson-taraguchi-2 = 第 5 手让黑棋形成了活三，白棋却很分散。用最后一次交换机会改执黑棋。
lesson-taraguchi-2-done = 对手若想确保执黑，本可以改为给出十个第 5 手打点。
lesson-taraguchi-3 = 你正在为第 5 手给出十个候选点（打点）。划掉的点与第一个打点对称，算同一手棋。请另给一个打点。
lesson-taraguchi-3-done = 白方会从十个打点中留下最弱的一个，然后自由落子。

lesson-caro = 两端被堵
lesson-caro-1 = 两端都有对方棋子的五连不算胜。请连成有效的五子。
lesson-caro-1-done = 只有一端被堵没关系，棋盘边线也不算堵。
lesson-caro-2 = 白棋的四两头都空，但仍有一手能防住。找出这个点。
lesson-caro-2-done = 白棋若从另一头连五，这五子就夹在你的两子之间。
lesson-caro-3 = 你能做出两种活四，但只有一种挡不住。两步取胜。
lesson-caro-3-done = 要朝远离对方棋子的方向延伸：四在靠近对方棋子的一侧需要两个空位。

lesson-obstacles = 看清岩石
lesson-obstacles-1 = 岩石和对方棋子一样会截断连线。找出一手棋，下一步就能赢。
lesson-obstacles-1-done = 要想下一步必胜，得有两个都能连五的空位，而岩石可能占掉其中一个。
lesson-obstacles-2 = O 有两个三，但只有一个能变成活四。挡住它。
lesson-obstacles-2-done = 剩下的，岩石已经替你挡好了。
lesson-obstacles-3 = 做一个活三，也就是有空间变成活四的三。
lesson-obstacles-3-done = 两块岩石之间可能放不下五子。先数一数，再做棋。

lesson-powers = 炸弹与墙
lesson-powers-1 = O 有一个活四，怎么挡都没用。选择炸弹，渡过难关。
lesson-powers-1-done = 炸弹能炸掉一子。但 O 可以再下回去，所以只能争取一手的时间。
lesson-powers-2 = O 马上要赢了。选择筑墙，用墙挡住。
lesson-powers-2-done = 墙和棋子一样能挡，但不属于任何一方。
lesson-powers-3 = 一个 O 隔断了你的线。炸掉它，形成连五的威胁。
lesson-powers-3-done = 用炸弹要花一手，O 可以趁机补上空位。对手这样应对你有利时再用。

lesson-pente = 吃子
lesson-pente-1 = 两枚白子紧挨着你的一枚棋子。下在它们的另一头，吃掉这一对。
lesson-pente-1-done = 吃掉五对和连成五子一样，都能获胜。
lesson-pente-2 = 现在白棋要吃你的一对棋子。让它无子可吃。
lesson-pente-2-done = 只有恰好两子才会被吃，三子相连就安全了。
lesson-pente-3 = 白棋有一个活四。只有吃子才能解围。
lesson-pente-3-done = 吃子能打断任何连线，所以活四也未必稳赢。

lesson-connect-four = 重力落子
lesson-connect-four-1 = 棋子会落到所在列最低的空格。投一枚棋子，连成四子。
lesson-connect-four-1-done = 斜线最容易看漏，对你和对手都一样。
lesson-connect-four-2 = 在最底行连成三子，并让两头都有空位。
lesson-connect-four-2-done = 对手挡一头，你就下另一头。
lesson-connect-four-3 = 每落一子，就把它上面的一格让给了对手。请走一手不会让对手赢的棋。
lesson-connect-four-3-done = 如果下在第 3 列或第 7 列，对手落在你的棋子上面就赢了。落子前先往上看一格。

lesson-gravity = 上下叠杀
lesson-gravity-1 = 制造一个威胁，让对手一挡，正上方又是你的胜点。两步取胜。
lesson-gravity-1-done = 两个胜点上下相叠，对手不可能都挡住。
lesson-gravity-2 = 对手正要布下一个两步取胜的陷阱。破坏它。
lesson-gravity-2-done = 抢占陷阱所需的格子，或者自己制造威胁。
lesson-gravity-3 = 三步之内取胜。先做一个对手不得不挡的威胁。
lesson-gravity-3-done = 逼对手去挡，正好替你垫上需要的那一子。

lesson-pop-out = 抽子
lesson-pop-out-1 = 选择“抽子”，从最底行抽出一枚你的棋子，让上面的棋子落下来连成一线。
lesson-pop-out-1-done = 抽子会让整列下降一格。
lesson-pop-out-2 = 对手两边都有胜点，怎么落子都挡不住。挽救这一局。
lesson-pop-out-2-done = 占住一列的底格，就能打乱它上面的连线。
lesson-pop-out-3 = 有一手抽子会让双方同时连成一线。大胆去抽，赢下这一局。
lesson-pop-out-3-done = 双方同时连成时，抽子的一方获胜。如果只有对手连成，那就输了。

lesson-odd-even = 奇数行与偶数行
lesson-odd-even-1 = 棋盘渐满时，奇数行往往归先手方。做出一条只差第 3 行一格的线。
lesson-odd-even-1-done = 这一格现在还下不到，但它跑不了。对手最终不得不填上它下面的格子。
lesson-odd-even-2 = 偶数行往往归后手方。这里你是后手：做出一条只差第 2 行一格的线。
lesson-odd-even-2-done = 对手每落一子，你就跟着下在它上面，偶数行就都是你的。
lesson-odd-even-3 = 你在第 3 行有一个胜点，棋盘只剩两列。下出制胜的一手。
lesson-odd-even-3-done = 对手会先无棋可走，只好下在你的胜点下方。

lesson-misere = 对称下法
lesson-misere-1 = 在这里，连成三子就输。请走一手不会连成三子的棋。
lesson-misere-1-done = 你每有两子同线，就多一个不能碰的格子。
lesson-misere-2 = 只有一种第一手不会输，恰恰是看起来最危险的那个。
lesson-misere-2-done = 中心没有对称的格子，所以之后每一手你都能对称地跟着下。
lesson-misere-3 = 跟着 O 下：下在它关于中心的对称位置。
lesson-misere-3-done = 你经过中心的每一条线，另一头都被 O 占着。
lesson-misere-4 = 再对称地下一手。
lesson-misere-4-done = 只有 O 先连成对称的那条线，你才可能连成，所以你不会输。

lesson-vanish = 提前算好
lesson-vanish-1 = 你一落子，变淡的棋子就会消失，所以有一组两连无法连成。请用另一组取胜。
lesson-vanish-1-done = 只有最新的两枚棋子能参与你的下一次连线。
lesson-vanish-2 = O 变淡的棋子也要消失了。挡住真正的威胁。
lesson-vanish-2-done = 含有淡色棋子的两连不构成威胁。
lesson-vanish-3 = 制造一个 O 挡不住的威胁，下一步取胜。
lesson-vanish-3-done = O 被自己变淡的棋子挡了路：在它消失的那一手，O 不能下在那一格。

lesson-wild = 两种棋子任你下
lesson-wild-1 = 你可以下 X，也可以下 O，谁把三个同种棋子连成一线谁就赢。请取胜。
lesson-wild-1-done = 前两子是谁下的并不重要。
lesson-wild-2 = 在没被堵的线上留下两个同种棋子，等于送对手赢。请走一手不给对手胜机的棋。
lesson-wild-2-done = 在一条线上放入另一种棋子，这条线就废了。
lesson-wild-3 = 先手方有必胜的下法，但只能从一个格子开始。找出它。
lesson-wild-3-done = 占住中心后，对手每下一子，你就在对称的格子下同种棋子。

lesson-wild-4 = 安全的着法
lesson-wild-4-1 = 谁把四个同种棋子连成一线谁就赢，哪种都行。找出胜着。
lesson-wild-4-1-done = 每一手都要检查两种棋子和两个斜向。
lesson-wild-4-2 = 在没被堵的线上留下三个同种棋子就会输。请走一手不给对手胜机的棋。
lesson-wild-4-2-done = 开局时大多数着法都安全。比的是谁先没有安全的棋可下。
lesson-wild-4-3 = 安全的着法不多了。找出一个。
lesson-wild-4-3-done = 数一数还剩几手安全的棋：要让最后一手归你。

lesson-order-chaos = 秩序与混沌
lesson-order-chaos-1 = 你是秩序方，目标是同种棋子连五。找出一手棋，下一步就能赢。
lesson-order-chaos-1-done = 一条线的中间有四个同种棋子，两头都能连五。
lesson-order-chaos-2 = 现在你是混沌方。秩序方要连五了，破坏它。
lesson-order-chaos-2-done = 混沌方要用另一种棋子去挡。用同一种，就替秩序方赢了。
lesson-order-chaos-3 = 秩序方要在一行的中间连成四子了。你是混沌方，阻止它。
lesson-order-chaos-3-done = 内圈出现三个同种棋子相连时，必须马上应。

lesson-ultimate = 把对手送到哪里
lesson-ultimate-1 = 你下的格子决定对手去哪个小棋盘。把 O 送到中央小棋盘。
lesson-ultimate-1-done = 下在任何小棋盘的中心格，都会把对手送到中央小棋盘。
lesson-ultimate-2 = 赢下你被送到的这个小棋盘。
lesson-ultimate-2-done = 三个小棋盘连成一线即赢得全局。被送到已结束的小棋盘时，可以任选别处。
lesson-ultimate-3 = 有几个小棋盘 O 一手就能赢下。把 O 送到赢不了的地方。
lesson-ultimate-3-done = 把对手送到哪里，往往比这一手本身更重要。
lesson-ultimate-4 = O 再赢一个小棋盘就获胜了。把 O 送到没有危险的地方。
lesson-ultimate-4-done = 到了残局，先列出不能送去的小棋盘，还要当心已结束的那些。

lesson-qubic = 立方体的对角线
lesson-qubic-1 = 四层合起来是一个立方体，连线可以垂直贯穿各层。请取胜。
lesson-qubic-1-done = 四层中的同一个位置也是一条线。
lesson-qubic-2 = 连线也可以倾斜，每过一层移动一格。请取胜。
lesson-qubic-2-done = 从侧面看，这就是一条普通的斜线。
lesson-qubic-3 = O 在连接立方体两个对角的线上已有三子。挡住它。
lesson-qubic-3-done = 这样的体对角线共有四条，最容易看漏。
lesson-qubic-4 = 找出同时形成两个三连的格子，下一步取胜。
lesson-qubic-4-done = 每个角和中间八格都各在七条线上，其余格子只在四条线上。

lesson-quantum = 量子坍缩
lesson-quantum-1 = 在这里，一枚棋子同时占两格，叫作“幽灵子”。请任选两格。
lesson-quantum-1-done = 它还不确定在哪一格，其他棋子也可以下进这两格。
lesson-quantum-2 = 棋子把所在的两格连在一起。下一子，让这些连接形成闭环。
lesson-quantum-2-done = 闭环会坍缩。由对手选择最新的棋子落在哪里，其余棋子随之落定。
lesson-quantum-3 = O 形成了闭环，所以由你选择 O 最新的棋子落在哪里。选出能让你获胜的格子。
lesson-quantum-3-done = 一次选择就会让所有相连的棋子落定。形成闭环之前，先把每条链都算清楚。
