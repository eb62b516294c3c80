### German. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = Doktrinen
ns-doctrines-text = Schreib deine Strategie als Skript
ns-doctrines-about = Eine Doktrin ist ein kurzes Skript, das deine Aktionen bewertet, eine Heatmap zeichnet oder selbst spielt. Du kommst auch ohne weiter. In der Partie findest du sie unter „Extras“.
ns-doctrines-own = Deine
ns-doctrines-built-in = Mitgeliefert
ns-doctrine-new = Neue Doktrin
ns-doctrine-untitled = Doktrin { $number }
ns-doctrine-lines = { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}
ns-example-expand = Expansion
ns-example-expand-text = Die einfachste: bewertet jede Aktionsart
ns-example-sentry = Wächter
ns-example-sentry-text = Beobachtet den Gegner und gibt Befehle
ns-example-operator = Operator
ns-example-operator-text = Ein starker Allrounder

## The editor

ns-doctrine-name = Name
ns-doctrine-source = Code
ns-doctrine-copy = Kopie anlegen
ns-doctrine-copy-text = Eine mitgelieferte Doktrin lässt sich nicht ändern. Lege zum Bearbeiten eine Kopie an.
ns-doctrine-delete = Löschen
ns-doctrine-delete-title = Diese Doktrin löschen?
ns-doctrine-delete-text = Sie wird auf all deinen Geräten gelöscht.
ns-doctrine-to-board = Zurück zur Partie
ns-palette = Was folgen könnte
ns-bracket-open = Klammer öffnen
ns-bracket-close = Klammer schließen
ns-caret = Zeile { $line }, Spalte { $column }
ns-caret-to-fault = Zum Fehler
ns-doctrine-running = Läuft …
ns-doctrine-would = Sie würde spielen: { $actions }.
ns-doctrine-sound = Keine Fehler. Definiere rank oder turn, damit sie spielt.
ns-doctrine-said = Sie sagt: { $words }
ns-doctrine-silent = Die Doktrin ließ sich nicht ausführen. Nichts hat sich geändert.
ns-try = Ausprobieren
ns-try-field = Ausdruck
ns-try-run = Auswerten
ns-try-text = Befehle wirken hier auf eine Kopie dieser Stellung.
ns-try-sample = Eine Beispielstellung
ns-vocabulary = Wortschatz
ns-entries = Definiere rank, um jeder Aktion eine Zahl zu geben, heat, um jedem Knoten eine zu geben, oder turn für Befehle. on-opponent-move und on-phase-change werden im Lauf der Partie aufgerufen.
ns-family-query = Abfragen
ns-family-command = Befehle
ns-family-form = Formen
ns-family-plain = Zahlen und Listen

## On the board

ns-doctrine = Doktrin
ns-doctrine-none = Keine Doktrin gewählt
ns-doctrine-choose = Wähle eine
ns-doctrine-choose-own = Dieser Auftrag verlangt eine eigene. Die Kopie einer mitgelieferten genügt.
ns-doctrine-edit = { $name } bearbeiten
ns-doctrine-advice = Rat
ns-doctrine-heat = Heatmap
ns-doctrine-turn = Diesen Zug spielen
ns-doctrine-run = Spielen lassen
ns-doctrine-pause = Pause
ns-doctrine-playing = Sie spielt.
ns-doctrine-paused = Sie pausiert.
ns-doctrine-ranked = Bewertung: { $rank }
ns-doctrine-advises = Rat: { $actions }
ns-is-heated = Hitze { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = Testlauf starten
ns-trial-of = Testlauf von { $name }
ns-trial-about = Sie spielt jedes Mal dieselben { $count } Aufträge der Art „Gebietskontrolle“. So siehst du, was eine Änderung bewirkt hat. Das bringt nichts ein und kostet nichts.
ns-trial-won = { $won } von { $played } gewonnen
ns-trial-done = Der Testlauf ist beendet.
ns-trial-stopped = Sie hat in Auftrag { $number } angehalten. { $reason }
ns-trial-by-opponent = Siege nach Gegner
ns-trial-by-board = Siege nach Karte
ns-trial-by-threat = Siege nach Gefahr
ns-trial-losses = Niederlagen zum Nachspielen
ns-trial-contract = Auftrag { $number }
# What a trial's contract is called in the study. { $name } is the doctrine's.
ns-trial-line = { $name }, Testauftrag { $number }
ns-trial-edit = Doktrin öffnen

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = Zeile { $line }, Spalte { $column }: { $reason }
ns-fault-in-source = In der Doktrin, Zeile { $line }, Spalte { $column }: { $reason }
# These four follow an error, as a sentence of their own. { $code } is a piece of code.
ns-hint-meant = Meintest du { $code }?
ns-hint-usage = So wird es geschrieben: { $code }
ns-hint-else = Fehlt einem if oder cond das else für diesen Fall?
ns-fault-ranking = (Beim Bewerten der Aktion „{ $action }“.)
ns-flaw-too-long = Der Code ist länger als { $most } Bytes.
ns-flaw-too-nested = Klammern oder Listen sind mehr als { $most } Ebenen tief verschachtelt.
ns-flaw-unclosed = Diese Klammer wird nie geschlossen. Irgendwo danach fehlt eine ).
ns-flaw-unopened = Diese Klammer schließt nichts. Entferne sie oder setze vorher eine ( ein.
ns-flaw-token = { $name } ist weder Zahl noch Schlüsselwort noch Name.
ns-flaw-form = Bei diesem { $name } fehlt ein Teil, oder einer steht an der falschen Stelle.
ns-flaw-unknown = Der Name { $name } ist unbekannt.
ns-flaw-no-body = { $name } hat noch keinen Rumpf: Schreib, was es ergibt oder tut.
ns-flaw-arity = Die Zahl der Werte nach { $name } sollte { $takes } sein, ist aber { $given }.
# { $wanted } is one of the ns-type-… below.
ns-flaw-expected = Das sollte { $wanted } sein, ist aber { $found }.
ns-flaw-empty = Die Liste hat kein solches Element.
ns-flaw-arithmetic = Das teilt durch null oder ergibt eine zu große Zahl.
ns-flaw-not-now = { $name } ist ein Befehl und geht nur innerhalb von turn.
ns-flaw-undefined = Die Doktrin definiert { $name } nicht.
ns-flaw-steps = Nach { $most } Schritten gestoppt. Ist das eine Endlosschleife?
ns-flaw-depth = Bei { $most } verschachtelten Aufrufen gestoppt. Endet diese Rekursion je?
ns-flaw-memory = Nach { $most } erzeugten Listenzellen gestoppt. Mehr Speicher gibt es nicht.
ns-type-value = ein Wert
ns-type-number = eine Zahl
ns-type-test = true oder false
ns-type-list = eine Liste
ns-type-function = eine Funktion
ns-type-node = ein Knoten wie :C
ns-type-move = eine Aktion wie (list :claim :C)
ns-type-side = :me, :them oder :neutral
ns-type-direction = eine Richtung wie :north
ns-type-verb = ein Verb wie :claim
ns-type-phase = :opening, :middle oder :end
ns-type-goal = ein Ziel wie :dominance

## What each word does, in one short line

ns-word-target = der Knoten, dem eine Aktion gilt
ns-word-verb = :claim, :contest, :capture oder :fortify
ns-word-owner = :me, :them oder :neutral
ns-word-neighbours = die Knoten daneben
ns-word-nodes = alle Knoten einer Seite
ns-word-legal-moves = alle Aktionen, die du jetzt bezahlen kannst
ns-word-cuts = die Knoten, die sein Verlust abschneiden würde
ns-word-chokepoints = die Knoten einer Seite, an denen andere hängen
ns-word-price = die Aktionen, die seine Übernahme kostet
ns-word-influence = von −100 (Gegner) bis 100 (du)
ns-word-level = wie stark er befestigt ist, von 0 bis 3
ns-word-defence = seine Stufe samt Unterstützung
ns-word-cost = was eine Aktion kostet
ns-word-score = die Zahl der versorgten Knoten einer Seite
ns-word-is-contested = ob er angegriffen ist
ns-word-is-supplied = ob er mit seinem Kern verbunden ist
ns-word-is-braced = ob er gesichert ist
ns-word-is-core = ob er ein Kern ist
ns-word-board = alle Knoten
ns-word-node = alles über einen Knoten, als Paare für get
ns-word-group = die mit ihm verbundenen Knoten seines Besitzers
ns-word-groups = eine Knotenliste, in verbundene Gruppen geteilt
ns-word-liberties = die neutralen Knoten neben seiner Gruppe
ns-word-distance = die Zahl der Verbindungen zwischen zwei Knoten
ns-word-influence-map = jeder Knoten mit seinem Einfluss
ns-word-encroachment = wie stark der Gegner aus dieser Richtung drängt
ns-word-actions-left = deine übrigen Aktionen in diesem Zug
ns-word-brace-cost = um wie viel Sichern hier eine Eroberung verteuert
ns-word-turn-count = die Nummer dieses Zugs
ns-word-phase = :opening, :middle oder :end
ns-word-goal = :dominance, :siege, :split oder :score
ns-word-history = alle bisherigen Aktionen
ns-word-forecast = die Schritte des Gegners, nach dem Spähen
ns-word-claim = besetzt einen neutralen Knoten
ns-word-contest = greift einen Knoten des Gegners an, um ihn zu erobern
ns-word-capture = erobert einen Knoten, den du angegriffen hast
ns-word-fortify = befestigt einen deiner Knoten um eine Stufe
ns-word-cut = greift den Knoten an, dessen Verlust am meisten abschneidet
ns-word-play = führt eine Aktion aus
ns-word-scout = späht, vor der ersten Aktion des Zugs
ns-word-wait = beendet den Zug
ns-word-resign = gibt den Auftrag auf
ns-word-if = der erste Wert, wenn der Test zutrifft, sonst der zweite
ns-word-cond = Paare (Test Wert); das erste, das zutrifft, oder else
ns-word-let = benennt Werte: (let ((a 1)) a)
ns-word-lambda = erzeugt eine Funktion: (lambda (n) n)
ns-word-define = benennt einen Wert oder eine Funktion: (define (f n) n)
ns-word-set = ändert, wofür ein Name steht
ns-word-do = wertet alle der Reihe nach aus und liefert das letzte Ergebnis
ns-word-and = ob alle zutreffen
ns-word-or = ob mindestens eines zutrifft
ns-word-equal = ob sie gleich sind
ns-word-add = ihre Summe
ns-word-subtract = die erste Zahl minus die übrigen, oder ihre Gegenzahl
ns-word-multiply = ihr Produkt
ns-word-divide = die erste Zahl geteilt durch die zweite
ns-word-less = ob die erste Zahl kleiner ist
ns-word-greater = ob die erste Zahl größer ist
ns-word-at-most = ob die erste Zahl kleiner oder gleich ist
ns-word-at-least = ob die erste Zahl größer oder gleich ist
ns-word-not = das Gegenteil
ns-word-count = wie viele Elemente sie hat
ns-word-map = das Ergebnis der Funktion für jedes Element
ns-word-filter = die Elemente, für die die Funktion zutrifft
ns-word-sort = die Elemente, aufsteigend nach dem Wert der Funktion
ns-word-fold = verknüpft einen Startwert nacheinander mit jedem Element
ns-word-first = ihr erstes Element
ns-word-rest = alles außer ihrem ersten Element
ns-word-nth = ein Element, ab 0 gezählt
ns-word-list = eine Liste aus diesen Werten
ns-word-cons = die Liste mit diesem Wert vorneweg
ns-word-append = die Listen aneinandergehängt
ns-word-reverse = die Liste rückwärts
ns-word-has = ob die Liste diesen Wert enthält
ns-word-get = der Wert zu diesem Schlüssel in einer Liste von Paaren
ns-word-min = der kleinste Wert
ns-word-max = der größte Wert
ns-word-mod = der Rest einer Division
ns-word-say = zeigt diese Werte auf dem Deck
