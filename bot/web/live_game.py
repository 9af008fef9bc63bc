"""How one game looks on the page, and what its page's actions mean."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from bot.engines.protocol import Seat
from bot.render.chips import ChipStyle
from bot.tables.text.table_text import OptionsT, TableText, ViewT
from bot.words.catalogue import Catalogue

Frame = dict[str, Any]
"""All that a page shows, as `assets/web/types.js` describes it. A part that is `None` is left out."""
STOPWATCH = "stopwatch"
"""The `timer` of a game for one that is played against the clock."""


class LiveTableText(TableText[ViewT, OptionsT]):
    """Names a player by their seat. The page fills the name in, so no name is ever read as markup."""

    __slots__ = ()

    def player(self, seat: Seat) -> str:
        return f"<@{seat}>"


class LiveGame(Protocol[ViewT, OptionsT]):
    @property
    def valid_on_any_position(self) -> Collection[str]:
        """The actions that count even if the position has changed since the page drew it."""

    def title(self, options: OptionsT, say: Catalogue) -> str: ...

    def introduction(self, options: OptionsT, say: Catalogue) -> str: ...

    def words(self, say: Catalogue) -> Frame:
        """What a page gets once: the pieces' names, and the game's own `buttons`, `texts` and `rules`."""

    def frame(self, text: TableText[ViewT, OptionsT], legal: Sequence[Any]) -> Frame:
        """The game's parts of a frame. `timer` names the clock to show; `legal` lists what may be sent."""

    def read(self, words: Sequence[str]) -> object | None:
        """The action that a page has sent, such as `move A1 B1`."""


def button_labels(names: str, say: Catalogue) -> dict[str, str]:
    return {name: say(f"button-{name}") for name in names.split()}


def chip(seat: Seat, style: ChipStyle, score: int | None = None) -> Frame:
    return {"seat": seat, "standing": style.name.lower(), **({} if score is None else {"score": score})}
