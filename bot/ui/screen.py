"""A message before it is sent: plain data that can be compared, checked and drawn later."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from discord import ButtonStyle

from bot.engines.pieces import Colour
from bot.render.picture import Picture
from bot.ui.tags import Tag
from bot.words.phrases import lines as lines

MENU_SIZE = 25
TEXT_LIMIT = 4000
COMPONENT_LIMIT = 40
COLOUR_STYLES = {
    Colour.RED: ButtonStyle.danger,
    Colour.GREEN: ButtonStyle.success,
    Colour.BLUE: ButtonStyle.primary,
}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    tag: Tag
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True
    emoji: str | None = None
    icon: str | None = None
    """The name of one of a game's icons, which is shown beside the label once Discord has it."""


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Row:
    buttons: Sequence[Button | Link]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    tag: Tag
    choices: Sequence[Choice]


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    placeholder: str
    tag: Tag
    chosen: Sequence[int]
    for_posts: bool = False
    """Whether it asks for one text channel to post in, rather than for any channels to play in."""


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


Block = str | Picture | Download | Row | Menu | ChannelMenu


@dataclass(frozen=True, slots=True)
class Screen:
    """The blocks of one message, from top to bottom."""

    blocks: Sequence[Block]
    pings: Sequence[int] = ()
    """The only people whom the message may notify."""
    silent: bool = False
    """It makes no sound and no push notification, even for those whom it pings."""
    role_ping: int | None = None
    """The only role that it may notify."""
    pings_everyone: bool = False

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    @property
    def text_length(self) -> int:
        return sum(len(block) for block in self.blocks if isinstance(block, str))

    @property
    def digest(self) -> str:
        """Changes when the message would look different. A picture is compared by its alt text."""
        return hashlib.blake2b(
            repr([_compared_parts(block) for block in self.blocks]).encode(), digest_size=8
        ).hexdigest()

    def reworded(self, change: Callable[[str], str]) -> "Screen":
        return replace(self, blocks=[change(each) if isinstance(each, str) else each for each in self.blocks])

    def without_pings(self) -> "Screen":
        return replace(self, pings=(), role_ping=None, pings_everyone=False)

    def without_pictures(self) -> "Screen":
        return replace(self, blocks=[block for block in self.blocks if not isinstance(block, Picture)])

    def in_words(self) -> "Screen":
        """The screen with each picture replaced by its alt text."""
        room = TEXT_LIMIT - self.text_length
        blocks: list[Block] = []
        for block in self.blocks:
            if isinstance(block, Picture):
                block = block.alt[:room]
                room -= len(block)
            if block:
                blocks.append(block)
        return replace(self, blocks=blocks)


def _compared_parts(block: Block) -> object:
    if isinstance(block, Row):
        return [
            (each.label, str(each.tag), each.enabled) for each in block.buttons if isinstance(each, Button)
        ]
    return block


def as_many_as_fit(texts: Sequence[str], room: int) -> list[str]:
    """As many of the first texts as fit in `room` characters, one to a line."""
    return [
        text
        for text, used in zip(texts, accumulate(len(each) + 1 for each in texts), strict=True)
        if used <= room
    ]


def rows(buttons: Iterable[Button | Link], width: int) -> list[Row]:
    listed = list(buttons)
    return [Row(listed[start : start + width]) for start in range(0, len(listed), width)]


def component_count(blocks: Iterable[Block]) -> int:
    """How many components Discord counts toward `COMPONENT_LIMIT` for these blocks."""
    return sum(map(_components_in, blocks))


def _components_in(block: Block) -> int:
    if isinstance(block, Row):
        return 1 + len(block.buttons)
    return 2 if isinstance(block, Menu | ChannelMenu) else 1  # A menu needs a row too.
