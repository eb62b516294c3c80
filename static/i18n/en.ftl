### English. Where a message takes $person, that is "you", "pair" (two partners) or "other".

app-name = Throughline
app-description = Twenty-three in-a-row games, from tic-tac-toe to Renju, against a friend or a bot. Works offline.
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = { ", " }
# The ten digits from zero, and what separates thousands.
locale-digits = 0123456789
locale-thousands = ,

## Before the app has started, and after it has stopped

shell-loading = Loading
shell-early = Throughline is still loading. Go ahead and tap: it will catch up with you.
shell-no-script = { app-name } needs JavaScript and WebAssembly. Please turn them on, or try another browser.
shell-failed-title = { app-name } could not load
shell-failed-text = Check your connection and try again. After one visit it works offline.
crash-title = Something went wrong
crash-text = The app had to stop. Your games are saved up to the last move.
crash-details = Technical details
action-reload = Reload
action-home = Go home

## Navigation

navigation = Main
tab-play = Play
tab-learn = Learn
tab-you = You
tab-modes = Games
tab-history = History
tab-profile = Profile
tab-settings = Settings

action-back = Back
action-choose-game = Choose a game
action-conclude = End game
action-customise = Change the board and rules
action-discard = Discard
action-dismiss = Dismiss
action-got-it = Got it
action-keep = Cancel
action-new-game = New game
action-play = Play
action-rematch = Rematch
action-resign = Resign
action-restart = Restart
action-retry = Try again
action-review = Review
action-rules = Rules
action-undo = Undo
action-update = Update

## Home

home-unfinished = Unfinished games
home-resume = Resume { $mode }
home-discard = Discard this game of { $mode }
home-friend = With a friend
home-featured = Try something else
home-graphics-title = How much animation do you want?
home-graphics-text = You can change this, and the art style, in Settings.
home-all-modes = All { $count } games
home-welcome = Pick a game to begin
home-today = Today
home-no-streak = Start a streak
home-stage = Journey: stage { $number } against { $rival }
home-journey-done = All stages cleared. Go back for every star.
home-online-count = { $count } online now
home-waiting-count = { $count } waiting to play
# The name of a shortcut on the app's icon.
shortcut-resume = Resume my game
# The weekdays' initials, from Monday. A bar parts them.
calendar-weekdays = M|T|W|T|F|S|S
stage-next = Next stage
game-summary = { $mode } · { $opponent }
game-detail = { $opponent } · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
versus-bot = { $level } bot
versus-friend = Two players
versus-table = Two against two

install-title = Install { app-name }
install-text = Open it from your home screen, with or without a connection.
install-action = Install
install-how = Show me how
install-step-share = Tap the Share button in the browser’s toolbar.
install-step-add = Choose “Add to Home Screen”, then “Add”.
install-step-note = The installed app keeps its own games. To bring these along, create an account here first and sign in there. The browser may erase them after a week without a visit.
safeguard-title = Keep your progress safe
safeguard-text = Your games are only in this browser, which may erase them after a week without a visit.

## Modes

shelf-lines = Tic-tac-toe and grids
shelf-five = Five in a row
shelf-falling = Falling discs
shelf-twists = With a twist
shelf-deep = Mind benders
shelf-first = Start here
shelf-own = Your games

mode-classic = Classic
mode-classic-blurb = Tic-tac-toe. Three in a row wins.
mode-grid-6 = Grid 6
mode-grid-6-blurb = Four in a row on a 6×6 board.
mode-grid-9 = Grid 9
mode-grid-9-blurb = Five in a row on a 9×9 board.
mode-gomoku-13 = Gomoku 13
mode-gomoku-13-blurb = Five in a row, on the quick board.
mode-gomoku-15 = Gomoku 15
mode-gomoku-15-blurb = Five in a row, on the full board.
mode-gomoku-pro = Gomoku Pro
mode-gomoku-pro-blurb = Exactly five. Player two may swap sides.
mode-misere = Misère
mode-misere-blurb = Whoever makes three in a row loses.
mode-vanish = Vanish
mode-vanish-blurb = Three marks each. Your oldest disappears.
mode-gravity = Gravity
mode-gravity-blurb = Drop four in a row on a taller board.
mode-connect-four = Connect Four
mode-connect-four-blurb = Drop discs and line up four.
mode-ultimate = Ultimate
mode-ultimate-blurb = Nine boards. Your move picks their board.
mode-wild = Wild
mode-wild-blurb = Play X or O. Finish any line to win.
mode-wild-4 = Wild 4
mode-wild-4-blurb = Play X or O. Finish four alike to win.
mode-order-chaos = Order & Chaos
mode-order-chaos-blurb = One wants five alike. The other stops it.
mode-obstacles = Obstacles
mode-obstacles-blurb = Five in a row, around scattered rocks.
mode-powers = Powers
mode-powers-blurb = Five in a row, with a bomb and a wall each.
mode-pente = Pente
mode-pente-blurb = Make five, or capture five pairs.
mode-qubic = Qubic
mode-qubic-blurb = Four in a row, any way through a cube.
mode-quantum = Quantum
mode-quantum-blurb = Each mark is in two cells until it settles.
mode-renju = Renju
mode-renju-blurb = Five in a row. Black has forbidden moves.
mode-caro = Caro
mode-caro-blurb = Exactly five, unless both ends are blocked.
mode-gomoku-swap2 = Gomoku Swap2
mode-gomoku-swap2-blurb = Exactly five, as tournaments play it.
mode-pop-out = PopOut
mode-pop-out-blurb = Drop a disc, or pop one out from below.
custom-title = Custom game
custom-name = Custom { $mode }
board-name = { $mode } { $board }
custom-blurb = Your own board and rules, up to 20×20.

measure-flat = { $width }×{ $height } · { $run } in a row
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run } in a row

## Setting up a game

group-board = Board
group-players = Players
group-game = Game
field-base = Based on
field-size = Size
field-width = Width
field-height = Height
field-run = In a row
field-exact = Exact length
field-exact-hint = A longer line does not win.
field-rocks = Rocks
field-bombs = Bombs each
field-walls = Walls each
field-charges-hint = Needs “Opening” set to “Free”, and “Exact length” off.
field-opponent = Opponent
field-level = Level
field-style = Style
field-opener = First move
field-clock = Clock
field-opening = Opening
field-handicap = Head start
field-handicap-hint = Marks placed before play.
field-handicap-closed = Set “Opening” to “Free” to use this.
field-less = { $field }: less
field-more = { $field }: more
opponent-bot = Bot
opponent-friend = Friend
opponent-table = 2 v 2
opponent-friend-hint = Share this device. You take turns to go first, and the score is kept.
opponent-table-hint = Four at this device. Partners take their side’s moves in turn.
level-1 = Beginner
level-2 = Easy
level-3 = Medium
level-4 = Hard
level-5 = Expert
level-6 = Master
style-none = Balanced
style-none-hint = No habits to exploit.
style-copycat = Copycat
style-copycat-hint = Mirrors your moves whenever it can.
style-blocker = Blocker
style-blocker-hint = Spoils your lines before they threaten.
style-centre = Centre holder
style-centre-hint = Keeps to the middle of the board.
style-rusher = Rusher
style-rusher-hint = Always adds to its longest line.
style-trapper = Trap setter
style-trapper-hint = Builds quietly where its lines cross.
style-announcer = Announcer
style-announcer-hint = Tells you once it is sure to win.
opener-you = You
opener-them = Opponent
pace-none = None
pace-standard = Standard
pace-blitz = Blitz
pace-detail = { $time } + { $increment }s
field-clock-hint = Each player’s time, plus the seconds that each move adds.
handicap-none = None
handicap-you = You +{ $marks }
handicap-them = Them +{ $marks }
opening-free = Free
opening-free-rule = Start anywhere.
opening-swap = Swap
opening-swap-rule = After the first move, the second player may swap sides and take over that move.
opening-pro = Pro
opening-pro-rule = The first move goes in the centre. That player’s second move must be at least three steps from it.
opening-swap2 = Swap2
opening-swap2-rule = The first player places three marks, two for one side and one for the other. The second takes a side, or adds a mark for each and passes the choice back.
opening-taraguchi10 = Taraguchi-10
opening-taraguchi10-rule = The first five stones go in ever larger squares around the centre, and after each the other player may swap colours. In place of the fifth, Black may offer ten places for it, of which White picks one. You are led through each step.
opening-soosyrv8 = Soosyrv-8
opening-soosyrv8-rule = One player places three stones at the centre, and the other may swap colours. White places a fourth and names up to eight offers, and the other may swap again. Black offers that many places for the fifth stone, and White picks one. You are led through each step.

## Playing

player-you = You
player-numbered = Player { $number }
player-pair = { $first } & { $second }
seat-first = The first player
seat-second = The second player
mark-x = X
mark-o = O
mark-black = Black
mark-white = White
mark-red = Red
mark-yellow = Yellow
role-order = Order
role-chaos = Chaos
note-mark = Playing { $mark }
note-either = Playing either mark
note-undecided = No side yet
note-partner = with { $name }
note-pairs = { $pairs } of { $goal } pairs captured
note-charges = { $bombs ->
    [one] 1 bomb
   *[other] { $bombs } bombs
}, { $walls ->
    [one] 1 wall
   *[other] { $walls } walls
}
series-round = Game { $number }{ $draws ->
    [0] { "" }
    [one] { " " }· 1 draw
   *[other] { " " }· { $draws } draws
}
series-wins = { $wins ->
    [one] 1 game won
   *[other] { $wins } games won
}
clock-label = { $person ->
    [you] Your time left
   *[other] Time left for { $name }
}
board-label = { $mode } board
moves-title = Moves
moves-none = No moves yet.
tools-label = What to play
tool-place = Place { $mark }
tool-mark = Mark
tool-bomb = Bomb
tool-wall = Wall
tool-swap = Swap sides
tool-take = Take { $mark }
tool-add = Add two
tool-keep = Keep { $mark }
tool-offer = Offer ten
tool-other-point = Choose another point
tool-foul = Play it and lose
tool-drop = Drop
tool-pop = Pop
tool-claim = Claim a draw
entry-label = Type a move
entry-example = For example: { $example }
entry-wait = Wait for your turn.
entry-submit = Play this move

# Shown beside a player for what their move did. One or two short words each.
callout-fork = Fork!
callout-block = Blocked!
callout-open-three = Open three!
callout-capture = Capture!

turn = { $person ->
    [you] Your turn
   *[other] { $name }’s turn
}
turn-swapped = { $person ->
    [you] Swapped: you play { $mark }
   *[other] Swapped: { $name } plays { $mark }
}
turn-thinking = { $name } is thinking
bot-announces = { $moves ->
    [one] “I win on my next move.”
   *[other] “I win within { $moves } moves.”
}
bot-failed = The bot has stopped
bot-failed-help = Your game is safe. Try again.
ask-confirm = Tap it again to confirm.
ask-before-swap = Don’t start too strongly: your opponent may swap sides.
ask-swap = Play a move, or swap sides and take over theirs.
ask-centre = Start in the centre.
ask-distant = Play at least three steps from the centre.
ask-propose = Place { $mark } ({ $left } to go). Sides are chosen afterwards.
ask-choose = Take a side, or add two stones and let them choose.
ask-decide = Take a side.
ask-first-stone = Place a black stone in the centre.
ask-confined = Place stone { $number }, for { $mark }, inside the marked square, { $from } to { $to }.
ask-then-swap = Your opponent may then swap colours.
ask-then-more = The first three are all yours to place.
ask-take-early = Keep your colour, or swap it for the other. Whoever has { $mark } places the next stone.
ask-take-offers = Keep or swap, for the last time. Black then offers { $count ->
    [one] 1 place for stone 5.
   *[other] { $count } places for stone 5, and White picks one.
}
ask-take-last = Keep your colour or swap it, for the last time. White then plays anywhere, and the opening is over.
ask-branch = Keep or swap: after stone 5, colours can still change. Or offer ten places for stone 5, and stay Black.
ask-fourth = Place stone 4, for White, anywhere. Next you say how many places Black must offer for stone 5.
ask-count = How many places must Black offer for stone 5? More is better for White, but your opponent may swap.
ask-offer = Offer a place for Black’s stone 5 ({ $left } to go). White picks the one that is played, so make each a good one.
ask-offer-twins = Offer a place for Black’s stone 5 ({ $left } to go). Crossed-out places mirror an earlier offer, so they are ruled out.
ask-pick = Pick the offer that becomes Black’s stone 5: the weakest, if you can. Then you play White anywhere.
ask-sixth = The opening is over, and the colours are settled. Place a white stone anywhere.
wait-stone = Stone { $number } of the opening is theirs to place.
wait-take = They may keep their colour, or swap with you.
wait-branch = They may keep their colour, swap with you, or offer ten places for stone 5.
wait-count = They say how many places Black must offer for stone 5.
wait-offer = They are offering places for stone 5 ({ $left } to go). You will pick one.
wait-pick = They pick one of your offers for stone 5.
ask-foul = That makes { $foul }, which is a foul and loses the game.
note-foul-points = A red cross marks a foul: Black loses by playing there.
foul-overline = six or more in a row
foul-double-four = two fours
foul-double-three = two open threes
ask-pop = Choose one of your discs in the bottom row.
ask-pop-or-claim = The board is full. Pop a disc, or claim a draw.
ask-repeated = This position has come up twice. A third time is a draw.
ask-bomb = Choose an enemy mark to remove.
ask-wall = Choose an empty cell to block.
ask-measure = A loop closed. Choose where the new mark lands.
ask-last-cell = Take the last cell.
ask-two-cells = Choose two cells.
ask-second-cell = Now choose a second cell.
ask-any-board = Play in any unfinished board.
ask-board = Play in the { $board } board.
ask-leaving = The faded mark on { $cell } disappears with this move.
ask-plies-left = { $left ->
    [one] This is the last move before a draw.
   *[other] { $left } moves left before a draw.
}
ask-avoid = Don’t make { $run } in a row.
ask-order = Line up { $run } alike, of either mark.
ask-chaos = Keep { $run } alike from lining up.

result-win = { $person ->
    [you] You win!
    [pair] { $name } win!
   *[other] { $name } wins!
}
result-draw = It’s a draw
reason-line = { $run } in a row.
reason-boards = Three boards in a row.
reason-captures = Five pairs captured.
reason-chaos = Chaos left no room for a line.
reason-board-full = No moves are left.
reason-move-limit = Fifty moves without a line.
reason-pop-limit = Five hundred moves without a line.
reason-repetition = The same position came up three times.
reason-claimed = The board was full, and a draw was claimed.
reason-foul = Black made { $foul }, which is a foul.
reason-agreed = By agreement.
reason-no-line = No line is possible any more.
reason-own-line = { $person ->
    [you] You
   *[other] { $name }
} made a line.
reason-resigned = { $person ->
    [you] You
   *[other] { $name }
} resigned.
reason-timeout = { $person ->
    [you] You
   *[other] { $name }
} ran out of time.

resign-title = Resign this game?
resign-text = { $name } will win it.
restart-title = Start this game again?
restart-text = The moves so far will be thrown away, and the game will not count.
discard-title = Discard this game?
discard-text = Its moves and its series score will be thrown away. Finished games stay in your history.
discard-arcade = This is an arcade game. Giving it up counts as a loss.

replay-previous = Previous

## Spoken by screen readers

said-subject = { $person ->
    [you] You
   *[other] { $name }
}
said-placed = { said-subject } played { $mark } on { $cell }.
said-entangled = { said-subject } played { $mark } in { $first } and { $second }.
said-bombed = { said-subject } bombed { $cell }.
said-walled = { said-subject } walled off { $cell }.
said-took = { said-subject } took { $mark }.
said-kept = { said-subject } kept { $mark }.
said-passed = { said-subject } chose to add two.
said-counted = { said-subject } asked for { $count ->
    [one] 1 offer
   *[other] { $count } offers
}.
said-offered = { said-subject } offered { $cell }.
said-popped = { said-subject } popped the bottom disc of column { $column }.
said-low-time = { $person ->
    [you] You have
    [pair] { $name } have
   *[other] { $name } has
} less than ten seconds left.
said-undone = The last move was taken back.
said-captured = Captured { $first } and { $second }.
said-vanished = { $mark } vanished from { $cell }.
said-collapsed = { $mark } { $number } settled on { $cell }.
said-board-won = { $mark } won the { $board } board.
said-board-drawn = The { $board } board is drawn.
cell-in-layer = { $cell }, layer { $layer }
cell-in-column = column { $column }, row { $row }
move-column = Column { $column }
move-pop = Pop column { $column }
move-count = { $count ->
    [one] 1 offer
   *[other] { $count } offers
}
move-with-mark = { $mark } on { $cell }
cell-empty = empty
cell-rock = rock
cell-numbered = { $mark } { $number }
cell-spooky = spooky { $mark }
cell-spooky-pending = spooky { $mark } awaiting a choice
cell-leaving = leaves next
cell-offered = can be chosen
cell-last = last move
cell-winning = in the line
cell-forbidden = foul point
cell-in-foul = part of the foul
cell-offer = offer { $number }
cell-twin = mirror image of offer { $number }
cell-board-won = { $board } board won by { $mark }
cell-board-drawn = { $board } board drawn
cell-board-live = { $board } board in play
cell-board-waiting = { $board } board open, not in play
small-board-1 = bottom left
small-board-2 = bottom
small-board-3 = bottom right
small-board-4 = left
small-board-5 = centre
small-board-6 = right
small-board-7 = top left
small-board-8 = top
small-board-9 = top right

## The rules sheet

rules-title = How to play { $mode }
rules-goal = Goal
rules-turn = On your turn
rules-measuring = Collapsing
rules-fouls = Fouls
rules-draws = Draws
rules-keys = Keyboard
rule-goal-line = Be the first to get { $run } of your marks in a row, across, down or diagonally.
rule-goal-cube = Be the first to get { $run } in a straight line. It can lie in one layer, or pass through all four: straight down or at any slant.
rule-goal-avoid = Don’t get { $run } of your marks in a row, across, down or diagonally. Whoever does, loses.
rule-goal-either = Whoever completes a row of { $run } alike marks wins, no matter who placed the others.
rule-goal-order-chaos = Order moves first, and wins if { $run } alike marks ever line up, whoever places the last. Chaos wins if the board fills without that.
rule-goal-ultimate = Three in a row wins a small board. Three small boards in a row win the game. A drawn board counts for nobody.
rule-goal-pente = Get { $run } stones in a row, or capture five pairs.
rule-goal-quantum = Get three settled marks in a row. If both players do at once, compare the highest number in each line: the lower one wins.
rule-goal-renju = Black wins with exactly five stones in a row. White wins with five or more, or if Black fouls.
rule-goal-caro = Get exactly five stones in a row. Five with an enemy stone right at each end win nothing, and neither do six. The edge of the board does not block.
rule-turn-line = Place your mark on any empty spot. If the board fills without a line, it’s a draw.
rule-turn-falling = Choose a column. Your disc falls to its lowest empty space.
rule-turn-pop-out = Drop a disc into a column, or choose Pop and take one of your own out of the bottom row. The discs above it fall, which can give either player a line. If both get one, whoever popped wins.
rule-pop-out-draws = On a full board, the player whose turn it is may claim a draw or pop. It is also a draw when the same position comes up a third time, or after five hundred moves.
rule-fouls = Black loses by placing a stone that makes two open threes, two fours, or six or more in a row, unless it also makes exactly five. A four is a line one stone short of five. An open four can be finished at either end. An open three is a line that Black could make an open four with one more stone, without a foul. White cannot foul.
rule-turn-either = Pick X or O, and place it on any empty cell.
rule-turn-vanish = Place your mark on an empty cell. You have only three: placing a fourth lifts your oldest, which is shown faded. After fifty moves without a line, it’s a draw.
rule-turn-powers = Place your mark, or spend the turn on a power. A bomb removes one enemy mark. A wall turns an empty cell into a rock that blocks both sides.
rule-turn-pente = Place a stone. If that traps exactly two enemy stones between it and another of yours, you capture them. Moving in between two enemy stones is safe.
rule-turn-ultimate = Play in the lit board. Where you play within it decides the board for the reply: a top left cell sends your opponent to the top left board. If that board is won or full, they may play in any open one.
rule-turn-quantum = Choose two different cells. Your numbered mark goes in both, which links them, and is called “spooky” until it settles in one. A cell can hold many spooky marks, until one settles there.
rule-measuring = When a mark closes a loop of linked cells, the other player chooses which of its two cells it lands in. Every linked mark is then forced into place, and that player takes their own turn.
rule-exact = Only exactly { $run } wins. A longer line may be played, but counts for nothing.
rule-rocks = Nobody can play on a rock, and no line passes through one.
rule-clock = The clocks start after the first move, and each move adds { $increment } seconds. If your time runs out, you lose. The clocks pause while the game is off screen.
rule-keys = Arrows, Home and End move around the board; Enter or Space plays. X and O pick a mark, B a bomb, W a wall, and Escape cancels. Press / to type a move, such as { $example }.

## History, profile and settings

records-loading = Opening your games
records-empty-title = No finished games yet
records-empty-text = Every game you finish is kept here.
records-failed-title = Your games cannot be opened
records-failed-text = The browser is not letting the app use its storage. Allow site data for this page, then reload.
records-title = By game
records-mode = Game
verdict-won = Won
verdict-drawn = Drawn
verdict-lost = Lost
figure-games = Games
figure-xp = XP
setting-name = Your name
setting-friend-1 = Opponent’s name
setting-friend-2 = Your partner
setting-friend-3 = Their partner
setting-graphics = Graphics
art-pastel = Pastel
art-tabletop = Tabletop
art-neon = Neon Arcade
art-paper = Paper Craft
art-ink = Ink & Zen
art-chalk = Chalkboard
graphics-high = High
graphics-high-hint = Every animation and effect.
graphics-balanced = Balanced
graphics-balanced-hint = Pieces move. A still background, few particles and no glow.
graphics-low = Low
graphics-low-hint = No motion and no effects.
percent = { $number }%
setting-face-to-face = Face to face
seating-beside = Side by side

## Filtering the history

history-page = { $first }–{ $last } of { $total }
history-accuracy = Accuracy { $percent }%
preview-title = Preview
preview-open = Open this game
library-title = Library
history-puzzles = Your puzzles
history-puzzle-text = Find the win that you missed.
filter-all = All

## Review and the analysis board

retry-wrong = Not { $move }
study-thinking = Thinking…
study-failed = The analysis has stopped.
study-timeline = Move
study-actions = Analysis
study-open = Open the analysis board
marker-step = step { $number } of the line shown

## Hints

action-hint = Hint
action-suggest = Suggest
hint-none = No wins or threats to show here.
hint-win = Star: wins now.
hint-threat = Triangle: they threaten to win here.
hint-trap = Triangle: they could make two threats here. Defend now.
hint-fork = Diamond: wins next turn.
hint-danger = Barred circle: playing here loses.
hint-suggestion = The computer would play { $move }.

## Sharing and importing

action-share = Share
notice-copied = Copied.
notice-not-shared = The browser did not allow sharing or copying.
record-read = Import

## Notices

notice-storage-full = Storage is full, so games cannot be saved. You can still play. Free some space to save again.
notice-storage-blocked = This browser is blocking storage, so games cannot be saved. You can still play.
notice-storage-stopped = Saving has stopped working. You can still play, and nothing that was saved is lost.
notice-damage = { $count ->
    [one] One saved record is damaged. It has been kept aside,
   *[other] { $count } saved records are damaged. They have been kept aside,
} and everything else opened.
notice-language = That language could not be downloaded. Check your connection, and choose it again.
notice-update = A new version is ready.

## Links and game lines that cannot be opened

problem-title-page = There is no such page
problem-title-game = That game cannot be opened
problem-no-page = The link may be mistyped or cut short.
error-empty-line = The link holds no game.
error-long-line = The game is longer than the limit of { $limit } characters.
error-bad-move = Move { $number }, “{ $word }”, cannot be played. { $reason }
error-unknown-mode = There is no game called “{ $name }”.
error-unknown-option = There is no option called “{ $option }”.
error-repeated = “{ $option }” is given twice.
error-bad-value = “{ $value }” is not a possible value for “{ $option }”.
error-not-taken = { $mode } does not take the option “{ $option }”.
error-range = “{ $option }” must be from { $min } to { $max }.
error-long-run = A line of { $run } does not fit on a board that is { $side } cells across.
error-needs-free = “{ $option }” goes with the free opening only.
error-exact-charges = Bombs and walls cannot be used with “Exact length”.
error-no-pro = The Pro opening needs a board with an odd number of cells a side, 7 or more, and an empty centre.
error-cell-twice = The cell { $cell } is named twice.
error-floating = The starting mark on { $cell } rests on nothing.
error-already-won = The starting marks already hold a line.
error-already-fouled = The starting stones hold six or more in a row for Black.
error-board-full = The board has no empty cell.

refusal-unreadable = That is not a move.
refusal-off-board = That is off the board.
refusal-game-over = The game is over.
refusal-wrong-kind = That kind of move cannot be played now.
refusal-occupied = That spot is taken.
refusal-column-full = That column is full.
refusal-wrong-board = This move must go in the lit board.
refusal-board-closed = That board is finished. Choose another.
refusal-no-charge = That power is used up.
refusal-no-target = A bomb needs an enemy mark.
refusal-same-cell = A spooky mark needs two different cells.
refusal-must-measure = Choose one of the newest mark’s two cells.
refusal-must-choose = Choose with the buttons first.
refusal-must-centre = The first move must take the centre.
refusal-near-centre = That is too near the centre.
refusal-outside-square = This stone must go inside the { $side }×{ $side } square at the centre.
refusal-must-count = Choose the number of offers first, from 1 to { $most }.
refusal-must-offer = Offer a point for stone 5 first.
refusal-offered-already = That point, or its mirror image, is offered already.
refusal-must-pick = Pick one of the offered points.
refusal-not-own-disc = You can pop only your own disc from the bottom row.
refusal-board-not-full = A draw can be claimed only on a full board.

## The account, sync and backups

status-saved = Saved on this device
status-syncing = Syncing
status-progress = Syncing, { $percent }%
status-synced = Synced
status-offline = Offline, saved on this device
status-signed-out = Signed out
status-left-behind = No longer linked
status-problem = Not syncing
status-cannot-save = Cannot save

account-title = Account and backup
account-entrance = Sign in, sync your devices, or save a file.

action-done = Done
form-register = Create account
form-renew-codes = New recovery codes

link-qr = The link code, as a QR code

client-error-offline = The server cannot be reached.
client-error-bad-answer = No sync server answers at this address, or it is a different version.
client-error-server = The server had a problem. Try again in a moment.
client-error-storage = This device’s storage could not be used. Free some space or allow site data, then reload.
client-error-overtaken = The account was changed in another tab. Try again.
client-error-other-account = This device holds another account’s games. First sign out of that account, remove it, or keep its progress as a guest.
client-error-bad-name = A name is { $min } to { $max } letters, digits, spaces or - _ . ’ and starts with a letter or digit.
client-error-rude-name = That name is not allowed. Please choose another.
client-error-name-taken = That name is taken.
client-error-already-named = The account has been made already. If you did not see its recovery codes, close this and choose “{ form-renew-codes }”.
client-error-bad-password = A password is { $min } to { $max } characters long.
client-error-wrong-password = That password is not right.
client-error-signed-out = This device has been signed out.
client-error-foreign-origin = The server does not accept this web address. Open the app at its usual one.
client-error-too-large = That is more than the server accepts at once.
client-error-quota = Your account’s online storage is full.
client-error-server-full = The server has no room for new data just now.
client-error-throttled = Too many tries. Wait { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
} and try again.
client-error-not-backup = is not a { app-name } backup.
client-error-cut-off = is cut off before its end.
client-error-damaged = is damaged.
client-error-backup-large = is larger than the limit of { $megabytes } MB.
client-error-backup-new = comes from a newer version. Update the app first.

## The ways into the solo game. Its own screens are in solo/.

solo-journey = Journey
solo-puzzles = Puzzles
solo-puzzles-text = Find the winning move
solo-lessons = Lessons
solo-lessons-text = Learn every game
solo-arcade = Arcade
solo-arcade-text = Win before your lives run out
online = Online
online-text = Casual, ranked or a private room
nodespace = Nodespace
nodespace-text = Take territory, and read your opponent
solo-progress = Progress
solo-progress-text = Achievements and records
solo-collection = Collection
solo-streak = { $days }-day streak
solo-stars = { $stars } of 3 stars
daily-title = Daily puzzle
daily-easy = Easy puzzle
daily-hard = Hard puzzle
daily-waiting = Find today’s win
daily-solved = Solved
challenge-title = Daily challenge
lesson-offer = Lesson
lesson-offer-text = New to this game? Its lesson takes a minute.
unfetched-title = This part could not be downloaded
meter = { $done } of { $total }
note-xp = +{ $xp } XP
rank-level = Level { $level }
rank-next = { $xp } XP to go
rival-pip = Pip
rival-mo = Mo
rival-sage = Sage
rival-bruno = Bruno
rival-vex = Vex
rival-nyx = Nyx
# Titles that a player can wear under their name.
title-puzzler = Puzzler
title-scholar = Scholar
title-climber = Climber
title-all-rounder = All-rounder
title-veteran = Veteran
title-giant-killer = Giant killer
title-stargazer = Stargazer
title-legend = Legend

## Privacy

# In place of the name of an opponent who has deleted their account.
former-player = a former player
live-guest = Guest { $tag }
# A guest who has chosen a name. It must not look like a registered player's name.
live-nickname = { $name } (guest)
# A rating that is still uncertain.
live-provisional = { $number }?
player-page-of = { $name }’s page
name-refused = Others do not see this name. { $reason }
name-given = A moderator has chosen one for you.
notify-of-challenges = Challenges and rooms
notify-of-mail = Games by mail
notify-of-messages = Messages
notify-of-friends = Friend requests
notify-of-tournaments = Tournaments
notify-of-moderation = Notices from a moderator
notify-of-lobby = Tell me when someone wants a game

## The result of a game. These are on small buttons, and must be short.

result-judging = Reviewing…
result-turned = Turning point: move { $number }
result-steady = No turning point
# $level is a bot's, such as "Hard".
result-try-level = Try { $level }
result-lesson = Take the lesson
result-wins = { $games } wins in a row
result-losses = { $games } losses in a row
result-puzzle = Find the win
result-puzzle-why = You had one at move { $number }

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = Look
group-sound = Sound
group-language = Language
group-about = About
setting-scheme = Colours
setting-confirm-taps = Tap twice to place
setting-confirm-taps-hint = The first tap aims and the second plays. Touch screens only.
setting-coordinates = Coordinates
setting-move-numbers = Move numbers
setting-art = Art style
setting-language = Show the app in
setting-language-hint = The translations were made by a language model.
setting-sounds = Sounds
setting-music = Music
setting-music-hint = Made up as you play. It follows the tension on the board.
setting-haptics = Vibration
setting-haptics-hint = On devices that can vibrate.
setting-loudness = Loudness
setting-callouts = Callouts
setting-callouts-hint = Names what a move did: a block, a capture, a fork (two threats at once) or an open three (three in a row with room at both ends).
setting-foul-points = Foul points
setting-foul-points-hint = In Renju, marks the points where Black is forbidden to play.
setting-move-entry = Field for typing moves
setting-move-entry-hint = Keeps it in view. The / key always opens it.
language-device = This device’s language
scheme-system = Automatic
scheme-light = Light
scheme-dark = Dark
confirm-taps-small = Small cells
confirm-taps-always = Always
confirm-taps-never = Never
setting-face-to-face-hint = On a tablet, a friend across the table gets their own clock and buttons, the right way up.
about-offline-ready = Everything is downloaded: you can play offline.
about-offline-not-yet = Not ready for offline play yet. That takes one full download, over a secure connection.
about-credits = Free software under the MIT licence. Set in Alegreya, Exo 2, Fredoka, Grandstander, JetBrains Mono, Lora, Nunito, Orbitron, Patrick Hand and Vazirmatn (SIL Open Font License). Icons by Lucide (ISC licence).
group-privacy = Privacy
setting-usage = Send usage counts
setting-usage-hint = Anonymous counts and crash reports. Never sent under Do Not Track or Global Privacy Control.
group-notifications = Notifications
notify-on = This device is notified while the app is closed.
notify-off = This device is not notified.
notify-turn-on = Turn on in the inbox
notify-turn-off = Turn off in the inbox
