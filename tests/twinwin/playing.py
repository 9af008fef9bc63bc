"""Twin Win through the real commands, on simcord."""

import re

from bot.engines.pieces import Colour
from bot.engines.twinwin.board import GOALS, Goal, Shape
from bot.engines.twinwin.state import Player
from support import alt_text

RED_TREE, BLUE_NEST = Goal(Colour.RED, Shape.TREE), Goal(Colour.BLUE, Shape.NEST)
ONE_MOVE_FROM_A_RED_TREE = alt_text.stacks(
    "A1: large green, medium blue, small black; B1: large yellow, small red; C1: large red, medium red; "
    "B2: large blue, medium green, small yellow; A3: large black, medium yellow, small blue; "
    "C3: medium black, small green"
)


async def start(server, **options):
    lobby = await server.one.type("twinwin start", opponent=server.two, **options)
    await server.two.press(lobby, "Join")
    if "third" in options:
        await server.three.press(lobby, "Join")
    return lobby


async def set_up_red_tree(server, holder=1, **options):
    """The first seat is to play, and B1→C1 builds the red tree, which `holder` has."""
    table = await start(server, **options)
    deck = [goal for goal in GOALS if goal != RED_TREE]
    deck.insert(len(deck) if holder is None else 2 * holder, RED_TREE)
    seats = 3 if "third" in options else 2
    players = tuple(Player(tuple(deck[2 * seat : 2 * seat + 2])) for seat in range(seats))
    await server.deal(board=ONE_MOVE_FROM_A_RED_TREE, players=players, pile=tuple(deck[2 * seats :]), turn=0)
    return table


def on_turn(server, text):
    return server.named_in(re.search(r"(<@\d+>) to play", text)[1])


async def lose_by_carelessness(server):
    """The first player leaves the other's red tree one move away."""
    table = await set_up_red_tree(server)
    for person, label in ((server.one, "A3→A2"), (server.one, "A2→A1"), (server.two, "B1→C1")):
        await person.press(table, label)
    return table
