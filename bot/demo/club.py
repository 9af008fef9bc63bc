"""The server that the demo plays in: the bot, one channel, and a member for every seat."""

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
from bot.players.protocol import Level
from bot.tables.requests import Close
from bot.tables.table import Closing

SEATS = 6
GAMES = ("twinwin", "triovision")
"""As their commands name them. The demo opens on the first."""
_SLOWEST_ANSWER_SECONDS = 60


class Club:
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
            table = await self.bot.tables.ledger.find(self.channel.id, None)
            await self.bot.tables.act_unasked(table.id, Close(Closing.CANCELLED))

    async def play_computer(self, member: MemberActor, game: str) -> None:
        await self.close_table()
        await member.slash(self.channel, f"{game} start", computer=Level.EASY.value)


@asynccontextmanager
async def open_club() -> AsyncIterator[Club]:
    with TemporaryDirectory(prefix="twinvision-demo-") as folder:
        # Constructed and not loaded, so that none of the operator's settings is read.
        settings = Settings.model_construct(
            database_url=URL.create("sqlite+aiosqlite", database=str(Path(folder, "demo.db"))), shard_ids=(0,)
        )
        clock = TableClock()
        bot = Twinvision(settings, Surroundings(clock))
        env = clock.env = Env(bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        env.backend.clock = WallTime()  # type: ignore[assignment]
        env.backend.bot_user.name = catalogue()("demo-bot")
        try:
            await env.start()
            with env.time_context():
                club = Club(bot, env)
                await env.settle()
                yield club
        finally:
            with env.time_context():
                await bot.finish_work()
            await env.shutdown()
