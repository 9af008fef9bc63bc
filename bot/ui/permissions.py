"""What the bot needs to be allowed, and whether it is."""

import discord

from bot.catalogue import Catalogue

_IN_CHANNELS = ("view_channel", "send_messages", "attach_files")
_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
_TO_OPEN_THREADS = (*_IN_THREADS, "create_public_threads")
NEEDED = discord.Permissions(**dict.fromkeys((*_IN_CHANNELS, *_TO_OPEN_THREADS), True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=NEEDED, scopes=("bot", "applications.commands")
    )


def is_guest(interaction: discord.Interaction) -> bool:
    """Whether the app is here without its bot, and so has no access to the channel.

    It is then somebody's user app, or was added to the server without the `bot` scope. An interaction's
    owners tell neither case reliably, but the gateway lists exactly the servers that have the bot.
    """
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return interaction.client.get_guild(interaction.guild_id) is None


def missing(interaction: discord.Interaction, opening_thread: bool = False) -> list[str]:
    if interaction.guild_id is None or is_guest(interaction):
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = _TO_OPEN_THREADS if opening_thread else _IN_THREADS if in_thread else _IN_CHANNELS
    return [name for name in needed if not getattr(interaction.app_permissions, name)]


def named(permissions: list[str], say: Catalogue) -> str:
    return say.join(f"**{say('permission-' + name.replace('_', '-'))}**" for name in permissions)
