"""Keeps the Python names of earlier releases working, where today's code has others.

The tables below are applied to each module as it is imported. Nothing in `bot` may use an old name, and
mypy sees to that, since it cannot see them.
"""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

MODULES = {
    "bot.demo.club": ["bot.demo.server"],
    "bot.tables.ledger": ["bot.tables.repository"],
    "bot.ui.courier": ["bot.ui.message_sender"],
    "bot.ui.notes": ["bot.ui.side_messages"],
    "bot.ui.presenter": ["bot.ui.responder"],
    "bot.ui.stage": ["bot.ui.screen_builder"],
}
"""Modules that are gone, and the ones that have their contents."""

NAMES = {
    "bot.app": {"Twinvision.presenter": "responder"},
    "bot.cogs.base": {
        "Reason": "CommandReason",
        "BaseCog.presenter": "responder",
        "BaseCog.stage": "screens",
        "Services.presenter": "responder",
        "Services.stage": "screens",
    },
    "bot.cogs.tree": {"Tree.presenter": "responder"},
    "bot.demo.club": {"Club": "DemoServer", "open_club": "open_demo_server"},
    "bot.engines.protocol": {"Reason": "GameReason"},
    "bot.engines.triovision.state": {"Reason": "TriovisionReason"},
    "bot.engines.twinwin.state": {"Reason": "TwinWinReason"},
    "bot.tables.ledger": {"Ledger": "TableRepository"},
    "bot.tables.requests": {"Reason": "TableReason"},
    "bot.ui.courier": {"Courier": "MessageSender"},
    "bot.ui.layouts.lessons": {"LessonLayout.notes": "side_messages"},
    "bot.ui.layouts.scene": {"Note": "SideMessage", "Layout.notes": "side_messages"},
    "bot.ui.layouts.triovision": {"TriovisionLayout.notes": "side_messages"},
    "bot.ui.layouts.twinwin": {"TwinWinLayout.notes": "side_messages"},
    "bot.ui.notes": {"deliver_notes": "sync_side_messages"},
    "bot.ui.presenter": {"Presenter": "Responder"},
    "bot.ui.screen_builder": {"ScreenBuilder.notes": "side_messages"},
    "bot.ui.stage": {"Stage": "ScreenBuilder"},
}
"""Old names and new ones, by module."""

KEYWORDS = {
    "bot.cogs.base": {"Services.__init__": {"presenter": "responder", "stage": "screens"}},
    "bot.demo.page": {"LivePage.__init__": {"club": "demo"}},
    "bot.ui.notes": {"deliver_notes": {"courier": "sender", "notes": "wanted"}},
    "bot.ui.publisher": {"Publisher.__init__": {"stage": "screens", "courier": "sender"}},
    "bot.ui.table_message": {"post_table": {"courier": "sender"}},
}
"""Old parameters and new ones, by module and function."""


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES and name not in NAMES and name not in KEYWORDS:
            return None
        spec = ModuleSpec(name, None) if name in MODULES else PathFinder.find_spec(name, path)
        if spec:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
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
            found = attrgetter(new)(owner) if owner is module else getattr(owner, new, None)
            setattr(owner, name, found if callable(found) else _attribute_alias(new))
        for function, renamed in KEYWORDS.get(module.__name__, {}).items():
            owner, name = _locate(module, function)
            setattr(owner, name, _taking_old_keywords(getattr(owner, name), renamed))


def _locate(module: ModuleType, path: str) -> tuple[Any, str]:
    owner, _, name = path.rpartition(".")
    return (getattr(module, owner) if owner else module), name


def _attribute_alias(name: str) -> property:
    return property(attrgetter(name), lambda instance, value: setattr(instance, name, value))


def _taking_old_keywords(function: Callable[..., Any], renamed: dict[str, str]) -> Any:
    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{renamed.get(name, name): value for name, value in keywords.items()})

    signature, old = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=old.get(name, name)) for name, each in signature.parameters.items()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
