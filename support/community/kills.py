"""An event in rounds whose games always go one way, so that kills and other processes can change nothing."""

from contextlib import AsyncExitStack, suppress
from itertools import count

from sqlalchemy import select

from bot.community.tournaments.tournament import Format
from bot.engines.protocol import Leave, Refusal
from bot.store import schema
from support.clock import FakeClock, settled
from support.community.room import CommunityRoom
from support.community.simulation import Killable
from support.room import GUILD

IN_ROUNDS = {
    "swiss": {"format": Format.SWISS, "rounds": 3},
    "knockout": {"format": Format.KNOCKOUT},
    "league": {"format": Format.SWISS, "rounds": 3, "days": 7},
}


class ScriptedEvent:
    """The lower id wins each game. `lives` gives how many uses of the database each process survives."""

    def __init__(self, database, processes=1, lives=()):
        self._database, self._processes, self._lives = database, processes, iter(lives)
        self.clock, self.kills = FakeClock(), 0

    async def run(self, players, **options):
        """The ended event, and how many tables were opened."""
        await self._start()
        event = await self._halls[0].announce(starts_in=1, **options)
        for user_id in range(1, players + 1):
            await self._halls[0].tournaments.join(self._halls[0].press(user_id), event.id)
        for step in count():
            hall = self._halls[step % self._processes]
            if (event := await hall.tournaments.load(event.id)).ended_at:
                break
            assert step < 2000, "the event does not end"
            await self._play(hall, event)
            await self._pass(2 if event.began_at else 20)
        await self._stack.aclose()
        return event, len(await self._database.rows(select(schema.tables.c.id)))

    async def _play(self, hall, event):
        for match in event.open_matches if event.days else ():
            for user_id in match.players:
                await hall.tournaments.ready(user_id, event.id)
        for table in await hall.tables.public_in_server(GUILD):
            await hall.act(max(table.people), table, Leave(resigns=True))
        if event.days and event.round and not event.open_matches:
            with suppress(Refusal):
                await hall.tournaments.end_round(hall.moderator(), event.id, event.round)

    async def _start(self):
        self._stack, self._process = AsyncExitStack(), Killable(self._database)
        self._halls = [
            await self._stack.enter_async_context(CommunityRoom(each, clock=self.clock, sweep=2))
            for each in (self._process, *[self._database] * (self._processes - 1))
        ]
        self._uses_left = next(self._lives, None)

    async def _pass(self, seconds):
        async def settle():
            for hall in self._halls:
                await settled(hall.tables)

        self._process.uses_left = self._uses_left
        await self.clock.advance(seconds, settle)
        self._uses_left, is_dead = self._process.uses_left, self._process.is_dead
        if is_dead:
            await self._stack.aclose()
            self.kills += 1
            await self._start()
        self._process.uses_left = None
