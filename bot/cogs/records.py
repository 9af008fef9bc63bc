"""`/stats`, `/leaderboard` and `/forgetme`."""

import discord
from discord import app_commands

from bot.cogs.base import BaseCog, CommandReason, on_press
from bot.cogs.tree import text
from bot.community.daily import day_of
from bot.engines.protocol import Refusal
from bot.store.schema import NO_GUILD
from bot.ui.answer import Answer
from bot.ui.layouts.records import forget_screen, leaderboard_screen
from bot.ui.screen import Screen
from bot.ui.tags import Tag

PAGE_SIZE = 10


class RecordsCog(BaseCog):
    """Shows players their records, and deletes them on request."""

    @property
    def _games(self) -> list[str]:
        return [name for name, game in self.tables.games.items() if game.recorded]

    @app_commands.command(description=text("command-stats"))
    @app_commands.describe(player=text("option-player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.responder.answering(interaction) as answer:
            user_id, guild_id = (player or interaction.user).id, answer.guild_id
            own = user_id == interaction.user.id
            if guild_id == NO_GUILD and not own:
                raise Refusal(CommandReason.NEEDS_SERVER)
            records = {game: await self.store.records.record(guild_id, game, user_id) for game in self._games}
            # Others see only the days on which the player entered this server's ranking.
            today = day_of(self.tables.clock.now())
            streak = await self.store.dailies.streak(user_id, NO_GUILD if own else guild_id, today)
            await answer.privately(self.screens.stats(user_id, records, streak, answer.say))

    @app_commands.command(description=text("command-leaderboard"))
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            await answer.privately(await self._leaderboard(answer, self._games[0], 0))

    @on_press("leaderboard")
    async def press_leaderboard(self, answer: Answer, tag: Tag) -> None:
        game, _, page = tag.argument.partition(":")
        await answer.in_place(await self._leaderboard(answer, game, int(page or 0)))

    @app_commands.command(description=text("command-forgetme"))
    async def forgetme(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            await answer.privately(forget_screen(answer.say))

    @on_press("forget")
    async def press_forget(self, answer: Answer, tag: Tag) -> None:
        await self.tables.forget(answer.press.user_id)
        await answer.in_place(Screen([answer.say("forget-done")]))

    @on_press("keep-me")
    async def press_keep(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(Screen([answer.say("forget-cancelled")]))

    async def _leaderboard(self, answer: Answer, game: str, page: int) -> Screen:
        if answer.guild_id == NO_GUILD:
            raise Refusal(CommandReason.NEEDS_SERVER)
        board = await self.store.records.leaderboard(
            answer.guild_id, game, answer.press.user_id, page, PAGE_SIZE
        )
        return leaderboard_screen(game, self._games, board, answer.say)
