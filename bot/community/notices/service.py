"""Runs each person's job, which decides the messages that they should have, and has those posted."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.community.notices.event_lines import EventLine, event_line_of
from bot.community.notices.inbox import BY_DM, NOWHERE, Address, Batch, Inbox
from bot.community.notices.lines import Line, line_of
from bot.community.preferences import is_night
from bot.community.tournaments.service import Tournaments
from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.store.people.notices import NOTICES_JOB, Notice, NoticeKind, NoticeStore
from bot.store.people.preferences import Notify, Preferences
from bot.store.records.periods import DAY_SECONDS
from bot.store.store import Store
from bot.tables.requests import TableReason
from bot.tables.service import Tables
from bot.tables.table import Posts
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.timing.jobs import TryLater

CLOSED_DMS_SECONDS = DAY_SECONDS
_CLAIM_SECONDS = 15
_AT_ONCE = 32
_INBOX = TypeAdapter(Inbox)

AnyLine = Line | EventLine


def read_inbox(snapshot: str | None) -> Inbox:
    return _INBOX.validate_json(snapshot) if snapshot else Inbox()


class Delivery:
    """The messages that one person should have now. A front end posts them, and saves its record here."""

    def __init__(
        self, store: NoticeStore, user_id: int, inbox: Inbox, lines: Sequence[AnyLine], silent: bool
    ) -> None:
        self.user_id = user_id
        self.inbox = inbox
        self.silent = silent
        self.lines = lines
        self._store = store
        self._stored = inbox

    def messages(self) -> dict[Batch, list[AnyLine]]:
        shown = (batch for batch in self.inbox.batches if batch.address != NOWHERE)
        return {batch: [line for line in self.lines if line.key in batch.keys] for batch in shown}

    async def save(self, posts: Posts, now: float) -> None:
        slots = {batch.slot for batch in self.inbox.batches}
        former = {slot: message_id for slot, message_id in posts.former.items() if slot in slots}
        posts = replace(posts, former=former, refused=tuple(slot for slot in posts.refused if slot in slots))
        self.inbox = replace(self.inbox, posts=posts)
        inbox = Inbox() if self.inbox.is_empty(now) else self.inbox
        if inbox != self._stored:
            snapshot = None if inbox == Inbox() else _INBOX.dump_json(inbox).decode()
            await self._store.put_inbox(self.user_id, snapshot)
            self._stored = inbox


PostNotices = Callable[[Delivery], Awaitable[None]]
"""It saves the posts before each request and at the end, and raises an error to be asked again."""


class Notices:
    def __init__(self, tables: Tables, store: Store, tournaments: Tournaments, post: PostNotices) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._store = store
        self._post = post
        tables.handle_jobs(NOTICES_JOB, self._run, _CLAIM_SECONDS, _AT_ONCE)

    async def _run(self, job: Job) -> float | None:
        user_id, now = int(job.key), self._tables.clock.now() + EARLY_ALARM_SECONDS
        inbox = read_inbox(await self._store.notices.inbox(user_id))
        preferences = await self._store.preferences.of(user_id, now)
        lines = await self._current_lines(user_id, inbox, now)
        due = [line for line in lines if line.kind]
        delivery = Delivery(self._store.notices, user_id, inbox, due, is_night(preferences, now))
        if preferences.notify is not Notify.DM:
            delivery.inbox = replace(inbox, dms_closed_until=0)
        await self._deliver(delivery, preferences, now)
        if refused := _refused_dms(delivery.inbox):  # Their notices come as mentions instead.
            kept = tuple(each for each in delivery.inbox.batches if each not in refused)
            delivery.inbox = replace(delivery.inbox, batches=kept, dms_closed_until=now + CLOSED_DMS_SECONDS)
            await self._deliver(delivery, preferences, now)
        times = (
            preferences.away_until,
            delivery.inbox.dms_closed_until,
            *(each.changes_at for each in lines),
        )
        return min((at for at in times if at and at > now), default=None)

    async def _deliver(self, delivery: Delivery, preferences: Preferences, now: float) -> None:
        addresses = {line.key: _address(line, preferences, delivery.inbox, now) for line in delivery.lines}
        delivery.inbox = delivery.inbox.holding(addresses, now)
        await self._post(delivery)

    async def _current_lines(self, user_id: int, inbox: Inbox, now: float) -> list[AnyLine]:
        """Deletes the notices that are outdated."""
        lines, outdated = [], []
        for notice in await self._store.notices.of(user_id):
            try:
                line = await self._line_of(notice, inbox, now)
            except Refusal as refusal:
                if refusal.reason is TableReason.UNKNOWN_GAME:
                    raise TryLater("a table is of a game that only a newer process has") from None
                line = None
            if line:
                lines.append(line)
            else:
                outdated.append(notice)
        await self._store.notices.remove(outdated)
        return lines

    async def _line_of(self, notice: Notice, inbox: Inbox, now: float) -> AnyLine | None:
        if self._tables.access_rules.why_blocked(notice.guild_id, notice.user_id):
            return None
        if NoticeKind(notice.kind).is_about_event:
            event = await self._tournaments.load(notice.subject_id)
            return event_line_of(notice, event, event.closes_at(self._tables.uptime), inbox, now)
        return line_of(self._tables, notice, await self._tables.load(notice.subject_id), inbox, now)


def _address(line: AnyLine, preferences: Preferences, inbox: Inbox, now: float) -> Address | None:
    """`None` while the person is away: they are told when they are back."""
    if preferences.notify is Notify.OFF or (preferences.notify is Notify.MENTION and line.is_in_channel):
        return NOWHERE
    if preferences.away_until:
        return None
    if preferences.notify is Notify.DM and inbox.dms_closed_until <= now:
        return BY_DM
    return Address(line.audience, line.venue.channel_id)


def _refused_dms(inbox: Inbox) -> list[Batch]:
    """Those that never arrived, and not those whose edit was refused."""
    refused = set(inbox.posts.refused).difference(inbox.posts.messages, inbox.posts.former)
    return [each for each in inbox.batches if each.address == BY_DM and each.slot in refused]
