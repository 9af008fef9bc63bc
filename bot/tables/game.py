"""A game as tables know it: its rules, its computer opponent, and its stored form."""

from typing import Any, get_origin

from pydantic import TypeAdapter

from bot.engines.protocol import AnyEngine, TakesTurns
from bot.players.protocol import AnyComputer
from bot.players.review import Reviewer
from bot.store.games import Stored
from bot.tables.table import AnyTable, Posts, Table

_POSTS = TypeAdapter(Posts)


class Game:
    """Joins an engine to its computer, and turns its tables, states and actions into JSON and back."""

    def __init__(
        self,
        engine: AnyEngine,
        computer: AnyComputer | None = None,
        recorded: bool = True,
        reviewer: Reviewer | None = None,
    ) -> None:
        self.engine = engine
        self._takes_turns = engine if isinstance(engine, TakesTurns) else None
        self.computer = computer
        self.reviewer = reviewer
        self.recorded = recorded
        """Whether its results count in players' records."""
        generic: Any = Table
        self._tables: TypeAdapter[AnyTable] = TypeAdapter(generic[engine.state_type, engine.options_type])
        self._states: TypeAdapter[Any] = TypeAdapter(engine.state_type)
        self._actions: TypeAdapter[Any] = TypeAdapter(engine.action_type)

    def dump_table(self, table: AnyTable) -> str:
        return self._tables.dump_json(table, exclude={"posts", "shown_at"}).decode()

    def load_table(self, stored: Stored, dumped: AnyTable | None = None) -> AnyTable:
        """`dumped` is the table from which the snapshot was made, if that is at hand."""
        table = dumped or self._tables.validate_json(stored.snapshot)
        posts = _POSTS.validate_json(stored.posts)
        return table.shown(stored.shown_at, posts) if stored.shown_at else table.with_posts(posts)

    def is_unhurried(self, options: Any) -> bool:
        """Whether turns are so long that the players need not be online together."""
        return self._takes_turns is not None and self._takes_turns.is_unhurried(options)

    def is_state(self, value: object) -> bool:
        return isinstance(value, get_origin(self.engine.state_type) or self.engine.state_type)

    def dump_state(self, state: Any) -> str:
        return self._states.dump_json(state).decode()

    def load_state(self, text: str) -> Any:
        return self._states.validate_json(text)

    def dump_action(self, action: Any) -> str:
        return self._actions.dump_json(action).decode()

    def load_action(self, text: str) -> Any:
        return self._actions.validate_json(text)


def dump_posts(posts: Posts) -> str:
    return _POSTS.dump_json(posts).decode()
