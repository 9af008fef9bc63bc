"""Who gets a seat before a game starts."""

from dataclasses import replace

from bot.engines.protocol import GameReason, Leave, Refusal, with_item
from bot.players.protocol import Level
from bot.tables.game import Game
from bot.tables.requests import AddComputer, ChangeComputer, Join, Opening, Press, Start, TableReason
from bot.tables.table import AnyTable, Closing, Sitter, Table

LobbyAction = Join | Start | AddComputer | ChangeComputer


def open_lobby(game: Game, press: Press, opening: Opening, computer_seed: int, now: float) -> AnyTable:
    most = max(game.engine.seats(opening.options))
    if opening.computers and (game.computer is None or most == 1):
        raise Refusal(TableReason.NO_COMPUTERS)
    if 1 + len(opening.invited) + len(opening.computers) > most:
        raise Refusal(TableReason.TOO_MANY_PLAYERS, most=most)
    return Table(
        id=press.interaction_id,
        game=opening.game,
        options=opening.options,
        venue=opening.venue,
        seats=(sitter_for(press, now), *(Sitter(level=level) for level in opening.computers)),
        computer_seed=computer_seed,
        private=opening.private,
        invited=opening.invited,
        rematch_of=opening.rematch_of,
    )


def apply(game: Game, table: AnyTable, press: Press, action: object, now: float) -> AnyTable:
    match action:
        case Join():
            return _join(game, table, press, now)
        case Leave():
            return withdraw(table, press.user_id)
    if not isinstance(action, LobbyAction):
        raise Refusal(TableReason.NOT_STARTED)
    if table.seat_of(press.user_id) is None:
        raise Refusal(TableReason.JOIN_FIRST)
    match action:
        case AddComputer():
            return _add_computer(game, table)
        case ChangeComputer():
            return _change_computer(table, action.level)
    fewest = min(game.engine.seats(table.options))
    if len(table.seats) < fewest:
        raise Refusal(TableReason.TOO_FEW_PLAYERS, fewest=fewest)
    return table


def starts_after(table: AnyTable, action: object) -> bool:
    everybody_came = isinstance(action, Join) and bool(table.invited) and not table.awaited
    return everybody_came or isinstance(action, Start)


def withdraw(table: AnyTable, user_id: int) -> AnyTable:
    """Give up a seat, or decline an invitation."""
    if user_id not in (*table.people, *table.invited):
        raise Refusal(GameReason.NOT_SEATED)
    table = replace(
        table,
        seats=tuple(sitter for sitter in table.seats if sitter.user_id != user_id),
        invited=tuple(other for other in table.invited if other != user_id),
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


def _require_free_seat(game: Game, table: AnyTable) -> None:
    if len(table.seats) + len(table.awaited) >= max(game.engine.seats(table.options)):
        raise Refusal(GameReason.TABLE_FULL)
