"""The panel beside the board, for what matters now: the named card, or how the last attempt went."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.catalogue import Catalogue
from bot.engines.triovision.state import Attempt, Deed, Event, FaceUp, Hint, View
from bot.render.canvas import Position, around, backed, lay_centred
from bot.render.palette import CORAL, GOLD, IVORY, MIST, RGB, SLATE, TABLE, WELL, indexed
from bot.render.pen import Pen, plate, rim
from bot.render.text import seat_label, verdict, write
from bot.render.triovision.cards import ENLARGED, IN_HAND, ON_TABLE, draw_card

_CAPTION_HEIGHT = 50


class _News(NamedTuple):
    caption: str
    colour: RGB = IVORY
    card: FaceUp | None = None
    mirrored: bool = False
    headline: str | None = None


def draw_spotlight(
    canvas: Image.Image, corner: Position, size: tuple[int, int], view: View, say: Catalogue
) -> None:
    canvas.paste(_well(*size), corner)
    width, height = size
    x, y = corner[0] + width // 2, corner[1] + height // 2
    if view.attempt and view.named_card:
        _draw_named_card(canvas, (x, y), size, view.attempt, view.named_card, say)
        return
    news = _news(view, say)
    write(canvas, news.caption, (x, y - 74), 27, news.colour, on=WELL, room=width - 20)
    middle = (x, y + _CAPTION_HEIGHT // 2 - 4)
    if news.card and news.mirrored:
        _draw_mirror_images(canvas, middle, news.card)
    elif news.card:
        corner = _corner(middle, ON_TABLE.size)
        draw_card(canvas, news.card.card, str(news.card.number), corner, ON_TABLE, on=WELL)
    elif news.headline:
        write(canvas, news.headline, (x, y + 8), 54, GOLD, on=WELL, room=width - 28)
    else:
        canvas.paste(_card_back(), around(middle, _card_back()))


def _news(view: View, say: Catalogue) -> _News:
    if view.attempt:
        call = say("picture-dead-end" if view.attempt.dead_end else "picture-stop")
        return _News(say("picture-naming", seat=seat_label(view.attempt.seat, say)), headline=call)
    event = next((event for event in reversed(view.last) if event.deed is not Deed.LEFT), None)
    if view.result:
        return _News(
            verdict(view.result, say), GOLD, event.card if event and event.deed is Deed.WON else None
        )
    if view.hint:
        return _hint_news(view, view.hint, say)
    return _event_news(event, say) if event else _News(say("picture-cards", count=view.pile), MIST)


def _hint_news(view: View, hint: Hint, say: Catalogue) -> _News:
    if hint.card is None:
        return _News(say("picture-no-single-move"), headline=say("picture-dead-end"))
    caption = say("picture-hint-dead-end" if hint.dead_end else "picture-hint", number=hint.card)
    return _News(caption, GOLD, next(card for card in view.cards if card.number == hint.card))


def _event_news(event: Event, say: Catalogue) -> _News:
    seat = seat_label(event.seat, say)
    if event.deed is Deed.GAVE and event.card and event.card.owner is not None:
        return _News(
            say("picture-gave", seat=seat, other=seat_label(event.card.owner, say)), IVORY, event.card
        )
    colour = GOLD if event.deed is Deed.WON else CORAL
    return _News(say(f"picture-{event.deed}", seat=seat), colour, event.card, event.deed is Deed.MIRRORED)


def _draw_named_card(
    canvas: Image.Image,
    centre: Position,
    size: tuple[int, int],
    attempt: Attempt,
    named: FaceUp,
    say: Catalogue,
) -> None:
    """The card, and beside or under it the seat and a dot for each move that it has."""
    x, y = centre
    wide = size[0] > size[1]
    card_at, seat_at = ((x + 50, y), (x - 126, y - 14)) if wide else ((x, y - 50), (x, y + 98))
    draw_card(canvas, named.card, str(named.number), _corner(card_at, ENLARGED.size), ENLARGED, on=WELL)
    write(canvas, seat_label(attempt.seat, say), seat_at, 44, GOLD, on=WELL, room=92)
    if attempt.moves_allowed > 1:
        dots = _move_dots(len(attempt.moves), attempt.moves_allowed)
        canvas.paste(dots, around((seat_at[0], seat_at[1] + 44), dots))


def _draw_mirror_images(canvas: Image.Image, centre: Position, named: FaceUp) -> None:
    x, y = centre
    shift = IN_HAND.size[0] // 2 + 20
    draw_card(canvas, named.card, str(named.number), _corner((x - shift, y), IN_HAND.size), IN_HAND, on=WELL)
    draw_card(canvas, named.card.mirrored, "×", _corner((x + shift, y), IN_HAND.size), IN_HAND, on=WELL)
    write(canvas, "≠", centre, 44, CORAL, on=WELL, room=34)


def _corner(centre: Position, size: tuple[int, int]) -> Position:
    return centre[0] - size[0] // 2, centre[1] - size[1] // 2


@lru_cache(maxsize=2)
def _well(width: int, height: int) -> Image.Image:
    return indexed(backed(plate(width, height, 16, WELL), TABLE))


@lru_cache(maxsize=12)
def _move_dots(made: int, allowed: int) -> Image.Image:
    pen = Pen(24 * allowed, 24)
    for move in range(allowed):
        pen.disc((24 * move + 12, 12), 10, GOLD)
        if move >= made:
            pen.disc((24 * move + 12, 12), 7, WELL)
    return indexed(backed(pen.sprite(), WELL))


@lru_cache(maxsize=1)
def _card_back() -> Image.Image:
    width, height = ON_TABLE.size
    surface = backed(plate(width, height, 12, SLATE, TABLE), WELL)
    lay_centred(surface, rim(width - 16, height - 20, 8, GOLD, 2), (width // 2, height // 2 - 2))
    pen = Pen(80, 80)
    pen.polygon([(40, 4), (76, 40), (40, 76), (4, 40)], GOLD, grow=2)
    pen.polygon([(40, 6), (74, 40), (40, 74), (6, 40)], TABLE)
    for centre in [(26, 48), (40, 27), (54, 48)]:
        pen.disc(centre, 7, GOLD)
    lay_centred(surface, pen.sprite(), (width // 2, height // 2 - 2))
    return indexed(surface)
