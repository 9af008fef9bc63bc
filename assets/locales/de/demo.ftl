demo-running =
    Die Demo läuft unter { $address }
    Du bist Fuchs und spielst Twin Win gegen den Computer: Drücke Ziele, um zu sehen, was du bauen sollst. Triovision findest du oben.
    Tippe / für Befehle und wechsle mit „Ansicht von“ auf die anderen Plätze.
    Strg+C beendet die Demo. Nichts wird gespeichert.
demo-port-unusable = Die Demo kann Port { $port } nicht nutzen: { $cause }. Wähle mit --port einen anderen oder lass die Option weg, um einen freien zu bekommen.

demo-title = Twinvision-Demo
demo-bot = Twinvision
demo-channel = spiele
demo-moderators = Moderation
demo-champion = Champion
demo-players = Spielende
demo-viewer = { $number ->
        [1] Fuchs
        [2] Eule
        [3] Bär
        [4] Hase
        [5] Wolf
       *[6] Luchs
    }
demo-new-game = Gegen den Computer:
demo-close-table = Tisch schließen
demo-skip-day = Einen Tag vorspulen
demo-skip-to-event = Zum nächsten Schritt des Turniers
demo-restart = Bot neu starten
demo-close-dms = Meine DMs sind zu
demo-challenge = Herausfordern …
demo-tip = Tippe unten / für Befehle wie /help oder /play.
demo-dismiss = Verwerfen
demo-viewing-as = Ansicht von
demo-more = Mehr
demo-end = Demo beenden
demo-earlier = Ältere Nachrichten
demo-later = Neuere Nachrichten
demo-only-you = Nur du siehst das
demo-place = Kanal, Thread oder DM
demo-dm = Deine DMs
demo-new-dm = Twinvision hat dir eine DM geschickt. Öffnen
demo-new-mention = Du wurdest in { $place } erwähnt. Öffnen
demo-failed = Das hat nicht geklappt. Versuch es noch einmal.

demo-line = Nachricht, oder / für Befehle
demo-send = Senden
demo-clear = Leeren
demo-suggestions = Vorschläge
demo-not-a-command = Diesen Befehl hast du hier nicht. Tippe nur /, um deine Befehle zu sehen.
demo-choose-command = Wähle einen Befehl aus der Liste.
demo-option-needed = Fülle zuerst „{ $option }“ aus.
demo-no-options = Nach /{ $command } darf nichts stehen.
demo-unknown-option = Beginne nach /{ $command } jeden Wert mit einem davon: { $options }
demo-not-a-choice = Für „{ $option }“ geht nur eines davon: { $choices }.
demo-wrong-value = „{ $option }“ braucht eine ganze Zahl von { $least } bis { $most }.
demo-wrong-length = „{ $option }“ braucht { $least } bis { $most } Zeichen.
