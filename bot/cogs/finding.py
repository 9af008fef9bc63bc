"""`/games`: the tables that a person plays at, can join or can watch."""

from functools import partial

from bot.cogs.base import BaseCog, command
from bot.community.finding import list_tables
from bot.ui.answer import Answer
from bot.ui.layouts.finding import games_screen
from bot.ui.servers import permissions


class FindingCog(BaseCog):
    @command()
    async def games(self, answer: Answer) -> None:
        can_see = partial(permissions.can_see, answer.interaction)
        with self.tables.heavy_work_for(answer.press.user_id):
            listing = await list_tables(self.tables, answer.press.user_id, answer.guild_id, can_see)
        tournament = await self.community.tournaments.running(answer.guild_id)
        if tournament and not permissions.can_see_channel(answer.interaction, tournament.venue.channel_id):
            tournament = None
        is_dm = answer.interaction.guild_id is None
        screen = games_screen(listing, tournament, self.screens, self.tables.free_seats, answer.say, is_dm)
        await answer.privately(screen)
