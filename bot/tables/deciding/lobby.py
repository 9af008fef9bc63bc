"""Who gets a seat before a game starts."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engines.protocol import GameReason, Leave, Refusal, with_item
from bot.players.protocol import Level
from bot.tables.game import Game
from bot.tables.requests import (
    AddComputer,
    ChangeComputer,
    Join,
    Opening,
    Press,
    Start,
    TableReason,
    Withdraw,
)
from bot.tables.table import AnyTable, Closing, Sitter, Table
from bot.tables.utilities.ids import new_id

LobbyAction = Join | Withdraw | Start | AddComputer | ChangeComputer


def lobby_for(
    game: Game, sitters: Sequence[Sitter], opening: Opening, computer_seed: int, now: float
) -> AnyTable:
    """A new lobby with these seats, and then the opening's computers. Refuses what does not fit the game."""
    table: AnyTable = Table(
        id=new_id(now),
        game=opening.game,
        options=opening.options,
        venue=opening.venue,
        seats=(*sitters, *(Sitter(level=level) for level in opening.computers)),
        computer_seed=computer_seed,
        private=opening.private,
        invited=opening.invited,
        rematch_of=opening.rematch_of,
        from_position=opening.position is not None,
        turn_order=opening.turn_order,
        waits_seconds=opening.waits_seconds,
        rated=opening.rated and not game.is_duel,  # A friend could show the deal.
        part_of=opening.part_of,
        tournament=opening.tournament,
        round=opening.round,
        announced=opening.announced,
        jobs_at_end=tuple(opening.jobs_at_end.items()),
    )
    named = [*table.people, *table.invited]
    people_fit = table.people and len(set(named)) == len(named)
    if not (people_fit and isinstance(table.options, game.engine.options_type)):
        raise Refusal(TableReason.CANNOT_SET_UP)
    most = max(game.engine.seats(table.options))
    if table.computers and (game.computer is None or most == 1):
        raise Refusal(TableReason.NO_COMPUTERS)
    if len(table.seats) + len(table.invited) > most:
        raise Refusal(TableReason.TOO_MANY_PLAYERS, most=most)
    if table.from_position:
        _require_playable(game, table, opening.position)
    elif opening.start_at_once:
        _require_enough_players(game, table)
    return table


def apply(game: Game, table: AnyTable, press: Press, action: object, now: float) -> AnyTable:
    match action:
        case Join():
            return _join(game, table, press, now)
        case Withdraw(only_declines=True) if press.user_id not in table.awaited:
            raise Refusal(TableReason.NOTHING_TO_DECLINE)
        case Leave() | Withdraw():
            return withdraw(table, press.user_id)
    if not isinstance(action, LobbyAction):
        raise Refusal(TableReason.NOT_STARTED)
    if table.seat_of(press.user_id) is None:
        raise Refusal(TableReason.JOIN_FIRST)
    if press.seen not in (None, stamp(table)):
        raise Refusal(GameReason.OUTDATED)
    match action:
        case AddComputer():
            return _add_computer(game, table)
        case ChangeComputer():
            return _change_computer(table, action.level)
    _require_enough_players(game, table)
    seat = table.seat_or_next(press.user_id)
    return replace(table, seats=with_item(table.seats, seat, replace(table.seats[seat], acted_at=now)))


def stamp(table: AnyTable) -> int:
    """What a lobby's buttons carry, so that a double tap adds or removes one computer and not two."""
    return len(table.computers)


def in_turn_order(table: AnyTable) -> tuple[Sitter, ...]:
    """The seats as `turn_order` has them, and then anybody whom it does not name."""
    ordered, others = [], list(table.seats)
    for user_id in table.turn_order:
        if sitter := next((each for each in others if (each.user_id or 0) == user_id), None):
            ordered.append(sitter)
            others.remove(sitter)
    return (*ordered, *others)


def starts_after(table: AnyTable, action: object) -> bool:
    everybody_came = isinstance(action, Join) and bool(table.invited) and not table.awaited
    return everybody_came or isinstance(action, Start)


def withdraw(table: AnyTable, user_id: int) -> AnyTable:
    """Give up a seat, or decline an invitation."""
    if user_id not in (*table.people, *table.invited):
        raise Refusal(GameReason.NOT_SEATED)
    table = replace(
        table.not_expecting(user_id),
        seats=tuple(sitter for sitter in table.seats if sitter.user_id != user_id),
        declined=table.declined or user_id in table.awaited,
    )
    return table if table.people else replace(table, closing=Closing.CANCELLED)


def sitter_for(press: Press, now: float) -> Sitter:
    return Sitter(press.user_id, press.name, press.language, acted_at=now)


def _join(game: Game, table: AnyTable, press: Press, now: float) -> AnyTable:
    if press.user_id in table.people:
        raise Refusal(TableReason.ALREADY_SEATED)
    if press.user_id not in table.invited:
        if table.awaited:
            raise Refusal(TableReason.NOT_INVITED)
        _require_free_seat(game, table)
    return replace(table, seats=(*table.seats, sitter_for(press, now)))


def _add_computer(game: Game, table: AnyTable) -> AnyTable:
    if game.computer is None:
        raise Refusal(TableReason.NO_COMPUTERS)
    _require_free_seat(game, table)
    level = table.seats[table.computers[-1]].level if table.computers else Level.MEDIUM
    return replace(table, seats=(*table.seats, Sitter(level=level)))


def _change_computer(table: AnyTable, level: Level | None) -> AnyTable:
    if not table.computers:
        raise Refusal(TableReason.NO_COMPUTER_SEATED)
    seat = table.computers[-1]
    if level is None:
        return replace(table, seats=(*table.seats[:seat], *table.seats[seat + 1 :]))
    return replace(table, seats=with_item(table.seats, seat, Sitter(level=level)))


def _require_playable(game: Game, table: AnyTable, position: object) -> None:
    """Refuses a position of another game, a finished one, or one for another number of seats."""
    if not game.is_state(position) or game.engine.result(position):
        raise Refusal(TableReason.CANNOT_SET_UP)
    # An engine has no count of a state's seats, but its result has one place for each.
    result = game.engine.result(game.engine.abandon(position))
    if result is None or len(result.places) != len(table.seats):
        raise Refusal(TableReason.CANNOT_SET_UP)


def _require_enough_players(game: Game, table: AnyTable) -> None:
    fewest = min(game.engine.seats(table.options))
    if len(table.seats) < fewest:
        raise Refusal(TableReason.TOO_FEW_PLAYERS, fewest=fewest)


def _require_free_seat(game: Game, table: AnyTable) -> None:
    if len(table.seats) + len(table.awaited) >= max(game.engine.seats(table.options)):
        raise Refusal(GameReason.TABLE_FULL)
