"""Goal cards: a player's own, and everybody's once the game is over."""

from functools import lru_cache

from PIL import Image

from bot.engines.twinwin.board import Goal
from bot.engines.twinwin.state import View
from bot.render.canvas import WIDTH, blank, lay, lay_centred, on_background
from bot.render.chips import CHIP_HEIGHT, chip
from bot.render.palette import EDGE, INK, IVORY, PAINTS, RUST, TABLE, indexed
from bot.render.pen import lit_plate, plate, rim
from bot.render.picture import Picture
from bot.render.png import encode
from bot.render.text import lettering
from bot.twinwin.pictures.board import MARGIN, chip_style
from bot.twinwin.pictures.pyramids import StackStyle, lay_stack, stack_height
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

CARD_WIDTH, CARD_HEIGHT = 332, 380
SMALL_WIDTH, SMALL_HEIGHT = 106, 152
STRIP_WIDTH, STRIP_HEIGHT = 344, 116
_STRIP_LEFT, _STRIP_TOP = 12, 7
REVEAL_HEIGHT = CHIP_HEIGHT + 8 + SMALL_HEIGHT + MARGIN


def goals_picture(goals: tuple[Goal, ...], say: Catalogue) -> Picture:
    return Picture("goals.png", _describe(goals, say), lambda: _draw_goals(goals, say))


def goals_strip(goals: tuple[Goal, ...], say: Catalogue, new: int | None = None) -> Picture:
    """The goals in a strip that fits on screen with the board. The card in the slot `new` is marked."""
    return Picture("goals.png", _describe(goals, say), lambda: _draw_strip(goals, say, new))


def goal_name(goal: Goal, say: Catalogue) -> str:
    return say("goal", colour=goal.colour.value, shape=goal.shape.value)


def goal_names(goals: tuple[Goal, ...], say: Catalogue) -> str:
    return ", ".join(goal_name(goal, say) for goal in goals)


def reveal_goals(canvas: Image.Image, top: int, view: View, say: Catalogue) -> None:
    """Every seat's goals in a row, with the one that won lit up."""
    width = 2 * SMALL_WIDTH + 6
    step = (WIDTH - 2 * MARGIN - width) // 2
    start = (WIDTH - width - step * (len(view.players) - 1)) // 2
    for seat, player in enumerate(view.players):
        left = start + seat * step
        canvas.paste(chip(seat_label(seat, say), chip_style(view, seat), width), (left, top))
        for slot, goal in enumerate(player.goals):
            card = _small_card(goal, goal == view.winning_goal, say)
            canvas.paste(card, (left + slot * (width - SMALL_WIDTH), top + CHIP_HEIGHT + 8))


def _describe(goals: tuple[Goal, ...], say: Catalogue) -> str:
    return say("alt-goals", goals=goal_names(goals, say))


def _title(goal: Goal, say: Catalogue) -> str:
    name = goal_name(goal, say)
    return name[:1].upper() + name[1:]


def _draw_strip(goals: tuple[Goal, ...], say: Catalogue, new: int | None) -> bytes:
    canvas = blank(STRIP_HEIGHT + 2 * _STRIP_TOP)
    for slot, goal in enumerate(goals):
        left = _STRIP_LEFT + slot * (WIDTH - 2 * _STRIP_LEFT - STRIP_WIDTH)
        left = (WIDTH - STRIP_WIDTH) // 2 if len(goals) == 1 else left
        canvas.paste(_strip_card(goal, slot == new, say), (left, _STRIP_TOP))
    return encode(canvas)


@lru_cache(maxsize=40)
def _strip_card(goal: Goal, new: bool, say: Catalogue) -> Image.Image:
    size, style = (STRIP_WIDTH, STRIP_HEIGHT), StackStyle(pitch=26, squat=True, scale=0.9)
    surface = on_background(lit_plate(*size, 16) if new else plate(*size, 16, IVORY, EDGE), TABLE)
    lay_stack(
        surface, goal.pyramids, (82, (STRIP_HEIGHT + stack_height(goal.pyramids, style)) // 2 - 2), style
    )
    lay_centred(surface, lettering(_title(goal, say), 34, INK, 180), (244, 76 if new else 56))
    if new:
        lay_centred(surface, lettering(say("picture-new-goal"), 30, RUST, 180), (244, 35))
    return indexed(surface)


def _draw_goals(goals: tuple[Goal, ...], say: Catalogue) -> bytes:
    canvas = blank(CARD_HEIGHT + 2 * MARGIN)
    step = WIDTH - 2 * MARGIN - CARD_WIDTH
    start = (WIDTH - CARD_WIDTH - step * (len(goals) - 1)) // 2
    for slot, goal in enumerate(goals):
        canvas.paste(_card(goal, say), (start + slot * step, MARGIN))
    return encode(canvas)


@lru_cache(maxsize=20)
def _card(goal: Goal, say: Catalogue) -> Image.Image:
    surface = on_background(plate(CARD_WIDTH, CARD_HEIGHT, 22, IVORY, EDGE), TABLE)
    lay(surface, rim(CARD_WIDTH - 20, CARD_HEIGHT - 24, 14, PAINTS[goal.colour].face, 4), (10, 10))
    style = StackStyle(pitch=58, scale=1.45)
    lay_stack(surface, goal.pyramids, (CARD_WIDTH // 2, 166 + stack_height(goal.pyramids, style) // 2), style)
    title = lettering(_title(goal, say), 38, INK, CARD_WIDTH - 48)
    lay_centred(surface, title, (CARD_WIDTH // 2, CARD_HEIGHT - 50))
    return indexed(surface)


@lru_cache(maxsize=40)
def _small_card(goal: Goal, lit: bool, say: Catalogue) -> Image.Image:
    size = (SMALL_WIDTH, SMALL_HEIGHT)
    surface = on_background(lit_plate(*size, 12) if lit else plate(*size, 12, IVORY, EDGE), TABLE)
    lay_stack(surface, goal.pyramids, (SMALL_WIDTH // 2, 113), StackStyle(pitch=23, scale=0.58))
    name = lettering(say(f"shape-{goal.shape}"), 23, INK, SMALL_WIDTH - 16)
    lay_centred(surface, name, (SMALL_WIDTH // 2, SMALL_HEIGHT - 23))
    return indexed(surface)
