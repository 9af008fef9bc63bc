"""A tap does what its button said, and a second tap does no harm."""

import pytest

from tests.cogs.playing import forfeit
from tests.twinwin.playing import start


async def test_no_draw_is_offered_to_a_computer(server):
    table = await server.one.type("twinwin start", computer="easy")
    assert "Offer draw" not in table.labels
    assert "accepts no draw" in (await server.one.type("twinwin draw")).text
    assert (await server.stored()).closing is None


async def test_an_offer_lapses_when_only_a_computer_is_left_to_accept_it(server):
    table = await start(server, computer="easy")
    await server.one.press(table, "Offer draw")
    await server.two.type("leave")
    assert (await server.stored()).closing is None
    assert not {"Offer draw", "Accept draw"} & set(server.table.labels)


@pytest.mark.parametrize("game", ["twinwin", "triovision"])
async def test_a_lobby_that_never_started_offers_no_rematch(server, game):
    lobby = await server.one.type(f"{game} start")
    await server.wait(601)
    assert (lobby.labels, f"`/{game} start` opens a new table" in lobby.text) == ([], True)


async def test_a_double_tap_shares_a_leaderboard_once(server):
    await forfeit(server.one, server.two)
    await server.one.press_together(await server.one.type("leaderboard"), "Share", "Share")
    assert ["leaderboard" in each.text for each in server.posts] == [False, True]


async def test_a_double_tap_opens_one_tutorial_and_one_first_game(server):
    one = server.one
    await one.press_together(await one.type("tutorial"), "Twin Win tutorial", "Twin Win tutorial")
    assert ["tutorial · 1 of 5" in each.text for each in server.notes] == [False, True]
    ended = await one.type("leave")
    await one.press_together(ended, "Play the computer", "Play the computer")
    assert len(await server.bot.tables.played_by(one.id)) == 1
