triovision-title = { $mode ->
        [dashing] Triovision · Sprint
        [solo] Triovision · solo
       *[classic] Triovision
    }
triovision-with-mirrors = { $title } · mit Spiegelbildern
triovision-introduction = { $mode ->
        [dashing] Baue Karten mit einem Zug nach, um deine zehn loszuwerden, und klaue bei den anderen. Für 2 bis 6 Personen.
       *[classic] Wer sieht zuerst, wie sich eine Karte mit einem Zug nachbauen lässt? Für 1 bis 6 Personen.
    }
triovision-short-game = Wir spielen um { $cards ->
        [one] eine Karte.
       *[other] { $cards } Karten.
    }

triovision-cards-won = { $player }: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
triovision-cards-left = { $player }: noch { $cards }
triovision-pile = { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } im Stapel
triovision-to-go = Noch { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
triovision-solo-score = { $player }: { $won } von { $target } gewonnen · { $misses } Fehler · { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
triovision-time = Zeit: **{ $time }**
triovision-best = Bestzeit für { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }: { $best }
triovision-new-best = ⭐ Neue Bestzeit für { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }: { $best }

triovision-prompt = { $mode ->
        [dashing] Reicht ein Zug für eine Karte, ob eigene oder fremde? Wähle sie im Menü.
        [solo] Reicht ein Zug für eine Karte? Drücke ihre Nummer, sonst Sackgasse.
       *[classic] Reicht ein Zug für eine Karte? Drücke ihre Nummer. Alle dürfen einsteigen.
    }
triovision-prompt-closed = Reicht ein Zug für eine Karte? Drücke ihre Nummer.
triovision-card = Karte { $card }
triovision-choose-card = Karten von { $player }
triovision-choose-gift = Welche Karte gibst du ab?
triovision-name-after-stop = **{ $player } ruft Stopp!** Nenne deine Karte.
triovision-name-after-dead-end = **{ $player } hat recht: eine Sackgasse!** Nenne eine Karte, die du in { $moves } Zügen gewinnst.
triovision-going-for = **{ $player } versucht Karte { $card }.** { $step }
triovision-tap-piece = Tippe auf die Figur, die ziehen soll.
triovision-tap-space = Tippe an, wohin { $space } soll.
triovision-move-of = Zug { $number } von { $moves }: { $step }
triovision-time-left = Die Zeit endet { $countdown }.
triovision-last-time-left = ⚠️ Zeit und Platz sind { $countdown } weg.
triovision-give = **{ $player }, wähle eine Karte für { $victim }.**
    -# Sonst gibst du { $countdown } deine niedrigste Nummer ab.
triovision-sitting-out = { $player } setzt aus, zurück { $countdown }.
triovision-computers-resting = Die Computer warten, bis ein Mensch etwas ansagt.
triovision-how-to-read = Die ersten beiden Figuren einer Karte stehen nebeneinander. Geh von der ersten zur zweiten: Die dritte steht einen Schritt weiter und einen zur genannten Seite. Antworte mit `/stop card move`.

triovision-won = ✅ { $player } gewinnt Karte { $card } mit { $moves }.
triovision-stole = ✅ { $player } gewinnt Karte { $card } von { $victim } mit { $moves }.
triovision-gave = { $player } gibt Karte { $card } an { $victim }.
triovision-missed = ❌ { $player } liegt daneben: { $moves } ergibt nicht Karte { $card }.
triovision-would-win = Stattdessen entsteht Karte { $card }.
triovision-mirrored = ❌ { $player } liegt daneben: { $moves } ergibt das **Spiegelbild** von Karte { $card }. Drehen ist erlaubt, spiegeln nicht.
triovision-timed-out = ⌛ Für { $player } ist die Zeit abgelaufen.
triovision-wrong-dead-end = ❌ { $player } ruft Sackgasse, aber eine Karte ist noch mit einem Zug zu gewinnen.
triovision-handed-over = { $player } hat den Platz übernommen.

triovision-hint-card = 💡 Karte { $card } ist zu gewinnen.
triovision-hint-dead-end = 💡 Das ist eine Sackgasse: Keine Karte ist mit nur einem Zug zu gewinnen. Drücke **Sackgasse**.
triovision-hint-nearest = 💡 Das ist eine Sackgasse. Drücke **Sackgasse** und versuche dann Karte { $card }.
triovision-hint-piece = Ziehe die Figur, die auf { $space } steht.
triovision-tournament-format = Kurze Partien um fünf Karten.

game-triovision-duel = Triovision · Duell
duel-introduction = { $cards ->
        [one] Dieselbe Karte
       *[other] Dieselben { $cards } Karten
    } für beide. Drücke **Spielen**, wann es dir passt: Du hast einen Versuch, privat. Erst zählen die Tipps, dann die Zeit.
duel-to-play = { $player } muss noch spielen
duel-has-played = { $player } ist durch
duel-open = Den anderen Platz bekommt, wer zuerst **Spielen** drückt.
duel-ends = Es endet { $countdown }; wer dann nicht fertig ist, verliert. Nicht gewertet.
duel-no-opponent = Niemand hat dieses Duell angenommen.
duel-unfinished = { $player } wurde nicht fertig
duel-key = Sekunden pro Karte, { $first } · { $second }. 🟨 nach Tipp, 🟥 nach Fehler.
duel-card = Karte { $card }: { $splits }
duel-attempt-finished = Dein Teil ist gespielt
duel-attempt-failed = Dieser Versuch wurde nicht beendet.
