"""`/live` and **Play live**, which give a person their link to the live table in private."""

from bot.cogs.base import BaseCog, command, on_press
from bot.community.passes import LINK_SECONDS
from bot.community.reasons import CommunityReason
from bot.engines.protocol import Refusal
from bot.tables.requests import TableReason
from bot.tables.table import AnyTable
from bot.ui.answer import Answer
from bot.ui.private_notes import Subject
from bot.ui.screen import Link, Row, Screen
from bot.ui.tags import Tag


class LiveCog(BaseCog):
    @command()
    async def live(self, answer: Answer) -> None:
        self.community.passes.require_enabled()
        try:
            table = await self.table_here(answer, self.screens.live_games)
        except Refusal as refusal:
            if refusal.reason is TableReason.OTHER_GAME:
                raise Refusal(CommunityReason.NOT_PLAYED_LIVE) from None
            raise
        await self._give_link(answer, table)

    @on_press("live")
    async def press_live(self, answer: Answer, tag: Tag) -> None:
        await self._give_link(answer, await self.tables.load(tag.table_id))

    async def _give_link(self, answer: Answer, table: AnyTable) -> None:
        link = Link(answer.say("button-open-live"), await self.community.passes.link(answer.press, table))
        await self.responder.notes.show(
            answer,
            Screen([answer.say("live-link", minutes=LINK_SECONDS // 60), Row([link])]),
            about=Subject(table),
        )
