### French. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = Doctrines
ns-doctrines-text = Écris ta stratégie en script
ns-doctrines-about = Une doctrine est un court script qui note tes coups, dessine une carte de chaleur ou joue tout seul. Tu n’en as jamais besoin pour avancer. Utilise-la depuis les Outils d’un plateau.
ns-doctrines-own = Les tiennes
ns-doctrines-built-in = Intégrées
ns-doctrine-new = Nouvelle doctrine
ns-doctrine-untitled = Doctrine { $number }
ns-doctrine-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
ns-example-expand = Expansion
ns-example-expand-text = La plus simple : elle note chaque type de coup
ns-example-sentry = Sentinelle
ns-example-sentry-text = Elle surveille l’adversaire et lance des commandes
ns-example-operator = Opérateur
ns-example-operator-text = Un joueur fort et polyvalent

## The editor

ns-doctrine-name = Nom
ns-doctrine-source = Code
ns-doctrine-copy = Créer une copie
ns-doctrine-copy-text = Une doctrine intégrée ne se modifie pas. Crées-en une copie pour la retoucher.
ns-doctrine-delete = Supprimer
ns-doctrine-delete-title = Supprimer cette doctrine ?
ns-doctrine-delete-text = Elle sera supprimée sur tous tes appareils.
ns-doctrine-to-board = Retour au plateau
ns-palette = Suites probables
ns-bracket-open = Ouvrir une parenthèse
ns-bracket-close = Fermer la parenthèse
ns-caret = Ligne { $line }, colonne { $column }
ns-caret-to-fault = Aller à l’erreur
ns-doctrine-running = Exécution…
ns-doctrine-would = Elle jouerait : { $actions }.
ns-doctrine-sound = Aucune erreur. Définis rank ou turn pour qu’elle joue.
ns-doctrine-said = Elle dit : { $words }
ns-doctrine-silent = Impossible d’exécuter la doctrine. Rien n’a changé.
ns-try = Essayer
ns-try-field = Expression
ns-try-run = Évaluer
ns-try-text = Ici, les commandes agissent sur une copie de cette position.
ns-try-sample = Un exemple de position
ns-vocabulary = Vocabulaire
ns-entries = Définis rank pour donner un nombre à chaque coup, heat pour en donner un à chaque nœud, ou turn pour lancer des commandes. on-opponent-move et on-phase-change sont appelées au fil de la partie.
ns-family-query = Requêtes
ns-family-command = Commandes
ns-family-form = Formes
ns-family-plain = Nombres et listes

## On the board

ns-doctrine = Doctrine
ns-doctrine-none = Aucune doctrine choisie
ns-doctrine-choose = Choisis-en une
ns-doctrine-choose-own = Ce contrat exige une des tiennes. Une copie d’une doctrine intégrée suffit.
ns-doctrine-edit = Modifier { $name }
ns-doctrine-advice = Conseil
ns-doctrine-heat = Carte de chaleur
ns-doctrine-turn = Jouer ce tour
ns-doctrine-run = La laisser jouer
ns-doctrine-pause = Pause
ns-doctrine-playing = Elle joue.
ns-doctrine-paused = Elle est en pause.
ns-doctrine-ranked = Note : { $rank }
ns-doctrine-advises = Conseil : { $actions }
ns-is-heated = chaleur { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = Lancer un test
ns-trial-of = Test de la doctrine { $name }
ns-trial-about = Elle joue chaque fois les mêmes { $count } contrats de Contrôle territorial, pour que tu voies l’effet d’une modification. Cela ne rapporte rien et ne coûte rien.
ns-trial-won = Victoires : { $won } sur { $played }
ns-trial-done = Le test est terminé.
ns-trial-stopped = Elle s’est arrêtée au contrat { $number }. { $reason }
ns-trial-by-opponent = Victoires par adversaire
ns-trial-by-board = Victoires par plateau
ns-trial-by-threat = Victoires par menace
ns-trial-losses = Défaites à étudier
ns-trial-contract = Contrat { $number }
# What a trial's contract is called in the study. { $name } is the doctrine's.
ns-trial-line = { $name }, contrat de test { $number }
ns-trial-edit = Ouvrir la doctrine

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = Ligne { $line }, colonne { $column } : { $reason }
ns-fault-in-source = Dans la doctrine, ligne { $line }, colonne { $column } : { $reason }
# These four follow an error, as a sentence of their own. { $code } is a piece of code.
ns-hint-meant = Voulais-tu dire { $code } ?
ns-hint-usage = Cela s’écrit ainsi : { $code }
ns-hint-else = Manque-t-il un else à un if ou à un cond pour ce cas ?
ns-fault-ranking = (En notant le coup « { $action } ».)
ns-flaw-too-long = Le code dépasse { $most } octets.
ns-flaw-too-nested = Des parenthèses ou des listes sont imbriquées sur plus de { $most } niveaux.
ns-flaw-unclosed = Cette parenthèse n’est jamais fermée. Il manque une ) plus loin.
ns-flaw-unopened = Cette parenthèse ne ferme rien. Retire-la, ou ajoute une ( avant elle.
ns-flaw-token = { $name } n’est ni un nombre, ni un mot-clé, ni un nom.
ns-flaw-form = Ce { $name } a une partie manquante ou mal placée.
ns-flaw-unknown = Rien ne s’appelle { $name }.
ns-flaw-no-body = { $name } n’a pas encore de corps. Écris ce qu’il donne ou fait.
ns-flaw-arity = Le nombre de valeurs après { $name } devrait être { $takes }, mais il est de { $given }.
# { $wanted } is one of the ns-type-… below.
ns-flaw-expected = Il faudrait ici { $wanted }, mais il y a { $found }.
ns-flaw-empty = La liste n’a pas cet élément.
ns-flaw-arithmetic = Ce calcul divise par zéro ou donne un nombre trop grand.
ns-flaw-not-now = { $name } est une commande, permise seulement dans turn.
ns-flaw-undefined = La doctrine ne définit pas { $name }.
ns-flaw-steps = Arrêt après { $most } étapes. Est-ce une boucle infinie ?
ns-flaw-depth = Arrêt à { $most } appels imbriqués. Cette récursion a-t-elle une fin ?
ns-flaw-memory = Arrêt après la création de { $most } cellules de liste, soit toute la mémoire disponible.
ns-type-value = une valeur
ns-type-number = un nombre
ns-type-test = true ou false
ns-type-list = une liste
ns-type-function = une fonction
ns-type-node = un nœud, comme :C
ns-type-move = un coup, comme (list :claim :C)
ns-type-side = :me, :them ou :neutral
ns-type-direction = une direction, comme :north
ns-type-verb = un verbe, comme :claim
ns-type-phase = :opening, :middle ou :end
ns-type-goal = un objectif, comme :dominance

## What each word does, in one short line

ns-word-target = le nœud visé par un coup
ns-word-verb = :claim, :contest, :capture ou :fortify
ns-word-owner = :me, :them ou :neutral
ns-word-neighbours = les nœuds voisins
ns-word-nodes = tous les nœuds d’un camp
ns-word-legal-moves = tous les coups que tu peux payer maintenant
ns-word-cuts = les nœuds que sa perte isolerait
ns-word-chokepoints = les nœuds d’un camp dont d’autres dépendent
ns-word-price = les actions qu’il faut pour le prendre
ns-word-influence = de −100 (l’adversaire) à 100 (toi)
ns-word-level = son niveau de fortification, de 0 à 3
ns-word-defence = son niveau, soutien compris
ns-word-cost = le coût d’un coup, en actions
ns-word-score = le nombre de nœuds alimentés d’un camp
ns-word-is-contested = s’il est contesté
ns-word-is-supplied = s’il est relié à son noyau
ns-word-is-braced = s’il est étayé
ns-word-is-core = si c’est un noyau
ns-word-board = tous les nœuds
ns-word-node = tout sur un nœud, en paires pour get
ns-word-group = les nœuds de son camp qui lui sont reliés
ns-word-groups = une liste de nœuds, scindée en groupes reliés
ns-word-liberties = les nœuds neutres qui touchent son groupe
ns-word-distance = le nombre de liens entre deux nœuds
ns-word-influence-map = chaque nœud avec son influence
ns-word-encroachment = la pression adverse venant de cette direction
ns-word-actions-left = les actions qu’il te reste ce tour-ci
ns-word-brace-cost = ce qu’étayer ajoute ici au coût d’une capture
ns-word-turn-count = le numéro de ce tour
ns-word-phase = :opening, :middle ou :end
ns-word-goal = :dominance, :siege, :split ou :score
ns-word-history = toutes les actions jusqu’ici
ns-word-forecast = le plan de l’adversaire, après un sondage
ns-word-claim = occupe un nœud neutre
ns-word-contest = conteste un nœud ennemi en vue de sa capture
ns-word-capture = capture un nœud que tu as contesté
ns-word-fortify = fortifie un de tes nœuds d’un niveau
ns-word-cut = attaque le nœud dont la perte isole le plus
ns-word-play = joue un coup
ns-word-scout = sonde, avant la première action du tour
ns-word-wait = finit le tour
ns-word-resign = abandonne le contrat
ns-word-if = la première valeur si le test est vrai, sinon la seconde
ns-word-cond = des paires (test valeur) ; la première qui est vraie, ou else
ns-word-let = nomme des valeurs : (let ((a 1)) a)
ns-word-lambda = crée une fonction : (lambda (n) n)
ns-word-define = nomme une valeur ou une fonction : (define (f n) n)
ns-word-set = change ce qu’un nom désigne
ns-word-do = évalue tout dans l’ordre et donne le dernier résultat
ns-word-and = si tous sont vrais
ns-word-or = si au moins un est vrai
ns-word-equal = s’ils sont égaux
ns-word-add = leur somme
ns-word-subtract = le premier moins les autres, ou son opposé
ns-word-multiply = leur produit
ns-word-divide = le premier divisé par le second
ns-word-less = si le premier est inférieur
ns-word-greater = si le premier est supérieur
ns-word-at-most = si le premier est inférieur ou égal
ns-word-at-least = si le premier est supérieur ou égal
ns-word-not = le contraire
ns-word-count = son nombre d’éléments
ns-word-map = le résultat de la fonction pour chaque élément
ns-word-filter = les éléments pour lesquels la fonction est vraie
ns-word-sort = les éléments, par valeur croissante de la fonction
ns-word-fold = combine une valeur de départ avec chaque élément, dans l’ordre
ns-word-first = son premier élément
ns-word-rest = tout sauf son premier élément
ns-word-nth = un élément, en comptant à partir de 0
ns-word-list = une liste de ces valeurs
ns-word-cons = la liste avec cette valeur en tête
ns-word-append = les listes mises bout à bout
ns-word-reverse = la liste à l’envers
ns-word-has = si la liste contient cette valeur
ns-word-get = la valeur de cette clé, dans une liste de paires
ns-word-min = le plus petit
ns-word-max = le plus grand
ns-word-mod = le reste d’une division
ns-word-say = affiche ces valeurs sur la console
