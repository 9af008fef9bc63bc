"""What people can ask of a tournament."""

import secrets
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import reduce

from bot.community.reasons import CommunityReason, require_moderator
from bot.community.tournaments import rounds, scoring
from bot.community.tournaments.announcement import Announcement, new_tournament
from bot.community.tournaments.match import NOBODY
from bot.community.tournaments.repository import CLAIM_SECONDS, STEP, TournamentRepository
from bot.community.tournaments.runner import Runner
from bot.community.tournaments.tournament import MOST_ENTRANTS, Entrant, Status, Tournament
from bot.engines.protocol import Refusal
from bot.store.games import Conflict
from bot.store.servers.moderation import SETTLED, LogLine
from bot.store.servers.tournaments import Trophy
from bot.store.store import Store
from bot.tables.requests import Press
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Venue

MOST_AT_ONCE = 5
DEFAULT_ZONE = "UTC"


class Settlement(StrEnum):
    """What an organiser can make of a player's pairing. The log stores the values."""

    WIN = "win"
    DRAW = "draw"
    BOTH_LOSE = "both-lose"


class Tournaments:
    """Announces, joins, starts and stops tournaments. A refusal changes nothing.

    A front end does the rest, by handling the jobs `SHOW`, `ADD_THREADS` and `AWARD`.
    """

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store
        self._repository = repository = TournamentRepository(store.tournaments, tables)
        runner = Runner(repository, tables, store)
        tables.handle_jobs(STEP, runner.step, CLAIM_SECONDS)
        self.load, self.change = repository.load, repository.change
        self.unfinished, self.finished = repository.unfinished, repository.finished
        self._require_format = runner.format_of

    async def for_showing(self, tournament: Tournament) -> Tournament:
        """The tournament without the entrants who have been banned since it ended."""
        banned = await self._store.banned_in(tournament.venue.guild_id) if tournament.ended_at else []
        return reduce(Tournament.without_person, banned, tournament)

    async def trophies(self, guild_id: int, user_id: int) -> list[Trophy]:
        """The latest first. As in the standings, a banned player has none, and those behind move up."""
        banned = await self._store.banned_in(guild_id)
        if user_id in banned:
            return []
        ranks = dict(await self._store.tournaments.trophies(guild_id, user_id))
        for event_id in await self._store.tournaments.ids_with_trophies_of(guild_id, banned):
            for rank, each in (await self.for_showing(await self.load(event_id))).podium:
                if each.user_id == user_id:
                    ranks[event_id] = rank
        return [Trophy(*each) for each in sorted(ranks.items(), reverse=True)]

    async def tables_of(self, tournament: Tournament) -> list[AnyTable]:
        """All its tables so far, the first first, without any that is unreadable."""
        tables = []
        for number in range(1, tournament.games_paired + 1):
            with suppress(Refusal):
                if table_id := await self._store.games.id_opened_by(tournament.table_key(number)):
                    tables.append(await self._tables.load(table_id))
        return tables

    async def zone_for(self, user_id: int, guild_id: int) -> str | None:
        """The time zone of an organiser's times: the server's, or else their own."""
        settings = await self._store.servers.settings(guild_id)
        return (
            settings.timezone
            or (await self._store.preferences.of(user_id, self._tables.clock.now())).timezone
        )

    async def announce(self, press: Press, venue: Venue, asked: Announcement) -> Tournament:
        """Stores a new tournament. The caller must post its sign-up."""
        require_moderator(press, venue.guild_id)
        await self._tables.access_rules.require_allowed_channel(venue)
        self._require_format(asked.game)
        zone = await self.zone_for(press.user_id, venue.guild_id) or DEFAULT_ZONE
        tournament = await new_tournament(asked, press, venue, zone, self._tables.clock.now())
        for slot in range(MOST_AT_ONCE):
            with suppress(Conflict):
                return await self._repository.save(None, replace(tournament, slot=slot))
        raise Refusal(CommunityReason.TOO_MANY_TOURNAMENTS, limit=MOST_AT_ONCE)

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

    async def end_round(self, press: Press, tournament_id: int, round_number: int) -> Tournament:
        """Lets a league's next round begin early, once all pairings of this one are decided."""

        def ended(tournament: Tournament) -> Tournament:
            require_moderator(press, tournament.venue.guild_id)
            _require_open(tournament)
            if tournament.round != round_number or tournament.open_matches:
                raise Refusal(CommunityReason.ROUND_IS_ON)
            return replace(tournament, round_began_at=0)

        return await self.change(tournament_id, ended)

    async def stop(self, press: Press, tournament_id: int) -> Tournament:
        """Ends pairing now; running games still count. Calling off a sign-up also ends its series."""

        def stopped(tournament: Tournament) -> Tournament:
            require_moderator(press, tournament.venue.guild_id)
            _require_open(tournament)
            series = tournament.series if tournament.began_at else None
            return replace(tournament, closed_at=self._tables.clock.now(), series=series)

        return await self.change(tournament_id, stopped)

    async def close_place(self, guild_id: int, channel_id: int | None = None) -> None:
        """Ends the events and series of a server or channel that is gone. A thread is replaced."""

        def closed(tournament: Tournament) -> Tournament:
            if channel_id and channel_id != tournament.venue.channel_id:
                return tournament.without_thread(channel_id)
            return replace(
                tournament, closed_at=tournament.closed_at or self._tables.clock.now(), series=None
            )

        for tournament in await self.unfinished(guild_id):
            await self.change(tournament.id, closed)

    async def join(self, press: Press, tournament_id: int) -> Tournament:
        """Enter, or come back after a pause or a withdrawal."""
        guild_id = (await self.load(tournament_id)).venue.guild_id
        await self._tables.access_rules.require_unbanned(guild_id, press.user_id)

        def joined(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            entrant, now = tournament.entrant(press.user_id), self._tables.clock.now()
            if entrant and entrant.status is Status.ACTIVE:
                raise Refusal(CommunityReason.ALREADY_ENTERED)
            if not tournament.may_join(press.user_id):
                raise Refusal(CommunityReason.TOO_LATE_TO_JOIN)
            if entrant:
                return tournament.with_entrant(
                    press.user_id, status=Status.ACTIVE, name=press.name, free_since=now
                )
            if len(tournament.entrants) >= MOST_ENTRANTS:
                raise Refusal(CommunityReason.TOURNAMENT_FULL, limit=MOST_ENTRANTS)
            newcomer = Entrant(press.user_id, press.name, press.language, now)
            tournament = replace(tournament, entrants=(*tournament.entrants, newcomer))
            # Somebody whose ban was lifted gets back the results of their rounds.
            return rounds.rescored(tournament) if tournament.has_rounds else tournament

        return await self.change(tournament_id, joined)

    async def withdraw(self, user_id: int, tournament_id: int) -> Tournament:
        """Stops pairing a person. Their points stay, and so does their running game."""

        def withdrawn(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            entrant = tournament.entrant(user_id)
            if entrant is None or entrant.status is Status.WITHDRAWN:
                raise Refusal(CommunityReason.NOT_ENTERED)
            if entrant.games or entrant.reached or tournament.pairing_of(user_id):
                return tournament.with_entrant(user_id, status=Status.WITHDRAWN)
            return tournament.without_person(user_id)

        return await self.change(tournament_id, withdrawn)

    async def ready(self, user_id: int, tournament_id: int) -> Tournament:
        def is_ready(tournament: Tournament) -> Tournament:
            _require_open(tournament)
            return rounds.with_ready(tournament, user_id, self._tables.clock.now())

        return await self.change(tournament_id, is_ready)

    async def settle(
        self, press: Press, tournament_id: int, user_id: int, how: Settlement, round_number: int | None = None
    ) -> Tournament:
        """Decides a player's pairing in that round, or the current one. A game that is running is ended."""
        guild_id = (await self.load(tournament_id)).venue.guild_id
        require_moderator(press, guild_id)

        def settled(tournament: Tournament) -> Tournament:
            match = tournament.match_of(user_id, round_number)
            if match is None or NOBODY in match.players:
                raise Refusal(
                    CommunityReason.NO_PAIRING if tournament.has_rounds else CommunityReason.NO_ROUNDS
                )
            scorers = {Settlement.WIN: (user_id,), Settlement.DRAW: match.players}.get(how, ())
            return rounds.with_settled(tournament, match, scorers)

        key, now = str(press.interaction_id or secrets.token_hex(8)), self._tables.clock.now()
        line = LogLine(key, guild_id, now, f"{SETTLED}{how}", press.user_id, user_id, tournament_id)
        return await self.change(tournament_id, settled, line)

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

    async def remove(self, user_id: int, guild_id: int) -> None:
        """Take a person out of a server's coming and running events."""
        for tournament in await self.unfinished(guild_id):
            await self.change(tournament.id, lambda each: each.without_person(user_id))

    async def remove_everywhere(self, user_id: int) -> None:
        for tournament_id in await self._store.tournaments.ids_mentioning(user_id):
            await self.change(
                tournament_id, lambda each: each if each.ended_at else each.without_person(user_id)
            )

    async def forget(self, user_id: int) -> None:
        for tournament_id in await self._store.tournaments.ids_mentioning(user_id):
            await self.change(tournament_id, lambda tournament: tournament.forgetting(user_id))

    async def void(self, table: AnyTable) -> None:
        """Take back the points of a game, if its tournament is still stored."""

        def voided(tournament: Tournament) -> Tournament:
            if table.id in tournament.voided:
                return tournament
            tournament = replace(tournament, voided=(*tournament.voided, table.id))
            if tournament.has_rounds:
                return rounds.with_result_voided(tournament, table.id)
            return scoring.with_result_voided(tournament, table, self._tables.result(table))

        if table.tournament and await self._store.tournaments.load(table.tournament):
            await self.change(table.tournament, voided)


def _require_open(tournament: Tournament) -> None:
    if tournament.closed_at:
        raise Refusal(CommunityReason.TOURNAMENT_CLOSED)
