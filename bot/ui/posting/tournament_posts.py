"""Declares each tournament's standings, reminder, pairings and podium."""

from collections import defaultdict
from dataclasses import replace

from bot.community.preferences import is_night
from bot.community.tournaments.notices import to_remind
from bot.community.tournaments.repository import CLAIM_SECONDS, SHOW
from bot.community.tournaments.service import Tournaments
from bot.community.tournaments.tournament import PODIUM_SLOT, STANDINGS_SLOT, Tournament, with_fields
from bot.store.jobs import Job
from bot.store.people.preferences import Notify, PreferenceStore
from bot.store.records.periods import DAY_SECONDS
from bot.tables.service import Tables
from bot.tables.utilities.locks import LocksById
from bot.ui.answer import Answer
from bot.ui.layouts.events.calls import pairing_screen, reminder_screen
from bot.ui.layouts.events.standings import podium_screen, public_screen
from bot.ui.posting.answering import answer_with
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import Message
from bot.ui.posting.record import PostRecord, without_tokens
from bot.ui.servers.roles import EventRoles
from bot.ui.servers.tournament_threads import TournamentThreads
from bot.ui.transport.failures import FAILURES, Failure, failure_of, in_job
from bot.ui.transport.message_sender import MessageSender
from bot.words.catalogue import catalogue

_MOST_PINGS = 100
"""Discord's limit for one message."""


class TournamentPosts:
    """Runs the job that shows a tournament, which each change of its standings makes due."""

    def __init__(
        self,
        tables: Tables,
        tournaments: Tournaments,
        sender: MessageSender,
        threads: TournamentThreads,
        roles: EventRoles,
        preferences: PreferenceStore,
    ) -> None:
        self._tables = tables
        self._tournaments = tournaments
        self._sender = sender
        self._threads = threads
        self._roles = roles
        self._preferences = preferences
        self._locks = LocksById()
        tables.handle_jobs(SHOW, self._show, CLAIM_SECONDS)

    async def announce(self, event: Tournament, answer: Answer) -> None:
        """Answer with a new tournament's sign-up. If that fails, the job posts it."""
        async with self._locks[event.id]:
            keeper = await self._keeper(await self._tournaments.load(event.id), may_ping=True)
            await answer_with(keeper, STANDINGS_SLOT, answer)
            await keeper.save()

    async def _show(self, job: Job) -> None:
        async with self._locks[int(job.data)]:
            event = await self._tournaments.for_showing(await self._tournaments.load(int(job.data)))
            with in_job(f"tournament={event.id}"):
                is_new = not (event.closed_at or STANDINGS_SLOT in event.all_posts.messages)
                keeper = await self._keeper(
                    event, bool(event.ping_id and is_new) and await self._roles.may_ping(event)
                )
                try:
                    await keeper.keep_all()
                except FAILURES as error:
                    if failure_of(error) is Failure.PLACE_GONE:
                        for slot in keeper.declared.keys() & keeper.record.posts.refused:
                            await self._tournaments.close_place(
                                event.venue.guild_id, keeper.declared[slot].channel_id
                            )
                    raise
        if event.ended_at:
            await self._threads.release(event)

    async def _keeper(self, event: Tournament, may_ping: bool) -> Keeper:
        record, channel_id = PostRecord(event.id, event.all_posts), event.venue.channel_id
        say, closes_at = catalogue(event.venue.language), event.closes_at(self._tables.uptime)
        game = self._tables.games[event.game]
        turn_seconds = game.tournament and game.turn_time(game.tournament.options, event.venue)
        standings = public_screen(event, closes_at, turn_seconds, say)
        if may_ping:
            is_everyone = event.ping_id == event.venue.guild_id
            standings = replace(
                standings, role_ping=None if is_everyone else event.ping_id, pings_everyone=is_everyone
            )
        # Somebody's `/forgetme` changes an old event, which must not come back to the channel for that.
        is_old = bool(event.ended_at and self._sender.now() - event.ended_at > DAY_SECONDS)
        declared = {
            STANDINGS_SLOT: Message(standings, channel_id, edit_only=is_old),
            **await self._reminders(event),
        }
        for match in event.matches_in_threads if event.days and not event.closed_at else ():
            if match.thread_id:
                screen = pairing_screen(event, match, closes_at, say)
                declared[f"pairing:{match.number}:{match.thread_id}"] = Message(screen, match.thread_id)
        if podium := podium_screen(event, say):
            # A correction is not worth a second podium.
            declared[PODIUM_SLOT] = Message(
                podium, channel_id, edit_only=is_old or bool(record.get(PODIUM_SLOT))
            )

        async def save() -> None:
            posts = replace(without_tokens(record.posts), refused=())  # Each change gets a try.
            await self._tournaments.change(event.id, with_fields(posts=posts))

        return Keeper(self._sender, record, save, declared)

    async def _reminders(self, event: Tournament) -> dict[str, Message]:
        """One for all who are told by a mention, since one each would flood the channel."""
        at, by_silence = event.reminded_at or 0, defaultdict(list)
        for user_id in to_remind(event):
            chosen = await self._preferences.of(user_id, at)
            if chosen.notify is Notify.MENTION:
                by_silence[bool(chosen.away_until) or is_night(chosen, at)].append(user_id)
        say = catalogue(event.venue.language)
        return {
            f"reminder:{silent}:{start}": Message(
                reminder_screen(event, people[start : start + _MOST_PINGS], silent, say),
                event.venue.channel_id,
            )
            for silent, people in by_silence.items()
            for start in range(0, len(people), _MOST_PINGS)
        }
