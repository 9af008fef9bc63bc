welcome-title = Dos juegos de mesa para este servidor
welcome-twinwin = { "" }**Twin Win**: mueve pirámides compartidas hasta formar una de tus metas secretas.
welcome-triovision = { "" }**Triovision**: forma una carta con un solo movimiento antes que nadie.
welcome-command = `/play` es el único comando que hay que recordar.

play-newcomer = ¿Primera vez? Un tutorial te enseña un juego en un minuto, y solo lo ves tú.
play-waiting = Te esperan
play-more = `/games` muestra { $count } más.
play-start = Empieza algo
play-twinwin-computer = { "" }**Contra la máquina** ({ $level }): ahora mismo, sin reloj.
play-twinwin-live = { "" }**En vivo**: una mesa para 2 o 3 que estén ahora.
play-twinwin-blitz = { "" }**Relámpago**: lo mismo, con segundos para pensar.
play-twinwin-relaxed = { "" }**Tranquilo**: durante días. Te aviso cuando te toque.
play-triovision-computer = { "" }**Contra la máquina** ({ $level }): una partida corta.
play-triovision-solo = { "" }**Solitario**: contra el reloj.
play-triovision-classic = { "" }**Clásico**: para quienes estén ahora.
play-triovision-dashing = { "" }**Carrera**: quédate sin cartas antes que nadie.
play-triovision-duel = { "" }**Duelo**: dos juegan las mismas cartas, cuando quieran.

challenge-title = Retar a { $player }
challenge-now = Ahora, si estáis los dos:
challenge-apart = O durante días, cuando cada cual pueda:
