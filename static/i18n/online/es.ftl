### Spanish. Translated by a language model.

live-versus = { $first } vs. { $second }
live-offline = No se puede conectar con el servidor.
live-stale = { $reason } Estos son los últimos datos recibidos.
live-account-note = Al jugar en línea, este dispositivo recibe una cuenta de invitado, que también guarda una copia de tu progreso en el servidor.

## The hub

live-casual = Partida amistosa
live-casual-text = Elige un juego y espera rival
live-casual-help = Elige un juego. Nada puntúa y, si no viene nadie, se te ofrece un bot.
live-return = Volver a tu partida
live-return-text = Puede que tu reloj esté en marcha.
live-room = Sala privada
live-room-text = Invita a alguien con un enlace o un código
live-watch = Mirar
live-watch-text = Partidas en juego ahora
live-code = Código de sala
live-join = Entrar
live-bad-code = Un código tiene ocho caracteres, entre letras y cifras, como 7K3M-Q9XD.
live-ranked = Partidas puntuables
live-others = Más formas de jugar
live-no-games = Ahora mismo nadie juega en público.
live-watch-help = Las partidas puntuables y las de torneo se muestran con dos jugadas de retraso. Las salas privadas nunca aparecen en la lista.

## The lobby

lobby-online = { $count } en línea
lobby-playing = { $count } jugando
lobby-choose-name = Elegir un nombre
lobby-quick = Partida rápida
lobby-quick-text = Marca todos los juegos a los que jugarías.
lobby-more-games = Más juegos
lobby-waiting = Esperando partida
lobby-also-waiting = O únete a una de estas partidas
lobby-nobody = Ahora mismo, nadie. Quien llegue te verá aquí mientras esperas.
lobby-unknown = Aquí aparece quien esté esperando.
lobby-also = o { $modes }
lobby-also-many = u otros { $count } juegos
lobby-unrated = Sin puntos
lobby-alert-hint = Como mucho, { $count } notificaciones al día.
lobby-boards = En juego ahora
lobby-arena = Próximo torneo arena
name-ask = ¿Jugar como { $name }?
name-ask-text = Escribiste este nombre cuando solo tú podías verlo. Puedes cambiar de idea en tu perfil.
name-show = Mostrar el nombre
name-hide = No mostrarlo

## Waiting while doing something else

wait-meanwhile = Mientras esperas
wait-puzzle = Resolver un problema
wait-puzzle-text = Te avisamos cuando llegue alguien.
wait-goes-on = Seguimos buscando rival. Te avisaremos.
wait-stop = Dejar de esperar
wait-ended = Ya no estás esperando partida.
wait-found = { $name } está aquí para una partida de { $mode }.
wait-found-someone = Ya tienes rival.
wait-go-back = Volver

## The terms of a room or a tournament

form-game = Juego: { $mode }
form-board = Tablero: { $board }
clock-custom = A medida
clock-time = Tiempo por jugador
clock-increment = Segundos extra por jugada
opener-chance = Al azar
terms-rated = Puntuable
terms-rated-hint = Cambia vuestras puntuaciones y usa la apertura y el reloj de la clasificación. A cada jugador le cuentan hasta { $games } partidas así al día.
terms-past-limit = No puntúa: un jugador ya ha jugado sus { $games } partidas puntuables de hoy con amigos.
terms-your-head-start = ventaja para ti
terms-their-head-start = ventaja para tu rival

## Between the players of a game

action-more = Más
takeback-ask = Pedir deshacer la jugada
takeback-rated = No en partidas puntuables
takeback-asked = Has pedido deshacer tu jugada.
takeback-wanted = { $name } pide deshacer su jugada.
takeback-allow = Permitir
time-give = Dar { $seconds } segundos a tu rival
onlookers = Permitir espectadores
onlookers-hint = Cualquiera que tenga el enlace puede mirar.
onlookers-share = Enviar un enlace para mirar

## Rooms and searching

live-room-open = Abrir la sala
live-room-help = En cada revancha se cambian los lados, y el marcador se acumula.
live-room-waiting = Esperando a tu invitado
live-room-share = Envía el enlace, o deja que lo escaneen o escriban el código. La sala sigue abierta un día.
live-room-close = Cerrar la sala
live-share = Enviar el enlace
live-connecting = Conectando
live-unreachable = No se puede conectar con el servidor. Se sigue intentando.
live-searching = Buscando rival
live-arriving = Esperando a tu rival
live-requeued = Tu rival no empezó. Vuelves al principio de la cola.
live-bot-offer = Juega contra este bot, sin puntuar. Te avisamos cuando llegue alguien.
live-ranked-warning = Salir de una partida puntuable cuenta como derrota.

## The ladder

live-play-ranked = Jugar partida puntuable
live-ranked-opening = La apertura es { $opening }. { $rule }
live-placement = Posicionamiento: { $games } de { $total } partidas
live-division = { $tier } { $division }
live-tier-bronze = Bronce
live-tier-silver = Plata
live-tier-gold = Oro
live-tier-platinum = Platino
live-tier-diamond = Diamante
live-tier-master = Maestro
live-tier-top-ten = Top 10
live-tier-champion = Campeón
live-rating = Puntuación
live-rank = Puesto
live-games = Partidas
live-season = Temporada { $number }
live-days-left = { $days ->
    [one] Queda { $days } día
   *[other] Quedan { $days } días
}
live-ladder-empty = Aún no hay nadie en esta clasificación.
live-higher = Más arriba
live-lower = Más abajo
live-ranked-help = Tu puntuación sube cuando ganas y baja cuando pierdes. Cada temporada empieza con { $games } partidas de posicionamiento, que miden tu nivel. Apareces en la clasificación cuando tu puntuación se conoce con un margen de { $deviation } puntos o menos; un signo de interrogación indica que aún es provisional. Al final de la temporada, quienes han completado el posicionamiento reciben un título, y las puntuaciones se acercan a 1200 en una cuarta parte de la diferencia.

## A game. The buttons share one line on a phone, so at most 10 letters in a word.

live-stakes-room = Privada
live-stakes-casual = Amistosa
live-stakes-ranked = Puntuable
live-watchers = { $count } mirando
live-delayed = dos jugadas de retraso
live-emotes = Reacciones
live-offer-draw = Ofrecer empate
live-accept-draw = Aceptar empate
live-decline = Rechazar
live-claim = Reclamar
live-call-off = Anular
live-unrated-rematch = Revancha amistosa
live-watch-others = Otras partidas
live-say = Decir
live-show-emotes = Mostrar las reacciones de mi rival
live-emote-hello = ¡Hola!
live-emote-good-luck = Buena suerte
live-emote-nice-move = Buena jugada
live-emote-oops = Uy
live-emote-thanks = Gracias
live-emote-good-game = Buena partida
live-grace = Ausente: { $seconds } s
live-left = Se ha ido
live-sending = Enviando…
live-reconnecting = Reconectando…
live-reconnecting-text = La partida sigue si vuelves pronto.
live-dropped = { $name } ha perdido la conexión.
live-can-claim = { $name } no ha vuelto. Reclama la victoria o sigue esperando.
live-away = { $name } se ha ausentado. El reloj espera a vuestra primera jugada.
live-clocks-wait = Los relojes arrancan tras la primera jugada de cada uno.
live-first-move = Se anula en { $seconds } s si no hay primera jugada.
live-forfeited = { $name } no ha vuelto a tiempo.
live-you-forfeited = No has vuelto a tiempo.
live-offers-draw = { $name } ofrece un empate.
live-draw-offered = Has ofrecido un empate.
live-wants-rematch = { $name } quiere la revancha.
live-rematch-offered = Has ofrecido la revancha.
live-leave-title = ¿Quieres salir y rendirte?
live-resign-text = La victoria será para tu rival.
live-resign-ranked = La victoria será para tu rival y tu puntuación bajará.
live-call-off-title = ¿Anular la partida?
live-call-off-text = Aún falta una primera jugada, así que nadie gana ni pierde.
live-call-off-tournament = En una arena, no tendrás otra partida hasta que pulses «Continuar». En cualquier otro torneo, gana tu rival.
live-no-analysis = No durante tu partida
live-no-analysis-text = Las pistas y el análisis están desactivados mientras tengas una partida en línea en curso.

## Why there is no game: a title, and its text

live-why-consent = ¿Quieres jugar en línea?
live-why-consent-text = { live-account-note }
live-why-invited = Te han invitado a una partida
live-why-invited-text = { live-account-note }
live-agree = Continuar
live-why-missing = Esa partida no existe
live-why-missing-text = Comprueba el código. Las salas y las partidas terminadas se guardan un día.
live-why-closed = La sala está cerrada
live-why-closed-text = Ha terminado sin resultado.
live-why-void = Partida anulada
live-why-void-text = No llegó a empezar, o ambos perdieron la conexión. Nadie ganó ni perdió.
live-why-withdrawn = { live-why-void }
live-why-withdrawn-text = La otra persona no la empezó o no puede jugar ahora. Nadie ganó ni perdió.
live-why-private = Esta sala es privada
live-why-private-text = Solo pueden entrar sus dos jugadores.
live-why-displaced = Estás jugando en otro sitio
live-why-displaced-text = Tu cuenta se ha conectado desde otra pestaña u otro dispositivo, y solo puede jugar desde un sitio a la vez.
live-play-here = Jugar aquí
live-why-crowded = Ahora mismo está lleno
live-why-crowded-text = Hay demasiada gente a la vez. Vuelve a intentarlo en un momento.
live-why-update = Actualiza la app
live-why-update-text = Esta copia de la app y el servidor ya no se entienden. Cierra la app y vuelve a abrirla para recibir la actualización.
live-why-signed-out = Inicia sesión para jugar
live-why-signed-out-text = Este dispositivo ya no tiene la sesión iniciada en su cuenta.
live-why-dropped = El servidor ha cortado la conexión
live-why-dropped-text = No ha podido aceptar lo que ha enviado este dispositivo. Si hay una partida en curso, te espera un poco.
