"""`/triovision`, `/stop`, `/deadend` and their buttons."""

import discord
from discord import app_commands

from bot.cogs import typed
from bot.cogs.base import on_press
from bot.cogs.opening import OpeningCog
from bot.cogs.tree import choices, text
from bot.engines.protocol import Refusal
from bot.engines.triovision.engine import MOST_CARDS, TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import AskHint, Call, Give, Mode, Options, PutBack, Tap, TriovisionReason
from bot.players.protocol import Level
from bot.tables.requests import Opening
from bot.triovision.chat.layout import PICKS
from bot.ui.answer import Answer
from bot.ui.tags import Tag

GAMES = (TRIOVISION.name, TRIOVISION_LESSON.name)
FIRST_GAME = Options(cards=7)
Cards = app_commands.Range[int, 1, MOST_CARDS[Mode.SOLO]]


class TriovisionCog(OpeningCog):
    """Turns Triovision's commands and buttons into actions."""

    group = app_commands.Group(name="triovision", description=text("command-triovision"))

    @group.command(description=text("command-triovision-start"))
    @app_commands.describe(
        mode=text("option-mode"),
        cards=text("option-cards"),
        mirrors=text("option-mirrors"),
        computer=text("option-computer"),
        rated=text("option-rated"),
    )
    @app_commands.choices(mode=choices("choice-mode", Mode), computer=choices("choice-level", Level))
    async def start(
        self,
        interaction: discord.Interaction,
        mode: str = Mode.CLASSIC.value,
        cards: Cards | None = None,
        mirrors: bool = False,
        computer: str | None = None,
        rated: bool = True,
    ) -> None:
        async with self.responder.answering(interaction) as answer:
            opening = Opening(
                TRIOVISION.name,
                Options(Mode(mode), cards, mirrors),
                await self.venue(answer),
                computers=(Level(computer),) if computer else (),
                start_at_once=bool(computer) or mode == Mode.SOLO,
                rated=rated,
            )
            await self.open(answer, opening)

    @app_commands.command(description=text("command-stop"))
    @app_commands.describe(card=text("option-card"), move=text("option-stop-move"))
    async def stop(
        self, interaction: discord.Interaction, card: int | None = None, move: typed.Text | None = None
    ) -> None:
        await self._call(interaction, False, card, move)

    @app_commands.command(description=text("command-deadend"))
    @app_commands.describe(card=text("option-card"), move=text("option-deadend-move"))
    async def deadend(
        self, interaction: discord.Interaction, card: int | None = None, move: typed.Text | None = None
    ) -> None:
        await self._call(interaction, True, card, move)

    @on_press("triovision.first-game")
    async def press_first_game(self, answer: Answer, tag: Tag) -> None:
        await self.open_against_easy(answer, TRIOVISION.name, FIRST_GAME)

    @on_press("triovision.stop")
    async def press_stop(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Call())

    @on_press("triovision.dead-end")
    async def press_dead_end(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Call(dead_end=True))

    @on_press("triovision.card")
    async def press_card(self, answer: Answer, tag: Tag) -> None:
        try:
            await self.act(answer, tag.table_id, Call(card=_card_number(answer, tag)))
        except Refusal as refusal:
            # Ignore a double tap: a note about it would move the pad under the player's finger.
            if refusal.reason is not TriovisionReason.MOVE_NEXT:
                raise

    @on_press("triovision.tap")
    async def press_pad(self, answer: Answer, tag: Tag) -> None:
        space, intent = tag.argument[:2], tag.argument[2:]
        await self.act(answer, tag.table_id, Tap(space, picks=intent == PICKS if intent else None))

    @on_press("triovision.give")
    async def press_give(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, Give(_card_number(answer, tag)))

    @on_press("triovision.hint")
    async def press_hint(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, AskHint(card_only=bool(tag.argument)))

    @on_press("triovision.put-back")
    async def press_put_back(self, answer: Answer, tag: Tag) -> None:
        await self.act(answer, tag.table_id, PutBack(keeps_dead_end=bool(tag.argument)))

    @group.command(description=text("command-triovision-give"))
    @app_commands.describe(card=text("option-gift"))
    async def give(self, interaction: discord.Interaction, card: int) -> None:
        async with self.responder.answering(interaction) as answer:
            await self.act_here(answer, Give(card), GAMES)

    @group.command(description=text("command-triovision-hint"))
    async def hint(self, interaction: discord.Interaction) -> None:
        async with self.responder.answering(interaction) as answer:
            await self.act_here(answer, AskHint(), GAMES)

    async def _call(
        self, interaction: discord.Interaction, dead_end: bool, card: int | None, move: str | None
    ) -> None:
        async with self.responder.answering(interaction) as answer:
            call = Call(dead_end, card, typed.read_moves(move) if move else ())
            await self.act_here(answer, call, GAMES)


def _card_number(answer: Answer, tag: Tag) -> int:
    """The card that was chosen in a menu, or else the pressed button's."""
    return int(answer.chosen[0] if answer.chosen else tag.argument)
