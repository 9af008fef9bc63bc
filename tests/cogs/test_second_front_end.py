"""Somebody outside Discord plays against somebody in the chat, through the table service alone."""

from bot.engines.triovision import state as triovision
from bot.engines.twinwin.state import NotMine, Options
from bot.tables.requests import Join, Opening, Press
from bot.tables.table import Sitter, Venue
from support import alt_text
from support.triovision.answers import right_answer

VISITOR = 4242


class Terminal:
    """A whole front end for one person. It keeps their latest view, and sends their actions."""

    def __init__(self, tables):
        self._tables = tables
        self.table_id, self.view, self.actions, self.views = None, None, [], []
        tables.subscribe(self._show)

    async def _show(self, update):
        table = update.table
        if VISITOR in (*table.people, *table.invited):
            self.table_id, self.view = table.id, self._tables.view(table, VISITOR)
            self.actions = self._tables.legal_actions(table, VISITOR)
            self.views.append(self.view)
            await self._tables.mark_shown(table.id, table.version)

    async def send(self, action):
        await self._tables.act(
            Press(VISITOR, "Visitor", None, self._tables.clock.now()), self.table_id, action
        )


async def in_step(server, request):
    with server.env.time_context():
        await request
    await server.wait(0.5)


async def test_twin_win_is_opened_without_a_press_and_played_to_the_end_from_both_sides(server):
    terminal, chatter = Terminal(server.bot.tables), server.one
    opening = Opening("twinwin", Options(), Venue(server.guild.id, server.channel.id), start_at_once=True)
    seats = [Sitter(VISITOR, "Visitor"), Sitter(chatter.id, "one")]
    await in_step(server, server.bot.tables.open_for("game", seats, opening))
    table = server.table
    plan = list(alt_text.way_to(terminal.view.goals[0], terminal.view.board))

    while not terminal.view.result:
        assert alt_text.stacks(table.alts[0]) == terminal.view.board
        if NotMine() in terminal.actions:
            await in_step(server, terminal.send(NotMine()))
        elif "Not mine" in table.enabled:
            await chatter.press(table, "Not mine")
        elif plan[0] in terminal.actions:
            await in_step(server, terminal.send(plan.pop(0)))
        else:
            choice = await chatter.press(table, "Swap")
            await chatter.press(choice, choice.labels[0])

    assert terminal.view.result.winners == (0,)
    assert f"<@{VISITOR}> wins" in table.text
    assert [each.id for each in server.messages() if not each.private] == [table.id]
    *running, last = terminal.views
    assert not any(view.players[1].goals for view in running)
    assert list(last.players[1].goals) == alt_text.goals(chatter.dms[0].alts[0])


async def test_triovision_is_opened_in_the_chat_and_each_side_sees_the_others_cards_go(server):
    terminal, chatter = Terminal(server.bot.tables), server.one
    table = await chatter.type("triovision start", cards=3)
    terminal.table_id = (await server.bot.tables.find(server.channel.id, None)).id
    await in_step(server, terminal.send(Join()))
    await chatter.press(table, "Start")

    await in_step(server, terminal.send(right_answer(terminal.view)))
    await alt_text.tap_answer(chatter, table, alt_text.answer_to(table))
    assert [each.won for each in terminal.view.players] == [1, 1]
    await in_step(server, terminal.send(triovision.Call()))
    await server.wait(6)
    assert f"<@{VISITOR}> ran out of time" in table.text
    await server.wait(15)
    await in_step(server, terminal.send(right_answer(terminal.view)))

    assert f"<@{VISITOR}> wins" in table.text
    assert terminal.view.result.winners == (1,)
