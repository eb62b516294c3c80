### The library, and importing into it.

record-title = Partien importieren
record-paste = Notation einfügen
record-choose = Datei wählen
record-in-game = Partie { $number }: { $reason }
record-too-large = Das ist größer als die erlaubten { $megabytes } MB.
record-too-many = Das enthält mehr als { $limit } Partien.
record-too-deep = Die Varianten sind mehr als { $limit } Ebenen tief verschachtelt.
record-unrecognised = Darin wurde keine Partie gefunden. Prüfe, ob es eines der genannten Formate ist.
record-cut-off = Die Notation bricht vor dem Ende ab.
record-unreadable = „{ $text }“ lässt sich nicht lesen.
record-unsupported = „{ $text }“ ist ein Spiel oder Brett, das es hier nicht gibt.
record-out-of-turn = Bei Zug { $number } wird gepasst, oder die falsche Seite zieht.
record-late-setup = Nach Zug { $number } werden Steine hinzugefügt oder entfernt.
record-assumed-board = Es ist kein Brett angegeben, daher wird Gomoku 15 angenommen.
record-assumed-gomoku = Es nennt sich Go, wird aber als Gomoku gelesen.
record-assumed-exact = Die Partie geht nach sechs in einer Reihe weiter, daher wird „genau fünf“ angenommen.
library-save-as = Als { $format } speichern
record-text = Füge eine Notation ein, wähle Dateien oder zieh sie hierher. Gelesen werden Notationen aus SGF, RenLib, Piskvork, Yixin, RIF, PlayOK und pente.org sowie Links und einfache Zuglisten, bis zu { $megabytes } MB.
record-reading = Wird gelesen: { $percent } %
record-saving = Wird gespeichert …
record-open = Öffnen
record-shared = { $count ->
    [one] Eine andere App hat dir die Notation einer Partie geschickt.
   *[other] Eine andere App hat dir { $count } Dateien mit Partien geschickt.
}
record-take-shared = In meine Bibliothek
record-left-out = Ausgelassen
record-failed = Der Import ließ sich nicht abschließen, und es wurde nichts hinzugefügt. Vielleicht ist der Platz auf dem Gerät knapp.
record-unopened = Die Datei ließ sich nicht öffnen.
record-too-many-moves = Das enthält mehr als { $limit } Züge.
record-two-results = Die Notation nennt zwei verschiedene Ergebnisse.
record-only-number = Dieser Link enthält nur die Nummer der Partie. Öffne ihn und füge den Text der Notation hier ein.
record-assumed-large-board = Es ist kein Brett angegeben, und die Partie geht über 15×15 hinaus, daher wird 20×20 angenommen.
record-assumed-freestyle = Es ist keine Regel angegeben, daher wird angenommen, dass fünf oder mehr in einer Reihe gewinnen.
record-assumed-renju = Es ist keine Regel angegeben, daher wird Renju angenommen.
record-read-as-exact = Gomoku aus dieser Quelle wird mit der Regel „genau fünf“ gelesen.
record-score = Die Zahl nach den Spalten wird als Bewertung eines Lösers gelesen, nicht als Zug.
record-line-cut = Eine Zugfolge endet vor einem Passen oder vor einem Zug, der nicht möglich ist.
record-overruled = Das angegebene Ergebnis weicht von dem auf dem Brett ab. Es gilt das auf dem Brett.
record-kept = { $count ->
    [one] 1 Partie ist in deiner Bibliothek.
   *[other] { $count } Partien sind in deiner Bibliothek.
}
record-in-games = { $count ->
    [one] 1 Partie: { $note }
   *[other] { $count } Partien: { $note }
}
record-more-faults = { $count ->
    [one] Und 1 weitere.
   *[other] Und { $count } weitere.
}
library-studies = Studien
library-own = Meine Partien
library-scope = Suchbereich
library-search = Nach Name, Spieler oder Turnier suchen
library-new-study = Neue Studie
library-new-chapter = Neues Kapitel
library-name = Name
library-create = Erstellen
library-rename = Umbenennen
library-delete = Löschen
library-delete-title = „{ $name }“ löschen?
library-delete-study = Die Studie wird mit allen Kapiteln aus deiner Bibliothek entfernt.
library-delete-chapter = Das Kapitel wird mit seinen Varianten und Kommentaren entfernt.
library-delete-puzzle = Dieses Rätsel löschen?
library-delete-puzzle-text = Im Rückblick seiner Partie kannst du es dir wieder merken.
library-untitled = Unbenannte Studie
library-notebook = Notizbuch { $month }
library-empty = Hier ist noch nichts. Beginne eine Studie (deine Sammlung von Partien und Notizen) oder importiere Partien. Auch jede Variante, die du auf dem Analysebrett ausprobierst, wird hier gespeichert.
library-none = Keine Partie und kein Kapitel passt dazu.
library-gone = Diese Studie wurde gelöscht oder ist noch nicht auf diesem Gerät angekommen.
library-arriving = Diese Studie ist noch auf dem Weg zu diesem Gerät. Sie öffnet sich, sobald die Synchronisierung fertig ist.
library-failed = Die Bibliothek ließ sich auf diesem Gerät nicht lesen.
library-full = In der Bibliothek wurden schon { $limit } Studien angelegt, mehr sind nicht möglich. Deinen vorhandenen kannst du weiter Kapitel hinzufügen.
library-offline = Die Datenbank des Renju-Weltverbands (RIF) darf nur offline genutzt werden, daher bleiben diese Partien auf diesem Gerät. Sie werden nicht synchronisiert, sind in keinem Backup enthalten und werden entfernt, wenn du dich abmeldest.
library-offline-tag = Wird nicht synchronisiert
library-position = Diese Stellung
library-position-text = Partien, die sie erreichen, in beliebiger Zugreihenfolge und egal, wie das Brett gedreht ist.
library-any-position = Jede Stellung
library-due = Heute fällig
library-first-won = Startspieler siegt
library-second-won = Zweiter Spieler siegt
library-page-before = Zurück
library-page-after = Weiter
library-due-count = { $count ->
    [one] 1 Zug zu wiederholen
   *[other] { $count } Züge zu wiederholen
}
library-chapters = { $count ->
    [one] 1 Kapitel
   *[other] { $count } Kapitel
}
library-moves = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
library-export = { $count ->
    [one] Exportieren
   *[other] Alle { $count } exportieren
}
