"""`/daily`, and sharing its result."""

from bot.cogs.base import command, on_press
from bot.cogs.opening import OpeningCog
from bot.community.daily import daily_game, open_daily
from bot.community.sharing import sharing_daily
from bot.tables.requests import Opening
from bot.ui.answer import Answer
from bot.ui.tags import Tag
from bot.words.catalogue import catalogue


class DailyCog(OpeningCog):
    @command()
    async def daily(self, answer: Answer) -> None:
        await self._open_daily(answer)

    @on_press("daily")
    async def press_play(self, answer: Answer, tag: Tag) -> None:
        await self._open_daily(answer)

    @on_press("share")
    async def press_share(self, answer: Answer, tag: Tag) -> None:
        table = await self.tables.load(tag.table_id)
        say = catalogue(await self.table_language(answer))
        async with sharing_daily(self.tables, self.store, answer.press, table, answer.guild_id):
            await answer.publicly(await self.screens.shared_daily(table, say))

    async def _open_daily(self, answer: Answer) -> None:
        game = daily_game(self.tables)
        opening = Opening(game.engine.name, game.daily, await self.venue(answer, private=True))
        table = await open_daily(self.tables, answer.press, opening, self.store)
        if table.closing:
            await answer.privately(await self.screens.screen(table))
        else:
            await self.responder.show(table, answer)
