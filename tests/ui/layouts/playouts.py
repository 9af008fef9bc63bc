"""Seeded games that go from the lobby through pauses, time-outs and leavers, with no store and no clock."""

from random import Random

from bot.engines.pieces import Move
from bot.engines.protocol import HandOver, Leave, Timeout
from bot.engines.triovision.attempts import changes_mind
from bot.engines.triovision.state import Call
from bot.engines.twinwin.board import GOALS
from bot.engines.twinwin.state import Draw
from bot.tables.deciding import changes, lobby
from bot.tables.deciding.countdowns import computer_seat, with_countdowns
from bot.tables.requests import AddComputer, ComputerPress, Join, Opening, Press, Start
from bot.tables.table import Venue
from support.alt_text import way_to
from support.triovision.answers import right_answer

LARGEST_ID = 2**63 - 1
NOW = 2e9


def press(user_id, language="en"):
    return Press(user_id, "Ada", LARGEST_ID, NOW, language=language)


def playout(game, options, people, computers, language, seed, eventful):
    """Yields the table after each change, with the action that made it."""
    random, venue = Random(seed), Venue(1, 1, language, answers_only=bool(seed % 2))
    host, *guests = (press(LARGEST_ID - seat, language) for seat in range(people))
    steps = [*((each, Join()) for each in guests), *[(host, AddComputer())] * computers, (host, Start())]
    table, actor, action = (
        lobby.lobby_for(
            game, [lobby.sitter_for(host, NOW)], Opening(game.engine.name, options, venue), 0, NOW
        ),
        host,
        None,
    )
    while True:
        table = with_countdowns(game, table, person_acted=isinstance(actor, Press))
        yield table, action
        if table.closing:
            return
        actor, action = steps.pop(0) if steps else next_step(game, table, random, eventful)
        table = changes.decide(game, table, actor, action, NOW, lambda: seed).table


def is_detour(state, action):
    return action == Draw() or (isinstance(action, Call) and changes_mind(state, action))


def next_step(game, table, random, eventful):
    """An eventful game has many time-outs, formations and leavers; any other is likely to run its length."""
    engine, state = game.engine, table.state
    actors = {seat: press(each.user_id) for seat, each in enumerate(table.seats) if each.user_id}
    present = [seat for seat in engine.present(state) if seat in actors]
    if eventful and present and random.random() < 0.005:
        leaving = Leave(resigns=random.random() < 0.5)
        if table.computers and len(present) > 1 and random.random() < 0.5:
            leaving = HandOver()
        return actors[random.choice(present)], leaving
    for each in table.countdowns:
        if (seat := computer_seat(each)) is not None:
            actors[seat] = ComputerPress(seat, NOW, each.key)
    steps = [(seat, action) for seat in actors for action in engine.legal_actions(state, seat)]
    inner = getattr(state, "inner", state)  # A lesson wraps a game's state.
    detours = eventful and random.random() < 0.1
    steps = [step for step in steps if step[1] != Leave() and (detours or not is_detour(inner, step[1]))]
    if not steps or random.random() < (0.3 if eventful else 0.03):
        timers = [each for each in table.countdowns if computer_seat(each) is None]
        weights = [each.seconds ** (-0.7 if eventful else -3) for each in timers]
        return None, Timeout(random.choices(timers, weights)[0].key)
    seat, action = random.choice(steps)
    if isinstance(action, Call) and not inner.attempt and random.random() < (0.5 if eventful else 0.8):
        action = right_answer(inner)
    elif isinstance(action, Move) and eventful:
        action = next(iter(way_to(GOALS[inner.pauses % len(GOALS)], inner.board)), action)
    return actors[seat], action
