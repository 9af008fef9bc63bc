player-live = { $player } ⚡live
live-link = Dieser Link gehört nur dir, gib ihn also nicht weiter. Er gilt einmal und { $minutes } Minuten lang.
live-invites = **{ $player } lädt dich zu einer Partie ein.**
live-asks-rematch = **{ $player } möchte eine Revanche.**
live-answer-invitation = Drücke **Mitspielen** oder **Ablehnen**.
live-take-a-seat = Die Partie hat noch nicht begonnen. Mit **Mitspielen** nimmst du Platz.
live-lobby-full = Alle Plätze sind besetzt. Sobald es losgeht, kannst du zuschauen.
live-twinwin-first-turn = Baue eines deiner Ziele und du gewinnst. Tippe oder ziehe die oberste Pyramide entlang eines Pfeils.
live-twinwin-paused = **Wessen { $goal }?** Es fehlt noch die Antwort von { $players }.
live-twinwin-is-it-yours = **{ $goal }!** Dein Ziel? Drücke **Meins**, sonst **Nicht meins**.
live-twinwin-rules =
    Baue eines deiner zwei geheimen Ziele und du gewinnst: drei Pyramiden einer Farbe, direkt aufeinander. Von unten nach oben ist ein **Baum** groß, mittel, klein und ein **Nest** klein, mittel, groß.
    Du hast **zwei Aktionen** pro Spielzug. Ziehe die oberste Pyramide eines Turms entlang eines Pfeils oder tippe sie und dann das Feld an. Oder wechsle mit **Tausch** ein Ziel aus.
    Baut jemand anderes dein Ziel, drücke **Meins**. Nach jedem Baum oder Nest hält der Tisch kurz an, damit du nachsehen kannst. **Nicht meins** beendet dein Warten.
    Mit **Widerruf** nimmst du den ersten Zug deines Spielzugs zurück.
live-twinwin-if-sudden-death = { $rule } Das gilt nur, wenn es im Titel steht.
live-last-chance = ⚠️ { $text } · es geht um den Platz
live-find-a-move = Reicht ein Zug für eine Karte? Tippe sie an und ziehe dann.
live-find-and-join = Reicht ein Zug für eine Karte? Tippe sie an, um mitzuspielen.
live-players-look = Gesucht ist ein Zug, der eine Karte baut.
live-called-stop = **{ $player } ruft Stopp!**
live-called-dead-end = **{ $player } hat recht: eine Sackgasse!**
live-tap-card = Tippe deine Karte an.
live-tap-far-card = Tippe eine Karte an, die du in { $moves } Zügen gewinnst.
live-goes-for = **{ $player } versucht Karte { $card }.**
live-give = **Tippe eine deiner Karten an**: Sie geht an { $victim }.
live-gives = **{ $player } wählt eine Karte für { $victim }.**
live-own-hand = Deine Karten
live-sitting-out = Nach deinem Fehlversuch setzt du aus.
live-solo-score = { $won }/{ $target } · { $misses } Fehler · { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
live-triovision-rules =
    Finde **einen Zug**, mit einer beliebigen Figur auf ein freies Feld, nach dem die drei Figuren einer Karte auf dem Brett stehen. Karten dürfen gedreht werden; Spiegelbilder zählen nur, wenn es im Titel steht.
    Tippe vor den anderen die Karte an, oder **Stopp** und dann die Karte. Ziehe dann die Figur oder tippe sie und das Feld an. Nach einem Fehler setzt du kurz aus.
    Reicht ein Zug für keine Karte, gibt dir **Sackgasse** mehr Züge.
    Die meisten Karten gewinnen. Im **Sprint** musst du deine zuerst loswerden: Gewinnst du eine fremde, gibst du dafür eine eigene ab. Allein spielst du gegen die Uhr, und jeder **Tipp** wird gezählt.
live-own-rank = du: Rang { $rank } von { $total }
live-daily-next = Das nächste Rätsel kommt um Mitternacht UTC. **Revanche** startet eine Übungsrunde.
live-shared = Dein Ergebnis steht jetzt in Discord.
live-next-in-chat = Deine nächste Turnierpartie wird in Discord angekündigt.
live-duel-in-chat = Das Ergebnis steht in der Nachricht zum Duell in Discord, sobald ihr beide gespielt habt.
live-away = Abwesend, mit angehaltener Uhr: { $players }.
live-start-in-chat = Eine neue Partie startest du in Discord.
live-unexpected-error = Bei mir ist etwas schiefgegangen. Die Partie ist sicher: Versuch es bitte noch einmal.
live-refusal-outdated = Das Brett hat sich kurz vorher geändert. Darum zählt das nicht und kostet dich nichts.
live-refusal-game-over = Die Partie ist gerade zu Ende gegangen.
live-refusal-wrong-channel = Der Server erlaubt in diesem Kanal keine neuen Partien. Starte die nächste in Discord.
live-refusal-thread-wait = Im Kanal läuft eine andere Partie, und Discord lässt mich gerade keinen Thread öffnen. Versuch es in ein paar Minuten noch einmal.
live-refusal-already-shared = Du hast dieses Ergebnis schon in Discord geteilt.
live-refusal-live-unreadable = Ich kann nicht lesen, was diese Seite gesendet hat. Bitte lade sie neu.
live-refusal-tournament-table = Das ist eine Turnierpartie, nur für die Gepaarten.
live-refusal-person-limit = Du hast dein Limit an offenen Tischen erreicht ({ $limit }). Beende oder verlasse erst einen.
live-refusal-channel-taken = Im Kanal läuft jetzt eine andere Partie. Starte die nächste in Discord.
live-refusal-triovision-name-card-first = Tippe zuerst eine Karte an.
live-refusal-triovision-call-first = Gerade ist niemand dran. Tippe zuerst eine Karte an.
live-refusal-triovision-move-next = Du versuchst Karte { $card }. Ziehe jetzt eine Figur.
live-refusal-triovision-give-first = Tippe zuerst die Karte an, die du abgibst.
live-refusal-triovision-cannot-put-back = Du hast keine Karte zum Zurücklegen.
live-refusal-twinwin-not-your-turn = { $player } ist dran.
live-refusal-twinwin-false-claim = Keines deiner Ziele steht auf dem Brett. Das hat sonst niemand gesehen.

page-title = Twinvision: der Live-Tisch
page-connecting = Verbinde…
page-offline = Die Verbindung ist weg. Verbinde neu…
page-no-link = Um hier zu spielen, nutze /live in Discord bei deiner Partie. So bekommst du deinen persönlichen Link.
page-no-script = Der Live-Tisch braucht JavaScript. Die Partie in Discord nicht.
page-position = Stellung
page-board = Brett
page-you = du
page-live = spielt live
page-can-go = hierher ziehen
page-empty = leer
page-sound = Ton
page-watching = Du schaust zu
page-rules = Regeln
page-close = Schließen
