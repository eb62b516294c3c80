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
flaw-losing = { $move } pierde por fuerza
flaw-missed-win = { $move } deja ir la victoria
flaw-mistake = { $move } parece un error
flaw-losing-text = El otro bando ya puede forzar la victoria. { $better } era mejor.
flaw-open-win-text = El otro bando ya puede ganar con { $reply }. Era mejor { $better }.
flaw-thrown-text = El otro bando ya puede forzar la victoria, pero { $better } ganaba.
flaw-missed-win-text = { $better } habría forzado la victoria.
flaw-mistake-text = Se estima que sus opciones bajan del { $before } % al { $after } %. { $better } parece mejor.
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
review-kept = Guardado en Historial
review-back = Volver a la partida
retry-title = Busca una jugada mejor
retry-text = Aquí se jugó { $move }. Juega algo mejor.
retry-checking = Comprobando { $move }…
retry-right = ¡{ $move } es mejor!
retry-again = Probar otra
study-best = Mejores jugadas
study-main-line = Línea principal
study-variations = Variantes
study-delete = Eliminar variante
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
share-file = Guardar como { $format }
