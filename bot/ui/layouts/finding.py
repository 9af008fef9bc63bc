"""Lists of tables: the answer to `/games`, and the choice of a table to end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.community.finding import Listing
from bot.community.tournaments.tournament import Tournament
from bot.store.schema import NO_GUILD
from bot.tables.table import AnyTable
from bot.ui import wording
from bot.ui.layouts.events.phrases import link as event_link
from bot.ui.layouts.leaving import cancel_button
from bot.ui.layouts.paging import and_more
from bot.ui.layouts.screen_builder import ScreenBuilder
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


@dataclass(frozen=True, slots=True)
class TableLines:
    """Writes a table as one line of a list, for one reader."""

    screens: ScreenBuilder
    say: Catalogue
    reader: int
    server_names: Mapping[int, str] | None = None
    """For a list that spans servers: those of their names that are known."""

    def plain(self, table: AnyTable) -> str:
        players = wording.opponents(table, self.reader, self.say)
        link = f"[{self.screens.name(table, self.say)}]({self.screens.url(table)})"
        return " · ".join(filter(None, [link, self._place(table), players]))

    def own(self, table: AnyTable) -> str:
        """With the time at which a turn, a lobby or a duel runs out."""
        deadline = self.screens.deadline(table)
        return self.plain(table) + (f" · ⏳ {wording.countdown(deadline)}" if deadline else "")

    def waiting(self, table: AnyTable) -> str:
        return f"**{self.say('games-your-move')}** · {self.own(table)}"

    def _place(self, table: AnyTable) -> str | None:
        venue = table.venue
        if self.server_names is None:  # The name of a table's own thread would repeat its game and its host.
            return None if table.announced else wording.channel(venue.channel_id)
        if name := self.server_names.get(venue.guild_id):
            return wording.escaped_name(name)
        return None if venue.guild_id == NO_GUILD else wording.channel(venue.outer_channel_id)


def games_screen(
    listing: Listing, events: Sequence[Tournament], write: TableLines, free_seats: Callable[[AnyTable], int]
) -> Screen:
    say = write.say
    own = [*map(write.waiting, listing.waiting), *map(write.own, listing.own)]
    to_join = [
        f"{write.plain(each)} · {say('announcement-seats', free=free_seats(each))}"
        for each in listing.to_join
    ]
    to_watch = list(map(write.plain, listing.to_watch))
    parts = [
        ("games-own", own, len(own)),
        ("games-to-join", to_join, _MOST_OF_OTHERS),
        ("games-to-watch", to_watch, _MOST_OF_OTHERS),
    ]
    text = lines(*(f"🏆 {event_link(each, say)}" for each in events))
    for index, (heading, texts, most) in enumerate(parts):
        room = TEXT_LIMIT - len(text) - _ROOM_FOR_EACH_PART * (len(parts) - index - 1) - 100
        shown = as_many_as_fit([f"- {each}" for each in texts[:most]], room)
        more = and_more(len(texts) - len(shown), say)
        text = lines(text, "### " + say(heading) if texts else None, *shown, more)
    return Screen([text or say("games-none" if write.server_names is None else "games-none-anywhere")])


def end_screen(tables: Sequence[AnyTable], title: Title, say: Catalogue) -> Screen:
    """Asks which of the tables in a channel and its threads to end."""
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


def way_to_table(table: AnyTable, text: str, screens: ScreenBuilder, say: Catalogue) -> Screen:
    """The catalogue's `text`, which names the table's thread, above a link to it."""
    link = Link(say("button-to-table"), screens.url(table))
    return Screen([say(text, thread=wording.channel(table.venue.channel_id)), Row([link])])


def next_table_screen(
    waiting: Sequence[AnyTable], user_id: int, screens: ScreenBuilder, say: Catalogue
) -> Screen:
    """Offers the first of the tables that wait for a person."""
    table = waiting[0]
    text = say(
        "next-table",
        table=" · ".join(filter(None, [screens.title(table, say), wording.opponents(table, user_id, say)])),
        more=len(waiting) - 1,
    )
    return Screen([text, Row([Link(say("button-next-table"), screens.url(table))])])
