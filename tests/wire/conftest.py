"""Starting the program is dear, so tests share one, each with a server of its own."""

from contextlib import AsyncExitStack

import pytest_asyncio

from support.standin import ForkedProgram
from support.wire.site import free_port, open_site
from tests.wire.helpers import assert_spotless

LIMITS = {"MAX_TABLES_PER_SERVER": 2, "MAX_TABLES_PER_PERSON": 3, "MAX_ACTIONS_PER_SECOND": 20}


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def shared_site():
    async with open_site(program=ForkedProgram, HEALTH_PORT=free_port(), **LIMITS) as site:
        yield site


@pytest_asyncio.fixture(loop_scope="package")
async def site(shared_site):
    if not shared_site.program.running:
        await shared_site.program.start()
    shared_site.discord.violations.clear()
    logged = len(shared_site.program.output)
    yield shared_site
    shared_site.discord.faults.clear()
    assert_spotless(shared_site, logged)


@pytest_asyncio.fixture(loop_scope="package")
async def own_site():
    """Takes `open_site`'s arguments."""
    sites = []
    async with AsyncExitStack() as stack:

        async def open_own(*arguments, program=ForkedProgram, **settings):
            sites.append(await stack.enter_async_context(open_site(*arguments, program=program, **settings)))
            return sites[-1]

        yield open_own
        for each in sites:
            assert_spotless(each)
