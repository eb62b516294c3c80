### French. Translated by a language model.

## Pip

pip-start-1 = On joue ! On joue ! J’adore quand on joue !
pip-start-2 = J’ai joué contre l’oiseau du lac. Match nul.
pip-start-3 = Bonne chance ! Bonne chance ! C’est rigolo à dire.
pip-start-4 = J’ai un plan ! C’est quoi, le tien ? Pareil !
pip-start-5 = Tout juste sorti de l’œuf et prêt, prêt, prêt !

pip-threat-1 = Presque ! Presque ! Oups. J’ai parlé tout haut ?
pip-threat-2 = Regarde pas ma ligne ! Jolie ligne, jolie ligne.
pip-threat-3 = Encore un ! Encore un ! J’ai les plumes qui frisent !
pip-threat-4 = C’est moi qui ai fait ça ? C’est moi ! C’est moi !
pip-threat-5 = Ferme ton bec, Pip, tu vas gagner ! Gagner !

pip-block-1 = Parade ! Parade ! J’ai appris un mot !
pip-block-2 = Hé, j’allais là ! C’est qui qui copie, hein ?
pip-block-3 = Boum ! Comme la fois avec la fenêtre.
pip-block-4 = Tu l’as vu ! Tu l’as vu ! J’ai pas fait cui, pourtant !
pip-block-5 = Joli coup ! Joli coup ! Tu me le prêtes ?

pip-fork-1 = Par ici ? Par là ? Par ici ? Par là ?
pip-fork-2 = Deux menaces, et je n’ai qu’un bec !
pip-fork-3 = Oh oh. Oh oh. Ça fait un oh oh chacune.
pip-fork-4 = Hé ! Tout faire en double, c’est mon truc, mon truc !

pip-trap-1 = Même ma menace a un écho ! Un écho !
pip-trap-2 = Ici ou là ! Ici ou là ! Je tiens plus en place !
pip-trap-3 = Une fourchette ! Moi qui mange avec le bec !

pip-turnaround-1 = C’est à moi de dire aïe ? Déjà ? Aïe, aïe !
pip-turnaround-2 = Je gagne presque, tu gagnes presque ! Tu copies !
pip-turnaround-3 = Attends, attends ! Le miroir est à l’envers !
pip-turnaround-4 = C’était moi, le chat ! Un chat ? Où ça, où ça ?

pip-won-1 = Gagné ! Gagné ! Il est content, Coco !
pip-won-2 = C’est toi qui m’as tout appris ! Tout appris !
pip-won-3 = Quand je vais raconter ça à l’oiseau du lac !
pip-won-4 = Belle partie ! Belle partie ! Encore ? Encore ?

pip-lost-1 = Tu as gagné ! Gagné ! Ça, je vais le copier !
pip-lost-2 = Tombé du perchoir ! On refait, on refait !
pip-lost-3 = Hourra ! Hourra ! Ah, c’est ton hourra à toi.

pip-drawn-1 = Comme toi ! Comme toi ! Mon score préféré !
pip-drawn-2 = Égalité ! Égalité ! On est tout pareils !

## Mo

mo-start-1 = Tu as ton casque ? Bien. Moi, j’en ai deux.
mo-start-2 = Avant de commencer, repère la sortie de secours.
mo-start-3 = Aucun incident pour l’instant. C’est louche.
mo-start-4 = J’ai évalué les risques. Il fallait rester au lit.
mo-start-5 = Sur ce chantier, ni course ni ligne brusque.

mo-threat-1 = Euh, attention la tête. Ligne presque finie.
mo-threat-2 = Plus qu’une brique. Pourvu qu’elle soit d’aplomb.
mo-threat-3 = Je crois que j’attaque. Il y a un formulaire ?
mo-threat-4 = Prudence : taupe au travail. Risque de victoire.
mo-threat-5 = Pardon ! J’aurais dû mettre des cônes autour.

mo-block-1 = Chantier fermé ? Tu as raison. Sécurité d’abord.
mo-block-2 = Oh, le beau mur. Qui t’a fait les joints ?
mo-block-3 = Ouf. J’avais le vertige sur cet échafaudage.
mo-block-4 = Je savais bien qu’il fallait un permis de construire.
mo-block-5 = Une parade aux normes. J’en suis tout ému.

mo-fork-1 = Deux fissures et une seule truelle !
mo-fork-2 = Évacuez ! Paniquez, mais en rang !
mo-fork-3 = Ce n’était pas dans les consignes de sécurité.
mo-fork-4 = Oh là là. C’était un trou porteur.

mo-trap-1 = Deux façons de gagner. Dont une de secours.
mo-trap-2 = Recule, s’il te plaît. Ça tombe des deux côtés.
mo-trap-3 = La seconde menace, c’était juste au cas où !

mo-turnaround-1 = Ça m’apprendra à sortir de ma galerie !
mo-turnaround-2 = Qui a fait pivoter la grue ?
mo-turnaround-3 = Je lève le nez un instant, et voilà la tuile !
mo-turnaround-4 = Aux abris ! Je n’ai jamais aimé attaquer.

mo-won-1 = J’ai gagné ? Tout le monde va bien ?
mo-won-2 = Chantier livré, et pas un orteil écrasé.
mo-won-3 = C’est du béton. Je peux arrêter de trembler ?
mo-won-4 = Victoire ! Je vais fêter ça à la tisane tiède.

mo-lost-1 = Ça ira dans le registre des accidents.
mo-lost-2 = Du travail soigné. Je serai sous la brouette.
mo-lost-3 = Je savais qu’il fallait un mur derrière le mur.

mo-drawn-1 = Match nul. Rien n’est tombé sur personne. Parfait.
mo-drawn-2 = Pile de niveau. J’ai vérifié la bulle deux fois.

## Sage

sage-start-1 = Assieds-toi. La mousse te fera une place.
sage-start-2 = Je suis partie au printemps pour être à l’heure.
sage-start-3 = Qui habite au centre use moins ses pattes.
sage-start-4 = Prends ton temps. J’ai un siècle devant moi.
sage-start-5 = Toute partie commence sans bruit. La laitue aussi.

sage-threat-1 = Même lente, la rivière arrive à ta porte.
sage-threat-2 = La prune est mûre. Je le dis en passant.
sage-threat-3 = Plus qu’un pas. Peut-être dès cette année.
sage-threat-4 = Qui regarde les nuages oublie le sentier.
sage-threat-5 = Méfie-toi de la tortue qui dort.

sage-block-1 = À portail fermé, sieste assurée.
sage-block-2 = La racine trouve un roc. La racine a le temps.
sage-block-3 = Toute graine ne finit pas en salade.
sage-block-4 = Tu as remarqué. Le lièvre, lui, jamais.
sage-block-5 = Soit. Où l’on m’arrête, je suis chez moi.

sage-fork-1 = On ne court pas deux lièvres. Un seul m’a suffi.
sage-fork-2 = S’il pleut des deux côtés, admire la pluie.
sage-fork-3 = Deux portails ouverts, et moi avec ces pattes.
sage-fork-4 = À mauvaise fortune, bonne carapace.

sage-trap-1 = Tous les chemins mènent à ma laitue.
sage-trap-2 = Rattrape une feuille, l’autre touche le sol.
sage-trap-3 = Petit à petit, puis des deux côtés.

sage-turnaround-1 = Le vent tourne plus vite que moi.
sage-turnaround-2 = Tiens. La laitue se rebiffe.
sage-turnaround-3 = Qui secoue le prunier reçoit la prune.
sage-turnaround-4 = Je hausse un sourcil. Laisse-lui le temps.

sage-won-1 = Rien ne sert de courir. Je l’ai toujours dit.
sage-won-2 = La gloire passe. Je la mâcherai lentement.
sage-won-3 = Récolte perdue n’empêche pas de semer.
sage-won-4 = Voilà. Et le thé est encore chaud.

sage-lost-1 = Sur le dos, la tortue découvre le ciel.
sage-lost-2 = Deux cents ans, et encore une leçon.
sage-lost-3 = Bien joué. Je serai vexée vers l’hiver.

sage-drawn-1 = L’étang a le même niveau sur les deux rives.
sage-drawn-2 = Personne n’est arrivé. Quelle belle promenade.

## Bruno

bruno-start-1 = Moteur ! Et le moteur, c’est MOI !
bruno-start-2 = Mon plan ? Tout droit ! L’autre ? PLUS VITE !
bruno-start-3 = Défenses lustrées ! Ventre plein ! EN PISTE !
bruno-start-4 = Tu entends le tonnerre ? C’est moi qui m’échauffe !
bruno-start-5 = Peu importe qui gagne, à l’arrivée, CÂLIN !

bruno-threat-1 = DERNIÈRE LIGNE DROITE ! Chaud devant !
bruno-threat-2 = Je flaire l’arrivée ! Ça sent la TRUFFE !
bruno-threat-3 = Regarde ton rétro ! Tout ça, c’est du sanglier !
bruno-threat-4 = Encore un effort ! Sortez le drapeau !
bruno-threat-5 = POUET POUET ! Là, je suis discret !

bruno-block-1 = OUILLE ! Qui a garé ça là ?
bruno-block-2 = En plein dans le groin ! HA ! Bien joué !
bruno-block-3 = Alors c’est à ÇA que servent les freins !
bruno-block-4 = Comment tu as su ? C’est parce que je crie ?
bruno-block-5 = Droit dans la paille ! J’ADORE la paille !

bruno-fork-1 = Tu me doubles des DEUX côtés ? Quel coup de volant !
bruno-fork-2 = À gauche ! Non, à droite ! Nom d’une TRUFFE !
bruno-fork-3 = Deux voies ! Même moi, je ne suis pas si large !
bruno-fork-4 = On ne m’avait pas parlé des VIRAGES !

bruno-trap-1 = Deux attaques ! Une par DÉFENSE !
bruno-trap-2 = Choisis ta voie, camarade ! Je prends l’autre !
bruno-trap-3 = Toute la harde DÉBOULE ! Et ce n’est que moi !

bruno-turnaround-1 = HOLÀ ! D’où tu sors, toi ?
bruno-turnaround-2 = HA ! Ça, c’est une COURSE !
bruno-turnaround-3 = Hé ! Je mange MA propre poussière !
bruno-turnaround-4 = Quel dérapage ! J’en ai les soies dressées !

bruno-won-1 = L’ARRIVÉE ! Et maintenant, comment on s’arrête ?
bruno-won-2 = OUI ! Monte, il y a de la place sur le podium !
bruno-won-3 = Quelle course ! Tournée de châtaignes pour tous !
bruno-won-4 = TOUR D’HONNEUR ! Grimpe, camarade !

bruno-lost-1 = QUEL FINAL ! Viens là, dans mes pattes !
bruno-lost-2 = Je ne pleure pas ! C’est de la boue ! De FIERTÉ !
bruno-lost-3 = Battu d’un groin ! Pour toi, hip hip HOURRA !

bruno-drawn-1 = PHOTO-FINISH ! Et on est superbes dessus !
bruno-drawn-2 = Groin à groin ! On partage la truffe !

## Vex

vex-start-1 = Entre donc, trésor. Je viens de refaire les voilages.
vex-start-2 = Assieds-toi. On a du mal à repartir de chez moi.
vex-start-3 = De la visite ! Et juste à l’heure du dîner.
vex-start-4 = Une partie amicale. Je suis si attachante.
vex-start-5 = Je te serrerais bien la main, mais laquelle choisir ?

vex-threat-1 = Oh, ça ? Un simple fil qui dépasse, trésor.
vex-threat-2 = Admire donc le plafond un instant.
vex-threat-3 = Un dernier point. Ne bouge pas, veux-tu ?
vex-threat-4 = Encore du thé ? Inutile de regarder le plateau.
vex-threat-5 = Le couvert est presque mis.

vex-block-1 = Doucement, trésor. C’était ma plus belle soie.
vex-block-2 = Tu fais même la poussière ? Quelle attention.
vex-block-3 = C’était cousu de fil blanc, je te l’accorde.
vex-block-4 = Tu déclines mon invitation ? J’en ai d’autres.
vex-block-5 = Un coup de ciseaux. Et c’était du sur-mesure.

vex-fork-1 = Huit yeux, et je n’ai rien vu venir.
vex-fork-2 = Ta propre toile ? Dans mon salon ? Quelle audace.
vex-fork-3 = Exquis. Il me faut le nom de ta dentellière.
vex-fork-4 = Voilà donc ce que ressentent mes invités.

vex-trap-1 = Soie ou dentelle, trésor ? Les deux tiennent bien.
vex-trap-2 = Tire le fil de ton choix. J’insiste.
vex-trap-3 = Deux portes, et chacune mène à la salle à manger.

vex-turnaround-1 = Tiens, tiens. Ma visite a des dents.
vex-turnaround-2 = Trésor, on ne pourchasse pas son hôtesse.
vex-turnaround-3 = Qui a touché à mon plan de table ?
vex-turnaround-4 = J’ai failli en perdre le fil. Et ma tasse.

vex-won-1 = Et voilà. Emballé, avec un petit nœud.
vex-won-2 = La soie te va à ravir, trésor. Je le savais.
vex-won-3 = Une soirée délicieuse. Ça va de soie.
vex-won-4 = Tu m’as donné du fil à retordre. J’ai adoré.

vex-lost-1 = Tu files déjà ? Et avec ma victoire, en plus.
vex-lost-2 = Superbe. Je fais la révérence de tous mes genoux.
vex-lost-3 = Me voilà toute détricotée. Reviens vite.

vex-drawn-1 = Match nul. Nous aurons au moins tissé des liens.
vex-drawn-2 = Personne n’a été mangé. Curieuse réception.

## Nyx

nyx-start-1 = Le ciel est dégagé. Commençons.
nyx-start-2 = Bonsoir. J’ai baissé la lampe. Elle me distrait.
nyx-start-3 = Si je vois la fin, je te le dirai.
nyx-start-4 = Toute constellation commence dans le noir.
nyx-start-5 = Lentille polie. Ailes pliées. Prête.

nyx-threat-1 = Je suis à un coup de gagner. Autant le savoir.
nyx-threat-2 = Il manque une étoile. Je sais où elle va.
nyx-threat-3 = Un alignement approche. Regarde bien.
nyx-threat-4 = Prévision : une éclipse, à mon prochain coup.
nyx-threat-5 = Cette faible lueur est une menace. Elle est proche.

nyx-block-1 = Exact. C’était le bon point.
nyx-block-2 = Un nuage, juste là où je regardais.
nyx-block-3 = Bien observé. Je corrige ma carte.
nyx-block-4 = Éclipsée. Et avec précision.
nyx-block-5 = Tu l’as vu sans télescope. Je note.

nyx-fork-1 = Deux menaces. Une réponse. Le calcul est pour toi.
nyx-fork-2 = Une étoile double. Heureuse de l’avoir vue.
nyx-fork-3 = J’ai vérifié chaque orbite. La victoire est à toi.
nyx-fork-4 = Je vois ta victoire d’ici. Elle brille fort.

nyx-trap-1 = Deux menaces. Tu n’en éclipseras qu’une.
nyx-trap-2 = C’est déjà fait. La lumière est en route.
nyx-trap-3 = Tout chemin mène à mon étoile. J’ai vérifié.

nyx-turnaround-1 = Mouvement rétrograde. À moi de défendre.
nyx-turnaround-2 = Le ciel a tourné. Je tourne la lunette.
nyx-turnaround-3 = Ta comète est à un coup de l’impact.
nyx-turnaround-4 = De l’ombre à la flamme. Tu as mon attention.

nyx-won-1 = Les astres s’alignent. Affaire de calcul, surtout.
nyx-won-2 = Observation terminée. Merci de ta compagnie.
nyx-won-3 = Cette nuit est à moi. Le ciel sera là demain.
nyx-won-4 = Un coup a fait la différence. Cherche-le.

nyx-lost-1 = Tu gagnes. Une étoile portera ton nom.
nyx-lost-2 = Ma carte était fausse. Ainsi naît une découverte.
nyx-lost-3 = Tu brilles plus que la lampe. Je pèse mes mots.

nyx-drawn-1 = Équinoxe. Autant de jour que de nuit.
nyx-drawn-2 = Une orbite stable. Personne ne tombe.
