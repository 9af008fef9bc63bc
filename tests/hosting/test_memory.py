import platform
import subprocess
import sys

import pytest

GAPS = """
import asyncio, pathlib
from bot.hosting.memory import keep_returning_free_memory

def megabytes():
    return int(pathlib.Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1000

async def main():
    task = asyncio.create_task(keep_returning_free_memory(seconds=0))
    blocks = [b"x" * 50_000 for _ in range(1000)]
    full = megabytes()
    blocks = blocks[9::10]
    with_gaps = megabytes()
    for _ in range(3):
        await asyncio.sleep(0)
    print(full - with_gaps, full - megabytes())

asyncio.run(main())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has malloc_trim")
def test_gaps_between_kept_objects_go_back_to_the_system():
    output = subprocess.run([sys.executable, "-c", GAPS], capture_output=True, text=True, check=True).stdout

    by_itself, when_asked = map(int, output.split())
    assert by_itself < 5
    assert when_asked > 35
