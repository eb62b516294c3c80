### Spanish. Translated by a language model.

## Lengths of time. Each is set in the sentences below as { $span }.

span-minutes = { $minutes } min
span-hours = { $hours } h
span-hours-minutes = { $hours } h { $minutes } min
span-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
span-days-hours = { $days } d { $hours } h
time-left = Tiempo restante: { $span }
time-ago = Hace { $span }

## What the server would not do

denied-missing = No se encuentra ese jugador, partida o torneo.
denied-suspended = Tu cuenta está suspendida del juego en línea. El motivo está en tu buzón.
denied-muted = Mientras tu cuenta esté silenciada, no puedes enviar mensajes ni solicitudes de amistad, ni retar a desconocidos.
denied-full = Se ha alcanzado el límite: ese torneo, o tu lista de amigos, bloqueados o partidas por correspondencia, no admite más.
denied-late = Ya es tarde para inscribirse.
denied-push-service = Este servidor no envía avisos al servicio de notificaciones de tu navegador.

## Friends

friends = Amigos
friends-text = Mira quién está y lanza un reto
friends-yours = Tus amigos
friends-empty = Busca a un jugador o envía tu código a alguien. La solicitud tiene que ser aceptada.
friends-help = «Retar» propone { $mode }, el último juego que has configurado. Para otro juego, o una partida por correspondencia (un día o más por jugada), abre el menú de un amigo.
friends-unnamed = Como invitado, solo te pueden encontrar con este código. Para que te encuentren por tu nombre, crea una cuenta en Perfil.
friends-blocked = Bloqueados
friend-code = Tu código de amigo
friend-find = Nombre o código de amigo
friend-search = Buscar
friend-none-found = No se ha encontrado a nadie. Escribe un código entero o al menos dos letras de un nombre.
friend-found = Resultados
friend-requests = Solicitudes
friend-asked = Solicitud enviada
friend-add = Añadir
friend-accept = Aceptar
friend-withdraw = Retirar
friend-unblock = Desbloquear
friend-challenge = Retar
friend-more = Más opciones para { $name }
friend-choose = Elegir un juego
friend-mail = Jugar por correspondencia
friend-remove = Quitar de tus amigos
friend-block = Bloquear
friend-block-title = ¿Bloquear a { $name }?
friend-block-help = Si bloqueas a alguien, no puede verte, enviarte solicitudes ni retarte, y nunca se te empareja con esa persona. No se le avisa. La amistad termina y abandonas las partidas por correspondencia que tengas con ella.
done-asked = Solicitud de amistad enviada.
done-blocked = Has bloqueado a esta persona. Puedes deshacerlo en Amigos.
presence-offline = Sin conexión
presence-online = En línea
presence-searching = Buscando partida
presence-playing = Jugando
challenges = Retos
challenge-whom = Retar a { $name }
challenge-open = Abrir
challenge-waiting-for = Esperando a { $name }
challenge-help = Tiene un aviso en su buzón. El reloj espera a la primera jugada de cada uno. Si sales de esta página, tu buzón te dirá cuándo llega.
friend-remove-title = ¿Quitar a { $name } de tus amigos?
friend-remove-help = Ya no podrás escribirte con esta persona, y ninguno verá si el otro está en línea. Las partidas en curso continúan.

## A player's page

player-page = Página del jugador
player-missing = No se encuentra a este jugador.
player-own = Así te ven los demás.
player-never-met = Aún no has jugado contra esta persona.
player-score = Tus victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
player-friend = Entre tus amigos
player-games = { $count ->
    [one] { $count } partida en línea
   *[other] { $count } partidas en línea
}
player-ratings = Puntuaciones
player-best = Récord
player-chart = Evolución de la puntuación, de { $first } a { $last }
player-no-games = Aún no hay partidas terminadas.
player-recent = Partidas públicas recientes
player-beat = Victoria contra { $name }
player-drew = Empate con { $name }
player-lost-to = Derrota contra { $name }

## Chat

chats = Mensajes
chats-text = Habla con tus amigos
chats-empty = Puedes escribir a tus amigos y, en una sala privada, a tu rival.
chat = Chat
chat-new = Chat { $count }
chat-unread = { $count ->
    [one] { $count } mensaje nuevo
   *[other] { $count } mensajes nuevos
}
chat-empty = Aún no hay mensajes.
chat-closed = Solo puedes escribir a tus amigos y, en una sala privada, a tu rival.
chat-write = Escribe un mensaje
chat-send = Enviar
chat-you-said = Tú:
chat-they-said = La otra persona:
chat-mute = Silenciar
chat-unmute = Dejar de silenciar
chat-muted = Chat silenciado
chat-delete = Eliminar
chat-delete-title = ¿Eliminar esta conversación?
chat-delete-text = Se borra de todos tus dispositivos. La otra persona conserva su copia.
report-chat-text = Un moderador lee los últimos mensajes que te ha enviado. Al jugador no se le dice quién lo ha denunciado.

## Games by mail

mail = Partidas por correspondencia
mail-text = Un día o más por jugada
mail-waiting = { $count ->
    [one] Te toca en { $count } partida
   *[other] Te toca en { $count } partidas
}
mail-home = Te toca contra { $name }
mail-new = Nueva partida por correspondencia
mail-new-text = Invita a alguien con un enlace, o a un amigo desde su menú
mail-invite = Crear una invitación
mail-share = Envía el enlace, o deja que lo escaneen o escriban el código. No hace falta que esperes aquí: la invitación sigue abierta una semana.
mail-days = Tiempo por jugada
mail-pace = { $days ->
    [one] { $days } día por jugada
   *[other] { $days } días por jugada
}
mail-help = Las partidas por correspondencia son partidas lentas que se juegan aquí, en la app, y no por correo. Nunca puntúan. Recibes un aviso medio día antes de que se agote tu tiempo y, si se agota, pierdes. Puedes hacer tu jugada sin conexión.
mail-yours = Te toca
mail-theirs = Esperando al rival
mail-finished = Terminadas
mail-unanswered = Invitación abierta
mail-overdue = Tiempo agotado
mail-queued = Jugada pendiente de envío
mail-queued-text = Se enviará cuando vuelvas a tener conexión, y contará si llega a tiempo.
mail-too-late = Tu jugada ha llegado tarde: la partida ya había terminado o avanzado.
mail-refused = Demasiado tarde: la partida ya ha avanzado.
mail-next = Siguiente partida
plan = Planear respuestas
plan-kept = Planeadas: { $count }
plan-their-move = Si tu rival juega…
plan-your-answer = …tú respondes
plan-help = Haz su jugada probable y tu respuesta, y guarda el plan.
plan-save = Guardar
plan-lines = Planes: { $count }
plan-title = Tus respuestas planeadas
plan-text = Mientras la partida siga uno de estos planes, tus jugadas se hacen solas. Tu rival no puede verlos.
plan-remove = Quitar este plan
mail-missing = Esa partida no está entre las tuyas. Las partidas terminadas se quedan aquí una semana, y en tu historial para siempre.
stakes-mail = Por correspondencia
stakes-tournament = Torneo

## The inbox

inbox = Buzón
inbox-text = Solicitudes, retos y jugadas
inbox-unread = { $count ->
    [one] { $count } aviso nuevo
   *[other] { $count } avisos nuevos
}
inbox-empty = Aún no hay nada. Aquí llegan las solicitudes, los retos y las jugadas.
inbox-new = Nuevo
inbox-open = Abrir
news-request = { $name } te ha enviado una solicitud de amistad.
news-accepted = { $name } ya está entre tus amigos.
news-challenge = { $name } te reta.
news-declined = { $name } ha rechazado tu reto.
news-ready = Tu partida contra { $name } está lista.
news-your-move = Te toca jugar contra { $name }.
news-reminder = Te queda medio día para hacer tu jugada contra { $name }.
news-draw-offer = { $name } ofrece un empate.
news-game-over = Tu partida contra { $name } ha terminado.
news-arena-begun = Tu arena ha empezado.
news-sanction = Un moderador ha tomado medidas sobre tu cuenta.
news-message = { $name } te ha escrito.
news-wanted = Alguien quiere jugar.
push = Notificar en este dispositivo
push-choose = Elegir qué notificaciones recibir
push-hint = Muestra estos avisos mientras la app está cerrada.
push-absent = Este servidor no envía notificaciones.
push-denied = Las notificaciones están bloqueadas. Permítelas para este sitio en los ajustes de tu navegador.
push-unsupported = Este navegador no puede mostrar notificaciones. En un iPhone o iPad, instala primero la app.
push-failed = El navegador no ha podido activar las notificaciones. Vuelve a intentarlo cuando tengas conexión.
sanction-mute = Tu cuenta está silenciada: sin mensajes, reacciones, solicitudes de amistad ni retos a desconocidos.
sanction-suspend = Tu cuenta está suspendida del juego en línea. Aún puedes sincronizar, descargar y eliminar tus datos.
sanction-rename = Los demás te ven como { $name }. Sigues iniciando sesión con tu propio nombre.
sanction-ends = Tiempo restante: { $span }.
sanction-lasts = Esta medida dura hasta que un moderador la retire.
sanction-reason = Motivo: { $reason }

## Reports

report = Denunciar
report-whom = Denunciar a { $name }
report-why = ¿Por qué?
complaint-cheating = Trampas
complaint-name = Su nombre
complaint-conduct = Su conducta
complaint-other = Otra cosa
report-details = ¿Qué ha pasado? (opcional)
report-send = Enviar la denuncia
report-help = Un moderador la lee, junto con la partida si vienes de una y los últimos mensajes que te ha enviado esa persona. No se le dice quién la ha denunciado.
report-sent = Denuncia enviada
report-sent-text = Gracias. Un moderador la revisará.

## Tournaments

tournaments = Torneos
tournaments-text = Únete a uno público u organiza el tuyo
tournament-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
tournament-enter = Inscribirse
tournament-withdraw = Retirarse
tournament-stand-by = Quédate aquí para tu próxima partida
tournament-waiting = Esperando a { $first } y a { $second }
tournament-waiting-help = Quédate aquí. Quien no llegue a tiempo pierde la partida o, en una arena, queda en pausa.
bracket-waits = Tu partida de torneo contra { $name } espera a que termines esta.
bracket-busy = Tu rival está terminando otra partida y tiene media hora como mucho.
tournament-over = Ha terminado
tournament-winner = Gana { $name }
tournament-entrants = Jugadores
tournament-standings = Clasificación
arenas = Arenas
arena-title = Arena de { $mode }
arena-help = En una arena juegas tantas partidas como puedas antes de que acabe. Inscríbete cuando quieras y quédate en la página de la arena para que se te asigne rival. Una victoria vale 2 puntos y un empate 1, el doble tras dos victorias seguidas. Pulsar «Berserk» antes de tu primera jugada reduce tu tiempo a la mitad y suma 1 punto a una victoria. Una partida que siga en curso al final no da puntos. Las arenas públicas son puntuables.
arena-begins = Empieza en { $span }
arena-open = Abierta a todos
arena-entered = Te has inscrito
arena-paused = Estás en pausa
arena-pause = Pausa
arena-resume = Continuar
arena-nobody = No ha jugado nadie
arena-ended = La arena ha terminado, así que esta partida no cuenta.
arena-streak = la próxima vale doble
arena-berserk = Berserk
arena-berserk-help = Berserk: la mitad de tu tiempo, a cambio de un punto más si ganas.
bracket-heading = Torneos privados
bracket-title = Eliminatoria de { $mode }
bracket-code = Código de torneo
bracket-try = Probar como código de torneo
bracket-new = Nueva eliminatoria
bracket-new-text = Para 4, 8 o 16 jugadores, con un enlace o un código QR
bracket-size = Jugadores
bracket-create = Abrir la eliminatoria
bracket-begin = Empezar ya
bracket-help = Quien pierde queda fuera. Empieza cuando se llena o cuando lo decide quien la organiza. Si quedan plazas vacías, los primeros en inscribirse se saltan una ronda. Tras un empate se repite la partida con los lados cambiados, y al tercer empate pasa quien jugó en segundo lugar. Si faltas a una partida, quedas fuera.
bracket-filling = Plazas ocupadas: { $players } de { $size }
bracket-under-way = En curso
bracket-out = Has quedado fuera
bracket-first = Primera ronda
bracket-quarters = Cuartos de final
bracket-semis = Semifinales
bracket-final = Final
bracket-unknown = ?
bracket-bye = Pase directo
bracket-to-come = Por jugar
bracket-winner = Ha ganado { $name }
bracket-walkover = { $name } pasa sin jugar
bracket-draws = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
tournaments-yours = Tus torneos
tournament-gathering = Esperando jugadores
tournament-invited = Te han invitado
start-in = Empieza en
start-at = O en esta fecha y hora
start-out-of-reach = Elige un inicio dentro de los próximos siete días.
arena-new = Nueva arena privada
arena-new-text = Juega todas las partidas que puedas en el tiempo fijado
arena-create = Abrir la arena
arena-length = Duración
robin-title = Liguilla de { $mode }
robin-new = Nueva liguilla
robin-new-text = Todos contra todos, hasta 16 jugadores
robin-create = Abrir la liguilla
robin-help = Empieza a la hora fijada o cuando lo decide quien la organiza, y después ya nadie puede inscribirse. Todos se enfrentan a todos una vez, ronda a ronda. Una victoria vale 2 puntos y un empate 1. Si faltas a una partida, la pierdes.
robin-round = Ronda { $number }
robin-walkover = { $name } gana sin jugar
robin-unplayed = No se ha jugado
robin-tie = Empate en el primer puesto

## Why there is no game: a title, and its text

live-why-suspended = Tu cuenta está suspendida
live-why-suspended-text = Un moderador ha suspendido tu cuenta del juego en línea. En tu buzón verás por qué y hasta cuándo.
live-why-declined = Reto rechazado
live-why-declined-text = Ahora mismo no quiere jugar esta partida.
live-why-no-show = La partida no se ha jugado
live-why-no-show-text = Un jugador no ha llegado, o los dos han perdido la conexión. La página del torneo muestra cómo se ha resuelto.
live-why-no-tournament = Ese torneo no existe
live-why-no-tournament-text = Comprueba el código. Un torneo se guarda una semana después de terminar.

## An opponent who has deleted their account

former-name = Exjugador
