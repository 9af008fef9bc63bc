and-more = y { $count } más
games-own = Tus mesas
games-your-move = Te toca
games-to-join = Buscan gente
games-to-watch = Partidas para mirar
games-none = Aquí no hay ninguna mesa abierta. Abre una con `/play`.
games-none-anywhere = No tienes ninguna mesa abierta en ningún servidor. Abre una con `/play`.
next-table = También te espera: **{ $table }**{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }
end-question = { $tables ->
        [one] En este canal y sus hilos puedes cerrar { $tables } mesa.
       *[other] En este canal y sus hilos puedes cerrar { $tables } mesas.
    }
end-choose = Elige la mesa que cerrar
end-done = { $tables ->
        [one] He cerrado { $tables } mesa.
       *[other] He cerrado { $tables } mesas.
    }

tournament-title = Torneo de { $game }
tournament-table-title = { $game } · torneo
tournament-thread = Mesa { $number }
tournament-sign-up = { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    } · empieza { $countdown } · dura { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
tournament-rules = Tras cada partida te emparejo de nuevo y te aviso. Ganar da 2 puntos y empatar, 1. Puedes pulsar **Unirse** más tarde, y **Retirarse** cuando quieras.
tournament-running = { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    } · último emparejamiento { $countdown }
tournament-closing = Ya no se empareja. Las partidas en curso aún cuentan.
tournament-over = Posiciones finales · { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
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
tournament-joined = Estás dentro. Te avisaré en un hilo cuando empiece tu partida.
tournament-own-table = Esta no es tu mesa. Tu partida del torneo está en { $thread }.
tournament-withdrew = Ya no te emparejo. Una partida en curso aún cuenta, y con **Unirse** vuelves.
tournament-stopped = Ya no se empareja. El podio llegará cuando terminen las partidas en curso.
tournament-earned = Puntos del torneo: { $points }
tournament-paused = { $players }: en pausa por no jugar. Pulsa **Unirse** para volver.
tournament-podium = Torneo de { $game }: el podio

moderate-kicked = { $player } ha perdido su asiento en { $channels } y no puede recuperarlo.
moderate-banned = { $player } ya no puede jugar en este servidor y ha dejado sus mesas y las clasificaciones. `/moderate unban` levanta el veto.
moderate-unbanned = { $player } puede volver a jugar en este servidor.
moderate-reset = { $player } ya no tiene puntuación, récords ni puestos en el reto diario en este servidor, y empieza de cero. Los de los demás no cambian.
moderate-voided = El resultado queda anulado y sus puntos se han devuelto.
log-title = Registro de moderación
log-empty = No hay nada registrado en este servidor.
log-kick = { $moderator } quitó el asiento a { $player }
log-ban = { $moderator } vetó a { $player }
log-unban = { $moderator } levantó el veto a { $player }
log-reset = { $moderator } borró las puntuaciones de { $player }
log-void = { $moderator } anuló un resultado
log-too-fast = 🚩 { $player } ganó más rápido de lo que puede una persona; no puntúa
log-same-people = 🚩 { $player } jugó por sexta vez en un día con las mismas personas; no puntúa
log-invitations = 🚩 Se frenó a { $player } tras demasiadas invitaciones sin aceptar
