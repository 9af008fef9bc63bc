"""Shows tournaments in the chat."""

from contextlib import suppress
from dataclasses import replace

from bot.community.tournaments.repository import CLAIM_SECONDS, SHOW
from bot.community.tournaments.service import Tournaments
from bot.community.tournaments.tournament import Tournament, with_fields
from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.tables.service import Tables
from bot.tables.table import Post
from bot.ui.answer import Answer
from bot.ui.layouts.tournament import podium_screen, public_screen
from bot.ui.screen import Screen
from bot.ui.servers.tournament_threads import TournamentThreads
from bot.ui.transport.components import draw
from bot.ui.transport.failures import FAILURES, Failure, failure_of, in_job, needs_new_message
from bot.ui.transport.message_sender import MessageSender, nonce_of
from bot.ui.transport.outbox import Priority
from bot.words.catalogue import catalogue

_STANDINGS, _PODIUM = "standings_post", "podium_post"
"""The fields of `Tournament` that hold its messages."""


async def answer_with_sign_up(tournaments: Tournaments, tournament: Tournament, answer: Answer) -> None:
    """If this fails, the job that shows the tournament finds the message or makes another."""
    drawn = (await draw(_standings(tournaments, tournament))).marked(_nonce(tournament, _STANDINGS))
    sent = await answer.send(drawn, private=False)
    # Without the interaction's token, which would stay stored. With no digest, in case a press came first.
    post = Post(answer.channel_id, sent.message_id, "")
    await tournaments.change(tournament.id, with_fields(standings_post=post))


class TournamentPosts:
    """Keeps each tournament's standings and podium up to date."""

    def __init__(
        self, tables: Tables, tournaments: Tournaments, sender: MessageSender, threads: TournamentThreads
    ) -> None:
        self._tables = tables
        self._tournaments = tournaments
        self._sender = sender.at(Priority.USUAL)
        self._threads = threads

    def start(self) -> None:
        self._tables.handle_jobs(SHOW, self._show, CLAIM_SECONDS)

    async def _show(self, job: Job) -> None:
        tournament = await self._tournaments.for_showing(await self._tournaments.load(int(job.data)))
        await self._keep(tournament, _STANDINGS, _standings(self._tournaments, tournament))
        if tournament.ended_at:
            if podium := podium_screen(tournament, catalogue(tournament.venue.language)):
                await self._keep(tournament, _PODIUM, podium)
            await self._threads.release(tournament)

    async def _keep(self, tournament: Tournament, field: str, screen: Screen) -> None:
        """Bring one of the tournament's messages up to date."""
        old: Post | None = getattr(tournament, field)
        if old and old.digest == screen.digest:
            return
        with in_job(f"tournament={tournament.id}"):
            try:
                post = await self._post(tournament, field, screen, old)
            except FAILURES as error:
                if failure_of(error) is Failure.PLACE_GONE:
                    with suppress(Refusal):
                        await self._tournaments.close(tournament.id)
                raise
            await self._tournaments.change(tournament.id, with_fields(**{field: post}))

    async def _post(self, tournament: Tournament, field: str, screen: Screen, old: Post | None) -> Post:
        channel_id = tournament.venue.channel_id
        if old is None:
            await self._tournaments.change(tournament.id, with_fields(**{field: Post(channel_id, 0, "")}))
        if old is None or not old.message_id:
            old = await self._sender.send_once(channel_id, screen, _nonce(tournament, field), old is not None)
            if old.digest:
                return old
        try:
            return await self._sender.edit(old, await draw(replace(screen, pings=())))
        except FAILURES as error:
            if not needs_new_message(error):
                raise
            if field == _PODIUM:  # A correction is not worth a second podium.
                return replace(old, digest=screen.digest)
        post = await self._sender.send(
            channel_id, await draw(screen), nonce_of(tournament.id, old.message_id)
        )
        await self._sender.remove(old)
        return post


def _standings(tournaments: Tournaments, tournament: Tournament) -> Screen:
    return public_screen(tournament, tournaments.closes_at(tournament), catalogue(tournament.venue.language))


def _nonce(tournament: Tournament, field: str) -> str:
    return nonce_of(tournament.id, field)
