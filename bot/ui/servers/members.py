"""Asks Discord whether somebody at the live table may still take part in its server."""

import asyncio
from contextlib import suppress

import discord

from bot.community.membership import Member, Visitor
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.outbox import Outbox, Priority

_AWAITED_SECONDS, _UNAWAITED_SECONDS = 1, 10


async def ask_about_member(
    client: discord.Client, outbox: Outbox, visitor: Visitor, is_awaited: bool
) -> Member | None:
    """`None` if Discord does not answer in time, and in a server that lacks the bot."""
    venue, guild = visitor.venue, client.get_guild(visitor.venue.guild_id)
    if guild is None or guild.unavailable:
        return None
    priority = Priority.AWAITED if is_awaited else Priority.REMINDER
    with suppress(*FAILURES):
        try:
            async with asyncio.timeout(_AWAITED_SECONDS if is_awaited else _UNAWAITED_SECONDS):
                member = await outbox.request(lambda: guild.fetch_member(visitor.user_id), priority=priority)
        except discord.NotFound:
            return Member(has_access=False)
        channel, until = guild.get_channel(venue.outer_channel_id), member.timed_out_until
        can_see = channel is None or channel.permissions_for(member).view_channel
        return Member(can_see, until.timestamp() if until else 0)
    return None
