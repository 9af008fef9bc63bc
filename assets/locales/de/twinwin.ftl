twinwin-title = { $pace ->
        [relaxed] Twin Win · gemütlich
        [blitz] Twin Win · Blitz
       *[live] Twin Win
    }
twinwin-title-sudden-death = { $title } · Sudden Death
twinwin-introduction = Ziehe die gemeinsamen Pyramiden, bis eines deiner zwei geheimen Ziele steht. Für 2 oder 3 Personen.
twinwin-first-turn = Drücke **Ziele**, um deine zwei geheimen Karten zu sehen. Baue eine davon und du gewinnst. A1→B1 zieht die oberste Pyramide von A1 nach B1.
twinwin-to-move = **{ $player } ist dran**: { $actions ->
        [one] noch eine Aktion
       *[other] { $actions } Aktionen
    }
twinwin-timing = Spielzug { $turn } · verfällt { $countdown }
twinwin-last-timing = ⚠️ Spielzug { $turn } · Platz weg { $countdown }
twinwin-no-clock-yet = Die Uhr wartet auf deinen ersten Zug.
twinwin-untimed = Spielzug { $turn } · lass dir Zeit
twinwin-draw-ahead = Nach Spielzug { $limit } endet die Partie unentschieden.
twinwin-sudden-death-rule = **Sudden Death:** Ab Spielzug { $turn } gewinnst du, wenn einem deiner Ziele am Ende deines Spielzugs nur ein Zug fehlt, und dieser Spielraum wächst mit jedem Spielzug um einen Zug.
twinwin-sudden-death-ahead = ⏳ Sudden Death in { $turns } Spielzügen
twinwin-sudden-death-near = ⏳ **Sudden Death { $turns ->
        [one] ab dem nächsten Spielzug
       *[other] in { $turns } Spielzügen
    }:** Dann gewinnt, wer den Spielzug einen Zug vor dem Ziel beendet.
twinwin-sudden-death-on = 🔥 **Sudden Death:** Beende den Spielzug höchstens { $moves ->
        [one] **einen Zug**
       *[other] **{ $moves } Züge**
    } vor einem Ziel und gewinne. Danach: { $next }.
twinwin-offers-draw = { $agreed ->
        [one] 🤝 { $player } bietet Remis an.
       *[other] 🤝 { $player } und noch jemand bieten Remis an.
    }
twinwin-draw-agreed = Alle haben dem Remis zugestimmt.
twinwin-draw-by-limit = In 100 Spielzügen hat niemand gewonnen.
twinwin-closed-idle = Lange hat niemand gespielt.
twinwin-paused =
    Ein **{ $goal }** steht! { $players }: Ist das dein Ziel, drücke **Meins**, sonst **Nicht meins**.
    -# Es geht { $countdown } weiter.
twinwin-did = { $player }: { $deeds }
twinwin-swapped = Ziel getauscht
twinwin-undid = Zug zurückgenommen
twinwin-timed-out = Zeit abgelaufen
twinwin-left = Tisch verlassen
twinwin-resigned = aufgegeben
twinwin-lost-on-time = Platz auf Zeit verloren
twinwin-handed-over = Platz übernommen
twinwin-claimed = „Meins“ gerufen
twinwin-won-with = 🏆 Ein **{ $goal }** auf { $space } bringt { $player } den Sieg.
twinwin-won-by-sudden-death = 🏆 { $player } gewinnt im Sudden Death: Ein **{ $goal }** war nur noch { $count ->
        [one] einen Zug
       *[other] { $count } Züge
    } entfernt ({ $moves }).
twinwin-built-for = Gebaut hat das Ziel { $builder }.
twinwin-held = { $player } hatte: { $goals }
twinwin-reminder = { $player }, du bist bei Twin Win dran. Dein Spielzug verfällt { $countdown }.
twinwin-last-reminder = { $player }, du bist bei Twin Win dran. Dein letzter Spielzug ist verfallen: Spielst du nicht, verlierst du { $countdown } deinen Platz.
twinwin-second-move-waits = Dein erster Zug hat den Tisch angehalten, darum wurde { $move } nicht gespielt. Die Aktion hast du danach noch.

twinwin-your-goals =
    Deine geheimen Ziele: **{ $goals }**
    -# Baue eines davon und du gewinnst. Baut es jemand anderes, drücke Meins.
twinwin-secret-goals = Deine geheimen Ziele: Baue eines
twinwin-lesson-goals = 🔒 Deine Ziele im Tutorial
twinwin-new-goal = Dein neues Ziel: **{ $goal }**
twinwin-goals-over = Diese Partie Twin Win ist vorbei. Das waren deine Ziele.
twinwin-alert = Dein **{ $goal }** steht auf { $space }! Drücke **Meins** und du gewinnst.
twinwin-choose-swap = -# Welches Ziel geht? Das kostet eine Aktion.
twinwin-claimed-privately = 🏆 Stimmt, dein Ziel steht: Du gewinnst!
twinwin-swap-won = 🏆 Dein neues Ziel **{ $goal }** steht schon: Du gewinnst! ⬆️ Der Tisch ist weiter oben.
twinwin-swap-won-by-sudden-death = 🏆 Dein neues Ziel ist ein **{ $goal }**, und du gewinnst im Sudden Death! ⬆️ Der Tisch ist weiter oben.
twinwin-your-moves = Deine Züge für `/twinwin move`: { $moves }. Oder nutze `/twinwin swap`.
twinwin-move-list = Gespielte Züge: { $moves }
twinwin-tournament-format = Blitzpartien mit Sudden Death und { $clock }.
