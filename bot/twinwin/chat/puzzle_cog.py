"""`/puzzle`, which opens puzzles at private tables, and its buttons. `TwinWinCog` handles the moves."""

from discord import app_commands

from bot.cogs.base import action_button, command, on_press
from bot.cogs.opening import OpeningCog
from bot.cogs.tree import choices
from bot.engines.protocol import Leave
from bot.engines.twinwin.puzzle import PUZZLES, AskHint, Kind
from bot.tables.table import AnyTable
from bot.twinwin.practice import open_puzzle
from bot.ui.answer import Answer
from bot.ui.tags import Tag


class PuzzleCog(OpeningCog):
    @command()
    @app_commands.choices(kind=choices("choice-puzzle", Kind))
    async def puzzle(self, answer: Answer, kind: str | None = None) -> None:
        await self.responder.show(await self._open(answer, kind), answer)

    press_hint = action_button("puzzle.hint", lambda _: AskHint(keeps_safe_move=True))
    press_give_up = action_button("puzzle.give-up", lambda _: Leave(resigns=True))

    @on_press("puzzle.new", once=True)
    async def press_new(self, answer: Answer, tag: Tag) -> None:
        await answer.expect_reply()
        await self.responder.show(await self._open(answer, None), answer)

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

    async def _open(self, answer: Answer, kind: str | None) -> AnyTable:
        venue = await self.venue(answer, private=True)
        return await open_puzzle(self.tables, self.store, answer.press, venue, Kind(kind) if kind else None)
