## Private answers to actions that do not count. Each says why, and what would work.

refusal-game-over = That game is over. Start a new one with `/twinwin start` or `/triovision start`.
refusal-not-seated = You have no seat at this table. You can watch, or find another with `/games`.
refusal-seat-given-up = You have given up your seat in this game. You can play again in the next one.
refusal-no-such-timer = That time has run out already. `/board` shows where the game stands.
refusal-table-full = Every seat at this table is taken. `/games` lists others, or you can start your own.
refusal-table-taken = -# { $player } has the table right now.
refusal-outdated = The board changed just before that, so it did not count and cost you nothing. Look again, or use `/board`.
refusal-lost-race = -# { $player } was faster, by { $ms } ms.
refusal-call-came-late = -# { $player } has the call: yours was made { $ms } ms earlier, but reached me too late.

refusal-no-table = There is no game here. Start one with `/twinwin start` or `/triovision start`.
refusal-other-game = That command is for the other game. `/board` shows the one that is played here.
refusal-table-unreadable = I cannot read that table any more, so I have closed it. Sorry! The channel is free for a new game.
refusal-unknown-game = I cannot open that game just now, probably because I am being updated. Nothing is lost: please try again in a few minutes.
refusal-not-allowed = That is not something that you can do at this table. Nothing has changed.
refusal-cannot-set-up = The players, options or position do not fit that game, so no table was opened.
refusal-counted-late = Your last command reached me late, but it counted, so I have not played this one too. Look at the board, and then go on.
refusal-not-over = That game is still going on. Try again when it has ended.
refusal-channel-taken = This channel has a table already. `/board` shows it, and `/leave` gives up your seat. For another game, use another channel or a thread.
refusal-not-started = The game has not started yet. Press **Join**, then **Start**.
refusal-already-started = The game has started already. `/board` shows it.
refusal-already-seated = You have a seat already. Press **Start** when everybody is here, or `/leave` to give it up.
refusal-join-first = Only the players can do that. Press **Join** first.
refusal-not-invited = This table is kept for the people who were invited. `/games` lists others, or you can start your own.
refusal-nothing-to-decline = You have no open invitation to this table.
refusal-cannot-hand-over = A computer can take a seat only in an unrated game in which another person plays on.
refusal-too-few-players = This game needs at least { $fewest } players. Wait for somebody to **Join**, or press **Add computer**.
refusal-too-many-players = This game has room for { $most } players, computers included. Leave one out.
refusal-no-computers = This game is played without computers. Leave out `computer`, or choose another `mode`.
refusal-no-computer-seated = There is no computer at this table. Press **Add computer** first.
refusal-cannot-end = Only the host can end a table before it starts, and after that only a moderator (Manage Messages). Use `/leave` to give up your own seat.
refusal-rematch-is-on = The rematch is open already. `/games` shows it.
refusal-rematch-for-players = Only the people who played can ask for a rematch. Start your own game with `/twinwin start` or `/triovision start`.
refusal-too-fast = That is more than { $limit } actions in a second. Wait a moment and try again.
refusal-server-limit = This server has reached its limit of open tables ({ $limit }). Try again when one has ended.
refusal-person-limit = You have reached your limit of open tables ({ $limit }). Finish or `/leave` one first.
refusal-busy = A lot is happening at this table at once. Please try again.

refusal-text-too-long = That is more than { $limit } characters. A move is as short as `A1 B1`, and a goal as `red tree`.
refusal-unreadable-move = I cannot read that as a move. Type where from and where to, such as `A1 B1`; for several, `{ $example }`.
refusal-two-moves = A turn has two moves at most, such as `{ $example }`.
refusal-unreadable-goal = I cannot read that as a goal. Type a colour and a shape, such as `red tree` or `blue nest`.
refusal-not-your-goal = Name one of your own goals: `{ $first }` or `{ $second }`.
refusal-invited-bot = Bots cannot be invited. To play against me, use the `computer` option.
refusal-invited-twice = Each player can have only one seat, and you have yours. Invite other people, or use the `computer` option.
refusal-missing-permissions = I need { $permissions } in this channel to host a game. A moderator can allow that in the channel's settings.
refusal-thread-refused = Discord would not open a thread here, so no game was started. Try again later, or start it in an existing thread.
refusal-thread-wait = Discord lets me open the next thread here { $countdown }, so no game was started. Try again then, or start it in an existing thread.
refusal-wrong-channel = In this server, games start in { $channels }.
refusal-no-other-people = Nobody else can see this DM. Play with the `computer` option here, or invite people in a server or a group DM.
refusal-relaxed-needs-bot = Relaxed pace needs reminders, which I cannot send here as a guest, and so does a duel. Play a live game, or add me: to a server by my invite link, to a private thread by mentioning me.
refusal-needs-server = That works only in a server, because each server keeps its own results and settings.
refusal-needs-bot = I am only a guest in this server. Add me to it first.
refusal-needs-manage-server = You need the **Manage Server** permission to change my settings.
refusal-unknown-button = I do not know that button. `/board` posts the table again.
refusal-lesson-press-next = You have solved this step. Press the button under the board to go on.
refusal-lesson-needs-opponent = That needs a real opponent. To close the tutorial, use `/leave`.

refusal-twinwin-not-your-turn = It is { $player }'s turn. Out of turn you can only **Claim** or look at your **Goals**.
refusal-twinwin-no-such-space = There is no space { $space }. The board goes from A1 to C3, and a move looks like `A1 B1`.
refusal-twinwin-wrong-direction = { $move } is not allowed: pyramids follow the arrows, one space at a time. From there you can play { $allowed }.
refusal-twinwin-empty-stack = There is no pyramid on { $space }. Move one from a space that has a stack.
refusal-twinwin-no-such-goal = You do not hold that goal. **Goals** shows the two that you do.
refusal-twinwin-paused = The table is paused so that everybody can check their goals. Play goes on in a few seconds, or once the others have pressed **Not mine**.
refusal-twinwin-false-claim = Neither of your goals stands on the board. Nobody else saw this. **Goals** shows what you need.
refusal-twinwin-nothing-to-pass = **Not mine** is for the pause after somebody has built a tree or a nest. There is no pause now.
refusal-twinwin-already-passed = The table is not waiting for you. Play goes on once the others have answered.
refusal-twinwin-one-action-left = You have one action left, so I played neither move. Type one, such as `A1 B1`.
refusal-twinwin-nothing-to-undo = You can take back only the first move of your own turn, before your second action.
refusal-twinwin-cannot-undo-swap = A swap cannot be taken back, since you have seen the new card.
refusal-twinwin-cannot-undo-formation = That move built a tree or a nest, so it cannot be taken back.
refusal-twinwin-already-agreed = You have agreed to a draw already. It is up to the others now.
refusal-twinwin-offer-lapsed = That offer has lapsed. Press **Offer draw** to make your own.
refusal-twinwin-nobody-to-accept = A computer accepts no draw. Play on, or press **Resign**.
refusal-twinwin-offer-too-soon = You have offered a draw lately. You can offer again from turn { $turn }.
refusal-twinwin-no-such-days = A turn can last 1, 2, 3, 7 or 14 days.
refusal-twinwin-days-are-relaxed = `days` is for relaxed games. Leave out either `days` or `pace`.

refusal-triovision-cards-out-of-range = `cards` must be from 1 to { $most } in { $mode ->
        [solo] a solo game.
       *[classic] a classic game.
    }
refusal-triovision-cards-in-dashing = In Dashing everybody gets ten cards, so leave out `cards`.
refusal-triovision-sitting-out = You sit out after your miss, until somebody else has tried or for 15 seconds.
refusal-triovision-long-wait = You have missed several times in a row, so you sit out for { $seconds } seconds. Winning a card ends the streak.
refusal-triovision-dead-end-barred = This is not a dead end: one move can win a card. You can call Dead end again once the board has changed.
refusal-triovision-not-a-dead-end-call = You called Stop, so you have one move. Finish with the buttons, or with `/stop`.
refusal-triovision-call-first = Nobody has the table now. Press a card's number first.
refusal-triovision-name-card-first = Name your card first: press its number, or type it as in `/stop card:{ $example } move:A2 C3`.
refusal-triovision-card-is-named = You have named card { $card }. Now make your move for that card.
refusal-triovision-move-next = You have the table, for card { $card }. Tap a piece and then a space, or type `/stop move:A2 C3`.
refusal-triovision-unknown-card = No card { $card } is face up. Use a number from the picture, such as `card:{ $example }`. This was not a miss.
refusal-triovision-no-such-space = There is no space { $space }. The board goes from A1 to D4, and a move looks like `A2 C3`. This was not a miss.
refusal-triovision-empty-source = There is no piece on { $space }. A move goes from a piece to an empty space, such as `{ $example }`. This was not a miss.
refusal-triovision-occupied-target = { $space } is taken. A move goes from a piece to an empty space, such as `{ $example }`. This was not a miss.
refusal-triovision-too-many-moves = { $allowed ->
        [one] You have one move, such as `A2 C3`.
       *[other] You have { $allowed } moves, written like `A2 C3, D2 B2`.
    } This was not a miss.
refusal-triovision-pick-piece-first = { $space } is empty. Tap the piece first, then the space where it goes.
refusal-triovision-give-first = First choose the card that you give away, with the buttons or `/triovision give`.
refusal-triovision-nothing-to-give = You have nothing to give. That comes only after you win another player's card in Dashing.
refusal-triovision-not-your-card = Card { $card } is not in your hand. Give one of your own, such as { $example }.
refusal-triovision-hints-are-solo = Hints are for solo games. Here, the table marks a card by itself when nobody has called for a while.
refusal-triovision-no-more-hints = You have both hints for this board: the card and the piece. Now find the space.
refusal-triovision-cannot-put-back = Only in a solo game can you put a named card back. Make your move, or press a card's number first.

refusal-banned = A moderator has banned you from games in this server.
refusal-blocked = My operator has blocked you. To see or delete your data, ask them.
refusal-server-blocked = My operator has blocked this server.
refusal-kicked = A moderator took your seat at this table. `/games` lists others.
refusal-timed-out = The server has timed you out, so you cannot play there until that ends.
refusal-not-a-member = You can no longer see this game's channel in Discord.
refusal-cannot-invite = Somebody whom you invited cannot play with me here, so no invitation was sent. Invite somebody else, or start a game that anybody can join.
refusal-too-many-invitations = Too many of your invitations have not been accepted, so this one was not sent. Try again in an hour, or start a game that anybody can join.
refusal-tournament-table = This is a tournament game between other people. `/tournament standings` shows where you stand, or lets you **Join**.
refusal-needs-text-channel = That needs a text channel, and not a thread, a forum or a voice channel.
refusal-cannot-post-there = I need { $permissions } in { $channel } to post there. Nothing has changed.
refusal-not-a-player = That is a bot, and bots do not play here. Choose a person.
refusal-needs-moderator = Only a moderator can do that: it needs **Manage Messages**.
refusal-not-playing-here = That person has no seat in this channel or its threads. Use the command where they play.
refusal-already-banned = That person is banned already.
refusal-not-banned = That person is not banned in this server.
refusal-no-rating = That person has no rating, best time or daily ranking in this server.
refusal-no-such-game = I find no such game in this server. Choose one of the suggestions, or give a number from `/moderate log`.
refusal-no-result = That game has no result to void: it never counted, or it has been voided already.
refusal-daily-used = You have had today's attempt, and `/forgetme` gives no second one. The next puzzle comes at midnight UTC; until then there is `/triovision start`.
refusal-already-shared = That has been shared here already.
refusal-voided = A moderator has voided this result, so it cannot be shared here.
refusal-share-in-chat = I could not post in your channel. In Discord, use `/daily` and press **Share** there.
refusal-deal-is-secret = That would give the daily puzzle away to those who are still playing it. You can share it two days after its date.
refusal-sharing-is-for-players = Only the people who played this game can share it.
refusal-no-tournament = There is no tournament here. A moderator can announce one with `/tournament start`.
refusal-no-such-tournament = I find no event by that name. `/tournament list` shows them all.
refusal-too-many-tournaments = This server has { $limit } events already, which is the most at once. `/tournament list` shows them, and `/tournament stop` ends one.
refusal-out-of-range = `{ $option }` must be from { $least } to { $most }.
refusal-not-for-format = `{ $option }` does not go with that `format`. An arena takes `minutes`, Swiss `rounds` and `days`, and a knockout `days`.
refusal-two-starts = Give `at` or `starts_in`, and not both.
refusal-start-unreadable = I cannot read a day and time from `at`. It needs an hour, as in `20:00`, `Friday 8pm` or `2027-01-08 20:00`.
refusal-start-ambiguous = That date can be read in two ways. Type `{ $one }` or `{ $other }`.
refusal-start-at-clock-change = The clocks change in `{ $zone }` at that hour, so it comes twice or not at all. Choose another.
refusal-start-is-past = That time is in the past: I read it as { $time }, going by `{ $zone }`.
refusal-start-too-far = An event can be up to { $days } days ahead, and I read that as { $time }.
refusal-too-late-to-join = There is no round left for you in this event. `/tournament list` shows the coming ones.
refusal-no-open-pairing = You have no game left to play in this round.
refusal-no-pairing = That player has no opponent in that round.
refusal-no-rounds = An arena has no pairings to settle. `/moderate void` takes a game's points back.
refusal-round-is-on = The next round can begin only once all of this round's pairings are decided.
refusal-round-is-over = The knockout has gone on from that round, so its results stand.
refusal-role-not-givable = Nobody can give that role: Discord or an app manages it. Choose another for `role`.
refusal-role-not-yours-to-give = You could not give that role yourself. It takes **Manage Roles**, and a role of yours above it.
refusal-role-not-yours-to-settle = This event has a role as its prize, so only somebody who could give that role may settle a pairing.
refusal-role-not-mine-to-give = I cannot give that role. In Server Settings → Roles, give my role **Manage Roles** and move it above that one.
refusal-role-not-yours-to-ping = You could not ping that role here yourself. It must be mentionable, or you need **Mention Everyone**.
refusal-role-not-mine-to-ping = I cannot ping that role here. Make it mentionable, or give me **Mention Everyone**.
refusal-tournament-full = This tournament is full: it has { $limit } players.
refusal-tournament-started = The tournament has started already.
refusal-tournament-closed = This tournament pairs no more games. `/tournament standings` shows how it went.
refusal-too-few-entrants = A tournament needs two players. Wait for people to press **Join**.
refusal-already-entered = You are in already. I ping you when your next game starts.
refusal-not-entered = You are not in this tournament. Press **Join** to enter.

refusal-nothing-to-review = That table has no game to review.
refusal-log-unreadable = I cannot read that game's moves any more, so I cannot review it. Its result still counts.
refusal-workers-busy = I am busy with running games just now. Please try again in a moment.
refusal-still-working = I am still working on your last request. Please wait for that one.
refusal-game-gone = That game is no longer stored, as after `/forgetme`. `/history` lists those that are.
refusal-other-servers-game = That game was played somewhere else, and one server never sees another's games.
refusal-private-game = That game was played in private, so only its player can review it.
refusal-daily-not-finished = That would give the puzzle away. Finish it with `/daily` first, or come back when its day is over.
refusal-no-such-step = That button is from an older review. Press **Review** on the game again, or in `/history`.
refusal-no-hints-here = Hints are for games against the computer alone, and for `/puzzle`.
refusal-puzzle-not-dealt = A puzzle cannot be played again. `/puzzle` gives you a new one.
refusal-puzzle-too-many-moves = { $left ->
        [one] You have { $left } move left
       *[other] You have { $left } moves left
    }, so I played none of those.

refusal-live-is-off = My operator has not switched the live table on. Everything can be played here in the chat.
refusal-not-played-live = Tutorials and puzzles are played here in the chat. The live table is for games of Twin Win and Triovision.
refusal-link-spent = This link has been used, or is too old. For a new one, use `/live` in Discord.
refusal-session-ended = This page no longer has a place at the table. For a new link, use `/live` in Discord.
refusal-live-unreadable = I cannot read what this page has sent, so nothing has changed. Reload it, or get a new link with `/live`.
refusal-live-too-many-pages = You have this table open { $limit } times already. Close one of those pages, and reload this one.
refusal-live-too-many-watchers = This table has { $limit } watchers already. You can watch in Discord.
refusal-live-rematch-in-chat = The next game cannot be opened from here. Start it in Discord.

refusal-duel-taken = Somebody else was first, and has taken up this duel. `/play` lets you open your own.
refusal-duel-played = You have had your attempt. The result comes once you have both played.
refusal-duel-not-begun = That attempt has not begun.
refusal-opponent-is-for-duels = `opponent` is for a duel. Leave out either `opponent` or `mode`: anybody can join the other modes.
refusal-duel-no-computer = A duel is between two people. Leave out `computer`.
refusal-duel-is-secret = An attempt in a duel cannot be shared, since it shows the deal.
refusal-unknown-time-zone = I do not know that time zone, so nothing has changed. Choose one of the suggestions, such as Europe/Berlin, or type a large city near you.
refusal-away-too-long = You can be away for up to { $most } days at a time, counting those that you have been away already. Nothing has changed.
refusal-away-too-often = You can be away for { $most } days in a year, and have { $left } left. Nothing has changed.
