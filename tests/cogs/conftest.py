import logging

import pytest

from tests.cogs.server import running_server
from tests.conftest import migrated_sqlite


@pytest.fixture
async def server(tmp_path, caplog):
    (tmp_path / "twinvision.db").write_bytes(migrated_sqlite())
    async with running_server(tmp_path / "twinvision.db") as server:
        yield server
    # The responder answers even after an error, so a test could otherwise pass by mistake.
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
