"""The permissions that the bot needs, and which channels a person may see."""

from collections.abc import Iterable

import discord

from bot.community.tournaments.tournament import Tournament
from bot.tables.table import AnyTable
from bot.words.catalogue import Catalogue

_IN_CHANNELS = ("view_channel", "send_messages", "attach_files")
_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
_TO_OPEN_THREADS = (*_IN_THREADS, "create_public_threads")
_TO_AVOID_REPEATS = ("read_message_history",)
NEEDED = discord.Permissions(**dict.fromkeys((*_IN_CHANNELS, *_TO_OPEN_THREADS, *_TO_AVOID_REPEATS), True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, scopes=("bot", "applications.commands")
    )


def find_channel(client: discord.Client, guild_id: int, channel_id: int) -> discord.abc.GuildChannel | None:
    """Quicker than `client.get_channel`, which searches every server."""
    guild = client.get_guild(guild_id)
    return guild.get_channel(channel_id) if guild else None


def lacks_bot(interaction: discord.Interaction) -> bool:
    """Whether the app is here without its bot, and so has no access to the channel.

    It is then somebody's user app, or was added to the server without the `bot` scope. An interaction's
    integration owners show neither case reliably, but the gateway lists just the servers with the bot.
    """
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return interaction.client.get_guild(interaction.guild_id) is None


def missing(interaction: discord.Interaction, opening_thread: bool = False) -> list[str]:
    """The permissions that the bot lacks for a game in the interaction's channel."""
    if interaction.guild_id is None or lacks_bot(interaction):
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = _TO_OPEN_THREADS if opening_thread else _IN_THREADS if in_thread else _IN_CHANNELS
    return [name for name in needed if not getattr(interaction.app_permissions, name)]


def missing_to_post(channel: discord.abc.GuildChannel, opening_thread: bool = False) -> list[str]:
    granted = channel.permissions_for(channel.guild.me)
    needed = _TO_OPEN_THREADS if opening_thread else _IN_CHANNELS
    return [name for name in needed if not getattr(granted, name)]


def may_open_thread(channel: discord.TextChannel) -> bool:
    return not missing_to_post(channel, opening_thread=True)


def can_see_channel(interaction: discord.Interaction, channel_id: int) -> bool:
    return channel_id == interaction.channel_id or _callers_permissions(interaction, channel_id).view_channel


def can_see(interaction: discord.Interaction, table: AnyTable) -> bool:
    """Whether the caller can see a table's channel or thread. Where that is not known, they cannot."""
    guild, channel_id = interaction.guild, table.venue.channel_id
    parent = parent_id(guild, table)
    if guild is None or parent is None or channel_id == interaction.channel_id:
        return can_see_channel(interaction, channel_id)
    # The gateway sends neither archived threads nor the members of private ones.
    thread, granted = guild.get_thread(channel_id), _callers_permissions(interaction, parent)
    is_public = not thread.is_private() if thread else table.announced
    is_let_in = is_public or granted.manage_threads or interaction.user.id in table.people
    return is_let_in and can_see_channel(interaction, parent)


def events_in_sight(interaction: discord.Interaction, events: Iterable[Tournament]) -> list[Tournament]:
    """Those that the caller entered, or whose channel they see. Moderators see a deleted channel's."""

    def is_in_sight(event: Tournament) -> bool:
        guild_id, channel_id = event.venue.guild_id, event.venue.channel_id
        if event.entrant(interaction.user.id) or can_see_channel(interaction, channel_id):
            return True
        return interaction.permissions.manage_messages and not find_channel(
            interaction.client, guild_id, channel_id
        )

    return [each for each in events if each.venue.guild_id == interaction.guild_id and is_in_sight(each)]


def _callers_permissions(interaction: discord.Interaction, channel_id: int) -> discord.Permissions:
    channel, member = interaction.guild and interaction.guild.get_channel(channel_id), interaction.user
    if not channel or lacks_bot(interaction) or not isinstance(member, discord.Member):
        return discord.Permissions.none()
    return channel.permissions_for(member)


def parent_id(guild: discord.Guild | None, table: AnyTable) -> int | None:
    """The parent channel of a table's thread. Tables stored before format 5 do not record it."""
    thread = guild and guild.get_thread(table.venue.channel_id)
    return thread.parent_id if thread else table.venue.parent_id


def named(permissions: list[str], say: Catalogue) -> str:
    return say.join(f"**{say('permission-' + name.replace('_', '-'))}**" for name in permissions)
