welcome-title = Zwei Brettspiele für diesen Server
welcome-twinwin = { "" }**Twin Win**: Ziehe gemeinsame Pyramiden, bis eins deiner geheimen Ziele steht.
welcome-triovision = { "" }**Triovision**: Baue vor den anderen eine Karte mit einem Zug nach.
welcome-command = `/play` ist der einzige Befehl, den du dir merken musst.

play-newcomer = Neu hier? Ein Tutorial bringt dir ein Spiel in einer Minute bei, und nur du siehst es.
play-waiting = Wartet auf dich
play-more = `/games` zeigt { $count } mehr.
play-start = Etwas starten
play-twinwin-computer = { "" }**Gegen den Computer** ({ $level }): sofort, ohne Uhr.
play-twinwin-live = { "" }**Live**: ein Tisch für 2 oder 3, die jetzt da sind.
play-twinwin-blitz = { "" }**Blitz**: dasselbe, mit Sekunden zum Denken.
play-twinwin-relaxed = { "" }**Gemütlich**: über Tage. Ich sage dir, wann du dran bist.
play-triovision-computer = { "" }**Gegen den Computer** ({ $level }): ein kurzes Rennen.
play-triovision-solo = { "" }**Solo**: gegen die Uhr.
play-triovision-classic = { "" }**Klassisch**: ein Rennen für alle, die jetzt da sind.
play-triovision-dashing = { "" }**Sprint**: Werde deine Karten zuerst los.
play-triovision-duel = { "" }**Duell**: Zwei spielen dieselben Karten, wann sie wollen.

challenge-title = { $player } herausfordern
challenge-now = Jetzt, wenn ihr beide da seid:
challenge-apart = Oder über Tage, wann es euch passt:
