### Spanish. Translated by a language model. The English catalog explains this one.

## Pools

say-noted =
    3 anotado
    2 consta
    1 era de esperar
    1 mm
say-good =
    2 bien
    2 limpio
    1 nos vale
    1 eficaz
say-bad =
    2 qué chapuza
    2 lástima
    1 era evitable
    1 saldrá caro
say-graph =
    3 el grafo
    2 el mapa
    1 la red

## Annotating. It always marks these.

say-capture =
    3 { $node } capturado. <good>
    2 { $node } ya es nuestro
    1 uno más: { $node }
say-loss =
    3 { $node } perdido. <bad>
    2 se queda con { $node }
    1 adiós a { $node }. <noted>
say-their-bridge =
    3 puente { $node } cortado. <good>
    2 { $node } capturado. se le cae la línea
    1 más allá de { $node }, se queda a oscuras
say-our-bridge =
    3 puente { $node } cortado. <bad>
    2 { $node } perdido. se nos cae la línea
    1 más allá de { $node }, quedamos a oscuras
say-contest =
    2 { $node } disputado. ahora, a esperar
    2 presión sobre { $node }
    1 a ver si responde en { $node }
say-fortify =
    2 { $node } gana grosor
    1 un muro en { $node }. <noted>
    1 { $node } sube de precio

## Observing

say-opening =
    2 hay enlace. <graph>, en calma
    2 dos nodos por bando. empezamos
    1 primero mirar. luego decidir
say-push =
    3 empuja hacia el { $way }. en { $node }
    2 avanza al { $way }, sobre { $node }
    1 rumbo { $way }. { $node }
say-ahead =
    2 <graph> se inclina a favor
    2 por delante. de momento
    1 más nuestros que suyos. <good>
say-behind =
    2 <graph> se inclina en contra
    2 por detrás. <noted>
    1 más suyos que nuestros
say-level =
    2 a la par. <noted>
    2 <graph> contiene el aliento
    1 poca diferencia

## Drifting

say-drift =
    1 toda arista es de ida y vuelta
    1 hoy el ventilador suena más
    1 alguien dibujó <graph> un día
    1 los núcleos no se mueven. qué paz
    1 quizá también nos esté leyendo
    1 llueve sobre la antena
    1 a un nodo le da igual su dueño

## Reflecting. A recollection is of a real contract, so it must claim no more than the English does.

say-shift =
    2 ha cambiado. no me cabe duda
    2 otra mano sobre los mismos nodos
    1 olvida lo que era. vuelve a mirar
say-won =
    2 contrato cerrado. ganamos. <good>
    2 victoria. nunca dudé de la forma
    1 <graph> ya tiene dueño. nosotros
say-lost =
    2 contrato cerrado. perdimos
    2 derrota. el motivo, en el registro
    1 <graph> ya tiene dueño. el rival
say-recall-beat-it =
    2 ya vencimos a uno así. turno { $turn }
    1 mismas mañas en amenaza { $threat }. ganamos
say-recall-lost-to-it =
    2 ya perdimos con uno así. turno { $turn }
    1 mismas mañas en amenaza { $threat }. perdimos
say-recall-unbroken =
    2 una vez: { $turn } turnos, nunca aislados
    1 aquel triunfo, amenaza { $threat }. sin cortes
say-recall-won =
    2 recuerdo ganar en el turno { $turn }
    1 ya hemos ganado en amenaza { $threat }
say-recall-lost =
    2 recuerdo perder en el turno { $turn }
    1 una vez se nos escapó la amenaza { $threat }
say-aggressive =
    1 solo sabía ir hacia delante
    1 mucha rama y poca raíz. siempre
say-defensive =
    1 confía en los muros. siempre lo hará
    1 prefiere conservar a conquistar
say-adaptive =
    1 era un espejo. le pusimos cara
    1 cada jugada suya era una respuesta
say-asymmetric =
    1 un nombre. más de una mente
    1 nunca piensa seguir siendo el mismo

## Directions, for { $way }

say-way-north = norte
say-way-north-east = noreste
say-way-east = este
say-way-south-east = sureste
say-way-south = sur
say-way-south-west = suroeste
say-way-west = oeste
say-way-north-west = noroeste
