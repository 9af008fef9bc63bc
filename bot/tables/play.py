"""A game's own action at a running table: whose seat it is, and whether it came in time."""

from dataclasses import replace

from bot.engines.protocol import AnyEngine, GameReason, Race, Refusal, Seat, with_item
from bot.tables.lobby import sitter_for
from bot.tables.requests import Actor, ComputerPress, Press, TableReason
from bot.tables.table import AnyTable, Closing, WinningCall

_LONGEST_RACE_SECONDS = 30


def seat_for(table: AnyTable, actor: Actor) -> Seat | None:
    """A person without a seat asks for the one after the last, which the game may grant."""
    if isinstance(actor, Press):
        seat = table.seat_of(actor.user_id)
        return len(table.seats) if seat is None else seat
    return actor.seat if actor else None


def race_of(engine: AnyEngine, table: AnyTable, actor: Actor, action: object) -> Race:
    seat = seat_for(table, actor)
    return Race.NONE if seat is None or table.state is None else engine.race(table.state, seat, action)


def apply(engine: AnyEngine, table: AnyTable, actor: Actor, action: object, now: float) -> AnyTable:
    seat = seat_for(table, actor)
    racing = race_of(engine, table, actor, action) is not Race.NONE
    try:
        _require_current(engine, table, actor)
        step = engine.apply(table.state, seat, action)
    except Refusal as refusal:
        if racing and actor and refusal.reason in (GameReason.TABLE_TAKEN, GameReason.OUTDATED):
            raise (_lost_race(table, seat, actor.at, refusal) or refusal) from None
        raise
    seats, call = table.seats, table.winning_call
    if seat is not None and actor:
        if isinstance(actor, Press):
            known = seat < len(seats)
            sitter = replace(seats[seat], name=actor.name, acted_at=now) if known else sitter_for(actor, now)
            seats = with_item(seats, seat, sitter)
        if racing:
            call = WinningCall(seat, actor.at, round(1000 * (actor.at - table.changed_at)))
        if step.scored and call and call.seat == seat and call.reaction_ms > 0:
            fastest = min(call.reaction_ms, seats[seat].fastest_call_ms or call.reaction_ms)
            seats = with_item(seats, seat, replace(seats[seat], fastest_call_ms=fastest))
    return replace(
        table,
        state=step.state,
        seats=seats,
        winning_call=call,
        changed_at=now if engine.stamp(step.state) != engine.stamp(table.state) else table.changed_at,
        closing=Closing.FINISHED if engine.result(step.state) else None,
    )


def _require_current(engine: AnyEngine, table: AnyTable, actor: Actor) -> None:
    if isinstance(actor, Press) and actor.seen not in (None, engine.stamp(table.state)):
        raise Refusal(GameReason.OUTDATED)
    if isinstance(actor, ComputerPress) and all(each.key != actor.countdown for each in table.countdowns):
        raise Refusal(GameReason.OUTDATED)


def _lost_race(table: AnyTable, seat: Seat | None, at: float, refusal: Refusal) -> Refusal | None:
    call = table.winning_call
    if call is None or call.seat == seat or at - call.at > _LONGEST_RACE_SECONDS:
        return None
    lead_ms = round(1000 * (at - call.at))
    reason = TableReason.LOST_RACE if lead_ms >= 0 else TableReason.CALL_CAME_LATE
    return Refusal(reason, **{**refusal.details, "seat": call.seat, "ms": abs(lead_ms)})
