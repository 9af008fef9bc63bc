"""The server that the demo plays in: the bot, one channel, and a member for every seat."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import ChannelHandle, Env, MemberActor
from simcord.interactions import command_leaves
from sqlalchemy import URL

from bot.app import Surroundings, Twinvision
from bot.config import Settings
from bot.demo.backend import DemoBackend
from bot.demo.clocks import TableClock
from bot.demo.command_line import CommandLine, Definition, Suggestion
from bot.engines.protocol import Refusal
from bot.engines.triovision.engine import TRIOVISION
from bot.games import RECORDS
from bot.hosting.listening import live_server
from bot.players.pool import SearchPool
from bot.players.protocol import Level
from bot.tables.requests import Close, Opening
from bot.tables.table import Closing, Sitter, Venue
from bot.triovision.chat.cog import FIRST_GAME
from bot.words.catalogue import Catalogue, catalogue

SEATS = 6
GAMES = [record.game.engine.name for record in RECORDS]
_OPENING_GAME = RECORDS[0].game
_OPENING_GAME_WAITS_SECONDS = 24 * 3600
_SLOWEST_ANSWER_SECONDS = 60
_SLOWEST_SEARCH_SECONDS = 5
"""Generous, since the search shares the machine with a browser and no other table waits for it."""


class DemoServer:
    def __init__(self, bot: Twinvision, env: Env, backend: DemoBackend) -> None:
        say = catalogue()
        self.bot = bot
        self.env = env
        self.backend = backend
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

    @property
    def say(self) -> Catalogue:
        return catalogue(self.backend.locale)

    def places(self, member: MemberActor) -> dict[int, ChannelHandle]:
        """Where a member can look, by id: the channel, its threads, and their DM with the bot."""
        return {place.id: place for place in (self.channel, *self.channel.threads, member.user.dm_channel)}

    async def places_played_in(self, member: MemberActor) -> set[int]:
        return {table.venue.channel_id for table in await self.bot.tables.played_by(member.id)}

    async def deal_opening_game(self, member: MemberActor) -> None:
        """The first game on offer, against the computer, with no clock until the newcomer has played."""
        opening = Opening(
            _OPENING_GAME.engine.name,
            _OPENING_GAME.engine.options_type(),
            Venue(self.env.guild.id, self.channel.id, self.say.language),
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
        await self.send(member, f"/{game} start computer:{Level.EASY}{short}", place)

    async def send(self, member: MemberActor, line: str, place: ChannelHandle) -> None:
        """Runs a line that begins with a slash, and posts any other. Raises `Mistake` for a wrong command."""
        if not line.lstrip().startswith("/"):
            await (member.send(place, line) if place.guild else member.send_dm(line))
            return
        name, values = self._command_line(member, place).read(line)
        if name.endswith(" start"):  # The opening game makes way, if nobody has played in it.
            await self.close_table(place, only_unplayed=True)
        await (member.slash(place, name, **values) if place.guild else member.user.slash(name, **values))

    async def suggest(
        self, member: MemberActor, line: str, place: ChannelHandle
    ) -> tuple[str, list[Suggestion]]:
        async def autocomplete(
            name: str, option: str, text: str, others: dict[str, object]
        ) -> list[Definition]:
            if place.guild:
                return await member.autocomplete(place, name, option, text, **others)
            return await member.user.autocomplete(name, option, text, **others)

        return await self._command_line(member, place).suggest(line, autocomplete)

    def _command_line(self, member: MemberActor, place: ChannelHandle) -> CommandLine:
        visible = self.backend.visible_commands(user_id=member.id, channel_id=place.id)
        commands = {" ".join(path): leaf for each in visible for path, leaf in command_leaves(each)}
        members = {each.name: each if place.guild else each.user for each in self.members}
        return CommandLine(commands, members, self.say, self.backend.locale)


@asynccontextmanager
async def open_demo_server() -> AsyncIterator[DemoServer]:
    with (
        TemporaryDirectory(prefix="twinvision-demo-") as folder,
        # The bot needs the live table's port before it starts. This keeps other programs from taking it.
        socket.create_server(("127.0.0.1", 0)) as reservation,
    ):
        port = reservation.getsockname()[1]
        # Constructed and not loaded, so that none of the operator's settings is read.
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
        backend = env.backend = DemoBackend()
        backend.bot_user.name = catalogue()("demo-bot")
        try:
            await env.start()
            async with AsyncExitStack() as stack:
                reservation.close()
                await clock.run_apart(stack.enter_async_context(live_server(bot.live, settings)))
                with env.time_context():
                    demo = DemoServer(bot, env, backend)
                    await env.settle()
                    yield demo
        finally:
            with env.time_context():
                await bot.finish_work()
            await env.shutdown()
