"""A game of Twin Win written down, turn by turn."""

from itertools import groupby

from bot.engines.twinwin.state import Deed, Event, View
from bot.twinwin.words import other_deed
from bot.ui.screen import as_many_as_fit
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

_SPARE = 400
"""Characters kept free for what is added to the message later, such as the heading of a shared review."""


def move_list(view: View, say: Catalogue, room: int, marked_turn: int | None = None) -> list[str]:
    """One text, or none before the first move. Where `room` is short, the oldest turns are left out."""
    played = (event for event in view.history if event.deed is not Deed.UNDID)
    turns = []
    for (turn, seat), events in groupby(played, lambda event: (event.turn, event.seat)):
        text = (
            f"{turn + 1}. {seat_label(seat, say)} {', '.join(_written(each, view, say) for each in events)}"
        )
        turns.append(f" **{text}** " if turn == marked_turn else f" {text} ")
    latest = as_many_as_fit(turns[::-1], room - _SPARE)[::-1]
    listed = "·".join(latest if len(latest) == len(turns) else ["… ", *latest]).strip()
    return ["-# " + say("twinwin-move-list", moves=listed)] if latest else []


def _written(event: Event, view: View, say: Catalogue) -> str:
    if event.move:
        return str(event.move)
    return say("button-swap") if event.deed is Deed.SWAPPED else other_deed(event, view, say)
