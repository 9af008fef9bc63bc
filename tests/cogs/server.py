"""The real bot on simcord and a SQLite file, and what its players see of it."""

from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.components import walk_components

from bot.app import Surroundings, Twinvision
from bot.config import Settings
from bot.engines.twinwin.state import Swap
from bot.tables.deciding.changes import DEAL, Change
from bot.tables.requests import Press
from bot.tables.service import Pacing
from support.clock import FakeClock, settled
from support.mentions import as_written
from support.room import InlinePool

ROW, TEXT, BUTTON, SELECT, GALLERY = 1, 10, 2, 3, 12


class Seen:
    """A message as it stands now."""

    def __init__(self, env, channel_id, message_id):
        self._env, self._stored = env, env.backend.get_message(channel_id, message_id)
        self.id = message_id

    def parts(self, kind):
        return [each for each in walk_components(self._stored.components) if each["type"] == kind]

    @property
    def handle(self):
        return simcord.ResponseMessage(self._env, self._stored)

    @property
    def private(self):
        return self.handle.ephemeral

    @property
    def silent(self):
        return bool(self._stored.flags & discord.MessageFlags.suppress_notifications.flag)

    @property
    def pinged(self):
        return set(self._stored.ping_user_ids)

    @property
    def text(self):
        """With commands as the catalogue has them, since their ids differ from run to run."""
        return as_written("\n".join(each["content"] for each in self.parts(TEXT)))

    @property
    def labels(self):
        return [each["label"] for each in self.parts(BUTTON)]

    @property
    def enabled(self):
        return [each["label"] for each in self.parts(BUTTON) if not each.get("disabled")]

    def button(self, label):
        """A label that is not there whole may be a pad button's space, or a move without its mark."""
        label = label if label in self.labels else next(each for each in self.labels if label in each)
        return next(each for each in self.parts(BUTTON) if each["label"] == label)

    def style(self, label):
        return discord.ButtonStyle(self.button(label)["style"])

    @property
    def alts(self):
        return [item["description"] for gallery in self.parts(GALLERY) for item in gallery["items"]]

    @property
    def files(self):
        return {each["filename"]: self._env.backend.cdn.get(each["url"]) for each in self._stored.attachments}


class Person:
    def __init__(self, server, name, roles=()):
        self.server, self.env = server, server.env
        self.user = self.env.create_user(name)
        self.member = server.guild.add_member(self.user, roles=roles)
        self.id, self.mention, self.locale = self.user.id, self.user.mention, "en-US"

    async def type(self, command, channel=None, **options):
        options = {name: each.member if isinstance(each, Person) else each for name, each in options.items()}
        self.server.locale = self.locale
        return self._answer(await self.member.slash(channel or self.server.channel, command, **options))

    async def challenge(self, other):
        self.server.locale = self.locale
        return self._answer(await self.member.context_menu(self.server.channel, "Challenge", other.member))

    async def type_in_dm(self, command, **options):
        self.server.locale = self.locale
        return self._answer(await self.user.slash(command, **options))

    async def suggestions(self, command, option, typed):
        self.server.locale = self.locale
        return await self.member.autocomplete(self.server.channel, command, option, typed)

    async def press(self, message, label):
        self.server.locale = self.locale
        actor = self.member if message.handle.message.guild else self.user
        return self._answer(await actor.click(message.handle, label=message.button(label)["label"]))

    async def press_together(self, message, *labels):
        """All on the message as it is now, before any answer has changed it."""
        for custom_id in [message.button(label)["custom_id"] for label in labels]:
            await self.press_unseen(message, custom_id)

    async def press_unseen(self, message, custom_id):
        """A button that the message may no longer have."""
        self.server.locale = self.locale
        pressed = {"custom_id": custom_id, "component_type": BUTTON}
        assert (await _component_interaction(self.member, message._stored, pressed)).acknowledged

    async def choose(self, message, custom_id, *values):
        self.server.locale = self.locale
        return self._answer(await self.member.select(message.handle, list(values), custom_id=custom_id))

    @property
    def dms(self):
        return self.server.messages(self.user.dm_channel)

    def _answer(self, result):
        assert result.acknowledged
        answer = (result.followups or [result.response])[-1]
        return Seen(self.env, answer.channel_id, answer.id)


class Server:
    def __init__(self, path, **settings):
        self.clock = FakeClock()
        self.locale = "en-US"
        self._settings = Settings(database_url=f"sqlite:///{path}", max_actions_per_second=10_000, **settings)
        self._seeds = count(1)
        self.bot = self._new_bot()

    def _new_bot(self):
        pacing = Pacing(race_window=0, sweep_seconds=3600)
        return Twinvision(
            self._settings, Surroundings(self.clock, pacing, InlinePool(), self._seeds.__next__)
        )

    async def furnish(self, env):
        self.env = env
        emit = env.backend.emit

        def emit_in_callers_language(event, payload):
            emit(event, {**payload, "locale": self.locale} if event == "INTERACTION_CREATE" else payload)

        env.backend.emit = emit_in_callers_language
        await self.bot.store.key_values.put("daily-key", "the same deals in every run")
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.staff = self.guild.create_role(
            "staff", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        self.one, self.two, self.three = (Person(self, name) for name in ("one", "two", "three"))
        self.moderator = Person(self, "moderator", [self.staff])
        await env.settle()

    def messages(self, channel=None):
        channel = channel or self.channel
        return [Seen(self.env, channel.id, message.id) for message in channel.history()]

    @property
    def posts(self):
        """What everybody sees in the channel, without Discord's own lines about new threads."""
        return [each for each in self.messages() if each.text and not each.private]

    @property
    def notes(self):
        """Everybody's private answers that are still there."""
        everything = (
            Seen(self.env, self.channel.id, each) for each in self.env.backend.messages[self.channel.id]
        )
        return [each for each in everything if each.private]

    @property
    def table(self):
        """The latest public message with buttons."""
        return [each for each in self.messages() if each.labels and not each.private][-1]

    def named_in(self, text):
        return next(each for each in (self.one, self.two, self.three) if each.mention in text)

    async def stored(self, person=None):
        return await self.bot.tables.find(self.channel.id, person and person.id)

    async def deal(self, **fields):
        """Deal the running game anew, with some of its state as the test wants it."""
        tables, table = self.bot.tables, await self.stored()
        state = replace(table.state, **fields)
        change = Change(replace(table, state=state), DEAL, payload=tables.games[table.game].dump_state(state))
        await self.bot.responder.show(await tables._repository.commit(table, change, None, self.clock.now()))
        await self.wait(0)

    async def play_round(self):
        """Everybody at the channel's Twin Win table has a turn of swaps, so that its result is rated."""
        tables, table = self.bot.tables, await self.stored()
        for _ in range(2 * len(table.seats)):
            sitter = table.seats[table.state.turn]
            table = await tables.act(
                Press(sitter.user_id, sitter.name, None, self.clock.now()), table.id, Swap(0)
            )
        await self.wait(0)

    async def wait(self, seconds):
        with self.env.time_context():
            await self.clock.advance(seconds, self._catch_up)
            await self._catch_up()

    async def sweep(self):
        """Finds the jobs that a statement has made due, as the real process does within 2 s."""
        await self.bot.tables.deadlines.sweep()
        await self.wait(0)

    async def _catch_up(self):
        self.env.backend.advance_clock(max(0, self.clock.now() - self.env.now().timestamp()))
        await settled(self.bot.tables)
        await self.env.settle()

    async def restart(self, down_for=5):
        await self.bot.finish_work()
        await self.wait(down_for)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def running_server(path, **settings):
    server = Server(path, **settings)
    # Not `simcord.run`, which must be entered and left in one task, as a fixture is not.
    env = simcord.Env(server.bot, settle_timeout=60)
    await env.start()
    try:
        await server.furnish(env)
        yield server
    finally:
        await server.bot.finish_work()
        await env.shutdown()
    env.raise_errors()
