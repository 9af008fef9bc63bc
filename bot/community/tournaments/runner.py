"""Runs tournaments: counts the games that have ended, pairs whoever is next, and opens their tables."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.community.tournaments import arena, knockout, rounds, scoring, swiss
from bot.community.tournaments.repository import TournamentRepository
from bot.community.tournaments.tournament import REMINDER_SECONDS, Format, Pairing, Status, Tournament
from bot.engines.protocol import Refusal
from bot.store.games import Conflict
from bot.store.jobs import Job
from bot.store.store import Store
from bot.tables.game import TournamentFormat
from bot.tables.requests import Close, Opening, TableReason
from bot.tables.service import Tables
from bot.tables.table import Closing, Sitter
from bot.tables.timing.clock import EARLY_ALARM_SECONDS
from bot.tables.timing.jobs import TryLater

STEP_SECONDS = 2
OVERTIME_SECONDS = 600
"""How long after the end of pairing a game's result still counts."""
WAIT_FOR_PLAYERS_SECONDS = 900
"""How long after their time rounds wait for a second entrant, before they are called off."""
_THREADS_AHEAD_SECONDS = 300
"""Discord opens threads slowly, so they are asked for this long before the start."""


@dataclass(frozen=True, slots=True)
class Runner:
    """Advances each tournament, using only what is stored: every few seconds while it has games to watch.

    A pairing is stored before its table is opened under the pairing's key, and a result is counted in the
    version that drops its pairing. So a crash at any point neither repeats nor loses a game.
    """

    repository: TournamentRepository
    tables: Tables
    store: Store

    def format_of(self, name: str) -> TournamentFormat:
        """Refuses a game that has no tournaments."""
        game = self.tables.games.get(name)
        if game is None or game.tournament is None:
            raise Refusal(TableReason.UNKNOWN_GAME)
        return game.tournament

    async def step(self, job: Job) -> float | None:
        async with self.repository.locks[int(job.data)]:
            tournament = await self.repository.load(int(job.data))
            if tournament.ended_at:
                return None
            with suppress(Conflict):  # Another process has changed the tournament; the next step reloads it.
                advanced = await self._advanced(await self._with_results(tournament))
                tournament = await self.repository.save(tournament, advanced)
                tournament = await self.repository.save(tournament, await self._with_tables(tournament))
                return None if tournament.ended_at else self._next_step(tournament)
            return self.tables.clock.now() + STEP_SECONDS

    def _next_step(self, tournament: Tournament) -> float:
        """What people and threads change in between makes the job due by itself."""
        now = self.tables.clock.now()
        if not tournament.began_at:
            ahead = (REMINDER_SECONDS, _THREADS_AHEAD_SECONDS, 0, -WAIT_FOR_PLAYERS_SECONDS)
            times = [tournament.starts_at - seconds for seconds in ahead]
        else:
            is_busy = tournament.pairings or any(each.is_due for each in tournament.open_matches)
            has_more = tournament.open_matches or rounds.has_next_round(tournament)
            may_lack_threads = tournament.threads_lacking and not tournament.short_of_threads
            is_idle = tournament.days and has_more and not (is_busy or may_lack_threads)
            times = [tournament.closes_at(self.tables.uptime)] if is_idle else []
        return min((at for at in times if at > now + EARLY_ALARM_SECONDS), default=now + STEP_SECONDS)

    async def _with_results(self, tournament: Tournament) -> Tournament:
        guild_id = tournament.venue.guild_id
        running = await self.store.games.ids_open_in_guild(guild_id) if tournament.pairings else []
        for pairing in tournament.pairings:
            if pairing.table_id and pairing.table_id not in running:
                tournament = tournament.without_pairing(pairing.number)
                with suppress(Refusal):
                    tournament = await self._with_result(tournament, pairing, pairing.table_id)
            elif (
                pairing.table_id and pairing.match is not None and tournament.matches[pairing.match].decision
            ):
                await self.tables.act_unasked(pairing.table_id, Close(Closing.MODERATOR))  # It was settled.
        return tournament

    async def _with_result(self, tournament: Tournament, pairing: Pairing, table_id: int) -> Tournament:
        table = await self.tables.load(table_id)
        if table.closing is Closing.PLACE_GONE or table.posts.behind:
            tournament = tournament.without_thread(pairing.thread_id)
        if tournament.has_rounds:
            return rounds.with_result(tournament, pairing, table, self.tables.result(table))
        return scoring.with_result(
            tournament, pairing, table, self.tables.result(table), self.tables.clock.now()
        )

    async def _advanced(self, tournament: Tournament) -> Tournament:
        now = self.tables.clock.now()
        if not (tournament.began_at or tournament.closed_at):
            tournament = _before_start(tournament, now)
        if tournament.began_at and not tournament.closed_at:
            tournament = await self._paired(tournament, now)
        if tournament.closed_at:
            overtime = self.tables.uptime.time_up(tournament.closed_at, now, tournament.venue.guild_id)
            is_over = not tournament.pairings or overtime >= OVERTIME_SECONDS
            return replace(tournament, ended_at=now) if is_over else tournament
        is_near = now + EARLY_ALARM_SECONDS >= tournament.starts_at - _THREADS_AHEAD_SECONDS
        return _wanting_threads(tournament) if tournament.began_at or is_near else tournament

    async def _paired(self, tournament: Tournament, now: float) -> Tournament:
        is_time_up = now + EARLY_ALARM_SECONDS >= tournament.closes_at(self.tables.uptime)
        if not tournament.has_rounds:
            most_seats = self.format_of(tournament.game).most_seats
            return replace(tournament, closed_at=now) if is_time_up else arena.paired(tournament, most_seats)
        if not tournament.round:
            if len(tournament.active) < 2:  # One of the two has left since the start.
                return replace(tournament, began_at=None)
            ids = [each.user_id for each in tournament.active]
            ratings = await self.store.records.points(tournament.venue.guild_id, tournament.game, ids)
            tournament = rounds.seeded(tournament, ratings)
        if tournament.days:
            tournament = rounds.without_lapsed_starts(tournament, now)
        tournament = rounds.with_forfeits(tournament, is_time_up and bool(tournament.days))
        if not (tournament.open_matches or tournament.pairings):
            if not rounds.has_next_round(tournament):
                return replace(tournament, closed_at=now)
            if is_time_up or not (tournament.days and tournament.round):
                tournament = rounds.with_next_round(tournament, await self._next_pairs(tournament), now)
        return rounds.with_pairings(tournament)

    async def _next_pairs(self, tournament: Tournament) -> list[tuple[int, int]]:
        if tournament.format is Format.KNOCKOUT:
            return knockout.next_pairs(tournament)
        try:  # Not on a thread, since the matching holds the interpreter's lock.
            return await self.tables.analyse(swiss.search_for_pairs(tournament))
        except Refusal:
            raise TryLater("the search workers are busy") from None

    async def _with_tables(self, tournament: Tournament) -> Tournament:
        for pairing in tournament.pairings:
            if pairing.table_id is None and not tournament.ended_at:
                try:
                    opened = replace(pairing, table_id=await self._open(tournament, pairing))
                except Refusal as refusal:
                    tournament = _after_refusal(tournament, pairing, refusal)
                else:
                    pairings = tuple(opened if each is pairing else each for each in tournament.pairings)
                    tournament = replace(tournament, pairings=pairings)
        return tournament

    async def _open(self, tournament: Tournament, pairing: Pairing) -> int:
        entrants = [each for each in tournament.entrants if each.user_id in pairing.players]
        # If only one is left, nobody is seated: the table is found if it was opened, and refused if not.
        sitters = [Sitter(each.user_id, each.name, each.language) for each in entrants if len(entrants) > 1]
        rules, venue = self.format_of(tournament.game), tournament.venue
        opening = Opening(
            tournament.game,
            rules.options,
            replace(venue, channel_id=pairing.thread_id, parent_id=venue.channel_id),
            start_at_once=True,
            waits_seconds=rules.waits_seconds,
            turn_order=pairing.players if tournament.has_rounds else (),
            tournament=tournament.id,
            round=tournament.round,
        )
        return (await self.tables.open_for(tournament.table_key(pairing.number), sitters, opening)).id


def _before_start(tournament: Tournament, now: float) -> Tournament:
    left = tournament.starts_at - now - EARLY_ALARM_SECONDS
    if left > 0:
        is_due = left <= REMINDER_SECONDS and not tournament.reminded_at
        return replace(tournament, reminded_at=now) if is_due else tournament
    if len(tournament.active) > 1 or not tournament.has_rounds:
        return replace(tournament, began_at=now)
    return replace(tournament, closed_at=now) if -left >= WAIT_FOR_PLAYERS_SECONDS else tournament


def _wanting_threads(tournament: Tournament) -> Tournament:
    if tournament.round:
        wanted = len(tournament.matches_in_threads)
        waiting = sum(not match.thread_id for match in tournament.open_matches)
    else:
        waiting = len(tournament.free) // 2
        wanted = len(tournament.pairings) + waiting
    # Judged by the previous step's `threads_wanted`, so that prompt threads cause no notice.
    is_short = bool(tournament.began_at and tournament.threads_lacking) and not tournament.free_threads
    return replace(tournament, threads_wanted=wanted, short_of_threads=is_short and waiting > 0)


def _after_refusal(tournament: Tournament, pairing: Pairing, refusal: Refusal) -> Tournament:
    """Frees the players, and leaves the thread or player that caused the refusal out of later pairings."""
    tournament = tournament.without_pairing(pairing.number)
    if refusal.reason is TableReason.CHANNEL_TAKEN:
        return tournament.without_thread(pairing.thread_id)
    if "user" in refusal.details:
        return tournament.with_entrant(int(refusal.details["user"]), status=Status.PAUSED)
    return tournament
