"""The moderators' log, and games as `/moderate void` offers them."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.catalogue import Catalogue
from bot.store.moderation import LogLine
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.paging import paging
from bot.ui.screen import TEXT_LIMIT, Screen, as_many_as_fit, lines
from bot.ui.tags import Tag

PAGE_SIZE = 8


def log_screen(log: Sequence[LogLine], tables: Mapping[int, AnyTable], page: int, say: Catalogue) -> Screen:
    """`log` has one line more than a page, if there is a next one."""
    texts = [
        "## " + say("log-title"),
        *(_line(line, tables.get(line.table_id or 0), say) for line in log[:PAGE_SIZE]),
    ]
    text = lines(*as_many_as_fit(texts, TEXT_LIMIT), None if log else say("log-empty"))
    pages = page + 1 + (len(log) > PAGE_SIZE)
    return Screen([text, *([paging(Tag("moderate.log"), page, pages, say)] if pages > 1 else [])])


def game_choice(table: AnyTable, winners: Sequence[int], say: Catalogue) -> str:
    """Plain text. A choice cannot show a time in its reader's zone."""
    when = datetime.fromtimestamp(table.changed_at, UTC).strftime("%m-%d %H:%M UTC")
    players = [
        ("🏆" if seat in winners else "") + wording.name(sitter, say, str)
        for seat, sitter in enumerate(table.seats)
    ]
    return f"{when} · {say(f'game-{table.game}')} · {', '.join(players)}"[:100]


def game_line(table: AnyTable, say: Catalogue) -> str:
    return f"{say(f'game-{table.game}')} · {wording.names(table.seats, say)} · `{table.id}`"


def _line(line: LogLine, table: AnyTable | None, say: Catalogue) -> str:
    def person(user_id: int | None) -> str:
        return say("forgotten-player") if user_id is None else wording.mention(user_id)

    what = say(f"log-{line.kind}", moderator=person(line.moderator_id), player=person(line.user_id))
    return lines(f"{wording.countdown(line.at)} {what}", f"-# {game_line(table, say)}" if table else None)
