"""`/settings`, and closing tables when their channel is deleted or the bot leaves their server."""

import asyncio
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import typed
from bot.cogs.base import CommandReason, command, on_press, require_own_server
from bot.cogs.opening import OpeningCog
from bot.cogs.preferences import zone_choices
from bot.community.daily import daily_game
from bot.community.news import set_daily_channel
from bot.community.time_zones import read_zone
from bot.engines.protocol import Refusal
from bot.tables.acting.closing import close_all, close_channel
from bot.ui import wording
from bot.ui.answer import Answer
from bot.ui.layouts.settings import AUTOMATIC, ON, settings_screen
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.tags import Tag


class ServerCog(OpeningCog):
    @command()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def settings(self, answer: Answer, timezone: typed.Text | None = None) -> None:
        _require_manager(answer)
        if timezone is not None:
            await self.store.servers.change(
                answer.guild_id, timezone=await asyncio.to_thread(read_zone, timezone)
            )
        await answer.privately(await self._panel(answer))

    @settings.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        return await zone_choices(interaction, current)

    @on_press("settings.channels")
    async def choose_channels(self, answer: Answer, tag: Tag) -> None:
        await self._change(answer, channels=[int(value) for value in answer.chosen])

    @on_press("settings.daily")
    async def choose_daily_channel(self, answer: Answer, tag: Tag) -> None:
        await self._set_daily_channel(answer, int(answer.chosen[0]) if answer.chosen else None)
        await answer.in_place(await self._panel(answer))

    @on_press("settings.daily-here", once=True)
    async def press_daily_here(self, answer: Answer, tag: Tag) -> None:
        await self._set_daily_channel(answer, answer.channel_id)
        await answer.privately(answer.say("daily-comes-here"))

    @on_press("settings.threads")
    async def press_threads(self, answer: Answer, tag: Tag) -> None:
        await self._change(answer, threads=tag.argument == ON)

    @on_press("settings.slow-clocks")
    async def press_slow_clocks(self, answer: Answer, tag: Tag) -> None:
        await self._change(answer, slow_clocks=tag.argument == ON)

    @on_press("settings.all-icons")
    async def press_all_icons(self, answer: Answer, tag: Tag) -> None:
        await self._change(answer, all_icons=tag.argument == ON)

    @on_press("settings.language")
    async def choose_language(self, answer: Answer, tag: Tag) -> None:
        await self._change(answer, language=None if answer.chosen[0] == AUTOMATIC else answer.chosen[0])

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Also closes the tables in the channel's threads, for which Discord sends no event."""
        await close_channel(self.tables, self.store, channel.id)
        await self.community.tournaments.close_place(channel.guild.id, channel.id)
        for table in await self.tables.public_in_server(channel.guild.id):
            if table.venue.parent_id == channel.id:
                await close_channel(self.tables, self.store, table.venue.channel_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await close_channel(self.tables, self.store, thread.thread_id)
        await self.community.tournaments.close_place(thread.guild_id, thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.servers.change(guild.id, removed_at=self.tables.clock.now())
        await close_all(self.tables, await self.store.games.ids_open_in_guild(guild.id))
        await self.community.tournaments.close_place(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.servers.change(guild.id, removed_at=None)
        await self.on_guild_available(guild)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.tables.uptime.set_server_available(guild.id, False)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.tables.uptime.set_server_available(guild.id, True)

    async def _set_daily_channel(self, answer: Answer, channel_id: int | None) -> None:
        _require_manager(answer)
        if channel_id:
            _require_may_post(answer, channel_id)
        game, language = daily_game(self.tables).engine.name, await self.table_language(answer)
        await set_daily_channel(self.tables, self.store, answer.guild_id, channel_id, game, language)

    async def _change(self, answer: Answer, **columns: Any) -> None:
        _require_manager(answer)
        await self.store.servers.change(answer.guild_id, **columns)
        await answer.in_place(await self._panel(answer))

    async def _panel(self, answer: Answer) -> Screen:
        settings = await self.store.servers.settings(answer.guild_id)
        guild = answer.interaction.guild
        daily = guild and guild.get_channel(settings.daily_channel or 0)
        return settings_screen(
            settings,
            self.tables.access_rules.allowed_channels(answer.guild_id, settings),
            answer.say,
            [daily.id] if daily else [],
        )


def _require_may_post(answer: Answer, channel_id: int) -> None:
    channel = answer.interaction.client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel) or channel.guild.id != answer.guild_id:
        raise Refusal(CommandReason.NEEDS_TEXT_CHANNEL)
    if lacking := permissions.missing_to_post(channel):
        named = permissions.named(lacking, answer.say)
        raise Refusal(CommandReason.CANNOT_POST_THERE, permissions=named, channel=wording.channel(channel_id))


def _require_manager(answer: Answer) -> None:
    """Checked at every press: the presser may have lost their role, or the command be open to all."""
    require_own_server(answer)
    if not answer.interaction.permissions.manage_guild:
        raise Refusal(CommandReason.NEEDS_MANAGE_SERVER)
