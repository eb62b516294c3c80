### Review and the analysis board.

replay-start = Posición inicial
replay-move = Jugada { $number } de { $total }
replay-first = Inicio
replay-next = Siguiente
replay-last = Final
worth-win = Victoria forzada en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas o menos
}
worth-loss = Derrota forzada en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas o menos
}
worth-draw = Empate con juego perfecto
worth-estimate = Cerca del { $percent } % (estimación)
flaw-decisive = { $move } costó la partida
flaw-losing = { $move } pierde ante el mejor juego
flaw-missed-win = { $move } deja ir la victoria
flaw-mistake = { $move } parece un error
review-progress = Repasando: { $done } de { $total } jugadas.
review-summary = { $count ->
    [0] El repaso no ha encontrado errores.
    [one] El repaso ha encontrado 1 jugada que revisar.
   *[other] El repaso ha encontrado { $count } jugadas que revisar.
}
review-next = Siguiente error
review-key-move = La jugada perdedora
review-retry = Buscar una mejor
review-show-better = Ver la variante mejor
review-show-played = Ver lo que se jugó
review-keep = Guardar problema
review-back = Volver a la partida
retry-title = Busca una jugada mejor
retry-text = Aquí se jugó { $move }. Juega algo mejor.
retry-checking = Comprobando { $move }…
retry-right = ¡{ $move } es mejor!
retry-again = Probar otra
study-edit = Editar posición
study-play = Jugar desde aquí
study-play-as = Jugar con { $side }
study-play-text = Una partida de práctica contra un bot. No da XP.
study-share-of = { $side }: opciones
replay-play = Auto
replay-pause = Pausa
edit-title = Editar la posición
edit-text = Elige una ficha y toca las casillas.
edit-erase = Borrar
edit-clear = Vaciar
edit-turn = Cambiar turno
edit-to-move = Turno de { $mark }
share-link = Compartir un enlace
share-link-detail = Contiene toda la partida y no requiere cuenta.
share-line = Copiar la partida como texto
share-picture = Compartir una imagen
share-diagram = Compartir un diagrama numerado
share-animation = Guardar como GIF animado
share-tree-detail = Con sus variantes, comentarios y marcas.
edit-captures = Pares capturados por { $mark }: { $count }
study-panels = Paneles
study-more = Más
study-rotate = Girar
study-flip = Voltear
study-zoom = Zoom
study-add = Añadir a un estudio
study-add-text = La variante del tablero pasa a ser un nuevo capítulo del estudio que elijas.
study-saved-in = Guardado en { $name }
study-saved-offline = Guardado en { $name }, solo en este dispositivo
study-missing = Este capítulo se ha eliminado o aún no ha llegado a este dispositivo.
study-chapter-before = Capítulo anterior
study-chapter-after = Capítulo siguiente

## Writing in the tree. The first five stand in rows of small buttons, so each is one short word.

notes-comment = Comentar
notes-mark = Marcar
notes-promote = Promover
notes-letter = Letra
notes-label = Etiqueta
notes-tools = Editar las jugadas
notes-marking = Toca un punto para marcarlo. Tócalo otra vez para quitar la marca.
notes-circle = Círculo
notes-triangle = Triángulo
notes-square = Cuadrado
notes-cross = Cruz
notes-branch = una jugada de este estudio
notes-too-long = Este comentario tiene más de { $limit } caracteres, así que no se puede editar aquí.
tree-fold = { $count ->
    [one] Ocultar 1 variante
   *[other] Ocultar { $count } variantes
}
tree-unfold = { $count ->
    [one] Ver 1 variante
   *[other] Ver { $count } variantes
}

## The engine and the explorer.

engine-title = Motor
engine-lines = Variantes
engine-stopped = Terminado
engine-depth = profundidad { $depth }
engine-effort = { $nodes } posiciones, { $speed } por segundo
engine-bar = { $side }: { $percent } % de opciones
engine-play = Jugar { $move }
engine-stop = Detener
engine-keep-thinking = Pensar sin límite
engine-find-win = Buscar victoria forzada
engine-ask-threat = ¿Cuál es la amenaza?
engine-win-found = { $move } gana por fuerza.
engine-win-not-found = No se ha encontrado ninguna victoria forzada. Puede que haya una más larga.
engine-no-win = No hay victoria forzada.
engine-threat = El otro bando amenaza con ganar por fuerza, empezando por { $move }.
engine-no-threat = No se ha encontrado ninguna amenaza ganadora. Con una jugada libre, el otro bando jugaría { $move }.
explorer-title = Explorador
explorer-book = Aperturas conocidas
explorer-scores = Las cifras son de este bando: { $side }.
explorer-none = Ninguna de tus partidas ni de tus estudios continúa desde esta posición.
explorer-find = Buscar partidas con esta posición
explorer-games = { $count ->
    [one] 1 partida, { $percent } %
   *[other] { $count } partidas, { $percent } %
}
explorer-lines = { $count ->
    [one] en 1 capítulo
   *[other] en { $count } capítulos
}

## Drills.

drill-title = Entrenar
drill-text = Practica este estudio de memoria. Desde esta posición, la app juega las variantes del otro bando y tú recuerdas las tuyas. Lo que falles volverá otros días.
drill-asking = Te toca ({ $side })
drill-replying = Juega el otro bando…
drill-counts = Aciertos: { $right }. Fallos: { $missed }.
drill-missed = La jugada del estudio es { $move }. Hazla para seguir. Volverá mañana.
drill-recalled = Esa es la jugada
drill-line-done = Fin de la variante
drill-all-done = Has jugado todas las variantes
drill-none-due = No queda nada por practicar hoy
drill-next = Siguiente variante
drill-next-due = Siguiente posición
drill-lines = Entrenar variantes enteras
drill-again = Volver a empezar
drill-stop = Dejar de entrenar
drill-due-left = { $count ->
    [one] Aquí ya fallaste. Es la última posición pendiente.
   *[other] Aquí ya fallaste. Quedan { $count } posiciones pendientes.
}

## Grades, and the reasons for them. A reason's "it" is the move that was played.

flaw-blunder = { $move } parece un error grave
flaw-inaccuracy = { $move } es una imprecisión
flaw-would-win = { $better } habría ganado.
flaw-was-better = { $better } era mejor.
flaw-looks-better = { $better } parece mejor: cerca del { $before } % de opciones frente al { $after } %.
grade-is-best = La mejor jugada: { $move }.
grade-is-good = Buena jugada: { $move }.
grade-count-blunder = { $count ->
    [one] 1 error grave
   *[other] { $count } errores graves
}
grade-count-missed-win = { $count ->
    [one] 1 victoria desaprovechada
   *[other] { $count } victorias desaprovechadas
}
grade-count-mistake = { $count ->
    [one] 1 error
   *[other] { $count } errores
}
grade-count-inaccuracy = { $count ->
    [one] 1 imprecisión
   *[other] { $count } imprecisiones
}
review-kept = Guardado en la biblioteca
review-you = { $name } (tú)
review-learn = Aprende de tus errores
review-turning-points = Momentos clave
review-turn = Jugada { $number }, { $side }: { $move } (del { $before } % al { $after } %)
review-slide = Jugadas { $first } a { $last }, { $side }: pérdida de terreno
review-slide-text = Varios errores pequeños bajan sus opciones del { $before } % al { $after } %. El mayor es la jugada { $number }, { $move }.
retry-of = Error { $number } de { $total }
retry-show = Ver la solución
retry-answer = La jugada mejor es { $move }.
why-allows = Permite { $tactic }.
why-leads-to = Permite una variante forzada que acaba en { $tactic }.
why-misses = Pasa por alto { $tactic }.
why-misses-line-to = Pasa por alto una variante forzada que acaba en { $tactic }.
why-unblocked = Deja sin bloquear una amenaza ganadora.
why-foul = Es falta, y pierde en el acto.
why-own-line = Forma una línea, y quien forma una línea pierde.
why-no-safe-move = Ahora se agotan las jugadas seguras, y este bando tendrá que formar una línea.
why-underneath = Deja que el otro bando gane en la casilla de encima.
why-odd-row = Regala la fila impar: cuando se agoten las demás jugadas, el otro bando gana en la fila { $row }.
why-even-row = Regala la fila par: cuando se agoten las demás jugadas, el otro bando gana en la fila { $row }.
why-free-choice = Deja que el otro bando juegue en cualquier tablero.
why-idle-threat = Gasta una amenaza sin conseguir nada.
why-key-point = Deja el punto clave al otro bando.
why-forced-loss = Ahora el otro bando puede forzar la victoria.
why-missed-win = Deja escapar una victoria forzada.
why-gives-ground = Debilita la posición.
tactic-win = una victoria inmediata
tactic-win-by-captures = una victoria por capturas
tactic-forced-foul = un cuatro que solo se puede bloquear con una falta
tactic-open-four = un cuatro abierto o dos cuatros a la vez
tactic-fork = dos amenazas a la vez
tactic-four-three = un cuatro y un tres abierto
tactic-double-three = dos treses abiertos
tactic-capture = una captura
tactic-small-board = la conquista de un tablero pequeño
tactic-four = un cuatro
tactic-threat = una amenaza de victoria
tactic-open-three = un tres abierto

## Keys

notes-undo = Deshacer
keys-title = Teclas
keys-step = Una jugada atrás o adelante
keys-ends = Al principio o al final
keys-variation = A otra variante de esta jugada
keys-best = Hacer la mejor jugada del motor
keys-explorer = Hacer la jugada con ese número en la lista del explorador
keys-promote = Subir esta variante
keys-delete = Eliminar esta jugada y las que siguen
keys-note = Mientras una casilla del tablero tiene el foco, las flechas te mueven entre las casillas.
