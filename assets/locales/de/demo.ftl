demo-running =
    Die Demo läuft unter { $address }
    Du spielst Twin Win gegen den Computer: Drücke Ziele, um zu sehen, was du bauen sollst. Triovision findest du oben.
    Tippe / für Befehle und wechsle mit „Viewing as“ auf die anderen Plätze.
    Strg+C beendet die Demo. Nichts wird gespeichert.
demo-port-unusable = Die Demo kann Port { $port } nicht nutzen: { $cause }. Wähle mit --port einen anderen oder lass die Option weg, um einen freien zu bekommen.

demo-title = Twinvision-Demo
demo-bot = Twinvision
demo-channel = spiele
demo-moderators = Moderation
demo-viewer = { $number ->
        [1] Du
        [2] Zweite Person
        [3] Dritte Person
        [4] Vierte Person
        [5] Fünfte Person
       *[6] Sechste Person
    }
demo-new-game = Gegen den Computer:
demo-close-table = Tisch schließen
demo-tip = Tippe unten / für Befehle wie /help oder /tutorial.
demo-dismiss = Nachricht verwerfen
demo-not-a-command = Das ist kein Befehl mit solchen Optionen. Tippe / und wähle aus der Liste.
