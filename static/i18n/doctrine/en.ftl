### Doctrines: strategies for Nodespace, which a player writes in a small Lisp. The language's own words stay in English.

## The list

ns-doctrines = Doctrines
ns-doctrines-text = Write your strategy as a script
ns-doctrines-about = A doctrine is a short script that ranks your moves, paints a heat map, or plays by itself. You never need one to advance. Use it from a board’s Tools.
ns-doctrines-own = Yours
ns-doctrines-built-in = Built in
ns-doctrine-new = New doctrine
ns-doctrine-untitled = Doctrine { $number }
ns-doctrine-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
ns-example-expand = Expand
ns-example-expand-text = The simplest: it ranks each kind of move
ns-example-sentry = Sentry
ns-example-sentry-text = It watches the opponent, and gives commands
ns-example-operator = Operator
ns-example-operator-text = A strong all-round player

## The editor

ns-doctrine-name = Name
ns-doctrine-source = Source
ns-doctrine-copy = Make a copy
ns-doctrine-copy-text = A built-in doctrine cannot be changed. Make a copy to edit it.
ns-doctrine-delete = Delete
ns-doctrine-delete-title = Delete this doctrine?
ns-doctrine-delete-text = It is deleted on all your devices.
ns-doctrine-to-board = Back to the board
ns-palette = Likely next tokens
ns-bracket-open = Open a bracket
ns-bracket-close = Close the bracket
ns-caret = Line { $line }, column { $column }
ns-caret-to-fault = Go to the error
ns-doctrine-running = Running…
ns-doctrine-would = It would play: { $actions }.
ns-doctrine-sound = No errors. Define rank or turn to have it play.
ns-doctrine-said = It says: { $words }
ns-doctrine-silent = The doctrine could not be run. Nothing has changed.
ns-try = Try it
ns-try-field = Expression
ns-try-run = Evaluate
ns-try-text = Commands here act on a copy of this position.
ns-try-sample = A sample position
ns-vocabulary = Vocabulary
ns-entries = Define rank to give each move a number, heat to give each node one, or turn to give commands. on-opponent-move and on-phase-change are called as the game goes on.
ns-family-query = Queries
ns-family-command = Commands
ns-family-form = Forms
ns-family-plain = Numbers and lists

## On the board

ns-doctrine = Doctrine
ns-doctrine-none = No doctrine chosen
ns-doctrine-choose = Choose one
ns-doctrine-choose-own = This contract needs one of your own. A copy of a built-in one will do.
ns-doctrine-edit = Edit { $name }
ns-doctrine-advice = Advice
ns-doctrine-heat = Heat map
ns-doctrine-turn = Play this turn
ns-doctrine-run = Let it play
ns-doctrine-pause = Pause
ns-doctrine-playing = It is playing.
ns-doctrine-paused = It is paused.
ns-doctrine-ranked = Scores { $rank }
ns-doctrine-advises = Advice: { $actions }
ns-is-heated = heat { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = Run a trial
ns-trial-of = Trial of { $name }
ns-trial-about = It plays the same { $count } contracts of Territorial Control each time, so you can see what an edit changed. Nothing is earned or lost.
ns-trial-won = Won { $won } of { $played }
ns-trial-done = The trial is over.
ns-trial-stopped = It stopped in contract { $number }. { $reason }
ns-trial-by-opponent = Wins by opponent
ns-trial-by-board = Wins by board
ns-trial-by-threat = Wins by threat
ns-trial-losses = Losses to study
ns-trial-contract = Contract { $number }
# What a trial's contract is called in the study. { $name } is the doctrine's.
ns-trial-line = { $name }, trial contract { $number }
ns-trial-edit = Open the doctrine

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = Line { $line }, column { $column }: { $reason }
ns-fault-in-source = In the doctrine, line { $line }, column { $column }: { $reason }
# These four follow an error, as a sentence of their own. { $code } is a piece of code.
ns-hint-meant = Did you mean { $code }?
ns-hint-usage = It is written like this: { $code }
ns-hint-else = Does an if or a cond have no else for this case?
ns-fault-ranking = (While ranking the move { $action }.)
ns-flaw-too-long = The source is over { $most } bytes long.
ns-flaw-too-nested = Brackets or lists are nested more than { $most } deep.
ns-flaw-unclosed = This bracket is never closed. A ) is missing somewhere after it.
ns-flaw-unopened = This bracket closes nothing. Remove it, or add a ( before it.
ns-flaw-token = { $name } is not a number, a keyword or a name.
ns-flaw-form = This { $name } has a part missing or out of place.
ns-flaw-unknown = Nothing is called { $name }.
ns-flaw-no-body = { $name } has no body yet: write what it gives or does.
ns-flaw-arity = The number of values after { $name } should be { $takes }, but it is { $given }.
# { $wanted } is one of the ns-type-… below.
ns-flaw-expected = This should be { $wanted }, but it is { $found }.
ns-flaw-empty = The list has no such item.
ns-flaw-arithmetic = This divides by zero, or gives a number that is too large.
ns-flaw-not-now = { $name } is a command, which can be given only under turn.
ns-flaw-undefined = The doctrine does not define { $name }.
ns-flaw-steps = Stopped after { $most } steps. Is this an endless loop?
ns-flaw-depth = Stopped at { $most } calls within calls. Does this recursion ever end?
ns-flaw-memory = Stopped after making { $most } list cells, which is all the memory that it has.
ns-type-value = a value
ns-type-number = a number
ns-type-test = true or false
ns-type-list = a list
ns-type-function = a function
ns-type-node = a node, such as :C
ns-type-move = a move, such as (list :claim :C)
ns-type-side = :me, :them or :neutral
ns-type-direction = a direction, such as :north
ns-type-verb = a verb, such as :claim
ns-type-phase = :opening, :middle or :end
ns-type-goal = a goal, such as :dominance

## What each word does, in one short line

ns-word-target = the node that a move is on
ns-word-verb = :claim, :contest, :capture or :fortify
ns-word-owner = :me, :them or :neutral
ns-word-neighbours = the nodes next to it
ns-word-nodes = all the nodes of a side
ns-word-legal-moves = every move that you can afford now
ns-word-cuts = the nodes that would lose supply with it
ns-word-chokepoints = a side’s nodes that others hang on
ns-word-price = the actions that it takes to win it
ns-word-influence = from −100, theirs, to 100, yours
ns-word-level = how far it is fortified, from 0 to 3
ns-word-defence = its level, with any support
ns-word-cost = the actions that a move costs
ns-word-score = a side’s supplied nodes, counted
ns-word-is-contested = whether it is contested
ns-word-is-supplied = whether it is joined to its core
ns-word-is-braced = whether it is braced
ns-word-is-core = whether it is a core
ns-word-board = every node
ns-word-node = all about a node, as pairs for get
ns-word-group = the nodes of its owner that are joined to it
ns-word-groups = a list of nodes, split into joined groups
ns-word-liberties = the neutral nodes that touch its group
ns-word-distance = the links between two nodes, counted
ns-word-influence-map = each node with its influence
ns-word-encroachment = how hard they press from that direction
ns-word-actions-left = the actions that you still have this turn
ns-word-brace-cost = what a brace adds to a capture here
ns-word-turn-count = the number of this turn
ns-word-phase = :opening, :middle or :end
ns-word-goal = :dominance, :siege, :split or :score
ns-word-history = every action so far
ns-word-forecast = the opponent’s steps, after scouting
ns-word-claim = takes a neutral node
ns-word-contest = marks an enemy node for capture
ns-word-capture = takes a node that you contested
ns-word-fortify = raises a node of yours by one level
ns-word-cut = attacks the node whose loss cuts off most
ns-word-play = plays a move
ns-word-scout = scouts, before the turn’s first action
ns-word-wait = ends the turn
ns-word-resign = abandons the contract
ns-word-if = the first value if the test holds, or else the second
ns-word-cond = (test value) pairs; the first that holds, or else
ns-word-let = names values: (let ((a 1)) a)
ns-word-lambda = makes a function: (lambda (n) n)
ns-word-define = names a value or a function: (define (f n) n)
ns-word-set = changes what a name stands for
ns-word-do = evaluates each in turn, and gives the last
ns-word-and = whether all hold
ns-word-or = whether any holds
ns-word-equal = whether they are the same
ns-word-add = their sum
ns-word-subtract = the first less the rest, or its negative
ns-word-multiply = their product
ns-word-divide = the first divided by the second
ns-word-less = whether the first is less
ns-word-greater = whether the first is greater
ns-word-at-most = whether the first is less or equal
ns-word-at-least = whether the first is greater or equal
ns-word-not = the opposite
ns-word-count = how many items it has
ns-word-map = the function’s result for each item
ns-word-filter = the items for which the function holds
ns-word-sort = the items by the function’s number, least first
ns-word-fold = combines a starting value with each item in turn
ns-word-first = its first item
ns-word-rest = all but its first item
ns-word-nth = an item, counting from 0
ns-word-list = a list of these
ns-word-cons = the list with this in front
ns-word-append = the lists joined
ns-word-reverse = the list backwards
ns-word-has = whether the list has this
ns-word-get = the value beside this key, in a list of pairs
ns-word-min = the least
ns-word-max = the greatest
ns-word-mod = the remainder of a division
ns-word-say = shows these on the deck
