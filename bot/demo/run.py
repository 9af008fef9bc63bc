"""Starts the demo, and stops it when told to."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, suppress

import discord
from simcord import SetupError

from bot.config import SettingsError
from bot.demo.page import LivePage
from bot.demo.server import open_demo_server
from bot.words.catalogue import catalogue


async def run_demo(port: int | None, open_browser: bool) -> None:
    """Returns after Ctrl+C, SIGTERM or the page's own button. Raises `SettingsError` for a port in use."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    stop = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stop.set)
    async with AsyncExitStack() as stack:
        page = LivePage(await stack.enter_async_context(open_demo_server()), port or 0)
        try:
            await stack.enter_async_context(page)
        except SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            cause = os.strerror(error.__cause__.errno or 0).lower()
            raise SettingsError(catalogue()("demo-port-unusable", port=str(port), cause=cause)) from None
        print(catalogue()("demo-running", address=page.url), flush=True)
        if open_browser:
            _open_browser(page.url)
        await _until_one_ends(*map(asyncio.create_task, (page.follow(), page.wait_closed(), stop.wait())))


async def _until_one_ends(*tasks: asyncio.Task[object]) -> None:
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


def _open_browser(address: str) -> None:
    """Uses a new process, since `webbrowser` may block, or give the terminal to a text browser."""
    with suppress(OSError):
        subprocess.Popen(
            [sys.executable, "-m", "webbrowser", "-t", address],
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
