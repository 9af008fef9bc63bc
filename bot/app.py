"""The bot: every part, wired together."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalogue import load_all
from bot.cogs.base import Services
from bot.cogs.presses import Presses
from bot.cogs.tree import Tree
from bot.config import Settings
from bot.games import COGS, GAMES
from bot.players.pool import SearchPool
from bot.store.database import Database, StoreUnavailable
from bot.store.migrate import migrate
from bot.store.shards import Shards
from bot.store.store import Store
from bot.tables.clock import Alarm, Clock, SystemClock
from bot.tables.limits import Limits
from bot.tables.service import Pacing, Tables, secret_seed
from bot.ui.discord_clock import DiscordClock
from bot.ui.failures import FAILURES, describe
from bot.ui.message_sender import MessageSender
from bot.ui.permissions import invite_link
from bot.ui.publisher import Publisher
from bot.ui.rate_limits import forget_spent_buckets
from bot.ui.responder import Responder
from bot.ui.screen_builder import ScreenBuilder
from bot.ui.subscriber import ChatSubscriber

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 6 * 3600
DRAIN_SECONDS = 4
"""Half of the time that the process has for stopping; closing its connections may need the rest."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the demo and the tests replace."""

    clock: Clock = field(default_factory=SystemClock)
    pacing: Pacing = field(default_factory=Pacing)
    pool: SearchPool = field(default_factory=SearchPool)
    new_seed: Callable[[], int] = secret_seed


class Twinvision(commands.AutoShardedBot):
    """The Discord client, with the store, the table service and the chat front end attached."""

    def __init__(self, settings: Settings, surroundings: Surroundings | None = None) -> None:
        surroundings = surroundings or Surroundings()
        clock = DiscordClock(surroundings.clock)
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
            http_trace=clock.request_trace(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids),
        )
        forget_spent_buckets(self.http)
        self.database = Database(settings.database_url)
        self.store = Store(self.database, Shards(settings.shard_count, settings.shard_ids))
        limits = Limits(
            settings.max_tables_per_server, settings.max_tables_per_person, settings.max_actions_per_second
        )
        self._pool = surroundings.pool
        self.tables = Tables(
            self.store, GAMES, clock, self._pool, limits, surroundings.pacing, surroundings.new_seed
        )
        screens = ScreenBuilder(self.tables, {game.engine.name: layout for game, layout in GAMES.items()})
        publisher = Publisher(self.tables, screens, MessageSender(self, clock.now))
        self.responder = Responder(self.tables, publisher, clock)
        self._services = Services(self.tables, self.responder, screens, self.store)
        self.tables.subscribe(ChatSubscriber(self.responder), posts=True)
        self._connected_shards: set[int] = set()
        self._next_housekeeping: Alarm | None = None

    @property
    def slash_commands(self) -> Tree:
        assert isinstance(self.tree, Tree)
        return self.tree

    async def add_cogs(self) -> None:
        self.slash_commands.responder = self.responder
        cogs = [cog(self._services) for cog in COGS]
        for cog in (*cogs, Presses(self._services, cogs)):
            await self.add_cog(cog)

    async def setup_hook(self) -> None:
        load_all()
        await migrate(self.database)
        await self.add_cogs()
        if self.store.shards.serves(0):  # One process is enough, and there is always one with shard 0.
            try:
                await self.slash_commands.register(self.store.facts)
            except (*FAILURES, app_commands.CommandSyncFailure) as error:
                log.error(
                    "The commands were not registered (%s); `twinvision doctor` says more", describe(error)
                )
        await self.tables.start()
        assert self.application_id
        log.info("Invite the bot to a server with %s", invite_link(self.application_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_shards.add(shard_id)
        if self._connected_shards.issuperset(self.store.shards.ids):
            self.tables.uptime.set_connected(True)
            await self.tables.deadlines.sweep()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self.tables.uptime.connected and not self.is_closed():
            log.info("Shard %d lost the gateway, and clocks stand still until it is back", shard_id)
        self._connected_shards.discard(shard_id)
        self.tables.uptime.set_connected(False)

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
            await self.store.retention.erase_expired(self.store.shards, clock.now())
        except StoreUnavailable as error:
            log.warning("Housekeeping waits for the database: %s", error)

    async def finish_work(self) -> None:
        """Finish the actions in progress, then close the search workers and the database."""
        if self._next_housekeeping:
            self._next_housekeeping.cancel()
        try:
            async with asyncio.timeout(DRAIN_SECONDS):
                await asyncio.gather(self.responder.stop(), self.tables.stop())
                await self.tables.stop()  # The last interactions may have left work for subscribers.
        except TimeoutError:
            log.warning("Some posts were cut short, and will be made up for at the next start")
        self._pool.close()
        await self.database.close()
