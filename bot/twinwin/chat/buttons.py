"""The buttons of a Twin Win table."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engines.pieces import Colour, Move
from bot.engines.twinwin.board import INDEX
from bot.render.marks import MARKS
from bot.twinwin.chat.status import TwinWinScene
from bot.twinwin.pictures.icons import icon_name
from bot.ui.layouts.leaving import resign_button
from bot.ui.screen import COLOUR_STYLES, Button, Row, rows

# A phone has room for three such labels. Each space's moves lie together, where the space is on the board.
_KEYPAD = """
    A1B1  B1C1  C1C2
    A2A1  B1B2  C2B2
    A2B2  B2B1  C2C3
    B2A2  B2B3  B2C2
    A3A2  B3B2  C3B3
          B3A3
"""
KEYPAD = [Move(spaces[:2], spaces[2:]) for spaces in _KEYPAD.split()]
_PLAIN_LABELS = set(map(str, KEYPAD))
_YELLOW = MARKS[Colour.YELLOW]


def keypad(scene: TwinWinScene) -> list[Row]:
    """The moves, Undo and Swap. Empty during a pause, whose question needs the room."""
    view, say = scene.view, scene.say
    if view.pause:
        return []
    undo = Button(say("button-undo"), scene.tag("twinwin.undo", dated=True), enabled=view.may_undo)
    swap = Button(say("button-swap"), scene.tag("twinwin.choose-swap"))
    return moves_between(scene, undo, swap)


def moves_between(scene: TwinWinScene, left: Button, right: Button) -> list[Row]:
    """Every move, with two other buttons in the bottom corners."""
    *moves, last = (_move_button(scene, move) for move in KEYPAD)
    laid_out = [_narrow_enough(row) for row in rows([*moves, left, last, right], 3)]
    return laid_out if scene.venue.all_icons else [_with_one_icon(row) for row in laid_out]


def claim_row(scene: TwinWinScene) -> Row:
    view, say = scene.view, scene.say
    style = ButtonStyle.secondary if view.pause else ButtonStyle.primary
    goals = Button(say("button-goals"), scene.tag("twinwin.goals"), style)
    claim = claim_button(scene, on_table=True, stands_out=bool(view.formations))
    not_mine = scene.tag("twinwin.not-mine", dated=True)
    return Row([goals, claim, Button(say("button-not-mine"), not_mine, enabled=view.pause is not None)])


def claim_button(scene: TwinWinScene, on_table: bool, stands_out: bool) -> Button:
    style = ButtonStyle.success if stands_out else ButtonStyle.secondary
    return Button(scene.say("button-claim"), scene.tag("twinwin.claim", on_table=on_table), style)


def top_rows(scene: TwinWinScene) -> list[Row]:
    view, say = scene.view, scene.say
    if view.has_several_people:
        own = Button(say("button-offer-draw"), scene.tag("twinwin.draw"), enabled=not view.offer)
        return rows([own, resign_button(scene), *scene.live_buttons], 2)
    hint = Button(say("button-hint"), scene.tag("twinwin.hint"))
    return rows([resign_button(scene), hint, *scene.live_buttons], 2)


def offer_rows(scene: TwinWinScene) -> list[Row]:
    accept = Button(scene.say("button-accept-draw"), scene.tag("twinwin.draw", "accept"), ButtonStyle.primary)
    return [Row([accept])] if scene.view.offer else []


def _move_button(scene: TwinWinScene, move: Move) -> Button:
    """A button in the colour of the pyramid that it moves. Discord has no yellow, so that gets a mark."""
    stack = scene.view.board[INDEX[move.source]]
    tag = scene.tag("twinwin.move", move.source + move.target, dated=True)
    if not stack:
        return Button(str(move), tag, enabled=False)
    colour = stack[-1].colour
    mark = _YELLOW if colour is Colour.YELLOW else ""
    style = COLOUR_STYLES.get(colour, ButtonStyle.secondary)
    return Button(f"{mark}{move}", tag, style, icon=icon_name(stack[-1]))


def _narrow_enough(row: Row) -> Row:
    """Drops the middle button's mark if all three have one, since the row would wrap on a phone."""
    left, middle, right = row.buttons
    if not all(button.label.startswith(_YELLOW) for button in row.buttons):
        return row
    return Row([left, replace(middle, label=middle.label.removeprefix(_YELLOW)), right])


def _with_one_icon(row: Row) -> Row:
    """On a small phone, three moves leave room for one icon. A mark or a word takes that room."""
    buttons = [each for each in row.buttons if isinstance(each, Button)]
    has_room = all(each.label in _PLAIN_LABELS for each in buttons)
    kept = next((each for each in buttons if each.icon and has_room), None)
    return Row([replace(each, icon=None) if each.icon and each is not kept else each for each in buttons])
