"""Runs tournaments: counts the games that have ended, pairs whoever is free, and opens their tables."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.community.tournaments.pairing import paired
from bot.community.tournaments.repository import STEP, TournamentRepository, job_for
from bot.community.tournaments.scoring import with_result
from bot.community.tournaments.tournament import Pairing, Status, Tournament
from bot.engines.protocol import Refusal
from bot.store.games import Conflict, GameStore
from bot.store.jobs import Job
from bot.tables.game import TournamentFormat
from bot.tables.requests import Opening, TableReason
from bot.tables.service import Tables
from bot.tables.table import Sitter

STEP_SECONDS = 2
OVERTIME_SECONDS = 600
"""How long after the end of pairing a game's result still counts."""
_THREADS_AHEAD_SECONDS = 300
"""Discord opens threads slowly, so they are asked for this long before the start."""


@dataclass(frozen=True, slots=True)
class Arena:
    """Advances each tournament every few seconds, using only what is stored.

    A pairing is stored before its table is opened under the pairing's key, and a result is counted in the
    version that drops its pairing. So a crash at any point neither repeats nor loses a game.
    """

    repository: TournamentRepository
    tables: Tables
    games: GameStore

    def format_of(self, name: str) -> TournamentFormat:
        """Refuses a game that has no tournaments."""
        game = self.tables.games.get(name)
        if game is None or game.tournament is None:
            raise Refusal(TableReason.UNKNOWN_GAME)
        return game.tournament

    def closes_at(self, tournament: Tournament) -> float:
        """When pairing ends. The bot's downtime does not count."""
        began_at = tournament.began_at or tournament.starts_at
        return self.tables.uptime.deadline(began_at, 60 * tournament.minutes, tournament.venue.guild_id)

    async def step(self, job: Job) -> None:
        async with self.repository.locks[int(job.data)]:
            tournament = await self.repository.load(int(job.data))
            if tournament.ended_at:
                return
            with suppress(Conflict):  # Another process has changed the tournament; the next step reloads it.
                advanced = self._advanced(await self._with_results(tournament))
                tournament = await self.repository.save(tournament, advanced)
                tournament = await self.repository.save(tournament, await self._with_tables(tournament))
            soon = self.tables.clock.now() + STEP_SECONDS
            at = soon if tournament.began_at else max(soon, tournament.starts_at - _THREADS_AHEAD_SECONDS)
            if not tournament.ended_at:
                await self.tables.schedule(job_for(STEP, tournament), at)

    async def _with_results(self, tournament: Tournament) -> Tournament:
        running = await self.games.ids_open_in_guild(tournament.venue.guild_id) if tournament.pairings else []
        for pairing in tournament.pairings:
            if pairing.table_id and pairing.table_id not in running:
                try:
                    table = await self.tables.load(pairing.table_id)
                except Refusal:
                    tournament = tournament.without_pairing(pairing.number)
                else:
                    result, now = self.tables.result(table), self.tables.clock.now()
                    tournament = with_result(tournament, pairing, table, result, now)
        return tournament

    def _advanced(self, tournament: Tournament) -> Tournament:
        now = self.tables.clock.now()
        if not (tournament.began_at or tournament.closed_at) and now >= tournament.starts_at:
            tournament = replace(tournament, began_at=now)
        if tournament.began_at and not tournament.closed_at and now >= self.closes_at(tournament):
            tournament = replace(tournament, closed_at=now)
        if tournament.closed_at:
            overtime = self.tables.uptime.time_up(tournament.closed_at, now, tournament.venue.guild_id)
            is_over = not tournament.pairings or overtime >= OVERTIME_SECONDS
            return replace(tournament, ended_at=now) if is_over else tournament
        if tournament.began_at:
            tournament = paired(tournament, self.format_of(tournament.game).most_seats)
        elif now < tournament.starts_at - _THREADS_AHEAD_SECONDS:
            return tournament
        # Judged by the previous step's `threads_wanted`, so that prompt threads cause no notice.
        is_short = bool(tournament.began_at and tournament.threads_lacking) and not tournament.free_threads
        pairs_free = len(tournament.free) // 2
        return replace(
            tournament,
            threads_wanted=len(tournament.pairings) + pairs_free,
            short_of_threads=is_short and pairs_free > 0,
        )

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
            tournament=tournament.id,
        )
        return (
            await self.tables.open_for(f"tournament:{tournament.id}:{pairing.number}", sitters, opening)
        ).id


def _after_refusal(tournament: Tournament, pairing: Pairing, refusal: Refusal) -> Tournament:
    """Frees the players, and leaves the thread or player that caused the refusal out of later pairings."""
    tournament = tournament.without_pairing(pairing.number)
    if refusal.reason is TableReason.CHANNEL_TAKEN:
        return tournament.without_thread(pairing.thread_id)
    if "user" in refusal.details:
        return tournament.with_entrant(int(refusal.details["user"]), status=Status.PAUSED)
    return tournament
