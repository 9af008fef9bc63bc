import pytest

from tests.demo.process import running_demos


@pytest.fixture
def scratch(tmp_path):
    """Where the demo's temporary files go."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.fixture
def start_demo(tmp_path, scratch):
    with running_demos(tmp_path, scratch) as start:
        yield start
