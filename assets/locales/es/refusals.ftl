refusal-game-over = Esa partida ya terminó. Empieza otra con `/twinwin start` o `/triovision start`.
refusal-not-seated = No tienes asiento en esta mesa. Puedes mirar o buscar otra con `/games`.
refusal-seat-given-up = Has dejado tu asiento en esta partida. Podrás jugar en la siguiente.
refusal-no-such-timer = Ese tiempo ya se agotó. `/board` muestra cómo va la partida.
refusal-table-full = No quedan asientos en esta mesa. `/games` muestra otras, o puedes empezar la tuya.
refusal-table-taken = -# Ahora le toca a { $player }.
refusal-outdated = El tablero cambió justo antes, así que eso no cuenta y no pierdes nada. Vuelve a mirar o usa `/board`.
refusal-lost-race = -# { $player } se adelantó { $ms } ms.
refusal-call-came-late = -# Le toca a { $player }: lo tuyo fue { $ms } ms antes, pero llegó tarde.

refusal-no-table = Aquí no hay ninguna partida. Empieza una con `/twinwin start` o `/triovision start`.
refusal-other-game = Ese comando es del otro juego. `/board` muestra a qué se juega aquí.
refusal-table-unreadable = Ya no puedo leer esa mesa, así que la he cerrado. ¡Lo siento! El canal queda libre para otra partida.
refusal-unknown-game = Ahora mismo no puedo abrir esa partida, seguramente porque me están actualizando. No se ha perdido nada: vuelve a intentarlo en unos minutos.
refusal-not-allowed = No puedes hacer eso en esta mesa. No ha cambiado nada.
refusal-cannot-set-up = Los jugadores, las opciones o la posición no encajan con ese juego, así que no se ha abierto ninguna mesa.
refusal-counted-late = Tu último comando me llegó tarde, pero contó, así que no he jugado también este. Mira el tablero y luego sigue.
refusal-not-over = Esa partida sigue en marcha. Vuelve a intentarlo cuando haya terminado.
refusal-channel-taken = Este canal ya tiene una mesa. `/board` la muestra y `/leave` deja tu asiento. Para otra partida, usa otro canal o un hilo.
refusal-not-started = La partida aún no ha empezado. Pulsa **Unirse** y luego **Empezar**.
refusal-already-started = La partida ya ha empezado. `/board` la muestra.
refusal-already-seated = Ya tienes asiento. Pulsa **Empezar** cuando estén todos, o déjalo con `/leave`.
refusal-join-first = Eso solo pueden hacerlo quienes juegan. Pulsa primero **Unirse**.
refusal-not-invited = Esta mesa está reservada para las personas invitadas. `/games` muestra otras, o puedes empezar la tuya.
refusal-nothing-to-decline = No tienes ninguna invitación pendiente a esta mesa.
refusal-cannot-hand-over = Una máquina solo puede ocupar un asiento en una partida sin puntuación en la que siga jugando otra persona.
refusal-too-few-players = Este juego necesita al menos { $fewest } jugadores. Espera a que alguien pulse **Unirse**, o pulsa **+ Máquina**.
refusal-too-many-players = En este juego caben { $most } jugadores, máquinas incluidas. Quita a uno.
refusal-no-computers = Este juego es sin máquinas. Omite `computer` o elige otro `mode`.
refusal-no-computer-seated = No hay ninguna máquina en esta mesa. Pulsa primero **+ Máquina**.
refusal-cannot-end = Antes de empezar, solo puede cerrar una mesa quien la abrió; después, solo un moderador (Gestionar mensajes). Usa `/leave` para dejar tu asiento.
refusal-rematch-is-on = La revancha ya está abierta. `/games` la muestra.
refusal-rematch-for-players = Solo quienes jugaron pueden pedir la revancha. Empieza tu propia partida con `/twinwin start` o `/triovision start`.
refusal-too-fast = Vas demasiado rápido: el límite de acciones por segundo es { $limit }. Espera un momento y vuelve a intentarlo.
refusal-server-limit = Este servidor ha llegado a su límite de mesas abiertas ({ $limit }). Vuelve a intentarlo cuando se cierre alguna.
refusal-person-limit = Has llegado a tu límite de mesas abiertas ({ $limit }). Antes, termina una partida o déjala con `/leave`.
refusal-busy = En esta mesa están pasando muchas cosas a la vez. Vuelve a intentarlo.

refusal-text-too-long = Son más de { $limit } caracteres. Para una jugada basta `A1 B1`, y para una meta, `árbol rojo`.
refusal-unreadable-move = No entiendo esa jugada. Escribe el origen y el destino, como `A1 B1`; para varias, `{ $example }`.
refusal-two-moves = Un turno tiene como mucho dos jugadas, como `{ $example }`.
refusal-unreadable-goal = No entiendo esa meta. Escribe una forma y un color, como `árbol rojo` o `nido azul`.
refusal-not-your-goal = Elige una de tus metas: `{ $first }` o `{ $second }`.
refusal-invited-bot = No se puede invitar a bots. Para jugar contra mí, usa la opción `computer`.
refusal-invited-twice = Cada persona ocupa un solo asiento, y tú ya tienes el tuyo. Invita a otras personas o usa la opción `computer`.
refusal-missing-permissions = Para abrir una partida necesito { $permissions } en este canal. Un moderador puede permitirlo en los ajustes del canal.
refusal-thread-refused = Discord no ha querido abrir un hilo aquí, así que no ha empezado ninguna partida. Inténtalo más tarde o empiézala en un hilo que ya exista.
refusal-thread-wait = Discord me dejará abrir otro hilo aquí { $countdown }, así que no ha empezado ninguna partida. Inténtalo entonces o empiézala en un hilo que ya exista.
refusal-wrong-channel = En este servidor, las partidas empiezan en { $channels }.
refusal-no-other-people = Nadie más puede ver este MD. Juega aquí con la opción `computer`, o invita a gente en un servidor o en un MD de grupo.
refusal-relaxed-needs-bot = Una partida de varios días necesita recordatorios, y aquí no puedo enviarlos porque estoy de visita. Juega en vivo o añádeme: a un servidor con mi invitación, a un hilo privado mencionándome.
refusal-needs-server = Eso solo funciona en un servidor, porque cada uno guarda sus propios resultados y ajustes.
refusal-needs-bot = En este servidor solo estoy de visita. Añádeme primero.
refusal-needs-manage-server = Necesitas el permiso **Gestionar servidor** para cambiar mis ajustes.
refusal-unknown-button = No conozco ese botón. `/board` vuelve a mostrar la mesa.
refusal-lesson-press-next = Ya has resuelto este paso. Pulsa el botón que hay bajo el tablero para seguir.
refusal-lesson-needs-opponent = Para eso hace falta un rival de verdad. Para cerrar el tutorial, usa `/leave`.

refusal-twinwin-not-your-turn = Le toca a { $player }. Fuera de tu turno solo puedes pulsar **Es mía** o mirar tus **Metas**.
refusal-twinwin-no-such-space = La casilla { $space } no existe. El tablero va de A1 a C3, y una jugada se escribe así: `A1 B1`.
refusal-twinwin-wrong-direction = { $move } no vale: las pirámides siguen las flechas, casilla a casilla. Desde ahí puedes jugar { $allowed }.
refusal-twinwin-empty-stack = No hay ninguna pirámide en { $space }. Mueve desde una casilla que tenga una torre.
refusal-twinwin-no-such-goal = No tienes esa meta. **Metas** te muestra las dos tuyas.
refusal-twinwin-paused = La partida está en pausa para que todos revisen sus metas. Sigue en unos segundos, o en cuanto los demás pulsen **No es mía**.
refusal-twinwin-false-claim = Ninguna de tus metas está en el tablero. Nadie más ha visto esto. **Metas** te muestra lo que necesitas.
refusal-twinwin-nothing-to-pass = **No es mía** es para la pausa que hay cuando alguien construye un árbol o un nido. Ahora no hay pausa.
refusal-twinwin-already-passed = La mesa no te espera a ti. La partida sigue en cuanto respondan los demás.
refusal-twinwin-one-action-left = Solo te queda una acción, así que no hice ninguna de las dos jugadas. Escribe una, como `A1 B1`.
refusal-twinwin-nothing-to-undo = Solo puedes deshacer la primera jugada de tu propio turno, antes de la segunda acción.
refusal-twinwin-cannot-undo-swap = Un cambio no se puede deshacer, porque ya has visto la carta nueva.
refusal-twinwin-cannot-undo-formation = Esa jugada formó un árbol o un nido, así que no se puede deshacer.
refusal-twinwin-already-agreed = Ya has dicho que sí al empate. Ahora deciden los demás.
refusal-twinwin-offer-lapsed = Esa oferta ha caducado. Pulsa **Ofrecer empate** para hacer la tuya.
refusal-twinwin-nobody-to-accept = La máquina no acepta empates. Sigue jugando o pulsa **Rendirse**.
refusal-twinwin-offer-too-soon = Ofreciste un empate hace poco. Podrás volver a ofrecerlo desde el turno { $turn }.
refusal-twinwin-no-such-days = Un turno puede durar 1, 2, 3, 7 o 14 días.
refusal-twinwin-days-are-relaxed = `days` es para partidas tranquilas. Quita `days` o `pace`.

refusal-triovision-cards-out-of-range = `cards` debe estar entre 1 y { $most } en { $mode ->
        [solo] una partida en solitario.
       *[classic] una partida clásica.
    }
refusal-triovision-cards-in-dashing = En Carrera cada cual recibe diez cartas, así que omite `cards`.
refusal-triovision-sitting-out = Tras tu fallo te toca esperar hasta que lo intente otra persona o pasen 15 segundos.
refusal-triovision-long-wait = Has fallado varias veces seguidas, así que esperas { $seconds } segundos. Ganar una carta corta la racha.
refusal-triovision-dead-end-barred = Sí hay salida: se puede ganar una carta con una jugada. Podrás volver a cantar Sin salida cuando cambie el tablero.
refusal-triovision-not-a-dead-end-call = Has cantado Stop, así que tienes una sola jugada. Hazla con los botones o con `/stop`.
refusal-triovision-call-first = Ahora no está jugando nadie. Pulsa primero el número de una carta.
refusal-triovision-name-card-first = Elige primero tu carta: pulsa su número o escríbelo, como en `/stop card:{ $example } move:A2 C3`.
refusal-triovision-card-is-named = Has elegido la carta { $card }. Ahora haz tu jugada para esa carta.
refusal-triovision-move-next = Te toca, con la carta { $card }. Toca una ficha y luego una casilla, o escribe `/stop move:A2 C3`.
refusal-triovision-unknown-card = La carta { $card } no está a la vista. Usa un número de la imagen, como `card:{ $example }`. No cuenta como fallo.
refusal-triovision-no-such-space = La casilla { $space } no existe. El tablero va de A1 a D4, y una jugada se escribe así: `A2 C3`. No cuenta como fallo.
refusal-triovision-empty-source = No hay ninguna ficha en { $space }. Una jugada lleva una ficha a una casilla libre, como `{ $example }`. No cuenta como fallo.
refusal-triovision-occupied-target = { $space } está ocupada. Una jugada lleva una ficha a una casilla libre, como `{ $example }`. No cuenta como fallo.
refusal-triovision-too-many-moves = { $allowed ->
        [one] Tienes una jugada, como `A2 C3`.
       *[other] Tienes { $allowed } jugadas, que se escriben así: `A2 C3, D2 B2`.
    } No cuenta como fallo.
refusal-triovision-pick-piece-first = { $space } está vacía. Toca primero la ficha y luego la casilla a la que va.
refusal-triovision-give-first = Elige primero la carta que das, con los botones o con `/triovision give`.
refusal-triovision-nothing-to-give = No tienes nada que dar. Eso solo ocurre cuando ganas una carta ajena en Carrera.
refusal-triovision-not-your-card = La carta { $card } no está en tu mano. Da una de las tuyas, como la { $example }.
refusal-triovision-hints-are-solo = Las pistas son para las partidas en solitario. Aquí, la mesa marca una carta por sí sola tras un rato sin intentos.
refusal-triovision-no-more-hints = Ya tienes las dos pistas de este tablero: la carta y la ficha. Ahora encuentra la casilla.
refusal-triovision-cannot-put-back = Solo en solitario puedes devolver una carta ya elegida. Haz tu jugada, o pulsa primero el número de una carta.

refusal-banned = Un moderador te ha vetado de las partidas de este servidor.
refusal-kicked = Un moderador te quitó el asiento en esta mesa. `/games` muestra otras.
refusal-timed-out = El servidor te ha aislado temporalmente, y no puedes jugar allí hasta que termine.
refusal-not-a-member = Ya no puedes ver el canal de esta partida en Discord.
refusal-too-many-invitations = Demasiadas invitaciones tuyas quedaron sin aceptar, así que esta no se envió. Prueba dentro de una hora o empieza una partida abierta a cualquiera.
refusal-tournament-table = Es una partida de torneo entre otras personas. `/tournament standings` muestra cómo vas, o te ofrece **Unirse**.
refusal-needs-text-channel = Hace falta un canal de texto, no un hilo, un foro ni un canal de voz.
refusal-cannot-post-there = Necesito { $permissions } en { $channel } para publicar allí. No ha cambiado nada.
refusal-not-a-player = Eso es un bot, y los bots no juegan aquí. Elige a una persona.
refusal-needs-moderator = Solo un moderador puede hacerlo: requiere **Gestionar mensajes**.
refusal-not-playing-here = Esa persona no tiene asiento en este canal ni en sus hilos. Usa el comando donde juega.
refusal-already-banned = Esa persona ya está vetada.
refusal-not-banned = Esa persona no está vetada en este servidor.
refusal-no-rating = Esa persona no tiene puntuación, récords ni puestos en el reto diario en este servidor.
refusal-no-such-game = No encuentro esa partida en este servidor. Elige una de las sugerencias o indica un número de `/moderate log`.
refusal-no-result = Esa partida no tiene resultado que anular: nunca contó o ya se anuló.
refusal-daily-used = Ya has tenido tu intento de hoy, y `/forgetme` no da otro. El próximo reto llega a medianoche UTC; hasta entonces tienes `/triovision start`.
refusal-already-shared = Eso ya se ha compartido aquí.
refusal-voided = Un moderador ha anulado este resultado, así que no se puede compartir aquí.
refusal-share-in-chat = No he podido publicar en tu canal. En Discord, usa `/daily` y pulsa allí **Compartir**.
refusal-deal-is-secret = Eso revelaría el reto diario a quienes aún lo juegan. Podrás compartirlo dos días después de su fecha.
refusal-sharing-is-for-players = Solo quienes jugaron esta partida pueden compartirla.
refusal-no-tournament = Aquí no hay ningún torneo. Un moderador puede anunciar uno con `/tournament start`.
refusal-tournament-is-on = Este servidor ya tiene un torneo. `/tournament standings` lo muestra, y tras `/tournament stop` termina con su última partida.
refusal-tournament-times = `minutes` debe ir de 1 a { $minutes }, y `starts_in` de 0 a { $wait }.
refusal-tournament-full = Este torneo está completo: tiene { $limit } participantes.
refusal-tournament-started = El torneo ya ha empezado.
refusal-tournament-closed = Este torneo ya no empareja más partidas. `/tournament standings` muestra cómo fue.
refusal-too-few-entrants = Un torneo necesita dos participantes. Espera a que alguien pulse **Unirse**.
refusal-already-entered = Ya estás dentro. Te avisaré cuando empiece tu próxima partida.
refusal-not-entered = No estás en este torneo. Pulsa **Unirse** para entrar.

refusal-nothing-to-review = Esa mesa no tiene ninguna partida que analizar.
refusal-log-unreadable = Ya no puedo leer las jugadas de esa partida, así que no puedo analizarla. Su resultado sigue contando.
refusal-workers-busy = Ahora mismo las partidas en curso me tienen ocupado. Prueba de nuevo en un momento.
refusal-still-working = Aún estoy con tu última petición. Espera a que termine.
refusal-game-gone = Esa partida ya no está guardada, por ejemplo tras `/forgetme`. `/history` muestra las que sí.
refusal-other-servers-game = Esa partida se jugó en otro lugar, y un servidor nunca ve las de otro.
refusal-private-game = Esa partida se jugó en privado, así que solo quien la jugó puede analizarla.
refusal-daily-not-finished = Eso revelaría el reto. Termínalo primero con `/daily`, o vuelve cuando acabe su día.
refusal-no-such-step = Ese botón es de una versión anterior. Pulsa de nuevo **Análisis** en la partida o en `/history`.
refusal-no-hints-here = Las pistas son para partidas solo contra la máquina, y para `/puzzle`.
refusal-puzzle-not-dealt = Un problema no se puede repetir. `/puzzle` te da uno nuevo.
refusal-puzzle-too-many-moves = { $left ->
        [one] Te queda { $left } jugada
       *[other] Te quedan { $left } jugadas
    }, así que no he hecho ninguna.

refusal-live-is-off = La mesa en vivo no está activada. Todo se puede jugar aquí en el chat.
refusal-not-played-live = Los tutoriales y los problemas se juegan aquí en el chat. La mesa en vivo es para partidas de Twin Win y Triovision.
refusal-link-spent = Este enlace ya se ha usado o ha caducado. Para tener otro, usa `/live` en Discord.
refusal-session-ended = Esta página ya no tiene sitio en la mesa. Para tener otro enlace, usa `/live` en Discord.
refusal-live-unreadable = No entiendo lo que ha enviado esta página, así que nada ha cambiado. Recárgala o pide otro enlace con `/live`.
refusal-live-too-many-pages = Ya tienes esta mesa abierta { $limit } veces. Cierra una de esas páginas y recarga esta.
refusal-live-too-many-watchers = Esta mesa ya tiene { $limit } espectadores. Puedes mirar en Discord.
refusal-live-rematch-in-chat = La próxima partida no se puede abrir desde aquí. Empiézala en Discord.

refusal-duel-taken = Otra persona se ha adelantado y ha aceptado este duelo. Con `/play` puedes abrir el tuyo.
refusal-duel-played = Ya has hecho tu intento. El resultado llegará cuando hayáis jugado los dos.
refusal-duel-not-begun = Ese intento no ha empezado.
refusal-opponent-is-for-duels = `opponent` es para un duelo. Quita `opponent` o `mode`: a los otros modos puede unirse cualquiera.
refusal-duel-no-computer = Un duelo es entre dos personas. Quita `computer`.
refusal-duel-is-secret = Un intento de un duelo no se puede compartir, porque muestra las cartas.
refusal-unknown-time-zone = No conozco esa zona horaria, así que no ha cambiado nada. Elige una sugerencia, como Europe/Madrid, o escribe en inglés una gran ciudad cercana.
refusal-away-too-long = Puedes ausentarte hasta { $most } días seguidos, contando los que ya llevas. No ha cambiado nada.
refusal-away-too-often = Puedes ausentarte { $most } días al año, y te quedan { $left }. No ha cambiado nada.
