"""Who is banned in a server. Every ranking leaves them out for as long as the ban lasts."""

from sqlalchemy import select

from bot.store.database.connection import Database
from bot.store.schema import moderation
from bot.store.servers.marks import Mark, MarkKind, Marks
from bot.store.servers.moderation import LogEntryKind


def ban_mark(guild_id: int, user_id: int) -> Mark:
    return Mark(MarkKind.BAN, guild_id, (user_id,))


async def banned_in(database: Database, guild_id: int) -> list[int]:
    """The banned people, except those who used `/forgetme` and so are in no ranking."""
    # Ids cannot be read back from a mark's hash, so the moderation log supplies the candidates.
    ever = select(moderation.c.user_id).distinct().filter_by(guild_id=guild_id, kind=LogEntryKind.BAN.value)
    user_ids = [user_id for (user_id,) in await database.rows(ever) if user_id]
    if not user_ids:
        return []
    counts = await Marks(database).count([ban_mark(guild_id, each) for each in user_ids], now=0)
    return [user_id for user_id, count in zip(user_ids, counts, strict=True) if count]
