history-title = Partidas de { $player }
history-empty = Aquí no hay partidas terminadas. Tras `/forgetme` no se guarda ninguna.
history-never-met = Aún no habéis terminado aquí ninguna partida en común.
history-won = Victoria
history-drawn = Empate
history-lost = Derrota
history-finished = Terminada
history-unreadable = Ya no puedo leer esta partida

review-turn = Análisis · turno { $turn } de { $turns }
review-end = Análisis · el final
review-distances = Metas, y las jugadas que les faltan:
review-missed-win = En el turno { $turn } { $who ->
        [you] pudiste
       *[other] { $player } pudo
    } ganar: { $moves } { $distance ->
        [0] forma el { $goal }
        [one] deja el { $goal } a una jugada, dentro del margen
       *[other] deja el { $goal } a { $distance } jugadas, dentro del margen
    }.
review-missed-win-by-swap = En el turno { $turn }, tras cambiar de meta, { $who ->
        [you] pudiste
       *[other] { $player } pudo
    } ganar: { $moves } { $distance ->
        [0] forma el { $goal }
        [one] deja el { $goal } a una jugada, dentro del margen
       *[other] deja el { $goal } a { $distance } jugadas, dentro del margen
    }.
review-allowed-win = En el turno { $turn } { $who ->
        [you] dejaste
       *[other] { $player } dejó
    } el { $goal } { $distance ->
        [0] en pie para un rival
        [one] a una jugada
        [2] a dos jugadas
       *[other] a { $distance } jugadas
    }.
review-safe-turn = { $moves } lo habría impedido.
review-safe-move = { $moves } y después un cambio de meta lo habrían impedido.
review-no-safe-turn = En el turno { $turn } { $who ->
        [you] no tenías
       *[other] { $player } no tenía
    } nada seguro: todo dejaba una meta rival en pie o a { $reach ->
        [2] dos
       *[other] { $reach }
    } jugadas como mucho.
review-unclaimed = En el turno { $turn } se formó el { $goal }, y { $who ->
        [you] tenías
       *[other] { $player } tenía
    } esa meta sin llegar a reclamarla.
review-won = En el turno { $turn } { $who ->
        [you] ganaste
       *[other] { $player } ganó
    } con el { $goal }.
review-won-by-swap = En el turno { $turn } { $who ->
        [you] robaste
       *[other] { $player } robó
    } el { $goal } al cambiar de meta, y eso dio la victoria.
review-no-mistake = Ninguna meta decidió esta partida, y nadie dejó pasar una victoria.
review-step = Análisis · { $step } de { $steps }
review-time = Tras { $time }
review-silence = Nadie cantó durante { $time }.
review-nothing = Nadie cantó en esta partida.
review-answer = 💡 { $moves } habría ganado la carta { $card }.
review-dead-end-answer = 💡 No había salida: después, { $moves } habría ganado la carta { $card }.
review-deciding = 🏆 Esta carta decidió la partida.
review-slowest = 🐢 Esta carta fue la más lenta.

hint-wins = 💡 { $moves } forma tu { $goal }.
hint-wins-by-sudden-death = 💡 { $moves } deja tu { $goal } a { $after ->
        [one] una jugada
       *[other] { $after } jugadas
    }, y eso gana por muerte súbita.
hint-claim = 💡 Tu { $goal } ya está en pie. Pulsa **Es mía**.
hint-play = 💡 Prueba **{ $moves }**.
hint-swap = 💡 Prueba a cambiar tu { $goal }.
hint-move-and-swap = 💡 Prueba **{ $moves }** y luego cambia tu { $goal }.
hint-swap-reason = Tu otra meta está al menos igual de cerca, y una nueva puede estarlo más.
hint-nearer = Así tu { $goal } pasa de { $before } jugadas a { $after }.
hint-distance = Tu { $goal } queda entonces a { $after ->
        [one] { $after } jugada
       *[other] { $after } jugadas
    }.
hint-stops = Impide lo que un rival podría tener y formar enseguida: { $goals }.
hint-safe = -# Ninguna meta que un rival pueda tener queda a { $reach ->
        [2] dos
       *[other] { $reach }
    } jugadas.
hint-risk = -# Un riesgo, si un rival la tiene: { $goals }.

puzzle-title = Problema de Twin Win
puzzle-build = **Forma el { $goal } en { $moves } jugadas**
puzzle-defend = **Frena a { $rival }** en un turno: deja { $goals } a más de dos jugadas.
puzzle-so-far = Hasta ahora: { $moves }
puzzle-hint = 💡 Mueve la pirámide superior de { $space }.
puzzle-price = Pista y Solución cuestan puntos.
puzzle-taken-back = ↩️ { $move } no dejaba defensa, así que se ha deshecho.
puzzle-solved = ✅ **Resuelto** con { $moves }.
puzzle-no-nearer = ❌ { $move } no la acerca: aún haría falta al menos { $needed ->
        [one] { $needed } jugada
       *[other] { $needed } jugadas
    }, y quedarían { $left }.
puzzle-beaten = ❌ Tras { $moves }, { $rival } forma el { $goal } con { $reply }.
puzzle-gift = ❌ { $moves } forma el { $goal }, y { $rival } lo reclama.
puzzle-build-solution = Desde aquí, se logra con { $moves }.
puzzle-defend-solution = Desde el principio, { $moves } frena ambas metas.
puzzle-standing = Puntuación de problemas: { $rating } · resueltos: { $solved } de { $tried } · racha: { $streak }
