import asyncio

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from support.standin import StandIn
from tests.standin.puppet import Puppet


@pytest.fixture
async def discord(monkeypatch):
    async with StandIn(check_commands=False) as discord:
        monkeypatch.setattr(Route, "BASE", discord.environment["DISCORD_API_BASE"])
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))
        yield discord


@pytest.fixture
def channel(discord):
    return discord.add_guild().add_channel()


@pytest.fixture
def ada(discord):
    return discord.add_user("Ada")


@pytest.fixture
async def bot(discord, channel):
    async with Puppet() as bot:
        await bot.login(discord.token)
        connection = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 5)
        yield bot
    await connection
