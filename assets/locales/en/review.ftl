## History, reviews, hints and puzzles. $who is "you" where the reader is the player.

history-title = Games of { $player }
history-empty = No finished games here. After `/forgetme`, none are kept.
history-never-met = You two have not finished a game together here.
history-won = Won
history-drawn = Draw
history-lost = Lost
history-finished = Finished
history-unreadable = I can no longer read this game

review-turn = Review · turn { $turn } of { $turns }
review-end = Review · the end
review-distances = Goals, and the moves that each needs:
review-missed-win = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } could have won: { $moves } { $distance ->
        [0] builds the { $goal }
        [one] leaves the { $goal } one move away, within the margin
       *[other] leaves the { $goal } { $distance } moves away, within the margin
    }.
review-missed-win-by-swap = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } drew the { $goal }, and could have won: { $moves } { $distance ->
        [0] builds it
        [one] leaves it one move away, within the margin
       *[other] leaves it { $distance } moves away, within the margin
    }.
review-allowed-win = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } left the { $goal } { $distance ->
        [0] standing for a rival to claim
        [one] one move away
        [2] two moves away
       *[other] { $distance } moves away
    }.
review-safe-turn = { $moves } would have stopped it.
review-safe-move = { $moves } and then a swap would have stopped it.
review-no-safe-turn = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } had no safe turn: every one left a rival's goal standing or within { $reach ->
        [2] two
       *[other] { $reach }
    } moves.
review-unclaimed = On turn { $turn } the { $goal } was built, and { $who ->
        [you] you
       *[other] { $player }
    } held it but did not claim.
review-won = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } won with the { $goal }.
review-won-by-swap = On turn { $turn } { $who ->
        [you] you
       *[other] { $player }
    } drew the { $goal } in a swap, and won with it.
review-no-mistake = No goal won this game, and nobody missed a win.
review-step = Review · { $step } of { $steps }
review-time = After { $time }
review-silence = Nobody called for { $time }.
review-nothing = Nobody called in this game.
review-answer = 💡 { $moves } would have won card { $card }.
review-dead-end-answer = 💡 It was a dead end: { $moves } would then have won card { $card }.
review-deciding = 🏆 This card decided the game.
review-slowest = 🐢 This card took longest.

hint-wins = 💡 { $moves } builds your { $goal }.
hint-wins-by-sudden-death = 💡 { $moves } leaves your { $goal } { $after ->
        [one] one move
       *[other] { $after } moves
    } away, which wins by sudden death.
hint-claim = 💡 Your { $goal } stands. Press **Claim**.
hint-play = 💡 Try **{ $moves }**.
hint-swap = 💡 Try swapping your { $goal }.
hint-move-and-swap = 💡 Try **{ $moves }**, and then swap your { $goal }.
hint-swap-reason = Your other goal is at least as near, and a new one may be nearer.
hint-nearer = That brings your { $goal } from { $before } moves away to { $after }.
hint-distance = Your { $goal } is then { $after ->
        [one] { $after } move
       *[other] { $after } moves
    } away.
hint-stops = It stops what a rival may hold and could build next: { $goals }.
hint-safe = -# No goal that a rival may hold is then within { $reach ->
        [2] two
       *[other] { $reach }
    } moves.
hint-risk = -# A risk, if a rival holds it: { $goals }.

puzzle-title = Twin Win puzzle
puzzle-build = **Build the { $goal } in { $moves } moves**
puzzle-defend = **Stop { $rival }** in one turn: leave { $goals } over two moves away.
puzzle-so-far = So far: { $moves }
puzzle-hint = 💡 Move the top pyramid of { $space }.
puzzle-price = Hint and Give up cost rating points.
puzzle-taken-back = ↩️ { $move } left no defence, so it is taken back.
puzzle-solved = ✅ **Solved** with { $moves }.
puzzle-no-nearer = ❌ { $move } brings it no nearer: it would still need at least { $needed ->
        [one] { $needed } move
       *[other] { $needed } moves
    }, with { $left } left.
puzzle-beaten = ❌ After { $moves }, { $rival } builds the { $goal } with { $reply }.
puzzle-gift = ❌ { $moves } builds the { $goal }, and { $rival } claims it.
puzzle-build-solution = From here, { $moves } builds it.
puzzle-defend-solution = From the start, { $moves } stops both goals.
puzzle-standing = Puzzle rating: { $rating } · { $solved } of { $tried } solved · streak: { $streak }
