"""The `twinvision` command."""

import asyncio
import sys


def main() -> int:
    from bot.config import SettingsError, load_settings
    from bot.serve import serve

    try:
        asyncio.run(serve(load_settings()))
    except SettingsError as error:
        print(error, file=sys.stderr)
        return 1
    return 0
