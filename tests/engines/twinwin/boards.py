"""Boards and goals written in words."""

from bot.engines.pieces import Colour
from bot.engines.twinwin.board import SPACES, Goal, Pyramid, Shape, Size


def board_of(**stacks):
    """Each stack is a list such as `["large red", "small blue"]`, from the bottom up."""
    return tuple(
        tuple(Pyramid(Size(size), Colour(colour)) for size, colour in map(str.split, stacks.get(space, ())))
        for space in SPACES
    )


def goal(text):
    colour, shape = text.split()
    return Goal(Colour(colour), Shape(shape))
