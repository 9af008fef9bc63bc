"""The stand-in itself: it listens on loopback and holds everything that Discord would know."""

import asyncio
import base64
from collections import Counter, OrderedDict, deque
from fnmatch import fnmatchcase
from random import Random
from weakref import WeakValueDictionary

from aiohttp import web

from support.standin import rest, schema
from support.standin.commands import Commands
from support.standin.emojis import Emojis
from support.standin.faults import Faults
from support.standin.gateway import Gateway
from support.standin.limits import Limits
from support.standin.places import GROUP_DM, Channel, Guild
from support.standin.users import User


class StandIn:
    """Discord, for the length of an `async with` block.

    `shards` is the count that it recommends, and that `add_guild(shard=…)` refers to. With `check_commands`,
    users can type only what the program has registered. For load, switch `check_schema` and `keep_files` off
    and set `history`: only that many of the latest requests and interactions are kept, and older tokens stop
    working. With `limits` it enforces rate limits, and `latency` gives the shortest and longest round trip.
    """

    def __init__(
        self,
        *,
        shards=1,
        check_schema=True,
        check_commands=True,
        keep_files=True,
        history=None,
        limits=False,
        latency=None,
    ):
        self.limits = Limits() if limits else None
        self.latency = latency
        self.statuses = Counter()
        self.nonces = {}
        self.install_scopes = ["applications.commands", "bot"]
        self.privacy_policy_url = "https://example.invalid/privacy"
        self.terms_of_service_url = "https://example.invalid/terms"
        self._random = Random(0)
        self.shards = shards
        self.check_schema = check_schema and schema.SPECIFICATION.exists()
        self.keep_files = keep_files
        self.upload_limit = 10 * 1024 * 1024
        self.uploads_limited = False
        self.patience = 10  # Seconds to wait for anything that has no deadline on Discord.
        self.url = None
        self.guilds, self.channels, self.users, self.programs = [], {}, {}, []
        self.files = WeakValueDictionary()
        self.interactions = OrderedDict()
        self.requests = deque(maxlen=history)
        self.violations = []
        self.bot = self.add_user("Twinvision", bot=True)
        self.owner = self.add_user("Owner")
        # Shaped like a real token, whose first part is the bot's id.
        self.token = f"{base64.b64encode(str(self.bot.id).encode()).decode().rstrip('=')}.standi.{'n' * 38}"
        self.commands = Commands(self.bot.id, checked=check_commands)
        self.emojis = Emojis()
        self.faults = Faults()
        self.gateway = Gateway(self)
        self._history = history
        self._watchers = set()
        self._runner = web.AppRunner(rest.application(self), access_log=None, shutdown_timeout=1)

    async def __aenter__(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        for program in self.programs:
            await program.close()
        self.faults.clear()
        self.gateway.close()
        await self._runner.cleanup()

    @property
    def environment(self):
        """The settings that point a program here."""
        return {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_BASE": self.url + rest.PREFIX,
            "DISCORD_GATEWAY_URL": self.gateway.url,
        }

    def add_guild(self, name="Server", *, shard=None, locale="en-US", has_bot=True, installed=False):
        """Servers take the shards in turn unless told.

        Without the bot, it acts as a user-installed app, or with `installed` as one added without its bot.
        """
        shard = len(self.guilds) % self.shards if shard is None else shard
        if not 0 <= shard < self.shards:
            raise ValueError(f"there is no shard {shard} in StandIn(shards={self.shards})")
        guild = Guild(self, name, shard=shard, locale=locale)
        guild.installed = installed
        self.guilds.append(guild)
        if has_bot:
            guild.add_bot()
        return guild

    def add_user(self, name="Player", **details):
        user = User(self, name, **details)
        self.users[user.id] = user
        return user

    def add_group_dm(self, *users):
        return Channel(self, GROUP_DM, "Group", recipients=users or (self.owner,))

    def age(self, seconds):
        """Make every token and message so far `seconds` older. The program's own clock does not move."""
        for interaction in self.interactions.values():
            interaction.age(seconds)
        for channel in self.channels.values():
            for message in channel.messages:
                message.age(seconds)

    def take_latency(self):
        """The seconds that a request takes to get here, and its answer to get back."""
        round_trip = self._random.uniform(*self.latency) if self.latency else 0
        there = round_trip * self._random.uniform(0.2, 0.8)
        return there, round_trip - there

    def requests_to(self, pattern):
        return [request for request in self.requests if fnmatchcase(request.route, pattern)]

    async def until(self, predicate, seconds=None):
        """The predicate's first true value. It is asked again after each request, event and output."""
        watcher = asyncio.Event()
        self._watchers.add(watcher)
        try:
            async with asyncio.timeout(seconds or self.patience):
                while not (value := predicate()):
                    watcher.clear()
                    await watcher.wait()
        except TimeoutError:
            raise TimeoutError(f"the condition never came true\n{self.report()}") from None
        finally:
            self._watchers.discard(watcher)
        return value

    def report(self):
        """What a failing test should show: the latest violations, requests and output."""
        lines = [*self.violations[-5:], *list(self.requests)[-8:]]
        return "\n".join([*map(str, lines), *(program.output[-3000:] for program in self.programs)])

    def changed(self):
        for watcher in self._watchers:
            watcher.set()

    def remember(self, interaction):
        self.interactions[interaction.token] = interaction
        if self._history is not None and len(self.interactions) > self._history:
            self.interactions.popitem(last=False)
