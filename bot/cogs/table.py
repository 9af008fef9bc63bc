"""The commands and buttons that every table has."""

from dataclasses import replace

from bot.cogs.base import action_button, command, on_press
from bot.cogs.opening import OpeningCog, jobs_at_end
from bot.engines.protocol import HandOver, Leave, Refusal
from bot.players.protocol import Level
from bot.tables.acting.rematch import rematch
from bot.tables.requests import AddComputer, ChangeComputer, Close, End, Join, Start, Withdraw
from bot.tables.table import AnyTable, Closing
from bot.tables.text.players import resign_question
from bot.ui.answer import Answer
from bot.ui.layouts.finding import end_screen, way_to_table
from bot.ui.layouts.leaving import resign_screen, which_table_screen
from bot.ui.private_notes import Subject
from bot.ui.screen import Screen
from bot.ui.tags import Tag


class TableCog(OpeningCog):
    @command()
    async def board(self, answer: Answer, text: bool = False) -> None:
        table = await self.table_here(answer)
        if text:
            await answer.privately(self.screens.description(table, answer.press.user_id, answer.say))
        else:
            await self.responder.show(table, answer)

    @command()
    async def leave(self, answer: Answer) -> None:
        routing = await self.tables.routing(answer.channel_id, answer.press.user_id)
        own = routing.to_leave()
        if len(own) > 1:
            names = [(table.id, self._described(answer, table)) for table in own]
            await self.responder.notes.show(answer, which_table_screen(names, answer.say))
        elif own and self._has_one_attempt(own[0], answer.press.user_id):
            await self._ask_to_resign(answer, own[0])
        elif own:
            await self.act(answer, own[0].id, Leave())
        else:
            await self._ask_to_resign(answer, routing.choose())  # It refuses anybody without a seat.

    @command()
    async def end(self, answer: Answer) -> None:
        in_reach = await self.tables_in_reach(answer)
        may_end = [each for each in in_reach if self._is_allowed(answer, each, End())]
        here = [each for each in in_reach if each.venue.channel_id == answer.channel_id]
        own = [each for each in here if not self.tables.games[each.game].is_duel]
        if not may_end:
            await self.act_here(answer, End(), public_only=True)  # Its refusal says why not.
        elif len(own) == 1 and own[0] in may_end:  # The channel's only table; any others are offered.
            may_end.remove(own[0])
            await self.act(answer, own[0].id, End())
        elif len(may_end) == 1 and may_end[0] not in here:  # The only one in its threads.
            await self._end_all(answer, [may_end.pop()])
        if may_end:
            await self.responder.notes.show(answer, end_screen(may_end, self.screens.title, answer.say))

    @on_press("withdraw")
    async def press_withdraw(self, answer: Answer, tag: Tag) -> None:
        withdraw = Withdraw(only_declines=bool(tag.argument))
        if tag.on_table:
            await self.act(answer, tag.table_id, withdraw)
        else:
            await self._leave_table(answer, tag, withdraw, "declined-privately", in_place=False)

    @on_press("result")
    async def press_result(self, answer: Answer, tag: Tag) -> None:
        await self.responder.notes.show(
            answer, await self.screens.screen(await self.tables.load(tag.table_id))
        )

    press_start = action_button("start", lambda _: Start())
    press_add_computer = action_button("add-computer", lambda _: AddComputer())
    press_change_computer = action_button(
        "change-computer", lambda tag: ChangeComputer(Level(tag.argument) if tag.argument else None)
    )

    @on_press("end-thread")
    async def choose_table_to_end(self, answer: Answer, tag: Tag) -> None:
        table = await self.tables.load(int(answer.chosen[0]))
        self.tables.decide(answer.press, table, End())
        await self._end_all(answer, [table])

    @on_press("end-threads")
    async def press_end_all(self, answer: Answer, tag: Tag) -> None:
        await self._end_all(answer, await self._may_end(answer))

    @on_press("join")
    async def press_join(self, answer: Answer, tag: Tag) -> None:
        if tag.on_table:
            await self.act(answer, tag.table_id, Join())
        else:
            await self._point_to_thread(answer, await self.tables.act(answer.press, tag.table_id, Join()))

    @on_press("rematch")
    async def press_rematch(self, answer: Answer, tag: Tag) -> None:
        old = await self.tables.load(tag.table_id)
        venue = await self.venue(answer, private=old.private)
        jobs = {} if old.private else jobs_at_end(answer)
        table = await rematch(self.tables, answer.press, old, venue, jobs, self.table_threads(answer).open)
        if table.version and table.venue.channel_id != answer.channel_id:
            await self._point_to_thread(answer, table)
        elif table.version:
            await self.responder.show(table, answer)
        else:
            await self.show_opened(answer, table)

    @on_press("ask-resign")
    async def press_resign(self, answer: Answer, tag: Tag) -> None:
        await self._ask_to_resign(answer, await self.tables.load(tag.table_id))

    @on_press("leave")
    async def press_leave(self, answer: Answer, tag: Tag) -> None:
        await self._leave_table(answer, tag, Leave(resigns=bool(tag.argument)), "left-privately")

    @on_press("hand-over")
    async def press_hand_over(self, answer: Answer, tag: Tag) -> None:
        await self._leave_table(answer, tag, HandOver(), "handed-over-privately")

    @on_press("stay")
    async def press_stay(self, answer: Answer, tag: Tag) -> None:
        await self._say(answer, "stayed-privately")

    async def _ask_to_resign(self, answer: Answer, table: AnyTable) -> None:
        is_rated = self.tables.leaving_is_rated(answer.press, table)
        question = resign_question(self.tables.games[table.game], table, is_rated, answer.say)
        screen = resign_screen(table.id, question, self._is_allowed(answer, table, HandOver()), answer.say)
        await self.responder.notes.show(answer, screen, about=Subject(table))

    async def _point_to_thread(self, answer: Answer, joined: AnyTable) -> None:
        way = way_to_table(joined, "joined-thread", self.screens, answer.say)
        await self.responder.show_after(joined, self.responder.notes.show(answer, way, about=Subject(joined)))

    async def _may_end(self, answer: Answer) -> list[AnyTable]:
        return [each for each in await self.tables_in_reach(answer) if self._is_allowed(answer, each, End())]

    def _has_one_attempt(self, table: AnyTable, user_id: int) -> bool:
        return table.is_only_attempt or (self.tables.games[table.game].is_duel and user_id in table.people)

    def _described(self, answer: Answer, table: AnyTable) -> str:
        others = [each.name for each in table.seats if each.name and each.user_id != answer.press.user_id]
        return " · ".join([self.screens.name(table, answer.say), *others[:1]])

    async def _end_all(self, answer: Answer, tables: list[AnyTable]) -> None:
        press = replace(answer.press, interaction_id=None)  # The log accepts each interaction id once.
        for table in tables:
            if press.moderator:  # Not as the moderator's action, since so many would exceed the rate limit.
                await self.tables.act_unasked(table.id, Close(Closing.MODERATOR))
            else:
                await self.tables.act_unasked(table.id, End(), press)
        ended = Screen([answer.say("end-done", tables=len(tables))])
        await self.responder.notes.show(answer, ended, in_place=True)

    def _is_allowed(self, answer: Answer, table: AnyTable, action: object) -> bool:
        try:
            self.tables.decide(answer.press, table, action)
        except Refusal:
            return False
        return True

    async def _leave_table(
        self, answer: Answer, tag: Tag, action: object, outcome: str, in_place: bool = True
    ) -> None:
        table = await self.tables.act(answer.press, tag.table_id, action)
        await self.responder.show_after(table, self._say(answer, outcome, in_place))

    async def _say(self, answer: Answer, outcome: str, in_place: bool = True) -> None:
        await self.responder.notes.show(answer, Screen([answer.say(outcome)]), brief=True, in_place=in_place)
