"""Who is kept out by a block, a ban or a kick, where games may start, and how often a person may invite."""

from dataclasses import dataclass

from bot.engines.protocol import Refusal
from bot.store.schema import NO_GUILD
from bot.store.servers.marks import Mark, MarkKind
from bot.store.servers.moderation import LogEntryKind, LogLine, ban_mark
from bot.store.servers.settings import ServerSettings
from bot.store.store import Store
from bot.tables.platform import Platform
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable, Venue
from bot.tables.timing.clock import Clock

INVITATION_SECONDS = 3600
# How many of a host's invitations may go unaccepted within `INVITATION_SECONDS`.
INVITATIONS_TO_ONE = 3
INVITATIONS_TO_ALL = 20


def kick_mark(table: AnyTable, user_id: int) -> Mark:
    return Mark(MarkKind.KICK, table.venue.guild_id, (table.id, user_id))


@dataclass(frozen=True, slots=True)
class AccessRules:
    store: Store
    clock: Clock
    platform: Platform

    def allowed_channels(self, guild_id: int, settings: ServerSettings) -> list[int]:
        """Empty for anywhere. A deleted channel drops out, so the setting cannot lock a server out."""
        return [each for each in settings.channels if self.platform.has_channel(guild_id, each)]

    async def require_allowed_channel(self, venue: Venue) -> None:
        if venue.guild_id != NO_GUILD:
            allowed = self.allowed_channels(venue.guild_id, await self.store.servers.settings(venue.guild_id))
            if allowed and venue.outer_channel_id not in allowed:
                raise Refusal(TableReason.WRONG_CHANNEL, channels=", ".join(f"<#{each}>" for each in allowed))

    def why_blocked(self, guild_id: int, user_id: int) -> TableReason | None:
        """Whether the operator has shut out this person or this server. It does not ask the database."""
        if user_id in self.store.blocks:
            return TableReason.BLOCKED
        return TableReason.SERVER_BLOCKED if guild_id in self.store.blocks else None

    async def require_unbanned(self, guild_id: int, user_id: int) -> None:
        await self._require_none(guild_id, user_id, {TableReason.BANNED: ban_mark(guild_id, user_id)})

    async def admit_to_seat(self, table: AnyTable, user_id: int) -> None:
        ban, kick = ban_mark(table.venue.guild_id, user_id), kick_mark(table, user_id)
        await self._require_none(
            table.venue.guild_id, user_id, {TableReason.BANNED: ban, TableReason.KICKED: kick}
        )

    async def admit_opening(self, table: AnyTable) -> None:
        for user_id in table.people:
            await self.require_unbanned(table.venue.guild_id, user_id)
        if not table.invited:
            return
        now, guild_id, host = self.clock.now(), table.venue.guild_id, table.people[0]
        for user_id in table.invited:
            try:
                await self.require_unbanned(guild_id, user_id)
            except Refusal:  # Its reason is no business of the host's.
                raise Refusal(TableReason.CANNOT_INVITE) from None
        to_all, *to_each = await self.store.marks.count(_invitations(table, *table.invited), now)
        if to_all + len(to_each) > INVITATIONS_TO_ALL or max(to_each) >= INVITATIONS_TO_ONE:
            if guild_id != NO_GUILD:
                line = LogLine(str(table.id), guild_id, now, LogEntryKind.INVITATIONS, None, host)
                logged = Mark(MarkKind.INVITATIONS, guild_id, (host, "logged"))
                await self.store.moderation.add_mark(line, logged, now + INVITATION_SECONDS)
            raise Refusal(TableReason.TOO_MANY_INVITATIONS)

    async def count_invitations(self, table: AnyTable) -> None:
        now = self.clock.now()
        for user_id in table.invited:
            for mark in _invitations(table, user_id):
                await self.store.marks.add(mark, now, now + INVITATION_SECONDS)

    async def note_acceptance(self, lobby: AnyTable, user_id: int) -> None:
        """An accepted invitation was welcome, so its host's counts start again."""
        await self.store.marks.remove(_invitations(lobby, user_id))

    async def _require_none(self, guild_id: int, user_id: int, bars: dict[TableReason, Mark]) -> None:
        if blocked := self.why_blocked(guild_id, user_id):
            raise Refusal(blocked, user=user_id)
        counts = await self.store.marks.count(list(bars.values()), self.clock.now())
        for reason, count in zip(bars, counts, strict=True):
            if count:
                raise Refusal(reason, user=user_id)


def _invitations(table: AnyTable, *invited: int) -> list[Mark]:
    """The mark that counts all the host's invitations, and then one for those to each person."""
    host = table.people[0]
    return [
        Mark(MarkKind.INVITATIONS, table.venue.guild_id, about)
        for about in [(host,), *((host, user_id) for user_id in invited)]
    ]
