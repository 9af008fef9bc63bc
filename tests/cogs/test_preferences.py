"""`/preferences`, and days away."""

import pytest

from tests.cogs.apart import DAY, HOUR, deadline, in_new_channel, mentions, play_turn, relaxed_game
from tests.tables.finished.playing import everything_stored


async def go_away(person, days):
    panel = await person.type("preferences", away_days=days)
    await person.server.wait(2)
    return panel


async def test_clocks_stand_still_while_i_am_away_and_the_table_says_until_when(server):
    one, table = server.one, await relaxed_game(server)
    await server.wait(HOUR)
    before, until = deadline(table), round(server.clock.now()) + 7 * DAY
    await go_away(one, 7)
    assert f"{one.mention} is away until <t:{until}:f>" in table.text
    assert deadline(table) == deadline(mentions(server, one)[0]) == before + 7 * DAY

    await server.restart(down_for=0)
    await server.wait(7 * DAY + 10)
    assert ("is away" in table.text, deadline(table)) == (False, pytest.approx(before + 7 * DAY, abs=10))
    assert not any("Last call" in each.text for each in mentions(server, one))
    await server.wait(22 * HOUR)
    assert ("Last call" in mentions(server, one)[-1].text, "Turn 1 " in table.text) == (True, True)
    await server.wait(HOUR)
    assert "Turn 2 " in table.text


async def test_my_opponents_clock_runs_on_and_my_notices_wait_for_my_return(server):
    table = await relaxed_game(server)
    before = deadline(table)
    await go_away(server.two, 3)
    assert deadline(table) == before
    await play_turn(server, server.one, table)
    assert deadline(table) == pytest.approx(before + 3 * DAY, abs=10)

    await server.wait(3 * DAY - 60)
    assert mentions(server, server.two) == []
    await server.wait(120)
    assert "It is your turn" in mentions(server, server.two)[0].text


async def test_a_move_ends_my_days_away_at_all_my_tables_and_gives_the_rest_back(server):
    other, table = await relaxed_game(server), await in_new_channel(server)
    before = deadline(other)
    await go_away(server.one, 14)
    await server.wait(2 * DAY)
    await server.one.press(table, "A3→A2")
    await server.wait(2)

    assert "is away" not in table.text + other.text
    assert deadline(other) == pytest.approx(before + 2 * DAY, abs=10)
    assert "left this year: 28" in (await server.one.type("preferences")).text


async def test_live_clocks_do_not_stop(server):
    await go_away(server.one, 3)
    table = await relaxed_game(server, pace="live")
    await server.wait(121)
    assert ("Turn 2 " in table.text, "is away" in table.text) == (True, False)


async def test_too_many_days_away_are_refused_and_change_nothing(server):
    async def refusal(days):
        before = (await server.one.type("preferences")).text
        answer = await server.one.type("preferences", away_days=days, notify="off")
        assert (await server.one.type("preferences")).text == before
        return answer.text

    await go_away(server.one, 14)
    assert "left this year: 16" in (await go_away(server.one, 14)).text
    server.clock.time += 10 * DAY
    assert "14 days at a time" in await refusal(5)
    server.clock.time += 5 * DAY
    await go_away(server.one, 14)
    server.clock.time += 15 * DAY
    assert "have 2 left" in await refusal(3)
    await server.one.press(panel := await go_away(server.one, 2), "I am back")
    assert "You are away" not in panel.text
    server.clock.time += 366 * DAY
    assert "left this year: 16" in (await go_away(server.one, 14)).text


async def test_an_unknown_time_zone_is_refused_with_all_else_and_a_known_one_can_be_removed(server):
    one = server.one
    assert "`Europe/Berlin`" in (await one.type("preferences", timezone="berlin")).text
    before = (await one.type("preferences")).text
    refusal = await one.type("preferences", timezone="../Mars", notify="off", away_days=3)
    assert ("do not know that time zone" in refusal.text, (await one.type("preferences")).text) == (
        True,
        before,
    )
    suggested = await one.suggestions("preferences", "timezone", "york")
    assert [each["value"] for each in suggested] == ["America/New_York", "none"]
    assert "give your time zone" in (await one.type("preferences", timezone="none")).text


async def test_forgetme_deletes_preferences_days_away_and_notices_with_their_messages(server):
    await relaxed_game(server)
    await server.one.type("preferences", notify="mention", timezone="Asia/Tokyo", away_days=3)
    await server.one.press(await server.three.type("triovision start", opponent=server.one), "Decline")
    await server.wait(2)

    await server.one.press(await server.one.type("forgetme"), "Forget me")
    await server.wait(0)

    assert mentions(server, server.one) == []
    assert str(server.one.id) not in await everything_stored(server.bot.database)


async def test_resigning_or_offering_a_draw_is_no_move(server):
    other, _ = await relaxed_game(server), await in_new_channel(server)
    await go_away(server.one, 7)
    await server.one.press(other, "Offer draw")
    await server.one.type("leave")
    await server.wait(2)
    assert "is away" in other.text
