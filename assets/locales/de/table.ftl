computer-name = Computer ({ $level ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    })
computer-player = Computer { $label }
forgotten-player = Anonym
player-left = { $player } (ausgestiegen)
player-resigned = { $player } (aufgegeben)
player-removed = { $player } (entfernt)
departure-left = { $player } hat den Tisch verlassen.
departure-resigned = { $player } hat aufgegeben.
departure-removed = { $player } wurde nach drei Zeitüberschreitungen in Folge entfernt.
departure-lost-on-time = { $player } hat zwei Spielzüge verfallen lassen und so den Platz verloren.

lobby-invitee = { $player } ist eingeladen
lobby-rematch = Das ist eine Revanche.
lobby-invited = Die Partie beginnt, sobald alle Eingeladenen **Mitspielen** gedrückt haben.
lobby-declined = Eine Einladung wurde abgelehnt.
lobby-short = Es fehlt noch jemand, der **Mitspielen** drückt. Oder hol einen Computer dazu.
lobby-open = Drückt **Start**, wenn ihr so weit seid. { $free ->
        [one] Eine Person kann
       *[other] { $free } Personen können
    } noch **Mitspielen** drücken.
lobby-full = Alle Plätze sind besetzt. Drückt **Start**.
lobby-rated = Gewertet
lobby-unrated = Nicht gewertet
turn-time = { $count } { $unit ->
        [days] Tage
        [hours] Stunden
        [minutes] Minuten
       *[seconds] Sekunden
    } pro Spielzug
lobby-closes = Ohne Start schließt dieser Tisch { $countdown }.
table-away = 🏖️ { $player } ist bis { $date } weg. Die Uhr steht so lange.
guest-notice = Ich bin hier nur zu Gast: Ich kann keine Erinnerungen senden, und nach 15 stillen Minuten aktualisiert sich das Brett erst, wenn jemand einen Knopf drückt.
table-hampered = ⚠️ Ohne { $permissions } kann ich diesen Tisch vielleicht nicht von selbst aktualisieren. Die Moderation kann mir das in den Kanaleinstellungen erlauben.
table-unreachable = Das hat gezählt, aber ich kann den Tisch hier gerade nicht aktualisieren. `/board text:True` beschreibt ihn, und `/board` zeigt ihn noch einmal.
thread-name = { $game } · { $name }
thread-opened = { $player } hat **{ $game }** in { $thread } eröffnet.
announcement-heading = **{ $game }** in { $thread }
announcement-seats = { $free ->
        [one] { $free } freier Platz
       *[other] { $free } freie Plätze
    }
announcement-playing = Die Partie läuft.
joined-thread = Du hast einen Platz in { $thread }.
resign-question = Diese Partie aufgeben? Sie wird nicht gewertet.
resign-question-rated = Diese Partie aufgeben? Du verlierst sie, und sie wird gewertet.
resign-question-daily = Das heutige Rätsel aufgeben? Es ist dein einziger Versuch, und er wird nicht gewertet.
resign-question-duel = Dieses Duell aufgeben? Du bekommst keinen weiteren Versuch.
leave-question = Welchen Tisch willst du verlassen? Das lässt sich nicht rückgängig machen, und ein Tagesrätsel oder Duell ist dann verloren.
left-privately = Du hast deinen Platz aufgegeben.
declined-privately = Du hast die Einladung abgelehnt.
handed-over-privately = Ein Computer spielt auf deinem Platz weiter.
stayed-privately = Alles bleibt, wie es ist.

winner = { $player } gewinnt
shared-win = Geteilter Sieg
ending-draw = ### Remis
ending-idle = Lange hat niemand gespielt, darum endet die Partie mit dem letzten Stand.
ending-abandoned = Die Partie wurde abgebrochen.
does-not-count = Die Partie zählt für niemanden.
closing-never-started = Niemand hat die Partie rechtzeitig gestartet, darum ist der Tisch geschlossen.
closing-cancelled = Dieser Tisch wurde geschlossen.
closing-start-again = `/{ $game } start` öffnet einen neuen Tisch.
closing-moderator = Die Moderation hat diesen Tisch geschlossen.
closing-voided = Die Moderation hat dieses Ergebnis annulliert.
closing-place-gone = Dieser Tisch ist geschlossen, weil es seinen Kanal nicht mehr gibt oder ich vom Server entfernt wurde.
closing-hidden = Nur du siehst hier meine Antworten. Niemand könnte beitreten, darum habe ich den Tisch geschlossen. Die Moderation kann **Externe Apps verwenden** erlauben oder mich zum Server hinzufügen. Bis dahin kannst du gegen den Computer oder in einer Gruppen-DM spielen.
closing-broken = Wegen eines Fehlers bei mir konnte diese Partie nicht weitergehen. Tut mir leid!
replay-alt = Ein animierter Rückblick auf diese Partie { $game }
shared-game = { $player } teilt eine Partie **{ $game }**: { $players }

one-moment = Einen Moment …
restarting = Ich starte gerade neu. Laufende Partien sind gesichert: Bitte versuch es in ein paar Sekunden noch einmal.
overloaded = Gerade passiert mehr, als ich schaffe, darum hat das nicht gezählt. Die Uhren stehen still: Bitte versuch es gleich noch einmal.
answer-hidden = Das hat gezählt. Nur du siehst hier meine Antworten, darum bleibt der Tisch in der Nachricht, die alle sehen.
database-unavailable = Ich erreiche gerade meine Datenbank nicht. Laufende Partien sind gesichert und ihre Uhren stehen still: Bitte versuch es gleich noch einmal.
unexpected-error = Bei mir ist etwas schiefgegangen. Laufende Partien sind gesichert: `/board` zeigt, ob es hier eine gibt und wie sie steht.

permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
permission-create-public-threads = Öffentliche Threads erstellen
