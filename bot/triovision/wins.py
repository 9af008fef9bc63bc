"""How each card of a solo game was won."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engines.triovision.board import Card
from bot.engines.triovision.duel import Manner
from bot.engines.triovision.state import View

SQUARES = {Manner.FIRST_TRY: "🟩", Manner.AFTER_HINT: "🟨", Manner.AFTER_MISS: "🟥"}


class Win(NamedTuple):
    step: int
    """The index of the first view without the card."""
    card: Card
    manner: Manner


def wins(views: Sequence[View]) -> Iterator[Win]:
    """`views` has the view after each action."""
    last = views[0].players[0]
    for step, view in enumerate(views):
        if (player := view.players[0]).won > last.won:
            (card,) = {each.card for each in views[step - 1].cards} - {each.card for each in view.cards}
            hinted = Manner.AFTER_HINT if player.hints > last.hints else Manner.FIRST_TRY
            yield Win(step, card, Manner.AFTER_MISS if player.misses > last.misses else hinted)
            last = player


def squares(views: Sequence[View]) -> str:
    return "".join(SQUARES[each.manner] for each in wins(views))
