### The profile's charts, and the player's mistakes.

profile-last-game = Repasa tu última partida

## Charts

chart-accuracy = Precisión
chart-accuracy-empty = La precisión indica cuánto se acercaron tus jugadas a las mejores. Termina una partida contra un bot o en línea para ver la tuya.
chart-accuracy-spoken = Precisión por partida. Partidas: { $games }. Media: { $percent } %.
chart-rating = Puntuación en problemas
chart-rating-empty = Sube cuando resuelves un problema a la primera y baja cuando fallas uno.
chart-rating-spoken = Puntuación en problemas, de { $first } a { $last }.
chart-weeks = Partidas por semana
chart-weeks-empty = No has terminado ninguna partida últimamente.
chart-week-spoken = Partidas: { $games }. Ganadas: { $won }.
chart-wins-legend = La parte rellena son las victorias
chart-last-games = { $count ->
    [one] Tu última partida
   *[other] Tus últimas { $count } partidas
}
chart-last-puzzles = { $count ->
    [one] Tu último problema
   *[other] Tus últimos { $count } problemas
}
chart-last-weeks = Las últimas { $count } semanas
chart-now = Ahora

## Mistakes

mistake-title = Tu error más frecuente
mistake-unblocked = Pasar por alto una amenaza
mistake-unblocked-advice = Tu jugada dejó a tu rival ganar en el acto. Antes de cada jugada, pregúntate dónde jugaría si fuera su turno.
mistake-missed-win = Dejar escapar una victoria
mistake-missed-win-advice = Podías forzar la victoria y jugaste en otro sitio. Mira primero todas las jugadas que crean una amenaza.
mistake-forced-loss = Caer en una trampa
mistake-forced-loss-advice = Tu jugada dejó a tu rival forzar la victoria. Vigila los puntos donde se cruzan dos de sus líneas.
mistake-drift = Ceder la ventaja
mistake-drift-advice = Tu jugada redujo mucho tus opciones, aunque la derrota no era forzada. Elige jugadas que sirvan en varias líneas a la vez.
mistake-practice = Busca una jugada mejor en tus partidas
mistake-move = Jugada { $number }
mistake-solve = Practica con problemas
