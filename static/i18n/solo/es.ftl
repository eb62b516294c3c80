### Spanish. Translated by a language model.

solo-continue = Continuar
solo-resume = Reanudar
solo-best = Récord
drill-side = Juegas con { $side }
drill-pairs = Parejas: { $own } a { $other }
drill-hinted = la pista
drill-right = ¡Eso es!
drill-wrong = No del todo

## The journey

journey-next = Siguiente: { $stage }
journey-stars = { $stars } de { $total } estrellas
journey-closed = Supera la etapa final de { $rival } para llegar aquí.
journey-done = Has completado el viaje
journey-done-text = Puedes repetir cualquier etapa para conseguir sus estrellas.
stage-opens = Empieza { $rival }
stage-perfect = ¡Las tres estrellas!
stage-missed = Otra estrella: { $goal }
quest-moves = Jugadas: { $moves } · objetivo { $par }
goal-win = Gana.
goal-within = Gana en { $moves } jugadas o menos.
goal-fork = Gana tras una jugada que amenace en dos direcciones.
goal-unaided = Gana sin pistas y sin deshacer.
goal-untouched = Gana sin estar nunca a una jugada de perder.
goal-captures = { $pairs ->
    [one] Captura un par y gana.
   *[other] Captura { $pairs } pares y gana.
}
rule-race-left = { $left ->
    [one] Queda 1 jugada
   *[other] Quedan { $left } jugadas
}
rule-race-lost = Te has quedado sin jugadas.
rule-strikes-left = { $left ->
    [0] Ni una amenaza
    [one] Margen: 1 amenaza
   *[other] Margen: { $left } amenazas
}
rule-strikes-lost = Has permitido una amenaza de más.

world-pip = El Lago Espejo
world-mo = La Ladrillera
world-sage = El Jardín Sereno
world-bruno = La Pista del Trueno
world-vex = El Rincón de Seda
world-nyx = El Observatorio

habit-pip = Pip copia tus jugadas al otro lado del tablero y solo ve el peligro cuando estás a una jugada de ganar. Construye tu línea mientras admira su reflejo.
habit-mo = Mo bloquea tu línea más larga mucho antes de lo necesario y no ve venir las amenazas dobles. Entretenlo con una línea mientras otra crece cruzándola.
habit-sage = Sage sacrifica mucho por quedarse cerca del centro. Déjaselo y construye por las orillas, adonde llega tarde.
habit-bruno = Bruno amplía su línea más larga siempre que puede y gasta pronto sus amenazas. Bloquéalo con fichas que también hagan crecer tus líneas.
habit-vex = Vex se guarda sus amenazas y juega con sigilo donde se cruzan sus líneas. Esas jugadas tranquilas te dan tiempo: amenaza primero y no dejes de amenazar.
habit-nyx = Nyx no comete errores, pero siempre te avisa cuando tiene la victoria asegurada. Mientras calle, la partida aún puede ser tuya. Si habla, deshaz y vuelve a mirar.

boss-pip = Espejo roto: las rocas llenan el lado del lago de Pip, y debes ganar en { $limit } jugadas o menos.
boss-mo = A cal y canto: Mo tiene tres muros, y pierdes si amenaza con ganar más de { $limit } veces.
boss-sage = Nada en exceso: solo se gana con exactamente cinco, y Sage empieza en el centro.
boss-bruno = Final de foto: el reloj es rápido, y debes ganar en { $limit } jugadas o menos.
boss-vex = Hilos cortados: Vex tiene dos bombas, y cada una elimina una de tus fichas.
boss-nyx = Eclipse total: si Nyx llega a estar a una jugada de ganar, pierdes.

stage-pip-1 = Primer reflejo
stage-pip-1-tip = Pip responde en la casilla opuesta. Prepara dos formas de rematar, y solo podrá parar una.
stage-pip-2 = Lago adentro
stage-pip-2-tip = Tres en línea con sitio en ambos extremos son imparables.
stage-pip-3 = De piedra en piedra
stage-pip-3-tip = Pip refleja de izquierda a derecha, así que sabes dónde caerá su ficha. Úsala de peldaño.
stage-pip-4 = Usted primero
stage-pip-4-tip = Esta vez empieza Pip. Forma dos líneas cortas y luego juega donde se cruzan.
stage-pip-5 = Ondas fugaces
stage-pip-5-tip = Solo tienes tres fichas. La atenuada desaparece con tu próxima jugada.
stage-pip-6 = De dos en dos
stage-pip-6-tip = Encierra dos piedras de Pip entre dos tuyas y las capturarás.
stage-pip-7 = El espejo roto
stage-pip-7-tip = Juega en aguas abiertas. Las copias de Pip chocan con las rocas.
stage-mo-1 = Visita de obra
stage-mo-1-tip = Ya tienes el centro. Busca la jugada que forma dos líneas a la vez.
stage-mo-2 = Primeros andamios
stage-mo-2-tip = Empieza Mo, pero prefiere bloquear a construir. Forma dos pares con sitio en ambos extremos: no podrá parar los dos.
stage-mo-3 = Escombros
stage-mo-3-tip = Cuenta el espacio entre las rocas antes de gastar una ficha en una línea.
stage-mo-4 = Muro de carga
stage-mo-4-tip = Obliga a Mo a bloquear en una columna donde la casilla de encima te dé la victoria.
stage-mo-5 = Ley y orden
stage-mo-5-tip = Eres el Orden y puedes poner cualquier ficha. Cuatro iguales en medio de una fila ganan por un extremo o por el otro.
stage-mo-6 = Ladrillos sueltos
stage-mo-6-tip = Los bloqueos de Mo suelen ir a pares. Y los pares se capturan.
stage-mo-7 = La gran muralla
stage-mo-7-tip = Un muro corta una línea y no construye nada. Haz crecer dos a la vez.
stage-sage-1 = A orillas del estanque
stage-sage-1-tip = Sage tiene el centro. Tu ficha junto al borde vale más de lo que parece.
stage-sage-2 = Tanto monta
stage-sage-2-tip = Ambos bandos pueden jugar X u O. Nunca dejes dos iguales en una línea abierta, y ocupa antes su casilla favorita.
stage-sage-3 = Gota a gota
stage-sage-3-tip = Sage apila en la columna central. Construye a su lado.
stage-sage-4 = Nueve jardines
stage-sage-4-tip = A Sage le gusta jugar hacia el centro. Gana los tableros que lo rodean.
stage-sage-5 = El rincón olvidado
stage-sage-5-tip = Dos piedras esperan donde Sage no mira.
stage-sage-6 = Piedra sobre piedra
stage-sage-6-tip = En el cubo, por una esquina pasan tantas líneas como por una casilla central.
stage-sage-7 = Nada en exceso
stage-sage-7-tip = Tienes piedras a ambos lados de Sage. Hazla correr de unas a otras.
stage-bruno-1 = Salida lanzada
stage-bruno-1-tip = Forma un tres abierto (tres en línea con sitio en ambos extremos) antes que Bruno y no llegará a arrancar.
stage-bruno-2 = Cuesta abajo
stage-bruno-2-tip = La columna central es tuya. Deja que sus amenazas llenen las casillas que necesitas llenas.
stage-bruno-3 = Chupando rueda
stage-bruno-3-tip = Bruno lleva sus piedras codo con codo. Así es como caen los pares.
stage-bruno-4 = Tramo en obras
stage-bruno-4-tip = Tienes dos bombas. Si una elimina un bloqueo, tu línea puede revivir.
stage-bruno-5 = Choque en cadena
stage-bruno-5-tip = Eres el Orden. Forma cuatros que fuercen su respuesta y aprovecha las fichas que deje.
stage-bruno-6 = A rebufo
stage-bruno-6-tip = Empieza Bruno, pero sales con ventaja. Une tus piedras antes de que encuentre una línea.
stage-bruno-7 = Final de foto
stage-bruno-7-tip = No hay tiempo para defender. Que cada jugada forme un tres o un cuatro.
stage-vex-1 = El cubo de seda
stage-vex-1-tip = Tres en línea fuerzan su respuesta. Fuerza, vuelve a forzar y remata con una amenaza doble.
stage-vex-2 = Visto y no visto
stage-vex-2-tip = Vex juega a esto a la perfección, y aun así pierde si empiezas en el centro de un lado.
stage-vex-3 = Atando cabos
stage-vex-3-tip = Tus tres fichas comparten varias líneas. Empieza por la que tenga más sitio.
stage-vex-4 = Pendiente de un hilo
stage-vex-4-tip = Fíjate en lo que permite cada ficha en la casilla de encima.
stage-vex-5 = Envuelto para regalo
stage-vex-5-tip = Las piedras separadas por una casilla no se pueden capturar. Amenaza sus pares mientras construyes.
stage-vex-6 = Pasa a mi salón
stage-vex-6-tip = Su primera jugada no será una amenaza. Que la tuya sí lo sea.
stage-vex-7 = Hilos cortados
stage-vex-7-tip = Una ficha bombardeada se puede reponer enseguida. Con una bomba, Vex solo gana tiempo.
stage-nyx-1 = Primera luz
stage-nyx-1-tip = Aquí hay una victoria forzada. Empieza con un par abierto.
stage-nyx-2 = Lluvia de estrellas
stage-nyx-2-tip = Conserva el centro y busca una amenaza en la tercera o la quinta fila.
stage-nyx-3 = El cuarto cielo
stage-nyx-3-tip = Busca un plano del cubo con dos fichas tuyas y ninguna suya.
stage-nyx-4 = Constelación
stage-nyx-4-tip = Eres el Orden. La diagonal ya está empezada, pero necesitarás una segunda línea.
stage-nyx-5 = Estrellas gemelas
stage-nyx-5-tip = No dejes un par donde pueda capturarlo creando una amenaza.
stage-nyx-6 = La larga noche
stage-nyx-6-tip = Guarda tus cuatros hasta que uno forme también un tres.
stage-nyx-7 = Eclipse total
stage-nyx-7-tip = Se gana con exactamente cinco. Ataca desde la primera jugada, para que nunca le dé tiempo a formar un cuatro.

## Puzzles

puzzle-title = Problema
puzzle-win-in = { $moves ->
    [one] Gana en { $moves } jugada
   *[other] Gana en { $moves } jugadas
}
puzzle-rating = dificultad { $rating }
puzzle-only = Solo una jugada lo logra a tiempo.
puzzle-last = Remata.
puzzle-solved = ¡Resuelto!
puzzle-mistakes = { $mistakes ->
    [0] A la primera.
    [one] Con 1 error o pista.
   *[other] Con { $mistakes } errores o pistas.
}
puzzle-refuted = A { $wrong } se responde con { $reply }, y no hay victoria en { $moves }.
puzzle-punished = { $wrong } pierde ante { $reply }.
puzzle-ended = { $wrong } acaba la partida sin victoria.
puzzle-next = Otro problema
puzzle-skip = Saltar
puzzle-more = Más
puzzles-solve = Resolver problemas
puzzles-solve-text = Elegidos según tu puntuación en problemas, que es { $rating }.
puzzles-own-rating = Tu puntuación: { $rating }
puzzles-by-theme = Por tema
theme-fork = Amenazas dobles
theme-fork-text = Crea dos amenazas con una jugada
theme-chain = Amenazas en cadena
theme-chain-text = Amenaza en cada jugada hasta ganar
theme-quiet = Jugadas tranquilas
theme-quiet-text = Empieza con una jugada que no amenace nada
theme-four-three = El cuatro-tres
theme-four-three-text = Forma un cuatro y un tres abierto a la vez
theme-stack = Amenazas apiladas
theme-stack-text = Gana encima de la ficha que te bloquea
theme-capture = Capturas
theme-capture-text = Captura un par por el camino, en Pente
theme-foul = Faltas forzadas
theme-foul-text = Amenaza donde las negras no pueden bloquear, en Renju
theme-boards = De tablero en tablero
theme-boards-text = Gana tableros pequeños uno tras otro, en Ultimate
puzzles-by-length = Por número de jugadas
puzzles-failed = Repetir los fallados
puzzles-failed-text = { $count ->
    [one] 1 espera una solución sin fallos ni pistas.
   *[other] { $count } esperan una solución sin fallos ni pistas.
}
puzzles-none-kept = Cuando un repaso encuentre una victoria que se te escapó, podrás guardarla aquí.
daily-share = Problema del día de { $app }, { $date }
daily-tomorrow = { $streak }. El próximo llega a medianoche.
daily-ready = { $streak }. El de hoy también te espera.
daily-other = { $streak }. El otro problema de hoy te espera.
daily-heading = Problemas del día
daily-past = Problema del { $date }
# From January. A bar parts them.
calendar-months = Enero|Febrero|Marzo|Abril|Mayo|Junio|Julio|Agosto|Septiembre|Octubre|Noviembre|Diciembre
calendar-month = { $month } de { $year }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-solved = { $count } de 2 resueltos
calendar-note = Toca cualquier día para jugarlo. Resuelve uno de los dos problemas en su día para mantener tu racha.
rush-title = Contrarreloj
rush-summary = Problemas a toda prisa. Récord: { $best }
rush-ready = ¿Hasta dónde llegarás?
rush-text = Tienes { $seconds } segundos, y cada problema es más difícil que el anterior. No hay segundos intentos, y con { $misses } fallos se acaba.
rush-start = Empezar
rush-again = Otra vez
rush-score = Contrarreloj: { $score }
rush-record = ¡Nuevo récord personal!
rush-time = Se acabó el tiempo
rush-out = Ese era el último fallo
rush-solved = Aciertos
rush-missed = Fallos

## Lessons

course-basics = Primeros pasos
course-five = Cinco en línea
course-falling = Fichas que caen
course-twists = Vuelta de tuerca
course-deep = Rompecabezas
lessons-about = { $mode } · { $steps } pasos
lessons-done = Todas las lecciones aprendidas
lessons-done-text = Vuelve a cualquiera cuando quieras.
learn-games = Aprende un juego
learn-library-text = Tus estudios y partidas importadas
learn-analysis-text = Prueba jugadas con ayuda del ordenador
lesson-step = Paso { $step } de { $total }
lesson-punished = Pierdes tras { $reply }
lesson-sent = Eso manda la respuesta a este tablero: { $board }.
lesson-complete = ¡Lección superada!
lesson-play = Jugar partida
lesson-next = Otra lección

## The arcade

hearts-left = { $left } de { $total } corazones
twist-you-open = Empiezas tú
twist-bot-opens = Empieza el bot
twist-your-marks = { $marks ->
    [one] Sales con 1 ficha
   *[other] Sales con { $marks } fichas
}
twist-bot-marks = El bot sale con una ficha
challenge-text = Cuenta tu primera partida terminada. Ganar da una estrella; en { $near } jugadas o menos, dos; y en { $par } o menos, tres.
challenge-counted = La partida de hoy ya ha contado. Puedes repetirla para practicar, y a medianoche llega otra.
challenge-par = Jugadas objetivo
challenge-today = Puntos de hoy
challenge-streak = Racha
challenge-best-streak = Mejor racha
challenge-score = { $score } puntos.
challenge-replayed = { $score } puntos. Cuenta tu primera partida, con { $first }.
gauntlet-title = Maratón
gauntlet-text = Tres vidas, un juego nuevo en cada ronda y bots cada vez más fuertes.
gauntlet-standing = Llevas { $wins }. Siguiente: { $game }.
gauntlet-wins = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
}
gauntlet-best = Récord: { $wins }.
gauntlet-over = { $wins ->
    [one] El maratón termina con 1 victoria.
   *[other] El maratón termina con { $wins } victorias.
}
gauntlet-next = Siguiente juego
gauntlet-new = Otra vez
run-title = Ascenso
run-text = Sube siete pisos hasta el jefe y reúne reliquias (ventajas) por el camino.
run-standing = Estás en el piso { $floor }.
run-best = Récord de pisos: { $floors }.
run-ready = Siete pisos y un jefe
run-rooms = Lo que puedes encontrar
run-rules = Empiezas con tres corazones y la reliquia que elijas. Una partida perdida cuesta un corazón y hay que repetirla. Cada ascenso tiene un mapa nuevo.
run-new = Empezar un ascenso
run-pick = Elige una reliquia
run-choose = Piso { $floor }: elige tu camino
run-floor = Piso { $floor }
run-cleared = Piso superado.
run-again = Hay que repetir este piso.
run-drawn = Juégala otra vez. Tres empates seguidos superan la sala.
run-won = ¡Has vencido al jefe!
run-lost = { $floors ->
    [one] El ascenso termina tras 1 piso.
   *[other] El ascenso termina tras { $floors } pisos.
}
run-map = El mapa
run-relics = Tus reliquias
run-abandon = Empezar de nuevo
run-abandon-title = ¿Abandonar este ascenso?
run-abandon-text = Perderás sus reliquias y empezará otro ascenso. Los pisos superados siguen contando.
room-fight = Combate
room-fight-text = Una partida contra un bot, que juega primero.
room-elite = Élite
room-elite-text = Un bot más fuerte que custodia una reliquia
room-rest = Descanso
room-rest-text = Cura un corazón
room-relic = Tesoro
room-relic-text = Una reliquia a elegir entre tres
room-boss = Jefe
room-boss-text = Véncelo para coronar el ascenso
relic-spent = Ya se ha usado.
relic-bomb = Barril de pólvora
relic-bomb-text = Una bomba en cada partida que la admita. Elimina una ficha rival.
relic-wall = Paleta de albañil
relic-wall-text = Dos muros en cada partida que los admita.
relic-rockfall = Derrumbe
relic-rockfall-text = Caen rocas por el tablero y sepultan la ficha inicial de los rivales de élite.
relic-seed = Semilla
relic-seed-text = Empiezas cada partida con una ficha extra.
relic-banner = Estandarte
relic-banner-text = Juegas primero en todas las partidas.
relic-lantern = Farol
relic-lantern-text = Puedes pedir pistas.
relic-hourglass = Reloj de arena
relic-hourglass-text = Puedes deshacer jugadas.
relic-lullaby = Canción de cuna
relic-lullaby-text = Los rivales de élite y el jefe juegan un nivel por debajo.
relic-heart = Corazón de león
relic-heart-text = Un corazón más.
relic-shield = Escudo
relic-shield-text = Tu próxima derrota no cuesta ningún corazón.
relic-truce = Bandera blanca
relic-truce-text = Un empate cuenta como victoria.
relic-kettle = Tetera
relic-kettle-text = Un descanso cura todos los corazones.
relic-compass = Brújula
relic-compass-text = Puedes entrar en cualquier sala del siguiente piso.
relic-trophy = Cinturón de campeón
relic-trophy-text = Vencer a un rival de élite cura un corazón.

## Progress

records-bots = Contra cada bot
records-streaks = Racha (récord)
records-streak = { $streak } ({ $best })
achievements-title = Logros
achievements-earned = Conseguidos
achievements-waiting = Por conseguir
achievement-prize = Desbloquea { $item } ({ $kind }).
honour-level = ¡Nivel { $level }!
honour-earned = Logro: { $name }.
honour-prize = Logro: { $name }. Desbloquea { $item } en tu colección.

count-games = Termina { $goal } partidas.
count-wins = { $goal ->
    [one] Vence a un bot.
   *[other] Gana { $goal } partidas contra bots.
}
count-modes = Vence a un bot en { $goal } juegos distintos.
count-beaten = Vence al bot { $name } o a uno más fuerte.
count-streak = Gana { $goal } partidas seguidas contra un mismo nivel, superior a Novato.
count-fork = Gana { $goal } partidas tras amenazar en dos direcciones a la vez.
count-untouched = Gana { $goal } partidas sin estar nunca a una jugada de perder.
count-comeback = Gana una partida en la que te hayan amenazado tres veces.
count-captures = Gana al Pente capturando cinco pares.
count-blitz = Gana { $goal } partidas con reloj blitz.
count-underdog = Gana tras dar ventaja a un bot.
count-boss = Supera la etapa final de { $name }.
count-stars = Consigue { $goal } estrellas en el viaje.
count-puzzles = Resuelve { $goal } problemas.
count-deep = Resuelve sin errores { $goal } problemas de cinco jugadas o más.
count-dailies = Resuelve el problema del día { $goal } días seguidos.
count-rush = Logra { $goal } aciertos en Contrarreloj.
count-lessons = Termina { $goal } lecciones.
count-par = Consigue tres estrellas en { $goal } retos del día.
count-challenges = Juega el reto del día { $goal } días seguidos.
count-gauntlet = Gana { $goal } partidas en un mismo maratón.
count-floors = Vence al jefe de un ascenso.
count-relics = Ten { $goal } reliquias en un mismo ascenso.
count-level = Alcanza el nivel { $goal }.
count-contracts = { $goal ->
    [one] Gana un contrato de Nodespace.
   *[other] Gana { $goal } contratos de Nodespace.
}
count-characters = Vence a los cuatro rivales de Nodespace.
count-threat = Gana un contrato de Nodespace con nivel de amenaza { $goal }.
count-marathons = Gana un Maratón de supremacía en Nodespace.

achievement-first-win = Con buen pie
achievement-wins-25 = Viento en popa
achievement-wins-200 = Perro viejo
achievement-games-100 = De la casa
achievement-modes-5 = Menú degustación
achievement-modes-15 = Con muchas tablas
achievement-beat-medium = El justo medio
achievement-beat-hard = A pulso
achievement-beat-expert = Segunda opinión
achievement-beat-master = Jugada maestra
achievement-streak-5 = En racha
achievement-forks-10 = Por partida doble
achievement-untouched-10 = Sin despeinarse
achievement-comeback = Por los pelos
achievement-captures = A manos llenas
achievement-blitz-5 = Gatillo rápido
achievement-underdog = Contra pronóstico
achievement-boss-pip = A través del espejo
achievement-boss-mo = Licencia de derribo
achievement-boss-sage = Golpe excéntrico
achievement-boss-bruno = Bandera a cuadros
achievement-boss-vex = Sin enredos
achievement-boss-nyx = Al rayar el alba
achievement-stars-50 = Nace una estrella
achievement-stars-126 = Todo el firmamento
achievement-puzzles-10 = Calentando motores
achievement-puzzles-100 = Vista de lince
achievement-puzzles-500 = De vuelta de todo
achievement-deep-10 = Las ves venir
achievement-dailies-7 = Semana redonda
achievement-dailies-30 = Animal de costumbres
achievement-rush-12 = Hora punta
achievement-lessons-3 = En primera fila
achievement-lessons-21 = Matrícula de honor
achievement-par-3 = Bajo par
achievement-challenges-7 = Al pie del cañón
achievement-gauntlet-6 = Pulmones de acero
achievement-run-won = En la cumbre
achievement-relics-5 = Urraca
achievement-contracts-1 = Firmado y cobrado
achievement-contracts-20 = Agenda llena
achievement-characters-4 = Ojo clínico
achievement-threat-5 = Sangre fría
achievement-marathon = Carrera de fondo
achievement-level-10 = Dos cifras
achievement-level-25 = A medio camino
achievement-level-50 = El último peldaño

## The collection

kind-marks = Fichas
kind-celebration = Celebraciones
kind-line = Líneas ganadoras
kind-frame = Marcos
kind-title = Títulos
item-plain = Estándar
item-plain-text = Lo tienes desde el principio.
item-wear = Usar
item-worn = En uso
item-locked = Bloqueado
item-unlock = Para desbloquearlo: { $requirement }
item-earned = Conseguido con «{ $name }».
marks-candy = Caramelo
marks-chalk = Tiza
marks-neon = Neón
marks-pixel = Píxel
marks-garden = Jardín
marks-gem = Gema
celebration-confetti = Confeti
celebration-hearts = Corazones
celebration-stars = Estrellas
celebration-bubbles = Burbujas
celebration-petals = Pétalos
celebration-fireworks = Pirotecnia
line-dotted = Puntos
line-ribbon = Cinta
line-laser = Láser
line-frost = Escarcha
line-ember = Brasa
line-gold = Pan de oro
frame-rope = Cuerda
frame-bronze = Bronce
frame-silver = Plata
frame-laurel = Laurel
frame-gold = Oro
frame-stars = Estrellado
