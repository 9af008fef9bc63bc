"""Dashing's hands. They fill several screens, so each picture has its own buttons for calling."""

from collections import deque
from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.engines.protocol import Seat
from bot.engines.triovision.state import FaceUp
from bot.render.marks import MARKS
from bot.triovision.chat.status import TriovisionScene, status
from bot.triovision.pictures.hands import hand_pictures, paired_hands
from bot.triovision.words import news
from bot.ui import wording
from bot.ui.screen import COMPONENT_LIMIT, Block, Button, Choice, Menu, Row, component_count, lines, rows
from bot.words.phrases import seat_label

MOST_GIVE_BUTTONS = 15
_NOTICES = 1
"""Components kept free for the guest's notice or a warning about permissions."""


def with_hands(top: Sequence[Block], scene: TriovisionScene, calls: Row) -> list[Block]:
    """The blocks of `top`, followed by the hands from which to choose a card."""
    if scene.view.steal:
        return [*top, *_hand_to_give_from(scene, scene.view.steal.thief)]
    blocks = [*top, *_hands_to_call_from(scene, calls, repeats=True)]
    if component_count(blocks) + _NOTICES > COMPONENT_LIMIT:
        return [*top, *_hands_to_call_from(scene, calls, repeats=False)]
    return blocks


def _hands_to_call_from(scene: TriovisionScene, calls: Row, repeats: bool) -> list[Block]:
    """The hands and their menus. With `repeats`, each picture has a Stop button or the caller's prompt."""
    view, say = scene.view, scene.say
    blocks: list[Block] = []
    # Only the last picture is seen without scrolling, so the hands take turns in that place.
    paired = deque(paired_hands(view, say))
    paired.rotate(sum(player.won for player in view.players))
    for index, (picture, parts) in enumerate(paired):
        if index and repeats:
            stop = Button(
                say("button-another-stop"),
                scene.tag("triovision.stop", index, dated=True),
                ButtonStyle.danger,
            )
            blocks.append(status(scene) if view.attempt else Row([stop]))
        blocks.append(picture)
        for seat, cards in parts:
            placeholder = say("triovision-choose-card", player=_plain_name(scene, seat))
            tag = scene.tag("triovision.card", f"menu{cards[0].number}", dated=True)
            blocks.append(Menu(placeholder, tag, _choices(scene, "triovision-card", cards)))
    return [*blocks, lines(news(scene), status(scene)), calls]


def _hand_to_give_from(scene: TriovisionScene, thief: Seat) -> list[Block]:
    view, say = scene.view, scene.say
    hands = [hand for hand in hand_pictures(view, say) if hand.seat == thief]
    blocks: list[Block] = [news(scene)] if view.last else []
    if len(view.hand(thief)) <= MOST_GIVE_BUTTONS:
        buttons = (
            Button(say("button-give", card=number), scene.tag("triovision.give", number, dated=True))
            for hand in hands
            for number in hand.numbers
        )
        return [*blocks, *(hand.picture for hand in hands), status(scene), *rows(buttons, 3)]
    for index, hand in enumerate(hands):
        choices = _choices(scene, "button-give", (card for card in view.cards if card.number in hand.numbers))
        tag = scene.tag("triovision.give", f"menu{index}", dated=True)
        blocks += [hand.picture, status(scene), Menu(say("triovision-choose-gift"), tag, choices)]
    return blocks


def _plain_name(scene: TriovisionScene, seat: Seat) -> str:
    """A player's name for a menu, which shows neither mentions nor markdown."""
    return f"{seat_label(seat, scene.say)} · {wording.name(scene.seats[seat], scene.say, str)}"


def _choices(scene: TriovisionScene, label: str, cards: Iterable[FaceUp]) -> list[Choice]:
    return [
        Choice(
            scene.say(label, card=card.number),
            str(card.number),
            " ".join(MARKS[colour] for colour in card.card.colours),
        )
        for card in cards
    ]
