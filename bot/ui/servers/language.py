"""A server's language, according to Discord."""

import discord


def server_language(guild: discord.Guild | None, locale: discord.Locale | None = None) -> str | None:
    """`None` if unknown. A server that is not a Community reports `en-US`, whatever its people speak."""
    locale = locale or getattr(guild, "preferred_locale", None)
    is_chosen = locale is not discord.Locale.american_english or "COMMUNITY" in getattr(guild, "features", ())
    return locale.value if locale and is_chosen else None
