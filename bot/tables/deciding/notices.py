"""Whom a change of a table gives a notice."""

from collections.abc import Iterator

from bot.engines.protocol import Ending
from bot.store.people.notices import Notice, NoticeChanges, NoticeKind
from bot.tables.deciding.changes import awaited_people, playing
from bot.tables.game import Game
from bot.tables.table import AnyTable, Closing

LOOKED_AWAY_SECONDS = 180
"""At a live table, only somebody who has done nothing there for this long is told anything."""

_Told = tuple[int, NoticeKind, int | None]
"""Who is told, what, and who did it."""


def notices_after(
    game: Game, before: AnyTable | None, after: AnyTable, by: int | None, now: float
) -> NoticeChanges | None:
    """`by` is the person whose action it was. `None` if nobody's notices change."""
    unhurried = game.is_unhurried(after.options)
    is_live_move = not unhurried and before is not None and not (before.in_lobby or after.closing)
    if after.tournament and before is None:
        paired = [
            Notice(user_id, after.id, NoticeKind.PAIRED.value, 0, after.venue.guild_id, now)
            for user_id in after.people
        ]
        return NoticeChanges(paired, after.people)
    if is_live_move or after.private or after.tournament or after.venue.answers_only:
        return None
    if before and before.closing:  # Somebody who is forgotten must not stay named in a notice.
        return NoticeChanges((), after.people) if unhurried and before.people != after.people else None
    told = [
        (user_id, kind, other_id)
        for user_id, kind, other_id in (_news(game, before, after, by) if before else ())
        if user_id != by and (unhurried or _has_looked_away(after, user_id, now))
    ]
    readers: set[int] = set()
    if unhurried:
        were_due, are_due = _due(game, before), _due(game, after)
        # A duel gets only a last call, since its own message has just asked both to play.
        kind = NoticeKind.LAST_CALL if game.is_duel else NoticeKind.TURN
        told += [(user_id, kind, None) for user_id in are_due - were_due]
        has_only_moved = (
            before and not (before.in_lobby or after.closing) and _company(before) == _company(after)
        )
        readers = were_due - are_due if has_only_moved else {*after.people, *were_due, *are_due}
    added = [
        Notice(user_id, after.id, kind.value, after.version, after.venue.guild_id, now, other_id)
        for user_id, kind, other_id in told
    ]
    outdated = after.rematch_of if before is None else None
    readers |= {*(each.user_id for each in added), *(after.awaited if unhurried and outdated else ())}
    return NoticeChanges(added, readers, outdated) if readers else None


def _company(table: AnyTable) -> object:
    """What, besides its position, the notices about a running table depend on."""
    return table.people, table.away


def _due(game: Game, table: AnyTable | None) -> set[int]:
    """The people whose time is running out, while another person waits for them."""
    if table is None or table.in_lobby or not (game.is_duel or len(playing(game, table)) > 1):
        return set()
    return set(awaited_people(game, table))


def _news(game: Game, before: AnyTable, after: AnyTable, by: int | None) -> Iterator[_Told]:
    unhurried = game.is_unhurried(after.options)
    if by in before.awaited and by not in (*after.awaited, *after.people):
        yield from _to_all(after.people, NoticeKind.DECLINED, by)
    elif after.closing:
        if kind := _kind_of_end(game, after):
            yield from _to_all(after.people, kind, None)
    elif by in after.people and by not in before.people and (unhurried or by in before.awaited):
        kind = NoticeKind.ACCEPTED if by in before.awaited else NoticeKind.JOINED
        # Whoever has played their part of a duel gets the result in a few minutes.
        yield from _to_all(awaited_people(game, before) if game.is_duel else before.people, kind, by)
    elif unhurried and not before.in_lobby:
        gone = [
            each
            for each in playing(game, before)
            if each in after.people and each not in playing(game, after)
        ]
        yield from _to_all(gone, NoticeKind.SEAT_LOST, None)


def _kind_of_end(game: Game, table: AnyTable) -> NoticeKind | None:
    unhurried = game.is_unhurried(table.options)
    if table.closing is Closing.NEVER_STARTED:
        return NoticeKind.RAN_OUT if table.awaited or (unhurried and not table.declined) else None
    if table.state is None or table.closing is Closing.PLACE_GONE:
        return None
    if len(table.people) < 2:
        return NoticeKind.RAN_OUT if game.is_duel and table.closing is Closing.FINISHED else None
    result = game.engine.result(table.state)
    return NoticeKind.RESULT if unhurried or (result and result.ending is Ending.FORFEIT) else None


def _to_all(people: list[int], kind: NoticeKind, by: int | None) -> Iterator[_Told]:
    return ((user_id, kind, by) for user_id in people)


def _has_looked_away(table: AnyTable, user_id: int, now: float) -> bool:
    return now - table.seats[table.seat_or_next(user_id)].acted_at >= LOOKED_AWAY_SECONDS
