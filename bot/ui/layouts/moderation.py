"""The moderators' log, and games as `/moderate void` offers them."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.community.tournaments.tournament import Tournament
from bot.store.records.periods import date_of
from bot.store.servers.moderation import LogLine
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.events.phrases import link
from bot.ui.layouts.paging import paging
from bot.ui.screen import TEXT_LIMIT, Screen, as_many_as_fit, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue
from bot.words.phrases import shortened

PAGE_SIZE = 8
_CHOICE_LENGTH = 100
_MOST_NAMES = 6


def log_screen(
    log: Sequence[LogLine],
    tables: Mapping[int, AnyTable],
    events: Mapping[int, Tournament],
    names: Mapping[int, str],
    page: int,
    say: Catalogue,
) -> Screen:
    """A page of the log. If there is a next page, `log` must include its first line."""
    subjects = {each.id: game_line(each, say) for each in tables.values()}
    subjects |= {each.id: link(each, say) for each in events.values()}
    texts = [
        "## " + say("log-title"),
        *(_line(line, subjects.get(line.table_id or 0), names, say) for line in log[:PAGE_SIZE]),
    ]
    text = lines(*as_many_as_fit(texts, TEXT_LIMIT), None if log else say("log-empty"))
    pages = page + 1 + (len(log) > PAGE_SIZE)
    return Screen([text, *paging(Tag("moderate.log"), page, pages, say)])


def game_choice(table: AnyTable, winners: Sequence[int], say: Catalogue) -> str:
    """A game as an autocomplete choice, with the names first, since a phone shows only its beginning.

    Its time is in UTC, since choices cannot hold timestamps.
    """
    when = datetime.fromtimestamp(table.changed_at, UTC).strftime("%m-%d %H:%M UTC")
    rest = f" · {_game(table, say)} · {when}"
    seats = sorted(range(len(table.seats)), key=lambda seat: seat not in winners)
    names = [("🏆" if seat in winners else "") + wording.name(table.seats[seat], say, str) for seat in seats]
    more = f" +{len(names) - _MOST_NAMES}" if len(names) > _MOST_NAMES else ""
    return _evenly_cut(names[:_MOST_NAMES], _CHOICE_LENGTH - len(more + rest)) + more + rest


def _evenly_cut(names: Sequence[str], room: int) -> str:
    """The names in a list. If it would be too long, the longest ones are shortened, and none is left out."""
    lists = (", ".join(shortened(name, most) for name in names) for most in range(room, 0, -1))
    return next(each for each in lists if len(each) <= room)


def game_line(table: AnyTable, say: Catalogue) -> str:
    return f"{_game(table, say)} · {wording.names(table.seats, say)} · `{table.id}`"


def _game(table: AnyTable, say: Catalogue) -> str:
    if table.day is None:
        return say(f"game-{table.game}")
    return say(f"{table.game}-daily-title", date=date_of(table.day))


def _line(line: LogLine, subject: str | None, names: Mapping[int, str], say: Catalogue) -> str:
    def person(user_id: int | None) -> str:
        if user_id is None:
            return say("forgotten-player")
        mention = wording.mention(user_id)  # Discord shows a name only if the reader has seen it lately.
        return f"{wording.escaped_name(names[user_id])} ({mention})" if user_id in names else mention

    what = say(f"log-{line.kind}", moderator=person(line.moderator_id), player=person(line.user_id))
    return lines(f"{wording.countdown(line.at)} {what}", subject and f"-# {subject}")
