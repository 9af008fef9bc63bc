import pytest

from support.live.room import LiveRoom

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
"""For a test in which the kind of database plays no part."""


@pytest.fixture
async def room(database, caplog):
    async with LiveRoom(database, sweep=2) as room:
        yield room
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []
