"""Why the community's services may refuse."""

from enum import StrEnum

from bot.engines.protocol import Refusal
from bot.tables.requests import Press


class CommunityReason(StrEnum):
    NEEDS_MODERATOR = "needs-moderator"
    NOT_PLAYING_HERE = "not-playing-here"
    ALREADY_BANNED = "already-banned"
    NOT_BANNED = "not-banned"
    NO_RATING = "no-rating"
    NO_SUCH_GAME = "no-such-game"
    NO_RESULT = "no-result"
    DAILY_USED = "daily-used"
    ALREADY_SHARED = "already-shared"
    GAME_GONE = "game-gone"
    OTHER_SERVERS_GAME = "other-servers-game"
    PRIVATE_GAME = "private-game"
    DAILY_NOT_FINISHED = "daily-not-finished"
    NO_SUCH_STEP = "no-such-step"
    NO_TOURNAMENT = "no-tournament"
    NO_SUCH_TOURNAMENT = "no-such-tournament"
    TOO_MANY_TOURNAMENTS = "too-many-tournaments"
    OUT_OF_RANGE = "out-of-range"
    NOT_FOR_FORMAT = "not-for-format"
    TWO_STARTS = "two-starts"
    START_UNREADABLE = "start-unreadable"
    START_AMBIGUOUS = "start-ambiguous"
    START_AT_CLOCK_CHANGE = "start-at-clock-change"
    START_IS_PAST = "start-is-past"
    START_TOO_FAR = "start-too-far"
    TOO_LATE_TO_JOIN = "too-late-to-join"
    NO_OPEN_PAIRING = "no-open-pairing"
    NO_PAIRING = "no-pairing"
    NO_ROUNDS = "no-rounds"
    ROUND_IS_ON = "round-is-on"
    ROUND_IS_OVER = "round-is-over"
    TOURNAMENT_FULL = "tournament-full"
    TOURNAMENT_STARTED = "tournament-started"
    TOURNAMENT_CLOSED = "tournament-closed"
    TOO_FEW_ENTRANTS = "too-few-entrants"
    ALREADY_ENTERED = "already-entered"
    NOT_ENTERED = "not-entered"
    LIVE_IS_OFF = "live-is-off"
    NOT_PLAYED_LIVE = "not-played-live"
    LINK_SPENT = "link-spent"
    SESSION_ENDED = "session-ended"
    TIMED_OUT = "timed-out"
    NOT_A_MEMBER = "not-a-member"
    VOIDED = "voided"
    SHARING_IS_FOR_PLAYERS = "sharing-is-for-players"
    DEAL_IS_SECRET = "deal-is-secret"
    SHARE_IN_CHAT = "share-in-chat"
    DUEL_IS_SECRET = "duel-is-secret"
    UNKNOWN_TIME_ZONE = "unknown-time-zone"
    AWAY_TOO_LONG = "away-too-long"
    AWAY_TOO_OFTEN = "away-too-often"


def require_moderator(press: Press, *guild_ids: int) -> None:
    """Refuses anybody who is not a moderator of each of these servers."""
    if not (press.moderator and all(map(press.is_from, guild_ids))):
        raise Refusal(CommunityReason.NEEDS_MODERATOR)
