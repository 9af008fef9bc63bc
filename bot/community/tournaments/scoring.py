"""What a closed table does to its arena."""

from collections.abc import Sequence
from dataclasses import replace

from bot.community.tournaments.match import DRAW, WIN
from bot.community.tournaments.tournament import Entrant, Pairing, Status, Tournament
from bot.engines.protocol import Ending, Result
from bot.tables.table import AnyTable, Closing, Sitter

FEWEST_TURNS_FOR_A_DRAW = 20


def with_result(
    tournament: Tournament, pairing: Pairing, table: AnyTable, result: Result | None, now: float
) -> Tournament:
    """Count a game, free its players, and pause those who did not turn up."""
    # Nobody is to blame for missing a table that Discord did not show.
    absent = [] if table.posts.behind else absentees(table.seats, table.closing, result)

    def freed(entrant: Entrant) -> Entrant:
        paused = entrant.user_id in absent and entrant.status is Status.ACTIVE
        return replace(
            entrant,
            status=Status.PAUSED if paused else entrant.status,
            free_since=now,
            last_opponents=tuple(other for other in pairing.players if other != entrant.user_id),
        )

    tournament = tournament.with_entrants(pairing.players, freed)
    return tournament if table.id in tournament.voided else _scored(tournament, table, result, 1)


def with_result_voided(tournament: Tournament, table: AnyTable, result: Result | None) -> Tournament:
    counted = all(pairing.table_id != table.id for pairing in tournament.pairings)
    return _scored(tournament, table, result, -1) if counted else tournament


def points_of(seats: Sequence[Sitter], closing: Closing | None, result: Result | None) -> dict[int, int]:
    """The points by user id. A sole winner gets `WIN`, last place nothing, and everybody else `DRAW`."""
    if result is None or not is_decided(closing, result):
        return {}
    is_quick_draw = result.ending is Ending.DRAW and result.turns < FEWEST_TURNS_FOR_A_DRAW
    absent = absentees(seats, closing, result)

    def points(seat: int) -> int:
        place = result.places[seat]
        if result.winners == (seat,):
            return WIN
        return (
            0 if is_quick_draw or seats[seat].user_id in absent or 1 < place == max(result.places) else DRAW
        )

    return {sitter.user_id: points(seat) for seat, sitter in enumerate(seats) if sitter.user_id}


def is_decided(closing: Closing | None, result: Result) -> bool:
    return closing is Closing.FINISHED and (bool(result.winners) or result.ending is Ending.DRAW)


def absentees(seats: Sequence[Sitter], closing: Closing | None, result: Result | None) -> list[int]:
    """The players who never acted in a game that ended by itself, unless they won it."""
    if closing not in (Closing.FINISHED, Closing.NEVER_STARTED):
        return []
    winners = result.winners if result else ()
    return [
        sitter.user_id
        for seat, sitter in enumerate(seats)
        if sitter.user_id and not sitter.acted_at and seat not in winners
    ]


def _scored(tournament: Tournament, table: AnyTable, result: Result | None, times: int) -> Tournament:
    points = points_of(table.seats, table.closing, result)

    def add(entrant: Entrant) -> Entrant:
        earned = points[entrant.user_id]
        # Somebody who was removed and came back has lost these points already.
        return replace(
            entrant,
            points=max(0, entrant.points + times * earned),
            wins=max(0, entrant.wins + times * (earned == WIN)),
            games=max(0, entrant.games + times),
        )

    return tournament.with_entrants(points, add)
