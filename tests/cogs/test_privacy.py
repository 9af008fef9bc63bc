"""**Privacy**, `/forgetme` after many games, and the operator's blocks, through the real commands."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.community.forgetting import FIRST_STEPS
from bot.tables.acting import forgetting
from bot.ui.layouts import privacy
from support import alt_text
from tests.cogs.apart import DAY, mentions, relaxed_game
from tests.cogs.events import started
from tests.cogs.playing import choose_daily_channel, forfeit
from tests.tables.finished.playing import everything_stored


async def download(person):
    return await person.press(await person.press(await person.type("help"), "Privacy"), "Download my data")


async def block(server, discord_id):
    await server.bot.community.block(discord_id)
    await server.bot.store.blocks.load()
    await server.sweep()
    await server.wait(10)


async def test_a_download_is_private_and_hides_a_duels_deal_and_the_others_result(server):
    one, two = server.one, server.two
    attempt = await one.press(await one.type("triovision start", cards=1, opponent=two), "Play")
    await server.wait(7.125)
    await alt_text.type_answer(one, alt_text.answer_to(attempt))
    await server.wait(2)
    await two.press(server.table, "Play")

    own, others = await download(one), await download(two)

    assert (own.private, others.private) == (True, True)
    duel, played = json.loads(own.files["twinvision-data.json"])["games"]
    assert [each["kind"] for each in played["actions"]] == ["call"]
    text = others.files["twinvision-data.json"].decode()
    duel, _ = json.loads(text)["games"]
    assert (duel["view"]["scores"], [each["kind"] for each in duel["actions"]]) == ([], ["begin"])
    assert [each for each in (str(one.id), "7125,", '"deal"') if each in text] == []


async def test_a_large_download_is_packed_and_one_too_large_for_that_is_explained(server, monkeypatch):
    await forfeit(server.two, server.one)
    whole = (await download(server.one)).files["twinvision-data.json"]

    monkeypatch.setattr(privacy, "MOST_BYTES", len(whole) - 1)
    packed = (await download(server.one)).files["twinvision-data.zip"]
    assert ZipFile(BytesIO(packed)).read("twinvision-data.json") == whole
    monkeypatch.setattr(privacy, "MOST_BYTES", 10)
    assert "Ask my operator" in (await download(server.one)).text


@pytest.mark.parametrize("restarts", [False, True])
async def test_forgetme_after_many_games_says_that_it_is_done_only_once_it_is(server, restarts, monkeypatch):
    monkeypatch.setattr(forgetting, "TABLES_A_STEP", 1)
    for _ in range(FIRST_STEPS + 1):
        await server.one.type("twinwin start")
        await server.one.type("end")

    answer = await server.one.press(await server.one.type("forgetme"), "Forget me")
    await server.one.press(answer, "Check again")
    assert "I am forgetting you now" in answer.text
    if restarts:
        await server.restart()
        await server.sweep()
        await server.one.press(answer, "Check again")
    else:
        await server.wait(4)

    assert "I have forgotten you" in answer.text
    assert str(server.one.id) not in await everything_stored(server.bot.database)


async def test_somebody_who_enters_an_event_while_being_forgotten_is_taken_out(server, monkeypatch):
    monkeypatch.setattr(forgetting, "TABLES_A_STEP", 1)
    monkeypatch.setattr("bot.community.forgetting.PAUSE_SECONDS", 3)
    for _ in range(FIRST_STEPS + 8):
        await server.one.type("twinwin start")
        await server.one.type("end")
    await server.one.press(await server.one.type("forgetme"), "Forget me")

    await started(server, server.one, server.two, server.three, format="swiss")
    await server.wait(4)

    (event,) = await server.bot.community.tournaments.unfinished(server.guild.id)
    assert await server.bot.store.retention.is_forgetting(server.one.id)
    assert event.entrant(server.one.id) is None


async def test_forgetme_is_not_done_before_the_persons_notices_have_been_taken_back(server):
    await relaxed_game(server)
    server.bot.tables.uptime.set_connected(False)  # No job runs.

    answer = await server.one.press(await server.one.type("forgetme"), "Forget me")
    assert ("I am forgetting you now" in answer.text, len(mentions(server, server.one))) == (True, 1)
    server.bot.tables.uptime.set_connected(True)
    await server.sweep()
    await server.wait(2)

    assert ("I have forgotten you" in answer.text, mentions(server, server.one)) == (True, [])


async def test_a_blocked_person_gets_no_command_button_suggestion_or_notice(server):
    one, table = server.one, await relaxed_game(server)
    rules = await one.type("help")
    assert mentions(server, one)
    assert await one.suggestions("preferences", "timezone", "Tok")

    await block(server, one.id)

    for answer in (await one.type("stats"), await one.type_in_dm("help"), await one.press(rules, "Privacy")):
        assert (answer.private, "has blocked you" in answer.text) == (True, True)
    assert not await one.suggestions("preferences", "timezone", "Tok")
    assert f"{server.two.mention} wins" in table.text
    assert (mentions(server, one), len(mentions(server, server.two))) == ([], 1)


async def test_a_blocked_server_is_refused_and_gets_no_daily_until_it_is_unblocked(server):
    channel = server.guild.create_text_channel("daily")
    await choose_daily_channel(server, channel)
    await block(server, server.guild.id)

    assert "blocked this server" in (await server.one.type("help")).text
    assert "Privacy" in (await server.one.type_in_dm("help")).labels
    await server.wait(DAY)
    assert len(server.messages(channel)) == 1

    await server.bot.store.blocks.remove(server.guild.id)
    await server.bot.store.blocks.load()
    await server.wait(DAY)
    assert len(server.messages(channel)) == 2
