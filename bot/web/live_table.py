"""Keeps track of the open pages, and shows each commit to those at its table."""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from bot.community.community import Community
from bot.community.membership import Visitor
from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.store import Store
from bot.tables.acting.rematch import Open
from bot.tables.feed import Update
from bot.tables.service import Tables
from bot.tables.table import AnyTable
from bot.tables.timing.clock import Alarm
from bot.web.allowance import Allowance
from bot.web.live_game import LiveGame
from bot.web.messages import Hello, LiveReason
from bot.web.page import GOING_AWAY, POLICY, Page, Socket, send
from bot.web.page_texts import refusal_text, words_for
from bot.web.viewed_table import ViewedTable

MOST_PAGES_OF_A_PERSON = 8
"""How many pages one person may have open at one table."""
MOST_WATCHERS = 200
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 40
"""These two are for all the pages of one person together."""
POLL_SECONDS = 0.4
"""How often the store is read for other processes' commits, which the feed does not carry."""
_POLLS_BETWEEN_SESSION_CHECKS = 5
_ENTERING_AT_ONCE = 2
"""How many pages are admitted at once, so that a crowd cannot keep the database from the games."""


class LiveTable:
    def __init__(
        self,
        tables: Tables,
        store: Store,
        community: Community,
        games: Mapping[str, LiveGame[Any, Any]],
        most_sockets: int,
        open_table: Open,
    ) -> None:
        self.tables = tables
        self.store = store
        self.is_running = False
        self.open_sockets = 0
        self.most_sockets = most_sockets
        self.open_table = open_table
        self.membership = community.membership
        self.share_daily = community.share_daily
        self._passes = community.passes
        self._allowances: WeakValueDictionary[int, Allowance] = WeakValueDictionary()
        self._asking_servers = asyncio.Lock()
        self._games = games
        self._viewed: dict[int, ViewedTable] = {}
        self._entering = asyncio.Semaphore(_ENTERING_AT_ONCE)
        self._next_poll: Alarm | None = None
        self._polls = 0

    def start(self) -> None:
        self.is_running = True
        self.tables.subscribe(self._follow, clocks=True)
        self._passes.on_end = lambda: self.tables.spawn(self._check_sessions(self._pages()))

    def stop(self) -> None:
        """Closes every page's socket. The pages reconnect by themselves."""
        self.is_running = False
        if self._next_poll:
            self._next_poll.cancel()
        for page in self._pages():
            page.stop()
            page.socket.close(GOING_AWAY)
        self._viewed.clear()

    async def enter(self, socket: Socket, hello: Hello) -> Page:
        """Admits a page. Refuses an ended session or one page too many, and can raise `StoreUnavailable`."""
        async with self._entering:
            self._require_running()
            holder, table = await self._passes.enter(hello.session, hello.link)
            if table.game not in self._games:
                raise Refusal(CommunityReason.NOT_PLAYED_LIVE)
            self._require_running()
            self._require_room(table, holder.user_id)
            allowance = self._allowances.setdefault(
                holder.user_id, Allowance(MESSAGES_A_SECOND, MESSAGES_AT_ONCE, self.tables.clock.now)
            )
            page = Page(self.tables, socket, holder, allowance, self._on_tick)
            send(socket, words=words_for(self._games[table.game], page.say))
            self._move_to_table(page, table)
            page.tick()
            self._keep_polling()
            # Catch up on what changed after the table was read, before the page was following it.
            await self._check_sessions([page])
            await self._check_versions([page.table_id])
        return page

    def leave(self, page: Page) -> None:
        if page.is_open:
            page.stop()
            self._remove_from_table(page)

    def set_away(self, page: Page, away: bool) -> None:
        if page.is_open and page.is_away != away:
            page.is_away = away
            page.update_visit()
            self.viewed_by(page).show_visitors()

    def viewed_by(self, page: Page) -> ViewedTable:
        return self._viewed[page.table_id]

    def show(self, table: AnyTable) -> None:
        if table.rematch_of in self._viewed and table.version == 0:
            for page in list(self._viewed[table.rematch_of].pages):
                self._move_to_table(page, table)
        if viewed := self._viewed.get(table.id):
            viewed.show_version(table)

    async def _follow(self, update: Update) -> None:
        self.show(update.table)

    def _pages(self) -> list[Page]:
        return [page for viewed in self._viewed.values() for page in viewed.pages]

    def _require_running(self) -> None:
        if not self.is_running:
            raise StoreUnavailable("the process is starting or stopping")

    def _require_room(self, table: AnyTable, user_id: int) -> None:
        viewed = self._viewed.get(table.id)
        there = [page.holder.user_id for page in viewed.pages] if viewed else []
        if there.count(user_id) >= MOST_PAGES_OF_A_PERSON:
            raise Refusal(LiveReason.TOO_MANY_PAGES, limit=MOST_PAGES_OF_A_PERSON)
        named = {*table.people, *table.invited}
        if user_id not in named and sum(other not in named for other in there) >= MOST_WATCHERS:
            raise Refusal(LiveReason.TOO_MANY_WATCHERS, limit=MOST_WATCHERS)

    def _move_to_table(self, page: Page, table: AnyTable) -> None:
        self._remove_from_table(page, push=False)
        if table.id not in self._viewed:
            self._viewed[table.id] = ViewedTable(self.tables, self._games[table.game], table)
        page.table_id = table.id
        page.update_visit()
        self._viewed[table.id].pages.append(page)
        self._viewed[table.id].show_visitors(newcomer=page)

    def _remove_from_table(self, page: Page, push: bool = True) -> None:
        if viewed := self._viewed.get(page.table_id):
            viewed.pages.remove(page)
            if not viewed.pages:
                del self._viewed[page.table_id]
            elif push:
                viewed.show_visitors()

    def _on_tick(self, page: Page) -> None:
        if page.is_silent:
            self.leave(page)
            page.socket.close(GOING_AWAY)
        else:
            self.show(self.viewed_by(page).table)  # An outage stops and starts clocks without a commit.

    def _keep_polling(self) -> None:
        if self._next_poll is None and self._viewed:
            self._next_poll = self.tables.clock.call_later(
                POLL_SECONDS, lambda: self.tables.spawn(self._poll())
            )

    async def _poll(self) -> None:
        try:
            self._polls += 1
            if self.store.is_shared:
                await self._check_versions(list(self._viewed))
            if self._polls % _POLLS_BETWEEN_SESSION_CHECKS == 0:
                await self._check_sessions(self._pages())
                self.tables.spawn(self._check_members())
        finally:
            self._next_poll = None
            self._keep_polling()

    async def _check_versions(self, table_ids: Collection[int]) -> None:
        with suppress(StoreUnavailable):
            for table_id, (version, shown_at) in (await self.store.games.progress(table_ids)).items():
                known = self._viewed[table_id].table if table_id in self._viewed else None
                if known and (version, bool(shown_at)) > (known.version, known.clocks_run):
                    with suppress(Refusal):
                        self.show(await self.tables.load(table_id))

    async def _check_members(self) -> None:
        """Ends the sessions of people who can no longer see the table's channel."""
        if self._asking_servers.locked():
            return
        async with self._asking_servers:
            visits = {
                (Visitor(self.viewed_by(each).table.venue, each.holder.user_id), each.table_id)
                for each in self._pages()
            }
            await self.membership.refresh({visitor for visitor, _ in visits})
            for visitor, table_id in visits:
                if not self.membership.of(visitor).has_access:
                    with suppress(StoreUnavailable):
                        await self._passes.end(visitor.user_id, table_id=table_id)

    async def _check_sessions(self, pages: Collection[Page]) -> None:
        with suppress(StoreUnavailable):
            table_ids = await self.store.passes.tables_of({page.holder.hash for page in pages})
            for page in pages:
                table_id = table_ids.get(page.holder.hash)
                blocked = self.tables.access_rules.why_blocked(page.holder.guild_id, page.holder.user_id)
                if (table_id is None or blocked) and page.is_open:
                    self.leave(page)
                    refusal = Refusal(blocked or CommunityReason.SESSION_ENDED)
                    send(page.socket, bye=refusal_text(refusal, page.say))
                    page.socket.close(POLICY)
                elif table_id and table_id > page.table_id:  # A rematch, whose id is always the greater.
                    with suppress(Refusal):
                        table = await self.tables.load(table_id)
                        if page.is_open and table_id > page.table_id:
                            self._move_to_table(page, table)
