"""Plays from alt text alone, as somebody with a screen reader would."""

import re

from bot.engines.pieces import Colour
from bot.engines.triovision import board as triovision
from bot.engines.twinwin import board as twinwin
from bot.twinwin.computer.distances import distances
from bot.twinwin.computer.position import pack, steps
from support.triovision.answers import right_call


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
    """The fewest moves that build a goal if nobody interferes."""
    moves, position, index = [], pack(board), twinwin.GOALS.index(goal)
    while distances(position)[index]:
        move, position = min(steps(position), key=lambda step: distances(step[1])[index])
        moves.append(move)
    return tuple(moves)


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
