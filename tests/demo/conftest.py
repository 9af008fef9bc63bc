from contextlib import ExitStack

import pytest

from support.demo_browser import chromium
from tests.demo.process import Demo


@pytest.fixture
def scratch(tmp_path):
    """Where the demo's temporary files go."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.fixture
def start_demo(tmp_path, scratch):
    with ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(
            Demo(tmp_path, scratch, *arguments, **settings)
        )


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
