"""What people can ask of a tournament."""

from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce

from bot.community.reasons import CommunityReason, require_moderator
from bot.community.tournaments.arena import Arena
from bot.community.tournaments.repository import CLAIM_SECONDS, STEP, TournamentRepository
from bot.community.tournaments.scoring import with_result_voided
from bot.community.tournaments.tournament import (
    LONGEST_MINUTES,
    LONGEST_SIGN_UP_MINUTES,
    MOST_ENTRANTS,
    Entrant,
    Status,
    Tournament,
)
from bot.engines.protocol import Refusal
from bot.store.games import Conflict
from bot.store.store import Store
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue
from bot.tables.utilities.ids import new_id


class Tournaments:
    """Announces, joins, starts and stops tournaments. A refusal changes nothing.

    A front end shows them and opens their threads, by handling the jobs `SHOW` and `ADD_THREADS`.
    """

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store.tournaments
        self._banned_in = store.banned_in
        self._repository = repository = TournamentRepository(store.tournaments, tables)
        arena = Arena(repository, tables, store.games)
        tables.handle_jobs(STEP, arena.step, CLAIM_SECONDS)
        self.load, self.latest, self.change = repository.load, repository.latest, repository.change
        self.closes_at, self._require_format = arena.closes_at, arena.format_of

    async def running(self, guild_id: int) -> Tournament | None:
        with suppress(Refusal):
            if not (tournament := await self.latest(guild_id)).ended_at:
                return tournament
        return None

    async def for_showing(self, tournament: Tournament) -> Tournament:
        """The tournament without the entrants who have been banned since it ended."""
        banned = await self._banned_in(tournament.venue.guild_id) if tournament.ended_at else []
        return reduce(Tournament.without_person, banned, tournament)

    async def announce(
        self, press: Press, game: str, venue: Venue, minutes: int, starts_in: int
    ) -> Tournament:
        """Stores a new tournament. The caller must post its sign-up."""
        require_moderator(press, venue.guild_id)
        await self._tables.access_rules.require_allowed_channel(venue)
        self._require_format(game)
        if not (1 <= minutes <= LONGEST_MINUTES and 0 <= starts_in <= LONGEST_SIGN_UP_MINUTES):
            raise Refusal(
                CommunityReason.TOURNAMENT_TIMES, minutes=LONGEST_MINUTES, wait=LONGEST_SIGN_UP_MINUTES
            )
        now = self._tables.clock.now()
        tournament = Tournament(new_id(now), game, venue, minutes, now + 60 * starts_in)
        if not starts_in:  # Not left to the first step, whose update could overtake the caller's post.
            tournament = replace(tournament, began_at=now)
        try:
            return await self._repository.save(None, tournament)
        except Conflict:
            raise Refusal(CommunityReason.TOURNAMENT_IS_ON) from None

    async def start(self, press: Press, tournament_id: int) -> Tournament:
        """Begin before the announced time."""

        def begun(tournament: Tournament) -> Tournament:
            require_moderator(press, tournament.venue.guild_id)
            _require_open(tournament)
            if tournament.began_at:
                raise Refusal(CommunityReason.TOURNAMENT_STARTED)
            if len(tournament.active) < 2:
                raise Refusal(CommunityReason.TOO_FEW_ENTRANTS)
            return replace(tournament, began_at=self._tables.clock.now())

        return await self.change(tournament_id, begun)

    async def stop(self, press: Press, guild_id: int) -> Tournament:
        require_moderator(press, guild_id)
        return await self.close((await self.latest(guild_id)).id)

    async def close(self, tournament_id: int) -> Tournament:
        """End pairing now. The games that are running still count."""

        def closed(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            return replace(tournament, closed_at=self._tables.clock.now())

        return await self.change(tournament_id, closed)

    async def join(self, press: Press, tournament_id: int) -> Tournament:
        """Enter, or come back after a pause or a withdrawal."""
        guild_id = (await self.load(tournament_id)).venue.guild_id
        await self._tables.access_rules.require_unbanned(guild_id, press.user_id)

        def joined(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            entrant, now = tournament.entrant(press.user_id), self._tables.clock.now()
            if entrant and entrant.status is Status.ACTIVE:
                raise Refusal(CommunityReason.ALREADY_ENTERED)
            if entrant:
                return tournament.with_entrant(
                    press.user_id, status=Status.ACTIVE, name=press.name, free_since=now
                )
            if len(tournament.entrants) >= MOST_ENTRANTS:
                raise Refusal(CommunityReason.TOURNAMENT_FULL, limit=MOST_ENTRANTS)
            newcomer = Entrant(press.user_id, press.name, press.language, now)
            return replace(tournament, entrants=(*tournament.entrants, newcomer))

        return await self.change(tournament_id, joined)

    async def withdraw(self, user_id: int, tournament_id: int) -> Tournament:
        """Stops pairing a person. Their points stay, and so does their running game."""

        def withdrawn(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            entrant = tournament.entrant(user_id)
            if entrant is None or entrant.status is Status.WITHDRAWN:
                raise Refusal(CommunityReason.NOT_ENTERED)
            if entrant.games or tournament.pairing_of(user_id):
                return tournament.with_entrant(user_id, status=Status.WITHDRAWN)
            return tournament.without_person(user_id)

        return await self.change(tournament_id, withdrawn)

    async def add_thread(self, tournament_id: int, thread_id: int) -> Tournament:
        def added(tournament: Tournament) -> Tournament:
            threads = tuple(dict.fromkeys((*tournament.threads, thread_id)))
            return replace(
                tournament,
                threads=threads,
                threads_opened=tournament.threads_opened + 1,
                threads_refused=False,
                threads_claimed_until=0,
                threads_resume_at=0,
            )

        return await self.change(tournament_id, added)

    async def remove(self, user_id: int, tournament_id: int) -> None:
        """Take a person out of the standings."""
        await self.change(tournament_id, lambda tournament: tournament.without_person(user_id))

    async def forget(self, user_id: int) -> None:
        for tournament_id in await self._store.ids_mentioning(user_id):
            await self.remove(user_id, tournament_id)

    async def void(self, table: AnyTable) -> None:
        """Take back the points of a game, if its tournament is still stored."""
        if table.tournament and await self._store.load(table.tournament):
            voided = partial(with_result_voided, table=table, result=self._tables.result(table))
            await self.change(table.tournament, voided)


def _require_open(tournament: Tournament) -> None:
    if tournament.closed_at:
        raise Refusal(CommunityReason.TOURNAMENT_CLOSED)
