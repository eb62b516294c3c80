### Spanish. Translated by a language model.

lesson-classic = Tres en raya
lesson-classic-1 = Juegas con X. Tienes dos fichas en la misma fila. Pon la tercera.
lesson-classic-1-done = Con tres en raya ganas: en horizontal, vertical o diagonal.
lesson-classic-2 = O tiene dos en una columna y ganará en la próxima jugada. Impídelo.
lesson-classic-2-done = Antes de cada jugada, mira qué podría completar tu rival.
lesson-classic-3 = Ahora cada bando tiene dos en línea, y te toca. Gana la partida.
lesson-classic-3-done = Tu victoria va primero. Bloquea solo cuando no puedas ganar.

lesson-forks = Amenazas dobles
lesson-forks-1 = Busca una jugada que te dé dos formas de ganar a la vez.
lesson-forks-1-done = Eso es una amenaza doble. O puede bloquear una línea, y tú completas la otra.
lesson-forks-2 = O tiene dos esquinas y está a punto de crear una amenaza doble. Busca una jugada que lo evite.
lesson-forks-2-done = Una ficha en un lado crea una amenaza, y a O no le da tiempo a hacer su doble.
lesson-forks-3 = O ha abierto en una esquina. Solo una respuesta evita la derrota forzada.
lesson-forks-3-done = Por el centro pasan cuatro líneas. Cualquier otra respuesta permite una amenaza doble.

lesson-grid-6 = Extremos abiertos
lesson-grid-6-1 = Aquí se gana con cuatro en línea. Forma una línea que O no pueda cerrar por los dos extremos.
lesson-grid-6-1-done = Eso es un tres abierto: tiene los dos extremos libres. Gana en el próximo turno, se bloquee el que se bloquee.
lesson-grid-6-2 = O tiene dos en diagonal, con sitio a ambos lados. Impide que se conviertan en un tres abierto.
lesson-grid-6-2-done = Aquí hasta un par es peligroso si tiene sitio. Bloquea justo a su lado.
lesson-grid-6-3 = Busca la jugada que forma dos pares abiertos a la vez y gana en tres jugadas o menos.
lesson-grid-6-3-done = O puede estropear un par. El otro se convierte en un tres abierto.

lesson-grid-9 = Cuándo es peligroso un tres
lesson-grid-9-1 = Se gana con cinco en línea. Convierte tu tres en un cuatro con ambos extremos abiertos.
lesson-grid-9-1-done = Un cuatro abierto es imparable. Por eso hay que responder a un tres abierto.
lesson-grid-9-2 = Ahora O tiene un tres abierto. Impide que se convierta en un cuatro abierto.
lesson-grid-9-2-done = Con un extremo bloqueado, solo puede formar un cuatro que bloquearás después.
lesson-grid-9-3 = Un tres con un hueco es igual de peligroso. Impide que este se convierta en un cuatro abierto.
lesson-grid-9-3-done = Puedes tapar el hueco o bloquear cualquiera de los extremos.
lesson-grid-9-4 = Tienes dos pares, pero uno está encajonado. Forma un tres abierto.
lesson-grid-9-4-done = Un tres bloqueado no amenaza nada. Uno abierto obliga a responder.

lesson-gomoku-13 = Dos amenazas a la vez
lesson-gomoku-13-1 = Tus dos treses están bloqueados por un extremo. Busca una jugada que, aun así, gane en el próximo turno.
lesson-gomoku-13-1-done = Dos cuatros a la vez: las blancas solo pueden bloquear uno.
lesson-gomoku-13-2 = Forma dos treses abiertos con una sola piedra.
lesson-gomoku-13-2-done = Las blancas bloquean uno, y el otro se convierte en un cuatro abierto.
lesson-gomoku-13-3 = Ahora las blancas están a una piedra de formar dos treses abiertos. Evítalo.
lesson-gomoku-13-3-done = Vigila los puntos donde se cruzan dos pares rivales y ocúpalos antes.

lesson-gomoku-15 = El cuatro-tres
lesson-gomoku-15-1 = Forma un cuatro (una línea a una piedra del cinco), para que las blancas solo tengan una respuesta.
lesson-gomoku-15-1-done = Las blancas deben bloquear, así que sigues atacando. Pero cada cuatro solo sirve una vez: elige bien el momento.
lesson-gomoku-15-2 = Busca el punto que forma un cuatro y un tres abierto a la vez.
lesson-gomoku-15-2-done = Las blancas deben bloquear el cuatro, y entonces tu tres se convierte en un cuatro abierto.
lesson-gomoku-15-3 = Las blancas tienen un tres abierto. Aún puedes ganar en tres jugadas o menos.
lesson-gomoku-15-3-done = Un cuatro manda más que un tres. A las blancas no les queda turno para usar el suyo.

lesson-gomoku-pro = Cinco exactas y el cambio
lesson-gomoku-pro-1 = A dos de tus líneas parece faltarles una piedra, pero aquí seis en línea no ganan. Gana.
lesson-gomoku-pro-1-done = Al tapar el hueco habrías hecho seis. Solo cuentan exactamente cinco.
lesson-gomoku-pro-2 = Parece que las blancas tienen dos amenazas. Bloquea la de verdad.
lesson-gomoku-pro-2-done = En el hueco harían seis, así que puedes dejarlo.
lesson-gomoku-pro-3 = Las negras han abierto en el centro, el mejor punto de todos. Usa tu derecho a cambiar de bando y quédatelo.
lesson-gomoku-pro-3-done = Si la primera jugada es fuerte, te la quitan: conviene empezar con una más floja.

lesson-gomoku-swap2 = La apertura Swap2
lesson-gomoku-swap2-1 = Quien abre pone tres piedras: negra, blanca y negra. Pon la tercera donde quieras.
lesson-gomoku-swap2-1-done = Ahora el rival elige color, así que conviene dejar los dos igualados.
lesson-gomoku-swap2-2 = Tu rival ha abierto sin cuidado. Elige el color que está mejor.
lesson-gomoku-swap2-2-done = Dos piedras juntas en el centro valen más que una en la esquina. Si dudas, añade dos y devuelve la elección.
lesson-gomoku-swap2-3 = Se han añadido dos piedras y vuelves a elegir tú. Mueven las blancas. Elige el mejor color.
lesson-gomoku-swap2-3-done = Las negras tienen más piedras, pero en las esquinas. A partir de aquí ganan exactamente cinco en línea.

lesson-renju = Las faltas de las negras
lesson-renju-1 = Seis en línea es falta de las negras, y pierde. Gana con exactamente cinco.
lesson-renju-1-done = Las blancas no tienen faltas, y habrían ganado también con seis.
lesson-renju-2 = Dos treses abiertos a la vez son falta, y dos cuatros también. Gana en tres jugadas con un cuatro y un tres.
lesson-renju-2-done = El cuatro-tres es la única amenaza doble permitida a las negras.
lesson-renju-3 = Una piedra negra en h8 formaría dos treses abiertos. Haz un cuatro que solo se pueda tapar ahí.
lesson-renju-3-done = Las negras pierden si tapan y pierden si no. Buscar faltas es el arma propia de las blancas.

lesson-taraguchi = La apertura Taraguchi-10 del Renju
lesson-taraguchi-1 = La primera piedra va al centro, y las cuatro siguientes, en cuadrados cada vez mayores a su alrededor. Pon la segunda en el cuadrado marcado.
lesson-taraguchi-1-done = Tras cada una de estas piedras el rival puede cambiar de color, así que una muy fuerte solo le ayuda a él.
lesson-taraguchi-2 = La piedra 5 da a las negras un tres abierto, y las blancas están dispersas. Usa el último cambio para llevar negras.
lesson-taraguchi-2-done = Para asegurarse las negras, tu rival podía haber ofrecido diez puntos para la piedra 5.
lesson-taraguchi-3 = Estás ofreciendo diez sitios para la piedra 5. Los puntos tachados reflejan el primero y serían la misma jugada. Ofrece otro distinto.
lesson-taraguchi-3-done = Las blancas eligen el más flojo de los diez, y luego juegan libremente.

lesson-caro = Tapada por los dos lados
lesson-caro-1 = Cinco con una piedra rival en cada extremo no ganan. Haz las cinco que cuentan.
lesson-caro-1-done = Un solo extremo tapado no importa, y el borde del tablero nunca bloquea.
lesson-caro-2 = El cuatro blanco está abierto por ambos lados, pero una piedra aún puede pararlo. Busca el punto.
lesson-caro-2-done = Si las blancas llenan el otro lado, las cinco quedan entre tus dos piedras.
lesson-caro-3 = Solo uno de tus dos cuatros abiertos posibles es imparable. Gana en dos jugadas.
lesson-caro-3-done = Alarga tu línea lejos de las piedras rivales: un cuatro necesita dos puntos libres por ese lado.

lesson-obstacles = Leer las rocas
lesson-obstacles-1 = Una roca corta una línea, igual que una ficha rival. Busca una jugada que gane en el próximo turno.
lesson-obstacles-1-done = Un cuatro abierto necesita una casilla vacía en cada extremo, y un doble cuatro también necesita dos.
lesson-obstacles-2 = O tiene dos treses, y solo uno puede convertirse en un cuatro abierto. Detenlo.
lesson-obstacles-2-done = Las rocas han bloqueado el resto por ti.
lesson-obstacles-3 = Forma un tres abierto: uno con sitio para convertirse en un cuatro abierto.
lesson-obstacles-3-done = Entre dos rocas puede que no quepan cinco. Cuenta antes de construir.

lesson-powers = Bombas y muros
lesson-powers-1 = O tiene un cuatro abierto y ningún bloqueo puede pararlo. Elige la bomba y sobrevive.
lesson-powers-1-done = Una bomba elimina una ficha. O puede reponerla, así que solo ganas un turno.
lesson-powers-2 = O amenaza con ganar. Elige el muro y bloquea con él.
lesson-powers-2-done = Un muro bloquea igual que una ficha, pero no es de nadie.
lesson-powers-3 = Una O parte tu línea. Lánzale la bomba para amenazar con hacer cinco.
lesson-powers-3-done = La bomba gasta tu turno, así que O puede tapar el hueco. Úsala cuando esa respuesta te convenga.

lesson-pente = Capturas
lesson-pente-1 = Hay dos piedras blancas junto a una tuya. Juega en el otro extremo para capturar el par.
lesson-pente-1-done = Con cinco pares capturados ganas la partida, igual que con cinco en línea.
lesson-pente-2 = Ahora las blancas amenazan con capturar tu par. Asegúrate de que no les quede ninguna captura.
lesson-pente-2-done = Solo se pueden capturar exactamente dos. Tres en línea están a salvo.
lesson-pente-3 = Las blancas tienen un cuatro abierto. Solo una captura puede salvarte.
lesson-pente-3-done = Una captura puede romper cualquier línea, así que ni un cuatro abierto asegura la victoria.

lesson-connect-four = Fichas que caen
lesson-connect-four-1 = La ficha cae hasta la casilla vacía más baja de su columna. Suelta una y haz cuatro en línea.
lesson-connect-four-1-done = Las diagonales son las líneas que más se escapan, a ti y a tu rival.
lesson-connect-four-2 = Alinea tres en la fila de abajo, con sitio en ambos extremos.
lesson-connect-four-2-done = Tu rival puede bloquear un extremo, y tú ocupas el otro.
lesson-connect-four-3 = Cada ficha le ofrece a tu rival la casilla de encima. Haz una jugada que no le deje ganar.
lesson-connect-four-3-done = En la columna 3 o la 7, tu rival habría ganado encima de tu ficha. Mira una casilla más arriba antes de soltar.

lesson-gravity = Amenazas apiladas
lesson-gravity-1 = Crea una amenaza cuyo bloqueo te dé otra, justo encima. Gana en dos jugadas.
lesson-gravity-1-done = Con dos casillas ganadoras, una sobre otra, es imposible parar las dos.
lesson-gravity-2 = Tu rival está a punto de tender una trampa que gana en dos jugadas. Desbarátala.
lesson-gravity-2-done = Ocupa una casilla que la trampa necesite, o crea tu propia amenaza.
lesson-gravity-3 = Gana en tres jugadas o menos. Empieza con una amenaza que fuerce la respuesta de tu rival.
lesson-gravity-3-done = Un bloqueo forzado pone una ficha justo donde la necesitas.

lesson-pop-out = Sacar una ficha
lesson-pop-out-1 = Elige Sacar y quita una de tus fichas de la fila de abajo, para que las demás caigan en línea.
lesson-pop-out-1-done = Al sacar, toda la columna baja un puesto.
lesson-pop-out-2 = Tu rival amenaza con ganar por los dos lados, y echar una ficha no lo evita. Salva la partida.
lesson-pop-out-2-done = Quien tiene la base de una columna puede romper las líneas de encima.
lesson-pop-out-3 = Al sacar una ficha, los dos jugadores hacen línea. Atrévete y gana.
lesson-pop-out-3-done = Si los dos hacen línea, gana quien sacó. Si solo la hace tu rival, pierdes.

lesson-odd-even = Filas pares e impares
lesson-odd-even-1 = Al llenarse el tablero, quien empieza suele llevarse las filas impares. Haz una línea a la que solo falte una casilla en la fila 3.
lesson-odd-even-1-done = Aún no se puede jugar ahí, pero esperará. Al final, tu rival tendrá que ocupar la casilla de debajo.
lesson-odd-even-2 = El segundo jugador suele llevarse las filas pares. Aquí vas en segundo lugar: haz una línea a la que solo falte una casilla en la fila 2.
lesson-odd-even-2-done = Responde a cada ficha jugando encima, y las casillas pares serán tuyas.
lesson-odd-even-3 = Tienes una casilla ganadora en la fila 3 y quedan dos columnas. Haz la jugada que gana.
lesson-odd-even-3-done = Tu rival se queda antes sin otras jugadas y tiene que jugar debajo de tu amenaza.

lesson-misere = Jugar en espejo
lesson-misere-1 = Aquí, quien hace tres en raya pierde. Haz una jugada que lo evite.
lesson-misere-1-done = Cada par tuyo señala una casilla que debes evitar.
lesson-misere-2 = Solo una primera jugada evita la derrota forzada. Es la que parece más peligrosa.
lesson-misere-2-done = El centro no tiene casilla opuesta, así que puedes copiar en espejo todas las jugadas siguientes.
lesson-misere-3 = Copia en espejo la jugada de O: juega justo enfrente, al otro lado del centro.
lesson-misere-3-done = O ocupa el otro extremo de cada línea que podrías formar por el centro.
lesson-misere-4 = Vuelve a jugar en espejo.
lesson-misere-4-done = Solo puedes formar una línea después de que O haya formado su reflejo, así que nunca pierdes.

lesson-vanish = Contar por adelantado
lesson-vanish-1 = Tu ficha atenuada desaparece al jugar, así que uno de tus pares no se puede completar. Gana con el otro.
lesson-vanish-1-done = Solo tus dos fichas más recientes pueden formar parte de tu próxima línea.
lesson-vanish-2 = La ficha atenuada de O también va a desaparecer. Bloquea la amenaza de verdad.
lesson-vanish-2-done = Un par que incluye la ficha atenuada no amenaza nada.
lesson-vanish-3 = Crea una amenaza que O no pueda bloquear y gana en el próximo turno.
lesson-vanish-3-done = A O le estorba su propia ficha saliente: no puede reponerla en el turno en que desaparece.

lesson-wild = Cualquier ficha
lesson-wild-1 = Puedes jugar X u O, y gana quien complete una línea de tres iguales. Gana.
lesson-wild-1-done = Da igual quién haya puesto las dos primeras.
lesson-wild-2 = Dos iguales en una línea abierta son un regalo. Haz una jugada que no deje ganar a tu rival.
lesson-wild-2-done = Pon la otra ficha en una línea, y esa línea queda muerta.
lesson-wild-3 = El primer jugador puede forzar la victoria, pero solo desde una casilla. Encuéntrala.
lesson-wild-3-done = Tras ocupar el centro, responde a cada jugada con la misma ficha en la casilla opuesta.

lesson-wild-4 = Jugadas seguras
lesson-wild-4-1 = Gana quien complete cuatro iguales, con cualquier ficha. Busca una jugada ganadora.
lesson-wild-4-1-done = Revisa las dos fichas y las dos diagonales en cada turno.
lesson-wild-4-2 = Dejar tres iguales en una línea abierta pierde. Haz una jugada que no deje ganar a tu rival.
lesson-wild-4-2-done = Al principio, casi todas las jugadas son seguras. La cuestión es a quién se le acaban.
lesson-wild-4-3 = Quedan pocas jugadas seguras. Encuentra una.
lesson-wild-4-3-done = Cuenta las jugadas seguras que quedan: te interesa hacer la última.

lesson-order-chaos = Orden y Caos
lesson-order-chaos-1 = Eres el Orden y buscas cinco iguales. Encuentra una jugada que gane en el próximo turno.
lesson-order-chaos-1-done = Cuatro iguales en medio de una línea se pueden completar por cualquier extremo.
lesson-order-chaos-2 = Ahora eres el Caos. El Orden amenaza con hacer cinco: impídelo.
lesson-order-chaos-2-done = El Caos bloquea con la otra ficha. Con la misma, ganaría el Orden.
lesson-order-chaos-3 = El Orden está a punto de alinear cuatro en medio de una fila. Eres el Caos: evítalo.
lesson-order-chaos-3-done = A tres iguales en el cuadrado interior hay que responder de inmediato.

lesson-ultimate = Adónde enviar al rival
lesson-ultimate-1 = La casilla en la que juegas decide el tablero pequeño de tu rival. Envía a O al tablero central.
lesson-ultimate-1-done = La casilla central de cualquier tablero pequeño envía la respuesta al tablero central.
lesson-ultimate-2 = Gana el tablero pequeño al que te han enviado.
lesson-ultimate-2-done = Con tres tableros pequeños en línea ganas la partida. Quien es enviado a un tablero terminado puede elegir cualquier otro.
lesson-ultimate-3 = O puede ganar algunos tableros pequeños de inmediato. Envía a O adonde no pueda ganar ninguno.
lesson-ultimate-3-done = A menudo importa más adónde envías a tu rival que la propia jugada.
lesson-ultimate-4 = A O le falta un tablero pequeño para ganar la partida. Envía a O adonde no haga daño.
lesson-ultimate-4-done = Hacia el final, repasa a qué tableros no debes enviar a tu rival, y ojo con los cerrados.

lesson-qubic = Las diagonales del cubo
lesson-qubic-1 = Las cuatro capas son un solo cubo, y una línea puede atravesarlas en vertical. Gana.
lesson-qubic-1-done = La misma casilla en las cuatro capas forma una línea.
lesson-qubic-2 = Una línea también puede inclinarse y avanzar un paso en cada capa. Gana.
lesson-qubic-2-done = Vista de lado, es una diagonal normal.
lesson-qubic-3 = O tiene tres en una línea que va de una esquina del cubo a la opuesta. Bloquéala.
lesson-qubic-3-done = Hay cuatro de estas diagonales largas, y son las que más se escapan.
lesson-qubic-4 = Busca la casilla que forma dos líneas de tres y gana en el próximo turno.
lesson-qubic-4-done = Por una esquina pasan siete líneas, igual que por cada una de las ocho casillas centrales. Por las demás, cuatro.

lesson-quantum = El colapso cuántico
lesson-quantum-1 = Aquí cada ficha va en dos casillas a la vez y se llama «fantasma». Elige dos cualesquiera.
lesson-quantum-1-done = No está con certeza en ninguna de las dos, y otras fichas pueden compartirlas.
lesson-quantum-2 = Las fichas enlazan sus casillas. Pon la tuya de modo que los enlaces formen un ciclo.
lesson-quantum-2-done = Un ciclo colapsa. Tu rival elige dónde se fija la ficha más reciente, y las demás la siguen.
lesson-quantum-3 = O ha cerrado un ciclo, así que tú decides dónde se fija su ficha más reciente. Elige la casilla que gana.
lesson-quantum-3-done = Una sola elección fija todas las fichas enlazadas. Sigue cada cadena antes de cerrar un ciclo.
