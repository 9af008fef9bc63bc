"""People, times and figures as messages show them."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.catalogue import Catalogue, catalogue
from bot.engines.pieces import Move
from bot.engines.protocol import Refusal, Seat
from bot.store.records import PROVISIONAL_GAMES
from bot.store.results import Best
from bot.store.schema import NO_GUILD
from bot.tables.table import AnyTable, Sitter, Venue

_NAME_LENGTH = 32
_MOST_NAMES = 3


def storable_name(name: str) -> str:
    """Without control characters, which databases refuse and which can reorder the text around them."""
    return "".join(filter(str.isprintable, name))[:_NAME_LENGTH]


def inert(name: str) -> str:
    """A name as text and nothing else: no markdown, link or mention, and its direction stays its own."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", name).replace("@", "@\N{ZERO WIDTH SPACE}")
    return f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def url(venue: Venue, message_id: int | None = None) -> str:
    """For a table, leave the message out: a typed move replaces it."""
    guild = "@me" if venue.guild_id == NO_GUILD else venue.guild_id
    return f"https://discord.com/channels/{guild}/{venue.channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def medal(rank: int) -> str:
    return "🥇🥈🥉"[rank - 1]


def name(sitter: Sitter, say: Catalogue, quote: Callable[[str], str] = inert) -> str:
    """For a reader whose client may not know the person well enough to show a mention."""
    if sitter.level:
        return say("computer-name", level=sitter.level.value)
    return say("forgotten-player") if sitter.user_id is None else quote(sitter.name)


def names(seats: Sequence[Sitter], say: Catalogue, quote: Callable[[str], str] = inert) -> str:
    more = f" +{len(seats) - _MOST_NAMES}" if len(seats) > _MOST_NAMES else ""
    return ", ".join(name(sitter, say, quote) for sitter in seats[:_MOST_NAMES]) + more


def player(sitter: Sitter, seat: Seat, say: Catalogue) -> str:
    if sitter.level:
        return say("computer-player", level=sitter.level.value, label=seat_label(seat, say))
    return say("forgotten-player") if sitter.user_id is None else mention(sitter.user_id)


def seat_label(seat: Seat, say: Catalogue) -> str:
    return say("seat-label", number=seat + 1)


def refusal(refused: Refusal, table: AnyTable | None, say: Catalogue) -> str:
    """In the reader's language, except for buttons, which are named as the table labels them."""
    details = dict(refused.details)
    if table and "seat" in details:
        seat = int(details["seat"])
        details["player"] = player(table.seats[seat], seat, say)
    text = say(f"refusal-{refused.reason.value}", **details)
    if "cause" in details:
        text += " " + say(f"refusal-{details['cause']}", **details)
    return say.with_labels_of(catalogue(table.venue.language), text) if table else text


def moves(made: Iterable[Move]) -> str:
    return ", ".join(map(str, made))


def countdown(deadline: float) -> str:
    """Discord's clients count this down by themselves, with no edits."""
    return f"<t:{round(deadline)}:R>"


def stopwatch(millis: int) -> str:
    minutes, tenths = divmod(millis // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def best_time(best: Best, say: Catalogue) -> str:
    return say("best-time", time=stopwatch(best.millis), hints=best.hints)


def rating(points: int, games: int, say: Catalogue, established: bool | None = None) -> str:
    provisional = games < PROVISIONAL_GAMES if established is None else not established
    return say("rating-provisional", points=str(points)) if provisional else str(points)
