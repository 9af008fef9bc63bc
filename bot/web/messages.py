"""What a page may send. `docs/live.md` describes the protocol."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.engines.protocol import Refusal

MOST_BYTES = 512

_Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{43}$")]
_Count = Annotated[int, Field(ge=0, lt=2**31)]


class LiveReason(StrEnum):
    UNREADABLE = "live-unreadable"
    TOO_MANY_PAGES = "live-too-many-pages"
    TOO_MANY_WATCHERS = "live-too-many-watchers"
    REMATCH_IN_CHAT = "live-rematch-in-chat"


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, hide_input_in_errors=True)


class Hello(_Message):
    session: _Secret
    link: _Secret | None = None


class Act(_Message):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    """An action that is sent again with the same id counts once."""
    do: Annotated[str, Field(max_length=40)]
    table: Annotated[str, Field(pattern=r"^[0-9]{1,19}$")]
    seen: _Count
    """The stamp of the frame that the player saw."""


class Pong(_Message):
    pong: _Count


class Away(_Message):
    away: bool
    """The page is hidden, so its player needs the chat."""


Message = Hello | Act | Pong | Away
_MESSAGES: TypeAdapter[Message] = TypeAdapter(Message)


def read(text: object) -> Message:
    try:
        return _MESSAGES.validate_json(text if isinstance(text, str) else "")
    except ValidationError:
        raise Refusal(LiveReason.UNREADABLE) from None
