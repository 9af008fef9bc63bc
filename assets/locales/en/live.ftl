## The live table. In its texts only **bold** is markup.

player-live = { $player } ⚡live
live-link = This link is yours alone, so do not share it. It works once, within { $minutes } minutes.
live-invites = **{ $player } invites you to play.**
live-asks-rematch = **{ $player } asks for a rematch.**
live-answer-invitation = Press **Join** or **Decline**.
live-take-a-seat = The game has not started yet. Press **Join** to take a seat.
live-lobby-full = Every seat is taken. You can watch once the players start.
live-twinwin-first-turn = Build either of your goals to win. Tap or drag the top pyramid of a stack along an arrow.
live-twinwin-paused = **Whose { $goal }?** Waiting for { $players }.
live-twinwin-is-it-yours = **Is the { $goal } your goal?** Press **Claim** if so, or else **Not mine**.
live-twinwin-rules =
    Build one of your two secret goals to win: three pyramids of one colour, directly on each other. From the bottom up a **tree** is large, medium, small, and a **nest** is small, medium, large.
    You have **two actions** a turn. Move any stack's top pyramid along an arrow: drag it, or tap it and then the space. Or **Swap** a goal for a new one.
    If somebody else builds your goal, press **Claim**. Whenever a tree or a nest is built, the table pauses so that you can check. **Not mine** ends your wait.
    Press **Undo** to take back the first move of your turn.
live-twinwin-if-sudden-death = { $rule } It applies only if the title says so.
live-last-chance = ⚠️ { $text } · the seat is at stake
live-find-a-move = Can one move build a card? Tap it, then move the piece.
live-find-and-join = Can one move build a card? Tap it to join the game.
live-players-look = The players look for one move that builds a card.
live-called-stop = **{ $player } called Stop!**
live-called-dead-end = **{ $player } is right: a dead end!**
live-tap-card = Tap your card.
live-tap-far-card = Tap a card to win in { $moves } moves.
live-goes-for = **{ $player } goes for card { $card }.**
live-give = **Tap one of your cards** to give it to { $victim }.
live-gives = **{ $player } chooses a card to give { $victim }.**
live-own-hand = Your cards
live-sitting-out = You sit out after your miss.
live-solo-score = { $won }/{ $target } · { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
live-triovision-rules =
    Find **one move**, of any piece to any empty space, after which a card's three pieces stand on the board. A card may be turned, but its mirror image counts only if the title says so.
    Be first to tap the card, or **Stop** and then the card. Then drag the piece, or tap it and the space. After a miss you sit out for a moment.
    If one move wins no card, press **Dead end** to get more moves.
    Most cards wins. In **Dashing**, be first to have none: winning another player's card lets you give them one of yours. Alone, you play against the clock, and each **Hint** is counted.
live-own-rank = you are { $rank } of { $total }
live-daily-next = The next puzzle comes at midnight UTC. **Rematch** deals a practice round.
live-shared = Your result is posted in Discord.
live-next-in-chat = Your next game of the tournament is announced in Discord.
live-duel-in-chat = The duel's message in Discord has the result, once you have both played.
live-away = Away, with the clock stopped: { $players }.
live-start-in-chat = You can start a new game in Discord.
live-unexpected-error = Something went wrong on my side. The game is safe: please try again.
live-refusal-outdated = The board changed just before that, so it did not count and cost you nothing.
live-refusal-game-over = The game has just ended.
live-refusal-wrong-channel = The server allows no new games in this channel. Start the next one in Discord.
live-refusal-thread-wait = The channel has another game, and Discord lets me open no thread just now. Try again in a few minutes.
live-refusal-already-shared = You have shared this result in Discord already.
live-refusal-live-unreadable = I cannot read what this page has sent, so nothing has changed. Please reload it.
live-refusal-tournament-table = This is a tournament game, for the people who were paired.
live-refusal-person-limit = You have reached your limit of open tables ({ $limit }). Finish or leave one first.
live-refusal-channel-taken = The channel has another game now. Start the next one in Discord.
live-refusal-triovision-name-card-first = Tap a card first.
live-refusal-triovision-call-first = Nobody has the table now. Tap a card first.
live-refusal-triovision-move-next = You go for card { $card }. Now move a piece.
live-refusal-triovision-give-first = First tap the card that you give away.
live-refusal-triovision-cannot-put-back = You have no card to put back.
live-refusal-twinwin-not-your-turn = It is { $player }'s turn.
live-refusal-twinwin-false-claim = Neither of your goals stands on the board. Nobody else saw this.

page-title = Twinvision: the live table
page-connecting = Connecting…
page-offline = The connection is lost. Reconnecting…
page-no-link = To play here, use /live in Discord, where your game is. It gives you a personal link.
page-no-script = The live table needs JavaScript. The game in Discord does not.
page-position = Position
page-board = Board
page-you = you
page-live = playing live
page-can-go = can move here
page-empty = empty
page-sound = Sound
page-watching = You are watching
page-rules = Rules
page-close = Close
