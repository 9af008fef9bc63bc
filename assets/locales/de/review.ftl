history-title = Partien von { $player }
history-empty = Hier gibt es keine beendeten Partien. Nach `/forgetme` bleibt keine gespeichert.
history-never-met = Ihr habt hier noch keine Partie zusammen beendet.
history-won = Gewonnen
history-drawn = Remis
history-lost = Verloren
history-finished = Geschafft
history-unreadable = Diese Partie kann ich nicht mehr lesen

review-turn = Analyse · Spielzug { $turn } von { $turns }
review-end = Analyse · das Ende
review-distances = Ziele und ihre nötigen Züge:
review-missed-win = In Spielzug { $turn } { $who ->
        [you] hättest du
       *[other] hätte { $player }
    } gewinnen können: Nach { $moves } { $distance ->
        [0] steht ein { $goal }
        [one] ist ein { $goal } einen Zug entfernt, also im Spielraum
       *[other] ist ein { $goal } { $distance } Züge entfernt, also im Spielraum
    }.
review-missed-win-by-swap = In Spielzug { $turn } { $who ->
        [you] hättest du
       *[other] hätte { $player }
    } nach dem Tausch gewinnen können: Nach { $moves } { $distance ->
        [0] steht ein { $goal }
        [one] ist ein { $goal } einen Zug entfernt, also im Spielraum
       *[other] ist ein { $goal } { $distance } Züge entfernt, also im Spielraum
    }.
review-allowed-win = In Spielzug { $turn } { $who ->
        [you] hast du
       *[other] hat { $player }
    } zugelassen, dass ein { $goal } { $distance ->
        [0] für die Gegenseite dastand
        [one] nur einen Zug entfernt war
        [2] nur zwei Züge entfernt war
       *[other] nur { $distance } Züge entfernt war
    }.
review-safe-turn = { $moves } hätte das verhindert.
review-safe-move = { $moves } und danach ein Tausch hätten das verhindert.
review-no-safe-turn = In Spielzug { $turn } { $who ->
        [you] hattest du
       *[other] hatte { $player }
    } nichts Sicheres: Immer stand danach ein fremdes Ziel oder war höchstens { $reach ->
        [2] zwei
       *[other] { $reach }
    } Züge entfernt.
review-unclaimed = In Spielzug { $turn } entstand ein { $goal }, und { $who ->
        [you] du hattest
       *[other] { $player } hatte
    } das Ziel, ohne es zu beanspruchen.
review-won = In Spielzug { $turn } brachte ein { $goal } { $who ->
        [you] dir
       *[other] { $player }
    } den Sieg.
review-won-by-swap = In Spielzug { $turn } brachte ein gerade eingetauschtes Ziel { $who ->
        [you] dir
       *[other] { $player }
    } den Sieg: ein { $goal }.
review-no-mistake = Kein Ziel hat diese Partie entschieden, und niemand hat einen Sieg verpasst.
review-step = Analyse · { $step } von { $steps }
review-time = Nach { $time }
review-silence = { $time } lang hat niemand gerufen.
review-nothing = In dieser Partie hat niemand gerufen.
review-answer = 💡 { $moves } hätte Karte { $card } gewonnen.
review-dead-end-answer = 💡 Es war eine Sackgasse: Danach hätte { $moves } Karte { $card } gewonnen.
review-deciding = 🏆 Diese Karte hat die Partie entschieden.
review-slowest = 🐢 Diese Karte hat am längsten gedauert.

hint-wins = 💡 Nach { $moves } steht dein { $goal }.
hint-wins-by-sudden-death = 💡 Nach { $moves } ist dein { $goal } { $after ->
        [one] einen Zug
       *[other] { $after } Züge
    } entfernt, und das gewinnt im Sudden Death.
hint-claim = 💡 Dein { $goal } steht. Drücke **Meins**.
hint-play = 💡 Versuch **{ $moves }**.
hint-swap = 💡 Tausche dieses Ziel: { $goal }.
hint-move-and-swap = 💡 Versuch **{ $moves }** und tausche dann dieses Ziel: { $goal }.
hint-swap-reason = Dein anderes Ziel ist mindestens so nah, und ein neues kann näher sein.
hint-nearer = Damit braucht dein { $goal } statt { $before } Zügen nur noch { $after }.
hint-distance = Dein { $goal } ist dann { $after ->
        [one] { $after } Zug
       *[other] { $after } Züge
    } entfernt.
hint-stops = Das verhindert, was die Gegenseite haben und gleich bauen könnte: { $goals }.
hint-safe = -# Kein Ziel, das die Gegenseite haben kann, ist dann nur { $reach ->
        [2] zwei
       *[other] { $reach }
    } Züge entfernt.
hint-risk = -# Ein Risiko, falls die Gegenseite es hat: { $goals }.

puzzle-title = Twin-Win-Rätsel
puzzle-build = **In { $moves } Zügen soll ein { $goal } stehen**
puzzle-defend = **Stoppe { $rival }** in einem Spielzug: { $goals } müssen über zwei Züge entfernt sein.
puzzle-so-far = Bisher: { $moves }
puzzle-hint = 💡 Zieh die oberste Pyramide von { $space }.
puzzle-price = Tipp und Lösung kosten Wertungspunkte.
puzzle-taken-back = ↩️ Nach { $move } gab es keine Rettung, daher ist der Zug zurückgenommen.
puzzle-solved = ✅ **Gelöst** mit { $moves }.
puzzle-no-nearer = ❌ { $move } bringt das Ziel nicht näher: Es bräuchte noch mindestens { $needed ->
        [one] { $needed } Zug
       *[other] { $needed } Züge
    }, bei { $left } übrigen.
puzzle-beaten = ❌ Nach { $moves } spielt { $rival } { $reply }, und ein { $goal } steht.
puzzle-gift = ❌ Nach { $moves } steht ein { $goal }, und { $rival } gewinnt damit.
puzzle-build-solution = Von hier aus führt { $moves } zum Ziel.
puzzle-defend-solution = Vom Anfang aus stoppt { $moves } beide Ziele.
puzzle-standing = Rätselwertung: { $rating } · { $solved } von { $tried } gelöst · Serie: { $streak }
