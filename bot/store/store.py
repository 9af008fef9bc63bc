"""All the parts of the store, on one database."""

from functools import partial

from bot.store.compaction.compactor import Compactor
from bot.store.database.connection import Database
from bot.store.games import GameStore
from bot.store.jobs import JobStore
from bot.store.key_values import KeyValueStore
from bot.store.people.activity import Activity
from bot.store.people.blocks import Blocks
from bot.store.people.notices import NoticeStore
from bot.store.people.personal_rows import PersonalRows
from bot.store.people.preferences import PreferenceStore
from bot.store.records.daily import DailyStore
from bot.store.records.history import History
from bot.store.records.solvers import Solvers
from bot.store.records.statistics import Records
from bot.store.records.weeks import Weeks
from bot.store.retention import Retention
from bot.store.servers.marks import Marks
from bot.store.servers.moderation import ModerationStore, banned_in
from bot.store.servers.passes import PassStore
from bot.store.servers.settings import Servers
from bot.store.servers.tournaments import Prizes, SpareThreads, TournamentStore
from bot.store.shards import Shards
from bot.store.uptime import UptimeStore


class Store:
    def __init__(self, database: Database, shards: Shards) -> None:
        self.shards = shards
        self.is_shared = not database.is_sqlite
        """Whether other processes may write to the database."""
        self.games = GameStore(database)
        self.compactor = Compactor(database)
        self.jobs = JobStore(database)
        self.records = Records(database)
        self.history = History(database)
        self.weeks = Weeks(database)
        self.solvers = Solvers(database)
        self.dailies = DailyStore(database)
        self.servers = Servers(database)
        self.tournaments = TournamentStore(database)
        self.prizes = Prizes(database)
        self.spare_threads = SpareThreads(database)
        self.moderation = ModerationStore(database)
        self.banned_in = partial(banned_in, database)
        self.marks = Marks(database)
        self.preferences = PreferenceStore(database)
        self.notices = NoticeStore(database)
        self.blocks = Blocks(database)
        self.activity = Activity(database)
        self.personal_rows = PersonalRows(database)
        self.passes = PassStore(database)
        self.uptime = UptimeStore(database, shards)
        self.key_values = KeyValueStore(database)
        self.retention = Retention(database)
