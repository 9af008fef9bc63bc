"""The real `twinvision demo`, started in a folder of its own. Its temporary files go to `scratch`."""

import os
import re
import socket
import subprocess
import sys

from support.seeds import SEEDED_BOT
from support.standin.forked import fork_bot
from support.standin.program import CHECKOUT

_PATIENCE_SECONDS = 60


class Demo(subprocess.Popen):
    def __init__(self, folder, scratch, *arguments, **settings):
        super().__init__(
            [sys.executable, *SEEDED_BOT, "demo", *arguments],
            cwd=folder,
            env=_environment(scratch) | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def __exit__(self, *error):
        self.kill()
        super().__exit__(*error)

    def read_address(self):
        return _read_address(self)

    def ending(self):
        """The exit status, and everything that went to stderr."""
        errors = self.communicate(timeout=_PATIENCE_SECONDS)[1]
        return self.returncode, errors


class ForkedDemo:
    """A `Demo` that is quicker to start, for tests of the page."""

    def __init__(self, folder, scratch):
        (self.stdout, stdout), (self.stderr, stderr) = _pipe(), _pipe()
        self._process = fork_bot(("demo", "--no-browser"), folder, _environment(scratch), stdout, stderr)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
        self.stdout.close()
        self.stderr.close()

    def read_address(self):
        return _read_address(self)

    def terminate(self):
        self._process.terminate()

    def ending(self):
        errors = self.stderr.read()
        self._process.join(_PATIENCE_SECONDS)
        return self._process.exitcode, errors


def _environment(scratch):
    return {**os.environ, "PYTHONPATH": str(CHECKOUT), "TMPDIR": str(scratch)}


def _pipe():
    """A file to read from, and the socket that writes to it."""
    ours, theirs = socket.socketpair()
    with ours:
        ours.settimeout(_PATIENCE_SECONDS)
        return ours.makefile(encoding="utf-8"), theirs


def _read_address(demo):
    line = demo.stdout.readline()
    address = re.search(r"http://127\.0\.0\.1:\d+/#\S+", line)
    assert address, line + demo.stderr.read()
    return address[0]
