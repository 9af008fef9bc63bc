"""What a stored notice comes to now: whether it still holds, what it says, and when that may change."""

from typing import NamedTuple

from bot.community.notices.inbox import Inbox
from bot.store.people.notices import Notice, NoticeKind
from bot.store.records.periods import DAY_SECONDS
from bot.tables.service import Tables
from bot.tables.table import AnyTable

LAST_CALL_SHARE = 1 / 4
NEWS_SECONDS = 3 * DAY_SECONDS
"""How long a message stays that nothing else makes outdated."""
_LIVE_NEWS_SECONDS = 3600


class Line(NamedTuple):
    notice: Notice
    table: AnyTable
    kind: NoticeKind | None
    """`None` while there is nothing to say yet."""
    changes_at: float | None

    @property
    def key(self) -> str:
        return _key(self.notice, self.kind)


def line_of(tables: Tables, notice: Notice, table: AnyTable, inbox: Inbox, now: float) -> Line | None:
    """`None` once the notice is outdated."""
    kind, game = NoticeKind(notice.kind), tables.games[table.game]
    if kind in (NoticeKind.TURN, NoticeKind.LAST_CALL):
        deadline = tables.timekeeper.first_deadline(table)
        if deadline is None or not tables.waits_for(table, notice.user_id):
            return None
        last_call_at = deadline - LAST_CALL_SHARE * (game.turn_time(table.options, table.venue) or 0)
        if now >= last_call_at or inbox.told_at(_key(notice, NoticeKind.LAST_CALL)):
            return Line(notice, table, NoticeKind.LAST_CALL, None)
        return Line(notice, table, kind if kind is NoticeKind.TURN else None, last_call_at)
    seat = table.seat_of(notice.user_id)
    if seat is None or table.seats[seat].acted_at > notice.at:
        return None
    if table.closing and kind in (NoticeKind.ACCEPTED, NoticeKind.JOINED):
        return None
    told_at = inbox.told_at(_key(notice, kind)) or now
    ends = told_at + (NEWS_SECONDS if game.is_unhurried(table.options) else _LIVE_NEWS_SECONDS)
    return Line(notice, table, kind, ends) if now < ends else None


def _key(notice: Notice, kind: NoticeKind | None) -> str:
    return f"{kind}:{notice.subject_id}:{notice.serial}"
