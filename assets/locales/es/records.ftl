rating-provisional = { $points } (provisional)
rating-change = { $player }: puntuación { $rating }, { $change }
head-to-head = ⚔️ Hasta ahora: { $first } { $ahead }–{ $behind } { $second }{ $level ->
        [0] { "" }
       *[other] { " " }· { $level } en tablas
    }
unrated-too-short = No puntúa: la partida terminó demasiado pronto.
unrated-too-fast = No puntúa: quien ganó respondió más rápido que una persona.
unrated-same-people = No puntúa: las mismas personas ya llevan hoy cinco partidas puntuadas.
unrated-late = No puntúa para { $players }, por entrar después del reparto.
best-time = { $hints ->
        [0] { $time }
        [one] { $time } con { $hints } pista
       *[other] { $time } con { $hints } pistas
    }

triovision-daily-title = Triovision del día · { $date }
daily-finished = { $player } terminó el reto diario
daily-streak = Racha diaria: { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    }
daily-ranking = Hoy en este servidor
daily-ranking-line = **{ $rank }.** { $name } · { $time } · { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
daily-own-rank = Estás en el puesto { $rank } de { $total }. Va primero quien usa menos pistas; después cuenta el tiempo.
daily-next = El próximo reto llega { $countdown }. Revancha reparte una ronda de práctica.
daily-shared = { $player } lo resolvió en ⏱️ **{ $time }**
daily-shared-figures = ❌ { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } · 💡 { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    } · 🔥 { $streak ->
        [one] { $streak } día
       *[other] { $streak } días seguidos
    }
daily-invitation = Prueba con las mismas cartas: `/daily`.
daily-rules = Un solo intento. Gana quien usa menos pistas y, luego, quien tarda menos. Puedes parar, pero el reloj sigue.
daily-too-fast = Fuera de la clasificación: las respuestas llegaron más rápido que las de una persona.
daily-yesterday = { $finishers ->
        [0] Nadie terminó aquí el reto de ayer.
        [one] Ayer lo terminó aquí { $finishers } persona.
       *[other] Ayer lo terminaron aquí { $finishers } personas.
    }
daily-finishers = Ya lo han resuelto
daily-comes-here = El reto diario llegará aquí cada día, con un resumen tras cada semana de juego. Se cambia con `/settings`.
daily-server-streak = { $streak ->
        [0] Termina el reto de hoy para empezar la racha de este servidor.
        [one] 🔥 Racha de este servidor: { $streak } día
       *[other] 🔥 Racha de este servidor: { $streak } días
    }

stats-title = Estadísticas de { $player }
your-score-against = Tu balance contra { $player } en { $game }: { $ahead } a favor, { $level } en tablas, { $behind } en contra
stats-no-games = Aún no hay partidas aquí.
stats-games = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
stats-rating = Puntuación: **{ $rating }**, puesto { $rank } en este servidor
stats-computer = Contra la máquina ({ $level ->
        [easy] fácil
        [medium] normal
       *[hard] difícil
    }): { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-hinted-wins = victorias con pistas: { $wins }
stats-accuracy = Aciertos: { $percent } % ({ $cards } de { $attempts })
stats-fastest-stop = Stop más rápido: { $time }
stats-solo-games = Partidas en solitario: { $games }
stats-solo-best = Récord en solitario, { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }{ $kind ->
        [mirrors] { " " }con reflejos
       *[solo] { "" }
    }: { $best }

leaderboard-title = Clasificación de { $game }
leaderboard-line = **{ $rank }.** { $name } · { $rating }
leaderboard-empty = Aquí nadie tiene puntuación todavía.
leaderboard-own = Estás en el puesto **{ $rank }**, con { $rating }.
leaderboard-unranked = Termina una partida contra otras personas para tener puntuación.
leaderboard-page = Página { $page } de { $pages }
leaderboard-provisional = Las puntuaciones provisionales van al final, hasta cinco partidas puntuadas contra tres personas, o contra todas las demás si la lista es más corta.
season-title = { $game } · temporada { $season }
season-ends = Termina { $countdown }.
leaderboard-past-months = Meses anteriores
stats-trophies = Trofeos
season-winner = 🏆 ¡{ $player } gana la temporada!
season-next = Ha empezado una temporada nueva, y todo el mundo parte igual. `/leaderboard` la muestra.

forget-question = **¿Quieres que te olvide en todos los servidores?**
    Saldrás de tus partidas en curso. Se borrarán tu nombre, tus resultados, puntuaciones, récords, racha y preferencias, y tus asientos en partidas antiguas pasarán a ser anónimos. Perderás los roles que hayas ganado. Un veto se mantiene, igual que el intento de hoy en el reto diario. No se puede deshacer.
forget-done = Listo: te he olvidado. Los mensajes ya publicados se quedan en sus canales. Las copias de seguridad de quien me aloja conservan tus datos hasta que caducan.
forget-cancelled = No se ha borrado nada.
forget-begun = Te estoy olvidando. Tras muchas partidas tarda unos minutos, y lo que juegues hasta entonces también se olvidará.
export-ready = Esto es lo que guardo sobre ti. Muestra tus metas en las partidas en curso, así que no lo compartas.
export-too-large = Tus datos son demasiado grandes para un archivo de Discord. Pídeselos a quien me aloja, que puede exportarlos.

settings-title = Ajustes de este servidor
settings-channels = **Canales.** Las partidas solo pueden empezar en { $channels }.
settings-any-channel = **Canales.** Las partidas pueden empezar en cualquiera.
settings-choose-channels = Cualquier canal
settings-daily = **Publicación diaria.** El reto diario con sus resultados, un resumen semanal y quién gana cada temporada.
settings-no-daily = Sin mensaje diario
settings-threads = **Hilos.** Abre un hilo para cada partida, y no solo cuando el canal está ocupado.
settings-slow-clocks = **Más tiempo.** El doble para turnos, pausas e intentos.
settings-all-icons = **Todas las piezas.** Una imagen en cada botón que mueve una. Para pantallas anchas: en un móvil, las filas de botones se parten.
settings-language = **Idioma** de las mesas. Las respuestas privadas usan el de cada persona.
settings-time-zone = **Zona horaria** de los torneos: `{ $zone }`. Cámbiala con `/settings timezone:`
settings-no-time-zone = **Zona horaria** de los torneos: la de quien organiza o, si no, UTC. Elige una con `/settings timezone:`
settings-language-automatic = El del servidor, o de quien abre la mesa
settings-footnote = Los cambios se aplican a las mesas nuevas.

week-title = La semana en este servidor
week-dates = Del { $first } al { $last } · { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
week-most-games = 🎲 **Quien más jugó:** { $player }, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
week-climb = 📈 **Mayor subida:** { $player }, +{ $points } en { $game }
week-daily = ⏱️ **Mejor reto diario:** { $player }, { $time }
week-rivalry = ⚔️ **Rivalidad más reñida:** { $first } { $ahead }–{ $behind } { $second }, en { $games } partidas
