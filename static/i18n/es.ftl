### Spanish. Translated by a language model.

app-name = Throughline
app-description = Veintitrés juegos de alinear fichas, del tres en raya al Renju, contra un amigo o un bot. Funciona sin conexión.
page-title = { $page } · { app-name }
number = { $number }
number-unknown = –
list-separator = { ", " }
locale-digits = 0123456789
locale-thousands = { "." }

## Before the app has started, and after it has stopped

shell-loading = Cargando
shell-early = Throughline aún se está cargando. Puedes tocar ya: no se perderá nada.
shell-no-script = { app-name } necesita JavaScript y WebAssembly. Actívalos o prueba con otro navegador.
shell-failed-title = No se ha podido cargar { app-name }
shell-failed-text = Revisa tu conexión y vuelve a intentarlo. Tras la primera visita, funciona sin conexión.
crash-title = Algo ha salido mal
crash-text = La app ha tenido que detenerse. Tus partidas están guardadas hasta la última jugada.
crash-details = Detalles técnicos
action-reload = Recargar
action-home = Ir al inicio

## Navigation

navigation = Principal
tab-play = Jugar
tab-learn = Aprender
tab-you = Tú
tab-modes = Juegos
tab-history = Historial
tab-profile = Perfil
tab-settings = Ajustes

action-back = Atrás
action-choose-game = Elegir un juego
action-conclude = Terminar
action-customise = Cambiar tablero y reglas
action-discard = Descartar
action-dismiss = Cerrar
action-got-it = Entendido
action-keep = Cancelar
action-new-game = Otro juego
action-play = Jugar
action-rematch = Revancha
action-resign = Rendirse
action-restart = Reiniciar
action-retry = Reintentar
action-review = Repasar
action-rules = Reglas
action-undo = Deshacer
action-update = Actualizar

## Home

home-unfinished = Partidas sin terminar
home-resume = Continuar la partida de { $mode }
home-discard = Descartar esta partida de { $mode }
home-friend = Con un amigo
home-featured = Prueba algo distinto
home-graphics-title = ¿Cuánta animación quieres?
home-graphics-text = Puedes cambiar esto y el estilo visual en Ajustes.
home-all-modes = Los { $count } juegos
home-welcome = Elige un juego para empezar
home-today = Hoy
home-no-streak = Empieza una racha
home-stage = Viaje: etapa { $number } contra { $rival }
home-journey-done = Todas las etapas superadas. Vuelve por todas las estrellas.
home-online-count = { $count } en línea ahora
home-waiting-count = { $count } esperando partida
# The name of a shortcut on the app's icon.
shortcut-resume = Continuar mi partida
# The weekdays' initials, from Monday. A bar parts them.
calendar-weekdays = L|M|X|J|V|S|D
stage-next = Siguiente etapa
game-summary = { $mode } · { $opponent }
game-detail = { $opponent } · { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
versus-bot = Bot { $level }
versus-friend = Dos jugadores
versus-table = Dos contra dos

install-title = Instala { app-name }
install-text = Abre el juego desde tu pantalla de inicio, con o sin conexión.
install-action = Instalar
install-how = Ver cómo
install-step-share = Toca el botón Compartir en la barra del navegador.
install-step-add = Elige «Añadir a pantalla de inicio» y luego «Añadir».
install-step-note = La app instalada guarda sus propias partidas. Para llevarte estas, crea primero una cuenta aquí e inicia sesión allí. El navegador puede borrarlas si pasas una semana sin entrar.
safeguard-title = Protege tu progreso
safeguard-text = Tus partidas solo están en este navegador, que puede borrarlas si pasas una semana sin entrar.

## Modes

shelf-lines = Tres en raya y cuadrículas
shelf-five = Cinco en línea
shelf-falling = Fichas que caen
shelf-twists = Vuelta de tuerca
shelf-deep = Rompecabezas
shelf-first = Empieza aquí
shelf-own = Tus juegos

mode-classic = Clásico
mode-classic-blurb = El tres en raya de toda la vida.
mode-grid-6 = Cuadrícula 6
mode-grid-6-blurb = Cuatro en línea en un tablero de 6×6.
mode-grid-9 = Cuadrícula 9
mode-grid-9-blurb = Cinco en línea en un tablero de 9×9.
mode-gomoku-13 = Gomoku 13
mode-gomoku-13-blurb = Cinco en línea, en el tablero rápido.
mode-gomoku-15 = Gomoku 15
mode-gomoku-15-blurb = Cinco en línea, en el tablero completo.
mode-gomoku-pro = Gomoku Pro
mode-gomoku-pro-blurb = Cinco exactas. El segundo puede cambiar de bando.
mode-misere = Misère
mode-misere-blurb = Quien hace tres en raya pierde.
mode-vanish = Fugaz
mode-vanish-blurb = Tres fichas por bando. La más antigua se esfuma.
mode-gravity = Gravedad
mode-gravity-blurb = Alinea cuatro en un tablero más alto.
mode-connect-four = Conecta 4
mode-connect-four-blurb = Deja caer fichas y alinea cuatro.
mode-ultimate = Ultimate
mode-ultimate-blurb = Nueve tableros. Tu jugada elige el del rival.
mode-wild = Comodín
mode-wild-blurb = Juega X u O. Completa una línea y gana.
mode-wild-4 = Comodín 4
mode-wild-4-blurb = Juega X u O. Alinea cuatro iguales y gana.
mode-order-chaos = Orden y Caos
mode-order-chaos-blurb = Uno busca cinco iguales. El otro lo impide.
mode-obstacles = Obstáculos
mode-obstacles-blurb = Cinco en línea, esquivando rocas.
mode-powers = Poderes
mode-powers-blurb = Cinco en línea, con bomba y muro por bando.
mode-pente = Pente
mode-pente-blurb = Alinea cinco o captura cinco pares.
mode-qubic = Qubic
mode-qubic-blurb = Cuatro en línea a través de un cubo.
mode-quantum = Cuántico
mode-quantum-blurb = Cada ficha está en dos casillas hasta que se fija.
mode-renju = Renju
mode-renju-blurb = Cinco en línea. Las negras tienen jugadas prohibidas.
mode-caro = Caro
mode-caro-blurb = Cinco exactas, si no tienen los dos extremos tapados.
mode-gomoku-swap2 = Gomoku Swap2
mode-gomoku-swap2-blurb = Cinco exactas, como en los torneos.
mode-pop-out = PopOut
mode-pop-out-blurb = Echa una ficha, o saca una por abajo.
custom-title = Juego a medida
custom-name = { $mode } a medida
board-name = { $mode } { $board }
custom-blurb = Tu tablero y tus reglas, hasta 20×20.

measure-flat = { $width }×{ $height } · { $run } en línea
measure-board = { $width }×{ $height }
measure-cube = { $width }×{ $height }×{ $layers } · { $run } en línea

## Setting up a game

group-board = Tablero
group-players = Jugadores
group-game = Partida
field-base = Basado en
field-size = Tamaño
field-width = Ancho
field-height = Alto
field-run = En línea
field-exact = Línea exacta
field-exact-hint = Una línea más larga no gana.
field-rocks = Rocas
field-bombs = Bombas por bando
field-walls = Muros por bando
field-charges-hint = Requiere la apertura «Libre» y desactivar «Línea exacta».
field-opponent = Rival
field-level = Nivel
field-style = Estilo
field-opener = Primera jugada
field-clock = Reloj
field-opening = Apertura
field-handicap = Ventaja
field-handicap-hint = Fichas colocadas antes de empezar.
field-handicap-closed = Elige la apertura «Libre» para usarla.
field-less = { $field }: menos
field-more = { $field }: más
opponent-bot = Bot
opponent-friend = Amigo
opponent-table = 2 vs. 2
opponent-friend-hint = Dos en este dispositivo. Empieza uno cada vez y se lleva el marcador.
opponent-table-hint = Cuatro en este dispositivo. Los compañeros se turnan para jugar por su bando.
level-1 = Novato
level-2 = Fácil
level-3 = Medio
level-4 = Difícil
level-5 = Experto
level-6 = Maestro
style-none = Equilibrado
style-none-hint = Sin manías que aprovechar.
style-copycat = Imitador
style-copycat-hint = Copia tus jugadas en espejo siempre que puede.
style-blocker = Bloqueador
style-blocker-hint = Corta tus líneas antes de que sean una amenaza.
style-centre = Rey del centro
style-centre-hint = No se aleja del centro del tablero.
style-rusher = Impetuoso
style-rusher-hint = Siempre amplía su línea más larga.
style-trapper = Cazador
style-trapper-hint = Tiende trampas donde se cruzan sus líneas.
style-announcer = Pregonero
style-announcer-hint = Te avisa cuando tiene la victoria asegurada.
opener-you = Tú
opener-them = Rival
pace-none = Sin reloj
pace-standard = Normal
pace-blitz = Blitz
pace-detail = { $time } + { $increment } s
field-clock-hint = El tiempo de cada jugador, más los segundos que añade cada jugada.
handicap-none = Ninguna
handicap-you = Tú +{ $marks }
handicap-them = Rival +{ $marks }
opening-free = Libre
opening-free-rule = Empieza donde quieras.
opening-swap = Cambio
opening-swap-rule = Tras la primera jugada, el segundo jugador puede quedarse con esa jugada y con su bando.
opening-pro = Pro
opening-pro-rule = La primera jugada va en el centro. La segunda de ese jugador debe quedar al menos a tres casillas de él.
opening-swap2 = Swap2
opening-swap2-rule = El primer jugador coloca tres fichas: dos de un bando y una del otro. El segundo elige bando, o añade una ficha de cada uno y le devuelve la elección.
opening-taraguchi10 = Taraguchi-10
opening-taraguchi10-rule = Las cinco primeras piedras van en cuadrados cada vez mayores alrededor del centro, y tras cada una el rival puede cambiar de color. En vez de la quinta, las negras pueden ofrecer diez sitios, y las blancas eligen uno. Se te guía en cada paso.
opening-soosyrv8 = Soosyrv-8
opening-soosyrv8-rule = Un jugador pone tres piedras en el centro y el otro puede cambiar de color. Las blancas ponen la cuarta y piden hasta ocho ofertas, y el rival puede volver a cambiar. Las negras ofrecen esos puntos para la quinta, y las blancas eligen uno. Se te guía en cada paso.

## Playing

player-you = Tú
player-numbered = Jugador { $number }
player-pair = { $first } y { $second }
seat-first = El primer jugador
seat-second = El segundo jugador
mark-x = X
mark-o = O
mark-black = negras
mark-white = blancas
mark-red = rojas
mark-yellow = amarillas
role-order = Orden
role-chaos = Caos
note-mark = Con { $mark }
note-either = Con cualquier ficha
note-undecided = Aún sin bando
note-partner = con { $name }
note-pairs = { $pairs } de { $goal } pares capturados
note-charges = { $bombs ->
    [one] 1 bomba
   *[other] { $bombs } bombas
}, { $walls ->
    [one] 1 muro
   *[other] { $walls } muros
}
series-round = Partida { $number }{ $draws ->
    [0] { "" }
    [one] { " " }· 1 empate
   *[other] { " " }· { $draws } empates
}
series-wins = { $wins ->
    [one] 1 partida ganada
   *[other] { $wins } partidas ganadas
}
clock-label = { $person ->
    [you] Tu tiempo restante
   *[other] Tiempo restante de { $name }
}
board-label = Tablero de { $mode }
moves-title = Jugadas
moves-none = Aún no hay jugadas.
tools-label = Qué jugar
tool-place = Poner { $mark }
tool-mark = Ficha
tool-bomb = Bomba
tool-wall = Muro
tool-swap = Cambiar bando
tool-take = Elegir { $mark }
tool-add = Añadir dos
tool-keep = Seguir con { $mark }
tool-offer = Ofrecer diez
tool-other-point = Elegir otro punto
tool-foul = Jugar y perder
tool-drop = Echar
tool-pop = Sacar
tool-claim = Reclamar tablas
entry-label = Escribe una jugada
entry-example = Por ejemplo: { $example }
entry-wait = Espera a tu turno.
entry-submit = Hacer esta jugada

callout-fork = ¡Doble!
callout-block = ¡Bloqueo!
callout-open-three = ¡Tres abierto!
callout-capture = ¡Captura!

turn = { $person ->
    [you] Te toca
   *[other] Turno de { $name }
}
turn-swapped = { $person ->
    [you] Cambio: llevas { $mark }
   *[other] Cambio: { $name } lleva { $mark }
}
turn-thinking = { $name } está pensando
bot-announces = { $moves ->
    [one] «Gano en la próxima».
   *[other] «Gano en { $moves } jugadas o menos».
}
bot-failed = El bot se ha detenido
bot-failed-help = Tu partida está a salvo. Vuelve a intentarlo.
ask-confirm = Toca otra vez para confirmar.
ask-before-swap = No empieces muy fuerte: tu rival puede cambiar de bando.
ask-swap = Responde, o cambia de bando y quédate esa jugada.
ask-centre = Empieza en el centro.
ask-distant = Juega al menos a tres casillas del centro.
ask-propose = Juega con { $mark } ({ $left } por poner). Los bandos se eligen después.
ask-choose = Elige bando, o añade dos piedras y que elija tu rival.
ask-decide = Elige bando.
ask-first-stone = Pon una piedra negra en el centro.
ask-confined = Pon la piedra { $number }, de { $mark }, en el cuadrado marcado, de { $from } a { $to }.
ask-then-swap = Luego tu rival puede cambiar de color.
ask-then-more = Las tres primeras las pones tú.
ask-take-early = Sigue con tu color o cámbialo. Quien lleve { $mark } pone la siguiente piedra.
ask-take-offers = Sigue o cambia, por última vez. Luego las negras ofrecen { $count ->
    [one] 1 punto para la piedra 5.
   *[other] { $count } puntos para la piedra 5 y las blancas eligen uno.
}
ask-take-last = Sigue con tu color o cámbialo, por última vez. Luego las blancas juegan donde quieran y acaba la apertura.
ask-branch = Sigue o cambia: tras la piedra 5 queda otro cambio. U ofrece diez sitios para la piedra 5 y quédate las negras.
ask-fourth = Pon la piedra 4, de blancas, donde quieras. Luego dirás cuántos puntos ofrecen las negras para la 5.
ask-count = ¿Cuántos puntos deben ofrecer las negras para la piedra 5? Más favorece a las blancas, pero tu rival puede cambiar.
ask-offer = Ofrece un punto para la piedra 5 negra (por ofrecer: { $left }). Las blancas eligen cuál se juega: que todos sean buenos.
ask-offer-twins = Ofrece un punto para la piedra 5 negra (por ofrecer: { $left }). Un número tachado es el reflejo de esa oferta y no vale.
ask-pick = Elige el punto numerado que será la piedra 5 negra: el más flojo, si puedes. Luego juegas con blancas donde quieras.
ask-sixth = La apertura ha terminado y los colores son definitivos. Pon una piedra blanca donde quieras.
wait-stone = Le toca poner la piedra { $number } de la apertura.
wait-take = Puede seguir con su color o cambiarlo por el tuyo.
wait-branch = Puede seguir con su color, cambiarlo u ofrecer diez puntos para la piedra 5.
wait-count = Dice cuántos puntos deben ofrecer las negras para la piedra 5.
wait-offer = Está ofreciendo puntos para la piedra 5 (por ofrecer: { $left }). Tú elegirás uno.
wait-pick = Elige una de tus ofertas para la piedra 5.
ask-foul = Eso forma { $foul }: es falta y pierde la partida.
note-foul-points = Una cruz roja marca una falta: las negras pierden si juegan ahí.
foul-overline = seis o más en línea
foul-double-four = dos cuatros
foul-double-three = dos treses abiertos
ask-pop = Elige una de tus fichas de la fila de abajo.
ask-pop-or-claim = El tablero está lleno. Saca una ficha o reclama tablas.
ask-repeated = Esta posición ya se ha dado dos veces. A la tercera son tablas.
ask-bomb = Elige una ficha rival para eliminarla.
ask-wall = Elige una casilla vacía para bloquearla.
ask-measure = Se ha cerrado un ciclo. Elige dónde se fija la ficha nueva.
ask-last-cell = Ocupa la última casilla.
ask-two-cells = Elige dos casillas.
ask-second-cell = Ahora elige la segunda casilla.
ask-any-board = Juega en cualquier tablero sin terminar.
ask-board = Juega en el tablero { $board }.
ask-leaving = La ficha atenuada de { $cell } desaparece con esta jugada.
ask-plies-left = { $left ->
    [one] Es la última jugada antes del empate.
   *[other] Quedan { $left } jugadas para el empate.
}
ask-avoid = No hagas { $run } en línea.
ask-order = Alinea { $run } fichas iguales, sean X u O.
ask-chaos = Evita que se alineen { $run } fichas iguales.

result-win = { $person ->
    [you] ¡Has ganado!
    [pair] ¡{ $name } ganan!
   *[other] ¡{ $name } gana!
}
result-draw = Empate
reason-line = { $run } en línea.
reason-boards = Tres tableros en línea.
reason-captures = Cinco pares capturados.
reason-chaos = El Caos no ha dejado sitio para una línea.
reason-board-full = No quedan jugadas.
reason-move-limit = Cincuenta jugadas sin formar línea.
reason-pop-limit = Quinientas jugadas sin una línea.
reason-repetition = La misma posición se ha dado tres veces.
reason-claimed = Se han reclamado tablas con el tablero lleno.
reason-foul = Las negras han formado { $foul }, y eso es falta.
reason-agreed = De mutuo acuerdo.
reason-no-line = Ya no se puede formar ninguna línea.
reason-own-line = { $person ->
    [you] Has
    [pair] { $name } han
   *[other] { $name } ha
} formado una línea.
reason-resigned = { $person ->
    [you] Te has
    [pair] { $name } se han
   *[other] { $name } se ha
} rendido.
reason-timeout = { $person ->
    [you] Te has
    [pair] { $name } se han
   *[other] { $name } se ha
} quedado sin tiempo.

resign-title = ¿Quieres rendirte?
resign-text = La victoria será para { $name }.
restart-title = ¿Reiniciar esta partida?
restart-text = Se perderán las jugadas hechas y la partida no contará.
discard-title = ¿Descartar esta partida?
discard-text = Se perderán sus jugadas y el marcador de la serie. Las partidas terminadas seguirán en tu historial.
discard-arcade = Es una partida del arcade. Abandonarla cuenta como derrota.

replay-previous = Anterior

## Spoken by screen readers

said-subject = { $person ->
    [you] Tú
   *[other] { $name }
}
said-placed = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} jugado con { $mark } en { $cell }.
said-entangled = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} jugado con { $mark } en { $first } y { $second }.
said-bombed = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} lanzado una bomba en { $cell }.
said-walled = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} levantado un muro en { $cell }.
said-took = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} elegido { $mark }.
said-kept = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} conservado { $mark }.
said-passed = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} decidido añadir dos.
said-counted = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} pedido { $count ->
    [one] 1 oferta
   *[other] { $count } ofertas
}.
said-offered = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} ofrecido { $cell }.
said-popped = { $person ->
    [you] Has
    [pair] { said-subject } han
   *[other] { said-subject } ha
} sacado la ficha de abajo de la columna { $column }.
said-low-time = { $person ->
    [you] Te
    [pair] A { $name } les
   *[other] A { $name } le
} quedan menos de diez segundos.
said-undone = Se ha deshecho la última jugada.
said-captured = Captura en { $first } y { $second }.
said-vanished = La ficha de { $mark } ha desaparecido de { $cell }.
said-collapsed = { $mark } { $number } se ha fijado en { $cell }.
said-board-won = { $mark } ha ganado el tablero { $board }.
said-board-drawn = Empate en el tablero { $board }.
cell-in-layer = { $cell }, capa { $layer }
cell-in-column = columna { $column }, fila { $row }
move-column = Columna { $column }
move-pop = Sacar de la columna { $column }
move-count = { $count ->
    [one] 1 oferta
   *[other] { $count } ofertas
}
move-with-mark = { $mark } en { $cell }
cell-empty = vacía
cell-rock = roca
cell-numbered = { $mark } { $number }
cell-spooky = { $mark } fantasma
cell-spooky-pending = { $mark } fantasma, pendiente de elección
cell-leaving = la próxima en desaparecer
cell-offered = se puede elegir
cell-last = última jugada
cell-winning = parte de la línea
cell-forbidden = punto de falta
cell-in-foul = parte de la falta
cell-offer = oferta { $number }
cell-twin = reflejo de la oferta { $number }
cell-board-won = tablero { $board } ganado por { $mark }
cell-board-drawn = tablero { $board } empatado
cell-board-live = tablero { $board } en juego
cell-board-waiting = tablero { $board } abierto, en espera
small-board-1 = inferior izquierdo
small-board-2 = inferior
small-board-3 = inferior derecho
small-board-4 = izquierdo
small-board-5 = central
small-board-6 = derecho
small-board-7 = superior izquierdo
small-board-8 = superior
small-board-9 = superior derecho

## The rules sheet

rules-title = Cómo se juega: { $mode }
rules-goal = Objetivo
rules-turn = En tu turno
rules-measuring = El colapso
rules-fouls = Faltas
rules-draws = Tablas
rules-keys = Teclado
rule-goal-line = Alinea { $run } de tus fichas antes que tu rival, en horizontal, vertical o diagonal.
rule-goal-cube = Pon { $run } en línea recta antes que tu rival. La línea puede estar en una sola capa o atravesar las cuatro, en vertical o en cualquier diagonal.
rule-goal-avoid = No alinees { $run } de tus fichas en horizontal, vertical ni diagonal. Quien lo haga pierde.
rule-goal-either = Gana quien complete una línea de { $run } fichas iguales, sin importar quién haya puesto las demás.
rule-goal-order-chaos = El Orden empieza y gana si llegan a alinearse { $run } fichas iguales, ponga quien ponga la última. El Caos gana si el tablero se llena sin que eso ocurra.
rule-goal-ultimate = Con tres en línea ganas un tablero pequeño. Con tres tableros pequeños en línea ganas la partida. Un tablero empatado no cuenta para nadie.
rule-goal-pente = Alinea { $run } piedras o captura cinco pares.
rule-goal-quantum = Alinea tres fichas fijas. Si los dos jugadores lo logran a la vez, se compara el número más alto de cada línea: gana el menor.
rule-goal-renju = Las negras ganan con exactamente cinco piedras en línea. Las blancas ganan con cinco o más, o si las negras cometen falta.
rule-goal-caro = Alinea exactamente cinco piedras. Cinco con una piedra rival justo en cada extremo no ganan, y seis tampoco. El borde del tablero no bloquea.
rule-turn-line = Pon tu ficha en cualquier lugar libre. Si el tablero se llena sin ninguna línea, hay empate.
rule-turn-falling = Elige una columna. Tu ficha cae hasta el hueco libre más bajo.
rule-turn-pop-out = Echa una ficha en una columna, o elige Sacar y quita una tuya de la fila de abajo. Las de encima caen, y eso puede dar una línea a cualquiera. Si la logran los dos, gana quien sacó.
rule-pop-out-draws = Con el tablero lleno, quien tiene el turno puede reclamar tablas o sacar. También son tablas si la misma posición se da por tercera vez, o tras quinientas jugadas.
rule-fouls = Las negras pierden si ponen una piedra que forme dos treses abiertos, dos cuatros, o seis o más en línea, salvo que también forme exactamente cinco. Un cuatro es una línea a la que le falta una piedra para ser cinco. Un cuatro abierto se puede completar por ambos extremos. Un tres abierto es una línea que las negras pueden convertir en un cuatro abierto con una piedra más, sin falta. Las blancas no cometen faltas.
rule-turn-either = Elige X u O y ponla en cualquier casilla vacía.
rule-turn-vanish = Pon tu ficha en una casilla vacía. Solo tienes tres: al poner la cuarta desaparece la más antigua, que se ve atenuada. Tras cincuenta jugadas sin formar línea, hay empate.
rule-turn-powers = Pon tu ficha o dedica el turno a usar un poder. Una bomba elimina una ficha rival. Un muro convierte una casilla vacía en una roca que bloquea a los dos bandos.
rule-turn-pente = Pon una piedra. Si encierras exactamente dos piedras rivales entre esa y otra tuya, las capturas. Jugar entre dos piedras rivales no tiene peligro.
rule-turn-ultimate = Juega en el tablero iluminado. La casilla que elijas decide el tablero de la respuesta: la casilla superior izquierda envía a tu rival al tablero superior izquierdo. Si ese tablero está ganado o lleno, podrá jugar en cualquiera que siga abierto.
rule-turn-quantum = Elige dos casillas distintas. Tu ficha numerada va en ambas, las enlaza y se llama «fantasma» hasta que se fija en una. En una casilla caben muchas fichas fantasma, hasta que una se fija en ella.
rule-measuring = Cuando una ficha cierra un ciclo de casillas enlazadas, el otro jugador elige en cuál de sus dos casillas se fija. Eso obliga a todas las fichas enlazadas a ocupar su sitio, y después ese jugador hace su propia jugada.
rule-exact = Solo se gana con exactamente { $run } en línea. Se puede formar una línea más larga, pero no cuenta.
rule-rocks = Nadie puede jugar sobre una roca, y ninguna línea la atraviesa.
rule-clock = Los relojes arrancan tras la primera jugada, y cada jugada suma { $increment } segundos. Quien se queda sin tiempo pierde. Se detienen mientras la partida no está a la vista.
rule-keys = Muévete por el tablero con las flechas, Inicio y Fin; juega con Intro o Espacio. X y O eligen ficha; B, bomba; W, muro; y Escape cancela. Pulsa / para escribir una jugada, como { $example }.

## History, profile and settings

records-loading = Abriendo tus partidas
records-empty-title = Aún no hay partidas terminadas
records-empty-text = Aquí se guardan todas las partidas que terminas.
records-failed-title = No se puede acceder a tus partidas
records-failed-text = El navegador no deja que la app use su almacenamiento. Permite los datos de este sitio y recarga la página.
records-title = Por juego
records-mode = Juego
verdict-won = Victoria
verdict-drawn = Empate
verdict-lost = Derrota
figure-games = Partidas
figure-xp = XP
setting-name = Tu nombre
setting-friend-1 = Nombre del rival
setting-friend-2 = Tu compañero
setting-friend-3 = Compañero del rival
setting-graphics = Gráficos
art-pastel = Pastel
art-tabletop = Juego de mesa
art-neon = Arcade neón
art-paper = Papel recortado
art-ink = Tinta y zen
art-chalk = Pizarra
graphics-high = Altos
graphics-high-hint = Todas las animaciones y efectos.
graphics-balanced = Medios
graphics-balanced-hint = Las fichas se mueven. Fondo fijo, pocas partículas y sin brillos.
graphics-low = Bajos
graphics-low-hint = Sin movimiento ni efectos.
percent = { $number } %
setting-face-to-face = Cara a cara
seating-beside = Lado a lado

## Filtering the history

history-page = { $first }–{ $last } de { $total }
history-accuracy = Precisión: { $percent } %
preview-title = Vista previa
preview-open = Abrir esta partida
library-title = Biblioteca
history-puzzles = Tus problemas
history-puzzle-text = Encuentra la victoria que se te escapó.
filter-all = Todo

## Review and the analysis board

retry-wrong = No es { $move }
study-thinking = Pensando…
study-failed = El análisis se ha detenido.
study-timeline = Jugada
study-actions = Análisis
study-open = Abrir el tablero de análisis
marker-step = paso { $number } de la variante mostrada

## Hints

action-hint = Pista
action-suggest = Sugerir
hint-none = Aquí no hay victorias ni amenazas que mostrar.
hint-win = Estrella: gana ya.
hint-threat = Triángulo: el rival amenaza con ganar aquí.
hint-trap = Triángulo: aquí pueden crearte dos amenazas. Defiende ya.
hint-fork = Rombo: gana en el próximo turno.
hint-danger = Círculo tachado: jugar aquí pierde.
hint-suggestion = El ordenador jugaría { $move }.

## Sharing and importing

action-share = Enviar
notice-copied = Copiado.
notice-not-shared = El navegador no ha permitido compartir ni copiar.
record-read = Importar

## Notices

notice-storage-full = El almacenamiento está lleno y no se pueden guardar partidas. Puedes seguir jugando. Libera espacio para volver a guardar.
notice-storage-blocked = Este navegador bloquea el almacenamiento y no se pueden guardar partidas. Puedes seguir jugando.
notice-storage-stopped = El guardado ha dejado de funcionar. Puedes seguir jugando y no se pierde nada de lo guardado.
notice-damage = { $count ->
    [one] Hay un registro dañado. Se ha guardado aparte
   *[other] Hay { $count } registros dañados. Se han guardado aparte
} y todo lo demás se ha abierto bien.
notice-language = No se ha podido descargar ese idioma. Revisa tu conexión y vuelve a elegirlo.
notice-update = Hay una nueva versión lista.

## Links and game lines that cannot be opened

problem-title-page = Esta página no existe
problem-title-game = No se puede abrir esa partida
problem-no-page = Puede que el enlace esté mal escrito o incompleto.
error-empty-line = El enlace no contiene ninguna partida.
error-long-line = La partida supera el límite de { $limit } caracteres.
error-bad-move = No se puede hacer la jugada { $number }, «{ $word }». { $reason }
error-unknown-mode = No hay ningún juego llamado «{ $name }».
error-unknown-option = No hay ninguna opción llamada «{ $option }».
error-repeated = «{ $option }» aparece dos veces.
error-bad-value = «{ $value }» no es un valor válido para «{ $option }».
error-not-taken = El juego { $mode } no admite la opción «{ $option }».
error-range = «{ $option }» debe estar entre { $min } y { $max }.
error-long-run = Una línea de { $run } no cabe en un tablero de { $side } casillas de lado.
error-needs-free = «{ $option }» solo se puede usar con la apertura libre.
error-exact-charges = Las bombas y los muros no son compatibles con la línea exacta.
error-no-pro = La apertura Pro requiere un lado impar de 7 o más y el centro libre.
error-cell-twice = La casilla { $cell } aparece dos veces.
error-floating = La ficha inicial de { $cell } no se apoya en nada.
error-already-won = Las fichas iniciales ya forman una línea.
error-already-fouled = Las piedras iniciales ya tienen seis o más negras en línea.
error-board-full = El tablero no tiene casillas vacías.

refusal-unreadable = Eso no es una jugada.
refusal-off-board = Eso queda fuera del tablero.
refusal-game-over = La partida ha terminado.
refusal-wrong-kind = Ahora no se puede hacer ese tipo de jugada.
refusal-occupied = Ese lugar está ocupado.
refusal-column-full = Esa columna está llena.
refusal-wrong-board = Hay que jugar en el tablero iluminado.
refusal-board-closed = Ese tablero ya ha terminado. Elige otro.
refusal-no-charge = Ese poder está agotado.
refusal-no-target = La bomba debe caer sobre una ficha rival.
refusal-same-cell = Una ficha fantasma necesita dos casillas distintas.
refusal-must-measure = Elige una de las dos casillas de la última ficha.
refusal-must-choose = Primero elige con los botones.
refusal-must-centre = La primera jugada debe ir en el centro.
refusal-near-centre = Eso está demasiado cerca del centro.
refusal-outside-square = Esta piedra debe ir dentro del cuadrado central de { $side }×{ $side }.
refusal-must-count = Elige primero el número de ofertas, de 1 a { $most }.
refusal-must-offer = Ofrece primero un punto para la piedra 5.
refusal-offered-already = Ese punto, o su reflejo, ya está ofrecido.
refusal-must-pick = Elige uno de los puntos ofrecidos.
refusal-not-own-disc = Solo puedes sacar una ficha tuya de la fila de abajo.
refusal-board-not-full = Solo se pueden reclamar tablas con el tablero lleno.

## The account, sync and backups

status-saved = Guardado en este dispositivo
status-syncing = Sincronizando
status-progress = Sincronizando, { $percent } %
status-synced = Sincronizado
status-offline = Sin conexión, guardado aquí
status-signed-out = Sesión cerrada
status-left-behind = Ya no está vinculado
status-problem = No se sincroniza
status-cannot-save = No se puede guardar

account-title = Cuenta y copia de seguridad
account-entrance = Inicia sesión, sincroniza tus dispositivos o guarda un archivo.

action-done = Listo
form-register = Crear cuenta
form-renew-codes = Nuevos códigos de recuperación

link-qr = El código de vinculación, en formato QR

client-error-offline = No se puede conectar con el servidor.
client-error-bad-answer = En esta dirección no responde ningún servidor de sincronización, o es de otra versión.
client-error-server = El servidor ha tenido un problema. Vuelve a intentarlo en un momento.
client-error-storage = No se ha podido usar el almacenamiento de este dispositivo. Libera espacio o permite los datos del sitio, y recarga.
client-error-overtaken = La cuenta se ha modificado en otra pestaña. Vuelve a intentarlo.
client-error-other-account = Este dispositivo tiene partidas de otra cuenta. Primero cierra esa sesión, quita la cuenta o conserva su progreso como invitado.
client-error-bad-name = El nombre debe tener de { $min } a { $max } letras, cifras, espacios o - _ . ’ y empezar por una letra o una cifra.
client-error-rude-name = Ese nombre no está permitido. Elige otro.
client-error-name-taken = Ese nombre ya está en uso.
client-error-already-named = La cuenta ya está creada. Si no has visto sus códigos de recuperación, cierra esto y elige «{ form-renew-codes }».
client-error-bad-password = La contraseña debe tener de { $min } a { $max } caracteres.
client-error-wrong-password = La contraseña no es correcta.
client-error-signed-out = Se ha cerrado la sesión en este dispositivo.
client-error-foreign-origin = El servidor no acepta esta dirección web. Abre la app en su dirección habitual.
client-error-too-large = Es más de lo que el servidor acepta de una vez.
client-error-quota = El espacio de tu cuenta en la nube está lleno.
client-error-server-full = El servidor no tiene espacio para datos nuevos en este momento.
client-error-throttled = Demasiados intentos. Espera { $minutes ->
    [one] un minuto
   *[other] { $minutes } minutos
} y vuelve a intentarlo.
client-error-not-backup = no es una copia de seguridad de { app-name }.
client-error-cut-off = está incompleto.
client-error-damaged = está dañado.
client-error-backup-large = supera el límite de { $megabytes } MB.
client-error-backup-new = es de una versión más reciente. Actualiza primero la app.

## The ways into the solo game. Its own screens are in solo/.

solo-journey = Viaje
solo-puzzles = Problemas
solo-puzzles-text = Halla la jugada ganadora
solo-lessons = Lecciones
solo-lessons-text = Aprende cada juego
solo-arcade = Arcade
solo-arcade-text = Gana sin agotar tus vidas
online = En línea
online-text = Amistosa, puntuable o sala privada
nodespace = Nodespace
nodespace-text = Gana terreno y lee a tu rival
solo-progress = Progreso
solo-progress-text = Logros y récords
solo-collection = Colección
solo-streak = Días de racha: { $days }
solo-stars = { $stars } de 3 estrellas
daily-title = Problema del día
daily-easy = Fácil
daily-hard = Difícil
daily-waiting = Halla la victoria de hoy
daily-solved = Resuelto
challenge-title = Reto del día
lesson-offer = Lección
lesson-offer-text = ¿No conoces este juego? Su lección dura un minuto.
unfetched-title = No se ha podido descargar esta parte
meter = { $done } de { $total }
note-xp = +{ $xp } XP
rank-level = Nivel { $level }
rank-next = Faltan { $xp } XP
rival-pip = Pip
rival-mo = Mo
rival-sage = Sage
rival-bruno = Bruno
rival-vex = Vex
rival-nyx = Nyx
title-puzzler = Mente inquieta
title-scholar = Eminencia
title-climber = Alpinista
title-all-rounder = Todoterreno
title-veteran = Vieja guardia
title-giant-killer = Matagigantes
title-stargazer = Cazaestrellas
title-legend = Leyenda

## Privacy

former-player = Exjugador
live-guest = Invitado { $tag }
live-nickname = { $name } (invitado)
live-provisional = { $number }?
player-page-of = Página de { $name }
name-refused = Los demás no ven este nombre. { $reason }
name-given = Un moderador ha elegido uno por ti.
notify-of-challenges = Retos y salas
notify-of-mail = Partidas por correspondencia
notify-of-messages = Mensajes
notify-of-friends = Solicitudes de amistad
notify-of-tournaments = Torneos
notify-of-moderation = Avisos de un moderador
notify-of-lobby = Avisarme cuando alguien quiera jugar

## The result of a game. These are on small buttons, and must be short.

result-judging = Repasando…
result-turned = Momento clave: jugada { $number }
result-steady = Sin momento clave
# $level is a bot's, such as "Hard".
result-try-level = Probar { $level }
result-lesson = Ver la lección
result-wins = Ganaste { $games } seguidas
result-losses = Perdiste { $games } seguidas
result-puzzle = Busca cómo ganar
result-puzzle-why = Podías en la jugada { $number }

## Settings. The language is chosen there, so it must open when no catalog can be fetched.

group-look = Aspecto
group-sound = Sonido
group-language = Idioma
group-about = Acerca de
setting-scheme = Colores
setting-confirm-taps = Dos toques para jugar
setting-confirm-taps-hint = El primer toque apunta y el segundo juega. Solo en pantallas táctiles.
setting-coordinates = Coordenadas
setting-move-numbers = Números de jugada
setting-art = Estilo visual
setting-language = Idioma de la app
setting-language-hint = Las traducciones las ha hecho un modelo de lenguaje.
setting-sounds = Sonidos
setting-music = Música
setting-music-hint = Se improvisa mientras juegas y sigue la tensión del tablero.
setting-haptics = Vibración
setting-haptics-hint = En dispositivos que pueden vibrar.
setting-loudness = Volumen
setting-callouts = Avisos de jugada
setting-callouts-hint = Señala bloqueos, capturas, amenazas dobles y treses abiertos (tres en línea con sitio en ambos extremos).
setting-foul-points = Puntos de falta
setting-foul-points-hint = En el Renju, marca los puntos prohibidos para las negras.
setting-move-entry = Campo para escribir jugadas
setting-move-entry-hint = Lo mantiene a la vista. La tecla / lo abre siempre.
language-device = Idioma del dispositivo
scheme-system = Auto
scheme-light = Claros
scheme-dark = Oscuros
confirm-taps-small = Casillas mini
confirm-taps-always = Siempre
confirm-taps-never = Nunca
setting-face-to-face-hint = En una tableta, quien se sienta enfrente tiene su propio reloj y sus botones, girados hacia su lado.
about-offline-ready = Ya está todo descargado: puedes jugar sin conexión.
about-offline-not-yet = Aún no puedes jugar sin conexión. Hace falta una descarga completa con una conexión segura.
about-credits = Software libre con licencia MIT. Tipografías: Alegreya, Exo 2, Fredoka, Grandstander, JetBrains Mono, Lora, Nunito, Orbitron, Patrick Hand y Vazirmatn (SIL Open Font License). Iconos de Lucide (licencia ISC).
group-privacy = Privacidad
setting-usage = Enviar cifras de uso
setting-usage-hint = Cifras e informes de fallos anónimos. Nunca con Do Not Track o Global Privacy Control.
group-notifications = Notificaciones
notify-on = Este dispositivo recibe notificaciones mientras la app está cerrada.
notify-off = Este dispositivo no recibe notificaciones.
notify-turn-on = Activar en el buzón
notify-turn-off = Desactivar en el buzón
