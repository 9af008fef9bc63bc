twinwin-title = { $pace ->
        [relaxed] Twin Win · tranquilo
        [blitz] Twin Win · relámpago
       *[live] Twin Win
    }
twinwin-title-sudden-death = { $title } · muerte súbita
twinwin-introduction = Mueve las pirámides comunes hasta construir una de tus dos metas secretas. Para 2 o 3 personas.
twinwin-first-turn = Pulsa **Metas** para ver tus dos cartas secretas. Construye una de ellas y ganas. A1→B1 mueve la pirámide superior de A1 a B1.
twinwin-to-move = **Juega { $player }**: { $actions ->
        [one] una acción más
       *[other] { $actions } acciones
    }
twinwin-timing = Turno { $turn } · se acaba { $countdown }
twinwin-last-timing = ⚠️ Turno { $turn } · sin asiento { $countdown }
twinwin-no-clock-yet = El reloj espera a tu primera jugada.
twinwin-untimed = Turno { $turn } · sin prisa
twinwin-draw-ahead = Tras el turno { $limit }, la partida acaba en empate.
twinwin-sudden-death-rule = **Muerte súbita:** desde el turno { $turn } ganas si acabas tu turno a una jugada de una de tus metas, y ese margen crece una jugada cada turno.
twinwin-sudden-death-ahead = ⏳ Muerte súbita en { $turns } turnos
twinwin-sudden-death-near = ⏳ **Muerte súbita { $turns ->
        [one] en el próximo turno
       *[other] en { $turns } turnos
    }:** ganará quien acabe su turno a una jugada de una meta.
twinwin-sudden-death-on = 🔥 **Muerte súbita:** acaba este turno a { $moves ->
        [one] **una jugada**
       *[other] **{ $moves } jugadas** o menos
    } de una meta y ganas. Próximo turno: { $next }.
twinwin-offers-draw = { $agreed ->
        [one] 🤝 { $player } ofrece un empate.
       *[other] 🤝 { $player } y alguien más ofrecen un empate.
    }
twinwin-draw-agreed = Se acordó el empate.
twinwin-draw-by-limit = Nadie ganó en 100 turnos.
twinwin-closed-idle = Nadie ha jugado en mucho tiempo.
twinwin-paused =
    ¡Hay un **{ $goal }**! { $players }: si es tu meta, pulsa **Es mía**; si no, **No es mía**.
    -# La partida sigue { $countdown }.
twinwin-did = { $player }: { $deeds }
twinwin-swapped = cambió una meta
twinwin-undid = deshizo una jugada
twinwin-timed-out = se quedó sin tiempo
twinwin-left = dejó la mesa
twinwin-resigned = se rindió
twinwin-lost-on-time = perdió el asiento por tiempo
twinwin-handed-over = ocupó el asiento
twinwin-claimed = reclamó su meta
twinwin-won-with = 🏆 { $player } gana con el **{ $goal }** de { $space }.
twinwin-won-by-sudden-death = 🏆 { $player } gana por muerte súbita: al **{ $goal }** solo le { $count ->
        [one] faltaba una jugada
       *[other] faltaban { $count } jugadas
    } ({ $moves }).
twinwin-built-for = Lo construyó { $builder }.
twinwin-held = { $player } tenía: { $goals }
twinwin-reminder = { $player }, te toca en Twin Win. Tu turno se acaba { $countdown }.
twinwin-last-reminder = { $player }, te toca en Twin Win. Perdiste el turno anterior: si no juegas, pierdes tu asiento { $countdown }.
twinwin-second-move-waits = Tu primera jugada pausó la mesa, así que { $move } no se jugó. Después aún tendrás esa acción.

twinwin-your-goals =
    Tus metas secretas: **{ $goals }**
    -# Construye una de ellas y ganas. Si la construye otra persona, pulsa Es mía.
twinwin-secret-goals = Tus metas secretas: construye una
twinwin-lesson-goals = 🔒 Tus metas en el tutorial
twinwin-new-goal = Tu nueva meta: **{ $goal }**
twinwin-goals-over = Esta partida de Twin Win ha terminado. Estas eran tus metas.
twinwin-alert = ¡Tu meta, el **{ $goal }**, está en { $space }! Pulsa **Es mía** para ganar.
twinwin-choose-swap = -# ¿Qué meta descartas? Cuesta una acción.
twinwin-claimed-privately = 🏆 Así es, tu meta está en el tablero: ¡ganas!
twinwin-swap-won = 🏆 Has robado el **{ $goal }**, y ya está en el tablero: ¡ganas! ⬆️ La mesa está más arriba.
twinwin-swap-won-by-sudden-death = 🏆 Has robado el **{ $goal }**, y ¡ganas por muerte súbita! ⬆️ La mesa está más arriba.
twinwin-your-moves = Tus jugadas, para `/twinwin move`: { $moves }. O usa `/twinwin swap`.
twinwin-move-list = Jugadas hechas: { $moves }
twinwin-tournament-format = Partidas blitz con muerte súbita, { $clock }.
