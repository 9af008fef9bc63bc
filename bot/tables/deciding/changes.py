"""Decides what an action makes of a table, and how the log records it. Nothing here touches the store."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from bot.engines import protocol
from bot.engines.protocol import GameReason, Leave, Race, Refusal, Seat, TakesTurns
from bot.store.games import Entry
from bot.tables.deciding import lobby, play
from bot.tables.deciding.access import require_allowed
from bot.tables.deciding.annotations import Annotation, annotated
from bot.tables.deciding.countdowns import COMPUTERS_REST, LOBBY
from bot.tables.game import Game
from bot.tables.requests import Actor, Close, End, Forget, Kick, Press, Resume, TableReason, Withdraw
from bot.tables.table import AnyTable, Closing, Sitter

DEAL = "deal"
PLAY = "play"
CLOSE = "close"
OPEN = "open"


@dataclass(frozen=True, slots=True)
class Change:
    table: AnyTable
    kind: str
    """Names the change in the log. The payload of `DEAL` is a state, and that of `PLAY` an action."""
    seat: Seat | None = None
    payload: str | None = None
    race: Race = Race.NONE
    reported_for: int | None = None
    """The person whose play at another table the bot reports with it."""


def decide(
    game: Game, table: AnyTable, actor: Actor, action: object, now: float, new_seed: Callable[[], int]
) -> Change:
    """What the action makes of the table. Raises a `Refusal` if it does not count."""
    require_allowed(game, table, actor, action)
    if isinstance(action, Forget):
        return _forget(game, table, action, now)
    if isinstance(action, Annotation):
        return Change(annotated(table, action, now), action.kind)
    if table.closing:
        raise Refusal(GameReason.GAME_OVER)
    match action:
        case Close():
            return _close(game, table, action.closing)
        case End() if isinstance(actor, Press):
            return _close(game, table, _closing_by(table, actor))
        case Kick():
            if action.user_id not in playing_or_invited(game, table):
                raise Refusal(GameReason.NOT_SEATED)
            return _remove(game, table, action, now)
        case Resume():
            seats = tuple(replace(each, acted_at=now) if each.user_id else each for each in table.seats)
            return Change(replace(table, venue=action.venue, seats=seats), action.kind)
        case protocol.Timeout(key=key) if key in (LOBBY, COMPUTERS_REST) or table.in_lobby:
            return _after_own_countdown(game, table, key)
    if table.in_lobby:
        if not (isinstance(actor, Press) and isinstance(action, lobby.LobbyAction | Leave)):
            raise Refusal(TableReason.NOT_STARTED)
        table = lobby.apply(game, table, actor, action, now)
        if lobby.starts_after(table, action):
            return deal(game, table, new_seed(), now)
        return Change(table, action.kind)
    if isinstance(actor, Press) and actor.user_id in table.awaited and isinstance(action, Withdraw | Leave):
        return _decline_duel(game, table, actor.user_id)
    if isinstance(action, lobby.LobbyAction):
        raise Refusal(TableReason.NOTHING_TO_DECLINE if game.is_duel else TableReason.ALREADY_STARTED)
    return Change(
        _with_absentee_seated(game, play.apply(game.engine, table, actor, action, now)),
        PLAY,
        play.seat_for(table, actor),
        game.dump_action(action),
        play.race_of(game.engine, table, actor, action),
        table.seats[action.seat].user_id if isinstance(action, protocol.Report) else None,
    )


def deal(game: Game, table: AnyTable, seed: int, now: float) -> Change:
    engine, seats = game.engine, lobby.in_turn_order(table)
    # A duel keeps a seat for whoever is invited. Any other game starts without those who have not come.
    kept = [False] * len(table.awaited) if game.is_duel else []
    state = engine.setup(seed, [*(sitter.level is not None for sitter in seats), *kept], table.options)
    if table.turn_order and isinstance(engine, TakesTurns):
        state = engine.started_by(state, 0)
    return start_from(game, replace(table, seats=seats, turn_order=()), state, now)


def start_from(game: Game, table: AnyTable, state: Any, now: float) -> Change:
    """The log keeps the first state and not a seed, so that any later Python can replay it."""
    invited = table.invited if game.is_duel else ()
    return Change(
        replace(table, state=state, invited=invited, changed_at=now), DEAL, None, game.dump_state(state)
    )


def replayed(game: Game, log: Iterable[Entry]) -> Iterator[Any]:
    """Every state of a game, from its log."""
    state = None
    for entry in log:
        if entry.kind == DEAL and entry.payload:
            yield (state := game.load_state(entry.payload))
        elif entry.kind == PLAY and entry.payload:
            yield (state := game.engine.apply(state, entry.seat, game.load_action(entry.payload)).state)
        elif entry.kind == CLOSE and state is not None:
            yield (state := game.engine.abandon(state))


def playing(game: Game, table: AnyTable) -> list[int]:
    """The people who have a seat at an open table, and have not given it up."""
    if table.closing:
        return []
    seats = range(len(table.seats)) if table.in_lobby else game.engine.present(table.state)
    return [user_id for seat in seats if (user_id := table.seats[seat].user_id)]


def playing_or_invited(game: Game, table: AnyTable) -> list[int]:
    """The people who play at an open table, or have yet to answer its invitation."""
    return [] if table.closing else [*playing(game, table), *table.awaited]


def awaited_people(game: Game, table: AnyTable) -> list[int]:
    """The people who must act before an open table goes on."""
    if table.closing:
        return []
    seats = () if table.in_lobby else game.awaited_seats(table.state)
    seated = [each.user_id for seat, each in enumerate(table.seats) if seat in seats and each.user_id]
    return [*seated, *table.awaited]


def _decline_duel(game: Game, table: AnyTable, user_id: int) -> Change:
    return _close(game, lobby.withdraw(table, user_id), Closing.CANCELLED)


def _with_absentee_seated(game: Game, table: AnyTable) -> AnyTable:
    """Somebody who has lost a duel by never coming needs a seat, for the result."""
    result = game.engine.result(table.state) if table.closing and table.awaited else None
    if result and result.winners:
        return replace(table, seats=(*table.seats, *map(Sitter, table.awaited)))
    return table


def _close(game: Game, table: AnyTable, closing: Closing) -> Change:
    state = None if table.state is None else game.engine.abandon(table.state)
    return Change(replace(table, state=state, closing=closing), CLOSE)


def _closing_by(table: AnyTable, press: Press) -> Closing:
    if table.in_lobby and table.people[0] == press.user_id:
        return Closing.CANCELLED
    if not press.moderator:
        raise Refusal(TableReason.CANNOT_END)
    return Closing.MODERATOR


def _after_own_countdown(game: Game, table: AnyTable, key: str) -> Change:
    if all(countdown.key != key for countdown in table.countdowns):
        raise Refusal(GameReason.NO_SUCH_TIMER)
    if key == LOBBY:
        return _close(game, table, Closing.NEVER_STARTED)
    return Change(replace(table, computers_resting=True), key)


def _remove(game: Game, table: AnyTable, action: Kick | Forget, now: float) -> Change:
    """The person leaves, if they are still playing."""
    if table.in_lobby:
        return Change(lobby.withdraw(table, action.user_id), action.kind)
    if action.user_id in table.awaited and not table.closing:
        return _decline_duel(game, table, action.user_id)
    if action.user_id not in playing(game, table):
        return Change(table, action.kind)
    seat = table.seat_or_next(action.user_id)
    leaver = Press(action.user_id, table.seats[seat].name, None, now)
    left = play.apply(game.engine, table, leaver, Leave(), now)
    return Change(replace(left, seats=table.seats), PLAY, seat, game.dump_action(Leave()))


def _forget(game: Game, table: AnyTable, action: Forget, now: float) -> Change:
    """Leave if still playing, and make the seat anonymous."""
    change = _remove(game, table, action, now)
    seats = tuple(
        Sitter(late=each.late, skills=action.skills) if each.user_id == action.user_id else each
        for each in change.table.seats
    )
    return replace(change, table=replace(change.table.not_expecting(action.user_id), seats=seats))
