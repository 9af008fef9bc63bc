"""What Discord tells of a server's language."""

import discord


def server_language(guild: discord.Guild | None, locale: discord.Locale | None = None) -> str | None:
    """`None` if it tells nothing: a server that is no Community has `en-US`, whatever its people speak."""
    locale = locale or getattr(guild, "preferred_locale", None)
    is_chosen = locale is not discord.Locale.american_english or "COMMUNITY" in getattr(guild, "features", ())
    return locale.value if locale and is_chosen else None
