"""Tells every subscriber in this process of every commit."""

import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.tables.requests import Press
from bot.tables.table import AnyTable
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.utilities.tasks import BackgroundTasks

log = logging.getLogger(__name__)

MOST_WAITING = 32
"""A subscriber that falls further behind on one table misses the oldest updates, and never the latest."""


@dataclass(frozen=True, slots=True)
class Update:
    table: AnyTable
    """As committed. Its state holds secrets, so pass only views on to players."""
    press: Press | None = None
    """The person's action that made this version, if one did."""
    repeated: bool = False
    """This version has been sent before. It may not have been shown, as after a crash or a failed post."""
    presence_changed: bool = False
    """It is repeated because a player has come to the live table, or has left it."""


Subscriber = Callable[[Update], Awaitable[None]]


@dataclass(slots=True, eq=False)
class _Subscription:
    subscriber: Subscriber
    posts: bool
    clocks: bool
    queues: dict[int, deque[Update]] = field(default_factory=dict)
    """For each table with an update being delivered, the updates that wait behind it."""
    delivering: dict[int, Update] = field(default_factory=dict)


class Feed:
    """Delivers each table's updates to each subscriber one at a time, in order.

    Deliveries run in tasks of their own, so a slow or failing one delays no action, no other subscriber and
    no other table.
    """

    def __init__(self, tasks: BackgroundTasks) -> None:
        self._tasks = tasks
        self._subscriptions: list[_Subscription] = []
        self.before_commit: Callable[[Update], None] = lambda _: None

    def subscribe(self, subscriber: Subscriber, posts: bool, clocks: bool) -> Callable[[], None]:
        subscription = _Subscription(subscriber, posts, clocks)
        self._subscriptions.append(subscription)

        def unsubscribe() -> None:
            self._subscriptions = [each for each in self._subscriptions if each is not subscription]
            for queue in subscription.queues.values():
                queue.clear()

        return unsubscribe

    def owes_post(self, table: AnyTable, now: float) -> bool:
        """Whether a subscriber with `posts` has yet to show this version, or is due to try again."""
        owed = not table.is_shown or (table.posts.retry_at or math.inf) <= now + EARLY_ALARM_SECONDS
        return owed and any(each.posts for each in self._subscriptions)

    def publish(self, update: Update) -> None:
        for subscription in self._subscriptions:
            self._enqueue(subscription, update)

    def repeat(self, table: AnyTable) -> None:
        """Send a version again: to everybody if nobody has shown it, or else to those that keep posts."""
        for subscription in self._subscriptions:
            if (subscription.posts or not table.clocks_run) and not _is_on_its_way(subscription, table):
                self._enqueue(subscription, Update(table, repeated=True))

    def tell_of_clocks(self, table: AnyTable) -> None:
        for subscription in self._subscriptions:
            if subscription.clocks:
                self._enqueue(subscription, Update(table, repeated=True))

    def tell_of_presence(self, table: AnyTable) -> None:
        for subscription in self._subscriptions:
            if subscription.posts:
                self._enqueue(subscription, Update(table, repeated=True, presence_changed=True))

    def _enqueue(self, subscription: _Subscription, update: Update) -> None:
        table_id = update.table.id
        if table_id not in subscription.queues:
            subscription.queues[table_id] = deque(maxlen=MOST_WAITING)
            self._tasks.spawn(_deliver(subscription, table_id))
        subscription.queues[table_id].append(update)


def _is_on_its_way(subscription: _Subscription, table: AnyTable) -> bool:
    # An update with a press does not count: a front end skips it, since the press's answer shows it.
    pending = [subscription.delivering.get(table.id), *subscription.queues.get(table.id, ())]
    return any(each and not each.press and each.table.version >= table.version for each in pending)


async def _deliver(subscription: _Subscription, table_id: int) -> None:
    queue = subscription.queues[table_id]
    try:
        while queue:
            update = subscription.delivering[table_id] = queue.popleft()
            try:
                await subscription.subscriber(update)
            except Exception:
                log.exception("table=%d version=%d: a subscriber failed", table_id, update.table.version)
    finally:
        del subscription.queues[table_id]
        subscription.delivering.pop(table_id, None)
