### The library, and importing into it.

record-title = Importar partidas
record-paste = Pega un registro
record-choose = Elegir un archivo
record-in-game = Partida { $number }: { $reason }
record-too-large = Supera el límite de { $megabytes } MB.
record-too-many = Contiene más de { $limit } partidas.
record-too-deep = Sus variantes se anidan en más de { $limit } niveles.
record-unrecognised = No se ha encontrado ninguna partida. Comprueba que esté en uno de los formatos indicados.
record-cut-off = El registro se corta antes del final.
record-unreadable = No se puede leer «{ $text }».
record-unsupported = «{ $text }» es un juego o un tablero que no se juega aquí.
record-out-of-turn = La jugada { $number } es un pase o está fuera de turno.
record-late-setup = Se añaden o se quitan piedras tras la jugada { $number }.
record-assumed-board = No indica el tablero, así que se supone Gomoku 15.
record-assumed-gomoku = Dice ser Go, pero se lee como Gomoku.
record-assumed-exact = La partida sigue tras seis en línea, así que se supone la regla de exactamente cinco.
library-save-as = Guardar como { $format }
record-text = Pega un registro, elige archivos o suéltalos aquí. Se admiten registros de SGF, RenLib, Piskvork, Yixin, RIF, PlayOK y pente.org, además de enlaces y listas simples de jugadas, de hasta { $megabytes } MB.
record-reading = Leyendo: { $percent } %
record-saving = Guardando…
record-open = Abrir
record-shared = { $count ->
    [one] Otra aplicación te ha enviado un registro de partida.
   *[other] Otra aplicación te ha enviado { $count } archivos de partidas.
}
record-take-shared = Añadir a mi biblioteca
record-left-out = Se ha omitido
record-failed = No se ha podido terminar la importación y no se ha añadido nada. Puede que falte espacio en el dispositivo.
record-unopened = No se ha podido abrir el archivo.
record-too-many-moves = Contiene más de { $limit } jugadas.
record-two-results = El registro da dos resultados distintos.
record-only-number = Ese enlace solo contiene el número de la partida. Ábrelo y pega aquí el texto del registro.
record-assumed-large-board = No indica el tablero y se sale de 15×15, así que se supone 20×20.
record-assumed-freestyle = No indica la regla, así que se supone que se gana con cinco o más en línea.
record-assumed-renju = No indica la regla, así que se supone Renju.
record-read-as-exact = El Gomoku de esta fuente se lee con la regla de exactamente cinco.
record-score = El número que sigue a las columnas se lee como la valoración de un motor, no como una jugada.
record-line-cut = Una variante se corta antes de un pase o de una jugada que no se puede hacer.
record-overruled = Su resultado no coincide con el del tablero, que es el que se conserva.
record-kept = { $count ->
    [one] 1 partida ya está en tu biblioteca.
   *[other] { $count } partidas ya están en tu biblioteca.
}
record-in-games = { $count ->
    [one] 1 partida: { $note }
   *[other] { $count } partidas: { $note }
}
record-more-faults = { $count ->
    [one] Y 1 más.
   *[other] Y { $count } más.
}
library-studies = Estudios
library-own = Mis partidas
library-scope = Dónde buscar
library-search = Busca por nombre, jugador o torneo
library-new-study = Nuevo estudio
library-new-chapter = Nuevo capítulo
library-name = Nombre
library-create = Crear
library-rename = Renombrar
library-delete = Eliminar
library-delete-title = ¿Eliminar «{ $name }»?
library-delete-study = El estudio y todos sus capítulos se quitarán de tu biblioteca.
library-delete-chapter = Se quitará el capítulo, con sus variantes y comentarios.
library-delete-puzzle = ¿Eliminar este problema?
library-delete-puzzle-text = Puedes volver a guardarlo desde el repaso de su partida.
library-untitled = Estudio sin título
library-notebook = Cuaderno { $month }
library-empty = Aún no hay nada. Empieza un estudio (tu colección de partidas y notas) o importa partidas. Las variantes que pruebes en el tablero de análisis también se guardan aquí.
library-none = No coincide ninguna partida ni ningún capítulo.
library-gone = Este estudio se ha eliminado o aún no ha llegado a este dispositivo.
library-arriving = Este estudio aún está llegando a este dispositivo. Se abrirá cuando termine la sincronización.
library-failed = No se ha podido leer la biblioteca en este dispositivo.
library-full = En la biblioteca ya se han creado { $limit } estudios, que es su límite. Aún puedes añadir capítulos a los que tienes.
library-offline = La base de datos de la Federación Internacional de Renju (RIF) solo puede usarse sin conexión, así que estas partidas se quedan en este dispositivo. No se sincronizan, no entran en las copias de seguridad y se quitan si cierras sesión.
library-offline-tag = No se sincroniza
library-position = Esta posición
library-position-text = Partidas que llegan a ella, con cualquier orden de jugadas y cualquier orientación del tablero.
library-any-position = Cualquier posición
library-due = Para hoy
library-first-won = Ganó el primer jugador
library-second-won = Ganó el segundo jugador
library-page-before = Anterior
library-page-after = Siguiente
library-due-count = { $count ->
    [one] 1 jugada que recordar
   *[other] { $count } jugadas que recordar
}
library-chapters = { $count ->
    [one] 1 capítulo
   *[other] { $count } capítulos
}
library-moves = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
library-export = { $count ->
    [one] Exportar
   *[other] Exportar todo ({ $count })
}
