import pytest

from support.live.room import LiveRoom


@pytest.fixture
async def room(database, caplog):
    async with LiveRoom(database, sweep=2) as room:
        yield room
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []
