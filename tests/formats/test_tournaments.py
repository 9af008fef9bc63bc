"""A tournament that format 7 began runs to its end, and one that it ended gets its trophies."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.community.tournaments.tournament import with_fields
from bot.config import parse_database_url
from bot.games import GAMES
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate
from support.clock import NEW_YEAR, FakeClock
from support.community.room import CommunityRoom


@pytest.mark.parametrize("had_ended", [False, True])
async def test_its_winner_gets_a_trophy(tmp_path, had_ended):
    path = shutil.copy(Path(__file__).with_name("7") / "twinvision.sqlite", tmp_path / "twinvision.db")
    with closing(sqlite3.connect(path)) as old, old:
        ((event_id, guild_id),) = old.execute("SELECT id, guild_id FROM tournaments")
        if had_ended:
            old.execute(
                "UPDATE tournaments SET occupies = NULL, ended_at = 1, "
                "snapshot = json_set(snapshot, '$.ended_at', 1)"
            )
    database = Database(parse_database_url(f"sqlite:///{path}"))
    await migrate(database)

    async with CommunityRoom(database, games=GAMES, clock=FakeClock(NEW_YEAR + 600), sweep=3600) as hall:
        if not had_ended:
            await hall.wait(200)  # Nobody comes to the game that is running.
            await hall.tournaments.change(event_id, with_fields(minutes=1))
            await hall.wait(4)
        event = await hall.tournaments.load(event_id)
        trophies = [
            await hall.store.tournaments.trophies(guild_id, each.user_id) for _, each in event.standings
        ]
    await database.close()

    assert (bool(event.ended_at), trophies) == (True, [[(event_id, 1)], []])
