"""A seeded tournament on the real table service, with people who come, go and vanish, and with kills."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import combinations
from random import Random

from sqlalchemy import select

from bot.community.tournaments.tournament import Status
from bot.engines.protocol import Leave, Refusal
from bot.engines.twinwin.state import Swap
from bot.store import schema
from bot.store.database.group_commit import GroupCommit
from support.clock import FakeClock
from support.community.room import CommunityRoom
from support.room import GUILD
from support.triovision.answers import right_answer


class Killable:
    """A database that its process loses, for good, after a number of further uses."""

    def __init__(self, database):
        self._database = database
        self.uses_left = None
        self.is_sqlite, self.upsert = database.is_sqlite, database.upsert
        self.group_commit = GroupCommit(self.reading)
        for name in ("transaction", "rows", "write"):
            setattr(self, name, getattr(type(database), name).__get__(self))

    @property
    def is_dead(self):
        return self.uses_left is not None and self.uses_left < 0

    @asynccontextmanager
    async def reading(self):
        if self.uses_left is not None:
            self.uses_left -= 1
        if self.is_dead:
            raise asyncio.CancelledError  # Like a kill, it runs no error handler.
        async with self._database.reading() as connection:
            yield connection


class Simulation:
    """`longest_wait` is for how many seconds two free people who could have been paired were not."""

    def __init__(self, database, seed, game, players, minutes, kills):
        self._database, self._random = database, Random(seed)
        self._game, self._minutes = game, minutes
        self._people = range(1, players + 1)
        self._comes_at = {
            each: self._random.choice([0, 0, 0, self._random.randrange(40)]) for each in self._people
        }
        self._vanishes_at = {each: self._random.randrange(300 * minutes) for each in self._people}
        self._kills_at = set(self._random.sample(range(60 * minutes), kills))
        self._fatal_use = None
        self._acts_at = {}
        self._waiting_since = {}
        self.clock, self.kills, self.longest_wait = FakeClock(), 0, 0

    async def run(self):
        await self._start()
        announced = await self.hall.announce(self._game, minutes=self._minutes, starts_in=0)
        for second in range(3600):
            self.tournament = await self.hall.tournaments.load(announced.id)
            if self.tournament.ended_at:
                break
            tables = await self.hall.tables.public_in_server(GUILD)
            self._watch(second, tables)
            await self._come_and_go(second)
            for table in tables:
                await self._play(second, table)
            await self._pass_a_second(second)
        await self.hall.__aexit__()
        return self

    async def faults(self):
        """What went wrong, besides the waiting. `run` itself stops at somebody who sits at two tables."""
        tournament = self.tournament
        checks = {
            "it did not end": tournament.ended_at,
            "the points are not those of the results": await self._earned()
            == {each.user_id: each.points for each in tournament.entrants if each.points},
            "the tables are not those of the pairings": tournament.games_paired
            == len(await self._database.rows(select(schema.tables.c.id))),
            "threads were not reused": tournament.threads_opened <= len(self._people) // 2,
        }
        return [fault for fault, passed in checks.items() if not passed]

    async def _earned(self):
        """Each person's points, worked out from the stored results and not from the tournament."""
        places, points = {}, Counter()
        for row in await self._database.rows(select(schema.results)):
            places.setdefault(row.table_id, []).append(row)
        for table_id, rows in places.items():
            table, last = await self.hall.tables.load(table_id), max(row.place for row in rows)
            for row in rows:
                if row.won and sum(each.won for each in rows) == 1:
                    points[row.user_id] += 2
                elif table.seats[row.seat].acted_at and (row.place < last or last == 1):
                    points[row.user_id] += 1
        return points

    async def _start(self):
        self._process = Killable(self._database)
        self.hall = await CommunityRoom(self._process, clock=self.clock, sweep=2).__aenter__()

    async def _pass_a_second(self, second):
        """A kill comes in the middle of the next step, or of whatever else the process does by itself."""
        if second in self._kills_at:
            self._fatal_use = self._random.randrange(3, 14)
        self._process.uses_left = self._fatal_use
        await self.hall.wait(1)
        if self._process.is_dead:
            await self.hall.__aexit__()
            self.kills, self._fatal_use = self.kills + 1, None
            await self._start()
        else:
            self._fatal_use = self._process.uses_left
        self._process.uses_left = None

    def _watch(self, second, tables):
        seated = Counter(user_id for table in tables for user_id in table.people)
        assert max(seated.values(), default=0) <= 1, "somebody sits at two tables"
        free = [each for each in self.tournament.active if each.user_id not in seated]
        last = {each.user_id: set(each.last_opponents) for each in free}
        for pairing in self.tournament.pairings:  # A game that has ended, but is not counted yet.
            last |= {
                each: set(pairing.players) for each in pairing.players if pairing.table_id and each in last
            }
        fit = [
            pair
            for pair in combinations(last, 2)
            if pair[0] not in last[pair[1]] and pair[1] not in last[pair[0]]
        ]
        self._waiting_since = (
            {} if self.tournament.closed_at else {pair: self._waiting_since.get(pair, second) for pair in fit}
        )
        self.longest_wait = max(
            [self.longest_wait, *(second + 1 - since for since in self._waiting_since.values())]
        )

    async def _come_and_go(self, second):
        for user_id in self._people:
            entrant, chance = self.tournament.entrant(user_id), self._random.random()
            is_away = entrant and entrant.status is not Status.ACTIVE
            with suppress(Refusal):
                if second == self._comes_at[user_id] or (is_away and chance < 0.02):
                    await self.hall.tournaments.join(self.hall.press(user_id), self.tournament.id)
                elif entrant and entrant.games and chance < 0.002:
                    await self.hall.tournaments.withdraw(user_id, self.tournament.id)

    async def _play(self, second, table):
        if second < self._acts_at.setdefault(table.id, second + self._random.randrange(1, 8)):
            return
        del self._acts_at[table.id]
        present = [each for each in self.hall.tables.playing(table) if second < self._vanishes_at[each]]
        if self._game == "triovision" and present:
            await self.hall.act(self._random.choice(present), table, right_answer(table.state))
        elif self._game == "twinwin" and (on_turn := table.seats[table.state.turn].user_id) in present:
            await self.hall.act(on_turn, table, Leave() if self._random.random() < 0.25 else Swap(0))
