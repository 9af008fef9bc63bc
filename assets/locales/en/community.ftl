## Finding a game, and moderation.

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
log-settled-win = { $moderator } settled a pairing as a win for { $player }
log-settled-draw = { $moderator } settled a pairing of { $player } as a draw
log-settled-both-lose = { $moderator } settled a pairing of { $player } as lost by both
log-too-fast = 🚩 { $player } won faster than a person can; not rated or ranked
log-same-people = 🚩 { $player } played the same people a sixth time in a day; not rated
log-invitations = 🚩 { $player } was stopped after too many invitations that nobody accepted
