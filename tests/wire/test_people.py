"""People act at the same moment, sit at several tables, vanish, or have awkward names."""

import asyncio

import pytest

from support.wire.match import Match, tables_in, told
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop

NAMES = ["@everyone", "`a` ```b", "**x** [y](http://z) ||<@&1>", "\u202eمرحبا שלום", "玩家一号"]


async def one_refusal_among(site, actions):
    def refusals():
        return [message for action in actions for message in action.written if message.ephemeral]

    await site.discord.until(lambda: all(action.written for action in actions))
    (refusal,) = refusals()
    return refusal


async def test_last_seat_goes_to_one_of_two_who_press_join_together(site):
    match = await Match(site, names=("Ada", "Bo", "Cy", "Di")).open()
    _, bo, *late = match.people
    await bo.press(match.message, "Join")
    await match.advanced()

    refusal = await one_refusal_among(site, [person.press(match.message, "Join") for person in late])

    await match.advanced()
    assert "Every seat" in refusal.text
    assert [person for person in match.people if person.mention not in match.message.text] == [
        refusal.visible_to
    ]


async def test_two_who_press_start_together_get_one_deal(site):
    match = await Match(site).open()
    await match.people[1].press(match.message, "Join")
    await match.advanced()

    refusal = await one_refusal_among(site, [person.press(match.message, "Start") for person in match.people])

    await match.advanced()
    assert "started already" in refusal.text
    for person in match.people:
        assert [each.alt_texts for each in person.dm.messages] == [
            ["Goals: " + ", ".join(match.goals(person))]
        ]
    await match.assert_goes_on()


async def test_two_who_press_rematch_together_get_one_game(site):
    old = await (await Match(site).start()).end()

    presses = [person.press(old.message, "Rematch") for person in old.people]

    await site.discord.until(lambda: all(press.written for press in presses))
    match = Match(site, old.channel, people=old.people)
    (match.id,) = await site.store.games.ids_open_in_channel(old.channel.id)
    await match.in_step(lambda table: table.state)
    assert [person.ephemerals for person in match.people] == [[], []]
    await match.assert_goes_on()


async def test_two_who_start_a_game_together_get_one_table_where_no_thread_may_be_opened(site):
    match = Match(site)
    match.channel.deny("create_public_threads")

    refusal = await one_refusal_among(
        site, [each.command(match.channel, "twinwin start") for each in match.people]
    )

    assert "has a table already" in refusal.text
    assert len(tables_in(match.channel)) == 1


async def test_person_at_two_tables_acts_at_the_one_that_is_meant(site):
    first = await Match(site).start()
    second = await Match(site, people=first.people).start()
    await asyncio.gather(first.move(typed=True), second.move(typed=True))
    assert first.count() == second.count() == 1
    third = await Match(site, people=first.people).start()
    holder = await third.build_goal_of_waiting_player()

    assert "Neither of your goals" in (await told(holder.press(holder.dm.messages[0], "Claim"))).text
    assert "you win" in (await told(holder.press(holder.dm.messages[2], "Claim"))).text

    assert f"{holder.mention} wins" in (await third.advanced()).message.text
    await first.assert_goes_on()
    await second.assert_goes_on()


async def test_games_end_with_a_reason_when_players_vanish(site):
    async def one_vanishes():
        match = await Match(site).start()
        stayer = match.waiting
        await match.run_out("turn")
        await match.move()
        await match.move()
        await match.run_out("turn")
        assert f"{stayer.mention} wins" in match.message.text
        return match

    async def everybody_vanishes():
        match = await Match(site).start()
        for _ in range(3):
            await match.run_out("turn")
        assert "abandoned" in match.message.text
        return match

    async def lobby_is_forgotten():
        match = await (await Match(site).open()).run_out("lobby")
        assert "Nobody started" in match.message.text
        return match

    async def caller_vanishes_and_then_everybody():
        match = await Match(site).open("triovision start")
        await match.people[0].press(match.message, "Start")
        await match.people[1].press((await match.advanced()).message, "Stop")
        await (await match.advanced()).run_out("attempt")
        assert match.table.state.attempt is None
        await match.run_out("close")
        assert "Nobody played for a long time" in match.message.text
        return match

    cases = (one_vanishes, everybody_vanishes, lobby_is_forgotten, caller_vanishes_and_then_everybody)
    for case, match in zip(cases, await asyncio.gather(*(case() for case in cases)), strict=True):
        assert ("Rematch" in match.message.labels) == (case is not lobby_is_forgotten)
        await match.assert_channel_is_free()


@pytest.mark.parametrize("name", NAMES)
async def test_name_stays_text_and_pings_nobody(site, name):
    match = await (await Match(site, names=(name, "Bo")).start()).play_round()
    named, bo = match.people
    await match.move(typed=True)
    await bo.command(match.channel, "leave")
    await match.advanced()

    ranking = await told(bo.command(match.channel, "leaderboard"))

    assert f"{named.mention} wins" in match.message.text
    assert [each.pinged for each in (*match.channel.messages, ranking)] == [set(), set()]
    (shown,) = [each.partition("\u2069")[0] for each in ranking.text.split("\u2068")[1:2]]
    assert shown.replace("\\", "").replace("\u200b", "") == name.replace("\u202e", "")
    unescaped = [each for before, each in zip(" " + shown, shown, strict=False) if before != "\\"]
    assert not set(unescaped) & set("@`*[]|<>")


async def test_triovision_race_goes_to_the_earlier_call(site):
    match = await Match(site).open("triovision start")
    ada, bo = match.people
    await ada.press(match.message, "Start")
    await match.advanced()

    refusal = await one_refusal_among(site, [match.answer_rightly(bo), match.answer_rightly(ada)])

    await match.advanced()
    assert f"{bo.mention} was faster" in refusal.text
    assert [player.won for player in match.table.state.players] == [0, 1]
