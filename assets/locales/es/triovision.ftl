triovision-title = { $mode ->
        [dashing] Triovision · Carrera
        [solo] Triovision · solitario
       *[classic] Triovision
    }
triovision-with-mirrors = { $title } · con reflejos
triovision-introduction = { $mode ->
        [dashing] Forma cartas con una jugada para librarte de tus diez, y róbaselas a los demás. De 2 a 6 personas.
       *[classic] Descubre antes que nadie cómo formar una carta con una sola jugada. De 1 a 6 personas.
    }
triovision-short-game = Jugamos a { $cards ->
        [one] una carta.
       *[other] { $cards } cartas.
    }

triovision-cards-won = { $player }: { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
triovision-cards-left = { $player }: { $cards ->
        [one] queda { $cards }
       *[other] quedan { $cards }
    }
triovision-pile = { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } en el mazo
triovision-to-go = { $cards ->
        [one] Falta { $cards } carta
       *[other] Faltan { $cards } cartas
    }
triovision-solo-score = { $player }: { $won } de { $target } · { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    } · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
triovision-time = Tiempo: **{ $time }**
triovision-best = Récord personal con { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }: { $best }
triovision-new-best = ⭐ Nuevo récord personal con { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }: { $best }

triovision-prompt = { $mode ->
        [dashing] ¿Una jugada forma una carta, tuya o ajena? Elígela en su menú.
        [solo] ¿Una jugada forma una carta? Pulsa su número. Si no, pulsa Sin salida.
       *[classic] ¿Una jugada forma una carta? Pulsa su número. Cualquiera puede sumarse.
    }
triovision-prompt-closed = ¿Una jugada forma una carta? Pulsa su número.
triovision-card = Carta { $card }
triovision-choose-card = Cartas de { $player }
triovision-choose-gift = Elige la carta que das
triovision-name-after-stop = **¡{ $player } canta Stop!** Elige tu carta.
triovision-name-after-dead-end = **{ $player } tiene razón: ¡no hay salida!** Elige una carta para ganarla en { $moves } jugadas.
triovision-going-for = **{ $player } intenta la carta { $card }.** { $step }
triovision-tap-piece = Toca la ficha que quieres mover.
triovision-tap-space = Toca adónde va { $space }.
triovision-move-of = Jugada { $number } de { $moves }. { $step }
triovision-time-left = El tiempo se acaba { $countdown }.
triovision-last-time-left = ⚠️ Sin tiempo ni asiento { $countdown }.
triovision-give = **{ $player }, elige una carta para { $victim }.**
    -# Si no, darás la de número más bajo { $countdown }.
triovision-sitting-out = { $player } espera y vuelve { $countdown }.
triovision-computers-resting = Las máquinas esperan a que lo intente una persona.
triovision-how-to-read = Las dos primeras fichas de una carta son vecinas. Camina de la primera a la segunda: la tercera está un paso más allá y otro hacia el lado indicado. Responde con `/stop card move`.

triovision-won = ✅ { $player } gana la carta { $card } con { $moves }.
triovision-stole = ✅ { $player } le gana a { $victim } la carta { $card } con { $moves }.
triovision-gave = { $player } le da la carta { $card } a { $victim }.
triovision-missed = ❌ { $player } falla: { $moves } no forma la carta { $card }.
triovision-would-win = La que forma es la { $card }.
triovision-mirrored = ❌ { $player } falla: { $moves } forma el **reflejo** de la carta { $card }. Una carta se puede girar, pero no reflejar.
triovision-timed-out = ⌛ { $player } se queda sin tiempo.
triovision-wrong-dead-end = ❌ { $player } canta Sin salida, pero aún se puede ganar una carta con una jugada.
triovision-handed-over = { $player } ocupó el asiento.

triovision-hint-card = 💡 Se puede ganar la carta { $card }.
triovision-hint-dead-end = 💡 No hay salida: ninguna carta se gana con una sola jugada. Pulsa **Sin salida**.
triovision-hint-nearest = 💡 No hay salida. Pulsa **Sin salida** y luego intenta la carta { $card }.
triovision-hint-piece = Mueve la ficha de { $space }.
triovision-tournament-format = Partidas cortas a cinco cartas.

game-triovision-duel = Triovision · duelo
duel-introduction = { $cards ->
        [one] La misma carta
       *[other] Las mismas { $cards } cartas
    } para ambos. Pulsa **Jugar** cuando quieras: tienes un intento, en privado. Primero cuentan las pistas y luego el tiempo.
duel-to-play = { $player } aún tiene que jugar
duel-has-played = { $player } ya no tiene que jugar
duel-open = El otro asiento es para quien pulse **Jugar** primero.
duel-ends = Termina { $countdown }, y quien no haya acabado pierde. No puntúa.
duel-no-opponent = Nadie aceptó este duelo.
duel-unfinished = { $player } no terminó
duel-key = Segundos por carta, { $first } · { $second }. 🟨 con pista, 🟥 tras un fallo.
duel-card = Carta { $card }: { $splits }
duel-attempt-finished = Has jugado tu parte
duel-attempt-failed = Este intento quedó sin terminar.
