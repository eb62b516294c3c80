### Nodespace's screens. They are set in a monospace face on a phone, so shorter is better.
### A node is named by a Latin capital letter in every language. An "action" is a point spent in a turn.

## Names

ns-contract = Contract
ns-kind-control = Territorial Control
ns-kind-encirclement = Node Encirclement
ns-kind-severance = Network Severance
ns-kind-marathon = Supremacy Marathon
ns-kind-training = Guided contract
ns-kind-mapping = Network Mapping
ns-kind-doctrine = Custom Doctrine
# The T is for threat.
ns-kind-at = { $kind } T{ $threat }
ns-topology-clustered = Clustered
ns-topology-linear = Linear
ns-topology-radial = Radial
ns-topology-mapping = Firewalled
ns-opponent-aggressive = Aggressive
ns-opponent-defensive = Defensive
ns-opponent-adaptive = Adaptive
ns-opponent-asymmetric = Asymmetric
ns-character-aggressive = It attacks whatever it can reach, and hardly ever fortifies. Its lines are long and thin. A forecast of its turn always holds.
ns-character-defensive = It fortifies early, braces when contested and attacks only what is cheap. A forecast of its turn always holds.
ns-character-adaptive = It answers your play. It races you if you rush, probes your supply if you dig in, and mends its own when that is in danger. One forecast in ten is a bluff.
ns-character-asymmetric = It does not play the same game all the way through, and it gains actions as time goes on. Watch for the change. One forecast in four is a bluff.
ns-title-novice = Novice
ns-title-runner = Runner
ns-title-operator = Operator
ns-title-analyst = Analyst
ns-title-architect = Architect
ns-title-ghost = Ghost
ns-colour-amber = Amber
ns-colour-green = Green
ns-colour-ice = Ice
ns-colour-rose = Rose
ns-colour-bone = Bone
# For an empty list of nodes or actions.
ns-none = none
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

# At most 4 letters each.
ns-bar-reputation = Rep
ns-bar-credits = Cr
ns-welcome = Take a network node by node, keep your own supplied, and learn to read who you are up against. Nothing is timed.
ns-contracts = Contracts
ns-under-way = Under way
ns-resume = Resume
ns-turn-of = Turn { $turn } of { $limit }
ns-turns = { $count } turns
ns-pays = Pays { $credits } credits, { $reputation } reputation
ns-threat = Threat
ns-threat-number = Threat { $threat }
ns-threat-of = Threat { $threat } of 5
ns-locked = Locked
ns-opens-at = at reputation { $reputation }
ns-needs = Opens at reputation { $reputation }.
ns-deck = Your deck
ns-summary = Summary
ns-summary-text = Your record, title and deck colour
ns-study = Study
ns-study-text = Replay a game and try another way
ns-training-text = Supply, defence and goals in nine turns
ns-missing = Nothing here
ns-missing-text = This device has no such contract to show. If you played it on another device, sign in on both and let them sync.

## The briefing

ns-goal-control = Keep { $nodes } of the { $size } nodes supplied for { $checks } rounds running.
ns-goal-encirclement = Pen the opponent into { $siege } supplied nodes or fewer, own three quarters of the nodes around them, and hold that for { $checks } rounds.
ns-goal-severance = Split the opponent’s nodes into { $groups } separate groups.
ns-goal-severance-held = Split the opponent’s nodes into { $groups } separate groups, and keep them apart for { $checks } rounds running.
ns-goal-marathon = Hold more supplied nodes than the opponent over the last ten rounds.
ns-goal-training = Keep { $nodes } nodes supplied, which means joined to your core, for { $checks } rounds running.
ns-goal-mapping = Keep { $nodes } of the { $size } nodes supplied for { $checks } rounds running.
ns-goal-doctrine = Have a doctrine of your own keep { $nodes } of the { $size } nodes supplied for { $checks } rounds running.
ns-terms-control = Rounds count toward the goal from turn { $from }, but an opponent with no hope left concedes sooner. It has the same goal as you. If nobody has won after turn { $limit }, the score decides: each side’s supplied nodes, added up over the last ten rounds. A tie loses.
ns-terms-encirclement = The goal is checked after each round from turn { $from }. You lose if the opponent keeps { $nodes } nodes supplied for three rounds, or when turn { $limit } ends.
ns-terms-severance = The goal is checked after each round from turn { $from }, and the opponent can win the same way. You lose when turn { $limit } ends.
ns-terms-marathon = After turn { $limit }, each side’s supplied nodes over the last ten rounds are added up, and you need more. In the second half, an opponent with no hope left concedes.
ns-terms-training = A guide tells you each step, and the opponent follows a script. Contracts pay credits (cr), and reputation (rep), which opens harder ones.
ns-terms-mapping = The goal is checked after each round from turn { $from }. You lose if the opponent keeps { $nodes } nodes supplied for three rounds, or when turn { $limit } ends.
ns-terms-doctrine = { ns-terms-control } You take no action yourself, but you can pause and edit between turns.
# How each kind of board is played. { $nodes } are the nodes that matter most, which are marked on the map.
ns-plan-clustered = The groups meet only at the bridges { $nodes }. Guard yours. Take theirs, and all that they hold beyond it is cut off.
ns-plan-linear = Race for the middle, at { $nodes }, then break through. Here a brace adds { $brace } to a capture, so keep your front node’s levels for when it is contested. A node at level 3 cannot be braced: keep contesting theirs until it has no level left to add.
ns-plan-radial = Every spoke meets at the hub, { $nodes }. It is easy to take and hard to keep. While you have it, claim spokes and attack the enemy nodes that are still supplied.
ns-opponent-is = Opponent: { $name }
ns-your-record = Your record
ns-never-met = never met
ns-record-of = won { $won } of { $played }
ns-scoring = Scoring
ns-reputation = Reputation
ns-bonus = Finishing early adds up to 200 credits, and never being cut off adds 50. A defeat pays 50 and costs 2 reputation.
ns-bonus-marathon = Your final share of the board adds up to 500 credits, and never being cut off adds 50. A defeat pays 50 and costs 2 reputation.
ns-bonus-training = It pays once, and leaving it costs nothing.
ns-bonus-mapping = The fee is for all three stages. A sabotage with no mistake adds 400 credits, and never being cut off adds 50. A defeat pays 50 and costs 2 reputation.
ns-practice-text = This is practice. It earns nothing and costs nothing.
ns-accept = Accept contract
ns-busy = { $contract } is under way. Finish or abandon it first.

## The board

ns-practice = Practice
ns-recording = recording
ns-turn = Turn
# At most 6 letters each: the player and the opponent, above their actions.
ns-you = You
ns-them = Them
ns-pool-left = Actions left: { $count }
ns-pool-next = Actions next turn: { $count }
ns-balance = Supply { $own }:{ $other }
ns-bridges = Bridges
ns-map = Map. Your nodes: { $own }. The opponent’s: { $theirs }.
ns-yours = yours
ns-theirs = enemy
ns-neutral = neutral
ns-is-core = core
ns-is-firewall = firewall zone
ns-is-supplied = supplied
ns-is-cut-off = cut off
ns-is-level = level { $level }
ns-is-contested = contested
ns-is-braced = braced
ns-is-bridge = bridge
ns-is-flagged = flagged
ns-is-pulled = influence { $pull }
ns-do-claim = Claim { $node }
ns-do-contest = Contest { $node }
ns-do-capture = Capture { $node }
ns-do-fortify = Fortify { $node }
ns-costs = { $cost ->
    [one] Costs { $cost } action
   *[other] Costs { $cost } actions
}
# These three stand beside a button, in two lines of 22 letters. Each number is of actions.
ns-costs-assault = Costs { $cost }, then { $capture } to capture
ns-costs-assault-braced = Costs { $cost }, then { $capture } to capture ({ $braced } if braced)
ns-costs-brace = Costs { $cost }. After it they need { $capture }, and have { $pool }.
ns-cuts-off = { $count ->
    [one] Taking it cuts off { $count } node
   *[other] Taking it cuts off { $count } nodes
}
# Five of these share one line, so at most 8 letters in a word.
ns-undo = Undo
ns-inspect = Inspect
ns-scout = Scout
ns-tools = Tools
ns-end-turn = End turn
# Ends every remaining turn of a lost contract at once.
ns-run-out = Run it out
ns-preview = Preview
ns-preview-cuts = Would cut off { $nodes }
ns-preview-leaves = Then: { $supplied } supplied, { $count } to spend
ns-debrief = Debrief
ns-silent = No answer
ns-silent-text = The opponent has stalled. Your game is saved.
ns-analyst = Analyst:

## The goal meter

ns-meter = Goal
# Labels of bars. Two may share a line, so at most 22 letters each when filled in.
ns-meter-nodes = Goal { $need } nodes, have { $have }
ns-meter-penned = Enemy: { $have }, down to { $need }
ns-meter-ring = Ring held: { $have } of { $need }
ns-meter-their-groups = Their groups: { $have } of { $need }
ns-meter-own-groups = Yours: { $have }, lose at { $need }
ns-meter-score = Score: you { $own }–{ $other }
ns-meter-held = Rounds held: { $held } of { $rounds }
# What is needed next. At most 38 letters each.
ns-meter-reach = Reach it, then hold it for { $rounds } rounds.
ns-meter-once = A split wins from turn { $turn } on.
ns-meter-early = Met! Hold to turn { $turn }, or they quit.
ns-meter-hold = { $rounds ->
    [one] Met! Hold it through this round.
   *[other] Met! Hold it for { $rounds } more rounds.
}
ns-meter-or-score = Reach it, or lead on score at turn { $turn }.
ns-meter-scored-from = Your nodes score from turn { $turn } on.
ns-meter-score-decides = The higher score wins after turn { $turn }.
ns-meter-they-lead = They lead! It counts from turn { $turn }.
ns-meter-they-hold = { $rounds ->
    [one] Stop them, or they win this round!
   *[other] Stop them, or they win in { $rounds } rounds!
}
ns-meter-lost = This contract can no longer be won.

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = Last actions
ns-log-begin = Your move. Select a node to see what it costs.
ns-log-you = You:
ns-log-them = Opponent:
ns-log-turn = Turn { $turn }, your move.
ns-log-at-stake = { $count ->
    [one] Their capture would cut off { $count } node.
   *[other] Their capture would cut off { $count } nodes.
}
ns-log-breach = Firewall event: { $node } drops to level 0.
ns-did-claim = claimed { $node }
ns-did-contest = contested { $node }
ns-did-capture = captured { $node }
ns-did-cut = captured { $node } and cut off { $nodes }
ns-did-fortify = fortified { $node }
# { $action } is one of those above.
ns-did-again = { $action } ×{ $times }
ns-did-scout = scouted
ns-did-wait = ended the turn
ns-did-resign = gave up
ns-taken-back = Taken back: { $action }.
ns-forecast = They plan: { $steps }. If stopped: { $next }.

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = The opponent is moving.
ns-refused-over = The contract is over.
ns-refused-core = A core cannot be changed.
ns-refused-source = No source of yours is next to it.
ns-refused-firewall = A firewall zone needs two of your sources next to it.
ns-refused-scripted = Only your doctrine plays here.
ns-refused-cut-off = It is cut off from your core.
ns-refused-fortified = It is fully fortified.
ns-refused-unripe = You can capture it next turn.
ns-refused-spent = No actions left. End your turn.
ns-refused-dear = It costs { $cost }, and you have { $left }.
ns-refused-changed = That node has changed.
ns-refused-resting = You can scout again on turn { $turn }.
ns-refused-acted = Scout before your first action.
ns-refused-undo = Nothing to take back this turn.
ns-refused-guided = First: { $action }.

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = The discs are yours, and A is your core. Tap C to select it, and again to claim it. A claim takes a neutral node next to yours.
ns-lesson-end = A node gained this turn cannot reach further until the next. End your turn, and watch the diamonds.
ns-lesson-source = C is now a source: a supplied node that you held when the turn began. Claim E from it.
ns-lesson-saving = After the first turn you get 3 actions, and one more if you left any unspent. End your turn.
ns-lesson-supply = A node is supplied while your own nodes join it to your core. Claim G. It hangs on E, so E is a bridge, marked by an arc.
ns-lesson-watch = Bright links carry supply. Only supplied nodes score or defend. End your turn.
ns-lesson-contest = Taking an enemy node needs two turns. Select H to see the whole price, and what it would cut off. Then contest it.
ns-lesson-ripen = H still works for its owner. You can capture it next turn, and only then. End your turn.
ns-lesson-capture = The opponent has contested E, but from nodes that hang on H. Capture H, and see what happens to them.
ns-lesson-cut = F and D are cut off. They cannot defend or attack. Now fortify H, so that it costs more to take.
ns-lesson-lapse = With no source next to E, the opponent cannot capture it, and its contest will lapse. End your turn.
ns-lesson-brace = H is contested. Fortifying it now also braces it, which raises the price of their capture. Fortify H.
ns-lesson-weak = A cut-off node has no defence, whatever its level. Contest F.
ns-lesson-together = Several contests can run at once. Contest D too.
ns-lesson-hold = End your turn, and see whether H holds.
ns-lesson-take = The price put them off. Your own contests are ready. Capture F.
ns-lesson-last = Capture D. That makes eight supplied nodes, and fills the goal meter at the top.
ns-lesson-check = Reaching the goal does not win. You must still have it when three rounds in a row end. End your turn.
ns-lesson-guard = One round held. But G is contested: lose it, and the count starts again. Fortify G.
ns-lesson-defence = Each level costs you 1 action. Capturing G now costs them 3, and they have 3. Fortify G again.
ns-lesson-wall = They can still pay. Fortify G once more: at level 3, with two friends and a brace, it costs 4.
ns-lesson-second = G is out of reach, but that took three actions. End your turn.
ns-lesson-price = Two rounds held. Their defence works the same way: F cost you 1 to contest, but Z is fortified and costs 3. Contest Z.
ns-lesson-again = One action is left, and H is contested. It has room for one more level, so it can be braced. Fortify H.
ns-lesson-third = End your turn to win. In a real contract, rounds count only from a set turn, but an opponent with no hope gives up sooner.
ns-lesson-done = That is the game: claim fast, attack what is cheap or what their supply hangs on, and brace to hold your goal.

## Tools

ns-to-map = Back to the map
ns-nodes = Node list
ns-whole-log = Whole log
ns-profile = Opponent
ns-influence = Influence
ns-next-group = Next group
ns-flag = Flag node
ns-link = Link groups
ns-regions = Compare regions
ns-snapshots = Snapshots
ns-record = Record macro
ns-replay = Replay macro
# The quiet drone that tells who holds more.
ns-hum = Ambient hum
ns-help = Rules and keys
ns-abandon = Abandon
ns-abandon-title = Abandon this contract?
ns-abandon-text = It pays nothing, and costs 2 reputation. If you only leave the board, the contract waits for you.
ns-abandon-free = It costs nothing. If you only leave the board, the game waits for you.
ns-scouting-locked = Scouting opens at reputation { $reputation }.
ns-flagged = { $node } is flagged.
ns-unflagged = { $node } is no longer flagged.
ns-group-of = Group: { $nodes }.
ns-choose = Choose { $node }
ns-choose-second = Pick a node outside { $node }’s group.
ns-same-group = Those are in the same group.
ns-path = Cheapest path: { $nodes }. Actions to take what lies between: { $cost }.
ns-no-path = Every path between them runs through the enemy core.
ns-macro-recording = Recording your actions. Choose Record macro again to stop.
ns-macro-nothing = Nothing was recorded.
ns-macro-recorded = Macro: { $actions }.
ns-macro-none = Record a macro first.
ns-macro-stopped = Macro stopped at { $action }. { $reason }
ns-snapshot = Take a snapshot
ns-snapshot-taken = Snapshot { $number } of { $most } taken.
ns-snapshots-full = All { $most } snapshots are used. Remove one first.
ns-snapshots-text = A snapshot keeps the board as it is. Pick one to compare it with the present, or two to compare them.
ns-snapshot-name = Snapshot { $number }, turn { $turn }
ns-snapshot-drop = Remove snapshot { $number }
ns-now = Now
ns-compare = Compare
ns-changed = Changed hands
ns-changed-to-you = To you
ns-changed-to-them = To the opponent
ns-strategy-same = The opponent’s strategy is the same in both. { $posture }
ns-strategy-shift = The opponent’s strategy differs. First: { $before } Second: { $after }

## A node, a group and the opponent

ns-node = Node { $node }
ns-group = { $node }’s group
ns-owner = Owner
ns-level = Level
ns-defence = Defence
ns-supply = Supply
ns-price = Actions to take
ns-priceless = cannot be taken
ns-losing-cuts = Losing it cuts off
ns-taking-cuts = Taking it cuts off
ns-neighbours = Neighbours
ns-whole-group = Show its whole group
ns-joined-to = Next to { $nodes }
ns-size = Nodes
ns-supplied = Supplied
ns-border = Nodes around it
ns-advice-best = { $action }: it looks like your best action now.
ns-advice-rather = You could act here, but this looks better: { $action }.
ns-advice-reconnect = Join it to your core again before the opponent takes it.
ns-advice-bypass = Other nodes hang on it. Fortify it, or open a second route.
ns-advice-capture = Keep a source next to it, and capture it next turn.
ns-advice-leave = Nothing to do here for now.
ns-lately = Its last five turns
ns-posture-unseen = It has shown nothing yet.
ns-posture-expanding = It is spreading into neutral nodes.
ns-posture-entrenching = It is digging in.
ns-posture-attacking = It is attacking your border.
ns-posture-cutting = It is going for your supply.
ns-count-claim = Claims
ns-count-contest = Contests
ns-count-capture = Captures
ns-count-fortify = Fortifications

## Rules and keys

ns-legend = The map
ns-legend-own = Yours
ns-legend-enemy = The opponent’s
ns-legend-neutral = Neutral
ns-legend-core = Core
ns-legend-level = Level 2
ns-legend-cut = Cut off
ns-legend-contest = Contested
ns-legend-brace = Braced
ns-legend-bridge = Bridge: others hang on it
ns-legend-forecast = In the forecast
ns-legend-fallback = Their fallback
ns-legend-stake = Cut off if the selected node falls
ns-legend-flag = Flagged
ns-legend-firewall = Firewall zone
ns-rule-turns = A turn gives 3 actions, or 4 if you left any unspent. Your first gives 2. Claiming a neutral node costs 1, and so does fortifying one of yours, up to level 3. You can take actions back until you end the turn.
ns-rule-supply = A node is supplied while its owner’s nodes join it to their core. Otherwise it is cut off: it does not score, defend or attack. You claim, contest and capture next to a source, which is a supplied node of yours that you did not gain this turn.
ns-rule-contests = Contest an enemy node on one turn, and capture it on the next or the contest lapses. Fortifying a contested node braces it: on this board, that capture then costs { $brace } more. The new level may raise the cost too. A node at level 3 cannot be braced.
ns-rule-defence = Defence is a node’s level, plus 1 if it is fortified and has two friendly neighbours. From defence 0 to 4, a contest costs 1, 2, 2, 3, 3 and a capture 1, 1, 2, 2, 3.
ns-rule-scouting = Scouting is free, before a turn’s first action, once in five turns. It shows what the opponent plans if you wait, and its fallback if you stop that. The opponent is held to both.
ns-keys = Keys
ns-key-move = Move to a neighbour
ns-key-arrows = Arrows or number pad
ns-key-wait = Wait
ns-key-commit = Act; hold to preview
ns-key-inspect = Inspect; twice for the group; hold for influence
ns-key-enter = Enter
ns-key-backspace = Backspace
ns-key-escape = Esc

## The debrief

ns-victory = Victory
ns-defeat = Defeat
ns-won-by-dominance = You held the network, and won on turn { $turn }.
ns-won-by-siege = Your siege held, and you won on turn { $turn }.
ns-won-by-split = You split their network on turn { $turn }.
ns-won-by-score = You won on score, { $own } to { $other }.
ns-won-by-resigned = The opponent conceded on turn { $turn }.
ns-lost-by-dominance = The opponent held the network, and won on turn { $turn }.
ns-lost-by-split = Your network was split on turn { $turn }.
ns-lost-by-score = You lost on score, { $own } to { $other }.
ns-lost-by-turns = Turn { $turn } ended with the goal unmet.
ns-lost-by-resigned = You abandoned the contract on turn { $turn }.
ns-unlock-5 = Now open: threat 2, Node Encirclement and Network Severance.
ns-unlock-12 = Now open: doctrines, and Custom Doctrine contracts.
ns-unlock-15 = Now open: threat 3, scouting and Network Mapping.
ns-unlock-25 = Now open: threats 4 and 5, and snapshots.
ns-unlock-50 = Now open: the Supremacy Marathon.
ns-pay = Pay
ns-pay-fee = Fee
ns-pay-consolation = For your trouble
ns-pay-speed = Unused turns
ns-pay-territory = Share of the board
ns-pay-unbroken = Never cut off
ns-pay-script = Played by a doctrine
ns-pay-flawless = Sabotage with no mistake
ns-pay-total = Credits in all
ns-analysis = Analysis
ns-efficiency = Efficiency
ns-bridges-held = Bridges held
ns-analysis-text = Efficiency counts the actions that were neither idle nor spent on a contest that lapsed. Supply counts the rounds that ended with nothing cut off. Bridges are counted each round.
ns-setbacks = Where it was lost
ns-turn-number = Turn { $turn }
ns-setback-lost = Lost { $nodes }
ns-setback-cut = Cut off: { $nodes }
ns-setback-conceded = They claimed { $nodes }
ns-setback-outbuilt = The opponent got more from the round.
ns-moral = One lesson
ns-moral-supply = You were cut off too often. Before you push on, fortify the bridge behind you or open a second route.
ns-moral-idle = You left many actions unspent, and only one carries over. Spend the rest, if only on fortifying.
ns-moral-lapsed = Many of your contests lapsed. Contest only what you can still pay for once it is braced.
ns-moral-walls = You fortified more than you needed to. Levels do not score, and count for nothing once cut off.
ns-moral-bracing = You lost nodes that you could have braced. One action on a contested node often puts it out of reach.
ns-moral-control = Neutral nodes are the cheapest there will ever be. Claim the middle first, and fortify afterwards.
ns-moral-encirclement = Take the nodes that their supply runs through. What is cut off does not count as theirs in a siege.
ns-moral-severance = Find two nodes that parts of their network hang on, and contest both in one turn.
ns-moral-marathon = Only the last ten rounds score. Keep a compact shape until then, with two routes to every node.
ns-moral-mapping = Spend your extra actions on reaching the centre by two routes, since a firewall zone needs two sources.
ns-moral-doctrine = Watch the turns above in the study, and see what your doctrine did in place of claiming, bracing or capturing.

## The summary

ns-played = Played
ns-win-rate = Won
ns-credits = Credits
ns-next-title = Credits toward { $title }
ns-top-title = There is no higher title.
ns-try-next = Try next
ns-best = Best contract
ns-worst = Worst contract
ns-recent = Recent contracts
ns-close-won = Won on turn { $turn }
ns-close-lost = Lost on turn { $turn }
ns-close-abandoned = Abandoned on turn { $turn }
ns-close-open = Unfinished, turn { $turn }
ns-paid = { $credits } cr · { $reputation } rep
ns-colours = Deck colour
ns-colours-text = Credits unlock colours, and are never spent.
ns-damaged = Damaged saves
ns-damaged-save = Download a damaged save
ns-damaged-text = It could not be loaded. Its contract goes on from the last whole round that was stored.

## Two devices, and the study

ns-fork = Choose a line
ns-fork-text = This contract was played on from two devices. Choose the line to go on with. The other is kept in the study.
ns-line = Line { $number }
ns-line-choose = Go on with line { $number }
ns-line-state = Turn { $turn } · supply { $supplied }
ns-study-empty = Finished contracts appear here. Replay one, branch from any turn, and compare how the two lines went.
ns-as-played = As played
ns-branch = Branch { $number }
ns-set-aside = Set aside
ns-branch-here = Branch at turn { $turn }
ns-bookmark = Bookmark
ns-bookmarks = Bookmarks
ns-other-lines = Other lines
ns-parted = The lines part on turn { $turn }.
# { $state } is one of the ns-close-… above.
ns-line-ended = This line has ended: { $state }
ns-this-line = This line
ns-branch-name = Name
ns-branch-delete = Delete
ns-branch-delete-title = Delete this line?
ns-branch-delete-text = It leaves the study on all your devices. The contract’s other lines stay.
ns-earlier-turn = Previous turn
ns-earlier = Previous action
ns-later = Next action
ns-later-turn = Next turn

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

# At most 10 letters each.
ns-stage-1 = Intrusion
ns-stage-2 = Territory
ns-stage-3 = Sabotage
ns-stage-of = Stage { $number } of 3: { $name }
ns-stages = Three stages
ns-cartridge-done = done
ns-cartridge-loaded = in the deck
ns-cartridge-waiting = waiting
ns-mapping-lead = Break in by solving puzzles, take the network that you find, and sabotage it from the nodes that you hold.
ns-handed-over = Handed over
ns-hazards = Hazards
ns-intrusion-goal = Open { $count } locks to extract the network. Each is a line to be won in a few moves.
ns-intrusion-hazard = One mistake or hint raises the next stage’s threat to 4, and three raise it to 5.
ns-intrusion-result = The network, as the intrusion found it
ns-territory-hazard = The two boxed nodes are firewall zones: either side needs two sources next to one to take it. Every fifth round, a firewall event drops one fortified node, of either side, to level 0.
ns-territory-head-start = For the first ten turns you have 4 actions, since nobody knows that you are in.
ns-sabotage-goal = Strike from { $nodes }: what you hold nearest to their core. Each has a lock to open.
ns-sabotage-hazard = One mistake or hint forfeits the bonus of { $credits } credits. A node that you fortified has a shorter lock.
ns-territory-result = The nodes that you held
ns-locks-open = Locks open
ns-mistakes = Mistakes
ns-flawless = Bonus
ns-flawless-lost = forfeited
ns-start-stage = Run the cartridge
ns-lock-of = Lock { $number } of { $total }
ns-lock-at = Node { $node }
ns-next-lock = Next lock
ns-swap = Swap cartridge
ns-chain-abandoned = You abandoned the contract before its last stage was done.
ns-chain-won = The sabotage is done, and the network is yours.
