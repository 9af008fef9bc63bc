"""A player's name, ratings and best time in words."""

from collections.abc import Callable

from bot.store.records.bests import Best
from bot.store.records.ratings import ESTABLISHING_GAMES
from bot.store.records.solvers import Solver
from bot.tables.game import Game
from bot.tables.table import AnyTable, Sitter
from bot.words.catalogue import Catalogue
from bot.words.phrases import stopwatch


def name(sitter: Sitter, say: Catalogue, quote: Callable[[str], str]) -> str:
    if sitter.level:
        return say("computer-name", level=sitter.level.value)
    return say("forgotten-player") if sitter.user_id is None else quote(sitter.name)


def best_time(best: Best, say: Catalogue) -> str:
    return say("best-time", time=stopwatch(best.millis), hints=best.hints)


def rating(points: int, games: int, say: Catalogue, established: bool | None) -> str:
    """`established` is `None` for a result stored before format 5, when the number of games decided it."""
    provisional = games < ESTABLISHING_GAMES if established is None else not established
    return say("rating-provisional", points=str(points)) if provisional else str(points)


def puzzle_standing(solver: Solver, say: Catalogue, with_change: bool = False) -> str:
    rating = f"{solver.rating} ({solver.change:+})" if with_change else str(solver.rating)
    return say(
        "puzzle-standing", rating=rating, solved=solver.solved, tried=solver.tried, streak=solver.streak
    )


def resign_question(game: Game, table: AnyTable, rated: bool, say: Catalogue) -> str:
    """Asks whether a player means to resign, and says what it would cost them."""
    if table.day is not None:
        return say("resign-question-daily")
    if game.is_duel or table.part_of:
        return say("resign-question-duel")
    return say("resign-question-rated" if rated else "resign-question")
