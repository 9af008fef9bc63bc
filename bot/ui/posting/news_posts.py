"""Declares a server's news."""

import discord

from bot.community.news import DailyNews, Destination, SeasonNews
from bot.tables.table import PendingPost, Posts
from bot.ui.layouts.news import daily_screen, season_screen
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord
from bot.ui.servers import permissions
from bot.ui.servers.language import public_language
from bot.ui.transport.failures import in_job
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority
from bot.words.catalogue import catalogue


async def post_news(
    client: discord.Client, sender: MessageSender, to: Destination, news: DailyNews | SeasonNews
) -> bool:
    """False if every channel refuses it. The news's job stands for its record, which is not stored."""
    guild = client.get_guild(to.guild_id)
    say = catalogue(public_language(to.language, guild, to.usual_language))
    if isinstance(news, DailyNews):
        slot, screen = f"daily:{news.game}:{news.day}", daily_screen(news, say)
    else:
        slot, screen = f"season:{news.ended}", season_screen(news, say)
    for channel_id in _channels(to, guild):
        # At midnight every server has news, so it yields to games.
        message, record = (
            Message(screen, channel_id, priority=Priority.TIDYING),
            PostRecord(channel_id, Posts()),
        )
        if to.is_repeat:
            record.add_pending(PendingPost(slot, record.nonce(slot), channel_id, message.digest))
        with in_job(f"channel={channel_id}"):
            await Keeper(sender, record, None, {slot: message}).keep_all()
            return True
    return False


def _channels(to: Destination, guild: discord.Guild | None) -> list[int]:
    """In the order in which to try them."""
    if to.fallbacks is None or guild is None or guild.unavailable:
        return [to.channel_id]
    others = (guild.system_channel, *guild.text_channels)
    last_resort = next(([each.id] for each in others if each and _is_open_to_all(each)), [])
    existing = filter(guild.get_channel, (to.channel_id, *to.fallbacks))
    return list(dict.fromkeys((*existing, *last_resort)))


def _is_open_to_all(channel: discord.TextChannel) -> bool:
    """Whether members talk there, and the bot may too."""
    everybody = channel.permissions_for(channel.guild.default_role)
    return everybody.send_messages and not permissions.missing_to_post(channel)
