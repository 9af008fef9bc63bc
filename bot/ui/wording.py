"""People, times and figures as messages show them."""

import re

from bot.catalogue import Catalogue, catalogue
from bot.engines.protocol import Refusal, Seat
from bot.store.records import PROVISIONAL_GAMES
from bot.store.results import Best
from bot.tables.table import AnyTable, Sitter

_NAME_LENGTH = 32


def storable_name(name: str) -> str:
    """Without control characters, which databases refuse and which can reorder the text around them."""
    return "".join(filter(str.isprintable, name))[:_NAME_LENGTH]


def inert(name: str) -> str:
    """A name as text and nothing else: no markdown, link or mention, and its direction stays its own."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", name).replace("@", "@\N{ZERO WIDTH SPACE}")
    return f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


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


def countdown(deadline: float) -> str:
    """Discord's clients count this down by themselves, with no edits."""
    return f"<t:{round(deadline)}:R>"


def stopwatch(millis: int) -> str:
    minutes, tenths = divmod(millis // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def best_time(best: Best, say: Catalogue) -> str:
    return say("best-time", time=stopwatch(best.millis), hints=best.hints)


def rating(points: int, games: int, say: Catalogue) -> str:
    return say("rating-provisional", points=str(points)) if games < PROVISIONAL_GAMES else str(points)
