"""`/history`, and the buttons of a review. All is private, and each press is checked anew."""

from typing import Any

import discord

from bot.cogs.base import CommandReason, command, on_press
from bot.cogs.opening import OpeningCog
from bot.community.reasons import CommunityReason
from bot.community.reviewing import history_page, reviewable
from bot.engines.protocol import Refusal
from bot.players.review import Review
from bot.store.schema import NO_GUILD
from bot.tables.acting.private import open_private
from bot.tables.table import AnyTable, Venue
from bot.ui.answer import Answer
from bot.ui.layouts.history import history_screen
from bot.ui.screen import Screen
from bot.ui.tags import Tag


class ReviewCog(OpeningCog):
    @command()
    async def history(self, answer: Answer, player: discord.User | None = None) -> None:
        await answer.privately(await self._history(answer, (player or answer.interaction.user).id, 0))

    @on_press("history")
    async def press_page(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(await self._history(answer, *map(int, tag.argument.split(":"))))

    @on_press("review")
    async def press_review(self, answer: Answer, tag: Tag) -> None:
        await answer.expect_reply()
        table, review = await self._review(answer, tag)
        screen = self.screens.review(table, review, review.deciding_step, answer.press.user_id, answer.say)
        await answer.privately(screen)

    @on_press("review.step")
    async def press_step(self, answer: Answer, tag: Tag) -> None:
        table, review = await self._review(answer, tag)
        screen = self.screens.review(table, review, _step(review, tag), answer.press.user_id, answer.say)
        await answer.in_place(screen)

    @on_press("review.try")
    async def press_try(self, answer: Answer, tag: Tag) -> None:
        table, review = await self._review(answer, tag)
        state, venue = review.steps[_step(review, tag)].state, await self.venue(answer, private=True)
        try_from = self.tables.games[table.game].try_from
        if try_from is None:
            raise Refusal(CommandReason.UNKNOWN_BUTTON)
        opening = try_from(table, state, answer.press.user_id, venue)
        await self.responder.show(await open_private(self.tables, answer.press, opening), answer)

    async def _history(self, answer: Answer, user_id: int, page: int) -> Screen:
        reader = answer.press.user_id
        if answer.guild_id == NO_GUILD and user_id != reader:
            raise Refusal(CommandReason.NEEDS_SERVER)
        with self.tables.heavy_work_for(reader):
            found = await history_page(self.tables, self.store, answer.guild_id, user_id, reader, page)
        return history_screen(user_id, found, page, self.screens.name, answer.say)

    async def _review(self, answer: Answer, tag: Tag) -> tuple[AnyTable, Review[Any]]:
        here = Venue(answer.guild_id, answer.channel_id)
        table = await reviewable(self.tables, self.store, tag.table_id, answer.press.user_id, here)
        with self.tables.heavy_work_for(answer.press.user_id):
            return table, await self.tables.review(table)


def _step(review: Review[Any], tag: Tag) -> int:
    """The step that a button names. Refuses one that is gone, as a new release may count differently."""
    step = int(tag.argument.partition(":")[0])
    if step not in range(len(review.steps)):
        raise Refusal(CommunityReason.NO_SUCH_STEP)
    return step
