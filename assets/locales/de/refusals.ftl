refusal-game-over = Diese Partie ist vorbei. Starte mit `/twinwin start` oder `/triovision start` eine neue.
refusal-not-seated = Du hast keinen Platz an diesem Tisch. Schau zu oder finde mit `/games` einen anderen.
refusal-seat-given-up = Du hast deinen Platz in dieser Partie aufgegeben. In der nächsten kannst du wieder mitspielen.
refusal-no-such-timer = Diese Zeit ist schon abgelaufen. `/board` zeigt den aktuellen Stand.
refusal-table-full = An diesem Tisch sind alle Plätze besetzt. `/games` zeigt andere, oder du startest deine eigene Partie.
refusal-table-taken = -# { $player } ist gerade dran.
refusal-outdated = Das Brett hat sich kurz vorher geändert. Darum zählt das nicht und kostet dich nichts. Schau noch einmal hin oder nutze `/board`.
refusal-lost-race = -# { $player } war { $ms } ms schneller.
refusal-call-came-late = -# { $player } ist dran: Dein Ruf war { $ms } ms früher, kam aber zu spät an.

refusal-no-table = Hier läuft keine Partie. Starte eine mit `/twinwin start` oder `/triovision start`.
refusal-other-game = Dieser Befehl gehört zum anderen Spiel. `/board` zeigt, was hier gespielt wird.
refusal-table-unreadable = Ich kann diesen Tisch nicht mehr lesen und habe ihn geschlossen. Tut mir leid! Der Kanal ist frei für eine neue Partie.
refusal-unknown-game = Ich kann diese Partie gerade nicht öffnen, vermutlich weil ich aktualisiert werde. Nichts geht verloren: Bitte versuch es in ein paar Minuten noch einmal.
refusal-not-allowed = Das kannst du an diesem Tisch nicht tun. Es hat sich nichts geändert.
refusal-cannot-set-up = Spieler, Optionen oder Stellung passen nicht zu diesem Spiel, darum wurde kein Tisch eröffnet.
refusal-counted-late = Dein letzter Befehl kam spät bei mir an, hat aber gezählt. Darum habe ich diesen nicht auch noch gespielt. Sieh aufs Brett und mach dann weiter.
refusal-not-over = Diese Partie läuft noch. Versuch es wieder, wenn sie vorbei ist.
refusal-channel-taken = In diesem Kanal steht schon ein Tisch. `/board` zeigt ihn, mit `/leave` stehst du auf. Nimm für eine weitere Partie einen anderen Kanal oder einen Thread.
refusal-not-started = Die Partie hat noch nicht begonnen. Drücke **Mitspielen** und dann **Start**.
refusal-already-started = Die Partie läuft schon. `/board` zeigt sie.
refusal-already-seated = Du hast schon einen Platz. Drücke **Start**, wenn alle da sind, oder gib ihn mit `/leave` auf.
refusal-join-first = Das darf nur, wer mitspielt. Drücke zuerst **Mitspielen**.
refusal-not-invited = Dieser Tisch ist für die Eingeladenen reserviert. `/games` zeigt andere, oder du startest deine eigene Partie.
refusal-nothing-to-decline = Du hast keine offene Einladung an diesen Tisch.
refusal-cannot-hand-over = Ein Computer kann einen Platz nur in einer ungewerteten Partie übernehmen, in der noch eine andere Person spielt.
refusal-too-few-players = Für dieses Spiel müsst ihr mindestens { $fewest } sein. Warte, bis jemand **Mitspielen** drückt, oder drücke **+ Computer**.
refusal-too-many-players = Dieses Spiel hat { $most } Plätze, Computer mitgezählt. Lass jemanden weg.
refusal-no-computers = Dieses Spiel wird ohne Computer gespielt. Lass `computer` weg oder wähle bei `mode` etwas anderes.
refusal-no-computer-seated = An diesem Tisch sitzt kein Computer. Drücke zuerst **+ Computer**.
refusal-cannot-end = Vor dem Start kann einen Tisch nur schließen, wer ihn eröffnet hat, danach nur die Moderation (Nachrichten verwalten). Mit `/leave` gibst du deinen eigenen Platz auf.
refusal-rematch-is-on = Die Revanche ist schon eröffnet. `/games` zeigt sie.
refusal-rematch-for-players = Eine Revanche kann nur fordern, wer mitgespielt hat. Starte mit `/twinwin start` oder `/triovision start` deine eigene Partie.
refusal-too-fast = Das ist zu schnell: Das Limit für Aktionen pro Sekunde liegt bei { $limit }. Warte kurz und versuch es noch einmal.
refusal-server-limit = Dieser Server hat sein Limit an offenen Tischen erreicht ({ $limit }). Versuch es wieder, wenn einer geschlossen ist.
refusal-person-limit = Du hast dein Limit an offenen Tischen erreicht ({ $limit }). Spiele erst eine Partie zu Ende oder verlasse eine mit `/leave`.
refusal-busy = An diesem Tisch passiert gerade viel auf einmal. Bitte versuch es noch einmal.

refusal-text-too-long = Das sind mehr als { $limit } Zeichen. Für einen Zug reicht `A1 B1`, für ein Ziel `roter Baum`.
refusal-unreadable-move = Das kann ich nicht als Zug lesen. Gib Start und Ziel an, etwa `A1 B1`; für mehrere `{ $example }`.
refusal-two-moves = Ein Spielzug hat höchstens zwei Züge, etwa `{ $example }`.
refusal-unreadable-goal = Darin erkenne ich kein Ziel. Schreib eine Farbe und eine Form, etwa `roter Baum` oder `blaues Nest`.
refusal-not-your-goal = Nenne eines deiner eigenen Ziele: `{ $first }` oder `{ $second }`.
refusal-invited-bot = Bots kannst du nicht einladen. Um gegen mich zu spielen, nutze die Option `computer`.
refusal-invited-twice = Pro Person gibt es nur einen Platz, und du hast deinen schon. Lade andere ein oder nutze die Option `computer`.
refusal-missing-permissions = Für eine Partie brauche ich in diesem Kanal { $permissions }. Die Moderation kann das in den Kanaleinstellungen erlauben.
refusal-thread-refused = Discord wollte hier keinen Thread öffnen, darum hat keine Partie begonnen. Versuch es später noch einmal oder starte sie in einem bestehenden Thread.
refusal-thread-wait = Discord lässt mich hier erst { $countdown } wieder einen Thread öffnen, darum hat keine Partie begonnen. Versuch es dann noch einmal oder starte sie in einem bestehenden Thread.
refusal-wrong-channel = Auf diesem Server starten Partien in { $channels }.
refusal-no-other-people = Diese DM sieht sonst niemand. Spiele hier mit der Option `computer` oder lade andere auf einem Server oder in einer Gruppen-DM ein.
refusal-relaxed-needs-bot = Für eine Partie über Tage muss ich Erinnerungen senden, und das kann ich hier als Gast nicht. Spiele „live“ oder füge mich hinzu: einem Server per Einladungslink, einem privaten Thread, indem du mich erwähnst.
refusal-needs-server = Das geht nur auf einem Server, denn jeder Server hat seine eigenen Ergebnisse und Einstellungen.
refusal-needs-bot = Auf diesem Server bin ich nur zu Gast. Füge mich zuerst hinzu.
refusal-needs-manage-server = Um meine Einstellungen zu ändern, brauchst du die Berechtigung **Server verwalten**.
refusal-unknown-button = Diesen Knopf kenne ich nicht. `/board` zeigt den Tisch noch einmal.
refusal-lesson-press-next = Diesen Schritt hast du gelöst. Weiter geht es mit dem Knopf unter dem Brett.
refusal-lesson-needs-opponent = Dafür braucht es ein echtes Gegenüber. Mit `/leave` schließt du das Tutorial.

refusal-twinwin-not-your-turn = { $player } ist dran. Bis du an der Reihe bist, kannst du nur **Meins** drücken oder deine **Ziele** ansehen.
refusal-twinwin-no-such-space = Ein Feld { $space } gibt es nicht. Das Brett reicht von A1 bis C3, und ein Zug sieht so aus: `A1 B1`.
refusal-twinwin-wrong-direction = { $move } ist nicht erlaubt: Pyramiden folgen den Pfeilen, Feld für Feld. Von dort aus geht { $allowed }.
refusal-twinwin-empty-stack = Auf { $space } steht keine Pyramide. Ziehe von einem Feld, auf dem ein Turm steht.
refusal-twinwin-no-such-goal = Dieses Ziel hast du nicht. **Ziele** zeigt dir deine beiden.
refusal-twinwin-paused = Das Spiel pausiert, damit alle ihre Ziele prüfen können. Es geht in ein paar Sekunden weiter oder sobald die anderen **Nicht meins** gedrückt haben.
refusal-twinwin-false-claim = Keines deiner Ziele steht auf dem Brett. Das hat sonst niemand gesehen. **Ziele** zeigt dir, was du brauchst.
refusal-twinwin-nothing-to-pass = **Nicht meins** ist für die Pause, nachdem jemand einen Baum oder ein Nest gebaut hat. Gerade ist keine Pause.
refusal-twinwin-already-passed = Auf dich wartet der Tisch nicht. Es geht weiter, sobald die anderen geantwortet haben.
refusal-twinwin-one-action-left = Du hast nur noch eine Aktion, darum habe ich keinen der Züge gespielt. Gib einen ein, etwa `A1 B1`.
refusal-twinwin-nothing-to-undo = Zurücknehmen kannst du nur den ersten Zug deines eigenen Spielzugs, vor der zweiten Aktion.
refusal-twinwin-cannot-undo-swap = Ein Tausch lässt sich nicht zurücknehmen, denn du hast die neue Karte gesehen.
refusal-twinwin-cannot-undo-formation = Dieser Zug hat einen Baum oder ein Nest gebaut und lässt sich darum nicht zurücknehmen.
refusal-twinwin-already-agreed = Du hast dem Remis schon zugestimmt. Jetzt entscheiden die anderen.
refusal-twinwin-offer-lapsed = Das Angebot ist verfallen. Drücke **Remis anbieten** für ein eigenes.
refusal-twinwin-nobody-to-accept = Ein Computer nimmt kein Remis an. Spiel weiter oder drücke **Aufgeben**.
refusal-twinwin-offer-too-soon = Du hast erst kürzlich Remis angeboten. Ab Spielzug { $turn } geht das wieder.
refusal-twinwin-no-such-days = Ein Spielzug kann 1, 2, 3, 7 oder 14 Tage dauern.
refusal-twinwin-days-are-relaxed = `days` gilt für gemütliche Partien. Lass `days` oder `pace` weg.

refusal-triovision-cards-out-of-range = `cards` muss { $mode ->
        [solo] in einer Solopartie
       *[classic] in einer klassischen Partie
    } zwischen 1 und { $most } liegen.
refusal-triovision-cards-in-dashing = Im Sprint bekommen alle zehn Karten, lass `cards` also weg.
refusal-triovision-sitting-out = Nach deinem Fehler setzt du aus, bis es jemand anderes versucht hat, höchstens aber 15 Sekunden.
refusal-triovision-long-wait = Du lagst mehrmals hintereinander daneben und setzt darum { $seconds } Sekunden aus. Eine gewonnene Karte beendet die Serie.
refusal-triovision-dead-end-barred = Das ist keine Sackgasse: Eine Karte ist mit einem Zug zu gewinnen. Du darfst wieder Sackgasse rufen, sobald sich das Brett geändert hat.
refusal-triovision-not-a-dead-end-call = Du hast Stopp gerufen, also hast du einen Zug. Mach ihn mit den Knöpfen oder mit `/stop`.
refusal-triovision-call-first = Gerade ist niemand dran. Drücke zuerst die Nummer einer Karte.
refusal-triovision-name-card-first = Nenne zuerst deine Karte: Drücke ihre Nummer oder schreib zum Beispiel `/stop card:{ $example } move:A2 C3`.
refusal-triovision-card-is-named = Du hast Karte { $card } genannt. Mach jetzt deinen Zug für diese Karte.
refusal-triovision-move-next = Du bist dran, mit Karte { $card }. Tippe auf eine Figur und dann auf ein Feld oder schreib `/stop move:A2 C3`.
refusal-triovision-unknown-card = Karte { $card } liegt nicht aus. Nimm eine Nummer aus dem Bild, etwa `card:{ $example }`. Das zählt nicht als Fehler.
refusal-triovision-no-such-space = Ein Feld { $space } gibt es nicht. Das Brett reicht von A1 bis D4, und ein Zug sieht so aus: `A2 C3`. Das zählt nicht als Fehler.
refusal-triovision-empty-source = Auf { $space } steht keine Figur. Ein Zug führt von einer Figur auf ein freies Feld, etwa `{ $example }`. Das zählt nicht als Fehler.
refusal-triovision-occupied-target = { $space } ist besetzt. Ein Zug führt von einer Figur auf ein freies Feld, etwa `{ $example }`. Das zählt nicht als Fehler.
refusal-triovision-too-many-moves = { $allowed ->
        [one] Du hast einen Zug, etwa `A2 C3`.
       *[other] Du hast { $allowed } Züge und schreibst sie so: `A2 C3, D2 B2`.
    } Das zählt nicht als Fehler.
refusal-triovision-pick-piece-first = { $space } ist leer. Tippe zuerst auf die Figur und dann auf das Feld, auf das sie soll.
refusal-triovision-give-first = Wähle zuerst die Karte, die du abgibst, mit den Knöpfen oder mit `/triovision give`.
refusal-triovision-nothing-to-give = Du hast nichts abzugeben. Das geht erst, wenn du im Sprint eine fremde Karte gewonnen hast.
refusal-triovision-not-your-card = Karte { $card } hast du nicht auf der Hand. Gib eine eigene ab, etwa die { $example }.
refusal-triovision-hints-are-solo = Tipps gibt es nur in Solopartien. Hier markiert der Tisch nach längerer Stille von selbst eine Karte.
refusal-triovision-no-more-hints = Du hast schon beide Tipps für dieses Brett: die Karte und die Figur. Jetzt fehlt nur noch das Feld.
refusal-triovision-cannot-put-back = Eine genannte Karte kannst du nur in einer Solopartie zurücklegen. Mach deinen Zug oder drücke zuerst die Nummer einer Karte.

refusal-banned = Die Moderation hat dich von den Partien auf diesem Server ausgeschlossen.
refusal-kicked = Die Moderation hat dir den Platz an diesem Tisch genommen. `/games` zeigt andere.
refusal-timed-out = Der Server hat dir ein Timeout gegeben. Bis es endet, kannst du dort nicht spielen.
refusal-not-a-member = Du kannst den Kanal dieser Partie in Discord nicht mehr sehen.
refusal-too-many-invitations = Zu viele deiner Einladungen wurden nicht angenommen, daher habe ich diese nicht gesendet. Versuch es in einer Stunde wieder oder starte eine Partie, die allen offensteht.
refusal-tournament-table = Das ist eine Turnierpartie zwischen anderen. `/tournament standings` zeigt deinen Stand oder lässt dich **Mitspielen**.
refusal-needs-text-channel = Dafür braucht es einen Textkanal, keinen Thread, kein Forum und keinen Sprachkanal.
refusal-cannot-post-there = Ich brauche { $permissions } in { $channel }, um dort zu posten. Nichts wurde geändert.
refusal-not-a-player = Das ist ein Bot, und Bots spielen hier nicht. Wähle eine Person.
refusal-needs-moderator = Das darf nur die Moderation: Dafür braucht es **Nachrichten verwalten**.
refusal-not-playing-here = Diese Person hat in diesem Kanal und seinen Threads keinen Platz. Nutze den Befehl dort, wo sie spielt.
refusal-already-banned = Diese Person ist schon ausgeschlossen.
refusal-not-banned = Diese Person ist auf diesem Server nicht ausgeschlossen.
refusal-no-rating = Diese Person hat auf diesem Server keine Wertung, Bestzeit oder Platzierung im Tagesrätsel.
refusal-no-such-game = So eine Partie finde ich auf diesem Server nicht. Wähle einen der Vorschläge oder nenne eine Nummer aus `/moderate log`.
refusal-no-result = Diese Partie hat kein Ergebnis zum Annullieren: Sie zählte nie oder ist schon annulliert.
refusal-daily-used = Du hattest deinen heutigen Versuch, und `/forgetme` gibt keinen zweiten. Das nächste Rätsel kommt um Mitternacht UTC; bis dahin gibt es `/triovision start`.
refusal-already-shared = Das wurde hier schon geteilt.
refusal-voided = Die Moderation hat dieses Ergebnis annulliert, daher lässt es sich hier nicht teilen.
refusal-share-in-chat = Ich konnte in deinem Kanal nichts posten. Nutze in Discord `/daily` und drücke dort **Teilen**.
refusal-deal-is-secret = Das würde das Tagesrätsel allen verraten, die es noch spielen. Zwei Tage nach seinem Datum kannst du es teilen.
refusal-sharing-is-for-players = Nur wer diese Partie gespielt hat, kann sie teilen.
refusal-no-tournament = Hier gibt es kein Turnier. Die Moderation kann mit `/tournament start` eines ankündigen.
refusal-tournament-is-on = Auf diesem Server läuft schon ein Turnier. `/tournament standings` zeigt es, und nach `/tournament stop` endet es mit seiner letzten Partie.
refusal-tournament-times = `minutes` muss zwischen 1 und { $minutes } liegen, `starts_in` zwischen 0 und { $wait }.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $limit } Teilnehmende.
refusal-tournament-started = Das Turnier hat schon begonnen.
refusal-tournament-closed = In diesem Turnier gibt es keine neuen Partien mehr. `/tournament standings` zeigt, wie es lief.
refusal-too-few-entrants = Ein Turnier braucht zwei Teilnehmende. Warte, bis Leute **Mitspielen** drücken.
refusal-already-entered = Du bist schon dabei. Ich pinge dich, wenn deine nächste Partie beginnt.
refusal-not-entered = Du bist in diesem Turnier nicht dabei. Drücke **Mitspielen**, um einzusteigen.

refusal-nothing-to-review = An diesem Tisch gibt es keine Partie zu analysieren.
refusal-log-unreadable = Ich kann die Züge dieser Partie nicht mehr lesen und sie daher nicht analysieren. Ihr Ergebnis zählt weiter.
refusal-workers-busy = Ich bin gerade mit laufenden Partien ausgelastet. Versuch es gleich noch einmal.
refusal-still-working = Ich arbeite noch an deiner letzten Anfrage. Bitte warte erst auf die.
refusal-game-gone = Diese Partie ist nicht mehr gespeichert, etwa nach `/forgetme`. `/history` zeigt die übrigen.
refusal-other-servers-game = Diese Partie wurde anderswo gespielt, und kein Server sieht die Partien eines anderen.
refusal-private-game = Diese Partie wurde privat gespielt, daher kann nur die Person selbst sie analysieren.
refusal-daily-not-finished = Das würde das Rätsel verraten. Löse es erst mit `/daily`, oder komm wieder, wenn sein Tag vorbei ist.
refusal-no-such-step = Dieser Knopf stammt aus einer älteren Fassung. Drücke bei der Partie oder in `/history` noch einmal **Analyse**.
refusal-no-hints-here = Tipps gibt es nur in Partien allein gegen den Computer und bei `/puzzle`.
refusal-puzzle-not-dealt = Ein Rätsel lässt sich nicht wiederholen. `/puzzle` gibt dir ein neues.
refusal-puzzle-too-many-moves = { $left ->
        [one] Du hast noch { $left } Zug
       *[other] Du hast noch { $left } Züge
    }, daher habe ich keinen davon gespielt.

refusal-live-is-off = Der Live-Tisch ist bei mir nicht eingeschaltet. Alles lässt sich hier im Chat spielen.
refusal-not-played-live = Tutorials und Rätsel spielst du hier im Chat. Der Live-Tisch ist für Partien von Twin Win und Triovision.
refusal-link-spent = Dieser Link wurde schon benutzt oder ist zu alt. Einen neuen bekommst du mit `/live` in Discord.
refusal-session-ended = Diese Seite hat keinen Platz mehr am Tisch. Einen neuen Link bekommst du mit `/live` in Discord.
refusal-live-unreadable = Ich kann nicht lesen, was diese Seite gesendet hat, darum bleibt alles, wie es ist. Lade sie neu oder hol dir mit `/live` einen neuen Link.
refusal-live-too-many-pages = Du hast diesen Tisch schon { $limit }-mal offen. Schließe eine dieser Seiten und lade diese neu.
refusal-live-too-many-watchers = An diesem Tisch schauen schon { $limit } Leute zu. Du kannst in Discord zuschauen.
refusal-live-rematch-in-chat = Die nächste Partie lässt sich von hier aus nicht eröffnen. Starte sie in Discord.

refusal-duel-taken = Jemand war schneller und hat dieses Duell angenommen. Mit `/play` eröffnest du ein eigenes.
refusal-duel-played = Du hattest deinen Versuch. Das Ergebnis kommt, sobald ihr beide gespielt habt.
refusal-duel-not-begun = Dieser Versuch hat nicht begonnen.
refusal-opponent-is-for-duels = `opponent` gilt für ein Duell. Lass `opponent` oder `mode` weg: Bei den anderen Modi können alle mitspielen.
refusal-duel-no-computer = Ein Duell spielen zwei Menschen. Lass `computer` weg.
refusal-duel-is-secret = Ein Versuch in einem Duell lässt sich nicht teilen, denn er zeigt die Karten.
refusal-unknown-time-zone = Diese Zeitzone kenne ich nicht, also bleibt alles, wie es war. Wähle einen Vorschlag wie Europe/Berlin oder tippe eine Großstadt in deiner Nähe auf Englisch.
refusal-away-too-long = Du kannst höchstens { $most } Tage am Stück weg sein, die schon vergangenen mitgezählt. Nichts wurde geändert.
refusal-away-too-often = Du kannst { $most } Tage im Jahr weg sein, und davon sind noch { $left } übrig. Nichts wurde geändert.
