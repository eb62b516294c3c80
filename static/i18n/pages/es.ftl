### The profile, the history and the account.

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

## History and profile

records-note = Las victorias, los empates y las derrotas son contra bots.
verdict-won-friend = Ganaste
verdict-lost-friend = Ganó el rival
figure-wins = Bots vencidos
group-you = Tú
setting-avatar = Avatar
avatar-fox = Zorro
avatar-owl = Búho
avatar-cat = Gato
avatar-frog = Rana
avatar-bear = Oso
avatar-rabbit = Conejo
avatar-whale = Ballena
avatar-bee = Abeja
history-earlier = Anteriores
history-later = Posteriores
history-none = Ninguna partida coincide con estos filtros.
history-filters = Filtrar
filter-result = Resultado
tag-hinted = Con pistas
tag-practice = Desde análisis
profile-page = Tu página pública
profile-page-text = Puntuaciones, resultados y partidas recientes
setting-name-shown = Tus rivales lo ven cuando juegas en línea.
setting-show-name = Mostrar mi nombre en línea

## The account, sync and backups

account-guest = Juegas como invitado
account-guest-text = No necesitas cuenta para jugar. Con una, tus partidas se guardan en la nube y se combinan entre tus dispositivos.
account-unnamed-text = Tus partidas se sincronizan con una cuenta que aún no tiene nombre. Añade un nombre y una contraseña para poder recuperarla si pierdes este dispositivo.
account-named-text = Tus partidas y ajustes se sincronizan solos. Juega sin conexión cuando quieras: todo se combina al volver a conectarte.
account-signed-out-text = Se ha cerrado la sesión de este dispositivo desde otro, o la cuenta ya no existe. Sus partidas siguen aquí. Si no puedes iniciar sesión, crea la cuenta de nuevo: se conservan todas.
account-unlinked-text = Este dispositivo se ha desvinculado desde otro, o su copia en la nube ya no existe. Sus partidas siguen aquí y se unirán a la cuenta en la que inicies sesión.
account-left-behind-text = El dispositivo vinculado a este ha iniciado sesión en una cuenta o ha dejado de sincronizar. Las partidas de aquí ya no le llegan. Inicia sesión o vuelve a vincularlo.
account-will-retry = { $error } Tus partidas están a salvo en este dispositivo y la sincronización se reintentará automáticamente.
account-paced-text = Hay mucho que enviar, así que el servidor lo recibe por partes. La sincronización seguirá sola.
account-sync-now = Sincronizar ahora
account-linking = Otro dispositivo
account-link = Vincular otro dispositivo
account-link-detail = Muestra un código para escanearlo o escribirlo allí.
account-use-link-detail = Si tu otro dispositivo está mostrando uno.
account-devices = Dispositivos con sesión iniciada
account-managing = Tu cuenta
account-codes-left = { $count } sin usar
account-show-codes = Ver códigos de recuperación
account-download = Descargar mis datos
account-stop = Dejar de sincronizar
account-keep = Conservar el progreso como invitado
account-remove = Quitar la cuenta de este dispositivo
device-this = Este dispositivo
device-seen = Última conexión: { $time }
device-unknown = Dispositivo desconocido
blank-name = Nombre
blank-name-hint = De { $min } a { $max } letras o cifras, en cualquier alfabeto.
blank-password = Contraseña
blank-new-password = Nueva contraseña
blank-password-hint = Al menos { $min } caracteres.
blank-link-code = Código de vinculación
blank-recovery-code = Código de recuperación
form-working = Un momento…
form-register-text = Conservarás todo lo que has jugado hasta ahora.
form-sign-in = Iniciar sesión
form-sign-in-text = Las partidas de este dispositivo se combinarán con las de la cuenta.
form-forgot = ¿Has olvidado tu contraseña?
form-use-link = Usar un código de vinculación
form-use-link-text = Las partidas de este dispositivo se combinarán con las del otro. Usa solo códigos de tus propios dispositivos.
form-link = Vincular
form-recover = Usar un código de recuperación
form-recover-text = Cada código sirve una sola vez. Se cerrará la sesión en todos los demás dispositivos.
form-change-password = Cambiar contraseña
form-change-password-text = Se cerrará la sesión en los demás dispositivos.
form-save = Guardar
form-renew-codes-text = Los códigos anteriores dejarán de funcionar.
form-make-codes = Crear códigos
form-sign-out = Cerrar sesión
form-sign-out-text = Tus partidas y ajustes se quitarán de este dispositivo, pero seguirán en tu cuenta. Las partidas sin terminar volverán cuando inicies sesión aquí de nuevo.
form-remove-text = Sus partidas y ajustes se quitarán de este dispositivo.
form-remove = Quitar
form-sign-out-device = ¿Cerrar sesión en ese dispositivo?
form-sign-out-device-text = Dejará de sincronizarse hasta que vuelvas a iniciar sesión en él.
form-stop-text = Tus partidas se quedan en este dispositivo. Si no hay ningún otro vinculado, se elimina la copia de la nube.
form-keep-text = Todo se queda en este dispositivo y deja de sincronizarse. Más adelante puede unirse a cualquier cuenta.
form-keep = Conservar
form-discard = No se ha sincronizado todo
form-discard-text = { $count ->
    [one] Puede que una partida o un ajuste solo esté en este dispositivo, y se perdería.
   *[other] Puede que { $count } partidas o ajustes solo estén en este dispositivo, y se perderían.
} Para evitarlo, cancela y sincroniza o exporta antes una copia de seguridad.
form-discard-submit = Cerrar sesión igualmente
form-delete = Eliminar cuenta
form-delete-text = La cuenta y todas sus partidas y ajustes se borrarán para siempre, tanto de la nube como de este dispositivo.
form-export-first = Exportar antes una copia de seguridad
merged-title = Has iniciado sesión
merged-text = { $arrived ->
    [0] No han llegado partidas nuevas
    [one] Ha llegado 1 partida
   *[other] Han llegado { $arrived } partidas
} de tu cuenta{ $brought ->
    [0] .
    [one] . En este dispositivo ya había 1, que se conserva.
   *[other] . En este dispositivo ya había { $brought }, que se conservan.
}
merged-partly-text = { merged-text } La sincronización se ha interrumpido y continuará automáticamente.
codes-title = Tus códigos de recuperación
codes-text = Guárdalos en un lugar seguro. Si olvidas tu contraseña, son la única forma de volver a entrar. No podrán mostrarse de nuevo cuando cierres la app.
codes-save = Guardar
codes-file-heading = Códigos de recuperación de Throughline para { $name }. Cada uno sirve una sola vez.
link-text = Escanea esto con el otro dispositivo o elige en él «{ form-use-link }». Sirve una sola vez y caduca en { $minutes } minutos.
password-changed-title = Contraseña cambiada
password-changed-text = Usa la nueva a partir de ahora.
signed-out-title = Sesión cerrada
signed-out-text = Este dispositivo ha dejado de sincronizarse. Puedes seguir jugando como invitado.
kept-text = Tus partidas siguen en este dispositivo y ya no se sincronizan.
deleted-title = Cuenta eliminada
deleted-text = No queda nada de ella en la nube ni en este dispositivo.
backup-title = En este dispositivo
backup-export = Exportar copia de seguridad
backup-export-detail = Un archivo con tus partidas terminadas y tus ajustes.
backup-import = Importar copia de seguridad
backup-import-detail = Se suma a lo que ya tienes, sin reemplazar ninguna partida.
imported-title = Copia importada
imported-text = { $arrived ->
    [0] Todas sus partidas ya estaban aquí.
    [one] Se ha añadido 1 partida.
   *[other] Se han añadido { $arrived } partidas.
}
import-failed-title = No se puede importar ese archivo
import-failed-text = El archivo «{ $file }» { $error } No se ha cambiado nada.
persist-ask = Proteger las partidas guardadas
persist-ask-detail = Pide al navegador que nunca las borre por su cuenta.
persist-refused-detail = El navegador se ha negado, así que podría borrarlas si falta espacio. Instalar la app suele ayudar.
persist-on = Las partidas guardadas están protegidas
persist-on-detail = El navegador no las borrará por su cuenta.
client-error-title = No ha funcionado
client-error-wrong-details = El nombre, la contraseña o el código no son correctos.
client-error-wrong-sign-in = El nombre y la contraseña no coinciden.
client-error-wrong-link = Ese código es incorrecto, ya se ha usado o ha caducado. Pide uno nuevo en el otro dispositivo.
client-error-wrong-recovery = El nombre y el código no coinciden.
online-rated-warning = Esta cuenta de invitado tiene puntuaciones. No pueden pasar a otra cuenta, así que las perderías. Para conservarlas, elige «Crear cuenta».
online-in-game = Termina antes tu partida en línea.
