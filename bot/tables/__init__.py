"""Lobbies, seats, races, deadlines and jobs, for any game. Games change only through `Tables`."""
