rating-provisional = { $points } (provisional)
rating-change = { $player }: rating { $rating }, { $change }
head-to-head = ⚔️ So far: { $first } { $ahead }–{ $behind } { $second }{ $level ->
        [0] { "" }
       *[other] { " " }· { $level } level
    }
unrated-too-short = Not rated: the game ended too early.
unrated-too-fast = Not rated: the winner's calls came faster than a person's.
unrated-same-people = Not rated: the same people have had five rated games today.
unrated-late = Not rated for { $players }, who joined after the deal.
best-time = { $hints ->
        [0] { $time }
        [one] { $time } with { $hints } hint
       *[other] { $time } with { $hints } hints
    }

triovision-daily-title = Daily Triovision · { $date }
daily-finished = { $player } finished the daily puzzle
daily-streak = Daily streak: { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    }
daily-ranking = Today in this server
daily-ranking-line = **{ $rank }.** { $name } · { $time } · { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
daily-own-rank = You are number { $rank } of { $total }. Fewest hints rank first, then the fastest.
daily-next = The next puzzle comes { $countdown }. Rematch deals a practice round.
daily-shared = { $player } solved it in ⏱️ **{ $time }**
daily-shared-figures = ❌ { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } · 💡 { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } · 🔥 { $streak ->
        [one] { $streak } day
       *[other] { $streak } days in a row
    }
daily-invitation = Try the same deal with `/daily`.
daily-rules = One attempt. Fewest hints rank first, then the fastest. You can take a break, but the clock runs on.
daily-too-fast = Not ranked: the answers came faster than a person's.
daily-yesterday = { $finishers ->
        [0] Nobody here finished yesterday's puzzle.
        [one] Yesterday { $finishers } person here finished.
       *[other] Yesterday { $finishers } people here finished.
    }
daily-finishers = Finished so far
daily-comes-here = The daily puzzle now comes here every day, with a recap after each week of play. `/settings` changes that.
daily-server-streak = { $streak ->
        [0] Finish today's puzzle to start this server's streak.
        [one] 🔥 This server's streak: { $streak } day
       *[other] 🔥 This server's streak: { $streak } days
    }

stats-title = Statistics for { $player }
your-score-against = Your score against { $player } at { $game }: { $ahead } won, { $level } level, { $behind } lost
stats-no-games = No games here yet.
stats-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
stats-rating = Rating: **{ $rating }**, number { $rank } in this server
stats-computer = Against the { $level ->
        [easy] easy
        [medium] medium
       *[hard] hard
    } computer: { $wins } won, { $draws } drawn, { $losses } lost
stats-hinted-wins = wins with hints: { $wins }
stats-accuracy = Accuracy: { $percent }% ({ $cards } of { $attempts })
stats-fastest-stop = Fastest Stop: { $time }
stats-solo-games = Games played alone: { $games }
stats-solo-best = Solo best, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }{ $kind ->
        [mirrors] { " " }with mirrors
       *[solo] { "" }
    }: { $best }

leaderboard-title = { $game } leaderboard
leaderboard-line = **{ $rank }.** { $name } · { $rating }
leaderboard-empty = Nobody has a rating here yet.
leaderboard-own = You are number **{ $rank }**, with { $rating }.
leaderboard-unranked = Finish a game against other people to get a rating.
leaderboard-page = Page { $page } of { $pages }
leaderboard-provisional = Provisional ratings rank last, until five rated games against three people, or against all the others on a shorter list.
season-title = { $game } · season { $season }
season-ends = Ends { $countdown }.
leaderboard-past-months = Past months
stats-trophies = Trophies
season-winner = 🏆 { $player } wins the season!
season-next = A new season has begun, and everybody starts it level. `/leaderboard` shows it.

forget-question = **Forget you, in every server?**
    You leave your running games. Your name, results, ratings, bests, streak and preferences are deleted, and your seats in old games become anonymous. You lose any prize role. A ban stays, and so does today's daily attempt. This cannot be undone.
forget-done = Done: I have forgotten you. Messages that were already posted stay in their channels. My operator's backups keep your data until they expire.
forget-cancelled = Nothing was deleted.
forget-begun = I am forgetting you now. After many games that takes a few minutes, and whatever you play until then is forgotten too.
export-ready = Here is what I have stored about you. It shows your goals in running games, so keep it to yourself.
export-too-large = Your data is too large for a file in Discord. Ask my operator, who can export it for you.

settings-title = Settings for this server
settings-channels = **Channels.** Games may start only in { $channels }.
settings-any-channel = **Channels.** Games may start anywhere.
settings-choose-channels = Any channel
settings-daily = **Daily post.** The daily puzzle with its results, a weekly recap, and each season's winner.
settings-no-daily = No daily post
settings-threads = **Threads.** Open a thread for every game, and not only when the channel is busy.
settings-slow-clocks = **Slower clocks.** Twice the time for turns, claims and calls.
settings-all-icons = **All pieces.** A picture on every button that moves one. For wide screens: on a phone, rows of buttons then wrap.
settings-language = **Language** of the tables. Private answers use each person's own.
settings-time-zone = **Time zone** for events: `{ $zone }`. Change it with `/settings timezone:`
settings-no-time-zone = **Time zone** for events: the organiser's own, or else UTC. Set one with `/settings timezone:`
settings-language-automatic = As the server, or the table's host
settings-footnote = Changes apply to new tables.

week-title = The week in this server
week-dates = { $first } to { $last } · { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
week-most-games = 🎲 **Played most:** { $player }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
week-climb = 📈 **Biggest climb:** { $player }, +{ $points } at { $game }
week-daily = ⏱️ **Best daily:** { $player }, { $time }
week-rivalry = ⚔️ **Closest rivalry:** { $first } { $ahead }–{ $behind } { $second }, in { $games } games
