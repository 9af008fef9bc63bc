"""A pytest plugin that keeps every core busy, without making tests that run in real time late."""

import os

import pytest
from xdist.scheduler import LoadFileScheduling

_IN_REAL_TIME = (
    "demo",
    "web/test_browser.py",
    "web/test_phone.py",
    "formats",
    "wire",
    "operator",
    "standin",
    "players",
    "hosting",
)
"""They start processes, and wait for them and their timers."""
_LONG = (
    "web/test_races.py",
    "ui/layouts",
    "community/tournaments",
    "twinwin",
    "tables/acting",
    "cogs",
    "triovision",
    "tables",
)
_ORDER = (*_IN_REAL_TIME, *_LONG)
_WORKERS_PER_CORE = 3
"""Two for the tests that run in real time, and one that computes while those wait."""
_LOW_PRIORITY = 5


class _Scheduling(LoadFileScheduling):
    """By file, since the tests of some files share one running bot."""

    def _assign_work_unit(self, node):
        """Every third worker takes the files that only compute, for as long as there are any."""
        computing = next((file for file in self.workqueue if _only_computes(file)), None)
        if computing and _number(node.gateway.id) % _WORKERS_PER_CORE == _WORKERS_PER_CORE - 1:
            self.workqueue.move_to_end(computing, last=False)
        super()._assign_work_unit(node)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return _Scheduling(config, log) if config.option.dist == "loadfile" else None


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return _WORKERS_PER_CORE * cores


def pytest_collection_modifyitems(items):
    """Short files go last, so that all cores end together."""
    items.sort(key=lambda item: _rank(item.nodeid))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A worker that computes gives way to the others from then on.

    Every worker keeps to one core, with its processes, since waking a thread on another core costs far more.
    """
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[_number(worker) % len(cores)]})
        if _only_computes(item.nodeid):
            os.nice(max(0, _LOW_PRIORITY - os.nice(0)))


def _number(worker):
    return int(worker.removeprefix("gw"))


def _only_computes(name):
    return _rank(name) >= len(_IN_REAL_TIME)


def _rank(name):
    return next((rank for rank, part in enumerate(_ORDER) if name.startswith(f"tests/{part}")), len(_ORDER))
