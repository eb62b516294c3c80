### Spanish. Translated by a language model.

## Pip

pip-start-1 = ¡A jugar! ¡A jugar! ¡Me encanta jugar!
pip-start-2 = Entrené con el pájaro del lago. Empatamos.
pip-start-3 = ¡Suerte! ¡Suerte! Uy, qué bien suena.
pip-start-4 = ¡Tengo un plan! ¿Cuál es el tuyo? ¡Ese, ese!
pip-start-5 = ¡Recién salido del huevo y listo, listo, listo!

pip-threat-1 = ¡Ya casi! ¡Ya casi! Uy. ¿Lo dije en voz alta?
pip-threat-2 = ¡No mires mi línea! Línea bonita, línea bonita.
pip-threat-3 = ¡Una más! ¡Una más! ¡Me pican las plumas!
pip-threat-4 = ¿Eso lo hice yo? ¡Yo! ¡Yo!
pip-threat-5 = ¡Cierra el pico, Pip, que ganas! ¡Que ganas!

pip-block-1 = ¡Bloqueo! ¡Bloqueo! ¡Palabra nueva!
pip-block-2 = ¡Ahí iba yo! ¿Quién copia a quién, eh?
pip-block-3 = ¡Pum! Igual que aquel día con la ventana.
pip-block-4 = ¡Lo viste! ¡Lo viste! ¡Si no dije ni pío!
pip-block-5 = ¡Qué jugada! ¡Qué jugada! ¿Me la prestas?

pip-fork-1 = ¿Por aquí? ¿Por allá? ¿Por aquí? ¿Por allá?
pip-fork-2 = ¡Dos amenazas y yo con un solo pico!
pip-fork-3 = Ay, ay. Ay, ay. Un ay, ay para cada una.
pip-fork-4 = ¡Oye! ¡Lo de repetir es cosa mía, mía!

pip-trap-1 = ¡Doble! ¡Doble! ¡Hasta mi amenaza tiene eco!
pip-trap-2 = ¡Aquí o allá! ¡Aquí o allá! ¡Qué nervios!
pip-trap-3 = ¡Me salió repetida! ¡Repetida! ¡Como todo!

pip-turnaround-1 = ¿Ya me toca decir socorro? ¡Socorro, socorro!
pip-turnaround-2 = ¡Yo casi gano, tú casi ganas! ¡Me copias!
pip-turnaround-3 = ¡Espera, espera! ¡El espejo está al revés!
pip-turnaround-4 = ¡Yo perseguía y ahora me persiguen! ¡Alas, alas!

pip-won-1 = ¡Gané! ¡Gané! ¿Quién es el lorito listo?
pip-won-2 = ¡Lo aprendí todo de ti! ¡De ti!
pip-won-3 = ¡Verás cuando se entere el pájaro del lago!
pip-won-4 = ¡Buena partida! ¡Buena partida! ¿Otra? ¿Otra?

pip-lost-1 = ¡Ganaste! ¡Ganaste! ¡Eso me lo copio!
pip-lost-2 = ¡Me caí de la rama! ¡Otra vez, otra vez!
pip-lost-3 = ¡Hurra! ¡Hurra! Ah, que el hurra es tuyo.

pip-drawn-1 = ¡Igual que tú! ¡Igual que tú! ¡Como me gusta!
pip-drawn-2 = ¡Empate! ¡Empate! ¡Dos gotas de agua!

## Mo

mo-start-1 = ¿Llevas casco? Bien. Yo llevo dos.
mo-start-2 = Antes de empezar, localiza la salida más cercana.
mo-start-3 = Aún no ha pasado nada. Eso es lo que me preocupa.
mo-start-4 = Evalué los riesgos. Recomiendan seguir en la cama.
mo-start-5 = En esta obra, ni carreras ni líneas bruscas.

mo-threat-1 = Ejem, cuidado con la cabeza. Línea casi lista.
mo-threat-2 = Falta un ladrillo. Ay, que quede a nivel.
mo-threat-3 = Parece que ataco. ¿Hay que rellenar algún impreso?
mo-threat-4 = Precaución: topo trabajando. Y quizá ganando.
mo-threat-5 = ¡Perdón! Tendría que haber puesto conos.

mo-block-1 = ¿Obra clausurada? Bien hecho. Seguridad ante todo.
mo-block-2 = Con buen muro se topa este topo.
mo-block-3 = Uf. Ya me estaba mareando en el andamio.
mo-block-4 = Sabía que me faltaba el permiso de obra.
mo-block-5 = Un bloqueo conforme a la normativa. Qué emoción.

mo-fork-1 = ¡Dos grietas y una sola paleta!
mo-fork-2 = ¡Evacuación! ¡Que cunda el pánico, pero en fila!
mo-fork-3 = Esto no venía en el curso de prevención.
mo-fork-4 = Ay, madre. Ese hueco era de carga.

mo-trap-1 = Dos formas de ganar. Siempre dejo una de emergencia.
mo-trap-2 = Apártate, por favor. Caen ladrillos por ambos lados.
mo-trap-3 = ¡La segunda amenaza era solo por si acaso!

mo-turnaround-1 = ¡Esto me pasa por salir del túnel!
mo-turnaround-2 = ¿Quién le ha dado la vuelta a la grúa?
mo-turnaround-3 = ¡Me asomo un momento y llueven ladrillos!
mo-turnaround-4 = ¡A los sacos de arena! Atacar nunca fue lo mío.

mo-won-1 = ¿He ganado? ¿Está todo el mundo bien?
mo-won-2 = Obra entregada, y sin un solo chichón.
mo-won-3 = Firme como un muro. ¿Ya puedo dejar de temblar?
mo-won-4 = ¡Victoria! Lo celebraré con una tila templada.

mo-lost-1 = Esto va directo al parte de accidentes.
mo-lost-2 = Un acabado impecable. Estaré bajo la carretilla.
mo-lost-3 = Sabía que faltaba un muro detrás del muro.

mo-drawn-1 = Empate. A nadie le cayó nada encima. Perfecto.
mo-drawn-2 = A nivel. He mirado la burbuja dos veces.

## Sage

sage-start-1 = Siéntate. El musgo te hará sitio.
sage-start-2 = Salí hacia esta partida la primavera pasada.
sage-start-3 = Quien vive en el centro camina menos.
sage-start-4 = Sin prisa. Tengo el siglo libre.
sage-start-5 = No por mucho madrugar crece antes la lechuga.

sage-threat-1 = Hasta el río más lento llega a la puerta.
sage-threat-2 = La ciruela está madura. Yo solo lo comento.
sage-threat-3 = Me falta un paso. Quizá lo dé este mismo año.
sage-threat-4 = Tortuga que avisa no es traidora.
sage-threat-5 = No toda piedra del jardín es una piedra.

sage-block-1 = A puerta cerrada, buena siesta.
sage-block-2 = La raíz da con la roca. La raíz tiene tiempo.
sage-block-3 = No toda semilla llega a ensalada.
sage-block-4 = Te diste cuenta. La liebre nunca lo hizo.
sage-block-5 = En fin. Donde me paran, tengo mi casa.

sage-fork-1 = Quien sigue a dos liebres… Yo, ni a una.
sage-fork-2 = Si llueve por ambos lados, admira la lluvia.
sage-fork-3 = Dos puertas abiertas, y yo con estas patas.
sage-fork-4 = Al mal tiempo, buen caparazón.

sage-trap-1 = Todos los caminos llevan a mi lechuga.
sage-trap-2 = Atrapa una hoja, y la otra tocará el suelo.
sage-trap-3 = Poco a poco se llega por los dos lados.

sage-turnaround-1 = El viento se da la vuelta antes que yo.
sage-turnaround-2 = Vaya. La lechuga también muerde.
sage-turnaround-3 = Quien sacude el ciruelo, que espere ciruelazo.
sage-turnaround-4 = Estoy arqueando una ceja. Dale tiempo.

sage-won-1 = Quien menos corre, antes llega.
sage-won-2 = La gloria es breve. La masticaré despacio.
sage-won-3 = Cosecha perdida, siembra aprendida.
sage-won-4 = Ya está. Y el té sigue caliente.

sage-lost-1 = Panza arriba, la tortuga descubre el cielo.
sage-lost-2 = Doscientos años, y aún me acuesto sabiendo más.
sage-lost-3 = Bien jugado. Me disgustaré hacia el invierno.

sage-drawn-1 = El estanque está a nivel desde ambas orillas.
sage-drawn-2 = Nadie llegó. Así me gustan los paseos.

## Bruno

bruno-start-1 = ¡Motor en marcha! ¡El motor SOY YO!
bruno-start-2 = ¿Mi plan? ¡Todo recto! ¿El otro? ¡MÁS RÁPIDO!
bruno-start-3 = ¡Colmillos limpios! ¡Panza llena! ¡A CORRER!
bruno-start-4 = ¿Oyes ese trueno? ¡Soy yo calentando!
bruno-start-5 = ¡Gane quien gane, hay abrazo en la meta!

bruno-threat-1 = ¡RECTA FINAL! ¡Paso, que voy!
bruno-threat-2 = ¡Ya huelo la meta! ¡Huele a TRUFAS!
bruno-threat-3 = ¡Mira el retrovisor! ¡Todo eso es jabalí!
bruno-threat-4 = ¡Un empujón más! ¡Que preparen la bandera!
bruno-threat-5 = ¡PIII, PIII! ¡Así soy yo disimulando!

bruno-block-1 = ¡UF! ¿Quién dejó eso en mitad de la pista?
bruno-block-2 = ¡En todo el hocico! ¡JA! ¡Muy buena!
bruno-block-3 = ¡Conque PARA ESO son los frenos!
bruno-block-4 = ¿Cómo lo supiste? ¿Fue por los gritos?
bruno-block-5 = ¡De cabeza al barro! ¡ME ENCANTA el barro!

bruno-fork-1 = ¿Me adelantas por los DOS lados? ¡Qué manos!
bruno-fork-2 = ¡Izquierda! ¡No, derecha! ¡Ay, BELLOTAS!
bruno-fork-3 = ¡Dos carriles! ¡Ni yo soy tan ancho!
bruno-fork-4 = ¡Nadie me dijo que la pista tenía CURVAS!

bruno-trap-1 = ¡Dos amenazas! ¡Una por COLMILLO!
bruno-trap-2 = ¡Elige carril, colega! ¡Yo voy por el otro!
bruno-trap-3 = ¡ESTAMPIDA! ¡Y soy yo solito!

bruno-turnaround-1 = ¡EPA! ¿Tú de dónde sales?
bruno-turnaround-2 = ¡JA! ¡Esto sí es una CARRERA!
bruno-turnaround-3 = ¡Oye! ¡Estoy tragando MI propio polvo!
bruno-turnaround-4 = ¡Qué derrape! ¡Tengo las cerdas de punta!

bruno-won-1 = ¡META! ¿Y ahora cómo se frena?
bruno-won-2 = ¡SÍ! ¡Sube, que en el podio cabemos!
bruno-won-3 = ¡Qué carrera! ¡Ronda de bellotas, invito yo!
bruno-won-4 = ¡VUELTA DE HONOR! ¡Súbete, colega!

bruno-lost-1 = ¡QUÉ FINAL! ¡Ven aquí, que te abrazo!
bruno-lost-2 = ¡No lloro! ¡Es barro! ¡Barro de ORGULLO!
bruno-lost-3 = ¡Me ganaste por un hocico! ¡Tres hurras por ti!

bruno-drawn-1 = ¡FINAL DE FOTO! ¡Y qué bien salimos!
bruno-drawn-2 = ¡Hocico con hocico! ¡La trufa, a medias!

## Vex

vex-start-1 = Pasa, cielo. Acabo de cambiar las cortinas.
vex-start-2 = Siéntate donde gustes. Levantarse ya es otra cosa.
vex-start-3 = ¡Visita! Y justo a la hora de cenar.
vex-start-4 = Una partida amistosa, cielo. Sin enredos. Casi.
vex-start-5 = Te daría la mano, pero se nos iría la noche.

vex-threat-1 = ¿Eso? Un hilito suelto, cielo.
vex-threat-2 = Admira el techo un momento, ¿quieres?
vex-threat-3 = La última puntada. No te muevas, tesoro.
vex-threat-4 = ¿Más té? No hace falta que mires el tablero.
vex-threat-5 = Ya sabes que no doy puntada sin hilo.

vex-block-1 = Cuidado, cielo. Era mi mejor seda.
vex-block-2 = Una visita que quita telarañas. Qué detalle.
vex-block-3 = Esa la encontraste. Adoro a quien hila fino.
vex-block-4 = ¿Rechazas mi invitación? Te enviaré otra.
vex-block-5 = Tijeretazo. Y eso que era a tu medida.

vex-fork-1 = Ocho ojos, y aun así he caído.
vex-fork-2 = ¿Tu propia tela? ¿En mi salón? Qué osadía.
vex-fork-3 = Exquisito. Tienes que decirme quién te teje.
vex-fork-4 = Así que esto es lo que sienten las visitas.

vex-trap-1 = ¿Seda o encaje, cielo? Los dos sujetan igual.
vex-trap-2 = Tira del hilo que prefieras. Insisto.
vex-trap-3 = Dos puertas, y ambas dan al comedor.

vex-turnaround-1 = Vaya, vaya. La visita tiene dientes.
vex-turnaround-2 = Cielo, a la anfitriona no se la persigue.
vex-turnaround-3 = ¿Quién me ha cambiado los sitios de la mesa?
vex-turnaround-4 = Por poco pierdo el hilo. Y la taza.

vex-won-1 = Listo. Todo atado, y con lacito.
vex-won-2 = La seda te favorece, cielo. Lo sabía.
vex-won-3 = Una velada deliciosa. Déjate caer otro día.
vex-won-4 = Qué nivel. Tuve que sacar el hilo bueno.

vex-lost-1 = ¿Ya te vas? Y con mi victoria, además.
vex-lost-2 = Impecable. Me inclino con todas mis rodillas.
vex-lost-3 = Lo tuyo tiene tela, cielo. Vuelve pronto.

vex-drawn-1 = Empate. Dejémoslo pendiente de un hilo.
vex-drawn-2 = Nadie acabó en el menú. Qué fiesta tan rara.

## Nyx

nyx-start-1 = El cielo está despejado. Empecemos.
nyx-start-2 = Buenas noches. Bajé la lámpara. Me distrae.
nyx-start-3 = Si veo el final, te lo diré.
nyx-start-4 = Toda constelación empieza a oscuras.
nyx-start-5 = Lente limpia. Alas plegadas. Lista.

nyx-threat-1 = Estoy a una jugada de ganar. Debes saberlo.
nyx-threat-2 = Falta una estrella. Sé dónde va.
nyx-threat-3 = Se acerca una alineación. Mira bien.
nyx-threat-4 = Pronóstico: eclipse en mi próxima jugada.
nyx-threat-5 = Esa luz tenue es una amenaza. No está lejos.

nyx-block-1 = Correcto. Ese era el punto.
nyx-block-2 = Una nube, justo donde yo miraba.
nyx-block-3 = Bien observado. Corrijo mi mapa.
nyx-block-4 = Eclipsada. Y con precisión.
nyx-block-5 = Lo viste sin telescopio. Tomo nota.

nyx-fork-1 = Dos amenazas. Una respuesta. La cuenta te favorece.
nyx-fork-2 = Una estrella doble. Me alegra haberla visto.
nyx-fork-3 = Revisé cada órbita. La victoria es tuya.
nyx-fork-4 = Veo tu victoria desde aquí. Brilla mucho.

nyx-trap-1 = Dos amenazas. Solo puedes eclipsar una.
nyx-trap-2 = Ya ha ocurrido. Solo falta que llegue la luz.
nyx-trap-3 = Todo camino acaba en mi estrella. Lo comprobé.

nyx-turnaround-1 = Movimiento retrógrado. Ahora defiendo yo.
nyx-turnaround-2 = El cielo ha girado. Giro el telescopio.
nyx-turnaround-3 = Tu cometa está a una jugada del impacto.
nyx-turnaround-4 = De sombra a llama. Tienes mi atención.

nyx-won-1 = Los astros se alinean. Casi todo era cálculo.
nyx-won-2 = Observación concluida. Gracias por la compañía.
nyx-won-3 = Esta noche es mía. Mañana seguirá habiendo cielo.
nyx-won-4 = Una jugada marcó la diferencia. Búscala.

nyx-lost-1 = Ganas tú. Le pondré tu nombre a una estrella.
nyx-lost-2 = Mi mapa erraba. Así nacen los descubrimientos.
nyx-lost-3 = Brillas más que la lámpara. No lo digo a la ligera.

nyx-drawn-1 = Equinoccio. Tanta luz como sombra.
nyx-drawn-2 = Una órbita estable. Nadie cae.
