"""Lets SQLite writes that arrive together share one wait for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database.sqlite import loop_connection

Work = Callable[[sqlite3.Connection], bool]


class GroupCommit:
    """Runs the waiting writes' statements on the event loop, and commits them together on a thread."""

    def __init__(self, connect: Callable[[], AbstractAsyncContextManager[AsyncConnection]]) -> None:
        self._connect = connect
        self._waiting: list[Work] = []
        self._latest: asyncio.Task[list[bool | None]] | None = None

    async def write(self, work: Work) -> bool | None:
        """Returns what `work` returned, once its changes are on disk; or `None` if SQLite refused them."""
        if not self._waiting:
            self._latest = asyncio.create_task(self._commit(self._waiting))
        assert self._latest
        self._waiting.append(work)
        index = len(self._waiting) - 1
        # Cancelling one caller must not cancel the commit that the others share.
        return (await asyncio.shield(self._latest))[index]

    async def finish(self) -> None:
        """Wait for the commits in progress, so that their connection can be closed."""
        if self._latest:
            await asyncio.wait([self._latest])

    async def _commit(self, group: list[Work]) -> list[bool | None]:
        try:
            async with self._connect() as connection:
                self._waiting = []
                with suppress(sqlite3.Error):
                    return await _in_one_transaction(loop_connection(connection), group)
                return [None] * len(group)
        finally:
            if self._waiting is group:
                self._waiting = []


async def _in_one_transaction(sql: sqlite3.Connection, group: Sequence[Work]) -> list[bool | None]:
    try:
        sql.execute("BEGIN IMMEDIATE")
        outcomes = [_all_or_nothing(sql, work) for work in group]
        await asyncio.to_thread(sql.commit)
    except Exception:
        sql.rollback()
        raise
    return outcomes


def _all_or_nothing(sql: sqlite3.Connection, work: Work) -> bool | None:
    sql.execute("SAVEPOINT work")
    try:
        return work(sql)
    except sqlite3.IntegrityError:
        sql.execute("ROLLBACK TO work")
        return None
    finally:
        sql.execute("RELEASE work")
