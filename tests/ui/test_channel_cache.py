"""Channels that are kept compressed behave like the library's own."""

import discord

from bot.ui.servers.channel_cache import pack_channels


def channel(number, **fields):
    return {
        "id": str(number),
        "guild_id": "1",
        "type": 0,
        "name": f"c{number}",
        "position": -number,
        **fields,
    }


async def test_channels_can_be_read_changed_added_and_deleted_whether_or_not_they_were_read():
    seen = []
    for prepare in (pack_channels, lambda _: None):
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            prepare(client)
            events = client._connection.parsers
            channels = [*map(channel, range(10, 15)), channel(15, type=999), channel(16, type=4)]
            events["GUILD_CREATE"]({"id": "1", "name": "server", "channels": channels})
            guild = client.get_guild(1)
            first = guild.get_channel(10)
            events["CHANNEL_UPDATE"](channel(10, name="read"))
            events["CHANNEL_UPDATE"](channel(11, name="unread"))
            events["CHANNEL_DELETE"](channel(12))
            events["CHANNEL_CREATE"](channel(20))
            missing = [guild.get_channel(each) for each in (12, 15, 99)]
            seen.append(
                (first.name, missing, len(guild.channels), [each.name for each in guild.text_channels])
            )
    assert seen == [("read", [None] * 3, 6, ["c20", "c14", "c13", "unread", "read"])] * 2
