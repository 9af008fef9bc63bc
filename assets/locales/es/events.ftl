tournament-title = { $kind ->
        [swiss] Suizo de { $game }
        [knockout] Eliminatoria de { $game }
        [league] Liga de { $game }
       *[arena] Torneo de { $game }
    }
tournament-table-title = { $game } · { $round ->
        [0] torneo
       *[other] ronda { $round }
    }
tournament-thread = Mesa { $number }
tournament-players = { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
tournament-starts = empieza { $countdown }
tournament-lasts = dura { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
tournament-pairing-ends = último emparejamiento { $countdown }
tournament-round = Ronda { $number } de { $rounds }
tournament-stage = { $left ->
        [0] Final
        [1] Semifinal
        [2] Cuartos
       *[other] Ronda { $number }
    }
tournament-round-ends = termina { $countdown }
tournament-next-round = próxima ronda { $countdown }
tournament-rules-arena = Tras cada partida te emparejo de nuevo y te aviso. Ganar da 2 puntos y empatar, 1. Puedes pulsar **Unirse** más tarde, y **Retirarse** cuando quieras.
tournament-rules-swiss = En cada ronda juegas contra alguien con puntos parecidos. Ganar da 2 puntos y empatar, 1. Puedes pulsar **Unirse** más tarde.
tournament-rules-knockout = Quien gana, sigue. Los cabezas de serie van por puntuación, y un empate se repite. Pulsa **Unirse** antes del inicio.
tournament-rounds = { $rounds ->
        [one] Tiene { $rounds } ronda.
       *[other] Tiene hasta { $rounds } rondas.
    }
tournament-rules-days = { $days ->
        [0] Las partidas empiezan solas, ronda tras ronda.
        [one] Cada ronda dura un día, y eliges con tu rival cuándo jugar.
       *[other] Cada ronda dura { $days } días, y eliges con tu rival cuándo jugar.
    }
tournament-prize = 🏅 El premio: { $role }
tournament-prize-refused = ⚠️ No pude entregar { $role }: quien organiza o yo ya no podemos dar ese rol. Un moderador puede hacerlo a mano.
tournament-closing = Ya no se empareja. Las partidas en curso aún cuentan.
tournament-over = Posiciones finales
tournament-series-ended = Nadie se apuntó { $events } veces seguidas, así que no se repetirá más.
tournament-series-goes-on = Seguirá la próxima inscripción de la serie. Detenla para terminar la serie.
tournament-in-utc = Este servidor no tiene zona horaria, así que uso UTC. Si la hora de arriba no es la que querías, elígela con `/settings timezone:`, usa `/tournament stop` y empieza de nuevo.
tournament-round-ended = La próxima ronda empieza ya.
tournament-winner = Victoria
tournament-legend = + victoria, = empate, − derrota contra quien tiene ese número. Desempatan los puntos de los rivales.
tournament-start-early = Está previsto para el { $time }. ¿Empezar ya? No se puede deshacer.
tournament-started-early = Empieza ya.
tournament-cancelled = El torneo se canceló antes de empezar.
tournament-no-threads = ⚠️ Discord no abre un hilo aquí, así que algunas partidas no pueden empezar. Sigo intentándolo. Un moderador puede comprobar que tengo **Crear hilos públicos**.
tournament-few-threads = ⏳ Discord abre pocos hilos a la vez, así que hay quien espera al próximo que quede libre.
tournament-more-threads = Permitirá más { $countdown }.
tournament-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
tournament-is-paused = en pausa
tournament-is-withdrawn = se retiró
tournament-joined = { $days ->
        [0] Estás dentro. Te avisaré en un hilo cuando empiece tu partida.
       *[other] Estás dentro. En cada ronda te diré quién es tu rival.
    }
tournament-own-table = Esta no es tu mesa. Tu partida del torneo está en { $thread }.
tournament-withdrew = Ya no te emparejo. Una partida en curso aún cuenta, y con **Unirse** vuelves.
tournament-stopped = Ya no se empareja. El podio llegará cuando terminen las partidas en curso.
tournament-earned = Puntos del torneo: { $points }
tournament-paused = { $players }: en pausa por no jugar. Pulsa **Unirse** para volver.
tournament-podium = { $event }: el podio

tournament-which = ¿A qué torneo te refieres?
tournament-choose = Elige un torneo
tournament-list-running = En curso
tournament-list-coming = Próximos
tournament-list-past = Pasados
tournament-no-winner = sin ganador
tournament-was-called-off = cancelado

pairing-how = Acordad aquí una hora. La partida empieza cuando los dos pulsáis **Listo** en un plazo de { $minutes } minutos. Jugad antes del { $deadline }, o pierde quien no lo haya pulsado.
pairing-pressed = ✅ { $player } pulsó **Listo** { $time }.
pairing-you-are-ready = Anotado. La partida empieza si { $player } también pulsa **Listo**; tu aviso caduca { $countdown }.
pairing-starts = Todo listo. Vuestra partida está en { $thread }.
pairing-is-on = La partida está en marcha.
pairing-won = { $player } gana.
pairing-drawn = Es un empate.
pairing-lost = Nadie puntúa.
pairing-higher-seed = { $player } sigue por ser mejor cabeza de serie.
pairing-forfeit = No se jugó la partida.
pairing-settled = Lo ha decidido un moderador.
pairing-void = La partida fue anulada.

export-text = Posiciones y partidas de { $event }. Las horas están en UTC.
export-separator = ;
export-rank = Puesto
export-player = Participante
export-id = Id de Discord
export-points = Puntos
export-wins = Victorias
export-games = Partidas
export-opponents-points = Puntos de los rivales
export-reached = Ronda alcanzada
export-round = Ronda
export-number = Número
export-outcome = Resultado
export-ended = Final
export-table = Id de la mesa
export-played = jugada
export-bye = descanso
export-forfeit = incomparecencia
export-settled = decidida
export-void = anulada
export-open = pendiente
