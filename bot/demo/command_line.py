"""Reads a line such as `/stop card:7 move:A1 B2`, and suggests how it can go on, as Discord does."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import SetupError
from simcord.interactions import parse_option_input

from bot.words.catalogue import Catalogue

Definition = dict[str, Any]
"""A command, an option or a choice, as the bot has registered it with Discord."""
Autocomplete = Callable[[str, str, str, dict[str, object]], Awaitable[list[Definition]]]
"""Asks the bot for choices. It takes a command, an option, that option's text, and the other options."""


class Mistake(Exception):
    """Says why a line cannot be run. `line` is the line to go on from, if it lacked something."""

    def __init__(self, explanation: str, line: str | None = None) -> None:
        super().__init__(explanation)
        self.line = line


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    detail: str
    line: str
    """The whole line, once this is chosen."""


@dataclass(frozen=True, slots=True)
class _Typed:
    command: str
    options: Mapping[str, Definition]
    texts: dict[str, str]
    """What stands after each option's name, in the order typed."""

    def lacking(self) -> list[str]:
        return [
            name for name, each in self.options.items() if each.get("required") and not self.texts.get(name)
        ]

    def line(self, **changes: str) -> str:
        """The line with these options last. It ends where the next thing is to be typed."""
        texts = {name: text for name, text in self.texts.items() if text and name not in changes} | changes
        if all(texts.values()):
            texts |= dict.fromkeys([name for name in self.lacking() if name not in texts][:1], "")
        line = " ".join([f"/{self.command}", *(f"{name}:{text}" for name, text in texts.items())])
        return f"{line} " if all(texts.values()) else line


@dataclass(frozen=True, slots=True)
class CommandLine:
    """The commands that one person has in one channel, by their full names, and whom those can name."""

    commands: Mapping[str, Definition]
    members: Mapping[str, object]
    roles: Mapping[str, object]
    say: Catalogue
    locale: str

    def read(self, line: str) -> tuple[str, dict[str, object]]:
        """The command's name and its options' values. Raises `Mistake`."""
        typed = self._split(line)
        if typed is None:
            if (alike := self._commands_like(line)) and len(alike) == 1:
                raise Mistake("", alike[0].line)
            raise Mistake(self.say("demo-choose-command" if alike else "demo-not-a-command"))
        values = {name: self._value(typed, name) for name, text in typed.texts.items() if text}
        if lacking := typed.lacking():
            raise Mistake(self.say("demo-option-needed", option=lacking[0]), typed.line())
        return typed.command, values

    async def suggest(self, line: str, autocomplete: Autocomplete) -> tuple[str, list[Suggestion]]:
        """A description of what is being typed at the line's end, and the ways to go on."""
        typed = self._split(line)
        if typed is None:
            return "", self._commands_like(line)
        if not typed.texts and (
            lacking := typed.lacking()
        ):  # As on Discord, a required option is open at once.
            typed.texts[lacking[0]] = ""
        name = next(reversed(typed.texts), "")
        if name not in typed.options or (line.endswith(" ") and self._is_chosen(typed, name)):
            return self._worded(self.commands[typed.command], "description"), self._more_options(line)
        hint = f"{name}: {self._worded(typed.options[name], 'description')}"
        more = self._more_options(line) if typed.texts[name] else []
        return hint, await self._values(typed, name, autocomplete) + more

    def _split(self, line: str) -> _Typed | None:
        """None unless the line begins with a whole command."""
        head, *parts = re.split(r"\s([^\W\d]+):", line.strip().removeprefix("/"))
        words = head.split()
        for command, definition in self.commands.items():
            length = len(command.split())
            if " ".join(words[:length]).lower() == command:
                options = {each["name"]: each for each in definition.get("options") or ()}
                texts = {
                    name.lower(): text.strip() for name, text in zip(parts[::2], parts[1::2], strict=True)
                }
                if unnamed := " ".join(words[length:]):
                    # As on Discord, it goes to a required option, or to the only one.
                    takers = [
                        name for name, each in options.items() if each.get("required") or len(options) == 1
                    ]
                    texts = {next((name for name in takers if name not in texts), ""): unnamed} | texts
                return _Typed(command, options, texts)
        return None

    def _value(self, typed: _Typed, name: str) -> object:
        if name not in typed.options:
            known = ", ".join(f"{each}:" for each in typed.options)
            explanation = "demo-unknown-option" if known else "demo-no-options"
            raise Mistake(self.say(explanation, command=typed.command, options=known))
        option, text = typed.options[name], typed.texts[name]
        if choices := self._choices(option):
            fitting = self._fitting(choices, text)
            if len(fitting) != 1:
                labels = ", ".join(self._worded(each, "name") for each in choices)
                raise Mistake(self.say("demo-not-a-choice", option=name, choices=labels))
            return fitting[0]["value"]
        try:
            return parse_option_input(typed.command, option, text)
        except SetupError:
            bound = "length" if option["type"] == Kind.string.value else "value"
            least, most = str(option.get(f"min_{bound}", 0)), str(option.get(f"max_{bound}", "…"))
            raise Mistake(self.say(f"demo-wrong-{bound}", option=name, least=least, most=most)) from None

    def _choices(self, option: Definition) -> list[Definition]:
        if named := {Kind.user.value: self.members, Kind.role.value: self.roles}.get(option["type"]):
            return [{"name": f"@{name}", "value": value} for name, value in named.items()]
        if option["type"] == Kind.boolean.value:
            return [{"name": str(each), "value": each} for each in (True, False)]
        return option.get("choices") or []

    def _fitting(self, choices: list[Definition], text: str) -> list[Definition]:
        """The choice that is spelt out, in the reader's language or in English; else those that begin so."""

        def names(choice: Definition) -> Iterable[str]:
            value = choice["value"] if isinstance(choice["value"], str) else choice["name"]
            return map(_folded, (self._worded(choice, "name"), choice["name"], value))

        exact = [each for each in choices if _folded(text) in names(each)]
        return exact or [
            each for each in choices if any(name.startswith(_folded(text)) for name in names(each))
        ]

    def _is_chosen(self, typed: _Typed, name: str) -> bool:
        return bool(typed.texts[name]) and not typed.options[name].get("autocomplete")

    def _commands_like(self, line: str) -> list[Suggestion]:
        start = " ".join(line.removeprefix("/").lower().split())
        alike = [name for name in self.commands if name.startswith(start)]
        return [
            Suggestion(f"/{name}", self._worded(self.commands[name], "description"), typed.line())
            for name in alike or [name for name in self.commands if start in name]
            if (typed := self._split(name))
        ]

    async def _values(self, typed: _Typed, name: str, autocomplete: Autocomplete) -> list[Suggestion]:
        option, text = typed.options[name], typed.texts[name]
        if option.get("autocomplete"):
            others = {}
            for other in typed.texts.keys() - {name}:
                with suppress(Mistake):
                    others[other] = self._value(typed, other)
            choices = await autocomplete(typed.command, name, text, others)
            return [
                Suggestion(each["name"], "", typed.line(**{name: str(each["value"])})) for each in choices
            ]
        labels = [self._worded(each, "name") for each in self._fitting(self._choices(option), text)]
        return [Suggestion(label, "", typed.line(**{name: label})) for label in labels]

    def _more_options(self, line: str) -> list[Suggestion]:
        """The options not yet given whose names begin with the line's last word."""
        before, _, word = line.rpartition(" ")
        if not (typed := self._split(before)):
            typed, word = self._split(line), ""
        if not typed or not all(typed.texts.values()):
            return []
        return [
            Suggestion(f"{name}:", self._worded(option, "description"), typed.line(**{name: ""}))
            for name, option in typed.options.items()
            if name not in typed.texts and name.startswith(word.lower())
        ]

    def _worded(self, definition: Definition, field: str) -> str:
        return str((definition.get(f"{field}_localizations") or {}).get(self.locale, definition[field]))


def _folded(text: str) -> str:
    return text.removeprefix("@").casefold()
