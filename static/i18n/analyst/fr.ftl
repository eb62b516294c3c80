### French. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 noté
    2 consigné
    1 comme prévu
    1 hum
say-good =
    2 bien
    2 propre
    1 ça ira
    1 efficace
say-bad =
    2 pas propre
    2 dommage
    1 évitable
    1 ça se paiera
say-graph =
    3 le graphe
    2 la carte
    1 le réseau

## Annotating. It always marks these.

say-capture =
    3 { $node } capturé. <good>
    2 { $node } est à nous
    1 un de plus : { $node }
say-loss =
    3 { $node } perdu. <bad>
    2 il tient { $node }
    1 adieu { $node }. <noted>
say-their-bridge =
    3 pont { $node } coupé. <good>
    2 { $node } capturé. sa ligne est morte
    1 après { $node }, tout s’éteint chez lui
say-our-bridge =
    3 pont { $node } coupé. <bad>
    2 { $node } perdu. notre ligne est morte
    1 après { $node }, tout s’éteint chez nous
say-contest =
    2 { $node } contesté. on attend
    2 pression sur { $node }
    1 voyons s’il répond en { $node }
say-fortify =
    2 { $node } s’épaissit
    1 un mur en { $node }. <noted>
    1 le prix de { $node } monte

## Observing

say-opening =
    2 liaison établie. <graph> dort
    2 deux nœuds chacun. commençons
    1 observer d’abord. décider ensuite
say-push =
    3 il pousse { $way }. en { $node }
    2 il avance { $way }, sur { $node }
    1 cap { $way }. { $node }
say-ahead =
    2 <graph> penche de notre côté
    2 en tête. pour l’instant
    1 avantage à nous. <good>
say-behind =
    2 <graph> penche de son côté
    2 à la traîne. <noted>
    1 il en a plus que nous
say-level =
    2 à égalité. <noted>
    2 <graph> retient son souffle
    1 ça se joue à peu

## Drifting

say-drift =
    1 toute arête va dans les deux sens
    1 le ventilateur force, aujourd’hui
    1 quelqu’un a tracé <graph>, jadis
    1 un noyau ne bouge jamais. reposant
    1 il nous lit peut-être aussi
    1 il pleut sur l’antenne
    1 un nœud se moque de qui le tient

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 il a changé. aucun doute
    2 une autre main sur les mêmes nœuds
    1 oublie ce qu’il était. observe
say-won =
    2 contrat clos. gagné. <good>
    2 gagné. je n’ai jamais douté du tracé
    1 affaire réglée. à nous <graph>
say-lost =
    2 contrat clos. perdu
    2 perdu. la raison est dans le journal
    1 affaire réglée. à lui <graph>
say-recall-beat-it =
    2 on a battu un des siens. tour { $turn }
    1 mêmes manies en menace { $threat }. on a gagné
say-recall-lost-to-it =
    2 un des siens nous a battus. tour { $turn }
    1 mêmes manies en menace { $threat }. on a perdu
say-recall-unbroken =
    2 une fois : { $turn } tours, jamais isolés
    1 ce succès en menace { $threat }. rien d’isolé
say-recall-won =
    2 je revois une victoire au tour { $turn }
    1 on a déjà gagné en menace { $threat }
say-recall-lost =
    2 je revois une défaite au tour { $turn }
    1 un jour, la menace { $threat } nous a échappé
say-aggressive =
    1 il n’a jamais su qu’avancer
    1 tout en branches, rien en racines
say-defensive =
    1 il croit aux murs. pour toujours
    1 il aime mieux garder que prendre
say-adaptive =
    1 un miroir. on lui a prêté un visage
    1 chaque coup répondait au nôtre
say-asymmetric =
    1 un seul nom. plus d’un esprit
    1 il ne compte jamais rester le même

## Directions, for { $way }

say-way-north = au nord
say-way-north-east = au nord-est
say-way-east = à l’est
say-way-south-east = au sud-est
say-way-south = au sud
say-way-south-west = au sud-ouest
say-way-west = à l’ouest
say-way-north-west = au nord-ouest
