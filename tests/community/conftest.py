import pytest

from support.community.hall import Hall


@pytest.fixture
async def hall(database):
    async with Hall(database) as hall:
        yield hall
