"""The live table on a real database and a test's clock, with pages that need no network."""

import asyncio
from dataclasses import replace

from bot.community.daily import daily_game, open_daily
from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.games import LIVE_GAMES
from bot.store import schema
from bot.tables.requests import Opening
from bot.tables.table import Venue
from bot.web.connection import Connection
from bot.web.live_table import LiveTable
from bot.words.catalogue import catalogue
from support.community.room import CommunityRoom
from support.live.client import Client
from support.room import GUILD
from support.triovision.answers import right_answer

ADDRESS = "https://play.example.com"


class LiveRoom(CommunityRoom):
    """Its chat shows what nobody pressed for, and with `chat_is_up` off it shows nothing."""

    def __init__(self, database, **details):
        super().__init__(database, **details)
        self.database, self.chat_is_up = database, True
        self.passes = self.community.passes
        self.passes.address = ADDRESS
        self.live = LiveTable(
            self.tables, self.store, self.community, LIVE_GAMES, most_sockets=4, open_table=self.tables.open
        )
        self.live.start()

    async def __aexit__(self, *_):
        self.live.stop()
        await self.wait(1)
        await super().__aexit__()

    async def _follow(self, update):
        if self.chat_is_up:
            await super()._follow(update)

    async def link(self, user_id, table, **details):
        return await self.passes.link(self.press(user_id, **details), table)

    async def connect(self, link, session=None, delay=None):
        page = RoomClient(self, link, session, delay)
        page.send(**page.hello)
        await self.wait(2 if delay else 0)
        return page

    async def page(self, user_id, table, delay=None, **details):
        return await self.connect(await self.link(user_id, table, **details), delay=delay)

    async def pages(self, table):
        """One for each seat, in their order."""
        return [await self.page(user_id, table) for user_id in table.people]

    async def daily(self, user_id, **details):
        game = daily_game(self.tables)
        opening = Opening(game.engine.name, game.daily, Venue(GUILD, 7), start_at_once=True)
        return await self.show(
            await open_daily(self.tables, self.press(user_id, **details), opening, self.store)
        )

    async def solve(self, table, seconds_a_card=2):
        """Plays a solo game to its end."""
        table = await self.load(table)
        while not table.closing:
            await self.wait(seconds_a_card)
            table = await self.act(table.people[0], table, right_answer(table.state))
        await self.wait(0)
        return table

    def begin(self, press, table, action):
        """A press in the chat, not waited for, since only the clock ends a race."""
        self.tables.spawn(self.tables.act_unasked(table.id, action, press))

    async def rig(self, table, **state):
        """Before a page has the table open."""
        table = replace(table, state=replace(table.state, **state))
        snapshot = self.tables.games[table.game].dump_table(table)
        await self.database.write(schema.tables.update().filter_by(id=table.id).values(snapshot=snapshot))
        return table

    async def wait(self, seconds):
        await self.clock.advance(seconds, self._settled)

    async def _settled(self):
        """Until all that is left waits for a race's window, which only the clock can close."""
        was_idle = False
        while True:
            for _ in range(4):
                await asyncio.sleep(0)
            busy = [each for each in self.tables._tasks._tasks if not _is_racing(each.get_coro())]
            if busy:
                await asyncio.wait(busy, timeout=0.0005)
            elif was_idle:  # Twice, since a window of no length closes by itself.
                return
            was_idle = not busy


def _is_racing(work):
    names = []
    while hasattr(work, "cr_await"):
        names.append(work.__qualname__)
        work = work.cr_await
    return names[-1] == "Races.wait" or names[:2] == ["Connection._answer", "_ContextManagerMixin.__aenter__"]


class RoomClient(Client):
    """`delay` gives the seconds that each message takes, one way. They keep their order, as over TCP."""

    def __init__(self, room, link, session, delay):
        super().__init__(link, session)
        self.room, self._delay, self._last_arrival = room, delay, {}
        self._reading = asyncio.Lock()
        self.connection = Connection(room.live, _Socket(self), catalogue())
        self.is_deaf = False
        self.on_frame = lambda: None

    def carry(self, direction, arrive):
        if not self._delay:
            return arrive()
        clock = self.room.clock
        at = max(clock.now() + self._delay(), self._last_arrival.get(direction, 0)) + 1e-6
        self._last_arrival[direction] = at
        return clock.call_later(at - clock.now(), arrive)

    def send_text(self, text):
        async def receive():
            async with self._reading:
                await self.connection.receive(text)

        self.carry("up", lambda: self.room.tables.spawn(receive()))

    def hear(self, text):
        if not self.is_deaf:
            before = self.frame
            super().hear(text)
            if self.frame != before:
                self.on_frame()

    async def do(self, action, seconds=0):
        """Its refusal, or `None`."""
        sent = self.begin(action)
        await self.room.wait(seconds)
        return self.answers[sent]


class _Socket:
    def __init__(self, client):
        self._client = client

    def send(self, text):
        self._client.carry("down", lambda: self._client.hear(text))

    def close(self, code):
        self._client.closed = code


def quiet_move(table):
    """In Twin Win, one that builds nothing, as a page sends it."""
    board = table.state.board
    return move_text(next(move for move in legal_moves(board) if not formations(move_top(board, move))))


def move_text(move):
    return f"move {move.source} {move.target}"
