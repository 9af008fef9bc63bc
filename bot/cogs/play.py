"""`/play` and Challenge, which start any game by tapping."""

import discord
from discord import app_commands

from bot.cogs.base import CommandReason, command, on_press
from bot.cogs.finding import find_tables
from bot.cogs.opening import OpeningCog, invitees
from bot.engines.protocol import Refusal
from bot.players.protocol import Level
from bot.tables.requests import Opening
from bot.ui.answer import Answer
from bot.ui.layouts.play import challenge_screen, game_screen, play_screen
from bot.ui.layouts.scene import Start
from bot.ui.private_notes import Topic
from bot.ui.screen import Screen
from bot.ui.servers import permissions
from bot.ui.tags import Tag


class PlayCog(OpeningCog):
    def user_commands(self) -> list[app_commands.ContextMenu]:
        @app_commands.context_menu(name="Challenge")
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
        async def challenge(interaction: discord.Interaction, person: discord.User) -> None:
            async with self.responder.answering(interaction) as answer:
                (user_id,) = invitees(answer, person)
                may_last = not permissions.lacks_bot(interaction)
                screen = challenge_screen(user_id, self.screens, self._is_unhurried, may_last, answer.say)
                await self._show_menu(answer, screen)

        return [challenge]

    @command()
    async def play(self, answer: Answer) -> None:
        await self._show_menu(answer, await self._home(answer))

    @on_press("play", once=True)
    async def press_play(self, answer: Answer, tag: Tag) -> None:
        await self._show_menu(answer, await self._home(answer))

    @on_press("play.back")
    async def press_back(self, answer: Answer, tag: Tag) -> None:
        await self._show_menu(answer, await self._home(answer), in_place=True)

    @on_press("play.game")
    async def press_game(self, answer: Answer, tag: Tag) -> None:
        game, layout = tag.argument, self.screens.layouts[tag.argument]
        starts = [each for each in layout.starts if self._is_possible(answer, game, each)]
        level, is_newcomer = await self._level(answer, game), await self._is_newcomer(answer)
        await self._show_menu(
            answer, game_screen(game, layout, starts, level, is_newcomer, answer.say), in_place=True
        )

    @on_press("play.start", once=True)
    async def press_start(self, answer: Answer, tag: Tag) -> None:
        game, name, *invited = tag.argument.split(":")
        start = next((each for each in self.screens.layouts[game].starts if each.name == name), None)
        if start is None:
            raise Refusal(CommandReason.UNKNOWN_BUTTON)
        await answer.expect_reply()
        opening = Opening(
            start.game or game,
            start.options,
            await self.venue(answer),
            tuple(map(int, invited)),
            (await self._level(answer, game),) if start.against_computer else (),
            start_at_once=self._needs_nobody(game, start),
        )
        await self.open(answer, opening)
        self.responder.notes.remove(answer, Topic.MENU)

    async def _home(self, answer: Answer) -> Screen:
        listing, write = await find_tables(self, answer)
        return play_screen(listing, write, await self._is_newcomer(answer))

    async def _show_menu(self, answer: Answer, screen: Screen, in_place: bool = False) -> None:
        await self.responder.notes.show(answer, screen, Topic.MENU, in_place=in_place)

    async def _is_newcomer(self, answer: Answer) -> bool:
        return not await self.store.games.has_ever_played(answer.press.user_id)

    async def _level(self, answer: Answer, game: str) -> Level:
        """One above the strongest computer that the caller has beaten here."""
        tallies = (await self.store.records.record(answer.guild_id, game, answer.press.user_id)).tallies
        levels = list(Level)
        above = (index + 1 for index, level in enumerate(levels) if tallies.get(f"wins:{level}"))
        return levels[min(max(above, default=0), len(levels) - 1)]

    def _is_possible(self, answer: Answer, game: str, start: Start) -> bool:
        if answer.interaction.context.dm_channel:
            return self._needs_nobody(game, start)
        return not (
            permissions.lacks_bot(answer.interaction)
            and self._is_unhurried(start.game or game, start.options)
        )

    def _needs_nobody(self, game: str, start: Start) -> bool:
        return (
            start.against_computer
            or max(self.tables.games[start.game or game].engine.seats(start.options)) == 1
        )

    def _is_unhurried(self, game: str, options: object) -> bool:
        return self.tables.games[game].is_unhurried(options)
