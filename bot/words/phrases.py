"""Names, moves, times, ratings and refusals in words."""

from collections.abc import Callable, Iterable

from bot.engines.pieces import Move
from bot.engines.protocol import Refusal, Seat
from bot.store.records.bests import Best
from bot.store.records.statistics import PROVISIONAL_GAMES
from bot.tables.table import Sitter
from bot.words.catalogue import Catalogue


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def name(sitter: Sitter, say: Catalogue, quote: Callable[[str], str]) -> str:
    if sitter.level:
        return say("computer-name", level=sitter.level.value)
    return say("forgotten-player") if sitter.user_id is None else quote(sitter.name)


def moves(made: Iterable[Move]) -> str:
    return ", ".join(map(str, made))


def stopwatch(millis: int) -> str:
    minutes, tenths = divmod(millis // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def best_time(best: Best, say: Catalogue) -> str:
    return say("best-time", time=stopwatch(best.millis), hints=best.hints)


def rating(points: int, games: int, say: Catalogue, established: bool | None = None) -> str:
    provisional = games < PROVISIONAL_GAMES if established is None else not established
    return say("rating-provisional", points=str(points)) if provisional else str(points)


def refusal(refused: Refusal, player: Callable[[Seat], str] | None, say: Catalogue) -> str:
    details = dict(refused.details)
    if player and "seat" in details:
        details["player"] = player(int(details["seat"]))
    text = say(f"refusal-{refused.reason.value}", **details)
    return f"{text} {say(f'refusal-{cause}', **details)}" if (cause := details.get("cause")) else text
