"""Times the calls of a game in which players race, since its engine has no clock."""

from dataclasses import replace

from bot.engines.protocol import Refusal, Seat, with_item
from bot.store.results import Best
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable, Sitter, WinningCall

FASTEST_CALL = "fastest-call"
_LONGEST_RACE_SECONDS = 30


def with_winning_call(table: AnyTable, seat: Seat, at: float) -> AnyTable:
    return replace(table, winning_call=WinningCall(seat, at, round(1000 * (at - table.changed_at))))


def with_call_scored(table: AnyTable, seat: Seat) -> AnyTable:
    """The seat has scored, so the call that led to it may be its fastest."""
    call, sitter = table.winning_call, table.seats[seat]
    if call is None or call.seat != seat or call.reaction_ms <= 0:
        return table
    fastest = min(call.reaction_ms, sitter.fastest_call_ms or call.reaction_ms)
    return replace(table, seats=with_item(table.seats, seat, replace(sitter, fastest_call_ms=fastest)))


def call_bests(sitter: Sitter) -> dict[str, Best]:
    return {} if sitter.fastest_call_ms is None else {FASTEST_CALL: Best(0, sitter.fastest_call_ms)}


def lost_race(table: AnyTable, seat: Seat | None, at: float, refusal: Refusal) -> Refusal | None:
    """A refusal that says who was faster and by how much; `None` if no recent call beat this one."""
    call = table.winning_call
    if call is None or call.seat == seat or at - call.at > _LONGEST_RACE_SECONDS:
        return None
    lead_ms = round(1000 * (at - call.at))
    reason = TableReason.LOST_RACE if lead_ms >= 0 else TableReason.CALL_CAME_LATE
    return Refusal(reason, **{**refusal.details, "seat": call.seat, "ms": abs(lead_ms)})
