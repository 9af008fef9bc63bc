"""A game's own action at a running table: whose seat it is, and whether it came in time."""

from dataclasses import replace

from bot.engines.protocol import (
    AnyEngine,
    GameReason,
    HandOver,
    Race,
    Refusal,
    Seat,
    TakesQuickPresses,
    with_item,
)
from bot.players.protocol import Level
from bot.tables.deciding import calls
from bot.tables.deciding.lobby import sitter_for
from bot.tables.requests import Actor, ComputerPress, Press, TableReason
from bot.tables.table import AnyTable, Closing, Sitter

_NOTICE_SECONDS = 5
"""How long a person may need to see that an action counted after all."""


def seat_for(table: AnyTable, actor: Actor) -> Seat | None:
    if isinstance(actor, Press):
        return table.seat_or_next(actor.user_id)
    return actor.seat if actor else None


def race_of(engine: AnyEngine, table: AnyTable, actor: Actor, action: object) -> Race:
    seat = seat_for(table, actor)
    return Race.NONE if seat is None or table.state is None else engine.race(table.state, seat, action)


def apply(engine: AnyEngine, table: AnyTable, actor: Actor, action: object, now: float) -> AnyTable:
    seat = seat_for(table, actor)
    racing = race_of(engine, table, actor, action) is not Race.NONE
    try:
        _require_current(engine, table, actor, action)
        _require_no_retry(table, actor)
        step = engine.apply(table.state, seat, action)
    except Refusal as refusal:
        if racing and actor and refusal.reason in (GameReason.TABLE_TAKEN, GameReason.OUTDATED):
            raise (calls.lost_race(table, seat, actor.at, refusal) or refusal) from None
        raise
    if seat is not None and actor:
        if isinstance(actor, Press):
            sitter = (
                table.seats[seat] if seat < len(table.seats) else replace(sitter_for(actor, now), late=True)
            )
            unaware_until = now + _NOTICE_SECONDS if actor.seemed_to_fail else 0
            sitter = replace(sitter, name=actor.name, acted_at=now, unaware_until=unaware_until)
            if isinstance(action, HandOver):
                sitter = Sitter(level=Level.MEDIUM)
            table = replace(table, seats=with_item(table.seats, seat, sitter), waits_seconds=0)
        if racing:
            table = calls.with_winning_call(table, seat, actor.at)
        if step.scored:
            table = calls.with_call_scored(table, seat, actor.at)
    return replace(
        table,
        state=step.state,
        changed_at=now if engine.stamp(step.state) != engine.stamp(table.state) else table.changed_at,
        closing=Closing.FINISHED if engine.result(step.state) else None,
    )


def _require_current(engine: AnyEngine, table: AnyTable, actor: Actor, action: object) -> None:
    if isinstance(actor, Press) and not _button_counts(engine, table, actor, action):
        raise Refusal(GameReason.OUTDATED)
    if isinstance(actor, ComputerPress) and all(each.key != actor.countdown for each in table.countdowns):
        raise Refusal(GameReason.OUTDATED)


def _button_counts(engine: AnyEngine, table: AnyTable, press: Press, action: object) -> bool:
    if press.seen is None or press.seen == engine.stamp(table.state):
        return True
    seat = table.seat_of(press.user_id)
    if seat is None or not isinstance(engine, TakesQuickPresses):
        return False
    return engine.still_counts(table.state, seat, action, press.seen)


def _require_no_retry(table: AnyTable, actor: Actor) -> None:
    """Refuses a command retyped because the first seemed to fail. A button has its stamp for that."""
    if isinstance(actor, Press) and actor.seen is None:
        seat = table.seat_of(actor.user_id)
        if seat is not None and actor.at < table.seats[seat].unaware_until:
            raise Refusal(TableReason.COUNTED_LATE)
