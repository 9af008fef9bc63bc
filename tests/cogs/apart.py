"""Relaxed games through the real commands, and the notices that they bring."""

import re

from bot.engines.twinwin.state import Swap
from bot.tables.requests import Press
from tests.twinwin.playing import set_up_red_tree

HOUR, DAY = 3600, 24 * 3600


def mentions(server, person, channel=None):
    """The notices for a person in a channel."""
    return [
        each for each in server.messages(channel) if each.text.startswith(person.mention) and not each.labels
    ]


def direct(person):
    """A person's DMs, without goal cards."""
    return [each for each in person.dms if not each.labels]


def deadline(message):
    return int(re.search(r"(?:runs out|ends) <t:(\d+):R>", message.text)[1])


async def relaxed_game(server, **options):
    """`server.one` is to play, and has been told so."""
    table = await set_up_red_tree(server, **options or {"days": 1})
    await server.wait(2)
    return table


async def in_new_channel(server, **options):
    server.channel = server.guild.create_text_channel("more")
    await server.env.settle()
    return await relaxed_game(server, **options)


async def play_turn(server, person, table):
    """Two moves that build nothing, or two swaps from the second turn on."""
    if "Turn 1 " in table.text:
        await person.press(table, "A3→A2")
        answer = await person.press(table, "A2→A1")
    else:
        stored, answer = await server.stored(person), None
        for _ in range(2):
            press = Press(person.id, person.user.name, None, server.clock.now())
            with server.env.time_context():
                await server.bot.tables.act_unasked(stored.id, Swap(0), press)
    await server.wait(2)
    return answer
