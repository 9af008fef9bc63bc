"""Which countdowns a table has: its game's timers, its computers' pauses, and its own."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engines.protocol import Race, Seat, Timer
from bot.store.records.periods import DAY_SECONDS
from bot.tables.game import Game
from bot.tables.table import AnyTable, Countdown

LOBBY = "lobby"
LOBBY_SECONDS = 600
UNHURRIED_LOBBY_SECONDS = 7 * DAY_SECONDS
COMPUTERS_REST = "computers-rest"
COMPUTERS_REST_SECONDS = 180
"""With no person acting for this long, computers stop calling, so that the table can close."""
_COMPUTER = "computer"


def with_countdowns(game: Game, table: AnyTable, person_acted: bool) -> AnyTable:
    """Keep the countdowns that still apply, drop the rest, and add new ones, which start once shown."""
    running = {countdown.key: countdown for countdown in table.countdowns}
    if person_acted:
        running.pop(COMPUTERS_REST, None)
    if person_acted and table.computers_resting:
        table = replace(table, computers_resting=False)
    wanted = _wanted(game, table)
    return replace(table, countdowns=tuple(running.get(countdown.key, countdown) for countdown in wanted))


def computer_seat(countdown: Countdown) -> Seat | None:
    """The computer whose pause this is, if it is one."""
    name, _, rest = countdown.key.partition(":")
    return int(rest.partition(":")[0]) if name == _COMPUTER else None


def seed_for(table: AnyTable, seat: Seat) -> int:
    return table.computer_seed + seat


def _wanted(game: Game, table: AnyTable) -> Iterator[Countdown]:
    if table.closing:
        return
    if table.in_lobby:
        yield Countdown(LOBBY, UNHURRIED_LOBBY_SECONDS if game.is_unhurried(table.options) else LOBBY_SECONDS)
        return
    if table.waits_seconds:
        yield Countdown(LOBBY, table.waits_seconds)
    else:
        yield from (_countdown(table, timer) for timer in game.engine.timers(table.state))
    computer = game.computer
    if computer is None or not table.computers:
        return
    calling = False
    for seat, sitter in enumerate(table.seats):
        if sitter.level is None:
            continue
        view = game.engine.view(table.state, seat)
        pause = computer.pause(view, sitter.level, seed_for(table, seat))
        if pause is None:
            continue
        # Only calls are held back: a resting computer still takes its turns and finishes its attempts.
        calls = may_call(game, table, seat)
        calling |= calls
        if not (calls and table.computers_resting):
            yield _countdown(table, replace(pause, key=f"{_COMPUTER}:{seat}:{pause.key}"))
    resting_soon = calling or any(countdown.key == COMPUTERS_REST for countdown in table.countdowns)
    if resting_soon and not table.computers_resting:
        yield _countdown(table, Timer(COMPUTERS_REST, COMPUTERS_REST_SECONDS))


def _countdown(table: AnyTable, timer: Timer) -> Countdown:
    if table.is_only_attempt:  # An interruption must not end it.
        return Countdown(timer.key, DAY_SECONDS)
    return Countdown(timer.key, table.venue.slowed(timer.seconds) if timer.stretches else timer.seconds)


def may_call(game: Game, table: AnyTable, seat: Seat) -> bool:
    actions = game.engine.legal_actions(table.state, seat)
    return any(game.engine.race(table.state, seat, action) is not Race.NONE for action in actions)
