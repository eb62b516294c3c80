### Spanish. Translated by a language model. The English catalog explains this one.

## The list

ns-doctrines = Doctrinas
ns-doctrines-text = Escribe tu estrategia como un script
ns-doctrines-about = Una doctrina es un script breve que clasifica tus jugadas, pinta un mapa de calor o juega por su cuenta. Nunca necesitas una para avanzar. Úsala desde los Útiles de un tablero.
ns-doctrines-own = Tuyas
ns-doctrines-built-in = Incluidas
ns-doctrine-new = Nueva doctrina
ns-doctrine-untitled = Doctrina { $number }
ns-doctrine-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
ns-example-expand = Expansión
ns-example-expand-text = La más simple: clasifica cada tipo de jugada
ns-example-sentry = Centinela
ns-example-sentry-text = Vigila al rival y da órdenes
ns-example-operator = Operador
ns-example-operator-text = Un jugador fuerte y completo

## The editor

ns-doctrine-name = Nombre
ns-doctrine-source = Código
ns-doctrine-copy = Hacer una copia
ns-doctrine-copy-text = Una doctrina incluida no se puede cambiar. Haz una copia para editarla.
ns-doctrine-delete = Borrar
ns-doctrine-delete-title = ¿Borrar esta doctrina?
ns-doctrine-delete-text = Se borra en todos tus dispositivos.
ns-doctrine-to-board = Volver al tablero
ns-palette = Lo que podría seguir
ns-bracket-open = Abrir un paréntesis
ns-bracket-close = Cerrar el paréntesis
ns-caret = Línea { $line }, columna { $column }
ns-caret-to-fault = Ir al error
ns-doctrine-running = Ejecutando…
ns-doctrine-would = Jugaría: { $actions }.
ns-doctrine-sound = Sin errores. Define rank o turn para que juegue.
ns-doctrine-said = Dice: { $words }
ns-doctrine-silent = No se ha podido ejecutar la doctrina. Nada ha cambiado.
ns-try = Pruébala
ns-try-field = Expresión
ns-try-run = Evaluar
ns-try-text = Aquí las órdenes actúan sobre una copia de esta posición.
ns-try-sample = Una posición de ejemplo
ns-vocabulary = Vocabulario
ns-entries = Define rank para dar un número a cada jugada, heat para dárselo a cada nodo o turn para dar órdenes. A on-opponent-move y on-phase-change se las llama durante la partida.
ns-family-query = Consultas
ns-family-command = Órdenes
ns-family-form = Formas
ns-family-plain = Números y listas

## On the board

ns-doctrine = Doctrina
ns-doctrine-none = Ninguna doctrina elegida
ns-doctrine-choose = Elige una
ns-doctrine-choose-own = Este contrato exige una tuya. Vale una copia de una incluida.
ns-doctrine-edit = Editar { $name }
ns-doctrine-advice = Consejo
ns-doctrine-heat = Mapa de calor
ns-doctrine-turn = Jugar este turno
ns-doctrine-run = Dejar que juegue
ns-doctrine-pause = Pausar
ns-doctrine-playing = Está jugando.
ns-doctrine-paused = Está en pausa.
ns-doctrine-ranked = Valoración: { $rank }
ns-doctrine-advises = Consejo: { $actions }
ns-is-heated = calor { $heat }

## A trial, in which a doctrine plays a hundred contracts

ns-trial-run = Hacer un ensayo
ns-trial-of = Ensayo de { $name }
ns-trial-about = Juega siempre los mismos { $count } contratos de Control territorial, para que veas el efecto de cada cambio. No ganas ni pierdes nada.
ns-trial-won = Victorias: { $won } de { $played }
ns-trial-done = El ensayo ha terminado.
ns-trial-stopped = Se ha detenido en el contrato { $number }. { $reason }
ns-trial-by-opponent = Victorias por rival
ns-trial-by-board = Victorias por tablero
ns-trial-by-threat = Victorias por amenaza
ns-trial-losses = Derrotas para estudiar
ns-trial-contract = Contrato { $number }
# What a trial's contract is called in the study. { $name } is the doctrine's.
ns-trial-line = { $name }, contrato de ensayo { $number }
ns-trial-edit = Abrir la doctrina

## Errors. { $name } and { $found } are pieces of code.

ns-fault-at = Línea { $line }, columna { $column }: { $reason }
ns-fault-in-source = En la doctrina, línea { $line }, columna { $column }: { $reason }
# These four follow an error, as a sentence of their own. { $code } is a piece of code.
ns-hint-meant = ¿Querías decir { $code }?
ns-hint-usage = Se escribe así: { $code }
ns-hint-else = ¿Hay un if o un cond sin else para este caso?
ns-fault-ranking = (Al clasificar la jugada «{ $action }».)
ns-flaw-too-long = El código ocupa más de { $most } bytes.
ns-flaw-too-nested = Hay paréntesis o listas con más de { $most } niveles de anidamiento.
ns-flaw-unclosed = Este paréntesis nunca se cierra. Falta un ) más adelante.
ns-flaw-unopened = Este paréntesis no cierra nada. Quítalo o añade un ( antes.
ns-flaw-token = { $name } no es un número, una palabra clave ni un nombre.
ns-flaw-form = A este { $name } le falta una parte o tiene una fuera de lugar.
ns-flaw-unknown = No hay nada que se llame { $name }.
ns-flaw-no-body = { $name } aún no tiene cuerpo: escribe lo que devuelve o hace.
ns-flaw-arity = El número de valores después de { $name } debería ser { $takes }, pero es { $given }.
# { $wanted } is one of the ns-type-… below.
ns-flaw-expected = Esto debería ser { $wanted }, pero es { $found }.
ns-flaw-empty = La lista no tiene ese elemento.
ns-flaw-arithmetic = Esto divide entre cero o da un número demasiado grande.
ns-flaw-not-now = { $name } es una orden, y solo se puede dar dentro de turn.
ns-flaw-undefined = La doctrina no define { $name }.
ns-flaw-steps = Se ha detenido tras { $most } pasos. ¿Es un bucle infinito?
ns-flaw-depth = Se ha detenido al llegar a { $most } llamadas anidadas. ¿Acaba alguna vez esta recursión?
ns-flaw-memory = Se ha detenido tras crear { $most } celdas de lista, que es toda la memoria que tiene.
ns-type-value = un valor
ns-type-number = un número
ns-type-test = true o false
ns-type-list = una lista
ns-type-function = una función
ns-type-node = un nodo, como :C
ns-type-move = una jugada, como (list :claim :C)
ns-type-side = :me, :them o :neutral
ns-type-direction = una dirección, como :north
ns-type-verb = un verbo, como :claim
ns-type-phase = :opening, :middle o :end
ns-type-goal = un objetivo, como :dominance

## What each word does, in one short line

ns-word-target = el nodo sobre el que actúa una jugada
ns-word-verb = :claim, :contest, :capture o :fortify
ns-word-owner = :me, :them o :neutral
ns-word-neighbours = los nodos que tiene al lado
ns-word-nodes = todos los nodos de un bando
ns-word-legal-moves = todas las jugadas que puedes pagar ahora
ns-word-cuts = los nodos que perderían el suministro con él
ns-word-chokepoints = los nodos de un bando de los que dependen otros
ns-word-price = las acciones que cuesta tomarlo
ns-word-influence = de −100, del rival, a 100, tuyo
ns-word-level = cuánto está fortificado, de 0 a 3
ns-word-defence = su nivel, más el apoyo que tenga
ns-word-cost = las acciones que cuesta una jugada
ns-word-score = cuántos nodos con suministro tiene un bando
ns-word-is-contested = si está disputado
ns-word-is-supplied = si está unido a su núcleo
ns-word-is-braced = si está apuntalado
ns-word-is-core = si es un núcleo
ns-word-board = todos los nodos
ns-word-node = todo sobre un nodo, en pares para get
ns-word-group = los nodos de su dueño unidos a él
ns-word-groups = una lista de nodos, dividida en grupos conectados
ns-word-liberties = los nodos neutrales que tocan su grupo
ns-word-distance = cuántos enlaces hay entre dos nodos
ns-word-influence-map = cada nodo con su influencia
ns-word-encroachment = cuánto presiona el rival desde esa dirección
ns-word-actions-left = las acciones que te quedan en este turno
ns-word-brace-cost = lo que apuntalar suma aquí al coste de una captura
ns-word-turn-count = el número de este turno
ns-word-phase = :opening, :middle o :end
ns-word-goal = :dominance, :siege, :split o :score
ns-word-history = todas las acciones hasta ahora
ns-word-forecast = los pasos del rival, tras sondear
ns-word-claim = ocupa un nodo neutral
ns-word-contest = marca un nodo enemigo para capturarlo
ns-word-capture = toma un nodo que has disputado
ns-word-fortify = sube un nivel un nodo tuyo
ns-word-cut = ataca el nodo cuya pérdida aísla más
ns-word-play = hace una jugada
ns-word-scout = sondea, antes de la primera acción del turno
ns-word-wait = termina el turno
ns-word-resign = abandona el contrato
ns-word-if = el primer valor si se cumple la condición; si no, el segundo
ns-word-cond = pares (condición valor); el primero que se cumpla, o else
ns-word-let = da nombre a valores: (let ((a 1)) a)
ns-word-lambda = crea una función: (lambda (n) n)
ns-word-define = da nombre a un valor o a una función: (define (f n) n)
ns-word-set = cambia lo que representa un nombre
ns-word-do = evalúa cada uno en orden y da el último
ns-word-and = si se cumplen todas
ns-word-or = si se cumple alguna
ns-word-equal = si son iguales
ns-word-add = su suma
ns-word-subtract = el primero menos el resto, o su opuesto
ns-word-multiply = su producto
ns-word-divide = el primero dividido entre el segundo
ns-word-less = si el primero es menor
ns-word-greater = si el primero es mayor
ns-word-at-most = si el primero es menor o igual
ns-word-at-least = si el primero es mayor o igual
ns-word-not = lo contrario
ns-word-count = cuántos elementos tiene
ns-word-map = el resultado de la función para cada elemento
ns-word-filter = los elementos que cumplen la función
ns-word-sort = los elementos según el número de la función, de menor a mayor
ns-word-fold = combina un valor inicial con cada elemento, en orden
ns-word-first = su primer elemento
ns-word-rest = todo menos su primer elemento
ns-word-nth = un elemento, contando desde 0
ns-word-list = una lista con estos valores
ns-word-cons = la lista con esto delante
ns-word-append = las listas unidas
ns-word-reverse = la lista al revés
ns-word-has = si la lista contiene esto
ns-word-get = el valor junto a esta clave, en una lista de pares
ns-word-min = el menor
ns-word-max = el mayor
ns-word-mod = el resto de una división
ns-word-say = muestra estos valores en la consola
