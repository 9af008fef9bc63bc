"""What a stored notice about a table comes to now: whether it holds, what it says, and until when."""

from typing import NamedTuple

from bot.community.notices.inbox import Inbox
from bot.store.people.notices import Notice, NoticeKind
from bot.store.records.periods import DAY_SECONDS
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue

LAST_CALL_SHARE = 1 / 4
NEWS_SECONDS = 3 * DAY_SECONDS
"""How long a message stays that nothing else makes outdated."""
_LIVE_NEWS_SECONDS = 3600
_CHECK_SECONDS = 60


class Line(NamedTuple):
    notice: Notice
    table: AnyTable
    kind: NoticeKind | None
    """`None` while there is nothing to say yet."""
    changes_at: float | None

    @property
    def key(self) -> str:
        return key_of(self.notice, self.kind)

    @property
    def is_in_channel(self) -> bool:
        """Whether another message tells it there, so that it is only for somebody who wants DMs."""
        return self.kind is NoticeKind.PAIRED

    @property
    def venue(self) -> Venue:
        return self.table.venue

    @property
    def audience(self) -> int:
        """Only a thread that the bot has opened is known to be as public as its channel."""
        is_bots_thread = self.table.announced or self.table.tournament
        return self.venue.outer_channel_id if is_bots_thread else self.venue.channel_id


def line_of(tables: Tables, notice: Notice, table: AnyTable, inbox: Inbox, now: float) -> Line | None:
    """`None` once the notice is outdated."""
    is_call = notice.kind in (NoticeKind.TURN, NoticeKind.LAST_CALL)
    return (_call_to_play if is_call else _news)(tables, notice, table, inbox, now)


def _call_to_play(tables: Tables, notice: Notice, table: AnyTable, inbox: Inbox, now: float) -> Line | None:
    deadline = tables.timekeeper.announced_deadline(table)
    if deadline is None or not tables.waits_for(table, notice.user_id):
        return None
    turn_seconds = tables.games[table.game].turn_time(table.options, table.venue) or 0
    last_call_at = deadline - LAST_CALL_SHARE * turn_seconds
    if now >= last_call_at or inbox.told_at(key_of(notice, NoticeKind.LAST_CALL)):
        # An outage may move the deadline, and the message must not go on showing one that has passed.
        return Line(notice, table, NoticeKind.LAST_CALL, deadline if now < deadline else now + _CHECK_SECONDS)
    return Line(notice, table, NoticeKind.TURN if notice.kind == NoticeKind.TURN else None, last_call_at)


def _news(tables: Tables, notice: Notice, table: AnyTable, inbox: Inbox, now: float) -> Line | None:
    kind, seat = NoticeKind(notice.kind), table.seat_of(notice.user_id)
    if seat is None or table.seats[seat].acted_at > notice.at:
        return None
    has_come = kind in (NoticeKind.ACCEPTED, NoticeKind.JOINED)
    if has_come and notice.other_id not in table.people:
        return None
    if table.closing and (has_come or kind in (NoticeKind.SEAT_LOST, NoticeKind.PAIRED)):
        return None
    if tables.is_unhurried(table):
        ends = changes_at = (inbox.told_at(key_of(notice, kind)) or now) + NEWS_SECONDS
    else:  # A live move makes no job due, which keeps it quick. So the job looks by itself.
        ends = notice.at + _LIVE_NEWS_SECONDS
        changes_at = ends if table.closing else min(ends, now + _CHECK_SECONDS)
    return Line(notice, table, kind, changes_at) if now < ends else None


def key_of(notice: Notice, kind: NoticeKind | None) -> str:
    return f"{kind}:{notice.subject_id}:{notice.serial}"
