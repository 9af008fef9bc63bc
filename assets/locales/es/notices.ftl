notice-game = { $table } contra { $players }
notice-turn = Te toca en { $table }.
notice-last-call = ⏳ Último aviso para { $table }.
notice-time-runs-out = El tiempo se acaba { $countdown }.
notice-seat-lost = Si no juegas, pierdes tu asiento { $countdown }.
notice-accepted = { $player } ha aceptado tu invitación a { $table }.
notice-joined = { $player } se ha unido a ti en { $table }.
notice-declined = { $player } ha rechazado tu invitación a { $table }.
notice-accepted-briefly = { $player } ha aceptado.
notice-joined-briefly = { $player } se ha unido.
notice-declined-briefly = { $player } ha rechazado.
notice-ran-out = La invitación a { $table } ha caducado sin respuesta de { $players }.
notice-never-started = Se acabó el plazo de { $table } sin que empezara la partida.
notice-out = Has perdido tu asiento en { $table }.
notice-result = { $outcome ->
        [won] 🏆 Has ganado { $table }.
        [lost] Has perdido { $table }.
        [level] { $table } terminó en tablas.
       *[void] { $table } terminó sin resultado.
    }
notice-paired = Tu partida ha empezado: { $table }.
notice-event-soon = ⏰ { $event } empieza { $countdown }.
notice-event-pairing = { $event }: juegas contra { $player }. La ronda termina { $countdown }.
notice-event-last-call = ⏳ { $event }: aún te falta jugar contra { $player }. La ronda termina { $countdown }.
notice-event-ready = { $event }: { $player } puede jugar ahora. Pulsa **Listo**; el aviso caduca { $countdown }.
notice-event-result = { $event }: { $result }
notice-event-bye = Te toca descansar, y cuenta como victoria.
notice-event-out = { $way_back ->
        [yes] Quedas fuera, y con **Unirse** vuelves.
       *[no] Quedas fuera del torneo.
    }

preferences-title = Tus preferencias, para todos los servidores
preferences-notify = { $way ->
        [dm] Te aviso de turnos y resultados por MD, o con una mención si los tienes cerrados.
        [off] Avisos desactivados: no te aviso de turnos ni resultados. `/games` muestra lo que te espera.
       *[mention] Te aviso de turnos y resultados con una mención en la mesa.
    }
preferences-zone = 🌙 Los avisos no suenan de 22:00 a 08:00 en `{ $zone }`.
preferences-no-zone = 🌙 Para noches en silencio, indica tu zona horaria: `/preferences timezone:`
preferences-away = 🏖️ Estás fuera hasta el { $date }. Tus relojes en partidas tranquilas están parados y los avisos esperan. Si juegas, se acaba.
preferences-not-away = 🏖️ Para detener unos días tus relojes en partidas tranquilas: `/preferences away_days:`
preferences-days-left = Días de ausencia que te quedan este año: { $days }
