"""`/tournament` and its buttons. A job, and no press, keeps a tournament's message up to date."""

import discord
from discord import app_commands

from bot.cogs.base import CommandReason, Services, command, on_press, require_own_server
from bot.cogs.opening import OpeningCog, require_permissions
from bot.cogs.tree import IN_SERVERS, text
from bot.community.reasons import require_moderator
from bot.community.tournaments.tournament import (
    LONGEST_MINUTES,
    LONGEST_SIGN_UP_MINUTES,
    USUAL_MINUTES,
    USUAL_SIGN_UP_MINUTES,
    Tournament,
)
from bot.engines.protocol import Refusal
from bot.ui.answer import Answer
from bot.ui.layouts.tournament import private_screen
from bot.ui.screen import Screen
from bot.ui.tags import Tag

Minutes = app_commands.Range[int, 1, LONGEST_MINUTES]
SignUpMinutes = app_commands.Range[int, 0, LONGEST_SIGN_UP_MINUTES]


class TournamentCog(OpeningCog):
    group = app_commands.Group(name="tournament", description=text("command-tournament"), **IN_SERVERS)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        games = [name for name, game in self.tables.games.items() if game.tournament]
        app_commands.choices(game=[app_commands.Choice(name=name, value=name) for name in games])(self.start)

    @command(group)
    async def start(
        self,
        answer: Answer,
        game: str,
        minutes: Minutes = USUAL_MINUTES,
        starts_in: SignUpMinutes = USUAL_SIGN_UP_MINUTES,
    ) -> None:
        require_own_server(answer)
        require_moderator(answer.press)
        if not isinstance(answer.interaction.channel, discord.TextChannel):
            raise Refusal(CommandReason.NEEDS_TEXT_CHANNEL)
        venue, tournaments = await self.venue(answer), self.community.tournaments
        require_permissions(answer, opening_thread=True)
        tournament = await tournaments.announce(answer.press, game, venue, minutes, starts_in)
        await self.responder.announce_tournament(tournament, answer)

    @command(group)
    async def standings(self, answer: Answer) -> None:
        require_own_server(answer)
        await answer.privately(
            await self._page(answer, await self.community.tournaments.latest(answer.guild_id))
        )

    @command(group)
    async def stop(self, answer: Answer) -> None:
        require_own_server(answer)
        tournament = await self.community.tournaments.stop(answer.press, answer.guild_id)
        await answer.privately(
            answer.say("tournament-stopped" if tournament.began_at else "tournament-cancelled")
        )

    @on_press("tournament.join")
    async def press_join(self, answer: Answer, tag: Tag) -> None:
        await self.community.tournaments.join(answer.press, int(tag.argument))
        await self._confirm(answer, "tournament-joined")

    @on_press("tournament.withdraw")
    async def press_withdraw(self, answer: Answer, tag: Tag) -> None:
        await self.community.tournaments.withdraw(answer.press.user_id, int(tag.argument))
        await self._confirm(answer, "tournament-withdrew")

    @on_press("tournament.start")
    async def press_start(self, answer: Answer, tag: Tag) -> None:
        await self.community.tournaments.start(answer.press, int(tag.argument))

    @on_press("tournament.standings")
    async def press_standings(self, answer: Answer, tag: Tag) -> None:
        tournament = await self.community.tournaments.load(int(tag.argument))
        await self.responder.notes.show(answer, await self._page(answer, tournament))

    @on_press("tournament.page")
    async def press_page(self, answer: Answer, tag: Tag) -> None:
        tournament_id, page = map(int, tag.argument.split(":"))
        await answer.in_place(
            await self._page(answer, await self.community.tournaments.load(tournament_id), page)
        )

    async def _confirm(self, answer: Answer, outcome: str) -> None:
        await self.responder.notes.show(answer, Screen([answer.say(outcome)]), brief=True)

    async def _page(self, answer: Answer, tournament: Tournament, page: int = 0) -> Screen:
        tournament = await self.community.tournaments.for_showing(tournament)
        closes_at = self.community.tournaments.closes_at(tournament)
        return private_screen(tournament, closes_at, answer.press.user_id, page, answer.say)
