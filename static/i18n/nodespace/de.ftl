### German. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = Auftrag
ns-kind-control = Gebietskontrolle
ns-kind-encirclement = Einkreisung
ns-kind-severance = Netzspaltung
ns-kind-marathon = Machtmarathon
ns-kind-training = Geführter Auftrag
ns-kind-mapping = Netzkartierung
ns-kind-doctrine = Eigene Doktrin
# The G is for Gefahr, threat.
ns-kind-at = { $kind } G{ $threat }
ns-topology-clustered = Cluster
ns-topology-linear = Linear
ns-topology-radial = Radial
ns-topology-mapping = Mit Firewall
ns-opponent-aggressive = Aggressiv
ns-opponent-defensive = Defensiv
ns-opponent-adaptive = Adaptiv
ns-opponent-asymmetric = Asymmetrisch
ns-character-aggressive = Er greift an, was er erreichen kann, und befestigt fast nie. Seine Linien sind lang und dünn. Eine Prognose seines Zugs stimmt immer.
ns-character-defensive = Er befestigt früh, sichert angegriffene Knoten und greift nur an, was billig ist. Eine Prognose seines Zugs stimmt immer.
ns-character-adaptive = Er reagiert auf dein Spiel. Stürmst du vor, läuft er mit dir um die Wette. Igelst du dich ein, tastet er deine Versorgung ab. Ist seine eigene bedroht, flickt er sie. Eine von zehn Prognosen ist ein Bluff.
ns-character-asymmetric = Er spielt nicht von Anfang bis Ende gleich und bekommt mit der Zeit mehr Aktionen. Achte auf den Wechsel. Eine von vier Prognosen ist ein Bluff.
ns-title-novice = Neuling
ns-title-runner = Kurier
ns-title-operator = Operator
ns-title-analyst = Analyst
ns-title-architect = Architekt
ns-title-ghost = Phantom
ns-colour-amber = Bernstein
ns-colour-green = Grün
ns-colour-ice = Eis
ns-colour-rose = Rosé
ns-colour-bone = Elfenbein
# For an empty list of nodes or actions.
ns-none = keine
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

# At most 4 letters each.
ns-bar-reputation = Ruf
ns-bar-credits = Cr
ns-welcome = Übernimm ein Netz Knoten für Knoten, halte deines versorgt und lerne, deinen Gegner zu durchschauen. Es läuft keine Uhr.
ns-contracts = Aufträge
ns-under-way = In Arbeit
ns-resume = Fortsetzen
ns-turn-of = Zug { $turn } von { $limit }
ns-turns = { $count } Züge
ns-pays = Bringt { $credits } Credits, { $reputation } Rufpunkte
ns-threat = Gefahr
ns-threat-number = Gefahr { $threat }
ns-threat-of = Gefahr { $threat } von 5
ns-locked = Gesperrt
ns-opens-at = ab Ruf { $reputation }
ns-needs = Verfügbar ab Ruf { $reputation }.
ns-deck = Dein Deck
ns-summary = Übersicht
ns-summary-text = Bilanz, Titel und Deck-Farbe
ns-study = Studie
ns-study-text = Partien nachspielen, Neues probieren
ns-training-text = Versorgung, Abwehr und Ziele in neun Zügen
ns-missing = Hier ist nichts
ns-missing-text = Diesen Auftrag gibt es auf diesem Gerät nicht. Hast du ihn auf einem anderen gespielt, melde dich auf beiden an und lass sie synchronisieren.

## The briefing

ns-goal-control = Halte { $nodes } der { $size } Knoten { $checks } Runden in Folge versorgt.
ns-goal-encirclement = Dränge den Gegner auf höchstens { $siege } versorgte Knoten zurück, besitze drei Viertel der Knoten ringsum und halte das { $checks } Runden lang.
ns-goal-severance = Spalte die Knoten des Gegners in { $groups } getrennte Gruppen.
ns-goal-severance-held = Spalte die Knoten des Gegners in { $groups } getrennte Gruppen und halte sie { $checks } Runden in Folge getrennt.
ns-goal-marathon = Halte über die letzten zehn Runden mehr versorgte Knoten als der Gegner.
ns-goal-training = Halte { $nodes } Knoten { $checks } Runden in Folge versorgt, also mit deinem Kern verbunden.
ns-goal-mapping = Halte { $nodes } der { $size } Knoten { $checks } Runden in Folge versorgt.
ns-goal-doctrine = Lass eine eigene Doktrin { $nodes } der { $size } Knoten { $checks } Runden in Folge versorgt halten.
ns-terms-control = Die Runden zählen ab Zug { $from } für das Ziel, aber der Gegner gibt schon früher auf, wenn er keine Chance mehr sieht. Auch er kann mit diesem Ziel gewinnen. Hat nach Zug { $limit } niemand gewonnen, entscheiden die Punkte: Für jede Seite werden die versorgten Knoten der letzten zehn Runden addiert. Bei Gleichstand verlierst du.
ns-terms-encirclement = Das Ziel wird ab Zug { $from } nach jeder Runde geprüft. Du verlierst, wenn der Gegner drei Runden lang { $nodes } Knoten versorgt hält oder wenn Zug { $limit } endet.
ns-terms-severance = Das Ziel wird ab Zug { $from } nach jeder Runde geprüft, und der Gegner kann ebenso gewinnen. Du verlierst, wenn Zug { $limit } endet.
ns-terms-marathon = Nach Zug { $limit } werden für jede Seite die versorgten Knoten der letzten zehn Runden addiert, und du brauchst mehr als der Gegner. In der zweiten Hälfte gibt er auf, wenn er keine Chance mehr sieht.
ns-terms-training = Eine Anleitung sagt dir jeden Schritt an, und der Gegner folgt einem Drehbuch. Aufträge bringen Credits (Cr) und Ruf, der schwerere freischaltet.
ns-terms-mapping = Das Ziel wird ab Zug { $from } nach jeder Runde geprüft. Du verlierst, wenn der Gegner drei Runden lang { $nodes } Knoten versorgt hält oder wenn Zug { $limit } endet.
ns-terms-doctrine = { ns-terms-control } Du handelst nicht selbst, kannst aber zwischen den Zügen pausieren und die Doktrin bearbeiten.
# How each kind of board is played. { $nodes } are the nodes that matter most, which are marked on the map.
ns-plan-clustered = Die Gruppen treffen sich nur an den Brücken { $nodes }. Schütze deine. Nimmst du die des Gegners, ist alles abgeschnitten, was er dahinter hält.
ns-plan-linear = Sei zuerst in der Mitte, bei { $nodes }, und brich dann durch. Sichern verteuert eine Eroberung hier um { $brace }, also spare die Stufen deines vordersten Knotens auf, bis er angegriffen wird. Ein Knoten auf Stufe 3 lässt sich nicht sichern: Greif den des Gegners immer wieder an, bis er diese Stufe hat.
ns-plan-radial = Alle Speichen treffen sich in der Mitte, bei { $nodes }. Sie ist leicht zu nehmen und schwer zu halten. Solange du sie hast, besetze Speichen und greif Knoten an, die noch mit dem Kern des Gegners verbunden sind.
ns-opponent-is = Gegner: { $name }
ns-your-record = Deine Bilanz
ns-never-met = nie begegnet
ns-record-of = { $won } von { $played } gewonnen
ns-scoring = Wertung
ns-reputation = Ruf
ns-bonus = Ein früher Sieg bringt bis zu 200 Credits extra, und wirst du nie abgeschnitten, kommen 50 dazu. Eine Niederlage bringt 50 und kostet 2 Rufpunkte.
ns-bonus-marathon = Dein Anteil am Netz bringt am Ende bis zu 500 Credits extra, und wirst du nie abgeschnitten, kommen 50 dazu. Eine Niederlage bringt 50 und kostet 2 Rufpunkte.
ns-bonus-training = Lohn gibt es nur einmal, und Aufgeben kostet nichts.
ns-bonus-mapping = Das Honorar gilt für alle drei Etappen. Eine fehlerfreie Sabotage bringt 400 Credits extra, und wirst du nie abgeschnitten, kommen 50 dazu. Eine Niederlage bringt 50 und kostet 2 Rufpunkte.
ns-practice-text = Das ist eine Übung. Sie bringt nichts ein und kostet nichts.
ns-accept = Auftrag annehmen
ns-busy = „{ $contract }“ läuft noch. Beende diesen Auftrag zuerst oder gib ihn auf.

## The board

ns-practice = Übung
ns-recording = Aufnahme
ns-turn = Zug
# At most 6 letters each: the player and the opponent, above their actions.
ns-you = Du
ns-them = Gegner
ns-pool-left = Übrige Aktionen: { $count }
ns-pool-next = Aktionen im nächsten Zug: { $count }
ns-balance = Versorgt { $own }:{ $other }
ns-bridges = Brücken
ns-map = Karte. Deine Knoten: { $own }. Die des Gegners: { $theirs }.
ns-yours = deiner
ns-theirs = Gegner
ns-neutral = neutral
ns-is-core = Kern
ns-is-firewall = Firewall-Zone
ns-is-supplied = versorgt
ns-is-cut-off = abgeschnitten
ns-is-level = Stufe { $level }
ns-is-contested = angegriffen
ns-is-braced = gesichert
ns-is-bridge = Brücke
ns-is-flagged = markiert
ns-is-pulled = Einfluss { $pull }
ns-do-claim = { $node } besetzen
ns-do-contest = { $node } angreifen
ns-do-capture = { $node } erobern
ns-do-fortify = { $node } befestigen
ns-costs = { $cost ->
    [one] Kostet { $cost } Aktion
   *[other] Kostet { $cost } Aktionen
}
# These three stand beside a button, in two lines of 22 letters. Each number is of actions.
ns-costs-assault = Kostet { $cost }, dann { $capture } fürs Erobern
ns-costs-assault-braced = Kostet { $cost }, Erobern { $capture } (gesichert { $braced })
ns-costs-brace = Kostet { $cost }. Er braucht dann { $capture }, hat { $pool }.
ns-cuts-off = { $count ->
    [one] Schneidet { $count } Knoten ab
   *[other] Schneidet { $count } Knoten ab
}
# Five of these share one line, so at most 8 letters in a word.
ns-undo = Aktion zurück
ns-inspect = Details
ns-scout = Spähen
ns-tools = Extras
ns-end-turn = Zug beenden
# Ends every remaining turn of a lost contract at once.
ns-run-out = Zum Ende
ns-preview = Vorschau
ns-preview-cuts = Schneidet { $nodes } ab
ns-preview-leaves = Dann: { $supplied } versorgt, Aktionen: { $count }
ns-debrief = Bericht
ns-silent = Keine Antwort
ns-silent-text = Der Gegner hängt. Die Partie ist gespeichert.
ns-analyst = Analyst:

## The goal meter

ns-meter = Ziel
# Labels of bars. Two may share a line, so at most 21 letters each when filled in.
ns-meter-nodes = Ziel { $need }, du hast { $have }
ns-meter-penned = Gegner: { $have }, Ziel { $need }
ns-meter-ring = Ring: { $have } von { $need }
ns-meter-their-groups = Seine Gruppen: { $have }/{ $need }
ns-meter-own-groups = Du: { $have }, Verlust bei { $need }
ns-meter-score = Du { $own }, er { $other } Punkte
ns-meter-held = Runden gehalten: { $held }/{ $rounds }
# What is needed next. At most 38 letters each.
ns-meter-reach = Erreiche es und halte es { $rounds } Runden.
ns-meter-once = Eine Spaltung gewinnt ab Zug { $turn }.
ns-meter-early = Halte bis Zug { $turn } oder bis er aufgibt.
ns-meter-hold = { $rounds ->
    [one] Erreicht! Halte es noch diese Runde.
   *[other] Erreicht! Halte es noch { $rounds } Runden.
}
ns-meter-or-score = Halte es oder punkte mehr bis Zug { $turn }.
ns-meter-scored-from = Deine Knoten punkten ab Zug { $turn }.
ns-meter-score-decides = Nach Zug { $turn } entscheiden die Punkte.
ns-meter-they-lead = Gegner am Ziel! Es zählt ab Zug { $turn }.
ns-meter-they-hold = { $rounds ->
    [one] Stopp ihn, sonst siegt er diese Runde!
   *[other] Stopp ihn, sonst siegt er in { $rounds } Runden!
}
ns-meter-lost = Der Auftrag ist nicht mehr gewinnbar.

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = Letzte Aktionen
ns-log-begin = Du bist dran. Wähle einen Knoten, um die Kosten zu sehen.
ns-log-you = Du:
ns-log-them = Gegner:
ns-log-turn = Zug { $turn }, du bist dran.
ns-log-at-stake = { $count ->
    [one] Seine Eroberung würde { $count } Knoten abschneiden.
   *[other] Seine Eroberung würde { $count } Knoten abschneiden.
}
ns-log-breach = Firewall-Vorfall: { $node } fällt auf Stufe 0.
ns-did-claim = { $node } besetzt
ns-did-contest = { $node } angegriffen
ns-did-capture = { $node } erobert
ns-did-cut = { $node } erobert und { $nodes } abgeschnitten
ns-did-fortify = { $node } befestigt
# { $action } is one of those above.
ns-did-again = { $action } ×{ $times }
ns-did-scout = gespäht
ns-did-wait = Zug beendet
ns-did-resign = aufgegeben
ns-taken-back = Zurückgenommen: { $action }.
ns-forecast = Sein Plan: { $steps }. Falls vereitelt: { $next }.

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = Der Gegner ist dran.
ns-refused-over = Der Auftrag ist vorbei.
ns-refused-core = Ein Kern ist unantastbar.
ns-refused-source = Keine eigene Quelle grenzt an.
ns-refused-firewall = Firewall-Zone: Zwei eigene Quellen müssen angrenzen.
ns-refused-scripted = Hier spielt nur deine Doktrin.
ns-refused-cut-off = Vom Kern abgeschnitten.
ns-refused-fortified = Schon voll befestigt.
ns-refused-unripe = Erobern geht im nächsten Zug.
ns-refused-spent = Keine Aktion mehr. Beende den Zug.
ns-refused-dear = Kostet { $cost }, du hast { $left }.
ns-refused-changed = Der Knoten hat sich geändert.
ns-refused-resting = Spähen geht wieder in Zug { $turn }.
ns-refused-acted = Spähe vor der ersten Aktion.
ns-refused-undo = Es gibt nichts zurückzunehmen.
ns-refused-guided = Zuerst: { $action }.

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = Die Kreise sind deine, A ist dein Kern. Wähle C und besetze ihn. Das geht mit jedem neutralen Knoten neben deinen.
ns-lesson-end = Von einem neuen Knoten aus geht es erst im nächsten Zug weiter. Beende den Zug und achte auf die Rauten.
ns-lesson-source = C ist jetzt eine Quelle: ein versorgter Knoten, der dir schon zu Zugbeginn gehörte. Besetze E von dort aus.
ns-lesson-saving = Du hast 3 Aktionen pro Zug, und eine mehr, wenn zuvor welche übrig blieben. Beende den Zug.
ns-lesson-supply = Ein Knoten ist versorgt, solange deine Knoten ihn mit dem Kern verbinden. Besetze G. Er hängt an E, also ist E eine Brücke.
ns-lesson-watch = Über helle Linien läuft die Versorgung. Nur versorgte Knoten punkten und wehren sich. Beende den Zug.
ns-lesson-contest = Ein Knoten des Gegners braucht zwei Züge. Wähle H: Du siehst alle Kosten und was du abschneiden würdest. Greif ihn dann an.
ns-lesson-ripen = H dient noch seinem Besitzer. Erobern kannst du ihn im nächsten Zug, und nur dann. Beende den Zug.
ns-lesson-capture = Der Gegner greift E an, aber von Knoten aus, die an H hängen. Erobere H und sieh, was aus ihnen wird.
ns-lesson-cut = F und D sind abgeschnitten. Sie können weder abwehren noch angreifen. Befestige jetzt H, damit er den Gegner mehr kostet.
ns-lesson-lapse = Ohne Quelle neben E kann der Gegner ihn nicht erobern, und sein Angriff verfällt. Beende den Zug.
ns-lesson-brace = H wird angegriffen. Befestigst du ihn jetzt, ist er auch gesichert: Die Eroberung wird teurer. Befestige H.
ns-lesson-weak = Ein abgeschnittener Knoten hat keine Abwehr, egal auf welcher Stufe. Greif F an.
ns-lesson-together = Mehrere Angriffe können zugleich laufen. Greif auch D an.
ns-lesson-hold = Beende den Zug und sieh, ob H hält.
ns-lesson-take = Das war dem Gegner zu teuer. Deine Angriffe sind so weit. Erobere F.
ns-lesson-last = Erobere D. Das macht acht versorgte Knoten und füllt oben die Zielanzeige.
ns-lesson-check = Das Ziel zu erreichen genügt nicht. Du musst es am Ende von drei Runden in Folge noch halten. Beende den Zug.
ns-lesson-guard = Eine Runde gehalten. Aber G wird angegriffen: Verlierst du ihn, beginnt die Zählung von vorn. Befestige G.
ns-lesson-defence = Jede Stufe kostet dich 1 Aktion. G zu erobern kostet den Gegner jetzt 3, und er hat 3. Befestige G noch einmal.
ns-lesson-wall = Er kann noch zahlen. Befestige G erneut: Auf Stufe 3, gesichert und mit zwei eigenen Nachbarn kostet G dann 4.
ns-lesson-second = G ist für ihn jetzt zu teuer, aber das hat drei Aktionen gekostet. Beende den Zug.
ns-lesson-price = Zwei Runden gehalten. Seine Abwehr wirkt genauso: F anzugreifen kostete 1, aber Z ist befestigt und kostet 3. Greif Z an.
ns-lesson-again = Eine Aktion ist übrig, und H wird angegriffen. Heb dafür immer eine auf. Befestige H.
ns-lesson-third = Beende den Zug und gewinne. In echten Aufträgen zählen Runden erst ab einem festen Zug, doch ein chancenloser Gegner gibt früher auf.
ns-lesson-done = Das ist das Spiel: Besetze schnell, greif an, was billig ist oder seine Versorgung trägt, und sichere, um dein Ziel zu halten.

## Tools

ns-to-map = Zurück zur Karte
ns-nodes = Knotenliste
ns-whole-log = Ganzer Verlauf
ns-profile = Gegner
ns-influence = Einfluss
ns-next-group = Nächste Gruppe
ns-flag = Knoten markieren
ns-link = Gruppen verbinden
ns-regions = Gebiete vergleichen
ns-snapshots = Abbilder
ns-record = Makro aufnehmen
ns-replay = Makro abspielen
# The quiet drone that tells who holds more.
ns-hum = Summton
ns-help = Regeln und Tasten
ns-abandon = Aufgeben
ns-abandon-title = Diesen Auftrag aufgeben?
ns-abandon-text = Das bringt keinen Lohn und kostet 2 Rufpunkte. Verlässt du nur die Karte, wartet der Auftrag auf dich.
ns-abandon-free = Das kostet nichts. Verlässt du nur die Karte, wartet die Partie auf dich.
ns-scouting-locked = Spähen gibt es ab Ruf { $reputation }.
ns-flagged = { $node } ist markiert.
ns-unflagged = { $node } ist nicht mehr markiert.
ns-group-of = Gruppe: { $nodes }.
ns-choose = { $node } wählen
ns-choose-second = Wähle außerhalb der Gruppe von { $node }.
ns-same-group = Beide gehören zur selben Gruppe.
ns-path = Billigster Weg: { $nodes }. Aktionen für die Knoten dazwischen: { $cost }.
ns-no-path = Jeder Weg dazwischen führt durch den Kern des Gegners.
ns-macro-recording = Aufnahme läuft. Wähle zum Stoppen erneut „Makro aufnehmen“.
ns-macro-nothing = Es wurde nichts aufgenommen.
ns-macro-recorded = Makro: { $actions }.
ns-macro-none = Nimm zuerst ein Makro auf.
ns-macro-stopped = Makro stoppt bei „{ $action }“. { $reason }
ns-snapshot = Abbild anlegen
ns-snapshot-taken = Abbild { $number } von { $most } angelegt.
ns-snapshots-full = Alle { $most } Abbilder sind belegt. Entferne zuerst eines.
ns-snapshots-text = Ein Abbild hält die Stellung fest. Wähle eines, um es mit dem jetzigen Stand zu vergleichen, oder zwei, um sie einander gegenüberzustellen.
ns-snapshot-name = Abbild { $number }, Zug { $turn }
ns-snapshot-drop = Abbild { $number } entfernen
ns-now = Jetzt
ns-compare = Vergleichen
ns-changed = Besitzerwechsel
ns-changed-to-you = An dich
ns-changed-to-them = An den Gegner
ns-strategy-same = Die Strategie des Gegners ist beide Male gleich. { $posture }
ns-strategy-shift = Die Strategie des Gegners unterscheidet sich. Erste Stellung: { $before } Zweite: { $after }

## A node, a group and the opponent

ns-node = Knoten { $node }
ns-group = Gruppe von { $node }
ns-owner = Besitzer
ns-level = Stufe
ns-defence = Abwehr
ns-supply = Versorgung
ns-price = Aktionen zur Übernahme
ns-priceless = uneinnehmbar
ns-losing-cuts = Verlust schneidet ab
ns-taking-cuts = Eroberung schneidet ab
ns-neighbours = Nachbarn
ns-whole-group = Ganze Gruppe zeigen
ns-joined-to = Neben { $nodes }
ns-size = Knoten
ns-supplied = Versorgt
ns-border = Knoten ringsum
ns-advice-best = { $action }: Das ist jetzt wohl deine beste Aktion.
ns-advice-rather = Du könntest hier handeln, aber das sieht besser aus: { $action }.
ns-advice-reconnect = Verbinde ihn wieder mit deinem Kern, bevor der Gegner ihn erobert.
ns-advice-bypass = An ihm hängen andere Knoten. Befestige ihn oder schaffe einen zweiten Weg.
ns-advice-capture = Halte eine Quelle daneben und erobere ihn im nächsten Zug.
ns-advice-leave = Hier ist vorerst nichts zu tun.
ns-lately = Seine letzten fünf Züge
ns-posture-unseen = Er hat noch nichts gezeigt.
ns-posture-expanding = Er breitet sich auf neutrale Knoten aus.
ns-posture-entrenching = Er igelt sich ein.
ns-posture-attacking = Er greift deine Grenze an.
ns-posture-cutting = Er zielt auf deine Versorgung.
ns-count-claim = Besetzungen
ns-count-contest = Angriffe
ns-count-capture = Eroberungen
ns-count-fortify = Befestigungen

## Rules and keys

ns-legend = Die Karte
ns-legend-own = Dein Knoten
ns-legend-enemy = Knoten des Gegners
ns-legend-neutral = Neutral
ns-legend-core = Kern
ns-legend-level = Stufe 2
ns-legend-cut = Abgeschnitten
ns-legend-contest = Angegriffen
ns-legend-brace = Gesichert
ns-legend-bridge = Brücke: Andere hängen daran
ns-legend-forecast = In der Prognose
ns-legend-fallback = Sein Ersatzplan
ns-legend-stake = Abgeschnitten, wenn der gewählte Knoten fällt
ns-legend-flag = Markiert
ns-legend-firewall = Firewall-Zone
ns-rule-turns = Ein Zug hat 3 Aktionen, oder 4, wenn zuvor welche übrig blieben. Dein erster hat 2. Einen neutralen Knoten zu besetzen kostet 1, ebenso einen eigenen zu befestigen, bis Stufe 3. Bis du den Zug beendest, kannst du Aktionen zurücknehmen.
ns-rule-supply = Ein Knoten ist versorgt, solange die Knoten seines Besitzers ihn mit dessen Kern verbinden. Sonst ist er abgeschnitten: Er punktet nicht, wehrt nicht ab und greift nicht an. Besetzen, angreifen und erobern kannst du neben einer Quelle. Das ist ein versorgter Knoten, den du nicht erst in diesem Zug bekommen hast.
ns-rule-contests = Greif einen Knoten des Gegners in einem Zug an und erobere ihn im nächsten, sonst verfällt der Angriff. Wird ein angegriffener Knoten befestigt, ist er gesichert: Auf dieser Karte kostet die Eroberung dann { $brace } mehr. Auch die neue Stufe kann den Preis erhöhen. Ein Knoten auf Stufe 3 lässt sich nicht sichern.
ns-rule-defence = Die Abwehr eines Knotens ist seine Stufe, plus 1, wenn er befestigt ist und zwei Nachbarn derselben Seite hat. Bei Abwehr 0 bis 4 kostet ein Angriff 1, 2, 2, 3, 3 und eine Eroberung 1, 1, 2, 2, 3.
ns-rule-scouting = Spähen ist kostenlos und geht alle fünf Züge einmal, vor der ersten Aktion. Es zeigt, was der Gegner plant, falls du wartest, und seinen Ersatzplan, falls du das vereitelst. Er ist auf beide festgelegt.
ns-keys = Tasten
ns-key-move = Zu einem Nachbarn
ns-key-arrows = Pfeile oder Ziffernblock
ns-key-wait = Warten
ns-key-commit = Handeln; halten für Vorschau
ns-key-inspect = Details; zweimal für die Gruppe; halten für Einfluss
ns-key-enter = Eingabe
ns-key-backspace = Rücktaste
ns-key-escape = Esc

## The debrief

ns-victory = Sieg
ns-defeat = Niederlage
ns-won-by-dominance = Du hast das Netz gehalten und in Zug { $turn } gewonnen.
ns-won-by-siege = Dein Ring hielt, und du hast in Zug { $turn } gewonnen.
ns-won-by-split = Du hast das Netz des Gegners in Zug { $turn } gespalten.
ns-won-by-score = Du hast nach Punkten gewonnen, { $own } zu { $other }.
ns-won-by-resigned = Der Gegner hat in Zug { $turn } aufgegeben.
ns-lost-by-dominance = Der Gegner hat das Netz gehalten und in Zug { $turn } gewonnen.
ns-lost-by-split = Dein Netz wurde in Zug { $turn } gespalten.
ns-lost-by-score = Du hast nach Punkten verloren, { $own } zu { $other }.
ns-lost-by-turns = Zug { $turn } ist vorbei und das Ziel nicht erreicht.
ns-lost-by-resigned = Du hast den Auftrag in Zug { $turn } aufgegeben.
ns-unlock-5 = Freigeschaltet: Gefahr 2, Einkreisung und Netzspaltung.
ns-unlock-12 = Freigeschaltet: Doktrinen und die Aufträge „Eigene Doktrin“.
ns-unlock-15 = Freigeschaltet: Gefahr 3, Spähen und Netzkartierung.
ns-unlock-25 = Freigeschaltet: Gefahr 4 und 5 sowie Abbilder.
ns-unlock-50 = Freigeschaltet: der Machtmarathon.
ns-pay = Lohn
ns-pay-fee = Honorar
ns-pay-consolation = Für deine Mühe
ns-pay-speed = Übrige Züge
ns-pay-territory = Anteil am Netz
ns-pay-unbroken = Nie abgeschnitten
ns-pay-script = Von einer Doktrin gespielt
ns-pay-flawless = Fehlerfreie Sabotage
ns-pay-total = Credits gesamt
ns-analysis = Analyse
ns-efficiency = Effizienz
ns-bridges-held = Brücken gehalten
ns-analysis-text = Die Effizienz zählt die Aktionen, die weder ungenutzt blieben noch in einen verfallenen Angriff flossen. Die Versorgung zählt die Runden, an deren Ende nichts abgeschnitten war. Brücken werden jede Runde gezählt.
ns-setbacks = Wo es verloren ging
ns-turn-number = Zug { $turn }
ns-setback-lost = Verloren: { $nodes }
ns-setback-cut = Abgeschnitten: { $nodes }
ns-setback-conceded = Vom Gegner besetzt: { $nodes }
ns-setback-outbuilt = Der Gegner hat mehr aus der Runde gemacht.
ns-moral = Eine Lehre
ns-moral-supply = Du warst zu oft abgeschnitten. Bevor du vorrückst, befestige die Brücke hinter dir oder schaffe einen zweiten Weg.
ns-moral-idle = Du hast viele Aktionen nicht genutzt, und nur eine wird übertragen. Gib den Rest aus, und sei es fürs Befestigen.
ns-moral-lapsed = Viele deiner Angriffe sind verfallen. Greif nur an, was du auch dann bezahlen kannst, wenn es gesichert wird.
ns-moral-walls = Du hast mehr befestigt als nötig. Stufen bringen keine Punkte und nützen abgeschnittenen Knoten nichts.
ns-moral-bracing = Du hast Knoten verloren, die du hättest sichern können. Oft macht eine Aktion einen angegriffenen Knoten unbezahlbar.
ns-moral-control = Billiger als neutrale Knoten wird es nie. Besetze zuerst die Mitte und befestige danach.
ns-moral-encirclement = Erobere die Knoten, über die die Versorgung des Gegners läuft. Was abgeschnitten ist, zählt bei der Einkreisung nicht für ihn.
ns-moral-severance = Suche zwei Knoten, an denen je ein Teil des gegnerischen Netzes hängt, und greif beide im selben Zug an.
ns-moral-marathon = Nur die letzten zehn Runden zählen. Bleib bis dahin kompakt, mit zwei Wegen zu jedem Knoten.
ns-moral-mapping = Nutze deine zusätzlichen Aktionen, um die Mitte auf zwei Wegen zu erreichen, denn eine Firewall-Zone verlangt zwei Quellen.
ns-moral-doctrine = Sieh dir die Züge oben in der Studie an und prüfe, was deine Doktrin tat, statt zu besetzen, zu sichern oder zu erobern.

## The summary

ns-played = Gespielt
ns-win-rate = Gewonnen
ns-credits = Credits
ns-next-title = Credits für den Titel „{ $title }“
ns-top-title = Einen höheren Titel gibt es nicht.
ns-try-next = Als Nächstes
ns-best = Bester Auftrag
ns-worst = Schlechtester Auftrag
ns-recent = Letzte Aufträge
ns-close-won = Gewonnen in Zug { $turn }
ns-close-lost = Verloren in Zug { $turn }
ns-close-abandoned = Aufgegeben in Zug { $turn }
ns-close-open = Offen, Zug { $turn }
ns-paid = { $credits } Cr · { $reputation } Ruf
ns-colours = Deck-Farbe
ns-colours-text = Credits schalten Farben frei und werden nie ausgegeben.
ns-damaged = Beschädigte Spielstände
ns-damaged-save = Beschädigten Spielstand herunterladen
ns-damaged-text = Er ließ sich nicht laden. Sein Auftrag geht nach der letzten vollständig gespeicherten Runde weiter.

## Two devices, and the study

ns-fork = Wähle eine Variante
ns-fork-text = Dieser Auftrag wurde auf zwei Geräten weitergespielt. Wähle, mit welcher Variante es weitergeht. Die andere bleibt in der Studie.
ns-line = Variante { $number }
ns-line-choose = Weiter mit Variante { $number }
ns-line-state = Zug { $turn } · versorgt { $supplied }
ns-study-empty = Hier erscheinen beendete Aufträge. Spiele einen nach, zweige bei einem beliebigen Zug ab und vergleiche beide Varianten.
ns-as-played = Wie gespielt
ns-branch = Abzweig { $number }
ns-set-aside = Beiseitegelegt
ns-branch-here = Bei Zug { $turn } abzweigen
ns-bookmark = Merken
ns-bookmarks = Gemerkte Züge
ns-other-lines = Andere Varianten
ns-parted = Die Varianten trennen sich in Zug { $turn }.
# { $state } is one of the ns-close-… above.
ns-line-ended = Diese Variante ist zu Ende: { $state }
ns-this-line = Diese Variante
ns-branch-name = Name
ns-branch-delete = Löschen
ns-branch-delete-title = Diese Variante löschen?
ns-branch-delete-text = Sie verschwindet auf all deinen Geräten aus der Studie. Die anderen Varianten des Auftrags bleiben.
ns-earlier-turn = Voriger Zug
ns-earlier = Vorige Aktion
ns-later = Nächste Aktion
ns-later-turn = Nächster Zug

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

# At most 10 letters each.
ns-stage-1 = Einbruch
ns-stage-2 = Gebiet
ns-stage-3 = Sabotage
ns-stage-of = Etappe { $number } von 3: { $name }
ns-stages = Drei Etappen
ns-cartridge-done = erledigt
ns-cartridge-loaded = im Deck
ns-cartridge-waiting = wartet
ns-mapping-lead = Löse Rätsel, um einzubrechen, übernimm das Netz, das du vorfindest, und sabotiere es von deinen Knoten aus.
ns-handed-over = Übergeben
ns-hazards = Risiken
ns-intrusion-goal = Knacke { $count } Schlösser, um das Netz auszulesen. Bei jedem musst du in wenigen Zügen eine Reihe bilden.
ns-intrusion-hazard = Ein Fehler oder Tipp hebt die Gefahr der nächsten Etappe auf 4, drei heben sie auf 5.
ns-intrusion-result = Das Netz, wie beim Einbruch vorgefunden
ns-territory-hazard = Die zwei umrahmten Knoten sind Firewall-Zonen: Wer eine einnehmen will, braucht zwei Quellen daneben. Jede fünfte Runde setzt ein Firewall-Vorfall einen befestigten Knoten, egal welcher Seite, auf Stufe 0.
ns-territory-head-start = In den ersten zehn Zügen hast du 4 Aktionen, denn niemand weiß, dass du drin bist.
ns-sabotage-goal = Schlag von { $nodes } aus zu: Dort bist du dem Kern des Gegners am nächsten. An jedem Knoten ist ein Schloss zu knacken.
ns-sabotage-hazard = Ein Fehler oder Tipp kostet dich den Bonus von { $credits } Credits. Hast du einen Knoten befestigt, ist sein Schloss schneller geknackt.
ns-territory-result = Die Knoten, die du gehalten hast
ns-locks-open = Schlösser offen
ns-mistakes = Fehler
ns-flawless = Bonus
ns-flawless-lost = verfallen
ns-start-stage = Modul starten
ns-lock-of = Schloss { $number } von { $total }
ns-lock-at = Knoten { $node }
ns-next-lock = Nächstes Schloss
ns-swap = Modul wechseln
ns-chain-abandoned = Du hast den Auftrag vor dem Ende der letzten Etappe aufgegeben.
ns-chain-won = Die Sabotage ist geglückt, und das Netz gehört dir.
