"""Events through the commands: several at once, leagues, reminders, roles, the archive and the export."""

import csv
from io import StringIO

import discord
import pytest

from bot.store.records.periods import DAY_SECONDS, season_of
from tests.cogs.events import Club, announced, resign, started, won_by
from tests.cogs.playing import forfeit
from tests.cogs.server import SELECT, Person


async def pick(person, message, label):
    (menu,) = message.parts(SELECT)
    (value,) = (each["value"] for each in menu["options"] if each["label"].startswith(label))
    return await person.choose(message, menu["custom_id"], value)


def mentions_of(server, person):
    places = (server.channel, *server.channel.threads)
    return [each for place in places for each in server.messages(place) if person.id in each.pinged]


async def test_a_command_takes_the_event_here_or_the_only_one_and_otherwise_asks(server):
    moderator, lounge = server.moderator, server.guild.create_text_channel("lounge")
    await announced(server, name="Spring **Cup** @everyone")
    assert "Spring \\*\\*Cup" in (await moderator.type("tournament standings", channel=lounge)).text
    await moderator.type("tournament start", channel=lounge, game="triovision", format="swiss", name="Lounge")
    assert "Lounge" in (await moderator.type("tournament standings", channel=lounge)).text
    await announced(server, format="knockout")

    question = await moderator.type("tournament stop")
    assert "Which event" in question.text
    assert "called off" in (await pick(moderator, question, "Twin Win knockout")).text
    await server.wait(0)
    (choice,) = await moderator.suggestions("tournament stop", "event", "spring")
    for typed in (choice["value"], choice["name"], " spring **cup** @EVERYONE"):
        assert "Spring" in (await server.one.type("tournament standings", channel=lounge, event=typed)).text
    for typed in ("winter", "🏆"):
        assert "no event by that name" in (await moderator.type("tournament stop", event=typed)).text
    listed = await server.one.type("tournament list")
    assert (listed.private, listed.text.count("\n- "), "### Past" in listed.text) == (True, 3, True)
    assert (await server.one.type("games")).text.count("🏆") == 2


async def test_another_channels_event_is_never_taken_in_place_of_this_ones(server):
    lounge = server.guild.create_text_channel("lounge")
    await announced(server, name="Here")
    await server.moderator.type("tournament start", channel=lounge, game="twinwin", name="Lounge")
    assert "Here" in (await server.moderator.type("tournament stop")).text
    await server.wait(0)

    (menu,) = (await server.moderator.type("tournament stop")).parts(SELECT)
    assert [each["label"].split(" · ")[0] for each in menu["options"]] == ["Lounge", "Here"]
    assert len(await server.bot.community.tournaments.unfinished(server.guild.id)) == 1


async def test_an_event_in_a_hidden_channel_is_listed_only_for_those_who_can_see_it(server):
    hidden = {server.one.member: discord.PermissionOverwrite(view_channel=False)}
    staff = server.guild.create_text_channel("staff", overwrites=hidden)
    await server.moderator.type("tournament start", channel=staff, game="twinwin", name="Secret")
    for command in ("tournament list", "tournament standings", "games"):
        shown = [(await person.type(command)).text for person in (server.one, server.moderator)]
        assert ["Secret" in each for each in shown] == [False, True]
    assert await server.one.suggestions("tournament standings", "event", "") == []


async def test_at_is_read_in_the_servers_time_zone_and_without_one_the_organiser_is_told(server):
    moderator = server.moderator
    assert "I go by UTC" in (await moderator.type("tournament start", game="twinwin", at="20:00")).text
    assert "`America/New_York`" in (await moderator.type("settings", timezone="new york")).text
    sign_up = await announced(server, at="Friday 8pm", repeat="weekly")
    assert "<t:1767402000:f> · weekly" in sign_up.text  # 2026-01-03 01:00 UTC
    for typed, cause in [
        ("2025-12-31 12:00", "in the past"),
        ("01/02/2026 20:00", "`2026-01-02 20:00` or `2026-02-01 20:00`"),
        ("2026-06-01 20:00", "90 days"),
        ("Friday", "needs an hour"),
    ]:
        refusal = await moderator.type("tournament start", game="twinwin", at=typed)
        assert (refusal.private, cause in refusal.text) == (True, True)


async def test_start_asks_first_when_the_event_is_more_than_a_day_away(server):
    sign_up = await announced(server, server.one, server.two, at="<t:1767384000>")
    assert "Manage Messages" in (await server.one.press(sign_up, "Start")).text
    question = await server.moderator.press(sign_up, "Start")
    await server.wait(4)
    assert (question.private, "<t:1767384000:f>" in question.text, "Start" in sign_up.labels) == (True,) * 3

    assert "begins now" in (await server.moderator.press(question, "Start now")).text
    await server.wait(4)
    assert "Standings" in sign_up.labels


async def test_entrants_are_reminded_once_and_told_of_their_game_as_they_prefer(server):
    one, two, three, late = server.one, server.two, server.three, Person(server, "late")
    await two.type("preferences", notify="dm")
    await three.type("preferences", notify="off")
    sign_up = await announced(
        server, one, two, three, server.moderator, game="triovision", starts_in=60, format="swiss"
    )
    await server.wait(44 * 60)
    assert (server.posts[1:], two.dms) == ([], [])
    await server.wait(70)
    await late.press(sign_up, "Join")
    await server.restart()
    await server.wait(10)
    (reminder,) = server.posts[1:]
    assert (reminder.pinged, "starts <t:" in reminder.text) == ({one.id, server.moderator.id}, True)
    assert ["starts <t:" in each.text for each in two.dms] == [True]

    await server.wait(15 * 60)
    assert ["Your game has started" in each.text for each in two.dms] == [True]
    assert ["round 1" in each.text for each in mentions_of(server, one)] == [True]
    assert ["You have a bye" in each.text for each in mentions_of(server, late)] == [True]
    assert three.dms == []


async def test_a_leagues_pairing_has_a_thread_with_ready_and_a_no_show_forfeits(server):
    one, two, three = server.one, server.two, server.three
    await two.type("preferences", notify="dm")
    standings = await started(server, one, two, three, format="swiss", days=2, name="Winter")
    (thread,) = server.channel.threads
    pairing, notice = (each for each in server.messages(thread) if each.text)
    assert (thread.name, pairing.labels, pairing.pinged) == ("Table 1", ["Ready"], set())
    assert ("you play \u2068two" in notice.text, notice.pinged) == (True, {one.id})
    assert f"/{thread.id})" in two.dms[0].text

    await server.wait(120)
    assert "You are ready" in (await one.press(pairing, "Ready")).text
    await one.press(standings, "Ready")
    await server.wait(3)
    assert [each.text.count("can play now") for each in two.dms] == [0, 1]
    await server.wait(1.6 * DAY_SECONDS)
    assert ["yet to play" in each.text for each in two.dms] == [True]
    await server.wait(0.4 * DAY_SECONDS)
    (told,) = two.dms
    assert "Round 1 of 2: \u2068one\u2069 wins. No game was played." in told.text
    assert "Round 2 of 2: You have a bye" in told.text
    assert standings.alts == [
        "Cross-table: rounds, points (tie-break). "
        "1. one: +2 3, 2 (4); 2. two: −1 +, 2 (2); 3. three: + 1, 2 (2)"
    ]

    (pairing,) = (each for each in server.messages(thread) if each.labels == ["Ready"])
    await three.press(pairing, "Ready")
    assert thread.mention in (await one.press(pairing, "Ready")).text
    await server.wait(2)
    assert "The game is on" in pairing.text
    assert (await resign(server, one)).labels == ["Standings", "Replay", "Review"]
    assert "🥇 \u2068three\u2069 · 4 points" in server.posts[-1].text
    assert not [each for each in server.messages(thread) if "Ready" in each.labels]


async def test_a_deleted_thread_of_a_league_is_replaced_and_a_deleted_channel_ends_its_series(server):
    await started(server, server.one, server.two, format="knockout", days=1, repeat="weekly")
    (thread,) = server.channel.threads
    server.env.backend.delete_channel(thread.id)
    await server.wait(4)
    (thread,) = server.channel.threads
    assert ["Ready"] in [each.labels for each in server.messages(thread)]
    server.env.backend.delete_channel(server.channel.id)
    await server.wait(10)
    assert await server.bot.community.tournaments.unfinished(server.guild.id) == []


async def test_a_moderator_settles_a_pairing_which_the_bracket_and_the_log_show(server):
    one, two, three, moderator = server.one, server.two, server.three, server.moderator
    standings = await started(server, one, two, three, format="knockout", name="Cup")
    assert "Manage Messages" in (await two.type("tournament settle", player=two, result="win")).text
    settled = await moderator.type("tournament settle", player=three, result="win")
    assert "\u2068three\u2069 wins. A moderator has settled it." in settled.text
    await server.wait(6)
    assert standings.alts == [
        "Bracket, with ✓ for who goes on. Semi-final: one ✓ – bye; two – three ✓. Final: one – three"
    ]
    log = (await moderator.type("moderate log")).text
    assert "settled a pairing as a win for \u2068three" in log
    assert "\u2068Cup\u2069 · [Twin Win knockout](" in log


@pytest.fixture
async def club(server):
    club = Club(server)
    await server.env.settle()
    return club


async def test_a_role_that_the_organiser_or_the_bot_could_not_use_is_refused_at_the_start(server, club):
    async def refusal(person, **options):
        await server.env.settle()
        answer = await person.type("tournament start", game="twinwin", **options)
        assert answer.private
        return answer.text

    assert "give that role yourself" in await refusal(server.moderator, role=club.prize)
    for role in (club.rights, club.above):
        assert "give that role yourself" in await refusal(club.organiser, role=role)
    assert "Nobody can give" in await refusal(club.organiser, role=server.guild.default_role)
    club.edit(
        server.guild.default_role,
        permissions=(discord.Permissions.text() | discord.Permissions(view_channel=True)).value
        & ~discord.Permissions(mention_everyone=True, manage_messages=True).value,
    )
    for role in (club.prize, server.guild.default_role):
        assert "ping that role here yourself" in await refusal(club.organiser, ping=role)
    club.edit(club.bots, position=1)
    assert "I cannot give that role" in await refusal(club.organiser, role=club.prize)
    assert server.posts == []


async def test_each_sign_up_pings_once_and_the_prize_passes_on_within_its_series(server, club):
    one, two, three = server.one, server.two, server.three
    options = {"organiser": club.organiser, "role": club.prize, "ping": club.players}
    first = await won_by(server, one, two, name="Cup", repeat="weekly", **options)
    await won_by(server, three, two, name="Other", **options)
    assert club.holders() == {one.id, three.id}
    await server.wait(6)
    second = next(each for each in server.posts if "Join" in each.labels)
    pings = [
        request
        for request in server.env.http_requests
        if "'roles': [" in str(request.json) and "allowed_mentions" in str(request.json)
    ]
    assert (len(pings), second._stored.ping_role_ids, first.id != second.id) == (3, [club.players.id], True)

    for person in (one, two):
        await person.press(second, "Join")
    await server.moderator.press(await server.moderator.press(second, "Start"), "Start now")
    await server.wait(4)
    await resign(server, one)
    assert club.holders() == {two.id, three.id}
    (game, *_) = await server.moderator.suggestions("moderate void", "game", "")
    await server.moderator.type("moderate void", game=game["value"])
    await server.wait(2)
    assert club.holders() == {three.id}


async def test_only_somebody_who_could_give_the_prize_may_settle(server, club):
    moderator = server.moderator
    await started(server, moderator, server.two, format="knockout", organiser=club.organiser, role=club.prize)
    refusal = await moderator.type("tournament settle", player=moderator, result="win")
    assert "could give that role" in refusal.text
    await club.organiser.type("tournament settle", player=server.two, result="win")
    await server.wait(4)
    assert club.holders() == {server.two.id}


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_forgotten_winner_gives_up_the_role_which_nobody_else_gets(server, club, restarts):
    options = {"organiser": club.organiser, "role": club.prize}
    await won_by(server, server.one, server.two, **options)
    await won_by(server, server.three, server.two, name="Other", **options)
    assert club.holders() == {server.one.id, server.three.id}

    if restarts:
        store = server.bot.store
        await store.jobs.put(await store.prizes.job_to_return(server.one.id), server.clock.now())
        assert not await server.bot.community.forgetting.is_done(server.one.id)
        await server.restart()
    else:
        await server.one.press(await server.one.type("forgetme"), "Forget me")
    await server.wait(6)

    assert club.holders() == {server.three.id}
    assert await server.bot.community.forgetting.is_done(server.one.id)


async def test_a_prize_that_the_bot_cannot_take_back_does_not_hold_up_forgetme(server, club):
    await won_by(server, server.one, server.two, organiser=club.organiser, role=club.prize)
    club.edit(club.bots, position=1)
    await server.one.press(await server.one.type("forgetme"), "Forget me")
    await server.wait(6)
    assert club.holders() == {server.one.id}
    assert await server.bot.community.forgetting.is_done(server.one.id)


async def test_a_blocked_organiser_gives_no_role(server, club):
    options = {"organiser": club.organiser, "role": club.prize}
    await won_by(server, server.one, server.two, **options)
    await started(server, server.two, server.three, format="knockout", **options)
    await server.bot.community.block(club.organiser.id)
    await server.bot.store.blocks.load()
    await resign(server, server.three)
    assert (club.holders(), "I could not pass on" in server.posts[-1].text) == ({server.one.id}, True)


async def test_a_series_neither_pings_nor_gives_once_its_organiser_could_not(server, club):
    options = {"organiser": club.organiser, "role": club.prize, "ping": club.above, "repeat": "weekly"}
    club.edit(club.above, mentionable=True)
    await started(server, server.one, server.two, format="knockout", **options)
    club.edit(club.above, mentionable=False)
    club.edit(club.prize, position=4)
    club.edit(
        server.guild.default_role,
        permissions=discord.Permissions(
            view_channel=True, send_messages_in_threads=True, use_application_commands=True
        ).value,
    )
    await resign(server, server.two)
    await server.wait(6)
    _, podium, sign_up = server.posts
    assert (club.holders(), "I could not pass on" in podium.text, sign_up._stored.ping_role_ids) == (
        set(),
        True,
        [],
    )


async def test_past_events_are_listed_with_their_winners_and_count_as_trophies_until_forgetme(server):
    one, two = server.one, server.two
    await won_by(server, one, two, name="First")
    await won_by(server, two, one, name="Second")
    for _ in range(8):
        await announced(server)
        await server.moderator.type("tournament stop")
        await server.wait(1)
    listed = await one.type("tournament list")
    assert listed.text.count("called off") == 8
    await one.press(listed, "Next")
    assert [line.rpartition(" · ")[2] for line in listed.text.splitlines()[1:]] == [
        "🥇 \u2068two\u2069",
        "🥇 \u2068one\u2069",
    ]
    assert (await pick(one, listed, "First")).alts[0].endswith("one ✓ – two")
    assert "### Trophies\n🥇 1 · 🥈 1\n-# 🥈 \u2068Second" in (await two.type("stats", player=one)).text

    await one.press(await one.type("forgetme"), "Forget me")
    assert "Trophies" not in (await one.type("stats")).text
    assert "**1.** A former player" in (await two.type("tournament standings", event="first")).text


async def test_the_leaderboard_keeps_past_months(server):
    await forfeit(server.one, server.two)
    assert (await server.one.type("leaderboard")).parts(SELECT) == []
    await server.restart(down_for=season_of(server.clock.now()).ends - server.clock.now())
    january = await pick(server.one, await server.one.type("leaderboard"), "2026-01")
    assert ("season 2026-01" in january.text, "two" in january.text, "Ends" in january.text) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(("locale", "separator"), [("en-US", ","), ("de", ";")])
@pytest.mark.parametrize("format", ["arena", "swiss"])
async def test_the_export_has_the_standings_and_games_with_names_as_text(server, format, locale, separator):  # noqa: A002
    winner, loser = Person(server, '王, "Ayşe"'), Person(server, "=1+1")
    await started(server, winner, loser, format=format)
    await server.moderator.type("tournament stop")
    await resign(server, loser)
    assert "Manage Messages" in (await winner.type("tournament export")).text
    server.moderator.locale = locale

    export = await server.moderator.type("tournament export")

    assert export.private
    assert all(content.startswith(b"\xef\xbb\xbf") for content in export.files.values())
    standings, (heading, game) = (
        list(csv.reader(StringIO(export.files[name].decode("utf-8-sig")), delimiter=separator))
        for name in ("standings.csv", "games.csv")
    )
    assert [row[:6] for row in standings[1:]] == [
        ["1", '王, "Ayşe"', f"'{winner.id}", "2", "1", "1"],
        ["2", "'=1+1", f"'{loser.id}", "0", "0", "1"],
    ]
    assert (len(heading), game[2][:13], game[4:]) == (8, "2026-01-01 00", ['王, "Ayşe"', "2", "'=1+1", "0"])
