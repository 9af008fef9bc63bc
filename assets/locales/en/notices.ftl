## What a person is told unasked, and their preferences. $table is a link.

notice-game = { $table } against { $players }
notice-turn = It is your turn in { $table }.
notice-last-call = ⏳ Last call for { $table }.
notice-time-runs-out = Time runs out { $countdown }.
notice-seat-lost = Unless you play, you lose your seat { $countdown }.
notice-accepted = { $player } has accepted your invitation to { $table }.
notice-joined = { $player } has joined you in { $table }.
notice-declined = { $player } has declined your invitation to { $table }.
notice-accepted-briefly = { $player } has accepted.
notice-joined-briefly = { $player } has joined.
notice-declined-briefly = { $player } has declined.
notice-ran-out = The invitation to { $table } ran out, with no answer from { $players }.
notice-never-started = Time ran out for { $table } before a game began.
notice-out = You have lost your seat in { $table }.
notice-result = { $outcome ->
        [won] 🏆 You won { $table }.
        [lost] You lost { $table }.
        [level] { $table } ended in a draw.
       *[void] { $table } ended without a result.
    }
notice-paired = Your game has started: { $table }.
notice-event-soon = ⏰ { $event } starts { $countdown }.
notice-event-pairing = { $event }: you play { $player }. The round ends { $countdown }.
notice-event-last-call = ⏳ { $event }: you have yet to play { $player }. The round ends { $countdown }.
notice-event-ready = { $event }: { $player } can play now. Press **Ready** before that runs out { $countdown }.
notice-event-result = { $event }: { $result }
notice-event-bye = You have a bye, which counts as a win.
notice-event-out = { $way_back ->
        [yes] You are withdrawn, and **Join** brings you back.
       *[no] You are withdrawn.
    }

preferences-title = Your preferences, for all servers
preferences-notify = { $way ->
        [dm] I tell you of turns and results by DM, or with a mention if your DMs are closed.
        [off] Notices are off: I do not tell you of turns or results. `/games` shows what waits.
       *[mention] I tell you of turns and results with a mention at the table.
    }
preferences-zone = 🌙 Notices are silent from 22:00 to 08:00 in `{ $zone }`.
preferences-no-zone = 🌙 For silent nights, give your time zone: `/preferences timezone:`
preferences-away = 🏖️ You are away until { $date }. Your clocks in relaxed games stand still, and notices wait. A move ends that.
preferences-not-away = 🏖️ To stop your clocks in relaxed games for some days: `/preferences away_days:`
preferences-days-left = Days away that you have left this year: { $days }
