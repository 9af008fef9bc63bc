notice-game = { $table } gegen { $players }
notice-turn = Du bist dran bei { $table }.
notice-last-call = ⏳ Letzter Aufruf für { $table }.
notice-time-runs-out = Ablauf { $countdown }.
notice-seat-lost = Spielst du nicht, verlierst du { $countdown } deinen Platz.
notice-accepted = { $player } hat deine Einladung zu { $table } angenommen.
notice-joined = { $player } spielt bei { $table } mit.
notice-declined = { $player } hat deine Einladung zu { $table } abgelehnt.
notice-accepted-briefly = { $player } hat angenommen.
notice-joined-briefly = { $player } spielt mit.
notice-declined-briefly = { $player } hat abgelehnt.
notice-ran-out = Die Einladung zu { $table } ist abgelaufen, ohne Antwort von { $players }.
notice-never-started = Die Zeit für { $table } ist abgelaufen, bevor eine Partie begann.
notice-out = Du hast deinen Platz bei { $table } verloren.
notice-result = { $outcome ->
        [won] 🏆 Du hast { $table } gewonnen.
        [lost] Du hast { $table } verloren.
        [level] { $table } endete unentschieden.
       *[void] { $table } endete ohne Ergebnis.
    }
notice-paired = Deine Partie hat begonnen: { $table }.
notice-event-soon = ⏰ { $event } beginnt { $countdown }.
notice-event-pairing = { $event }: Du spielst gegen { $player }. Die Runde endet { $countdown }.
notice-event-last-call = ⏳ { $event }: Deine Partie gegen { $player } steht noch aus. Die Runde endet { $countdown }.
notice-event-ready = { $event }: { $player } kann jetzt spielen. Drücke **Bereit**; das Angebot verfällt { $countdown }.
notice-event-result = { $event }: { $result }
notice-event-bye = Du hast ein Freilos, das als Sieg zählt.
notice-event-out = { $way_back ->
        [yes] Du bist abgemeldet; mit **Mitspielen** kommst du zurück.
       *[no] Du bist abgemeldet.
    }

preferences-title = Deine Einstellungen, für alle Server
preferences-notify = { $way ->
        [dm] Spielzüge und Ergebnisse melde ich dir per DM, bei geschlossenen DMs mit einer Erwähnung.
        [off] Hinweise sind aus: Ich melde dir weder Spielzüge noch Ergebnisse. `/games` zeigt, was wartet.
       *[mention] Spielzüge und Ergebnisse melde ich dir mit einer Erwähnung am Tisch.
    }
preferences-zone = 🌙 Hinweise sind von 22 bis 8 Uhr in `{ $zone }` lautlos.
preferences-no-zone = 🌙 Für lautlose Nächte nenne deine Zeitzone: `/preferences timezone:`
preferences-away = 🏖️ Du bist bis { $date } weg. Deine Uhren in gemütlichen Partien stehen, und Hinweise warten. Ein Zug beendet das.
preferences-not-away = 🏖️ Um deine Uhren in gemütlichen Partien ein paar Tage anzuhalten: `/preferences away_days:`
preferences-days-left = Übrige Abwesenheitstage in diesem Jahr: { $days }
