alt-goals = Metas: { $goals }
alt-card = Carta { $number }: { $colours } { $side ->
        [left] a la izquierda
       *[right] a la derecha
    }
alt-ratings = Puntuación, desde la más antigua: { $ratings }
alt-podium = Podio: { $places }
alt-bracket = Cuadro; ✓ marca a quien sigue. { $rounds }
alt-cross-table = Tabla cruzada: rondas, puntos (desempate). { $rows }
picture-round = R{ $number }
picture-points = Ptos
picture-tie-break = Riv.
picture-bye = descanso
alt-covers = Los tableros de { $games }
alt-distances = Jugadas hasta ganar, hasta este turno: { $distances }

picture-wins = Gana { $seat }
picture-shared-win = Victoria compartida
picture-draw = Empate
picture-game-over = Fin de la partida

picture-actions-left = { $count ->
        [one] Queda { $count } acción
       *[other] Quedan { $count } acciones
    }
picture-turn = Turno { $number }
picture-sudden-death = Muerte súbita
picture-swapped = { $seat } cambió
picture-claim = ¿Tu { $goal }?
picture-new-goal = Nueva

picture-pile = Mazo
picture-cards = { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
picture-find-a-move = Gana una carta en una jugada
picture-all-cards-won = No quedan cartas
picture-stop = ¡Stop!
picture-dead-end = Sin salida
picture-naming = { $seat } elige carta
picture-no-single-move = Una jugada no basta
picture-won = { $seat } gana la carta { $number }
picture-missed = { $seat } falla
picture-mirrored = { $seat } forma el reflejo
picture-mirror = reflejo
picture-timed-out = { $seat } se queda sin tiempo
picture-wrong-dead-end = { $seat }: sí hay salida
picture-gave = { $seat } da una carta a { $other }
picture-hint = Pista: carta { $number }
picture-hint-dead-end = Sin salida: prueba la { $number }

picture-rating = Puntuación
picture-played = Lo jugado
picture-better = Mejor: flechas verdes
picture-solved = Resuelto
picture-moves-from-win = Jugadas hasta ganar
