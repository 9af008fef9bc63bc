"""Fills a stopped bot's SQLite file with copies of its tables, far quicker than players could open them."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any

from bot.games import GAMES
from bot.store.games import Stored
from support.standin.snowflakes import snowflake

_ID_STEP = 100_003
"""Copies lie among the originals in the index, and miss those whose ids are consecutive."""


def copy_tables(database: Path, channels: Iterable[Any]) -> int:
    """One for each channel, with people of its own. Gives the number of open tables."""
    games = {game.engine.name: game for game in GAMES}
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.row_factory = sqlite3.Row
        originals = sql.execute("SELECT * FROM tables").fetchall()
        for number, (channel, row) in enumerate(zip(channels, cycle(originals), strict=False)):
            game, table_id = games[row["game"]], row["id"] + _ID_STEP * (1 + number // len(originals))
            table = game.load_table(Stored(*(row[name] for name in Stored._fields)))
            place = {"guild_id": channel.guild.id, "channel_id": channel.id}
            seats = tuple(replace(each, user_id=snowflake()) for each in table.seats)
            table = replace(table, id=table_id, venue=replace(table.venue, **place), seats=seats, invited=())
            own = {"id": table_id, "occupies": channel.id, "snapshot": game.dump_table(table)}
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
