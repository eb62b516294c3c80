### The profile's charts, and the player's mistakes.

profile-last-game = Revois ta dernière partie

## Charts

chart-accuracy = Précision
chart-accuracy-empty = La précision indique à quel point tes coups étaient proches des meilleurs. Termine une partie contre un bot ou en ligne pour voir la tienne.
chart-accuracy-spoken = Précision par partie. Parties : { $games }. Moyenne : { $percent } %.
chart-rating = Cote en problèmes
chart-rating-empty = Elle monte quand tu résous un problème du premier coup, et baisse quand tu en rates un.
chart-rating-spoken = Cote en problèmes, de { $first } à { $last }.
chart-weeks = Parties par semaine
chart-weeks-empty = Tu n’as terminé aucune partie récemment.
chart-week-spoken = Parties : { $games }. Gagnées : { $won }.
chart-wins-legend = La partie pleine montre les victoires
chart-last-games = { $count ->
    [one] Ta dernière partie
   *[other] Tes { $count } dernières parties
}
chart-last-puzzles = { $count ->
    [one] Ton dernier problème
   *[other] Tes { $count } derniers problèmes
}
chart-last-weeks = Les { $count } dernières semaines
chart-now = Maintenant

## Mistakes

mistake-title = Ton erreur la plus fréquente
mistake-unblocked = Ne pas voir une menace
mistake-unblocked-advice = Ton coup a permis à ton adversaire de gagner aussitôt. Avant chaque coup, demande-toi où il jouerait si c’était son tour.
mistake-missed-win = Laisser échapper une victoire
mistake-missed-win-advice = Tu pouvais forcer la victoire, et tu as joué ailleurs. Regarde d’abord tous les coups qui créent une menace.
mistake-forced-loss = Tomber dans un piège
mistake-forced-loss-advice = Ton coup a permis à ton adversaire de forcer la victoire. Surveille les points où deux de ses lignes se croisent.
mistake-drift = Céder l’avantage
mistake-drift-advice = Ton coup a beaucoup réduit tes chances, sans que la défaite soit forcée. Préfère les coups qui servent plusieurs lignes à la fois.
mistake-practice = Trouve un meilleur coup dans tes parties
mistake-move = Coup { $number }
mistake-solve = Entraîne-toi avec des problèmes
