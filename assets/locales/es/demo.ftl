demo-running =
    La demo está en marcha en { $address }
    Juegas a Twin Win contra la máquina: pulsa Metas para ver qué construir. Triovision está arriba.
    Escribe / para ver los comandos y cambia «Viewing as» para jugar en los otros asientos.
    Ctrl+C la detiene. No se guarda nada.
demo-port-unusable = La demo no puede usar el puerto { $port }: { $cause }. Elige otro con --port, u omite la opción para usar uno libre.

demo-title = Demo de Twinvision
demo-bot = Twinvision
demo-channel = juegos
demo-moderators = Moderadores
demo-viewer = { $number ->
        [1] Tú
        [2] Segunda persona
        [3] Tercera persona
        [4] Cuarta persona
        [5] Quinta persona
       *[6] Sexta persona
    }
demo-new-game = Contra la máquina:
demo-close-table = Cerrar mesa
demo-tip = Escribe / abajo para ver comandos como /help o /tutorial.
demo-dismiss = Descartar mensaje
demo-not-a-command = No hay ningún comando con esas opciones. Escribe / y elige de la lista.
