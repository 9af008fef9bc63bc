tournament-title = { $kind ->
        [swiss] { $game } · Schweizer System
        [knockout] { $game } · K.-o.-Turnier
        [league] { $game } · Liga
       *[arena] { $game } · Turnier
    }
tournament-table-title = { $game } · { $round ->
        [0] Turnier
       *[other] Runde { $round }
    }
tournament-thread = Tisch { $number }
tournament-players = { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
tournament-starts = beginnt { $countdown }
tournament-lasts = dauert { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
tournament-pairing-ends = letzte Paarung { $countdown }
tournament-round = Runde { $number } von { $rounds }
tournament-stage = { $left ->
        [0] Finale
        [1] Halbfinale
        [2] Viertelfinale
       *[other] Runde { $number }
    }
tournament-round-ends = endet { $countdown }
tournament-next-round = nächste Runde { $countdown }
tournament-rules-arena = Nach jeder Partie paare ich dich neu und pinge dich. Ein Sieg bringt 2 Punkte, ein Remis 1. **Mitspielen** geht auch später, **Abmelden** jederzeit.
tournament-rules-swiss = In jeder Runde triffst du auf jemanden mit ähnlicher Punktzahl. Ein Sieg bringt 2 Punkte, ein Remis 1. **Mitspielen** geht auch später.
tournament-rules-knockout = Wer gewinnt, kommt weiter. Gesetzt wird nach Wertung, ein Remis wird wiederholt. **Mitspielen** geht nur vor dem Start.
tournament-rounds = { $rounds ->
        [one] Es gibt { $rounds } Runde.
       *[other] Es gibt bis zu { $rounds } Runden.
    }
tournament-rules-days = { $days ->
        [0] Die Partien beginnen von selbst, Runde für Runde.
        [one] Jede Runde dauert einen Tag; wann ihr spielt, macht ihr zu zweit aus.
       *[other] Jede Runde dauert { $days } Tage; wann ihr spielt, macht ihr zu zweit aus.
    }
tournament-prize = 🏅 Der Preis: { $role }
tournament-prize-refused = ⚠️ Ich konnte { $role } nicht weitergeben: Die Turnierleitung oder ich darf die Rolle nicht mehr vergeben. Die Moderation kann es von Hand tun.
tournament-closing = Es wird nicht mehr gepaart. Laufende Partien zählen noch.
tournament-over = Endstand
tournament-series-ended = { $events }-mal in Folge hat sich niemand angemeldet, daher endet diese Serie.
tournament-series-goes-on = Die nächste Anmeldung dieser Serie folgt. Stoppe sie, um die Serie zu beenden.
tournament-in-utc = Dieser Server hat keine Zeitzone, also gilt UTC. Stimmt die Zeit oben nicht, setze sie mit `/settings timezone:`, dann `/tournament stop` und neu ankündigen.
tournament-round-ended = Die nächste Runde beginnt jetzt.
tournament-winner = Turniersieg
tournament-legend = + Sieg, = Remis, − Niederlage gegen die Person mit dieser Nummer. Bei Gleichstand zählen die Punkte der Gegner.
tournament-start-early = Geplant ist der Beginn für { $time }. Stattdessen jetzt starten? Das lässt sich nicht rückgängig machen.
tournament-started-early = Es geht jetzt los.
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
tournament-joined = { $days ->
        [0] Du bist dabei. Ich pinge dich in einem Thread, wenn deine Partie beginnt.
       *[other] Du bist dabei. In jeder Runde sage ich dir, gegen wen du spielst.
    }
tournament-own-table = Das ist nicht dein Tisch. Deine Turnierpartie läuft in { $thread }.
tournament-withdrew = Du wirst nicht mehr gepaart. Eine laufende Partie zählt noch, und mit **Mitspielen** kommst du zurück.
tournament-stopped = Es wird nicht mehr gepaart. Das Podest folgt, sobald die laufenden Partien zu Ende sind.
tournament-earned = Turnierpunkte: { $points }
tournament-paused = { $players }: nicht gespielt, daher pausiert. Mit **Mitspielen** geht es weiter.
tournament-podium = { $event }: das Podest

tournament-which = Welches Turnier meinst du?
tournament-choose = Wähle ein Turnier
tournament-list-running = Läuft
tournament-list-coming = Demnächst
tournament-list-past = Vergangen
tournament-no-winner = ohne Sieg
tournament-was-called-off = abgesagt

pairing-how = Macht hier eine Zeit aus. Die Partie beginnt, wenn ihr beide binnen { $minutes } Minuten **Bereit** drückt. Spielt bis { $deadline }, sonst verliert, wer nie gedrückt hat.
pairing-pressed = ✅ { $player } hat { $time } **Bereit** gedrückt.
pairing-you-are-ready = Du bist bereit. Die Partie beginnt, wenn auch { $player } **Bereit** drückt; deine Meldung verfällt { $countdown }.
pairing-starts = Ihr seid beide bereit. Eure Partie läuft in { $thread }.
pairing-is-on = Die Partie läuft.
pairing-won = { $player } gewinnt.
pairing-drawn = Es ist ein Remis.
pairing-lost = Niemand punktet.
pairing-higher-seed = { $player } ist höher gesetzt und kommt weiter.
pairing-forfeit = Es wurde nicht gespielt.
pairing-settled = Das hat die Moderation entschieden.
pairing-void = Die Partie wurde annulliert.

export-text = Tabelle und Partien von { $event }. Zeiten sind in UTC.
export-separator = ;
export-rank = Platz
export-player = Person
export-id = Discord-ID
export-points = Punkte
export-wins = Siege
export-games = Partien
export-opponents-points = Punkte der Gegner
export-reached = Erreichte Runde
export-round = Runde
export-number = Nummer
export-outcome = Ausgang
export-ended = Beendet
export-table = Tisch-ID
export-played = gespielt
export-bye = Freilos
export-forfeit = kampflos
export-settled = entschieden
export-void = ungültig
export-open = offen
