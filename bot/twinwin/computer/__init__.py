"""Twin Win's computer opponent, hints, puzzles and reviewer."""
