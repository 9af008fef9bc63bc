"""Opens the process's ports."""

import asyncio
import logging
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, closing, suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.config import Settings, SettingsError
from bot.web.gate import MOST_UNKNOWN, Gate
from bot.web.live_table import LiveTable
from bot.web.routes import application

_OTHER_FILES = MOST_UNKNOWN + 256
"""Open files kept for connections that have not signed in, Discord, the database and the workers."""
_BACKLOG = 4096
"""Large, because every open page reconnects at once after a restart."""

_log = logging.getLogger("aiohttp.server")
# Anybody can send a malformed request, and each would put a traceback in the log.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@asynccontextmanager
async def listening(routes: web.Application, host: str, port: int, settings: str) -> AsyncIterator[None]:
    """Serves the routes. If the port cannot be opened, a `SettingsError` says which settings to change."""
    routes.middlewares.append(_one_request_a_connection)
    runner = web.AppRunner(routes, access_log=None, shutdown_timeout=1)
    await runner.setup()
    assert runner.server
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        try:
            listeners = [stack.enter_context(each) for each in await _listeners(host, port)]
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "not a host's name"
            raise SettingsError(f"Cannot listen on {host}:{port} ({cause}). Change {settings}.") from None
        gate = Gate(runner.server)
        accepting = [asyncio.create_task(gate.accept_from(each)) for each in listeners]
        try:
            yield
        finally:
            for task in accepting:
                task.cancel()
            await asyncio.wait(accepting)


def live_server(live: LiveTable, settings: Settings) -> AbstractAsyncContextManager[None]:
    assert settings.public_url
    files = allow_open_files(settings.max_live_connections + _OTHER_FILES)
    live.most_sockets = max(files - _OTHER_FILES, min(settings.max_live_connections, files // 4))
    routes = application(live, settings.public_url)
    return listening(routes, settings.web_host, settings.live_port, "WEB_PORT or WEB_HOST")


def allow_open_files(wanted: int) -> int:
    """Raises the limit on open files (usually 1,024) toward `wanted`, and returns how many are allowed."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))
            return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted


async def _listeners(host: str, port: int) -> list[socket.socket]:
    """A listening socket for each of the host's addresses. asyncio only binds them; `Gate` accepts."""
    bound = await asyncio.get_running_loop().create_server(asyncio.Protocol, host, port, start_serving=False)
    with closing(bound):
        listeners = [each.dup() for each in bound.sockets]
    for each in listeners:
        each.listen(_BACKLOG)
        each.setblocking(False)
    return listeners


@web.middleware
async def _one_request_a_connection(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Closes each connection after one request, so that the limit on new connections limits requests too."""
    try:
        response = await handler(request)
    except web.HTTPException as error:
        error.force_close()
        raise
    response.force_close()
    return response
