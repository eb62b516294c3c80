### French. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = Contrat
ns-kind-control = Contrôle territorial
ns-kind-encirclement = Encerclement
ns-kind-severance = Rupture de réseau
ns-kind-marathon = Marathon de suprématie
ns-kind-training = Contrat guidé
ns-kind-mapping = Cartographie de réseau
ns-kind-doctrine = Doctrine sur mesure
# The M is for threat.
ns-kind-at = { $kind } M{ $threat }
ns-topology-clustered = En grappes
ns-topology-linear = Linéaire
ns-topology-radial = Radial
ns-topology-mapping = À pare-feu
ns-opponent-aggressive = Agressif
ns-opponent-defensive = Défensif
ns-opponent-adaptive = Adaptatif
ns-opponent-asymmetric = Asymétrique
ns-character-aggressive = Il attaque tout ce qu’il peut atteindre et ne fortifie presque jamais. Ses lignes sont longues et minces. La prévision de son tour se vérifie toujours.
ns-character-defensive = Il fortifie tôt, étaie ce que tu lui contestes et n’attaque que ce qui coûte peu. La prévision de son tour se vérifie toujours.
ns-character-adaptive = Il répond à ton jeu. Il accélère si tu fonces, teste ton alimentation si tu te retranches et répare la sienne quand elle est en danger. Une prévision sur dix est un bluff.
ns-character-asymmetric = Il ne joue pas de la même façon du début à la fin, et il gagne des actions avec le temps. Guette le changement. Une prévision sur quatre est un bluff.
ns-title-novice = Novice
ns-title-runner = Coursier
ns-title-operator = Opérateur
ns-title-analyst = Analyste
ns-title-architect = Architecte
ns-title-ghost = Fantôme
ns-colour-amber = Ambre
ns-colour-green = Vert
ns-colour-ice = Glace
ns-colour-rose = Rose
ns-colour-bone = Ivoire
# For an empty list of nodes or actions.
ns-none = rien
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

# At most 4 letters each.
ns-bar-reputation = Rép
ns-bar-credits = Cr
ns-welcome = Prends un réseau nœud par nœud, garde le tien alimenté et apprends à lire ton adversaire. Rien n’est chronométré.
ns-contracts = Contrats
ns-under-way = En cours
ns-resume = Reprendre
ns-turn-of = Tour { $turn } sur { $limit }
ns-turns = { $count } tours
ns-pays = Rapporte { $credits } crédits, { $reputation } de réputation
ns-threat = Menace
ns-threat-number = Menace { $threat }
ns-threat-of = Menace { $threat } sur 5
ns-locked = À débloquer
ns-opens-at = à { $reputation } de réputation
ns-needs = Se débloque à { $reputation } de réputation.
ns-deck = Ta console
ns-summary = Résumé
ns-summary-text = Palmarès, titre et couleur de console
ns-study = Étude
ns-study-text = Revois une partie et tente autre chose
ns-training-text = Alimentation, défense et objectifs en neuf tours
ns-missing = Rien ici
ns-missing-text = Ce contrat n’est pas sur cet appareil. Si tu l’as joué sur un autre, connecte-toi sur les deux et laisse-les se synchroniser.

## The briefing

ns-goal-control = Garde { $nodes } des { $size } nœuds alimentés pendant { $checks } manches d’affilée.
ns-goal-encirclement = Réduis l’adversaire à { $siege } nœuds alimentés ou moins, possède les trois quarts des nœuds qui les entourent, et tiens ainsi { $checks } manches.
ns-goal-severance = Scinde les nœuds adverses en { $groups } groupes séparés.
ns-goal-severance-held = Scinde les nœuds adverses en { $groups } groupes séparés, et garde-les séparés { $checks } manches d’affilée.
ns-goal-marathon = Tiens plus de nœuds alimentés que l’adversaire sur les dix dernières manches.
ns-goal-training = Garde { $nodes } nœuds alimentés, c’est-à-dire reliés à ton noyau, pendant { $checks } manches d’affilée.
ns-goal-mapping = Garde { $nodes } des { $size } nœuds alimentés pendant { $checks } manches d’affilée.
ns-goal-doctrine = Avec une de tes doctrines, garde { $nodes } des { $size } nœuds alimentés pendant { $checks } manches d’affilée.
ns-terms-control = Les manches comptent pour l’objectif dès le tour { $from }, mais l’adversaire capitule plus tôt s’il n’a plus d’espoir. Il gagne lui aussi s’il remplit le même objectif. Si personne n’a gagné après le tour { $limit }, les points décident : on additionne les nœuds alimentés de chaque camp sur les dix dernières manches. En cas d’égalité, tu perds.
ns-terms-encirclement = L’objectif est vérifié après chaque manche dès le tour { $from }. Tu perds si l’adversaire garde { $nodes } nœuds alimentés pendant trois manches, ou à la fin du tour { $limit }.
ns-terms-severance = L’objectif est vérifié après chaque manche dès le tour { $from }, et l’adversaire peut gagner de la même façon. Tu perds à la fin du tour { $limit }.
ns-terms-marathon = Après le tour { $limit }, on additionne les nœuds alimentés de chaque camp sur les dix dernières manches, et il t’en faut plus que l’adversaire. Dans la seconde moitié, il capitule s’il n’a plus d’espoir.
ns-terms-training = Un guide t’indique chaque étape, et l’adversaire suit un scénario. Les contrats rapportent des crédits (cr) et de la réputation (rép), qui en ouvre de plus durs.
ns-terms-mapping = L’objectif est vérifié après chaque manche dès le tour { $from }. Tu perds si l’adversaire garde { $nodes } nœuds alimentés pendant trois manches, ou à la fin du tour { $limit }.
ns-terms-doctrine = { ns-terms-control } Tu n’agis pas toi-même, mais tu peux mettre la doctrine en pause et la modifier entre les tours.
# How each kind of board is played. { $nodes } are the nodes that matter most, which are marked on the map.
ns-plan-clustered = Les groupes ne se rejoignent qu’aux ponts { $nodes }. Protège le tien. Prends celui de l’adversaire, et tout ce qu’il tient au-delà sera isolé.
ns-plan-linear = Fonce vers le centre, en { $nodes }, puis force le passage. Ici, étayer ajoute { $brace } au coût d’une capture : attends donc que ton nœud de tête soit contesté pour le monter de niveau. Un nœud de niveau 3 ne peut plus être étayé : conteste celui de l’adversaire jusqu’à ce qu’il atteigne ce niveau.
ns-plan-radial = Tous les rayons se rejoignent au centre, { $nodes }. Il est facile à prendre et dur à garder. Tant que tu le tiens, occupe des rayons et attaque les nœuds encore reliés au noyau adverse.
ns-opponent-is = Adversaire : { $name }
ns-your-record = Ton palmarès
ns-never-met = jamais affronté
ns-record-of = victoires : { $won } sur { $played }
ns-scoring = Barème
ns-reputation = Réputation
ns-bonus = Finir tôt ajoute jusqu’à 200 crédits, et n’avoir jamais de nœud isolé en ajoute 50. Une défaite en rapporte 50 et coûte 2 de réputation.
ns-bonus-marathon = Ta part finale du plateau ajoute jusqu’à 500 crédits, et n’avoir jamais de nœud isolé en ajoute 50. Une défaite en rapporte 50 et coûte 2 de réputation.
ns-bonus-training = Il ne paie qu’une fois, et le quitter ne coûte rien.
ns-bonus-mapping = Les honoraires couvrent les trois étapes. Un sabotage sans erreur ajoute 400 crédits, et n’avoir jamais de nœud isolé en ajoute 50. Une défaite en rapporte 50 et coûte 2 de réputation.
ns-practice-text = C’est un entraînement. Il ne rapporte rien et ne coûte rien.
ns-accept = Accepter le contrat
ns-busy = Un contrat est en cours : { $contract }. Termine-le ou abandonne-le d’abord.

## The board

ns-practice = Entraînement
ns-recording = enregistre
ns-turn = Tour
# At most 6 letters each: the player and the opponent, above their actions.
ns-you = Toi
ns-them = Ennemi
ns-pool-left = Actions restantes : { $count }
ns-pool-next = Actions au prochain tour : { $count }
ns-balance = Alimentés { $own }:{ $other }
ns-bridges = Ponts
ns-map = Carte. Tes nœuds : { $own }. Ceux de l’adversaire : { $theirs }.
ns-yours = à toi
ns-theirs = ennemi
ns-neutral = neutre
ns-is-core = noyau
ns-is-firewall = zone pare-feu
ns-is-supplied = alimenté
ns-is-cut-off = isolé
ns-is-level = niveau { $level }
ns-is-contested = contesté
ns-is-braced = étayé
ns-is-bridge = pont
ns-is-flagged = balisé
ns-is-pulled = influence { $pull }
ns-do-claim = Occuper { $node }
ns-do-contest = Contester { $node }
ns-do-capture = Capturer { $node }
ns-do-fortify = Fortifier { $node }
ns-costs = { $cost ->
    [one] Coûte { $cost } action
   *[other] Coûte { $cost } actions
}
# These three stand beside a button, in two lines of 22 letters. Each number is of actions.
ns-costs-assault = Coûte { $cost }, puis { $capture } pour capturer
ns-costs-assault-braced = Coûte { $cost }, puis { $capture } pour capturer ({ $braced } si étayé)
ns-costs-brace = Coûte { $cost }. Il lui faudra { $capture }, il en a { $pool }.
ns-cuts-off = { $count ->
    [one] Isole { $count } nœud
   *[other] Isole { $count } nœuds
}
# Five of these share one line, so at most 8 letters in a word.
ns-undo = Annuler
ns-inspect = Examiner
ns-scout = Sonder
ns-tools = Outils
ns-end-turn = Fin du tour
# Ends every remaining turn of a lost contract at once.
ns-run-out = Aller à la fin
ns-preview = Aperçu
ns-preview-cuts = Isolerait { $nodes }
ns-preview-leaves = Après : alimentés { $supplied }, actions { $count }
ns-debrief = Bilan
ns-silent = Pas de réponse
ns-silent-text = L’adversaire est bloqué. Partie enregistrée.
ns-analyst = Analyste :

## The goal meter

ns-meter = Objectif
# Labels of bars. Two may share a line, so at most 21 letters each when filled in.
ns-meter-nodes = Objectif { $need }, tu as { $have }
ns-meter-penned = Ennemi : { $have }, viser { $need }
ns-meter-ring = Siège : { $have } sur { $need }
ns-meter-their-groups = Ses groupes : { $have } sur { $need }
ns-meter-own-groups = Toi : { $have }, perdu à { $need }
ns-meter-score = Toi { $own }, lui { $other } pts
ns-meter-held = Manches tenues : { $held }/{ $rounds }
# What is needed next. At most 38 letters each.
ns-meter-reach = Atteins-le, puis tiens { $rounds } manches.
ns-meter-once = Scinder fait gagner dès le tour { $turn }.
ns-meter-early = Tiens jusqu’au tour { $turn } ou à l’abandon.
ns-meter-hold = { $rounds ->
    [one] Atteint ! Tiens encore cette manche.
   *[other] Atteint ! Tiens encore { $rounds } manches.
}
ns-meter-or-score = Tiens-le, ou mène au score au tour { $turn }.
ns-meter-scored-from = Tes nœuds comptent dès le tour { $turn }.
ns-meter-score-decides = Les points décident après le tour { $turn }.
ns-meter-they-lead = Il a le sien ! Compté dès le tour { $turn }.
ns-meter-they-hold = { $rounds ->
    [one] Arrête-le, ou il gagne cette manche !
   *[other] Arrête-le, ou il gagne en { $rounds } manches !
}
ns-meter-lost = Ce contrat ne peut plus être gagné.

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = Dernières actions
ns-log-begin = À toi. Choisis un nœud pour voir son coût.
ns-log-you = Toi :
ns-log-them = Adversaire :
ns-log-turn = Tour { $turn }, à toi.
ns-log-at-stake = { $count ->
    [one] Sa capture isolerait { $count } nœud.
   *[other] Sa capture isolerait { $count } nœuds.
}
ns-log-breach = Incident de pare-feu : { $node } retombe au niveau 0.
ns-did-claim = { $node } occupé
ns-did-contest = { $node } contesté
ns-did-capture = { $node } capturé
ns-did-cut = { $node } capturé, ce qui isole { $nodes }
ns-did-fortify = { $node } fortifié
# { $action } is one of those above.
ns-did-again = { $action } ×{ $times }
ns-did-scout = sondage
ns-did-wait = fin du tour
ns-did-resign = abandon
ns-taken-back = Action annulée : { $action }.
ns-forecast = Son plan : { $steps }. Si tu le bloques : { $next }.

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = L’adversaire joue.
ns-refused-over = Le contrat est terminé.
ns-refused-core = On ne touche pas à un noyau.
ns-refused-source = Tu n’as aucune source à côté.
ns-refused-firewall = Zone pare-feu : il te faut deux sources à côté.
ns-refused-scripted = Ici, seule ta doctrine joue.
ns-refused-cut-off = Il est isolé de ton noyau.
ns-refused-fortified = Il est fortifié au maximum.
ns-refused-unripe = À capturer au prochain tour.
ns-refused-spent = Plus d’actions. Finis ton tour.
ns-refused-dear = Il coûte { $cost }, et tu as { $left }.
ns-refused-changed = Ce nœud a changé.
ns-refused-resting = Tu pourras sonder au tour { $turn }.
ns-refused-acted = Sonde avant ta première action.
ns-refused-undo = Rien à annuler ce tour-ci.
ns-refused-guided = D’abord : { $action }.

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = Les disques sont à toi, et A est ton noyau. Choisis C, puis occupe-le. Tu peux occuper tout nœud neutre voisin des tiens.
ns-lesson-end = Un nœud tout juste gagné ne mène plus loin qu’au tour suivant. Finis ton tour et observe les losanges.
ns-lesson-source = C est maintenant une source : un nœud alimenté que tu avais au début du tour. De là, occupe E.
ns-lesson-saving = Tu as 3 actions par tour, et une de plus s’il t’en restait au tour précédent. Finis ton tour.
ns-lesson-supply = Un nœud est alimenté tant que tes nœuds le relient à ton noyau. Occupe G. Il dépend de E, donc E est un pont.
ns-lesson-watch = Les liens lumineux portent l’alimentation. Sans elle, un nœud ne compte pas et ne se défend pas. Finis ton tour.
ns-lesson-contest = Prendre un nœud ennemi demande deux tours. Choisis H pour voir le coût total et ce que tu isolerais. Puis conteste-le.
ns-lesson-ripen = H sert encore son camp. Tu pourras le capturer au prochain tour, et pas plus tard. Finis ton tour.
ns-lesson-capture = L’adversaire a contesté E, mais depuis des nœuds qui dépendent de H. Capture H et regarde ce qui leur arrive.
ns-lesson-cut = F et D sont isolés. Ils ne peuvent ni se défendre ni attaquer. Fortifie H pour qu’il coûte plus cher à prendre.
ns-lesson-lapse = Sans source à côté de E, l’adversaire ne peut pas le capturer, et sa contestation expirera. Finis ton tour.
ns-lesson-brace = H est contesté. Le fortifier maintenant permet aussi de l’étayer : sa capture coûtera plus cher. Fortifie H.
ns-lesson-weak = Un nœud isolé n’a aucune défense, quel que soit son niveau. Conteste F.
ns-lesson-together = Tu peux contester plusieurs nœuds à la fois. Conteste aussi D.
ns-lesson-hold = Finis ton tour et vois si H tient.
ns-lesson-take = Le coût l’a fait renoncer. Tes contestations sont prêtes. Capture F.
ns-lesson-last = Capture D. Cela fera huit nœuds alimentés et remplira la jauge d’objectif, en haut.
ns-lesson-check = Atteindre l’objectif ne suffit pas. Il faut encore le tenir à la fin de trois manches d’affilée. Finis ton tour.
ns-lesson-guard = Une manche tenue. Mais G est contesté : si tu le perds, le compte repart de zéro. Fortifie G.
ns-lesson-defence = Chaque niveau te coûte 1 action. Prendre G en coûte maintenant 3 à l’adversaire, et il en a 3. Fortifie encore G.
ns-lesson-wall = Il peut encore payer. Fortifie G une fois de plus : au niveau 3, étayé et avec deux voisins à toi, G coûte 4.
ns-lesson-second = G est hors de portée, mais cela t’a coûté trois actions. Finis ton tour.
ns-lesson-price = Deux manches tenues. Sa défense marche pareil : contester F t’a coûté 1, mais Z est fortifié et coûte 3. Conteste Z.
ns-lesson-again = Il te reste une action, et H est contesté. Gardes-en toujours une pour cela. Fortifie H.
ns-lesson-third = Finis ton tour pour gagner. Dans un vrai contrat, les manches ne comptent que dès un tour fixé, mais un adversaire sans espoir capitule.
ns-lesson-done = Voilà le jeu : occupe vite, attaque ce qui coûte peu ou porte son alimentation, et étaie pour tenir ton objectif.

## Tools

ns-to-map = Retour à la carte
ns-nodes = Liste des nœuds
ns-whole-log = Historique
ns-profile = Adversaire
ns-influence = Influence
ns-next-group = Groupe suivant
ns-flag = Baliser le nœud
ns-link = Relier des groupes
ns-regions = Comparer des zones
ns-snapshots = Instantanés
ns-record = Créer une macro
ns-replay = Rejouer la macro
# The quiet drone that tells who holds more.
ns-hum = Bourdon
ns-help = Règles et touches
ns-abandon = Abandonner
ns-abandon-title = Abandonner ce contrat ?
ns-abandon-text = Il ne rapportera rien et te coûtera 2 de réputation. Si tu quittes simplement le plateau, le contrat t’attend.
ns-abandon-free = Cela ne coûte rien. Si tu quittes simplement le plateau, la partie t’attend.
ns-scouting-locked = Le sondage se débloque à { $reputation } de réputation.
ns-flagged = { $node } est balisé.
ns-unflagged = { $node } n’est plus balisé.
ns-group-of = Groupe : { $nodes }.
ns-choose = Choisir { $node }
ns-choose-second = Choisis un nœud hors du groupe de { $node }.
ns-same-group = Ils sont dans le même groupe.
ns-path = Chemin le moins cher : { $nodes }. Actions pour prendre ce qui les sépare : { $cost }.
ns-no-path = Tous les chemins entre eux passent par le noyau ennemi.
ns-macro-recording = Enregistrement en cours. Choisis encore « Créer une macro » pour l’arrêter.
ns-macro-nothing = Rien n’a été enregistré.
ns-macro-recorded = Macro : { $actions }.
ns-macro-none = Crée d’abord une macro.
ns-macro-stopped = Macro arrêtée à « { $action } ». { $reason }
ns-snapshot = Prendre un instantané
ns-snapshot-taken = Instantané { $number } sur { $most } pris.
ns-snapshots-full = Les { $most } instantanés sont pris. Supprimes-en un d’abord.
ns-snapshots-text = Un instantané garde le plateau tel quel. Choisis-en un pour le comparer au présent, ou deux pour les comparer entre eux.
ns-snapshot-name = Instantané { $number }, tour { $turn }
ns-snapshot-drop = Supprimer l’instantané { $number }
ns-now = Maintenant
ns-compare = Comparer
ns-changed = Changements de camp
ns-changed-to-you = Pour toi
ns-changed-to-them = Pour l’adversaire
ns-strategy-same = La stratégie adverse est la même dans les deux cas. { $posture }
ns-strategy-shift = La stratégie adverse diffère. Première carte : { $before } Seconde carte : { $after }

## A node, a group and the opponent

ns-node = Nœud { $node }
ns-group = Groupe de { $node }
ns-owner = Camp
ns-level = Niveau
ns-defence = Défense
ns-supply = Alimentation
ns-price = Actions pour prendre
ns-priceless = imprenable
ns-losing-cuts = Le perdre isole
ns-taking-cuts = Le prendre isole
ns-neighbours = Voisins
ns-whole-group = Voir tout son groupe
ns-joined-to = Voisin de { $nodes }
ns-size = Nœuds
ns-supplied = Alimentés
ns-border = Nœuds autour
ns-advice-best = { $action } : cela semble être ta meilleure action.
ns-advice-rather = Tu pourrais agir ici, mais ceci semble meilleur : { $action }.
ns-advice-reconnect = Relie-le de nouveau à ton noyau avant que l’adversaire ne le prenne.
ns-advice-bypass = D’autres nœuds en dépendent. Fortifie-le, ou ouvre un second chemin.
ns-advice-capture = Garde une source à côté, et capture-le au prochain tour.
ns-advice-leave = Rien à faire ici pour l’instant.
ns-lately = Ses cinq derniers tours
ns-posture-unseen = Il n’a encore rien montré.
ns-posture-expanding = Il s’étend sur les nœuds neutres.
ns-posture-entrenching = Il se retranche.
ns-posture-attacking = Il attaque ta frontière.
ns-posture-cutting = Il vise ton alimentation.
ns-count-claim = Occupations
ns-count-contest = Contestations
ns-count-capture = Captures
ns-count-fortify = Fortifications

## Rules and keys

ns-legend = La carte
ns-legend-own = À toi
ns-legend-enemy = À l’adversaire
ns-legend-neutral = Neutre
ns-legend-core = Noyau
ns-legend-level = Niveau 2
ns-legend-cut = Isolé
ns-legend-contest = Contesté
ns-legend-brace = Étayé
ns-legend-bridge = Pont : d’autres en dépendent
ns-legend-forecast = Dans la prévision
ns-legend-fallback = Son plan de secours
ns-legend-stake = Isolé si le nœud choisi tombe
ns-legend-flag = Balisé
ns-legend-firewall = Zone pare-feu
ns-rule-turns = Un tour donne 3 actions, ou 4 s’il t’en restait au précédent. Ton premier en donne 2. Occuper un nœud neutre coûte 1, tout comme fortifier l’un des tiens, jusqu’au niveau 3. Tu peux annuler tes actions tant que tu n’as pas fini ton tour.
ns-rule-supply = Un nœud est alimenté tant que les nœuds de son camp le relient à leur noyau. Sinon, il est isolé : il ne compte pas, ne se défend pas et n’attaque pas. Tu occupes, contestes et captures à côté d’une source, c’est-à-dire un de tes nœuds alimentés que tu n’as pas gagné ce tour-ci.
ns-rule-contests = Conteste un nœud ennemi, puis capture-le au tour suivant, sinon la contestation expire. Fortifier un nœud contesté l’étaie : sur ce plateau, cette capture coûte alors { $brace } de plus. Le nouveau niveau peut aussi augmenter ce coût. Un nœud de niveau 3 ne peut pas être étayé.
ns-rule-defence = La défense est le niveau du nœud, plus 1 s’il est fortifié et a deux voisins de son camp. Pour une défense de 0 à 4, contester coûte 1, 2, 2, 3, 3 et capturer 1, 1, 2, 2, 3.
ns-rule-scouting = Sonder est gratuit, avant la première action du tour, une fois tous les cinq tours. Cela montre ce que l’adversaire prévoit si tu attends, et son plan de secours si tu le bloques. Il doit s’en tenir à ces deux plans.
ns-keys = Touches
ns-key-move = Aller à un voisin
ns-key-arrows = Flèches ou pavé numérique
ns-key-wait = Attendre
ns-key-commit = Agir ; maintenir pour l’aperçu
ns-key-inspect = Examiner ; deux fois pour le groupe ; maintenir pour l’influence
ns-key-enter = Entrée
ns-key-backspace = Retour arrière
ns-key-escape = Échap

## The debrief

ns-victory = Victoire
ns-defeat = Défaite
ns-won-by-dominance = Tu as tenu le réseau et gagné au tour { $turn }.
ns-won-by-siege = Ton siège a tenu, et tu as gagné au tour { $turn }.
ns-won-by-split = Tu as scindé son réseau au tour { $turn }.
ns-won-by-score = Tu as gagné aux points, { $own } à { $other }.
ns-won-by-resigned = L’adversaire a capitulé au tour { $turn }.
ns-lost-by-dominance = L’adversaire a tenu le réseau et gagné au tour { $turn }.
ns-lost-by-split = Ton réseau a été scindé au tour { $turn }.
ns-lost-by-score = Tu as perdu aux points, { $own } à { $other }.
ns-lost-by-turns = Le tour { $turn } s’est achevé sans que l’objectif soit atteint.
ns-lost-by-resigned = Tu as abandonné le contrat au tour { $turn }.
ns-unlock-5 = Tu as débloqué : menace 2, Encerclement et Rupture de réseau.
ns-unlock-12 = Tu as débloqué : les doctrines et les contrats Doctrine sur mesure.
ns-unlock-15 = Tu as débloqué : menace 3, le sondage et Cartographie de réseau.
ns-unlock-25 = Tu as débloqué : menaces 4 et 5, et les instantanés.
ns-unlock-50 = Tu as débloqué : le Marathon de suprématie.
ns-pay = Paie
ns-pay-fee = Honoraires
ns-pay-consolation = Pour ta peine
ns-pay-speed = Tours inutilisés
ns-pay-territory = Part du plateau
ns-pay-unbroken = Jamais isolé
ns-pay-script = Joué par une doctrine
ns-pay-flawless = Sabotage sans erreur
ns-pay-total = Total des crédits
ns-analysis = Analyse
ns-efficiency = Efficacité
ns-bridges-held = Ponts tenus
ns-analysis-text = L’efficacité compte les actions qui n’ont été ni perdues ni dépensées dans une contestation expirée. L’alimentation compte les manches finies sans nœud isolé. Les ponts sont comptés à chaque manche.
ns-setbacks = Où la partie s’est perdue
ns-turn-number = Tour { $turn }
ns-setback-lost = Perte de { $nodes }
ns-setback-cut = Isolement de { $nodes }
ns-setback-conceded = Il a occupé { $nodes }
ns-setback-outbuilt = L’adversaire a mieux profité de la manche.
ns-moral = Une leçon
ns-moral-supply = Tes nœuds ont été isolés trop souvent. Avant d’avancer, fortifie le pont derrière toi ou ouvre un second chemin.
ns-moral-idle = Tu as laissé beaucoup d’actions inutilisées, et une seule est reportée. Dépense les autres, ne serait-ce que pour fortifier.
ns-moral-lapsed = Beaucoup de tes contestations ont expiré. Ne conteste que ce que tu pourras encore payer une fois le nœud étayé.
ns-moral-walls = Tu as fortifié plus que nécessaire. Les niveaux ne rapportent aucun point, et ne servent à rien sur un nœud isolé.
ns-moral-bracing = Tu as perdu des nœuds que tu aurais pu étayer. Une action sur un nœud contesté le met souvent hors de portée.
ns-moral-control = Aucun nœud ne coûtera jamais moins qu’un nœud neutre. Occupe d’abord le centre, et fortifie ensuite.
ns-moral-encirclement = Prends les nœuds par où passe son alimentation. Dans un siège, ce qui est isolé ne compte pas pour lui.
ns-moral-severance = Cherche deux nœuds qui retiennent chacun une partie de son réseau, et conteste les deux dans le même tour.
ns-moral-marathon = Seules les dix dernières manches comptent. D’ici là, garde une forme compacte, avec deux chemins vers chaque nœud.
ns-moral-mapping = Consacre tes actions en plus à atteindre le centre par deux chemins, car une zone pare-feu demande deux sources.
ns-moral-doctrine = Revois les tours ci-dessus dans l’étude, et regarde ce que ta doctrine a fait au lieu d’occuper, d’étayer ou de capturer.

## The summary

ns-played = Joués
ns-win-rate = Gagnés
ns-credits = Crédits
ns-next-title = Crédits pour devenir { $title }
ns-top-title = Il n’y a pas de titre plus élevé.
ns-try-next = À essayer ensuite
ns-best = Meilleur contrat
ns-worst = Pire contrat
ns-recent = Contrats récents
ns-close-won = Gagné au tour { $turn }
ns-close-lost = Perdu au tour { $turn }
ns-close-abandoned = Abandonné au tour { $turn }
ns-close-open = Inachevé, tour { $turn }
ns-paid = { $credits } cr · { $reputation } rép
ns-colours = Couleur de la console
ns-colours-text = Les crédits débloquent des couleurs et ne se dépensent jamais.
ns-damaged = Sauvegardes abîmées
ns-damaged-save = Télécharger une sauvegarde abîmée
ns-damaged-text = Impossible de la charger. Son contrat reprend à la dernière manche complète enregistrée.

## Two devices, and the study

ns-fork = Choisis une variante
ns-fork-text = Ce contrat a été poursuivi sur deux appareils. Choisis la variante à continuer. L’autre est gardée dans l’étude.
ns-line = Variante { $number }
ns-line-choose = Continuer la variante { $number }
ns-line-state = Tour { $turn } · alimentés { $supplied }
ns-study-empty = Les contrats terminés apparaissent ici. Revois-en un, ouvre une branche à n’importe quel tour et compare les deux variantes.
ns-as-played = Partie jouée
ns-branch = Branche { $number }
ns-set-aside = Mise de côté
ns-branch-here = Bifurquer au tour { $turn }
ns-bookmark = Signet
ns-bookmarks = Signets
ns-other-lines = Autres variantes
ns-parted = Les variantes se séparent au tour { $turn }.
# { $state } is one of the ns-close-… above.
ns-line-ended = Cette variante est terminée : { $state }
ns-this-line = Cette variante
ns-branch-name = Nom
ns-branch-delete = Supprimer
ns-branch-delete-title = Supprimer cette variante ?
ns-branch-delete-text = Elle disparaîtra de l’étude sur tous tes appareils. Les autres variantes du contrat restent.
ns-earlier-turn = Tour précédent
ns-earlier = Action précédente
ns-later = Action suivante
ns-later-turn = Tour suivant

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

# At most 10 letters each.
ns-stage-1 = Intrusion
ns-stage-2 = Territoire
ns-stage-3 = Sabotage
ns-stage-of = Étape { $number } sur 3 : { $name }
ns-stages = Trois étapes
ns-cartridge-done = terminée
ns-cartridge-loaded = dans la console
ns-cartridge-waiting = en attente
ns-mapping-lead = Infiltre-toi en résolvant des problèmes, prends le réseau que tu découvres et sabote-le depuis les nœuds que tu tiens.
ns-handed-over = Ce que tu reçois
ns-hazards = Risques
ns-intrusion-goal = Ouvre { $count } verrous pour extraire le réseau. Chacun est une ligne à réussir en quelques coups.
ns-intrusion-hazard = Une erreur ou un indice porte la menace de l’étape suivante à 4, et trois la portent à 5.
ns-intrusion-result = Le réseau, tel que l’intrusion l’a trouvé
ns-territory-hazard = Les deux nœuds encadrés sont des zones pare-feu : pour en prendre une, chaque camp a besoin de deux sources à côté. Toutes les cinq manches, un incident de pare-feu ramène au niveau 0 un nœud fortifié, de l’un ou l’autre camp.
ns-territory-head-start = Pendant les dix premiers tours, tu as 4 actions, car personne ne sait que tu es là.
ns-sabotage-goal = Frappe depuis { $nodes } : ce que tu tiens de plus proche du noyau adverse. Chaque nœud a un verrou à ouvrir.
ns-sabotage-hazard = Une erreur ou un indice te fait perdre la prime de { $credits } crédits. Un nœud que tu as fortifié a un verrou plus rapide à ouvrir.
ns-territory-result = Les nœuds que tu tenais
ns-locks-open = Verrous ouverts
ns-mistakes = Erreurs
ns-flawless = Prime
ns-flawless-lost = perdue
ns-start-stage = Lancer la cartouche
ns-lock-of = Verrou { $number } sur { $total }
ns-lock-at = Nœud { $node }
ns-next-lock = Verrou suivant
ns-swap = Changer de cartouche
ns-chain-abandoned = Tu as abandonné le contrat avant la fin de sa dernière étape.
ns-chain-won = Le sabotage est accompli, et le réseau est à toi.
