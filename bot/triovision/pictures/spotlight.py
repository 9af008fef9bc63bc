"""The panel beside the board, for what matters now: the named card, or how the last attempt went."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engines.triovision.board import Card
from bot.engines.triovision.state import Attempt, Deed, Event, FaceUp, Hint, Mode, View, by_number
from bot.render.canvas import Position, around, lay_centred, on_background
from bot.render.palette import CORAL, GOLD, IVORY, MIST, RGB, SLATE, TABLE, WELL, indexed
from bot.render.pen import Pen, plate, rim
from bot.render.text import verdict, write
from bot.triovision.pictures.cards import ENLARGED, IN_HAND, ON_TABLE, dark_plate, draw_card
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

_CAPTION_HEIGHT = 46
_DEPARTURES = (Deed.LEFT, Deed.HANDED_OVER)


class _Content(NamedTuple):
    """A caption, above a card, a headline or neither."""

    caption: str
    colour: RGB = IVORY
    card: Card | None = None
    title: str = ""
    """The text on the card, in the place of its number."""
    mirrored: bool = False
    headline: str = ""


def draw_spotlight(
    canvas: Image.Image, corner: Position, size: tuple[int, int], view: View, say: Catalogue
) -> None:
    canvas.paste(dark_plate(*size, 16), corner)
    width, height = size
    x, y = corner[0] + width // 2, corner[1] + height // 2
    if view.attempt and view.named_card:
        _draw_named_card(canvas, (x, y), view.attempt, view.named_card, say)
        return
    content = _content(view, say)
    form = IN_HAND if content.mirrored else ENLARGED if content.card else ON_TABLE
    below = 72 if content.headline else form.size[1]
    write(canvas, content.caption, (x, y - below // 2 - 6), 27, content.colour, on=WELL, room=width - 24)
    middle = (x, y + _CAPTION_HEIGHT // 2 - 4)
    if content.card and content.mirrored:
        _draw_mirror_images(canvas, middle, content.card, content.title, say)
    elif content.card:
        draw_card(canvas, content.card, content.title, _corner(middle, form.size), form, on=WELL)
    elif content.headline:
        write(canvas, content.headline, middle, 54, GOLD, on=WELL, room=width - 28)
    else:
        canvas.paste(_card_back(), around(middle, _card_back()))


def _content(view: View, say: Catalogue) -> _Content:
    if view.attempt:
        call = say("picture-dead-end" if view.attempt.dead_end else "picture-stop")
        return _Content(say("picture-naming", seat=seat_label(view.attempt.seat, say)), headline=call)
    if view.result and view.result.time_trial:
        return _Content(say("picture-all-cards-won"), MIST, headline=say("picture-solved"))
    if view.result:
        headline = verdict(view.result, say) if view.result.winners else ""
        return _Content(say("picture-game-over"), MIST, headline=headline)
    event = next((event for event in reversed(view.last) if event.deed not in _DEPARTURES), None)
    # A fresh miss is shown before a hint, which stays longer.
    just_missed = event and (view.mode is Mode.SOLO or view.sits_out(event.seat))
    if view.hint and not just_missed:
        return _hint_content(view, view.hint, say)
    return _event_content(event, say) if event else _Content(say("picture-find-a-move"), MIST)


def _hint_content(view: View, hint: Hint, say: Catalogue) -> _Content:
    if hint.card is None:
        return _Content(say("picture-no-single-move"), headline=say("picture-dead-end"))
    caption = say("picture-hint-dead-end" if hint.dead_end else "picture-hint", number=hint.card)
    return _Content(caption, GOLD, by_number(view.cards)[hint.card], str(hint.card))


def _event_content(event: Event, say: Catalogue) -> _Content:
    seat = seat_label(event.seat, say)
    if event.card is None:
        return _Content(say(f"picture-{event.deed}", seat=seat), CORAL)
    card, number, owner = event.card.card, event.card.number, event.card.owner
    if event.deed is Deed.WON:
        # Another card may have its number by now.
        return _Content(say("picture-won", seat=seat, number=number), GOLD, card, seat)
    if event.deed is Deed.GAVE and owner is not None:
        return _Content(
            say("picture-gave", seat=seat, other=seat_label(owner, say)), IVORY, card, str(number)
        )
    caption = say(f"picture-{event.deed}", seat=seat)
    return _Content(caption, CORAL, card, str(number), mirrored=event.deed is Deed.MIRRORED)


def _draw_named_card(
    canvas: Image.Image,
    centre: Position,
    attempt: Attempt,
    named: FaceUp,
    say: Catalogue,
) -> None:
    """The card, and under it the seat and a dot for each move that it has."""
    x, y = centre
    card_at, seat_at = (x, y - 50), (x, y + 98)
    draw_card(canvas, named.card, str(named.number), _corner(card_at, ENLARGED.size), ENLARGED, on=WELL)
    write(canvas, seat_label(attempt.seat, say), seat_at, 44, GOLD, on=WELL, room=92)
    if attempt.moves_allowed > 1:
        dots = _move_dots(len(attempt.moves), attempt.moves_allowed)
        canvas.paste(dots, around((seat_at[0], seat_at[1] + 44), dots))


def _draw_mirror_images(
    canvas: Image.Image, centre: Position, card: Card, title: str, say: Catalogue
) -> None:
    x, y = centre
    shift = IN_HAND.size[0] // 2 + 20
    for side, shown, words in [(-1, card, title), (1, card.mirrored, say("picture-mirror"))]:
        draw_card(canvas, shown, words, _corner((x + side * shift, y), IN_HAND.size), IN_HAND, on=WELL)
    write(canvas, "≠", centre, 44, CORAL, on=WELL, room=34)


def _corner(centre: Position, size: tuple[int, int]) -> Position:
    return centre[0] - size[0] // 2, centre[1] - size[1] // 2


@lru_cache(maxsize=12)
def _move_dots(made: int, allowed: int) -> Image.Image:
    pen = Pen(24 * allowed, 24)
    for move in range(allowed):
        pen.disc((24 * move + 12, 12), 10, GOLD)
        if move >= made:
            pen.disc((24 * move + 12, 12), 7, WELL)
    return indexed(on_background(pen.sprite(), WELL))


@lru_cache(maxsize=1)
def _card_back() -> Image.Image:
    width, height = ON_TABLE.size
    surface = on_background(plate(width, height, 12, SLATE, TABLE), WELL)
    lay_centred(surface, rim(width - 16, height - 20, 8, GOLD, 2), (width // 2, height // 2 - 2))
    pen = Pen(80, 80)
    pen.polygon([(40, 4), (76, 40), (40, 76), (4, 40)], GOLD, grow=2)
    pen.polygon([(40, 6), (74, 40), (40, 74), (6, 40)], TABLE)
    for centre in [(26, 48), (40, 27), (54, 48)]:
        pen.disc(centre, 7, GOLD)
    lay_centred(surface, pen.sprite(), (width // 2, height // 2 - 2))
    return indexed(surface)
