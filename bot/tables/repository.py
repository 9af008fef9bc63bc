"""Loads tables, and commits changes to them. Every commit goes to the log, the metrics and the feed."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import LRUCache
from pydantic import ValidationError

from bot import metrics
from bot.engines.protocol import Refusal
from bot.store.games import Conflict, Entry, Stored, Write
from bot.store.jobs import Job, job_about
from bot.store.people.notices import NOTICES_JOB, NoticeChanges
from bot.store.people.preferences import ABSENCE_JOB
from bot.store.records.daily import DailyAttempt
from bot.store.store import Store
from bot.tables.acting.routing import Routing
from bot.tables.deciding.absences import with_absences
from bot.tables.deciding.changes import DEAL, PLAY, Change, playing, playing_or_invited
from bot.tables.deciding.countdowns import with_countdowns
from bot.tables.deciding.notices import notices_after
from bot.tables.feed import Feed, Update
from bot.tables.finished.finish import finish_of
from bot.tables.game import Game, dump_posts
from bot.tables.requests import Actor, Press, TableReason
from bot.tables.table import AnyTable, Closing
from bot.tables.timing.uptime import Uptime

log = logging.getLogger(__name__)

POST_OWED_SECONDS = 3
"""A version that has not been shown after this long goes to the feed again, in case a crash lost it."""
NOTICE_DELAY_SECONDS = 2
"""A notice links to its table's message, which is posted meanwhile."""
_REMEMBERED_TABLES = 128
"""Enough to last from a turn's first move to its second. Each takes 5 to 40 KB."""
_REMEMBERED_ENDINGS = 400


class TableRepository:
    def __init__(
        self,
        store: Store,
        games: Iterable[Game],
        uptime: Uptime,
        feed: Feed,
        expect_job: Callable[[Job, float], None],
    ) -> None:
        self._store = store.games
        self._preferences = store.preferences
        self._expect_job = expect_job
        self._uptime = uptime
        self._feed = feed
        self.games = {game.engine.name: game for game in games}
        self._committed: LRUCache[int, tuple[int, AnyTable]] = LRUCache(_REMEMBERED_TABLES)
        """The latest tables with their snapshots' hashes. An unchanged snapshot need not be parsed."""
        self._live_game_ended: LRUCache[tuple[int, int | None], float] = LRUCache(_REMEMBERED_ENDINGS)
        """By channel and player."""

    def game(self, name: str) -> Game:
        """Refuses a game that this process lacks, as an older one does while a deployment overlaps."""
        if name not in self.games:
            raise Refusal(TableReason.UNKNOWN_GAME)
        return self.games[name]

    async def load(self, table_id: int) -> AnyTable:
        stored = await self._store.load(table_id)
        if stored is None:
            raise Refusal(TableReason.NO_TABLE)
        return await self._read(stored)

    async def routing(
        self, channel_id: int, user_id: int | None, games: Collection[str] | None = None
    ) -> Routing:
        """Refuses a channel in which the person can see no open table of these games."""
        stored = await self._store.open_in_channel(channel_id, user_id)
        wanted = [each for each in stored if games is None or each.game in games]
        if not wanted:
            raise Refusal(TableReason.OTHER_GAME if stored else TableReason.NO_TABLE)
        known = [each for each in wanted if each.game in self.games]
        return Routing(
            self.games,
            [await self._read(each) for each in known or wanted],
            user_id,
            self._uptime.clock.now(),
            self._live_game_ended.get((channel_id, user_id), 0),
        )

    async def public_in_server(self, guild_id: int) -> list[AnyTable]:
        tables = []
        for stored in await self._store.public_in_guild(guild_id):
            with suppress(Refusal):
                tables.append(await self._read(stored))
            await asyncio.sleep(0)  # Hundreds at once would hold up the event loop.
        return tables

    async def create(
        self,
        change: Change,
        press: Press | None = None,
        daily: DailyAttempt | None = None,
        request_key: str | None = None,
    ) -> AnyTable:
        """Store a new table. Refuses one whose channel, daily or key is taken, and can raise `Duplicate`."""
        table, write = await self._prepare(None, change, press, self._uptime.clock.now())
        write = replace(write, occupies=_place_in_channel(self.games[table.game], table))
        try:
            await self._store.create(
                write,
                table.game,
                dump_posts(table.posts),
                daily,
                request_key,
                _jobs_at_end(self.games[table.game], table),
            )
        except Conflict:
            raise Refusal(TableReason.CHANNEL_TAKEN) from None
        self._announce(table, change, press, write)
        return table

    async def commit(self, before: AnyTable, change: Change, actor: Actor, now: float) -> AnyTable:
        """Store the next version. Raises `Conflict` if `before` is no longer the latest, or `Duplicate`."""
        table, write = await self._prepare(before, change, actor, now)
        self._feed.before_commit(Update(table, actor if isinstance(actor, Press) else None))
        await self._store.commit(write)
        if table.closing:
            self._committed.pop(table.id, None)
            if not (before.closing or table.private or self.games[table.game].is_unhurried(table.options)):
                self._live_game_ended.update({(table.venue.channel_id, each): now for each in table.people})
        else:
            self._committed[table.id] = hash(write.snapshot), table
        self._announce(table, change, actor, write)
        return table

    async def _prepare(
        self, before: AnyTable | None, change: Change, actor: Actor, now: float
    ) -> tuple[AnyTable, Write]:
        game = self.games[change.table.game]
        version = before.version + 1 if before else 0
        table = replace(change.table, version=version, shown_at=0, owed_since=change.table.owed_since or now)
        table = with_countdowns(game, table, person_acted=isinstance(actor, Press))
        by = actor.user_id if isinstance(actor, Press) else change.reported_for
        table, came_back = await self._with_absences(game, before, table, by, now)
        if (
            change.kind == PLAY
            and isinstance(actor, Press)
            and not self._uptime.is_up_for(table.venue.guild_id)
        ):
            table = replace(table, played_in_outage=((table.played_in_outage or (now,))[0], now))
        finish = None
        if table.closing and not (before and before.closing):
            table = replace(table, played_ms=round(1000 * self.time_played(table, now)))
            finish = finish_of(game, table, now)
        if table.closing:
            table = replace(table, seats=tuple(replace(sitter, skills=()) for sitter in table.seats))
        attendance = _attendance(game, table)
        interaction_id = actor.interaction_id if isinstance(actor, Press) else None
        notices = notices_after(game, before, table, by, now)
        return table, Write(
            id=table.id,
            version=table.version,
            guild_id=table.venue.guild_id,
            channel_id=table.venue.channel_id,
            owner_id=next(iter(table.people), 0) if table.private else None,
            open=table.closing is None,
            snapshot=game.dump_table(table),
            due_at=now + POST_OWED_SECONDS,
            entry=Entry(change.kind, now, interaction_id, change.seat, change.payload),
            attendance=None if before and attendance == _attendance(game, before) else attendance,
            finish=finish,
            rematch_of=None if before else table.rematch_of,
            notices=notices,
            came_back=came_back,
            jobs=[
                *notice_jobs(notices, now),
                *([(job_about(ABSENCE_JOB, came_back), now)] if came_back else []),
            ],
        )

    async def _with_absences(
        self, game: Game, before: AnyTable | None, table: AnyTable, by: int | None, now: float
    ) -> tuple[AnyTable, int | None]:
        """The table with its clocks stopped for those who are away, and anybody whose move ends that."""
        if table.private or table.in_lobby or not game.is_unhurried(table.options):
            return table, None
        away = await self._preferences.away([*table.people, *table.awaited], now)
        stamp = game.engine.stamp
        has_moved = before and not before.in_lobby and stamp(before.state) != stamp(table.state)
        came_back = by if has_moved and by in away else None
        still_away = {
            each: away[each] for each in playing_or_invited(game, table) if each in away and each != came_back
        }
        return with_absences(game, table, still_away, now), came_back

    def time_played(self, table: AnyTable, now: float) -> float:
        """The seconds since the game began, without outages that its players had to wait out."""
        began, time_up = table.began or now, partial(self._uptime.time_up, guild_id=table.venue.guild_id)
        first, last = (max(began, each) for each in table.played_in_outage or (now, now))
        return time_up(began, first) + last - first + time_up(last, now)

    def _announce(self, table: AnyTable, change: Change, actor: Actor, write: Write) -> None:
        released = (
            [(job, write.entry.at) for job in _jobs_at_end(self.games[table.game], table)]
            if table.closing
            else []
        )
        for job, due_at in (*write.jobs, *released):
            self._expect_job(job, due_at)
        self._feed.publish(Update(table, actor if isinstance(actor, Press) else None))
        asyncio.get_running_loop().call_soon(self._log_commit, table, change)  # No player need wait for it.

    def _log_commit(self, table: AnyTable, change: Change) -> None:
        # A game's actions hold no secret; a deal holds all of them.
        action = change.payload if change.kind == PLAY else change.kind
        log.info(
            "table=%d game=%s version=%d seat=%s action=%s",
            table.id,
            table.game,
            table.version,
            change.seat,
            action,
        )
        metrics.ACTIONS.labels(table.game).inc()
        if change.kind == DEAL or (change.kind == PLAY and table.closing is Closing.FINISHED):
            games = metrics.GAMES_BEGUN if change.kind == DEAL else metrics.GAMES_FINISHED
            games.labels(table.game, self.games[table.game].mode_of(table)).inc()

    async def _read(self, stored: Stored) -> AnyTable:
        game, known = self.game(stored.game), self._committed.get(stored.id)
        try:
            return game.load_table(stored, known[1] if known and known[0] == hash(stored.snapshot) else None)
        except ValidationError:
            # The error itself would quote the snapshot, goals and all.
            log.error("table=%d is unreadable and has been set aside", stored.id)
            await self._store.close_unreadable(stored.id)
            raise Refusal(TableReason.UNREADABLE) from None


def _attendance(game: Game, table: AnyTable) -> dict[int, bool]:
    return dict.fromkeys((*table.invited, *table.people), False) | dict.fromkeys(playing(game, table), True)


def _place_in_channel(game: Game, table: AnyTable) -> int | None:
    """A channel has two places, so that a game that lasts for days keeps no live one from starting."""
    if table.private or game.is_duel:
        return None
    return -table.venue.channel_id if game.is_unhurried(table.options) else table.venue.channel_id


def _jobs_at_end(game: Game, table: AnyTable) -> list[Job]:
    key, own = f"table:{table.id}", [(game.job_at_end, "")] if game.job_at_end else []
    return [Job(kind, key, data, table.venue.guild_id, table.id) for kind, data in (*table.jobs_at_end, *own)]


def notice_jobs(notices: NoticeChanges | None, now: float) -> list[tuple[Job, float]]:
    # In one order, so that two commits cannot deadlock over the same people's jobs.
    readers = sorted(notices.readers) if notices else ()
    return [(job_about(NOTICES_JOB, user_id), now + NOTICE_DELAY_SECONDS) for user_id in readers]
