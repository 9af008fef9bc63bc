import pytest

from support.room import Room


@pytest.fixture
async def room(database):
    async with Room(database) as room:
        yield room
