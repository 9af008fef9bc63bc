"""The table service, which front ends and jobs call. Its parts do the work; this is what they offer."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.engines.protocol import AwaitsSeats, Leave, Refusal, Result
from bot.players.pool import SearchPool
from bot.players.review import Review
from bot.store.jobs import Job
from bot.store.schema import NO_GUILD
from bot.store.store import Store
from bot.tables.acting.access_rules import AccessRules
from bot.tables.acting.actions import ActionRunner
from bot.tables.acting.forgetting import forget
from bot.tables.acting.limits import LimitChecker, Limits
from bot.tables.acting.opener import MakePlace, TableOpener
from bot.tables.acting.routing import Routing
from bot.tables.deciding.changes import Change, playing, replayed
from bot.tables.feed import Feed, Subscriber, Update
from bot.tables.finished.replays import Animate, Replays
from bot.tables.finished.reviews import Reviews
from bot.tables.finished.summary import Summary, read_summary
from bot.tables.game import Game
from bot.tables.repository import TableRepository
from bot.tables.requests import Actor, Close, Opening, Press, TableReason
from bot.tables.table import AnyTable, Closing, Countdown, Posts, Sitter
from bot.tables.timing.clock import Clock
from bot.tables.timing.jobs import CLAIM_SECONDS, JobHandler
from bot.tables.timing.presence import Presence
from bot.tables.timing.timekeeper import Timekeeper
from bot.tables.timing.uptime import Uptime
from bot.tables.utilities.tasks import BackgroundTasks

T = TypeVar("T")
Listener = Callable[[AnyTable], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Pacing:
    race_window: float = 0.15
    """How long a call waits for earlier calls that are still on their way. A time-out waits as long."""
    sweep_seconds: float = 2


def secret_seed() -> int:
    return secrets.randbits(128)


class Tables:
    """Opens, reads and changes tables for any front end, and decides who may do what.

    A method that refuses raises a `Refusal` and changes nothing. Any that uses the database can raise
    `StoreUnavailable`, and one that is given a press for a second time raises `Duplicate` or a refusal.
    """

    def __init__(
        self,
        store: Store,
        games: Iterable[Game],
        clock: Clock,
        pool: SearchPool,
        limits: Limits,
        pacing: Pacing,
        new_seed: Callable[[], int] = secret_seed,
    ) -> None:
        tasks, checker, window = BackgroundTasks(), LimitChecker(limits, store.games), pacing.race_window
        self.clock = clock
        self.new_seed = new_seed
        self.uptime = Uptime(store.uptime, clock, longest_gap=3 * pacing.sweep_seconds)
        self._store = store
        self._tasks = tasks
        self._feed = Feed(tasks)
        self._repository = repository = TableRepository(store.games, games, self.uptime, self._feed)
        self.access_rules = access_rules = AccessRules(store, clock)
        self.presence = presence = Presence(repository.games, clock)
        self._opener = TableOpener(repository, store.games, checker, access_rules, clock, new_seed)
        self._actions = ActionRunner(repository, checker, access_rules, presence, clock, window, new_seed)
        self._timekeeper = Timekeeper(
            store,
            repository,
            self._actions,
            self._feed,
            pool,
            clock,
            self.uptime,
            presence,
            tasks,
            window,
            pacing.sweep_seconds,
        )
        self.limits = limits
        self.heavy_work_for = checker.heavy_work_for
        self._pool = pool
        self._replays = Replays(store.games, clock)
        self._reviews = Reviews(store.games, self.analyse)
        self.games: Mapping[str, Game] = repository.games
        self.deadlines = self._timekeeper.deadlines
        self.first_deadline = self._timekeeper.first_deadline
        self.shows_old_deadline = self._timekeeper.shows_old_deadline

    async def start(self, listener: Listener | None = None) -> None:
        """Begin running deadlines and jobs. A `listener` is a subscriber that posts what no press caused."""

        async def tell(update: Update) -> None:
            if listener and not update.press:
                await listener(update.table)

        if listener:
            self.subscribe(tell, posts=True)
        await self.uptime.load()
        self.deadlines.start()

    async def stop(self) -> None:
        """Start no more deadlines or jobs, and wait for those that are running and for the subscribers."""
        await self.deadlines.stop()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run a subscriber's work in the background. `stop` waits for it."""
        self._tasks.spawn(work)

    # Reading

    async def load(self, table_id: int) -> AnyTable:
        """Refuses a table that is gone, unreadable, or of a game that this process does not know."""
        return await self._repository.load(table_id)

    async def find(
        self, channel_id: int, user_id: int | None, games: Collection[str] | None = None
    ) -> AnyTable:
        """The open table that a person's command in a channel is for; with no person, the public one."""
        return await self._repository.find(channel_id, user_id, games)

    async def routing(self, channel_id: int, user_id: int) -> Routing:
        """For a command that must know whether `find` would have to guess."""
        return await self._repository.routing(channel_id, user_id)

    async def played_by(self, user_id: int) -> list[AnyTable]:
        """The open tables at which a person is playing, as far as they can be read."""
        tables = []
        for table_id in await self._store.games.ids_naming(user_id, playing_only=True):
            with suppress(Refusal):
                tables.append(await self.load(table_id))
        return tables

    async def public_in_server(self, guild_id: int) -> list[AnyTable]:
        """A server's open public tables, the oldest first, as far as they can be read."""
        return await self._repository.public_in_server(guild_id)

    def playing(self, table: AnyTable) -> list[int]:
        """The people who have a seat at an open table, and have not given it up."""
        return playing(self.games[table.game], table)

    def free_seats(self, table: AnyTable) -> int:
        """How many seats of a lobby are open to anybody."""
        if not table.in_lobby or table.awaited:
            return 0
        return max(self.games[table.game].engine.seats(table.options)) - len(table.seats)

    def waits_for(self, table: AnyTable, user_id: int) -> bool:
        """Whether an open table cannot go on until this person acts."""
        engine = self.games[table.game].engine
        if table.state is None:
            return user_id in table.awaited
        return isinstance(engine, AwaitsSeats) and table.seat_of(user_id) in engine.awaited(table.state)

    async def views(self, table: AnyTable) -> list[Any]:
        """The public view after every action."""
        game, log = self.games[table.game], await self._store.games.log(table.id)
        return [game.engine.view(state, None) for state in replayed(game, log)]

    def view(self, table: AnyTable, user_id: int | None) -> Any:
        """What a person may know of the game; with no seat, the public view. `None` before the deal."""
        seat = None if user_id is None else table.seat_of(user_id)
        return None if table.state is None else self.games[table.game].engine.view(table.state, seat)

    def result(self, table: AnyTable) -> Result | None:
        return None if table.state is None else self.games[table.game].engine.result(table.state)

    def legal_actions(self, table: AnyTable, user_id: int) -> Sequence[Any]:
        """The game's own actions that a person may take now."""
        if table.state is None or (table.private and user_id not in table.people):
            return []
        return self.games[table.game].engine.legal_actions(table.state, table.seat_or_next(user_id))

    def deadline(self, countdown: Countdown, guild_id: int = NO_GUILD) -> float:
        """When a countdown in that server ends; for one not yet shown, when it would if shown now."""
        return self._timekeeper.deadline(countdown, guild_id)

    def deadlines_at(self, table: AnyTable) -> dict[str, float]:
        """The `deadline` of each of a table's countdowns, by its name."""
        return {
            each.key.partition(":")[0]: self._timekeeper.deadline_at(table, each) for each in table.countdowns
        }

    def waits_out_outage(self, table: AnyTable) -> bool:
        """Whether its clocks stand still because its players cannot be heard."""
        return not (self.uptime.is_up_for(table.venue.guild_id) or self.presence.is_complete(table))

    async def summary(self, table: AnyTable) -> Summary:
        """What a finished game did to its players' records."""
        return await read_summary(self._store, self.games[table.game], table)

    async def replay(self, table: AnyTable, animate: Animate) -> bytes:
        """A finished game as a GIF, made once and then kept. Refuses a game that is not over."""
        return await self._replays.gif(self.games[table.game], table, animate)

    async def review(self, table: AnyTable) -> Review[Any]:
        """Refuses a game that is not over. It holds all secrets, so the caller decides who may see it."""
        return await self._reviews.of(self.games[table.game], table)

    async def analyse(self, work: Callable[[], T]) -> T:
        """Run a function that can be pickled in a search worker, behind the computers' turns."""
        computers = (
            game.computer for game in self.games.values() if game.computer and game.computer.searches
        )
        try:
            return await self._pool.analyse(work, next(computers, None))
        except TimeoutError:
            raise Refusal(TableReason.WORKERS_BUSY) from None

    async def has_applied(self, press: Press) -> bool:
        """Whether any process has committed this very press."""
        return await self._store.games.has_applied(press.interaction_id)

    # Opening

    async def admit(self, press: Press, opening: Opening) -> AnyTable:
        """The lobby that an opening would make, not stored. Refuses bad options and too many tables."""
        return await self._opener.admit(press, opening)

    async def open(self, press: Press, opening: Opening, daily: tuple[int, int] | None = None) -> AnyTable:
        """A new table with the caller seated. `daily` is the day and the seed of a daily puzzle."""
        return await self._opener.open(press, opening, daily)

    async def open_elsewhere(self, press: Press, opening: Opening, make_place: MakePlace) -> AnyTable:
        """As `open`, in a place that is made only once nothing can refuse the table any more."""
        return await self._opener.open_elsewhere(press, opening, make_place)

    async def open_for(self, key: str, sitters: Sequence[Sitter], opening: Opening) -> AnyTable:
        """A new table with these seats, and no press. A `key` used before gives that table as it is now."""
        return await self._opener.open_for(key, sitters, opening)

    # Acting

    async def act(self, actor: Actor, table_id: int, action: object) -> AnyTable:
        """Commit an action, and return the table after it."""
        return await self._actions.act(actor, table_id, action)

    async def act_in_channel(
        self,
        press: Press,
        channel_id: int,
        action: object,
        games: Collection[str] | None = None,
        public_only: bool = False,
    ) -> AnyTable:
        """`find` and `act` in one, so that the look-up does not cost the press its place in a race.

        `action` may be a function that makes the action from the table that was found.
        """
        return await self._actions.act_in_channel(press, channel_id, action, games, public_only)

    async def act_unasked(self, table_id: int, action: object, actor: Actor = None) -> None:
        """Act with nobody waiting for an answer: subscribers show the change, and a refusal is ignored."""
        with suppress(Refusal):
            table = await self.act(actor, table_id, action)
            if isinstance(actor, Press):  # Its front end expects an answer to show it, and there is none.
                self._feed.repeat(table)

    def decide(self, actor: Actor, table: AnyTable, action: object) -> Change:
        """What an action would do, without doing it. Raises `RefusedAt` as `act` would."""
        return self._actions.decide(actor, table, action)

    def leaving_is_rated(self, press: Press, table: AnyTable) -> bool:
        """Whether leaving now would count for the person's rating. Refuses one who cannot leave."""
        if press.user_id not in self.playing(table):
            self.decide(press, table, Leave())  # For its refusal.
        engine, seat = self.games[table.game].engine, table.seat_or_next(press.user_id)
        if not table.can_be_rated or table.seats[seat].late:
            return False
        result = table.state and engine.result(engine.apply(table.state, seat, Leave()).state)
        return not (result and result.too_short)

    async def close_all(self, table_ids: Iterable[int], closing: Closing) -> None:
        for table_id in table_ids:
            await self.act_unasked(table_id, Close(closing))

    async def close_channel(self, channel_id: int) -> None:
        """Close the tables of a channel that is gone."""
        await self.close_all(await self._store.games.ids_open_in_channel(channel_id), Closing.PLACE_GONE)

    async def close_server(self, guild_id: int) -> None:
        """Close the tables of a server that has removed the bot."""
        await self.close_all(await self._store.games.ids_open_in_guild(guild_id), Closing.PLACE_GONE)

    async def close_lost_servers(self, has_bot: Callable[[int], bool]) -> None:
        """Close what a removal left open, since the bot was down at the time or stopped soon after."""
        games = self._store.games
        for guild_id in await games.servers_with_open_tables(self._store.shards):
            for table_id in () if has_bot(guild_id) else await games.ids_open_in_guild(guild_id):
                with suppress(Refusal):
                    if not (has_bot(guild_id) or (await self.load(table_id)).venue.answers_only):
                        await self.act(None, table_id, Close(Closing.PLACE_GONE))

    async def forget(self, user_id: int) -> None:
        """Leave a person's games, make their seats anonymous, and delete their records and private tables.

        Refuses while they have a table of a game that this process does not know.
        """
        await forget(self._store, self._repository, self.act_unasked, user_id, self.clock.now())

    # Showing

    def subscribe(self, subscriber: Subscriber, posts: bool = False) -> Callable[[], None]:
        """Hear of every commit in this process. Returns a function that ends the subscription.

        With `posts`, a version is repeated to the subscriber until `shown` has recorded a post of it, even
        if another front end has shown it.
        """
        return self._feed.subscribe(subscriber, posts)

    async def mark_shown(self, table_id: int, version: int) -> None:
        """Say that players can see a version, which starts its clocks. Only the first such word counts."""
        await self._timekeeper.mark_shown(table_id, version)

    def follow_clocks(self, follower: Callable[[AnyTable], None]) -> None:
        """Be given each table whose clocks have been started, or set anew. There is one such follower."""
        self._timekeeper.on_shown = follower

    async def shown(self, table: AnyTable, posts: Posts) -> bool:
        """As `mark_shown`, and store the messages that show it. If False, load the table and say it again."""
        return await self._timekeeper.record_posts(table, posts)

    async def postpone(self, table: AnyTable, posts: Posts, seconds: float) -> None:
        """Store the messages of an unfinished post, and have the version repeated after that many seconds."""
        await self._timekeeper.postpone(table, posts, seconds)

    # Jobs

    def handle_jobs(self, kind: str, handler: JobHandler, claim_seconds: float = CLAIM_SECONDS) -> None:
        """Run this kind's jobs with `handler`, each at least once. A second run must be harmless.

        A run that a crash cut short is repeated `claim_seconds` after it began.
        """
        self.deadlines.jobs.handle(kind, handler, claim_seconds)

    async def schedule(self, job: Job, at: float) -> None:
        """Store a job to run at a time, in place of any that has its kind and key."""
        await self.deadlines.jobs.schedule(job, at)

    def expect(self, job: Job, at: float) -> None:
        """In place of `schedule`, for a job that the caller has stored in a transaction of its own."""
        self.deadlines.jobs.expect(job, at)
