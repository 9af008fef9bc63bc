"""Posts a daily's result that was shared from the live table, where no interaction can answer with it."""

import discord

from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.store.store import Store
from bot.tables.table import AnyTable, Posts
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord
from bot.ui.servers.language import public_language
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.message_sender import MessageSender
from bot.words.catalogue import catalogue


async def post_daily_result(
    client: discord.Client, sender: MessageSender, screens: ScreenBuilder, store: Store, table: AnyTable
) -> None:
    """Refuses if it does not get through. A second try has the same nonce, and so makes no second copy."""
    venue = table.venue
    if venue.answers_only:
        raise Refusal(CommunityReason.SHARE_IN_CHAT)
    chosen = (await store.servers.settings(venue.guild_id)).language
    say = catalogue(public_language(chosen, client.get_guild(venue.guild_id), venue.language))
    declared = {f"shared:{venue.guild_id}": Message(await screens.shared_daily(table, say), venue.channel_id)}
    try:
        await Keeper(sender, PostRecord(table.id, Posts()), None, declared).keep_all()
    except FAILURES:
        raise Refusal(CommunityReason.SHARE_IN_CHAT) from None
