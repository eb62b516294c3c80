### Friends, games by mail, notices and tournaments. { $name } is another player's name, of unknown gender.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } min
span-hours = { $hours } h
span-hours-minutes = { $hours } h { $minutes } min
span-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
span-days-hours = { $days } d { $hours } h
time-left = { $span } left
time-ago = { $span } ago

## What the server would not do

denied-missing = That player, game or tournament cannot be found.
denied-suspended = Your account is suspended from online play. Your inbox says why.
denied-muted = While you are muted, you cannot send messages or friend requests, or challenge strangers.
denied-full = The limit is reached: that tournament, or your list of friends, blocked players or games by mail, is full.
denied-late = It is too late to enter.
denied-push-service = This server does not send to your browser’s notification service.

## Friends

friends = Friends
friends-text = See who is here, and challenge them
friends-yours = Your friends
friends-empty = Look a player up, or send your code to someone. A request has to be accepted.
friends-help = “Challenge” offers { $mode }, the last game you set up. For another game, or one by mail (a day or more for each move), open a friend’s menu.
friends-unnamed = As a guest, you are found only by this code. To be found by name, create an account under Profile.
friends-blocked = Blocked
friend-code = Your friend code
friend-find = Name or friend code
friend-search = Search
friend-none-found = Nobody was found. Type a whole code, or at least two letters of a name.
friend-found = Found
friend-requests = Requests
friend-asked = Request sent
# These five are buttons beside a name, in at most 12 letters.
friend-add = Add friend
friend-accept = Accept
friend-withdraw = Withdraw
friend-unblock = Unblock
friend-challenge = Challenge
friend-more = More for { $name }
friend-choose = Choose a game
friend-mail = Play by mail
friend-remove = Remove friend
friend-block = Block
friend-block-title = Block { $name }?
friend-block-help = Someone you block cannot see, ask or challenge you, and you are never paired. They are not told. It ends your friendship, and you resign any games by mail with them.
done-asked = Friend request sent.
done-blocked = Blocked. You can undo this under Friends.
presence-offline = Offline
presence-online = Online
presence-searching = Looking for a game
presence-playing = Playing
challenges = Challenges
challenge-whom = Challenge { $name }
# A button, which opens a challenge that you have sent.
challenge-open = Open
challenge-waiting-for = Waiting for { $name }
challenge-help = A notice is in their inbox. No clock runs until you have both moved. If you leave this page, your own inbox says when they come.
friend-remove-title = Remove { $name } from your friends?
friend-remove-help = You can no longer write to each other or see each other online. Your games go on.

## A player's page

player-page = Player’s page
player-missing = This player cannot be found.
player-own = This is how others see you.
player-never-met = You have not played each other yet.
player-score = Your score: { $won } won, { $drawn } drawn, { $lost } lost
player-friend = Your friend
player-games = { $count ->
    [one] { $count } online game
   *[other] { $count } online games
}
player-ratings = Ratings
# Their highest rating.
player-best = Best
player-chart = Rating over time, from { $first } to { $last }
player-no-games = No finished games yet.
player-recent = Recent public games
# These three are the result for the player whose page it is. { $name } is their opponent.
player-beat = Won against { $name }
player-drew = Drew with { $name }
player-lost-to = Lost to { $name }

## Chat

chats = Messages
chats-text = Talk with your friends
chats-empty = You can write to friends, and to your opponent in a private room.
# These two are buttons, in at most 7 letters.
chat = Chat
chat-new = Chat { $count }
chat-unread = { $count ->
    [one] { $count } new message
   *[other] { $count } new messages
}
chat-empty = No messages yet.
chat-closed = You can write only to friends, and to your opponent in a private room.
chat-write = Write a message
chat-send = Send
# These two are spoken before a message.
chat-you-said = You:
chat-they-said = They:
chat-mute = Mute
chat-unmute = Unmute
chat-muted = Muted
chat-delete = Delete
chat-delete-title = Delete this conversation?
chat-delete-text = It goes from all your devices. The other player keeps their copy.
report-chat-text = A moderator reads their latest messages to you. The player is not told who sent the report.

## Games by mail

mail = Games by mail
mail-text = A day or more for each move
mail-waiting = { $count ->
    [one] Your move in { $count } game
   *[other] Your move in { $count } games
}
mail-home = Your move against { $name }
mail-new = New game by mail
mail-new-text = Invite someone by link, or a friend from their menu
mail-invite = Make an invitation
mail-share = Send the link, or let them scan it or type the code. You need not wait here: it stays open for a week.
mail-days = Time for each move
mail-pace = { $days ->
    [one] { $days } day a move
   *[other] { $days } days a move
}
mail-help = Games by mail are slow games played here in the app, not by email. They are never rated. You are reminded half a day before your time runs out, and running out loses. You can move offline.
mail-yours = Your move
mail-theirs = Waiting for them
mail-finished = Finished
mail-unanswered = Open invitation
mail-overdue = Time is up
mail-queued = Move not sent yet
mail-queued-text = It is sent when you are online again, and counts if that is in time.
mail-too-late = Your move came too late: that game had ended or moved on.
mail-refused = That was too late: the game has moved on.
mail-next = Next game
# Conditional moves, which are played for you if the opponent moves as you foresaw. The first two are buttons.
plan = Plan answers
plan-kept = Planned: { $count }
plan-their-move = If they play…
plan-your-answer = …you answer
plan-help = Play their likely move and your answer, then save the plan.
# These two are buttons, in at most 10 letters.
plan-save = Save
plan-lines = Plans: { $count }
plan-title = Your planned answers
plan-text = While play follows one of these plans, your moves are made for you. Your opponent cannot see them.
plan-remove = Remove this plan
mail-missing = That game is not among yours. Finished games stay here for a week, and in your history for good.
# These two name a kind of game. The second is also a button, in at most 10 letters.
stakes-mail = By mail
stakes-tournament = Tournament

## The inbox

inbox = Inbox
inbox-text = Requests, challenges and moves
inbox-unread = { $count ->
    [one] { $count } new notice
   *[other] { $count } new notices
}
inbox-empty = Nothing yet. Requests, challenges and moves arrive here.
inbox-new = New
inbox-open = Open
news-request = { $name } wants to be friends.
news-accepted = { $name } is now your friend.
news-challenge = { $name } challenges you.
news-declined = { $name } declined your challenge.
news-ready = Your game against { $name } is ready.
news-your-move = It is your move against { $name }.
news-reminder = You have half a day left to move against { $name }.
news-draw-offer = { $name } offers a draw.
news-game-over = Your game against { $name } is over.
news-arena-begun = Your arena has begun.
news-sanction = A moderator has taken action on your account.
news-message = { $name } has written to you.
news-wanted = Someone wants a game.
push = Notify this device
push-choose = Choose which notifications
push-hint = Shows these notices while the app is closed.
push-absent = This server does not send notifications.
push-denied = Notifications are blocked. Allow them for this site in your browser’s settings.
push-unsupported = This browser cannot show notifications. On an iPhone or iPad, install the app first.
push-failed = The browser could not set up notifications. Try again when you are online.
sanction-mute = You are muted: no messages, emotes, friend requests or challenges to strangers.
sanction-suspend = You are suspended from online play. You can still sync, download and delete your data.
sanction-rename = Others see you as { $name }. You still sign in with your own name.
sanction-ends = Time left: { $span }.
sanction-lasts = This lasts until a moderator lifts it.
sanction-reason = Reason: { $reason }

## Reports

report = Report
report-whom = Report { $name }
report-why = What for?
complaint-cheating = Cheating
complaint-name = Their name
complaint-conduct = Their conduct
complaint-other = Something else
report-details = What happened? (optional)
report-send = Send the report
report-help = A moderator reads it, with the game if you came from one, and their latest messages to you. The player is not told who sent it.
report-sent = Report sent
report-sent-text = Thank you. A moderator will look at it.

## Tournaments

tournaments = Tournaments
tournaments-text = Join a public one, or host your own
tournament-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
# A button: take part.
tournament-enter = Enter
tournament-withdraw = Withdraw
tournament-stand-by = Stay here for your next game
tournament-waiting = Waiting for { $first } and { $second }
tournament-waiting-help = Stay here. Whoever does not come in time loses the game, or in an arena is paused.
bracket-waits = Your tournament game against { $name } waits for you to finish this one.
bracket-busy = Your opponent is finishing another game, and has half an hour at most.
tournament-over = Over
tournament-winner = { $name } wins
tournament-entrants = Players
tournament-standings = Standings
arenas = Arenas
arena-title = { $mode } arena
arena-help = In an arena you play as many games as you can before it ends. Enter at any time, and stay on its page to be given opponents. A win scores 2 and a draw 1, doubled after two wins in a row. Pressing “Berserk” before your first move halves your clock and adds 1 to a win. A game still going at the end scores nothing. Public arenas are rated.
arena-begins = Begins in { $span }
arena-open = Open to all
arena-entered = You have entered
arena-paused = You are paused
arena-pause = Pause
arena-resume = Resume
arena-nobody = Nobody played
arena-ended = The arena has ended, so this game does not count.
arena-streak = next game counts double
# A button, in at most 10 letters.
arena-berserk = Berserk
arena-berserk-help = Berserk: half your clock, for one more point if you win.
bracket-heading = Private tournaments
bracket-title = { $mode } knockout
bracket-code = Tournament code
bracket-try = Try it as a tournament’s code
bracket-new = New knockout
bracket-new-text = For 4, 8 or 16 players, by link or QR code
bracket-size = Players
bracket-create = Open the knockout
bracket-begin = Begin now
bracket-help = Lose a game and you are out. It begins when it is full, or when its host starts it. If places are empty, the first to enter skip a round. A draw is replayed with sides swapped, and a third draw goes to whoever moved second. Missing a game counts as losing it.
bracket-filling = { $players } of { $size } places taken
bracket-under-way = Under way
bracket-out = You are out
bracket-first = First round
bracket-quarters = Quarter-finals
bracket-semis = Semi-finals
bracket-final = Final
# A player who is not yet known.
bracket-unknown = ?
bracket-bye = Skips this round
bracket-to-come = To come
bracket-winner = { $name } won
bracket-walkover = { $name } goes on without a game
bracket-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
tournaments-yours = Your tournaments
tournament-gathering = Waiting for players
tournament-invited = You are invited
start-in = Starts in
start-at = Or at this date and time
start-out-of-reach = Choose a start within the next seven days.
arena-new = New private arena
arena-new-text = Play as many games as you can in the time
arena-create = Open the arena
arena-length = Length
robin-title = { $mode } round robin
robin-new = New round robin
robin-new-text = Everybody plays everybody, up to 16 players
robin-create = Open the round robin
robin-help = It begins at its time, or when its host says, and nobody can enter after that. Everybody meets everybody once, a round at a time. A win scores 2 and a draw 1. Miss a game and you lose it.
robin-round = Round { $number }
robin-walkover = { $name } wins without a game
robin-unplayed = Not played
robin-tie = First place is shared

## Why there is no game: a title, and its text

live-why-suspended = You are suspended
live-why-suspended-text = A moderator has suspended your account from online play. Your inbox says why, and for how long.
live-why-declined = Challenge declined
live-why-declined-text = They do not want this game just now.
live-why-no-show = The game was not played
live-why-no-show-text = A player did not arrive, or both lost the connection. The tournament’s page shows what came of it.
live-why-no-tournament = No such tournament
live-why-no-tournament-text = Check the code. A tournament is kept for a week after it ends.

## An opponent who has deleted their account

former-name = A former player
