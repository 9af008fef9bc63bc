"""A little Twin Win against the real program."""

import re
import sqlite3
from contextlib import closing

from bot.engines.twinwin.board import formations, legal_moves, move_top
from tests.engines.twinwin.boards import board_of


async def start_game(channel, first, second):
    """A relaxed game, so that no clock runs out however slow the machine is."""
    table = (await first.command(channel, "twinwin start", opponent=second, pace="relaxed")).message
    await second.press(table, "Join")
    await channel.discord.until(lambda: "to play" in table.text and first.dm.messages and second.dm.messages)
    return table


async def make_move(table, *players):
    """Whoever's turn it is makes a move that builds no formation, so that play goes straight on."""
    player = next(each for each in players if f"{each.mention} to play" in table.text)
    before = table.alt_texts
    stacks = re.findall(r"([ABC][123]): ((?:(?:large|medium|small) \w+(?:, )?)+)", before[0])
    board = board_of(**{space: pyramids.split(", ") for space, pyramids in stacks})
    move = next(move for move in legal_moves(board) if not formations(move_top(board, move)))
    await player.press(table, f"{move.source}→{move.target}")
    await player.discord.until(lambda: table.alt_texts != before)


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()
