"""Seats, moves, times and refusals in words."""

from collections.abc import Callable, Iterable

from bot.engines.pieces import Move
from bot.engines.protocol import Refusal, Seat
from bot.words.catalogue import Catalogue

_UNITS = {"days": 24 * 3600, "hours": 3600, "minutes": 60}


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"


def moves(made: Iterable[Move]) -> str:
    return ", ".join(map(str, made))


def stopwatch(millis: int) -> str:
    minutes, tenths = divmod(millis // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def turn_time(seconds: float, say: Catalogue) -> str:
    unit, length = next((each for each in _UNITS.items() if seconds >= 2 * each[1]), ("seconds", 1))
    return say("turn-time", count=round(seconds / length), unit=unit)


def refusal(refused: Refusal, player: Callable[[Seat], str] | None, say: Catalogue) -> str:
    details = dict(refused.details)
    if player and "seat" in details:
        details["player"] = player(int(details["seat"]))
    text = say(f"refusal-{refused.reason.value}", **details)
    return f"{text} {say(f'refusal-{cause}', **details)}" if (cause := details.get("cause")) else text


def seat_label(seat: Seat, say: Catalogue) -> str:
    return say("seat-label", number=seat + 1)
