import pytest

from support.community.room import CommunityRoom


@pytest.fixture
async def hall(database, without_threads):
    async with CommunityRoom(database) as hall:
        yield hall
