### French. Translated by a language model.

solo-continue = Continuer
solo-resume = Reprendre
solo-best = Record
drill-side = Tu joues { $side }
drill-pairs = Paires prises : { $own } à { $other }
drill-hinted = l’indice
drill-right = C’est ça !
drill-wrong = Pas tout à fait

## The journey

journey-next = À suivre : { $stage }
journey-stars = Étoiles : { $stars } sur { $total }
journey-closed = Remporte l’étape finale de { $rival } pour venir ici.
journey-done = Le voyage est terminé
journey-done-text = Tu peux rejouer chaque étape pour ses étoiles.
stage-opens = { $rival } commence
stage-perfect = Les trois étoiles !
stage-missed = Autre étoile : { $goal }
quest-moves = Coups : { $moves } · objectif { $par }
goal-win = Gagne.
goal-within = Gagne en { $moves } coups au plus.
goal-fork = Gagne après un coup qui menace dans deux directions.
goal-unaided = Gagne sans indice et sans annuler.
goal-untouched = Gagne sans jamais être à un coup de perdre.
goal-captures = { $pairs ->
    [one] Capture une paire, et gagne.
   *[other] Capture { $pairs } paires, et gagne.
}
rule-race-left = { $left ->
    [one] { $left } coup restant
   *[other] { $left } coups restants
}
rule-race-lost = Tu as épuisé tes coups.
rule-strikes-left = { $left ->
    [0] Aucune menace permise
    [one] Marge : { $left } menace
   *[other] Marge : { $left } menaces
}
rule-strikes-lost = C’était la menace de trop.

world-pip = Le Lac Miroir
world-mo = La Briqueterie
world-sage = Le Jardin paisible
world-bruno = La Piste du Tonnerre
world-vex = Le Val de Soie
world-nyx = L’Observatoire

habit-pip = Pip copie tes coups de l’autre côté du plateau, et ne voit le danger que lorsque tu es à un coup de gagner. Construis ta ligne pendant qu’il admire son reflet.
habit-mo = Mo bloque ta plus longue ligne bien trop tôt, et ne voit pas venir les fourchettes (deux menaces à la fois). Occupe-le avec une ligne pendant qu’une autre pousse en travers.
habit-sage = Sage sacrifie beaucoup pour rester près du centre. Laisse-le-lui, et construis sur les côtés, où elle arrive en retard.
habit-bruno = Bruno prolonge sa plus longue ligne dès qu’il le peut, et épuise vite ses menaces. Bloque-le avec des pions qui servent aussi tes propres lignes.
habit-vex = Vex garde ses menaces en réserve, et joue en douce là où ses lignes se croisent. Ces coups calmes te laissent du temps : menace avant elle, et sans relâche.
habit-nyx = Nyx ne fait aucune erreur, mais te prévient toujours dès que sa victoire est assurée. Tant qu’elle n’en dit rien, tu as peut-être encore tes chances. Si elle parle, annule et cherche encore.

boss-pip = Miroir fêlé : des rochers encombrent le lac du côté de Pip, et tu dois gagner en { $limit } coups au plus.
boss-mo = Au pied du mur : Mo a trois murs, et tu perds s’il menace de gagner plus de { $limit } fois.
boss-sage = Rien de trop : il faut en aligner exactement cinq, et Sage commence au centre.
boss-bruno = Photo-finish : le temps est court, et tu dois gagner en { $limit } coups au plus.
boss-vex = Fils coupés : Vex a deux bombes, et chacune retire un de tes pions.
boss-nyx = Éclipse totale : si Nyx se retrouve à un coup de gagner, tu perds.

stage-pip-1 = Premier reflet
stage-pip-1-tip = Pip répond sur la case opposée. Prépare deux façons de conclure : il ne pourra en parer qu’une.
stage-pip-2 = Le grand bain
stage-pip-2-tip = Trois à la suite avec de la place aux deux bouts, c’est imparable.
stage-pip-3 = Passage à gué
stage-pip-3-tip = Pip joue en miroir, tu sais donc où tombera son jeton. Sers-t’en comme d’une marche.
stage-pip-4 = Après vous
stage-pip-4-tip = Cette fois, Pip commence. Forme deux petites lignes, puis joue là où elles se croisent.
stage-pip-5 = Des ronds dans l’eau
stage-pip-5-tip = Tu n’as que trois pions. Le pion estompé disparaît à ton prochain coup.
stage-pip-6 = Les deux font la paire
stage-pip-6-tip = Enferme deux pierres de Pip entre deux des tiennes, et elles sont capturées.
stage-pip-7 = Le miroir fêlé
stage-pip-7-tip = Joue en eau libre. Les copies de Pip s’échouent sur les rochers.
stage-mo-1 = Visite de chantier
stage-mo-1-tip = Tu tiens déjà le centre. Trouve le coup qui forme deux lignes à la fois.
stage-mo-2 = Premiers échafaudages
stage-mo-2-tip = Mo commence, mais il préfère bloquer que bâtir. Forme deux paires avec de la place aux deux bouts : il n’en arrêtera qu’une.
stage-mo-3 = Gravats
stage-mo-3-tip = Compte la place entre les rochers avant de consacrer un pion à une ligne.
stage-mo-4 = Mur porteur
stage-mo-4-tip = Force Mo à bloquer dans une colonne où la case du dessus te fait gagner.
stage-mo-5 = Rappel à l’ordre
stage-mo-5-tip = Tu es l’Ordre, et tu peux poser X ou O. Quatre pions identiques au milieu d’une rangée gagnent par un bout ou par l’autre.
stage-mo-6 = De brique et de broc
stage-mo-6-tip = Les parades de Mo vont souvent par paires. Et les paires, ça se capture.
stage-mo-7 = La grande muraille
stage-mo-7-tip = Un mur arrête une ligne, et ne construit rien. Fais-en pousser deux.
stage-sage-1 = Au bord de l’étang
stage-sage-1-tip = Sage tient le milieu. Ton pion près du bord vaut plus qu’il n’y paraît.
stage-sage-2 = L’un ou l’autre
stage-sage-2-tip = Chacun peut jouer X ou O. Ne laisse jamais deux pions identiques sur une ligne libre, et prends d’abord sa case préférée.
stage-sage-3 = Goutte à goutte
stage-sage-3-tip = Sage empile dans la colonne du milieu. Construis à côté.
stage-sage-4 = Neuf jardins
stage-sage-4-tip = Sage aime jouer vers le milieu. Gagne les plateaux qui l’entourent.
stage-sage-5 = Au fond du jardin
stage-sage-5-tip = Deux pierres attendent là où Sage ne regarde pas.
stage-sage-6 = Pierre sur pierre
stage-sage-6-tip = Dans le cube, un coin est sur autant de lignes qu’une case centrale.
stage-sage-7 = Rien de trop
stage-sage-7-tip = Tu as des pierres de part et d’autre de Sage. Fais-la courir des unes aux autres.
stage-bruno-1 = Départ lancé
stage-bruno-1-tip = Forme un trois libre (trois à la suite, avec de la place aux deux bouts) avant Bruno, et il ne démarrera jamais.
stage-bruno-2 = En roue libre
stage-bruno-2-tip = Tu tiens la colonne du milieu. Laisse ses menaces remplir les cases qui t’arrangent.
stage-bruno-3 = Roue dans roue
stage-bruno-3-tip = Bruno fait rouler ses pierres côte à côte. C’est ainsi que les paires se font prendre.
stage-bruno-4 = Attention, travaux
stage-bruno-4-tip = Tu as deux bombes. Faire sauter une parade peut redonner vie à ta ligne.
stage-bruno-5 = Carambolage
stage-bruno-5-tip = Tu es l’Ordre. Forme des quatre qui forcent sa réponse, et sers-toi des pions qu’il laisse.
stage-bruno-6 = Dans le sillage
stage-bruno-6-tip = Bruno commence, mais tu as de l’avance. Relie tes pierres avant qu’il ne trouve une ligne.
stage-bruno-7 = Photo-finish
stage-bruno-7-tip = Pas le temps de défendre. À chaque coup, forme un trois ou un quatre.
stage-vex-1 = Le cube de soie
stage-vex-1-tip = Trois pions alignés forcent sa réponse. Force, force encore, puis fais une fourchette.
stage-vex-2 = Ni vu ni connu
stage-vex-2-tip = Vex joue parfaitement à ce jeu, et perd quand même si tu commences au milieu d’un côté.
stage-vex-3 = Points d’attache
stage-vex-3-tip = Tes trois pions partagent plusieurs lignes. Commence par celle qui a le plus de place.
stage-vex-4 = Ça ne tient qu’à un fil
stage-vex-4-tip = Regarde ce que chaque jeton permet dans la case du dessus.
stage-vex-5 = Emballé, c’est pesé
stage-vex-5-tip = Des pierres séparées d’une case ne peuvent pas être capturées. Menace ses paires tout en construisant.
stage-vex-6 = Passons au salon
stage-vex-6-tip = Son premier coup ne sera pas une menace. Le tien doit en être une.
stage-vex-7 = Fils coupés
stage-vex-7-tip = Un pion bombardé peut être remis aussitôt. Une bombe ne lui fait gagner que du temps.
stage-nyx-1 = Première lueur
stage-nyx-1-tip = Il y a une victoire forcée ici. Commence par une paire libre.
stage-nyx-2 = Pluie d’étoiles
stage-nyx-2-tip = Garde le milieu, et vise une menace sur la troisième ou la cinquième rangée.
stage-nyx-3 = Au quatrième ciel
stage-nyx-3-tip = Cherche une tranche du cube qui contient deux de tes pions et aucun des siens.
stage-nyx-4 = Constellation
stage-nyx-4-tip = Tu es l’Ordre. La diagonale est commencée, mais il te faudra une seconde ligne.
stage-nyx-5 = Étoiles jumelles
stage-nyx-5-tip = Ne laisse pas de paire là où elle peut la prendre en créant une menace.
stage-nyx-6 = Au bout de la nuit
stage-nyx-6-tip = Garde tes quatre en réserve jusqu’à ce que l’un d’eux forme aussi un trois.
stage-nyx-7 = Éclipse totale
stage-nyx-7-tip = Il faut en aligner exactement cinq. Attaque dès le premier coup, pour qu’elle n’ait jamais le temps de former un quatre.

## Puzzles

puzzle-title = Problème
puzzle-win-in = { $moves ->
    [one] Gagne en { $moves } coup
   *[other] Gagne en { $moves } coups
}
puzzle-rating = difficulté { $rating }
puzzle-only = Un seul coup y parvient à temps.
puzzle-last = À toi de conclure.
puzzle-solved = Résolu !
puzzle-mistakes = { $mistakes ->
    [0] Du premier coup.
    [one] Avec { $mistakes } erreur ou indice.
   *[other] Avec { $mistakes } erreurs ou indices.
}
puzzle-refuted = { $wrong } se heurte à { $reply }, et il n’y a pas de victoire en { $moves }.
puzzle-punished = { $wrong } perd face à { $reply }.
puzzle-ended = { $wrong } termine la partie sans victoire.
puzzle-next = Problème suivant
puzzle-skip = Passer
puzzle-more = Encore
puzzles-solve = Résoudre des problèmes
puzzles-solve-text = Choisis selon ta cote en problèmes, qui est de { $rating }.
puzzles-own-rating = Ta cote : { $rating }
puzzles-by-theme = Par thème
theme-fork = Fourchettes
theme-fork-text = Crée deux menaces en un coup
theme-chain = Menaces en chaîne
theme-chain-text = Menace à chaque coup jusqu’à la victoire
theme-quiet = Coups tranquilles
theme-quiet-text = Commence par un coup qui ne menace rien
theme-four-three = Le quatre-trois
theme-four-three-text = Forme à la fois un quatre et un trois libre
theme-stack = Menaces superposées
theme-stack-text = Gagne au-dessus du jeton qui te bloque
theme-capture = Captures
theme-capture-text = Capture une paire en chemin, au Pente
theme-foul = Coups interdits forcés
theme-foul-text = Menace là où Noir n’a pas le droit de bloquer, au Renju
theme-boards = De plateau en plateau
theme-boards-text = Gagne les petits plateaux l’un après l’autre, en mode Ultime
puzzles-by-length = Par nombre de coups
puzzles-failed = Refaire les problèmes ratés
puzzles-failed-text = { $count ->
    [one] { $count } attend un sans-faute, sans indice.
   *[other] { $count } attendent un sans-faute, sans indice.
}
puzzles-none-kept = Quand l’analyse trouve une victoire qui t’a échappé, tu peux la garder ici.
daily-share = Problème du jour { $app }, { $date }
daily-tomorrow = { $streak }. Le prochain arrive à minuit.
daily-ready = { $streak }. Celui d’aujourd’hui t’attend aussi.
daily-other = { $streak }. L’autre problème du jour t’attend.
daily-heading = Problèmes du jour
daily-past = Problème du { $date }
# From January. A bar parts them.
calendar-months = Janvier|Février|Mars|Avril|Mai|Juin|Juillet|Août|Septembre|Octobre|Novembre|Décembre
calendar-month = { $month } { $year }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-solved = Résolus : { $count } sur 2
calendar-note = Touche un jour pour le jouer. Résous l’un des deux problèmes le jour même pour garder ta série.
rush-title = Sprint
rush-summary = Contre la montre. Record : { $best }
rush-ready = Jusqu’où iras-tu ?
rush-text = Tu as { $seconds } secondes, et chaque problème est plus dur que le précédent. Pas de second essai, et tout s’arrête après { $misses } erreurs.
rush-start = Commencer
rush-again = Rejouer
rush-score = Sprint : { $score }
rush-record = Nouveau record personnel !
rush-time = Temps écoulé
rush-out = C’était la dernière erreur
rush-solved = Résolus
rush-missed = Ratés

## Lessons

course-basics = Premiers pas
course-five = Cinq à la suite
course-falling = Jetons qui tombent
course-twists = Un grain de folie
course-deep = Casse-tête
lessons-about = { $mode } · { $steps } exercices
lessons-done = Toutes les leçons sont apprises
lessons-done-text = Reviens-y quand tu veux.
learn-games = Apprends un jeu
learn-library-text = Tes études et tes parties importées
learn-analysis-text = Essaie des coups avec l’aide de l’ordinateur
lesson-step = Exercice { $step } sur { $total }
lesson-punished = Tu perds après { $reply }
lesson-sent = La réponse est envoyée sur ce plateau : { $board }.
lesson-complete = Leçon terminée !
lesson-play = Jouer à ce jeu
lesson-next = Leçon suivante

## The arcade

hearts-left = Cœurs : { $left } sur { $total }
twist-you-open = Tu commences
twist-bot-opens = Le bot commence
twist-your-marks = { $marks ->
    [one] Tu pars avec { $marks } pion
   *[other] Tu pars avec { $marks } pions
}
twist-bot-marks = Le bot part avec un pion
challenge-text = C’est ta première partie terminée qui compte. Une victoire vaut une étoile ; en { $near } coups au plus, deux ; en { $par } au plus, trois.
challenge-counted = La partie du jour est comptée. Tu peux la rejouer pour t’entraîner, et la prochaine arrive à minuit.
challenge-par = Coups visés
challenge-today = Score du jour
challenge-streak = Série
challenge-best-streak = Meilleure série
challenge-score = Score : { $score }.
challenge-replayed = Score : { $score }. C’est ta première partie qui compte, avec { $first }.
gauntlet-title = Marathon
gauntlet-text = Trois vies, un nouveau jeu à chaque manche, et des bots toujours plus forts.
gauntlet-standing = { $wins } pour l’instant. À suivre : { $game }.
gauntlet-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
gauntlet-best = Record : { $wins }.
gauntlet-over = { $wins ->
    [one] Le marathon s’achève avec { $wins } victoire.
   *[other] Le marathon s’achève avec { $wins } victoires.
}
gauntlet-next = Jeu suivant
gauntlet-new = Rejouer
run-title = Ascension
run-text = Gravis sept étages jusqu’au boss, et ramasse des reliques (des bonus) en chemin.
run-standing = Tu es à l’étage { $floor }.
run-best = Record d’étages : { $floors }.
run-ready = Sept étages et un boss
run-rooms = Ce qui peut t’attendre
run-rules = Tu pars avec trois cœurs et la relique de ton choix. Une partie perdue coûte un cœur, et doit être rejouée. Chaque ascension a sa propre carte.
run-new = Lancer une ascension
run-pick = Choisis une relique
run-choose = Étage { $floor } : choisis ta voie
run-floor = Étage { $floor }
run-cleared = L’étage est franchi.
run-again = Cet étage est à rejouer.
run-drawn = Rejoue-la. Trois nulles de suite libèrent la salle.
run-won = Le boss est vaincu !
run-lost = { $floors ->
    [one] L’ascension s’achève après { $floors } étage.
   *[other] L’ascension s’achève après { $floors } étages.
}
run-map = La carte
run-relics = Tes reliques
run-abandon = Recommencer
run-abandon-title = Abandonner cette ascension ?
run-abandon-text = Ses reliques sont perdues, et une nouvelle ascension commence. Les étages franchis comptent toujours.
room-fight = Combat
room-fight-text = Une partie contre un bot, qui commence.
room-elite = Élite
room-elite-text = Un bot plus fort, qui garde une relique
room-rest = Repos
room-rest-text = Rend un cœur
room-relic = Trésor
room-relic-text = Une relique à choisir parmi trois
room-boss = Boss
room-boss-text = Bats-le pour réussir l’ascension
relic-spent = Cette relique a déjà servi.
relic-bomb = Baril de poudre
relic-bomb-text = Une bombe dans chaque partie qui le permet. Elle retire un pion adverse.
relic-wall = Truelle de maçon
relic-wall-text = Deux murs dans chaque partie qui le permet.
relic-rockfall = Éboulement
relic-rockfall-text = Des rochers parsèment le plateau, et enterrent le pion de départ des élites.
relic-seed = Graine
relic-seed-text = Tu commences chaque partie avec un pion en plus.
relic-banner = Étendard
relic-banner-text = Tu joues en premier à chaque partie.
relic-lantern = Lanterne
relic-lantern-text = Tu peux demander des indices.
relic-hourglass = Sablier
relic-hourglass-text = Tu peux annuler des coups.
relic-lullaby = Berceuse
relic-lullaby-text = Les élites et le boss jouent un niveau en dessous.
relic-heart = Cœur vaillant
relic-heart-text = Un cœur de plus.
relic-shield = Bouclier
relic-shield-text = Ta prochaine défaite ne coûte aucun cœur.
relic-truce = Drapeau blanc
relic-truce-text = Un match nul compte comme une victoire.
relic-kettle = Bouilloire
relic-kettle-text = Un repos rend tous les cœurs.
relic-compass = Boussole
relic-compass-text = Tu peux entrer dans n’importe quelle salle de l’étage suivant.
relic-trophy = Ceinture de champion
relic-trophy-text = Battre une élite rend un cœur.

## Progress

records-bots = Contre chaque bot
records-streaks = Série (record)
records-streak = { $streak } ({ $best })
achievements-title = Succès
achievements-earned = Obtenus
achievements-waiting = À obtenir
achievement-prize = Débloque { $item } ({ $kind }).
honour-level = Niveau { $level } !
honour-earned = Succès : { $name }.
honour-prize = Succès : { $name }. Il débloque { $item } dans ta collection.

count-games = Termine { $goal } parties.
count-wins = { $goal ->
    [one] Bats un bot.
   *[other] Gagne { $goal } parties contre des bots.
}
count-modes = Bats un bot dans { $goal } jeux différents.
count-beaten = Bats le bot { $name }, ou un bot plus fort.
count-streak = Gagne { $goal } parties d’affilée contre un même niveau, supérieur à Débutant.
count-fork = Gagne { $goal } parties après avoir menacé dans deux directions à la fois.
count-untouched = Gagne { $goal } parties sans jamais être à un coup de perdre.
count-comeback = Gagne une partie où tu as subi trois menaces.
count-captures = Gagne au Pente en capturant cinq paires.
count-blitz = Gagne { $goal } parties en blitz.
count-underdog = Gagne après avoir laissé de l’avance à un bot.
count-boss = Remporte l’étape finale de { $name }.
count-stars = Obtiens { $goal } étoiles dans le voyage.
count-puzzles = Résous { $goal } problèmes.
count-deep = Résous sans erreur { $goal } problèmes de cinq coups ou plus.
count-dailies = Résous le problème du jour { $goal } jours d’affilée.
count-rush = Atteins un score de { $goal } au Sprint.
count-lessons = Termine { $goal } leçons.
count-par = Obtiens trois étoiles dans { $goal } défis du jour.
count-challenges = Joue le défi du jour { $goal } jours d’affilée.
count-gauntlet = Gagne { $goal } parties dans un même marathon.
count-floors = Bats le boss d’une ascension.
count-relics = Possède { $goal } reliques dans une même ascension.
count-level = Atteins le niveau { $goal }.
count-contracts = { $goal ->
    [one] Remporte un contrat de Nodespace.
   *[other] Remporte { $goal } contrats de Nodespace.
}
count-characters = Bats les quatre adversaires de Nodespace.
count-threat = Remporte un contrat de Nodespace au niveau de menace { $goal }.
count-marathons = Remporte un Marathon de suprématie dans Nodespace.

achievement-first-win = Le pied à l’étrier
achievement-wins-25 = Le vent en poupe
achievement-wins-200 = Vieux briscard
achievement-games-100 = Comme à la maison
achievement-modes-5 = Menu dégustation
achievement-modes-15 = Sur tous les tableaux
achievement-beat-medium = Le juste milieu
achievement-beat-hard = De haute lutte
achievement-beat-expert = Contre-expertise
achievement-beat-master = Coup de maître
achievement-streak-5 = La loi des séries
achievement-forks-10 = Bon coup de fourchette
achievement-untouched-10 = Sans une égratignure
achievement-comeback = L’échappée belle
achievement-captures = Plein les poches
achievement-blitz-5 = Plus vite que son ombre
achievement-underdog = Petit Poucet
achievement-boss-pip = De l’autre côté du miroir
achievement-boss-mo = Permis de démolir
achievement-boss-sage = Décentralisation
achievement-boss-bruno = Drapeau à damier
achievement-boss-vex = Dénouement
achievement-boss-nyx = Le jour se lève
achievement-stars-50 = Étoile montante
achievement-stars-126 = Tout le firmament
achievement-puzzles-10 = Tour de chauffe
achievement-puzzles-100 = Œil de lynx
achievement-puzzles-500 = Déjà-vu
achievement-deep-10 = Longue-vue
achievement-dailies-7 = Sept sur sept
achievement-dailies-30 = La force de l’habitude
achievement-rush-12 = Heure de pointe
achievement-lessons-3 = Au premier rang
achievement-lessons-21 = Tableau d’honneur
achievement-par-3 = Sous le par
achievement-challenges-7 = Fidèle au poste
achievement-gauntlet-6 = Increvable
achievement-run-won = Au sommet
achievement-relics-5 = La pie voleuse
achievement-contracts-1 = Marché conclu
achievement-contracts-20 = Carnet bien rempli
achievement-characters-4 = Fin psychologue
achievement-threat-5 = Des nerfs d’acier
achievement-marathon = Course de fond
achievement-level-10 = À deux chiffres
achievement-level-25 = À mi-pente
achievement-level-50 = En haut de l’échelle

## The collection

kind-marks = Pions
kind-celebration = Célébrations
kind-line = Lignes gagnantes
kind-frame = Cadres
kind-title = Titres
item-plain = Standard
item-plain-text = À toi dès le départ.
item-wear = Équiper
item-worn = Équipé
item-locked = Verrouillé
item-unlock = Pour le débloquer : { $requirement }
item-earned = Obtenu avec « { $name } ».
marks-candy = Bonbon
marks-chalk = Craie
marks-neon = Néon
marks-pixel = Pixel
marks-garden = Jardin
marks-gem = Joyau
celebration-confetti = Confettis
celebration-hearts = Cœurs
celebration-stars = Étoiles
celebration-bubbles = Bulles
celebration-petals = Pétales
celebration-fireworks = Feu d’artifice
line-dotted = Pointillés
line-ribbon = Ruban
line-laser = Laser
line-frost = Givre
line-ember = Braise
line-gold = Feuille d’or
frame-rope = Corde
frame-bronze = Bronze
frame-silver = Argent
frame-laurel = Laurier
frame-gold = Or
frame-stars = Étoilé
