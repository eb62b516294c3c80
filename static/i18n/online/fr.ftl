### French. Translated by a language model.

live-versus = { $first } vs { $second }
live-offline = Le serveur est injoignable.
live-stale = { $reason } Voici les dernières données reçues.
live-account-note = Jouer en ligne crée un compte invité pour cet appareil. Ce compte garde aussi une copie de tes progrès sur le serveur.

## The hub

live-casual = Partie amicale
live-casual-text = Choisis un jeu et attends un adversaire
live-casual-help = Choisis un jeu. Rien n’est classé, et si personne ne vient, un bot t’est proposé.
live-return = Reprendre ta partie
live-return-text = Ta pendule tourne peut-être.
live-room = Salon privé
live-room-text = Invite quelqu’un par lien ou par code
live-watch = Regarder
live-watch-text = Les parties en cours
live-code = Code du salon
live-join = Rejoindre
live-bad-code = Un code compte huit lettres et chiffres, comme 7K3M-Q9XD.
live-ranked = Parties classées
live-others = Autres façons de jouer
live-no-games = Personne ne joue en public pour l’instant.
live-watch-help = Les parties classées et celles des tournois sont diffusées avec deux coups de retard. Les salons privés n’apparaissent jamais dans la liste.

## The lobby

lobby-online = { $count } en ligne
lobby-playing = { $count } en train de jouer
lobby-choose-name = Choisir un nom
lobby-quick = Partie rapide
lobby-quick-text = Coche tous les jeux qui te tentent.
lobby-more-games = Plus de jeux
lobby-waiting = En attente d’une partie
lobby-also-waiting = Ou rejoins une de ces parties
lobby-nobody = Personne pour l’instant. Tant que tu attends, ceux qui arrivent te voient ici.
lobby-unknown = Les joueurs en attente apparaissent ici.
lobby-also = ou { $modes }
lobby-also-many = ou { $count } autres jeux
lobby-unrated = Sans cote
lobby-alert-hint = Au plus { $count } notifications par jour.
lobby-boards = Parties en cours
lobby-arena = Prochain tournoi en arène
name-ask = Jouer sous le nom { $name } ?
name-ask-text = Tu as saisi ce nom quand personne d’autre ne pouvait le voir. Tu pourras changer d’avis dans ton profil.
name-show = Afficher ce nom
name-hide = Le garder privé

## Waiting while doing something else

wait-meanwhile = En attendant
wait-puzzle = Résoudre un problème
wait-puzzle-text = On te prévient dès que quelqu’un arrive.
wait-goes-on = La recherche d’un adversaire continue. On te préviendra.
wait-stop = Ne plus attendre
wait-ended = Tu n’attends plus de partie.
wait-found = { $name } est là pour jouer : { $mode }.
wait-found-someone = Un adversaire est là.
wait-go-back = Retour

## The terms of a room or a tournament

form-game = Jeu : { $mode }
form-board = Plateau : { $board }
clock-custom = Sur mesure
clock-time = Temps par joueur
clock-increment = Secondes ajoutées par coup
opener-chance = Au hasard
terms-rated = Classée
terms-rated-hint = Modifie vos cotes, avec l’ouverture et la pendule des parties classées. Jusqu’à { $games } parties de ce type comptent par jour et par joueur.
terms-past-limit = Partie non classée : un joueur a déjà fait ses { $games } parties classées entre amis aujourd’hui.
terms-your-head-start = avance pour toi
terms-their-head-start = avance pour l’adversaire

## Between the players of a game

action-more = Plus
takeback-ask = Demander à reprendre ton coup
takeback-rated = Pas en partie classée
takeback-asked = Tu as demandé à reprendre ton coup.
takeback-wanted = { $name } demande à reprendre son coup.
takeback-allow = Accepter
time-give = Donner { $seconds } secondes à l’adversaire
onlookers = Autoriser les spectateurs
onlookers-hint = Toute personne qui a le lien peut regarder.
onlookers-share = Partager un lien pour regarder

## Rooms and searching

live-room-open = Ouvrir le salon
live-room-help = Les camps s’inversent à chaque revanche, et le score se cumule.
live-room-waiting = En attente de ton invité
live-room-share = Envoie le lien, fais-le scanner ou donne le code à saisir. Le salon reste ouvert pendant un jour.
live-room-close = Fermer le salon
live-share = Partager le lien
live-connecting = Connexion
live-unreachable = Le serveur est injoignable. Nouvel essai en cours.
live-searching = Recherche d’un adversaire
live-arriving = En attente de ton adversaire
live-requeued = Ton adversaire n’a pas commencé. Tu reprends la tête de la file.
live-bot-offer = Affronte ce bot, hors classement. On te prévient dès que quelqu’un arrive.
live-ranked-warning = Quitter une partie classée compte comme une défaite.

## The ladder

live-play-ranked = Jouer une partie classée
live-ranked-opening = L’ouverture est { $opening }. { $rule }
live-placement = Parties de placement : { $games } sur { $total }
live-division = { $tier } { $division }
live-tier-bronze = Bronze
live-tier-silver = Argent
live-tier-gold = Or
live-tier-platinum = Platine
live-tier-diamond = Diamant
live-tier-master = Maître
live-tier-top-ten = Top 10
live-tier-champion = Champion
live-rating = Cote
live-rank = Rang
live-games = Parties
live-season = Saison { $number }
live-days-left = { $days ->
    [one] Encore { $days } jour
   *[other] Encore { $days } jours
}
live-ladder-empty = Personne ne figure encore dans ce classement.
live-higher = Plus haut
live-lower = Plus bas
live-ranked-help = Ta cote monte quand tu gagnes et baisse quand tu perds. Chaque saison commence par { $games } parties de placement, qui évaluent ton niveau. Tu figures au classement dès que ta cote est connue à { $deviation } points près ; un point d’interrogation signifie qu’elle est encore provisoire. En fin de saison, les joueurs qui ont terminé leur placement reçoivent un titre, et l’écart entre chaque cote et 1200 est réduit d’un quart.

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = Privée
live-stakes-casual = Amicale
live-stakes-ranked = Classée
live-watchers = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
live-delayed = deux coups de retard
live-emotes = Réactions
live-offer-draw = Proposer le nul
live-accept-draw = Accepter le nul
live-decline = Refuser
live-claim = Réclamer
live-call-off = Annuler
live-unrated-rematch = Revanche amicale
live-watch-others = Autres parties
live-say = Dire
live-show-emotes = Afficher les réactions de mon adversaire
live-emote-hello = Salut !
live-emote-good-luck = Bonne chance
live-emote-nice-move = Joli coup
live-emote-oops = Oups
live-emote-thanks = Merci
live-emote-good-game = Belle partie
live-grace = Absence : { $seconds } s
live-left = A quitté la partie
live-sending = Envoi…
live-reconnecting = Reconnexion…
live-reconnecting-text = La partie continue si tu reviens vite.
live-dropped = { $name } a perdu la connexion.
live-can-claim = { $name } n’est pas de retour. Réclame la victoire, ou attends encore.
live-away = { $name } n’est pas là. La pendule attend vos premiers coups.
live-clocks-wait = Les pendules partent après vos premiers coups.
live-first-move = Annulée dans { $seconds } s sans premier coup.
live-forfeited = { $name } n’a pas repris la partie à temps.
live-you-forfeited = Tu n’as pas repris la partie à temps.
live-offers-draw = { $name } propose le nul.
live-draw-offered = Tu as proposé le nul.
live-wants-rematch = { $name } veut une revanche.
live-rematch-offered = Tu as proposé une revanche.
live-leave-title = Quitter et abandonner ?
live-resign-text = La victoire ira à ton adversaire.
live-resign-ranked = La victoire ira à ton adversaire, et ta cote baissera.
live-call-off-title = Annuler la partie ?
live-call-off-text = Il manque un premier coup : personne ne gagne ni ne perd.
live-call-off-tournament = Dans une arène, tu n’auras pas d’autre partie avant d’appuyer sur « Reprendre ». Dans tout autre tournoi, ton adversaire gagne.
live-no-analysis = Pas pendant ta partie
live-no-analysis-text = Les indices et l’analyse sont désactivés tant que tu as une partie en ligne en cours.

## Why there is no game: a title, and its text

live-why-consent = Envie de jouer en ligne ?
live-why-consent-text = { live-account-note }
live-why-invited = On t’invite à une partie
live-why-invited-text = { live-account-note }
live-agree = Continuer
live-why-missing = Partie introuvable
live-why-missing-text = Vérifie le code. Les salons et les parties terminées sont conservés pendant un jour.
live-why-closed = Le salon est fermé
live-why-closed-text = Il a fermé sans résultat.
live-why-void = La partie est annulée
live-why-void-text = Elle n’a pas commencé, ou les deux joueurs ont perdu la connexion. Personne n’a gagné ni perdu.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = L’autre joueur ne l’a pas commencée, ou ne peut pas jouer pour l’instant. Personne n’a gagné ni perdu.
live-why-private = Ce salon est privé
live-why-private-text = Seuls ses deux joueurs peuvent y entrer.
live-why-displaced = Tu joues ailleurs
live-why-displaced-text = Ton compte s’est connecté depuis un autre onglet ou appareil, et il ne peut jouer que sur un seul à la fois.
live-play-here = Jouer plutôt ici
live-why-crowded = C’est complet pour l’instant
live-why-crowded-text = Il y a trop de monde en même temps. Réessaie dans un instant.
live-why-update = Mets l’appli à jour
live-why-update-text = Cette version de l’appli et le serveur ne se comprennent plus. Ferme l’appli et rouvre-la pour obtenir la mise à jour.
live-why-signed-out = Connecte-toi pour jouer
live-why-signed-out-text = Cet appareil n’est plus connecté à son compte.
live-why-dropped = Le serveur a coupé la connexion
live-why-dropped-text = Il n’a pas pu accepter ce que cet appareil a envoyé. Si une partie est en cours, elle t’attend un petit moment.
