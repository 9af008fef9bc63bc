import socket

import pytest

from support.standin import StandIn
from tests.operator.terminal import Operator


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord


@pytest.fixture
def operator(discord, tmp_path):
    return Operator(discord, tmp_path)


@pytest.fixture
def closed_port():
    """Ours for the whole test, with nothing listening on it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
