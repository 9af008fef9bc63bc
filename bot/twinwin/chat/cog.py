"""`/twinwin` and its buttons."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.cogs import typed
from bot.cogs.base import CommandReason, action_button, command, on_press
from bot.cogs.opening import OpeningCog, invitees
from bot.cogs.tree import choices, text
from bot.engines.lesson import LessonState
from bot.engines.pieces import Move
from bot.engines.protocol import GameReason, Refusal
from bot.engines.twinwin.board import INDEX, legal_moves, move_top
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.puzzle import PUZZLES, AskHint, Line
from bot.engines.twinwin.state import (
    ACTIONS_PER_TURN,
    DAYS_A_TURN,
    Claim,
    Draw,
    NotMine,
    Options,
    Pace,
    State,
    Swap,
    TwinWinReason,
    Undo,
    WholeTurn,
)
from bot.players.protocol import Level
from bot.store.database.connection import StoreUnavailable
from bot.tables.requests import Opening, RefusedAt, TableReason
from bot.tables.table import AnyTable
from bot.twinwin import practice
from bot.twinwin.chat.goals import goals_screen, swap_screen, swapped_screen
from bot.twinwin.chat.status import TwinWinScene, advice, as_typed, inner_scene
from bot.twinwin.chat.typed import read_goal
from bot.twinwin.pictures.goals import goal_name
from bot.twinwin.pictures.table import pyramid_names
from bot.ui.answer import Answer
from bot.ui.private_notes import Subject, Topic
from bot.ui.screen import MENU_SIZE, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import catalogue

GAMES = (TWIN_WIN.name, TWIN_WIN_LESSON.name)
WITH_MOVES = (*GAMES, PUZZLES.name)
_EXAMPLE_TURN = "A1 B1, B1 C1"


class TwinWinCog(OpeningCog):
    group = app_commands.Group(name="twinwin", description=text("command-twinwin"))

    @command(group)
    @app_commands.choices(computer=choices("choice-level", Level), pace=choices("choice-pace", Pace))
    @app_commands.choices(days=[Choice(name=str(each), value=each) for each in DAYS_A_TURN])
    async def start(
        self,
        answer: Answer,
        opponent: discord.User | None = None,
        third: discord.User | None = None,
        computer: str | None = None,
        pace: str | None = None,
        rated: bool = True,
        days: int | None = None,
        sudden_death: bool = False,
    ) -> None:
        invited, venue = invitees(answer, opponent, third), await self.venue(answer)
        computers = (Level(computer),) if computer else ()
        at_once = bool(computers) and not invited
        opening = Opening(
            TWIN_WIN.name,
            _options(pace, days, sudden_death),
            venue,
            invited,
            computers,
            start_at_once=at_once,
            rated=rated,
        )
        await self.open(answer, opening)

    @command(group)
    async def move(self, answer: Answer, move: typed.Text) -> None:
        moves = typed.read_moves(move, _EXAMPLE_TURN)
        if len(moves) > ACTIONS_PER_TURN:
            await self._play_line(answer, Line(moves))
        elif len(moves) == 1:
            await self.act_here(answer, moves[0], WITH_MOVES)
        else:
            await self._play_turn(answer, WholeTurn(moves[0], moves[1]))

    @command(group)
    async def undo(self, answer: Answer) -> None:
        await self.act_here(answer, Undo(), GAMES)

    @command(group)
    async def draw(self, answer: Answer) -> None:
        await self.act_here(answer, Draw(), GAMES)

    @command(group)
    async def swap(self, answer: Answer, goal: typed.Text) -> None:
        swap = Swap(0)

        def swap_at(table: AnyTable) -> Swap:
            nonlocal swap
            swap = self._swap_of(answer, goal, table)
            return swap

        table = await self.tables.act_in_channel(answer.press, answer.channel_id, swap_at, GAMES)
        await self._show_swap(answer, table, swap)

    @command(group)
    async def goals(self, answer: Answer) -> None:
        await self._show_goals(answer, await self.table_here(answer, GAMES))

    @command(group)
    async def claim(self, answer: Answer) -> None:
        await self.act_here(answer, Claim(), GAMES)

    @command(group)
    async def hint(self, answer: Answer) -> None:
        table = await self.table_here(answer, WITH_MOVES)
        if table.game == PUZZLES.name:
            await self.act(answer, table.id, AskHint(keeps_safe_move=True))
        else:
            await self._show_hint(answer, table)

    @move.autocomplete("move")
    async def suggest_moves(self, interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        scene = await self._scene_for_suggestions(interaction)
        if scene is None:
            return []
        board, named = scene.view.board, {}
        for move in sorted(legal_moves(board), key=str):
            named[as_typed(move)] = f"{move} ({pyramid_names(scene.say)[board[INDEX[move.source]][-1]]})"
            if scene.view.actions_left == ACTIONS_PER_TURN and typed.matches(str(move), current):
                for second in sorted(legal_moves(move_top(board, move)), key=str):
                    named[as_typed(move, second)] = f"{move}, {second}"
        fitting = [(value, name) for value, name in named.items() if typed.matches(current, name)]
        return [Choice(name=name, value=value) for value, name in fitting[:MENU_SIZE]]

    @swap.autocomplete("goal")
    async def suggest_goals(self, interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        scene = await self._scene_for_suggestions(interaction)
        if scene is None:
            return []
        named = {goal_name(goal, catalogue()): goal_name(goal, scene.say) for goal in scene.view.goals}
        return [
            Choice(name=name, value=value)
            for value, name in named.items()
            if typed.matches(current, name) or typed.matches(current, value)
        ]

    press_move = action_button("twinwin.move", lambda tag: Move(tag.argument[:2], tag.argument[2:]))
    press_undo = action_button("twinwin.undo", lambda _: Undo())
    press_draw = action_button("twinwin.draw", lambda tag: Draw(only_accepts=bool(tag.argument)))
    press_not_mine = action_button("twinwin.not-mine", lambda _: NotMine())

    @on_press("twinwin.first-game", once=True)
    async def press_first_game(self, answer: Answer, tag: Tag) -> None:
        await self.open_against_easy(answer, TWIN_WIN.name, Options())

    @on_press("twinwin.goals")
    async def press_goals(self, answer: Answer, tag: Tag) -> None:
        await self._show_goals(answer, await self.tables.load(tag.table_id))

    @on_press("twinwin.choose-swap")
    async def press_choose_swap(self, answer: Answer, tag: Tag) -> None:
        table = await self.tables.load(tag.table_id)
        self.tables.decide(answer.press, table, Swap(0))
        screen = swap_screen(self._own_scene(answer, table))
        await self.responder.notes.show(answer, screen, Topic.CARDS, about=Subject(table, self._position))

    @on_press("twinwin.swap")
    async def press_swap(self, answer: Answer, tag: Tag) -> None:
        swap = Swap(int(tag.argument))
        await self._show_swap(answer, await self.tables.act(answer.press, tag.table_id, swap), swap)

    @on_press("twinwin.claim")
    async def press_claim(self, answer: Answer, tag: Tag) -> None:
        if tag.on_table:
            await self.act(answer, tag.table_id, Claim())
        else:
            table = await self.tables.act(answer.press, tag.table_id, Claim())
            await self.responder.show_after(table, answer.privately(answer.say("twinwin-claimed-privately")))

    @on_press("twinwin.hint")
    async def press_hint(self, answer: Answer, tag: Tag) -> None:
        await answer.expect_reply()
        await self._show_hint(answer, await self.tables.load(tag.table_id))

    async def _show_hint(self, answer: Answer, table: AnyTable) -> None:
        given = await practice.hint(self.tables, answer.press, table)
        await self.responder.notes.show(
            answer, Screen([advice(given, answer.say)]), about=Subject(table, _turn)
        )

    async def _play_line(self, answer: Answer, line: Line) -> None:
        """Plays more moves than a turn has, which only a puzzle accepts."""
        try:
            await self.act_here(answer, line, [PUZZLES.name])
        except Refusal as refusal:
            if refusal.reason not in (TableReason.NO_TABLE, TableReason.OTHER_GAME):
                raise
            raise Refusal(CommandReason.TWO_MOVES, example=_EXAMPLE_TURN) from None

    async def _play_turn(self, answer: Answer, turn: WholeTurn) -> None:
        table = await self.tables.act_in_channel(answer.press, answer.channel_id, turn, WITH_MOVES)
        await self.responder.show(table, answer)
        view = inner_scene(self.screens.scene(table)).view
        if view.pause and view.actions_left:
            note = Screen([answer.say("twinwin-second-move-waits", move=str(turn.second))])
            await self.responder.notes.show(answer, note, brief=True)
        await self.offer_next(answer, table)

    def _swap_of(self, answer: Answer, goal: str, table: AnyTable) -> Swap:
        """The swap of the caller's goal that fits the typed text."""
        held = self._own_scene(answer, table).view.goals
        fitting = read_goal(goal, held)
        if len(fitting) != 1:
            first, second = (goal_name(each, answer.say) for each in held)
            raise Refusal(CommandReason.NOT_YOUR_GOAL, first=first, second=second)
        return Swap(held.index(fitting[0]))

    async def _show_swap(self, answer: Answer, table: AnyTable, swap: Swap) -> None:
        screen = swapped_screen(self._own_scene(answer, table), swap.slot)
        # In the bot's DM the goal cards are already under the table, so this copy need not stay.
        brief = not screen.pictures or (table.venue.is_bots_dm and not table.private)
        note = self.responder.notes.show(
            answer, screen, Topic.CARDS, brief=brief, in_place=True, about=Subject(table, _exercise)
        )
        await self.responder.show_after(table, note)
        await self.offer_next(answer, table)

    async def _show_goals(self, answer: Answer, table: AnyTable) -> None:
        screen = goals_screen(self._own_scene(answer, table))
        await self.responder.notes.show(answer, screen, Topic.CARDS, about=Subject(table, _exercise))

    def _position(self, table: AnyTable) -> int:
        return self.tables.games[table.game].engine.stamp(table.state)

    def _own_scene(self, answer: Answer, table: AnyTable) -> TwinWinScene:
        """The table with the caller's goals in view. Refuses anybody who holds none."""
        seat = table.seat_of(answer.press.user_id)
        if table.state is None:
            raise RefusedAt(table, Refusal(TableReason.NOT_STARTED))
        if seat is None:
            raise Refusal(GameReason.NOT_SEATED)
        scene = inner_scene(self.screens.scene(table, seat, answer.say))
        if not scene.view.goals:
            raise Refusal(GameReason.SEAT_GIVEN_UP)
        return scene

    async def _scene_for_suggestions(self, interaction: discord.Interaction) -> TwinWinScene | None:
        with suppress(Refusal, StoreUnavailable):
            table = await self.tables.find(interaction.channel_id or 0, interaction.user.id, WITH_MOVES)
            if table.state is not None:
                say = catalogue(interaction.locale.value)
                return inner_scene(self.screens.scene(table, table.seat_of(interaction.user.id), say))
        return None


def _options(pace: str | None, days: int | None, sudden_death: bool) -> Options:
    if days is None:
        return Options(Pace(pace or Pace.LIVE), sudden_death=sudden_death)
    if pace not in (None, Pace.RELAXED):
        raise Refusal(TwinWinReason.DAYS_ARE_RELAXED)
    return Options(Pace.RELAXED, days, sudden_death)


def _turn(table: AnyTable) -> int | None:
    return table.state.turns_played if isinstance(table.state, State) else None


def _exercise(table: AnyTable) -> int | None:
    """Changes whenever a tutorial sets up its board anew, and never in a real game."""
    return table.state.tries if isinstance(table.state, LessonState) else None
