## A line cannot begin with an asterisk, hence the empty strings.

help-twinwin =
    ## Twin Win
    You hold two secret goals. Each is three pyramids of one colour, next to each other in one stack. From the bottom up a **tree** is large, medium, small and a **nest** is small, medium, large.
    - Take **two actions** a turn: move any stack's top pyramid one space, or **Swap** a goal.
    - Pyramids go clockwise round the ring, from an edge into the centre, or from the centre to an edge.
    - Build one of your goals and you win. If somebody else builds it, press **Claim**.
    - With `sudden_death`, from turn 20 you also win by ending your turn within one move of either of your goals. That margin grows by one move each turn.

    Play: `/twinwin start`, or alone with `/twinwin start computer:easy`.
help-triovision =
    ## Triovision
    Everybody looks at once. Each card shows three pieces: find **one move**, any piece to any empty space, after which a card's pattern stands.
    - Press the card's number (or `/stop`), then tap the piece and the space. You have only seconds.
    - A card may be turned any way, but its mirror image does not count.
    - After a miss you sit out for a moment.
    - If no card can be won, call **Dead end** and take two moves.
    - Most cards wins. In Dashing, be first to lose your ten. In solo, beat the clock.

    Play: `/triovision start`, or today's puzzle with `/daily`.
help-privacy =
    ## Privacy
    - I read no messages. I store your games, results, ratings and preferences with your Discord id, display name and language.
    - They stay in my operator's database. I send things only to Discord and to the browsers of people at your table, and one server never sees another's results.
    - `/forgetme` deletes your records and makes your seats anonymous. Bans and today's limits stay, under a keyed hash in place of your id. A server's data goes 30 days after I leave it.
help-commands =
    { "" }**Start here**: `/play`, or Challenge under Apps on somebody's name
    { "" }**Twin Win**: `/twinwin start`, `/twinwin move`, `/twinwin swap`, `/twinwin goals`, `/twinwin claim`, `/twinwin undo`, `/twinwin draw`, `/twinwin hint`, `/puzzle`
    { "" }**Triovision**: `/triovision start`, `/stop`, `/deadend`, `/triovision give`, `/triovision hint`, `/daily`
    { "" }**At any table**: `/board` brings it back down, `/board text:True` puts it in words{ $live ->
        [on] , `/live` opens it in your browser,
       *[off] ,
    } `/leave` gives up your seat, `/end` closes it
    { "" }**Together**: `/games`, `/tournament list`, `/tournament standings`, `/tournament start`, `/tournament stop`, `/tournament settle`, `/tournament export`, `/moderate kick`, `/moderate ban`, `/moderate unban`, `/moderate void`, `/moderate reset`, `/moderate log`
    { "" }**More**: `/tutorial`, `/history`, `/stats`, `/leaderboard`, `/preferences`, `/settings`, `/forgetme`
    -# An unofficial adaptation of Twin Win by Andy Looney and Triovision by Susanne Galonska.

tutorial-choose = Which game would you like to learn? It takes about a minute, and only you can see it.
lesson-step = { $title } · { $step } of { $steps }
lesson-again = Not quite, so I have set it up again.

lesson-twinwin-title = Twin Win tutorial
lesson-twinwin-1 =
    Only a stack's top pyramid moves, one space along an arrow. You get two actions a turn.
    { "" }**Bring the small red pyramid from A1 to the centre.** Start with A1→B1.
lesson-twinwin-1-done = That is how pyramids travel: clockwise round the ring, in from an edge, and out from the centre to any edge.
lesson-twinwin-2 =
    Your secret goals are the red tree and the blue nest. A **tree** is large, medium, small of one colour, from the bottom up.
    { "" }**Finish your red tree on C1 with one move:** large, medium, then small on top.
lesson-twinwin-2-done = A red tree! Building either of your goals wins at once.
lesson-twinwin-3 =
    A **nest** is a tree upside down: small, medium, large. What lies under it does not matter.
    { "" }**Build your blue nest on B2 with two moves:** small, medium, then large on top.
lesson-twinwin-3-done = A blue nest, and another win.
lesson-twinwin-4 =
    Your red and blue pyramids are buried. For one action you can trade a goal for a new one.
    { "" }**Press Swap and give up either goal.**
lesson-twinwin-4-done = You drew the green tree, which stands on C1 already. That wins too! Others see that you swapped, but never what.
lesson-twinwin-5 =
    Your opponent has just built a red tree, not knowing that it is your goal. The table pauses for everybody to look.
    { "" }**Press Claim.**
lesson-twinwin-5-done = You won on somebody else's turn. In a real game you get a DM when that can happen. So take care what you build for others!
lesson-twinwin-end = Ready for a real game? Try `/twinwin start computer:easy`, or `/twinwin start` with friends.

lesson-triovision-title = Triovision tutorial
lesson-triovision-1 =
    Move one piece to any empty space, so that the card's pattern stands. Red on A2 and green on C1 are in place already.
    { "" }**Press 1 for the card, tap a yellow piece, then tap B2.**
lesson-triovision-1-done = The three pieces stand just as on the card. The others never matter.
lesson-triovision-2 =
    A card may be **turned** any way. Here, read it downwards, starting from green on C1.
    { "" }**Win the card with one move.**
lesson-triovision-2-done = The same pattern, a quarter turn round.
lesson-triovision-3 =
    A **mirror image** does not count. Walk from red to blue: on this card, yellow is then ahead and to your **left**.
    { "" }**Press 1, then move a red piece next to blue on C3.** Only one side is right.
lesson-triovision-3-done = Right! Red on B3 would have put yellow to your right, which is the mirror image.
lesson-triovision-4 =
    Sometimes no single move wins any card. Whoever says so first gets two moves.
    { "" }**Press Dead end, then the card, and win it with two moves.** Hint helps if you are stuck.
lesson-triovision-4-done = That is everything. In a real game there are twelve cards, and everybody races.
lesson-triovision-end = Ready for a real game? Try `/daily`, or `/triovision start` with friends.
