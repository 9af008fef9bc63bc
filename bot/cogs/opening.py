"""Where and how a table may open: the server's settings, the bot's permissions, and a thread if wanted."""

from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.cogs.base import BaseCog, CommandReason
from bot.engines.protocol import Refusal
from bot.players.protocol import Level
from bot.store.schema import NO_GUILD
from bot.store.servers.settings import ServerSettings
from bot.tables.requests import Opening
from bot.tables.table import AnyTable, Venue
from bot.ui.answer import Answer
from bot.ui.servers import permissions, threads
from bot.ui.servers.language import public_language
from bot.ui.servers.table_threads import TableThreads
from bot.ui.transport.failures import FAILURES


class OpeningCog(BaseCog):
    """The base of the cogs that open tables."""

    async def venue(self, answer: Answer, private: bool = False) -> Venue:
        """The caller's channel. For a public table, refuses a channel in which it could not be played."""
        interaction, guild_id = answer.interaction, answer.guild_id
        guest = permissions.lacks_bot(interaction)
        if guild_id == NO_GUILD:
            return Venue(guild_id, answer.channel_id, answer.say.language, answers_only=guest)
        settings = await self.store.servers.settings(guild_id)
        language = answer.say.language if private else _language(answer, settings)
        parent_id = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
        answers_only = guest or (not private and await self._is_outside_private_thread(interaction.channel))
        venue = Venue(
            guild_id,
            answer.channel_id,
            language,
            settings.slow_clocks,
            answers_only,
            parent_id,
            settings.all_icons,
        )
        if not private and permissions.missing(interaction):
            # A channel that the settings forbid is the better reason to give.
            await self.tables.access_rules.require_allowed_channel(venue)
            require_permissions(answer)
        # A server without the bot counts as having removed it, so that its data expires.
        await self.store.servers.change(guild_id, removed_at=self.tables.clock.now() if guest else None)
        return venue

    async def table_language(self, answer: Answer) -> str:
        """The language of public messages in the caller's channel."""
        return _language(answer, await self.store.servers.settings(answer.guild_id))

    async def open(self, answer: Answer, opening: Opening) -> None:
        """Opens a table in the caller's channel, or in a new thread if settings or another table require."""
        channel, places = answer.interaction.channel, self.table_threads(answer)
        is_duel = self.tables.games[opening.game].is_duel
        if is_duel and opening.venue.is_bots_dm:
            raise Refusal(CommandReason.NO_OTHER_PEOPLE)
        if (
            isinstance(channel, discord.TextChannel)
            and not is_duel  # It is a single message.
            and not opening.venue.answers_only
            and (await self.store.servers.settings(answer.guild_id)).threads
        ):
            require_permissions(answer, opening_thread=True)
            table = await places.open_in_thread(answer.press, opening, channel)
        else:
            table = await places.open(answer.press, replace(opening, jobs_at_end=jobs_at_end(answer)))
        await self.show_opened(answer, table)

    def table_threads(self, answer: Answer) -> TableThreads:
        client = answer.interaction.client
        lacking = permissions.missing(answer.interaction, opening_thread=True)
        return TableThreads(client, self.tables, self.screens, self.responder.outbox, lambda _: not lacking)

    async def show_opened(self, answer: Answer, table: AnyTable) -> None:
        """Answer with a new table, or with its announcement if it has got a thread."""
        if table.announced:
            await self.responder.announce(table, answer)
        await self.responder.show(table, None if table.announced else answer)

    async def open_against_easy(self, answer: Answer, game: str, options: object) -> None:
        venue = await self.venue(answer)
        await self.open(answer, Opening(game, options, venue, computers=(Level.EASY,), start_at_once=True))

    async def _is_outside_private_thread(self, channel: object) -> bool:
        """Whether this is a private thread that the bot is not in. Only a request to Discord can tell."""
        if isinstance(channel, discord.Thread) and channel.is_private():
            try:
                await self.responder.outbox.request(lambda: channel.guild.fetch_channel(channel.id))
            except FAILURES as error:
                return isinstance(error, discord.Forbidden)
        return False


def invitees(answer: Answer, *people: discord.abc.User | None) -> tuple[int, ...]:
    invited = [person for person in people if person]
    if invited and answer.interaction.context.dm_channel:
        raise Refusal(CommandReason.NO_OTHER_PEOPLE)
    if any(person.bot for person in invited):
        raise Refusal(CommandReason.INVITED_BOT)
    ids = tuple(person.id for person in invited)
    if len({answer.press.user_id, *ids}) <= len(ids):
        raise Refusal(CommandReason.INVITED_TWICE)
    return ids


def jobs_at_end(answer: Answer) -> Mapping[str, str]:
    """The jobs to run when a table here closes. Only a thread that the bot has opened is archived."""
    place = answer.interaction.channel
    if isinstance(place, discord.Thread) and threads.is_own(answer.interaction.client, place):
        return {threads.ARCHIVE: str(place.id)}
    return {}


def _language(answer: Answer, settings: ServerSettings) -> str:
    interaction = answer.interaction
    return public_language(
        settings.language, interaction.guild, answer.say.language, interaction.guild_locale
    )


def require_permissions(answer: Answer, opening_thread: bool = False) -> None:
    if lacking := permissions.missing(answer.interaction, opening_thread):
        raise Refusal(CommandReason.MISSING_PERMISSIONS, permissions=permissions.named(lacking, answer.say))
