"""`/games`: the tables that a person plays at, can join or can watch."""

from functools import partial

from bot.cogs.base import BaseCog, command
from bot.community.finding import Listing, list_tables
from bot.ui.answer import Answer
from bot.ui.layouts.finding import TableLines, games_screen
from bot.ui.servers import permissions
from bot.ui.wording import storable_name


class FindingCog(BaseCog):
    @command()
    async def games(self, answer: Answer) -> None:
        listing, write = await find_tables(self, answer)
        events = permissions.events_in_sight(
            answer.interaction, await self.community.tournaments.unfinished(answer.guild_id)
        )
        await answer.privately(games_screen(listing, events, write, self.tables.free_seats))


async def find_tables(cog: BaseCog, answer: Answer) -> tuple[Listing, TableLines]:
    """The tables that concern the caller where they ask, and how to write those for them."""
    interaction, user_id = answer.interaction, answer.press.user_id
    with cog.tables.heavy_work_for(user_id):
        listing = await list_tables(
            cog.tables, user_id, answer.guild_id, partial(permissions.can_see, interaction)
        )
    guilds = (interaction.client.get_guild(each.venue.guild_id) for each in listing.waiting + listing.own)
    names = (
        None if interaction.guild_id else {each.id: storable_name(each.name or "") for each in guilds if each}
    )
    return listing, TableLines(cog.screens, answer.say, user_id, names)
