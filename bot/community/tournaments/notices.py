"""Whom a change of a tournament gives a notice. A game's start is told by its table."""

from collections.abc import Iterator

from bot.community.tournaments.match import Decision, Match
from bot.community.tournaments.tournament import Tournament
from bot.store.people.notices import Notice, NoticeChanges, NoticeKind

_Told = tuple[int, NoticeKind, int]
"""Who is told, what, and the notice's serial."""


def to_remind(tournament: Tournament) -> list[int]:
    """Until the start: those who had entered when the reminder was due."""
    if tournament.began_at or tournament.closed_at:
        return []
    return [each.user_id for each in tournament.active if each.free_since < (tournament.reminded_at or 0)]


def notices_after(before: Tournament, after: Tournament, now: float) -> NoticeChanges:
    were_reminded, are_reminded = set(to_remind(before)), set(to_remind(after))
    told: list[_Told] = [(user_id, NoticeKind.EVENT_SOON, 0) for user_id in are_reminded - were_reminded]
    readers = were_reminded - are_reminded
    for match in after.matches:
        earlier = before.matches[match.number] if match.number < len(before.matches) else None
        if match != earlier:
            told += _news(after, earlier, match, now)
            readers.update(match.people if after.days else ())
    if after.days and after.round:
        were_in, are_in = (
            {each.user_id for each in state.active if not state.closed_at} for state in (before, after)
        )
        readers |= were_in ^ are_in
    added = [
        Notice(user_id, after.id, kind.value, serial, after.venue.guild_id, now)
        for user_id, kind, serial in told
        if after.entrant(user_id)
    ]
    return NoticeChanges(added, readers.union(each.user_id for each in added))


def _news(tournament: Tournament, before: Match | None, match: Match, now: float) -> Iterator[_Told]:
    """The serial is the match's number, except for Ready, which can be told more than once."""
    is_newly_decided = before is None or (before.decision, before.points) != (match.decision, match.points)
    for user_id in match.people:
        opponent = match.opponent_of(user_id)
        if match.decision is Decision.BYE and before is None:
            yield user_id, NoticeKind.EVENT_BYE, match.number
        elif match.decision in (Decision.FORFEIT, Decision.SETTLED):
            # Whoever sat at a table that was left to them has seen it end.
            has_seen = match.decision is Decision.FORFEIT and match.tables and user_id not in match.absent
            if is_newly_decided and not has_seen:
                yield user_id, NoticeKind.EVENT_RESULT, match.number
        elif tournament.days and not (match.decision or match.is_due):
            if match.thread_id and not (before and before.thread_id):
                yield user_id, NoticeKind.EVENT_PAIRING, match.number
            if (
                before
                and before.players == match.players
                and before.ready_until(opponent) < now <= match.ready_until(opponent)
            ):
                yield user_id, NoticeKind.EVENT_READY, tournament.version
