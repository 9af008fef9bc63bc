"""Playing again with the same people."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from bot.engines.protocol import AnyEngine, Refusal, TakesTurns
from bot.tables.acting.private import open_private
from bot.tables.requests import Join, Opening, Press, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue
from bot.tables.utilities.locks import LocksById

Open = Callable[[Press, Opening], Awaitable[AnyTable]]
"""As `Tables.open`, but it may find another place for a table whose channel is taken."""

_locks = LocksById()


async def rematch(
    tables: Tables,
    press: Press,
    old: AnyTable,
    venue: Venue,
    jobs_at_end: Mapping[str, str] | None = None,
    open_table: Open | None = None,
) -> AnyTable:
    """Invite the same people to the same game. A second press joins the table that the first one opened."""
    everybody = [*old.people, *old.awaited]
    if press.user_id not in everybody:
        raise Refusal(TableReason.REMATCH_FOR_PLAYERS)
    engine = tables.games[old.game].engine
    seats = engine.seats(old.options)
    computers = tuple(sitter.level for sitter in old.seats if sitter.level)
    invited = tuple(other for other in everybody if other != press.user_id)[: max(seats) - 1 - len(computers)]
    opening = Opening(
        old.game,
        old.options,
        venue,
        invited,
        computers,
        private=old.private,
        start_at_once=not invited and 1 + len(computers) in seats,
        rematch_of=old.id,
        jobs_at_end=jobs_at_end or {},
        rated=old.rated,
        turn_order=_next_turn_order(engine, old),
    )
    if old.private:
        return await open_private(tables, press, opening)
    async with _locks[old.id]:  # A thread takes a while, in which the second press must not make another.
        if (current := await _rematch_of(tables, old, everybody)) is None:
            try:
                return await (open_table or tables.open)(press, opening)
            except Refusal:  # Perhaps because another process has just opened it.
                if (current := await _rematch_of(tables, old, everybody)) is None:
                    raise
    if not current.in_lobby or press.user_id in current.people:
        raise Refusal(TableReason.REMATCH_IS_ON)
    return await tables.act(press, current.id, Join())


async def _rematch_of(tables: Tables, old: AnyTable, people: Iterable[int]) -> AnyTable | None:
    for user_id in people:
        for table in await tables.played_by(user_id):
            if table.rematch_of == old.id:
                return table
    return None


def _next_turn_order(engine: AnyEngine, old: AnyTable) -> tuple[int, ...]:
    """The old order, from the player after the one who started."""
    if old.state is None or not isinstance(engine, TakesTurns):
        return old.turn_order
    second = engine.first_seat(old.state) + 1
    rotated = (*old.seats[second:], *old.seats[:second])
    return tuple(sitter.user_id or 0 for sitter in rotated if sitter.user_id or sitter.level)
