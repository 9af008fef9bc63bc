"""Matches, the smallest game that has every part. Copy it to add a game of your own.

`engine.py` would go in `bot/engines/`, `record.py` in a folder in `bot/`, and `matches.ftl` in each language
of `assets/locales/`. Here the texts are added to English instead, on which other languages fall back.
"""

from pathlib import Path

from bot.words.catalogue import catalogue

catalogue().add_file(Path(__file__).with_name("matches.ftl"))
