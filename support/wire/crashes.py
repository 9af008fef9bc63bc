"""Kills the program at random moments of busy play, and audits what it has kept."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random

from sqlalchemy import select

from bot.engines.twinwin.board import legal_moves
from bot.store import schema
from bot.store.database.connection import StoreUnavailable
from bot.tables.deciding.changes import replayed
from bot.triovision.pictures import table as triovision
from bot.twinwin.pictures import table as twinwin
from bot.twinwin.pictures.goals import goal_name, goals_picture
from bot.ui.tags import read_tag
from bot.words.catalogue import catalogue
from support.standin import NoAnswer
from support.wire.match import type_right_answer

PICTURES = {"twinwin": twinwin.table_picture, "triovision": triovision.table_picture}
MOST_ACTIONS = 30
"""A kill comes a random moment after a random number of confirmed actions, however fast the machine."""
LONGEST_MOMENT_SECONDS = 0.1
SECOND_KILL_SHARE = 0.1
"""Of the kills that are followed by another, just as the program starts to make up for its posts."""


class Party:
    """Two people who play one game in one channel over and over, by buttons and commands, without a pause."""

    def __init__(self, site, game, random, **options):
        self.channel = site.channel()
        self.sent = []
        self._site, self._game, self._random, self._options = site, game, random, options
        self._people = [site.discord.add_user(name) for name in ("Ada", "Bo")]

    async def play(self):
        while True:
            # A button may be missing, when the message is a step behind the database.
            with suppress(LookupError, NoAnswer, StoreUnavailable):
                stored = await self._site.store.games.open_in_channel(self.channel.id, None)
                table = self._site.games[self._game].load_table(stored[0]) if stored else None
                self.sent.append(self._act(table))
                await self.sent[-1]
            await asyncio.sleep(self._random.uniform(0, 0.03))

    def _act(self, table):
        ada, bo = self._people
        if table is None:
            return ada.command(self.channel, f"{self._game} start", **self._options)
        message = self.channel.messages[-1]
        if table.in_lobby:
            return ada.press(message, "Start") if bo.id in table.people else bo.press(message, "Join")
        act = self._act_in_twin_win if self._game == "twinwin" else self._act_in_triovision
        return act(table, message, typed=self._random.random() < 0.4)

    def _act_in_twin_win(self, table, message, typed):
        state = table.state
        if state.pause:
            person = self._person(table, state.pause.waiting_for[0])
            return person.press(message, self._random.choice(["Claim", "Not mine"]))
        person, move = self._person(table, state.turn), self._random.choice(legal_moves(state.board))
        if not typed:
            return person.press(message, str(move))
        if self._random.random() < 0.2:
            goal = goal_name(state.players[state.turn].goals[0], catalogue())
            return person.command(self.channel, "twinwin swap", goal=goal)
        return person.command(self.channel, "twinwin move", move=str(move))

    def _act_in_triovision(self, table, message, typed):
        state = table.state
        free = [seat for seat in range(len(table.seats)) if seat != state.sitting_out]
        person = self._person(table, state.attempt.seat if state.attempt else self._random.choice(free))
        if state.attempt or not typed:
            labels = [each.label for each in message.buttons if "triovision." in each.custom_id]
            return person.press(message, self._random.choice(labels))
        return type_right_answer(person, self.channel, state)

    def _person(self, table, seat):
        return self._site.discord.users[table.seats[seat].user_id]


class CrashTest:
    """`counts` says what happened, and `faults` what must never happen."""

    def __init__(self, site, seed, lets_workers_start=False):
        self._lets_workers_start = lets_workers_start
        self.counts, self.faults = Counter(), []
        self._site, self._random = site, Random(seed)
        self._audited = set()
        games = (
            [("twinwin", {})] * 3 + [("twinwin", {"computer": "easy"})] + [("triovision", {"cards": 3})] * 3
        )
        games.append(("triovision", {"mode": "solo", "cards": 3}))
        self._parties = [Party(site, game, self._random, **options) for game, options in games]
        self._against_computer = self._parties[games.index(("twinwin", {"computer": "easy"}))]

    async def run(self, kills):
        while self.counts["kills"] < kills:
            await self._play_until_killed()
            await self._audit_store()
            if self.counts["kills"] < kills and self._random.random() < SECOND_KILL_SHARE:
                await self._site.program.start()
                await self._kill_soon()
            await self._site.program.start()
            await self._audit_messages()

    async def _play_until_killed(self):
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(party.play()) for party in self._parties]
            actions = self._random.randint(1, MOST_ACTIONS)
            if self._lets_workers_start:
                await self._wait_for_search_workers()
                actions += sum(map(_is_confirmed, self._sent()))
            await self._site.discord.until(lambda: sum(map(_is_confirmed, self._sent())) >= actions)
            await self._kill_soon()
            for task in playing:
                task.cancel()

    async def _wait_for_search_workers(self):
        """A worker whose parent is killed while starting it prints a traceback from Python's own launcher.

        The program has started them by the time that it records a computer's table as shown.
        """
        since, channel_id = time.time(), self._against_computer.channel.id

        async def has_shown_one():
            stored = await self._site.store.games.open_in_channel(channel_id, None)
            return any(each.shown_at > since for each in stored)

        await self._site.eventually(has_shown_one)

    async def _kill_soon(self):
        await asyncio.sleep(self._random.uniform(0, LONGEST_MOMENT_SECONDS))
        await self._site.program.kill()
        self.counts["kills"] += 1

    async def _audit_store(self):
        sent = {interaction.id: interaction for interaction in self._sent()}
        logged = Counter()
        for table in await self._tables():
            game, log = self._site.games[table.game], await self._site.store.games.log(table.id)
            logged.update(entry.interaction_id for entry in log if entry.interaction_id in sent)
            states = list(replayed(game, log))
            self._require(len(log) == table.version + 1, f"table {table.id} has more versions than actions")
            self._require(
                (states or [None])[-1] == table.state, f"table {table.id} is not what its log gives"
            )
            stored = {
                PICTURES[table.game](game.engine.view(state, None), catalogue()).alt for state in states
            }
            seen = {message.alt_texts[0] for message in self._messages(table) if message.alt_texts}
            self._require(seen <= stored, f"table {table.id} showed a position that was never stored")
            self.counts["posts owed at a kill"] += not table.is_shown
        for interaction in sent.values():
            confirmed = _is_confirmed(interaction)
            self._require(logged[interaction.id] or not confirmed, f"{interaction} was confirmed and is lost")
            self._require(logged[interaction.id] <= 1, f"{interaction} was applied twice")
            self.counts["actions confirmed"] += confirmed
            self.counts["actions stored but not yet confirmed"] += logged[interaction.id] and not confirmed
        for party in self._parties:
            party.sent.clear()

    async def _audit_messages(self):
        """Nobody touches anything until every table shows its stored state."""
        for table in await self._tables():
            try:
                message = await self._site.showing(table.id)
            except TimeoutError:
                self.faults.append(f"table {table.id} does not show its stored state")
                continue
            for copy in self._messages(table):
                if copy is not message:
                    self.faults.append(f"table {table.id} has a spare copy: {copy} beside {message}")
                    copy.delete()
            if table.game == "twinwin" and table.state and not table.closing:
                await self._audit_goals(table)
            if table.closing:
                self._audited.add(table.id)
                self.counts["games finished"] += 1

    async def _audit_goals(self, table):
        for user_id in table.people:
            goals = table.state.players[table.seat_of(user_id)].goals
            cards = [
                each.alt_texts
                for each in _about(table, self._site.discord.users[user_id].dm)
                if each.alt_texts
            ]
            expected = [[goals_picture(goals, catalogue()).alt]]
            if (await self._site.stored(table.id)).closing:  # The cards of an ended game name no table.
                self.counts["games that a computer ended during the audit"] += 1
            else:
                self._require(cards == expected, f"table {table.id} has the goal DMs {cards} for {expected}")

    def _require(self, condition, fault):
        if not condition:
            self.faults.append(fault)

    def _sent(self):
        return [interaction for party in self._parties for interaction in party.sent]

    async def _tables(self):
        ids = {row.id for row in await self._site.database.rows(select(schema.tables.c.id))}
        return [await self._site.stored(table_id) for table_id in ids - self._audited]

    def _messages(self, table):
        return _about(table, self._site.discord.channels[table.venue.channel_id])


def _about(table, channel):
    tagged = [each for each in channel.messages if each.buttons and each.buttons[0].custom_id]
    return [each for each in tagged if read_tag(each.buttons[0].custom_id).table_id == table.id]


def _is_confirmed(interaction):
    """Whether its player saw the table, or their new goals, and no refusal after that."""
    last = interaction.written[-1] if interaction.written else None
    return bool(last and (not last.ephemeral or last.alt_texts))
