"""Triovision's table: cards to press, the pad, and Dashing's hands."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from discord import ButtonStyle

from bot.catalogue import Catalogue
from bot.engines.pieces import Colour, Space
from bot.engines.protocol import Seat
from bot.engines.triovision.board import SIZE, SPACES, pieces
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import FACE_UP, FaceUp, Mode, Options, View
from bot.render import triovision as pictures
from bot.render.marks import MARKS
from bot.render.replay import animate
from bot.store.records import Record
from bot.ui import wording
from bot.ui.layouts import triovision_records
from bot.ui.layouts import triovision_words as words
from bot.ui.layouts.scene import SideMessage
from bot.ui.layouts.triovision_words import TriovisionScene
from bot.ui.screen import Block, Button, Choice, Menu, Row, lines, rows

MOST_GIVE_BUTTONS = 20
_PAD_STYLES = {
    Colour.RED: ButtonStyle.danger,
    Colour.GREEN: ButtonStyle.success,
    Colour.BLUE: ButtonStyle.primary,
}
# As wide as the colours' marks, so that the pad's columns line up and stay put between the two taps.
_NO_PIECE = "□"
_PICKED_MARKS = {Colour.RED: "○", Colour.GREEN: "△", Colour.BLUE: "✛"}


class TriovisionLayout:
    """The `Layout` of Triovision, in all its modes."""

    lesson: str | None = TRIOVISION_LESSON.name

    def title(self, options: Options, say: Catalogue) -> str:
        title = say("triovision-title", mode=options.mode.value)
        return say("triovision-with-mirrors", title=title) if options.mirrors else title

    def introduction(self, options: Options, say: Catalogue) -> str:
        introduction = say("triovision-introduction", mode=options.mode.value)
        return lines(
            introduction, say("triovision-short-game", cards=options.cards) if options.cards else None
        )

    def playing(self, scene: TriovisionScene) -> list[Block]:
        return [
            lines(scene.heading(self.title(scene.options, scene.say)), words.scores(scene)),
            pictures.table_picture(scene.view, scene.say),
            lines(words.news(scene), words.status(scene)),
            *controls(scene),
        ]

    def ended(self, scene: TriovisionScene) -> list[Block]:
        last = lines(*(f"-# {line}" for line in words.news(scene).splitlines()))
        daily = scene.summary.daily
        return [
            pictures.table_picture(scene.view, scene.say),
            lines(last, words.final_scores(scene)),
            *([triovision_records.daily_result(daily, scene.say)] if daily else []),
        ]

    def side_messages(self, scene: TriovisionScene) -> dict[str, SideMessage]:
        return {}

    def description(self, scene: TriovisionScene) -> list[Block]:
        view, say = scene.view, scene.say
        blocks: list[Block] = [
            lines(words.scores(scene), words.news(scene), words.status(scene), say("triovision-how-to-read")),
            pictures.table_picture(view, say),
        ]
        for hand in pictures.hand_pictures(view, say) if view.mode is Mode.DASHING else ():
            blocks += [scene.labelled(hand.seat), hand.picture]
        return blocks

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        return triovision_records.figures(record, say)

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        steps = [views[0]]
        for before, view in pairwise(views):
            if view.result or (view.last and (view.last, view.calls) != (before.last, before.calls)):
                steps.append(view)
        return animate(steps, partial(pictures.frame, say=say))


def controls(scene: TriovisionScene) -> list[Block]:
    view = scene.view
    if view.steal:
        return _giving(scene, view.steal.thief)
    if view.named_card:
        back = [Button(scene.say("button-back"), scene.tag("triovision.put-back")), _hint_button(scene)]
        return [
            *rows(map(partial(_pad_button, scene), SPACES), SIZE),
            *([Row(back)] if view.mode is Mode.SOLO else []),
        ]
    cards = _hands(scene) if view.mode is Mode.DASHING else rows(_card_buttons(scene), 4)
    calls = [
        Button(
            scene.say("button-stop"),
            scene.tag("triovision.stop", dated=True),
            ButtonStyle.secondary if view.mode is Mode.SOLO else ButtonStyle.danger,
        ),
        Button(scene.say("button-dead-end"), scene.tag("triovision.dead-end", dated=True)),
    ]
    return [*cards, Row([*calls, _hint_button(scene)] if view.mode is Mode.SOLO else calls)]


def _hint_button(scene: TriovisionScene) -> Button:
    return Button(scene.say("button-hint"), scene.tag("triovision.hint", dated=True))


def _card_buttons(scene: TriovisionScene) -> list[Button]:
    view = scene.view
    face_up = {card.number for card in view.cards}
    count = min(FACE_UP, view.target or FACE_UP) if view.mode is Mode.SOLO else FACE_UP
    return [
        Button(
            str(number),
            scene.tag("triovision.card", number, dated=True),
            ButtonStyle.primary,
            number in face_up,
        )
        for number in range(1, count + 1)
    ]


def _pad_button(scene: TriovisionScene, space: Space) -> Button:
    """Empty spaces stay enabled, so that a quick player need not wait between the two taps."""
    colour = pieces(scene.view.board).get(space)
    picked = scene.view.attempt and scene.view.attempt.picked == space
    tag = scene.tag("triovision.tap", space, dated=True)
    if colour is None:
        return Button(f"{_NO_PIECE} {space}", tag)
    if colour is Colour.YELLOW:  # Discord has no yellow button, but this mark has an emoji of that colour.
        return Button(space, tag, emoji="🌟" if picked else "⭐")
    return Button(f"{(_PICKED_MARKS if picked else MARKS)[colour]} {space}", tag, _PAD_STYLES[colour])


def _hands(scene: TriovisionScene) -> list[Block]:
    blocks: list[Block] = []
    for index, hand in enumerate(pictures.hand_pictures(scene.view, scene.say)):
        placeholder = scene.say("triovision-choose-card", player=_plain_name(scene, hand.seat))
        choices = [
            _choice(scene, "triovision-card", card)
            for card in scene.view.cards
            if card.number in hand.numbers
        ]
        blocks += [
            hand.picture,
            Menu(placeholder, scene.tag("triovision.card", f"menu{index}", dated=True), choices),
        ]
    return blocks


def _plain_name(scene: TriovisionScene, seat: Seat) -> str:
    """For a menu, which shows neither mentions nor markdown."""
    sitter, say = scene.seats[seat], scene.say
    name = say("computer-name", level=sitter.level.value) if sitter.level else sitter.name
    return f"{wording.seat_label(seat, say)} · {name}"


def _giving(scene: TriovisionScene, thief: Seat) -> list[Block]:
    say, cards = scene.say, scene.view.hand(thief)
    hands = [hand for hand in pictures.hand_pictures(scene.view, say) if hand.seat == thief]
    blocks: list[Block] = [hand.picture for hand in hands]
    if len(cards) <= MOST_GIVE_BUTTONS:
        buttons = (
            Button(
                say("button-give", card=card.number), scene.tag("triovision.give", card.number, dated=True)
            )
            for card in cards
        )
        return [*blocks, *rows(buttons, 4)]
    for index, hand in enumerate(hands):
        choices = [_choice(scene, "button-give", card) for card in cards if card.number in hand.numbers]
        tag = scene.tag("triovision.give", f"menu{index}", dated=True)
        blocks.append(Menu(say("triovision-choose-gift"), tag, choices))
    return blocks


def _choice(scene: TriovisionScene, label: str, card: FaceUp) -> Choice:
    marks = " ".join(MARKS[colour] for colour in card.card.colours)
    return Choice(scene.say(label, card=card.number), str(card.number), marks)
