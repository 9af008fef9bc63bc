"""`/tournament` and its buttons. A job, and no press, keeps a tournament's messages up to date."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.cogs import typed
from bot.cogs.base import (
    CommandReason,
    Services,
    command,
    on_press,
    require_own_moderator,
    require_own_server,
)
from bot.cogs.events import EventFinder
from bot.cogs.opening import require_permissions
from bot.cogs.tree import IN_SERVERS, choices, text
from bot.community.reasons import require_moderator
from bot.community.tournaments import announcement as limits
from bot.community.tournaments.announcement import Announcement
from bot.community.tournaments.service import Settlement
from bot.community.tournaments.tournament import Format, Repeat, Tournament
from bot.engines.protocol import Refusal
from bot.store.database.connection import StoreUnavailable
from bot.store.records.periods import DAY_SECONDS
from bot.ui import wording
from bot.ui.answer import Answer
from bot.ui.layouts.events.archive import PAGE_SIZE, event_menu, list_screen
from bot.ui.layouts.events.calls import outcome
from bot.ui.layouts.events.export import export_screen
from bot.ui.layouts.events.phrases import name_of, round_name, title
from bot.ui.layouts.events.standings import early_start_question, private_screen
from bot.ui.screen import MENU_SIZE, Screen, lines
from bot.ui.servers import permissions, roles
from bot.ui.tags import Tag

Rounds = Range[int, 1, limits.MOST_ROUNDS]


class TournamentCog(EventFinder):
    group = app_commands.Group(name="tournament", description=text("command-tournament"), **IN_SERVERS)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._events = self.community.tournaments
        games = [name for name, game in self.tables.games.items() if game.tournament]
        app_commands.choices(game=[Choice(name=name, value=name) for name in games])(self.start)

    @app_commands.choices(format=choices("choice-format", Format), repeat=choices("choice-repeat", Repeat))
    @command(group)
    async def start(
        self,
        answer: Answer,
        game: str,
        minutes: Range[int, 1, limits.LONGEST_MINUTES] | None = None,
        starts_in: Range[int, 0, limits.LONGEST_SIGN_UP_MINUTES] | None = None,
        format: str = Format.ARENA.value,  # noqa: A002
        name: Range[str, 1, limits.LONGEST_NAME] | None = None,
        at: typed.Text | None = None,
        repeat: str | None = None,
        rounds: Rounds | None = None,
        days: Range[int, 1, limits.LONGEST_ROUND_DAYS] | None = None,
        role: discord.Role | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        require_own_moderator(answer)
        channel, organiser = answer.interaction.channel, answer.interaction.user
        if not (isinstance(channel, discord.TextChannel) and isinstance(organiser, discord.Member)):
            raise Refusal(CommandReason.NEEDS_TEXT_CHANNEL)
        venue = await self.venue(answer)
        require_permissions(answer, opening_thread=True)
        if role:
            roles.require_may_give(organiser, role)
        if ping:
            roles.require_may_ping(organiser, ping, channel)
        asked = Announcement(
            game,
            minutes,
            starts_in,
            Format(format),
            name or "",
            at,
            Repeat(repeat) if repeat else None,
            rounds,
            days,
            role.id if role else None,
            ping.id if ping else None,
        )
        await self.responder.announce_tournament(
            await self._events.announce(answer.press, venue, asked), answer
        )
        if at and "<t:" not in at and not await self._events.zone_for(organiser.id, answer.guild_id):
            await answer.privately(answer.say("tournament-in-utc"))

    @command(group)
    async def standings(self, answer: Answer, event: typed.Text | None = None) -> None:
        require_own_server(answer)
        await self._for_event(answer, event, "standings")

    @command(group)
    async def stop(self, answer: Answer, event: typed.Text | None = None) -> None:
        require_own_moderator(answer)
        await self._for_event(answer, event, "stop", lambda each: not each.closed_at)

    @command(group)
    async def export(self, answer: Answer, event: typed.Text | None = None) -> None:
        require_own_moderator(answer)
        await self._for_event(answer, event, "export", lambda each: each.began_at)

    @app_commands.choices(result=choices("choice-result", Settlement))
    @command(group)
    async def settle(
        self,
        answer: Answer,
        player: discord.User,
        result: str,
        round: Rounds | None = None,  # noqa: A002
        event: typed.Text | None = None,
    ) -> None:
        require_own_moderator(answer)
        request = f"settle:{player.id}:{result}:{round or 0}"
        await self._for_event(answer, event, request, lambda each: each.match_of(player.id, round))

    @standings.autocomplete("event")
    @stop.autocomplete("event")
    @export.autocomplete("event")
    @settle.autocomplete("event")
    async def suggest_events(self, interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        with suppress(StoreUnavailable):
            is_stop = interaction.command is not None and interaction.command.name == "stop"
            return (await self.event_choices(interaction, current, past=not is_stop))[:MENU_SIZE]
        return []

    @on_press("tournament.join")
    async def press_join(self, answer: Answer, tag: Tag) -> None:
        event = await self._events.join(answer.press, int(tag.argument))
        await self._confirm(answer, answer.say("tournament-joined", days=event.days))

    @on_press("tournament.withdraw")
    async def press_withdraw(self, answer: Answer, tag: Tag) -> None:
        await self._events.withdraw(answer.press.user_id, int(tag.argument))
        await self._confirm(answer, answer.say("tournament-withdrew"))

    @on_press("tournament.ready")
    async def press_ready(self, answer: Answer, tag: Tag) -> None:
        user_id, say = answer.press.user_id, answer.say
        event = await self._events.ready(user_id, int(tag.argument))
        match = event.match_of(user_id)
        assert match
        if match.is_due:
            await self._confirm(
                answer, say("pairing-starts", thread=wording.channel(match.thread_id or answer.channel_id))
            )
        else:
            opponent, countdown = (
                name_of(event, match.opponent_of(user_id), say),
                wording.countdown(match.ready_until(user_id)),
            )
            await self._confirm(answer, say("pairing-you-are-ready", player=opponent, countdown=countdown))

    @on_press("tournament.start")
    async def press_start(self, answer: Answer, tag: Tag) -> None:
        """It lies beside Join, so a slip of the thumb must not begin an event that is days away."""
        event = await self._events.load(int(tag.argument))
        is_far_off = event.starts_at > self.tables.clock.now() + DAY_SECONDS
        if is_far_off and answer.press.moderator and not (event.began_at or event.closed_at):
            await self.responder.notes.show(answer, early_start_question(event, answer.say))
        else:
            await self._events.start(answer.press, event.id)

    @on_press("tournament.start-now")
    async def press_start_now(self, answer: Answer, tag: Tag) -> None:
        await self._events.start(answer.press, int(tag.argument))
        await answer.in_place(Screen([answer.say("tournament-started-early")]))

    @on_press("tournament.next-round")
    async def press_next_round(self, answer: Answer, tag: Tag) -> None:
        await self._events.end_round(answer.press, *map(int, tag.argument.split(":")))
        await answer.in_place(Screen([answer.say("tournament-round-ended")]))

    @on_press("tournament.standings")
    async def press_standings(self, answer: Answer, tag: Tag) -> None:
        event = await self._events.load(int(tag.argument))
        await self.responder.notes.show(answer, await self._page(answer, event))

    @on_press("tournament.page")
    async def press_page(self, answer: Answer, tag: Tag) -> None:
        event_id, page = map(int, tag.argument.split(":"))
        await answer.in_place(await self._page(answer, await self._events.load(event_id), page))

    @on_press("tournament.export", once=True)
    async def press_export(self, answer: Answer, tag: Tag) -> None:
        await answer.privately(await self._export(answer, await self._events.load(int(tag.argument))))

    @on_press("tournament.chosen")
    async def choose_event(self, answer: Answer, tag: Tag) -> None:
        screen = await self._done(answer, await self.event_by_id(answer, int(answer.chosen[0])), tag.argument)
        await answer.in_place(screen)

    @on_press("tournament.list")
    async def press_list(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(await self._list(answer, int(tag.argument)))

    async def _for_event(
        self,
        answer: Answer,
        typed_name: str | None,
        request: str,
        fits: Callable[[Tournament], object] = bool,
    ) -> None:
        """Answers a request about the event that is meant, or asks which."""
        events, say = await self.events_meant(answer, typed_name, fits), answer.say
        if len(events) == 1:
            await answer.privately(await self._done(answer, events[0], request))
        else:
            menu = event_menu(
                events, Tag("tournament.chosen", request), await self.zone(answer.interaction), say
            )
            await answer.privately(Screen([say("tournament-which"), menu]))

    async def _done(self, answer: Answer, event: Tournament, request: str) -> Screen:
        """Carries out a request, which a menu's tag can hold."""
        say = answer.say
        match request.split(":"):
            case ["stop"]:
                event = await self._events.stop(answer.press, event.id)
                stopped = say("tournament-stopped" if event.began_at else "tournament-cancelled")
                return Screen(
                    [
                        lines(
                            f"-# {title(event, say)}",
                            stopped,
                            say("tournament-series-goes-on") if event.series else None,
                        )
                    ]
                )
            case ["export"]:
                return await self._export(answer, event)
            case ["settle", player, how, number]:
                roles.require_may_settle(answer.interaction.user, event)
                event = await self._events.settle(
                    answer.press, event.id, int(player), Settlement(how), int(number)
                )
                match = event.match_of(int(player), int(number))
                assert match
                return Screen(
                    [
                        lines(
                            f"-# {title(event, say)} · {round_name(event, match.round, say)}",
                            outcome(event, match, say),
                        )
                    ]
                )
        return await self._page(answer, event)

    async def _confirm(self, answer: Answer, outcome: str) -> None:
        await self.responder.notes.show(answer, Screen([outcome]), brief=True)

    async def _page(self, answer: Answer, event: Tournament, page: int = 0) -> Screen:
        event, press = await self._events.for_showing(event), answer.press
        return private_screen(
            event, event.closes_at(self.tables.uptime), press.user_id, press.moderator, page, answer.say
        )

    async def _export(self, answer: Answer, event: Tournament) -> Screen:
        require_moderator(answer.press, event.venue.guild_id)
        with self.tables.heavy_work_for(answer.press.user_id):
            played = [(each, self.tables.result(each)) for each in await self._events.tables_of(event)]
            return await asyncio.to_thread(
                export_screen, await self._events.for_showing(event), played, answer.say
            )

    async def _list(self, answer: Answer, page: int) -> Screen:
        past = await self._events.finished(answer.guild_id, PAGE_SIZE + 1, page * PAGE_SIZE)
        events = [*([] if page else await self._events.unfinished(answer.guild_id)), *past[:PAGE_SIZE]]
        shown = [
            await self._events.for_showing(each)
            for each in permissions.events_in_sight(answer.interaction, events)
        ]
        zone = await self.zone(answer.interaction)
        return list_screen(shown, self.tables.uptime, page, len(past) > PAGE_SIZE, zone, answer.say)

    # Last, since its name hides the built-in from whatever follows in the class.
    @command(group)
    async def list(self, answer: Answer) -> None:
        require_own_server(answer)
        await answer.privately(await self._list(answer, 0))
