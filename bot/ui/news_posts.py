"""Posts a server's news."""

import discord

from bot.catalogue import catalogue
from bot.community.news import Address, DailyNews, SeasonNews
from bot.ui.failures import in_job
from bot.ui.layouts.news import daily_screen, season_screen
from bot.ui.message_sender import MessageSender, nonce_of
from bot.ui.outbox import Priority


class NewsPosts:
    """The chat's way to `Tell` news. At midnight every server has some, so it yields to games."""

    def __init__(self, client: discord.Client, sender: MessageSender) -> None:
        self._client = client
        self._sender = sender.at(Priority.TIDYING)

    async def __call__(self, address: Address, news: DailyNews | SeasonNews) -> None:
        guild = self._client.get_guild(address.guild_id)
        locale = guild.preferred_locale.value if guild and not guild.unavailable else address.usual_language
        say = catalogue(address.language or locale)
        if isinstance(news, DailyNews):
            screen, nonce = daily_screen(news, say), nonce_of(address.guild_id, news.game, news.day)
        else:
            screen, nonce = season_screen(news, say), nonce_of(address.guild_id, str(news.ended))
        with in_job(f"channel={address.channel_id}"):
            await self._sender.send_once(address.channel_id, screen, nonce, address.is_repeat)
