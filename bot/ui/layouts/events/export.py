"""An event's standings and games, as files for a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from io import StringIO

from bot.community.tournaments.match import NOBODY, Decision
from bot.community.tournaments.scoring import points_of
from bot.community.tournaments.tournament import Format, Tournament
from bot.engines.protocol import Result
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.events.phrases import name_of, title
from bot.ui.screen import Download, Screen
from bot.words.catalogue import Catalogue

Line = Sequence[str | int]
Played = Sequence[tuple[AnyTable, Result | None]]

_MONTHS = "jan|ene|f[eé][bv]|m[aä]r|a[bpv]r|ma[iy]|ju[il]?n|jui?l|aug|ago|ao[uû]|sep|o[ck]t|nov|d[eéi][cz]"
_TRUTHS = "true|false|wahr|falsch|verdadero|falso|vrai|faux"
# Where a spreadsheet would see a formula, a number, a date or a truth value. A formula can also begin
# after a separator, since a spreadsheet that expects the other one splits the name there.
_NOT_TEXT = re.compile(
    rf"^(?=[\s\d!-/:-@€£¥−＝＋－＠]|(?:{_MONTHS})[^\W\d]*\W*\d|(?:{_TRUTHS})$)|(?<=[,;])(?=[\s\"]*[-=+@])",
    re.IGNORECASE,
)


def export_screen(event: Tournament, played: Played, say: Catalogue) -> Screen:
    games = _matches(event, played, say) if event.has_rounds else _arena_games(played, say)
    return Screen(
        [
            say("export-text", event=title(event, say)),
            Download("standings.csv", _file(_standings(event, say), say)),
            Download("games.csv", _file(games, say)),
        ]
    )


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would take it for anything else."""
    return _NOT_TEXT.sub("'", cell)


def _standings(event: Tournament, say: Catalogue) -> Iterator[Line]:
    extra = {Format.SWISS: "opponents_points", Format.KNOCKOUT: "reached"}.get(event.format)
    figures = ["points", "wins", "games", *([extra] if extra else [])]
    yield _headings(["rank", "player", "id", *figures], say)
    for rank, each in event.standings:
        user_id = as_text(str(each.user_id)) if each.user_id > 0 else ""  # As a number it would be rounded.
        yield [
            rank,
            name_of(event, each.user_id, say, as_text),
            user_id,
            *(getattr(each, name) for name in figures),
        ]


def _matches(event: Tournament, played: Played, say: Catalogue) -> Iterator[Line]:
    ended_at = {table.id: _time(table) for table, _ in played}
    yield [*_headings(["round", "outcome", "ended", "table"], say), *_seat_headings(2, say)]
    for match in event.matches:
        last = match.tables[-1] if match.tables else 0
        line: list[str | int] = [
            match.round,
            say(f"export-{match.decision or 'open'}"),
            ended_at.get(last, ""),
        ]
        line.append(as_text(str(last)) if last else "")
        for user_id, points in zip(match.players, match.points, strict=True):
            name = name_of(event, user_id, say, as_text)
            line += ["", ""] if user_id == NOBODY else [name, points if match.decision else ""]
        yield line


def _arena_games(played: Played, say: Catalogue) -> Iterator[Line]:
    seats = max((len(table.seats) for table, _ in played), default=2)
    yield [*_headings(["number", "outcome", "ended", "table"], say), *_seat_headings(seats, say)]
    for number, (table, result) in enumerate(played, 1):
        points = {} if table.voided else points_of(table.seats, table.closing, result)
        how = (Decision.PLAYED if points else Decision.VOID) if table.closing else "open"
        line: list[str | int] = [number, say(f"export-{how}"), _time(table), as_text(str(table.id))]
        for sitter in table.seats:
            line += [wording.name(sitter, say, as_text), points.get(sitter.user_id or 0, "")]
        yield line + ["", ""] * (seats - len(table.seats))


def _headings(names: Iterable[str], say: Catalogue) -> list[str]:
    return [say("export-" + name.replace("_", "-")) for name in names]


def _seat_headings(seats: int, say: Catalogue) -> list[str]:
    return [
        f"{heading} {seat + 1}" for seat in range(seats) for heading in _headings(["player", "points"], say)
    ]


def _time(table: AnyTable) -> str:
    return f"{datetime.fromtimestamp(table.changed_at, UTC):%Y-%m-%d %H:%M:%S}" if table.closing else ""


def _file(rows: Iterable[Line], say: Catalogue) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and the separator that goes with its language."""
    text = StringIO()
    csv.writer(text, delimiter=say("export-separator")).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
