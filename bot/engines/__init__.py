"""The rules of each game: pure, immutable, and built on the standard library alone."""
