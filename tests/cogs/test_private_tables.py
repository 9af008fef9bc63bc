"""Typed commands, where a private table is open beside the public one."""

import pytest

from bot.engines.triovision.state import FaceUp
from support import alt_text
from tests.triovision import playing as triovision
from tests.triovision.playing import WINNABLE
from tests.twinwin.playing import set_up_red_tree


async def daily_state(server, person):
    return next(each for each in await server.bot.tables.played_by(person.id) if each.private).state


async def test_a_tutorial_from_the_lobby_gets_no_command_once_the_game_has_started(server):
    lobby = await server.one.type("twinwin start")
    await server.wait(1)
    lesson = await server.one.press(lobby, "Tutorial")
    assert "goals in the tutorial" in (await server.one.type("twinwin goals")).text
    await server.wait(1)
    await server.two.press(lobby, "Join")
    await server.two.press(lobby, "Start")
    await server.deal(turn=1)
    untouched = lesson.alts

    goals = await server.one.type("twinwin goals")

    assert ("Your secret goals" in goals.text, goals.alts) == (True, server.one.dms[0].alts)
    assert f"It is {server.two.mention}'s turn" in (await server.one.type("twinwin move", move="A1 B1")).text
    assert not (await server.one.type("board")).private
    assert lesson.alts == untouched


@pytest.mark.parametrize(("idle", "in_tutorial"), [(1, True), (121, False)])
async def test_a_tutorial_gets_a_seated_players_commands_only_while_it_is_in_use(server, idle, in_tutorial):
    await set_up_red_tree(server, pace="relaxed")
    await server.wait(1)
    await server.one.press(await server.one.type("tutorial"), "Twin Win tutorial")
    await server.wait(idle)
    refusal = await server.one.type("twinwin move", move="C2 C3")
    assert refusal.text.startswith("-# 🔒 Twin Win tutorial\n") == in_tutorial
    assert (await server.one.type("twinwin move", move="A1 B1")).private == in_tutorial


async def test_a_bystanders_tutorial_keeps_their_commands_however_slow_they_are(server):
    await set_up_red_tree(server, pace="relaxed")
    await server.three.press(await server.three.type("tutorial"), "Twin Win tutorial")
    await server.wait(300)
    assert "1 of 5" in (await server.three.type("twinwin move", move="A1 B1")).text


@pytest.mark.parametrize("leaves_daily", [False, True])
async def test_leave_asks_which_table_and_leaves_only_that(server, leaves_daily):
    public = await set_up_red_tree(server)
    await server.wait(1)
    daily = await server.one.type("daily")
    assert daily.text.startswith("## 🔒 Daily Triovision")

    question = await server.one.type("leave")

    assert len(await server.bot.tables.played_by(server.one.id)) == 2
    await server.one.press(question, "Daily Triovision" if leaves_daily else "Twin Win")
    assert ["abandoned" in daily.text, " wins" in public.text] == [leaves_daily, not leaves_daily]


async def test_leave_does_not_ask_somebody_who_is_plainly_at_the_public_table(server):
    await server.one.type("daily")
    await server.wait(1)
    await set_up_red_tree(server)
    assert f"{server.two.mention} wins" in (await server.one.type("leave")).text
    assert (await daily_state(server, server.one)).ending is None


@pytest.mark.parametrize("idle", [5, 121])
async def test_leave_says_that_a_daily_is_the_only_attempt_before_it_gives_it_up(server, idle):
    daily = await server.one.type("daily")
    await server.wait(idle)
    question = await server.one.type("leave")
    assert "only attempt" in question.text
    assert (await daily_state(server, server.one)).ending is None
    await server.one.press(question, "Resign")
    assert "abandoned" in daily.text


@pytest.mark.parametrize("seated", [True, False])
@pytest.mark.parametrize(
    ("options", "says"),
    [({}, "called Stop"), ({"card": 1}, "goes for card 1"), ({"card": 12, "move": "D2 B2"}, "won card 12")],
)
async def test_a_stop_for_the_public_board_is_not_played_in_a_daily(server, seated, options, says):
    person = server.one if seated else server.three
    await triovision.start(server)
    await server.deal(cards=(WINNABLE, FaceUp(12, WINNABLE.card)))
    await server.wait(1)
    await person.type("daily")
    before = await daily_state(server, person)

    answer = await person.type("stop", **options)

    assert (answer.private, says in answer.text) == (False, True)
    assert await daily_state(server, person) == before


async def test_a_lost_race_is_not_played_in_a_daily_either(server):
    table = await triovision.start(server)
    await server.wait(1)
    await server.one.type("daily")
    await server.two.press(table, "Stop")
    assert "was faster" in (await server.one.type("stop", card=12, move="D2 A1")).text
    assert (await daily_state(server, server.one)).calls == 0


@pytest.mark.parametrize(("idle", "in_daily"), [(5, True), (121, False)])
async def test_a_bystanders_miss_is_in_their_daily_while_they_play_it(server, idle, in_daily):
    await triovision.start(server)
    await server.three.type("daily")
    await server.wait(idle)
    assert (await server.three.type("stop", card=1, move="A2 D4")).private == in_daily


async def test_an_answer_that_wins_only_in_the_daily_is_played_there(server):
    await triovision.start(server)
    await server.deal(cards=(FaceUp(12, WINNABLE.card),))
    daily = await server.one.type("daily")
    await server.wait(200)
    assert "1 of 10 won" in (await alt_text.type_answer(server.one, alt_text.answer_to(daily))).text


async def test_an_answer_that_wins_in_a_public_solo_game_is_played_there(server):
    await server.one.type("triovision start", mode="solo")
    await server.deal(cards=(WINNABLE,))
    await server.wait(1)
    await server.one.type("daily")
    assert "1 of 12 won" in (await server.one.type("stop", card=1, move="D2 B2")).text
