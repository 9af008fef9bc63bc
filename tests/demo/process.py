"""The real `twinvision demo`, started in a folder of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


class Demo(subprocess.Popen):
    def read_address(self):
        line = self.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:\d+/#\S+", line)
        assert address, line + self.stderr.read()
        return address[0]

    def ending(self):
        """The exit status, and everything that went to stderr."""
        errors = self.communicate(timeout=60)[1]
        return self.returncode, errors


@contextmanager
def running_demos(folder, scratch):
    started = []

    def start(*arguments, **environment):
        demo = Demo(
            [sys.executable, "-m", "bot", "demo", *arguments],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(CHECKOUT), "TMPDIR": str(scratch), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        started.append(demo)
        return demo

    try:
        yield start
    finally:
        for demo in started:
            with demo:
                demo.kill()
