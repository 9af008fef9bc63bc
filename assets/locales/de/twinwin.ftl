twinwin-title = { $pace ->
        [relaxed] Twin Win · gemütlich
       *[live] Twin Win
    }
twinwin-introduction = Ziehe die gemeinsamen Pyramiden, bis eines deiner zwei geheimen Ziele steht. Für 2 oder 3 Personen, mit { $pace ->
        [relaxed] 24 Stunden pro Spielzug.
       *[live] ein paar Minuten Zeit.
    }
twinwin-first-turn = Drücke **Ziele**, um deine zwei geheimen Karten zu sehen. Baue eine davon und du gewinnst. A1→B1 zieht die oberste Pyramide von A1 nach B1.
twinwin-to-move = **{ $player } ist dran**: { $actions ->
        [one] noch eine Aktion
       *[other] { $actions } Aktionen
    }
twinwin-timing = Spielzug { $turn } · verfällt { $countdown }
twinwin-draw-ahead = Nach Spielzug { $limit } endet die Partie unentschieden.
twinwin-paused =
    Ein **{ $goal }** steht! { $players }: Ist das dein Ziel, drücke **Meins**, sonst **Nicht meins**.
    -# Es geht { $countdown } weiter.
twinwin-did = { $player }: { $deeds }
twinwin-swapped = Ziel getauscht
twinwin-timed-out = Zeit abgelaufen
twinwin-left = Tisch verlassen
twinwin-claimed = „Meins“ gerufen
twinwin-won-with = 🏆 Ein **{ $goal }** auf { $space } bringt { $player } den Sieg.
twinwin-built-for = Gebaut hat das Ziel { $builder }.
twinwin-held = { $player } hatte: { $goals }
twinwin-reminder = { $player }, du bist bei Twin Win dran. Dein Spielzug verfällt { $countdown }.

twinwin-your-goals =
    Deine geheimen Ziele: **{ $goals }**
    -# Baue eines davon und du gewinnst. Baut es jemand anderes, drücke Meins.
twinwin-goals-over = Diese Partie Twin Win ist vorbei. Das waren deine Ziele.
twinwin-alert = Dein **{ $goal }** steht auf { $space }! Drücke **Meins** und du gewinnst.
twinwin-choose-swap = Welches Ziel gibst du ab? Du ziehst ein neues, und das kostet eine Aktion.
twinwin-claimed-privately = 🏆 Stimmt, dein Ziel steht: Du gewinnst!
twinwin-swap-won = 🏆 Dein neues Ziel **{ $goal }** steht schon: Du gewinnst! ⬆️ Der Tisch ist weiter oben.
twinwin-your-moves = Deine Züge für `/twinwin move`: { $moves }. Oder nutze `/twinwin swap`.
