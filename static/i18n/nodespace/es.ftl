### Spanish. Translated by a language model. The English catalog explains this one.

## Names

ns-contract = Contrato
ns-kind-control = Control territorial
ns-kind-encirclement = Cerco de nodos
ns-kind-severance = Ruptura de red
ns-kind-marathon = Maratón de supremacía
ns-kind-training = Contrato guiado
ns-kind-mapping = Mapeo de red
ns-kind-doctrine = Doctrina propia
# The A is for threat.
ns-kind-at = { $kind } A{ $threat }
ns-topology-clustered = En racimos
ns-topology-linear = Lineal
ns-topology-radial = Radial
ns-topology-mapping = Con cortafuegos
ns-opponent-aggressive = Agresivo
ns-opponent-defensive = Defensivo
ns-opponent-adaptive = Adaptativo
ns-opponent-asymmetric = Asimétrico
ns-character-aggressive = Ataca todo lo que alcanza y casi nunca fortifica. Sus líneas son largas y finas. La previsión de su turno siempre se cumple.
ns-character-defensive = Fortifica pronto, apuntala lo que le disputas y solo ataca lo que sale barato. La previsión de su turno siempre se cumple.
ns-character-adaptive = Responde a tu juego. Acelera si corres, tantea tu suministro si te atrincheras y repara el suyo cuando peligra. Una de cada diez previsiones es un farol.
ns-character-asymmetric = No juega igual de principio a fin, y gana acciones con el tiempo. Vigila el cambio. Una de cada cuatro previsiones es un farol.
ns-title-novice = Novato
ns-title-runner = Mensajero
ns-title-operator = Operador
ns-title-analyst = Analista
ns-title-architect = Arquitecto
ns-title-ghost = Fantasma
ns-colour-amber = Ámbar
ns-colour-green = Verde
ns-colour-ice = Hielo
ns-colour-rose = Rosa
ns-colour-bone = Hueso
# For an empty list of nodes or actions.
ns-none = nada
ns-of = { $part }/{ $whole }
ns-versus = { $own }:{ $other }

## The contract board

# At most 4 letters each.
ns-bar-reputation = Rep
ns-bar-credits = Cr
ns-welcome = Toma una red nodo a nodo, mantén tu suministro y aprende a leer a quien tienes enfrente. No hay reloj.
ns-contracts = Contratos
ns-under-way = En curso
ns-resume = Continuar
ns-turn-of = Turno { $turn } de { $limit }
ns-turns = { $count } turnos
ns-pays = Paga { $credits } créditos y { $reputation } de reputación
ns-threat = Amenaza
ns-threat-number = Amenaza { $threat }
ns-threat-of = Amenaza { $threat } de 5
ns-locked = Por desbloquear
ns-opens-at = con reputación { $reputation }
ns-needs = Se desbloquea con { $reputation } de reputación.
ns-deck = Tu consola
ns-summary = Resumen
ns-summary-text = Tu balance, título y color de consola
ns-study = Estudio
ns-study-text = Repasa una partida y prueba otra vía
ns-training-text = Suministro, defensa y objetivos en nueve turnos
ns-missing = Aquí no hay nada
ns-missing-text = Ese contrato no está en este dispositivo. Si lo jugaste en otro, inicia sesión en ambos y deja que se sincronicen.

## The briefing

ns-goal-control = Mantén con suministro { $nodes } de los { $size } nodos durante { $checks } rondas seguidas.
ns-goal-encirclement = Reduce al rival a { $siege } nodos con suministro o menos, controla tres cuartos de los nodos que los rodean y aguanta así { $checks } rondas.
ns-goal-severance = Divide los nodos del rival en { $groups } grupos separados.
ns-goal-severance-held = Divide los nodos del rival en { $groups } grupos separados, y mantenlos separados { $checks } rondas seguidas.
ns-goal-marathon = Ten más nodos con suministro que el rival en el total de las últimas diez rondas.
ns-goal-training = Mantén { $nodes } nodos con suministro, es decir, unidos a tu núcleo, durante { $checks } rondas seguidas.
ns-goal-mapping = Mantén con suministro { $nodes } de los { $size } nodos durante { $checks } rondas seguidas.
ns-goal-doctrine = Haz que una doctrina tuya mantenga con suministro { $nodes } de los { $size } nodos durante { $checks } rondas seguidas.
ns-terms-control = Las rondas cuentan para el objetivo desde el turno { $from }, pero un rival sin esperanzas se rinde antes. El rival también gana si cumple el mismo objetivo. Si nadie ha ganado tras el turno { $limit }, deciden los puntos: la suma de los nodos con suministro de cada bando en las últimas diez rondas. Si hay empate, pierdes.
ns-terms-encirclement = El objetivo se comprueba tras cada ronda desde el turno { $from }. Pierdes si el rival mantiene { $nodes } nodos con suministro durante tres rondas, o al acabar el turno { $limit }.
ns-terms-severance = El objetivo se comprueba tras cada ronda desde el turno { $from }, y el rival puede ganar del mismo modo. Pierdes al acabar el turno { $limit }.
ns-terms-marathon = Tras el turno { $limit }, se suman los nodos con suministro de cada bando en las últimas diez rondas, y necesitas tener más. En la segunda mitad, un rival sin esperanzas se rinde.
ns-terms-training = Una guía te indica cada paso y el rival sigue un guion. Los contratos dan créditos (cr) y reputación (rep), que abre otros más difíciles.
ns-terms-mapping = El objetivo se comprueba tras cada ronda desde el turno { $from }. Pierdes si el rival mantiene { $nodes } nodos con suministro durante tres rondas, o al acabar el turno { $limit }.
ns-terms-doctrine = { ns-terms-control } Tú no haces ninguna acción, pero puedes pausar y editar entre turnos.
# How each kind of board is played. { $nodes } are the nodes that matter most, which are marked on the map.
ns-plan-clustered = Los grupos solo se unen por los puentes { $nodes }. Protege el tuyo. Toma el del rival y todo lo que tenga más allá quedará aislado.
ns-plan-linear = Corre hacia el centro, en { $nodes }, y luego ábrete paso. Aquí apuntalar suma { $brace } al coste de una captura, así que espera a que te disputen tu nodo más avanzado para subirlo de nivel. Un nodo de nivel 3 no se puede apuntalar: disputa el del rival hasta que llegue a ese nivel.
ns-plan-radial = Todos los radios se unen en el centro, { $nodes }. Es fácil de tomar y difícil de conservar. Mientras lo tengas, ocupa radios y ataca los nodos que sigan unidos al núcleo rival.
ns-opponent-is = Rival: { $name }
ns-your-record = Tu balance
ns-never-met = sin encuentros
ns-record-of = victorias: { $won } de { $played }
ns-scoring = Puntuación
ns-reputation = Reputación
ns-bonus = Acabar antes suma hasta 200 créditos, y no tener nunca un nodo aislado suma 50. Una derrota paga 50 y resta 2 de reputación.
ns-bonus-marathon = Tu parte final del tablero suma hasta 500 créditos, y no tener nunca un nodo aislado suma 50. Una derrota paga 50 y resta 2 de reputación.
ns-bonus-training = Se cobra una sola vez, y dejarlo no cuesta nada.
ns-bonus-mapping = Los honorarios cubren las tres etapas. Un sabotaje sin errores suma 400 créditos, y no tener nunca un nodo aislado suma 50. Una derrota paga 50 y resta 2 de reputación.
ns-practice-text = Es una práctica. No da nada ni cuesta nada.
ns-accept = Aceptar contrato
ns-busy = Tienes un contrato en curso: { $contract }. Termínalo o abandónalo primero.

## The board

ns-practice = Práctica
ns-recording = grabando
ns-turn = Turno
# At most 6 letters each: the player and the opponent, above their actions.
ns-you = Tú
ns-them = Rival
ns-pool-left = Acciones restantes: { $count }
ns-pool-next = Acciones el próximo turno: { $count }
ns-balance = Suministro { $own }:{ $other }
ns-bridges = Puentes
ns-map = Mapa. Tus nodos: { $own }. Los del rival: { $theirs }.
ns-yours = tuyo
ns-theirs = enemigo
ns-neutral = neutral
ns-is-core = núcleo
ns-is-firewall = zona de cortafuegos
ns-is-supplied = con suministro
ns-is-cut-off = aislado
ns-is-level = nivel { $level }
ns-is-contested = disputado
ns-is-braced = apuntalado
ns-is-bridge = puente
ns-is-flagged = señalado
ns-is-pulled = influencia { $pull }
ns-do-claim = Ocupar { $node }
ns-do-contest = Disputar { $node }
ns-do-capture = Capturar { $node }
ns-do-fortify = Fortificar { $node }
ns-costs = { $cost ->
    [one] Cuesta { $cost } acción
   *[other] Cuesta { $cost } acciones
}
# These three stand beside a button, in two lines of 22 letters. Each number is of actions.
ns-costs-assault = Cuesta { $cost }, y luego { $capture } por capturar
ns-costs-assault-braced = Cuesta { $cost }; capturar, { $capture } ({ $braced } si lo apuntalan)
ns-costs-brace = Cuesta { $cost }. El rival necesita { $capture } y tiene { $pool }.
ns-cuts-off = { $count ->
    [one] Aísla { $count } nodo
   *[other] Aísla { $count } nodos
}
# Five of these share one line, so at most 8 letters in a word.
ns-undo = Deshacer
ns-inspect = Examinar
ns-scout = Sondear
ns-tools = Útiles
ns-end-turn = Fin de turno
# Ends every remaining turn of a lost contract at once.
ns-run-out = Ir al final
ns-preview = Simular
ns-preview-cuts = Aislaría { $nodes }
ns-preview-leaves = Luego: suministro { $supplied }, acciones { $count }
ns-debrief = Informe
ns-silent = Sin respuesta
ns-silent-text = El rival se ha colgado. Tu partida está guardada.
ns-analyst = Analista:

## The goal meter

ns-meter = Objetivo
# Labels of bars. Two may share a line, so at most 21 letters each when filled in.
ns-meter-nodes = Meta { $need }, tienes { $have }
ns-meter-penned = Rival: { $have }, bajar a { $need }
ns-meter-ring = Cerco: { $have } de { $need }
ns-meter-their-groups = Sus grupos: { $have } de { $need }
ns-meter-own-groups = Tuyos: { $have }, límite { $need }
ns-meter-score = Tú { $own }, rival { $other } pts
ns-meter-held = Aguantas { $held }/{ $rounds } rondas
# What is needed next. At most 38 letters each.
ns-meter-reach = Alcánzalo y mantenlo { $rounds } rondas.
ns-meter-once = Dividir su red gana desde el turno { $turn }.
ns-meter-early = ¡Aguanta al turno { $turn } o a que se rinda!
ns-meter-hold = { $rounds ->
    [one] ¡Logrado! Mantenlo esta ronda.
   *[other] ¡Logrado! Mantenlo { $rounds } rondas más.
}
ns-meter-or-score = Mantenlo o gana a puntos en turno { $turn }.
ns-meter-scored-from = Tus nodos puntúan desde el turno { $turn }.
ns-meter-score-decides = Los puntos deciden tras el turno { $turn }.
ns-meter-they-lead = ¡El rival llegó! Vale desde turno { $turn }.
ns-meter-they-hold = { $rounds ->
    [one] ¡Frena al rival o gana esta ronda!
   *[other] ¡Frena al rival o gana en { $rounds } rondas!
}
ns-meter-lost = Este contrato ya no se puede ganar.

## The last actions. A list of ns-did-… follows "You:" or "Opponent:", so they must suit both.

ns-log = Últimas acciones
ns-log-begin = Te toca. Elige un nodo para ver cuánto cuesta.
ns-log-you = Tú:
ns-log-them = Rival:
ns-log-turn = Turno { $turn }, te toca.
ns-log-at-stake = { $count ->
    [one] Su captura te aislaría { $count } nodo.
   *[other] Su captura te aislaría { $count } nodos.
}
ns-log-breach = Incidente de cortafuegos: { $node } baja al nivel 0.
ns-did-claim = { $node } ocupado
ns-did-contest = { $node } disputado
ns-did-capture = { $node } capturado
ns-did-cut = { $node } capturado, lo que aísla { $nodes }
ns-did-fortify = { $node } fortificado
# { $action } is one of those above.
ns-did-again = { $action } ×{ $times }
ns-did-scout = sondeo
ns-did-wait = fin de turno
ns-did-resign = abandono
ns-taken-back = Acción deshecha: { $action }.
ns-forecast = Su plan: { $steps }. Si lo impides: { $next }.

## Why something cannot be done. Each has two short lines at most.

ns-their-turn = El rival está jugando.
ns-refused-over = El contrato ha terminado.
ns-refused-core = Un núcleo no se puede alterar.
ns-refused-source = No tienes ninguna fuente al lado.
ns-refused-firewall = Una zona de cortafuegos exige dos fuentes tuyas al lado.
ns-refused-scripted = Aquí solo juega tu doctrina.
ns-refused-cut-off = Está aislado de tu núcleo.
ns-refused-fortified = Ya está fortificado al máximo.
ns-refused-unripe = Podrás capturarlo el próximo turno.
ns-refused-spent = Sin acciones. Termina el turno.
ns-refused-dear = Cuesta { $cost } y tienes { $left }.
ns-refused-changed = Ese nodo ha cambiado.
ns-refused-resting = Podrás sondear en el turno { $turn }.
ns-refused-acted = Sondea antes de tu primera acción.
ns-refused-undo = Nada que deshacer en este turno.
ns-refused-guided = Primero: { $action }.

## The guided contract. Each has four lines of 36 letters at most.

ns-lesson-claim = Los discos son tuyos y A es tu núcleo. Elige C y ocúpalo. Puedes ocupar cualquier nodo neutral junto a los tuyos.
ns-lesson-end = Desde un nodo recién ganado no se avanza hasta el próximo turno. Termina el turno y observa los rombos.
ns-lesson-source = C ya es una fuente: un nodo con suministro que era tuyo al empezar el turno. Ocupa E desde ahí.
ns-lesson-saving = Tienes 3 acciones por turno, y una más si dejaste alguna sin gastar. Termina el turno.
ns-lesson-supply = Un nodo tiene suministro si tus nodos lo unen a tu núcleo. Ocupa G. Depende de E, así que E es un puente.
ns-lesson-watch = Los enlaces brillantes llevan suministro. Sin él, un nodo no puntúa ni se defiende. Termina el turno.
ns-lesson-contest = Tomar un nodo enemigo lleva dos turnos. Elige H para ver el coste total y qué aislarías. Luego dispútalo.
ns-lesson-ripen = H aún sirve a su dueño. Podrás capturarlo el próximo turno, y solo entonces. Termina el turno.
ns-lesson-capture = El rival ha disputado E, pero desde nodos que dependen de H. Captura H y mira qué les pasa.
ns-lesson-cut = F y D están aislados. No pueden defenderse ni atacar. Ahora fortifica H para que cueste más tomarlo.
ns-lesson-lapse = Sin una fuente junto a E, el rival no puede capturarlo y su disputa caducará. Termina el turno.
ns-lesson-brace = H está disputado. Fortificarlo ahora también lo apuntala: al rival le costará más capturarlo. Fortifica H.
ns-lesson-weak = Un nodo aislado no tiene defensa, sea cual sea su nivel. Disputa F.
ns-lesson-together = Puede haber varias disputas a la vez. Disputa también D.
ns-lesson-hold = Termina el turno y mira si H aguanta.
ns-lesson-take = El coste lo ha echado atrás. Tus disputas están listas. Captura F.
ns-lesson-last = Captura D. Así tendrás ocho nodos con suministro y llenarás la barra de objetivo de arriba.
ns-lesson-check = Alcanzar el objetivo no basta para ganar. Debes mantenerlo al final de tres rondas seguidas. Termina el turno.
ns-lesson-guard = Llevas una ronda. Pero G está disputado: si lo pierdes, la cuenta vuelve a empezar. Fortifica G.
ns-lesson-defence = Cada nivel te cuesta 1 acción. Tomar G le cuesta ahora 3 al rival, y tiene 3. Fortifica G otra vez.
ns-lesson-wall = Aún puede pagarlo. Fortifica G una vez más: con nivel 3, dos vecinos tuyos y apuntalado, cuesta 4.
ns-lesson-second = G queda fuera de su alcance, pero te ha costado tres acciones. Termina el turno.
ns-lesson-price = Llevas dos rondas. Su defensa funciona igual: disputar F te costó 1, pero Z está fortificado y cuesta 3. Disputa Z.
ns-lesson-again = Te queda una acción y H está disputado. Guarda siempre una para estos casos. Fortifica H.
ns-lesson-third = Termina el turno y ganas. En un contrato real, las rondas solo cuentan desde cierto turno, pero un rival sin esperanza se rinde antes.
ns-lesson-done = Ese es el juego: ocupa rápido, ataca lo barato o lo que sostiene su suministro, y apuntala para mantener tu objetivo.

## Tools

ns-to-map = Volver al mapa
ns-nodes = Lista de nodos
ns-whole-log = Historial
ns-profile = Rival
ns-influence = Influencia
ns-next-group = Grupo siguiente
ns-flag = Señalar nodo
ns-link = Unir grupos
ns-regions = Comparar zonas
ns-snapshots = Instantáneas
ns-record = Grabar macro
ns-replay = Repetir macro
# The quiet drone that tells who holds more.
ns-hum = Zumbido
ns-help = Reglas y teclas
ns-abandon = Abandonar
ns-abandon-title = ¿Abandonar este contrato?
ns-abandon-text = No paga nada y resta 2 de reputación. Si solo sales del tablero, el contrato te espera.
ns-abandon-free = No cuesta nada. Si solo sales del tablero, la partida te espera.
ns-scouting-locked = El sondeo se desbloquea con { $reputation } de reputación.
ns-flagged = { $node } está señalado.
ns-unflagged = { $node } ya no está señalado.
ns-group-of = Grupo: { $nodes }.
ns-choose = Elegir { $node }
ns-choose-second = Elige un nodo fuera del grupo de { $node }.
ns-same-group = Están en el mismo grupo.
ns-path = Ruta más barata: { $nodes }. Acciones para tomar lo que hay en medio: { $cost }.
ns-no-path = Todas las rutas entre ellos pasan por el núcleo enemigo.
ns-macro-recording = Grabando tus acciones. Elige otra vez «Grabar macro» para parar.
ns-macro-nothing = No se ha grabado nada.
ns-macro-recorded = Macro: { $actions }.
ns-macro-none = Graba primero una macro.
ns-macro-stopped = Macro detenida en «{ $action }». { $reason }
ns-snapshot = Tomar una instantánea
ns-snapshot-taken = Instantánea { $number } de { $most } tomada.
ns-snapshots-full = Ya tienes las { $most } instantáneas. Borra una primero.
ns-snapshots-text = Una instantánea guarda el tablero tal como está. Elige una para compararla con el presente, o dos para compararlas entre sí.
ns-snapshot-name = Instantánea { $number }, turno { $turn }
ns-snapshot-drop = Borrar la instantánea { $number }
ns-now = Ahora
ns-compare = Comparar
ns-changed = Cambios de dueño
ns-changed-to-you = Para ti
ns-changed-to-them = Para el rival
ns-strategy-same = La estrategia del rival es la misma en ambos casos. { $posture }
ns-strategy-shift = La estrategia del rival cambia. Primer mapa: { $before } Segundo mapa: { $after }

## A node, a group and the opponent

ns-node = Nodo { $node }
ns-group = Grupo de { $node }
ns-owner = Dueño
ns-level = Nivel
ns-defence = Defensa
ns-supply = Suministro
ns-price = Acciones para tomar
ns-priceless = no se puede tomar
ns-losing-cuts = Perderlo aísla
ns-taking-cuts = Tomarlo aísla
ns-neighbours = Vecinos
ns-whole-group = Ver todo su grupo
ns-joined-to = Junto a { $nodes }
ns-size = Nodos
ns-supplied = Con suministro
ns-border = Nodos alrededor
ns-advice-best = { $action }: parece tu mejor acción ahora.
ns-advice-rather = Podrías actuar aquí, pero esto parece mejor: { $action }.
ns-advice-reconnect = Vuelve a unirlo a tu núcleo antes de que lo tome el rival.
ns-advice-bypass = Otros nodos dependen de él. Fortifícalo o abre una segunda ruta.
ns-advice-capture = Mantén una fuente a su lado y captúralo el próximo turno.
ns-advice-leave = Nada que hacer aquí por ahora.
ns-lately = Sus últimos cinco turnos
ns-posture-unseen = Aún no ha mostrado nada.
ns-posture-expanding = Se expande por los nodos neutrales.
ns-posture-entrenching = Se atrinchera.
ns-posture-attacking = Ataca tu frontera.
ns-posture-cutting = Va a por tu suministro.
ns-count-claim = Ocupaciones
ns-count-contest = Disputas
ns-count-capture = Capturas
ns-count-fortify = Fortificaciones

## Rules and keys

ns-legend = El mapa
ns-legend-own = Tuyo
ns-legend-enemy = Del rival
ns-legend-neutral = Neutral
ns-legend-core = Núcleo
ns-legend-level = Nivel 2
ns-legend-cut = Aislado
ns-legend-contest = Disputado
ns-legend-brace = Apuntalado
ns-legend-bridge = Puente: otros dependen de él
ns-legend-forecast = En la previsión
ns-legend-fallback = Su plan alternativo
ns-legend-stake = Aislado si cae el nodo elegido
ns-legend-flag = Señalado
ns-legend-firewall = Zona de cortafuegos
ns-rule-turns = Un turno da 3 acciones, o 4 si dejaste alguna sin gastar. Tu primer turno da 2. Ocupar un nodo neutral cuesta 1, igual que fortificar uno tuyo, hasta el nivel 3. Puedes deshacer acciones hasta que termines el turno.
ns-rule-supply = Un nodo tiene suministro mientras los nodos de su dueño lo unan a su núcleo. Si no, está aislado: no puntúa, no se defiende ni ataca. Se ocupa, se disputa y se captura junto a una fuente, que es un nodo tuyo con suministro que no has ganado en este turno.
ns-rule-contests = Disputa un nodo enemigo en un turno y captúralo en el siguiente, o la disputa caduca. Fortificar un nodo disputado lo apuntala: en este tablero, esa captura cuesta entonces { $brace } más. El nuevo nivel también puede subir el coste. Un nodo de nivel 3 no se puede apuntalar.
ns-rule-defence = La defensa es el nivel del nodo, más 1 si está fortificado y tiene dos vecinos de su bando. Con defensa de 0 a 4, disputar cuesta 1, 2, 2, 3, 3 y capturar, 1, 1, 2, 2, 3.
ns-rule-scouting = Sondear es gratis, antes de la primera acción del turno y una vez cada cinco turnos. Muestra lo que planea el rival si esperas, y su plan alternativo si se lo impides. El rival queda atado a ambos.
ns-keys = Teclas
ns-key-move = Ir a un vecino
ns-key-arrows = Flechas o teclado numérico
ns-key-wait = Esperar
ns-key-commit = Actuar; mantener para simular
ns-key-inspect = Examinar; dos veces para el grupo; mantener para la influencia
ns-key-enter = Intro
ns-key-backspace = Retroceso
ns-key-escape = Esc

## The debrief

ns-victory = Victoria
ns-defeat = Derrota
ns-won-by-dominance = Dominaste la red y ganaste en el turno { $turn }.
ns-won-by-siege = Tu cerco aguantó y ganaste en el turno { $turn }.
ns-won-by-split = Dividiste su red en el turno { $turn }.
ns-won-by-score = Ganaste por puntos, { $own } a { $other }.
ns-won-by-resigned = El rival se rindió en el turno { $turn }.
ns-lost-by-dominance = El rival dominó la red y ganó en el turno { $turn }.
ns-lost-by-split = Tu red quedó dividida en el turno { $turn }.
ns-lost-by-score = Perdiste por puntos, { $own } a { $other }.
ns-lost-by-turns = El turno { $turn } acabó con el objetivo sin cumplir.
ns-lost-by-resigned = Abandonaste el contrato en el turno { $turn }.
ns-unlock-5 = Has desbloqueado: amenaza 2, Cerco de nodos y Ruptura de red.
ns-unlock-12 = Has desbloqueado: las doctrinas y los contratos de Doctrina propia.
ns-unlock-15 = Has desbloqueado: amenaza 3, el sondeo y Mapeo de red.
ns-unlock-25 = Has desbloqueado: amenazas 4 y 5, y las instantáneas.
ns-unlock-50 = Has desbloqueado: el Maratón de supremacía.
ns-pay = Paga
ns-pay-fee = Honorarios
ns-pay-consolation = Por las molestias
ns-pay-speed = Turnos sobrantes
ns-pay-territory = Parte del tablero
ns-pay-unbroken = Nunca aislado
ns-pay-script = Jugado por una doctrina
ns-pay-flawless = Sabotaje sin errores
ns-pay-total = Total de créditos
ns-analysis = Análisis
ns-efficiency = Eficiencia
ns-bridges-held = Puentes conservados
ns-analysis-text = La eficiencia cuenta las acciones que no se desaprovecharon ni se gastaron en una disputa que caducó. El suministro cuenta las rondas que acabaron sin nada aislado. Los puentes se cuentan en cada ronda.
ns-setbacks = Dónde se perdió
ns-turn-number = Turno { $turn }
ns-setback-lost = Perdiste { $nodes }
ns-setback-cut = Te aisló { $nodes }
ns-setback-conceded = El rival ocupó { $nodes }
ns-setback-outbuilt = El rival sacó más de la ronda.
ns-moral = Una lección
ns-moral-supply = Te aislaron demasiadas veces. Antes de avanzar, fortifica el puente que dejas atrás o abre una segunda ruta.
ns-moral-idle = Dejaste muchas acciones sin gastar, y solo se guarda una. Gasta las demás, aunque sea en fortificar.
ns-moral-lapsed = Muchas de tus disputas caducaron. Disputa solo lo que puedas pagar aunque lo apuntalen.
ns-moral-walls = Fortificaste más de lo necesario. Los niveles no puntúan, y no sirven de nada en un nodo aislado.
ns-moral-bracing = Perdiste nodos que podías haber apuntalado. Una acción en un nodo disputado suele ponerlo fuera de su alcance.
ns-moral-control = Nunca habrá nodos más baratos que los neutrales. Ocupa primero el centro y fortifica después.
ns-moral-encirclement = Toma los nodos por los que pasa su suministro. En un cerco, lo que queda aislado no cuenta como suyo.
ns-moral-severance = Busca dos nodos que sujeten cada uno una parte de su red, y disputa ambos en un mismo turno.
ns-moral-marathon = Solo puntúan las últimas diez rondas. Hasta entonces, mantén una forma compacta, con dos rutas a cada nodo.
ns-moral-mapping = Gasta tus acciones extra en llegar al centro por dos rutas, ya que una zona de cortafuegos exige dos fuentes.
ns-moral-doctrine = Repasa en el estudio los turnos de arriba y mira qué hizo tu doctrina en vez de ocupar, apuntalar o capturar.

## The summary

ns-played = Jugados
ns-win-rate = Ganados
ns-credits = Créditos
ns-next-title = Créditos para llegar a { $title }
ns-top-title = No hay título más alto.
ns-try-next = Prueba ahora
ns-best = Mejor contrato
ns-worst = Peor contrato
ns-recent = Contratos recientes
ns-close-won = Ganado en el turno { $turn }
ns-close-lost = Perdido en el turno { $turn }
ns-close-abandoned = Abandonado en el turno { $turn }
ns-close-open = Sin terminar, turno { $turn }
ns-paid = { $credits } cr · { $reputation } rep
ns-colours = Color de la consola
ns-colours-text = Los créditos desbloquean colores y nunca se gastan.
ns-damaged = Partidas dañadas
ns-damaged-save = Descargar una partida dañada
ns-damaged-text = No se ha podido cargar. Su contrato sigue desde la última ronda completa que se guardó.

## Two devices, and the study

ns-fork = Elige una variante
ns-fork-text = Este contrato se ha continuado en dos dispositivos. Elige con qué variante seguir. La otra se guarda en el estudio.
ns-line = Variante { $number }
ns-line-choose = Seguir con la variante { $number }
ns-line-state = Turno { $turn } · suministro { $supplied }
ns-study-empty = Aquí aparecen los contratos terminados. Repasa uno, abre una rama en cualquier turno y compara cómo fueron las dos variantes.
ns-as-played = Como se jugó
ns-branch = Rama { $number }
ns-set-aside = Apartada
ns-branch-here = Ramificar en el turno { $turn }
ns-bookmark = Marcador
ns-bookmarks = Marcadores
ns-other-lines = Otras variantes
ns-parted = Las variantes se separan en el turno { $turn }.
# { $state } is one of the ns-close-… above.
ns-line-ended = Esta variante ha terminado: { $state }
ns-this-line = Esta variante
ns-branch-name = Nombre
ns-branch-delete = Borrar
ns-branch-delete-title = ¿Borrar esta variante?
ns-branch-delete-text = Desaparece del estudio en todos tus dispositivos. Las demás variantes del contrato se conservan.
ns-earlier-turn = Turno anterior
ns-earlier = Acción anterior
ns-later = Acción siguiente
ns-later-turn = Turno siguiente

## Network Mapping. Its three stages are cartridges, which go into the deck one after another. A lock is a win-in-N puzzle.

# At most 10 letters each.
ns-stage-1 = Intrusión
ns-stage-2 = Territorio
ns-stage-3 = Sabotaje
ns-stage-of = Etapa { $number } de 3: { $name }
ns-stages = Tres etapas
ns-cartridge-done = completado
ns-cartridge-loaded = en la consola
ns-cartridge-waiting = en espera
ns-mapping-lead = Infíltrate resolviendo problemas, toma la red que encuentres y sabotéala desde los nodos que controles.
ns-handed-over = Lo que recibes
ns-hazards = Riesgos
ns-intrusion-goal = Abre { $count } cerraduras para extraer la red. Cada una es una línea que hay que lograr en pocas jugadas.
ns-intrusion-hazard = Un error o una pista sube a 4 la amenaza de la etapa siguiente, y tres la suben a 5.
ns-intrusion-result = La red, tal como la encontró la intrusión
ns-territory-hazard = Los dos nodos enmarcados son zonas de cortafuegos: para tomar una, cualquier bando necesita dos fuentes a su lado. Cada cinco rondas, un incidente de cortafuegos baja al nivel 0 un nodo fortificado de cualquier bando.
ns-territory-head-start = Durante los diez primeros turnos tienes 4 acciones, porque nadie sabe que estás dentro.
ns-sabotage-goal = Ataca desde { $nodes }: lo que controlas más cerca de su núcleo. Cada nodo tiene una cerradura que abrir.
ns-sabotage-hazard = Con un error o una pista pierdes la prima de { $credits } créditos. Un nodo que hayas fortificado tiene una cerradura más corta.
ns-territory-result = Los nodos que controlabas
ns-locks-open = Cerraduras abiertas
ns-mistakes = Errores
ns-flawless = Prima
ns-flawless-lost = perdida
ns-start-stage = Ejecutar el cartucho
ns-lock-of = Cerradura { $number } de { $total }
ns-lock-at = Nodo { $node }
ns-next-lock = Cerradura siguiente
ns-swap = Cambiar de cartucho
ns-chain-abandoned = Abandonaste el contrato antes de completar su última etapa.
ns-chain-won = El sabotaje está hecho y la red es tuya.
