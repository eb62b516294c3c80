### Review and the analysis board.

replay-start = Position de départ
replay-move = Coup { $number } sur { $total }
replay-first = Début
replay-next = Suivant
replay-last = Fin
worth-win = Victoire forcée { $moves ->
    [one] en { $moves } coup
   *[other] d’ici { $moves } coups
}
worth-loss = Défaite forcée { $moves ->
    [one] en { $moves } coup
   *[other] d’ici { $moves } coups
}
worth-draw = Nul avec un jeu parfait
worth-estimate = Environ { $percent } % (estimation)
flaw-decisive = { $move } a coûté la partie
flaw-losing = { $move } : défaite forcée
flaw-missed-win = { $move } rate une victoire
flaw-mistake = { $move } semble une erreur
review-progress = Analyse des coups : { $done } sur { $total }.
review-summary = { $count ->
    [0] L’analyse n’a trouvé aucune erreur.
    [one] L’analyse a trouvé { $count } coup à revoir.
   *[other] L’analyse a trouvé { $count } coups à revoir.
}
review-next = Erreur suivante
review-key-move = Le coup perdant
review-retry = Trouver mieux
review-show-better = Voir la meilleure suite
review-show-played = Voir le coup joué
review-keep = Garder ce problème
review-back = Retour à la partie
retry-title = Trouve un meilleur coup
retry-text = { $move } a été joué ici. Trouve mieux.
retry-checking = Vérification de { $move }…
retry-right = { $move } est meilleur !
retry-again = Réessayer
study-edit = Modifier la position
study-play = Jouer d’ici
study-play-as = Jouer { $side }
study-play-text = Une partie d’entraînement contre un bot. Elle ne rapporte pas d’XP.
study-share-of = { $side } : chances
replay-play = Lecture
replay-pause = Pause
edit-title = Modifier la position
edit-text = Choisis un pion, puis touche des cases.
edit-erase = Effacer
edit-clear = Vider
edit-turn = Changer le tour
edit-to-move = À { $mark } de jouer
share-link = Partager un lien
share-link-detail = Il contient toute la partie, sans besoin de compte.
share-line = Copier la partie en texte
share-picture = Partager une image
share-diagram = Partager un diagramme numéroté
share-animation = Enregistrer en GIF animé
share-tree-detail = Avec ses variantes, ses commentaires et ses marques.
edit-captures = Paires capturées par { $mark } : { $count }
study-panels = Panneaux
study-more = Plus
study-rotate = Pivoter
study-flip = Retourner
study-zoom = Zoom
study-add = Ajouter à une étude
study-add-text = La suite affichée sur le plateau devient un nouveau chapitre de l’étude que tu choisis.
study-saved-in = Enregistré dans { $name }
study-saved-offline = Enregistré dans { $name }, sur cet appareil seulement
study-missing = Ce chapitre a été supprimé, ou n’est pas encore arrivé sur cet appareil.
study-chapter-before = Chapitre précédent
study-chapter-after = Chapitre suivant

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = Commenter
notes-mark = Marquer
notes-promote = Remonter
notes-letter = Lettre
notes-label = Étiquette
notes-tools = Modifier les coups
notes-marking = Touche un point pour le marquer. Touche-le à nouveau pour effacer la marque.
notes-circle = Cercle
notes-triangle = Triangle
notes-square = Carré
notes-cross = Croix
notes-branch = un coup de cette étude
notes-too-long = Ce commentaire dépasse { $limit } caractères : impossible de le modifier ici.
tree-fold = { $count ->
    [one] Masquer { $count } variante
   *[other] Masquer { $count } variantes
}
tree-unfold = { $count ->
    [one] Voir { $count } variante
   *[other] Voir { $count } variantes
}

## The engine and the explorer.

engine-title = Moteur
engine-lines = Variantes
engine-stopped = Terminé
engine-depth = profondeur { $depth }
engine-effort = { $nodes } positions, { $speed } par seconde
engine-bar = { $side } : { $percent } % de chances
engine-play = Jouer { $move }
engine-stop = Arrêter
engine-keep-thinking = Réfléchir sans limite
engine-find-win = Chercher une victoire forcée
engine-ask-threat = Quelle est la menace ?
engine-win-found = { $move } force la victoire.
engine-win-not-found = Aucune victoire forcée n’a été trouvée. Il en existe peut-être une plus longue.
engine-no-win = Il n’y a pas de victoire forcée.
engine-threat = L’autre camp menace de forcer la victoire, en commençant par { $move }.
engine-no-threat = Aucune menace gagnante n’a été trouvée. Avec un coup gratuit, l’autre camp jouerait { $move }.
explorer-title = Explorer
explorer-book = Ouvertures connues
explorer-scores = Les scores sont ceux de ce camp : { $side }.
explorer-none = Aucune de tes parties ou études ne continue à partir de cette position.
explorer-find = Chercher les parties avec cette position
explorer-games = { $count ->
    [one] { $count } partie, { $percent } %
   *[other] { $count } parties, { $percent } %
}
explorer-lines = { $count ->
    [one] dans { $count } chapitre
   *[other] dans { $count } chapitres
}

## Drills.

drill-title = Révision
drill-text = Révise cette étude. À partir de cette position, l’appli joue les variantes de l’autre camp et tu retrouves les tiennes de mémoire. Ce que tu rates revient les jours suivants.
drill-asking = À toi de jouer ({ $side })
drill-replying = L’autre camp joue…
drill-counts = Réussis : { $right }. Ratés : { $missed }.
drill-missed = L’étude donne { $move }. Joue ce coup pour continuer. Il reviendra demain.
drill-recalled = C’est le bon coup
drill-line-done = Fin de la variante
drill-all-done = Tu as joué toutes les variantes
drill-none-due = Plus rien à réviser aujourd’hui
drill-next = Variante suivante
drill-next-due = Position suivante
drill-lines = Réviser des variantes entières
drill-again = Recommencer
drill-stop = Arrêter la révision
drill-due-left = { $count ->
    [one] Tu as déjà raté ce coup. C’est la dernière position à réviser.
   *[other] Tu as déjà raté ce coup. Il reste { $count } positions à réviser.
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = { $move } semble une gaffe
flaw-inaccuracy = { $move } est une imprécision
flaw-would-win = { $better } aurait gagné.
flaw-was-better = { $better } était meilleur.
flaw-looks-better = { $better } semble meilleur : environ { $before } % de chances contre { $after } %.
grade-is-best = Meilleur coup : { $move }.
grade-is-good = Bon coup : { $move }.
grade-count-blunder = { $count ->
    [one] { $count } gaffe
   *[other] { $count } gaffes
}
grade-count-missed-win = { $count ->
    [one] { $count } victoire ratée
   *[other] { $count } victoires ratées
}
grade-count-mistake = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
grade-count-inaccuracy = { $count ->
    [one] { $count } imprécision
   *[other] { $count } imprécisions
}
review-kept = Gardé dans la bibliothèque
review-you = { $name } (toi)
review-learn = Apprends de tes erreurs
review-turning-points = Tournants de la partie
review-turn = Coup { $number }, { $side } : { $move } (de { $before } % à { $after } %)
review-slide = Coups { $first } à { $last } : { $side } perd du terrain
review-slide-text = De petites erreurs font passer ses chances de { $before } % à { $after } %. La plus grosse est le coup { $number }, { $move }.
retry-of = Erreur { $number } sur { $total }
retry-show = Voir la solution
retry-answer = Il valait mieux jouer { $move }.
why-allows = Ce coup permet { $tactic }.
why-leads-to = Ce coup permet une suite forcée qui se termine par { $tactic }.
why-misses = Ce coup rate { $tactic }.
why-misses-line-to = Ce coup rate une suite forcée qui se termine par { $tactic }.
why-unblocked = Ce coup laisse une menace gagnante sans parade.
why-foul = Ce coup est interdit, et perd aussitôt.
why-own-line = Ce coup forme une ligne, et qui forme une ligne a perdu.
why-no-safe-move = Les coups sûrs vont manquer, et ce camp devra former une ligne.
why-underneath = Ce coup laisse l’autre camp gagner dans la case du dessus.
why-odd-row = Ce coup cède la rangée impaire : une fois les autres coups épuisés, l’autre camp gagne sur la rangée { $row }.
why-even-row = Ce coup cède la rangée paire : une fois les autres coups épuisés, l’autre camp gagne sur la rangée { $row }.
why-free-choice = Ce coup laisse l’autre camp jouer sur n’importe quel plateau.
why-idle-threat = Ce coup gaspille une menace qui ne rapporte rien.
why-key-point = Ce coup laisse le point clé à l’autre camp.
why-forced-loss = L’autre camp peut maintenant forcer la victoire.
why-missed-win = Ce coup laisse échapper une victoire forcée.
why-gives-ground = Ce coup affaiblit la position.
tactic-win = une victoire immédiate
tactic-win-by-captures = une victoire par captures
tactic-forced-foul = un quatre que seul un coup interdit peut bloquer
tactic-open-four = un quatre libre ou deux quatre à la fois
tactic-fork = deux menaces à la fois
tactic-four-three = un quatre et un trois libre
tactic-double-three = deux trois libres
tactic-capture = une capture
tactic-small-board = le gain d’un petit plateau
tactic-four = un quatre
tactic-threat = une menace de victoire
tactic-open-three = un trois libre

## Keys

notes-undo = Annuler
keys-title = Touches
keys-step = Un coup en arrière ou en avant
keys-ends = Au début ou à la fin
keys-variation = Vers une autre variante de ce coup
keys-best = Jouer le meilleur coup du moteur
keys-explorer = Jouer le coup de ce rang dans la liste « Explorer »
keys-promote = Remonter cette variante
keys-delete = Supprimer ce coup et la suite
keys-note = Quand une case du plateau a le focus, les flèches font passer d’une case à l’autre.
