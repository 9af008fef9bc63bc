"""Pyramids from the side. A stack is pulled apart, so that the foot of each shows, with its pips."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.engines.twinwin.board import Pyramid, Size, Stack
from bot.render.canvas import Position, lay
from bot.render.marks import draw_mark
from bot.render.palette import IVORY, PAINTS, indexed
from bot.render.pen import SHADOW, Pen

PIPS = {Size.SMALL: 1, Size.MEDIUM: 2, Size.LARGE: 3}
WIDTHS = {Size.SMALL: 70, Size.MEDIUM: 108, Size.LARGE: 146}
_HEIGHTS = {Size.SMALL: 66, Size.MEDIUM: 80, Size.LARGE: 94}

SHADOW_DEPTH = 4
_WIDEST_PITCH = 42
_UPRIGHT_PITCH = 28
_CLOSEST_PITCH = 22
_SQUAT = 0.62
_SIDE_RISE = 7


class StackStyle(NamedTuple):
    pitch: int
    """The pixels from one pyramid's foot to the next."""
    squat: bool = False
    scale: float = 1


def room_needed(pyramids: int) -> int:
    return round(_HEIGHTS[Size.LARGE] * _SQUAT) + _CLOSEST_PITCH * (pyramids - 1)


def style_for(stack: Stack, room: int) -> StackStyle:
    """The style that spreads a stack out most within this height."""
    top, gaps = _HEIGHTS[stack[-1].size], max(1, len(stack) - 1)
    pitch = (room - top) // gaps
    if pitch >= _UPRIGHT_PITCH:
        return StackStyle(min(pitch, _WIDEST_PITCH))
    return StackStyle(min((room - round(top * _SQUAT)) // gaps, _UPRIGHT_PITCH), squat=True)


def stack_height(stack: Stack, style: StackStyle) -> int:
    return style.pitch * (len(stack) - 1) + pyramid_sprite(stack[-1], style.squat, style.scale).height


@lru_cache(maxsize=100)  # About 2 MB. Each miss costs 0.1 ms.
def stack_sprite(stack: Stack, style: StackStyle) -> Image.Image:
    """A stack on a plain space, down to `SHADOW_DEPTH` below its foot."""
    width, height = max(WIDTHS[pyramid.size] for pyramid in stack) + 12, stack_height(stack, style)
    surface = Image.new("RGB", (width, height + SHADOW_DEPTH), IVORY)
    lay_stack(surface, stack, (width // 2, height), style)
    return indexed(surface)


def lay_stack(surface: Image.Image, stack: Stack, foot: Position, style: StackStyle) -> None:
    """Draw a stack, given the middle of its foot."""
    x, y = foot
    shadow = _shadow(stack[0].size, style.scale)
    lay(surface, shadow, (x - shadow.width // 2, y - shadow.height // 2 - 1))
    for level, pyramid in enumerate(stack):
        sprite = pyramid_sprite(pyramid, style.squat, style.scale)
        if level + 1 < len(stack) and WIDTHS[stack[level + 1].size] >= WIDTHS[pyramid.size]:
            # Crop what the next pyramid hides, since blending is the slowest step.
            showing = style.pitch + ceil(_SIDE_RISE * style.scale)
            sprite = sprite.crop((0, sprite.height - showing, *sprite.size))
        lay(surface, sprite, (x - sprite.width // 2, y - level * style.pitch - sprite.height))


@lru_cache(maxsize=16)
def _shadow(size: Size, scale: float) -> Image.Image:
    width, height = round((WIDTHS[size] + 12) * scale), round(10 * scale)
    pen = Pen(width, height)
    pen.rectangle((0, 0, width, height), SHADOW, height / 2 - 0.5)
    return pen.sprite()


@lru_cache(maxsize=64)
def pyramid_sprite(pyramid: Pyramid, squat: bool, scale: float) -> Image.Image:
    size, colour = pyramid
    paint = PAINTS[colour]
    width, height = ceil(WIDTHS[size] * scale), round(_HEIGHTS[size] * scale * (_SQUAT if squat else 1))
    line = max(1.5, 2 * scale)
    foot, side = height - line, width * 0.11
    apex, left = (width / 2, line), (line, foot)
    corner, right = (width - line - side, foot), (width - line, foot - _SIDE_RISE * scale)

    pen = Pen(width, height)
    pen.polygon([apex, left, corner, right], paint.outline, grow=line)
    pen.polygon([apex, corner, right], paint.shade)
    pen.polygon([apex, left, corner], paint.face)
    radius = (8 if squat else 10) * scale
    y = foot - radius - (2 if squat else 3.5) * scale
    for pip in range(PIPS[size]):
        x = width / 2 - side * 0.4 + (pip - (PIPS[size] - 1) / 2) * radius * 2.7
        draw_mark(pen, colour, (x, y), radius)
    return pen.sprite()
