"""Shared code asks a game's record, and never names the game."""

import re
from pathlib import Path

import bot
from bot.games import RECORDS

ROOT = Path(bot.__file__).parent
NAMES = [record.game.engine.name for record in RECORDS]
MAY_NAME_GAMES = (*NAMES, *(f"engines/{name}" for name in NAMES), "games.py", "store/migrations", "demo")


def test_no_shared_file_names_a_game():
    any_name = re.compile("|".join("[ _-]?".join(name) for name in NAMES), re.IGNORECASE)
    naming = [
        path.relative_to(ROOT)
        for path in ROOT.rglob("*.py")
        if any_name.search(path.read_text(encoding="utf-8"))
    ]
    assert Path("games.py") in naming
    assert [path for path in naming if not any(map(path.is_relative_to, MAY_NAME_GAMES))] == []
