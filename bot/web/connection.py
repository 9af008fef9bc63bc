"""Turns the messages of one socket into actions at its table."""

import hashlib
import logging
from dataclasses import replace

from bot.community.membership import Visitor
from bot.engines.protocol import GameReason, Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.games import Duplicate
from bot.tables.acting.rematch import rematch
from bot.tables.requests import Join, Press, TableReason
from bot.tables.table import AnyTable
from bot.web import messages
from bot.web.frames import REMATCH, SHARE, TABLE_ACTIONS
from bot.web.live_table import LiveTable
from bot.web.messages import Act, Away, Hello, LiveReason, Pong
from bot.web.page import POLICY, TRY_LATER, Page, Socket, send
from bot.web.page_texts import refusal_text
from bot.words.catalogue import Catalogue

log = logging.getLogger(__name__)

MOST_WAITING_ACTIONS = 8
_VALID_ON_ANY_POSITION = ("join", "decline", "start", "leave", "resign", "hand-over")


class Connection:
    """Reads a socket's messages in order. `say` is the browser's language, used until it has a session."""

    def __init__(self, live: LiveTable, socket: Socket, say: Catalogue) -> None:
        self._live = live
        self._tables = live.tables
        self._socket = socket
        self._say = say
        self._is_refused = False
        self.page: Page | None = None

    async def receive(self, text: object) -> None:
        """Handles a message. Only the first is awaited, so that each later one is timed as it arrives."""
        if self._is_refused or (self.page and not self.page.is_open):
            return
        if self.page is None:
            await self._enter(text)
        elif self.page.allowance.take():
            self._dispatch(self.page, text)
        else:
            self._refuse(POLICY)

    def allow_control_frame(self) -> bool:
        """Counts a WebSocket ping or pong toward the rate limit. False if the socket has been closed."""
        if not (self._is_refused or (self.page and self.page.allowance.take())):
            self._refuse(POLICY)
        return not self._is_refused

    def closed(self) -> None:
        if self.page:
            self._live.leave(self.page)

    def _refuse(self, code: int) -> None:
        self._is_refused = True
        self.closed()
        self._socket.close(code)

    async def _enter(self, text: object) -> None:
        try:
            hello = messages.read(text)
            if not isinstance(hello, Hello):
                raise Refusal(LiveReason.UNREADABLE)
            self.page = await self._live.enter(self._socket, hello)
        except Refusal as refusal:
            send(self._socket, bye=refusal_text(refusal, self._say))
            self._refuse(POLICY)
        except StoreUnavailable:
            self._refuse(TRY_LATER)

    def _dispatch(self, page: Page, text: object) -> None:
        try:
            match messages.read(text):
                case Pong(pong=number):
                    page.pong(number)
                case Away(away=away):
                    self._live.set_away(page, away)
                case Act() if page.waiting_actions >= MOST_WAITING_ACTIONS:
                    self._refuse(POLICY)
                case Act() as act:
                    page.waiting_actions += 1
                    game = self._live.viewed_by(page).game
                    always_valid = act.do in (*_VALID_ON_ANY_POSITION, *game.valid_on_any_position)
                    press = page.press(_action_id(page, act), None if always_valid else act.seen)
                    self._tables.spawn(self._answer(page, act, press))
                case _:
                    raise Refusal(LiveReason.UNREADABLE)
        except Refusal as refusal:
            send(self._socket, refused=refusal_text(refusal, page.say))

    async def _answer(self, page: Page, act: Act, press: Press) -> None:
        async with page.action_lock:
            table, answer = None, {"done": act.id}
            try:
                table = await self._act_once(page, act, press) if page.is_open else None
                if act.do == SHARE:
                    answer["confirmed"] = page.say("live-shared")
            except Refusal as refusal:
                answer["refused"] = refusal_text(refusal, page.say)
            except StoreUnavailable as error:
                self._tables.uptime.note_failure()
                log.warning("table=%d: the database is unavailable: %s", page.table_id, error)
                answer["refused"] = page.say("database-unavailable")
            except Exception:
                log.exception("table=%d: a live action failed", page.table_id)
                answer["refused"] = page.say("live-unexpected-error")
            page.waiting_actions -= 1
            if table and table.id != page.table_id:
                self._live.show(table)
            if page.is_open:
                viewed = self._live.viewed_by(page)
                viewed.show_version(
                    table if table and table.id == page.table_id else viewed.table, page, **answer
                )

    async def _act_once(self, page: Page, act: Act, press: Press) -> AnyTable | None:
        """The table after an action, or `None` if the action is a repeat of one that was applied."""
        try:
            return await self._act(page, act, press)
        except (Refusal, Duplicate):
            if await self._tables.has_applied(press):
                return None
            raise

    async def _act(self, page: Page, act: Act, press: Press) -> AnyTable:
        viewed = self._live.viewed_by(page)
        await self._live.membership.require_may_act(Visitor(viewed.table.venue, press.user_id))
        table = viewed.table
        if act.do == REMATCH:
            return await self._rematch(table, act, replace(press, seen=None))
        if int(act.table) != table.id:
            raise Refusal(GameReason.OUTDATED)
        if act.do == SHARE:
            await self._live.share_daily(press, table)
            return table
        action = TABLE_ACTIONS.get(act.do) or viewed.game.read(act.do.split(" "))
        if action is None:
            raise Refusal(LiveReason.UNREADABLE)
        return await self._tables.act(press, table.id, action)

    async def _rematch(self, table: AnyTable, act: Act, press: Press) -> AnyTable:
        if table.rematch_of == int(act.table):  # Somebody else pressed it a moment sooner.
            return await self._tables.act(press, table.id, Join())
        if not table.closing:
            raise Refusal(TableReason.NOT_OVER)
        if table.tournament or table.state is None:
            raise Refusal(LiveReason.REMATCH_IN_CHAT)
        settings = await self._live.store.servers.settings(table.venue.guild_id)
        venue = replace(table.venue, slow_clocks=settings.slow_clocks, all_icons=settings.all_icons)
        return await rematch(
            self._tables, press, table, venue, dict(table.jobs_at_end), self._live.open_table
        )


def _action_id(page: Page, act: Act) -> int:
    """An action's id in the log. It is negative, so that it cannot equal an interaction id of Discord's."""
    digest = hashlib.blake2b(f"{page.holder.hash} {act.id}".encode(), digest_size=8).digest()
    return -1 - (int.from_bytes(digest) >> 1)
