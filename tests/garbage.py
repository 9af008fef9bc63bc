"""A pytest plugin that keeps the garbage collector from walking everything that has been imported.

`pyproject.toml` loads it, since it must come before the imports of `conftest.py`.
"""

import gc

gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
