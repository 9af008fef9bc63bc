"""SIGKILL at random moments of concurrent play: `python -m benchmarks.crash`.

The real process plays against the stand-in on loopback, with its limits and latency on. Exits with status 1
if an action that a player saw confirmed is lost, one is applied twice, a table does not show its stored state
again by itself, or a table or a goal DM has a spare copy.
"""

import argparse
import asyncio
import sys
from collections import Counter

from benchmarks.delivery import LATENCY
from support.standin import ForkedProgram
from support.wire.crashes import CrashTest
from support.wire.site import open_site

REPORT_EVERY = 5
PATIENCE_SECONDS = 600
"""Nothing here is timed, so it may run at a low priority on a busy machine."""


async def measure(kills: int, seed: int, database_url: str | None) -> int:
    async with open_site(
        database_url, program=ForkedProgram, start=False, limits=True, latency=LATENCY, LOG_LEVEL="WARNING"
    ) as site:
        site.discord.patience = PATIENCE_SECONDS
        await site.program.start()
        test = CrashTest(site, seed)
        while (done := test.counts["kills"]) < kills:
            await test.run(min(done + REPORT_EVERY, kills))
            print(f"{dict(test.counts)}, faults: {test.faults}", file=sys.stderr, flush=True)
        errors = site.program.output.count("Traceback")
        for name, count in test.counts.items():
            print(f"{name:40}{count:7}")
        print(f"{'errors in the log':40}{errors:7}")
        print(f"{'faults':40}{len(test.faults):7}", *test.faults, sep="\n")
        print("Requests against Discord's rules, by error code:", dict(Counter(site.take_violations())))
        if errors:
            print(site.program.output, file=sys.stderr)
        return 1 if test.faults or errors else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database-url", help="an empty database (default: a temporary SQLite file)")
    options = parser.parse_args()
    sys.exit(asyncio.run(measure(options.kills, options.seed, options.database_url)))
