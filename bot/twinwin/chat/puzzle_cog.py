"""`/puzzle` and its buttons. `TwinWinCog` handles the moves."""

import discord
from discord import app_commands

from bot.cogs.base import on_press
from bot.cogs.opening import OpeningCog
from bot.cogs.tree import choices, text
from bot.engines.protocol import Leave
from bot.engines.twinwin.puzzle import PUZZLES, AskHint, Kind
from bot.tables.table import AnyTable
from bot.twinwin.practice import open_puzzle
from bot.ui.answer import Answer
from bot.ui.tags import Tag


class PuzzleCog(OpeningCog):
    """Opens puzzles at private tables, one after another."""

    @app_commands.command(description=text("command-puzzle"))
    @app_commands.describe(kind=text("option-puzzle-kind"))
    @app_commands.choices(kind=choices("choice-puzzle", Kind))
    async def puzzle(self, interaction: discord.Interaction, kind: str | None = None) -> None:
        async with self.responder.answering(interaction) as answer:
            await self.responder.show(await self._open(answer, kind), answer)

    @on_press("puzzle.next")
    async def press_next(self, answer: Answer, tag: Tag) -> None:
        open_here = (
            each
            for each in await self.tables.played_by(answer.press.user_id)
            if (each.game, each.venue.channel_id) == (PUZZLES.name, answer.channel_id)
        )
        table = next(open_here, None) or await self._open(answer, tag.argument)  # A double tap opens one.
        answer.tag = tag._replace(table_id=table.id)  # The new puzzle takes over the pressed message.
        await self.responder.show(table, answer)

    @on_press("puzzle.hint")
    async def press_hint(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, AskHint())

    @on_press("puzzle.give-up")
    async def press_give_up(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Leave(resigns=True))

    async def _open(self, answer: Answer, kind: str | None) -> AnyTable:
        venue = await self.venue(answer, private=True)
        return await open_puzzle(self.tables, self.store, answer.press, venue, Kind(kind) if kind else None)
