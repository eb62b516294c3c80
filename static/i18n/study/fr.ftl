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
flaw-losing-text = L’autre camp peut maintenant forcer la victoire. { $better } était meilleur.
flaw-open-win-text = L’autre camp gagne aussitôt : { $reply }. Il valait mieux jouer { $better }.
flaw-thrown-text = L’autre camp peut forcer la victoire, alors que { $better } gagnait.
flaw-missed-win-text = { $better } aurait forcé la victoire.
flaw-mistake-text = Ses chances estimées passent de { $before } % à { $after } %. { $better } semble meilleur.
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
review-kept = Gardé dans Parties
review-back = Retour à la partie
retry-title = Trouve un meilleur coup
retry-text = { $move } a été joué ici. Trouve mieux.
retry-checking = Vérification de { $move }…
retry-right = { $move } est meilleur !
retry-again = Réessayer
study-best = Meilleurs coups
study-main-line = Ligne principale
study-variations = Variantes
study-delete = Supprimer la variante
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
share-file = Enregistrer en { $format }
