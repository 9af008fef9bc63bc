"""The package's optional extras. Run as a module, this prints those that `twinvision ARGUMENTS` needs."""

import sys
from collections.abc import Sequence
from importlib.util import find_spec

from bot.config import SettingsError, load_settings
from bot.store.database.sqlite_file import sqlite_file


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Raises `SettingsError` unless the modules that the extra brings are installed."""
    if not all(find_spec(module) for module in modules):
        raise SettingsError(
            f"{purpose} needs the `{extra}` extra. Install Twinvision again with it; in its source folder "
            f'that is: pip install ".[{extra}]"'
        )


def needed_for(arguments: Sequence[str]) -> list[str]:
    match arguments:
        case ["demo", *_]:
            return ["demo"]
        case ["move-to-postgres", *_]:
            return ["postgres"]
    try:
        settings = load_settings()
    except SettingsError:  # The command itself will report the wrong setting.
        return []
    if "--or-demo" in arguments and not settings.has_token:
        return ["demo"]
    return [] if sqlite_file(settings.database_url) else ["postgres"]


if __name__ == "__main__":
    print(*needed_for(sys.argv[1:]))
