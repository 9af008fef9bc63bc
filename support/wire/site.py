"""The program at work: the stand-in, the process, and a back door to its database."""

import asyncio
import atexit
import re
import socket
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
from sqlalchemy import select, update

from bot.config import parse_database_url
from bot.games import GAMES, ICONS, LIVE_GAMES
from bot.players.pool import SearchPool
from bot.store import schema
from bot.store.database.connection import Database
from bot.store.shards import Shards
from bot.store.store import Store
from bot.tables.acting.limits import Limits
from bot.tables.game import dump_posts
from bot.tables.service import Pacing, Tables
from bot.tables.table import TABLE_SLOT
from bot.tables.timing.clock import SystemClock
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.screen import Button, Row
from support.mentions import as_written
from support.standin import Program, StandIn

PATIENCE_SECONDS = 60
"""Only a failing test waits this long."""
_OF_THE_MOMENT = re.compile(r"<t:\d+:R>|(⭐ New p|P)ersonal best for .*| ⚡live")
"""What is right when it is posted: a countdown, a best that a later game may beat, and who is on the page."""


@asynccontextmanager
async def open_site(
    database_url=None, *, shards=1, start=True, program=Program, limits=False, latency=None, **settings
):
    """On a fresh SQLite file, unless told otherwise. `settings` go into the program's environment."""
    with tempfile.TemporaryDirectory(prefix="wire-") as folder:
        async with StandIn(shards=shards, limits=limits, latency=latency) as discord:
            discord.patience = PATIENCE_SECONDS
            for name in ICONS:  # As after any start but the very first.
                discord.emojis.add(name)
            site = Site(discord, database_url or f"sqlite:///{folder}/twinvision.db", program, settings)
            try:
                if start:
                    await site.program.start()
                yield site
            finally:
                await site.database.close()


def free_port():
    """On Linux it stays reserved, or any other socket could take it before the program listens on it.

    A server can still have it, since both sockets allow reuse and this one never listens.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        atexit.register(holder.close)
    else:
        holder.close()
    return port


class Site:
    def __init__(self, discord, database_url, program, settings):
        self.discord = discord
        self._program_type = program
        self._settings = {"DATABASE_URL": database_url, "LOG_LEVEL": "DEBUG", **settings}
        self.program = self.add_program()
        self.database = Database(parse_database_url(database_url))
        self.store = Store(self.database, Shards())
        tables = Tables(self.store, GAMES, SystemClock(), SearchPool(), Limits(), Pacing())
        self.games = tables.games
        layouts = {game.engine.name: layout for game, layout in GAMES.items()}
        self._screens = ScreenBuilder(tables, layouts, LIVE_GAMES if "PUBLIC_URL" in settings else ())

    def add_program(self, **settings):
        return self._program_type(self.discord, environment=self._settings | settings)

    def channel(self, **details):
        """In a server of its own."""
        return self.guild(**details).add_channel()

    def guild(self, has_bot=True, **details):
        """A server that has had its welcome, so that its channels hold only what a test puts there."""
        guild = self.discord.add_guild(has_bot=False, **details)

        async def note_welcome():
            database = Database(self.database.url)
            await Store(database, Shards()).servers.note_welcomed([guild.id])
            await database.close()

        if has_bot:
            if any(program.output for program in self.discord.programs):  # Or there is no database yet.
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(asyncio.run, note_welcome()).result()
            guild.add_bot()
        return guild

    def take_violations(self):
        """Their codes, for a test whose fault makes some unavoidable."""
        codes = [violation.code for violation in self.discord.violations]
        self.discord.violations.clear()
        return codes

    async def requests_done(self):
        await self.discord.until(lambda: all(request.status for request in self.discord.requests))

    async def eventually(self, question):
        """The first true answer. The database announces nothing, so this asks again and again."""
        give_up = time.monotonic() + self.discord.patience
        while not (answer := await question()):
            if time.monotonic() > give_up:
                raise TimeoutError(f"{question.__qualname__} never came true\n{self.discord.report()}")
            await asyncio.sleep(0.03)
        return answer

    async def get(self, path):
        """The status and text that the health port gives."""
        async with aiohttp.request(
            "GET", f"http://127.0.0.1:{self._settings['HEALTH_PORT']}{path}"
        ) as response:
            return response.status, await response.text()

    async def healthy(self):
        async def is_healthy():
            return await self.get("/health") == (200, "ok\n")

        await self.eventually(is_healthy)

    async def opened_by(self, interaction):
        """The id of the table that an interaction opens."""
        query = select(schema.actions.c.table_id).filter_by(interaction_id=interaction.id)
        return (await self.eventually(lambda: self.database.rows(query)))[0][0]

    async def stored(self, table_id):
        stored = await self.store.games.load(table_id)
        return stored and self.games[stored.game].load_table(stored)

    async def settled(self, table_id, condition=lambda table: True):
        """The stored table, once it meets the condition and the program has nothing left to post for it."""

        async def is_settled():
            table = await self.stored(table_id)
            return table and table.is_shown and not table.posts.retry_at and condition(table) and table

        return await self.eventually(is_settled)

    async def showing(self, table_id, condition=lambda table: True):
        """The table's message, once it shows exactly what is stored."""

        async def shows_stored_state():
            table = await self.settled(table_id, condition)
            screen = await self._screens.screen(table)
            post = table.posts.messages.get(TABLE_SLOT)
            return next((each for each in self._candidates(table, post) if _shows(each, screen)), None)

        return await self.eventually(shows_stored_state)

    async def rewrite(self, table, **columns):
        """Change a stored table behind the program's back. It finds out at its next read."""
        row = {"snapshot": self.games[table.game].dump_table(table), "posts": dump_posts(table.posts)}
        await self.set_columns(table.id, **row, **columns)

    async def set_columns(self, table_id, **columns):
        await self.database.write(update(schema.tables).filter_by(id=table_id).values(columns))

    async def hurry(self, table_id, timer, seconds_left=0):
        """Bring a running timer near its end. The program's next sweep finds it."""
        table, now = await self.settled(table_id), time.time()
        countdowns = tuple(
            replace(each, since=now, seconds=seconds_left) if each.key.startswith(timer) else each
            for each in table.countdowns
        )
        assert countdowns != table.countdowns, f"no {timer} timer is running"
        await self.rewrite(replace(table, countdowns=countdowns), due_at=now + seconds_left)
        return table

    async def run_out(self, table_id, timer):
        """Let a timer end, and give the table after that."""
        before = await self.hurry(table_id, timer)
        return await self.settled(table_id, lambda table: table.version > before.version)

    async def expire_token(self, table_id):
        """So that only the channel can reach the table's message."""
        table = await self.settled(table_id)
        post = table.posts.messages[TABLE_SLOT]
        messages = {**table.posts.messages, TABLE_SLOT: replace(post, token_at=post.token_at - 900)}
        # A higher serial, since the program remembers the posts of recent tables.
        posts = replace(table.posts, messages=messages, serial=table.posts.serial + 1)
        await self.set_columns(table_id, posts=dump_posts(posts))

    async def sleep_through(self, seconds):
        """While the program is stopped: move everything that it and Discord know into the past."""
        assert not self.program.running
        self.discord.age(seconds)
        for (table_id,) in await self.database.rows(select(schema.tables.c.id).filter_by(open=True)):
            await self.rewrite(
                _aged(await self.stored(table_id), seconds), due_at=schema.tables.c.due_at - seconds
            )
        beats, outages = schema.heartbeats, schema.outages
        await self.database.write(
            update(beats).values(at=beats.c.at - seconds),
            update(outages).values(began=outages.c.began - seconds, ended=outages.c.ended - seconds),
        )

    def _candidates(self, table, post):
        channel = self.discord.channels[table.venue.channel_id]
        messages = self.discord.users[table.people[0]].ephemerals if table.private else channel.messages
        # The store forgets a message that only a token reaches, once the game has ended.
        return [each for each in reversed(messages) if post is None or each.id == post.message_id]


def _shows(message, screen):
    buttons = [
        (button.label, str(button.tag), button.enabled)
        for row in screen.blocks
        if isinstance(row, Row)
        for button in row.buttons
        if isinstance(button, Button)
    ]
    text = "\n".join(block for block in screen.blocks if isinstance(block, str))
    return (
        [(each.label, each.custom_id, not each.disabled) for each in message.buttons if each.custom_id]
        == buttons
        and message.alt_texts == [picture.alt for picture in screen.pictures]
        and _OF_THE_MOMENT.sub("", as_written(message.text)) == _OF_THE_MOMENT.sub("", text)
    )


def _aged(table, seconds):
    posts = table.posts
    messages = {
        slot: replace(post, token_at=post.token_at - seconds) for slot, post in posts.messages.items()
    }
    return replace(
        table,
        countdowns=tuple(
            replace(each, since=each.since and each.since - seconds) for each in table.countdowns
        ),
        posts=replace(
            posts,
            at=posts.at - seconds,
            messages=messages,
            clocks_from=max(0, posts.clocks_from - seconds),
            deadline=posts.deadline and posts.deadline - seconds,
        ),
    )
