### The library, and importing into it.

record-title = Import games
record-paste = Paste a record
record-choose = Choose a file
record-in-game = Game { $number }: { $reason }
record-too-large = That is larger than the limit of { $megabytes } MB.
record-too-many = That holds more than { $limit } games.
record-too-deep = Its variations are nested more than { $limit } deep.
record-unrecognised = No game was found in that. Check that it is in one of the formats listed.
record-cut-off = The record is cut off before its end.
record-unreadable = “{ $text }” cannot be read.
record-unsupported = “{ $text }” is a game or a board that is not played here.
record-out-of-turn = Move { $number } is a pass, or is out of turn.
record-late-setup = Stones are added or removed after move { $number }.
record-assumed-board = It names no board, so Gomoku 15 is assumed.
record-assumed-gomoku = It calls itself Go, but is read as Gomoku.
record-assumed-exact = Play goes on past six in a row, so exactly five is assumed.
library-save-as = Save as { $format }
record-text = Paste a record, choose files, or drop them here. SGF, RenLib, Piskvork, Yixin, RIF, PlayOK and pente.org records are read, and so are links and plain lists of moves, up to { $megabytes } MB.
record-reading = Reading: { $percent }%
record-saving = Saving…
record-open = Open
record-shared = { $count ->
    [one] Another app has sent you a game record.
   *[other] Another app has sent you { $count } files of games.
}
record-take-shared = Add to my library
record-left-out = Left out
record-failed = The import could not be finished, and nothing was added. The device may be short of room.
record-unopened = The file could not be opened.
record-too-many-moves = That holds more than { $limit } moves.
record-two-results = The record gives two different results.
record-only-number = That link holds only the game’s number. Open it, and paste the record’s text here.
record-assumed-large-board = It names no board and goes beyond 15×15, so 20×20 is assumed.
record-assumed-freestyle = It names no rule, so five or more in a row is assumed to win.
record-assumed-renju = It names no rule, so Renju is assumed.
record-read-as-exact = This source’s Gomoku is read as won by exactly five.
record-score = The number after the columns is read as a solver’s score, and not as a move.
record-line-cut = A line stops before a pass, or before a move that cannot be played.
record-overruled = The record’s result differs from the one on the board. The board’s is kept.
record-kept = { $count ->
    [one] 1 game is in your library.
   *[other] { $count } games are in your library.
}
record-in-games = { $count ->
    [one] 1 game: { $note }
   *[other] { $count } games: { $note }
}
record-more-faults = { $count ->
    [one] And 1 more.
   *[other] And { $count } more.
}
library-studies = Studies
library-own = My games
library-scope = Where to look
library-search = Search by name, player or event
library-new-study = New study
library-new-chapter = New chapter
library-name = Name
library-create = Create
library-rename = Rename
library-delete = Delete
library-delete-title = Delete “{ $name }”?
library-delete-study = The study and all its chapters will be removed from your library.
library-delete-chapter = The chapter will be removed, with its variations and comments.
library-delete-puzzle = Delete this puzzle?
library-delete-puzzle-text = You can keep it again from the review of its game.
library-untitled = Untitled study
library-notebook = Notebook { $month }
library-empty = Nothing here yet. Start a study (your own collection of games and notes), or import games. Any other moves that you try on the analysis board are kept here too.
library-none = No game or chapter matches.
library-gone = This study has been deleted, or has not reached this device yet.
library-arriving = This study is still on its way to this device. It opens once the sync has finished.
library-failed = The library could not be read on this device.
library-full = The library has held { $limit } studies, which is its limit. You can still add chapters to the ones that you have.
library-offline = The Renju International Federation’s (RIF) database may be used only offline, so these games stay on this device. They do not sync, are not in backups, and are removed if you sign out.
library-offline-tag = Does not sync
library-position = This position
library-position-text = Games that reach it, in any move order and however the board is turned.
library-any-position = Any position
library-due = Due today
library-first-won = First player won
library-second-won = Second player won
library-page-before = Previous
library-page-after = Next
library-due-count = { $count ->
    [one] 1 move to recall
   *[other] { $count } moves to recall
}
library-chapters = { $count ->
    [one] 1 chapter
   *[other] { $count } chapters
}
library-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
library-export = { $count ->
    [one] Export it
   *[other] Export all { $count }
}
