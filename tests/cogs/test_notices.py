"""What a person is told of games that go on without them."""

import re

import pytest

from tests.cogs.apart import DAY, HOUR, deadline, direct, in_new_channel, mentions, play_turn, relaxed_game


def sentences(messages):
    """With each link as its title, and without names' isolation marks and times."""
    plain = (re.sub(r"\[(.*?)\]\(.*?\)", r"\1", each.text) for each in messages)
    return [re.sub(r"^<@\d+>\s|[\u2068\u2069]| <t:\d+:R>", "", text) for text in plain]


async def test_a_turn_is_told_once_with_a_link_then_the_last_call_and_both_go_when_it_is_played(server):
    one, two = server.one, server.two
    table = await relaxed_game(server, days=2)
    (first,) = mentions(server, one)
    assert sentences([first]) == ["two has accepted. It is your turn in Twin Win. Time runs out."]
    assert (first.pinged, f"/{server.channel.id}/{table.id})" in first.text) == ({one.id}, True)
    assert deadline(first) == deadline(table)
    await play_turn(server, one, table)
    (turn,) = mentions(server, two)
    assert mentions(server, one) == []

    await server.restart(down_for=HOUR)
    await server.wait(36 * HOUR - 10)
    assert [each.id for each in mentions(server, two)] == [turn.id]
    await server.wait(20)
    (last_call,) = mentions(server, two)
    assert sentences([last_call]) == ["⏳ Last call for Twin Win against one. Time runs out."]
    assert (last_call.pinged, last_call.id > turn.id) == ({two.id}, True)
    await server.wait(6 * HOUR)
    assert [each.id for each in mentions(server, two)] == [last_call.id]
    await play_turn(server, two, table)
    assert (mentions(server, two), len(mentions(server, one))) == ([], 1)


async def test_whoever_loses_on_time_is_warned_and_both_get_the_result_for_three_days(server):
    one, two = server.one, server.two
    table = await relaxed_game(server)
    await server.wait(DAY + 5)
    await play_turn(server, two, table)
    assert "you lose your seat" in mentions(server, one)[-1].text
    await server.wait(DAY + 5)

    assert sentences([mentions(server, one)[-1], *mentions(server, two)]) == [
        "You lost Twin Win against two.",
        "🏆 You won Twin Win against one.",
    ]
    await server.wait(3 * DAY)
    assert [each.id for each in server.posts] == [table.id]
    assert await server.bot.store.notices.inbox(one.id) is None


async def test_whoever_ends_a_game_is_not_told_and_a_rematch_takes_the_result_away(server):
    await relaxed_game(server)
    ended = await server.one.type("leave")
    await server.wait(2)
    assert (mentions(server, server.one), len(mentions(server, server.two))) == ([], 1)
    await server.one.press(ended, "Rematch")
    await server.wait(2)
    assert mentions(server, server.two) == []


@pytest.mark.parametrize(
    ("label", "says"),
    [("Decline", "{} has declined your invitation to"), (None, "ran out, with no answer from {}")],
)
async def test_the_host_is_told_once_what_became_of_an_invitation(server, label, says):
    lobby, told = await server.one.type("twinwin start", opponent=server.two, days=1), {}
    if label:
        await server.two.press(lobby, label)
    for _ in range(8):
        await server.wait(DAY)
        told |= {each.id: (each.text, each.pinged) for each in mentions(server, server.one)}
    ((text, pinged),) = told.values()
    assert (says.format(server.two.mention) in text, pinged) == (True, {server.one.id})


async def test_the_host_of_an_open_lobby_hears_who_joined_until_they_start(server):
    lobby = await server.one.type("twinwin start", days=1)
    await server.wait(DAY)
    await server.two.press(lobby, "Join")
    await server.wait(2)
    assert sentences(mentions(server, server.one)) == ["two has joined you in Twin Win."]
    await server.one.press(lobby, "Start")
    await server.wait(2)
    assert "joined" not in "".join(each.text for each in mentions(server, server.one))


@pytest.mark.parametrize(("seconds", "notices"), [(20, 0), (300, 1)])
async def test_at_live_pace_only_a_host_who_has_looked_away_is_told(server, seconds, notices):
    lobby = await server.one.type("twinwin start", opponent=server.two)
    await server.wait(seconds)
    await server.two.press(lobby, "Join")
    await server.wait(2)
    assert len(mentions(server, server.one)) == notices


async def test_notices_that_are_due_together_make_one_dm_whose_lines_go_one_by_one(server):
    one = server.one
    await one.type("preferences", notify="dm")
    tables = [await in_new_channel(server) for _ in range(3)]
    (message,) = direct(one)
    assert message.text.count("It is your turn") == 3
    await play_turn(server, one, tables[-1])
    assert message.text.count("It is your turn") == 2

    await server.wait(18 * HOUR + 10)
    assert [each.text.count("Last call") for each in direct(one)] == [0, 2]
    assert mentions(server, one) == []


async def test_a_mention_never_tells_one_channel_of_anothers_table(server):
    first = server.channel
    await relaxed_game(server)
    await in_new_channel(server)
    for channel in (first, server.channel):
        (notice,) = mentions(server, server.one, channel)
        assert set(re.findall(r"channels/\d+/(\d+)", notice.text)) == {str(channel.id)}


async def test_a_dm_is_in_its_readers_language_and_a_mention_in_the_tables(server):
    await server.bot.store.servers.change(server.guild.id, language="en")
    server.one.locale = server.two.locale = "fr"
    await server.one.type("preferences", notify="dm")
    await play_turn(server, server.one, table := await relaxed_game(server))
    assert "It is your turn" in mentions(server, server.two)[0].text
    await play_turn(server, server.two, table)
    assert "C’est ton tour" in direct(server.one)[0].text


async def test_a_notice_that_somebody_deleted_does_not_come_again(server):
    await relaxed_game(server)
    server.env.backend.delete_message(server.channel.id, mentions(server, server.one)[0].id)
    await server.one.type("board")
    await server.one.type("preferences", timezone="UTC")
    await server.wait(60)
    assert mentions(server, server.one) == []


async def test_with_notices_off_nothing_pings_and_turning_them_on_brings_only_what_is_new(server):
    await server.two.type("preferences", notify="off")
    assert (await server.three.type("triovision start", opponent=server.two)).pinged == set()
    await server.two.type("leave")
    table = await relaxed_game(server)
    await play_turn(server, server.one, table)
    assert not any(server.two.id in each.pinged for each in server.messages())
    assert [each.silent for each in server.two.dms] == [True]

    await server.two.press(await server.two.type("preferences"), "Mention")
    await server.wait(HOUR)
    assert mentions(server, server.two) == []
    await server.wait(18 * HOUR)
    assert "Last call" in mentions(server, server.two)[0].text


@pytest.mark.parametrize(
    ("hours", "silent"), [(2.9, False), (3.1, True), (12.9, True), (13.1, False)], ids=str
)
async def test_notices_and_invitations_are_silent_from_ten_to_eight(server, hours, silent):
    """The test's clock starts at midnight UTC, which is 19:00 in New York."""
    for person in (server.one, server.two):
        await person.type("preferences", timezone="America/New_York")
    await server.wait(hours * HOUR)
    await relaxed_game(server)
    (notice,) = mentions(server, server.one)
    assert (notice.pinged, notice.silent) == ({server.one.id}, silent)
    invitation = await server.three.type("triovision start", opponent=server.two)
    assert (invitation.pinged, invitation.silent) == ({server.two.id}, silent)


async def test_after_my_turn_i_am_offered_the_most_urgent_table_that_waits_for_me(server):
    await relaxed_game(server, days=7)
    urgent, place = await in_new_channel(server, days=2), server.channel
    table = await in_new_channel(server, days=1)

    await server.one.press(table, "A3→A2")
    assert server.notes == []
    offer = await server.one.press(table, "A2→A1")
    assert (offer.private, "and 1 more" in offer.text) == (True, True)
    assert offer.button("Next game")["url"].endswith(f"/{place.id}/{urgent.id}")


async def test_games_in_a_dm_lists_all_servers_with_deadlines_and_the_most_urgent_first(server):
    slow, quick = await relaxed_game(server, days=7), await in_new_channel(server, days=3)
    theirs = await in_new_channel(server, days=1)
    await play_turn(server, server.one, theirs)
    elsewhere = server.env.create_guild("*Far*")
    channel, host = elsewhere.create_text_channel("far"), elsewhere.add_member(server.three.user)
    await host.slash(channel, "triovision start", opponent=elsewhere.add_member(server.one.user))

    lines = (await server.one.type_in_dm("games")).text.splitlines()[1:]
    assert ["Your move" in line for line in lines] == [True, True, True, False]
    assert [f"/{quick.id})" in lines[0], "\\*Far\\*" in lines[1], f"/{slow.id})" in lines[2]] == [True] * 3
    assert f"<t:{deadline(theirs)}:R>" in lines[3]
    assert "duel" not in (await server.one.type("games")).text


async def test_a_link_follows_a_table_that_is_posted_anew(server):
    await relaxed_game(server)
    table = await server.three.type("board")
    await server.wait(2)
    assert [f"/{table.id})" in each.text for each in mentions(server, server.one)] == [True]


async def test_a_last_call_follows_a_deadline_that_an_outage_has_moved(server):
    table = await relaxed_game(server)
    await server.wait(20 * HOUR)
    await server.restart(down_for=10 * HOUR)
    await server.wait(5)
    assert deadline(mentions(server, server.one)[-1]) == deadline(table) > server.clock.now()


async def test_whoever_is_put_out_of_a_game_is_told_whether_or_not_it_goes_on(server):
    await relaxed_game(server, days=1, third=server.three)
    for person, says in [
        (server.three, "You have lost your seat in Twin Win"),
        (server.two, "You lost Twin Win"),
    ]:
        await server.moderator.type("moderate kick", player=person)
        await server.wait(2)
        assert sentences(mentions(server, person))[-1].startswith(says)


async def test_news_of_somebody_goes_when_they_leave_the_lobby_and_loses_their_name_when_forgotten(server):
    one, two = server.one, server.two
    lobby = await one.type("twinwin start", days=1)
    for label, notices in [("Join", 1), ("Leave", 0)]:
        await two.press(lobby, label)
        await server.wait(2)
        assert len(mentions(server, one)) == notices
    await one.type("leave")
    await relaxed_game(server)
    await two.type("leave")
    await two.press(await one.type("triovision start", opponent=two), "Decline")
    await server.wait(2)

    await two.press(await two.type("forgetme"), "Forget me")
    await server.wait(2)
    assert sorted(sentences(mentions(server, one))[0].splitlines()) == [
        "A former player has declined your invitation to Triovision · duel.",
        "🏆 You won Twin Win against A former player.",
    ]


async def test_live_news_goes_soon_after_its_reader_has_come_and_is_not_kept_for_somebody_away(server):
    lobby = await server.one.type("twinwin start", opponent=server.two)
    await server.wait(300)
    await server.two.press(lobby, "Join")
    await server.wait(3)
    await server.one.type("leave")
    await server.wait(60)
    assert mentions(server, server.one) == []

    await server.one.type("preferences", away_days=1)
    await server.one.type("twinwin start", opponent=server.two)
    await server.wait(DAY + 5)
    assert mentions(server, server.one) == []


async def test_a_message_that_cannot_be_edited_is_deleted_and_not_left_outdated(server):
    await server.one.type("preferences", notify="dm")
    _, table = await relaxed_game(server), await in_new_channel(server)
    (message,) = direct(server.one)
    server.env.inject_error("PATCH", f"/channels/*/messages/{message.id}", status=400, code=50083)
    await play_turn(server, server.one, table)
    await server.wait(HOUR)
    assert (direct(server.one), mentions(server, server.one)) == ([], [])
