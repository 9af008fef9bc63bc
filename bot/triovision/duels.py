"""Joins a duel to its two attempts: it opens them, and takes their results back to it."""

from dataclasses import replace

from bot.engines.protocol import GameReason, Refusal
from bot.engines.triovision.duel import SEATS, Begin, DuelReason, Played, Score, Split, State
from bot.engines.triovision.engine import TRIOVISION
from bot.engines.triovision.state import Mode, Options
from bot.store.jobs import Job
from bot.store.store import Store
from bot.tables.acting.closing import close_all
from bot.tables.deciding.changes import DEAL, PLAY
from bot.tables.deciding.lobby import sitter_for
from bot.tables.requests import Opening, Press, Resume, TableReason
from bot.tables.service import Tables
from bot.tables.table import AnyTable, Closing, Venue
from bot.triovision.wins import wins

_REPORT = "duel-attempt"
"""The job that runs when an attempt closes."""
CLOSE_ATTEMPTS = "duel-end"
"""The job that runs when a duel closes."""


class Duels:
    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store
        tables.handle_jobs(_REPORT, self._report)
        tables.handle_jobs(CLOSE_ATTEMPTS, self._close_attempts)

    async def attempt(self, press: Press, duel_id: int, venue: Venue) -> AnyTable:
        """The caller's running attempt, new or not. In an open duel, this takes the free seat."""
        tables, unlogged = self._tables, replace(press, interaction_id=None)
        await tables.access_rules.require_unbanned(venue.guild_id, press.user_id)
        try:
            duel = await tables.act(unlogged, duel_id, Begin())
        except Refusal as refusal:
            if refusal.reason is not DuelReason.PLAYED:
                raise
            duel = await tables.load(duel_id)
        state = duel.state
        assert isinstance(state, State)
        seat = duel.seat_or_next(press.user_id)
        if state.players[seat].score:
            raise Refusal(DuelReason.PLAYED)
        options = Options(Mode.SOLO, state.deal.target, state.deal.mirrors)
        opening = Opening(
            TRIOVISION.name,
            options,
            venue,
            private=True,
            position=state.deal,
            jobs_at_end={_REPORT: ""},
            part_of=duel.id,
        )
        sitter = sitter_for(press, tables.clock.now())
        attempt = await tables.open_for(_key(duel.id, seat), [sitter], opening)
        try:
            return await tables.act(press, attempt.id, Resume(venue))
        except Refusal as refusal:
            raise (
                Refusal(DuelReason.PLAYED) if refusal.reason is GameReason.GAME_OVER else refusal
            ) from None

    async def _report(self, job: Job) -> None:
        try:
            attempt = await self._tables.load(job.table_id or 0)
            duel = await self._tables.load(attempt.part_of or 0)
            if (seat := duel.seat_of(attempt.people[0])) is not None:
                await self._tables.act(None, duel.id, Played(seat, await self._score(attempt, duel)))
        except Refusal as refusal:
            # Any other refusal is final: a table has been erased, or the duel is over.
            if refusal.reason is TableReason.BUSY:
                raise

    async def _close_attempts(self, job: Job) -> None:
        opened = [
            await self._store.games.id_opened_by(_key(job.table_id or 0, seat)) for seat in range(SEATS)
        ]
        await close_all(self._tables, filter(None, opened), Closing.CANCELLED)

    async def _score(self, attempt: AnyTable, duel: AnyTable) -> Score:
        assert isinstance(duel.state, State)
        dealt = [*(each.card for each in duel.state.deal.cards), *duel.state.deal.pile]
        views = await self._tables.views(attempt)
        times = [each.at for each in await self._store.games.log(attempt.id) if each.kind in (DEAL, PLAY)]
        splits, before = [], 0
        for step, card, manner in wins(views):
            millis = round(1000 * self._tables.time_played(attempt, times[step]))
            splits.append(Split(dealt.index(card) + 1, max(0, millis - before), manner))
            before = millis
        result, (player,) = self._tables.result(attempt), views[-1].players
        finished = bool(result and result.time_trial)
        return Score(finished, player.hints, player.misses, attempt.played_ms or 0, tuple(splits))


def _key(duel_id: int, seat: int) -> str:
    """Opens one attempt, however often it is used."""
    return f"duel:{duel_id}:{seat}"
