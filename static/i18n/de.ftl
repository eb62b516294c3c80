### German. Translated by a language model.

app-name = Throughline
app-description = 23 Spiele rund um Reihen, von Tic-Tac-Toe bis Renju, gegen Freunde oder einen Bot. Läuft auch offline.
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = { ", " }
locale-digits = 0123456789
locale-thousands = { "." }

## Before the app has started, and after it has stopped

shell-loading = Wird geladen
shell-early = Throughline wird noch geladen. Tipp ruhig schon: Nichts geht verloren.
shell-no-script = { app-name } braucht JavaScript und WebAssembly. Bitte schalte beides ein oder probiere einen anderen Browser.
shell-failed-title = { app-name } konnte nicht geladen werden
shell-failed-text = Prüfe deine Verbindung und versuch es noch einmal. Nach dem ersten Besuch läuft die App auch offline.
crash-title = Etwas ist schiefgelaufen
crash-text = Die App musste beendet werden. Deine Partien sind bis zum letzten Zug gespeichert.
crash-details = Technische Details
action-reload = Neu laden
action-home = Zum Start

## Navigation

navigation = Hauptmenü
tab-play = Spielen
tab-learn = Lernen
tab-you = Du
tab-modes = Spiele
tab-history = Verlauf
tab-profile = Profil
tab-settings = Optionen

action-back = Zurück
action-choose-game = Spiel wählen
action-conclude = Beenden
action-customise = Brett und Regeln ändern
action-discard = Verwerfen
action-dismiss = Schließen
action-got-it = Alles klar
action-keep = Abbrechen
action-new-game = Neues Spiel
action-play = Spielen
action-rematch = Revanche
action-resign = Aufgeben
action-restart = Neustart
action-retry = Noch mal
action-review = Rückblick
action-rules = Regeln
action-undo = Rückgängig
action-update = Update

## Home

home-unfinished = Offene Partien
home-resume = { $mode } fortsetzen
home-discard = Diese Partie { $mode } verwerfen
home-friend = Zu zweit
home-featured = Probier mal was anderes
home-graphics-title = Wie viel Animation möchtest du?
home-graphics-text = Das und den Grafikstil kannst du in den Optionen ändern.
home-all-modes = Alle { $count } Spiele
home-welcome = Wähle ein Spiel und leg los
home-today = Heute
home-no-streak = Starte eine Serie
home-stage = Reise: Etappe { $number } gegen { $rival }
home-journey-done = Alle Etappen geschafft. Hol dir jetzt jeden Stern.
home-online-count = { $count } gerade online
home-waiting-count = { $count } auf Partiesuche
# The name of a shortcut on the app's icon.
shortcut-resume = Meine Partie fortsetzen
# The weekdays' initials, from Monday. A bar parts them.
calendar-weekdays = M|D|M|D|F|S|S
stage-next = Nächste Etappe
game-summary = { $mode } · { $opponent }
game-detail = { $opponent } · { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
versus-bot = Bot ({ $level })
versus-friend = Zwei Spieler
versus-table = Zwei gegen zwei

install-title = { app-name } installieren
install-text = Öffne die App vom Startbildschirm aus, mit oder ohne Internet.
install-action = Installieren
install-how = So geht’s
install-step-share = Tippe in der Symbolleiste des Browsers auf „Teilen“.
install-step-add = Wähle „Zum Home-Bildschirm“ und dann „Hinzufügen“.
install-step-note = Die installierte App speichert ihre eigenen Partien. Um diese mitzunehmen, erstelle zuerst hier ein Konto und melde dich dort an. Der Browser kann sie nach einer Woche ohne Besuch löschen.
safeguard-title = Sichere deinen Fortschritt
safeguard-text = Deine Partien liegen nur in diesem Browser, der sie nach einer Woche ohne Besuch löschen kann.

## Modes

shelf-lines = Tic-Tac-Toe und Gitter
shelf-five = Fünf in einer Reihe
shelf-falling = Fallende Steine
shelf-twists = Mit Pfiff
shelf-deep = Für Tüftler
shelf-first = Zum Einstieg
shelf-own = Deine Spiele

mode-classic = Klassisch
mode-classic-blurb = Tic-Tac-Toe. Wer drei in einer Reihe hat, siegt.
mode-grid-6 = Raster 6
mode-grid-6-blurb = Vier in einer Reihe auf 6×6 Feldern.
mode-grid-9 = Raster 9
mode-grid-9-blurb = Fünf in einer Reihe auf 9×9 Feldern.
mode-gomoku-13 = Gomoku 13
mode-gomoku-13-blurb = Fünf in einer Reihe auf dem schnellen Brett.
mode-gomoku-15 = Gomoku 15
mode-gomoku-15-blurb = Fünf in einer Reihe auf dem großen Brett.
mode-gomoku-pro = Gomoku Pro
mode-gomoku-pro-blurb = Genau fünf. Der Zweite darf die Seite tauschen.
mode-misere = Misère
mode-misere-blurb = Wer drei in einer Reihe hat, verliert.
mode-vanish = Flüchtig
mode-vanish-blurb = Je drei Steine. Dein ältester verschwindet.
mode-gravity = Schwerkraft
mode-gravity-blurb = Vier in einer Reihe auf einem höheren Brett.
mode-connect-four = Vier gewinnt
mode-connect-four-blurb = Wirf Steine ein und bilde eine Viererreihe.
mode-ultimate = Ultimate
mode-ultimate-blurb = Neun Bretter. Dein Zug bestimmt das nächste.
mode-wild = Joker
mode-wild-blurb = Setze X oder O. Wer eine Reihe vollendet, siegt.
mode-wild-4 = Joker 4
mode-wild-4-blurb = Setze X oder O. Vollende vier gleiche.
mode-order-chaos = Ordnung & Chaos
mode-order-chaos-blurb = Einer will fünf gleiche, der andere hält dagegen.
mode-obstacles = Hindernisse
mode-obstacles-blurb = Fünf in einer Reihe, an Felsen vorbei.
mode-powers = Superkräfte
mode-powers-blurb = Fünf in einer Reihe, mit je einer Bombe und Mauer.
mode-pente = Pente
mode-pente-blurb = Bilde eine Fünferreihe oder schlage fünf Paare.
mode-qubic = Qubic
mode-qubic-blurb = Vier in einer Reihe, quer durch einen Würfel.
mode-quantum = Quanten
mode-quantum-blurb = Jeder Stein liegt auf zwei Feldern, bis er landet.
mode-renju = Renju
mode-renju-blurb = Fünf in Reihe, mit verbotenen Zügen für Schwarz.
mode-caro = Caro
mode-caro-blurb = Genau fünf, außer beide Enden sind blockiert.
mode-gomoku-swap2 = Gomoku Swap2
mode-gomoku-swap2-blurb = Genau fünf, wie im Turnier.
mode-pop-out = PopOut
mode-pop-out-blurb = Wirf einen Stein ein oder zieh unten einen heraus.
custom-title = Eigenes Spiel
custom-name = { $mode } nach Maß
board-name = { $mode } { $board }
custom-blurb = Dein Brett, deine Regeln, bis zu 20×20.

measure-flat = { $width }×{ $height } · { $run } in Reihe
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run } in Reihe

## Setting up a game

group-board = Brett
group-players = Spieler
group-game = Partie
field-base = Grundspiel
field-size = Größe
field-width = Breite
field-height = Höhe
field-run = Reihenlänge
field-exact = Exakte Länge
field-exact-hint = Eine längere Reihe gewinnt nicht.
field-rocks = Felsen
field-bombs = Bomben je Seite
field-walls = Mauern je Seite
field-charges-hint = Nur mit der Eröffnung „Frei“ und ohne „Exakte Länge“.
field-opponent = Gegner
field-level = Stufe
field-style = Spielstil
field-opener = Erster Zug
field-clock = Uhr
field-opening = Eröffnung
field-handicap = Vorgabe
field-handicap-hint = Steine, die vor Beginn gesetzt werden.
field-handicap-closed = Wähle dafür die Eröffnung „Frei“.
field-less = { $field }: weniger
field-more = { $field }: mehr
opponent-bot = Bot
opponent-friend = Freund
opponent-table = 2 gegen 2
opponent-friend-hint = Zu zweit an diesem Gerät. Ihr beginnt abwechselnd, und die Siege werden gezählt.
opponent-table-hint = Zu viert an diesem Gerät. Die Partner ziehen abwechselnd für ihre Seite.
level-1 = Neuling
level-2 = Leicht
level-3 = Mittel
level-4 = Schwer
level-5 = Experte
level-6 = Meister
style-none = Ausgewogen
style-none-hint = Keine Marotten, die du ausnutzen kannst.
style-copycat = Nachahmer
style-copycat-hint = Spiegelt deine Züge, wann immer es geht.
style-blocker = Blocker
style-blocker-hint = Stört deine Reihen, bevor sie gefährlich werden.
style-centre = Platzhirsch
style-centre-hint = Bleibt in der Mitte des Bretts.
style-rusher = Draufgänger
style-rusher-hint = Baut immer seine längste Reihe aus.
style-trapper = Fallensteller
style-trapper-hint = Baut heimlich dort, wo sich seine Reihen kreuzen.
style-announcer = Ansager
style-announcer-hint = Sagt Bescheid, sobald er den Sieg erzwingen kann.
opener-you = Du
opener-them = Gegner
pace-none = Keine
pace-standard = Standard
pace-blitz = Blitz
pace-detail = { $time } + { $increment } s
field-clock-hint = Die Zeit pro Spieler, plus die Sekunden, die mit jedem Zug dazukommen.
handicap-none = Keine
handicap-you = Du +{ $marks }
handicap-them = Gegner +{ $marks }
opening-free = Frei
opening-free-rule = Beginne, wo du willst.
opening-swap = Tausch
opening-swap-rule = Nach dem ersten Zug darf der zweite Spieler diesen Zug samt Seite übernehmen.
opening-pro = Pro
opening-pro-rule = Der erste Stein kommt in die Mitte. Der zweite Stein dieses Spielers muss mindestens drei Felder davon entfernt sein.
opening-swap2 = Swap2
opening-swap2-rule = Der erste Spieler setzt drei Steine: zwei für die eine Seite, einen für die andere. Der zweite wählt eine Seite oder setzt je einen Stein dazu und gibt die Wahl zurück.
opening-taraguchi10 = Taraguchi-10
opening-taraguchi10-rule = Die ersten fünf Steine liegen in immer größeren Quadraten um die Mitte, und nach jedem darf der andere die Farben tauschen. Statt des fünften darf Schwarz zehn Plätze anbieten, von denen Weiß einen wählt. Jeder Schritt wird erklärt.
opening-soosyrv8 = Soosyrv-8
opening-soosyrv8-rule = Einer setzt drei Steine in die Mitte, der andere darf die Farben tauschen. Weiß setzt den vierten und verlangt bis zu acht Angebote, und wieder darf der andere tauschen. Schwarz bietet so viele Punkte für den fünften Stein an, und Weiß wählt einen. Jeder Schritt wird erklärt.

## Playing

player-you = Du
player-numbered = Spieler { $number }
player-pair = { $first } & { $second }
seat-first = Der Startspieler
seat-second = Der zweite Spieler
mark-x = X
mark-o = O
mark-black = Schwarz
mark-white = Weiß
mark-red = Rot
mark-yellow = Gelb
role-order = Ordnung
role-chaos = Chaos
note-mark = Mit { $mark }
note-either = Mit X oder O
note-undecided = Seite noch offen
note-partner = mit { $name }
note-pairs = { $pairs } von { $goal } Paaren geschlagen
note-charges = { $bombs ->
    [one] 1 Bombe
   *[other] { $bombs } Bomben
}, { $walls ->
    [one] 1 Mauer
   *[other] { $walls } Mauern
}
series-round = Partie { $number }{ $draws ->
    [0] { "" }
    [one] { " " }· 1 Remis
   *[other] { " " }· { $draws } Remis
}
series-wins = { $wins ->
    [one] 1 Partie gewonnen
   *[other] { $wins } Partien gewonnen
}
clock-label = { $person ->
    [you] Deine Restzeit
   *[other] Restzeit von { $name }
}
board-label = Spielbrett: { $mode }
moves-title = Züge
moves-none = Noch keine Züge.
tools-label = Art des Zugs
tool-place = { $mark } setzen
tool-mark = Stein
tool-bomb = Bombe
tool-wall = Mauer
tool-swap = Tauschen
tool-take = { $mark } nehmen
tool-add = Zwei dazu
tool-keep = { $mark } behalten
tool-offer = Zehn anbieten
tool-other-point = Anderen Punkt wählen
tool-foul = Setzen und verlieren
tool-drop = Einwerfen
tool-pop = Herausziehen
tool-claim = Remis beanspruchen
entry-label = Zug eingeben
entry-example = Zum Beispiel: { $example }
entry-wait = Warte, bis du dran bist.
entry-submit = Diesen Zug spielen

callout-fork = Gabel!
callout-block = Geblockt!
callout-open-three = Offene Drei!
callout-capture = Geschlagen!

turn = { $person ->
    [you] Du bist dran
   *[other] { $name } ist dran
}
turn-swapped = { $person ->
    [you] Getauscht: Du hast { $mark }
   *[other] Getauscht: { $name } hat { $mark }
}
turn-thinking = { $name } überlegt
bot-announces = { $moves ->
    [one] „Ich siege im nächsten Zug.“
   *[other] „Ich siege binnen { $moves } Zügen.“
}
bot-failed = Der Bot ist ausgefallen
bot-failed-help = Deine Partie bleibt erhalten. Versuch es noch einmal.
ask-confirm = Tippe zum Bestätigen noch einmal.
ask-before-swap = Eröffne nicht zu stark: Dein Gegner darf tauschen.
ask-swap = Antworte oder tausche und übernimm diesen Zug.
ask-centre = Beginne in der Mitte.
ask-distant = Setze mindestens drei Felder von der Mitte entfernt.
ask-propose = Setze { $mark }. Die Seiten werden später gewählt (noch { $left }).
ask-choose = Wähle eine Seite oder setze zwei Steine und gib die Wahl ab.
ask-decide = Wähle eine Seite.
ask-first-stone = Setze einen schwarzen Stein in die Mitte.
ask-confined = Setze Stein { $number } für { $mark } ins markierte Quadrat, { $from } bis { $to }.
ask-then-swap = Danach darf dein Gegner tauschen.
ask-then-more = Die ersten drei setzt alle du.
ask-take-early = Behalte deine Farbe oder tausche. Wer { $mark } hat, setzt den nächsten Stein.
ask-take-offers = Behalte oder tausche, zum letzten Mal. Dann bietet Schwarz { $count ->
    [one] 1 Punkt für Stein 5 an.
   *[other] { $count } Punkte für Stein 5 an, und Weiß wählt.
}
ask-take-last = Behalte deine Farbe oder tausche, zum letzten Mal. Dann setzt Weiß frei, und die Eröffnung ist vorbei.
ask-branch = Behalte oder tausche: Nach Stein 5 folgt noch ein Tausch. Oder biete zehn Plätze für Stein 5 an und bleib Schwarz.
ask-fourth = Setze Stein 4 für Weiß, wohin du willst. Dann sagst du, wie viele Punkte Schwarz für Stein 5 anbieten muss.
ask-count = Wie viele Punkte muss Schwarz für Stein 5 anbieten? Mehr nützt Weiß, aber dein Gegner darf tauschen.
ask-offer = Biete einen Punkt für den schwarzen Stein 5 an (noch { $left }). Weiß wählt aus, also sollte jeder gut sein.
ask-offer-twins = Biete einen Punkt für Stein 5 an (noch { $left }). Eine durchgestrichene Zahl spiegelt dieses Angebot und ist gesperrt.
ask-pick = Wähle den nummerierten Punkt für den schwarzen Stein 5, am besten den schwächsten. Dann setzt du Weiß frei.
ask-sixth = Die Eröffnung ist vorbei, die Farben stehen fest. Setze einen weißen Stein, wohin du willst.
wait-stone = Dein Gegner setzt Stein { $number } der Eröffnung.
wait-take = Dein Gegner darf seine Farbe behalten oder mit dir tauschen.
wait-branch = Dein Gegner darf behalten, tauschen oder zehn Punkte für Stein 5 anbieten.
wait-count = Dein Gegner sagt, wie viele Punkte Schwarz für Stein 5 anbieten muss.
wait-offer = Dein Gegner bietet Punkte für Stein 5 an (noch { $left }). Du wählst dann einen.
wait-pick = Dein Gegner wählt eines deiner Angebote für Stein 5.
ask-foul = Das bildet { $foul }: ein Foul, das die Partie verliert.
note-foul-points = Ein rotes Kreuz zeigt ein Foul: Dort verliert Schwarz.
foul-overline = sechs oder mehr in Reihe
foul-double-four = zwei Vieren
foul-double-three = zwei offene Dreien
ask-pop = Wähle einen deiner Steine in der untersten Reihe.
ask-pop-or-claim = Das Brett ist voll. Zieh einen Stein heraus oder nimm das Remis.
ask-repeated = Diese Stellung gab es zweimal. Beim dritten Mal ist es remis.
ask-bomb = Wähle einen gegnerischen Stein zum Sprengen.
ask-wall = Wähle ein leeres Feld zum Sperren.
ask-measure = Kreis geschlossen. Wähle, wo der neue Stein landet.
ask-last-cell = Besetze das letzte Feld.
ask-two-cells = Wähle zwei Felder.
ask-second-cell = Wähle jetzt ein zweites Feld.
ask-any-board = Spiele auf einem beliebigen unbeendeten Brett.
ask-board = Spiele auf dem Brett { $board }.
ask-leaving = Der blasse Stein auf { $cell } verschwindet mit diesem Zug.
ask-plies-left = { $left ->
    [one] Das ist der letzte Zug vor dem Remis.
   *[other] Noch { $left } Züge bis zum Remis.
}
ask-avoid = Vermeide { $run } in einer Reihe.
ask-order = Bringe { $run } gleiche in eine Reihe, egal ob X oder O.
ask-chaos = Verhindere { $run } gleiche in einer Reihe.

result-win = { $person ->
    [you] Du gewinnst!
    [pair] { $name } gewinnen!
   *[other] { $name } gewinnt!
}
result-draw = Remis
reason-line = { $run } in einer Reihe.
reason-boards = Drei Bretter in einer Reihe.
reason-captures = Fünf Paare geschlagen.
reason-chaos = Das Chaos hat keinen Platz für eine Reihe gelassen.
reason-board-full = Kein Zug ist mehr möglich.
reason-move-limit = Fünfzig Züge ohne Reihe.
reason-pop-limit = Fünfhundert Züge ohne Reihe.
reason-repetition = Dreimal dieselbe Stellung.
reason-claimed = Das Brett war voll, und es wurde Remis beansprucht.
reason-foul = Schwarz hat { $foul } gebildet: ein Foul.
reason-agreed = Ihr habt euch geeinigt.
reason-no-line = Es ist keine Reihe mehr möglich.
reason-own-line = { $person ->
    [you] Du hast
    [pair] { $name } haben
   *[other] { $name } hat
} eine Reihe gebildet.
reason-resigned = { $person ->
    [you] Du hast
    [pair] { $name } haben
   *[other] { $name } hat
} aufgegeben.
reason-timeout = { $person ->
    [you] Du hast
    [pair] { $name } haben
   *[other] { $name } hat
} die Zeit überschritten.

resign-title = Diese Partie aufgeben?
resign-text = Der Sieg geht dann an { $name }.
restart-title = Diese Partie neu starten?
restart-text = Die bisherigen Züge gehen verloren, und die Partie wird nicht gewertet.
discard-title = Diese Partie verwerfen?
discard-text = Ihre Züge und der Stand der Serie gehen verloren. Beendete Partien bleiben in deinem Verlauf.
discard-arcade = Das ist eine Arcade-Partie. Aufgeben zählt als Niederlage.

replay-previous = Zurück

## Spoken by screen readers

said-subject = { $person ->
    [you] Du
   *[other] { $name }
}
said-placed = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $mark } auf { $cell } gesetzt.
said-entangled = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $mark } auf { $first } und { $second } gesetzt.
said-bombed = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $cell } gesprengt.
said-walled = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $cell } zugemauert.
said-took = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $mark } genommen.
said-kept = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $mark } behalten.
said-passed = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} beschlossen, zwei dazuzusetzen.
said-counted = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $count ->
    [one] 1 Angebot
   *[other] { $count } Angebote
} verlangt.
said-offered = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} { $cell } angeboten.
said-popped = { said-subject } { $person ->
    [you] hast
    [pair] haben
   *[other] hat
} den untersten Stein aus Spalte { $column } gezogen.
said-low-time = { $person ->
    [you] Du hast
    [pair] { $name } haben
   *[other] { $name } hat
} keine zehn Sekunden mehr.
said-undone = Der letzte Zug wurde zurückgenommen.
said-captured = { $first } und { $second } geschlagen.
said-vanished = { $mark } ist von { $cell } verschwunden.
said-collapsed = { $mark } { $number } ist auf { $cell } gelandet.
said-board-won = { $mark } hat das Brett { $board } gewonnen.
said-board-drawn = Das Brett { $board } endet remis.
cell-in-layer = { $cell }, Ebene { $layer }
cell-in-column = Spalte { $column }, Reihe { $row }
move-column = Spalte { $column }
move-pop = Spalte { $column } herausziehen
move-count = { $count ->
    [one] 1 Angebot
   *[other] { $count } Angebote
}
move-with-mark = { $mark } auf { $cell }
cell-empty = leer
cell-rock = Felsen
cell-numbered = { $mark } { $number }
cell-spooky = Spukstein { $mark }
cell-spooky-pending = Spukstein { $mark }, Wahl steht aus
cell-leaving = verschwindet als Nächstes
cell-offered = wählbar
cell-last = letzter Zug
cell-winning = Teil der Reihe
cell-forbidden = Foulpunkt
cell-in-foul = Teil des Fouls
cell-offer = Angebot { $number }
cell-twin = Spiegelbild von Angebot { $number }
cell-board-won = Brett { $board } von { $mark } gewonnen
cell-board-drawn = Brett { $board } remis
cell-board-live = Brett { $board } aktiv
cell-board-waiting = Brett { $board } offen, nicht aktiv
small-board-1 = unten links
small-board-2 = unten
small-board-3 = unten rechts
small-board-4 = links
small-board-5 = in der Mitte
small-board-6 = rechts
small-board-7 = oben links
small-board-8 = oben
small-board-9 = oben rechts

## The rules sheet

rules-title = Spielregeln: { $mode }
rules-goal = Ziel
rules-turn = Dein Zug
rules-measuring = Der Kollaps
rules-fouls = Fouls
rules-draws = Remis
rules-keys = Tastatur
rule-goal-line = Bringe zuerst { $run } deiner Steine in eine Reihe: waagerecht, senkrecht oder diagonal.
rule-goal-cube = Bringe zuerst { $run } Steine in eine gerade Reihe. Sie kann in einer Ebene liegen oder durch alle vier führen, senkrecht oder beliebig schräg.
rule-goal-avoid = Vermeide es, { $run } deiner Steine in eine Reihe zu bringen, ob waagerecht, senkrecht oder diagonal. Wer es doch tut, verliert.
rule-goal-either = Wer eine Reihe aus { $run } gleichen Steinen vollendet, gewinnt – egal, wer die übrigen gesetzt hat.
rule-goal-order-chaos = Die Ordnung beginnt und gewinnt, sobald { $run } gleiche Steine eine Reihe bilden – egal, wer den letzten setzt. Das Chaos gewinnt, wenn das Brett ohne eine solche Reihe voll wird.
rule-goal-ultimate = Mit drei in einer Reihe gewinnst du ein kleines Brett, mit drei kleinen Brettern in einer Reihe die Partie. Endet ein Brett remis, zählt es für niemanden.
rule-goal-pente = Bringe { $run } Steine in eine Reihe oder schlage fünf Paare.
rule-goal-quantum = Bringe drei gelandete Steine in eine Reihe. Gelingt das beiden zugleich, zählt die höchste Nummer jeder Reihe: Die niedrigere gewinnt.
rule-goal-renju = Schwarz gewinnt mit genau fünf Steinen in einer Reihe. Weiß gewinnt mit fünf oder mehr, oder wenn Schwarz ein Foul begeht.
rule-goal-caro = Bilde eine Reihe aus genau fünf Steinen. Fünf mit je einem gegnerischen Stein direkt an beiden Enden gewinnen nicht, sechs auch nicht. Der Brettrand blockiert nicht.
rule-turn-line = Setze deinen Stein auf einen freien Platz. Wird das Brett ohne Reihe voll, endet die Partie remis.
rule-turn-falling = Wähle eine Spalte. Dein Stein fällt auf das unterste freie Feld.
rule-turn-pop-out = Wirf einen Stein in eine Spalte, oder wähle Herausziehen und nimm einen eigenen aus der untersten Reihe. Die Steine darüber fallen, und das kann jedem eine Reihe bringen. Bekommen beide eine, gewinnt, wer herausgezogen hat.
rule-pop-out-draws = Bei vollem Brett darf, wer am Zug ist, Remis beanspruchen oder herausziehen. Remis ist es auch, wenn dieselbe Stellung zum dritten Mal entsteht, oder nach fünfhundert Zügen.
rule-fouls = Schwarz verliert mit einem Stein, der zwei offene Dreien, zwei Vieren oder sechs und mehr in Reihe bildet, außer er bildet zugleich genau fünf. Eine Vier ist eine Reihe, der ein Stein zur Fünf fehlt. Eine offene Vier lässt sich an beiden Enden vollenden. Eine offene Drei ist eine Reihe, die Schwarz mit einem weiteren Stein ohne Foul zur offenen Vier machen könnte. Für Weiß gibt es keine Fouls.
rule-turn-either = Wähle X oder O und setze es auf ein leeres Feld.
rule-turn-vanish = Setze deinen Stein auf ein leeres Feld. Du hast nur drei: Setzt du einen vierten, verschwindet dein ältester, der blass dargestellt ist. Nach fünfzig Zügen ohne Reihe endet die Partie remis.
rule-turn-powers = Setze deinen Stein oder nutze stattdessen eine Superkraft. Eine Bombe entfernt einen gegnerischen Stein. Eine Mauer macht ein leeres Feld zu einem Felsen, der beide Seiten blockiert.
rule-turn-pente = Setze einen Stein. Schließt du damit genau zwei gegnerische Steine zwischen ihm und einem anderen eigenen ein, schlägst du sie. Zwischen zwei gegnerische Steine zu setzen ist ungefährlich.
rule-turn-ultimate = Spiele auf dem hervorgehobenen Brett. Dein Feld bestimmt das Brett für den nächsten Zug: Ein Feld oben links schickt deinen Gegner auf das Brett oben links. Ist es schon gewonnen oder voll, darf er auf jedem offenen Brett spielen.
rule-turn-quantum = Wähle zwei verschiedene Felder. Dein nummerierter Stein kommt auf beide, verbindet sie und heißt „Spukstein“, bis er auf einem landet. Ein Feld kann viele Spuksteine enthalten, bis einer dort landet.
rule-measuring = Schließt ein Stein einen Kreis verbundener Felder, wählt der andere Spieler, auf welchem der beiden Felder dieser Stein landet. Das zwingt alle verbundenen Steine auf ihren Platz. Danach macht dieser Spieler seinen eigenen Zug.
rule-exact = Nur genau { $run } gewinnen. Eine längere Reihe ist erlaubt, zählt aber nicht.
rule-rocks = Auf einen Felsen darf niemand setzen, und keine Reihe führt hindurch.
rule-clock = Die Uhren starten nach dem ersten Zug, und jeder Zug bringt { $increment } Sekunden dazu. Wer keine Zeit mehr hat, verliert. Solange die Partie nicht zu sehen ist, stehen die Uhren still.
rule-keys = Mit den Pfeiltasten, Pos1 und Ende bewegst du dich übers Brett, mit Eingabe- oder Leertaste setzt du. X und O wählen einen Stein, B eine Bombe, W eine Mauer, und Esc bricht ab. Drücke /, um einen Zug einzugeben, etwa { $example }.

## History, profile and settings

records-loading = Deine Partien werden geladen
records-empty-title = Noch keine beendeten Partien
records-empty-text = Hier findest du jede Partie, die du zu Ende spielst.
records-failed-title = Kein Zugriff auf deine Partien
records-failed-text = Der Browser lässt die App nicht auf ihren Speicher zugreifen. Erlaube Websitedaten für diese Seite und lade sie neu.
records-title = Nach Spiel
records-mode = Spiel
verdict-won = Gewonnen
verdict-drawn = Remis
verdict-lost = Verloren
figure-games = Partien
figure-xp = XP
setting-name = Dein Name
setting-friend-1 = Name des Gegners
setting-friend-2 = Dein Partner
setting-friend-3 = Partner des Gegners
setting-graphics = Grafik
art-pastel = Pastell
art-tabletop = Spieltisch
art-neon = Neon-Arcade
art-paper = Papierkunst
art-ink = Tusche & Zen
art-chalk = Kreidetafel
graphics-high = Hoch
graphics-high-hint = Alle Animationen und Effekte.
graphics-balanced = Mittel
graphics-balanced-hint = Steine bewegen sich. Ruhiger Hintergrund, wenige Partikel, kein Leuchten.
graphics-low = Niedrig
graphics-low-hint = Keine Bewegung, keine Effekte.
percent = { $number } %
setting-face-to-face = Gegenüber sitzen
seating-beside = Nebeneinander

## Filtering the history

history-page = { $first }–{ $last } von { $total }
history-accuracy = Genauigkeit { $percent } %
preview-title = Vorschau
preview-open = Diese Partie öffnen
library-title = Bibliothek
history-puzzles = Deine Rätsel
history-puzzle-text = Finde den Sieg, den du verpasst hast.
filter-all = Alle

## Review and the analysis board

retry-wrong = Nicht { $move }
study-thinking = Überlegt …
study-failed = Die Analyse ist ausgefallen.
study-timeline = Zug
study-actions = Analyse
study-open = Analysebrett öffnen
marker-step = Schritt { $number } der gezeigten Zugfolge

## Hints

action-hint = Tipp
action-suggest = Zugidee
hint-none = Hier gibt es keine Siegzüge oder Drohungen zu zeigen.
hint-win = Stern: gewinnt sofort.
hint-threat = Dreieck: Hier droht der Gegner zu gewinnen.
hint-trap = Dreieck: Hier droht ein Doppelangriff. Verteidige jetzt.
hint-fork = Raute: gewinnt im nächsten Zug.
hint-danger = Durchgestrichener Kreis: Wer hier setzt, verliert.
hint-suggestion = Der Computer würde { $move } spielen.

## Sharing and importing

action-share = Teilen
notice-copied = Kopiert.
notice-not-shared = Der Browser hat das Teilen oder Kopieren nicht erlaubt.
record-read = Importieren

## Notices

notice-storage-full = Der Speicher ist voll, daher lassen sich keine Partien speichern. Spielen kannst du trotzdem. Gib Platz frei, um wieder zu speichern.
notice-storage-blocked = Dieser Browser sperrt den Speicher, daher lassen sich keine Partien speichern. Spielen kannst du trotzdem.
notice-storage-stopped = Das Speichern funktioniert gerade nicht. Spielen kannst du trotzdem, und Gespeichertes bleibt erhalten.
notice-damage = { $count ->
    [one] Ein gespeicherter Eintrag ist beschädigt und wurde beiseitegelegt.
   *[other] { $count } gespeicherte Einträge sind beschädigt und wurden beiseitegelegt.
} Alles andere ließ sich öffnen.
notice-language = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie noch einmal.
notice-update = Eine neue Version ist da.

## Links and game lines that cannot be opened

problem-title-page = Diese Seite gibt es nicht
problem-title-game = Diese Partie lässt sich nicht öffnen
problem-no-page = Der Link ist vielleicht falsch geschrieben oder unvollständig.
error-empty-line = Der Link enthält keine Partie.
error-long-line = Die Partie ist länger als die erlaubten { $limit } Zeichen.
error-bad-move = Zug { $number }, „{ $word }“, ist nicht möglich. { $reason }
error-unknown-mode = Es gibt kein Spiel namens „{ $name }“.
error-unknown-option = Es gibt keine Option namens „{ $option }“.
error-repeated = „{ $option }“ ist doppelt angegeben.
error-bad-value = „{ $value }“ ist kein gültiger Wert für „{ $option }“.
error-not-taken = Im Spiel { $mode } gibt es die Option „{ $option }“ nicht.
error-range = „{ $option }“ muss zwischen { $min } und { $max } liegen.
error-long-run = Eine Reihe der Länge { $run } passt nicht auf ein Brett der Seitenlänge { $side }.
error-needs-free = „{ $option }“ geht nur mit freier Eröffnung.
error-exact-charges = Bomben und Mauern lassen sich nicht mit exakter Länge kombinieren.
error-no-pro = Die Pro-Eröffnung braucht eine ungerade Seitenlänge ab 7 und eine freie Mitte.
error-cell-twice = Das Feld { $cell } ist doppelt angegeben.
error-floating = Der Startstein auf { $cell } hängt in der Luft.
error-already-won = Die Startsteine bilden schon eine Reihe.
error-already-fouled = Die Startsteine enthalten sechs oder mehr schwarze in Reihe.
error-board-full = Das Brett hat kein leeres Feld.

refusal-unreadable = Das ist kein Zug.
refusal-off-board = Das liegt außerhalb des Bretts.
refusal-game-over = Die Partie ist vorbei.
refusal-wrong-kind = So ein Zug ist gerade nicht möglich.
refusal-occupied = Dieser Platz ist besetzt.
refusal-column-full = Diese Spalte ist voll.
refusal-wrong-board = Dieser Zug gehört auf das hervorgehobene Brett.
refusal-board-closed = Dieses Brett ist beendet. Wähle ein anderes.
refusal-no-charge = Diese Superkraft ist aufgebraucht.
refusal-no-target = Eine Bombe braucht einen gegnerischen Stein als Ziel.
refusal-same-cell = Ein Spukstein braucht zwei verschiedene Felder.
refusal-must-measure = Wähle eines der beiden Felder des neuesten Steins.
refusal-must-choose = Wähle zuerst mit den Schaltflächen.
refusal-must-centre = Der erste Stein muss in die Mitte.
refusal-near-centre = Das ist zu nah an der Mitte.
refusal-outside-square = Dieser Stein muss ins { $side }×{ $side }-Quadrat in der Mitte.
refusal-must-count = Wähle zuerst die Zahl der Angebote, von 1 bis { $most }.
refusal-must-offer = Biete zuerst einen Punkt für Stein 5 an.
refusal-offered-already = Dieser Punkt oder sein Spiegelbild ist schon angeboten.
refusal-must-pick = Wähle einen der angebotenen Punkte.
refusal-not-own-disc = Du kannst nur einen eigenen Stein unten herausziehen.
refusal-board-not-full = Remis gibt es auf Anspruch nur bei vollem Brett.

## The account, sync and backups

status-saved = Auf diesem Gerät gespeichert
status-syncing = Wird synchronisiert
status-progress = Wird synchronisiert, { $percent } %
status-synced = Synchronisiert
status-offline = Offline, hier gespeichert
status-signed-out = Abgemeldet
status-left-behind = Nicht mehr gekoppelt
status-problem = Keine Synchronisierung
status-cannot-save = Speichern nicht möglich

account-title = Konto und Backup
account-entrance = Anmelden, Geräte synchronisieren oder eine Datei speichern.

action-done = Fertig
form-register = Konto erstellen
form-renew-codes = Neue Notfallcodes

link-qr = Der Kopplungscode als QR-Code

client-error-offline = Der Server ist nicht erreichbar.
client-error-bad-answer = Unter dieser Adresse antwortet kein Sync-Server, oder er hat eine andere Version.
client-error-server = Der Server hatte ein Problem. Versuch es gleich noch einmal.
client-error-storage = Der Speicher dieses Geräts ließ sich nicht nutzen. Gib Speicher frei oder erlaube Websitedaten und lade dann neu.
client-error-overtaken = Das Konto wurde in einem anderen Tab geändert. Versuch es noch einmal.
client-error-other-account = Auf diesem Gerät liegen Partien eines anderen Kontos. Melde dich zuerst davon ab, entferne es oder behalte den Fortschritt als Gast.
client-error-bad-name = Ein Name besteht aus { $min } bis { $max } Buchstaben, Ziffern, Leerzeichen oder - _ . ’ und beginnt mit einem Buchstaben oder einer Ziffer.
client-error-rude-name = Dieser Name ist nicht erlaubt. Bitte wähle einen anderen.
client-error-name-taken = Dieser Name ist schon vergeben.
client-error-already-named = Das Konto wurde schon erstellt. Falls du die Notfallcodes nicht gesehen hast, schließe dieses Fenster und wähle „{ form-renew-codes }“.
client-error-bad-password = Ein Passwort muss { $min } bis { $max } Zeichen lang sein.
client-error-wrong-password = Das Passwort stimmt nicht.
client-error-signed-out = Dieses Gerät wurde abgemeldet.
client-error-foreign-origin = Der Server akzeptiert diese Webadresse nicht. Öffne die App unter ihrer üblichen Adresse.
client-error-too-large = Das ist mehr, als der Server auf einmal annimmt.
client-error-quota = Der Online-Speicher deines Kontos ist voll.
client-error-server-full = Der Server hat gerade keinen Platz für neue Daten.
client-error-throttled = Zu viele Versuche. Warte { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
} und versuch es dann noch einmal.
client-error-not-backup = ist kein { app-name }-Backup.
client-error-cut-off = ist unvollständig.
client-error-damaged = ist beschädigt.
client-error-backup-large = ist größer als die erlaubten { $megabytes } MB.
client-error-backup-new = stammt aus einer neueren Version. Aktualisiere zuerst die App.

## The ways into the solo game. Its own screens are in solo/.

solo-journey = Reise
solo-puzzles = Rätsel
solo-puzzles-text = Finde den Gewinnzug
solo-lessons = Lektionen
solo-lessons-text = Lerne jedes Spiel
solo-arcade = Arcade
solo-arcade-text = Gewinne, solange du Leben hast
online = Online
online-text = Frei, gewertet oder im privaten Raum
nodespace = Nodespace
nodespace-text = Erobere Gebiet, durchschaue den Gegner
solo-progress = Fortschritt
solo-progress-text = Erfolge und Rekorde
solo-collection = Sammlung
solo-streak = { $days }-Tage-Serie
solo-stars = { $stars } von 3 Sternen
daily-title = Tagesrätsel
daily-easy = Leicht
daily-hard = Schwer
daily-waiting = Finde den Sieg des Tages
daily-solved = Gelöst
challenge-title = Tagesduell
lesson-offer = Lektion
lesson-offer-text = Neu in diesem Spiel? Die Lektion dauert eine Minute.
unfetched-title = Dieser Teil konnte nicht geladen werden
meter = { $done } von { $total }
note-xp = +{ $xp } XP
rank-level = Level { $level }
rank-next = Noch { $xp } XP
rival-pip = Pip
rival-mo = Mo
rival-sage = Sage
rival-bruno = Bruno
rival-vex = Vex
rival-nyx = Nyx
title-puzzler = Rätselfuchs
title-scholar = Bücherwurm
title-climber = Klettermaxe
title-all-rounder = Multitalent
title-veteran = Urgestein
title-giant-killer = Riesenschreck
title-stargazer = Sterngucker
title-legend = Legende

## Privacy

former-player = Ex-Spieler
live-guest = Gast { $tag }
live-nickname = { $name } (Gast)
live-provisional = { $number }?
player-page-of = Seite von { $name }
name-refused = Andere sehen diesen Namen nicht. { $reason }
name-given = Die Moderation hat einen für dich gewählt.
notify-of-challenges = Herausforderungen und Räume
notify-of-mail = Fernpartien
notify-of-messages = Nachrichten
notify-of-friends = Freundschaftsanfragen
notify-of-tournaments = Turniere
notify-of-moderation = Mitteilungen der Moderation
notify-of-lobby = Benachrichtigen, wenn jemand spielen möchte

## The result of a game. These are on small buttons, and must be short.

result-judging = Rückblick …
result-turned = Wendepunkt: Zug { $number }
result-steady = Kein Wendepunkt
# $level is a bot's, such as "Hard".
result-try-level = Teste { $level }
result-lesson = Zur Lektion
result-wins = { $games } Siege in Folge
result-losses = Zuletzt { $games }× verloren
result-puzzle = Finde den Sieg
result-puzzle-why = In Zug { $number } war er drin

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = Aussehen
group-sound = Ton
group-language = Sprache
group-about = Über die App
setting-scheme = Farben
setting-confirm-taps = Zum Setzen zweimal tippen
setting-confirm-taps-hint = Einmal tippen zum Zielen, noch einmal zum Setzen. Nur auf Touchscreens.
setting-coordinates = Koordinaten
setting-move-numbers = Zugnummern
setting-art = Grafikstil
setting-language = Sprache der App
setting-language-hint = Die Übersetzungen stammen von einem Sprachmodell.
setting-sounds = Geräusche
setting-music = Musik
setting-music-hint = Entsteht beim Spielen und folgt der Spannung auf dem Brett.
setting-haptics = Vibration
setting-haptics-hint = Auf Geräten, die vibrieren können.
setting-loudness = Lautstärke
setting-callouts = Zurufe
setting-callouts-hint = Meldet Blocks, geschlagene Paare, Gabeln (zwei Drohungen zugleich) und offene Dreien (drei in Reihe mit Platz an beiden Enden).
setting-foul-points = Foulpunkte
setting-foul-points-hint = Markiert im Renju die Punkte, die für Schwarz verboten sind.
setting-move-entry = Eingabefeld für Züge
setting-move-entry-hint = Bleibt sichtbar. Die Taste / öffnet es jederzeit.
language-device = Sprache des Geräts
scheme-system = Auto
scheme-light = Hell
scheme-dark = Dunkel
confirm-taps-small = Kleine Felder
confirm-taps-always = Immer
confirm-taps-never = Nie
setting-face-to-face-hint = Auf einem Tablet bekommt dein Gegenüber eine eigene Uhr und eigene Schaltflächen, richtig herum gedreht.
about-offline-ready = Alles ist heruntergeladen: Du kannst offline spielen.
about-offline-not-yet = Offline spielen geht noch nicht. Dafür muss die App einmal vollständig über eine sichere Verbindung geladen werden.
about-credits = Freie Software unter der MIT-Lizenz. Schriften: Alegreya, Exo 2, Fredoka, Grandstander, JetBrains Mono, Lora, Nunito, Orbitron, Patrick Hand und Vazirmatn (SIL Open Font License). Symbole von Lucide (ISC-Lizenz).
group-privacy = Datenschutz
setting-usage = Nutzungszahlen senden
setting-usage-hint = Anonyme Zahlen und Absturzberichte. Nie bei Do Not Track oder Global Privacy Control.
group-notifications = Benachrichtigungen
notify-on = Dieses Gerät wird benachrichtigt, während die App geschlossen ist.
notify-off = Dieses Gerät wird nicht benachrichtigt.
notify-turn-on = Im Posteingang einschalten
notify-turn-off = Im Posteingang ausschalten
