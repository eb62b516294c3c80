### German. Translated by a language model.

live-versus = { $first } gegen { $second }
live-offline = Der Server ist nicht erreichbar.
live-stale = { $reason } Das ist der letzte bekannte Stand.
live-account-note = Wenn du online spielst, bekommt dieses Gerät ein Gastkonto, das auch eine Kopie deines Fortschritts auf dem Server speichert.

## The hub

live-casual = Freie Partie
live-casual-text = Wähle ein Spiel und warte auf einen Gegner
live-casual-help = Wähle ein Spiel. Nichts wird gewertet, und wenn niemand kommt, wird dir ein Bot angeboten.
live-return = Zurück zu deiner Partie
live-return-text = Deine Uhr läuft vielleicht.
live-room = Privater Raum
live-room-text = Lade jemanden per Link oder Code ein
live-watch = Zuschauen
live-watch-text = Partien, die gerade laufen
live-code = Raumcode
live-join = Beitreten
live-bad-code = Ein Code besteht aus acht Buchstaben und Ziffern, etwa 7K3M-Q9XD.
live-ranked = Gewertete Partien
live-others = Weitere Spielmöglichkeiten
live-no-games = Gerade spielt niemand öffentlich.
live-watch-help = Gewertete Partien und Turnierpartien werden um zwei Züge verzögert gezeigt. Private Räume stehen nie in der Liste.

## The lobby

lobby-online = { $count } online
lobby-playing = { $count } im Spiel
lobby-choose-name = Namen wählen
lobby-quick = Schnelles Spiel
lobby-quick-text = Wähle alle Spiele aus, auf die du Lust hast.
lobby-more-games = Mehr Spiele
lobby-waiting = Wer auf eine Partie wartet
lobby-also-waiting = Oder steig hier ein
lobby-nobody = Gerade niemand. Solange du wartest, sehen dich hier alle, die dazukommen.
lobby-unknown = Wer wartet, erscheint hier.
lobby-also = oder { $modes }
lobby-also-many = oder { $count } andere Spiele
lobby-unrated = Ungewertet
lobby-alert-hint = Höchstens { $count } Benachrichtigungen pro Tag.
lobby-boards = Laufende Partien
lobby-arena = Nächstes Arena-Turnier
name-ask = Als { $name } spielen?
name-ask-text = Du hast diesen Namen eingegeben, als nur du ihn sehen konntest. In deinem Profil kannst du dich später umentscheiden.
name-show = Namen anzeigen
name-hide = Privat lassen

## Waiting while doing something else

wait-meanwhile = Während du wartest
wait-puzzle = Ein Rätsel lösen
wait-puzzle-text = Du wirst gefragt, sobald jemand kommt.
wait-goes-on = Die Gegnersuche läuft weiter. Du wirst gefragt, sobald jemand kommt.
wait-stop = Nicht mehr warten
wait-ended = Du wartest nicht mehr auf eine Partie.
wait-found = { $name } ist da und möchte { $mode } spielen.
wait-found-someone = Ein Gegner ist da.
wait-go-back = Zurück

## The terms of a room or a tournament

form-game = Spiel: { $mode }
form-board = Brett: { $board }
clock-custom = Eigene
clock-time = Zeit pro Spieler
clock-increment = Extrasekunden pro Zug
opener-chance = Zufall
terms-rated = Gewertet
terms-rated-hint = Ändert eure Wertungen, mit Eröffnung und Bedenkzeit der Rangliste. Pro Person zählen täglich bis zu { $games } solcher Partien.
terms-past-limit = Nicht gewertet: Jemand hat heute schon { $games } gewertete Partien mit Freunden gespielt.
terms-your-head-start = Vorgabe für dich
terms-their-head-start = Vorgabe für den Gegner

## Between the players of a game

action-more = Mehr
takeback-ask = Um Zugrücknahme bitten
takeback-rated = Nicht in gewerteten Partien
takeback-asked = Du hast um eine Zugrücknahme gebeten.
takeback-wanted = { $name } möchte den eigenen Zug zurücknehmen.
takeback-allow = Erlauben
time-give = Dem Gegner { $seconds } Sekunden geben
onlookers = Zuschauer erlauben
onlookers-hint = Alle, die den Link haben, können zuschauen.
onlookers-share = Link zum Zuschauen teilen

## Rooms and searching

live-room-open = Raum öffnen
live-room-help = Bei jeder Revanche werden die Seiten getauscht, und der Spielstand zählt weiter.
live-room-waiting = Warten auf deinen Gast
live-room-share = Schick den Link, oder lass deinen Gast ihn scannen oder den Code eingeben. Der Raum bleibt einen Tag lang offen.
live-room-close = Raum schließen
live-share = Link teilen
live-connecting = Wird verbunden
live-unreachable = Der Server ist nicht erreichbar. Es wird weiter versucht.
live-searching = Gegner wird gesucht
live-arriving = Warten auf deinen Gegner
live-requeued = Dein Gegenüber hat nicht angefangen. Du stehst wieder ganz vorn.
live-bot-offer = Spiel ohne Wertung gegen diesen Bot. Du wirst gefragt, sobald jemand kommt.
live-ranked-warning = Wer eine gewertete Partie verlässt, verliert sie.

## The ladder

live-play-ranked = Gewertet spielen
live-ranked-opening = Die Eröffnung ist { $opening }. { $rule }
live-placement = Einstufung: { $games } von { $total } Partien
live-division = { $tier } { $division }
live-tier-bronze = Bronze
live-tier-silver = Silber
live-tier-gold = Gold
live-tier-platinum = Platin
live-tier-diamond = Diamant
live-tier-master = Meister
live-tier-top-ten = Top 10
live-tier-champion = Champion
live-rating = Wertung
live-rank = Platz
live-games = Partien
live-season = Saison { $number }
live-days-left = { $days ->
    [one] Noch { $days } Tag
   *[other] Noch { $days } Tage
}
live-ladder-empty = In dieser Rangliste steht noch niemand.
live-higher = Weiter oben
live-lower = Weiter unten
live-ranked-help = Deine Wertung steigt mit Siegen und sinkt mit Niederlagen. Jede Saison beginnt mit { $games } Einstufungspartien, die deine Stärke ermitteln. In der Rangliste stehst du, sobald deine Wertung auf { $deviation } Punkte genau bekannt ist; ein Fragezeichen heißt, dass sie noch vorläufig ist. Am Saisonende erhalten alle Eingestuften einen Titel, und der Abstand jeder Wertung zu 1200 schrumpft um ein Viertel.

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = Privat
live-stakes-casual = Freie Partie
live-stakes-ranked = Gewertet
live-watchers = { $count } Zuschauer
live-delayed = zwei Züge verzögert
live-emotes = Emotes
live-offer-draw = Remis anbieten
live-accept-draw = Remis annehmen
live-decline = Ablehnen
live-claim = Sieg nehmen
live-call-off = Absagen
live-unrated-rematch = Revanche ohne Wertung
live-watch-others = Andere Partien
live-say = Sagen
live-show-emotes = Emotes meines Gegners anzeigen
live-emote-hello = Hallo!
live-emote-good-luck = Viel Glück
live-emote-nice-move = Guter Zug
live-emote-oops = Hoppla
live-emote-thanks = Danke
live-emote-good-game = Gute Partie
live-grace = Weg: { $seconds } s
live-left = Ist gegangen
live-sending = Wird gesendet …
live-reconnecting = Neu verbinden …
live-reconnecting-text = Die Partie geht weiter, wenn du bald zurück bist.
live-dropped = { $name } hat die Verbindung verloren.
live-can-claim = { $name } ist nicht zurück. Nimm den Sieg oder warte weiter.
live-away = { $name } ist gerade weg. Keine Uhr läuft, bis ihr beide gezogen habt.
live-clocks-wait = Die Uhren laufen, sobald ihr beide gezogen habt.
live-first-move = Ohne ersten Zug in { $seconds } s abgesagt.
live-forfeited = { $name } war nicht rechtzeitig zurück.
live-you-forfeited = Du warst nicht rechtzeitig zurück.
live-offers-draw = { $name } bietet Remis an.
live-draw-offered = Du hast Remis angeboten.
live-wants-rematch = { $name } möchte eine Revanche.
live-rematch-offered = Du hast eine Revanche angeboten.
live-leave-title = Verlassen und aufgeben?
live-resign-text = Der Sieg geht dann an deinen Gegner.
live-resign-ranked = Der Sieg geht dann an deinen Gegner, und deine Wertung sinkt.
live-call-off-title = Partie absagen?
live-call-off-text = Ihr habt noch nicht beide gezogen, also gewinnt und verliert niemand.
live-call-off-tournament = In einer Arena bekommst du erst nach „Fortsetzen“ eine neue Partie. In jedem anderen Turnier gewinnt dein Gegenüber.
live-no-analysis = Nicht während deiner Partie
live-no-analysis-text = Tipps und Analyse sind aus, solange du eine Online-Partie spielst.

## Why there is no game: a title, and its text

live-why-consent = Bereit, online zu spielen?
live-why-consent-text = { live-account-note }
live-why-invited = Du bist zu einer Partie eingeladen
live-why-invited-text = { live-account-note }
live-agree = Weiter
live-why-missing = Partie nicht gefunden
live-why-missing-text = Prüfe den Code. Räume und beendete Partien bleiben einen Tag lang erhalten.
live-why-closed = Der Raum ist geschlossen
live-why-closed-text = Es gab kein Ergebnis.
live-why-void = Die Partie wurde abgebrochen
live-why-void-text = Sie hat nie begonnen, oder beide haben die Verbindung verloren. Niemand hat gewonnen oder verloren.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = Dein Gegenüber hat nicht angefangen oder kann gerade nicht spielen. Niemand hat gewonnen oder verloren.
live-why-private = Dieser Raum ist privat
live-why-private-text = Nur seine beiden Spieler haben Zutritt.
live-why-displaced = Du spielst gerade woanders
live-why-displaced-text = Dein Konto hat sich aus einem anderen Tab oder von einem anderen Gerät verbunden und kann immer nur an einem Ort spielen.
live-play-here = Hier weiterspielen
live-why-crowded = Gerade ist alles voll
live-why-crowded-text = Es sind zu viele gleichzeitig hier. Versuch es gleich noch einmal.
live-why-update = Bitte aktualisieren
live-why-update-text = Diese Version der App und der Server verstehen sich nicht mehr. Schließe die App und öffne sie wieder, um das Update zu erhalten.
live-why-signed-out = Melde dich zum Spielen an
live-why-signed-out-text = Dieses Gerät ist nicht mehr bei seinem Konto angemeldet.
live-why-dropped = Der Server hat die Verbindung getrennt
live-why-dropped-text = Er konnte nicht annehmen, was dieses Gerät gesendet hat. Eine laufende Partie wartet noch kurz auf dich.
