"""The table service: all that a front end or a job needs in order to play a game."""

import secrets
from collections.abc import Callable, Collection, Coroutine, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.engines.protocol import Leave, Refusal, Result
from bot.players.pool import SearchPool
from bot.players.review import Review
from bot.store.jobs import Job
from bot.store.schema import NO_GUILD
from bot.store.store import Store
from bot.tables.acting.access_rules import AccessRules
from bot.tables.acting.actions import ActionRunner
from bot.tables.acting.limits import LimitChecker, Limits
from bot.tables.acting.opener import MakePlace, TableOpener
from bot.tables.acting.routing import Routing
from bot.tables.deciding.changes import Change, awaited_people, playing, playing_or_invited, replayed
from bot.tables.feed import Feed, Subscriber, Update
from bot.tables.finished.replays import Animate, Replays
from bot.tables.finished.reviews import Reviews
from bot.tables.finished.summary import Summary, read_summary
from bot.tables.game import Game
from bot.tables.platform import Platform
from bot.tables.repository import TableRepository
from bot.tables.requests import Actor, Opening, Press, TableReason
from bot.tables.table import AnyTable, Countdown, Posts, Sitter
from bot.tables.timing.clock import Clock
from bot.tables.timing.jobs import CLAIM_SECONDS, JobHandler
from bot.tables.timing.presence import Presence
from bot.tables.timing.timekeeper import Timekeeper
from bot.tables.timing.uptime import Uptime
from bot.tables.utilities.tasks import BackgroundTasks

T = TypeVar("T")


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
        platform: Platform | None = None,
    ) -> None:
        tasks, checker, window = BackgroundTasks(), LimitChecker(limits, store.games), pacing.race_window
        platform = platform or Platform()
        self.clock = clock
        self.limits = limits
        self.new_seed = new_seed
        self.heavy_work_for = checker.heavy_work_for
        self.uptime = Uptime(store.uptime, clock, platform, longest_gap=3 * pacing.sweep_seconds)
        self.access_rules = AccessRules(store, clock, platform)
        self._store = store
        self._pool = pool
        self._tasks = tasks
        self._feed = Feed(tasks)
        self._repository = repository = TableRepository(
            store, games, self.uptime, self._feed, lambda job, at: self.deadlines.jobs.expect(job, at)
        )
        self.games: Mapping[str, Game] = repository.games
        self.time_played = repository.time_played
        self.presence = Presence(repository, self._feed, clock, tasks)
        self._opener = TableOpener(repository, store.games, checker, self.access_rules, clock, new_seed)
        self._actions = ActionRunner(
            repository, checker, self.access_rules, self.presence, clock, window, new_seed
        )
        self.timekeeper = Timekeeper(
            store,
            repository,
            self._actions,
            self._feed,
            pool,
            self.uptime,
            self.presence,
            tasks,
            window,
            pacing.sweep_seconds,
        )
        self.deadlines = self.timekeeper.deadlines
        self._replays = Replays(store.games, clock)
        self._reviews = Reviews(store.games, self.analyse)

    async def start(self) -> None:
        """Begin running deadlines and jobs."""
        await self.uptime.load()
        self.deadlines.start()

    async def stop(self) -> None:
        """Start no more deadlines or jobs, and wait for those that are running and for the subscribers."""
        self.presence.stop()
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
        return (await self._repository.routing(channel_id, user_id, games)).choose()

    async def routing(self, channel_id: int, user_id: int) -> Routing:
        """The open tables that a person can see in a channel, for a command that may have to ask which."""
        return await self._repository.routing(channel_id, user_id)

    async def played_by(self, user_id: int, or_invited: bool = False) -> list[AnyTable]:
        """The open tables at which a person is playing, without any that is unreadable."""
        games, tables = self._store.games, []
        for table_id in await (
            games.ids_open_mentioning(user_id)
            if or_invited
            else games.ids_mentioning(user_id, playing_only=True)
        ):
            with suppress(Refusal):
                tables.append(await self.load(table_id))
        return [each for each in tables if not or_invited or user_id in self.playing_or_invited(each)]

    async def public_in_server(self, guild_id: int) -> list[AnyTable]:
        """A server's open public tables, the oldest first, without any that is unreadable."""
        return await self._repository.public_in_server(guild_id)

    def playing(self, table: AnyTable) -> list[int]:
        """The people who have a seat at an open table, and have not given it up."""
        return playing(self.games[table.game], table)

    def playing_or_invited(self, table: AnyTable) -> list[int]:
        return playing_or_invited(self.games[table.game], table)

    def is_unhurried(self, table: AnyTable) -> bool:
        """Whether its players need not be online together."""
        return self.games[table.game].is_unhurried(table.options)

    def free_seats(self, table: AnyTable) -> int:
        """How many seats of a lobby or a duel are open to anybody."""
        game = self.games[table.game]
        if table.closing or table.awaited or not (table.in_lobby or game.is_duel):
            return 0
        return max(game.engine.seats(table.options)) - len(table.seats)

    def waits_for(self, table: AnyTable, user_id: int) -> bool:
        """Whether an open table cannot go on until this person acts."""
        return user_id in awaited_people(self.games[table.game], table)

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
        since = self.clock.now() if countdown.since is None else countdown.since
        return self.uptime.deadline(since, countdown.seconds, guild_id)

    def deadlines_at(self, table: AnyTable) -> dict[str, float]:
        """The `deadline` of each of a table's countdowns, by its name."""
        return {
            each.key.partition(":")[0]: self.timekeeper.deadline_at(table, each) for each in table.countdowns
        }

    def waits_out_outage(self, table: AnyTable) -> bool:
        """Whether a table's clocks stand still because its players' actions cannot arrive."""
        return not (self.uptime.is_up_for(table.venue.guild_id) or self.presence.is_complete(table))

    async def summary(self, table: AnyTable) -> Summary:
        """What a finished game did to its players' records."""
        return await read_summary(self._store, self.games[table.game], table)

    async def replay(self, table: AnyTable, animate: Animate) -> bytes:
        """A finished game as a GIF, made once and then kept. Refuses a game that is not over."""
        return await self._replays.gif(self.games[table.game], table, animate)

    async def review(self, table: AnyTable) -> Review[Any]:
        """Refuses a game that is not over. A review shows all goals, so the caller decides who may see it."""
        return await self._reviews.of(self.games[table.game], table)

    async def analyse(self, work: Callable[[], T]) -> T:
        """Run a picklable function in a search worker. Computers' turns go first."""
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

    async def open(self, press: Press, opening: Opening, daily: tuple[int, int] | None = None) -> AnyTable:
        """A new table with the caller seated. `daily` is the day and the seed of a daily puzzle."""
        return await self._opener.open(press, opening, daily)

    async def open_elsewhere(self, press: Press, opening: Opening, make_place: MakePlace) -> AnyTable:
        """As `open`, in a new thread, which is made only after the table has passed every check."""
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

    # Showing

    def subscribe(
        self, subscriber: Subscriber, posts: bool = False, clocks: bool = False
    ) -> Callable[[], None]:
        """Have every commit of this process delivered. Returns a function that ends the subscription.

        With `posts`, a version is repeated until it is given to `shown`, and when its players come to the
        live table or leave it. With `clocks`, it is repeated when its clocks start or are set anew.
        """
        return self._feed.subscribe(subscriber, posts, clocks)

    def before_commit(self, prepare: Callable[[Update], None]) -> None:
        """Have each version announced while it is stored. It must not be shown, as that may yet fail."""
        self._feed.before_commit = prepare

    async def mark_shown(self, table_id: int, version: int) -> None:
        """Say that players can see a version. The first front end to say so starts its clocks."""
        await self.timekeeper.mark_shown(table_id, version)

    async def shown(self, table: AnyTable, posts: Posts) -> bool:
        """As `mark_shown`, and store the table's messages. False if this copy of the table is outdated."""
        return await self.timekeeper.schedule(table.with_posts(posts), posts, posts.retry_at)

    async def postpone(self, table: AnyTable, posts: Posts, seconds: float) -> None:
        """Store the messages of an unfinished post, and have the version repeated after that many seconds."""
        await self.timekeeper.schedule(table, posts, retry_at=self.clock.now() + seconds)

    # Jobs

    def handle_jobs(
        self, kind: str, handler: JobHandler, claim_seconds: float = CLAIM_SECONDS, at_once: int | None = None
    ) -> None:
        """Run this kind's jobs with `handler`, each at least once. A second run must be harmless.

        A run that a crash cut short is repeated `claim_seconds` after it began. A kind whose jobs can
        fall due by the thousand says how many may run `at_once`, and then holds up no other kind.
        """
        self.deadlines.jobs.handle(kind, handler, claim_seconds, at_once)

    async def schedule(self, job: Job, at: float) -> None:
        """Store a job to run at a time, in place of any that has its kind and key."""
        await self.deadlines.jobs.schedule(job, at)
