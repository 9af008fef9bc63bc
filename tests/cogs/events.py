"""Events that are announced, started or won through the commands."""

import discord

from tests.cogs.server import Person


async def announced(server, *people, organiser=None, **options):
    sign_up = await (organiser or server.moderator).type("tournament start", **{"game": "twinwin", **options})
    for person in people:
        await person.press(sign_up, "Join")
    await server.wait(0)
    return sign_up


async def started(server, *people, **options):
    standings = await announced(server, *people, **options)
    await server.moderator.press(standings, "Start")
    await server.wait(4)
    return standings


async def resign(server, person):
    (table,) = await server.bot.tables.played_by(person.id)
    (thread,) = (each for each in server.channel.threads if each.id == table.venue.channel_id)
    ended = await person.type("leave", channel=thread)
    await server.wait(4)
    return ended


async def won_by(server, winner, loser, **options):
    standings = await started(server, winner, loser, **{"format": "knockout", **options})
    await resign(server, loser)
    return standings


class Club:
    """Roles from the bottom up: the prize, the organiser's, one above it, and the bot's."""

    def __init__(self, server):
        guild, self.server, self.backend = server.guild, server, server.env.backend
        self.prize = guild.create_role("Champion", position=2)
        self.players = guild.create_role("Players", position=1, mentionable=True)
        self.rights = guild.create_role(
            "Organisers", position=3, permissions=discord.Permissions(manage_roles=True)
        )
        self.above = guild.create_role("Admins", position=4)
        (self.bots,) = (each for each in self.backend.guilds[guild.id].roles.values() if each.managed)
        self.backend.edit_role(guild.id, self.bots.id, {"position": 5})
        self.organiser = Person(server, "organiser", [server.staff, self.rights])

    def holders(self):
        members = self.backend.guilds[self.server.guild.id].members
        return {user_id for user_id, each in members.items() if self.prize.id in each.role_ids}

    def edit(self, role, **fields):
        self.backend.edit_role(self.server.guild.id, role.id, fields)
