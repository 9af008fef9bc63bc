"""`python -m bot.hosting.extras ARGUMENTS` prints the extras that `twinvision ARGUMENTS` would need here."""

import sys
from collections.abc import Sequence

from bot.config import SettingsError, load_settings
from bot.store.database.sqlite_file import sqlite_file


def needed_for(arguments: Sequence[str]) -> list[str]:
    match arguments:
        case ["demo", *_]:
            return ["demo"]
        case ["move-to-postgres", *_]:
            return ["postgres"]
    try:
        settings = load_settings()
    except SettingsError:  # The command itself will explain it.
        return []
    if "--or-demo" in arguments and not settings.has_token:
        return ["demo"]
    return [] if sqlite_file(settings.database_url) else ["postgres"]


if __name__ == "__main__":
    print(*needed_for(sys.argv[1:]))
