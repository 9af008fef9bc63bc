"""Every text that players read, from the Fluent files in `assets/locales`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import parse
from fluent.syntax.ast import Message, Resource, TextElement

from bot.paths import ASSETS

LOCALES = ASSETS / "locales"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(folder.name for folder in LOCALES.glob("??") if folder.name != ENGLISH))


class Catalogue:
    """One language. Call it with a message's id and arguments: `say("seat-label", number=1)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would break mentions, commands and the alt text that scripts read.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._button_ids: dict[str, str] = {}
        for path in sorted((LOCALES / language).glob("*.ftl")):
            self.add_file(path)

    def add_file(self, path: Path) -> None:
        resource = parse_file(path)
        self._bundle.add_resource(resource)
        for entry in resource.body:
            if isinstance(entry, Message) and entry.id.name.startswith("button-") and entry.value:
                match entry.value.elements:
                    case [TextElement(value=label)]:
                        self._button_ids.setdefault(label, entry.id.name)

    def __call__(self, message_id: str, /, **arguments: str | int) -> str:
        return _format(self, message_id, tuple(arguments.items()))

    def has(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def with_labels_of(self, other: "Catalogue", text: str) -> str:
        """Replaces the bold button labels in a text with the labels of the `other` language."""

        def relabel(bold: re.Match[str]) -> str:
            button_id = self._button_ids.get(bold[1])
            return f"**{other(button_id)}**" if button_id else bold[0]

        return re.sub(r"\*\*(.+?)\*\*", relabel, text)

    def join(self, items: Iterable[str]) -> str:
        """Joins items as a sentence does: "a, b and c"."""
        *others, last = items
        return self("list-and", others=", ".join(others), last=last) if others else last


@cache  # The doctor checks the files before it loads them.
def parse_file(path: Path) -> Resource:
    return parse(path.read_text(encoding="utf-8"), with_spans=False)


@lru_cache(maxsize=1024)
def _format(say: Catalogue, message_id: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    if not say.has(message_id):
        if say.language == ENGLISH:
            raise KeyError(f"The catalogue has no message {message_id!r}")
        return _format(catalogue(ENGLISH), message_id, arguments)
    pattern = say._bundle.get_message(message_id).value
    assert pattern is not None
    text, errors = say._bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise ValueError(f"Message {message_id!r} in {say.language!r}: {errors[0]}")
    return str(text)


def language_of(locale: str | None) -> str:
    """The language for a Discord locale such as `es-419`; English for one that we lack."""
    language = (locale or ENGLISH).partition("-")[0].lower()
    return language if language in LANGUAGES else ENGLISH


def catalogue(locale: str | None = None) -> Catalogue:
    return _load(language_of(locale))


def load_all() -> None:
    """Parses every language now, so that no player has to wait for that."""
    for language in LANGUAGES:
        _load(language)


@cache
def _load(language: str) -> Catalogue:
    return Catalogue(language)
