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


async def test_end_asks_which_table_where_a_channel_has_several_and_before_any_duel(server):
    async def choices(person):
        return [each["label"] for each in (await person.type("end")).parts(SELECT)[0]["options"]]

    duel = await server.three.type("triovision start", mode="duel")
    assert await choices(server.moderator) == ["Triovision · duel"]
    lobby, live = await server.one.type("twinwin start", days=1), await server.two.type("triovision start")
    assert (len(await choices(server.moderator)), await choices(server.one)) == (3, ["Twin Win · relaxed"])
    assert ["Play" in duel.labels, "Join" in lobby.labels, "Join" in live.labels] == [True] * 3


async def test_what_was_typed_for_a_live_game_that_has_just_ended_does_not_reach_a_relaxed_one(server):
    relaxed = await relaxed_game(server)
    await server.three.press(await server.one.type("twinwin start", opponent=server.three), "Join")
    await server.three.type("leave")
    for command, options in [("twinwin move", {"move": "A3 A2"}), ("leave", {})]:
        assert "That game is over" in (await server.one.type(command, **options)).text
    assert "2 actions" in relaxed.text
    await server.wait(30)
    assert "one more action" in (await server.one.type("twinwin move", move="A3 A2")).text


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
