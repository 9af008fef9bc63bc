"""`/history`, replays and reviews. They are private until a player shares one."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.cogs.base import CommandReason, command, on_press
from bot.cogs.opening import OpeningCog
from bot.community.reasons import CommunityReason
from bot.community.reviewing import history_page, reviewable
from bot.community.sharing import sharing_moves, why_not_to_share
from bot.engines.protocol import Refusal
from bot.players.review import Review
from bot.render.picture import Picture
from bot.store.schema import NO_GUILD
from bot.tables.acting.private import open_private
from bot.tables.table import AnyTable, Venue
from bot.ui.answer import Answer
from bot.ui.layouts.history import history_screen
from bot.ui.layouts.review import shared_screen, step_screen
from bot.ui.screen import Block, Button, Screen, rows
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue, catalogue


class ReviewCog(OpeningCog):
    @command()
    async def history(self, answer: Answer, player: discord.User | None = None) -> None:
        await answer.privately(await self._history(answer, (player or answer.interaction.user).id, 0))

    @on_press("history")
    async def press_page(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(await self._history(answer, *map(int, tag.argument.split(":"))))

    @on_press("replay")
    async def press_replay(self, answer: Answer, tag: Tag) -> None:
        table = await self.tables.load(tag.table_id)
        share = self._share_buttons(answer, table, Tag("replay.share", "", table.id))
        await answer.privately(Screen([await self._replay(answer, table, answer.say), *rows(share, 1)]))

    @on_press("replay.share")
    async def press_share_replay(self, answer: Answer, tag: Tag) -> None:
        table, say = await self.tables.load(tag.table_id), catalogue(await self.table_language(answer))
        async with sharing_moves(self.tables, self.store, answer.press, table, _here(answer), "replay"):
            await self._share(answer, table, [await self._replay(answer, table, say)], say)

    @on_press("review")
    async def press_review(self, answer: Answer, tag: Tag) -> None:
        await answer.expect_reply()
        table, review = await self._review(answer, tag)
        await answer.privately(self._step_screen(answer, table, review, review.deciding_step))

    @on_press("review.step")
    async def press_step(self, answer: Answer, tag: Tag) -> None:
        table, review = await self._review(answer, tag)
        await answer.in_place(self._step_screen(answer, table, review, _step(review, tag)))

    @on_press("review.share")
    async def press_share_step(self, answer: Answer, tag: Tag) -> None:
        table, review = await self._review(answer, tag)
        step, say = _step(review, tag), catalogue(await self.table_language(answer))
        async with sharing_moves(self.tables, self.store, answer.press, table, _here(answer), f"step {step}"):
            await self._share(answer, table, self.screens.review_step(table, review, step, None, say), say)

    @on_press("review.try", once=True)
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
        return history_screen(user_id, found, page, self.screens, answer.say)

    async def _review(self, answer: Answer, tag: Tag) -> tuple[AnyTable, Review[Any]]:
        table = await reviewable(self.tables, self.store, tag.table_id, answer.press.user_id, _here(answer))
        with self.tables.heavy_work_for(answer.press.user_id):
            return table, await self.tables.review(table)

    async def _replay(self, answer: Answer, table: AnyTable, say: Catalogue) -> Picture:
        with self.tables.heavy_work_for(answer.press.user_id):
            return await self.screens.replay(table, say)

    def _step_screen(self, answer: Answer, table: AnyTable, review: Review[Any], step: int) -> Screen:
        blocks = self.screens.review_step(table, review, step, answer.press.user_id, answer.say)
        share = self._share_buttons(answer, table, Tag("review.share", str(step), table.id))
        return step_screen(blocks, table.id, review, step, share, answer.say)

    def _share_buttons(self, answer: Answer, table: AnyTable, tag: Tag) -> list[Button]:
        """Share, if the reader may use it and anybody else would see the result."""
        reason = why_not_to_share(table, answer.press.user_id, _here(answer), self.tables.clock.now())
        return (
            []
            if reason or answer.interaction.context.dm_channel
            else [Button(answer.say("button-share"), tag)]
        )

    async def _share(self, answer: Answer, table: AnyTable, blocks: Sequence[Block], say: Catalogue) -> None:
        scene, title = self.screens.scene(table, say=say), self.screens.title(table, say)
        await answer.publicly(shared_screen(scene, title, answer.press.user_id, blocks))


def _here(answer: Answer) -> Venue:
    return Venue(answer.guild_id, answer.channel_id)


def _step(review: Review[Any], tag: Tag) -> int:
    """The step that a button names. Refuses one that is gone, as a new release may count differently."""
    step = int(tag.argument.partition(":")[0])
    if step not in range(len(review.steps)):
        raise Refusal(CommunityReason.NO_SUCH_STEP)
    return step
