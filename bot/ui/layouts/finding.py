"""Lists of tables: the answer to `/games`, and the choice of a table to end."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.community.finding import Listing
from bot.community.tournaments.tournament import STANDINGS_SLOT, Tournament
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.leaving import cancel_button
from bot.ui.layouts.paging import and_more
from bot.ui.screen import (
    MENU_SIZE,
    TEXT_LIMIT,
    Button,
    Choice,
    Link,
    Menu,
    Row,
    Screen,
    as_many_as_fit,
    lines,
)
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

Title = Callable[[AnyTable, Catalogue], str]

_MOST_OF_OTHERS = 10
_ROOM_FOR_EACH_PART = 500
"""Characters kept free for each later section, so that a long section does not crowd out the next."""


def games_screen(
    listing: Listing,
    tournament: Tournament | None,
    title: Title,
    free_seats: Callable[[AnyTable], int],
    say: Catalogue,
) -> Screen:
    def line(table: AnyTable, before: str = "", after: str = "") -> str:
        link = f"[{title(table, say)}]({wording.url(table.venue)})"
        # The name of a table's own thread would only repeat its game and its host.
        place = "" if table.announced else f" · {wording.channel(table.venue.channel_id)}"
        return f"- {before}{link}{place} · {wording.names(table.seats, say)}{after}"

    own = [
        *(line(each, f"**{say('games-your-move')}** · ") for each in listing.waiting),
        *map(line, listing.own),
    ]
    to_join = [
        line(each, after=" · " + say("announcement-seats", free=free_seats(each))) for each in listing.to_join
    ]
    parts = [
        ("games-own", own, len(own)),
        ("games-to-join", to_join, _MOST_OF_OTHERS),
        ("games-to-watch", list(map(line, listing.to_watch)), _MOST_OF_OTHERS),
    ]
    text = _tournament_line(tournament, say) if tournament else ""
    for index, (heading, texts, most) in enumerate(parts):
        room = TEXT_LIMIT - len(text) - _ROOM_FOR_EACH_PART * (len(parts) - index - 1) - 100
        shown = as_many_as_fit(texts[:most], room)
        more = and_more(len(texts) - len(shown), say)
        text = lines(text, "### " + say(heading) if texts else None, *shown, more)
    return Screen([text or say("games-none")])


def end_screen(tables: Sequence[AnyTable], title: Title, say: Catalogue) -> Screen:
    """Asks which of the tables in a channel's threads to end."""
    choices = [
        Choice(title(table, say), str(table.id), wording.names(table.seats, say, str)[:100])
        for table in tables[:MENU_SIZE]
    ]
    end_all = Button(say("button-end-all"), Tag("end-threads"), ButtonStyle.danger)
    return Screen(
        [
            say("end-question", tables=len(tables)),
            Menu(say("end-choose"), Tag("end-thread"), choices),
            Row([end_all, cancel_button(say)]),
        ]
    )


def _tournament_line(tournament: Tournament, say: Catalogue) -> str:
    post = tournament.all_posts.messages.get(STANDINGS_SLOT)
    title = say("tournament-title", game=say(f"game-{tournament.game}"))
    return f"🏆 [{title}]({wording.url(tournament.venue, post.message_id if post else None)})"


def way_to_table(table: AnyTable, text: str, say: Catalogue) -> Screen:
    """The catalogue's `text`, which names the table's thread, above a link to it."""
    link = Link(say("button-to-table"), wording.url(table.venue))
    return Screen([say(text, thread=wording.channel(table.venue.channel_id)), Row([link])])
