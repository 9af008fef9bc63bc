"""Triovision's table, with its cards to press and its pad."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from discord import ButtonStyle

from bot.engines.pieces import Colour, Space
from bot.engines.triovision.board import SIZE, SPACES, pieces
from bot.engines.triovision.duel import DUEL
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import Mode, Options, View
from bot.render.marks import MARKS
from bot.render.replay import animate
from bot.triovision import words
from bot.triovision.chat import records, status
from bot.triovision.chat.hands import with_hands
from bot.triovision.chat.review import review_step
from bot.triovision.chat.status import TriovisionScene
from bot.triovision.pictures.hands import hand_pictures
from bot.triovision.pictures.icons import icon_name
from bot.triovision.pictures.table import CARDS_PER_ROW, card_places, frame, table_picture
from bot.triovision.wins import squares
from bot.ui.layouts.leaving import resign_button
from bot.ui.layouts.lessons import LessonLayout, LessonScene
from bot.ui.layouts.scene import Layout, Start
from bot.ui.screen import COLOUR_STYLES, Block, Button, Row, lines, rows
from bot.words.catalogue import Catalogue

FIRST_GAME = Options(cards=7)
PICKS, PUTS_BACK = "+", "-"
"""Follows the space in a pad button's tag, and says what a tap does to a piece there."""
# As wide as the colours' marks, so that the pad's columns line up and stay put between the two taps.
_NO_PIECE = "□"
_PICKED_MARKS = {Colour.RED: "○", Colour.GREEN: "△", Colour.BLUE: "✛"}


class TriovisionLayout(Layout[View, Options]):
    lesson = TRIOVISION_LESSON.name
    title = staticmethod(words.title)
    introduction = staticmethod(words.introduction)
    reviewed = staticmethod(review_step)
    figures = staticmethod(records.figures)
    shared_daily = staticmethod(records.shared_daily)
    squares = staticmethod(squares)
    cover = staticmethod(frame)
    starts = (
        Start("computer", FIRST_GAME, against_computer=True),
        Start("solo", Options(Mode.SOLO)),
        Start("classic", Options(), challenges=True),
        Start("dashing", Options(Mode.DASHING)),
        Start("duel", Options(Mode.SOLO), DUEL.name, challenges=True),
    )

    def playing(self, scene: TriovisionScene) -> list[Block]:
        view = scene.view
        resign = [] if view.mode is Mode.SOLO else [resign_button(scene)]
        top: list[Block] = [
            scene.heading(self.title(scene.options, scene.say)),
            *rows([*resign, *scene.live_buttons], 2),
        ]
        board = table_picture(view, scene.say)
        if view.mode is Mode.DASHING and not view.named_card:
            return with_hands([*top, status.scores(scene), board], scene, _calls(scene))
        return [
            *top,
            lines(status.scores(scene), words.news(scene) or _daily_rules(scene)),
            board,
            status.status(scene),
            *_controls(scene),
        ]

    def ended(self, scene: TriovisionScene) -> list[Block]:
        last = lines(*(f"-# {line}" for line in words.news(scene).splitlines()))
        daily = scene.summary.daily
        return [
            table_picture(scene.view, scene.say),
            lines(last, status.final_scores(scene)),
            *([records.daily_result(daily, scene.say)] if daily else []),
        ]

    def description(self, scene: TriovisionScene) -> list[Block]:
        view, say = scene.view, scene.say
        blocks: list[Block] = [
            lines(
                status.scores(scene), words.news(scene), status.status(scene), say("triovision-how-to-read")
            ),
            table_picture(view, say),
        ]
        for hand in hand_pictures(view, say) if view.mode is Mode.DASHING else ():
            blocks += [scene.labelled(hand.seat), hand.picture]
        return blocks

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        steps = [views[0]]
        for before, view in pairwise(views):
            if view.result or (view.last and (view.last, view.calls) != (before.last, before.calls)):
                steps.append(view)
        return animate(steps, partial(frame, say=say))


def _daily_rules(scene: TriovisionScene) -> str | None:
    is_ranked = scene.day is not None or scene.part_of
    return "-# " + scene.say("daily-rules") if is_ranked and not scene.view.changes else None


def _controls(scene: TriovisionScene) -> list[Block]:
    view = scene.view
    if view.named_card:
        pad: list[Block] = [*rows(map(partial(_pad_button, scene), SPACES), SIZE)]
        return [*pad, Row([_back_button(scene), _hint_button(scene)])] if view.mode is Mode.SOLO else pad
    return [*rows(_card_buttons(scene), CARDS_PER_ROW), _calls(scene)]


def _calls(scene: TriovisionScene) -> Row:
    view, say = scene.view, scene.say
    stop = Button(say("button-stop"), scene.tag("triovision.stop", dated=True), ButtonStyle.danger)
    dead_end = Button(say("button-dead-end"), scene.tag("triovision.dead-end", dated=True))
    if view.mode is not Mode.SOLO:
        return Row([stop, dead_end])
    first = _back_button(scene) if view.attempt else replace(stop, style=ButtonStyle.secondary)
    return Row([first, dead_end, _hint_button(scene)])


def _back_button(scene: TriovisionScene) -> Button:
    return Button(
        scene.say("button-back"), scene.tag("triovision.put-back", "card" if scene.view.named_card else "")
    )


def _hint_button(scene: TriovisionScene) -> Button:
    return Button(
        scene.say("button-hint"), scene.tag("triovision.hint", "" if scene.view.hint else "card", dated=True)
    )


def _card_buttons(scene: TriovisionScene) -> list[Button]:
    face_up = {card.number for card in scene.view.cards}
    return [
        Button(
            str(number),
            scene.tag("triovision.card", number, dated=True),
            ButtonStyle.primary,
            number in face_up,
        )
        for number in range(1, card_places(scene.view) + 1)
    ]


def _pad_button(scene: TriovisionScene, space: Space) -> Button:
    """Empty spaces stay enabled, so that a quick player need not wait between the two taps."""
    colour = pieces(scene.view.board).get(space)
    picked = scene.view.attempt and scene.view.attempt.picked == space
    tag = scene.tag("triovision.tap", space + (PICKS if colour and not picked else PUTS_BACK), dated=True)
    if colour is None:
        return Button(f"{_NO_PIECE} {space}", tag)
    # Four buttons fill a small phone's width, which leaves no room for an icon.
    icon = icon_name(colour, bool(picked)) if scene.venue.all_icons else None
    if colour is Colour.YELLOW:  # Discord has no yellow button, but this mark has an emoji of that colour.
        return Button(("🌟" if picked else "⭐") + space, tag, icon=icon)
    mark = (_PICKED_MARKS if picked else MARKS)[colour]
    return Button(f"{mark} {space}", tag, COLOUR_STYLES[colour], icon=icon)


def _lesson_pictures(scene: LessonScene) -> list[Block]:
    return [table_picture(scene.view.inner, scene.say)]


def _lesson_controls(scene: TriovisionScene) -> list[Block]:
    text = lines(words.news(scene), status.status(scene) if scene.view.attempt else words.hint(scene))
    return [*([text] if text else []), *_controls(scene)]


LESSON_LAYOUT = LessonLayout(TRIOVISION.name, _lesson_pictures, _lesson_controls, frame)
