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
log-settled-win = { $moderator } dio un emparejamiento por ganado a { $player }
log-settled-draw = { $moderator } dio por empatado un emparejamiento de { $player }
log-settled-both-lose = { $moderator } dio por perdido para ambos un emparejamiento de { $player }
log-too-fast = 🚩 { $player } ganó más rápido de lo que puede una persona; no puntúa
log-same-people = 🚩 { $player } jugó por sexta vez en un día con las mismas personas; no puntúa
log-invitations = 🚩 Se frenó a { $player } tras demasiadas invitaciones sin aceptar
