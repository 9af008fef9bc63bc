"""The bot: every part, wired together."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import Services
from bot.cogs.presses import Presses
from bot.cogs.tree import Tree
from bot.community.community import Community
from bot.community.news import News
from bot.community.notices.service import Notices
from bot.config import Settings
from bot.config.proxy import connector_for
from bot.games import COGS, GAMES, ICONS, LIVE_GAMES
from bot.players.pool import SearchPool
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import migrate
from bot.store.shards import Shards
from bot.store.store import Store
from bot.tables.acting.closing import close_lost_servers
from bot.tables.acting.limits import Limits
from bot.tables.platform import Platform
from bot.tables.service import Pacing, Tables, secret_seed
from bot.tables.timing.clock import Alarm, Clock, SystemClock
from bot.ui.layouts.screen_builder import ScreenBuilder
from bot.ui.posting.daily_posts import post_daily_result
from bot.ui.posting.news_posts import NewsPosts
from bot.ui.posting.notice_posts import post_notices
from bot.ui.posting.publisher import Publisher
from bot.ui.posting.subscriber import ChatSubscriber
from bot.ui.posting.tournament_posts import TournamentPosts
from bot.ui.private_notes import PrivateNotes
from bot.ui.responder import Responder
from bot.ui.servers.channel_cache import pack_channels
from bot.ui.servers.members import ask_about_member
from bot.ui.servers.permissions import find_channel, invite_link
from bot.ui.servers.roles import EventRoles
from bot.ui.servers.table_threads import TableThreads
from bot.ui.servers.threads import Archiver
from bot.ui.servers.tournament_threads import TournamentThreads
from bot.ui.transport.address_ban import AddressBan
from bot.ui.transport.application_ids import ApplicationIds
from bot.ui.transport.discord_clock import DiscordClock
from bot.ui.transport.failures import FAILURES, describe
from bot.ui.transport.gateway_watch import GatewayWatch
from bot.ui.transport.log_ins import LogIns
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Outbox, raise_429
from bot.ui.transport.rate_limits import forget_spent_buckets
from bot.web.live_table import LiveTable
from bot.words.catalogue import load_all

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 6 * 3600
DRAIN_SECONDS = 4
"""For finishing the work in progress. Closing the connections may need the rest of the time to stop."""
_LAST_ANSWERS_SECONDS = 2.5
_LONGEST_LIBRARY_WAIT_SECONDS = 30
_LOG_IN_REQUESTS = 4
"""The requests of a start that bypass the outbox: two to check the token, and two by the library."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the demo and the tests replace."""

    clock: Clock = field(default_factory=SystemClock)
    pacing: Pacing = field(default_factory=Pacing)
    pool: SearchPool = field(default_factory=SearchPool)
    new_seed: Callable[[], int] = secret_seed


class Twinvision(commands.AutoShardedBot):
    """The Discord client, with the store, the table service and both front ends attached."""

    def __init__(self, settings: Settings, surroundings: Surroundings | None = None) -> None:
        surroundings = surroundings or Surroundings()
        clock = DiscordClock(surroundings.clock)
        trace = clock.request_trace()
        self.address_ban = AddressBan(clock, trace, self._update_connection)
        trace.on_request_end.append(raise_429)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            http_trace=trace,
            # Or the library would hold back the answer that uses up a limit, for minutes if it is a thread's.
            max_ratelimit_timeout=_LONGEST_LIBRARY_WAIT_SECONDS,
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids),
        )
        self._settings = settings
        forget_spent_buckets(self.http)
        pack_channels(self)
        self.database = Database(settings.database_url)
        self.store = Store(self.database, Shards(settings.shard_count, settings.shard_ids))
        self._pool = surroundings.pool
        self._watch = watch = GatewayWatch(self, self._on_silence) if clock.is_real else None
        limits = Limits(
            settings.max_tables_per_server, settings.max_tables_per_person, settings.max_actions_per_second
        )
        platform = Platform(
            (lambda guild_id: watch.is_alive(self.store.shards.of(guild_id))) if watch else None,
            lambda guild_id, channel_id: find_channel(self, guild_id, channel_id) is not None,
        )
        self.tables = Tables(
            self.store, GAMES, clock, self._pool, limits, surroundings.pacing, surroundings.new_seed, platform
        )
        share = len(settings.shard_ids) / settings.shard_count
        self.outbox = Outbox(share * settings.max_requests_per_second if clock.is_real else None)
        self.log_ins = LogIns(self, self.outbox, self.store, clock)
        self.ids = ApplicationIds(self, self.outbox, clock, ICONS, uploads=self.store.shards.serves(0))
        layouts = {game.engine.name: layout for game, layout in GAMES.items()}
        self.screens = ScreenBuilder(self.tables, layouts, LIVE_GAMES if settings.public_url else ())
        sender = MessageSender(self, clock.now, self.outbox, self.ids)
        ask = partial(ask_about_member, self, self.outbox)
        post_daily = partial(post_daily_result, self, sender, self.screens, self.store)
        self.community = Community(self.tables, self.store, settings.public_url, ask, post_daily)
        self.responder = self._attach_chat(clock, sender)
        # With it, a rematch from the page gets a thread if its channel is taken.
        open_table = TableThreads(self, self.tables, self.screens, self.outbox).open
        self.live = LiveTable(
            self.tables, self.store, self.community, LIVE_GAMES, settings.max_live_connections, open_table
        )
        self._watching: asyncio.Task[None] | None = None
        self._connected_shards: set[int] = set()
        self._next_housekeeping: Alarm | None = None

    def _attach_chat(self, clock: DiscordClock, sender: MessageSender) -> Responder:
        """Have tables, tournaments, news and notices posted."""
        tables, tournaments, outbox = self.tables, self.community.tournaments, self.outbox
        News(tables, self.store, NewsPosts(self, sender, self.screens, self.store).post)
        Notices(tables, self.store, tournaments, partial(post_notices, sender, self.screens))
        Archiver(self, tables, outbox)
        threads = TournamentThreads(self, tables, tournaments, self.store, outbox)
        roles = EventRoles(self, tables, tournaments, self.store, outbox)
        tournament_posts = TournamentPosts(
            tables, tournaments, sender, threads, roles, self.store.preferences
        )
        publisher = Publisher(tables, self.screens, sender, self.store.preferences)
        notes = PrivateNotes(tables, sender)
        responder = Responder(
            tables,
            self.screens,
            publisher,
            tournament_posts,
            notes,
            clock,
            outbox,
            self.address_ban,
            self.ids,
        )
        subscriber = ChatSubscriber(tables, responder, publisher)
        tables.subscribe(subscriber, posts=True)
        tables.before_commit(subscriber.prepare)
        return responder

    @property
    def slash_commands(self) -> Tree:
        assert isinstance(self.tree, Tree)
        return self.tree

    async def add_cogs(self) -> None:
        self.slash_commands.responder = self.responder
        services = Services(self.tables, self.responder, self.screens, self.store, self.community)
        cogs = [cog(services) for cog in COGS]
        for cog in (*cogs, Presses(services, cogs)):
            await self.add_cog(cog)
            for user_command in cog.user_commands():
                self.tree.add_command(user_command)
        if not self._settings.public_url:  # Its cog stays, to answer buttons from when it was on.
            self.tree.remove_command("live")

    async def login(self, token: str) -> None:
        # Not in the constructor, since a connector needs a running event loop.
        self.http.connector = connector_for(self._settings) or self.http.connector
        await super().login(token)

    async def setup_hook(self) -> None:
        self.outbox.count(_LOG_IN_REQUESTS)
        load_all()
        await migrate(self.database, backups=self._settings.backups)
        await self.add_cogs()
        if self.store.shards.serves(0):  # One process is enough, and there is always one with shard 0.
            try:
                await self.slash_commands.register(self.store.key_values)
            except FAILURES as error:
                log.error(
                    "The commands were not registered (%s); `twinvision doctor` says more", describe(error)
                )
        self.ids.load()
        await self.tables.start()
        if self.community.passes.address:
            self.live.start()
        if self._watch:
            self._watching = asyncio.create_task(self._watch.run())
        assert self.application_id
        log.info("Invite the bot to a server with %s", invite_link(self.application_id))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self.log_ins.take_turn(shard_id or 0, initial)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)
        if self._update_connection():
            await self.tables.deadlines.sweep()

    def dispatch(self, event_name: str, /, *arguments: Any, **keywords: Any) -> None:
        if event_name == "shard_connect":
            # A listener would run later, when a server that has just added the bot may be in the list too.
            listed = [guild.id for guild in self.guilds if guild.shard_id == arguments[0]]
            super().dispatch("servers_listed", arguments[0], listed)
        super().dispatch(event_name, *arguments, **keywords)

    async def on_servers_listed(self, shard_id: int, guild_ids: list[int]) -> None:
        try:
            await self.community.welcomes.note_connection(shard_id, guild_ids)
        except StoreUnavailable as error:
            log.warning("New servers get no welcome before the next connection: %s", error)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.community.welcomes.note_server(guild.id, may_be_new=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        # While it waits for a connection's servers, the library reports one that joins as available.
        await self.community.welcomes.note_server(guild.id, may_be_new=not self.is_ready())

    def _update_connection(self) -> bool:
        """Clocks run only while every shard is connected, and players can be answered."""
        connected = self._connected_shards.issuperset(self.store.shards.ids) and not self.address_ban.is_on
        self.tables.uptime.set_connected(connected)
        return connected

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self.tables.uptime.connected and not self.is_closed():
            log.info("Shard %d lost the gateway, and clocks stand still until it is back", shard_id)
        self._connected_shards.discard(shard_id)
        self.tables.uptime.set_connected(False)

    def _on_silence(self, shard_id: int, seconds: float) -> None:
        self._connected_shards.discard(shard_id)
        self.tables.uptime.set_connected(False, silent_for=seconds)

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        self.dispatch("housekeeping")

    async def on_housekeeping(self) -> None:
        clock = self.tables.clock
        if self._next_housekeeping:
            self._next_housekeeping.cancel()
        self._next_housekeeping = clock.call_later(
            HOUSEKEEPING_SECONDS, lambda: self.dispatch("housekeeping")
        )
        if not (self.is_ready() and self.tables.uptime.connected):
            return  # The list of servers may be incomplete.
        try:
            await self.store.servers.reconcile(
                {guild.id for guild in self.guilds}, self.store.shards, clock.now()
            )
            await self._catch_up_on_servers()
            await self.store.retention.erase_expired(self.store.shards, clock.now())
            await self.store.compactor.compact_finished(self.store.shards, clock.now())
        except StoreUnavailable as error:
            log.warning("Housekeeping waits for the database: %s", error)

    async def _catch_up_on_servers(self) -> None:
        """For the removals and outages that began or ended while the bot was down."""
        await close_lost_servers(self.tables, self.store, lambda guild_id: bool(self.get_guild(guild_id)))
        uptime = self.tables.uptime
        for guild_id in uptime.unavailable_servers | {guild.id for guild in self.guilds if guild.unavailable}:
            guild = self.get_guild(guild_id)
            await uptime.set_server_available(guild_id, guild is None or not guild.unavailable)

    async def leave_gateway(self) -> None:
        """Take no more interactions, and answer those that came during the drain while that is possible."""
        self.tables.uptime.set_connected(False)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_ANSWERS_SECONDS):
                leaving = asyncio.gather(
                    *(shard.disconnect() for shard in self.shards.values()), return_exceptions=True
                )
                await asyncio.sleep(0.01)  # The handlers of the last events have yet to start.
                await self.responder.stop()
                await leaving

    async def finish_work(self) -> None:
        """Finish the actions in progress, then close the search workers and the database."""
        if self._next_housekeeping:
            self._next_housekeeping.cancel()
        if self._watching:
            self._watching.cancel()
        self.live.stop()
        self.ids.stop()
        try:
            async with asyncio.timeout(DRAIN_SECONDS):
                await asyncio.gather(self.responder.stop(), self.tables.stop())
                await self.tables.stop()  # The last interactions may have left work for subscribers.
        except TimeoutError:
            log.warning("Some posts were cut short, and will be made up for at the next start")
        self._pool.close()
        await self.database.close()
