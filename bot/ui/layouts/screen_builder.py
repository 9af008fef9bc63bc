"""Builds a table's messages with its game's layout, which gets only what its reader may know."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from cachetools import LRUCache
from PIL.Image import Image

from bot.engines.protocol import Refusal, Seat
from bot.players.review import Review
from bot.render.picture import Picture
from bot.tables.finished.summary import Summary
from bot.tables.service import Tables
from bot.tables.table import ANNOUNCEMENT_SLOT, TABLE_SLOT, AnyTable
from bot.ui import wording
from bot.ui.layouts import announcement, ending, lobby
from bot.ui.layouts.scene import Layout, Scene, SharesDailies, ShowsReviews, SideMessage
from bot.ui.screen import Block, Screen
from bot.words.catalogue import Catalogue, catalogue

_REMEMBERED_DAILIES = 4096


class ScreenBuilder:
    def __init__(
        self, tables: Tables, layouts: Mapping[str, Layout[Any, Any]], live_games: Collection[str] = ()
    ) -> None:
        self._tables = tables
        self.layouts = layouts
        self.live_games = live_games
        """The names of the games that can be played at the live table."""
        self._squares: LRUCache[int, str] = LRUCache(_REMEMBERED_DAILIES)

    async def screen(self, table: AnyTable) -> Screen:
        """The table's own message."""
        layout, game = self.layouts[table.game], self._tables.games[table.game]
        if table.in_lobby:
            seats = game.engine.seats(table.options)
            return lobby.screen(self.scene(table), layout, seats, has_computer=game.computer is not None)
        if table.closing:
            summary = await self._tables.summary(table)
            return ending.screen(self.scene(table, summary=summary), layout)
        return self.playing(table)

    def playing(self, table: AnyTable) -> Screen:
        """The message of a game that is running."""
        layout, scene = self.layouts[table.game], self.scene(table)
        guest = table.venue.answers_only and not table.private
        blocks = [*(["-# " + scene.say("guest-notice")] if guest else []), *layout.playing(scene)]
        return Screen(blocks, pings=table.people if table.tournament else table.awaited)

    def title(self, table: AnyTable, say: Catalogue) -> str:
        return self.layouts[table.game].title(table.options, say)

    def name(self, table: AnyTable, say: Catalogue) -> str:
        """The title, with any date or lock that tells the table from others in its channel."""
        return self.scene(table, say=say).name(self.title(table, say))

    def url(self, table: AnyTable) -> str:
        post = table.posts.messages.get(TABLE_SLOT) if self.links_to_message(table) else None
        return wording.url(table.venue, post.message_id if post else None)

    def links_to_message(self, table: AnyTable) -> bool:
        """Whether days of chat may bury a table, so that a link to its channel is not enough."""
        return self._tables.is_unhurried(table) and not table.announced

    def deadline(self, table: AnyTable) -> float | None:
        """When a lobby closes, or time runs out for those whom a game waits for. `None` in a race."""
        game = self._tables.games[table.game]
        if table.in_lobby or game.is_unhurried(table.options):
            return self._tables.timekeeper.announced_deadline(table)
        return max(self._tables.deadlines_at(table).values(), default=None) if game.turn_seconds else None

    def side_messages(self, table: AnyTable) -> dict[str, SideMessage]:
        """The announcement, DMs and reminders that should exist now, by slot.

        A DM is in its reader's language, and a message in the channel is in the table's.
        """
        layout, wanted = self.layouts[table.game], {}
        if table.announced:
            scene = self.scene(table)
            screen = announcement.screen(scene, self.title(table, scene.say), self._tables.free_seats(table))
            wanted[ANNOUNCEMENT_SLOT] = SideMessage(screen, channel_id=table.venue.parent_id)
        if table.state is None:
            return wanted
        for seat, sitter in enumerate(table.seats):
            if sitter.user_id is None:
                continue
            for name, side in layout.side_messages(
                self.scene(table, seat, catalogue(sitter.language))
            ).items():
                if side.seat is None:
                    side = layout.side_messages(self.scene(table, seat))[name]
                wanted[f"{name}:{seat}"] = side
        return wanted

    def description(self, table: AnyTable, user_id: int, say: Catalogue) -> Screen:
        """The table in words, as one person may know it."""
        scene = self.scene(table, table.seat_of(user_id), say)
        if table.in_lobby:
            return Screen([lobby.roster(scene)])
        name = [f"-# {self.name(table, say)}"] if table.private and not scene.is_lesson else []
        screen = Screen([*name, *self.layouts[table.game].description(scene)])
        return screen.reworded(partial(say.with_labels_of, catalogue(table.venue.language))).in_words()

    async def replay(self, table: AnyTable, say: Catalogue) -> Picture:
        animate = partial(self.layouts[table.game].animate, say=catalogue(table.venue.language))
        gif = await self._tables.replay(table, animate)
        return Picture("replay.gif", say("replay-alt", game=self.title(table, say)), lambda: gif)

    def review_step(
        self, table: AnyTable, review: Review[Any], index: int, reader: int | None, say: Catalogue
    ) -> list[Block]:
        layout, seat = self.layouts[table.game], None if reader is None else table.seat_of(reader)
        assert isinstance(layout, ShowsReviews)
        return layout.reviewed(self.scene(table, say=say), review, index, seat)

    async def shared_daily(self, table: AnyTable, say: Catalogue) -> Screen:
        layout = self.layouts[table.game]
        assert isinstance(layout, SharesDailies)
        scene = self.scene(table, None, say, await self._tables.summary(table))
        return layout.shared_daily(scene, await self._tables.views(table))

    async def squares(self, table_id: int) -> str:
        """A finished daily in a few emojis. Empty if it can no longer be read."""
        if table_id not in self._squares:
            with suppress(Refusal):
                table = await self._tables.load(table_id)
                layout = self.layouts[table.game]
                assert isinstance(layout, SharesDailies)
                self._squares[table_id] = layout.squares(await self._tables.views(table))
        return self._squares.get(table_id, "")

    def covers(self, say: Catalogue) -> dict[str, Callable[[], Image]]:
        """For each game that has a cover, a function that draws a sample deal."""

        def draw(game: str, cover: Callable[[Any, Catalogue], Image]) -> Image:
            engine = self._tables.games[game].engine
            return cover(engine.view(engine.setup(1, [False, False], engine.options_type()), None), say)

        return {game: partial(draw, game, each.cover) for game, each in self.layouts.items() if each.cover}

    def scene(
        self,
        table: AnyTable,
        seat: Seat | None = None,
        say: Catalogue | None = None,
        summary: Summary | None = None,
    ) -> Scene[Any, Any]:
        say = say or catalogue(table.venue.language)
        return Scene.of(self._tables, table, seat, say, summary, table.game in self.live_games)
