"""Keeps the Python names of earlier releases working, where today's code has others.

The tables below are applied to each module as it is imported. mypy does not know the old names, so it
refuses any use of them inside `bot`.
"""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, TypeVar

MODULES = {
    "bot.demo.club": ["bot.demo.server"],
    "bot.tables.ledger": ["bot.tables.repository"],
    "bot.tables.occasions": ["bot.community.daily", "bot.tables.rematch"],
    "bot.ui.courier": ["bot.ui.message_sender"],
    "bot.ui.notes": ["bot.ui.post_record", "bot.ui.side_messages"],
    "bot.ui.presenter": ["bot.ui.responder"],
    "bot.ui.stage": ["bot.ui.screen_builder"],
}
"""Modules that are gone, and the ones that have their contents."""


async def _save_nothing() -> None:
    pass


async def _post_table(courier: Any, table: Any, screen: Any, old: Any, answer: Any) -> Any:
    record = resolve_name("bot.ui.post_record:PostRecord")(table.id, table.posts)
    record.change(messages={"table": old} if old else {})
    return await resolve_name("bot.ui.table_message:TableMessage")(
        courier, table, record, _save_nothing
    ).post(screen, answer)


async def _deliver_notes(courier: Any, table: Any, notes: Any, posts: Any) -> Any:
    record = resolve_name("bot.ui.post_record:PostRecord")(table.id, posts)
    tasks = resolve_name("bot.tables.tasks:BackgroundTasks")()
    resolve_name("bot.ui.side_messages:SideMessages")(courier, record, tasks.spawn, _save_nothing).update(
        table, notes
    )
    await tasks.finish()
    return record.posts


def _read_move(typed: str) -> Any:
    move, *more = resolve_name("bot.cogs.typed:read_moves")(typed)
    if more:
        raise resolve_name("bot.engines.protocol:Refusal")(
            resolve_name("bot.cogs.base:CommandReason").ONE_MOVE
        )
    return move


def _twinwin_controls(scene: Any) -> Any:
    buttons = import_module("bot.ui.layouts.twinwin_buttons")
    return [*buttons.keypad(scene), buttons.claim_row(scene)]


NAMES: dict[str, dict[str, Any]] = {
    "bot.app": {"Twinvision.presenter": "responder"},
    "bot.cogs.base": {
        "Reason": "CommandReason",
        "BaseCog.presenter": "responder",
        "BaseCog.stage": "screens",
        "Services.presenter": "responder",
        "Services.stage": "screens",
    },
    "bot.cogs.tree": {"Tree.presenter": "responder"},
    "bot.cogs.typed": {"read_move": _read_move},
    "bot.demo.club": {"Club": "DemoServer", "open_club": "open_demo_server"},
    "bot.engines.protocol": {"Reason": "GameReason"},
    "bot.engines.triovision.state": {"Reason": "TriovisionReason"},
    "bot.engines.twinwin.state": {"Reason": "TwinWinReason"},
    "bot.render.triovision.table": {"DASHING_BOARD_CORNER": "BOARD_CORNER"},
    "bot.serve": {"PATIENCE_SECONDS": "bot.discord_check:PATIENCE_SECONDS"},
    "bot.store.prepared": {"T": TypeVar("T")},
    "bot.tables.deadlines": {"finish": "bot.tables.tasks:finish"},
    "bot.tables.finish": {"FASTEST_CALL": "bot.tables.calls:FASTEST_CALL"},
    "bot.tables.ledger": {"Ledger": "TableRepository"},
    "bot.tables.limits": {"Doorkeeper": "LimitChecker"},
    "bot.tables.occasions": {
        "DAY_SECONDS": "bot.store.periods:DAY_SECONDS",
        "daily": "open_daily",
        "close_all": lambda tables, table_ids, closing: tables.close_all(table_ids, closing),
        "forget": lambda tables, user_id: tables.forget(user_id),
    },
    "bot.tables.requests": {"Reason": "TableReason"},
    "bot.tables.service": {
        "Tables.ledger": "_repository",
        "Tables.store": "_store",
        "log": "bot.tables.timekeeper:log",
    },
    "bot.tables.summary": {"summarise": lambda tables, table: tables.summary(table)},
    "bot.ui.courier": {"Courier": "MessageSender", "SIDE_PATIENCE_SECONDS": "bot.ui.outbox:PATIENCE_SECONDS"},
    "bot.ui.layouts.ending": {"shared_daily": "bot.ui.layouts.triovision_records:shared_daily"},
    "bot.ui.layouts.lessons": {"LessonLayout.notes": "side_messages"},
    "bot.ui.layouts.scene": {"Note": "SideMessage", "Layout.notes": "side_messages"},
    "bot.ui.layouts.triovision": {
        "MOST_GIVE_BUTTONS": "bot.ui.layouts.triovision_hands:MOST_GIVE_BUTTONS",
        "TriovisionLayout.notes": "side_messages",
    },
    "bot.ui.layouts.triovision_words": {"news": "bot.words.triovision:news"},
    "bot.ui.layouts.twinwin": {
        "KEYPAD": "bot.ui.layouts.twinwin_buttons:KEYPAD",
        "TwinWinLayout.notes": "side_messages",
        "controls": _twinwin_controls,
        "goal_name": "bot.render.twinwin.goals:goal_name",
        "goals_screen": "bot.ui.layouts.twinwin_goals:goals_screen",
        "pyramid_name": "bot.words.twinwin:pyramid_name",
        "swap_screen": "bot.ui.layouts.twinwin_goals:swap_screen",
        "swapped_screen": "bot.ui.layouts.twinwin_goals:swapped_screen",
    },
    "bot.ui.notes": {"deliver_notes": _deliver_notes},
    "bot.ui.presenter": {"Presenter": "Responder"},
    "bot.ui.screen_builder": {"ScreenBuilder.notes": "side_messages"},
    "bot.ui.stage": {"Stage": "ScreenBuilder"},
    "bot.ui.table_message": {"post_table": _post_table},
    "bot.ui.wording": {name: f"bot.words.phrases:{name}" for name in ("best_time", "rating", "stopwatch")},
}
"""By module: each old name with its new one, or with a function that stands in for it."""


def _store_of_tables(given: dict[str, Any]) -> Any:
    return given.get("store") or given["tables"].store


def _community_of_tables(given: dict[str, Any]) -> Any:
    community = resolve_name("bot.community.community:Community")
    return given.get("community") or community(given["tables"], _store_of_tables(given))


def _usual_layouts(given: dict[str, Any]) -> Any:
    games = import_module("bot.games").GAMES
    return _completed_layouts({"layouts": {game.engine.name: each for game, each in games.items()}, **given})


def _completed_layouts(given: dict[str, Any]) -> Any:
    """A layout that was written for the first release has `notes`, and no `figures`."""
    for kind in {type(each) for each in given["layouts"].values() if not hasattr(each, "side_messages")}:
        kind.side_messages, kind.figures = kind.notes, lambda *_: []
    return given["layouts"]


Parameters = dict[str, str | Callable[[dict[str, Any]], Any]]
PARAMETERS: dict[str, dict[str, Parameters]] = {
    "bot.cogs.base": {
        "Services.__init__": {
            "presenter": "responder",
            "stage": "screens",
            "store": _store_of_tables,
            "community": _community_of_tables,
        }
    },
    "bot.demo.page": {"LivePage.__init__": {"club": "demo"}},
    "bot.tables.occasions": {"daily": {"store": _store_of_tables}},
    "bot.ui.layouts.records": {"stats_screen": {"layouts": _usual_layouts}},
    "bot.ui.publisher": {"Publisher.__init__": {"stage": "screens", "courier": "sender"}},
    "bot.ui.screen_builder": {"ScreenBuilder.__init__": {"layouts": _completed_layouts}},
    "bot.words.triovision": {"hint": {"scene": "story"}, "news": {"scene": "story"}},
}
"""By module and function: old parameters with their new names, and new ones with what fills them in."""


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    """Gives the modules that the tables above name a `_Loader`."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES and name not in NAMES and name not in PARAMETERS:
            return None
        spec = ModuleSpec(name, None) if name in MODULES else PathFinder.find_spec(name, path)
        if spec:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Loads a module as usual, if it still exists, and then adds its old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)  # Tracebacks ask a loader for the source.

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._usual:
            self._usual.exec_module(module)
        for successor in MODULES.get(module.__name__, ()):
            contents = vars(import_module(successor)).items()
            vars(module).update((name, value) for name, value in contents if not name.startswith("_"))
        for old, new in NAMES.get(module.__name__, {}).items():
            owner, name = _locate(module, old)
            setattr(owner, name, _successor(owner, new) if isinstance(new, str) else new)
        for function, parameters in PARAMETERS.get(module.__name__, {}).items():
            owner, name = _locate(module, function)
            setattr(owner, name, _taking_old_arguments(getattr(owner, name), parameters))


def _locate(module: ModuleType, path: str) -> tuple[Any, str]:
    owner, _, name = path.rpartition(".")
    return (getattr(module, owner) if owner else module), name


def _successor(owner: Any, name: str) -> Any:
    if isinstance(owner, ModuleType):
        return resolve_name(name) if ":" in name else getattr(owner, name)
    if callable(method := getattr(owner, name, None)):
        return method
    return property(attrgetter(name), lambda instance, value: setattr(instance, name, value))


def _taking_old_arguments(function: Callable[..., Any], parameters: Parameters) -> Any:
    signature = inspect.signature(function)
    renamed = {old: new for old, new in parameters.items() if isinstance(new, str)}
    filled = {name: fill for name, fill in parameters.items() if callable(fill)}

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        keywords = {renamed.get(name, name): value for name, value in keywords.items()}
        given = signature.bind_partial(*arguments, **keywords).arguments
        return function(**given | {name: fill(given) for name, fill in filled.items()})

    old_names = {new: old for old, new in renamed.items()}
    vars(call)["__signature__"] = signature.replace(
        parameters=[
            each.replace(name=old_names.get(name, name), default=None if name in filled else each.default)
            for name, each in signature.parameters.items()
        ]
    )
    return call
