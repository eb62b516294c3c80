### Review and the analysis board.

replay-start = Startstellung
replay-move = Zug { $number } von { $total }
replay-first = Anfang
replay-next = Weiter
replay-last = Ende
worth-win = Erzwungener Sieg binnen { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
worth-loss = Erzwungene Niederlage binnen { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
worth-draw = Remis bei bestem Spiel
worth-estimate = Etwa { $percent } % (geschätzt)
flaw-decisive = { $move } kostete die Partie
flaw-losing = { $move } verliert zwingend
flaw-missed-win = { $move } verpasst einen Sieg
flaw-mistake = { $move } ist wohl ein Fehler
review-progress = Rückblick läuft: { $done } von { $total } Zügen.
review-summary = { $count ->
    [0] Der Rückblick hat keine Fehler gefunden.
    [one] Der Rückblick hat 1 auffälligen Zug gefunden.
   *[other] Der Rückblick hat { $count } auffällige Züge gefunden.
}
review-next = Nächster Fehler
review-key-move = Der Verlustzug
review-retry = Besseren Zug finden
review-show-better = Bessere Zugfolge
review-show-played = Gespielte Zugfolge
review-keep = Als Rätsel merken
review-back = Zurück zur Partie
retry-title = Finde den besseren Zug
retry-text = Hier wurde { $move } gespielt. Spiele etwas Besseres.
retry-checking = { $move } wird geprüft …
retry-right = { $move } ist besser!
retry-again = Anderen Zug probieren
study-edit = Stellung ändern
study-play = Ab hier spielen
study-play-as = Mit { $side } spielen
study-play-text = Eine Übungspartie gegen einen Bot. Sie bringt keine XP.
study-share-of = { $side }: Chancen
replay-play = Autoplay
replay-pause = Pause
edit-title = Stellung ändern
edit-text = Wähle einen Stein und tippe dann auf Felder.
edit-erase = Radieren
edit-clear = Leeren
edit-turn = Zugwechsel
edit-to-move = { $mark } ist dran
share-link = Link teilen
share-link-detail = Er enthält die ganze Partie. Ein Konto ist nicht nötig.
share-line = Partietext kopieren
share-picture = Bild teilen
share-diagram = Nummeriertes Diagramm teilen
share-animation = Als animiertes GIF speichern
share-tree-detail = Mit Varianten, Kommentaren und Markierungen.
edit-captures = Von { $mark } geschlagene Paare: { $count }
study-panels = Bereiche
study-more = Mehr
study-rotate = Drehen
study-flip = Spiegeln
study-zoom = Zoom
study-add = Zu Studie hinzufügen
study-add-text = Die Zugfolge auf dem Brett wird ein neues Kapitel der Studie, die du wählst.
study-saved-in = Gespeichert in { $name }
study-saved-offline = Gespeichert in { $name }, nur auf diesem Gerät
study-missing = Dieses Kapitel wurde gelöscht oder ist noch nicht auf diesem Gerät angekommen.
study-chapter-before = Vorheriges Kapitel
study-chapter-after = Nächstes Kapitel

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = Kommentar
notes-mark = Markieren
notes-promote = Aufwerten
notes-letter = Buchstabe
notes-label = Text
notes-tools = Züge bearbeiten
notes-marking = Tippe auf einen Punkt, um ihn zu markieren. Noch einmal tippen entfernt die Markierung.
notes-circle = Kreis
notes-triangle = Dreieck
notes-square = Quadrat
notes-cross = Kreuz
notes-branch = ein Zug dieser Studie
notes-too-long = Dieser Kommentar ist länger als { $limit } Zeichen und lässt sich daher hier nicht bearbeiten.
tree-fold = { $count ->
    [one] 1 Variante ausblenden
   *[other] { $count } Varianten ausblenden
}
tree-unfold = { $count ->
    [one] 1 Variante zeigen
   *[other] { $count } Varianten zeigen
}

## The engine and the explorer.

engine-title = Engine
engine-lines = Varianten
engine-stopped = Fertig
engine-depth = Tiefe { $depth }
engine-effort = { $nodes } Stellungen, { $speed } pro Sekunde
engine-bar = { $side }: Chancen { $percent } %
engine-play = { $move } spielen
engine-stop = Stopp
engine-keep-thinking = Bis zum Stopp überlegen
engine-find-win = Erzwungenen Sieg suchen
engine-ask-threat = Was droht?
engine-win-found = { $move } gewinnt zwingend.
engine-win-not-found = Es wurde kein erzwungener Sieg gefunden. Vielleicht gibt es einen längeren.
engine-no-win = Es gibt keinen erzwungenen Sieg.
engine-threat = Die Gegenseite droht den Sieg zu erzwingen, beginnend mit { $move }.
engine-no-threat = Es wurde keine Siegdrohung gefunden. Mit einem freien Zug würde die Gegenseite { $move } spielen.
explorer-title = Explorer
explorer-book = Bekannte Eröffnungen
explorer-scores = Die Werte gelten für diese Seite: { $side }.
explorer-none = Keine deiner Partien oder Studien geht von dieser Stellung aus weiter.
explorer-find = Partien mit dieser Stellung suchen
explorer-games = { $count ->
    [one] 1 Partie, { $percent } %
   *[other] { $count } Partien, { $percent } %
}
explorer-lines = { $count ->
    [one] in 1 Kapitel
   *[other] in { $count } Kapiteln
}

## Drills.

drill-title = Training
drill-text = Übe diese Studie. Ab dieser Stellung spielt die App die Varianten der Gegenseite, und du spielst deine aus dem Gedächtnis. Was du verfehlst, kommt an späteren Tagen wieder.
drill-asking = Du bist dran ({ $side })
drill-replying = Die Gegenseite zieht …
drill-counts = Richtig: { $right }. Verfehlt: { $missed }.
drill-missed = In der Studie steht { $move }. Spiele diesen Zug, um weiterzumachen. Morgen kommt er wieder dran.
drill-recalled = Das ist der Zug
drill-line-done = Ende der Variante
drill-all-done = Du hast alle Varianten gespielt
drill-none-due = Für heute ist alles geübt
drill-next = Nächste Variante
drill-next-due = Nächste Stellung
drill-lines = Ganze Varianten trainieren
drill-again = Von vorn
drill-stop = Training beenden
drill-due-left = { $count ->
    [one] Hier lagst du schon einmal falsch. Das ist die letzte fällige Stellung.
   *[other] Hier lagst du schon einmal falsch. { $count } Stellungen sind fällig.
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = { $move } ist wohl ein Patzer
flaw-inaccuracy = { $move } ist ungenau
flaw-would-win = { $better } hätte gewonnen.
flaw-was-better = { $better } war besser.
flaw-looks-better = { $better } ist wohl besser: Chancen von etwa { $before } % statt { $after } %.
grade-is-best = Bester Zug: { $move }.
grade-is-good = Guter Zug: { $move }.
grade-count-blunder = { $count ->
    [one] 1 Patzer
   *[other] { $count } Patzer
}
grade-count-missed-win = { $count ->
    [one] 1 verpasster Sieg
   *[other] { $count } verpasste Siege
}
grade-count-mistake = { $count ->
    [one] 1 Fehler
   *[other] { $count } Fehler
}
grade-count-inaccuracy = { $count ->
    [one] 1 Ungenauigkeit
   *[other] { $count } Ungenauigkeiten
}
review-kept = In der Bibliothek gemerkt
review-you = { $name } (du)
review-learn = Aus Fehlern lernen
review-turning-points = Wendepunkte
review-turn = Zug { $number }, { $side }: { $move } (von { $before } % auf { $after } %)
review-slide = Züge { $first } bis { $last }: { $side } lässt nach
review-slide-text = Kleine Fehler senken die Chancen von { $before } % auf { $after } %. Der größte ist Zug { $number }, { $move }.
retry-of = Fehler { $number } von { $total }
retry-show = Lösung zeigen
retry-answer = Der bessere Zug ist { $move }.
why-allows = Der Zug erlaubt { $tactic }.
why-leads-to = Der Zug erlaubt eine zwingende Zugfolge, die am Ende { $tactic } bringt.
why-misses = Der Zug verpasst { $tactic }.
why-misses-line-to = Der Zug verpasst eine zwingende Zugfolge, die am Ende { $tactic } bringt.
why-unblocked = Der Zug lässt eine Siegdrohung ungeblockt.
why-foul = Der Zug ist ein Foul und verliert sofort.
why-own-line = Der Zug bildet eine Reihe, und eine Reihe verliert.
why-no-safe-move = Jetzt gehen die sicheren Züge aus, und diese Seite wird eine Reihe bilden müssen.
why-underneath = Der Zug lässt die Gegenseite im Feld darüber gewinnen.
why-odd-row = Der Zug verschenkt die ungerade Reihe: Wenn die anderen Züge ausgehen, gewinnt die Gegenseite in Reihe { $row }.
why-even-row = Der Zug verschenkt die gerade Reihe: Wenn die anderen Züge ausgehen, gewinnt die Gegenseite in Reihe { $row }.
why-free-choice = Der Zug lässt die Gegenseite auf einem beliebigen Brett spielen.
why-idle-threat = Der Zug verbraucht eine Drohung, die nichts bringt.
why-key-point = Der Zug überlässt der Gegenseite den Schlüsselpunkt.
why-forced-loss = Die Gegenseite kann jetzt den Sieg erzwingen.
why-missed-win = Der Zug lässt einen erzwungenen Sieg aus.
why-gives-ground = Der Zug schwächt die Stellung.
tactic-win = einen sofortigen Sieg
tactic-win-by-captures = einen Sieg durch geschlagene Paare
tactic-forced-foul = eine nur per Foul zu blockende Vier
tactic-open-four = eine offene Vier oder zwei Vieren zugleich
tactic-fork = zwei Drohungen zugleich
tactic-four-three = eine Vier und eine offene Drei
tactic-double-three = zwei offene Dreien
tactic-capture = das Schlagen eines Paars
tactic-small-board = den Gewinn eines kleinen Bretts
tactic-four = eine Vier
tactic-threat = eine Siegdrohung
tactic-open-three = eine offene Drei

## Keys

notes-undo = Rückgängig
keys-title = Tasten
keys-step = Einen Zug zurück oder vor
keys-ends = Zum Anfang oder zum Ende
keys-variation = Zu einer anderen Variante bei diesem Zug
keys-best = Den besten Zug der Engine spielen
keys-explorer = Den Zug mit dieser Nummer aus der Explorer-Liste spielen
keys-promote = Diese Variante nach oben schieben
keys-delete = Diesen Zug und alles danach löschen
keys-note = Solange ein Feld des Bretts den Fokus hat, wechseln die Pfeiltasten zwischen den Feldern.
