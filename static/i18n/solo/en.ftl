### The solo game's screens. "Moves" are always the player's own.

solo-continue = Continue
solo-resume = Resume
solo-best = Best
drill-side = Playing { $side }
drill-pairs = Pairs taken: { $own } to { $other }
drill-hinted = the hint
drill-right = That’s it!
drill-wrong = Not quite

## The journey

journey-next = Next: { $stage }
journey-stars = { $stars } of { $total } stars
journey-closed = Beat { $rival }’s boss stage to come here.
journey-done = The journey is complete
journey-done-text = Every stage can be played again for its stars.
stage-opens = { $rival } goes first
stage-perfect = All three stars!
stage-missed = For another star: { $goal }
quest-moves = Moves: { $moves } · target { $par }
goal-win = Win.
goal-within = Win within { $moves } moves.
goal-fork = Win after a move that threatens in two directions.
goal-unaided = Win with no hint and no undo.
goal-untouched = Win without once being a move from losing.
goal-captures = { $pairs ->
    [one] Capture a pair, and win.
   *[other] Capture { $pairs } pairs, and win.
}
rule-race-left = { $left ->
    [one] 1 move left
   *[other] { $left } moves left
}
rule-race-lost = You ran out of moves.
rule-strikes-left = { $left ->
    [0] Allow no threats
    [one] 1 threat allowed
   *[other] { $left } threats allowed
}
rule-strikes-lost = That was one threat too many.

world-pip = Mirror Lake
world-mo = The Brickworks
world-sage = The Still Garden
world-bruno = Thunder Track
world-vex = Silk Hollow
world-nyx = The Observatory

habit-pip = Pip copies your moves across the board, and only notices danger when you are one move from winning. Build your line while he admires his reflection.
habit-mo = Mo blocks your longest line long before he needs to, and cannot see a fork (two threats at once) coming. Keep him busy with one line while a second grows across it.
habit-sage = Sage gives up a great deal to stay near the centre. Let her have it, and build out wide, where she comes late.
habit-bruno = Bruno adds to his longest line whenever he can, and uses up his threats early. Block him with marks that also build your own lines.
habit-vex = Vex holds her threats back, and plays quietly where her lines cross. Those quiet moves give you time: threaten first, and keep threatening.
habit-nyx = Nyx makes no mistakes, but always tells you once she is sure to win. While she is silent about it, the game may still be yours. If she speaks, undo and look again.

# Each boss's own rule.
boss-pip = Cracked mirror: rocks fill Pip’s side of the lake, and you must win within { $limit } moves.
boss-mo = Bricked in: Mo has three walls, and you lose if he threatens to win more than { $limit } times.
boss-sage = Nothing in excess: only exactly five wins, and Sage begins in the centre.
boss-bruno = Photo finish: the clock is fast, and you must win within { $limit } moves.
boss-vex = Cut threads: Vex has two bombs, and each removes one of your marks.
boss-nyx = Total eclipse: if Nyx is ever one move from winning, you lose.

stage-pip-1 = First reflection
stage-pip-1-tip = Pip answers on the opposite cell. Set up two ways to finish, and he can only stop one.
stage-pip-2 = Wider water
stage-pip-2-tip = Three in a row with room at both ends cannot be stopped.
stage-pip-3 = Stepping stones
stage-pip-3-tip = Pip mirrors left for right, so you know where his next disc will land. Use it as a step.
stage-pip-4 = After you
stage-pip-4-tip = Pip goes first this time. Grow two short lines, then play where they meet.
stage-pip-5 = Fading ripples
stage-pip-5-tip = You have only three marks. The faded one leaves with your next move.
stage-pip-6 = Two by two
stage-pip-6-tip = Trap two of Pip’s stones between two of yours, and they are captured.
stage-pip-7 = The cracked mirror
stage-pip-7-tip = Play in the open water. Pip’s copies run into the rocks.
stage-mo-1 = Site inspection
stage-mo-1-tip = You already hold the centre. Find the move that makes two lines at once.
stage-mo-2 = Early scaffolding
stage-mo-2-tip = Mo goes first, but he would rather block than build. Make two pairs with room at both ends: he cannot stop both.
stage-mo-3 = Rubble
stage-mo-3-tip = Count the room between the rocks before you spend a mark on a line.
stage-mo-4 = Load-bearing
stage-mo-4-tip = Make Mo block in a column where the cell above wins for you.
stage-mo-5 = Law and order
stage-mo-5-tip = You are Order, and may place either mark. Four alike in the middle of a row wins at one end or the other.
stage-mo-6 = Loose bricks
stage-mo-6-tip = Mo’s blocks often stand in pairs. Pairs can be captured.
stage-mo-7 = The great wall
stage-mo-7-tip = A wall stops one line, and builds nothing. Keep two growing.
stage-sage-1 = The edge of the pond
stage-sage-1-tip = Sage has the middle. Your mark near the edge is worth more than it looks.
stage-sage-2 = Either way
stage-sage-2-tip = You may both play X or O. Never leave two alike in an open line, and take her favourite cell first.
stage-sage-3 = Slow rain
stage-sage-3-tip = Sage piles up the middle column. Build beside it.
stage-sage-4 = Nine gardens
stage-sage-4-tip = Sage likes to play towards the middle. Win the boards around it.
stage-sage-5 = The far corner
stage-sage-5-tip = Two stones are waiting where Sage is not looking.
stage-sage-6 = Stacked stones
stage-sage-6-tip = In the cube, a corner lies on as many lines as a central cell.
stage-sage-7 = Nothing in excess
stage-sage-7-tip = You have stones on both sides of her. Keep her hurrying between them.
stage-bruno-1 = Flying start
stage-bruno-1-tip = Make an open three (three in a row with room at both ends) before Bruno does, and he never gets going.
stage-bruno-2 = Downhill
stage-bruno-2-tip = You hold the middle column. Let his threats fill the cells that you need filled.
stage-bruno-3 = Tailgating
stage-bruno-3-tip = Bruno runs his stones side by side. That is how pairs get caught.
stage-bruno-4 = Road works
stage-bruno-4-tip = You have two bombs. One that removes a block can bring your own line back to life.
stage-bruno-5 = Pile-up
stage-bruno-5-tip = You are Order. Make fours that force his reply, and use the marks that he leaves.
stage-bruno-6 = Slipstream
stage-bruno-6-tip = Bruno goes first, but you start ahead. Join your stones up before he finds a line.
stage-bruno-7 = Photo finish
stage-bruno-7-tip = There is no time to defend. Make every move a three or a four.
stage-vex-1 = The silk cube
stage-vex-1-tip = Three in a line forces her to block. Keep forcing her, then make two threats at once.
stage-vex-2 = Now you see it
stage-vex-2-tip = Vex plays this game perfectly, and still loses if you begin on the middle of a side.
stage-vex-3 = Anchor points
stage-vex-3-tip = Your three marks share several lines. Start with the one that has most room.
stage-vex-4 = Hanging by a thread
stage-vex-4-tip = Look at what each disc allows in the cell above it.
stage-vex-5 = Wrapped up
stage-vex-5-tip = Stones a cell apart cannot be captured. Threaten her pairs while you build.
stage-vex-6 = Come into my parlour
stage-vex-6-tip = Her first move will not be a threat. Make sure that yours is.
stage-vex-7 = Cut threads
stage-vex-7-tip = A bombed mark can be put straight back. A bomb only buys her time.
stage-nyx-1 = First light
stage-nyx-1-tip = There is a forced win here. Begin with an open pair.
stage-nyx-2 = Falling stars
stage-nyx-2-tip = Keep the middle, and aim for a threat on the third or the fifth row.
stage-nyx-3 = Four heavens
stage-nyx-3-tip = Look for a flat slice of the cube that holds two of your marks and none of hers.
stage-nyx-4 = Constellation
stage-nyx-4-tip = You are Order. The diagonal is begun, but you will need a second line.
stage-nyx-5 = Twin stars
stage-nyx-5-tip = Do not leave a pair where she can take it with a threat.
stage-nyx-6 = The long night
stage-nyx-6-tip = Save your fours until one of them makes a three as well.
stage-nyx-7 = Total eclipse
stage-nyx-7-tip = Exactly five wins. Attack from the first move, so that she never has time for a four.

## Puzzles

puzzle-title = Puzzle
puzzle-win-in = { $moves ->
    [one] Win in { $moves } move
   *[other] Win in { $moves } moves
}
puzzle-rating = difficulty { $rating }
puzzle-only = Only one move wins that fast.
puzzle-last = Finish it.
puzzle-solved = Solved!
puzzle-mistakes = { $mistakes ->
    [0] At the first try.
    [one] With 1 mistake or hint.
   *[other] With { $mistakes } mistakes or hints.
}
puzzle-refuted = { $wrong } is answered by { $reply }, and then you cannot win in { $moves }.
puzzle-punished = { $wrong } loses to { $reply }.
puzzle-ended = { $wrong } ends the game without a win.
puzzle-next = Next puzzle
puzzle-skip = Skip
puzzle-more = More
puzzles-solve = Solve puzzles
puzzles-solve-text = Chosen for your puzzle rating, which is { $rating }.
puzzles-own-rating = Your rating: { $rating }
puzzles-by-theme = By theme
theme-fork = Forks
theme-fork-text = Make two threats with one move
theme-chain = Forcing chains
theme-chain-text = Threaten on every move until you win
theme-quiet = Quiet moves
theme-quiet-text = Begin with a move that threatens nothing
theme-four-three = The four-three
theme-four-three-text = Make a four and an open three at once
theme-stack = Stacked threats
theme-stack-text = Win on top of the piece that blocks you
theme-capture = Captures
theme-capture-text = Take a pair on the way, in Pente
theme-foul = Forced fouls
theme-foul-text = Threaten where Black may not block, in Renju
theme-boards = Board to board
theme-boards-text = Win small boards in turn, in Ultimate
puzzles-by-length = By length
puzzles-failed = Retry missed puzzles
puzzles-failed-text = { $count ->
    [one] 1 left to solve with no mistake or hint.
   *[other] { $count } left to solve with no mistake or hint.
}
puzzles-none-kept = When a review finds a win that you missed, you can keep it here.
daily-share = { $app } daily puzzle, { $date }
daily-tomorrow = { $streak }. The next one comes at midnight.
daily-ready = { $streak }. Today’s puzzle is ready too.
daily-other = { $streak }. Today’s other puzzle is waiting.
daily-heading = Daily puzzles
daily-past = Puzzle of { $date }
# From January. A bar parts them.
calendar-months = January|February|March|April|May|June|July|August|September|October|November|December
calendar-month = { $month } { $year }
calendar-earlier = Previous month
calendar-later = Next month
calendar-solved = { $count } of 2 solved
calendar-note = Tap any day to play it. Solve either puzzle on its own day to keep your streak.
rush-title = Puzzle Rush
rush-summary = Against the clock. Best: { $best }
rush-ready = How far can you climb?
rush-text = You have { $seconds } seconds, and each puzzle is harder than the last. There are no second tries, and { $misses } misses end it.
rush-start = Start
rush-again = Go again
rush-score = Rush: { $score }
rush-record = A new personal best!
rush-time = Time is up
rush-out = That was the last miss
rush-solved = Solved
rush-missed = Missed

## Lessons

course-basics = First steps
course-five = Five in a row
course-falling = Falling discs
course-twists = With a twist
course-deep = Mind benders
lessons-about = { $mode } · { $steps } steps
lessons-done = Every lesson learnt
lessons-done-text = Come back to any of them when you like.
learn-games = Learn a game
learn-library-text = Your studies and imported games
learn-analysis-text = Try out moves with the computer’s help
lesson-step = Step { $step } of { $total }
lesson-punished = That loses to { $reply }
lesson-sent = That sends the reply to the { $board } board.
lesson-complete = Lesson complete!
lesson-play = Play this game
lesson-next = Next lesson

## The arcade

hearts-left = { $left } of { $total } hearts
twist-you-open = You go first
twist-bot-opens = The bot goes first
twist-your-marks = { $marks ->
    [one] You start with 1 mark
   *[other] You start with { $marks } marks
}
twist-bot-marks = The bot starts with a mark
challenge-text = Your first finished game counts. A win earns one star. Win within { $near } moves for two, or within { $par } for three.
challenge-counted = Today’s game has counted. You can play it again for practice, and a new one comes at midnight.
challenge-par = Target moves
challenge-today = Today’s score
challenge-streak = Streak
challenge-best-streak = Best streak
challenge-score = { $score } points.
challenge-replayed = { $score } points. Your first game counts, with { $first }.
gauntlet-title = Gauntlet
gauntlet-text = Three lives, a new game each round, and ever stronger bots.
gauntlet-standing = { $wins } so far. Next: { $game }.
gauntlet-wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
gauntlet-best = Best: { $wins }.
gauntlet-over = { $wins ->
    [one] The gauntlet ends with 1 win.
   *[other] The gauntlet ends with { $wins } wins.
}
gauntlet-next = Next game
gauntlet-new = Go again
# A run is one climb through a branching map, as in a roguelike.
run-title = Run
run-text = Climb seven floors to a boss, and gather relics (power-ups) on the way.
run-standing = You are on floor { $floor }.
run-best = Most floors: { $floors }.
run-ready = Seven floors and a boss
run-rooms = What you may meet
run-rules = You begin with three hearts and a relic of your choice. A lost game costs a heart, and must be played again. Every run has a new map.
run-new = Begin a run
run-pick = Choose a relic
run-choose = Floor { $floor }: choose your way
run-floor = Floor { $floor }
run-cleared = The floor is cleared.
run-again = This floor must be played again.
run-drawn = Play it again. Three draws in a row get you through this room.
run-won = The boss is beaten!
run-lost = { $floors ->
    [one] The run ends after 1 floor.
   *[other] The run ends after { $floors } floors.
}
run-map = The map
run-relics = Your relics
run-abandon = Start again
run-abandon-title = Give up this run?
run-abandon-text = Its relics are lost, and a new run begins. The floors that you cleared still count.
room-fight = Fight
room-fight-text = A game in which the bot moves first
room-elite = Elite
room-elite-text = A stronger bot that guards a relic
room-rest = Rest
room-rest-text = Heals a heart
room-relic = Treasure
room-relic-text = A choice of three relics
room-boss = Boss
room-boss-text = Beat it to win the run
relic-spent = It has been used.
relic-bomb = Powder keg
relic-bomb-text = A bomb in every game that allows one. It removes an enemy mark.
relic-wall = Mason’s trowel
relic-wall-text = Two walls in every game that allows them.
relic-rockfall = Rockfall
relic-rockfall-text = Rocks scatter over the board, and bury an elite’s starting mark.
relic-seed = Seed
relic-seed-text = You start every game with an extra mark.
relic-banner = Banner
relic-banner-text = You go first in every game.
relic-lantern = Lantern
relic-lantern-text = You may ask for hints.
relic-hourglass = Hourglass
relic-hourglass-text = You may undo moves.
relic-lullaby = Lullaby
relic-lullaby-text = Elites and the boss play one level lower.
relic-heart = Stout heart
relic-heart-text = One more heart.
relic-shield = Shield
relic-shield-text = Your next loss costs no heart.
relic-truce = White flag
relic-truce-text = A draw counts as a win.
relic-kettle = Kettle
relic-kettle-text = A rest heals every heart.
relic-compass = Compass
relic-compass-text = You may enter any room of the next floor.
relic-trophy = Trophy belt
relic-trophy-text = Beating an elite heals a heart.

## Progress

records-bots = Against each bot
records-streaks = Streak (best)
records-streak = { $streak } ({ $best })
achievements-title = Achievements
achievements-earned = Earned
achievements-waiting = Still to earn
achievement-prize = Unlocks { $item } ({ $kind }).
honour-level = Level { $level }!
honour-earned = Achievement: { $name }.
honour-prize = Achievement: { $name }. It unlocks { $item } in your collection.

count-games = Finish { $goal } games.
count-wins = { $goal ->
    [one] Beat a bot.
   *[other] Win { $goal } games against bots.
}
count-modes = Beat a bot in { $goal } different games.
count-beaten = Beat the { $name } bot, or a stronger one.
count-streak = Win { $goal } in a row against the same bot, Easy or stronger.
count-fork = Win { $goal } games after threatening in two directions at once.
count-untouched = Win { $goal } games without once being a move from losing.
count-comeback = Win a game in which you were threatened three times.
count-captures = Win at Pente by capturing five pairs.
count-blitz = Win { $goal } games on a blitz clock.
count-underdog = Win after giving a bot a head start.
count-boss = Beat { $name }’s boss stage.
count-stars = Earn { $goal } stars on the journey.
count-puzzles = Solve { $goal } puzzles.
count-deep = Solve { $goal } puzzles of five moves or more with no mistake.
count-dailies = Solve the daily puzzle { $goal } days running.
count-rush = Score { $goal } in Puzzle Rush.
count-lessons = Finish { $goal } lessons.
count-par = Earn three stars in { $goal } daily challenges.
count-challenges = Play the daily challenge { $goal } days running.
count-gauntlet = Win { $goal } games in one gauntlet.
count-floors = Beat the boss of a run.
count-relics = Hold { $goal } relics in one run.
count-level = Reach level { $goal }.
count-contracts = { $goal ->
    [one] Win a Nodespace contract.
   *[other] Win { $goal } Nodespace contracts.
}
count-characters = Beat all four of Nodespace’s opponents.
count-threat = Win a Nodespace contract at threat level { $goal }.
count-marathons = Win a Supremacy Marathon in Nodespace.

achievement-first-win = Off the mark
achievement-wins-25 = Winning ways
achievement-wins-200 = Old hand
achievement-games-100 = Regular
achievement-modes-5 = Sampler
achievement-modes-15 = Jack of all boards
achievement-beat-medium = Happy medium
achievement-beat-hard = Hard won
achievement-beat-expert = Second opinion
achievement-beat-master = Masterstroke
achievement-streak-5 = On a roll
achievement-forks-10 = Cutlery drawer
achievement-untouched-10 = Not a scratch
achievement-comeback = Great escape
achievement-captures = Full pockets
achievement-blitz-5 = Quick on the draw
achievement-underdog = Underdog
achievement-boss-pip = Through the looking glass
achievement-boss-mo = Demolition permit
achievement-boss-sage = Off centre
achievement-boss-bruno = Chequered flag
achievement-boss-vex = Untangled
achievement-boss-nyx = Daybreak
achievement-stars-50 = Rising star
achievement-stars-126 = The whole sky
achievement-puzzles-10 = Warming up
achievement-puzzles-100 = Sharp eye
achievement-puzzles-500 = Seen it all
achievement-deep-10 = Far-sighted
achievement-dailies-7 = A good week
achievement-dailies-30 = Creature of habit
achievement-rush-12 = Rush hour
achievement-lessons-3 = Front row
achievement-lessons-21 = Top of the class
achievement-par-3 = Under par
achievement-challenges-7 = Always game
achievement-gauntlet-6 = Iron glove
achievement-run-won = Summit
achievement-relics-5 = Magpie
achievement-contracts-1 = Signed and paid
achievement-contracts-20 = In demand
achievement-characters-4 = Judge of character
achievement-threat-5 = Steady nerves
achievement-marathon = The long game
achievement-level-10 = Double figures
achievement-level-25 = Halfway up
achievement-level-50 = The top rung

## The collection

kind-marks = Marks
kind-celebration = Celebrations
kind-line = Winning lines
kind-frame = Frames
kind-title = Titles
item-plain = Standard
item-plain-text = Yours from the start.
item-wear = Use
item-worn = In use
item-locked = Locked
item-unlock = To unlock it: { $requirement }
item-earned = Earned with “{ $name }”.
marks-candy = Candy
marks-chalk = Chalk
marks-neon = Neon
marks-pixel = Pixel
marks-garden = Garden
marks-gem = Gem
celebration-confetti = Confetti
celebration-hearts = Hearts
celebration-stars = Stars
celebration-bubbles = Bubbles
celebration-petals = Petals
celebration-fireworks = Fireworks
line-dotted = Dotted
line-ribbon = Ribbon
line-laser = Laser
line-frost = Frost
line-ember = Ember
line-gold = Gold leaf
frame-rope = Rope
frame-bronze = Bronze
frame-silver = Silver
frame-laurel = Laurel
frame-gold = Gold
frame-stars = Starry
