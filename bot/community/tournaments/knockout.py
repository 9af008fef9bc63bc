"""Who meets whom in a knockout."""

from bot.community.tournaments.match import NOBODY
from bot.community.tournaments.tournament import Tournament


def round_count(entrants: int) -> int:
    return (entrants - 1).bit_length()


def field(tournament: Tournament, round_number: int) -> list[int | None]:
    """A round's players from the top of the bracket down; `None` where that is not known yet."""
    if round_number > 1:
        earlier = [each.goes_on or None for each in tournament.matches if each.round == round_number - 1]
        return earlier or [None] * 2 ** (tournament.rounds - round_number + 1)
    order = [0]
    for _ in range(tournament.rounds):  # The best seeds meet as late as possible, and get the byes.
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [tournament.seeds[seed] if seed < len(tournament.seeds) else NOBODY for seed in order]


def next_pairs(tournament: Tournament) -> list[tuple[int, int]]:
    """From the top of the bracket down. A bye is a pair with `NOBODY`."""
    players = [each or NOBODY for each in field(tournament, tournament.round + 1)]
    return list(zip(players[::2], players[1::2], strict=True))
