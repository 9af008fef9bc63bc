"""The commands and buttons that every table has."""

import discord
from discord import app_commands

from bot.cogs.base import on_press
from bot.cogs.opening import OpeningCog
from bot.cogs.tree import text as described
from bot.engines.protocol import Leave
from bot.players.protocol import Level
from bot.tables.rematch import rematch
from bot.tables.requests import AddComputer, ChangeComputer, End, Join, Start
from bot.ui.answer import Answer
from bot.ui.tags import Tag


class TableCog(OpeningCog):
    """Handles the lobby, leaving, ending, rematches and replays for any game."""

    @app_commands.command(description=described("command-board"))
    @app_commands.describe(text=described("option-text"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        async with self.responder.answering(interaction) as answer:
            table = await self.table_here(answer)
            if text:
                await answer.privately(self.screens.description(table, answer.press.user_id, answer.say))
            else:
                await self.responder.show(table, answer)

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            await self.act_here(answer, Leave())

    @app_commands.command(description=described("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            await self.act_here(answer, End(), public_only=True)

    @on_press("join")
    async def press_join(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Join())

    @on_press("start")
    async def press_start(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Start())

    @on_press("add-computer")
    async def press_add_computer(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, AddComputer())

    @on_press("change-computer")
    async def press_change_computer(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, ChangeComputer(Level(tag.argument) if tag.argument else None))

    @on_press("rematch")
    async def press_rematch(self, answer: Answer, tag: Tag) -> None:
        old = await self.tables.load(tag.table_id)
        venue = await self.venue(answer, private=old.private)
        await self.responder.show(await rematch(self.tables, answer.press, old, venue), answer)

    @on_press("replay")
    async def press_replay(self, answer: Answer, tag: Tag) -> None:
        await answer.privately(await self.screens.replay(await self.tables.load(tag.table_id), answer.say))
