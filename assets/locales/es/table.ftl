computer-name = Máquina ({ $level ->
        [easy] fácil
        [medium] normal
       *[hard] difícil
    })
computer-player = Máquina { $label }
forgotten-player = Anónimo
player-left = { $player } (se fue)
player-resigned = { $player } (se rindió)
player-removed = { $player } (perdió el asiento)
departure-left = { $player } deja la mesa.
departure-resigned = { $player } se rindió.
departure-removed = { $player } perdió el asiento tras agotar el tiempo tres veces seguidas.
departure-lost-on-time = { $player } perdió el asiento al dejar pasar dos turnos.

lobby-invitee = { $player } tiene invitación
lobby-rematch = Es una revancha.
lobby-invited = La partida empieza cuando todas las personas invitadas pulsen **Unirse**.
lobby-declined = Alguien rechazó su invitación.
lobby-short = Falta que alguien más pulse **Unirse**. O añade una máquina.
lobby-open = Pulsa **Empezar** cuando quieras. Aún { $free ->
        [one] puede **Unirse** una persona más.
       *[other] pueden **Unirse** { $free } personas más.
    }
lobby-full = No quedan asientos. Pulsa **Empezar**.
lobby-rated = Puntúa
lobby-unrated = No puntúa
turn-time = { $count } { $unit ->
        [days] días
        [hours] horas
        [minutes] minutos
       *[seconds] segundos
    } por turno
lobby-closes = Si la partida no empieza, esta mesa se cierra { $countdown }.
table-away = 🏖️ { $player } está fuera hasta el { $date }. Su reloj está parado.
guest-notice = Aquí solo estoy de visita: no puedo enviar recordatorios y, tras 15 minutos sin actividad, el tablero solo se actualiza cuando alguien pulsa un botón.
table-hampered = ⚠️ Sin { $permissions }, puede que esta mesa no se actualice sola. Un moderador puede permitírmelo en los ajustes del canal.
table-unreachable = Eso ha contado, pero ahora mismo no puedo actualizar la mesa aquí. `/board text:True` la describe, y `/board` vuelve a mostrarla.
thread-name = { $game } · { $name }
thread-opened = { $player } ha abierto una mesa de **{ $game }** en { $thread }.
announcement-heading = **{ $game }** en { $thread }
announcement-seats = { $free ->
        [one] { $free } asiento libre
       *[other] { $free } asientos libres
    }
announcement-playing = La partida está en marcha.
joined-thread = Tienes asiento en { $thread }.
resign-question = ¿Te rindes? Esta partida no puntúa.
resign-question-rated = ¿Te rindes? Pierdes la partida, y cuenta para tu puntuación.
resign-question-daily = ¿Abandonar el reto de hoy? Es tu único intento, y no entrará en la clasificación.
resign-question-duel = ¿Abandonar este duelo? No tendrás más intentos.
leave-question = ¿Qué mesa quieres dejar? No se puede deshacer, y un reto diario o un duelo se pierde.
left-privately = Has dejado tu asiento.
declined-privately = Has rechazado la invitación.
handed-over-privately = Una máquina sigue en tu asiento.
stayed-privately = No ha cambiado nada.

winner = Gana { $player }
shared-win = Victoria compartida
ending-draw = ### Empate
ending-idle = Nadie jugó en mucho tiempo, así que la partida terminó con el marcador como estaba.
ending-abandoned = La partida quedó abandonada.
does-not-count = La partida no cuenta para nadie.
closing-never-started = Nadie empezó la partida a tiempo, así que la mesa se cerró.
closing-cancelled = Esta mesa se cerró.
closing-start-again = `/{ $game } start` abre una mesa nueva.
closing-moderator = Un moderador cerró esta mesa.
closing-voided = Un moderador ha anulado este resultado.
closing-place-gone = Esta mesa se cerró porque su canal ya no existe o me quitaron de su servidor.
closing-hidden = Aquí solo tú ves mis respuestas, así que nadie podría unirse y he cerrado esta mesa. Un moderador puede permitir **Usar aplicaciones externas** o añadirme al servidor. Mientras tanto puedes jugar contra el ordenador o en un MD de grupo.
closing-broken = Esta partida no pudo seguir por un error mío. ¡Lo siento!
replay-alt = Repetición animada de esta partida de { $game }
shared-game = { $player } comparte una partida de **{ $game }**: { $players }

one-moment = Un momento…
restarting = Me estoy reiniciando. Las partidas en curso están a salvo: vuelve a intentarlo en unos segundos.
overloaded = Ahora mismo pasa más de lo que puedo atender, así que eso no ha contado. Los relojes están parados: vuelve a intentarlo en un momento.
answer-hidden = Ha contado. Aquí solo tú ves mis respuestas, así que la mesa sigue en el mensaje que todos ven.
database-unavailable = Ahora mismo no puedo acceder a mi base de datos. Las partidas en curso están a salvo y sus relojes, parados: vuelve a intentarlo en un momento.
unexpected-error = Algo ha fallado por mi parte. Las partidas en curso están a salvo: `/board` muestra si hay una aquí y cómo va.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
permission-create-public-threads = Crear hilos públicos
