## What any table says. A $countdown reads "in 2 minutes", in each reader's own language.

computer-name = Computer ({ $level ->
        [easy] easy
        [medium] medium
       *[hard] hard
    })
computer-player = Computer { $label }
forgotten-player = A former player
player-left = { $player } (left the table)
player-resigned = { $player } (resigned)
player-removed = { $player } (removed)
departure-left = { $player } left the table.
departure-resigned = { $player } resigned.
departure-removed = { $player } was removed after three time-outs in a row.
departure-lost-on-time = { $player } lost the seat by letting two turns run out.

lobby-invitee = { $player } is invited
lobby-rematch = This is a rematch.
lobby-invited = The game starts when everybody invited has pressed **Join**.
lobby-declined = An invitation was declined.
lobby-short = Waiting for another player to press **Join**. Or add a computer.
lobby-open = Press **Start** when ready. { $free ->
        [one] One more player can
       *[other] { $free } more players can
    } **Join**.
lobby-full = Every seat is taken. Press **Start**.
lobby-rated = Rated
lobby-unrated = Not rated
turn-time = { $count } { $unit ->
        [days] days
        [hours] hours
        [minutes] minutes
       *[seconds] seconds
    } a turn
lobby-closes = Unless it starts, this table closes { $countdown }.
table-away = 🏖️ { $player } is away until { $date }. Their clock stands still.
guest-notice = I am only a guest here: I cannot send reminders, and after 15 quiet minutes the board updates only when somebody presses a button.
table-hampered = ⚠️ I lack { $permissions } here, so this table may not update by itself. A moderator can allow that in the channel's settings.
thread-name = { $game } · { $name }
thread-opened = { $player } opened **{ $game }** in { $thread }.
announcement-heading = **{ $game }** in { $thread }
announcement-seats = { $free ->
        [one] { $free } free seat
       *[other] { $free } free seats
    }
announcement-playing = The game is on.
joined-thread = You have a seat in { $thread }.
resign-question = Resign this game? It is not rated.
resign-question-rated = Resign this game? You lose it, and it counts for your rating.
resign-question-daily = Give up today's puzzle? This is your only attempt, and it will not be ranked.
resign-question-duel = Resign from this duel? You get no further attempt.
leave-question = Which table do you want to leave? That cannot be undone, and a daily puzzle or a duel is then lost.
left-privately = You have given up your seat.
declined-privately = You have declined the invitation.
handed-over-privately = A computer plays on in your seat.
stayed-privately = Nothing has changed.

winner = { $player } wins
shared-win = A shared win
ending-draw = ### A draw
ending-idle = Nobody played for a long time, so the game closed with the scores as they stood.
ending-abandoned = The game was abandoned.
does-not-count = It does not count for anybody's record.
closing-never-started = Nobody started this table in time, so it closed.
closing-cancelled = This table was closed.
closing-start-again = `/{ $game } start` opens a new table.
closing-moderator = A moderator ended this table.
closing-voided = A moderator has voided this result.
closing-place-gone = This table closed because its channel is gone or I was removed from its server.
closing-hidden = Only you can see my answers here, so nobody could join and I have closed this table. A moderator can allow **Use External Apps**, or add me to the server. Meanwhile you can play against the computer, or in a group DM.
closing-broken = This game could not go on because of an error on my side. Sorry!
replay-alt = An animated replay of this game of { $game }
shared-game = { $player } shares a game of **{ $game }**: { $players }

one-moment = One moment…
restarting = I am restarting. Running games are safe: please try again in a few seconds.
overloaded = More is happening than I can handle just now, so that did not count. Clocks stand still: please try again in a moment.
answer-hidden = That counted. Only you can see my answers here, so the table stays in the message that everybody sees.
database-unavailable = I cannot reach my database just now. Running games are safe and their clocks stand still: please try again in a moment.
table-unreachable = That counted, but I cannot update the table here just now. `/board text:True` describes it, and `/board` posts it again.
unexpected-error = Something went wrong on my side. Running games are safe: `/board` shows whether there is one here, and where it stands.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-create-public-threads = Create Public Threads
