"""Turns that last for days, a channel with several tables, and playing alone."""

import pytest

from tests.cogs.apart import DAY, HOUR, deadline, mentions, relaxed_game
from tests.cogs.server import SELECT


@pytest.mark.parametrize("days", [2, 14])
async def test_days_set_the_turn_and_a_rematch_keeps_them(server, days):
    began, table = server.clock.now(), await relaxed_game(server, days=days)
    assert ("relaxed" in table.text, deadline(table)) == (True, began + days * DAY)
    assert f"{days} days a turn" in (await server.one.press(await server.one.type("leave"), "Rematch")).text


async def test_days_at_another_pace_are_refused(server):
    refusal = await server.one.type("twinwin start", days=2, pace="blitz")
    assert (refusal.private, "`days` is for relaxed games" in refusal.text, server.posts) == (True, True, [])


async def test_a_waiting_lobby_keeps_no_live_game_from_its_channel_and_starts_beside_one(server):
    one, two = server.one, server.two
    lobby = await one.type("twinwin start", days=1)
    live = await one.type("twinwin start", computer="easy")
    await server.deal(turn=0)
    assert (server.channel.threads, "to play" in live.text) == ([], True)

    await two.press(lobby, "Join")
    await two.press(lobby, "Start")
    assert "Computer (easy)" in (await one.type("twinwin move", move="A1 B1")).text
    assert "relaxed" in (await two.type("board")).text
    assert set((await one.type("leave")).labels) == {"Twin Win", "Twin Win · relaxed · two", "Cancel"}
    await server.three.type("twinwin start", days=3)
    assert len(server.channel.threads) == 1


async def test_end_takes_the_one_table_that_i_may_end_and_asks_a_moderator_which(server):
    lobby, live = await server.one.type("twinwin start", days=1), await server.two.type("triovision start")
    (menu,) = (await server.moderator.type("end")).parts(SELECT)
    assert (len(menu["options"]), "Join" in lobby.labels, "Join" in live.labels) == (2, True, True)
    assert "relaxed\nThis table was closed" in (await server.one.type("end")).text
    assert "Join" in live.labels


async def test_a_kick_reaches_every_table_in_the_channel(server):
    tables = [await server.one.type("twinwin start", **each) for each in ({"days": 1}, {})]
    await server.moderator.type("moderate kick", player=server.one)
    await server.wait(0)
    assert [each.labels for each in tables] == [[], []]


@pytest.mark.parametrize(("pace", "idle"), [("live", HOUR), ("relaxed", 14 * DAY)])
async def test_alone_against_a_computer_there_is_no_clock_and_an_idle_table_closes_unrecorded(
    server, pace, idle
):
    table = await server.one.type("twinwin start", computer="easy", pace=pace)
    await server.deal(turn=0)
    await server.wait(idle - 10)
    assert ("Turn 1 · take your time" in table.text, len(server.posts)) == (True, 1)
    await server.one.press(table, "A1→B1")
    await server.wait(idle - 10)
    assert "one more action" in table.text
    await server.wait(20)
    assert ("Nobody played for a long time" in table.text, mentions(server, server.one)) == (True, [])
    assert "No games here yet" in (await server.one.type("stats")).text.partition("### Triovision")[0]


async def test_blitz_against_a_computer_keeps_its_clock(server):
    table = await server.one.type("twinwin start", computer="easy", pace="blitz")
    await server.deal(turn=0)
    await server.wait(21)
    assert "ran out of time" in table.text
