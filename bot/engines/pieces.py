"""What the games' boards share: colours, spaces and moves."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Space = str
"""A column letter and a row number. `A1` is top left."""


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    BLACK = "black"


@dataclass(frozen=True, slots=True)
class Move:
    source: Space
    target: Space
    kind: Literal["move"] = "move"

    def __str__(self) -> str:
        return f"{self.source}→{self.target}"


def grid(size: int) -> tuple[Space, ...]:
    """The spaces of a square board, row by row."""
    return tuple(f"{column}{row + 1}" for row in range(size) for column in "ABCD"[:size])
