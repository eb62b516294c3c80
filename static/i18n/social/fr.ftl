### French. Translated by a language model.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } min
span-hours = { $hours } h
span-hours-minutes = { $hours } h { $minutes } min
span-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
span-days-hours = { $days } j { $hours } h
time-left = Encore { $span }
time-ago = Il y a { $span }

## What the server would not do

denied-missing = Ce joueur, cette partie ou ce tournoi est introuvable.
denied-suspended = Ton compte est suspendu du jeu en ligne. Le motif est dans ta boîte de réception.
denied-muted = Tant que ton compte est en sourdine, tu ne peux ni envoyer de messages ou de demandes d’ami, ni défier des inconnus.
denied-full = La limite est atteinte : il n’y a plus de place dans ce tournoi, ou dans ta liste d’amis, de joueurs bloqués ou de parties par correspondance.
denied-late = Il est trop tard pour s’inscrire.
denied-push-service = Ce serveur n’envoie rien au service de notifications de ton navigateur.

## Friends

friends = Amis
friends-text = Vois qui est là et lance un défi
friends-yours = Tes amis
friends-empty = Cherche un joueur ou envoie ton code à quelqu’un. Une demande doit être acceptée.
friends-help = « Défier » propose { $mode }, le dernier jeu que tu as configuré. Pour un autre jeu, ou une partie par correspondance (un jour ou plus par coup), ouvre le menu d’un ami.
friends-unnamed = Avec un compte invité, on ne te trouve que par ce code. Pour qu’on te trouve par ton nom, crée un compte dans Profil.
friends-blocked = Joueurs bloqués
friend-code = Ton code ami
friend-find = Nom ou code ami
friend-search = Chercher
friend-none-found = Personne n’a été trouvé. Saisis un code entier, ou au moins deux lettres d’un nom.
friend-found = Résultats
friend-requests = Demandes
friend-asked = Demande envoyée
friend-add = Ajouter
friend-accept = Accepter
friend-withdraw = Annuler
friend-unblock = Débloquer
friend-challenge = Défier
friend-more = Plus d’options pour { $name }
friend-choose = Choisir un jeu
friend-mail = Jouer par correspondance
friend-remove = Retirer de tes amis
friend-block = Bloquer
friend-block-title = Bloquer { $name } ?
friend-block-help = Une personne que tu bloques ne peut ni te voir, ni t’envoyer de demande, ni te défier, et vous n’êtes jamais opposés. Elle n’en est pas informée. Votre amitié prend fin, et tu abandonnes vos parties par correspondance.
done-asked = Demande d’ami envoyée.
done-blocked = Personne bloquée. Tu peux la débloquer dans Amis.
presence-offline = Hors ligne
presence-online = En ligne
presence-searching = Cherche une partie
presence-playing = En partie
challenges = Défis
challenge-whom = Défier { $name }
challenge-open = Ouvrir
challenge-waiting-for = Tu attends { $name }
challenge-help = Un avis l’attend dans sa boîte. La pendule attend vos premiers coups. Si tu quittes cette page, ta boîte t’annoncera son arrivée.
friend-remove-title = Retirer { $name } de tes amis ?
friend-remove-help = Vous ne pourrez plus vous écrire ni vous voir en ligne. Vos parties continuent.

## A player's page

player-page = Page du joueur
player-missing = Ce joueur est introuvable.
player-own = Voici comment les autres te voient.
player-never-met = Vous n’avez pas encore joué l’un contre l’autre.
player-score = Tes victoires : { $won }, nuls : { $drawn }, défaites : { $lost }
player-friend = Parmi tes amis
player-games = { $count ->
    [one] { $count } partie en ligne
   *[other] { $count } parties en ligne
}
player-ratings = Cotes
player-best = Record
player-chart = Évolution de la cote, de { $first } à { $last }
player-no-games = Aucune partie terminée pour l’instant.
player-recent = Parties publiques récentes
player-beat = Victoire contre { $name }
player-drew = Nul contre { $name }
player-lost-to = Défaite contre { $name }

## Chat

chats = Discussions
chats-text = Discute avec tes amis
chats-empty = Tu peux écrire à tes amis, et à ton adversaire dans un salon privé.
chat = Chat
chat-new = Chat { $count }
chat-unread = { $count ->
    [one] { $count } message non lu
   *[other] { $count } messages non lus
}
chat-empty = Aucun message pour l’instant.
chat-closed = Tu ne peux écrire qu’à tes amis, et à ton adversaire dans un salon privé.
chat-write = Écris un message
chat-send = Envoyer
chat-you-said = Toi :
chat-they-said = L’autre personne :
chat-mute = Mettre en sourdine
chat-unmute = Réactiver
chat-muted = En sourdine
chat-delete = Supprimer
chat-delete-title = Supprimer cette discussion ?
chat-delete-text = Elle disparaît de tous tes appareils. L’autre personne garde sa copie.
report-chat-text = Un modérateur lit les derniers messages que cette personne t’a envoyés. Elle ne saura pas qui l’a signalée.

## Games by mail

mail = Parties par correspondance
mail-text = Un jour ou plus par coup
mail-waiting = { $count ->
    [one] À toi de jouer dans { $count } partie
   *[other] À toi de jouer dans { $count } parties
}
mail-home = À toi de jouer contre { $name }
mail-new = Nouvelle partie par correspondance
mail-new-text = Invite quelqu’un par lien, ou un ami depuis son menu
mail-invite = Créer une invitation
mail-share = Envoie le lien, fais-le scanner ou donne le code à saisir. Inutile d’attendre ici : l’invitation reste ouverte pendant une semaine.
mail-days = Temps par coup
mail-pace = { $days ->
    [one] { $days } jour par coup
   *[other] { $days } jours par coup
}
mail-help = Les parties par correspondance sont des parties lentes, jouées ici dans l’appli et non par e-mail. Elles ne sont jamais classées. Tu reçois un rappel une demi-journée avant la fin de ton temps, et s’il s’épuise, tu perds. Tu peux jouer ton coup hors ligne.
mail-yours = À toi de jouer
mail-theirs = En attente de l’adversaire
mail-finished = Terminées
mail-unanswered = Invitation ouverte
mail-overdue = Temps écoulé
mail-queued = Coup en attente d’envoi
mail-queued-text = Il sera envoyé dès ton retour en ligne, et comptera s’il arrive à temps.
mail-too-late = Ton coup est arrivé trop tard : la partie était finie ou avait avancé.
mail-refused = Trop tard : la partie a avancé entre-temps.
mail-next = Partie suivante
plan = Prévoir des réponses
plan-kept = Prévues : { $count }
plan-their-move = Si ton adversaire joue…
plan-your-answer = … tu réponds
plan-help = Joue son coup probable et ta réponse, puis valide le plan.
plan-save = Valider
plan-lines = Plans : { $count }
plan-title = Tes réponses prévues
plan-text = Tant que la partie suit l’un de ces plans, tes coups sont joués automatiquement. Ton adversaire ne voit pas tes plans.
plan-remove = Retirer ce plan
mail-missing = Cette partie ne figure pas parmi les tiennes. Les parties terminées restent ici une semaine, et pour toujours dans l’onglet Parties.
stakes-mail = Par correspondance
stakes-tournament = Tournoi

## The inbox

inbox = Boîte de réception
inbox-text = Demandes, défis et coups
inbox-unread = { $count ->
    [one] { $count } nouveau message
   *[other] { $count } nouveaux messages
}
inbox-empty = Rien pour l’instant. Les demandes, les défis et les coups arrivent ici.
inbox-new = Nouveau
inbox-open = Ouvrir
news-request = { $name } t’a envoyé une demande d’ami.
news-accepted = { $name } fait maintenant partie de tes amis.
news-challenge = { $name } te lance un défi.
news-declined = { $name } a refusé ton défi.
news-ready = Ta partie contre { $name } est prête.
news-your-move = À toi de jouer contre { $name }.
news-reminder = Il te reste une demi-journée pour jouer ton coup contre { $name }.
news-draw-offer = { $name } propose le nul.
news-game-over = Ta partie contre { $name } est terminée.
news-arena-begun = Ton arène a commencé.
news-sanction = Un modérateur a pris une mesure concernant ton compte.
news-message = { $name } t’a écrit.
news-wanted = Quelqu’un veut jouer.
push = Notifications sur cet appareil
push-choose = Choisir les notifications
push-hint = Affiche ces messages quand l’appli est fermée.
push-absent = Ce serveur n’envoie pas de notifications.
push-denied = Les notifications sont bloquées. Autorise-les pour ce site dans les réglages de ton navigateur.
push-unsupported = Ce navigateur ne peut pas afficher de notifications. Sur iPhone ou iPad, installe d’abord l’appli.
push-failed = Le navigateur n’a pas pu activer les notifications. Réessaie quand tu seras en ligne.
sanction-mute = Ton compte est en sourdine : ni messages, ni réactions, ni demandes d’ami, ni défis à des inconnus.
sanction-suspend = Ton compte est suspendu du jeu en ligne. Tu peux toujours synchroniser, télécharger et supprimer tes données.
sanction-rename = Les autres te voient sous le nom { $name }. Tu te connectes toujours avec ton propre nom.
sanction-ends = Temps restant : { $span }.
sanction-lasts = Cette mesure dure jusqu’à ce qu’un modérateur la lève.
sanction-reason = Motif : { $reason }

## Reports

report = Signaler
report-whom = Signaler { $name }
report-why = Pour quel motif ?
complaint-cheating = Triche
complaint-name = Son nom
complaint-conduct = Sa conduite
complaint-other = Autre chose
report-details = Que s’est-il passé ? (facultatif)
report-send = Envoyer le signalement
report-help = Un modérateur le lit, et voit la partie d’où tu viens, s’il y en a une, ainsi que les derniers messages que cette personne t’a envoyés. Elle ne saura pas qui l’a signalée.
report-sent = Signalement envoyé
report-sent-text = Merci. Un modérateur va l’examiner.

## Tournaments

tournaments = Tournois
tournaments-text = Rejoins un tournoi public ou organise le tien
tournament-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
tournament-enter = S’inscrire
tournament-withdraw = Se retirer
tournament-stand-by = Reste ici pour ta prochaine partie
tournament-waiting = En attente de { $first } et de { $second }
tournament-waiting-help = Reste ici. Qui n’arrive pas à temps perd la partie ou, dans une arène, passe en pause.
bracket-waits = Ta partie de tournoi contre { $name } attend que tu finisses celle-ci.
bracket-busy = Ton adversaire termine une autre partie, et a une demi-heure au plus.
tournament-over = C’est terminé
tournament-winner = { $name } gagne
tournament-entrants = Joueurs
tournament-standings = Classement
arenas = Arènes
arena-title = Arène : { $mode }
arena-help = Dans une arène, tu joues autant de parties que possible avant la fin. Inscris-toi à tout moment, et reste sur la page de l’arène pour recevoir un adversaire. Une victoire vaut 2 points et un nul 1, le double après deux victoires d’affilée. Appuyer sur « Berserk » avant ton premier coup divise ton temps par deux et ajoute 1 point à une victoire. Une partie encore en cours à la fin ne rapporte aucun point. Les arènes publiques sont classées.
arena-begins = Commence dans { $span }
arena-open = Ouverte à tous
arena-entered = Tu participes
arena-paused = Tu es en pause
arena-pause = Pause
arena-resume = Reprendre
arena-nobody = Personne n’a joué
arena-ended = L’arène est terminée : cette partie ne compte pas.
arena-streak = la prochaine compte double
arena-berserk = Berserk
arena-berserk-help = Berserk : moitié moins de temps, pour un point de plus si tu gagnes.
bracket-heading = Tournois privés
bracket-title = Coupe : { $mode }
bracket-code = Code du tournoi
bracket-try = Essayer comme code de tournoi
bracket-new = Nouvelle coupe
bracket-new-text = Élimination directe à 4, 8 ou 16 joueurs, par lien ou code QR
bracket-size = Joueurs
bracket-create = Ouvrir la coupe
bracket-begin = Commencer
bracket-help = Une défaite élimine. La coupe commence quand elle est complète, ou quand son hôte le décide. S’il reste des places vides, les premiers inscrits sautent un tour. Un nul se rejoue en inversant les camps, et un troisième nul qualifie qui a joué en second. Si tu manques une partie, c’est l’élimination.
bracket-filling = Places prises : { $players } sur { $size }
bracket-under-way = En cours
bracket-out = Tu n’es plus en lice
bracket-first = Premier tour
bracket-quarters = Quarts de finale
bracket-semis = Demi-finales
bracket-final = Finale
bracket-unknown = ?
bracket-bye = Qualification d’office
bracket-to-come = À venir
bracket-winner = { $name } a gagné
bracket-walkover = { $name } se qualifie sans jouer
bracket-draws = { $count ->
    [one] { $count } nul
   *[other] { $count } nuls
}
tournaments-yours = Tes tournois
tournament-gathering = En attente de joueurs
tournament-invited = On t’invite
start-in = Commence dans
start-at = Ou à cette date et à cette heure
start-out-of-reach = Choisis un début dans les sept prochains jours.
arena-new = Nouvelle arène privée
arena-new-text = Joue un maximum de parties dans le temps imparti
arena-create = Ouvrir l’arène
arena-length = Durée
robin-title = Championnat : { $mode }
robin-new = Nouveau championnat
robin-new-text = Tout le monde s’affronte, jusqu’à 16 joueurs
robin-create = Ouvrir le championnat
robin-help = Le championnat commence à l’heure prévue, ou quand son hôte le décide, et plus personne ne peut alors s’inscrire. Chacun rencontre tous les autres une fois, tour après tour. Une victoire vaut 2 points et un nul 1. Si tu manques une partie, tu la perds.
robin-round = Tour { $number }
robin-walkover = { $name } gagne par forfait
robin-unplayed = Non jouée
robin-tie = Égalité à la première place

## Why there is no game: a title, and its text

live-why-suspended = Ton compte est suspendu
live-why-suspended-text = Un modérateur a suspendu ton compte du jeu en ligne. Ta boîte de réception indique pourquoi, et pour combien de temps.
live-why-declined = Défi refusé
live-why-declined-text = Ton adversaire ne veut pas de cette partie pour l’instant.
live-why-no-show = La partie n’a pas été jouée
live-why-no-show-text = Un joueur n’est pas venu, ou les deux ont perdu la connexion. La page du tournoi indique ce qui en résulte.
live-why-no-tournament = Tournoi introuvable
live-why-no-tournament-text = Vérifie le code. Un tournoi est conservé une semaine après sa fin.

## An opponent who has deleted their account

former-name = Ancien joueur
