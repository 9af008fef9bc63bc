"""`python -m bot` in a fork of a process that has only imported it, which makes each start cheap."""

import asyncio
import multiprocessing
import os
import runpy
import socket
import sys
import time

from support.standin.program import Program

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "bot.hosting.serve",
        "bot.doctor.checks",
        "aiosqlite",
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
        with theirs:
            process = _CONTEXT.Process(
                target=_run_bot, args=(self._arguments, self.folder, environment, theirs)
            )
            await asyncio.to_thread(process.start)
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


def _run_bot(arguments, folder, environment, output):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    # The inherited one takes itself for pytest's file, in which it can seek.
    sys.stdout = os.fdopen(sys.stdout.fileno(), "w", buffering=1, encoding="utf-8", closefd=False)
    if error := float(environment.get("HOST_CLOCK_ERROR", 0)):
        true_time = time.time
        time.time = lambda: true_time() + error
    sys.argv[1:] = arguments
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
