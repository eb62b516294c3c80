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
flaw-losing = { $move } loses by force
flaw-missed-win = { $move } misses a win
flaw-mistake = { $move } looks like a mistake
flaw-losing-text = The other side can now force a win. { $better } was better.
flaw-open-win-text = The other side can now win with { $reply }. The better move was { $better }.
flaw-thrown-text = The other side can now force a win, but { $better } would have won.
flaw-missed-win-text = { $better } would have forced a win.
flaw-mistake-text = By estimate, its chances fall from { $before }% to { $after }%. { $better } looks better.
review-progress = Reviewing: { $done } of { $total } moves.
review-summary = { $count ->
    [0] The review found no mistakes.
    [one] The review found 1 move to look at.
   *[other] The review found { $count } moves to look at.
}
review-next = Next mistake
review-key-move = The losing move
review-retry = Find a better move
review-show-better = Show the better line
review-show-played = Show what was played
review-keep = Keep as a puzzle
review-kept = Kept in History
review-back = Back to the game
retry-title = Find the better move
retry-text = { $move } was played here. Play something better.
retry-checking = Checking { $move }…
retry-right = { $move } is better!
retry-again = Try another
study-best = Best moves
study-main-line = Main line
study-variations = Variations
study-delete = Delete this variation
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
share-line = Copy the game line
share-picture = Share a picture
share-file = Save as { $format }
