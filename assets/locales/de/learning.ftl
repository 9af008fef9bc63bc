help-twinwin =
    ## Twin Win
    Du hast zwei geheime Ziele. Jedes besteht aus drei Pyramiden einer Farbe, die in einem Turm direkt aufeinanderliegen. Von unten nach oben ist ein **Baum** groß, mittel, klein und ein **Nest** klein, mittel, groß.
    - Pro Spielzug hast du **zwei Aktionen**: Ziehe die oberste Pyramide eines Turms ein Feld weiter oder wechsle mit **Tausch** ein Ziel aus.
    - Pyramiden ziehen im Uhrzeigersinn außen herum, von einer Seite in die Mitte oder von der Mitte auf eine Seite.
    - Baust du eines deiner Ziele, gewinnst du. Baut es jemand anderes, drücke **Meins**.
    - Mit `sudden_death` gewinnst du ab Spielzug 20 auch, wenn einem deiner Ziele am Ende deines Spielzugs nur ein Zug fehlt. Dieser Spielraum wächst mit jedem Spielzug um einen Zug.

    Los geht’s mit `/twinwin start` oder allein mit `/twinwin start computer:leicht`.
help-triovision =
    ## Triovision
    Alle suchen gleichzeitig. Jede Karte zeigt drei Figuren: Finde **einen Zug**, mit einer beliebigen Figur auf ein beliebiges freies Feld, nach dem das Muster einer Karte steht.
    - Drücke die Nummer der Karte (oder nutze `/stop`) und tippe dann auf die Figur und das Feld. Du hast nur Sekunden.
    - Eine Karte darf beliebig gedreht werden, ihr Spiegelbild zählt aber nicht.
    - Nach einem Fehler setzt du kurz aus.
    - Ist keine Karte zu gewinnen, rufe **Sackgasse** und du bekommst zwei Züge.
    - Wer die meisten Karten hat, gewinnt. Im Sprint musst du deine zehn zuerst loswerden. Solo spielst du gegen die Uhr.

    Los geht’s mit `/triovision start` oder mit dem Rätsel des Tages: `/daily`.
help-privacy =
    ## Datenschutz
    - Ich lese keine Nachrichten. Ich speichere deine Partien, Ergebnisse, Wertungen und Einstellungen mit deiner Discord-ID, deinem Anzeigenamen und deiner Sprache.
    - Sie bleiben in der Datenbank meines Betreibers. Ich sende nur an Discord und an die Browser der Leute an deinem Tisch, und kein Server sieht die Ergebnisse eines anderen.
    - `/forgetme` löscht deine Daten und macht deine Plätze anonym. Sperren und die heutigen Limits bleiben, mit einem Hash samt Schlüssel statt deiner ID. Die Daten eines Servers werden 30 Tage nach meinem Weggang gelöscht.
help-commands =
    { "" }**Zum Start**: `/play`, oder Challenge unter Apps am Namen einer Person
    { "" }**Twin Win**: `/twinwin start`, `/twinwin move`, `/twinwin swap`, `/twinwin goals`, `/twinwin claim`, `/twinwin undo`, `/twinwin draw`, `/twinwin hint`, `/puzzle`
    { "" }**Triovision**: `/triovision start`, `/stop`, `/deadend`, `/triovision give`, `/triovision hint`, `/daily`
    { "" }**An jedem Tisch**: `/board` holt ihn wieder nach unten, `/board text:True` beschreibt ihn in Worten{ $live ->
        [on] , `/live` öffnet ihn im Browser,
       *[off] ,
    } `/leave` gibt deinen Platz auf, `/end` schließt ihn
    { "" }**Gemeinsam**: `/games`, `/tournament list`, `/tournament standings`, `/tournament start`, `/tournament stop`, `/tournament settle`, `/tournament export`, `/moderate kick`, `/moderate ban`, `/moderate unban`, `/moderate void`, `/moderate reset`, `/moderate log`
    { "" }**Außerdem**: `/tutorial`, `/history`, `/stats`, `/leaderboard`, `/preferences`, `/settings`, `/forgetme`
    -# Eine inoffizielle Umsetzung von Twin Win von Andy Looney und Triovision von Susanne Galonska.

tutorial-choose = Welches Spiel möchtest du lernen? Es dauert etwa eine Minute, und nur du kannst es sehen.
lesson-step = { $title } · { $step } von { $steps }
lesson-again = Nicht ganz. Ich habe alles noch einmal aufgebaut.

lesson-twinwin-title = Twin Win lernen
lesson-twinwin-1 =
    Nur die oberste Pyramide eines Turms zieht, und zwar ein Feld in Pfeilrichtung. Pro Spielzug hast du zwei Aktionen.
    { "" }**Bring die kleine rote Pyramide von A1 in die Mitte.** Beginne mit A1→B1.
lesson-twinwin-1-done = So wandern Pyramiden: im Uhrzeigersinn außen herum, von einer Seite in die Mitte und von dort auf jede Seite.
lesson-twinwin-2 =
    Deine geheimen Ziele sind der rote Baum und das blaue Nest. Ein **Baum** ist einfarbig und von unten nach oben groß, mittel, klein.
    { "" }**Vollende mit einem Zug deinen roten Baum auf C1:** groß, mittel, oben klein.
lesson-twinwin-2-done = Ein roter Baum! Sobald du eines deiner Ziele baust, gewinnst du.
lesson-twinwin-3 =
    Ein **Nest** ist ein Baum, der kopfsteht: klein, mittel, groß. Was darunter liegt, ist egal.
    { "" }**Baue mit zwei Zügen dein blaues Nest auf B2:** klein, mittel, oben groß.
lesson-twinwin-3-done = Ein blaues Nest, und schon wieder gewonnen.
lesson-twinwin-4 =
    Deine roten und blauen Pyramiden sind verschüttet. Für eine Aktion kannst du ein Ziel gegen ein neues tauschen.
    { "" }**Drücke Tausch und gib eines deiner Ziele ab.**
lesson-twinwin-4-done = Du hast den grünen Baum gezogen, und der steht schon auf C1. Auch so gewinnst du! Die anderen sehen, dass du tauschst, aber nie, was.
lesson-twinwin-5 =
    Dein Gegenüber hat gerade einen roten Baum gebaut, ohne zu ahnen, dass er dein Ziel ist. Das Spiel hält kurz an, damit alle nachsehen können.
    { "" }**Drücke Meins.**
lesson-twinwin-5-done = Du hast gewonnen, ohne dran zu sein. In einer echten Partie bekommst du dann eine DM. Pass also auf, was du für andere baust!
lesson-twinwin-end = Bereit für eine echte Partie? Probiere `/twinwin start computer:leicht` oder mit Freunden `/twinwin start`.

lesson-triovision-title = Triovision lernen
lesson-triovision-1 =
    Ziehe eine Figur so auf ein freies Feld, dass das Muster der Karte steht. Rot auf A2 und Grün auf C1 stehen schon richtig.
    { "" }**Drücke 1 für die Karte, tippe auf eine gelbe Figur und dann auf B2.**
lesson-triovision-1-done = Die drei Figuren stehen genau wie auf der Karte. Die übrigen spielen nie eine Rolle.
lesson-triovision-2 =
    Eine Karte darf beliebig **gedreht** werden. Lies sie hier von oben nach unten, ab Grün auf C1.
    { "" }**Gewinne die Karte mit einem Zug.**
lesson-triovision-2-done = Dasselbe Muster, nur um ein Viertel gedreht.
lesson-triovision-3 =
    Ein **Spiegelbild** zählt nicht. Geh von Rot nach Blau: Auf dieser Karte liegt Gelb dann schräg **links** vor dir.
    { "" }**Drücke 1 und ziehe eine rote Figur neben Blau auf C3.** Nur eine Seite stimmt.
lesson-triovision-3-done = Richtig! Mit Rot auf B3 läge Gelb rechts von dir, und das wäre das Spiegelbild.
lesson-triovision-4 =
    Manchmal ist keine Karte mit nur einem Zug zu gewinnen. Wer das zuerst ansagt, bekommt zwei Züge.
    { "" }**Drücke Sackgasse, dann die Karte, und gewinne sie mit zwei Zügen.** Kommst du nicht weiter, drücke Tipp.
lesson-triovision-4-done = Das war schon alles. In einer echten Partie liegen zwölf Karten aus, und alle suchen um die Wette.
lesson-triovision-end = Bereit für eine echte Partie? Probiere `/daily` oder mit Freunden `/triovision start`.
