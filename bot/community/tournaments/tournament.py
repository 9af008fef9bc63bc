"""A tournament as it is stored. Field names are the stored format: add fields with defaults, never rename."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.tables.table import Post, Posts, Venue

MOST_ENTRANTS = 200
LONGEST_MINUTES = 180
LONGEST_SIGN_UP_MINUTES = 24 * 60
USUAL_MINUTES = 30
USUAL_SIGN_UP_MINUTES = 10
STANDINGS_SLOT, PODIUM_SLOT = "standings_post", "podium_post"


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

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, self.wins


@dataclass(frozen=True, slots=True)
class Pairing:
    """A game whose result has not been counted yet."""

    number: int
    players: tuple[int, ...]
    thread_id: int
    table_id: int | None = None
    """`None` until its table is known to be open."""


@dataclass(frozen=True, slots=True)
class Tournament:
    """An arena: for a set time, whoever is free is paired again."""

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
        return [thread_id for thread_id in self.threads if thread_id not in in_use]

    @property
    def threads_lacking(self) -> int:
        return 0 if self.closed_at else max(0, self.threads_wanted - len(self.threads))

    @property
    def standings(self) -> list[tuple[int, Entrant]]:
        """By points and then wins, each with a rank that equals share."""
        ranked: list[tuple[int, Entrant]] = []
        for place, entrant in enumerate(sorted(self.entrants, key=lambda each: each.merit, reverse=True), 1):
            is_tied = ranked and ranked[-1][1].merit == entrant.merit
            ranked.append((ranked[-1][0] if is_tied else place, entrant))
        return ranked

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def pairing_of(self, user_id: int) -> Pairing | None:
        return next((pairing for pairing in self.pairings if user_id in pairing.players), None)

    def with_entrants(self, user_ids: Collection[int], change: Callable[[Entrant], Entrant]) -> "Tournament":
        entrants = tuple(change(each) if each.user_id in user_ids else each for each in self.entrants)
        return replace(self, entrants=entrants)

    def with_entrant(self, user_id: int, **fields: Any) -> "Tournament":
        return self.with_entrants([user_id], lambda entrant: replace(entrant, **fields))

    def without_pairing(self, number: int) -> "Tournament":
        return replace(self, pairings=tuple(each for each in self.pairings if each.number != number))

    def without_thread(self, thread_id: int) -> "Tournament":
        return replace(self, threads=_without(self.threads, thread_id))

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


def with_fields(**fields: Any) -> Callable[[Tournament], Tournament]:
    """A change for `Tournaments.change`."""
    return lambda tournament: replace(tournament, **fields)


def _without(ids: tuple[int, ...], unwanted: int) -> tuple[int, ...]:
    return tuple(each for each in ids if each != unwanted)
