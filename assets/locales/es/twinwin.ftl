twinwin-title = { $pace ->
        [relaxed] Twin Win · tranquilo
       *[live] Twin Win
    }
twinwin-introduction = Mueve las pirámides comunes hasta construir una de tus dos metas secretas. Para 2 o 3 personas, con { $pace ->
        [relaxed] 24 horas por turno.
       *[live] unos minutos libres.
    }
twinwin-first-turn = Pulsa **Metas** para ver tus dos cartas secretas. Construye una de ellas y ganas. A1→B1 mueve la pirámide superior de A1 a B1.
twinwin-to-move = **Juega { $player }**: { $actions ->
        [one] una acción más
       *[other] { $actions } acciones
    }
twinwin-timing = Turno { $turn } · se acaba { $countdown }
twinwin-draw-ahead = Tras el turno { $limit }, la partida acaba en empate.
twinwin-paused =
    ¡Hay un **{ $goal }**! { $players }: si es tu meta, pulsa **Es mía**; si no, **No es mía**.
    -# La partida sigue { $countdown }.
twinwin-did = { $player }: { $deeds }
twinwin-swapped = cambió una meta
twinwin-timed-out = se quedó sin tiempo
twinwin-left = dejó la mesa
twinwin-claimed = reclamó su meta
twinwin-won-with = 🏆 { $player } gana con el **{ $goal }** de { $space }.
twinwin-built-for = Lo construyó { $builder }.
twinwin-held = { $player } tenía: { $goals }
twinwin-reminder = { $player }, te toca en Twin Win. Tu turno se acaba { $countdown }.

twinwin-your-goals =
    Tus metas secretas: **{ $goals }**
    -# Construye una de ellas y ganas. Si la construye otra persona, pulsa Es mía.
twinwin-goals-over = Esta partida de Twin Win ha terminado. Estas eran tus metas.
twinwin-alert = ¡Tu meta, el **{ $goal }**, está en { $space }! Pulsa **Es mía** para ganar.
twinwin-choose-swap = ¿Qué meta descartas? Recibes una nueva y te cuesta una acción.
twinwin-claimed-privately = 🏆 Así es, tu meta está en el tablero: ¡ganas!
twinwin-swap-won = 🏆 Has robado el **{ $goal }**, y ya está en el tablero: ¡ganas! ⬆️ La mesa está más arriba.
twinwin-your-moves = Tus jugadas, para `/twinwin move`: { $moves }. O usa `/twinwin swap`.
