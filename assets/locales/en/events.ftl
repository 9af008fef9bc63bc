## Arenas, Swiss events, knockouts and leagues.

tournament-title = { $kind ->
        [swiss] { $game } Swiss
        [knockout] { $game } knockout
        [league] { $game } league
       *[arena] { $game } tournament
    }
tournament-table-title = { $game } · { $round ->
        [0] tournament
       *[other] round { $round }
    }
tournament-thread = Table { $number }
tournament-players = { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
tournament-starts = starts { $countdown }
tournament-lasts = lasts { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
tournament-pairing-ends = pairing ends { $countdown }
tournament-round = Round { $number } of { $rounds }
tournament-stage = { $left ->
        [0] Final
        [1] Semi-final
        [2] Quarter-final
       *[other] Round { $number }
    }
tournament-round-ends = ends { $countdown }
tournament-next-round = next round { $countdown }
tournament-rules-arena = After each game I pair you again, and ping you. A win is 2 points and a draw 1. You can **Join** late, and **Withdraw** at any time.
tournament-rules-swiss = In each round you meet somebody with a like score. A win is 2 points and a draw 1. You can **Join** late.
tournament-rules-knockout = Win, and you go on. Ratings decide the seeds, and a draw is played again. **Join** before the start.
tournament-rounds = { $rounds ->
        [one] It has { $rounds } round.
       *[other] It has up to { $rounds } rounds.
    }
tournament-rules-days = { $days ->
        [0] Games start by themselves, one round after the other.
        [one] Each round lasts a day, in which you and your opponent choose when to play.
       *[other] Each round lasts { $days } days, in which you and your opponent choose when to play.
    }
tournament-prize = 🏅 The prize: { $role }
tournament-prize-refused = ⚠️ I could not pass on { $role }: the organiser or I may no longer give it. A moderator can do it by hand.
tournament-closing = Pairing has ended. The games that are running still count.
tournament-over = Final standings
tournament-series-ended = Nobody entered { $events } times in a row, so this event repeats no more.
tournament-series-goes-on = The next sign-up of this series follows. Stop that one to end the series.
tournament-in-utc = This server has no time zone, so I go by UTC. If the time above is not the one you meant, set it with `/settings timezone:`, then `/tournament stop` and start again.
tournament-round-ended = The next round begins now.
tournament-winner = Winner
tournament-legend = + won, = drew, − lost, against the player with that number. The opponents' points break ties.
tournament-start-early = It is planned for { $time }. Start it now instead? That cannot be undone.
tournament-started-early = It begins now.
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
tournament-joined = { $days ->
        [0] You are in. I ping you in a thread when your game starts.
       *[other] You are in. I tell you of your opponent in each round.
    }
tournament-own-table = This is not your table. Your tournament game is in { $thread }.
tournament-withdrew = You are paired no more. A running game still counts, and **Join** brings you back.
tournament-stopped = Pairing has ended. The podium follows when the running games have.
tournament-earned = Tournament points: { $points }
tournament-paused = { $players }: you did not play, so you are paused. Press **Join** to be paired again.
tournament-podium = { $event }: the podium

tournament-which = Which event do you mean?
tournament-choose = Choose an event
tournament-list-running = Running
tournament-list-coming = Coming
tournament-list-past = Past
tournament-no-winner = no winner
tournament-was-called-off = called off

pairing-how = Agree on a time here. The game starts when you both press **Ready** within { $minutes } minutes. Play by { $deadline }, or whoever never pressed it loses.
pairing-pressed = ✅ { $player } pressed **Ready** { $time }.
pairing-you-are-ready = You are ready. The game starts if { $player } presses **Ready** too; your press runs out { $countdown }.
pairing-starts = You are both ready. Your game is in { $thread }.
pairing-is-on = The game is on.
pairing-won = { $player } wins.
pairing-drawn = It is a draw.
pairing-lost = Neither scores.
pairing-higher-seed = { $player } goes on as the higher seed.
pairing-forfeit = No game was played.
pairing-settled = A moderator has settled it.
pairing-void = The game was voided.

export-text = The standings and games of { $event }. Times are in UTC.
export-separator = ,
export-rank = Rank
export-player = Player
export-id = Discord id
export-points = Points
export-wins = Wins
export-games = Games
export-opponents-points = Opponents' points
export-reached = Round reached
export-round = Round
export-number = Number
export-outcome = Outcome
export-ended = Ended
export-table = Table id
export-played = played
export-bye = bye
export-forfeit = forfeit
export-settled = settled
export-void = void
export-open = open
