"""A pytest plugin that keeps every core busy, without making tests that run in real time late."""

import os

import pytest

_IN_REAL_TIME = (
    "demo",
    "web/test_browser.py",
    "wire",
    "formats",
    "operator",
    "standin",
    "players",
    "hosting",
)
"""They start processes, and wait for them and their timers."""
_LONG = (
    "web/test_races.py",
    "community/tournaments",
    "ui/layouts",
    "twinwin",
    "cogs",
    "triovision",
    "tables",
)
_ORDER = (*_IN_REAL_TIME, *_LONG)
_LOW_PRIORITY = 10


def pytest_collection_modifyitems(items):
    """Tests that only compute fill the others' waits. Short ones go last, so that all cores end together."""
    items.sort(key=_rank)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A worker that has only computing left gives way to the others, and keeps to one core.

    Each query goes to a thread and back, which costs far more when that thread is on another core.
    """
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and _rank(item) >= len(_IN_REAL_TIME) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})
        os.nice(max(0, _LOW_PRIORITY - os.nice(0)))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores, since many tests spend their time waiting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return 2 * cores


def _rank(item):
    return next(
        (rank for rank, part in enumerate(_ORDER) if item.nodeid.startswith(f"tests/{part}")), len(_ORDER)
    )
