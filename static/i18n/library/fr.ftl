### The library, and importing into it.

record-title = Importer des parties
record-paste = Colle une notation
record-choose = Choisir un fichier
record-in-game = Partie { $number } : { $reason }
record-too-large = Cela dépasse la limite de { $megabytes } Mo.
record-too-many = Cela contient plus de { $limit } parties.
record-too-deep = Ses variantes sont imbriquées sur plus de { $limit } niveaux.
record-unrecognised = Aucune partie n’a été trouvée. Vérifie que le format fait partie de ceux indiqués.
record-cut-off = La notation est coupée avant la fin.
record-unreadable = Impossible de lire « { $text } ».
record-unsupported = « { $text } » est un jeu ou un plateau qui n’est pas proposé ici.
record-out-of-turn = Le coup { $number } est un tour passé, ou est joué hors tour.
record-late-setup = Des pierres sont ajoutées ou retirées après le coup { $number }.
record-assumed-board = Aucun plateau n’est indiqué : Gomoku 15 est donc supposé.
record-assumed-gomoku = Il se dit partie de go, mais est lu comme du Gomoku.
record-assumed-exact = La partie continue après six à la suite : la règle d’exactement cinq est donc supposée.
library-save-as = Enregistrer en { $format }
record-text = Colle une notation, choisis des fichiers ou dépose-les ici. Sont acceptés : notations SGF, RenLib, Piskvork, Yixin, RIF, PlayOK et pente.org, liens et simples listes de coups, jusqu’à { $megabytes } Mo.
record-reading = Lecture : { $percent } %
record-saving = Enregistrement…
record-open = Ouvrir
record-shared = { $count ->
    [one] Une autre application t’a envoyé une notation de partie.
   *[other] Une autre application t’a envoyé { $count } fichiers de parties.
}
record-take-shared = Ajouter à ma bibliothèque
record-left-out = Laissé de côté
record-failed = L’importation n’a pas pu aboutir, et rien n’a été ajouté. L’appareil manque peut-être d’espace.
record-unopened = Impossible d’ouvrir le fichier.
record-too-many-moves = Cela contient plus de { $limit } coups.
record-two-results = La notation donne deux résultats différents.
record-only-number = Ce lien ne contient que le numéro de la partie. Ouvre-le, puis colle ici le texte de la notation.
record-assumed-large-board = Aucun plateau n’est indiqué et la partie déborde du 15×15 : un plateau 20×20 est donc supposé.
record-assumed-freestyle = Aucune règle n’est indiquée : cinq à la suite ou plus sont donc supposés gagner.
record-assumed-renju = Aucune règle n’est indiquée : le Renju est donc supposé.
record-read-as-exact = Le Gomoku de cette source est lu avec la règle d’exactement cinq.
record-score = Le nombre qui suit les colonnes est lu comme le score d’un solveur, et non comme un coup.
record-line-cut = Une suite s’arrête avant un tour passé, ou avant un coup impossible à jouer.
record-overruled = Son résultat diffère de celui du plateau, qui est conservé.
record-kept = { $count ->
    [one] { $count } partie est dans ta bibliothèque.
   *[other] { $count } parties sont dans ta bibliothèque.
}
record-in-games = { $count ->
    [one] { $count } partie : { $note }
   *[other] { $count } parties : { $note }
}
record-more-faults = { $count ->
    [one] Et { $count } autre.
   *[other] Et { $count } autres.
}
library-studies = Études
library-own = Mes parties
library-scope = Où chercher
library-search = Chercher par nom, joueur ou tournoi
library-new-study = Nouvelle étude
library-new-chapter = Nouveau chapitre
library-name = Nom
library-create = Créer
library-rename = Renommer
library-delete = Supprimer
library-delete-title = Supprimer « { $name } » ?
library-delete-study = L’étude et tous ses chapitres seront retirés de ta bibliothèque.
library-delete-chapter = Le chapitre sera retiré, avec ses variantes et ses commentaires.
library-delete-puzzle = Supprimer ce problème ?
library-delete-puzzle-text = Tu pourras le garder à nouveau depuis l’analyse de sa partie.
library-untitled = Étude sans titre
library-notebook = Carnet { $month }
library-empty = Rien ici pour l’instant. Commence une étude (ton recueil de parties et de notes) ou importe des parties. Toutes les variantes que tu essaies sur le plateau d’analyse sont aussi gardées ici.
library-none = Aucune partie ni aucun chapitre ne correspond.
library-gone = Cette étude a été supprimée, ou n’est pas encore arrivée sur cet appareil.
library-arriving = Cette étude est encore en route vers cet appareil. Elle s’ouvrira une fois la synchronisation terminée.
library-failed = Impossible de lire la bibliothèque sur cet appareil.
library-full = La bibliothèque a déjà accueilli { $limit } études, ce qui est sa limite. Tu peux encore ajouter des chapitres à celles que tu as.
library-offline = La base de données de la Fédération internationale de renju (RIF) ne peut être utilisée que hors ligne : ces parties restent donc sur cet appareil. Elles ne se synchronisent pas, ne figurent pas dans les sauvegardes et sont retirées si tu te déconnectes.
library-offline-tag = Ne se synchronise pas
library-position = Cette position
library-position-text = Les parties qui y mènent, quels que soient l’ordre des coups et l’orientation du plateau.
library-any-position = Toute position
library-due = À réviser aujourd’hui
library-first-won = Victoire du premier joueur
library-second-won = Victoire du second joueur
library-page-before = Précédent
library-page-after = Suivant
library-due-count = { $count ->
    [one] { $count } coup à réviser
   *[other] { $count } coups à réviser
}
library-chapters = { $count ->
    [one] { $count } chapitre
   *[other] { $count } chapitres
}
library-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
library-export = { $count ->
    [one] Exporter
   *[other] Tout exporter ({ $count })
}
