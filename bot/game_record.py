"""All that the bot needs to know of one game. Each game's folder has one, in its `record.py`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.cogs.base import BaseCog
from bot.render.icons import DrawIcon
from bot.tables.game import Game
from bot.ui.layouts.scene import Layout
from bot.web.live_game import LiveGame


@dataclass(frozen=True, slots=True)
class GameRecord:
    game: Game
    """The engine, with any computer, reviewer, tournament format and daily."""
    layout: Layout[Any, Any]
    cogs: Sequence[type[BaseCog]]
    live: LiveGame[Any, Any] | None = None
    practice: Mapping[Game, Layout[Any, Any]] = field(default_factory=dict)
    """The tutorial and the puzzles, each of which is a game with an engine and a layout of its own."""
    icons: Mapping[str, DrawIcon] = field(default_factory=dict)
    """Pictures for its buttons. Each is uploaded once, by name, so a changed one needs a new name."""
    variants: Mapping[Game, Layout[Any, Any]] = field(default_factory=dict)
    """Other ways to play it against people that need an engine of their own, such as a duel."""

    @property
    def layouts(self) -> dict[Game, Layout[Any, Any]]:
        return {self.game: self.layout, **self.practice, **self.variants}
