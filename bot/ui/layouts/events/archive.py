"""Lists of events: `/tournament list`, the choice of one, and a player's trophies."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.community.tournaments.tournament import Tournament
from bot.tables.timing.uptime import Uptime
from bot.ui import wording
from bot.ui.layouts.events.phrases import link, name_of, title
from bot.ui.layouts.events.standings import state
from bot.ui.layouts.paging import paging
from bot.ui.screen import MENU_SIZE, TEXT_LIMIT, Block, Choice, Menu, Screen, as_many_as_fit, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

PAGE_SIZE = 8
_MOST_WINNERS = 2


def label(event: Tournament, zone: str, say: Catalogue) -> str:
    """An event as a choice, which can hold no timestamp."""
    when = datetime.fromtimestamp(event.began_at or event.starts_at, ZoneInfo(zone))
    return f"{title(event, say, str)} · {when:%Y-%m-%d %H:%M}"


def event_menu(events: Sequence[Tournament], tag: Tag, zone: str, say: Catalogue) -> Menu:
    choices = [Choice(label(each, zone, say), str(each.id)) for each in events[:MENU_SIZE]]
    return Menu(say("tournament-choose"), tag, choices)


def list_screen(
    events: Sequence[Tournament],
    uptime: Uptime,
    page: int,
    has_more: bool,
    zone: str,
    say: Catalogue,
) -> Screen:
    parts: dict[str, list[str]] = {"running": [], "coming": [], "past": []}
    for event in events:
        part = "past" if event.ended_at else "running" if event.began_at else "coming"
        about = _how_it_ended(event, say) if event.ended_at else state(event, event.closes_at(uptime), say)
        parts[part].append(f"- {link(event, say)} · {about}")
    texts = [
        text
        for part, listed in parts.items()
        if listed
        for text in (f"### {say(f'tournament-list-{part}')}", *listed)
    ]
    blocks: list[Block] = [lines(*as_many_as_fit(texts, TEXT_LIMIT)) or say("refusal-no-tournament")]
    if events:
        blocks.append(event_menu(events, Tag("tournament.chosen", "standings"), zone, say))
    return Screen([*blocks, *paging(Tag("tournament.list"), page, page + 1 + has_more, say)])


def _how_it_ended(event: Tournament, say: Catalogue) -> str:
    day, winners = wording.day(event.began_at or event.starts_at), event.winners
    if not winners:
        return f"{day} · {say('tournament-no-winner' if event.began_at else 'tournament-was-called-off')}"
    names = ", ".join(name_of(event, each.user_id, say) for each in winners[:_MOST_WINNERS])
    return f"{day} · 🥇 {names}" + (
        f" +{len(winners) - _MOST_WINNERS}" if len(winners) > _MOST_WINNERS else ""
    )


def trophy_lines(ranks: Sequence[int], latest: Sequence[tuple[int, Tournament]], say: Catalogue) -> str:
    """`ranks` are those of all of a player's podiums, and `latest` has a few with their events."""
    if not ranks:
        return ""
    return lines(
        "### " + say("stats-trophies"),
        " · ".join(f"{wording.medal(rank)} {count}" for rank, count in sorted(Counter(ranks).items())),
        *(
            f"-# {wording.medal(rank)} {link(event, say)} · {wording.day(event.ended_at or 0)}"
            for rank, event in latest
        ),
    )
