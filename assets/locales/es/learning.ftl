help-twinwin =
    ## Twin Win
    Tienes dos metas secretas. Cada una son tres pirámides del mismo color, seguidas en una torre. De abajo arriba, un **árbol** es grande, mediana, pequeña, y un **nido** es pequeña, mediana, grande.
    - Tienes **dos acciones** por turno: mover una casilla la pirámide superior de cualquier torre, o **Cambiar** una meta.
    - Las pirámides van por el borde en el sentido del reloj, de un lado al centro o del centro a un lado.
    - Si construyes una de tus metas, ganas. Si la construye otra persona, pulsa **Es mía**.
    - Con `sudden_death`, desde el turno 20 también ganas si acabas tu turno a una jugada de una de tus metas. Ese margen crece una jugada cada turno.

    Para jugar: `/twinwin start`, o por tu cuenta con `/twinwin start computer:fácil`.
help-triovision =
    ## Triovision
    Todos buscan a la vez. Cada carta muestra tres fichas: encuentra **una jugada**, de cualquier ficha a cualquier casilla libre, que forme el patrón de una carta.
    - Pulsa el número de la carta (o usa `/stop`) y toca la ficha y la casilla. Solo tienes unos segundos.
    - La carta se puede girar como quieras, pero su reflejo no vale.
    - Si fallas, te toca esperar un momento.
    - Si no se puede ganar ninguna carta, canta **Sin salida** y tendrás dos jugadas.
    - Gana quien reúna más cartas. En Carrera, líbrate de tus diez antes que nadie. En solitario, juegas contra el reloj.

    Para jugar: `/triovision start`, o el reto de hoy con `/daily`.
help-privacy =
    ## Privacidad
    - No leo mensajes. Guardo tus partidas, resultados, puntuaciones y preferencias con tu id de Discord, tu nombre visible y tu idioma.
    - Se quedan en la base de datos de quien me aloja. Solo envío datos a Discord y a los navegadores de quienes están en tu mesa, y un servidor nunca ve los resultados de otro.
    - `/forgetme` borra tus registros y hace anónimos tus asientos. Los vetos y los límites de hoy se quedan, con un hash con clave en lugar de tu id. Los datos de un servidor se borran 30 días después de que yo salga de él.
help-commands =
    { "" }**Para empezar**: `/play`, o Challenge en Aplicaciones, desde el nombre de alguien
    { "" }**Twin Win**: `/twinwin start`, `/twinwin move`, `/twinwin swap`, `/twinwin goals`, `/twinwin claim`, `/twinwin undo`, `/twinwin draw`, `/twinwin hint`, `/puzzle`
    { "" }**Triovision**: `/triovision start`, `/stop`, `/deadend`, `/triovision give`, `/triovision hint`, `/daily`
    { "" }**En cualquier mesa**: `/board` la trae al final del chat, `/board text:True` la describe con palabras{ $live ->
        [on] , `/live` la abre en el navegador,
       *[off] ,
    } `/leave` deja tu asiento, `/end` la cierra
    { "" }**En grupo**: `/games`, `/tournament list`, `/tournament standings`, `/tournament start`, `/tournament stop`, `/tournament settle`, `/tournament export`, `/moderate kick`, `/moderate ban`, `/moderate unban`, `/moderate void`, `/moderate reset`, `/moderate log`
    { "" }**Más**: `/tutorial`, `/history`, `/stats`, `/leaderboard`, `/preferences`, `/settings`, `/forgetme`
    -# Adaptación no oficial de Twin Win, de Andy Looney, y de Triovision, de Susanne Galonska.

tutorial-choose = ¿Qué juego quieres aprender? Se tarda cerca de un minuto y solo lo ves tú.
lesson-step = { $title } · { $step } de { $steps }
lesson-again = Casi. Lo he vuelto a colocar todo.

lesson-twinwin-title = Tutorial de Twin Win
lesson-twinwin-1 =
    Solo se mueve la pirámide superior de una torre, una casilla y siguiendo una flecha. Tienes dos acciones por turno.
    { "" }**Lleva la pirámide roja pequeña de A1 al centro.** Empieza con A1→B1.
lesson-twinwin-1-done = Así viajan las pirámides: por el borde en el sentido del reloj, de un lado al centro y del centro a cualquier lado.
lesson-twinwin-2 =
    Tus metas secretas son el árbol rojo y el nido azul. Un **árbol** es de un solo color: grande, mediana y pequeña, de abajo arriba.
    { "" }**Termina tu árbol rojo en C1 con una jugada:** grande, mediana y, arriba, pequeña.
lesson-twinwin-2-done = ¡Un árbol rojo! En cuanto construyes una de tus metas, ganas.
lesson-twinwin-3 =
    Un **nido** es un árbol al revés: pequeña, mediana, grande. Da igual lo que haya debajo.
    { "" }**Construye tu nido azul en B2 con dos jugadas:** pequeña, mediana y, arriba, grande.
lesson-twinwin-3-done = Un nido azul, y otra victoria.
lesson-twinwin-4 =
    Tus pirámides rojas y azules están enterradas. Con una acción puedes cambiar una meta por otra nueva.
    { "" }**Pulsa Cambiar y descarta cualquiera de las dos.**
lesson-twinwin-4-done = Te ha salido el árbol verde, que ya está en C1. ¡Así también se gana! Los demás ven que cambias, pero nunca qué.
lesson-twinwin-5 =
    Tu rival acaba de construir un árbol rojo sin saber que es tu meta. La partida se detiene para que todos miren.
    { "" }**Pulsa Es mía.**
lesson-twinwin-5-done = Has ganado en el turno de otra persona. En una partida real te aviso por MD cuando puedas hacerlo. ¡Así que cuidado con lo que construyes para los demás!
lesson-twinwin-end = ¿Te animas a una partida de verdad? Prueba `/twinwin start computer:fácil`, o `/twinwin start` con amigos.

lesson-triovision-title = Tutorial de Triovision
lesson-triovision-1 =
    Mueve una ficha a cualquier casilla libre para formar el patrón de la carta. La roja de A2 y la verde de C1 ya están en su sitio.
    { "" }**Pulsa 1 para elegir la carta, toca una ficha amarilla y luego B2.**
lesson-triovision-1-done = Las tres fichas están igual que en la carta. Las demás nunca importan.
lesson-triovision-2 =
    La carta se puede **girar** como quieras. Aquí, léela hacia abajo, empezando por la verde de C1.
    { "" }**Gana la carta con una jugada.**
lesson-triovision-2-done = El mismo patrón, girado un cuarto de vuelta.
lesson-triovision-3 =
    El **reflejo** no vale. Camina de la roja a la azul: en esta carta, la amarilla te queda delante y a la **izquierda**.
    { "" }**Pulsa 1 y pon una ficha roja junto a la azul de C3.** Solo un lado es el bueno.
lesson-triovision-3-done = ¡Eso es! Con la roja en B3, la amarilla te habría quedado a la derecha, y eso es el reflejo.
lesson-triovision-4 =
    A veces ninguna carta se gana con una sola jugada. Quien lo anuncie primero tiene dos.
    { "" }**Pulsa Sin salida, luego la carta, y gánala con dos jugadas.** Si te atascas, pulsa Pista.
lesson-triovision-4-done = Eso es todo. En una partida real hay doce cartas y todos compiten a la vez.
lesson-triovision-end = ¿Te animas a una partida de verdad? Prueba `/daily`, o `/triovision start` con amigos.
