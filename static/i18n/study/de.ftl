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
flaw-losing-text = Die Gegenseite kann jetzt den Sieg erzwingen. { $better } war besser.
flaw-open-win-text = Die Gegenseite kann jetzt mit { $reply } gewinnen. Besser war { $better }.
flaw-thrown-text = Die Gegenseite erzwingt nun den Sieg, dabei hätte { $better } gewonnen.
flaw-missed-win-text = { $better } hätte den Sieg erzwungen.
flaw-mistake-text = Die geschätzten Chancen sinken von { $before } % auf { $after } %. { $better } scheint besser.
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
review-kept = Im Verlauf gemerkt
review-back = Zurück zur Partie
retry-title = Finde den besseren Zug
retry-text = Hier wurde { $move } gespielt. Spiele etwas Besseres.
retry-checking = { $move } wird geprüft …
retry-right = { $move } ist besser!
retry-again = Anderen Zug probieren
study-best = Beste Züge
study-main-line = Hauptvariante
study-variations = Varianten
study-delete = Variante löschen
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
share-file = Als { $format } speichern
