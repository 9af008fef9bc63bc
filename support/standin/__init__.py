"""A stand-in for Discord on loopback, to which an unmodified discord.py program connects.

    async with StandIn() as discord:
        channel = discord.add_guild().add_channel()
        ada, bo = discord.add_user("Ada"), discord.add_user("Bo")
        async with Program(discord):
            table = (await ada.command(channel, "twinwin start", opponent=bo)).message
            await bo.press(table, "Join")
            await discord.until(lambda: bo.dm.messages)
        assert discord.violations == []

It follows Discord's documentation and has never been compared with the live service.
"""

from support.standin.errors import NoAnswer, Violation
from support.standin.forked import ForkedProgram
from support.standin.interactions import Interaction
from support.standin.messages import Message
from support.standin.places import Channel, Guild
from support.standin.program import Program
from support.standin.server import StandIn
from support.standin.users import User

__all__ = [
    "Channel",
    "ForkedProgram",
    "Guild",
    "Interaction",
    "Message",
    "NoAnswer",
    "Program",
    "StandIn",
    "User",
    "Violation",
]
