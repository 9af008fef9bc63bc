demo-running =
    La demo está en marcha en { $address }
    Eres Zorro y juegas a Twin Win contra la máquina: pulsa Metas para ver qué construir. Triovision está arriba.
    Escribe / para ver los comandos y cambia «Ver como» para jugar en los otros asientos.
    Ctrl+C la detiene. No se guarda nada.
demo-port-unusable = La demo no puede usar el puerto { $port }: { $cause }. Elige otro con --port, u omite la opción para usar uno libre.

demo-title = Demo de Twinvision
demo-bot = Twinvision
demo-channel = juegos
demo-moderators = Moderadores
demo-champion = Campeón
demo-players = Jugadores
demo-viewer = { $number ->
        [1] Zorro
        [2] Búho
        [3] Oso
        [4] Liebre
        [5] Lobo
       *[6] Lince
    }
demo-new-game = Contra la máquina:
demo-close-table = Cerrar mesa
demo-skip-day = Saltar un día
demo-skip-to-event = Saltar al siguiente paso del torneo
demo-restart = Reiniciar el bot
demo-close-dms = Mis MD están cerrados
demo-challenge = Retar a…
demo-tip = Escribe / abajo para ver comandos como /help o /play.
demo-dismiss = Descartar
demo-viewing-as = Ver como
demo-more = Más
demo-end = Terminar la demo
demo-earlier = Mensajes anteriores
demo-later = Mensajes posteriores
demo-only-you = Solo tú puedes verlo
demo-place = Canal, hilo o MD
demo-dm = Tus MD
demo-new-dm = Twinvision te ha enviado un MD. Abrir
demo-new-mention = Te han mencionado en { $place }. Abrir
demo-failed = Eso no ha llegado. Inténtalo de nuevo.

demo-line = Mensaje, o / para comandos
demo-send = Enviar
demo-clear = Borrar
demo-suggestions = Sugerencias
demo-not-a-command = Aquí no tienes ese comando. Escribe solo / para ver tus comandos.
demo-choose-command = Elige un comando de la lista.
demo-option-needed = Rellena primero «{ $option }».
demo-no-options = No puede ir nada después de /{ $command }.
demo-unknown-option = Tras /{ $command }, empieza cada valor con uno de estos: { $options }
demo-not-a-choice = «{ $option }» admite uno de estos: { $choices }.
demo-wrong-value = «{ $option }» admite un número entero de { $least } a { $most }.
demo-wrong-length = «{ $option }» admite de { $least } a { $most } caracteres.
