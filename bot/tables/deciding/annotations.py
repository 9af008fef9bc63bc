"""What the bot notes on a table. None of it changes the game, and no person may ask for it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.engines.protocol import GameReason, Refusal
from bot.tables.table import AnyTable

# Each `kind` is written to the log. Stored logs hold it, so it must never change.


@dataclass(frozen=True, slots=True)
class NoteHint:
    user_id: int
    kind: ClassVar[str] = "hinted"


@dataclass(frozen=True, slots=True)
class NoteAttendance:
    """A player's action was refused, as after a lost race. It still shows that they came."""

    user_id: int
    kind: ClassVar[str] = "attended"


@dataclass(frozen=True, slots=True)
class NoteVoid:
    kind: ClassVar[str] = "voided"


@dataclass(frozen=True, slots=True)
class NoteAbsence:
    """Somebody's days away have changed. Every commit looks those up, so this one need do nothing else."""

    kind: ClassVar[str] = "absence"


Annotation = NoteHint | NoteAttendance | NoteVoid | NoteAbsence


def annotated(table: AnyTable, annotation: Annotation, now: float) -> AnyTable:
    if isinstance(annotation, NoteAbsence):
        return table
    if table.closing:
        if isinstance(annotation, NoteHint):  # The result has already been counted as won without hints.
            raise Refusal(GameReason.GAME_OVER)
        table = replace(table, revised_in=table.version + 1)
    if isinstance(annotation, NoteVoid):
        return replace(table, voided=True)
    seats = list(table.seats)
    if (seat := table.seat_of(annotation.user_id)) is not None:
        is_hint = isinstance(annotation, NoteHint)
        seats[seat] = replace(seats[seat], acted_at=now, hinted=seats[seat].hinted or is_hint)
    return replace(table, seats=tuple(seats))
