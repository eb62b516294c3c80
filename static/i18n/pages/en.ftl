### The profile, the history and the account. English.

profile-last-game = Review your last game

## Charts

chart-accuracy = Accuracy
chart-accuracy-empty = Accuracy says how close your moves were to the best ones. Finish a game against a bot or online to see yours.
chart-accuracy-spoken = Accuracy by game. Games: { $games }. Average: { $percent }%.
chart-rating = Puzzle rating
chart-rating-empty = It rises when you solve a puzzle at the first try, and falls when you miss one.
chart-rating-spoken = Puzzle rating, from { $first } to { $last }.
chart-weeks = Games each week
chart-weeks-empty = You have not finished a game lately.
chart-week-spoken = Games: { $games }. Won: { $won }.
chart-wins-legend = The solid part is wins
chart-last-games = { $count ->
    [one] Your last game
   *[other] Your last { $count } games
}
chart-last-puzzles = { $count ->
    [one] Your last puzzle
   *[other] Your last { $count } puzzles
}
chart-last-weeks = The last { $count } weeks
chart-now = Now

## Mistakes

mistake-title = Your most common mistake
mistake-unblocked = Overlooking a threat
mistake-unblocked-advice = Your move let your opponent win at once. Before each move, ask where they would play if it were their turn.
mistake-missed-win = Missing a win
mistake-missed-win-advice = You could have forced a win, and played elsewhere. Look at every move that makes a threat before any other.
mistake-forced-loss = Walking into a trap
mistake-forced-loss-advice = Your move let your opponent force a win. Watch for places where two of their lines cross.
mistake-drift = Giving up the better position
mistake-drift-advice = Your move lost much of your chances, though not by force. Prefer moves that work on several lines at once.
mistake-practice = Find a better move in your own games
mistake-move = Move { $number }
mistake-solve = Practise with puzzles

## History and profile

records-note = Wins, draws and losses count only games against bots.
verdict-won-friend = You won
verdict-lost-friend = They won
figure-wins = Bots beaten
group-you = You
setting-avatar = Avatar
avatar-fox = Fox
avatar-owl = Owl
avatar-cat = Cat
avatar-frog = Frog
avatar-bear = Bear
avatar-rabbit = Rabbit
avatar-whale = Whale
avatar-bee = Bee
history-earlier = Earlier
history-later = Later
history-none = No game matches these filters.
history-filters = Filter
filter-result = Result
tag-hinted = With hints
tag-practice = From analysis
profile-page = Your public page
profile-page-text = Ratings, results and recent games
setting-name-shown = Opponents see this when you play online.
setting-show-name = Show my name online

## The account, sync and backups

account-guest = Playing as a guest
account-guest-text = You need no account to play. With one, your games are kept online and merged across your devices.
account-unnamed-text = Your games sync to an account that has no name yet. Add a name and password, so that you can get back to it if you lose this device.
account-named-text = Your games and settings sync by themselves. Play offline whenever you like: they merge when you are back.
account-signed-out-text = This device was signed out from elsewhere, or the account no longer exists. Its games are still here. If you cannot sign in, create the account again: they all come along.
account-unlinked-text = This device was unlinked from elsewhere, or its online copy no longer exists. Its games are still here, and will join any account that you sign in to.
account-left-behind-text = The device that was linked to this one has signed in to an account, or has stopped syncing. Games played here no longer reach it. To join it, sign in or link again.
account-will-retry = { $error } Your games are safe on this device, and syncing will try again by itself.
account-paced-text = There is a lot to send, so the server takes it a part at a time. Syncing will go on by itself.
account-sync-now = Sync now
account-linking = Another device
account-link = Link another device
account-link-detail = Shows a code to scan or type there.
account-use-link-detail = If your other device is showing one.
account-devices = Signed-in devices
account-managing = Your account
account-codes-left = { $count } unused
account-show-codes = Show recovery codes
account-download = Download my data
account-stop = Stop syncing
account-keep = Keep this progress as a guest
account-remove = Remove the account from this device
device-this = This device
device-seen = Last seen { $time }
device-unknown = Unknown device
blank-name = Name
blank-name-hint = { $min } to { $max } letters or digits, in any alphabet.
blank-password = Password
blank-new-password = New password
blank-password-hint = At least { $min } characters.
blank-link-code = Link code
blank-recovery-code = Recovery code
form-working = Working…
form-register-text = Everything you have played so far comes along.
form-sign-in = Sign in
form-sign-in-text = The games on this device will be merged with the account’s.
form-forgot = Forgot your password?
form-use-link = Enter a link code
form-use-link-text = The games on this device will be merged with the other device’s. Use only a code from a device of your own.
form-link = Link
form-recover = Use a recovery code
form-recover-text = Each code works once. Every other device will be signed out.
form-change-password = Change password
form-change-password-text = Every other device will be signed out.
form-save = Save
form-renew-codes-text = The old codes will stop working.
form-make-codes = Make codes
form-sign-out = Sign out
form-sign-out-text = Your games and settings will be removed from this device. They stay in your account, and unfinished games will be back when you sign in here again.
form-remove-text = Its games and settings will be removed from this device.
form-remove = Remove
form-sign-out-device = Sign out that device?
form-sign-out-device-text = It will stop syncing until it signs in again.
form-stop-text = Your games stay on this device. If no other device is linked, the online copy is deleted.
form-keep-text = Everything stays on this device and stops syncing. It can join any account later.
form-keep = Keep
form-discard = Not everything has synced
form-discard-text = { $count ->
    [one] One game or setting may be
   *[other] { $count } games or settings may be
} only on this device, and would be lost. To keep them, cancel, then sync or export a backup first.
form-discard-submit = Sign out anyway
form-delete = Delete account
form-delete-text = The account and all of its games and settings will be erased for good, both online and on this device.
form-export-first = Export a backup first
merged-title = You’re signed in
merged-text = { $arrived ->
    [0] No new games arrived
    [one] 1 game arrived
   *[other] { $arrived } games arrived
} from your account{ $brought ->
    [0] .
    [one] , and joined the 1 on this device.
   *[other] , and joined the { $brought } on this device.
}
merged-partly-text = { merged-text } Syncing was cut short, and will carry on by itself.
codes-title = Your recovery codes
codes-text = Keep these somewhere safe. If you forget your password, they are the only way back in. They cannot be shown again once you close the app.
codes-save = Save
codes-file-heading = Throughline recovery codes for { $name }. Each works once.
link-text = Scan this with the other device, or choose “{ form-use-link }” there. It works once, within { $minutes } minutes.
password-changed-title = Password changed
password-changed-text = Use the new one from now on.
signed-out-title = Signed out
signed-out-text = This device has stopped syncing. You can keep playing as a guest.
kept-text = Your games are still on this device, and no longer sync.
deleted-title = Account deleted
deleted-text = Nothing of it is left online or on this device.
backup-title = On this device
backup-export = Export a backup
backup-export-detail = One file with your finished games and settings.
backup-import = Import a backup
backup-import-detail = Adds to what is here, and replaces no game.
imported-title = Backup imported
imported-text = { $arrived ->
    [0] Every game in it was already here.
    [one] 1 game was added.
   *[other] { $arrived } games were added.
}
import-failed-title = That file cannot be imported
import-failed-text = “{ $file }” { $error } Nothing was changed.
persist-ask = Protect saved games
persist-ask-detail = Asks the browser never to clear them by itself.
persist-refused-detail = The browser said no, so it may clear them if space runs low. Installing the app usually helps.
persist-on = Saved games are protected
persist-on-detail = The browser will not clear them by itself.
client-error-title = That did not work
client-error-wrong-details = The name, password or code was not right.
client-error-wrong-sign-in = That name and password do not match.
client-error-wrong-link = That code is wrong, used or out of date. Get a new one on the other device.
client-error-wrong-recovery = That name and code do not match.
online-rated-warning = This guest account has online ratings, which cannot move to another account, so you would lose them. To keep them, choose “Create account” instead.
online-in-game = Finish your online game first.
