import platform
import subprocess
import sys

import pytest

from bot.words.catalogue import LANGUAGES, catalogue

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

LOCALE_DATA = """
import tracemalloc
from babel import localedata
from bot.hosting.memory import drop_unused_locale_data
from bot.words.catalogue import LANGUAGES, catalogue

tracemalloc.start()
for language in LANGUAGES:
    localedata.load(language)
whole = tracemalloc.get_traced_memory()[0]
drop_unused_locale_data()
print(whole - tracemalloc.get_traced_memory()[0])
tracemalloc.stop()
for language in LANGUAGES:
    print(*(catalogue(language)("picture-actions-left", count=count) for count in (1, 12345)))
"""


def test_plurals_and_numbers_stay_the_same_without_the_unused_locale_data():
    command = [sys.executable, "-X", "utf8", "-c", LOCALE_DATA]
    freed, *texts = subprocess.check_output(command, encoding="utf-8").splitlines()

    assert int(freed) > 2_000_000
    assert texts == [
        " ".join(catalogue(language)("picture-actions-left", count=count) for count in (1, 12345))
        for language in LANGUAGES
    ]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has malloc_trim")
def test_gaps_between_kept_objects_go_back_to_the_system():
    output = subprocess.run([sys.executable, "-c", GAPS], capture_output=True, text=True, check=True).stdout

    by_itself, when_asked = map(int, output.split())
    assert by_itself < 5
    assert when_asked > 35
