twinwin-title = { $pace ->
        [relaxed] Twin Win · relaxed
        [blitz] Twin Win · blitz
       *[live] Twin Win
    }
twinwin-title-sudden-death = { $title } · sudden death
twinwin-introduction = Move shared pyramids until one of your two secret goals stands. For 2 or 3 players.
twinwin-first-turn = Press **Goals** to see your two secret cards, and build either one to win. A1→B1 moves the top pyramid of A1 to B1.
twinwin-to-move = **{ $player } to play**: { $actions ->
        [one] one more action
       *[other] { $actions } actions
    }
twinwin-timing = Turn { $turn } · time runs out { $countdown }
twinwin-last-timing = ⚠️ Turn { $turn } · seat lost { $countdown }
twinwin-no-clock-yet = The clock waits for your first move.
twinwin-untimed = Turn { $turn } · take your time
twinwin-draw-ahead = After turn { $limit } the game is a draw.
twinwin-sudden-death-rule = **Sudden death:** from turn { $turn } you win by ending your turn within one move of either of your goals, and that margin grows by one move each turn.
twinwin-sudden-death-ahead = ⏳ Sudden death in { $turns } turns
twinwin-sudden-death-near = ⏳ **Sudden death { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }:** ending a turn within one move of a goal will win.
twinwin-sudden-death-on = 🔥 **Sudden death:** end this turn within { $moves ->
        [one] **one move**
       *[other] **{ $moves } moves**
    } of a goal to win. Next turn: { $next }.
twinwin-offers-draw = { $agreed ->
        [one] 🤝 { $player } offers a draw.
       *[other] 🤝 { $player } and one more offer a draw.
    }
twinwin-draw-agreed = The players agreed to a draw.
twinwin-draw-by-limit = Nobody won within 100 turns.
twinwin-closed-idle = Nobody played for a long time.
twinwin-paused =
    A **{ $goal }** stands! { $players }: press **Claim** if it is your goal, or else **Not mine**.
    -# Play goes on { $countdown }.
# $deeds is a list such as "small red A1→B1, swapped a goal".
twinwin-did = { $player }: { $deeds }
twinwin-swapped = swapped a goal
twinwin-undid = took back a move
twinwin-timed-out = ran out of time
twinwin-left = left the table
twinwin-resigned = resigned
twinwin-lost-on-time = lost the seat on time
twinwin-handed-over = took over the seat
twinwin-claimed = claimed
twinwin-won-with = 🏆 { $player } won with the **{ $goal }** on { $space }.
twinwin-won-by-sudden-death = 🏆 { $player } won by sudden death: the **{ $goal }** needed only { $count ->
        [one] one more move
       *[other] { $count } more moves
    } ({ $moves }).
twinwin-built-for = { $builder } built it for them.
twinwin-held = { $player } held: { $goals }
twinwin-reminder = { $player }, it is your turn in Twin Win. It passes { $countdown }.
twinwin-last-reminder = { $player }, it is your turn in Twin Win. You lost your last one, so unless you play you lose your seat { $countdown }.
twinwin-second-move-waits = Your first move paused the table, so { $move } was not played. You still have that action afterwards.

twinwin-your-goals =
    Your secret goals: **{ $goals }**
    -# Build either one to win. If somebody else builds it, press Claim.
twinwin-secret-goals = Your secret goals: build either one
twinwin-lesson-goals = 🔒 Your goals in the tutorial
twinwin-new-goal = Your new goal: **{ $goal }**
twinwin-goals-over = This game of Twin Win is over. These were your goals.
twinwin-alert = Your **{ $goal }** stands on { $space }! Press **Claim** to win.
twinwin-choose-swap = -# Which goal goes? It costs one action.
twinwin-claimed-privately = 🏆 Your claim is good: you win!
twinwin-swap-won = 🏆 You drew the **{ $goal }**, and it stands on the board: you win! ⬆️ The table is above.
twinwin-swap-won-by-sudden-death = 🏆 You drew the **{ $goal }**, and win by sudden death! ⬆️ The table is above.
twinwin-your-moves = Your moves, for `/twinwin move`: { $moves }. Or use `/twinwin swap`.
twinwin-move-list = Moves played: { $moves }
twinwin-tournament-format = Blitz games with sudden death, { $clock }.
