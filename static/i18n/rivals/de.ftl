### German. Translated by a language model.

## Pip

pip-start-1 = Ein Spiel! Ein Spiel! Ich liebe Spiele!
pip-start-2 = Ich hab mit dem Vogel im See geübt. Immer remis.
pip-start-3 = Viel Glück! Viel Glück! Oh, das sagt sich schön.
pip-start-4 = Ich hab einen Plan! Was ist deiner? Meiner auch!
pip-start-5 = Frisch geschlüpft und bereit, bereit, bereit!

pip-threat-1 = Gleich! Gleich! Huch. Hab ich das laut gesagt?
pip-threat-2 = Nicht auf meine Reihe gucken! Feine Reihe, feine!
pip-threat-3 = Einer noch! Einer noch! Meine Federn kribbeln!
pip-threat-4 = War ich das? Das war ich! Das war ich!
pip-threat-5 = Schnabel halten, Pip, gleich gewinnst du! Winnst du!

pip-block-1 = Geblockt! Geblockt! Ein neues Wort!
pip-block-2 = Da wollte ich hin! Wer macht hier wen nach?
pip-block-3 = Bums! Wie damals mit dem Fenster.
pip-block-4 = Gemerkt! Gemerkt! Ich hab doch keinen Piep gesagt!
pip-block-5 = Guter Zug! Guter Zug! Leihst du mir den?

pip-fork-1 = Hierhin? Dahin? Hierhin? Dahin?
pip-fork-2 = Zwei Drohungen! Und ich hab nur einen Schnabel!
pip-fork-3 = Oje. Oje. Für jede Drohung ein Oje.
pip-fork-4 = He! Alles doppelt ist mein Trick! Mein Trick!

pip-trap-1 = Sogar meine Drohung hat ein Echo! Echo!
pip-trap-2 = Hier oder da! Hier oder da! Ich hüpf schon!
pip-trap-3 = Eine Gabel! Dabei ess ich mit dem Schnabel!

pip-turnaround-1 = Bin ich jetzt dran mit Hilferufen? Hilfe, Hilfe!
pip-turnaround-2 = Ich gewinn fast, du gewinnst fast! Nachgemacht!
pip-turnaround-3 = Warte, warte! Der Spiegel hängt verkehrt!
pip-turnaround-4 = Erst jag ich, jetzt jagst du! Flatter, flatter!

pip-won-1 = Gewonnen! Gewonnen! Wer ist ein kluger Vogel?
pip-won-2 = Hab ich alles von dir! Von dir!
pip-won-3 = Das erzähl ich dem Vogel im See!
pip-won-4 = Gutes Spiel! Gutes Spiel! Noch mal? Noch mal?

pip-lost-1 = Du gewinnst! Du gewinnst! Das mach ich nach!
pip-lost-2 = Von der Stange geplumpst! Noch mal, noch mal!
pip-lost-3 = Hurra! Hurra! Ach so. Das ist dein Hurra.

pip-drawn-1 = Genau wie du! Genau wie du! So mag ich’s!
pip-drawn-2 = Remis! Remis! Wie ein Ei dem anderen!

## Mo

mo-start-1 = Helm auf? Gut. Ich trage zwei.
mo-start-2 = Bitte merk dir vorab den nächsten Notausgang.
mo-start-3 = Noch ist nichts passiert. Das macht mir ja Sorgen.
mo-start-4 = Laut Gefährdungsbeurteilung gehöre ich ins Bett.
mo-start-5 = Auf der Baustelle: kein Rennen, keine wilden Reihen.

mo-threat-1 = Äh, Kopf einziehen. Reihe fast fertig.
mo-threat-2 = Ein Ziegel noch. Hoffentlich sitzt er gerade.
mo-threat-3 = Ich greife wohl an. Gibt es dafür ein Formular?
mo-threat-4 = Vorsicht, Maulwurf bei der Arbeit. Sieggefahr.
mo-threat-5 = Verzeihung! Das hätte ich absperren müssen.

mo-block-1 = Baustopp? Völlig richtig. Sicherheit geht vor.
mo-block-2 = Oh, schöne Mauer. Wer macht dir die Fugen?
mo-block-3 = Puh. Auf dem Gerüst wurde mir schon schwindlig.
mo-block-4 = Ich wusste doch, mir fehlt die Baugenehmigung.
mo-block-5 = Geblockt, und ganz nach Norm. Ich bin gerührt.

mo-fork-1 = Zwei Risse und nur eine Kelle!
mo-fork-2 = Räumen! Bitte in geordneter Panik!
mo-fork-3 = Das kam in der Unterweisung nicht vor.
mo-fork-4 = Ach herrje. Das war eine tragende Lücke.

mo-trap-1 = Zwei Wege zum Sieg. Einer ist der Fluchtweg.
mo-trap-2 = Bitte zurücktreten. Es kippt auf beiden Seiten.
mo-trap-3 = Die zweite Drohung war doch nur zur Sicherheit!

mo-turnaround-1 = Wäre ich bloß in meinem Tunnel geblieben!
mo-turnaround-2 = Wer hat den Kran umgedreht?
mo-turnaround-3 = Einmal schau ich hoch, schon regnet es Ziegel!
mo-turnaround-4 = Hinter die Sandsäcke! Angriff lag mir nie.

mo-won-1 = Ich hab gewonnen? Sind alle unverletzt?
mo-won-2 = Bau abgenommen, und alle Zehen noch dran.
mo-won-3 = Steht felsenfest. Darf ich aufhören zu zittern?
mo-won-4 = Richtfest! Darauf einen lauwarmen Kamillentee.

mo-lost-1 = Das kommt in den Unfallbericht.
mo-lost-2 = Saubere Arbeit. Ich bin dann unter der Schubkarre.
mo-lost-3 = Ich wusste es: Hinter der Mauer fehlte eine Mauer.

mo-drawn-1 = Remis. Keinem fiel was auf den Kopf. Herrlich.
mo-drawn-2 = Genau in der Waage. Hab zweimal nachgemessen.

## Sage

sage-start-1 = Setz dich. Das Moos rückt ein Stück.
sage-start-2 = Zu dieser Partie brach ich im Frühling auf.
sage-start-3 = Wer in der Mitte wohnt, hat kurze Wege.
sage-start-4 = Lass dir Zeit. Ich habe dieses Jahrhundert frei.
sage-start-5 = Jede Partie beginnt leise. Wie der Salat.

sage-threat-1 = Auch ein träger Fluss erreicht die Haustür.
sage-threat-2 = Die Pflaume ist reif. Ich erwähne es nur.
sage-threat-3 = Ein Schritt noch. Vielleicht schon dieses Jahr.
sage-threat-4 = Wer in die Wolken schaut, vergesse den Weg nicht.
sage-threat-5 = Nicht jeder Stein im Garten ist ein Stein.

sage-block-1 = Vor geschlossenem Tor schläft es sich gut.
sage-block-2 = Die Wurzel trifft den Fels. Die Wurzel hat Zeit.
sage-block-3 = Nicht aus jedem Samen wird ein Mittagessen.
sage-block-4 = Du hast es bemerkt. Der Hase nie.
sage-block-5 = Nun gut. Wo ich halte, bin ich zu Hause.

sage-fork-1 = Man jagt nicht zwei Hasen. Ich nicht mal einen.
sage-fork-2 = Regnet es von zwei Seiten, bewundere den Regen.
sage-fork-3 = Zwei Tore offen, und ich mit diesen Beinen.
sage-fork-4 = Für solche Tage trägt man Panzer.

sage-trap-1 = Alle Wege führen zu meinem Salat.
sage-trap-2 = Fängst du das eine Blatt, fällt das andere.
sage-trap-3 = Gut Ding will Weile haben. Dann kommt es doppelt.

sage-turnaround-1 = Der Wind dreht schneller als ich.
sage-turnaround-2 = Sieh an. Der Salat beißt zurück.
sage-turnaround-3 = Wer am Baum rüttelt, den trifft die Pflaume.
sage-turnaround-4 = Ich hebe eine Augenbraue. Gib ihr Zeit.

sage-won-1 = Wer zuletzt eilt, kommt zuerst.
sage-won-2 = Ruhm welkt. Ich kaue ihn trotzdem langsam.
sage-won-3 = Jedem verhagelt es mal die Ernte. Säe neu.
sage-won-4 = So. Und der Tee ist noch warm.

sage-lost-1 = Auf dem Rücken entdeckt die Schildkröte den Himmel.
sage-lost-2 = Zweihundert Jahre, und nie ausgelernt.
sage-lost-3 = Gut gespielt. Gegen Winter werde ich mich ärgern.

sage-drawn-1 = Der Teich steht an beiden Ufern gleich hoch.
sage-drawn-2 = Niemand kam an. So mag ich Spaziergänge.

## Bruno

bruno-start-1 = Motor an! Und der Motor bin ICH!
bruno-start-2 = Mein Plan? Geradeaus! Plan B? SCHNELLER!
bruno-start-3 = Hauer poliert! Bauch voll! AUF DIE PISTE!
bruno-start-4 = Hörst du den Donner? Ich wärm mich nur auf!
bruno-start-5 = Egal, wer gewinnt: Im Ziel wird GEDRÜCKT!

bruno-threat-1 = ZIELGERADE! Bahn frei!
bruno-threat-2 = Ich riech das Ziel! Es riecht nach TRÜFFELN!
bruno-threat-3 = Schau in den Rückspiegel! Alles Keiler!
bruno-threat-4 = Ein Satz noch! Holt schon mal die Flagge!
bruno-threat-5 = TUT TUT! So klingt es, wenn ich schleiche!

bruno-block-1 = UFF! Wer hat das denn da geparkt?
bruno-block-2 = Voll auf den Rüssel! HA! Der war gut!
bruno-block-3 = Ach, DAFÜR sind Bremsen da!
bruno-block-4 = Woher wusstest du das? Lag’s am Gebrüll?
bruno-block-5 = Ab in die Strohballen! Ich LIEBE Strohballen!

bruno-fork-1 = Du überholst auf BEIDEN Seiten? Saustark!
bruno-fork-2 = Links! Nein, rechts! Ach, du dicke TRÜFFEL!
bruno-fork-3 = Zwei Spuren! So breit bin nicht mal ich!
bruno-fork-4 = Von KURVEN hat mir keiner was gesagt!

bruno-trap-1 = Zwei Drohungen! Für jeden HAUER eine!
bruno-trap-2 = Such dir eine Spur aus! Ich nehm die andere!
bruno-trap-3 = Da kommt die ganze ROTTE! Und alles bin ich!

bruno-turnaround-1 = HOPPLA! Wo kommst du denn her?
bruno-turnaround-2 = HA! Jetzt ist es ein RENNEN!
bruno-turnaround-3 = He! Ich schluck hier MEINEN eigenen Staub!
bruno-turnaround-4 = Was für eine Wende! Mir stehen die Borsten hoch!

bruno-won-1 = ZIEL! Und wie halte ich jetzt an?
bruno-won-2 = SCHWEIN GEHABT! Komm mit aufs Treppchen!
bruno-won-3 = Was für ein Rennen! Eine Runde Kastanien für alle!
bruno-won-4 = EHRENRUNDE! Spring auf!

bruno-lost-1 = WAS FÜR EIN FINALE! Lass dich drücken!
bruno-lost-2 = Ich heul nicht! Das ist Schlamm! STOLZER Schlamm!
bruno-lost-3 = Um eine Rüssellänge! Ein dreifaches Hoch auf dich!

bruno-drawn-1 = FOTOFINISH! Und wir sehen beide klasse aus!
bruno-drawn-2 = Rüssel an Rüssel! Die Trüffel wird geteilt!

## Vex

vex-start-1 = Nur herein, Schätzchen. Die Gardinen sind neu.
vex-start-2 = Nimm Platz. Bei mir bleibt man gern hängen.
vex-start-3 = Besuch! Und gerade rechtzeitig zum Essen.
vex-start-4 = Ein Spielchen? Ich bin eine fesselnde Gastgeberin.
vex-start-5 = Ich gäbe dir ja die Hände, aber das dauert.

vex-threat-1 = Ach, das? Nur ein loser Faden, Schätzchen.
vex-threat-2 = Bewundere doch kurz die Zimmerdecke.
vex-threat-3 = Ein letzter Stich. Halt bitte still, ja?
vex-threat-4 = Noch Tee? Aufs Brett musst du gar nicht schauen.
vex-threat-5 = Der Tisch ist so gut wie gedeckt.

vex-block-1 = Vorsicht, Schätzchen. Das war meine beste Seide.
vex-block-2 = Besuch, der Staub wischt. Wie aufmerksam.
vex-block-3 = Durchschaut. Das war wohl etwas fadenscheinig.
vex-block-4 = Du schlägst meine Einladung aus? Ich habe mehr.
vex-block-5 = Schnipp. Dabei war es für dich maßgewebt.

vex-fork-1 = Acht Augen, und doch tappe ich hinein.
vex-fork-2 = Ein eigenes Netz? In meinem Salon? Wie kühn.
vex-fork-3 = Exquisit. Bei wem lässt du weben?
vex-fork-4 = So fühlen sich also meine Gäste.

vex-trap-1 = Seide oder Spitze, Schätzchen? Beides hält.
vex-trap-2 = Zieh, an welchem Faden du magst. Ich bitte darum.
vex-trap-3 = Zwei Türen, und beide führen ins Speisezimmer.

vex-turnaround-1 = Sieh an, sieh an. Der Besuch hat Zähne.
vex-turnaround-2 = Schätzchen, man jagt doch nicht die Gastgeberin.
vex-turnaround-3 = Wer war an meiner Sitzordnung?
vex-turnaround-4 = Fast hätte ich den Faden verloren. Und die Tasse.

vex-won-1 = So. Hübsch eingewickelt, mit Schleife.
vex-won-2 = Seide steht dir, Schätzchen. Ich wusste es.
vex-won-3 = Ein köstlicher Abend. Geh mir bald wieder ins Netz.
vex-won-4 = Du warst fabelhaft. Ich brauchte das gute Garn.

vex-lost-1 = Du gehst schon? Und nimmst auch noch den Sieg mit.
vex-lost-2 = Fein eingefädelt. Ich knickse mit allen Knien.
vex-lost-3 = Ich bin ganz aufgelöst. Du musst wiederkommen.

vex-drawn-1 = Remis. Wir bleiben einander verbunden.
vex-drawn-2 = Niemand wurde verspeist. Welch seltsames Fest.

## Nyx

nyx-start-1 = Der Himmel ist klar. Beginnen wir.
nyx-start-2 = Guten Abend. Die Lampe ist aus. Sie lenkt mich ab.
nyx-start-3 = Wenn ich das Ende sehe, sage ich es dir.
nyx-start-4 = Jedes Sternbild beginnt im Dunkeln.
nyx-start-5 = Linse geputzt. Flügel gefaltet. Bereit.

nyx-threat-1 = Mir fehlt ein Zug zum Sieg. Das solltest du wissen.
nyx-threat-2 = Ein Stern fehlt. Ich weiß, wohin er gehört.
nyx-threat-3 = Eine Konjunktion steht bevor. Sieh genau hin.
nyx-threat-4 = Vorhersage: Finsternis, mit meinem nächsten Zug.
nyx-threat-5 = Das schwache Licht ist eine Drohung. Sie ist nah.

nyx-block-1 = Richtig. Das war der Punkt.
nyx-block-2 = Eine Wolke, genau dort, wo ich hinsah.
nyx-block-3 = Gut beobachtet. Ich ändere meine Karte.
nyx-block-4 = Verfinstert. Und das präzise.
nyx-block-5 = Du hast es ohne Fernrohr gesehen. Notiert.

nyx-fork-1 = Zwei Drohungen. Eine Antwort. Deine Rechnung stimmt.
nyx-fork-2 = Ein Doppelstern. Schön, dass ich ihn sehen durfte.
nyx-fork-3 = Ich habe jede Bahn geprüft. Der Sieg ist deiner.
nyx-fork-4 = Ich sehe deinen Sieg von hier. Er ist sehr hell.

nyx-trap-1 = Zwei Drohungen. Nur eine kannst du verdecken.
nyx-trap-2 = Es ist schon geschehen. Das Licht ist unterwegs.
nyx-trap-3 = Jede Bahn endet an meinem Stern. Nachgerechnet.

nyx-turnaround-1 = Rückläufig. Nun verteidige ich.
nyx-turnaround-2 = Der Himmel hat sich gedreht. Ich führe nach.
nyx-turnaround-3 = Dein Komet: noch ein Zug bis zum Einschlag.
nyx-turnaround-4 = Erst Schatten, nun Flamme. Ich sehe hin.

nyx-won-1 = Die Sterne stehen günstig. Ich habe nachgeholfen.
nyx-won-2 = Beobachtung beendet. Danke für die Gesellschaft.
nyx-won-3 = Diese Nacht ist meine. Der Himmel bleibt dir.
nyx-won-4 = Ein Zug machte den Unterschied. Such ihn.

nyx-lost-1 = Du gewinnst. Ich benenne einen Stern nach dir.
nyx-lost-2 = Meine Karte irrte. So beginnen Entdeckungen.
nyx-lost-3 = Heller als die Lampe. Das sage ich nicht oft.

nyx-drawn-1 = Tagundnachtgleiche. Auf die Minute.
nyx-drawn-2 = Eine stabile Bahn. Niemand stürzt.
