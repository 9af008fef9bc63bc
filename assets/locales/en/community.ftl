## Finding a game, tournaments and moderation.

and-more = and { $count } more
games-own = Your tables
games-your-move = Your move
games-to-join = Looking for players
games-to-watch = Games to watch
games-none = No table is open here. Start one with `/play`.
games-none-anywhere = You have no open table in any server. Start one with `/play`.
next-table = Also waiting for you: **{ $table }**{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
end-question = { $tables ->
        [one] You can end { $tables } table in this channel and its threads.
       *[other] You can end { $tables } tables in this channel and its threads.
    }
end-choose = Choose the table to end
end-done = { $tables ->
        [one] I have ended { $tables } table.
       *[other] I have ended { $tables } tables.
    }

tournament-title = { $game } tournament
tournament-table-title = { $game } · tournament
tournament-thread = Table { $number }
tournament-sign-up = { $players ->
        [one] { $players } player
       *[other] { $players } players
    } · starts { $countdown } · lasts { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
tournament-rules = After each game I pair you again, and ping you. A win is 2 points and a draw 1. You can **Join** late, and **Withdraw** at any time.
tournament-running = { $players ->
        [one] { $players } player
       *[other] { $players } players
    } · pairing ends { $countdown }
tournament-closing = Pairing has ended. The games that are running still count.
tournament-over = Final standings · { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
tournament-cancelled = The tournament was called off before it began.
tournament-no-threads = ⚠️ Discord will not open a thread here, so some games cannot start. I keep trying. A moderator can check that I have **Create Public Threads**.
tournament-few-threads = ⏳ Discord opens only a few threads at a time, so some players wait for the next free one.
tournament-more-threads = It allows more { $countdown }.
tournament-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-is-paused = paused
tournament-is-withdrawn = withdrawn
tournament-joined = You are in. I ping you in a thread when your game starts.
tournament-own-table = This is not your table. Your tournament game is in { $thread }.
tournament-withdrew = You are paired no more. A running game still counts, and **Join** brings you back.
tournament-stopped = Pairing has ended. The podium follows when the running games have.
tournament-earned = Tournament points: { $points }
tournament-paused = { $players }: you did not play, so you are paused. Press **Join** to be paired again.
tournament-podium = { $game } tournament: the podium

moderate-kicked = { $player } has lost their seat in { $channels }, and cannot take it again.
moderate-banned = { $player } is banned from games in this server, and has left their tables and its rankings. `/moderate unban` lifts it.
moderate-unbanned = { $player } may play in this server again.
moderate-reset = { $player } has no rating, best time or daily ranking in this server now, and starts afresh. Other people's stay.
moderate-voided = That result is void, and its points have been given back.
log-title = Moderation log
log-empty = Nothing has been logged in this server.
log-kick = { $moderator } kicked { $player }
log-ban = { $moderator } banned { $player }
log-unban = { $moderator } unbanned { $player }
log-reset = { $moderator } reset the ratings of { $player }
log-void = { $moderator } voided a result
log-too-fast = 🚩 { $player } won faster than a person can; not rated or ranked
log-same-people = 🚩 { $player } played the same people a sixth time in a day; not rated
log-invitations = 🚩 { $player } was stopped after too many invitations that nobody accepted
