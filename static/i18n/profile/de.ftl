### The profile's charts, and the player's mistakes.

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
