"""The table service on a real database, with a subscriber that stands for the chat."""

from dataclasses import replace
from itertools import count

import pytest

from bot.engines.protocol import Leave, Refusal
from bot.engines.triovision import state as triovision
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.twinwin import state as twinwin
from bot.engines.twinwin.engine import TWIN_WIN, turn_seconds
from bot.players.pool import SearchPool
from bot.store.shards import Shards
from bot.store.store import Store
from bot.tables.acting.limits import Limits
from bot.tables.game import Game
from bot.tables.requests import Join, Opening, Press, Start
from bot.tables.service import Pacing, Tables
from bot.tables.table import Posts, Venue
from bot.triovision.record import TRIOVISION_RECORD
from bot.twinwin.computer.opponent import TwinWinComputer
from bot.twinwin.record import TWIN_WIN_RECORD
from support.clock import FakeClock, settled

GUILD = 5 << 22
ELSEWHERE = 6 << 22
GAMES = (
    Game(
        TWIN_WIN,
        TwinWinComputer(budget=200),
        tournament=TWIN_WIN_RECORD.game.tournament,
        turn_seconds=turn_seconds,
    ),
    TRIOVISION_RECORD.game,
)
_ids = count(1 << 40)


def refused(reason):
    return pytest.raises(Refusal, match=f"^{reason}$")


class InlinePool(SearchPool):
    """Searches on the spot, so that a busy machine cannot make one late."""

    def __init__(self):
        super().__init__(patience=3600)

    def warm_up(self, computer):
        pass

    async def _run(self, work, computer):
        return work()


class Room:
    def __init__(
        self,
        database,
        *,
        clock=None,
        games=GAMES,
        shards=None,
        limits=None,
        window=0,
        sweep=60,
        platform=None,
    ):
        self.clock = clock or FakeClock()
        self.store = Store(database, shards or Shards())
        limits = limits or Limits(actions_per_second=10_000)
        self.tables = Tables(
            self.store,
            games,
            self.clock,
            InlinePool(),
            limits,
            Pacing(window, sweep),
            count(1).__next__,
            platform,
        )
        self.told = []

    async def __aenter__(self):
        self.tables.uptime.set_connected(True)
        self.unsubscribe = self.tables.subscribe(self._follow, posts=True)
        await self.tables.start()
        await settled(self.tables)
        return self

    async def __aexit__(self, *_):
        await self.tables.stop()

    async def _follow(self, update):
        if not update.press:
            self.told.append(update.table)
            await self.show(update.table)

    async def show(self, table):
        posts = Posts(table.version, self.clock.now())
        await self.tables.shown(table, posts)
        return table.with_posts(posts)

    def press(self, user_id, **details):
        return replace(Press(user_id, f"player {user_id}", next(_ids), self.clock.now()), **details)

    async def open(self, game, options, host=1, channel=None, guild=GUILD, venue=None, **details):
        venue = venue or Venue(guild, channel or next(_ids))
        return await self.show(
            await self.tables.open(self.press(host), Opening(game, options, venue, **details))
        )

    async def act(self, user_id, table, action, **details):
        return await self.show(await self.tables.act(self.press(user_id, **details), table.id, action))

    async def start(self, game, options, people, **details):
        table = await self.open(game, options, people[0], **details)
        for user_id in people[1:]:
            await self.act(user_id, table, Join())
        return await self.act(people[0], table, Start())

    async def twin_win(self, people=(1, 2), pace=twinwin.Pace.LIVE, **details):
        return await self.start(TWIN_WIN.name, twinwin.Options(pace), people, **details)

    async def triovision(self, people=(1, 2), options=None, **details):
        return await self.start(TRIOVISION.name, options or triovision.Options(), people, **details)

    async def played_round(self, table):
        """Twin Win after a turn of swaps by everybody, so that its result is rated."""
        table = await self.load(table)
        for _ in range(2 * len(table.seats)):
            table = await self.act(table.seats[table.state.turn].user_id, table, twinwin.Swap(0))
        return table

    async def rated_win(self, winner, loser, **details):
        return await self.act(
            loser, await self.played_round(await self.twin_win((winner, loser), **details)), Leave()
        )

    async def load(self, table):
        return await self.tables.load(table.id)

    async def wait(self, seconds):
        await self.clock.advance(seconds, lambda: settled(self.tables))
