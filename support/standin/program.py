"""Runs a program as its own process, in a temporary folder, knowing no Discord but the stand-in."""

import asyncio
import contextlib
import os
import signal
import sys
import tempfile
from pathlib import Path

from support.seeds import seed_for_new_process

CHECKOUT = Path(__file__).resolve().parents[2]
START_SECONDS, STOP_SECONDS = 60, 10


class Program:
    """`python -m bot`, or Python with other arguments. `async with` starts it and waits for its shards.

    `environment` adds settings; None as a value removes one. The folder, and so a SQLite file, outlasts
    restarts; give two programs one `folder` to have them share it. The stand-in kills what is left running.
    """

    def __init__(self, discord, *arguments, environment=None, folder=None, executable=sys.executable):
        self._discord = discord
        self._command = [executable, *(arguments or (("-m", "bot") if executable == sys.executable else ()))]
        self._temporary = None if folder else tempfile.TemporaryDirectory(prefix="standin-")
        self.folder = Path(folder or self._temporary.name)
        self.environment = {
            "PATH": os.defpath,
            "HOME": str(self.folder),
            "PYTHONPATH": str(CHECKOUT),
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
            **discord.environment,
            **(environment or {}),
        }
        self._output = bytearray()
        self._process = self._reader = None
        discord.programs.append(self)

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._reader is not None and not self._reader.done()

    @property
    def output(self):
        """Standard output and standard error of every run so far."""
        return self._output.decode(errors="replace")

    @property
    def _patience(self):
        return max(START_SECONDS, self._discord.patience)

    async def start(self, *, wait=True):
        """Start it and, with `wait`, return once each of its shards has been sent READY and its servers."""
        if self.running:
            raise RuntimeError("the program is already running")
        gateway = self._discord.gateway
        earlier = gateway.identifies
        self._process = await self._spawn(
            {name: str(value) for name, value in self.environment.items() if value is not None}
            | seed_for_new_process()
        )
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._discord.changed())
        if wait:
            shards = self._shards()
            await self._discord.until(
                lambda: not self.running or shards <= gateway.connected(since=earlier), self._patience
            )
            if not self.running:
                raise RuntimeError(
                    f"the program ended with status {self._process.returncode}:\n{self.output}"
                )
        return self

    async def wait(self, seconds=START_SECONDS):
        """Its exit status, once it has ended and all its output is read."""
        await self._discord.until(lambda: not self.running, seconds)
        return self._process.returncode

    def terminate(self):
        """Send SIGTERM at once. Await it for the exit status, or a TimeoutError after 10 seconds."""
        return self._end(signal.SIGTERM, STOP_SECONDS)

    async def kill(self):
        return await self._end(signal.SIGKILL, self._patience)

    async def restart(self):
        """Crash it, if it is running, and start it again in the same folder."""
        await self.kill()
        return await self.start()

    async def close(self):
        if self.running:
            await self.kill()
        if self._temporary:
            self._temporary.cleanup()

    async def _spawn(self, environment):
        return await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self.folder,
            env=environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    def _end(self, signal_number, seconds):
        if self._process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                self._process.send_signal(signal_number)
        return asyncio.create_task(self.wait(seconds))

    async def _read(self):
        while chunk := await self._process.stdout.read(1 << 16):
            self._output += chunk
            self._discord.changed()
        await self._process.wait()

    def _shards(self):
        if (listed := self.environment.get("SHARD_IDS")) not in (None, ""):
            return {int(shard) for shard in str(listed).split(",")}
        return set(range(int(self.environment.get("SHARD_COUNT") or self._discord.shards)))
