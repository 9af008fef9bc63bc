"""A game as tables know it: its rules, what it offers besides, and its stored form."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, get_origin

from pydantic import TypeAdapter

from bot.engines.protocol import AnyEngine, AwaitsSeats, Seat, TakesTurns
from bot.players.protocol import AnyComputer
from bot.players.review import Reviewer
from bot.store.games import Stored
from bot.tables.requests import Opening
from bot.tables.table import AnyTable, Posts, Table, Venue

_POSTS = TypeAdapter(Posts)


TryFrom = Callable[[AnyTable, Any, int, Venue], Opening]
"""Given a reviewed table, one of its states, a user id and a venue: the game that goes on from that state."""


class TournamentFormat(NamedTuple):
    options: Any
    most_seats: int
    waits_seconds: float = 0
    """How long a table waits for its first action, if the game's own clocks would wait too long."""


@dataclass(eq=False)
class Game:
    engine: AnyEngine
    computer: AnyComputer | None = None
    recorded: bool = True
    """Whether its results count in players' records."""
    reviewer: Reviewer | None = None
    _: KW_ONLY
    try_from: TryFrom | None = None
    tournament: TournamentFormat | None = None
    daily: Any = None
    """The options of its daily puzzle, if it has one. They must make a time trial for one player."""
    is_puzzle: bool = False
    is_duel: bool = False
    """Its table only gathers the results of attempts, which its players make at private tables."""
    counts_for: str | None = None
    """The game in whose records its results go, if not its own."""
    job_at_end: str | None = None
    """A kind of job that runs whenever one of its tables closes."""
    turn_seconds: Callable[[Any], float] | None = None
    """The usual time for a turn under given options, which lobbies and sign-ups announce."""
    mode: Callable[[Any], str] = lambda _: "standard"
    """What the metrics call a game under given options. It must have only a few values."""

    def __post_init__(self) -> None:
        engine = self.engine
        self._takes_turns = engine if isinstance(engine, TakesTurns) else None
        self._awaits_seats = engine if isinstance(engine, AwaitsSeats) else None
        generic: Any = Table
        self._tables: TypeAdapter[AnyTable] = TypeAdapter(generic[engine.state_type, engine.options_type])
        self._states: TypeAdapter[Any] = TypeAdapter(engine.state_type)
        self._actions: TypeAdapter[Any] = TypeAdapter(engine.action_type)

    def dump_table(self, table: AnyTable) -> str:
        return self._tables.dump_json(table, exclude={"posts", "shown_at"}).decode()

    def load_table(self, stored: Stored, dumped: AnyTable | None = None) -> AnyTable:
        """Parses a stored table. Pass the table that was stored as `dumped`, to skip parsing its snapshot."""
        table = dumped or self._tables.validate_json(stored.snapshot)
        posts = _POSTS.validate_json(stored.posts)
        return table.shown(stored.shown_at, posts) if stored.shown_at else table.with_posts(posts)

    def is_unhurried(self, options: Any) -> bool:
        """Whether its players need not be online together."""
        return self.is_duel or (self._takes_turns is not None and self._takes_turns.is_unhurried(options))

    def mode_of(self, table: AnyTable) -> str:
        occasions = {
            "daily": table.day is not None,
            "duel-attempt": table.part_of,
            "tournament": table.tournament,
            "from-position": table.from_position,
        }
        return next((name for name, applies in occasions.items() if applies), str(self.mode(table.options)))

    def awaited_seats(self, state: Any) -> Sequence[Seat]:
        return self._awaits_seats.awaited(state) if self._awaits_seats else ()

    def turn_time(self, options: Any, venue: Venue) -> float | None:
        return venue.slowed(self.turn_seconds(options)) if self.turn_seconds else None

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
    """Without defaults, which would be half of what stays in a compacted table's row."""
    return _POSTS.dump_json(posts, exclude_defaults=True).decode()


def load_posts(text: str) -> Posts:
    return _POSTS.validate_json(text)
