"""Opens the process's ports."""

import sys
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from aiohttp import web

from bot.config import Settings, SettingsError
from bot.web.live_table import LiveTable
from bot.web.routes import application

_OTHER_FILES = 1024
_BACKLOG = 1024
"""After a restart every page comes back at once."""


@asynccontextmanager
async def listening(routes: web.Application, host: str, port: int, names: str) -> AsyncIterator[None]:
    """Raises `SettingsError`, with the `names` of the settings to change."""
    runner = web.AppRunner(routes, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "not a host's name"
            raise SettingsError(f"Cannot listen on {host}:{port} ({cause}). Change {names}.") from None
        yield
    finally:
        await runner.cleanup()


def live_server(live: LiveTable, settings: Settings) -> AbstractAsyncContextManager[None]:
    assert settings.public_url
    allow_open_files(settings.max_live_connections + _OTHER_FILES)
    routes = application(live, settings.public_url)
    return listening(routes, settings.web_host, settings.live_port, "WEB_PORT or WEB_HOST")


def allow_open_files(wanted: int) -> None:
    """Each socket is one, and the usual limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))
