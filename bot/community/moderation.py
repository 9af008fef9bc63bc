"""A moderator's tools. Each checks its caller when it is used, and leaves a line in the server's log."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from bot.community.passes import Passes
from bot.community.reasons import CommunityReason, require_moderator
from bot.community.tournaments.service import Tournaments
from bot.engines.protocol import Refusal
from bot.store.records.bests import Best
from bot.store.records.periods import day_of
from bot.store.records.results import Finisher
from bot.store.servers.moderation import Counted, LogEntryKind, LogLine, ban_mark
from bot.store.store import Store
from bot.tables.acting.access_rules import kick_mark
from bot.tables.acting.closing import unseat
from bot.tables.deciding.annotations import NoteVoid
from bot.tables.finished.finish import finish_of
from bot.tables.requests import Kick, Press, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable

_KICK_SECONDS = 120 * 24 * 3600
"""How long a kicked player stays barred from the table: longer than any game that lets people rejoin."""


class Moderation:
    def __init__(self, tables: Tables, store: Store, tournaments: Tournaments, passes: Passes) -> None:
        self._passes = passes
        self._tables = tables
        self._store = store.moderation
        self._records, self._dailies = store.records, store.dailies
        self._tournaments = tournaments

    async def kick(self, press: Press, user_id: int, tables: Sequence[AnyTable]) -> list[AnyTable]:
        """Take a person's seats at these tables, for good. Returns the tables that they have lost."""
        require_moderator(press, *(table.venue.guild_id for table in tables))
        seated = [table for table in tables if user_id in self._tables.playing_or_invited(table)]
        if not seated:
            raise Refusal(CommunityReason.NOT_PLAYING_HERE)
        for table in seated:
            line = self._line(press, table.venue.guild_id, LogEntryKind.KICK, user_id, table.id)
            await self._store.add_mark(line, kick_mark(table, user_id), line.at + _KICK_SECONDS)
            await self._passes.end(user_id, table_id=table.id)
            await self._tables.act_unasked(table.id, Kick(user_id))
        return seated

    async def ban(self, press: Press, guild_id: int, user_id: int) -> None:
        """Keep a person from a server's tables and tournaments, and take the seats that they have."""
        require_moderator(press, guild_id)
        line = self._line(press, guild_id, LogEntryKind.BAN, user_id)
        is_new = await self._store.add_mark(line, ban_mark(guild_id, user_id))
        # Done for a repeated ban too, so that it completes a ban that a crash cut short.
        await self._passes.end(user_id, guild_id=guild_id)
        await self._tournaments.remove(user_id, guild_id)
        for table in await self._tables.played_by(user_id, or_invited=True):
            if table.venue.guild_id == guild_id:
                await unseat(self._tables, table, user_id)
        await self._refresh_daily_post(guild_id)
        if not is_new:
            raise Refusal(CommunityReason.ALREADY_BANNED)

    async def unban(self, press: Press, guild_id: int, user_id: int) -> None:
        require_moderator(press, guild_id)
        line = self._line(press, guild_id, LogEntryKind.UNBAN, user_id)
        if not await self._store.remove_mark(line, ban_mark(guild_id, user_id)):
            raise Refusal(CommunityReason.NOT_BANNED)
        await self._refresh_daily_post(guild_id)

    async def reset(self, press: Press, guild_id: int, user_id: int) -> None:
        require_moderator(press, guild_id)
        if not await self._store.reset(self._line(press, guild_id, LogEntryKind.RESET, user_id)):
            raise Refusal(CommunityReason.NO_RATING)
        await self._refresh_daily_post(guild_id)

    async def void(self, press: Press, guild_id: int, table_id: int) -> AnyTable:
        """Make a finished game count for nothing, in any of this server's records or rankings."""
        require_moderator(press, guild_id)
        table = await self.table(guild_id, table_id)
        if table is None:
            raise Refusal(CommunityReason.NO_SUCH_GAME)
        if not table.closing:
            raise Refusal(TableReason.NOT_OVER)
        finish = finish_of(self._tables.games[table.game], table, 0)
        if finish is None:
            raise Refusal(CommunityReason.NO_RESULT)
        await self._tournaments.void(table)
        if table.day is None and not table.voided:  # A daily still counts in other servers.
            await self._tables.act(None, table.id, NoteVoid())
        counted = {
            each.seat: Counted(each.tallies, each.bests, await self._bests_without(table, each))
            for each in finish.finishers
        }
        if not await self._store.void(
            self._line(press, guild_id, LogEntryKind.VOID, None, table_id), counted
        ):
            raise Refusal(CommunityReason.NO_RESULT)
        await self._refresh_daily_post(guild_id)
        return table

    async def recent_games(self, guild_id: int, most: int) -> list[AnyTable]:
        """The latest games that could be voided. The caller must show them to moderators alone."""
        found = [await self.table(guild_id, each) for each in await self._store.recent_games(guild_id, most)]
        return [table for table in found if table]

    async def log(self, press: Press, guild_id: int, skip: int, most: int) -> list[LogLine]:
        require_moderator(press, guild_id)
        return await self._store.lines(guild_id, skip, most)

    async def table(self, guild_id: int, table_id: int) -> AnyTable | None:
        """A table of this server, or a daily ranked in it. `None` for any other, or an unreadable one."""
        with suppress(Refusal):
            table = await self._tables.load(table_id)
            if (
                table.venue.guild_id == guild_id
                or await self._dailies.is_ranked(table_id, guild_id) is not None
            ):
                return table
        return None

    async def _refresh_daily_post(self, guild_id: int) -> None:
        await self._dailies.refresh_post(guild_id, day_of(self._tables.clock.now()))

    async def _bests_without(self, voided: AnyTable, player: Finisher) -> dict[str, Best]:
        """The player's bests from other games, to replace those that the voided game set."""
        guild_id, game, user_id = voided.venue.guild_id, voided.game, player.user_id
        lost = dict(player.bests.items() & (await self._records.bests(guild_id, game, user_id)).items())
        found: dict[str, Best] = {}
        for table_id in await self._store.games_since_reset(guild_id, user_id, game) if lost else ():
            table = None if table_id == voided.id else await self.table(guild_id, table_id)
            finish = finish_of(self._tables.games[table.game], table, 0) if table else None
            for name, best in (finish.bests_of(user_id) if finish else {}).items():
                found[name] = min(best, found.get(name, best))
        return {name: best for name, best in found.items() if name in lost}

    def _line(
        self,
        press: Press,
        guild_id: int,
        kind: LogEntryKind,
        user_id: int | None,
        table_id: int | None = None,
    ) -> LogLine:
        key = f"{press.interaction_id or secrets.token_hex(8)}:{table_id or ''}"
        return LogLine(key, guild_id, self._tables.clock.now(), kind, press.user_id, user_id, table_id)
