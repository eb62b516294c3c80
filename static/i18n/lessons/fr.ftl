### French. Translated by a language model.

lesson-classic = Trois à la suite
lesson-classic-1 = Tu joues X. Deux de tes pions sont sur la même rangée. Pose le troisième.
lesson-classic-1-done = Trois pions alignés gagnent : à l’horizontale, à la verticale ou en diagonale.
lesson-classic-2 = O a deux pions dans une colonne et gagnera au prochain coup. Empêche-le.
lesson-classic-2-done = Avant chaque coup, regarde ce que ton adversaire pourrait terminer.
lesson-classic-3 = Chaque camp a maintenant deux pions alignés, et c’est à toi. Gagne la partie.
lesson-classic-3-done = Ta victoire passe avant tout. Ne bloque que si tu ne peux pas gagner.

lesson-forks = Les fourchettes
lesson-forks-1 = Trouve un coup qui te donne deux façons de gagner à la fois.
lesson-forks-1-done = C’est une fourchette. O peut bloquer une ligne, et tu termines l’autre.
lesson-forks-2 = O tient deux coins et prépare une fourchette. Trouve un coup qui l’en empêche.
lesson-forks-2-done = Un pion sur un côté crée une menace : O n’a pas le temps de faire sa fourchette.
lesson-forks-3 = O a ouvert dans un coin. Une seule réponse évite la défaite forcée.
lesson-forks-3-done = Quatre lignes passent par le centre. Toute autre réponse permet une fourchette.

lesson-grid-6 = Les bouts libres
lesson-grid-6-1 = Ici, quatre à la suite gagnent. Forme une ligne que O ne peut pas bloquer aux deux bouts.
lesson-grid-6-1-done = C’est un trois libre : ses deux bouts sont vides. Il gagne au prochain tour, quel que soit le bout bloqué.
lesson-grid-6-2 = O a deux pions en diagonale, avec de la place des deux côtés. Empêche-les de devenir un trois libre.
lesson-grid-6-2-done = Ici, même une paire est dangereuse si elle a de la place. Bloque juste à côté.
lesson-grid-6-3 = Trouve le coup qui forme deux paires libres à la fois et gagne en trois coups au plus.
lesson-grid-6-3-done = O peut casser une paire. L’autre devient un trois libre.

lesson-grid-9 = Quand un trois est dangereux
lesson-grid-9-1 = Cinq à la suite gagnent. Transforme ton trois en un quatre libre aux deux bouts.
lesson-grid-9-1-done = Un quatre libre est imparable. Voilà pourquoi il faut répondre à un trois libre.
lesson-grid-9-2 = Cette fois, O a un trois libre. Empêche-le de devenir un quatre libre.
lesson-grid-9-2-done = Bloqué à un bout, il ne peut donner qu’un quatre, que tu bloqueras à son tour.
lesson-grid-9-3 = Un trois à trou est tout aussi dangereux. Empêche celui-ci de devenir un quatre libre.
lesson-grid-9-3-done = Tu peux boucher le trou, ou bloquer l’un des deux bouts.
lesson-grid-9-4 = Tu as deux paires, mais l’une est coincée. Forme un trois libre.
lesson-grid-9-4-done = Un trois bloqué ne menace rien. Un trois libre force une réponse.

lesson-gomoku-13 = Les doubles menaces
lesson-gomoku-13-1 = Tes deux trois sont bloqués à un bout. Trouve un coup qui gagne quand même au prochain tour.
lesson-gomoku-13-1-done = Deux quatre à la fois : Blanc ne peut en bloquer qu’un.
lesson-gomoku-13-2 = Forme deux trois libres avec une seule pierre.
lesson-gomoku-13-2-done = Blanc en bloque un, et l’autre devient un quatre libre.
lesson-gomoku-13-3 = Cette fois, Blanc est à une pierre de former deux trois libres. Empêche-le.
lesson-gomoku-13-3-done = Surveille les points où deux paires adverses se croisent, et prends les devants.

lesson-gomoku-15 = Le quatre-trois
lesson-gomoku-15-1 = Forme un quatre (une ligne à une pierre du cinq), pour ne laisser qu’une réponse à Blanc.
lesson-gomoku-15-1-done = Blanc doit bloquer, donc tu gardes l’attaque. Mais un quatre ne sert qu’une fois : choisis ton moment.
lesson-gomoku-15-2 = Trouve le point qui forme à la fois un quatre et un trois libre.
lesson-gomoku-15-2-done = Blanc doit bloquer le quatre, puis ton trois devient un quatre libre.
lesson-gomoku-15-3 = Blanc a un trois libre. Tu peux encore gagner en trois coups au plus.
lesson-gomoku-15-3-done = Un quatre prime sur un trois. Blanc n’a jamais le temps d’utiliser le sien.

lesson-gomoku-pro = Cinq tout juste, et l’échange
lesson-gomoku-pro-1 = Deux de tes lignes semblent à une pierre du but, mais ici six à la suite ne gagnent pas. Gagne.
lesson-gomoku-pro-1-done = Boucher le trou en aurait aligné six. Il en faut exactement cinq.
lesson-gomoku-pro-2 = Blanc semble avoir deux menaces. Bloque la vraie.
lesson-gomoku-pro-2-done = Le trou donnerait six à la suite : tu peux le laisser.
lesson-gomoku-pro-3 = Noir a ouvert au centre, le meilleur point de tous. Use de ton droit d’échange pour le prendre.
lesson-gomoku-pro-3-done = Un premier coup fort se fait prendre : mieux vaut commencer par un plus faible.

lesson-gomoku-swap2 = L’ouverture Swap2
lesson-gomoku-swap2-1 = Celui qui ouvre pose trois pierres : noire, blanche, noire. Pose la troisième où tu veux.
lesson-gomoku-swap2-1-done = L’adversaire choisit maintenant sa couleur : mieux vaut laisser les deux à égalité.
lesson-gomoku-swap2-2 = Ton adversaire a mal ouvert. Prends la couleur qui est le mieux placée.
lesson-gomoku-swap2-2-done = Deux pierres groupées au centre valent mieux qu’une dans un coin. Dans le doute, ajoutes-en deux et rends le choix.
lesson-gomoku-swap2-3 = Deux pierres ont été ajoutées, et le choix te revient. C’est à Blanc de jouer. Prends la meilleure couleur.
lesson-gomoku-swap2-3-done = Noir a plus de pierres, mais dans les coins. À partir d’ici, il faut en aligner exactement cinq.

lesson-renju = Les coups interdits à Noir
lesson-renju-1 = Six à la suite est interdit à Noir, et perd. Gagne avec exactement cinq.
lesson-renju-1-done = Rien n’est interdit à Blanc, qui aurait gagné avec six aussi.
lesson-renju-2 = Deux trois libres à la fois sont interdits, deux quatre aussi. Gagne en trois coups avec un quatre et un trois.
lesson-renju-2-done = Le quatre-trois est la seule fourchette permise à Noir.
lesson-renju-3 = Une pierre noire en h8 formerait deux trois libres. Fais un quatre qui ne se bloque que là.
lesson-renju-3-done = Noir perd s’il bloque, et perd s’il ne bloque pas. Provoquer l’interdit est l’arme de Blanc.

lesson-taraguchi = L’ouverture Taraguchi-10 du Renju
lesson-taraguchi-1 = La première pierre va au centre, et les quatre suivantes dans des carrés de plus en plus grands autour d’elle. Pose la deuxième dans le carré tracé.
lesson-taraguchi-1-done = Après chacune de ces pierres, l’adversaire peut échanger les couleurs : un coup trop fort ne sert que lui.
lesson-taraguchi-2 = La pierre 5 donne à Noir un trois libre, et Blanc est dispersé. Use du dernier échange pour prendre Noir.
lesson-taraguchi-2-done = Pour être sûr de garder Noir, ton adversaire aurait pu proposer dix points pour la pierre 5.
lesson-taraguchi-3 = Tu proposes dix places pour la pierre 5. Les points barrés reflètent la première : ce serait le même coup. Proposes-en un autre.
lesson-taraguchi-3-done = Blanc choisit le plus faible des dix, puis joue librement.

lesson-caro = Bloqué aux deux bouts
lesson-caro-1 = Cinq avec une pierre adverse à chaque bout ne gagnent pas. Fais les cinq qui comptent.
lesson-caro-1-done = Un seul bout bloqué ne gêne pas, et le bord du plateau ne bloque jamais.
lesson-caro-2 = Le quatre de Blanc est libre des deux côtés, mais une pierre peut encore l’arrêter. Trouve le point.
lesson-caro-2-done = Si Blanc complète de l’autre côté, ses cinq sont prises entre tes deux pierres.
lesson-caro-3 = Un seul de tes deux quatre libres possibles est imparable. Gagne en deux coups.
lesson-caro-3-done = Prolonge ta ligne loin des pierres adverses : un quatre a besoin de deux points libres de leur côté.

lesson-obstacles = Lire les rochers
lesson-obstacles-1 = Un rocher coupe une ligne, comme un pion adverse. Trouve un coup qui gagne au prochain tour.
lesson-obstacles-1-done = Un quatre libre exige une case vide à chaque bout, et il en faut aussi deux à un double quatre.
lesson-obstacles-2 = O a deux trois, dont un seul peut devenir un quatre libre. Arrête-le.
lesson-obstacles-2-done = Les rochers ont bloqué le reste pour toi.
lesson-obstacles-3 = Forme un trois libre : un trois qui a la place de devenir un quatre libre.
lesson-obstacles-3-done = Entre deux rochers, il n’y a pas toujours la place pour cinq. Compte avant de construire.

lesson-powers = Bombes et murs
lesson-powers-1 = O a un quatre libre, qu’aucune parade ne peut arrêter. Choisis la bombe, et survis.
lesson-powers-1-done = Une bombe retire un pion. O peut le remettre : tu ne gagnes donc qu’un tour.
lesson-powers-2 = O menace de gagner. Choisis le mur, et sers-t’en pour bloquer.
lesson-powers-2-done = Un mur bloque comme un pion, mais n’appartient à personne.
lesson-powers-3 = Un O coupe ta ligne. Fais-le sauter à la bombe, pour menacer d’en aligner cinq.
lesson-powers-3-done = La bombe prend ton tour, donc O peut boucher le trou. Utilise-la quand cette réponse t’arrange.

lesson-pente = Les captures
lesson-pente-1 = Deux pierres blanches touchent l’une des tiennes. Joue à l’autre bout pour capturer la paire.
lesson-pente-1-done = Cinq paires capturées gagnent la partie, tout comme cinq à la suite.
lesson-pente-2 = Cette fois, Blanc menace de capturer ta paire. Ne lui laisse aucune capture possible.
lesson-pente-2-done = On ne peut prendre que deux pierres, exactement. Trois à la suite ne risquent rien.
lesson-pente-3 = Blanc a un quatre libre. Seule une capture peut te sauver.
lesson-pente-3-done = Une capture peut briser toute ligne : même un quatre libre ne gagne pas à coup sûr.

lesson-connect-four = Jetons qui tombent
lesson-connect-four-1 = Un jeton tombe dans la case vide la plus basse de sa colonne. Lâches-en un pour en aligner quatre.
lesson-connect-four-1-done = Les diagonales sont les lignes les plus faciles à rater, pour toi comme pour ton adversaire.
lesson-connect-four-2 = Aligne trois jetons sur la rangée du bas, avec de la place aux deux bouts.
lesson-connect-four-2-done = Ton adversaire peut bloquer un bout, et tu prends l’autre.
lesson-connect-four-3 = Un jeton offre à ton adversaire la case du dessus. Joue un coup qui ne le laisse pas gagner.
lesson-connect-four-3-done = En colonne 3 ou 7, ton adversaire aurait gagné au-dessus de ton jeton. Regarde une case plus haut avant de lâcher.

lesson-gravity = Menaces superposées
lesson-gravity-1 = Crée une menace dont la parade t’en donne une autre, juste au-dessus. Gagne en deux coups.
lesson-gravity-1-done = Deux cases gagnantes l’une sur l’autre : impossible de parer les deux.
lesson-gravity-2 = Ton adversaire s’apprête à tendre un piège qui gagne en deux coups. Déjoue-le.
lesson-gravity-2-done = Prends une case dont le piège a besoin, ou crée ta propre menace.
lesson-gravity-3 = Gagne en trois coups au plus. Commence par une menace qui force la réponse de ton adversaire.
lesson-gravity-3-done = Une parade forcée place un jeton juste là où il t’en faut un.

lesson-pop-out = Retirer un jeton
lesson-pop-out-1 = Choisis Retirer, et ôte un de tes jetons de la rangée du bas pour que les autres tombent en ligne.
lesson-pop-out-1-done = Un retrait fait descendre toute la colonne d’un cran.
lesson-pop-out-2 = Ton adversaire menace de gagner des deux côtés, et aucun jeton lâché ne l’empêche. Sauve la partie.
lesson-pop-out-2-done = Qui tient le bas d’une colonne peut briser les lignes au-dessus.
lesson-pop-out-3 = Un retrait donne une ligne aux deux joueurs. Ose le jouer, et gagne.
lesson-pop-out-3-done = Si les deux ont une ligne, celui qui a retiré gagne. Si seul l’adversaire en a une, tu perds.

lesson-odd-even = Rangées paires et impaires
lesson-odd-even-1 = En fin de partie, qui a commencé obtient souvent les rangées impaires. Forme une ligne où il ne manque qu’une case, en rangée 3.
lesson-odd-even-1-done = On ne peut pas encore y jouer, mais elle attendra. Ton adversaire finira par devoir remplir la case du dessous.
lesson-odd-even-2 = Le second joueur obtient souvent les rangées paires. Ici, c’est toi. Forme une ligne où il ne manque qu’une case, en rangée 2.
lesson-odd-even-2-done = Réponds à chaque jeton en jouant par-dessus, et les cases paires sont à toi.
lesson-odd-even-3 = Tu as une case gagnante en rangée 3, et il reste deux colonnes. Joue le coup qui gagne.
lesson-odd-even-3-done = Ton adversaire épuise ses autres coups en premier, et doit jouer sous ta menace.

lesson-misere = Jouer en miroir
lesson-misere-1 = Ici, aligner trois pions fait perdre. Joue un coup qui n’en aligne pas trois.
lesson-misere-1-done = Chacune de tes paires désigne une case à éviter.
lesson-misere-2 = Un seul premier coup évite la défaite forcée. C’est celui qui semble le plus dangereux.
lesson-misere-2-done = Le centre n’a pas de case opposée : tu peux donc jouer en miroir tous les coups suivants.
lesson-misere-3 = Imite le coup de O en miroir : joue juste en face, de l’autre côté du centre.
lesson-misere-3-done = O tient l’autre bout de chaque ligne que tu pourrais former par le centre.
lesson-misere-4 = Joue encore en miroir.
lesson-misere-4-done = Tu ne peux former une ligne qu’après que O a formé son reflet : tu ne perds donc jamais.

lesson-vanish = Compter à l’avance
lesson-vanish-1 = Ton pion estompé disparaît quand tu joues : l’une de tes paires ne peut donc pas être complétée. Gagne avec l’autre.
lesson-vanish-1-done = Seuls tes deux pions les plus récents peuvent faire partie de ta prochaine ligne.
lesson-vanish-2 = Le pion estompé de O va disparaître aussi. Bloque la vraie menace.
lesson-vanish-2-done = Une paire qui contient le pion estompé ne menace rien.
lesson-vanish-3 = Crée une menace que O ne peut pas bloquer, et gagne au prochain tour.
lesson-vanish-3-done = O est gêné par son propre pion sur le départ : impossible de le remplacer au tour où il disparaît.

lesson-wild = X ou O, au choix
lesson-wild-1 = Tu peux jouer X ou O, et qui termine une ligne de trois pions identiques l’emporte. Gagne.
lesson-wild-1-done = Peu importe qui a posé les deux premiers.
lesson-wild-2 = Deux pions identiques sur une ligne libre, c’est un cadeau. Joue un coup qui ne laisse aucune victoire à ton adversaire.
lesson-wild-2-done = Pose l’autre pion sur une ligne, et cette ligne est morte.
lesson-wild-3 = Le premier joueur peut forcer la victoire, depuis une seule case. Trouve-la.
lesson-wild-3-done = Après le centre, réponds à chaque coup par le même pion sur la case opposée.

lesson-wild-4 = Les coups sûrs
lesson-wild-4-1 = Qui termine une ligne de quatre pions identiques, X ou O, l’emporte. Trouve un coup gagnant.
lesson-wild-4-1-done = À chaque tour, vérifie les deux pions et les deux diagonales.
lesson-wild-4-2 = Laisser trois pions identiques sur une ligne libre fait perdre. Joue un coup qui ne laisse aucune victoire à ton adversaire.
lesson-wild-4-2-done = Au début, la plupart des coups sont sûrs. Reste à savoir qui en manquera.
lesson-wild-4-3 = Il reste peu de coups sûrs. Trouves-en un.
lesson-wild-4-3-done = Compte les coups sûrs qui restent : le dernier doit te revenir.

lesson-order-chaos = Ordre et Chaos
lesson-order-chaos-1 = Tu es l’Ordre, et tu veux aligner cinq pions identiques. Trouve un coup qui gagne au prochain tour.
lesson-order-chaos-1-done = Quatre pions identiques au milieu d’une ligne se complètent par l’un ou l’autre bout.
lesson-order-chaos-2 = Cette fois, tu es le Chaos. L’Ordre menace d’en aligner cinq : empêche-le.
lesson-order-chaos-2-done = Le Chaos bloque avec l’autre pion. Le même pion ferait gagner l’Ordre.
lesson-order-chaos-3 = L’Ordre va aligner quatre pions au milieu d’une rangée. Tu es le Chaos : empêche-le.
lesson-order-chaos-3-done = Trois pions identiques dans le carré intérieur exigent une réponse immédiate.

lesson-ultimate = Où envoyer l’adversaire
lesson-ultimate-1 = La case où tu joues désigne le petit plateau de ton adversaire. Envoie O sur le plateau central.
lesson-ultimate-1-done = La case centrale de tout petit plateau envoie la réponse sur le plateau central.
lesson-ultimate-2 = Gagne le petit plateau où l’on t’envoie.
lesson-ultimate-2-done = Trois petits plateaux alignés gagnent la partie. Un joueur envoyé sur un plateau terminé en choisit librement un autre.
lesson-ultimate-3 = O peut gagner certains petits plateaux tout de suite. Envoie O là où il n’y en a aucun à gagner.
lesson-ultimate-3-done = L’endroit où un coup envoie ton adversaire compte souvent plus que le coup lui-même.
lesson-ultimate-4 = O est à un petit plateau de gagner la partie. Envoie O là où tu ne risques rien.
lesson-ultimate-4-done = En fin de partie, repère les plateaux où ne pas envoyer l’adversaire, et méfie-toi de ceux qui sont fermés.

lesson-qubic = Les diagonales du cube
lesson-qubic-1 = Les quatre étages forment un seul cube, et une ligne peut les traverser tout droit. Gagne.
lesson-qubic-1-done = La même case aux quatre étages forme une ligne.
lesson-qubic-2 = Une ligne peut aussi pencher, en se décalant d’une case à chaque étage. Gagne.
lesson-qubic-2-done = Vue de côté, c’est une diagonale ordinaire.
lesson-qubic-3 = O a trois pions sur une ligne qui va d’un coin du cube au coin opposé. Bloque-la.
lesson-qubic-3-done = Il y a quatre de ces grandes diagonales, et ce sont les plus faciles à rater.
lesson-qubic-4 = Trouve la case qui forme deux lignes de trois et gagne au prochain tour.
lesson-qubic-4-done = Un coin est sur sept lignes, comme chacune des huit cases du milieu. Les autres sont sur quatre.

lesson-quantum = L’effondrement quantique
lesson-quantum-1 = Ici, un pion se pose sur deux cases à la fois : on le dit « fantôme ». Choisis-en deux, n’importe lesquelles.
lesson-quantum-1-done = Il n’est avec certitude sur aucune des deux, et d’autres pions peuvent les partager.
lesson-quantum-2 = Les pions lient leurs cases. Pose le tien pour que les liens forment une boucle.
lesson-quantum-2-done = Une boucle s’effondre. Ton adversaire choisit où se fixe le dernier pion, et les autres suivent.
lesson-quantum-3 = O a fermé une boucle : à toi de décider où se fixe son dernier pion. Choisis la case qui gagne.
lesson-quantum-3-done = Un seul choix fixe tous les pions liés. Suis chaque chaîne avant de fermer une boucle.
