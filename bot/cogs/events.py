"""Which event a command is meant for."""

from collections.abc import Callable

import discord
from discord.app_commands import Choice

from bot.cogs import typed
from bot.cogs.opening import OpeningCog
from bot.community.reasons import CommunityReason
from bot.community.tournaments.service import DEFAULT_ZONE
from bot.community.tournaments.tournament import Tournament
from bot.engines.protocol import Refusal
from bot.ui.answer import Answer
from bot.ui.layouts.events.archive import label
from bot.ui.servers.permissions import events_in_sight
from bot.words.catalogue import catalogue

_SEARCHED = 60
"""How many past events a name is looked for in. `/tournament list` reaches all."""
_LATEST = 5


class EventFinder(OpeningCog):
    async def zone(self, interaction: discord.Interaction) -> str:
        chosen = await self.community.tournaments.zone_for(interaction.user.id, interaction.guild_id or 0)
        return chosen or DEFAULT_ZONE

    async def event_by_id(self, answer: Answer, event_id: int) -> Tournament:
        """Refuses an event that the caller cannot see."""
        if not (
            found := events_in_sight(answer.interaction, [await self.community.tournaments.load(event_id)])
        ):
            raise Refusal(CommunityReason.NO_TOURNAMENT)
        return found[0]

    async def events_meant(
        self, answer: Answer, text: str | None, fits: Callable[[Tournament], object]
    ) -> list[Tournament]:
        """The one that the caller means, or several to ask about. It prefers those that `fits` accepts."""
        if text is None:
            events = await self._in_sight(answer.interaction, _LATEST)
        else:
            events = (
                [event for event, _ in await self._named(answer.interaction, text)] if text.strip() else []
            )
        if not events:
            raise Refusal(
                CommunityReason.NO_TOURNAMENT if text is None else CommunityReason.NO_SUCH_TOURNAMENT
            )
        outer = getattr(answer.interaction.channel, "parent_id", answer.channel_id)
        here = [each for each in events if each.venue.channel_id == outer and text is None]
        for is_meant in (
            fits,
            lambda each: not each.ended_at,
            lambda each: each.venue.channel_id == outer,
            lambda each: answer.channel_id in each.threads,
        ):
            events = list(filter(is_meant, events)) or events
        events = events[:1] if events[0].ended_at else events
        # Another channel's event is never taken unasked in place of this one's.
        return [*events, next(filter(fits, here), here[0])] if here and events[0] not in here else events

    async def event_choices(
        self, interaction: discord.Interaction, text: str, past: bool
    ) -> list[Choice[str]]:
        named = await self._named(interaction, text, past)
        return [Choice(name=name, value=str(event.id)) for event, name in named]

    async def _named(
        self, interaction: discord.Interaction, text: str, past: bool = True
    ) -> list[tuple[Tournament, str]]:
        """Discord sends a suggestion's text, and not its value, once the command has been edited."""
        say, zone, wanted = catalogue(interaction.locale.value), await self.zone(interaction), text.strip()
        named = [
            (each, label(each, zone, say)) for each in await self._in_sight(interaction, _SEARCHED * past)
        ]
        exact = [
            (each, name)
            for each, name in named
            if wanted and wanted.casefold() in (str(each.id), name.casefold(), each.name.casefold())
        ]
        if exact or (wanted and typed.matches(wanted, "")):  # A text without letters would match them all.
            return exact
        return [(each, name) for each, name in named if typed.matches(wanted, name)]

    async def _in_sight(self, interaction: discord.Interaction, most_past: int) -> list[Tournament]:
        service, guild_id = self.community.tournaments, interaction.guild_id or 0
        events = [*await service.unfinished(guild_id), *await service.finished(guild_id, most_past)]
        return events_in_sight(interaction, events)
