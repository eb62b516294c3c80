### The profile, the history and the account.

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

## History and profile

records-note = Victoires, nuls et défaites ne comptent que les parties contre des bots.
verdict-won-friend = Tu as gagné
verdict-lost-friend = Tu as perdu
figure-wins = Bots battus
group-you = Toi
setting-avatar = Avatar
avatar-fox = Renard
avatar-owl = Hibou
avatar-cat = Chat
avatar-frog = Grenouille
avatar-bear = Ours
avatar-rabbit = Lapin
avatar-whale = Baleine
avatar-bee = Abeille
history-earlier = Plus anciennes
history-later = Plus récentes
history-none = Aucune partie ne correspond à ces filtres.
history-filters = Filtrer
filter-result = Résultat
tag-hinted = Avec indices
tag-practice = Depuis l’analyse
profile-page = Ta page publique
profile-page-text = Cotes, résultats et parties récentes
setting-name-shown = Tes adversaires le voient quand tu joues en ligne.
setting-show-name = Afficher mon nom en ligne

## The account, sync and backups

account-guest = Tu joues en mode invité
account-guest-text = Pas besoin de compte pour jouer. Avec un compte, tes parties sont conservées en ligne et réunies sur tous tes appareils.
account-unnamed-text = Tes parties sont synchronisées avec un compte qui n’a pas encore de nom. Ajoute un nom et un mot de passe pour le retrouver si tu perds cet appareil.
account-named-text = Tes parties et tes réglages se synchronisent tout seuls. Joue hors ligne quand tu veux : tout sera fusionné à ton retour.
account-signed-out-text = Cet appareil a été déconnecté à distance, ou le compte n’existe plus. Ses parties sont toujours là. Si tu ne peux pas te connecter, crée à nouveau le compte : elles suivront toutes.
account-unlinked-text = Cet appareil a été dissocié à distance, ou sa copie en ligne n’existe plus. Ses parties sont toujours là et rejoindront le compte auquel tu te connecteras.
account-left-behind-text = L’appareil associé à celui-ci s’est connecté à un compte ou ne se synchronise plus. Les parties jouées ici ne lui parviennent plus. Connecte-toi ou associe-le à nouveau.
account-will-retry = { $error } Tes parties sont en sécurité sur cet appareil, et la synchronisation reprendra toute seule.
account-paced-text = Il y a beaucoup à envoyer : le serveur le reçoit donc par morceaux. La synchronisation continuera toute seule.
account-sync-now = Synchroniser
account-linking = Autre appareil
account-link = Associer un autre appareil
account-link-detail = Affiche un code à scanner ou à saisir sur l’autre appareil.
account-use-link-detail = Si ton autre appareil en affiche un.
account-devices = Appareils connectés
account-managing = Ton compte
account-codes-left = Il en reste { $count }
account-show-codes = Voir les codes de secours
account-download = Télécharger mes données
account-stop = Arrêter la synchronisation
account-keep = Garder la progression en mode invité
account-remove = Retirer le compte de cet appareil
device-this = Cet appareil
device-seen = Dernière activité : { $time }
device-unknown = Appareil inconnu
blank-name = Nom
blank-name-hint = De { $min } à { $max } lettres ou chiffres, dans n’importe quel alphabet.
blank-password = Mot de passe
blank-new-password = Nouveau mot de passe
blank-password-hint = Au moins { $min } caractères.
blank-link-code = Code d’association
blank-recovery-code = Code de secours
form-working = Un instant…
form-register-text = Tu gardes toutes les parties déjà jouées.
form-sign-in = Se connecter
form-sign-in-text = Les parties de cet appareil seront fusionnées avec celles du compte.
form-forgot = Mot de passe oublié ?
form-use-link = Saisir un code d’association
form-use-link-text = Les parties de cet appareil seront fusionnées avec celles de l’autre. N’utilise qu’un code venant d’un de tes propres appareils.
form-link = Associer
form-recover = Utiliser un code de secours
form-recover-text = Chaque code ne sert qu’une fois. Tous les autres appareils seront déconnectés.
form-change-password = Changer de mot de passe
form-change-password-text = Tous les autres appareils seront déconnectés.
form-save = Enregistrer
form-renew-codes-text = Les anciens codes ne fonctionneront plus.
form-make-codes = Créer les codes
form-sign-out = Se déconnecter
form-sign-out-text = Tes parties et tes réglages seront retirés de cet appareil. Ils restent dans ton compte, et tes parties en cours reviendront quand tu te reconnecteras ici.
form-remove-text = Ses parties et ses réglages seront retirés de cet appareil.
form-remove = Retirer
form-sign-out-device = Déconnecter cet appareil-là ?
form-sign-out-device-text = Il ne se synchronisera plus jusqu’à sa prochaine connexion au compte.
form-stop-text = Tes parties restent sur cet appareil. Si aucun autre appareil n’est associé, la copie en ligne est supprimée.
form-keep-text = Tout reste sur cet appareil et ne se synchronise plus. Tu pourras l’ajouter plus tard à n’importe quel compte.
form-keep = Garder
form-discard = Tout n’est pas synchronisé
form-discard-text = { $count ->
    [one] { $count } partie ou réglage n’existe peut-être que sur cet appareil et serait perdu.
   *[other] { $count } parties ou réglages n’existent peut-être que sur cet appareil et seraient perdus.
} Pour ne rien perdre, annule, puis commence par synchroniser ou exporter une sauvegarde.
form-discard-submit = Se déconnecter quand même
form-delete = Supprimer le compte
form-delete-text = Le compte, avec toutes ses parties et tous ses réglages, sera effacé définitivement, en ligne et sur cet appareil.
form-export-first = Exporter d’abord une sauvegarde
merged-title = Connexion réussie
merged-text = { $arrived ->
    [0] Aucune nouvelle partie n’est arrivée
    [one] { $arrived } partie est arrivée
   *[other] { $arrived } parties sont arrivées
} de ton compte{ $brought ->
    [0] .
    [one] . Cet appareil en avait déjà { $brought }, qui est conservée.
   *[other] . Cet appareil en avait déjà { $brought }, qui sont conservées.
}
merged-partly-text = { merged-text } La synchronisation a été interrompue et reprendra toute seule.
codes-title = Tes codes de secours
codes-text = Garde-les en lieu sûr. Si tu oublies ton mot de passe, c’est le seul moyen de retrouver ton compte. Une fois l’appli fermée, ils ne pourront plus être affichés.
codes-save = Enregistrer
codes-file-heading = Codes de secours Throughline pour { $name }. Chacun ne sert qu’une fois.
link-text = Scanne ce code avec l’autre appareil, ou choisis-y « { form-use-link } ». Il ne sert qu’une fois et expire dans { $minutes } minutes.
password-changed-title = Mot de passe modifié
password-changed-text = Utilise le nouveau à partir de maintenant.
signed-out-title = Déconnexion effectuée
signed-out-text = Cet appareil ne se synchronise plus. Tu peux continuer à jouer en mode invité.
kept-text = Tes parties sont toujours sur cet appareil et ne se synchronisent plus.
deleted-title = Compte supprimé
deleted-text = Il n’en reste rien, ni en ligne ni sur cet appareil.
backup-title = Sur cet appareil
backup-export = Exporter une sauvegarde
backup-export-detail = Un seul fichier avec tes parties terminées et tes réglages.
backup-import = Importer une sauvegarde
backup-import-detail = S’ajoute à ce que tu as déjà, sans remplacer aucune partie.
imported-title = Sauvegarde importée
imported-text = { $arrived ->
    [0] Toutes ses parties étaient déjà là.
    [one] { $arrived } partie a été ajoutée.
   *[other] { $arrived } parties ont été ajoutées.
}
import-failed-title = Impossible d’importer ce fichier
import-failed-text = Le fichier « { $file } » { $error } Rien n’a été modifié.
persist-ask = Protéger les parties enregistrées
persist-ask-detail = Demande au navigateur de ne jamais les effacer de lui-même.
persist-refused-detail = Le navigateur a refusé : il peut donc les effacer si l’espace vient à manquer. Installer l’appli règle souvent le problème.
persist-on = Les parties enregistrées sont protégées
persist-on-detail = Le navigateur ne les effacera pas de lui-même.
client-error-title = Ça n’a pas marché
client-error-wrong-details = Le nom, le mot de passe ou le code est incorrect.
client-error-wrong-sign-in = Ce nom et ce mot de passe ne correspondent pas.
client-error-wrong-link = Ce code est incorrect, déjà utilisé ou expiré. Demandes-en un nouveau sur l’autre appareil.
client-error-wrong-recovery = Ce nom et ce code ne correspondent pas.
online-rated-warning = Ce compte invité a des cotes de classement. Elles ne peuvent pas passer sur un autre compte : tu les perdrais. Pour les garder, choisis plutôt « Créer un compte ».
online-in-game = Termine d’abord ta partie en ligne.
