"""The server that the demo plays in: the bot, one channel, and a member for every seat."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import Env, MemberActor
from sqlalchemy import URL

from bot.app import Surroundings, Twinvision
from bot.catalogue import catalogue
from bot.config import Settings
from bot.demo.clocks import TableClock, WallTime
from bot.engines.protocol import Refusal
from bot.players.pool import SearchPool
from bot.players.protocol import Level
from bot.players.twinwin.computer import TwinWinComputer
from bot.tables.requests import Close
from bot.tables.table import Closing

SEATS = 6
GAMES = ("twinwin", "triovision")
"""As their commands name them. The demo opens on the first."""
_SLOWEST_ANSWER_SECONDS = 60
_SLOWEST_SEARCH_SECONDS = 5
"""The search shares the machine with a browser, and no other table is waiting for it."""


class DemoServer:
    """A simulated Discord server with one channel and six members, for whom it runs commands."""

    def __init__(self, bot: Twinvision, env: Env) -> None:
        say = catalogue()
        self.bot = bot
        self.env = env
        guild = env.create_guild(say("demo-title"))
        self.channel = guild.create_text_channel(say("demo-channel"))
        moderators = guild.create_role(
            say("demo-moderators"), permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        self.members = tuple(
            guild.add_member(
                env.create_user(say("demo-viewer", number=number)), roles=[moderators] if number == 1 else []
            )
            for number in range(1, SEATS + 1)
        )

    async def close_table(self) -> None:
        with suppress(Refusal):
            table = await self.bot.tables.find(self.channel.id, None)
            await self.bot.tables.act_unasked(table.id, Close(Closing.CANCELLED))

    async def play_computer(self, member: MemberActor, game: str) -> None:
        await self.close_table()
        await self.bot.store.servers.change(self.env.guild.id, threads=False)  # The page cannot show one.
        await member.slash(self.channel, f"{game} start", computer=Level.EASY.value)

    async def run_command(self, member: MemberActor, line: str) -> None:
        """Run a line such as `/stop card:7 move:A1 B2`. Raises simcord's `SetupError` if it is no command."""
        name, *options = re.split(r"\s+(\w+):\s*", line.strip().removeprefix("/"))
        values = map(_option_value, options[1::2])
        await member.slash(self.channel, name, **dict(zip(options[::2], values, strict=True)))


def _option_value(text: str) -> object:
    if re.fullmatch(r"[0-9]{1,9}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


@asynccontextmanager
async def open_demo_server() -> AsyncIterator[DemoServer]:
    with TemporaryDirectory(prefix="twinvision-demo-") as folder:
        # Constructed and not loaded, so that none of the operator's settings is read.
        settings = Settings.model_construct(
            database_url=URL.create("sqlite+aiosqlite", database=str(Path(folder, "demo.db"))), shard_ids=(0,)
        )
        clock, pool = TableClock(), SearchPool(workers=1, patience=_SLOWEST_SEARCH_SECONDS)
        pool.warm_up(TwinWinComputer())  # It may have the very first turn.
        bot = Twinvision(settings, Surroundings(clock, pool=pool))
        env = clock.env = Env(bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        env.backend.clock = WallTime()  # type: ignore[assignment]
        env.backend.bot_user.name = catalogue()("demo-bot")
        try:
            await env.start()
            with env.time_context():
                demo = DemoServer(bot, env)
                await env.settle()
                yield demo
        finally:
            with env.time_context():
                await bot.finish_work()
            await env.shutdown()
