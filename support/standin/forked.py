"""`python -m bot` in a fork of a process that has only imported it, which makes each start cheap."""

import asyncio
import multiprocessing
import os
import socket
import sys
import tempfile
import time

from support.seeds import run_bot
from support.standin.program import Program

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "bot.hosting.serve",
        "bot.doctor.checks",
        "aiosqlite",
        "sqlalchemy.dialects.sqlite",
        "alembic.command",
        "asyncpg",
        "support.standin.preloaded",
    ]
)


class ForkedProgram(Program):
    """Its arguments are those of `twinvision`. The setting HOST_CLOCK_ERROR puts its clock seconds ahead."""

    def __init__(self, discord, *arguments, environment=None, folder=None):
        super().__init__(discord, environment=environment, folder=folder)
        self._arguments = arguments

    async def _spawn(self, environment):
        ours, theirs = socket.socketpair()
        process = await asyncio.to_thread(fork_bot, self._arguments, self.folder, environment, theirs, theirs)
        return _Fork(process, *await asyncio.open_connection(sock=ours))


class _Fork:
    """As much of `asyncio.subprocess.Process` as a `Program` uses."""

    def __init__(self, process, reader, writer):
        self.pid, self.stdout = process.pid, reader
        self._process, self._writer = process, writer

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        self._writer.close()
        await asyncio.to_thread(self._process.join)


def fork_bot(arguments, folder, environment, stdout, stderr):
    """The started process. It takes over the two sockets, which may be one."""
    with stdout, stderr:
        process = _CONTEXT.Process(target=_run_bot, args=(arguments, folder, environment, stdout, stderr))
        process.start()
    return process


def _run_bot(arguments, folder, environment, stdout, stderr):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    os.dup2(stdout.fileno(), sys.stdout.fileno())
    os.dup2(stderr.fileno(), sys.stderr.fileno())
    # The inherited one takes itself for pytest's file, in which it can seek.
    sys.stdout = os.fdopen(sys.stdout.fileno(), "w", buffering=1, encoding="utf-8", closefd=False)
    if error := float(environment.get("HOST_CLOCK_ERROR", 0)):
        true_time = time.time
        time.time = lambda: true_time() + error
    sys.argv[1:] = arguments
    run_bot()
