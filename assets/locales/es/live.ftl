player-live = { $player } ⚡en vivo
live-link = Este enlace es solo tuyo, así que no lo compartas. Sirve una vez, durante { $minutes } minutos.
live-invites = **{ $player } te invita a jugar.**
live-asks-rematch = **{ $player } pide la revancha.**
live-answer-invitation = Pulsa **Unirse** o **Rechazar**.
live-take-a-seat = La partida aún no ha empezado. Pulsa **Unirse** para sentarte.
live-lobby-full = No quedan asientos. Podrás mirar cuando empiecen.
live-twinwin-first-turn = Forma una de tus metas para ganar. Toca o arrastra la pirámide de arriba siguiendo una flecha.
live-twinwin-paused = **{ $goal }: ¿de quién es?** Falta la respuesta de { $players }.
live-twinwin-is-it-yours = **{ $goal }: ¿es tu meta?** Pulsa **Es mía** o, si no, **No es mía**.
live-twinwin-rules =
    Forma una de tus dos metas secretas para ganar: tres pirámides del mismo color, una sobre otra. De abajo arriba, un **árbol** es grande, mediana, pequeña, y un **nido** es pequeña, mediana, grande.
    Tienes **dos acciones** por turno. Mueve la pirámide de arriba de cualquier torre siguiendo una flecha: arrástrala, o tócala y luego la casilla. O pulsa **Cambiar** para renovar una meta.
    Si otra persona forma tu meta, pulsa **Es mía**. Tras cada árbol o nido, la mesa se detiene para que lo compruebes. **No es mía** termina tu espera.
    Con **Deshacer** retiras la primera jugada de tu turno.
live-twinwin-if-sudden-death = { $rule } Solo se aplica si el título lo indica.
live-last-chance = ⚠️ { $text } · el asiento está en juego
live-find-a-move = ¿Una jugada forma una carta? Tócala y mueve la ficha.
live-find-and-join = ¿Una jugada forma una carta? Tócala para unirte a la partida.
live-players-look = Se busca una jugada que forme una carta.
live-called-stop = **¡{ $player } ha dicho Stop!**
live-called-dead-end = **¡{ $player } tiene razón: no hay salida!**
live-tap-card = Toca tu carta.
live-tap-far-card = Toca una carta para ganarla en { $moves } jugadas.
live-goes-for = **{ $player } va a por la carta { $card }.**
live-give = **Toca una de tus cartas** para dársela a { $victim }.
live-gives = **{ $player } elige una carta para { $victim }.**
live-own-hand = Tus cartas
live-sitting-out = Tras tu fallo, te toca esperar.
live-solo-score = { $won }/{ $target } · { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
live-triovision-rules =
    Encuentra **una jugada**, de cualquier ficha a una casilla libre, que deje en el tablero las tres fichas de una carta. La carta se puede girar, pero su reflejo solo vale si lo dice el título.
    Toca la carta antes que nadie, o **Stop** y luego la carta. Después arrastra la ficha, o tócala y luego la casilla. Si fallas, esperas un momento.
    Si una jugada no gana ninguna carta, **Sin salida** te da más jugadas.
    Gana quien reúna más cartas. En **Carrera**, quédate sin ninguna: al ganar una ajena, das una tuya. En solitario juegas contra el reloj, y cada **Pista** cuenta.
live-own-rank = tú: { $rank } de { $total }
live-daily-next = El próximo reto llega a medianoche UTC. **Revancha** reparte una ronda de práctica.
live-shared = Tu resultado ya está en Discord.
live-next-in-chat = Tu próxima partida del torneo se anuncia en Discord.
live-duel-in-chat = El resultado estará en el mensaje del duelo en Discord cuando hayáis jugado los dos.
live-away = Fuera, con el reloj parado: { $players }.
live-start-in-chat = Puedes empezar otra partida en Discord.
live-unexpected-error = Algo ha fallado por mi parte. La partida está a salvo: inténtalo de nuevo.
live-refusal-outdated = El tablero cambió justo antes, así que eso no cuenta y no pierdes nada.
live-refusal-game-over = La partida acaba de terminar.
live-refusal-wrong-channel = El servidor no permite partidas nuevas en este canal. Empieza la siguiente en Discord.
live-refusal-thread-wait = El canal tiene otra partida, y Discord no me deja abrir un hilo ahora. Inténtalo en unos minutos.
live-refusal-already-shared = Ya has compartido este resultado en Discord.
live-refusal-live-unreadable = No entiendo lo que ha enviado esta página, así que nada ha cambiado. Recárgala.
live-refusal-tournament-table = Es una partida de torneo, solo para las personas emparejadas.
live-refusal-person-limit = Has llegado a tu límite de mesas abiertas ({ $limit }). Antes, termina o deja una.
live-refusal-channel-taken = El canal ya tiene otra partida. Empieza la siguiente en Discord.
live-refusal-triovision-name-card-first = Toca primero una carta.
live-refusal-triovision-call-first = Ahora no está jugando nadie. Toca primero una carta.
live-refusal-triovision-move-next = Vas a por la carta { $card }. Ahora mueve una ficha.
live-refusal-triovision-give-first = Toca primero la carta que das.
live-refusal-triovision-cannot-put-back = No tienes ninguna carta que devolver.
live-refusal-twinwin-not-your-turn = Le toca a { $player }.
live-refusal-twinwin-false-claim = Ninguna de tus metas está en el tablero. Nadie más ha visto esto.

page-title = Twinvision: la mesa en vivo
page-connecting = Conectando…
page-offline = Se ha perdido la conexión. Reconectando…
page-no-link = Para jugar aquí, usa /live en Discord, donde esté tu partida. Te dará un enlace personal.
page-no-script = La mesa en vivo necesita JavaScript. La partida en Discord, no.
page-position = Posición
page-board = Tablero
page-you = tú
page-live = juega en vivo
page-can-go = se puede mover aquí
page-empty = vacía
page-sound = Sonido
page-watching = Estás mirando
page-rules = Reglas
page-close = Cerrar
