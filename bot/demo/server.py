"""The server that the demo plays in: one channel, and a member for every seat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from simcord import ChannelHandle, MemberActor
from simcord.interactions import command_leaves

from bot.community.tournaments.tournament import REMINDER_SECONDS
from bot.demo.command_line import CommandLine, Definition, Suggestion
from bot.demo.process import DemoProcess, running_process
from bot.engines.protocol import Refusal
from bot.engines.triovision.engine import TRIOVISION
from bot.games import RECORDS
from bot.players.protocol import Level
from bot.tables.requests import Close, Opening
from bot.tables.service import Tables
from bot.tables.table import Closing, Sitter, Venue
from bot.triovision.chat.layout import FIRST_GAME
from bot.words.catalogue import Catalogue, catalogue

SEATS = 6
GAMES = [record.game.engine.name for record in RECORDS]
_OPENING_GAME = RECORDS[0].game
_OPENING_GAME_WAITS_SECONDS = 24 * 3600
_SETTLING_SECONDS = 6
"""Time for what an event does next, and for its notices."""


class DemoServer:
    def __init__(self, process: DemoProcess) -> None:
        say = catalogue()
        self.process = process
        self.env = env = process.env
        self.backend = process.backend
        guild = env.create_guild(say("demo-title"))
        self.channel = guild.create_text_channel(say("demo-channel"))
        rights = discord.Permissions(manage_guild=True, manage_messages=True, manage_roles=True)
        moderators = guild.create_role(say("demo-moderators"), permissions=rights)
        # After the moderators' role, and so below it.
        self.roles = [
            guild.create_role(say(name), mentionable=True) for name in ("demo-champion", "demo-players")
        ]
        self.members = tuple(
            guild.add_member(
                env.create_user(say("demo-viewer", number=number)), roles=[moderators] if number == 1 else []
            )
            for number in range(1, SEATS + 1)
        )

    @property
    def tables(self) -> Tables:
        return self.process.bot.tables

    @property
    def say(self) -> Catalogue:
        return catalogue(self.backend.locale)

    def places(self, member: MemberActor) -> dict[int, ChannelHandle]:
        """Where a member can look, by id: the channel, its threads, and their DM with the bot."""
        return {place.id: place for place in (self.channel, *self.channel.threads, member.user.dm_channel)}

    async def places_played_in(self, member: MemberActor) -> set[int]:
        return {table.venue.channel_id for table in await self.tables.played_by(member.id)}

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
        await self.tables.open_for("opening game", [Sitter(member.id, member.user.name)], opening)

    async def close_table(self, place: ChannelHandle, only_unplayed: bool = False) -> None:
        with suppress(Refusal):
            table = await self.tables.find(place.id, None)
            if table.waits_seconds or not only_unplayed:
                await self.tables.act_unasked(table.id, Close(Closing.CANCELLED))

    async def play_computer(self, member: MemberActor, game: str, place: ChannelHandle) -> None:
        await self.close_table(place)
        short = f" cards:{FIRST_GAME.cards}" if game == TRIOVISION.name else ""
        await self.send(member, f"/{game} start computer:{Level.EASY}{short}", place)

    async def skip_to_event(self) -> None:
        """Goes to what a tournament waits for next: its reminder, its start, or the end of a round."""
        now, times = self.tables.clock.now(), []
        for event in await self.process.bot.community.tournaments.unfinished(self.env.guild.id):
            if not event.began_at:
                times += [event.starts_at - REMINDER_SECONDS, event.starts_at]
            elif event.days or not event.has_rounds:
                times.append(event.closes_at(self.tables.uptime))
        await self.process.skip(min((at - now + _SETTLING_SECONDS for at in times if at > now), default=0))

    async def challenge(self, member: MemberActor, other: MemberActor, place: ChannelHandle) -> None:
        await member.context_menu(place if place.guild else self.channel, "Challenge", other)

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
        return CommandLine(
            commands, members, {each.name: each for each in self.roles}, self.say, self.backend.locale
        )


@asynccontextmanager
async def open_demo_server() -> AsyncIterator[DemoServer]:
    async with running_process() as process:
        demo = DemoServer(process)
        await demo.env.settle()
        yield demo
