### German. Translated by a language model.

lesson-classic = Drei in einer Reihe
lesson-classic-1 = Du bist X. Zwei deiner Steine liegen in einer Reihe. Setze den dritten.
lesson-classic-1-done = Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
lesson-classic-2 = O hat zwei in einer Spalte und gewinnt im nächsten Zug. Verhindere das.
lesson-classic-2-done = Schau vor jedem Zug, was dein Gegner vollenden könnte.
lesson-classic-3 = Jetzt habt ihr beide zwei in einer Reihe, und du bist dran. Gewinne die Partie.
lesson-classic-3-done = Dein eigener Sieg geht vor. Blocke nur, wenn du keinen hast.

lesson-forks = Gabeln
lesson-forks-1 = Finde einen Zug, der dir zwei Wege zum Sieg zugleich öffnet.
lesson-forks-1-done = Das ist eine Gabel. O kann eine Reihe blocken, und du vollendest die andere.
lesson-forks-2 = O hat zwei Ecken und steht kurz vor einer Gabel. Finde einen Zug, der sie verhindert.
lesson-forks-2-done = Ein Stein in der Mitte einer Seite droht, also hat O keine Zeit für die Gabel.
lesson-forks-3 = O hat in einer Ecke eröffnet. Nur eine Antwort verliert nicht zwingend.
lesson-forks-3-done = Die Mitte liegt auf vier Reihen. Jede andere Antwort lässt eine Gabel zu.

lesson-grid-6 = Offene Enden
lesson-grid-6-1 = Hier gewinnen vier in einer Reihe. Bilde eine Reihe, die O nicht an beiden Enden stoppen kann.
lesson-grid-6-1-done = Das ist eine offene Drei: Beide Enden sind frei. Sie gewinnt im nächsten Zug, egal welches geblockt wird.
lesson-grid-6-2 = O hat zwei auf einer Diagonale, mit Platz auf beiden Seiten. Verhindere, dass daraus eine offene Drei wird.
lesson-grid-6-2-done = Hier ist schon ein Paar gefährlich, wenn es Platz hat. Blocke direkt daneben.
lesson-grid-6-3 = Finde den Zug, der zwei offene Paare zugleich bildet und binnen drei Zügen gewinnt.
lesson-grid-6-3-done = O kann ein Paar stören. Das andere wird zur offenen Drei.

lesson-grid-9 = Wann eine Drei gefährlich ist
lesson-grid-9-1 = Fünf in einer Reihe gewinnen. Mach aus deiner Drei eine Vier mit zwei offenen Enden.
lesson-grid-9-1-done = Eine offene Vier ist nicht aufzuhalten. Darum verlangt eine offene Drei eine Antwort.
lesson-grid-9-2 = Jetzt hat O eine offene Drei. Verhindere, dass daraus eine offene Vier wird.
lesson-grid-9-2-done = Ist ein Ende geblockt, wird daraus nur eine Vier, die du wieder blocken kannst.
lesson-grid-9-3 = Eine Drei mit Lücke ist genauso gefährlich. Verhindere, dass aus dieser eine offene Vier wird.
lesson-grid-9-3-done = Du kannst die Lücke füllen oder eines der Enden blocken.
lesson-grid-9-4 = Du hast zwei Paare, aber eines ist eingeengt. Bilde eine offene Drei.
lesson-grid-9-4-done = Eine geblockte Drei droht nichts. Eine offene erzwingt eine Antwort.

lesson-gomoku-13 = Doppelte Drohungen
lesson-gomoku-13-1 = Deine beiden Dreien sind an einem Ende geblockt. Finde einen Zug, mit dem du trotzdem im Zug darauf gewinnst.
lesson-gomoku-13-1-done = Zwei Vieren zugleich: Weiß kann nur eine blocken.
lesson-gomoku-13-2 = Bilde mit einem einzigen Stein zwei offene Dreien.
lesson-gomoku-13-2-done = Weiß blockt die eine, und die andere wird zur offenen Vier.
lesson-gomoku-13-3 = Jetzt fehlt Weiß nur ein Stein zu zwei offenen Dreien. Verhindere das.
lesson-gomoku-13-3-done = Achte auf Punkte, an denen sich zwei gegnerische Paare kreuzen, und sei zuerst dort.

lesson-gomoku-15 = Die Vier-Drei
lesson-gomoku-15-1 = Bilde eine Vier (ein Stein fehlt zur Fünf), sodass Weiß nur eine Antwort bleibt.
lesson-gomoku-15-1-done = Weiß muss blocken, also bleibst du im Angriff. Aber jede Vier wirkt nur einmal, also wähle den Moment gut.
lesson-gomoku-15-2 = Finde den Punkt, der zugleich eine Vier und eine offene Drei bildet.
lesson-gomoku-15-2-done = Weiß muss die Vier blocken, und dann wird deine Drei zur offenen Vier.
lesson-gomoku-15-3 = Weiß hat eine offene Drei. Du kannst trotzdem binnen drei Zügen gewinnen.
lesson-gomoku-15-3-done = Eine Vier sticht eine Drei. Weiß kommt nie dazu, sie zu nutzen.

lesson-gomoku-pro = Genau fünf und der Tausch
lesson-gomoku-pro-1 = Zwei deiner Reihen scheint nur ein Stein zu fehlen, doch sechs in einer Reihe zählen hier nicht. Gewinne.
lesson-gomoku-pro-1-done = Die Lücke zu füllen hätte sechs ergeben. Nur genau fünf zählen.
lesson-gomoku-pro-2 = Weiß scheint zwei Drohungen zu haben. Blocke die echte.
lesson-gomoku-pro-2-done = Die Lücke ergäbe sechs, also kannst du sie offen lassen.
lesson-gomoku-pro-3 = Schwarz hat in der Mitte eröffnet, auf dem besten Punkt. Nutze dein Recht zu tauschen und übernimm ihn.
lesson-gomoku-pro-3-done = Ein starker erster Zug wird übernommen, also beginnt man besser mit einem schwächeren.

lesson-gomoku-swap2 = Die Swap2-Eröffnung
lesson-gomoku-swap2-1 = Wer eröffnet, setzt drei Steine: schwarz, weiß, schwarz. Setze den dritten, wohin du willst.
lesson-gomoku-swap2-1-done = Jetzt wählt der andere die Farbe, also lässt man am besten beide gleich gut stehen.
lesson-gomoku-swap2-2 = Dein Gegner hat sorglos eröffnet. Nimm die Farbe, die besser steht.
lesson-gomoku-swap2-2-done = Zwei Steine beisammen in der Mitte schlagen einen in der Ecke. Im Zweifel setzt du zwei dazu und gibst die Wahl zurück.
lesson-gomoku-swap2-3 = Zwei Steine kamen dazu, und die Wahl liegt wieder bei dir. Weiß ist am Zug. Nimm die bessere Farbe.
lesson-gomoku-swap2-3-done = Schwarz hat mehr Steine, aber in den Ecken. Von hier an gewinnen genau fünf in einer Reihe.

lesson-renju = Die Fouls von Schwarz
lesson-renju-1 = Sechs in Reihe sind für Schwarz ein Foul und verlieren. Gewinne mit genau fünf.
lesson-renju-1-done = Weiß kennt keine Fouls und hätte auch mit sechs gewonnen.
lesson-renju-2 = Zwei offene Dreien zugleich sind ein Foul, zwei Vieren auch. Gewinne in drei Zügen mit einer Vier und einer Drei.
lesson-renju-2-done = Die Vier-Drei ist die einzige Gabel, die Schwarz erlaubt ist.
lesson-renju-3 = Ein schwarzer Stein auf h8 bildete zwei offene Dreien. Bilde eine Vier, die nur dort zu blocken ist.
lesson-renju-3-done = Schwarz verliert mit dem Block und ohne ihn. Fouls zu erzwingen ist die eigene Waffe von Weiß.

lesson-taraguchi = Die Renju-Eröffnung Taraguchi-10
lesson-taraguchi-1 = Der erste Stein liegt in der Mitte, die nächsten vier in immer größeren Quadraten darum. Setze den zweiten ins markierte Quadrat.
lesson-taraguchi-1-done = Nach jedem dieser Steine darf der andere tauschen, ein starker hilft also nur ihm.
lesson-taraguchi-2 = Stein 5 gibt Schwarz eine offene Drei, und Weiß steht verstreut. Nimm mit dem letzten Tausch Schwarz.
lesson-taraguchi-2-done = Um Schwarz sicher zu behalten, hätte dein Gegner zehn Punkte für Stein 5 anbieten können.
lesson-taraguchi-3 = Du machst zehn Angebote für Stein 5. Die durchgestrichenen Punkte spiegeln dein erstes, wären also derselbe Zug. Biete einen anderen an.
lesson-taraguchi-3-done = Weiß wählt das schwächste der zehn und spielt dann frei weiter.

lesson-caro = An beiden Enden blockiert
lesson-caro-1 = Fünf mit einem gegnerischen Stein an jedem Ende gewinnen nicht. Bilde die Fünf, die zählt.
lesson-caro-1-done = Ein blockiertes Ende schadet nicht, und der Brettrand blockiert nie.
lesson-caro-2 = Die weiße Vier ist beidseitig offen, doch ein Stein kann sie noch stoppen. Finde den Punkt.
lesson-caro-2-done = Füllt Weiß die andere Seite, liegt die Fünf zwischen deinen beiden Steinen.
lesson-caro-3 = Nur eine deiner zwei möglichen offenen Vieren ist nicht zu stoppen. Gewinne in zwei Zügen.
lesson-caro-3-done = Verlängere deine Reihe weg von gegnerischen Steinen: Eine Vier braucht auf deren Seite zwei freie Punkte.

lesson-obstacles = Felsen richtig lesen
lesson-obstacles-1 = Ein Felsen beendet eine Reihe wie ein gegnerischer Stein. Finde einen Zug, mit dem du im Zug darauf gewinnst.
lesson-obstacles-1-done = Eine offene Vier braucht an jedem Ende ein leeres Feld. Auch zwei Vieren brauchen je eines.
lesson-obstacles-2 = O hat zwei Dreien, aber nur eine kann zur offenen Vier werden. Stoppe sie.
lesson-obstacles-2-done = Den Rest haben die Felsen für dich geblockt.
lesson-obstacles-3 = Bilde eine offene Drei: eine, die Platz hat, zur offenen Vier zu werden.
lesson-obstacles-3-done = Zwischen zwei Felsen ist nicht immer Platz für fünf. Erst zählen, dann bauen.

lesson-powers = Bomben und Mauern
lesson-powers-1 = O hat eine offene Vier, und kein Block hält sie auf. Wähle die Bombe und rette dich.
lesson-powers-1-done = Eine Bombe entfernt einen Stein. O kann ihn wieder setzen, also verschafft sie dir nur einen Zug Aufschub.
lesson-powers-2 = O droht zu gewinnen. Wähle die Mauer und blocke damit.
lesson-powers-2-done = Eine Mauer blockt wie ein Stein, gehört aber niemandem.
lesson-powers-3 = Ein O teilt deine Reihe. Sprenge es, sodass du mit fünf drohst.
lesson-powers-3-done = Eine Bombe kostet deinen Zug, also kann O die Lücke füllen. Nutze sie, wenn dir diese Antwort hilft.

lesson-pente = Paare schlagen
lesson-pente-1 = Zwei weiße Steine liegen neben einem von dir. Setze ans andere Ende und schlage so das Paar.
lesson-pente-1-done = Fünf geschlagene Paare gewinnen die Partie, genau wie fünf in einer Reihe.
lesson-pente-2 = Jetzt droht Weiß, dein Paar zu schlagen. Sorge dafür, dass nichts mehr zu schlagen ist.
lesson-pente-2-done = Nur genau zwei lassen sich schlagen. Drei in einer Reihe sind sicher.
lesson-pente-3 = Weiß hat eine offene Vier. Nur wenn du schlägst, kannst du dich retten.
lesson-pente-3-done = Schlagen kann jede Reihe aufbrechen. Selbst eine offene Vier ist also kein sicherer Sieg.

lesson-connect-four = Fallende Steine
lesson-connect-four-1 = Ein Stein fällt auf das unterste freie Feld seiner Spalte. Wirf einen so ein, dass vier in einer Reihe liegen.
lesson-connect-four-1-done = Diagonalen übersieht man am leichtesten. Das gilt auch für deinen Gegner.
lesson-connect-four-2 = Bilde ganz unten eine Drei mit Platz an beiden Enden.
lesson-connect-four-2-done = Dein Gegner kann ein Ende blocken, und du nimmst das andere.
lesson-connect-four-3 = Jeder Stein öffnet dem Gegner das Feld darüber. Spiele einen Zug, der ihn nicht gewinnen lässt.
lesson-connect-four-3-done = In Spalte 3 oder 7 hätte dein Gegner direkt über deinem Stein gewonnen. Schau ein Feld höher, bevor du einwirfst.

lesson-gravity = Gestapelte Drohungen
lesson-gravity-1 = Drohe so, dass der Block dir direkt darüber eine neue Drohung gibt. Gewinne in zwei Zügen.
lesson-gravity-1-done = Zwei Siegfelder übereinander lassen sich nicht beide blocken.
lesson-gravity-2 = Dein Gegner stellt gleich eine Falle, die in zwei Zügen gewinnt. Vereitle sie.
lesson-gravity-2-done = Besetze ein Feld, das die Falle braucht, oder drohe selbst.
lesson-gravity-3 = Gewinne binnen drei Zügen. Beginne mit einer Drohung, die deinen Gegner zur Antwort zwingt.
lesson-gravity-3-done = Ein erzwungener Block legt einen Stein genau dorthin, wo du einen brauchst.

lesson-pop-out = Steine herausziehen
lesson-pop-out-1 = Wähle Herausziehen und nimm unten einen deiner Steine weg, sodass die anderen in eine Reihe fallen.
lesson-pop-out-1-done = Beim Herausziehen rutscht die ganze Spalte um eins nach unten.
lesson-pop-out-2 = Dein Gegner droht auf beiden Seiten zu gewinnen, und kein Einwurf hilft. Rette die Partie.
lesson-pop-out-2-done = Wer den Fuß einer Spalte hält, kann die Reihen darüber brechen.
lesson-pop-out-3 = Ein Herausziehen gibt beiden eine Reihe. Trau dich und gewinne.
lesson-pop-out-3-done = Bekommen beide eine Reihe, gewinnt, wer herauszog. Bekommt nur dein Gegner eine, verlierst du.

lesson-odd-even = Gerade und ungerade Reihen
lesson-odd-even-1 = Füllt sich das Brett, erhält der Startspieler meist die ungeraden Reihen. Setze so, dass dir zum Sieg nur ein Feld in Reihe 3 fehlt.
lesson-odd-even-1-done = Noch ist es nicht spielbar, aber es läuft nicht weg. Am Ende muss dein Gegner das Feld darunter füllen.
lesson-odd-even-2 = Der zweite Spieler erhält meist die geraden Reihen. Das bist hier du. Setze so, dass dir zum Sieg nur ein Feld in Reihe 2 fehlt.
lesson-odd-even-2-done = Antworte auf jeden Stein direkt darüber, und die geraden Felder gehören dir.
lesson-odd-even-3 = Du hast ein Siegfeld in Reihe 3, und zwei Spalten sind übrig. Spiele den Zug, der zum Sieg führt.
lesson-odd-even-3-done = Deinem Gegner gehen zuerst die anderen Züge aus, und er muss unter deine Drohung setzen.

lesson-misere = Spiegeln
lesson-misere-1 = Hier verliert, wer drei in einer Reihe bildet. Spiele einen Zug, der das vermeidet.
lesson-misere-1-done = Jedes deiner Paare zeigt auf ein Feld, das du meiden musst.
lesson-misere-2 = Nur ein erster Zug verliert nicht zwingend. Es ist der, der am gefährlichsten aussieht.
lesson-misere-2-done = Die Mitte hat kein Feld gegenüber, also kannst du jeden weiteren Zug spiegeln.
lesson-misere-3 = Spiegle den Zug von O: Setze genau gegenüber, auf der anderen Seite der Mitte.
lesson-misere-3-done = O hält das andere Ende jeder Reihe, die du durch die Mitte bilden könntest.
lesson-misere-4 = Spiegle noch einmal.
lesson-misere-4-done = Du kannst eine Reihe erst bilden, wenn O ihr Spiegelbild gebildet hat. So verlierst du nie.

lesson-vanish = Vorauszählen
lesson-vanish-1 = Dein blasser Stein verschwindet mit deinem Zug, also lässt sich eines deiner Paare nicht vollenden. Gewinne mit dem anderen.
lesson-vanish-1-done = Nur deine zwei neuesten Steine können Teil deiner nächsten Reihe sein.
lesson-vanish-2 = Auch der blasse Stein von O verschwindet gleich. Blocke die echte Drohung.
lesson-vanish-2-done = Ein Paar, zu dem der blasse Stein gehört, droht nichts.
lesson-vanish-3 = Drohe so, dass O nicht blocken kann, und gewinne im nächsten Zug.
lesson-vanish-3-done = O steht der eigene blasse Stein im Weg: Er lässt sich nicht in dem Zug ersetzen, in dem er verschwindet.

lesson-wild = X oder O
lesson-wild-1 = Du darfst X oder O setzen. Wer eine Reihe aus drei gleichen vollendet, siegt. Gewinne.
lesson-wild-1-done = Wer die ersten beiden gesetzt hat, ist egal.
lesson-wild-2 = Zwei gleiche in einer offenen Reihe sind ein Geschenk. Spiele einen Zug, der dem Gegner keinen Sieg lässt.
lesson-wild-2-done = Setze das andere Zeichen in eine Reihe, und sie ist tot.
lesson-wild-3 = Der Startspieler kann den Sieg erzwingen, aber nur von einem Feld aus. Finde es.
lesson-wild-3-done = Hast du die Mitte, beantworte jeden Zug mit dem gleichen Zeichen auf dem Feld gegenüber.

lesson-wild-4 = Sichere Züge
lesson-wild-4-1 = Wer vier gleiche vollendet, siegt, egal ob X oder O. Finde einen Siegzug.
lesson-wild-4-1-done = Prüfe bei jedem Zug beide Zeichen und beide Diagonalen.
lesson-wild-4-2 = Wer drei gleiche in einer offenen Reihe hinterlässt, verliert. Spiele einen Zug, der dem Gegner keinen Sieg lässt.
lesson-wild-4-2-done = Anfangs sind die meisten Züge sicher. Es geht darum, wem sie zuerst ausgehen.
lesson-wild-4-3 = Es sind nur wenige sichere Züge übrig. Finde einen.
lesson-wild-4-3-done = Zähle die übrigen sicheren Züge: Der letzte davon sollte deiner sein.

lesson-order-chaos = Ordnung und Chaos
lesson-order-chaos-1 = Du bist die Ordnung und willst fünf gleiche. Finde einen Zug, mit dem du im Zug darauf gewinnst.
lesson-order-chaos-1-done = Vier gleiche mitten in einer Reihe lassen sich an beiden Enden vollenden.
lesson-order-chaos-2 = Jetzt bist du das Chaos. Die Ordnung droht mit fünf: Vereitle das.
lesson-order-chaos-2-done = Das Chaos blockt mit dem anderen Zeichen. Mit dem gleichen würde die Ordnung gewinnen.
lesson-order-chaos-3 = Die Ordnung steht kurz vor einer Vier mitten in einer Reihe. Verhindere das als Chaos.
lesson-order-chaos-3-done = Drei gleiche im inneren Quadrat verlangen sofort eine Antwort.

lesson-ultimate = Geschickt geschickt
lesson-ultimate-1 = Dein Feld bestimmt das kleine Brett deines Gegners. Schicke O auf das Brett in der Mitte.
lesson-ultimate-1-done = Das Mittelfeld jedes kleinen Bretts schickt den Gegner auf das Brett in der Mitte.
lesson-ultimate-2 = Gewinne das kleine Brett, auf das du geschickt wurdest.
lesson-ultimate-2-done = Drei kleine Bretter in einer Reihe gewinnen die Partie. Wer auf ein beendetes geschickt wird, hat freie Wahl.
lesson-ultimate-3 = Manche kleinen Bretter kann O sofort gewinnen. Schicke O dorthin, wo es keines zu gewinnen gibt.
lesson-ultimate-3-done = Wohin ein Zug den Gegner schickt, ist oft wichtiger als der Zug selbst.
lesson-ultimate-4 = O fehlt nur ein kleines Brett zum Sieg. Schicke O an einen harmlosen Ort.
lesson-ultimate-4-done = Merk dir im Endspiel, auf welche Bretter du den Gegner nicht schicken darfst, und denk an die geschlossenen.

lesson-qubic = Die Diagonalen des Würfels
lesson-qubic-1 = Die vier Ebenen sind ein Würfel, und eine Reihe kann senkrecht hindurchführen. Gewinne.
lesson-qubic-1-done = Dasselbe Feld in allen vier Ebenen ergibt eine Reihe.
lesson-qubic-2 = Eine Reihe kann auch schräg verlaufen, mit jeder Ebene einen Schritt weiter. Gewinne.
lesson-qubic-2-done = Von der Seite gesehen ist das eine gewöhnliche Diagonale.
lesson-qubic-3 = O hat drei auf einer Reihe von einer Ecke des Würfels zur gegenüberliegenden. Blocke sie.
lesson-qubic-3-done = Es gibt vier dieser langen Diagonalen, und man übersieht sie am leichtesten.
lesson-qubic-4 = Finde das Feld, das zwei Dreien bildet und im Zug darauf gewinnt.
lesson-qubic-4-done = Eine Ecke liegt auf sieben Reihen, ebenso jedes der acht inneren Felder. Alle anderen liegen auf vier.

lesson-quantum = Der Quantenkollaps
lesson-quantum-1 = Hier kommt ein Stein auf zwei Felder zugleich und heißt „Spukstein“. Wähle zwei beliebige.
lesson-quantum-1-done = Er liegt auf keinem der beiden sicher, und andere Steine dürfen mit darauf.
lesson-quantum-2 = Die Steine verbinden ihre Felder. Setze deinen so, dass die Verbindungen einen Kreis bilden.
lesson-quantum-2-done = Ein Kreis kollabiert. Dein Gegner wählt, wo der neueste Stein landet, und die übrigen folgen.
lesson-quantum-3 = O hat einen Kreis geschlossen, also wählst du, wo der neueste Stein von O landet. Wähle das Feld, mit dem du gewinnst.
lesson-quantum-3-done = Eine Wahl legt alle verbundenen Steine fest. Verfolge jede Kette, bevor du einen Kreis schließt.
