"""Tables in and out of the store."""

import logging
from collections.abc import Collection, Iterable
from dataclasses import replace

from pydantic import ValidationError

from bot import metrics
from bot.engines.protocol import Refusal
from bot.store.daily import DailyAttempt
from bot.store.games import Entry, GameStore, Stored, Write
from bot.tables.changes import PLAY, Change
from bot.tables.countdowns import with_countdowns
from bot.tables.finish import finish_of
from bot.tables.game import Game, dump_posts
from bot.tables.requests import Actor, Press, TableReason
from bot.tables.table import AnyTable
from bot.tables.uptime import Uptime

log = logging.getLogger(__name__)

POST_OWED_SECONDS = 3
"""A new version is due this soon until it has been shown, so that a swallowed post is made up for."""


class TableRepository:
    def __init__(self, store: GameStore, games: Iterable[Game], uptime: Uptime) -> None:
        self._store = store
        self._uptime = uptime
        self.games = {game.engine.name: game for game in games}

    async def load(self, table_id: int) -> AnyTable:
        stored = await self._store.load(table_id)
        if stored is None:
            raise Refusal(TableReason.NO_TABLE)
        return await self._read(stored)

    async def find(
        self, channel_id: int, user_id: int | None, games: Collection[str] | None = None
    ) -> AnyTable:
        """Where a typed command goes: the table at which the caller last acted, or else the public one."""
        stored = await self._store.open_in_channel(channel_id, user_id)
        fitting = [await self._read(each) for each in stored if games is None or each.game in games]
        if not fitting:
            raise Refusal(TableReason.OTHER_GAME if stored else TableReason.NO_TABLE)
        return max(
            fitting,
            key=lambda table: (
                max((each.acted_at for each in table.seats if each.user_id == user_id), default=0),
                table.id,
            ),
        )

    async def create(self, change: Change, press: Press, now: float, daily: DailyAttempt | None) -> AnyTable:
        table, write = self._prepare(None, change, press, now)
        await self._store.create(write, table.game, dump_posts(table.posts), daily)
        _note(table, change)
        return table

    async def commit(self, before: AnyTable, change: Change, actor: Actor, now: float) -> AnyTable:
        table, write = self._prepare(before, change, actor, now)
        await self._store.commit(write)
        _note(table, change)
        return table

    def _prepare(
        self, before: AnyTable | None, change: Change, actor: Actor, now: float
    ) -> tuple[AnyTable, Write]:
        game = self.games[change.table.game]
        version = before.version + 1 if before else 0
        table = replace(change.table, version=version, owed_since=change.table.owed_since or now)
        table = with_countdowns(game, table, person_acted=isinstance(actor, Press))
        finish = None
        if table.closing and not (before and before.closing):
            table = replace(table, played_ms=round(1000 * self._uptime.time_up(table.began or now, now)))
            finish = finish_of(game, table, now)
        attendance = _attendance(game, table)
        interaction_id = actor.interaction_id if isinstance(actor, Press) else None
        return table, Write(
            id=table.id,
            version=table.version,
            guild_id=table.venue.guild_id,
            channel_id=table.venue.channel_id,
            owner_id=(table.seats[0].user_id or 0) if table.private else None,
            open=table.closing is None,
            snapshot=game.dump_table(table),
            due_at=now + POST_OWED_SECONDS,
            entry=Entry(change.kind, now, interaction_id, change.seat, change.payload),
            attendance=None if before and attendance == _attendance(game, before) else attendance,
            finish=finish,
        )

    async def _read(self, stored: Stored) -> AnyTable:
        try:
            return self.games[stored.game].load_table(stored)
        except (KeyError, ValidationError) as error:
            # The error itself would quote the snapshot, goals and all.
            log.error("table=%d is unreadable (%s) and has been set aside", stored.id, type(error).__name__)
            await self._store.set_aside(stored.id)
            raise Refusal(TableReason.UNREADABLE) from None


def _attendance(game: Game, table: AnyTable) -> dict[int, bool]:
    if table.closing:
        playing: Collection[int] = ()
    else:
        playing = range(len(table.seats)) if table.in_lobby else game.engine.present(table.state)
    seated = {each.user_id: seat in playing for seat, each in enumerate(table.seats) if each.user_id}
    return dict.fromkeys(table.invited, False) | seated


def _note(table: AnyTable, change: Change) -> None:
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
