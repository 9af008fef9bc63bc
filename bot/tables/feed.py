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
    """It is sent again because it has not been shown, as after a crash or a failed post."""


Subscriber = Callable[[Update], Awaitable[None]]


@dataclass(slots=True, eq=False)
class _Subscription:
    subscriber: Subscriber
    posts: bool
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

    def subscribe(self, subscriber: Subscriber, posts: bool) -> Callable[[], None]:
        subscription = _Subscription(subscriber, posts)
        self._subscriptions.append(subscription)

        def unsubscribe() -> None:
            self._subscriptions = [each for each in self._subscriptions if each is not subscription]
            for queue in subscription.queues.values():
                queue.clear()

        return unsubscribe

    def owes_post(self, table: AnyTable, now: float) -> bool:
        """Whether a subscriber keeps posts, and has none of this version or has asked for another look."""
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

    def _enqueue(self, subscription: _Subscription, update: Update) -> None:
        table_id = update.table.id
        if table_id not in subscription.queues:
            subscription.queues[table_id] = deque(maxlen=MOST_WAITING)
            self._tasks.spawn(_deliver(subscription, table_id))
        subscription.queues[table_id].append(update)


def _is_on_its_way(subscription: _Subscription, table: AnyTable) -> bool:
    # An update with a press does not count, since a front end leaves its own presses to their answers.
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
