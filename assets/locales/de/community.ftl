and-more = und { $count } weitere
games-own = Deine Tische
games-your-move = Du bist dran
games-to-join = Suchen Mitspielende
games-to-watch = Partien zum Zuschauen
games-none = Hier ist kein Tisch offen. Starte einen mit `/play`.
games-none-anywhere = Du hast auf keinem Server einen offenen Tisch. Starte einen mit `/play`.
next-table = Auch das wartet auf dich: **{ $table }**{ $more ->
        [0] { "" }
       *[other] { " " }und { $more } mehr
    }
end-question = { $tables ->
        [one] In diesem Kanal und seinen Threads kannst du { $tables } Tisch schließen.
       *[other] In diesem Kanal und seinen Threads kannst du { $tables } Tische schließen.
    }
end-choose = Wähle den Tisch, der schließen soll
end-done = { $tables ->
        [one] Ich habe { $tables } Tisch geschlossen.
       *[other] Ich habe { $tables } Tische geschlossen.
    }

tournament-title = { $game } · Turnier
tournament-table-title = { $game } · Turnier
tournament-thread = Tisch { $number }
tournament-sign-up = { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    } · beginnt { $countdown } · dauert { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
tournament-rules = Nach jeder Partie paare ich dich neu und pinge dich. Ein Sieg bringt 2 Punkte, ein Remis 1. **Mitspielen** geht auch später, **Abmelden** jederzeit.
tournament-running = { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    } · letzte Paarung { $countdown }
tournament-closing = Es wird nicht mehr gepaart. Laufende Partien zählen noch.
tournament-over = Endstand · { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
tournament-cancelled = Das Turnier wurde vor dem Start abgesagt.
tournament-no-threads = ⚠️ Discord öffnet hier keinen Thread, daher können manche Partien nicht beginnen. Ich versuche es weiter. Die Moderation kann prüfen, ob ich **Öffentliche Threads erstellen** darf.
tournament-few-threads = ⏳ Discord öffnet nur wenige Threads auf einmal, daher warten manche auf den nächsten freien.
tournament-more-threads = Weitere erlaubt es { $countdown }.
tournament-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
tournament-is-paused = pausiert
tournament-is-withdrawn = abgemeldet
tournament-joined = Du bist dabei. Ich pinge dich in einem Thread, wenn deine Partie beginnt.
tournament-own-table = Das ist nicht dein Tisch. Deine Turnierpartie läuft in { $thread }.
tournament-withdrew = Du wirst nicht mehr gepaart. Eine laufende Partie zählt noch, und mit **Mitspielen** kommst du zurück.
tournament-stopped = Es wird nicht mehr gepaart. Das Podest folgt, sobald die laufenden Partien zu Ende sind.
tournament-earned = Turnierpunkte: { $points }
tournament-paused = { $players }: nicht gespielt, daher pausiert. Mit **Mitspielen** geht es weiter.
tournament-podium = { $game } · Turnier: das Podest

moderate-kicked = { $player } hat den Platz in { $channels } verloren und bekommt ihn nicht zurück.
moderate-banned = { $player } ist von den Partien und Ranglisten auf diesem Server ausgeschlossen und hat alle Tische verlassen. `/moderate unban` hebt das auf.
moderate-unbanned = { $player } darf auf diesem Server wieder spielen.
moderate-reset = { $player } hat auf diesem Server keine Wertung, Bestzeit oder Platzierung im Tagesrätsel mehr und fängt neu an. Die der anderen bleiben.
moderate-voided = Das Ergebnis ist annulliert, und seine Punkte sind zurückgegeben.
log-title = Protokoll der Moderation
log-empty = Auf diesem Server wurde nichts protokolliert.
log-kick = { $moderator } hat { $player } vom Tisch genommen
log-ban = { $moderator } hat { $player } ausgeschlossen
log-unban = { $moderator } hat { $player } wieder zugelassen
log-reset = { $moderator } hat die Wertungen von { $player } gelöscht
log-void = { $moderator } hat ein Ergebnis annulliert
log-too-fast = 🚩 { $player } gewann schneller, als ein Mensch es kann; nicht gewertet
log-same-people = 🚩 { $player } spielte zum sechsten Mal an einem Tag gegen dieselben Leute; nicht gewertet
log-invitations = 🚩 { $player } wurde nach zu vielen nicht angenommenen Einladungen gestoppt
