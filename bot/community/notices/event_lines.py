"""What a stored notice about a tournament comes to now."""

from dataclasses import replace
from typing import NamedTuple

from bot.community.notices.inbox import Inbox
from bot.community.notices.lines import LAST_CALL_SHARE, NEWS_SECONDS, key_of
from bot.community.tournaments.match import Match
from bot.community.tournaments.notices import to_remind
from bot.community.tournaments.tournament import Format, Tournament
from bot.store.people.notices import Notice, NoticeKind
from bot.store.records.periods import DAY_SECONDS
from bot.tables.table import Venue


class EventLine(NamedTuple):
    notice: Notice
    event: Tournament
    kind: NoticeKind
    changes_at: float | None
    match: Match | None = None
    ends: float = 0
    """When the round ends."""

    @property
    def key(self) -> str:
        return key_of(self.notice, self.kind)

    @property
    def is_in_channel(self) -> bool:
        """The reminder mentions everybody at once. A mention for each of a knockout's byes would bury it."""
        is_live_knockout = self.event.format is Format.KNOCKOUT and not self.event.days
        return self.kind is NoticeKind.EVENT_SOON or (self.kind is NoticeKind.EVENT_BYE and is_live_knockout)

    @property
    def venue(self) -> Venue:
        """The thread of the reader's pairing, or else the event's channel."""
        venue, match = self.event.venue, self.event.match_of(self.notice.user_id)
        if match is None or match.thread_id not in self.event.threads:
            return venue
        return replace(venue, channel_id=match.thread_id, parent_id=venue.channel_id)

    @property
    def audience(self) -> int:
        return self.event.venue.channel_id


def event_line_of(
    notice: Notice, event: Tournament, ends: float, inbox: Inbox, now: float
) -> EventLine | None:
    """`None` once the notice is outdated."""
    kind, user_id = NoticeKind(notice.kind), notice.user_id
    if kind is NoticeKind.EVENT_SOON:
        return EventLine(notice, event, kind, None) if user_id in to_remind(event) else None
    if kind in (NoticeKind.EVENT_RESULT, NoticeKind.EVENT_BYE):
        match, until = (
            event.matches[notice.serial],
            (inbox.told_at(key_of(notice, kind)) or now) + NEWS_SECONDS,
        )
        is_over = kind is NoticeKind.EVENT_BYE and (event.closed_at or match.round < event.round)
        holds = match.decision and event.entrant(user_id) and now < until and not is_over
        return EventLine(notice, event, kind, until, match) if holds else None
    own = event.match_of(user_id)
    if own is None or own.decision or own.is_due or event.closed_at or not event.is_active(user_id):
        return None
    if kind is NoticeKind.EVENT_READY:
        until = own.ready_until(own.opponent_of(user_id))
        return EventLine(notice, event, kind, until, own) if now < until else None
    if own.number != notice.serial:
        return None
    last_call_at = ends - LAST_CALL_SHARE * event.days * DAY_SECONDS
    if now >= last_call_at or inbox.told_at(key_of(notice, NoticeKind.EVENT_LAST_CALL)):
        return EventLine(notice, event, NoticeKind.EVENT_LAST_CALL, None, own, ends)
    return EventLine(notice, event, kind, last_call_at, own, ends)
