"""People who play their tables to the end by pressing what they see, and press again after a failure."""

import asyncio
from contextlib import suppress

from bot.engines.twinwin.board import formations, legal_moves, move_top
from bot.engines.twinwin.rules import goal_stands
from bot.twinwin.computer.distances import hand_of, nearest
from bot.twinwin.computer.position import pack, steps
from support.standin import NoAnswer
from support.wire.match import type_right_answer

_THINKING_SECONDS = 0.8
"""Just slow enough for a person."""


async def play_out(site, table_id):
    """In Twin Win everybody helps the first seat, once each has had a turn. Gives the finished table."""
    while True:
        message = await site.showing(table_id)
        table = await site.stored(table_id)
        if table.closing:
            return table
        if table.game == "triovision":
            await asyncio.sleep(_THINKING_SECONDS)
        with suppress(NoAnswer, LookupError):
            await _act(site, table, message)


def _act(site, table, message):
    people, state = [site.discord.users[each] for each in table.people], table.state
    if table.game == "triovision":
        return type_right_answer(people[state.changes % min(2, len(people))], message.channel, state)
    if state.pause:
        seat = state.pause.waiting_for[0]
        return people[seat].press(message, "Claim" if goal_stands(state, seat) else "Not mine")
    if state.turns_played < len(people):
        move = next(each for each in legal_moves(state.board) if not formations(move_top(state.board, each)))
    else:
        hand = hand_of(state.players[0].goals)
        move, _ = min(steps(pack(state.board)), key=lambda step: nearest(step[1], hand))
    return people[state.turn].press(message, str(move))
