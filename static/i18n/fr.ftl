### French. Translated by a language model.

app-name = Throughline
app-description = Vingt-trois jeux d’alignement, du morpion au Renju, contre un ami ou un bot. Fonctionne hors ligne.
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = { ", " }
locale-digits = 0123456789
locale-thousands = { "\u202F" }

## Before the app has started, and after it has stopped

shell-loading = Chargement
shell-early = Throughline se charge encore. Tu peux déjà jouer : rien ne sera perdu.
shell-no-script = { app-name } a besoin de JavaScript et de WebAssembly. Active-les ou essaie un autre navigateur.
shell-failed-title = Impossible de charger { app-name }
shell-failed-text = Vérifie ta connexion et réessaie. Après une première visite, l’appli fonctionne hors ligne.
crash-title = Un problème est survenu
crash-text = L’appli a dû s’arrêter. Tes parties sont enregistrées jusqu’au dernier coup.
crash-details = Détails techniques
action-reload = Recharger
action-home = Accueil

## Navigation

navigation = Menu principal
tab-play = Jouer
tab-learn = Leçons
tab-you = Toi
tab-modes = Jeux
tab-history = Parties
tab-profile = Profil
tab-settings = Réglages

action-back = Retour
action-choose-game = Choisir un jeu
action-conclude = Terminer
action-customise = Modifier plateau et règles
action-discard = Supprimer
action-dismiss = Fermer
action-got-it = Compris
action-keep = Annuler
action-new-game = Autre jeu
action-play = Jouer
action-rematch = Revanche
action-resign = Abandonner
action-restart = Relancer
action-retry = Réessayer
action-review = Revoir
action-rules = Règles
action-undo = Annuler
action-update = Actualiser

## Home

home-unfinished = Parties en cours
home-resume = Reprendre : { $mode }
home-discard = Supprimer cette partie ({ $mode })
home-friend = Avec un ami
home-featured = Essaie autre chose
home-graphics-title = Combien d’animations veux-tu ?
home-graphics-text = Tu peux changer ce choix, ainsi que le style visuel, dans les réglages.
home-all-modes = Les { $count } jeux
home-welcome = Choisis un jeu pour commencer
home-today = Aujourd’hui
home-no-streak = Commence une série
home-stage = Voyage : étape { $number } contre { $rival }
home-journey-done = Toutes les étapes sont réussies. Reviens chercher chaque étoile.
home-online-count = { $count } en ligne
home-waiting-count = { $count } en attente d’une partie
# The name of a shortcut on the app's icon.
shortcut-resume = Reprendre ma partie
# The weekdays' initials, from Monday. A bar parts them.
calendar-weekdays = L|M|M|J|V|S|D
stage-next = Étape suivante
game-summary = { $mode } · { $opponent }
game-detail = { $opponent } · { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
versus-bot = Bot { $level }
versus-friend = Deux joueurs
versus-table = Deux contre deux

install-title = Installer { app-name }
install-text = Ouvre l’appli depuis ton écran d’accueil, avec ou sans connexion.
install-action = Installer
install-how = Voir comment
install-step-share = Touche le bouton Partager dans la barre du navigateur.
install-step-add = Choisis « Sur l’écran d’accueil », puis « Ajouter ».
install-step-note = L’appli installée garde ses propres parties. Pour emporter celles-ci, crée d’abord un compte ici et connecte-toi là-bas. Le navigateur peut les effacer après une semaine sans visite.
safeguard-title = Protège ta progression
safeguard-text = Tes parties ne sont que dans ce navigateur, qui peut les effacer après une semaine sans visite.

## Modes

shelf-lines = Morpion et grilles
shelf-five = Cinq à la suite
shelf-falling = Jetons qui tombent
shelf-twists = Un grain de folie
shelf-deep = Casse-tête
shelf-first = Pour commencer
shelf-own = Tes jeux

mode-classic = Classique
mode-classic-blurb = Le morpion. Aligne trois pions pour gagner.
mode-grid-6 = Grille 6
mode-grid-6-blurb = Aligne quatre pions sur un plateau 6×6.
mode-grid-9 = Grille 9
mode-grid-9-blurb = Aligne cinq pions sur un plateau 9×9.
mode-gomoku-13 = Gomoku 13
mode-gomoku-13-blurb = Cinq à la suite, sur le plateau rapide.
mode-gomoku-15 = Gomoku 15
mode-gomoku-15-blurb = Cinq à la suite, sur le grand plateau.
mode-gomoku-pro = Gomoku Pro
mode-gomoku-pro-blurb = Cinq tout juste. Le second peut changer de camp.
mode-misere = Misère
mode-misere-blurb = Qui aligne trois pions a perdu.
mode-vanish = Éphémère
mode-vanish-blurb = Trois pions chacun. Le plus ancien disparaît.
mode-gravity = Gravité
mode-gravity-blurb = Aligne quatre jetons sur un plateau plus haut.
mode-connect-four = Puissance 4
mode-connect-four-blurb = Lâche tes jetons et alignes-en quatre.
mode-ultimate = Ultime
mode-ultimate-blurb = Neuf plateaux. Ton coup désigne le suivant.
mode-wild = Joker
mode-wild-blurb = Joue X ou O. Finis une ligne pour gagner.
mode-wild-4 = Joker 4
mode-wild-4-blurb = Joue X ou O. Aligne quatre pions identiques.
mode-order-chaos = Ordre et Chaos
mode-order-chaos-blurb = L’un veut en aligner cinq. L’autre l’en empêche.
mode-obstacles = Obstacles
mode-obstacles-blurb = Cinq à la suite, entre les rochers.
mode-powers = Pouvoirs
mode-powers-blurb = Cinq à la suite, une bombe et un mur chacun.
mode-pente = Pente
mode-pente-blurb = Aligne cinq pierres ou capture cinq paires.
mode-qubic = Qubic
mode-qubic-blurb = Quatre à la suite, en tous sens dans un cube.
mode-quantum = Quantique
mode-quantum-blurb = Chaque pion est sur deux cases avant de se fixer.
mode-renju = Renju
mode-renju-blurb = Cinq à la suite, avec des coups interdits à Noir.
mode-caro = Caro
mode-caro-blurb = Cinq tout juste, sauf si les deux bouts sont bloqués.
mode-gomoku-swap2 = Gomoku Swap2
mode-gomoku-swap2-blurb = Cinq tout juste, comme en tournoi.
mode-pop-out = PopOut
mode-pop-out-blurb = Lâche un jeton, ou retires-en un par le bas.
custom-title = Jeu sur mesure
custom-name = { $mode } sur mesure
board-name = { $mode } { $board }
custom-blurb = Ton plateau et tes règles, jusqu’à 20×20.

measure-flat = { $width }×{ $height } · { $run } à la suite
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run } à la suite

## Setting up a game

group-board = Plateau
group-players = Joueurs
group-game = Partie
field-base = Jeu de base
field-size = Taille
field-width = Largeur
field-height = Hauteur
field-run = À aligner
field-exact = Ligne exacte
field-exact-hint = Une ligne plus longue ne gagne pas.
field-rocks = Rochers
field-bombs = Bombes par camp
field-walls = Murs par camp
field-charges-hint = Nécessite l’ouverture « Libre » et « Ligne exacte » désactivée.
field-opponent = Adversaire
field-level = Niveau
field-style = Style
field-opener = Premier coup
field-clock = Pendule
field-opening = Ouverture
field-handicap = Avance
field-handicap-hint = Pions posés avant la partie.
field-handicap-closed = Choisis l’ouverture « Libre » pour l’utiliser.
field-less = { $field } : moins
field-more = { $field } : plus
opponent-bot = Bot
opponent-friend = Ami
opponent-table = 2 vs 2
opponent-friend-hint = À deux sur cet appareil. Vous commencez chacun votre tour, et l’appli tient le score.
opponent-table-hint = À quatre sur cet appareil. Les partenaires jouent pour leur camp à tour de rôle.
level-1 = Débutant
level-2 = Facile
level-3 = Moyen
level-4 = Difficile
level-5 = Expert
level-6 = Maître
style-none = Équilibré
style-none-hint = Aucune manie à exploiter.
style-copycat = Copieur
style-copycat-hint = Joue tes coups en miroir dès qu’il le peut.
style-blocker = Bloqueur
style-blocker-hint = Casse tes lignes avant qu’elles ne le menacent.
style-centre = Roi du centre
style-centre-hint = Reste au milieu du plateau.
style-rusher = Fonceur
style-rusher-hint = Prolonge toujours sa plus longue ligne.
style-trapper = Piégeur
style-trapper-hint = Construit en douce là où ses lignes se croisent.
style-announcer = Annonceur
style-announcer-hint = Te prévient dès que sa victoire est assurée.
opener-you = Toi
opener-them = Adversaire
pace-none = Aucune
pace-standard = Standard
pace-blitz = Blitz
pace-detail = { $time } + { $increment } s
field-clock-hint = Le temps de chaque joueur, plus les secondes ajoutées à chaque coup.
handicap-none = Aucune
handicap-you = Toi +{ $marks }
handicap-them = Adv. +{ $marks }
opening-free = Libre
opening-free-rule = Commence où tu veux.
opening-swap = Échange
opening-swap-rule = Après le premier coup, le second joueur peut s’approprier ce coup et le camp qui va avec.
opening-pro = Pro
opening-pro-rule = Le premier coup se joue au centre. Le deuxième coup de ce joueur doit en être éloigné d’au moins trois cases.
opening-swap2 = Swap2
opening-swap2-rule = Le premier joueur pose trois pions : deux d’un camp, un de l’autre. Le second choisit un camp, ou ajoute un pion de chaque camp et lui laisse le choix.
opening-taraguchi10 = Taraguchi-10
opening-taraguchi10-rule = Les cinq premières pierres se posent dans des carrés de plus en plus grands autour du centre, et après chacune l’adversaire peut échanger les couleurs. À la place de la cinquième, Noir peut proposer dix places, et Blanc en choisit une. Chaque étape est expliquée.
opening-soosyrv8 = Soosyrv-8
opening-soosyrv8-rule = Un joueur pose trois pierres au centre, et l’autre peut échanger les couleurs. Blanc pose la quatrième et demande jusqu’à huit propositions, puis l’adversaire peut encore échanger. Noir propose autant de points pour la cinquième, et Blanc en choisit un. Chaque étape est expliquée.

## Playing

player-you = Toi
player-numbered = Joueur { $number }
player-pair = { $first } et { $second }
seat-first = Le premier joueur
seat-second = Le second joueur
mark-x = X
mark-o = O
mark-black = Noir
mark-white = Blanc
mark-red = Rouge
mark-yellow = Jaune
role-order = Ordre
role-chaos = Chaos
note-mark = Joue { $mark }
note-either = Joue X ou O
note-undecided = Pas encore de camp
note-partner = avec { $name }
note-pairs = Paires capturées : { $pairs } sur { $goal }
note-charges = { $bombs ->
    [one] { $bombs } bombe
   *[other] { $bombs } bombes
}, { $walls ->
    [one] { $walls } mur
   *[other] { $walls } murs
}
series-round = Partie { $number }{ $draws ->
    [0] { "" }
    [one] { " " }· { $draws } nul
   *[other] { " " }· { $draws } nuls
}
series-wins = { $wins ->
    [one] { $wins } partie gagnée
   *[other] { $wins } parties gagnées
}
clock-label = { $person ->
    [you] Ton temps restant
   *[other] Temps restant pour { $name }
}
board-label = Plateau : { $mode }
moves-title = Coups
moves-none = Aucun coup pour l’instant.
tools-label = Que jouer
tool-place = Poser { $mark }
tool-mark = Pion
tool-bomb = Bombe
tool-wall = Mur
tool-swap = Échanger
tool-take = Prendre { $mark }
tool-add = Ajouter 2
tool-keep = Garder { $mark }
tool-offer = Proposer dix
tool-other-point = Choisir un autre point
tool-foul = Jouer et perdre
tool-drop = Lâcher
tool-pop = Retirer
tool-claim = Réclamer la nulle
entry-label = Saisis un coup
entry-example = Par exemple : { $example }
entry-wait = Attends ton tour.
entry-submit = Jouer ce coup

callout-fork = Fourchette !
callout-block = Parade !
callout-open-three = Trois libre !
callout-capture = Capture !

turn = { $person ->
    [you] À toi de jouer
   *[other] À { $name } de jouer
}
turn-swapped = { $person ->
    [you] Échange : tu as { $mark }
   *[other] Échange : { $name } a { $mark }
}
turn-thinking = { $name } réfléchit
bot-announces = { $moves ->
    [one] « Je gagne en { $moves } coup. »
   *[other] « Je gagne d’ici { $moves } coups. »
}
bot-failed = Le bot s’est arrêté
bot-failed-help = Ta partie est intacte. Réessaie.
ask-confirm = Touche à nouveau pour confirmer.
ask-before-swap = N’ouvre pas trop fort : ton adversaire peut prendre ton camp.
ask-swap = Réponds, ou échange les camps pour prendre ce coup.
ask-centre = Commence au centre.
ask-distant = Joue à trois cases du centre au moins.
ask-propose = Pose { $mark } (encore { $left }). Les camps se choisissent ensuite.
ask-choose = Choisis un camp, ou ajoute deux pierres et laisse le choix.
ask-decide = Choisis un camp.
ask-first-stone = Pose une pierre noire au centre.
ask-confined = Pose la pierre { $number }, pour { $mark }, dans le carré tracé, de { $from } à { $to }.
ask-then-swap = L’adversaire pourra ensuite échanger.
ask-then-more = C’est toi qui poses les trois premières.
ask-take-early = Garde ta couleur ou échange-la. Qui a { $mark } pose la pierre suivante.
ask-take-offers = Garde ou échange, une dernière fois. Noir propose ensuite { $count ->
    [one] 1 point pour la pierre 5.
   *[other] { $count } points pour la pierre 5, et Blanc en choisit un.
}
ask-take-last = Garde ta couleur ou échange-la, une dernière fois. Blanc joue ensuite où il veut, et l’ouverture est finie.
ask-branch = Garde ou échange : un échange suit encore la pierre 5. Ou propose dix places pour la pierre 5, et reste Noir.
ask-fourth = Pose la pierre 4, pour Blanc, où tu veux. Tu diras ensuite combien de points Noir doit proposer pour la 5.
ask-count = Combien de points Noir doit-il proposer pour la pierre 5 ? Plus avantage Blanc, mais l’adversaire peut échanger.
ask-offer = Propose un point pour la pierre 5 de Noir (encore { $left }). Blanc choisit celui qui est joué : qu’ils soient tous bons.
ask-offer-twins = Propose un point pour la pierre 5 de Noir (encore { $left }). Un numéro barré est le reflet de cette proposition : il est exclu.
ask-pick = Choisis le point numéroté qui devient la pierre 5 de Noir : le plus faible, si possible. Tu joues ensuite Blanc où tu veux.
ask-sixth = L’ouverture est finie et les couleurs sont fixées. Pose une pierre blanche où tu veux.
wait-stone = C’est à l’adversaire de poser la pierre { $number } de l’ouverture.
wait-take = L’adversaire peut garder sa couleur ou l’échanger avec toi.
wait-branch = L’adversaire peut garder sa couleur, l’échanger ou proposer dix points pour la pierre 5.
wait-count = L’adversaire dit combien de points Noir doit proposer pour la pierre 5.
wait-offer = L’adversaire propose des points pour la pierre 5 (encore { $left }). Tu en choisiras un.
wait-pick = L’adversaire choisit l’une de tes propositions pour la pierre 5.
ask-foul = Cela forme { $foul } : c’est interdit, et la partie est perdue.
note-foul-points = Une croix rouge marque un coup interdit : Noir perd en y jouant.
foul-overline = six à la suite ou plus
foul-double-four = deux quatre
foul-double-three = deux trois libres
ask-pop = Choisis un de tes jetons de la rangée du bas.
ask-pop-or-claim = La grille est pleine. Retire un jeton ou réclame la nulle.
ask-repeated = Cette position est apparue deux fois. À la troisième, c’est nul.
ask-bomb = Choisis un pion adverse à retirer.
ask-wall = Choisis une case vide à bloquer.
ask-measure = Boucle fermée. Choisis où se fixe le nouveau pion.
ask-last-cell = Prends la dernière case.
ask-two-cells = Choisis deux cases.
ask-second-cell = Choisis maintenant la seconde case.
ask-any-board = Joue sur n’importe quel plateau non terminé.
ask-board = Joue sur le plateau { $board }.
ask-leaving = Le pion estompé en { $cell } disparaît à ce coup.
ask-plies-left = { $left ->
    [one] Plus que { $left } coup avant le match nul.
   *[other] Plus que { $left } coups avant le match nul.
}
ask-avoid = N’aligne pas { $run } pions.
ask-order = Aligne { $run } pions identiques, X ou O.
ask-chaos = Empêche tout alignement de { $run } pions identiques.

result-win = { $person ->
    [you] Tu as gagné !
    [pair] { $name } gagnent !
   *[other] { $name } gagne !
}
result-draw = Match nul
reason-line = { $run } à la suite.
reason-boards = Trois plateaux alignés.
reason-captures = Cinq paires capturées.
reason-chaos = Le Chaos n’a laissé de place à aucune ligne.
reason-board-full = Il n’y a plus de coup possible.
reason-move-limit = Cinquante coups sans ligne.
reason-pop-limit = Cinq cents coups sans ligne.
reason-repetition = La même position est apparue trois fois.
reason-claimed = La grille était pleine, et la nulle a été réclamée.
reason-foul = Noir a formé { $foul }, ce qui est interdit.
reason-agreed = D’un commun accord.
reason-no-line = Plus aucune ligne n’est possible.
reason-own-line = { $person ->
    [you] Tu as
    [pair] { $name } ont
   *[other] { $name } a
} formé une ligne.
reason-resigned = { $person ->
    [you] Tu as
    [pair] { $name } ont
   *[other] { $name } a
} abandonné.
reason-timeout = { $person ->
    [you] Tu as
    [pair] { $name } ont
   *[other] { $name } a
} perdu au temps.

resign-title = Abandonner cette partie ?
resign-text = La victoire ira à { $name }.
restart-title = Relancer cette partie ?
restart-text = Les coups déjà joués seront effacés, et la partie ne comptera pas.
discard-title = Supprimer cette partie ?
discard-text = Ses coups et le score de la série seront effacés. Les parties terminées restent dans ton historique.
discard-arcade = C’est une partie d’arcade. L’abandonner compte comme une défaite.

replay-previous = Précédent

## Spoken by screen readers

said-subject = { $person ->
    [you] Tu
   *[other] { $name }
}
said-placed = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} joué { $mark } en { $cell }.
said-entangled = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} joué { $mark } en { $first } et { $second }.
said-bombed = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} lancé une bombe en { $cell }.
said-walled = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} posé un mur en { $cell }.
said-took = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} pris { $mark }.
said-kept = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} gardé { $mark }.
said-passed = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} choisi d’ajouter deux pions.
said-counted = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} demandé { $count ->
    [one] 1 proposition
   *[other] { $count } propositions
}.
said-offered = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} proposé { $cell }.
said-popped = { said-subject } { $person ->
    [you] as
    [pair] ont
   *[other] a
} retiré le jeton du bas de la colonne { $column }.
said-low-time = { $person ->
    [you] Il te reste moins de dix secondes.
    [pair] { $name } ont moins de dix secondes pour jouer.
   *[other] { $name } a moins de dix secondes pour jouer.
}
said-undone = Le dernier coup a été annulé.
said-captured = Capture en { $first } et { $second }.
said-vanished = { $mark } a disparu de la case { $cell }.
said-collapsed = { $mark } { $number } s’est fixé en { $cell }.
said-board-won = { $mark } a gagné le plateau { $board }.
said-board-drawn = Match nul sur le plateau { $board }.
cell-in-layer = { $cell }, étage { $layer }
cell-in-column = colonne { $column }, rangée { $row }
move-column = Colonne { $column }
move-pop = Retrait en colonne { $column }
move-count = { $count ->
    [one] 1 proposition
   *[other] { $count } propositions
}
move-with-mark = { $mark } en { $cell }
cell-empty = vide
cell-rock = rocher
cell-numbered = { $mark } { $number }
cell-spooky = { $mark } fantôme
cell-spooky-pending = { $mark } fantôme, en attente d’un choix
cell-leaving = prochain à disparaître
cell-offered = choix possible
cell-last = dernier coup
cell-winning = dans la ligne
cell-forbidden = point interdit
cell-in-foul = fait partie du coup interdit
cell-offer = proposition { $number }
cell-twin = reflet de la proposition { $number }
cell-board-won = plateau { $board } gagné par { $mark }
cell-board-drawn = plateau { $board }, match nul
cell-board-live = plateau { $board } en jeu
cell-board-waiting = plateau { $board } ouvert, en attente
small-board-1 = en bas à gauche
small-board-2 = du bas
small-board-3 = en bas à droite
small-board-4 = de gauche
small-board-5 = central
small-board-6 = de droite
small-board-7 = en haut à gauche
small-board-8 = du haut
small-board-9 = en haut à droite

## The rules sheet

rules-title = Comment jouer : { $mode }
rules-goal = But du jeu
rules-turn = À ton tour
rules-measuring = L’effondrement
rules-fouls = Coups interdits
rules-draws = Parties nulles
rules-keys = Clavier
rule-goal-line = Aligne { $run } de tes pions avant ton adversaire, à l’horizontale, à la verticale ou en diagonale.
rule-goal-cube = Aligne { $run } pions avant ton adversaire. La ligne peut tenir sur un seul étage ou traverser les quatre, à la verticale ou selon n’importe quelle diagonale.
rule-goal-avoid = N’aligne pas { $run } de tes pions, que ce soit à l’horizontale, à la verticale ou en diagonale. Qui le fait a perdu.
rule-goal-either = Le joueur qui termine une ligne de { $run } pions identiques gagne, peu importe qui a posé les autres.
rule-goal-order-chaos = L’Ordre commence, et gagne dès que { $run } pions identiques sont alignés, peu importe qui pose le dernier. Le Chaos gagne si le plateau se remplit sans que cela arrive.
rule-goal-ultimate = Aligne trois pions pour gagner un petit plateau, et trois petits plateaux pour gagner la partie. Un plateau nul ne compte pour personne.
rule-goal-pente = Aligne { $run } pierres ou capture cinq paires.
rule-goal-quantum = Aligne trois pions fixés. Si les deux joueurs y arrivent en même temps, on compare le plus grand numéro de chaque ligne : le plus petit des deux l’emporte.
rule-goal-renju = Noir gagne avec exactement cinq pierres à la suite. Blanc gagne avec cinq ou plus, ou si Noir joue un coup interdit.
rule-goal-caro = Aligne exactement cinq pierres. Cinq avec une pierre adverse juste à chaque bout ne gagnent pas, et six non plus. Le bord du plateau ne bloque pas.
rule-turn-line = Pose ton pion sur n’importe quel emplacement libre. Si le plateau se remplit sans qu’une ligne soit formée, c’est match nul.
rule-turn-falling = Choisis une colonne. Ton jeton tombe dans la case libre la plus basse.
rule-turn-pop-out = Lâche un jeton dans une colonne, ou choisis Retirer et ôte l’un des tiens de la rangée du bas. Ceux du dessus tombent, ce qui peut donner une ligne à l’un ou à l’autre. Si les deux en ont une, celui qui a retiré gagne.
rule-pop-out-draws = Sur une grille pleine, le joueur au trait peut réclamer la nulle ou retirer un jeton. C’est aussi nul quand la même position apparaît une troisième fois, ou après cinq cents coups.
rule-fouls = Noir perd s’il pose une pierre qui forme deux trois libres, deux quatre, ou six à la suite ou plus, sauf si elle en aligne aussi exactement cinq. Un quatre est une ligne à laquelle il manque une pierre pour faire cinq. Un quatre libre peut se terminer par les deux bouts. Un trois libre est une ligne dont Noir peut faire un quatre libre avec une pierre de plus, sans coup interdit. Rien n’est interdit à Blanc.
rule-turn-either = Choisis X ou O, et pose-le sur n’importe quelle case vide.
rule-turn-vanish = Pose ton pion sur une case vide. Tu n’en as que trois : en poser un quatrième retire le plus ancien, qui apparaît estompé. Après cinquante coups sans ligne, c’est match nul.
rule-turn-powers = Pose ton pion, ou consacre ton tour à un pouvoir. Une bombe retire un pion adverse. Un mur change une case vide en un rocher qui bloque les deux camps.
rule-turn-pente = Pose une pierre. Si elle enferme exactement deux pierres adverses entre elle et une autre des tiennes, tu les captures. Jouer entre deux pierres adverses est sans danger.
rule-turn-ultimate = Joue sur le plateau éclairé. La case que tu choisis désigne le plateau suivant : une case en haut à gauche envoie ton adversaire sur le plateau en haut à gauche. Si ce plateau est gagné ou plein, ton adversaire peut jouer sur n’importe quel plateau ouvert.
rule-turn-quantum = Choisis deux cases différentes. Ton pion numéroté va sur les deux, ce qui les lie, et reste « fantôme » jusqu’à ce qu’il se fixe sur l’une. Une case peut accueillir plusieurs pions fantômes, jusqu’à ce que l’un d’eux s’y fixe.
rule-measuring = Quand un pion ferme une boucle de cases liées, l’autre joueur choisit sur laquelle de ses deux cases il se fixe. Tous les pions liés sont alors forcés de se fixer aussi, puis ce joueur joue son propre coup.
rule-exact = Il faut aligner exactement { $run } pions. Une ligne plus longue est permise, mais ne compte pas.
rule-rocks = Personne ne peut jouer sur un rocher, et aucune ligne ne le traverse.
rule-clock = Les pendules démarrent après le premier coup, et chaque coup ajoute { $increment } secondes. Qui n’a plus de temps a perdu. Elles s’arrêtent quand la partie n’est pas à l’écran.
rule-keys = Déplace-toi sur le plateau avec les flèches, Début et Fin ; joue avec Entrée ou Espace. X et O choisissent un pion, B une bombe, W un mur, et Échap annule. Appuie sur / pour saisir un coup, par exemple { $example }.

## History, profile and settings

records-loading = Ouverture de tes parties
records-empty-title = Pas encore de partie terminée
records-empty-text = Toutes les parties que tu termines sont gardées ici.
records-failed-title = Tes parties sont inaccessibles
records-failed-text = Le navigateur empêche l’appli d’utiliser son stockage. Autorise les données de site pour cette page, puis recharge-la.
records-title = Par jeu
records-mode = Jeu
verdict-won = Victoire
verdict-drawn = Nul
verdict-lost = Défaite
figure-games = Parties
figure-xp = XP
setting-name = Ton nom
setting-friend-1 = Nom de l’adversaire
setting-friend-2 = Ton partenaire
setting-friend-3 = Son partenaire
setting-graphics = Graphismes
art-pastel = Pastel
art-tabletop = Jeu de société
art-neon = Arcade néon
art-paper = Papier découpé
art-ink = Encre et zen
art-chalk = Tableau noir
graphics-high = Élevés
graphics-high-hint = Toutes les animations et tous les effets.
graphics-balanced = Moyens
graphics-balanced-hint = Les pions bougent. Fond fixe, peu de particules et pas de halo.
graphics-low = Réduits
graphics-low-hint = Ni mouvement ni effets.
percent = { $number } %
setting-face-to-face = Face à face
seating-beside = Côte à côte

## Filtering the history

history-page = { $first }–{ $last } sur { $total }
history-accuracy = Précision : { $percent } %
preview-title = Aperçu
preview-open = Ouvrir cette partie
library-title = Bibliothèque
history-puzzles = Tes problèmes
history-puzzle-text = Trouve la victoire qui t’a échappé.
filter-all = Tout

## Review and the analysis board

retry-wrong = Pas { $move }
study-thinking = Réflexion…
study-failed = L’analyse s’est arrêtée.
study-timeline = Coup
study-actions = Analyse
study-open = Ouvrir le plateau d’analyse
marker-step = étape { $number } de la suite affichée

## Hints

action-hint = Indice
action-suggest = Suggérer
hint-none = Ni victoire ni menace à signaler ici.
hint-win = Étoile : gagne tout de suite.
hint-threat = Triangle : l’adversaire menace de gagner ici.
hint-trap = Triangle : double menace adverse possible ici. Défends maintenant.
hint-fork = Losange : gagne au prochain tour.
hint-danger = Cercle barré : jouer ici fait perdre.
hint-suggestion = L’ordinateur jouerait { $move }.

## Sharing and importing

action-share = Partager
notice-copied = Copié.
notice-not-shared = Le navigateur n’a pas autorisé le partage ou la copie.
record-read = Importer

## Notices

notice-storage-full = Le stockage est plein : impossible d’enregistrer les parties. Tu peux quand même jouer. Libère de l’espace pour enregistrer à nouveau.
notice-storage-blocked = Ce navigateur bloque le stockage : impossible d’enregistrer les parties. Tu peux quand même jouer.
notice-storage-stopped = L’enregistrement ne fonctionne plus. Tu peux quand même jouer, et rien de ce qui est enregistré n’est perdu.
notice-damage = { $count ->
    [one] { $count } enregistrement est endommagé. Il a été mis de côté,
   *[other] { $count } enregistrements sont endommagés. Ils ont été mis de côté,
} et tout le reste a pu être ouvert.
notice-language = Impossible de télécharger cette langue. Vérifie ta connexion, puis choisis-la à nouveau.
notice-update = Une nouvelle version est prête.

## Links and game lines that cannot be opened

problem-title-page = Cette page n’existe pas
problem-title-game = Impossible d’ouvrir cette partie
problem-no-page = Le lien est peut-être mal saisi ou incomplet.
error-empty-line = Le lien ne contient aucune partie.
error-long-line = La partie dépasse la limite de { $limit } caractères.
error-bad-move = Impossible de jouer le coup { $number }, « { $word } ». { $reason }
error-unknown-mode = Aucun jeu ne s’appelle « { $name } ».
error-unknown-option = Aucune option ne s’appelle « { $option } ».
error-repeated = « { $option } » apparaît deux fois.
error-bad-value = « { $value } » n’est pas une valeur possible pour « { $option } ».
error-not-taken = Le jeu { $mode } n’accepte pas l’option « { $option } ».
error-range = La valeur de « { $option } » doit être comprise entre { $min } et { $max }.
error-long-run = Une ligne de { $run } ne tient pas sur un plateau de { $side } cases de côté.
error-needs-free = « { $option } » ne s’utilise qu’avec l’ouverture libre.
error-exact-charges = Les bombes et les murs sont incompatibles avec la ligne exacte.
error-no-pro = L’ouverture Pro demande un côté impair de 7 ou plus, et un centre libre.
error-cell-twice = La case { $cell } apparaît deux fois.
error-floating = Le pion de départ en { $cell } ne repose sur rien.
error-already-won = Les pions de départ forment déjà une ligne.
error-already-fouled = Les pierres de départ alignent déjà six noires ou plus.
error-board-full = Le plateau n’a aucune case vide.

refusal-unreadable = Ce n’est pas un coup.
refusal-off-board = C’est en dehors du plateau.
refusal-game-over = La partie est terminée.
refusal-wrong-kind = Ce type de coup n’est pas possible maintenant.
refusal-occupied = Cette place est prise.
refusal-column-full = Cette colonne est pleine.
refusal-wrong-board = Ce coup doit se jouer sur le plateau éclairé.
refusal-board-closed = Ce plateau est terminé. Choisis-en un autre.
refusal-no-charge = Ce pouvoir est épuisé.
refusal-no-target = Une bombe doit viser un pion adverse.
refusal-same-cell = Un pion fantôme demande deux cases différentes.
refusal-must-measure = Choisis l’une des deux cases du dernier pion.
refusal-must-choose = Choisis d’abord avec les boutons.
refusal-must-centre = Le premier coup doit se jouer au centre.
refusal-near-centre = C’est trop près du centre.
refusal-outside-square = Cette pierre doit être dans le carré central de { $side }×{ $side }.
refusal-must-count = Choisis d’abord le nombre de propositions, de 1 à { $most }.
refusal-must-offer = Propose d’abord un point pour la pierre 5.
refusal-offered-already = Ce point, ou son reflet, est déjà proposé.
refusal-must-pick = Choisis l’un des points proposés.
refusal-not-own-disc = Tu ne peux retirer qu’un de tes jetons de la rangée du bas.
refusal-board-not-full = La nulle ne se réclame que sur une grille pleine.

## The account, sync and backups

status-saved = Enregistré sur cet appareil
status-syncing = Synchronisation
status-progress = Synchronisation, { $percent } %
status-synced = Synchronisé
status-offline = Hors ligne, enregistré ici
status-signed-out = Déconnecté
status-left-behind = Plus associé
status-problem = Pas de synchronisation
status-cannot-save = Enregistrement impossible

account-title = Compte et sauvegarde
account-entrance = Connecte-toi, synchronise tes appareils ou enregistre un fichier.

action-done = Terminé
form-register = Créer un compte
form-renew-codes = Nouveaux codes de secours

link-qr = Le code d’association, sous forme de code QR

client-error-offline = Le serveur est injoignable.
client-error-bad-answer = Aucun serveur de synchronisation ne répond à cette adresse, ou sa version est différente.
client-error-server = Le serveur a eu un problème. Réessaie dans un instant.
client-error-storage = Impossible d’utiliser le stockage de cet appareil. Libère de l’espace ou autorise les données du site, puis recharge.
client-error-overtaken = Le compte a été modifié dans un autre onglet. Réessaie.
client-error-other-account = Cet appareil contient les parties d’un autre compte. Déconnecte-toi d’abord de ce compte, retire-le, ou garde sa progression en mode invité.
client-error-bad-name = Un nom compte de { $min } à { $max } lettres, chiffres, espaces ou - _ . ’ et commence par une lettre ou un chiffre.
client-error-rude-name = Ce nom n’est pas autorisé. Choisis-en un autre.
client-error-name-taken = Ce nom est déjà pris.
client-error-already-named = Le compte a déjà été créé. Si tu n’as pas vu ses codes de secours, ferme cette fenêtre et choisis « { form-renew-codes } ».
client-error-bad-password = Un mot de passe compte de { $min } à { $max } caractères.
client-error-wrong-password = Ce mot de passe est incorrect.
client-error-signed-out = Cet appareil a été déconnecté.
client-error-foreign-origin = Le serveur n’accepte pas cette adresse web. Ouvre l’appli à son adresse habituelle.
client-error-too-large = C’est plus que ce que le serveur accepte en une fois.
client-error-quota = Le stockage en ligne de ton compte est plein.
client-error-server-full = Le serveur n’a pas de place pour de nouvelles données en ce moment.
client-error-throttled = Trop de tentatives. Attends { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} et réessaie.
client-error-not-backup = n’est pas une sauvegarde { app-name }.
client-error-cut-off = est incomplet.
client-error-damaged = est endommagé.
client-error-backup-large = dépasse la limite de { $megabytes } Mo.
client-error-backup-new = vient d’une version plus récente. Mets d’abord l’appli à jour.

## The ways into the solo game. Its own screens are in solo/.

solo-journey = Voyage
solo-puzzles = Problèmes
solo-puzzles-text = Trouve le coup gagnant
solo-lessons = Leçons
solo-lessons-text = Apprends chaque jeu
solo-arcade = Arcade
solo-arcade-text = Gagne sans épuiser tes vies
online = En ligne
online-text = Partie amicale, classée ou salon privé
nodespace = Nodespace
nodespace-text = Gagne du terrain et cerne l’adversaire
solo-progress = Progrès
solo-progress-text = Succès et records
solo-collection = Collection
solo-streak = Jours d’affilée : { $days }
solo-stars = Étoiles : { $stars } sur 3
daily-title = Problème du jour
daily-easy = Facile
daily-hard = Difficile
daily-waiting = Trouve comment gagner
daily-solved = Résolu
challenge-title = Défi du jour
lesson-offer = Leçon
lesson-offer-text = Tu découvres ce jeu ? Sa leçon prend une minute.
unfetched-title = Impossible de télécharger cette section
meter = { $done } sur { $total }
note-xp = +{ $xp } XP
rank-level = Niveau { $level }
rank-next = Encore { $xp } XP
rival-pip = Pip
rival-mo = Mo
rival-sage = Sage
rival-bruno = Bruno
rival-vex = Vex
rival-nyx = Nyx
title-puzzler = Fin limier
title-scholar = Puits de science
title-climber = Alpiniste
title-all-rounder = Touche-à-tout
title-veteran = Vieille garde
title-giant-killer = Terreur des géants
title-stargazer = Astronome
title-legend = Légende

## Privacy

former-player = Ancien joueur
live-guest = Invité { $tag }
live-nickname = { $name } (invité)
live-provisional = { $number } ?
player-page-of = Page de { $name }
name-refused = Les autres ne voient pas ce nom. { $reason }
name-given = Un modérateur en a choisi un pour toi.
notify-of-challenges = Défis et salons
notify-of-mail = Parties par correspondance
notify-of-messages = Messages
notify-of-friends = Demandes d’ami
notify-of-tournaments = Tournois
notify-of-moderation = Avis d’un modérateur
notify-of-lobby = Me prévenir quand quelqu’un veut jouer

## The result of a game. These are on small buttons, and must be short.

result-judging = Analyse…
result-turned = Tournant : coup { $number }
result-steady = Aucun tournant
# $level is a bot's, such as "Hard".
result-try-level = Essayer { $level }
result-lesson = Voir la leçon
result-wins = { $games } gagnées de suite
result-losses = { $games } perdues de suite
result-puzzle = Trouve le gain
result-puzzle-why = Possible au coup { $number }

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = Apparence
group-sound = Son
group-language = Langue
group-about = À propos
setting-scheme = Couleurs
setting-confirm-taps = Toucher deux fois pour jouer
setting-confirm-taps-hint = Le premier appui vise, le second joue. Écrans tactiles uniquement.
setting-coordinates = Coordonnées
setting-move-numbers = Numéros des coups
setting-art = Style visuel
setting-language = Langue de l’appli
setting-language-hint = Les traductions ont été faites par un modèle de langage.
setting-sounds = Sons
setting-music = Musique
setting-music-hint = Improvisée pendant que tu joues, elle suit la tension sur le plateau.
setting-haptics = Vibrations
setting-haptics-hint = Sur les appareils qui peuvent vibrer.
setting-loudness = Volume
setting-callouts = Annonces
setting-callouts-hint = Signale les parades, les captures, les fourchettes (deux menaces à la fois) et les trois libres (trois à la suite, avec de la place aux deux bouts).
setting-foul-points = Points interdits
setting-foul-points-hint = Au Renju, marque les points interdits à Noir.
setting-move-entry = Champ de saisie des coups
setting-move-entry-hint = Le garde visible. La touche / l’ouvre à tout moment.
language-device = Langue de l’appareil
scheme-system = Auto
scheme-light = Claires
scheme-dark = Sombres
confirm-taps-small = Petites cases
confirm-taps-always = Toujours
confirm-taps-never = Jamais
setting-face-to-face-hint = Sur une tablette, l’ami assis en face a sa propre pendule et ses boutons, tournés vers lui.
about-offline-ready = Tout est téléchargé : tu peux jouer hors ligne.
about-offline-not-yet = Le jeu hors ligne n’est pas encore prêt. Il faut un téléchargement complet, via une connexion sécurisée.
about-credits = Logiciel libre sous licence MIT. Polices : Alegreya, Exo 2, Fredoka, Grandstander, JetBrains Mono, Lora, Nunito, Orbitron, Patrick Hand et Vazirmatn (SIL Open Font License). Icônes de Lucide (licence ISC).
group-privacy = Vie privée
setting-usage = Envoyer des statistiques
setting-usage-hint = Chiffres d’usage et rapports de plantage anonymes. Jamais avec Do Not Track ou Global Privacy Control.
group-notifications = Notifications
notify-on = Cet appareil reçoit des notifications quand l’appli est fermée.
notify-off = Cet appareil ne reçoit pas de notifications.
notify-turn-on = Activer dans la boîte de réception
notify-turn-off = Désactiver dans la boîte de réception
