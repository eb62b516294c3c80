### The grammar of Nodespace's commentator: a dry analyst on the player's side, who speaks in lower-case fragments.
### Each line is a weight from 1 to 9, a space, and words. <name> stands for a line of say-name. The display has room for
### 36 characters. A language may have its own lines and weights, but has the same messages and variables.

## Pools

say-noted =
    3 noted
    2 logged
    1 as expected
    1 hm
say-good =
    2 good
    2 tidy
    1 that will do
    1 efficient
say-bad =
    2 untidy
    2 a pity
    1 avoidable
    1 that will cost
say-graph =
    3 the graph
    2 the map
    1 the network

## Annotating. It always marks these.

say-capture =
    3 { $node } taken. <good>
    2 { $node } is ours now
    1 one more: { $node }
say-loss =
    3 { $node } lost. <bad>
    2 they have { $node }
    1 { $node } gone. <noted>
say-their-bridge =
    3 bridge { $node } cut. <good>
    2 { $node } taken. their line is down
    1 past { $node }, they go dark
say-our-bridge =
    3 bridge { $node } cut. <bad>
    2 { $node } lost. our line is down
    1 past { $node }, we go dark
say-contest =
    2 { $node } marked. now we wait
    2 pressure on { $node }
    1 will it answer at { $node }
say-fortify =
    2 { $node } thickens
    1 a wall at { $node }. <noted>
    1 { $node } costs more now

## Observing

say-opening =
    2 link is up. <graph> is quiet
    2 two nodes each. begin
    1 watch first. then decide
say-push =
    3 pushing { $way }. at { $node }
    2 it moves { $way }, on { $node }
    1 { $way }ward. { $node }
say-ahead =
    2 <graph> leans our way
    2 ahead. for now
    1 more ours than theirs. <good>
say-behind =
    2 <graph> leans their way
    2 behind. <noted>
    1 more theirs than ours
say-level =
    2 level. <noted>
    2 <graph> holds its breath
    1 little in it

## Drifting

say-drift =
    1 every edge runs both ways
    1 the fan is louder today
    1 someone drew <graph> once
    1 cores never move. restful
    1 it may be reading us too
    1 rain on the antenna
    1 a node does not mind whose it is

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 it has changed. i am sure of it
    2 a different hand on the same nodes
    1 forget what it was. watch again
say-won =
    2 closed. we won. <good>
    2 won. i never doubted the shape
    1 <graph> is settled. ours
say-lost =
    2 contract closed. we lost
    2 lost. the study will say why
    1 <graph> is settled. theirs
say-recall-beat-it =
    2 we beat its kind once. turn { $turn }
    1 same habits at threat { $threat }. we won
say-recall-lost-to-it =
    2 we lost to its kind. turn { $turn }
    1 same habits at threat { $threat }. we lost
say-recall-unbroken =
    2 once: { $turn } turns, never cut off
    1 that threat { $threat } win. supply held
say-recall-won =
    2 i recall a win on turn { $turn }
    1 we have won at threat { $threat } before
say-recall-lost =
    2 i recall a loss on turn { $turn }
    1 threat { $threat } once got away from us
say-aggressive =
    1 it only ever knew forward
    1 all reach and no roots. always
say-defensive =
    1 it trusts walls. it always will
    1 it would rather keep than gain
say-adaptive =
    1 it was a mirror. we gave it a face
    1 every move of it answered ours
say-asymmetric =
    1 one name. more than one mind
    1 it never means to stay the same

## Directions, for { $way }

say-way-north = north
say-way-north-east = north-east
say-way-east = east
say-way-south-east = south-east
say-way-south = south
say-way-south-west = south-west
say-way-west = west
say-way-north-west = north-west
