"""Times the calls of a game in which players race, since its engine has no clock."""

from dataclasses import replace
from statistics import median

from bot.engines.protocol import Refusal, Seat, with_item
from bot.store.records.bests import Best
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable, Sitter, WinningCall

FASTEST_CALL = "fastest-call"
FASTEST_MEDIAN_MS = 700
_LONGEST_RACE_SECONDS = 30


def with_winning_call(table: AnyTable, seat: Seat, at: float) -> AnyTable:
    return replace(table, winning_call=WinningCall(seat, at, round(1000 * (at - table.changed_at))))


def with_call_scored(table: AnyTable, seat: Seat, at: float) -> AnyTable:
    """Note how fast a seat scored: the time to its call in a race, and otherwise to its answer."""
    call, sitter = table.winning_call, table.seats[seat]
    raced = call is not None and call.seat == seat
    took = call.reaction_ms if call and raced else round(1000 * (at - table.changed_at))
    sitter = replace(sitter, calls_ms=(*sitter.calls_ms, took))
    if raced and took > 0:
        sitter = replace(sitter, fastest_call_ms=min(took, sitter.fastest_call_ms or took))
    return replace(table, seats=with_item(table.seats, seat, sitter))


def is_too_fast(sitter: Sitter) -> bool:
    """Whether their scoring calls came faster than a person's."""
    return (
        sitter.user_id is not None and bool(sitter.calls_ms) and median(sitter.calls_ms) < FASTEST_MEDIAN_MS
    )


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
