### The lessons. A step’s text says what to do, and its `-done` text why. The boards are in static/content/lessons.txt.

lesson-classic = Three in a row
lesson-classic-1 = You are X. Two of your marks share a row. Play the third.
lesson-classic-1-done = Three in a row wins: across, down or diagonally.
lesson-classic-2 = O has two in a column, and will win next move. Stop that.
lesson-classic-2-done = Before each move, look at what your opponent could finish.
lesson-classic-3 = Now you both have two in a row, and it is your move. Win the game.
lesson-classic-3-done = Your own win comes first. Block only when you have none.

lesson-forks = Forks
lesson-forks-1 = Find a move that gives you two ways to win at once.
lesson-forks-1-done = That is a fork. O can block one line, and you finish the other.
lesson-forks-2 = O holds two corners, and is about to fork. Find a move that prevents it.
lesson-forks-2-done = A mark on a side makes a threat, so O has no time to fork.
lesson-forks-3 = O has started in a corner. Only one reply stops O from forcing a win.
lesson-forks-3-done = The centre lies on four lines. Every other reply allows a fork.

lesson-grid-6 = Open ends
lesson-grid-6-1 = Four in a row wins here. Make a line that O cannot stop at both ends.
lesson-grid-6-1-done = That is an open three: both ends are free. It wins next turn, whichever end is blocked.
lesson-grid-6-2 = O has two on a diagonal, with room on both sides. Stop it becoming an open three.
lesson-grid-6-2-done = Here even a pair is dangerous when it has room. Block right beside it.
lesson-grid-6-3 = Find the move that makes two open pairs at once, and wins within three moves.
lesson-grid-6-3-done = O can spoil one pair. The other becomes an open three.

lesson-grid-9 = What makes a three dangerous
lesson-grid-9-1 = Five in a row wins. Turn your three into a four that has both ends open.
lesson-grid-9-1-done = An open four cannot be stopped. That is why an open three must be answered.
lesson-grid-9-2 = Now O has an open three. Stop it becoming an open four.
lesson-grid-9-2-done = With one end blocked, it can only make a four that you block in turn.
lesson-grid-9-3 = A three with a gap is just as dangerous. Stop this one becoming an open four.
lesson-grid-9-3-done = You can fill the gap, or block either end.
lesson-grid-9-4 = You have two pairs, but one is hemmed in. Make an open three.
lesson-grid-9-4-done = A blocked three is no threat. An open one forces a reply.

lesson-gomoku-13 = Double threats
lesson-gomoku-13-1 = Both your threes are blocked at one end. Find a move that wins next turn all the same.
lesson-gomoku-13-1-done = Two fours at once: White can block only one.
lesson-gomoku-13-2 = Make two open threes with a single stone.
lesson-gomoku-13-2-done = White blocks one, and the other becomes an open four.
lesson-gomoku-13-3 = Now White is one stone from two open threes. Prevent that.
lesson-gomoku-13-3-done = Watch the points where two enemy pairs cross, and get there first.

lesson-gomoku-15 = The four-three
lesson-gomoku-15-1 = Make a four (a line one stone short of five), so that White has only one reply.
lesson-gomoku-15-1-done = White must block, so you keep the attack. But each four works only once, so choose the moment.
lesson-gomoku-15-2 = Find the point that makes a four and an open three together.
lesson-gomoku-15-2-done = White must block the four, and then your three becomes an open four.
lesson-gomoku-15-3 = White has an open three. You can still win within three moves.
lesson-gomoku-15-3-done = A four outranks a three. White never gets a turn to use it.

lesson-gomoku-pro = Exactly five, and the swap
lesson-gomoku-pro-1 = Two of your lines look one stone short, but six in a row wins nothing here. Win.
lesson-gomoku-pro-1-done = Filling the gap would have made six. Only exactly five counts.
lesson-gomoku-pro-2 = White seems to have two threats. Block the real one.
lesson-gomoku-pro-2-done = The gap would make six, so you can leave it.
lesson-gomoku-pro-3 = Black has opened in the centre, the best point of all. Use your right to swap, and take it.
lesson-gomoku-pro-3-done = A strong first move gets taken, so it is wise to start with a weaker one.

lesson-gomoku-swap2 = The Swap2 opening
lesson-gomoku-swap2-1 = The opener places three stones: black, white, black. Place the third, anywhere.
lesson-gomoku-swap2-1-done = The other player now chooses a colour, so a good opener leaves both about even.
lesson-gomoku-swap2-2 = Your opponent has opened carelessly. Take the colour that stands better.
lesson-gomoku-swap2-2-done = Two stones together at the centre beat one in a corner. When in doubt, add two and pass the choice back.
lesson-gomoku-swap2-3 = Two stones were added, and the choice is back with you. White moves next. Take the better colour.
lesson-gomoku-swap2-3-done = Black has more stones, but they are in the corners. From here on, exactly five in a row wins.

lesson-renju = Black’s fouls
lesson-renju-1 = Six in a row is a foul for Black, and loses. Win with exactly five.
lesson-renju-1-done = White has no fouls, and would have won with six too.
lesson-renju-2 = Two open threes at once are a foul, and so are two fours. Win in three moves with a four and a three.
lesson-renju-2-done = The four-three is the one fork that Black is allowed.
lesson-renju-3 = A black stone on h8 would make two open threes. Make a four that can only be blocked there.
lesson-renju-3-done = Black loses by blocking, and loses by not blocking. Hunting fouls is White’s own weapon.

lesson-taraguchi = Renju’s Taraguchi-10 opening
lesson-taraguchi-1 = The first stone goes in the centre, and the next four go inside ever larger squares around it. Place the second inside the marked square.
lesson-taraguchi-1-done = After each of these stones the other player may swap colours, so a strong one only helps them.
lesson-taraguchi-2 = Stone 5 has given Black an open three, and White’s stones are scattered. Use the last swap to take Black.
lesson-taraguchi-2-done = To be sure of keeping Black, your opponent could have offered ten places for stone 5 instead.
lesson-taraguchi-3 = You are offering ten places for stone 5. The crossed-out points mirror your first, and would be the same move. Offer a different one.
lesson-taraguchi-3-done = White picks the weakest of the ten, and then plays on freely.

lesson-caro = Blocked at both ends
lesson-caro-1 = Five with an enemy stone at each end win nothing. Make the five that counts.
lesson-caro-1-done = One blocked end does no harm, and the edge of the board never blocks.
lesson-caro-2 = White’s four is open on both sides, but one stone can still stop it. Find the point.
lesson-caro-2-done = If White fills the other side, the five lies between your two stones.
lesson-caro-3 = Only one of your two open fours cannot be stopped. Win in two moves.
lesson-caro-3-done = Grow your line away from enemy stones: a four needs two free points on their side.

lesson-obstacles = Reading the rocks
lesson-obstacles-1 = A rock ends a line, as an enemy mark does. Find a move that wins next turn.
lesson-obstacles-1-done = To win next turn you need two empty cells that each make five. A rock can take one away.
lesson-obstacles-2 = O has two threes, and only one can become an open four. Stop it.
lesson-obstacles-2-done = Rocks did the rest of the blocking for you.
lesson-obstacles-3 = Make an open three: one that has room to become an open four.
lesson-obstacles-3-done = Between two rocks there may be no room for five. Count before you build.

lesson-powers = Bombs and walls
lesson-powers-1 = O has an open four, and no block can stop it. Choose the bomb, and survive.
lesson-powers-1-done = A bomb removes a mark. O can put it back, so it only buys you a turn.
lesson-powers-2 = O threatens to win. Choose the wall, and block with that.
lesson-powers-2-done = A wall blocks as a mark does, but belongs to nobody.
lesson-powers-3 = One O splits your line. Bomb it, so that you threaten five.
lesson-powers-3-done = A bomb takes your turn, so O may fill the gap. Use it when that reply helps you.

lesson-pente = Captures
lesson-pente-1 = Two white stones stand beside one of yours. Play at their other end to capture the pair.
lesson-pente-1-done = Five captured pairs win the game, as five in a row does.
lesson-pente-2 = Now White threatens to capture your pair. Make sure that no capture is left.
lesson-pente-2-done = Only exactly two can be taken. Three in a row is safe.
lesson-pente-3 = White has an open four. Only a capture can save you.
lesson-pente-3-done = A capture can break any line, so even an open four is not sure to win.

lesson-connect-four = Falling discs
lesson-connect-four-1 = A disc falls to the lowest empty cell of its column. Drop one to make four in a row.
lesson-connect-four-1-done = Diagonals are the easiest lines to miss, for you and for your opponent.
lesson-connect-four-2 = Make three along the bottom, with room at both ends.
lesson-connect-four-2-done = Your opponent can block one end, and you take the other.
lesson-connect-four-3 = A disc gives your opponent the cell above it. Play a move that does not let them win.
lesson-connect-four-3-done = In column 3 or 7, your opponent would have won on top of your disc. Look one cell up before you drop.

lesson-gravity = Stacked threats
lesson-gravity-1 = Make a threat whose block gives you another, just above it. Win in two moves.
lesson-gravity-1-done = Two winning cells, one on top of the other, cannot both be stopped.
lesson-gravity-2 = Your opponent is about to set a trap that wins in two moves. Spoil it.
lesson-gravity-2-done = Take a cell that the trap needs, or make a threat of your own.
lesson-gravity-3 = Win within three moves. Begin with a threat that your opponent must block.
lesson-gravity-3-done = A forced block puts a disc just where you need one.

lesson-pop-out = Popping a disc
lesson-pop-out-1 = Choose Pop, and take one of your discs out of the bottom row so that the others fall into a line.
lesson-pop-out-1-done = A pop moves the whole column down by one.
lesson-pop-out-2 = Your opponent threatens to win on both sides, and no drop stops that. Save the game.
lesson-pop-out-2-done = Whoever holds the bottom of a column can break the lines above it.
lesson-pop-out-3 = One pop gives both players a line. Dare to play it, and win.
lesson-pop-out-3-done = When both get a line, whoever popped wins. A pop that gives only your opponent one loses.

lesson-odd-even = Odd and even rows
lesson-odd-even-1 = As the board fills, the first player tends to get the odd rows. Make a line that lacks only a cell in row 3.
lesson-odd-even-1-done = It cannot be played yet, but it will wait. In the end your opponent must fill the cell below it.
lesson-odd-even-2 = The second player tends to get the even rows. You are second here: make a line that lacks only a cell in row 2.
lesson-odd-even-2-done = Answer each disc by playing on top of it, and the even cells are yours.
lesson-odd-even-3 = You have a winning cell in row 3, and two columns are left. Make the move that wins.
lesson-odd-even-3-done = Your opponent runs out of other moves first, and has to play beneath your threat.

lesson-misere = Mirroring
lesson-misere-1 = Here, making three in a row loses. Play a move that does not.
lesson-misere-1-done = Every pair of yours marks a cell that you must stay away from.
lesson-misere-2 = Only one first move avoids a forced loss. It is the one that looks most dangerous.
lesson-misere-2-done = The centre has no opposite cell, so you can mirror every move that follows.
lesson-misere-3 = Mirror O’s move: play straight across the centre from it.
lesson-misere-3-done = O holds the far end of every line that you could make through the centre.
lesson-misere-4 = Mirror it again.
lesson-misere-4-done = You can only make a line after O has made its mirror image, so you never lose.

lesson-vanish = Counting ahead
lesson-vanish-1 = Your faded mark disappears as you play, so one of your pairs cannot be finished. Win with the other.
lesson-vanish-1-done = Only your two newest marks can be part of your next line.
lesson-vanish-2 = O’s faded mark is leaving too. Block the threat that is real.
lesson-vanish-2-done = A pair that includes the faded mark threatens nothing.
lesson-vanish-3 = Make a threat that O cannot block, and win next turn.
lesson-vanish-3-done = O’s own faded mark is in the way: O cannot play in that cell on the turn that it disappears.

lesson-wild = Either mark
lesson-wild-1 = You may play X or O, and whoever finishes a line of three alike wins. Win.
lesson-wild-1-done = It does not matter who placed the first two.
lesson-wild-2 = Two alike in an open line is a gift. Play a move that leaves your opponent no win.
lesson-wild-2-done = Put the other mark in a line, and that line is dead.
lesson-wild-3 = The first player can force a win, from one cell only. Find it.
lesson-wild-3-done = From the centre, answer each move with the same mark on the opposite cell.

lesson-wild-4 = Safe moves
lesson-wild-4-1 = Whoever finishes four alike wins, with either mark. Find a win.
lesson-wild-4-1-done = Check both marks, and both diagonals, on every turn.
lesson-wild-4-2 = Three alike in an open line loses. Play a move that leaves your opponent no win.
lesson-wild-4-2-done = Early on, most moves are safe. The game is about who runs out of them.
lesson-wild-4-3 = Few safe moves are left. Find one.
lesson-wild-4-3-done = Count the safe moves that remain: you want to make the last of them.

lesson-order-chaos = Order and Chaos
lesson-order-chaos-1 = You are Order, and want five alike. Find a move that wins next turn.
lesson-order-chaos-1-done = Four alike in the middle of a line can be finished at either end.
lesson-order-chaos-2 = Now you are Chaos. Order threatens five: spoil it.
lesson-order-chaos-2-done = Chaos blocks with the other mark. The same mark would win for Order.
lesson-order-chaos-3 = Order is about to make four in the middle of a row. As Chaos, prevent it.
lesson-order-chaos-3-done = Three alike in the inner square must be answered at once.

lesson-ultimate = Choosing where to send
lesson-ultimate-1 = The cell that you play picks your opponent’s small board. Send O to the centre board.
lesson-ultimate-1-done = The centre cell of any small board sends the reply to the centre board.
lesson-ultimate-2 = Win the small board that you have been sent to.
lesson-ultimate-2-done = Three small boards in a row win the game. A player sent to a finished board may choose any other.
lesson-ultimate-3 = O can win some small boards at once. Send O where there is none to win.
lesson-ultimate-3-done = Where a move sends your opponent often matters more than the move.
lesson-ultimate-4 = O is one small board from winning the game. Send O somewhere harmless.
lesson-ultimate-4-done = Late in the game, list the boards that you must not send to, and mind the closed ones.

lesson-qubic = The cube’s diagonals
lesson-qubic-1 = The four layers are one cube, and a line can go straight through them. Win.
lesson-qubic-1-done = The same cell in all four layers is a line.
lesson-qubic-2 = A line can also slant, moving one step with each layer. Win.
lesson-qubic-2-done = Seen from the side, that is an ordinary diagonal.
lesson-qubic-3 = O has three on a line from one corner of the cube to the opposite one. Block it.
lesson-qubic-3-done = There are four of these long diagonals, and they are the easiest to miss.
lesson-qubic-4 = Find the cell that makes two lines of three, and wins next turn.
lesson-qubic-4-done = A corner lies on seven lines, as each of the eight middle cells does. The rest lie on four.

lesson-quantum = Quantum collapse
lesson-quantum-1 = Here a mark goes into two cells at once, and is called “spooky”. Choose any two.
lesson-quantum-1-done = It is in neither cell for certain, and other marks can share them.
lesson-quantum-2 = The marks link their cells. Place yours so that the links make a loop.
lesson-quantum-2-done = A loop collapses. Your opponent chooses where the newest mark lands, and the rest follow.
lesson-quantum-3 = O has closed a loop, so you choose where O’s newest mark lands. Choose the cell that wins.
lesson-quantum-3-done = One choice settles every linked mark. Follow each chain before you close a loop.
