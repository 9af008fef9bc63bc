"""Declares each tournament's standings and podium."""

from contextlib import suppress
from dataclasses import replace

from bot.community.tournaments.repository import CLAIM_SECONDS, SHOW
from bot.community.tournaments.service import Tournaments
from bot.community.tournaments.tournament import PODIUM_SLOT, STANDINGS_SLOT, Tournament, with_fields
from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.tables.service import Tables
from bot.tables.utilities.locks import LocksById
from bot.ui.answer import Answer
from bot.ui.layouts.tournament import podium_screen, public_screen
from bot.ui.posting.answering import answer_with
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord, without_tokens
from bot.ui.servers.tournament_threads import TournamentThreads
from bot.ui.transport.failures import FAILURES, Failure, failure_of, in_job
from bot.ui.transport.message_sender import MessageSender
from bot.words.catalogue import catalogue


class TournamentPosts:
    """Runs the job that shows a tournament, which each change of its standings makes due."""

    def __init__(
        self, tables: Tables, tournaments: Tournaments, sender: MessageSender, threads: TournamentThreads
    ) -> None:
        self._games = tables.games
        self._tournaments = tournaments
        self._sender = sender
        self._threads = threads
        self._locks = LocksById()
        tables.handle_jobs(SHOW, self._show, CLAIM_SECONDS)

    async def announce(self, tournament: Tournament, answer: Answer) -> None:
        """Answer with a new tournament's sign-up. If that fails, the job posts it."""
        async with self._locks[tournament.id]:
            keeper = self._keeper(await self._tournaments.load(tournament.id))
            await answer_with(keeper, STANDINGS_SLOT, answer)
            await keeper.save()

    async def _show(self, job: Job) -> None:
        async with self._locks[int(job.data)]:
            tournament = await self._tournaments.for_showing(await self._tournaments.load(int(job.data)))
            with in_job(f"tournament={tournament.id}"):
                try:
                    await self._keeper(tournament).keep_all()
                except FAILURES as error:
                    if failure_of(error) is Failure.PLACE_GONE:
                        with suppress(Refusal):
                            await self._tournaments.close(tournament.id)
                    raise
        if tournament.ended_at:
            await self._threads.release(tournament)

    def _keeper(self, tournament: Tournament) -> Keeper:
        record, channel_id = PostRecord(tournament.id, tournament.all_posts), tournament.venue.channel_id
        say, closes_at = catalogue(tournament.venue.language), self._tournaments.closes_at(tournament)
        game = self._games[tournament.game]
        turn_seconds = game.tournament and game.turn_time(game.tournament.options, tournament.venue)
        declared = {
            STANDINGS_SLOT: Message(public_screen(tournament, closes_at, turn_seconds, say), channel_id)
        }
        if tournament.ended_at and (podium := podium_screen(tournament, say)):
            # A correction is not worth a second podium.
            declared[PODIUM_SLOT] = Message(podium, channel_id, edit_only=bool(record.get(PODIUM_SLOT)))

        async def save() -> None:
            posts = replace(without_tokens(record.posts), refused=())  # Each change gets a try.
            await self._tournaments.change(tournament.id, with_fields(posts=posts))

        return Keeper(self._sender, record, save, declared)
