"""The `twinvision` command, as an operator runs it."""

import os
import shutil
import sys
from typing import NamedTuple

import pytest

from support.standin import ForkedProgram, Program

# Root may read and write anywhere, unless it gives that up.
WITHOUT_PRIVILEGES = [f"--{each}=-dac_override,-dac_read_search" for each in ("bounding-set", "inh-caps")]


class Outcome(NamedTuple):
    status: int
    output: str


class Operator:
    """Somebody at a terminal, in a folder of their own. Keywords are settings."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.database = folder / "twinvision.db"

    def bot(self, **settings):
        return ForkedProgram(self.discord, environment=settings, folder=self.folder)

    async def run(self, *arguments, without=None, unprivileged=False, unforked=False, **settings):
        """Runs `twinvision` to its end; `without` names a module that is to seem not installed.

        `unforked` is for settings that Python or a library reads as it starts.
        """
        command = [sys.executable, "-m", "bot", *arguments]
        if without:
            hide = f"import runpy, sys; sys.modules[{without!r}] = None"
            command[1:3] = "-c", f"{hide}; runpy.run_module('bot', run_name='__main__')"
        if unprivileged and os.geteuid() == 0:
            setpriv = shutil.which("setpriv") or pytest.skip("as root, needs setpriv to be refused a file")
            command[:0] = setpriv, *WITHOUT_PRIVILEGES
        place = {"environment": settings, "folder": self.folder}
        if without or unprivileged or unforked or "PYTHONPATH" in settings:
            program = Program(self.discord, *command[1:], executable=command[0], **place)
        else:
            program = ForkedProgram(self.discord, *arguments, **place)
        await program.start(wait=False)
        status = await program.wait()
        assert "Traceback" not in program.output
        assert self.discord.token not in program.output
        return Outcome(status, program.output)

    async def refusal(self, *arguments, **options):
        """The program's last words, which must be short and come with status 1."""
        status, output = await self.run(*arguments, **options)
        assert status == 1, output
        assert len(output.splitlines()) <= 4, output
        return output.splitlines()[-1]
