"""What comes of a finished game: its result, summary, replay and review."""
