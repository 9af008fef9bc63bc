triovision-title = { $mode ->
        [dashing] Triovision · Dashing
        [solo] Triovision · solo
       *[classic] Triovision
    }
triovision-with-mirrors = { $title } · mirrors count
triovision-introduction = { $mode ->
        [dashing] Match cards with one move to be rid of your ten, and steal from the others. For 2 to 6 players.
       *[classic] Be the first to see how one move matches a card. For 1 to 6 players.
    }
triovision-short-game = We play for { $cards ->
        [one] one card.
       *[other] { $cards } cards.
    }

triovision-cards-won = { $player }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
triovision-cards-left = { $player }: { $cards } left
triovision-pile = { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } in the pile
triovision-to-go = { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } to go
triovision-solo-score = { $player }: { $won } of { $target } won · { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
triovision-time = Time: **{ $time }**
triovision-best = Personal best for { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }: { $best }
triovision-new-best = ⭐ New personal best for { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }: { $best }

triovision-prompt = { $mode ->
        [dashing] Can one move build a card, yours or another's? Choose it in its hand's menu.
        [solo] Can one move build a card? Press its number. If none can, press Dead end.
       *[classic] Can one move build a card? Press its number. Anybody may join in.
    }
triovision-prompt-closed = Can one move build a card? Press its number.
triovision-card = Card { $card }
triovision-choose-card = Cards of { $player }
triovision-choose-gift = Choose the card to give
triovision-name-after-stop = **{ $player } called Stop!** Name your card.
triovision-name-after-dead-end = **{ $player } is right: a dead end!** Name a card to win in { $moves } moves.
triovision-going-for = **{ $player } goes for card { $card }.** { $step }
triovision-tap-piece = Tap the piece to move.
triovision-tap-space = Tap where { $space } goes.
triovision-move-of = Move { $number } of { $moves }: { $step }
triovision-time-left = Time runs out { $countdown }.
triovision-last-time-left = ⚠️ Time and seat run out { $countdown }.
triovision-give = **{ $player }, choose a card to give { $victim }.**
    -# Your lowest number goes { $countdown }.
triovision-sitting-out = { $player } sits out, back { $countdown }.
triovision-computers-resting = The computers wait until a person calls.
triovision-how-to-read = A card's first two pieces are neighbours. Walk from the first to the second: the third is one step further and one to the side named. Answer with `/stop card move`.

triovision-won = ✅ { $player } won card { $card } with { $moves }.
triovision-stole = ✅ { $player } won { $victim }'s card { $card } with { $moves }.
triovision-gave = { $player } gave card { $card } to { $victim }.
triovision-missed = ❌ { $player } missed: { $moves } does not build card { $card }.
triovision-would-win = It builds card { $card } instead.
triovision-mirrored = ❌ { $player } missed: { $moves } builds the **mirror image** of card { $card }. A card may be turned, but not flipped.
triovision-timed-out = ⌛ { $player } ran out of time.
triovision-wrong-dead-end = ❌ { $player } called Dead end, but one move can still win a card.
triovision-handed-over = { $player } took over the seat.

triovision-hint-card = 💡 Card { $card } can be won.
triovision-hint-dead-end = 💡 This is a dead end: no single move wins a card. Press **Dead end**.
triovision-hint-nearest = 💡 This is a dead end. Press **Dead end**, then go for card { $card }.
triovision-hint-piece = Move the piece on { $space }.
triovision-tournament-format = Short games for five cards.

game-triovision-duel = Triovision · duel
duel-introduction = The same { $cards ->
        [one] card
       *[other] { $cards } cards
    } for both. Press **Play** when it suits you: you get one attempt, in private. Fewest hints count first, then the time.
duel-to-play = { $player } has yet to play
duel-has-played = { $player } is done
duel-open = The other seat goes to whoever presses **Play** first.
duel-ends = It ends { $countdown }, and whoever has not finished then loses. Not rated.
duel-no-opponent = Nobody took up this duel.
duel-unfinished = { $player } did not finish
duel-key = Seconds for each card, { $first } · { $second }. 🟨 after a hint, 🟥 after a miss.
duel-card = Card { $card }: { $splits }
duel-attempt-finished = You have played your part
duel-attempt-failed = This attempt was not finished.
