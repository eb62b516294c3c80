### German. Translated by a language model.

solo-continue = Weiter
solo-resume = Fortsetzen
solo-best = Rekord
drill-side = Du spielst { $side }
drill-pairs = Paare: { $own } zu { $other }
drill-hinted = der Tipp
drill-right = Genau so!
drill-wrong = Nicht ganz

## The journey

journey-next = Als Nächstes: { $stage }
journey-stars = { $stars } von { $total } Sternen
journey-closed = Gewinne die Boss-Etappe gegen { $rival }, um hierher zu kommen.
journey-done = Die Reise ist geschafft
journey-done-text = Du kannst jede Etappe wiederholen und ihre Sterne holen.
stage-opens = { $rival } beginnt
stage-perfect = Alle drei Sterne!
stage-missed = Noch ein Stern: { $goal }
quest-moves = Züge: { $moves } · Ziel { $par }
goal-win = Gewinne.
goal-within = Gewinne binnen { $moves } Zügen.
goal-fork = Gewinne nach einem Zug, der in zwei Richtungen droht.
goal-unaided = Gewinne ohne Tipp und ohne Zugrücknahme.
goal-untouched = Gewinne, ohne je einen Zug vor der Niederlage zu stehen.
goal-captures = { $pairs ->
    [one] Schlage ein Paar und gewinne.
   *[other] Schlage { $pairs } Paare und gewinne.
}
rule-race-left = { $left ->
    [one] Noch 1 Zug
   *[other] Noch { $left } Züge
}
rule-race-lost = Deine Züge sind aufgebraucht.
rule-strikes-left = { $left ->
    [0] Keine Drohung erlaubt
    [one] 1 Drohung erlaubt
   *[other] { $left } Drohungen erlaubt
}
rule-strikes-lost = Das war eine Drohung zu viel.

world-pip = Der Spiegelsee
world-mo = Die Ziegelei
world-sage = Der stille Garten
world-bruno = Die Donnerpiste
world-vex = Der Seidengrund
world-nyx = Die Sternwarte

habit-pip = Pip spiegelt deine Züge und bemerkt die Gefahr erst, wenn dir nur noch ein Zug zum Sieg fehlt. Bau deine Reihe, während er sein Spiegelbild bewundert.
habit-mo = Mo blockt deine längste Reihe viel früher als nötig und sieht keine Gabel (zwei Drohungen zugleich) kommen. Beschäftige ihn mit einer Reihe, während quer dazu eine zweite wächst.
habit-sage = Sage opfert viel, um nahe der Mitte zu bleiben. Lass sie ihr und bau weiter außen, wo sie zu spät kommt.
habit-bruno = Bruno baut seine längste Reihe aus, wann immer er kann, und verpulvert seine Drohungen früh. Blocke ihn mit Steinen, die auch deinen Reihen nützen.
habit-vex = Vex hält ihre Drohungen zurück und setzt heimlich dort, wo sich ihre Reihen kreuzen. Diese stillen Züge schenken dir Zeit: Drohe zuerst und lass nicht locker.
habit-nyx = Nyx macht keine Fehler, sagt aber immer Bescheid, sobald sie den Sieg erzwingen kann. Solange sie dazu schweigt, ist für dich vielleicht noch alles drin. Sagt sie es, nimm Züge zurück und schau noch einmal hin.

boss-pip = Sprung im Spiegel: Auf Pips Seite des Sees liegen Felsen, und du musst binnen { $limit } Zügen gewinnen.
boss-mo = Eingemauert: Mo hat drei Mauern, und du verlierst, wenn er mehr als { $limit }-mal zu gewinnen droht.
boss-sage = Alles mit Maß: Nur genau fünf gewinnen, und Sage beginnt in der Mitte.
boss-bruno = Fotofinish: Die Zeit ist knapp, und du musst binnen { $limit } Zügen gewinnen.
boss-vex = Fadenriss: Vex hat zwei Bomben, und jede entfernt einen deiner Steine.
boss-nyx = Totale Finsternis: Fehlt Nyx jemals nur ein Zug zum Sieg, verlierst du.

stage-pip-1 = Spieglein, Spieglein
stage-pip-1-tip = Pip antwortet auf dem Feld gegenüber. Schaffe zwei Wege zum Sieg: Er kann nur einen versperren.
stage-pip-2 = Offenes Wasser
stage-pip-2-tip = Drei in einer Reihe mit Platz an beiden Enden sind nicht aufzuhalten.
stage-pip-3 = Trittsteine
stage-pip-3-tip = Pip spiegelt links und rechts, also weißt du, wo sein Stein landet. Nutze ihn als Stufe.
stage-pip-4 = Nach dir
stage-pip-4-tip = Diesmal beginnt Pip. Bau zwei kurze Reihen und setze dann dort, wo sie sich treffen.
stage-pip-5 = Flüchtige Wellen
stage-pip-5-tip = Du hast nur drei Steine. Der blasse verschwindet mit deinem nächsten Zug.
stage-pip-6 = Paarlauf
stage-pip-6-tip = Schließe zwei von Pips Steinen zwischen zwei eigenen ein, und sie sind geschlagen.
stage-pip-7 = Sprung im Spiegel
stage-pip-7-tip = Spiele im offenen Wasser. Pips Kopien zerschellen an den Felsen.
stage-mo-1 = Baubegehung
stage-mo-1-tip = Die Mitte gehört dir schon. Finde den Zug, der zwei Reihen zugleich bildet.
stage-mo-2 = Gut gerüstet
stage-mo-2-tip = Mo beginnt, aber er blockt lieber, als zu bauen. Bilde zwei Paare mit Platz an beiden Enden: Beide kann er nicht stoppen.
stage-mo-3 = Bauschutt
stage-mo-3-tip = Zähle die Felder zwischen den Felsen, bevor du einen Stein in eine Reihe steckst.
stage-mo-4 = Tragende Rolle
stage-mo-4-tip = Zwinge Mo, in einer Spalte zu blocken, in der du auf dem Feld darüber gewinnst.
stage-mo-5 = Bauordnung
stage-mo-5-tip = Du bist die Ordnung und darfst X oder O setzen. Vier gleiche mitten in einer Reihe gewinnen am einen oder am anderen Ende.
stage-mo-6 = Lose Ziegel
stage-mo-6-tip = Mos Blocksteine stehen oft paarweise. Und Paare kann man schlagen.
stage-mo-7 = Die Große Mauer
stage-mo-7-tip = Eine Mauer stoppt eine Reihe und baut nichts auf. Lass immer zwei wachsen.
stage-sage-1 = Am Rand des Teichs
stage-sage-1-tip = Sage hat die Mitte. Dein Stein nahe am Rand ist mehr wert, als es scheint.
stage-sage-2 = So oder so
stage-sage-2-tip = Ihr dürft beide X oder O setzen. Lass nie zwei gleiche in einer offenen Reihe stehen und nimm zuerst ihr Lieblingsfeld.
stage-sage-3 = Steter Tropfen
stage-sage-3-tip = Sage stapelt in der mittleren Spalte. Bau daneben.
stage-sage-4 = Neun Gärten
stage-sage-4-tip = Sage zieht es zur Mitte. Gewinne die Bretter ringsum.
stage-sage-5 = Im hintersten Winkel
stage-sage-5-tip = Zwei Steine warten dort, wo Sage nicht hinsieht.
stage-sage-6 = Steinmännchen
stage-sage-6-tip = Im Würfel liegt eine Ecke auf ebenso vielen Reihen wie ein Feld im Zentrum.
stage-sage-7 = Alles mit Maß
stage-sage-7-tip = Du hast Steine zu ihren beiden Seiten. Lass sie hin und her eilen.
stage-bruno-1 = Fliegender Start
stage-bruno-1-tip = Bilde vor Bruno eine offene Drei (drei in Reihe mit Platz an beiden Enden), dann kommt er nie in Fahrt.
stage-bruno-2 = Schussfahrt
stage-bruno-2-tip = Die mittlere Spalte gehört dir. Lass seine Drohungen die Felder füllen, die du gefüllt brauchst.
stage-bruno-3 = Drängler
stage-bruno-3-tip = Bruno setzt seine Steine dicht an dicht. Genau so werden Paare geschlagen.
stage-bruno-4 = Achtung, Baustelle
stage-bruno-4-tip = Du hast zwei Bomben. Sprengst du einen Block, kann deine Reihe wieder aufleben.
stage-bruno-5 = Karambolage
stage-bruno-5-tip = Du bist die Ordnung. Erzwinge mit Vieren seine Antwort und nutze die Steine, die er hinterlässt.
stage-bruno-6 = Windschatten
stage-bruno-6-tip = Bruno beginnt, aber du hast Vorsprung. Verbinde deine Steine, bevor er eine Reihe findet.
stage-bruno-7 = Fotofinish
stage-bruno-7-tip = Zum Verteidigen bleibt keine Zeit. Bilde mit jedem Zug eine Drei oder eine Vier.
stage-vex-1 = Der Seidenwürfel
stage-vex-1-tip = Drei in einer Reihe erzwingen ihre Antwort. Drohe, drohe noch einmal, und dann kommt die Gabel.
stage-vex-2 = Eben war’s noch da
stage-vex-2-tip = Vex spielt dieses Spiel perfekt und verliert doch, wenn du in der Mitte einer Seite beginnst.
stage-vex-3 = Gut vernetzt
stage-vex-3-tip = Deine drei Steine teilen sich mehrere Reihen. Beginne mit der, die am meisten Platz hat.
stage-vex-4 = Am seidenen Faden
stage-vex-4-tip = Achte bei jedem Stein darauf, was er auf dem Feld darüber möglich macht.
stage-vex-5 = Eingewickelt
stage-vex-5-tip = Steine mit einem Feld Abstand lassen sich nicht schlagen. Bedrohe ihre Paare, während du baust.
stage-vex-6 = Nur herein, Schätzchen
stage-vex-6-tip = Ihr erster Zug wird keine Drohung sein. Deiner sollte eine sein.
stage-vex-7 = Fadenriss
stage-vex-7-tip = Einen gesprengten Stein kannst du gleich wieder setzen. Eine Bombe verschafft ihr nur Zeit.
stage-nyx-1 = Erstes Licht
stage-nyx-1-tip = Hier lässt sich der Sieg erzwingen. Beginne mit einem offenen Paar.
stage-nyx-2 = Sternschnuppen
stage-nyx-2-tip = Halte die Mitte und ziele auf eine Drohung in der dritten oder fünften Reihe von unten.
stage-nyx-3 = Im vierten Himmel
stage-nyx-3-tip = Suche eine flache Scheibe des Würfels, in der zwei deiner Steine liegen und keiner von ihr.
stage-nyx-4 = Sternbild
stage-nyx-4-tip = Du bist die Ordnung. Die Diagonale ist begonnen, aber du brauchst eine zweite Reihe.
stage-nyx-5 = Doppelsterne
stage-nyx-5-tip = Lass kein Paar dort stehen, wo sie es schlagen und zugleich drohen kann.
stage-nyx-6 = Die lange Nacht
stage-nyx-6-tip = Spar deine Vieren auf, bis eine davon zugleich eine Drei bildet.
stage-nyx-7 = Totale Finsternis
stage-nyx-7-tip = Genau fünf gewinnen. Greif ab dem ersten Zug an, damit ihr nie Zeit für eine Vier bleibt.

## Puzzles

puzzle-title = Rätsel
puzzle-win-in = { $moves ->
    [one] Sieg in { $moves } Zug
   *[other] Sieg in { $moves } Zügen
}
puzzle-rating = Schwierigkeit { $rating }
puzzle-only = Nur ein Zug ist schnell genug.
puzzle-last = Mach den Sack zu.
puzzle-solved = Gelöst!
puzzle-mistakes = { $mistakes ->
    [0] Auf Anhieb.
    [one] Mit 1 Fehler oder Tipp.
   *[other] Mit { $mistakes } Fehlern oder Tipps.
}
puzzle-refuted = Auf { $wrong } folgt { $reply }, und es gibt keinen Sieg in { $moves }.
puzzle-punished = { $wrong } verliert gegen { $reply }.
puzzle-ended = { $wrong } beendet die Partie ohne Sieg.
puzzle-next = Nächstes Rätsel
puzzle-skip = Auslassen
puzzle-more = Mehr
puzzles-solve = Rätsel lösen
puzzles-solve-text = Passend zu deiner Rätselwertung von { $rating }.
puzzles-own-rating = Deine Wertung: { $rating }
puzzles-by-theme = Nach Thema
theme-fork = Gabeln
theme-fork-text = Stelle mit einem Zug zwei Drohungen auf
theme-chain = Drohungsketten
theme-chain-text = Drohe mit jedem Zug, bis du gewinnst
theme-quiet = Stille Züge
theme-quiet-text = Beginne mit einem Zug, der nichts droht
theme-four-three = Die Vier-Drei
theme-four-three-text = Bilde zugleich eine Vier und eine offene Drei
theme-stack = Gestapelte Drohungen
theme-stack-text = Gewinne direkt über dem Stein, der dich blockt
theme-capture = Paare schlagen
theme-capture-text = Schlage bei Pente unterwegs ein Paar
theme-foul = Erzwungene Fouls
theme-foul-text = Drohe im Renju dort, wo Schwarz nicht blocken darf
theme-boards = Von Brett zu Brett
theme-boards-text = Gewinne bei Ultimate ein kleines Brett nach dem anderen
puzzles-by-length = Nach Länge
puzzles-failed = Verpatzte Rätsel üben
puzzles-failed-text = { $count ->
    [one] 1 wartet auf eine Lösung ohne Fehler und Tipp.
   *[other] { $count } warten auf eine Lösung ohne Fehler und Tipp.
}
puzzles-none-kept = Findet ein Rückblick einen verpassten Sieg, kannst du ihn dir hier merken.
daily-share = { $app }-Tagesrätsel, { $date }
daily-tomorrow = { $streak }. Das nächste kommt um Mitternacht.
daily-ready = { $streak }. Das heutige Rätsel wartet auch schon.
daily-other = { $streak }. Das andere Rätsel von heute wartet noch.
daily-heading = Tagesrätsel
daily-past = Rätsel vom { $date }
# From January. A bar parts them.
calendar-months = Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
calendar-month = { $month } { $year }
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-solved = { $count } von 2 gelöst
calendar-note = Tippe auf einen Tag, um ihn zu spielen. Löse eines der beiden Rätsel am selben Tag, damit deine Serie hält.
rush-title = Rätselsprint
rush-summary = Gegen die Uhr. Rekord: { $best }
rush-ready = Wie weit kommst du?
rush-text = Du hast { $seconds } Sekunden, und jedes Rätsel ist schwerer als das vorige. Es gibt keinen zweiten Versuch, und nach { $misses } Fehlern ist Schluss.
rush-start = Los
rush-again = Noch mal
rush-score = Sprint: { $score }
rush-record = Neuer Rekord!
rush-time = Die Zeit ist um
rush-out = Ein Fehler zu viel
rush-solved = Gelöst
rush-missed = Verpatzt

## Lessons

course-basics = Erste Schritte
course-five = Fünf in einer Reihe
course-falling = Fallende Steine
course-twists = Mit Pfiff
course-deep = Für Tüftler
lessons-about = { $mode } · { $steps } Schritte
lessons-done = Alle Lektionen gelernt
lessons-done-text = Du kannst jede wiederholen, wann du willst.
learn-games = Lerne ein Spiel
learn-library-text = Deine Studien und importierten Partien
learn-analysis-text = Probiere Züge mit Hilfe des Computers aus
lesson-step = Schritt { $step } von { $total }
lesson-punished = Verliert gegen { $reply }
lesson-sent = Das schickt die Antwort auf dieses Brett: { $board }.
lesson-complete = Lektion geschafft!
lesson-play = Jetzt spielen
lesson-next = Nächste Lektion

## The arcade

hearts-left = { $left } von { $total } Herzen
twist-you-open = Du beginnst
twist-bot-opens = Der Bot beginnt
twist-your-marks = { $marks ->
    [one] Du startest mit 1 Stein
   *[other] Du startest mit { $marks } Steinen
}
twist-bot-marks = Der Bot startet mit einem Stein
challenge-text = Deine erste beendete Partie zählt. Ein Sieg bringt einen Stern, binnen { $near } Zügen zwei und binnen { $par } drei.
challenge-counted = Die heutige Partie ist gewertet. Du kannst sie zur Übung wiederholen, und um Mitternacht kommt eine neue.
challenge-par = Zielzüge
challenge-today = Punkte heute
challenge-streak = Serie
challenge-best-streak = Beste Serie
challenge-score = { $score } Punkte.
challenge-replayed = { $score } Punkte. Es zählt deine erste Partie mit { $first }.
gauntlet-title = Marathon
gauntlet-text = Drei Leben, jede Runde ein neues Spiel und immer stärkere Bots.
gauntlet-standing = Bisher { $wins }. Als Nächstes: { $game }.
gauntlet-wins = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}
gauntlet-best = Rekord: { $wins }.
gauntlet-over = { $wins ->
    [one] Der Marathon endet mit 1 Sieg.
   *[other] Der Marathon endet mit { $wins } Siegen.
}
gauntlet-next = Nächste Partie
gauntlet-new = Noch mal
run-title = Aufstieg
run-text = Erklimme sieben Etagen bis zum Boss und sammle unterwegs Relikte (Boni).
run-standing = Du bist auf Etage { $floor }.
run-best = Etagenrekord: { $floors }.
run-ready = Sieben Etagen und ein Boss
run-rooms = Was dich erwarten kann
run-rules = Du beginnst mit drei Herzen und einem Relikt deiner Wahl. Eine verlorene Partie kostet ein Herz und muss wiederholt werden. Jeder Aufstieg hat eine neue Karte.
run-new = Aufstieg beginnen
run-pick = Wähle ein Relikt
run-choose = Etage { $floor }: Wähle deinen Weg
run-floor = Etage { $floor }
run-cleared = Die Etage ist geschafft.
run-again = Diese Etage musst du wiederholen.
run-drawn = Spiel noch einmal. Nach drei Remis in Folge ist der Raum geschafft.
run-won = Der Boss ist besiegt!
run-lost = { $floors ->
    [one] Der Aufstieg endet nach 1 Etage.
   *[other] Der Aufstieg endet nach { $floors } Etagen.
}
run-map = Die Karte
run-relics = Deine Relikte
run-abandon = Neu beginnen
run-abandon-title = Diesen Aufstieg aufgeben?
run-abandon-text = Seine Relikte gehen verloren, und ein neuer Aufstieg beginnt. Geschaffte Etagen zählen trotzdem.
room-fight = Kampf
room-fight-text = Eine Partie gegen einen Bot. Er beginnt.
room-elite = Elite
room-elite-text = Ein stärkerer Bot, der ein Relikt bewacht
room-rest = Rast
room-rest-text = Heilt ein Herz
room-relic = Schatz
room-relic-text = Drei Relikte zur Wahl
room-boss = Boss
room-boss-text = Besiege ihn, und du bist oben
relic-spent = Es ist verbraucht.
relic-bomb = Pulverfass
relic-bomb-text = Eine Bombe in jedem Spiel, das sie erlaubt. Sie entfernt einen gegnerischen Stein.
relic-wall = Maurerkelle
relic-wall-text = Zwei Mauern in jedem Spiel, das sie erlaubt.
relic-rockfall = Steinschlag
relic-rockfall-text = Felsen verteilen sich übers Brett und begraben den Startstein eines Elitegegners.
relic-seed = Saatkorn
relic-seed-text = Du startest jede Partie mit einem Stein mehr.
relic-banner = Standarte
relic-banner-text = Du hast in jeder Partie den ersten Zug.
relic-lantern = Laterne
relic-lantern-text = Du darfst dir Tipps holen.
relic-hourglass = Sanduhr
relic-hourglass-text = Du darfst Züge zurücknehmen.
relic-lullaby = Wiegenlied
relic-lullaby-text = Elitegegner und der Boss spielen eine Stufe schwächer.
relic-heart = Löwenherz
relic-heart-text = Ein Herz mehr.
relic-shield = Schild
relic-shield-text = Deine nächste Niederlage kostet kein Herz.
relic-truce = Weiße Fahne
relic-truce-text = Ein Remis zählt als Sieg.
relic-kettle = Teekessel
relic-kettle-text = Eine Rast heilt alle Herzen.
relic-compass = Kompass
relic-compass-text = Du darfst jeden Raum der nächsten Etage betreten.
relic-trophy = Siegergürtel
relic-trophy-text = Ein Sieg über einen Elitegegner heilt ein Herz.

## Progress

records-bots = Nach Bot
records-streaks = Serie (Rekord)
records-streak = { $streak } ({ $best })
achievements-title = Erfolge
achievements-earned = Erreicht
achievements-waiting = Noch offen
achievement-prize = Schaltet „{ $item }“ frei ({ $kind }).
honour-level = Level { $level }!
honour-earned = Erfolg: { $name }.
honour-prize = Erfolg: { $name }. Er schaltet „{ $item }“ in deiner Sammlung frei.

count-games = Spiele { $goal } Partien zu Ende.
count-wins = { $goal ->
    [one] Besiege einen Bot.
   *[other] Gewinne { $goal } Partien gegen Bots.
}
count-modes = Besiege einen Bot in { $goal } verschiedenen Spielen.
count-beaten = Besiege einen Bot der Stufe „{ $name }“ oder höher.
count-streak = Gewinne { $goal }-mal in Folge gegen dieselbe Stufe über „Neuling“.
count-fork = Gewinne { $goal } Partien nach einer Drohung in zwei Richtungen zugleich.
count-untouched = Gewinne { $goal } Partien, ohne je einen Zug vor der Niederlage zu stehen.
count-comeback = Gewinne eine Partie, in der dein Gegner dreimal gedroht hat.
count-captures = Gewinne bei Pente, indem du fünf Paare schlägst.
count-blitz = Gewinne { $goal } Partien mit Blitzuhr.
count-underdog = Gewinne, nachdem du einem Bot eine Vorgabe gegeben hast.
count-boss = Gewinne die Boss-Etappe gegen { $name }.
count-stars = Sammle { $goal } Sterne auf der Reise.
count-puzzles = Löse { $goal } Rätsel.
count-deep = Löse { $goal } Rätsel mit mindestens fünf Zügen fehlerfrei.
count-dailies = Löse das Tagesrätsel an { $goal } Tagen in Folge.
count-rush = Hole { $goal } Punkte im Rätselsprint.
count-lessons = Schließe { $goal } Lektionen ab.
count-par = Hole in { $goal } Tagesduellen je drei Sterne.
count-challenges = Spiele das Tagesduell an { $goal } Tagen in Folge.
count-gauntlet = Gewinne { $goal } Partien in einem Marathon.
count-floors = Besiege den Boss eines Aufstiegs.
count-relics = Besitze { $goal } Relikte in einem Aufstieg.
count-level = Erreiche Level { $goal }.
count-contracts = { $goal ->
    [one] Gewinne einen Nodespace-Auftrag.
   *[other] Gewinne { $goal } Nodespace-Aufträge.
}
count-characters = Besiege alle vier Gegner in Nodespace.
count-threat = Gewinne einen Nodespace-Auftrag mit Gefahrenstufe { $goal }.
count-marathons = Gewinne einen Machtmarathon in Nodespace.

achievement-first-win = Der Stein rollt
achievement-wins-25 = Siegeszug
achievement-wins-200 = Alter Hase
achievement-games-100 = Stammgast
achievement-modes-5 = Schnupperkurs
achievement-modes-15 = Bretter, die die Welt bedeuten
achievement-beat-medium = Goldene Mitte
achievement-beat-hard = Schwer verdient
achievement-beat-expert = Zweite Meinung
achievement-beat-master = Meisterstück
achievement-streak-5 = Wie am Schnürchen
achievement-forks-10 = Gabelstapler
achievement-untouched-10 = Ohne einen Kratzer
achievement-comeback = Von der Schippe gesprungen
achievement-captures = Volle Taschen
achievement-blitz-5 = Blitzmerker
achievement-underdog = Außenseiter
achievement-boss-pip = Hinter den Spiegeln
achievement-boss-mo = Abrissbirne
achievement-boss-sage = Aus der Ruhe gebracht
achievement-boss-bruno = Zielflagge
achievement-boss-vex = Ausgesponnen
achievement-boss-nyx = Morgenrot
achievement-stars-50 = Sternstunde
achievement-stars-126 = Das ganze Firmament
achievement-puzzles-10 = Warmgeknobelt
achievement-puzzles-100 = Adlerauge
achievement-puzzles-500 = Alles schon gesehen
achievement-deep-10 = Weitblick
achievement-dailies-7 = Sieben auf einen Streich
achievement-dailies-30 = Gewohnheitstier
achievement-rush-12 = Stoßzeit
achievement-lessons-3 = Erste Reihe
achievement-lessons-21 = Eins mit Sternchen
achievement-par-3 = Unter Par
achievement-challenges-7 = Allzeit bereit
achievement-gauntlet-6 = Langer Atem
achievement-run-won = Gipfelglück
achievement-relics-5 = Diebische Elster
achievement-contracts-1 = Mit Brief und Siegel
achievement-contracts-20 = Volle Auftragsbücher
achievement-characters-4 = Menschenkenntnis
achievement-threat-5 = Nerven wie Drahtseile
achievement-marathon = Gut Ding will Weile haben
achievement-level-10 = Zweistellig
achievement-level-25 = Bergfest
achievement-level-50 = Ende der Fahnenstange

## The collection

kind-marks = Steine
kind-celebration = Jubel
kind-line = Siegeslinien
kind-frame = Rahmen
kind-title = Titel
item-plain = Standard
item-plain-text = Gehört dir von Anfang an.
item-wear = Verwenden
item-worn = Aktiv
item-locked = Gesperrt
item-unlock = Zum Freischalten: { $requirement }
item-earned = Verdient mit „{ $name }“.
marks-candy = Bonbon
marks-chalk = Kreide
marks-neon = Neon
marks-pixel = Pixel
marks-garden = Garten
marks-gem = Juwel
celebration-confetti = Konfetti
celebration-hearts = Herzen
celebration-stars = Sterne
celebration-bubbles = Seifenblasen
celebration-petals = Blüten
celebration-fireworks = Feuerwerk
line-dotted = Gepunktet
line-ribbon = Band
line-laser = Laser
line-frost = Raureif
line-ember = Glut
line-gold = Blattgold
frame-rope = Kordel
frame-bronze = Bronze
frame-silver = Silber
frame-laurel = Lorbeer
frame-gold = Gold
frame-stars = Sternenkranz
