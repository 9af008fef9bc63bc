"""Makes deals, computers and the daily repeatable. `python -m support.seeds` is `python -m bot`, seeded.

The seed is kept in a file, so that a process that outlasts one test follows the next test's seed.
"""

import os
import runpy
from pathlib import Path
from random import Random

from bot.community import daily
from bot.doctor import channel
from bot.tables import service
from bot.tables.acting import opener

SEED_FILE = "TEST_SEED_FILE"
"""The environment variable that names the file. Without it, nothing is seeded."""
SEEDED_BOT = ("-m", __name__)

# Not the modules that make ids, nonces or links, which must never repeat.
_DEALERS = (service, opener, daily, channel)


class _SeededSecrets:
    """Takes the place of `secrets` in one module, and starts afresh whenever the seed changes."""

    def __init__(self, name, file):
        self._name, self._file = name, file
        self._seed = self._random = None

    def randbits(self, bits):
        if (seed := self._file.read_bytes()) != self._seed:
            self._seed, self._random = seed, Random(self._name.encode() + seed)
        return self._random.getrandbits(bits)

    def token_hex(self, size):
        return self.randbits(8 * size).to_bytes(size).hex()


def follow_seed():
    """From now on, this process deals from the seed."""
    if SEED_FILE in os.environ:
        for module in _DEALERS:
            module.secrets = _SeededSecrets(module.__name__, Path(os.environ[SEED_FILE]))


def set_seed(seed):
    Path(os.environ[SEED_FILE]).write_text(seed, encoding="utf-8")


def seed_for_new_process():
    """Its environment. The seed changes, so that a restart does not bring the same deals again."""
    if SEED_FILE not in os.environ:
        return {}
    with open(os.environ[SEED_FILE], "ab") as file:
        file.write(b"+")
    return {SEED_FILE: os.environ[SEED_FILE]}


def run_bot():
    follow_seed()
    runpy.run_module("bot", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    run_bot()
