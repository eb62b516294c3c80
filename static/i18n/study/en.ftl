### Review and the analysis board.

replay-start = Starting position
replay-move = Move { $number } of { $total }
replay-first = Start
replay-next = Next
replay-last = End
worth-win = Forced win within { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
worth-loss = Forced loss within { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
worth-draw = Draw with best play
worth-estimate = About { $percent }% (estimate)
flaw-decisive = { $move } lost the game
flaw-losing = { $move } loses against best play
flaw-missed-win = { $move } misses a win
flaw-mistake = { $move } looks like a mistake
review-progress = Reviewing: { $done } of { $total } moves.
review-summary = { $count ->
    [0] The review found no mistakes.
    [one] The review found 1 move to look at.
   *[other] The review found { $count } moves to look at.
}
review-next = Next mistake
review-key-move = The losing move
review-retry = Find a better move
review-show-better = Show the better moves
review-show-played = Show what was played
review-keep = Keep as a puzzle
review-back = Back to the game
retry-title = Find the better move
retry-text = { $move } was played here. Play something better.
retry-checking = Checking { $move }…
retry-right = { $move } is better!
retry-again = Try another
study-edit = Edit position
study-play = Play from here
study-play-as = Play as { $side }
study-play-text = A practice game against a bot. It earns no XP.
study-share-of = { $side }: chances
replay-play = Autoplay
replay-pause = Pause
edit-title = Edit the position
edit-text = Choose a piece, then press cells.
edit-erase = Erase
edit-clear = Clear
edit-turn = Switch turn
edit-to-move = { $mark } to move
share-link = Share a link
share-link-detail = It holds the whole game, and needs no account.
share-line = Copy the game as text
share-picture = Share a picture
share-diagram = Share a numbered diagram
share-animation = Save as an animated GIF
share-tree-detail = With its variations, comments and marks.
edit-captures = Pairs taken by { $mark }: { $count }
study-panels = Panels
study-more = More
study-rotate = Rotate
study-flip = Flip
study-zoom = Zoom
study-add = Add to a study
study-add-text = The moves on the board become a new chapter of the study that you choose.
study-saved-in = Saved in { $name }
study-saved-offline = Saved in { $name }, on this device only
study-missing = This chapter has been deleted, or has not reached this device yet.
study-chapter-before = Previous chapter
study-chapter-after = Next chapter

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = Comment
notes-mark = Mark
notes-promote = Promote
notes-letter = Letter
notes-label = Label
notes-tools = Edit the moves
notes-marking = Press a point to mark it. Press it again to clear it.
notes-circle = Circle
notes-triangle = Triangle
notes-square = Square
notes-cross = Cross
notes-branch = a move of this study
notes-too-long = This comment is longer than { $limit } characters, so it cannot be edited here.
tree-fold = { $count ->
    [one] Hide 1 variation
   *[other] Hide { $count } variations
}
tree-unfold = { $count ->
    [one] Show 1 variation
   *[other] Show { $count } variations
}

## The engine and the explorer.

engine-title = Engine
engine-lines = Lines
engine-stopped = Finished
engine-depth = depth { $depth }
engine-effort = { $nodes } positions, { $speed }/s
engine-bar = { $side }: { $percent }% chance
engine-play = Play { $move }
engine-stop = Stop
engine-keep-thinking = Think until stopped
engine-find-win = Find a forced win
engine-ask-threat = What is the threat?
engine-win-found = { $move } wins by force.
engine-win-not-found = No forced win was found. There may be a longer one.
engine-no-win = There is no forced win.
engine-threat = The other side threatens to win by force, starting with { $move }.
engine-no-threat = No winning threat was found. With a free move, the other side would play { $move }.
explorer-title = Explorer
explorer-book = Known openings
explorer-scores = Scores are for { $side }.
explorer-none = None of your games or studies goes on from this position.
explorer-find = Find games with this position
explorer-games = { $count ->
    [one] 1 game, { $percent }%
   *[other] { $count } games, { $percent }%
}
explorer-lines = { $count ->
    [one] in 1 chapter
   *[other] in { $count } chapters
}

## Drills.

drill-title = Drill
drill-text = Practise this study from memory. From this position, the app plays the other side’s moves and you play yours. What you miss comes back on later days.
drill-asking = Your move as { $side }
drill-replying = The other side moves…
drill-counts = Right: { $right }. Missed: { $missed }.
drill-missed = The study has { $move }. Play it to go on. It comes back tomorrow.
drill-recalled = That’s the move
drill-line-done = End of the line
drill-all-done = You have played every line
drill-none-due = Nothing more to practise today
drill-next = Next line
drill-next-due = Next position
drill-lines = Drill whole lines
drill-again = Start again
drill-stop = Stop the drill
drill-due-left = { $count ->
    [one] You missed this before. It is the last one due.
   *[other] You missed this before. { $count } positions are due.
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = { $move } looks like a blunder
flaw-inaccuracy = { $move } is inaccurate
flaw-would-win = { $better } would have won.
flaw-was-better = { $better } was better.
flaw-looks-better = { $better } looks better: about a { $before }% chance instead of { $after }%.
grade-is-best = Best move: { $move }.
grade-is-good = Good move: { $move }.
grade-count-blunder = { $count ->
    [one] 1 blunder
   *[other] { $count } blunders
}
grade-count-missed-win = { $count ->
    [one] 1 missed win
   *[other] { $count } missed wins
}
grade-count-mistake = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
grade-count-inaccuracy = { $count ->
    [one] 1 inaccuracy
   *[other] { $count } inaccuracies
}
review-kept = Kept in the library
review-you = { $name } (you)
review-learn = Learn from your mistakes
review-turning-points = Turning points
review-turn = Move { $number }, { $side }: { $move } (from { $before }% to { $after }%)
review-slide = Moves { $first } to { $last }: { $side } slips
review-slide-text = Small errors take its chances from { $before }% to { $after }%. The largest is move { $number }, { $move }.
retry-of = Mistake { $number } of { $total }
retry-show = Show the answer
retry-answer = The better move is { $move }.
why-allows = It allows { $tactic }.
why-leads-to = It allows a forced line that ends in { $tactic }.
why-misses = It misses { $tactic }.
why-misses-line-to = It misses a forced line that ends in { $tactic }.
why-unblocked = It leaves a winning threat unblocked.
why-foul = It is a foul, which loses at once.
why-own-line = It makes a line, and a line loses.
why-no-safe-move = The safe moves now run out, and this side will have to make a line.
why-underneath = It lets the other side win in the cell above.
why-odd-row = It gives away the odd row: when the other moves run out, the other side wins in row { $row }.
why-even-row = It gives away the even row: when the other moves run out, the other side wins in row { $row }.
why-free-choice = It lets the other side play in any board.
why-idle-threat = It uses up a threat and gains nothing.
why-key-point = It leaves the key point to the other side.
why-forced-loss = The other side can now force a win.
why-missed-win = It lets a forced win slip.
why-gives-ground = It weakens the position.
tactic-win = a win on the spot
tactic-win-by-captures = a win by captures
tactic-forced-foul = a four that can be blocked only with a foul
tactic-open-four = an open four or two fours at once
tactic-fork = two threats at once
tactic-four-three = a four and an open three
tactic-double-three = two open threes
tactic-capture = a capture
tactic-small-board = winning a small board
tactic-four = a four
tactic-threat = a threat to win
tactic-open-three = an open three

## Keys

notes-undo = Undo
keys-title = Keys
keys-step = One move back, or one on
keys-ends = To the start, or to the end
keys-variation = To another variation at this move
keys-best = Play the engine’s best move
keys-explorer = Play that move of the explorer’s list
keys-promote = Move this variation up
keys-delete = Delete this move and what follows it
keys-note = While a cell of the board has the focus, the arrow keys move among the cells.
