"""The duel, through the real commands."""

import re

import pytest

from bot.engines.triovision.duel import Played, Score
from bot.tables.requests import Press
from support import alt_text
from support.room import refused
from tests.cogs.apart import DAY, deadline, mentions
from tests.cogs.server import running_server


async def challenge(server, **options):
    return await server.one.type("triovision start", cards=3, **options or {"opponent": server.two})


async def play(person, duel, seconds, hint_at=None):
    """Gives the first board's alt text, and the attempt's last message."""
    table = await person.press(duel, "Play")
    first = table.alts
    for card, each in enumerate(seconds):
        await person.server.wait(each)
        if card == hint_at:
            await person.press(table, "Hint")
        table = await alt_text.type_answer(person, alt_text.answer_to(table))
    await person.server.wait(2)
    return first, table


async def test_two_people_play_one_deal_apart_and_the_result_compares_them_card_by_card(server):
    one, two = server.one, server.two
    duel = await challenge(server)
    assert (duel.labels, duel.alts, duel.pinged) == (["Play", "Decline", "Give up"], [], {two.id})
    deal, attempt = await play(one, duel, [4, 5, 6])
    assert (attempt.private, "0:15.0" in attempt.text) == (True, True)
    assert f"{one.mention} is done" in duel.text
    await server.restart()
    await server.wait(DAY)

    same_deal, attempt = await play(two, duel, [2, 7, 1], hint_at=1)
    assert same_deal == deal
    assert f"{one.mention} wins" in duel.text
    assert f"{one.mention} · 0:15.0\n**P2** {two.mention} · 0:10.0 with 1 hint" in duel.text
    assert sorted(re.findall(r"Card \d: (.*)", duel.text)) == [
        "🟩 **5.0** · 🟨 7.0",
        "🟩 4.0 · 🟩 **2.0**",
        "🟩 6.0 · 🟩 **1.0**",
    ]
    assert (await two.press(attempt, "Result")).text == duel.text
    assert (["You won" in each.text for each in mentions(server, one)], mentions(server, two)) == ([True], [])
    assert f"{one.mention} 1–0 {two.mention}" in duel.text
    stats = (await two.type("stats", player=one)).text
    assert ("at Triovision: 0 won, 0 level, 1 lost" in stats, "Rating" in stats) == (True, False)
    assert (await two.press(await two.type("history"), "Result")).text == duel.text


async def test_nothing_shows_the_deal_or_a_result_early(server):
    one, two = server.one, server.two
    duel = await challenge(server)
    _, attempt = await play(one, duel, [4, 5, 6])

    seen = [
        *server.posts,
        await two.type("board", text=True),
        await two.type("stats", player=one),
        await two.type("history", player=one),
        await two.type("games"),
    ]
    assert [each.text for each in seen if each.alts or re.search(r"0:15|Card \d|Review", each.text)] == []
    replay, review = await one.press(attempt, "Replay"), await one.press(attempt, "Review")
    assert "Share" not in replay.labels + review.labels
    await one.press_unseen(replay, attempt.button("Replay")["custom_id"].replace("replay", "replay.share"))
    assert len(server.posts) == 1


async def test_each_has_one_attempt_which_comes_back_until_it_is_over(server):
    one, duel = server.one, await challenge(server)
    await alt_text.type_answer(one, alt_text.answer_to(await one.press(duel, "Play")))
    await server.wait(3600)
    await one.press(await one.type("tutorial"), "Triovision tutorial")
    assert "1 of 3 won" in (await one.press(duel, "Play")).text
    await one.press(await one.type("leave"), "🔒 Triovision · duel")
    await server.wait(2)
    assert "You have had your attempt" in (await one.press(duel, "Play")).text


async def test_an_open_duel_goes_to_whoever_presses_play_first_and_takes_no_table(server):
    duel = await challenge(server, mode="duel")
    await challenge(server, mode="duel")
    lobby = await server.moderator.type("triovision start")
    assert (server.channel.threads, lobby.labels[0]) == ([], "Join")

    await server.one.press(duel, "Play")
    assert (await server.three.press(duel, "Play")).alts
    assert "Somebody else was first" in (await server.two.press(duel, "Play")).text
    await server.wait(2)
    assert f"**P2** {server.three.mention} has yet to play" in duel.text
    assert "has joined you" in mentions(server, server.one)[0].text


async def test_an_invitation_is_for_its_guest_alone_and_can_be_declined(server):
    duel = await challenge(server)
    for label in ("Play", "Decline"):
        assert "kept for the people who were invited" in (await server.three.press(duel, label)).text
    await server.two.press(duel, "Decline")
    await server.wait(2)
    assert ("was declined" in duel.text, "has declined" in mentions(server, server.one)[0].text) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("is_open", "host_plays", "says"),
    [(False, True, "wins"), (False, False, "abandoned"), (True, True, "Nobody took up this duel")],
)
async def test_after_three_days_whoever_has_not_finished_loses(server, is_open, host_plays, says):
    duel = await challenge(server, **({"mode": "duel"} if is_open else {}))
    ends = deadline(duel)
    if host_plays:
        await play(server.one, duel, [1, 1, 1])
    await server.wait(ends - server.clock.now() - 60)
    assert ["Last call" in each.text for each in mentions(server, server.two)] == [True] * (not is_open)
    await server.wait(70)

    assert says in duel.text
    record = (await server.two.type("stats", player=server.one)).text
    assert ("0 won, 0 level, 1 lost" in record) == (says == "wins")


async def test_a_host_who_gives_up_calls_it_off_until_the_other_has_begun(server):
    async def give_up(duel):
        await server.one.press(await server.one.press(duel, "Give up"), "Resign")
        await server.wait(2)

    await give_up(unanswered := await challenge(server))
    assert "does not count" in unanswered.text
    duel = await challenge(server)
    await play(server.two, duel, [1, 1, 1])
    await give_up(duel)
    assert f"{server.two.mention} wins" in duel.text
    assert f"{server.one.mention} is invited" in (await server.two.press(duel, "Rematch")).text


async def test_a_guest_who_is_forgotten_leaves_no_open_duel(server):
    duel = await challenge(server)
    await server.two.press(await server.two.type("forgetme"), "Forget me")
    await server.wait(2)
    assert (server.two.mention in duel.text, "Play" in duel.labels) == (False, False)


@pytest.mark.parametrize(
    ("options", "says"),
    [({"mode": "classic"}, "`opponent` is for a duel"), ({"computer": "easy"}, "between two people")],
)
async def test_options_that_do_not_fit_a_duel_are_named(server, options, says):
    assert says in (await server.one.type("triovision start", opponent=server.two, **options)).text


async def test_a_duel_needs_somebody_else(server):
    assert "Nobody else can see" in (await server.one.type_in_dm("triovision start", mode="duel")).text


async def test_no_person_can_report_a_score(server):
    await server.one.press(await challenge(server), "Play")
    duel = await server.bot.tables.find(server.channel.id, None)
    with refused("not-allowed"):
        await server.bot.tables.act(Press(server.one.id, "one", None, 0), duel.id, Played(0, Score(True)))


async def test_a_moderator_can_void_a_duel_and_any_game_of_somebody_who_has_duelled(server):
    one, moderator, duel = server.one, server.moderator, await challenge(server)
    for person, seconds in ((one, 1), (server.two, 2)):
        await play(person, duel, [seconds] * 3)
    solo = await one.type("triovision start", mode="solo", cards=1)
    await server.wait(2)
    await alt_text.type_answer(one, alt_text.answer_to(solo))

    for game in await moderator.suggestions("moderate void", "game", ""):
        assert "is void" in (await moderator.type("moderate void", game=game["value"])).text
    log = (await moderator.type("moderate log")).text
    assert (log.count("voided a result"), "Triovision · duel" in log, "voided" in duel.text) == (
        2,
        True,
        True,
    )
    assert "best" not in (await one.type("stats")).text


async def test_a_ban_declines_for_a_guest_and_a_kick_keeps_a_finished_attempt(server):
    duel = await challenge(server)
    await play(server.two, duel, [1, 1, 1])
    await server.moderator.type("moderate kick", player=server.two)
    await play(server.one, duel, [2, 2, 2])
    assert f"{server.two.mention} wins" in duel.text

    duel = await challenge(server)
    await server.moderator.type("moderate ban", player=server.two)
    await server.wait(0)
    assert "does not count" in duel.text


async def test_an_attempt_ends_with_its_duel_and_a_guest_who_never_came_is_still_a_newcomer(server):
    duel = await challenge(server)
    await play(server.one, duel, [1, 1, 1])
    await server.wait(3 * DAY)
    assert (f"{server.one.mention} wins" in duel.text, (await server.two.type("play")).labels[0]) == (
        True,
        "Learn",
    )

    duel = await challenge(server)
    attempt = await server.one.press(duel, "Play")
    assert "no open invitation" in (await server.one.press(duel, "Decline")).text
    await server.two.press(duel, "Decline")
    await server.wait(2)
    assert ("was closed" in attempt.text, await server.bot.tables.played_by(server.one.id)) == (True, [])


async def test_somebody_at_the_limit_of_tables_can_still_play_their_duels(tmp_path):
    async with running_server(tmp_path / "twinvision.db", max_tables_per_person=1) as server:
        duel = await challenge(server)
        assert all([(await person.press(duel, "Play")).alts for person in (server.one, server.two)])
