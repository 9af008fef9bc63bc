"""A pytest plugin that seeds each test's deals with its name. TEST_SEED=anything gives other deals."""

import os
import tempfile

import pytest

from support.seeds import SEED_FILE, follow_seed, set_seed


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="seed-")
    config.add_cleanup(folder.cleanup)
    os.environ[SEED_FILE] = os.path.join(folder.name, "seed")
    follow_seed()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _seed(item, "setup")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    """Again, so that it makes no difference whether a shared fixture was set up for this test."""
    _seed(item, "call")


def _seed(item, phase):
    set_seed(f"{os.environ.get('TEST_SEED', '')} {item.nodeid} {phase}")
