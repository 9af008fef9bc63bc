"""The language of a server's public messages."""

import discord

from bot.words.catalogue import language_of


def public_language(
    chosen: str | None,
    guild: discord.Guild | None,
    otherwise: str | None,
    locale: discord.Locale | None = None,
) -> str:
    """The one `chosen` in the settings, or else the server's in Discord, or else `otherwise`."""
    return language_of(chosen or _in_discord(guild, locale) or otherwise)


def _in_discord(guild: discord.Guild | None, locale: discord.Locale | None) -> str | None:
    """`None` if unknown. A server that is not a Community reports `en-US`, whatever its people speak."""
    locale = locale or getattr(guild, "preferred_locale", None)
    is_chosen = locale is not discord.Locale.american_english or "COMMUNITY" in getattr(guild, "features", ())
    return locale.value if locale and is_chosen else None
