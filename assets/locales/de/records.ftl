rating-provisional = { $points } (vorläufig)
rating-change = { $player }: Wertung { $rating }, { $change }
head-to-head = ⚔️ Bisher: { $first } { $ahead }:{ $behind } { $second }{ $level ->
        [0] { "" }
       *[other] { " " }· { $level } gleichauf
    }
unrated-too-short = Nicht gewertet: Die Partie endete zu früh.
unrated-too-fast = Nicht gewertet: Die siegreichen Rufe kamen schneller, als ein Mensch es schafft.
unrated-same-people = Nicht gewertet: Dieselben Leute hatten heute schon fünf gewertete Partien.
unrated-late = Nicht gewertet für { $players }: erst nach dem Geben eingestiegen.
best-time = { $hints ->
        [0] { $time }
        [one] { $time } mit { $hints } Tipp
       *[other] { $time } mit { $hints } Tipps
    }

triovision-daily-title = Triovision des Tages · { $date }
daily-finished = { $player } hat das Tagesrätsel geschafft
daily-streak = Tagesserie: { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    }
daily-ranking = Heute auf diesem Server
daily-ranking-line = **{ $rank }.** { $name } · { $time } · { $misses } Fehler · { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
daily-own-rank = Du bist auf Rang { $rank } von { $total }. Vorn liegt, wer weniger Tipps braucht, danach zählt die Zeit.
daily-next = Das nächste Rätsel kommt { $countdown }. Revanche startet eine Übungsrunde.
daily-shared = { $player } hat es in ⏱️ **{ $time }** gelöst
daily-shared-figures = ❌ { $misses } Fehler · 💡 { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } · 🔥 { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage in Folge
    }
daily-invitation = Mit `/daily` spielst du dieselben Karten.
daily-rules = Ein Versuch. Vorn liegt, wer weniger Tipps braucht, dann wer schneller ist. Pausen gehen, aber die Uhr läuft weiter.
daily-too-fast = Nicht in der Rangliste: Die Antworten kamen schneller, als ein Mensch es schafft.
daily-yesterday = { $finishers ->
        [0] Das gestrige Rätsel hat hier niemand gelöst.
        [one] Gestern hat es hier { $finishers } Person gelöst.
       *[other] Gestern haben es hier { $finishers } Leute gelöst.
    }
daily-finishers = Bisher gelöst
daily-comes-here = Das Tagesrätsel kommt jetzt jeden Tag hierher, dazu ein Rückblick nach jeder Woche mit Partien. Mit `/settings` änderst du das.
daily-server-streak = { $streak ->
        [0] Löse das heutige Rätsel und starte die Serie dieses Servers.
        [one] 🔥 Serie dieses Servers: { $streak } Tag
       *[other] 🔥 Serie dieses Servers: { $streak } Tage
    }

stats-title = Statistik für { $player }
your-score-against = Deine Bilanz gegen { $player } in { $game }: { $ahead } gewonnen, { $level } gleichauf, { $behind } verloren
stats-no-games = Hier noch keine Partien.
stats-games = { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
stats-rating = Wertung: **{ $rating }**, Rang { $rank } auf diesem Server
stats-computer = Gegen den Computer ({ $level ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }): { $wins } gewonnen, { $draws } remis, { $losses } verloren
stats-hinted-wins = Siege mit Tipps: { $wins }
stats-accuracy = Trefferquote: { $percent } % ({ $cards } von { $attempts })
stats-fastest-stop = Schnellster Stopp: { $time }
stats-solo-games = Solopartien: { $games }
stats-solo-best = Solo-Bestzeit, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }{ $kind ->
        [mirrors] { " " }mit Spiegelbildern
       *[solo] { "" }
    }: { $best }

leaderboard-title = Rangliste für { $game }
leaderboard-line = **{ $rank }.** { $name } · { $rating }
leaderboard-empty = Hier hat noch niemand eine Wertung.
leaderboard-own = Du bist auf Rang **{ $rank }**, mit { $rating }.
leaderboard-unranked = Spiele eine Partie gegen andere Menschen zu Ende, um eine Wertung zu bekommen.
leaderboard-page = Seite { $page } von { $pages }
leaderboard-provisional = Vorläufige Wertungen stehen hinten, bis zu fünf gewerteten Partien gegen drei Leute oder, auf einer kürzeren Liste, gegen alle anderen.
season-title = { $game } · Saison { $season }
season-ends = Endet { $countdown }.
leaderboard-past-months = Frühere Monate
stats-trophies = Trophäen
season-winner = 🏆 { $player } gewinnt die Saison!
season-next = Eine neue Saison hat begonnen, und alle starten gleichauf. `/leaderboard` zeigt sie.

forget-question = **Soll ich dich vergessen, auf allen Servern?**
    Du verlässt deine laufenden Partien. Dein Name, deine Ergebnisse, Wertungen, Bestzeiten, Serie und Einstellungen werden gelöscht, und deine Plätze in alten Partien werden anonym. Gewonnene Rollen gibst du ab. Eine Sperre bleibt, ebenso der heutige Versuch beim Tagesrätsel. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt: Ich habe dich vergessen. Bereits gesendete Nachrichten bleiben in ihren Kanälen. Die Sicherungen meines Betreibers enthalten deine Daten, bis sie ablaufen.
forget-cancelled = Es wurde nichts gelöscht.
forget-begun = Ich vergesse dich jetzt. Nach vielen Partien dauert das ein paar Minuten, und was du bis dahin spielst, wird auch vergessen.
export-ready = Das habe ich über dich gespeichert. Die Datei zeigt deine Ziele in laufenden Partien, behalte sie also für dich.
export-too-large = Deine Daten sind zu groß für eine Datei in Discord. Frag meinen Betreiber, er kann sie für dich exportieren.

settings-title = Einstellungen für diesen Server
settings-channels = **Kanäle.** Partien dürfen nur in { $channels } starten.
settings-any-channel = **Kanäle.** Partien dürfen überall starten.
settings-choose-channels = Alle Kanäle
settings-daily = **Tagesbeitrag.** Das Tagesrätsel mit Ergebnissen, ein Wochenrückblick und wer die Saison gewinnt.
settings-no-daily = Kein täglicher Beitrag
settings-threads = **Threads.** Jede Partie bekommt ihren Thread, nicht nur, wenn der Kanal besetzt ist.
settings-slow-clocks = **Mehr Zeit.** Doppelt so lange für Spielzüge, Pausen und Ansagen.
settings-all-icons = **Alle Figuren.** Ein Bild auf jedem Knopf, der eine zieht. Für breite Bildschirme: Auf dem Handy brechen die Reihen dann um.
settings-language = **Sprache** der Tische. Private Antworten bekommen alle in ihrer eigenen.
settings-time-zone = **Zeitzone** für Turniere: `{ $zone }`. Ändern mit `/settings timezone:`
settings-no-time-zone = **Zeitzone** für Turniere: die der Turnierleitung, sonst UTC. Festlegen mit `/settings timezone:`
settings-language-automatic = Wie der Server, oder wer den Tisch öffnet
settings-footnote = Änderungen gelten für neue Tische.

week-title = Die Woche auf diesem Server
week-dates = { $first } bis { $last } · { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
week-most-games = 🎲 **Am meisten gespielt:** { $player }, { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
week-climb = 📈 **Größter Aufstieg:** { $player }, +{ $points } in { $game }
week-daily = ⏱️ **Bestes Tagesrätsel:** { $player }, { $time }
week-rivalry = ⚔️ **Engste Rivalität:** { $first } { $ahead }:{ $behind } { $second }, in { $games } Partien
