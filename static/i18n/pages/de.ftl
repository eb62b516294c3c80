### The profile, the history and the account.

profile-last-game = Rückblick auf deine letzte Partie

## Charts

chart-accuracy = Genauigkeit
chart-accuracy-empty = Die Genauigkeit zeigt, wie nah deine Züge an den besten waren. Spiele eine Partie gegen einen Bot oder online zu Ende, um deine zu sehen.
chart-accuracy-spoken = Genauigkeit pro Partie. Partien: { $games }. Durchschnitt: { $percent } %.
chart-rating = Rätselwertung
chart-rating-empty = Sie steigt, wenn du ein Rätsel auf Anhieb löst, und sinkt, wenn du eines verpatzt.
chart-rating-spoken = Rätselwertung, von { $first } auf { $last }.
chart-weeks = Partien pro Woche
chart-weeks-empty = Du hast in letzter Zeit keine Partie beendet.
chart-week-spoken = Partien: { $games }. Gewonnen: { $won }.
chart-wins-legend = Der gefüllte Teil zeigt die Siege
chart-last-games = { $count ->
    [one] Deine letzte Partie
   *[other] Deine letzten { $count } Partien
}
chart-last-puzzles = { $count ->
    [one] Dein letztes Rätsel
   *[other] Deine letzten { $count } Rätsel
}
chart-last-weeks = Die letzten { $count } Wochen
chart-now = Jetzt

## Mistakes

mistake-title = Dein häufigster Fehler
mistake-unblocked = Eine Drohung übersehen
mistake-unblocked-advice = Nach deinem Zug konnte dein Gegner sofort gewinnen. Frag dich vor jedem Zug, wohin er setzen würde, wenn er dran wäre.
mistake-missed-win = Einen Sieg verpassen
mistake-missed-win-advice = Du hättest den Sieg erzwingen können, hast aber woanders gesetzt. Prüfe zuerst jeden Zug, der etwas droht.
mistake-forced-loss = In eine Falle tappen
mistake-forced-loss-advice = Nach deinem Zug konnte dein Gegner den Sieg erzwingen. Achte auf Stellen, an denen sich zwei seiner Reihen kreuzen.
mistake-drift = Die bessere Stellung hergeben
mistake-drift-advice = Dein Zug hat viele deiner Chancen gekostet, auch wenn er nicht zwingend verlor. Wähle lieber Züge, die in mehreren Reihen zugleich wirken.
mistake-practice = Finde bessere Züge in deinen Partien
mistake-move = Zug { $number }
mistake-solve = Mit Rätseln üben

## History and profile

records-note = Als gewonnen, remis und verloren zählen nur Partien gegen Bots.
verdict-won-friend = Dein Sieg
verdict-lost-friend = Gegner siegt
figure-wins = Besiegte Bots
group-you = Du
setting-avatar = Avatar
avatar-fox = Fuchs
avatar-owl = Eule
avatar-cat = Katze
avatar-frog = Frosch
avatar-bear = Bär
avatar-rabbit = Hase
avatar-whale = Wal
avatar-bee = Biene
history-earlier = Früher
history-later = Später
history-none = Keine Partie passt zu diesen Filtern.
history-filters = Filter
filter-result = Ergebnis
tag-hinted = Mit Tipps
tag-practice = Aus Analyse
profile-page = Deine öffentliche Seite
profile-page-text = Wertungen, Ergebnisse und letzte Partien
setting-name-shown = Diesen Namen sehen deine Gegner, wenn du online spielst.
setting-show-name = Meinen Namen online anzeigen

## The account, sync and backups

account-guest = Du spielst als Gast
account-guest-text = Zum Spielen brauchst du kein Konto. Mit Konto werden deine Partien online gespeichert und auf all deinen Geräten zusammengeführt.
account-unnamed-text = Deine Partien werden mit einem Konto synchronisiert, das noch keinen Namen hat. Lege Name und Passwort fest, damit du wieder hineinkommst, falls du dieses Gerät verlierst.
account-named-text = Deine Partien und Einstellungen werden automatisch synchronisiert. Spiel offline, wann du willst: Sobald du wieder online bist, wird alles zusammengeführt.
account-signed-out-text = Dieses Gerät wurde von einem anderen aus abgemeldet, oder das Konto gibt es nicht mehr. Die Partien sind noch hier. Wenn du dich nicht anmelden kannst, erstelle das Konto neu: Sie kommen alle mit.
account-unlinked-text = Dieses Gerät wurde von einem anderen aus entkoppelt, oder die Online-Kopie gibt es nicht mehr. Die Partien sind noch hier und kommen in jedes Konto mit, bei dem du dich anmeldest.
account-left-behind-text = Das gekoppelte Gerät hat sich bei einem Konto angemeldet oder synchronisiert nicht mehr. Partien von hier erreichen es nicht mehr. Melde dich an oder kopple die Geräte neu.
account-will-retry = { $error } Deine Partien sind auf diesem Gerät sicher, und die Synchronisierung wird automatisch wiederholt.
account-paced-text = Es gibt viel zu senden, deshalb nimmt der Server es in Teilen an. Die Synchronisierung läuft von selbst weiter.
account-sync-now = Jetzt synchronisieren
account-linking = Weiteres Gerät
account-link = Weiteres Gerät koppeln
account-link-detail = Zeigt einen Code, den du dort scannst oder eingibst.
account-use-link-detail = Falls dein anderes Gerät gerade einen anzeigt.
account-devices = Angemeldete Geräte
account-managing = Dein Konto
account-codes-left = { $count } unbenutzt
account-show-codes = Wiederherstellungscodes zeigen
account-download = Meine Daten herunterladen
account-stop = Synchronisierung beenden
account-keep = Fortschritt als Gast behalten
account-remove = Konto von diesem Gerät entfernen
device-this = Dieses Gerät
device-seen = Zuletzt aktiv: { $time }
device-unknown = Unbekanntes Gerät
blank-name = Name
blank-name-hint = { $min } bis { $max } Buchstaben oder Ziffern, in beliebiger Schrift.
blank-password = Passwort
blank-new-password = Neues Passwort
blank-password-hint = Mindestens { $min } Zeichen.
blank-link-code = Kopplungscode
blank-recovery-code = Notfallcode
form-working = Einen Moment …
form-register-text = Alles, was du bisher gespielt hast, wird übernommen.
form-sign-in = Anmelden
form-sign-in-text = Die Partien auf diesem Gerät werden mit denen des Kontos zusammengeführt.
form-forgot = Passwort vergessen?
form-use-link = Kopplungscode eingeben
form-use-link-text = Die Partien auf diesem Gerät werden mit denen des anderen zusammengeführt. Verwende nur Codes von deinen eigenen Geräten.
form-link = Koppeln
form-recover = Notfallcode verwenden
form-recover-text = Jeder Code gilt nur einmal. Alle anderen Geräte werden abgemeldet.
form-change-password = Passwort ändern
form-change-password-text = Alle anderen Geräte werden abgemeldet.
form-save = Speichern
form-renew-codes-text = Die alten Codes werden ungültig.
form-make-codes = Codes erstellen
form-sign-out = Abmelden
form-sign-out-text = Deine Partien und Einstellungen werden von diesem Gerät entfernt. In deinem Konto bleiben sie erhalten, und offene Partien sind wieder da, wenn du dich hier erneut anmeldest.
form-remove-text = Die Partien und Einstellungen des Kontos werden von diesem Gerät entfernt.
form-remove = Entfernen
form-sign-out-device = Das gewählte Gerät abmelden?
form-sign-out-device-text = Es wird erst nach einer neuen Anmeldung wieder synchronisiert.
form-stop-text = Deine Partien bleiben auf diesem Gerät. Ist kein anderes Gerät gekoppelt, wird die Online-Kopie gelöscht.
form-keep-text = Alles bleibt auf diesem Gerät und wird nicht mehr synchronisiert. Du kannst es später in jedes Konto mitnehmen.
form-keep = Behalten
form-discard = Noch ist nicht alles synchronisiert
form-discard-text = { $count ->
    [one] Eine Partie oder Einstellung ist vielleicht nur auf diesem Gerät und ginge verloren.
   *[other] { $count } Partien oder Einstellungen sind vielleicht nur auf diesem Gerät und gingen verloren.
} Um sie zu behalten, brich ab und synchronisiere zuerst oder exportiere ein Backup.
form-discard-submit = Trotzdem abmelden
form-delete = Konto löschen
form-delete-text = Das Konto wird mit allen Partien und Einstellungen endgültig gelöscht, online und auf diesem Gerät.
form-export-first = Vorher ein Backup exportieren
merged-title = Du bist angemeldet
merged-text = Aus deinem Konto { $arrived ->
    [0] sind keine neuen Partien
    [one] ist 1 Partie
   *[other] sind { $arrived } Partien
} hinzugekommen{ $brought ->
    [0] .
    [one] . Die Partie auf diesem Gerät bleibt erhalten.
   *[other] . Die { $brought } Partien auf diesem Gerät bleiben erhalten.
}
merged-partly-text = { merged-text } Die Synchronisierung wurde unterbrochen und geht automatisch weiter.
codes-title = Deine Notfallcodes
codes-text = Bewahre sie sicher auf. Wenn du dein Passwort vergisst, kommst du nur mit ihnen wieder in dein Konto. Nach dem Schließen der App lassen sie sich nicht mehr anzeigen.
codes-save = Speichern
codes-file-heading = Throughline-Notfallcodes für { $name }. Jeder gilt nur einmal.
link-text = Scanne diesen Code mit dem anderen Gerät oder wähle dort „{ form-use-link }“. Er gilt nur einmal und läuft nach { $minutes } Minuten ab.
password-changed-title = Passwort geändert
password-changed-text = Verwende ab jetzt das neue.
signed-out-title = Abgemeldet
signed-out-text = Dieses Gerät wird nicht mehr synchronisiert. Du kannst als Gast weiterspielen.
kept-text = Deine Partien sind weiter auf diesem Gerät und werden nicht mehr synchronisiert.
deleted-title = Konto gelöscht
deleted-text = Weder online noch auf diesem Gerät ist etwas davon übrig.
backup-title = Auf diesem Gerät
backup-export = Backup exportieren
backup-export-detail = Eine Datei mit deinen beendeten Partien und deinen Einstellungen.
backup-import = Backup importieren
backup-import-detail = Ergänzt, was schon da ist, und ersetzt keine Partie.
imported-title = Backup importiert
imported-text = { $arrived ->
    [0] Alle Partien darin waren schon vorhanden.
    [one] 1 Partie wurde hinzugefügt.
   *[other] { $arrived } Partien wurden hinzugefügt.
}
import-failed-title = Diese Datei lässt sich nicht importieren
import-failed-text = „{ $file }“ { $error } Es wurde nichts geändert.
persist-ask = Gespeicherte Partien schützen
persist-ask-detail = Bittet den Browser, sie nie von sich aus zu löschen.
persist-refused-detail = Der Browser hat abgelehnt und kann sie löschen, wenn der Platz knapp wird. Meist hilft es, die App zu installieren.
persist-on = Gespeicherte Partien sind geschützt
persist-on-detail = Der Browser löscht sie nicht von sich aus.
client-error-title = Das hat nicht geklappt
client-error-wrong-details = Name, Passwort oder Code stimmt nicht.
client-error-wrong-sign-in = Name und Passwort passen nicht zusammen.
client-error-wrong-link = Dieser Code ist falsch, schon benutzt oder abgelaufen. Hol dir auf dem anderen Gerät einen neuen.
client-error-wrong-recovery = Name und Code passen nicht zusammen.
online-rated-warning = Dieses Gastkonto hat Wertungen. Sie lassen sich nicht auf ein anderes Konto übertragen, du würdest sie also verlieren. Um sie zu behalten, wähle stattdessen „Konto erstellen“.
online-in-game = Beende zuerst deine Online-Partie.
