"""Lobbies, seats, races and deadlines, for any game. `Tables.act` is the only way that a game changes."""
