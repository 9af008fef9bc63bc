"""Shows a table's latest version on the pages that have it open. Older versions are ignored."""

from contextlib import suppress
from typing import Any

from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.tables.finished.summary import Summary
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.web.allowance import Allowance
from bot.web.frames import Timing, frame_of
from bot.web.live_game import STOPWATCH, Frame, LiveGame
from bot.web.page import Page

_CLOCK_TOLERANCE_SECONDS = 0.5
_PRESENCE_UPDATES = (1, 12)
"""How often pages are told that a player has come or gone: times a second, and times at once."""


class ViewedTable:
    def __init__(self, tables: Tables, game: LiveGame[Any, Any], table: AnyTable) -> None:
        self._tables = tables
        self._timings: dict[str, Timing] = {}
        self._summary: Summary | None = None
        self._summary_version = -1
        self._version_being_marked: int | None = None
        self._players_here: set[int] = set()
        self._presence_updates = Allowance(*_PRESENCE_UPDATES, tables.clock.now)
        self.game = game
        self.table = table
        self.pages: list[Page] = []

    def show_version(self, table: AnyTable, actor: Page | None = None, **answer: object) -> None:
        """Shows a version if it is new. The `actor`'s page gets its `answer` in the same message."""
        is_new = table.version > self.table.version
        if is_new or (table.version == self.table.version and table.clocks_run):
            self.table = table
        if self._update_timings() or is_new or self._should_show_presence():
            self.push(actor, **answer)
        elif actor:
            self._push_to([actor], actor, **answer)
        elif not table.clocks_run:
            self._start_clocks()

    def show_visitors(self, newcomer: Page | None = None) -> None:
        """Call this after a page has come, gone or been hidden. Others are told only of players' pages."""
        self.show_version(self.table, newcomer)

    def push(self, actor: Page | None = None, **answer: object) -> None:
        self._update_timings()
        self._players_here = self._find_players_here()
        # The actor has seen the move already, and the others are waiting for it.
        self._push_to(sorted(self.pages, key=lambda page: page is actor), actor, **answer)

    def _find_players_here(self) -> set[int]:
        return self._tables.presence.people(self.table.id).intersection(self.table.people)

    def _should_show_presence(self) -> bool:
        """Whether to tell that players have come or gone. Over the rate limit, that waits for a tick."""
        return self._find_players_here() != self._players_here and self._presence_updates.take()

    def _push_to(self, pages: list[Page], actor: Page | None, **answer: object) -> None:
        table, watchers = self.table, dict[str, Frame]()
        for page in pages:
            is_named = page.holder.user_id in (*table.people, *table.invited)
            frame = None if is_named else watchers.get(page.say.language)
            if frame is None:
                frame = frame_of(
                    self._tables, self.game, table, page.press(), page.say, self._timings, self._summary
                )
            if not is_named:
                watchers[page.say.language] = frame
            page.show(frame, **(answer if page is actor else {}))
        self._start_clocks()
        if table.closing and self._summary_version < table.version:
            self._summary_version = table.version
            self._tables.spawn(self._add_summary(table))

    def _update_timings(self) -> bool:
        """Updates the clocks, and returns whether one has started, stopped or visibly moved."""
        tables, table, before = self._tables, self.table, self._timings
        self._timings = {}
        if not tables.waits_out_outage(table):
            deadlines, starts_now = tables.deadlines_at(table), tables.presence.is_complete(table)
            for countdown in table.countdowns:
                name = countdown.key.partition(":")[0]
                ends = round(deadlines[name], 2) if starts_now or countdown.since is not None else None
                shown = before[name].ends if name in before else None
                is_near = ends and shown and abs(ends - shown) < _CLOCK_TOLERANCE_SECONDS
                self._timings[name] = Timing(countdown.seconds, shown if is_near else ends)
        if len(table.seats) == 1:
            self._timings[STOPWATCH] = self._stopwatch()
        return self._timings != before

    def _stopwatch(self) -> Timing:
        table, now = self.table, self._tables.clock.now()
        if table.began is None:
            return Timing(0, None)
        played = self._tables.time_played(table, now)
        return Timing(0, None, since=round(now - played, 1))

    def _start_clocks(self) -> None:
        """Starts the clocks if every player is live. Otherwise the chat does, once it shows the version."""
        table = self.table
        if (
            not table.clocks_run
            and self._version_being_marked != table.version
            and self._tables.presence.is_complete(table)
        ):
            self._version_being_marked = table.version
            self._tables.spawn(self._mark_shown(table))

    async def _mark_shown(self, table: AnyTable) -> None:
        with suppress(Refusal, StoreUnavailable):  # A sweep repeats the version.
            await self._tables.mark_shown(table.id, table.version)
        if self._version_being_marked == table.version:
            self._version_being_marked = None

    async def _add_summary(self, table: AnyTable) -> None:
        with suppress(StoreUnavailable):
            self._summary = await self._tables.summary(table)
            self.push()
