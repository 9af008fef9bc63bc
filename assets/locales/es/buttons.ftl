button-join = Unirse
button-start = Empezar
button-leave = Salir
button-decline = Rechazar
button-add-computer = + Máquina
button-remove-computer = Quitar
button-level = { $level ->
        [easy] Fácil
        [medium] Normal
       *[hard] Difícil
    }
button-tutorial = Tutorial
button-rematch = Revancha
button-replay = Repetición
button-share = Compartir
button-resign = Rendirse
button-hand-over = Que siga una máquina
button-play-live = Jugar en vivo
button-open-live = Abrir la mesa en vivo

button-goals = Metas
button-swap = Cambiar
button-swap-goal = Cambiar { $goal }
button-claim = Es mía
button-not-mine = No es mía
button-undo = Deshacer
button-offer-draw = Ofrecer empate
button-accept-draw = Aceptar empate
button-to-table = Ir a la mesa

button-stop = Stop
button-another-stop = ¡Stop!
button-dead-end = Sin salida
button-hint = Pista
button-back = Volver
button-give = Dar { $card }

button-twinwin-lesson = Tutorial de Twin Win
button-triovision-lesson = Tutorial de Triovision
button-privacy = Privacidad
button-privacy-policy = Política de privacidad
button-terms = Términos del servicio
button-download-data = Descargar mis datos
button-commands = Comandos
button-previous = Anterior
button-next = Siguiente
button-finish = Terminar
button-play-computer = Jugar contra la máquina
button-forget = Olvídame
button-check-again = Volver a comprobar
button-cancel = Cancelar
button-threads = Hilos: { $state ->
        [on] sí
       *[off] no
    }
button-slow-clocks = Más tiempo: { $state ->
        [on] sí
       *[off] no
    }
button-all-icons = Todas las piezas: { $state ->
        [on] sí
       *[off] no
    }

button-withdraw = Retirarse
button-standings = Posiciones
button-ready = Listo
button-export = Exportar
button-start-now = Empezar ya
button-next-round = Próxima ronda
button-play = Jugar
button-all-time = Histórica
button-season = Este mes
button-end-all = Cerrar todas

button-review = Análisis
button-key-moment = Clave
button-try = Probar desde aquí
button-give-up = Solución

button-daily = Reto diario
button-puzzle = Problema
button-learn = Aprender
button-daily-here = Publicar el reto aquí
button-start-computer = Contra la máquina
button-start-live = En vivo
button-start-blitz = Relámpago
button-start-relaxed = Tranquilo
button-start-solo = Solitario
button-start-classic = Clásico
button-start-dashing = Carrera
button-start-duel = Duelo
button-result = Resultado
button-next-table = Siguiente partida
button-notify-mention = Mención
button-notify-dm = MD
button-notify-off = Nada
button-i-am-back = Ya he vuelto
