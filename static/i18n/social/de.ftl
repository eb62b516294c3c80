### German. Translated by a language model.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } Min.
span-hours = { $hours } Std.
span-hours-minutes = { $hours } Std. { $minutes } Min.
span-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
span-days-hours = { $days } T. { $hours } Std.
time-left = Noch { $span }
time-ago = { $span } her

## What the server would not do

denied-missing = Dieser Spieler, diese Partie oder dieses Turnier wurde nicht gefunden.
denied-suspended = Dein Konto ist für das Online-Spiel gesperrt. Den Grund findest du im Posteingang.
denied-muted = Solange du stummgeschaltet bist, kannst du keine Nachrichten oder Freundschaftsanfragen senden und keine Fremden herausfordern.
denied-full = Das Limit ist erreicht: Dieses Turnier oder deine Liste der Freunde, Blockierten oder Fernpartien ist voll.
denied-late = Für eine Teilnahme ist es zu spät.
denied-push-service = Dieser Server sendet nicht an den Benachrichtigungsdienst deines Browsers.

## Friends

friends = Freunde
friends-text = Sieh, wer da ist, und fordere jemanden heraus
friends-yours = Deine Freunde
friends-empty = Such nach jemandem oder verschick deinen Code. Eine Anfrage muss erst angenommen werden.
friends-help = „Fordern“ bietet { $mode } an, dein zuletzt eingestelltes Spiel. Für ein anderes Spiel oder eine Fernpartie (ein Tag oder mehr pro Zug) öffne das Menü neben dem Namen.
friends-unnamed = Als Gast findet man dich nur über diesen Code. Damit man dich über deinen Namen findet, erstelle unter „Profil“ ein Konto.
friends-blocked = Blockiert
friend-code = Dein Freundescode
friend-find = Name oder Freundescode
friend-search = Suchen
friend-none-found = Niemand gefunden. Gib einen ganzen Code oder mindestens zwei Buchstaben eines Namens ein.
friend-found = Gefunden
friend-requests = Anfragen
friend-asked = Anfrage gesendet
friend-add = Hinzufügen
friend-accept = Annehmen
friend-withdraw = Zurückziehen
friend-unblock = Freigeben
friend-challenge = Fordern
friend-more = Mehr zu { $name }
friend-choose = Spiel wählen
friend-mail = Fernpartie spielen
friend-remove = Aus Freunden entfernen
friend-block = Blockieren
friend-block-title = { $name } blockieren?
friend-block-help = Eine Person, die du blockierst, kann dich nicht sehen, anfragen oder herausfordern, und ihr werdet nie gegeneinander ausgelost. Sie wird nicht benachrichtigt. Eure Freundschaft endet, und du gibst eure Fernpartien auf.
done-asked = Freundschaftsanfrage gesendet.
done-blocked = Blockiert. Unter „Freunde“ kannst du das rückgängig machen.
presence-offline = Offline
presence-online = Online
presence-searching = Sucht eine Partie
presence-playing = Spielt gerade
challenges = Herausforderungen
challenge-whom = { $name } herausfordern
challenge-open = Öffnen
challenge-waiting-for = Warten auf { $name }
challenge-help = Im Posteingang deines Gegenübers liegt eine Nachricht. Keine Uhr läuft, bis ihr beide gezogen habt. Wenn du diese Seite verlässt, meldet dein Posteingang, wann es losgeht.
friend-remove-title = { $name } aus deinen Freunden entfernen?
friend-remove-help = Ihr könnt euch dann nicht mehr schreiben und seht nicht mehr, ob ihr online seid. Eure Partien laufen weiter.

## A player's page

player-page = Spielerseite
player-missing = Dieser Spieler wurde nicht gefunden.
player-own = So sehen dich andere.
player-never-met = Ihr habt noch nicht gegeneinander gespielt.
player-score = Deine Bilanz: { $won } gewonnen, { $drawn } remis, { $lost } verloren
player-friend = Mit dir befreundet
player-games = { $count ->
    [one] { $count } Online-Partie
   *[other] { $count } Online-Partien
}
player-ratings = Wertungen
player-best = Rekord
player-chart = Verlauf der Wertung, von { $first } auf { $last }
player-no-games = Noch keine beendeten Partien.
player-recent = Letzte öffentliche Partien
player-beat = Sieg gegen { $name }
player-drew = Remis gegen { $name }
player-lost-to = Niederlage gegen { $name }

## Chat

chats = Nachrichten
chats-text = Schreib mit deinen Freunden
chats-empty = Du kannst Freunden schreiben und in einem privaten Raum auch deinem Gegenüber.
chat = Chat
chat-new = Chat { $count }
chat-unread = { $count ->
    [one] { $count } neue Nachricht
   *[other] { $count } neue Nachrichten
}
chat-empty = Noch keine Nachrichten.
chat-closed = Du kannst nur Freunden schreiben und in einem privaten Raum deinem Gegenüber.
chat-write = Nachricht schreiben
chat-send = Senden
chat-you-said = Du:
chat-they-said = Dein Gegenüber:
chat-mute = Stummschalten
chat-unmute = Stummschaltung aufheben
chat-muted = Stummgeschaltet
chat-delete = Löschen
chat-delete-title = Diese Unterhaltung löschen?
chat-delete-text = Sie verschwindet von all deinen Geräten. Dein Gegenüber behält die eigene Kopie.
report-chat-text = Die Moderation liest die letzten Nachrichten dieser Person an dich. Die Person erfährt nicht, von wem die Meldung stammt.

## Games by mail

mail = Fernpartien
mail-text = Ein Tag oder mehr pro Zug
mail-waiting = { $count ->
    [one] Du bist in { $count } Partie am Zug
   *[other] Du bist in { $count } Partien am Zug
}
mail-home = Du bist gegen { $name } am Zug
mail-new = Neue Fernpartie
mail-new-text = Lade jemanden per Link ein, oder Freunde über ihr Menü
mail-invite = Einladung erstellen
mail-share = Schick den Link, oder lass deinen Gast ihn scannen oder den Code eingeben. Du musst hier nicht warten: Die Einladung gilt eine Woche lang.
mail-days = Zeit pro Zug
mail-pace = { $days ->
    [one] { $days } Tag pro Zug
   *[other] { $days } Tage pro Zug
}
mail-help = Fernpartien sind langsame Partien hier in der App, nicht per E-Mail. Sie werden nie gewertet. Einen halben Tag, bevor deine Zeit abläuft, wirst du erinnert; läuft sie ab, verlierst du. Du kannst auch offline ziehen.
mail-yours = Du bist am Zug
mail-theirs = Warten auf den Gegner
mail-finished = Beendet
mail-unanswered = Offene Einladung
mail-overdue = Die Zeit ist um
mail-queued = Zug vorgemerkt
mail-queued-text = Er wird gesendet, sobald du wieder online bist, und zählt, wenn das rechtzeitig ist.
mail-too-late = Dein Zug kam zu spät: Die Partie war schon beendet oder weitergegangen.
mail-refused = Das war zu spät: Die Partie ist schon weitergegangen.
mail-next = Nächste Partie
plan = Antworten planen
plan-kept = Geplant: { $count }
plan-their-move = Wenn dein Gegner so zieht …
plan-your-answer = … antwortest du so
plan-help = Spiele den erwarteten Zug und deine Antwort, dann speichere den Plan.
plan-save = Speichern
plan-lines = Pläne: { $count }
plan-title = Deine geplanten Antworten
plan-text = Solange die Partie einem dieser Pläne folgt, wird automatisch für dich gezogen. Dein Gegenüber kann sie nicht sehen.
plan-remove = Diesen Plan entfernen
mail-missing = Diese Partie gehört nicht zu deinen. Beendete Partien bleiben eine Woche lang hier und für immer in deinem Verlauf.
stakes-mail = Fernpartie
stakes-tournament = Turnier

## The inbox

inbox = Posteingang
inbox-text = Anfragen, Herausforderungen und Züge
inbox-unread = { $count ->
    [one] { $count } neue Mitteilung
   *[other] { $count } neue Mitteilungen
}
inbox-empty = Noch nichts da. Hier kommen Anfragen, Herausforderungen und Züge an.
inbox-new = Neu
inbox-open = Öffnen
news-request = { $name } möchte mit dir befreundet sein.
news-accepted = { $name } ist jetzt mit dir befreundet.
news-challenge = { $name } fordert dich heraus.
news-declined = { $name } hat deine Herausforderung abgelehnt.
news-ready = Deine Partie gegen { $name } kann beginnen.
news-your-move = Du bist gegen { $name } am Zug.
news-reminder = Du hast noch einen halben Tag für deinen Zug gegen { $name }.
news-draw-offer = { $name } bietet Remis an.
news-game-over = Deine Partie gegen { $name } ist beendet.
news-arena-begun = Deine Arena hat begonnen.
news-sanction = Die Moderation hat eine Maßnahme gegen dein Konto ergriffen.
news-message = { $name } hat dir geschrieben.
news-wanted = Jemand möchte spielen.
push = Auf diesem Gerät benachrichtigen
push-choose = Benachrichtigungen auswählen
push-hint = Zeigt diese Mitteilungen, während die App geschlossen ist.
push-absent = Dieser Server sendet keine Benachrichtigungen.
push-denied = Benachrichtigungen sind blockiert. Erlaube sie für diese Website in den Einstellungen deines Browsers.
push-unsupported = Dieser Browser kann keine Benachrichtigungen zeigen. Auf einem iPhone oder iPad musst du zuerst die App installieren.
push-failed = Der Browser konnte die Benachrichtigungen nicht einrichten. Versuch es noch einmal, wenn du online bist.
sanction-mute = Du bist stummgeschaltet: keine Nachrichten, Emotes, Freundschaftsanfragen oder Herausforderungen an Fremde.
sanction-suspend = Du bist für das Online-Spiel gesperrt. Deine Daten kannst du weiterhin synchronisieren, herunterladen und löschen.
sanction-rename = Andere sehen dich als { $name }. Du meldest dich weiterhin mit deinem eigenen Namen an.
sanction-ends = Das gilt noch { $span } lang.
sanction-lasts = Das gilt, bis die Moderation es aufhebt.
sanction-reason = Grund: { $reason }

## Reports

report = Melden
report-whom = { $name } melden
report-why = Weswegen?
complaint-cheating = Betrug
complaint-name = Name
complaint-conduct = Verhalten
complaint-other = Etwas anderes
report-details = Was ist passiert? (optional)
report-send = Meldung senden
report-help = Die Moderation liest die Meldung und die letzten Nachrichten der Person an dich und sieht die Partie, falls du aus einer kommst. Die gemeldete Person erfährt nicht, von wem die Meldung stammt.
report-sent = Meldung gesendet
report-sent-text = Danke. Die Moderation sieht sie sich an.

## Tournaments

tournaments = Turniere
tournaments-text = Spiel öffentlich mit oder veranstalte dein eigenes
tournament-players = { $count ->
    [one] { $count } Spieler
   *[other] { $count } Spieler
}
tournament-enter = Teilnehmen
tournament-withdraw = Aussteigen
tournament-stand-by = Bleib für deine nächste Partie hier
tournament-waiting = Warten auf { $first } und { $second }
tournament-waiting-help = Bleib hier. Wer nicht rechtzeitig kommt, verliert die Partie oder pausiert, wenn es eine Arena ist.
bracket-waits = Deine Turnierpartie gegen { $name } wartet, bis du diese beendet hast.
bracket-busy = Dein Gegenüber beendet noch eine andere Partie und hat dafür höchstens eine halbe Stunde.
tournament-over = Beendet
tournament-winner = { $name } gewinnt
tournament-entrants = Spieler
tournament-standings = Tabelle
arenas = Arenen
arena-title = Arena: { $mode }
arena-help = In einer Arena spielst du bis zum Ende so viele Partien wie möglich. Steig jederzeit ein und bleib auf der Seite der Arena, um Gegner zu bekommen. Ein Sieg bringt 2 Punkte und ein Remis 1, nach zwei Siegen in Folge das Doppelte. „Berserk“ vor deinem ersten Zug halbiert deine Zeit und bringt bei einem Sieg 1 Punkt mehr. Eine Partie, die am Ende noch läuft, bringt keine Punkte. Öffentliche Arenen werden gewertet.
arena-begins = Noch { $span } bis zum Start
arena-open = Offen für alle
arena-entered = Du nimmst teil
arena-paused = Du pausierst
arena-pause = Pause
arena-resume = Fortsetzen
arena-nobody = Niemand hat gespielt
arena-ended = Die Arena ist vorbei, diese Partie zählt also nicht.
arena-streak = nächste zählt doppelt
arena-berserk = Berserk
arena-berserk-help = Berserk: halbe Zeit, dafür ein Punkt mehr, wenn du gewinnst.
bracket-heading = Private Turniere
bracket-title = K.-o.-Turnier: { $mode }
bracket-code = Turniercode
bracket-try = Als Turniercode versuchen
bracket-new = Neues K.-o.-Turnier
bracket-new-text = Für 4, 8 oder 16 Spieler, per Link oder QR-Code
bracket-size = Spieler
bracket-create = Turnier eröffnen
bracket-begin = Jetzt beginnen
bracket-help = Wer verliert, scheidet aus. Das Turnier beginnt, wenn es voll ist oder der Gastgeber es startet. Bleiben Plätze leer, überspringen die zuerst Angemeldeten eine Runde. Nach einem Remis wird mit getauschten Seiten neu gespielt, und beim dritten Remis kommt weiter, wer als Zweiter gezogen hat. Wer eine Partie verpasst, scheidet aus.
bracket-filling = { $players } von { $size } Plätzen belegt
bracket-under-way = Läuft
bracket-out = Du bist ausgeschieden
bracket-first = Erste Runde
bracket-quarters = Viertelfinale
bracket-semis = Halbfinale
bracket-final = Finale
bracket-unknown = ?
bracket-bye = Freilos
bracket-to-come = Steht noch aus
bracket-winner = { $name } hat gewonnen
bracket-walkover = { $name } kommt kampflos weiter
bracket-draws = { $count ->
    [one] { $count } Remis
   *[other] { $count } Remis
}
tournaments-yours = Deine Turniere
tournament-gathering = Warten auf Spieler
tournament-invited = Du bist eingeladen
start-in = Beginnt in
start-at = Oder zu diesem Zeitpunkt
start-out-of-reach = Wähle einen Start innerhalb der nächsten sieben Tage.
arena-new = Neue private Arena
arena-new-text = Spiel so viele Partien, wie die Zeit erlaubt
arena-create = Arena eröffnen
arena-length = Dauer
robin-title = Rundenturnier: { $mode }
robin-new = Neues Rundenturnier
robin-new-text = Jeder gegen jeden, bis zu 16 Spieler
robin-create = Turnier eröffnen
robin-help = Das Turnier beginnt zur festgelegten Zeit oder wenn der Gastgeber es startet; danach kann niemand mehr einsteigen. Runde für Runde spielt jeder einmal gegen jeden. Ein Sieg bringt 2 Punkte und ein Remis 1. Wer eine Partie verpasst, verliert sie.
robin-round = Runde { $number }
robin-walkover = { $name } gewinnt kampflos
robin-unplayed = Nicht gespielt
robin-tie = Der erste Platz ist geteilt

## Why there is no game: a title, and its text

live-why-suspended = Du bist gesperrt
live-why-suspended-text = Die Moderation hat dein Konto für das Online-Spiel gesperrt. Im Posteingang steht, warum und wie lange.
live-why-declined = Herausforderung abgelehnt
live-why-declined-text = Dein Gegner möchte diese Partie gerade nicht spielen.
live-why-no-show = Die Partie wurde nicht gespielt
live-why-no-show-text = Jemand ist nicht erschienen, oder beide haben die Verbindung verloren. Wie es weitergeht, steht auf der Seite des Turniers.
live-why-no-tournament = Turnier nicht gefunden
live-why-no-tournament-text = Prüfe den Code. Ein Turnier bleibt nach seinem Ende eine Woche lang erhalten.

## An opponent who has deleted their account

former-name = Ex-Spieler
