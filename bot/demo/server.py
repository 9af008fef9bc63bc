"""The server that the demo plays in: the bot, one channel, and a member for every seat."""

import re
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import ChannelHandle, Env, MemberActor
from sqlalchemy import URL

from bot.app import Surroundings, Twinvision
from bot.config import Settings
from bot.demo.clocks import TableClock, WallTime
from bot.engines.protocol import Refusal
from bot.engines.triovision.engine import TRIOVISION
from bot.games import RECORDS
from bot.hosting.listening import live_server
from bot.players.pool import SearchPool
from bot.players.protocol import Level
from bot.tables.requests import Close, Opening
from bot.tables.table import Closing, Sitter, Venue
from bot.triovision.chat.cog import FIRST_GAME
from bot.words.catalogue import catalogue

SEATS = 6
GAMES = [record.game.engine.name for record in RECORDS]
_OPENING_GAME = RECORDS[0].game
_OPENING_GAME_WAITS_SECONDS = 24 * 3600
_SLOWEST_ANSWER_SECONDS = 60
_SLOWEST_SEARCH_SECONDS = 5
"""Generous, since the search shares the machine with a browser and no other table waits for it."""


class DemoServer:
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

    def places(self, member: MemberActor) -> dict[int, ChannelHandle]:
        """Where a member can look, by id: the channel, its threads, and their DM with the bot."""
        return {place.id: place for place in (self.channel, *self.channel.threads, member.user.dm_channel)}

    async def deal_opening_game(self, member: MemberActor) -> None:
        """The first game on offer, against the computer, with no clock until the newcomer has played."""
        opening = Opening(
            _OPENING_GAME.engine.name,
            _OPENING_GAME.engine.options_type(),
            Venue(self.env.guild.id, self.channel.id),
            computers=(Level.EASY,),
            start_at_once=True,
            turn_order=(member.id, 0),
            waits_seconds=_OPENING_GAME_WAITS_SECONDS,
        )
        await self.bot.tables.open_for("opening game", [Sitter(member.id, member.user.name)], opening)

    async def close_table(self, place: ChannelHandle, only_unplayed: bool = False) -> None:
        with suppress(Refusal):
            table = await self.bot.tables.find(place.id, None)
            if table.waits_seconds or not only_unplayed:
                await self.bot.tables.act_unasked(table.id, Close(Closing.CANCELLED))

    async def play_computer(self, member: MemberActor, game: str, place: ChannelHandle) -> None:
        await self.close_table(place)
        short = f" cards:{FIRST_GAME.cards}" if game == TRIOVISION.name else ""
        await self.run_command(member, f"/{game} start computer:{Level.EASY}{short}", place)

    async def run_command(self, member: MemberActor, line: str, place: ChannelHandle) -> None:
        """Run a line such as `/stop card:7 move:A1 B2`. Raises simcord's `SetupError` if it is no command."""
        name, *options = re.split(r"\s+(\w+):\s*", line.strip().removeprefix("/"))
        values = dict(zip(options[::2], map(_option_value, options[1::2]), strict=True))
        await self.make_way_for(name.split(), place)
        await (member.slash(place, name, **values) if place.guild else member.user.slash(name, **values))

    async def make_way_for(self, command: Sequence[str], place: ChannelHandle) -> None:
        """Closes the opening game, if nobody has played in it, before a command starts another."""
        if "start" in command:
            await self.close_table(place, only_unplayed=True)


def _option_value(text: str) -> object:
    if re.fullmatch(r"[0-9]{1,9}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def open_demo_server() -> AsyncIterator[DemoServer]:
    with TemporaryDirectory(prefix="twinvision-demo-") as folder:
        # Constructed and not loaded, so that none of the operator's settings is read.
        port = _free_port()
        settings = Settings.model_construct(
            database_url=URL.create("sqlite+aiosqlite", database=str(Path(folder, "demo.db"))),
            shard_ids=(0,),
            public_url=f"http://127.0.0.1:{port}",
            web_port=port,
        )
        clock, pool = TableClock(), SearchPool(workers=1, patience=_SLOWEST_SEARCH_SECONDS)
        if _OPENING_GAME.computer:
            pool.warm_up(_OPENING_GAME.computer)
        bot = Twinvision(settings, Surroundings(clock, pool=pool))
        env = clock.env = Env(bot, settle_timeout=_SLOWEST_ANSWER_SECONDS)
        env.backend.clock = WallTime()  # type: ignore[assignment]
        env.backend.bot_user.name = catalogue()("demo-bot")
        try:
            await env.start()
            async with AsyncExitStack() as stack:
                await clock.run_apart(stack.enter_async_context(live_server(bot.live, settings)))
                with env.time_context():
                    demo = DemoServer(bot, env)
                    await env.settle()
                    yield demo
        finally:
            with env.time_context():
                await bot.finish_work()
            await env.shutdown()
