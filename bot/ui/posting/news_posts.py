"""Posts a server's news."""

import discord

from bot.community.news import Address, DailyNews, SeasonNews
from bot.ui.layouts.news import daily_screen, season_screen
from bot.ui.servers import permissions
from bot.ui.servers.language import server_language
from bot.ui.transport.failures import in_job
from bot.ui.transport.message_sender import MessageSender, nonce_of
from bot.ui.transport.outbox import Priority
from bot.words.catalogue import catalogue


class NewsPosts:
    """The chat's way to `Tell` news. At midnight every server has some, so it yields to games."""

    def __init__(self, client: discord.Client, sender: MessageSender) -> None:
        self._client = client
        self._sender = sender.at(Priority.TIDYING)

    async def __call__(self, address: Address, news: DailyNews | SeasonNews) -> bool:
        guild = self._client.get_guild(address.guild_id)
        say = catalogue(address.language or server_language(guild) or address.usual_language)
        if isinstance(news, DailyNews):
            screen, nonce = daily_screen(news, say), nonce_of(address.channel_id, news.game, news.day)
        else:
            screen, nonce = season_screen(news, say), nonce_of(address.guild_id, str(news.ended))
        for channel_id in _channels(address, guild):
            with in_job(f"channel={channel_id}"):
                await self._sender.send_once(channel_id, screen, nonce, address.is_repeat)
                return True
        return False


def _channels(address: Address, guild: discord.Guild | None) -> list[int]:
    """In the order in which to try them."""
    if address.fallbacks is None or guild is None or guild.unavailable:
        return [address.channel_id]
    others = (guild.system_channel, *guild.text_channels)
    last_resort = next(([each.id] for each in others if each and _is_open_to_all(each)), [])
    existing = filter(guild.get_channel, (address.channel_id, *address.fallbacks))
    return list(dict.fromkeys((*existing, *last_resort)))


def _is_open_to_all(channel: discord.TextChannel) -> bool:
    """Whether members talk there, and the bot may too."""
    everybody = channel.permissions_for(channel.guild.default_role)
    return everybody.send_messages and not permissions.missing_to_post(channel)
