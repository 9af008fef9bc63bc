import logging

import pytest

from tests.cogs.server import running_server


@pytest.fixture
async def server(tmp_path, caplog):
    async with running_server(tmp_path / "twinvision.db") as server:
        yield server
    # The responder answers even after an error, so a test could otherwise pass by mistake.
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
