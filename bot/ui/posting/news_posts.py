"""Declares a server's news."""

from dataclasses import replace
from http import HTTPStatus

import discord

from bot.community.news import AnyNews, DailyNews, Destination, SeasonNews, WeeklyNews
from bot.store.store import Store
from bot.tables.game import dump_posts, load_posts
from bot.tables.table import Posts
from bot.tables.timing.jobs import TryLater
from bot.tables.utilities.locks import LocksById
from bot.ui.layouts.news import daily_screen, season_screen, weekly_screen
from bot.ui.layouts.play import welcome_screen
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.pings import as_preferred
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.servers.language import public_language
from bot.ui.transport.failures import in_job
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority
from bot.words.catalogue import Catalogue, catalogue

_REMEMBERED = 10
"""Older messages stay in their channels as they are."""


class NewsPosts:
    def __init__(
        self, client: discord.Client, sender: MessageSender, screens: ScreenBuilder, store: Store
    ) -> None:
        self._client = client
        self._sender = sender
        self._screens = screens
        self._store = store
        self._locks = LocksById()

    async def post(self, to: Destination, news: AnyNews) -> bool:
        """False if every channel refuses it."""
        guild = self._client.get_guild(to.guild_id)
        if to.channel_id is None and (guild.unavailable if guild else not self._client.is_ready()):
            raise TryLater("the server's channels are not known yet")
        name, screen = await self._screen(
            news, catalogue(public_language(to.language, guild, to.usual_language))
        )
        async with self._locks[to.guild_id]:
            record = PostRecord(to.guild_id, load_posts(await self._store.servers.posts(to.guild_id)))
            for channel_id in _channels(to, guild):
                slot = f"{channel_id}:{name}"
                # At midnight every server has news, so it yields to games.
                edit_only = to.edit_only or bool(record.get(slot))
                message = Message(screen, channel_id, priority=Priority.TIDYING, edit_only=edit_only)
                if await self._keep(to.guild_id, record, slot, message):
                    return True
        return False

    async def _keep(self, guild_id: int, record: PostRecord, slot: str, message: Message) -> bool:
        async def save() -> None:
            await self._store.servers.change(guild_id, posts=dump_posts(_latest(record.posts)))

        keeper = Keeper(self._sender, record, save, {slot: message})
        with in_job(f"channel={message.channel_id}"):
            try:
                await keeper.keep(slot)
            except discord.HTTPException as error:
                if error.status == HTTPStatus.TOO_MANY_REQUESTS:  # Edits to an old message are capped.
                    raise TryLater("too many edits") from None
                raise
            finally:
                await keeper.save()
        return record.get(slot) is not None

    async def _screen(self, news: AnyNews, say: Catalogue) -> tuple[str, Screen]:
        """With the name that tells it from all other news."""
        if isinstance(news, DailyNews):
            squares = [await self._screens.squares(score.table_id) for score in news.today.top]
            return f"daily:{news.game}:{news.day}", daily_screen(news, squares, say)
        if isinstance(news, WeeklyNews):
            return f"week:{news.monday}", weekly_screen(news, say)
        if isinstance(news, SeasonNews):
            screen = await as_preferred(season_screen(news, say), self._store.preferences, self._sender.now())
            return f"season:{news.ended}", screen
        return "welcome", welcome_screen(self._screens, say)


def _latest(posts: Posts) -> Posts:
    """The record of the newest messages. It forgets refusals, so that the next change is tried again."""
    newest = sorted(posts.messages.items(), key=lambda each: each[1].message_id)[-_REMEMBERED:]
    return replace(posts, messages=dict(newest), pending=posts.pending[-_REMEMBERED:], refused=())


def _channels(to: Destination, guild: discord.Guild | None) -> list[int]:
    """In the order in which to try them."""
    first = [to.channel_id] if to.channel_id else []
    if to.fallbacks is None or guild is None or guild.unavailable:
        return first
    others = [each for each in (guild.system_channel, *guild.text_channels) if each]
    if not first:  # A welcome names nobody, and can do without its picture.
        return [each.id for each in others if set(permissions.missing_to_post(each)) <= {"attach_files"}][:1]
    existing = filter(guild.get_channel, (*first, *to.fallbacks))
    last_resort = [each.id for each in others if _is_open_to_all(each)][:1]
    return list(dict.fromkeys((*existing, *last_resort)))


def _is_open_to_all(channel: discord.TextChannel) -> bool:
    """Whether members talk there, and the bot may too."""
    everybody = channel.permissions_for(channel.guild.default_role)
    return everybody.send_messages and not permissions.missing_to_post(channel)
