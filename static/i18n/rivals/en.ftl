### English. What the rivals say: RIVAL-MOMENT-N, plain text of at most 60 characters.

## Pip: an eager parrot chick of Mirror Lake. Copies moves and echoes words.

pip-start-1 = A game! A game! I love a game!
pip-start-2 = I practised with the bird in the lake. We drew.
pip-start-3 = Good luck! Good luck! Ooh, that’s fun to say.
pip-start-4 = I’ve got a plan! What’s yours? That’s mine too!
pip-start-5 = Fresh out of the egg and ready, ready, ready!

pip-threat-1 = Nearly there! Nearly there! Oops. Was that out loud?
pip-threat-2 = Don’t look at my line! Pretty line, pretty line.
pip-threat-3 = One more! One more! My feathers are all fizzy!
pip-threat-4 = Did I do that? I did! I did!
pip-threat-5 = Pip wants a winner! Pip wants a winner!

pip-block-1 = Blocked! Blocked! I’ve learnt a new word!
pip-block-2 = Ooh, I was going there! Who’s the copycat now?
pip-block-3 = Bonk! Just like that time with the window.
pip-block-4 = You saw it! You saw it! Did I squawk?
pip-block-5 = Good move! Good move! Can I borrow it?

pip-fork-1 = This way? That way? This way? That way?
pip-fork-2 = Two threats! And I’ve only got one beak!
pip-fork-3 = Uh-oh. Uh-oh. That’s one uh-oh for each.
pip-fork-4 = Hey! Saying things twice is my trick!

pip-trap-1 = Two ways to win! Even my threat has an echo!
pip-trap-2 = Here or there! Here or there! I can’t sit still!
pip-trap-3 = A fork! A fork! And I can’t even use a spoon!

pip-turnaround-1 = My turn to say uh-oh? Already? Uh-oh!
pip-turnaround-2 = I nearly win, you nearly win! Copycat!
pip-turnaround-3 = Wait, wait! The mirror’s the wrong way round!
pip-turnaround-4 = I was chasing! Now I’m chased! Flap, flap!

pip-won-1 = I won! I won! Who’s a clever bird?
pip-won-2 = I learnt it all from you! From you!
pip-won-3 = Wait till I tell the bird in the lake!
pip-won-4 = Good game! Good game! Again? Again?

pip-lost-1 = You won! You won! I’m copying that next time!
pip-lost-2 = Fell off my perch! Again, again!
pip-lost-3 = Hooray! Hooray! Oh. It’s your hooray.

pip-drawn-1 = Same as you! Same as you! My favourite score!
pip-drawn-2 = A draw! A draw! We match!

## Mo: a nervous mole bricklayer of the Brickworks. Blocks early and talks site safety.

mo-start-1 = Hard hat on? Good. I’m wearing two.
mo-start-2 = Before we begin, please note your nearest exit.
mo-start-3 = Nothing’s gone wrong yet. That’s what worries me.
mo-start-4 = I’ve done a risk assessment. It says stay in bed.
mo-start-5 = Welcome to the site. No running, no sudden lines.

mo-threat-1 = Er, mind your head. Line nearly finished.
mo-threat-2 = One brick to go. Oh, I do hope it’s level.
mo-threat-3 = I seem to be attacking. Is there a form for that?
mo-threat-4 = Caution: mole at work. Possibly even winning.
mo-threat-5 = Sorry! I should have put cones round that.

mo-block-1 = Site closed? Quite right. Safety first.
mo-block-2 = Oh, that’s a lovely wall. Who does your pointing?
mo-block-3 = Phew. I was getting dizzy up that ladder.
mo-block-4 = I knew I should have got planning permission.
mo-block-5 = Blocked, and fully up to code. I’m quite moved.

mo-fork-1 = Two cracks and only one trowel!
mo-fork-2 = Evacuate! Calmly! In an orderly panic!
mo-fork-3 = This was not covered in the safety briefing.
mo-fork-4 = Oh dear. That was a load-bearing gap.

mo-trap-1 = Two ways to win. I always fit a fire exit.
mo-trap-2 = Please stand clear. Both sides are coming down.
mo-trap-3 = I only built the second threat as a backup!

mo-turnaround-1 = This is what comes of leaving my tunnel!
mo-turnaround-2 = Who turned the crane round?
mo-turnaround-3 = I look up for one moment, and it’s raining bricks!
mo-turnaround-4 = Back behind the sandbags! I never liked attacking.

mo-won-1 = I won? Is everyone all right?
mo-won-2 = Job done, and not one stubbed toe.
mo-won-3 = Solid as a brick. May I stop shaking now?
mo-won-4 = A win! I’ll celebrate with a lukewarm tea.

mo-lost-1 = That’s going in the accident book.
mo-lost-2 = Fine workmanship. I’ll be under the wheelbarrow.
mo-lost-3 = I knew I needed a wall behind the wall.

mo-drawn-1 = A draw. Nothing fell on anyone. Perfect.
mo-drawn-2 = Dead level. I checked the bubble twice.

## Sage: a serene old tortoise of the Still Garden. Holds the centre; dry, unhurried proverbs.

sage-start-1 = Sit. The moss will make room.
sage-start-2 = I set out for this game last spring.
sage-start-3 = Who keeps to the middle has less far to walk.
sage-start-4 = Take your time. I have a century to spare.
sage-start-5 = Every game starts quietly. So does lettuce.

sage-threat-1 = Even a slow river reaches the doorstep.
sage-threat-2 = The plum is ripe. I merely mention it.
sage-threat-3 = One step remains. I may take it this very year.
sage-threat-4 = Who watches the clouds should also watch the path.
sage-threat-5 = Do not mistake a tortoise for a stone.

sage-block-1 = A shut gate is a fine place for a nap.
sage-block-2 = The root meets a rock. The root has time.
sage-block-3 = Not every seed is meant to be lunch.
sage-block-4 = You noticed. The hare never did.
sage-block-5 = Ah, well. Where I stop, I am at home.

sage-fork-1 = One cannot chase two hares. Or, in my case, one.
sage-fork-2 = When it rains from both sides, admire the rain.
sage-fork-3 = Two gates open, and me with these legs.
sage-fork-4 = For days like this, one carries a shell.

sage-trap-1 = The path divides. Both ways lead to my lettuce.
sage-trap-2 = Catch one falling leaf, and the other lands.
sage-trap-3 = Slowly, slowly, and then from both sides.

sage-turnaround-1 = The wind turns faster than I do.
sage-turnaround-2 = So. The lettuce bites back.
sage-turnaround-3 = Who shakes the tree must expect the plum.
sage-turnaround-4 = I have raised an eyebrow. Give it time.

sage-won-1 = The last to hurry is the first to arrive.
sage-won-2 = Victory fades. Still, I shall chew it slowly.
sage-won-3 = Every gardener loses a crop. Plant again.
sage-won-4 = There. And the tea is still warm.

sage-lost-1 = On her back, the tortoise discovers the sky.
sage-lost-2 = Two hundred years, and still a new lesson.
sage-lost-3 = Well played. I shall be upset by winter.

sage-drawn-1 = The pond is level from either bank.
sage-drawn-2 = No one arrived. My favourite kind of walk.

## Bruno: a boisterous boar racer of the Thunder Track. Loud, big-hearted, always straight ahead.

bruno-start-1 = Engines on, friend! I AM the engine!
bruno-start-2 = My plan? Straight ahead! My other plan? FASTER!
bruno-start-3 = Tusks polished! Belly full! LET’S RACE!
bruno-start-4 = Hear that thunder? That’s me warming up!
bruno-start-5 = Hugs at the finish, whoever wins!

bruno-threat-1 = HOME STRAIGHT! Coming through!
bruno-threat-2 = I can smell the finish! Smells like TRUFFLES!
bruno-threat-3 = Check your mirrors, friend! That’s all boar!
bruno-threat-4 = One more push! Somebody warm up the flag!
bruno-threat-5 = HONK HONK! This is me being sneaky!

bruno-block-1 = OOF! Who parked that there?
bruno-block-2 = Right on the snout! HA! Good one!
bruno-block-3 = So THAT’S what brakes are for!
bruno-block-4 = How did you know? Was it the shouting?
bruno-block-5 = Into the hay bales! I LOVE the hay bales!

bruno-fork-1 = Passing me on BOTH sides? What a driver!
bruno-fork-2 = Left! No, right! Oh, TRUFFLES!
bruno-fork-3 = Two lanes! Even I’m not that wide!
bruno-fork-4 = Nobody told me this track had BENDS!

bruno-trap-1 = Two threats! One for each TUSK!
bruno-trap-2 = Pick a lane, friend! I’ll take the other!
bruno-trap-3 = A STAMPEDE! And all of it is me!

bruno-turnaround-1 = WHOA! Where did you come from?
bruno-turnaround-2 = HA! Now it’s a RACE!
bruno-turnaround-3 = Hey! That’s MY dust I’m eating!
bruno-turnaround-4 = A handbrake turn! My bristles are on end!

bruno-won-1 = FINISH LINE! Now how do I stop?
bruno-won-2 = YES! Come up here, the podium’s big enough!
bruno-won-3 = What a race! Acorns for everyone, on me!
bruno-won-4 = VICTORY LAP! Hop on, friend!

bruno-lost-1 = WHAT A FINISH! Come here, you get a hug!
bruno-lost-2 = I’m not crying! It’s mud! PROUD mud!
bruno-lost-3 = Beaten by a snout! Three cheers for you!

bruno-drawn-1 = PHOTO FINISH! And we both look great!
bruno-drawn-2 = Snout to snout! We’ll split the truffle!

## Vex: a sly, elegant spider of Silk Hollow. A silky hostess who sets quiet traps.

vex-start-1 = Do come in, darling. I’ve just redecorated.
vex-start-2 = Sit anywhere. You’ll find it hard to get up.
vex-start-3 = A guest! And just in time for dinner.
vex-start-4 = A friendly game. Hardly any strings attached.
vex-start-5 = I’d shake hands, but we would be here all night.

vex-threat-1 = Oh, that? Just a loose thread, darling.
vex-threat-2 = Do admire the ceiling for a moment.
vex-threat-3 = One last stitch. Hold still, won’t you?
vex-threat-4 = More tea? No need to look at the board.
vex-threat-5 = The table is very nearly laid.

vex-block-1 = Careful, darling. That was my best silk.
vex-block-2 = A guest who dusts. How thoughtful.
vex-block-3 = You found that one. I do love an observant guest.
vex-block-4 = Declining my invitation? I shall send another.
vex-block-5 = Snip. And I had it made to your measure.

vex-fork-1 = Eight eyes, and I still walked into that.
vex-fork-2 = A web of your own? In my parlour? How daring.
vex-fork-3 = Oh, exquisite. You must tell me who weaves for you.
vex-fork-4 = So this is how the guests feel.

vex-trap-1 = The silk or the lace, darling? Either will hold.
vex-trap-2 = Pull whichever thread you like. I insist.
vex-trap-3 = Two doors, and both lead to the dining room.

vex-turnaround-1 = My, my. The guest has teeth.
vex-turnaround-2 = Darling, one does not chase the hostess.
vex-turnaround-3 = Who has been rearranging my seating plan?
vex-turnaround-4 = I very nearly dropped a stitch. And a teacup.

vex-won-1 = There. All wrapped up.
vex-won-2 = Silk suits you, darling. I knew it would.
vex-won-3 = A delicious evening. Do drop in again.
vex-won-4 = You were marvellous. I had to use my good thread.

vex-lost-1 = Leaving so soon? And with my victory, too.
vex-lost-2 = Beautifully done. I curtsy with every knee.
vex-lost-3 = Quite unravelled. You simply must come back.

vex-drawn-1 = A tie, darling. Silk, naturally.
vex-drawn-2 = No one was eaten. What an unusual party.

## Nyx: a calm night-moth astronomer of the Observatory. Spare, exact, never cruel.

nyx-start-1 = The sky is clear. Let us begin.
nyx-start-2 = Good evening. I have dimmed the lamp. It distracts me.
nyx-start-3 = If I see the ending, I will tell you.
nyx-start-4 = Every constellation begins in the dark.
nyx-start-5 = Lens polished. Wings folded. Ready.

nyx-threat-1 = I am one move from winning. You should know.
nyx-threat-2 = One star is missing. I know where it goes.
nyx-threat-3 = An alignment is near. Look closely.
nyx-threat-4 = Forecast: an eclipse, on my next move.
nyx-threat-5 = That faint light is a threat. It is not far.

nyx-block-1 = Correct. That was the point.
nyx-block-2 = A cloud, precisely where I was looking.
nyx-block-3 = Well observed. I amend my chart.
nyx-block-4 = Eclipsed. Neatly, too.
nyx-block-5 = You saw it with no telescope. Noted.

nyx-fork-1 = Two threats. One reply. The arithmetic is yours.
nyx-fork-2 = A double star. I am glad I saw it.
nyx-fork-3 = I have checked every orbit. The win is yours.
nyx-fork-4 = I see your win from here. It is very bright.

nyx-trap-1 = Two threats. You can eclipse only one.
nyx-trap-2 = It is settled. The light has yet to reach us.
nyx-trap-3 = Every path now ends at my star. I checked.

nyx-turnaround-1 = Retrograde. Now I am the one defending.
nyx-turnaround-2 = The sky has turned. I turn the telescope.
nyx-turnaround-3 = Your comet is one move from impact. Noted.
nyx-turnaround-4 = From shadow to flame. You have my attention.

nyx-won-1 = The stars align. It was mostly arithmetic.
nyx-won-2 = Observation complete. Thank you for the company.
nyx-won-3 = Mine, tonight. The sky will be here tomorrow.
nyx-won-4 = One move made the difference. Look for it.

nyx-lost-1 = You win. I shall name a star for it.
nyx-lost-2 = My chart was wrong. That is how discoveries begin.
nyx-lost-3 = Brighter than the lamp. I do not say that lightly.

nyx-drawn-1 = Equinox. Neither of us has the longer night.
nyx-drawn-2 = A stable orbit. No one falls.
