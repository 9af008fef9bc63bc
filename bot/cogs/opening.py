"""Where and how a table may open: the server's settings, the bot's permissions, and a thread if wanted."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord

from bot.catalogue import catalogue, language_of
from bot.cogs.base import BaseCog, CommandReason
from bot.engines.protocol import Refusal
from bot.players.protocol import Level
from bot.store.schema import NO_GUILD
from bot.store.servers import ServerSettings
from bot.tables.requests import Opening, TableReason
from bot.tables.table import Venue
from bot.ui import permissions, threads, wording
from bot.ui.answer import Answer
from bot.ui.failures import FAILURES, describe

log = logging.getLogger(__name__)

_NAME_REFUSED = (50035, 200001)


class OpeningCog(BaseCog):
    """The base of the cogs that open tables."""

    async def venue(self, answer: Answer, private: bool = False) -> Venue:
        """Where the caller is. For a public table, refuses a channel in which it could not be played."""
        interaction, guild_id = answer.interaction, answer.guild_id
        guest = permissions.is_guest(interaction)
        if guild_id == NO_GUILD:
            return Venue(guild_id, answer.channel_id, answer.say.language, answers_only=guest)
        settings = await self.store.servers.settings(guild_id)
        if not private:
            _require_playable(answer, settings)
        # In a server that lacks the bot, its data is kept only for as long as after a removal.
        await self.store.servers.change(guild_id, removed_at=self.tables.clock.now() if guest else None)
        language = answer.say.language if private else _language(answer, settings)
        parent_id = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
        return Venue(guild_id, answer.channel_id, language, settings.slow_clocks, guest, parent_id)

    async def table_language(self, answer: Answer) -> str:
        """The language of what everybody in the caller's channel reads."""
        return _language(answer, await self.store.servers.settings(answer.guild_id))

    async def open(self, answer: Answer, opening: Opening) -> None:
        """In the caller's channel, or in a new thread if the server wants that or the channel is taken."""
        channel = answer.interaction.channel
        parent = (
            channel if isinstance(channel, discord.TextChannel) and not opening.venue.answers_only else None
        )
        if parent and (await self.store.servers.settings(answer.guild_id)).threads:
            return await self._open_in_thread(answer, opening, parent)
        try:
            table = await self.tables.open(answer.press, replace(opening, jobs_at_end=jobs_at_end(answer)))
        except Refusal as refusal:
            may_open_thread = parent and not permissions.missing(answer.interaction, opening_thread=True)
            if not (parent and may_open_thread and refusal.reason is TableReason.CHANNEL_TAKEN):
                raise
            return await self._open_in_thread(answer, opening, parent)
        return await self.responder.show(table, answer)

    async def open_against_easy(self, answer: Answer, game: str, options: object) -> None:
        venue = await self.venue(answer)
        await self.open(answer, Opening(game, options, venue, computers=(Level.EASY,), start_at_once=True))

    async def _open_in_thread(self, answer: Answer, opening: Opening, channel: discord.TextChannel) -> None:
        require_permissions(answer, opening_thread=True)
        say = catalogue(opening.venue.language)
        title = self.screens.title(await self.tables.admit(answer.press, opening), say)
        personal = say("thread-name", game=title, name=answer.press.name)
        thread = await self._create_thread(channel, personal) or await self._create_thread(channel, title)
        if thread is None:
            raise Refusal(CommandReason.THREAD_REFUSED)
        moved = replace(
            opening,
            venue=replace(opening.venue, channel_id=thread.id, parent_id=channel.id),
            jobs_at_end={threads.ARCHIVE: str(thread.id)},
            announced=True,
        )
        table = await self.tables.open(answer.press, moved)
        await self.responder.announce(table, answer)
        await self.responder.show(table)

    async def _create_thread(self, channel: discord.TextChannel, name: str) -> discord.Thread | None:
        """`None` if Discord refuses the name, which may hold a player's. Refuses for any other failure."""
        try:
            return await threads.open_thread(self.responder.outbox, channel, name)
        except FAILURES as error:
            log.warning("channel=%d: no thread was opened: %s", channel.id, describe(error))
            if isinstance(error, discord.HTTPException) and error.code in _NAME_REFUSED:
                return None
            raise Refusal(CommandReason.THREAD_REFUSED) from None


def invitees(answer: Answer, *people: discord.User | None) -> tuple[int, ...]:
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
    """For a table in the caller's channel."""
    return threads.archiving(answer.interaction.client, answer.interaction.channel)


def existing_channels(guild: discord.Guild | None, settings: ServerSettings) -> Sequence[int]:
    """A deleted channel drops out of the setting, so it cannot lock a server out."""
    return [channel_id for channel_id in settings.channels if guild and guild.get_channel(channel_id)]


def _language(answer: Answer, settings: ServerSettings) -> str:
    locale = answer.interaction.guild_locale or answer.interaction.locale
    return language_of(settings.language or locale.value)


def _require_playable(answer: Answer, settings: ServerSettings) -> None:
    channel = answer.interaction.channel
    allowed = existing_channels(answer.interaction.guild, settings)
    here = channel.parent_id if isinstance(channel, discord.Thread) else answer.channel_id
    if allowed and here not in allowed:
        raise Refusal(CommandReason.WRONG_CHANNEL, channels=", ".join(map(wording.channel, allowed)))
    require_permissions(answer)


def require_permissions(answer: Answer, opening_thread: bool = False) -> None:
    if lacking := permissions.missing(answer.interaction, opening_thread):
        raise Refusal(CommandReason.MISSING_PERMISSIONS, permissions=permissions.named(lacking, answer.say))
