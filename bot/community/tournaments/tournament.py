"""A tournament as it is stored. Field names are the stored format: add fields with defaults, never rename."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.community.tournaments.match import NOBODY, Match
from bot.store.records.periods import DAY_SECONDS
from bot.tables.table import Post, Posts, Venue
from bot.tables.timing.uptime import Uptime

MOST_ENTRANTS = 200
PODIUM = 3
REMINDER_SECONDS = 900
STANDINGS_SLOT, PODIUM_SLOT = "standings_post", "podium_post"


class Format(StrEnum):
    ARENA = "arena"
    """For a set time, whoever is free is paired again."""
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Repeat(StrEnum):
    WEEKLY = "weekly"
    MONTHLY = "monthly"


@dataclass(frozen=True, slots=True)
class Series:
    repeat: Repeat
    first_at: float
    """Each event starts at the same hour in `zone` as this one."""
    zone: str
    unattended: int = 0
    """How many events in a row nobody entered, before this one."""


class Status(StrEnum):
    ACTIVE = "active"
    PAUSED = "paused"
    """They did not turn up for a game."""
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int
    name: str
    language: str
    free_since: float
    status: Status = Status.ACTIVE
    points: int = 0
    wins: int = 0
    games: int = 0
    last_opponents: tuple[int, ...] = ()
    opponents_points: int = 0
    reached: int = 0
    """In a knockout: the latest round that they have got into. The winner is one past the final."""


@dataclass(frozen=True, slots=True)
class Pairing:
    """A game whose result has not been counted yet."""

    number: int
    players: tuple[int, ...]
    thread_id: int
    table_id: int | None = None
    """`None` until its table is known to be open."""
    match: int | None = None
    """In a round: the number of the match that it decides."""


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    game: str
    venue: Venue
    minutes: int
    starts_at: float
    version: int = 0
    began_at: float | None = None
    closed_at: float | None = None
    """When pairing ended. The games that were running may still finish."""
    ended_at: float | None = None
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    games_paired: int = 0
    voided: tuple[int, ...] = ()
    threads: tuple[int, ...] = ()
    threads_opened: int = 0
    threads_wanted: int = 0
    threads_refused: bool = False
    standings_post: Post | None = None
    podium_post: Post | None = None
    """Formats before 9 have these two in place of `posts`. A message id of 0 means that it is pending."""
    short_of_threads: bool = False
    """People could be paired if there were more."""
    threads_claimed_until: float = 0
    """One process is asking Discord for a thread, and no other may before this time."""
    threads_resume_at: float = 0
    """Discord has said that it opens no thread before this time."""
    posts: Posts | None = None
    format: Format = Format.ARENA
    name: str = ""
    slot: int = 0
    """Which of its server's places for events it holds until it ends."""
    series: Series | None = None
    role_id: int | None = None
    """The winner's prize."""
    role_refused: bool = False
    ping_id: int | None = None
    organiser_id: int | None = None
    """Kept only with a role or a ping, which the bot uses only while this person could."""
    reminded_at: float | None = None
    rounds_asked: int | None = None
    days: int = 0
    """How long a league's round lasts. With 0, games start by themselves."""
    rounds: int = 0
    """Fixed at the start, as are the seeds."""
    seeds: tuple[int, ...] = ()
    round: int = 0
    round_began_at: float = 0
    matches: tuple[Match, ...] = ()
    """Those of all rounds so far. A match's number is its index."""

    @property
    def has_rounds(self) -> bool:
        return self.format is not Format.ARENA

    @property
    def round_matches(self) -> list[Match]:
        return [match for match in self.matches if match.round == self.round]

    @property
    def open_matches(self) -> list[Match]:
        return [match for match in self.round_matches if not match.decision]

    @property
    def matches_in_threads(self) -> list[Match]:
        """Those that need one. A league's keep theirs to the round's end, to show the result."""
        return [each for each in self.round_matches if not each.decision or (self.days and each.thread_id)]

    @property
    def all_posts(self) -> Posts:
        """The record of its messages, in whichever format it was stored."""
        old = {STANDINGS_SLOT: self.standings_post, PODIUM_SLOT: self.podium_post}
        return self.posts or Posts(messages={slot: post for slot, post in old.items() if post})

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.status is Status.ACTIVE]

    @property
    def free(self) -> list[Entrant]:
        playing = {user_id for pairing in self.pairings for user_id in pairing.players}
        return [entrant for entrant in self.active if entrant.user_id not in playing]

    @property
    def free_threads(self) -> list[int]:
        in_use = {pairing.thread_id for pairing in self.pairings}
        in_use |= {match.thread_id or 0 for match in self.matches_in_threads}
        return [thread_id for thread_id in self.threads if thread_id not in in_use]

    @property
    def threads_lacking(self) -> int:
        return 0 if self.closed_at else max(0, self.threads_wanted - len(self.threads))

    @property
    def standings(self) -> list[tuple[int, Entrant]]:
        """The best first, each with a rank that equals share."""
        ranked: list[tuple[int, Entrant]] = []
        for place, entrant in enumerate(sorted(self.entrants, key=self._merit, reverse=True), 1):
            is_tied = ranked and self._merit(ranked[-1][1]) == self._merit(entrant)
            ranked.append((ranked[-1][0] if is_tied else place, entrant))
        return ranked

    @property
    def podium(self) -> list[tuple[int, Entrant]]:
        """Empty until the end, for a knockout that has no winner, and where only byes have scored."""
        top = [(rank, each) for rank, each in self.standings if rank <= PODIUM and self.ended_at]
        if self.format is Format.KNOCKOUT:
            return top if top and top[0][1].reached > self.rounds else []
        met = [each for each in self.matches if NOBODY not in each.players]
        is_earned = not self.has_rounds or any(any(each.points) for each in met)
        return [(rank, each) for rank, each in top if each.points and is_earned]

    @property
    def winners(self) -> list[Entrant]:
        return [entrant for rank, entrant in self.podium if rank == 1]

    def _merit(self, entrant: Entrant) -> tuple[int, ...]:
        if self.format is Format.KNOCKOUT:
            return (entrant.reached,)
        return entrant.points, entrant.opponents_points if self.has_rounds else entrant.wins

    def closes_at(self, uptime: Uptime) -> float:
        """When an arena's pairing or a league's round ends. The bot's downtime does not count."""
        if self.days:
            return uptime.deadline(self.round_began_at, self.days * DAY_SECONDS, self.venue.guild_id)
        return uptime.deadline(self.began_at or self.starts_at, 60 * self.minutes, self.venue.guild_id)

    def table_key(self, pairing_number: int) -> str:
        return f"tournament:{self.id}:{pairing_number}"

    def match_of(self, user_id: int, round_number: int | None = None) -> Match | None:
        """In that round, or else in the current one."""
        wanted = round_number or self.round
        return next((each for each in self.matches if each.round == wanted and user_id in each.players), None)

    def is_active(self, user_id: int) -> bool:
        entrant = self.entrant(user_id)
        return entrant is not None and entrant.status is Status.ACTIVE

    def may_join(self, user_id: int | None) -> bool:
        """Whether the person would still get a game; with `None`, whether a newcomer would."""
        if self.closed_at or not self.round:
            return not self.closed_at
        match = self.match_of(user_id) if user_id else None
        if match and not match.decision:
            return True
        is_in = self.format is Format.SWISS or (match is not None and match.goes_on == user_id)
        return is_in and self.round < self.rounds

    def is_playing(self, match: Match) -> bool:
        return any(pairing.match == match.number for pairing in self.pairings)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def pairing_of(self, user_id: int) -> Pairing | None:
        return next((pairing for pairing in self.pairings if user_id in pairing.players), None)

    def with_entrants(self, user_ids: Collection[int], change: Callable[[Entrant], Entrant]) -> "Tournament":
        entrants = tuple(change(each) if each.user_id in user_ids else each for each in self.entrants)
        return replace(self, entrants=entrants)

    def with_entrant(self, user_id: int, /, **fields: Any) -> "Tournament":
        return self.with_entrants([user_id], lambda entrant: replace(entrant, **fields))

    def with_matches(self, *changed: Match) -> "Tournament":
        by_number = {match.number: match for match in changed}
        return replace(self, matches=tuple(by_number.get(each.number, each) for each in self.matches))

    def with_pairings(self, new: Iterable[Pairing]) -> "Tournament":
        """Adds them, with the next numbers."""
        added = [replace(each, number=number) for number, each in enumerate(new, self.games_paired + 1)]
        return replace(self, pairings=(*self.pairings, *added), games_paired=self.games_paired + len(added))

    def without_pairing(self, number: int) -> "Tournament":
        return replace(self, pairings=tuple(each for each in self.pairings if each.number != number))

    def without_thread(self, thread_id: int) -> "Tournament":
        moved = (replace(each, thread_id=None) for each in self.round_matches if each.thread_id == thread_id)
        return replace(self.with_matches(*moved), threads=_without(self.threads, thread_id))

    def without_person(self, user_id: int) -> "Tournament":
        """Removes them from the entrants, the pairings and the others' last opponents."""
        return replace(
            self,
            entrants=tuple(
                replace(each, last_opponents=_without(each.last_opponents, user_id))
                for each in self.entrants
                if each.user_id != user_id
            ),
            pairings=tuple(replace(each, players=_without(each.players, user_id)) for each in self.pairings),
        )

    def forgetting(self, user_id: int) -> "Tournament":
        """Without the person's id and name. Their results stay, as does their place once it is final."""
        paired = (each for match in self.matches for each in match.players)
        unnamed = min([NOBODY, *self.seeds, *paired, *(each.user_id for each in self.entrants)]) - 1

        def hidden(ids: tuple[int, ...]) -> Any:
            return tuple(unnamed if each == user_id else each for each in ids)

        kept = self.with_entrant(user_id, user_id=unnamed, name="", language="") if self.ended_at else self
        return replace(
            kept.without_person(user_id),
            organiser_id=None if self.organiser_id == user_id else self.organiser_id,
            seeds=hidden(self.seeds),
            matches=tuple(
                replace(each, players=hidden(each.players), goes_on=hidden((each.goes_on,))[0])
                for each in self.matches
            ),
        )


def with_fields(**fields: Any) -> Callable[[Tournament], Tournament]:
    """A change for `Tournaments.change`."""
    return lambda tournament: replace(tournament, **fields)


def _without(ids: tuple[int, ...], unwanted: int) -> tuple[int, ...]:
    return tuple(each for each in ids if each != unwanted)
