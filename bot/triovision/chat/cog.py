"""`/triovision`, `/stop`, `/deadend` and their buttons."""

import discord
from discord import app_commands

from bot.cogs import typed
from bot.cogs.base import Services, action_button, command, on_press
from bot.cogs.opening import OpeningCog, invitees
from bot.cogs.tree import choices, text
from bot.engines.protocol import Refusal
from bot.engines.triovision.duel import DUEL, DuelReason
from bot.engines.triovision.engine import MOST_CARDS, TRIOVISION
from bot.engines.triovision.lesson import TRIOVISION_LESSON
from bot.engines.triovision.state import AskHint, Call, Give, Mode, Options, PutBack, Tap, TriovisionReason
from bot.players.protocol import Level
from bot.tables.requests import Opening
from bot.triovision.chat.layout import FIRST_GAME, PICKS
from bot.triovision.duels import Duels
from bot.ui.answer import Answer
from bot.ui.tags import Tag

GAMES = (TRIOVISION.name, TRIOVISION_LESSON.name)
_DUEL = "duel"
_MODES = [*choices("choice-mode", Mode), app_commands.Choice(name=text("choice-mode-duel"), value=_DUEL)]
Cards = app_commands.Range[int, 1, MOST_CARDS[Mode.SOLO]]


class TriovisionCog(OpeningCog):
    group = app_commands.Group(name="triovision", description=text("command-triovision"))

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._duels = Duels(self.tables, self.store)

    @command(group)
    @app_commands.choices(mode=_MODES, computer=choices("choice-level", Level))
    async def start(
        self,
        answer: Answer,
        mode: str | None = None,
        cards: Cards | None = None,
        mirrors: bool = False,
        computer: str | None = None,
        rated: bool = True,
        opponent: discord.User | None = None,
    ) -> None:
        if opponent and mode not in (None, _DUEL):
            raise Refusal(DuelReason.OPPONENT_IS_FOR_DUELS)
        if opponent or mode == _DUEL:
            if computer:
                raise Refusal(DuelReason.NO_COMPUTER)
            options, invited = Options(Mode.SOLO, cards, mirrors), invitees(answer, opponent)
            await self.open(answer, Opening(DUEL.name, options, await self.venue(answer), invited))
            return
        opening = Opening(
            TRIOVISION.name,
            Options(Mode(mode or Mode.CLASSIC), cards, mirrors),
            await self.venue(answer),
            computers=(Level(computer),) if computer else (),
            start_at_once=bool(computer) or mode == Mode.SOLO,
            rated=rated,
        )
        await self.open(answer, opening)

    @command()
    async def stop(self, answer: Answer, card: int | None = None, move: typed.Text | None = None) -> None:
        await self._call(answer, False, card, move)

    @command()
    async def deadend(self, answer: Answer, card: int | None = None, move: typed.Text | None = None) -> None:
        await self._call(answer, True, card, move)

    press_stop = action_button("triovision.stop", lambda _: Call())
    press_dead_end = action_button("triovision.dead-end", lambda _: Call(dead_end=True))
    press_hint = action_button("triovision.hint", lambda tag: AskHint(card_only=bool(tag.argument)))
    press_put_back = action_button(
        "triovision.put-back", lambda tag: PutBack(keeps_dead_end=bool(tag.argument))
    )

    @on_press("triovision.first-game", once=True)
    async def press_first_game(self, answer: Answer, tag: Tag) -> None:
        await self.open_against_easy(answer, TRIOVISION.name, FIRST_GAME)

    @on_press("triovision.duel", once=True)
    async def press_duel(self, answer: Answer, tag: Tag) -> None:
        await answer.expect_reply()
        venue = await self.venue(answer, private=True)
        await self.responder.show(await self._duels.attempt(answer.press, tag.table_id, venue), answer)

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

    @command(group)
    async def give(self, answer: Answer, card: int) -> None:
        await self.act_here(answer, Give(card), GAMES)

    @command(group)
    async def hint(self, answer: Answer) -> None:
        await self.act_here(answer, AskHint(), GAMES)

    async def _call(self, answer: Answer, dead_end: bool, card: int | None, move: str | None) -> None:
        await self.act_here(answer, Call(dead_end, card, typed.read_moves(move) if move else ()), GAMES)


def _card_number(answer: Answer, tag: Tag) -> int:
    """The card that was chosen in a menu, or else the pressed button's."""
    return int(answer.chosen[0] if answer.chosen else tag.argument)
