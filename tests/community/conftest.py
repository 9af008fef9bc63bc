import pytest

from support.community.room import Hall


@pytest.fixture
async def hall(database):
    async with Hall(database) as hall:
        yield hall
