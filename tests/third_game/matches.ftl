game-matches = Matches
command-matches = Start a game of Matches for 2 players
help-matches = Take one or two matches in turn. Whoever takes the last one wins.
matches-tournament-format = Games of three matches.
matches-take = Take { $count }
matches-left = Matches left: { $matches }
matches-to-play = { $player } to play
matches-took = { $player } took { $count }
