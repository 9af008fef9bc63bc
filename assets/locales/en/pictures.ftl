## Alt text. Scripts read the English, so its form is fixed. Items are joined with "; ".

alt-goals = Goals: { $goals }
alt-card = Card { $number }: { $colours } { $side ->
        [left] to the left
       *[right] to the right
    }
alt-ratings = Rating, oldest first: { $ratings }
alt-podium = Podium: { $places }
alt-bracket = Bracket, with ✓ for who goes on. { $rounds }
alt-cross-table = Cross-table: rounds, points (tie-break). { $rows }
picture-round = R{ $number }
picture-points = Pts
picture-tie-break = Opp.
picture-bye = bye
alt-covers = The boards of { $games }
alt-distances = Moves from a win, up to this turn: { $distances }

## Words drawn in pictures. Keep them short: a long one is set in smaller type.

picture-wins = { $seat } wins
picture-shared-win = Shared win
picture-draw = Draw
picture-game-over = Game over

picture-actions-left = { $count ->
        [one] { $count } action left
       *[other] { $count } actions left
    }
picture-turn = Turn { $number }
picture-sudden-death = Sudden death
picture-swapped = { $seat } swapped
# Shown during the pause after a formation was built. $goal is, for example, "red tree".
picture-claim = Whose { $goal }?
picture-new-goal = New

picture-pile = Pile
picture-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
picture-find-a-move = Move one piece to win a card
picture-all-cards-won = No card is left
picture-stop = Stop!
picture-dead-end = Dead end
picture-naming = { $seat } names a card
picture-no-single-move = One move is not enough
picture-won = { $seat } won card { $number }
picture-missed = { $seat } missed
picture-mirrored = { $seat } built the mirror image
# On the card that shows what was built instead.
picture-mirror = mirror
picture-timed-out = { $seat } ran out of time
picture-wrong-dead-end = { $seat }: not a dead end
picture-gave = { $seat } gave { $other } a card
picture-hint = Hint: card { $number }
picture-hint-dead-end = Dead end: try card { $number }

picture-rating = Rating
picture-played = As played
picture-better = Better: green arrows
picture-solved = Solved
picture-moves-from-win = Moves from a win
