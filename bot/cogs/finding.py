"""`/games`."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import BaseCog
from bot.cogs.tree import text
from bot.community.finding import list_tables
from bot.ui.layouts.finding import games_screen
from bot.ui.servers import permissions


class FindingCog(BaseCog):
    """Lists the tables that a person plays at, can join or can watch."""

    @app_commands.command(description=text("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            can_see = partial(permissions.can_see, interaction)
            with self.tables.heavy_work_for(answer.press.user_id):
                listing = await list_tables(self.tables, answer.press, answer.guild_id, can_see)
            tournament = await self.community.tournaments.running(answer.guild_id)
            if tournament and not permissions.can_see_channel(interaction, tournament.venue.channel_id):
                tournament = None
            screen = games_screen(listing, tournament, self.screens.name, self.tables.free_seats, answer.say)
            await answer.privately(screen)
