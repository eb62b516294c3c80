### The profile's charts, and the player's mistakes. English.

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
