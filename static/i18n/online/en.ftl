### Online play. { $name } is another player's name, of unknown gender.

live-versus = { $first } v { $second }
live-offline = The server cannot be reached.
live-stale = { $reason } This is what was last seen.
live-account-note = Playing online gives this device a guest account, which also keeps a copy of your progress on the server.

## The hub

live-casual = Casual game
live-casual-text = Pick a game and wait for an opponent
live-casual-help = Pick a game. Nothing is rated, and if nobody comes you are offered a bot.
live-return = Return to your game
live-return-text = Your clock may be running.
live-room = Private room
live-room-text = Invite someone by link or code
live-watch = Watch
live-watch-text = Games being played now
live-code = Room code
live-join = Join
live-bad-code = A code has eight letters and digits, as in 7K3M-Q9XD.
live-ranked = Ranked
live-others = More ways to play
live-no-games = Nobody is playing in public just now.
live-watch-help = Rated and tournament games are shown two moves behind. Private rooms are never listed.

## The lobby

lobby-online = { $count } online
lobby-playing = { $count } playing
# A button, for a player who has none yet.
lobby-choose-name = Choose a name
lobby-quick = Quick play
lobby-quick-text = Tick every game that you are happy to play.
lobby-more-games = More games
lobby-waiting = Waiting for a game
lobby-also-waiting = Or join one of these players
lobby-nobody = Nobody just now. Whoever comes next will see you here while you wait.
lobby-unknown = Whoever is waiting appears here.
# These two follow the name of a game for which somebody is waiting.
lobby-also = or { $modes }
lobby-also-many = or { $count } other games
# In the place of a rating, in at most 10 letters.
lobby-unrated = No rating
lobby-alert-hint = At most { $count } notifications a day.
lobby-boards = Being played now
lobby-arena = Next arena tournament
name-ask = Play as { $name }?
name-ask-text = You typed this name when only you could see it. You can change your mind on your profile.
name-show = Show this name
name-hide = Keep it private

## Waiting while doing something else

wait-meanwhile = While you wait
wait-puzzle = Solve a puzzle
wait-puzzle-text = We tell you when a person comes.
wait-goes-on = Still looking for an opponent. We tell you when one comes.
wait-stop = Stop waiting
wait-ended = You are no longer waiting for a game.
wait-found = { $name } is here to play { $mode }.
wait-found-someone = An opponent is here.
# A button after a game, in at most 10 letters a word: back to what the player was doing before it.
wait-go-back = Go back

## The terms of a room or a tournament

form-game = Game: { $mode }
form-board = Board: { $board }
clock-custom = Your own
clock-time = Time per player
clock-increment = Extra seconds per move
# Who makes the first move.
opener-chance = Random
terms-rated = Rated
terms-rated-hint = Changes your ratings, and uses the opening and clock of ranked games. Up to { $games } such games a day count for each player.
terms-past-limit = Not rated: a player has had their { $games } rated games with friends for today.
terms-your-head-start = head start for you
terms-their-head-start = head start for them

## Between the players of a game

# A button, in at most 7 letters.
action-more = More
takeback-ask = Ask for a takeback
takeback-rated = Not in a rated game
takeback-asked = You have asked for a takeback.
takeback-wanted = { $name } asks to take their move back.
# A button, in at most 10 letters.
takeback-allow = Allow
time-give = Give them { $seconds } seconds
onlookers = Let others watch
onlookers-hint = Anybody who has the link can look on.
onlookers-share = Share a link for watching

## Rooms and searching

live-room-open = Open the room
live-room-help = You swap sides for each rematch, and the score is kept.
live-room-waiting = Waiting for your guest
live-room-share = Send the link, or let them scan it or type the code. The room stays open for a day.
live-room-close = Close the room
live-share = Share the link
live-connecting = Connecting
live-unreachable = The server cannot be reached. Still trying.
live-searching = Looking for an opponent
live-arriving = Waiting for your opponent
live-requeued = Your opponent did not begin. You are first in line again.
live-bot-offer = Play this bot, unrated. We tell you when a person comes.
live-ranked-warning = Leaving a ranked game counts as a loss.

## The ladder

live-play-ranked = Play ranked
live-ranked-opening = The opening is { $opening }. { $rule }
live-placement = Placement: { $games } of { $total } games
live-division = { $tier } { $division }
live-tier-bronze = Bronze
live-tier-silver = Silver
live-tier-gold = Gold
live-tier-platinum = Platinum
live-tier-diamond = Diamond
live-tier-master = Master
live-tier-top-ten = Top ten
live-tier-champion = Champion
live-rating = Rating
live-rank = Rank
live-games = Games
live-season = Season { $number }
live-days-left = { $days ->
    [one] { $days } day left
   *[other] { $days } days left
}
live-ladder-empty = Nobody is ranked in this game yet.
# The pages above and below this one.
live-higher = Higher
live-lower = Lower
live-ranked-help = Your rating is a number that rises when you win and falls when you lose. Each season begins with { $games } placement games, which find your level. You are listed once your rating is known to within { $deviation } points; a question mark means that it is still uncertain. When a season ends, everyone who played their placement games gets a title, and ratings move a quarter of the way back to 1200.

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = Private
live-stakes-casual = Casual
live-stakes-ranked = Ranked
live-watchers = { $count } watching
live-delayed = two moves behind
live-emotes = Emotes
live-offer-draw = Offer draw
live-accept-draw = Accept draw
live-decline = Decline
live-claim = Claim win
live-call-off = Call off
live-unrated-rematch = Unrated rematch
live-watch-others = Other games
live-say = Say
live-show-emotes = Show my opponent’s emotes
# At most 14 letters each.
live-emote-hello = Hello!
live-emote-good-luck = Good luck
live-emote-nice-move = Nice move
live-emote-oops = Oops
live-emote-thanks = Thanks
live-emote-good-game = Good game
# These two stand under a player's name, in at most 20 letters.
live-grace = Away: { $seconds } s
live-left = Has left
live-sending = Sending…
live-reconnecting = Reconnecting…
live-reconnecting-text = The game goes on if you are back soon.
live-dropped = { $name } has lost the connection.
live-can-claim = { $name } has not come back. Claim the win, or keep waiting.
live-away = { $name } has stepped away. No clock runs until you have both moved.
live-clocks-wait = The clocks start when you have both moved.
live-first-move = Called off in { $seconds } s without a first move.
live-forfeited = { $name } did not come back in time.
live-you-forfeited = You did not come back in time.
live-offers-draw = { $name } offers a draw.
live-draw-offered = You have offered a draw.
live-wants-rematch = { $name } wants a rematch.
live-rematch-offered = You have offered a rematch.
live-leave-title = Leave and resign?
live-resign-text = Your opponent wins this game.
live-resign-ranked = Your opponent wins this game, and your rating falls.
live-call-off-title = Call the game off?
live-call-off-text = You have not both moved, so nobody wins or loses.
live-call-off-tournament = In an arena, you get no new game until you press “Resume”. In any other tournament, your opponent wins.
live-no-analysis = Not during your game
live-no-analysis-text = Hints and analysis are off while you have an online game going on.

## Why there is no game: a title, and its text

live-why-consent = Ready to play online?
live-why-consent-text = { live-account-note }
live-why-invited = You are invited to a game
live-why-invited-text = { live-account-note }
live-agree = Continue
live-why-missing = No such game
live-why-missing-text = Check the code. Rooms and finished games are kept for a day.
live-why-closed = The room is closed
live-why-closed-text = It ended with no result.
live-why-void = The game is called off
live-why-void-text = It never began, or both players lost the connection. Nobody won or lost.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = The other player did not begin it, or cannot play just now. Nobody won or lost.
live-why-private = This room is private
live-why-private-text = Only its two players can come in.
live-why-displaced = You are playing elsewhere
live-why-displaced-text = Your account has connected from another tab or device, and it plays from one at a time.
live-play-here = Play here instead
live-why-crowded = It is full just now
live-why-crowded-text = Too many people are here at once. Try again in a moment.
live-why-update = Please update
live-why-update-text = This copy of the app and the server no longer understand each other. Close the app and open it again to get the update.
live-why-signed-out = Sign in to play
live-why-signed-out-text = This device is no longer signed in to its account.
live-why-dropped = The server closed the connection
live-why-dropped-text = It could not accept what this device sent. A game in progress waits a little while for you.
