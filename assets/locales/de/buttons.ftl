button-join = Mitspielen
button-start = Start
button-leave = Gehen
button-decline = Ablehnen
button-add-computer = + Computer
button-remove-computer = Raus
button-level = { $level ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
button-tutorial = Tutorial
button-rematch = Revanche
button-replay = Rückblick
button-share = Teilen
button-resign = Aufgeben
button-hand-over = Computer spielt weiter
button-play-live = Live spielen
button-open-live = Live-Tisch öffnen

button-goals = Ziele
button-swap = Tausch
button-swap-goal = Abgeben: { $goal }
button-claim = Meins
button-not-mine = Nicht meins
button-undo = Widerruf
button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen
button-to-table = Zum Tisch

button-stop = Stopp
button-another-stop = Stopp!
button-dead-end = Sackgasse
button-hint = Tipp
button-back = Zurück
button-give = Gib { $card }

button-twinwin-lesson = Twin Win lernen
button-triovision-lesson = Triovision lernen
button-privacy = Datenschutz
button-privacy-policy = Datenschutzerklärung
button-terms = Nutzungsbedingungen
button-download-data = Meine Daten herunterladen
button-commands = Befehle
button-previous = Zurück
button-next = Weiter
button-finish = Fertig
button-play-computer = Gegen den Computer
button-forget = Vergiss mich
button-check-again = Erneut prüfen
button-cancel = Abbrechen
button-threads = Threads: { $state ->
        [on] an
       *[off] aus
    }
button-slow-clocks = Mehr Zeit: { $state ->
        [on] an
       *[off] aus
    }
button-all-icons = Alle Figuren: { $state ->
        [on] an
       *[off] aus
    }

button-withdraw = Abmelden
button-standings = Tabelle
button-ready = Bereit
button-export = Export
button-start-now = Jetzt starten
button-next-round = Nächste Runde
button-play = Spielen
button-all-time = Gesamt
button-season = Dieser Monat
button-end-all = Alle beenden

button-review = Analyse
button-key-moment = Moment
button-try = Ab hier selbst spielen
button-give-up = Lösung

button-daily = Tagesrätsel
button-puzzle = Rätsel
button-learn = Lernen
button-daily-here = Tagesrätsel hier posten
button-start-computer = Gegen den Computer
button-start-live = Live
button-start-blitz = Blitz
button-start-relaxed = Gemütlich
button-start-solo = Solo
button-start-classic = Klassisch
button-start-dashing = Sprint
button-start-duel = Duell
button-result = Ergebnis
button-next-table = Nächste Partie
button-notify-mention = Erwähnen
button-notify-dm = DM
button-notify-off = Aus
button-i-am-back = Ich bin zurück
