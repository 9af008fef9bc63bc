"""Plays from alt text alone, as somebody with a screen reader would."""

import heapq
import re
from itertools import count

from bot.engines.pieces import Colour
from bot.engines.triovision import board as triovision
from bot.engines.twinwin import board as twinwin
from tests.answers import right_call


def stacks(alt):
    found = dict(item.split(": ") for item in alt.split("; "))
    return tuple(
        tuple(
            twinwin.Pyramid(twinwin.Size(size), Colour(colour))
            for size, colour in re.findall(r"(\w+) (\w+)", found.get(space, ""))
        )
        for space in twinwin.SPACES
    )


def goals(text):
    names = re.search(r"Goals: (\w+) (\w+), (\w+) (\w+)", text).groups()
    return [twinwin.Goal(Colour(colour), twinwin.Shape(shape)) for colour, shape in (names[:2], names[2:])]


def way_to(goal, board):
    """Moves that build a goal if nobody interferes."""

    def distance(board):
        places = {
            each: (space, height) for space, stack in enumerate(board) for height, each in enumerate(stack)
        }
        (base, floor), total, built = places[goal.pyramids[0]], 0, 1
        while built < 3 and places[goal.pyramids[built]] == (base, floor + built):
            built += 1
        for space, height in map(places.get, goal.pyramids[built:]):
            total += 3 + len(board[space]) - height + abs(space % 3 - base % 3) + abs(space // 3 - base // 3)
        return total and total + len(board[base]) - floor - built

    order, seen = count(), {board}
    queue = [(0, next(order), board, ())]
    while True:
        _, _, board, moves = heapq.heappop(queue)
        if not distance(board):
            return moves
        for move in twinwin.legal_moves(board):
            if (after := twinwin.move_top(board, move)) not in seen:
                seen.add(after)
                heapq.heappush(queue, (2 * distance(after) + len(moves), next(order), after, (*moves, move)))


def pieces_and_cards(text):
    pieces = dict(re.findall(r"\b([A-D][1-4]): (\w+)", text))
    board = "".join(pieces.get(space, ".")[0].upper() for space in triovision.SPACES)
    cards = {
        int(number): triovision.Card("".join(colour[0].upper() for colour in colours), triovision.Side(side))
        for number, *colours, side in re.findall(r"Card (\d+): (\w+), (\w+), (\w+) to the (\w+)", text)
    }
    return board, cards


def answer_to(message):
    return right_call(*pieces_and_cards("; ".join([message.text, *message.alts])))


async def type_answer(person, call):
    moves = ", ".join(f"{move.source} {move.target}" for move in call.moves)
    return await person.type("deadend" if call.dead_end else "stop", card=call.card, move=moves)


async def tap_answer(person, table, call):
    if call.dead_end:
        await person.press(table, "Dead end")
    await person.press(table, str(call.card))
    await tap_moves(person, table, call.moves)


async def tap_moves(person, table, moves):
    for move in moves:
        await person.press(table, move.source)
        await person.press(table, move.target)
