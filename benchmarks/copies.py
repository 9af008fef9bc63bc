"""Fills a stopped bot's SQLite file with copies of its tables, far quicker than players could open them."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any

from bot.community.notices.lines import LAST_CALL_SHARE
from bot.games import GAMES
from bot.store.games import Stored
from bot.store.jobs import job_about
from bot.store.people.notices import NOTICES_JOB, Notice, NoticeKind
from bot.tables.deciding.changes import awaited_people
from bot.tables.game import dump_posts
from support.standin.snowflakes import snowflake

_ID_STEP = 100_003
"""Copies lie among the originals in the index, and miss those whose ids are consecutive."""


def copy_tables(
    database: Path,
    channels: Iterable[Any],
    new_person: Callable[[], int] = snowflake,
    last_call_at: Callable[[], float] | None = None,
) -> int:
    """Copies relaxed tables: one for each channel, with people of its own. Gives the number of open tables.

    Each has a last call waiting for whoever is to play.
    """
    games = {game.engine.name: game for game in GAMES}
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.row_factory = sqlite3.Row
        originals = sql.execute("SELECT * FROM tables WHERE occupies < 0").fetchall()
        for number, (channel, row) in enumerate(zip(channels, cycle(originals), strict=False)):
            game, table_id = games[row["game"]], row["id"] + _ID_STEP * (1 + number // len(originals))
            table = game.load_table(Stored(*(row[name] for name in Stored._fields)))
            place = {"guild_id": channel.guild.id, "channel_id": channel.id}
            seats = tuple(replace(each, user_id=new_person()) for each in table.seats)
            table = replace(table, id=table_id, venue=replace(table.venue, **place), seats=seats, invited=())
            (turn,) = table.countdowns
            until_last_call = turn.seconds * (1 - LAST_CALL_SHARE)
            since = last_call_at() - until_last_call if last_call_at else row["shown_at"]
            table = replace(table, countdowns=(replace(turn, since=since),))
            own = {"id": table_id, "occupies": -channel.id, "snapshot": game.dump_table(table)}
            own |= {
                "due_at": since + turn.seconds,
                "posts": dump_posts(replace(table.posts, clocks_from=0, deadline=None)),
            }
            (mover,) = awaited_people(game, table)
            notice = Notice(
                mover, table_id, NoticeKind.LAST_CALL.value, table.version, channel.guild.id, since
            )
            _insert(sql, "notices", notice._asdict())
            _insert(
                sql, "jobs", job_about(NOTICES_JOB, mover)._asdict() | {"due_at": since + until_last_call}
            )
            _insert(sql, "tables", dict(row) | place | own)
            for user_id in table.people:
                _insert(sql, "attendance", {"table_id": table_id, "user_id": user_id, "playing": True})
            for entry in sql.execute("SELECT * FROM actions WHERE table_id = ?", [row["id"]]).fetchall():
                _insert(sql, "actions", dict(entry) | {"table_id": table_id, "interaction_id": snowflake()})
        return int(sql.execute("SELECT count(*) FROM tables WHERE open").fetchone()[0])


def _insert(sql: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    sql.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )
