"""Moderation, seasons, the daily's post and tournaments, through the commands."""

import re
from dataclasses import replace

import pytest

from bot.community.tournaments.tournament import MOST_ENTRANTS, Entrant, Status
from bot.store.records.periods import DAY_SECONDS, season_of
from tests.cogs.playing import choose_daily_channel, forfeit, solve_daily
from tests.cogs.server import Person


async def test_the_lobby_says_whether_it_is_rated_and_the_end_why_it_was_not(server):
    for options, says in [({"rated": False}, " Not rated ·"), ({}, " Rated ·")]:
        for game in ("triovision", "twinwin"):
            await server.moderator.type("end")
            lobby = await server.one.type(f"{game} start", **options)
            assert says in lobby.text
    await server.two.press(lobby, "Join")
    await server.one.press(lobby, "Start")
    assert "Not rated: the game ended too early" in (await server.two.type("leave")).text


async def test_a_moderator_kicks_bans_voids_and_resets_and_reads_it_all_in_the_log(server):
    one, two, three, moderator = server.one, server.two, server.three, server.moderator
    await forfeit(one, two)
    (command,) = [each for each in server.env.backend.commands[None].values() if each["name"] == "moderate"]
    server.guild.set_command_permissions(int(command["id"]), {one.member: True})  # As a server may.
    assert await one.suggestions("moderate void", "game", "") == []
    assert await moderator.suggestions("moderate void", "game", "nobody") == []
    (game,) = await moderator.suggestions("moderate void", "game", "TWO")
    assert game["name"].startswith("🏆two, one · Twin Win")
    for typed in ("yesterday's", "9" * 19, "1' OR 1=1"):
        assert "no such game" in (await moderator.type("moderate void", game=typed)).text
    assert "Manage Messages" in (await one.type("moderate void", game=game["value"])).text
    assert "is void" in (await moderator.type("moderate void", game=game["name"])).text
    assert "voided already" in (await moderator.type("moderate void", game=f" `{game['value']}`")).text
    assert "Nobody has a rating" in (await one.type("leaderboard")).text

    await forfeit(one, two)
    assert "starts afresh" in (await moderator.type("moderate reset", player=two)).text
    table = await one.type("twinwin start", opponent=two, third=three)
    for person in (two, three):
        await person.press(table, "Join")
    assert (await moderator.type("moderate kick", player=three)).private
    assert ("to play" in table.text, f"~~**P3** {three.mention}~~" in table.text) == (True, True)
    await moderator.type("moderate ban", player=two)
    assert f"{one.mention} wins" in table.text
    assert "banned you" in (await two.press(table, "Rematch")).text
    await moderator.type("moderate unban", player=two)

    log = await moderator.type("moderate log")
    assert log.private
    named = {each: f"\u2068{each.user.name}\u2069 ({each.mention})" for each in (two, three, moderator)}
    for deed in (
        "voided a result",
        f"reset the ratings of {named[two]}",
        f"kicked {named[three]}",
        f"unbanned {named[two]}",
    ):
        assert f"{named[moderator]} {deed}" in log.text
    for _ in range(2):
        for command in ("moderate ban", "moderate unban"):
            await moderator.type(command, player=two)
    log = await moderator.type("moderate log")
    assert (await moderator.press(log, "Next")).text.count("<t:") == 1


async def test_the_leaderboard_shows_the_names_of_now_and_the_season_and_can_be_shared(server):
    for _ in range(5):
        await forfeit(server.one, server.two)
    await server.wait(301)
    server.env.backend.edit_member(server.guild.id, server.two.id, {"nick": "_renamed_"})
    board = await server.one.type("leaderboard")
    assert "**1.** \u2068\\_renamed\\_\u2069" in board.text
    server.env.backend.edit_member(server.guild.id, server.one.id, {"nick": "also"})
    await server.one.press(board, "This month")
    assert ("season 2026-01" in board.text, "\u2068also" in board.text) == (True, True)
    shared = await server.one.press(board, "Share")
    assert (shared.private, shared.labels, "You are" in shared.text) == (False, [], False)
    assert shared.text in board.text

    await server.restart(down_for=season_of(server.clock.now()).ends - server.clock.now())
    await server.wait(1)
    (news,) = [each for each in server.messages() if "wins the season" in each.text]
    assert f"{server.two.mention} wins the season" in news.text
    assert news.alts == ["Podium: 1. _renamed_, 1171; 2. also, 829"]


async def test_a_voided_game_names_no_winner_or_rating_in_its_message_or_its_announcement(server):
    one, two = server.one, server.two
    await server.three.type("triovision start")
    announcement = await one.type("twinwin start", opponent=two)
    await two.press(announcement, "Join")
    channel, server.channel = server.channel, server.channel.threads[0]
    await server.play_round()
    table = await one.type("leave")
    assert [f"{two.mention} wins" in each.text for each in (table, announcement)] == [True, True]
    await server.restart(down_for=DAY_SECONDS)

    (game,) = await server.moderator.suggestions("moderate void", "game", "")
    await server.moderator.type("moderate void", channel=channel, game=game["value"])
    await server.wait(0)

    for message in (table, announcement):
        assert "voided this result" in message.text
        assert not re.search("wins|rating|rated", message.text + "".join(message.alts))
    assert (table.labels, table.files) == (["Rematch", "Replay", "Review"], {})


async def test_a_voided_daily_says_so_and_cannot_be_shared(server):
    table = await solve_daily(server, server.one, await server.one.type("daily"))
    (game,) = await server.moderator.suggestions("moderate void", "game", "daily")

    await server.moderator.type("moderate void", game=game["value"])

    assert "cannot be shared" in (await server.one.press(table, "Share")).text
    again = await server.one.type("daily")
    assert ("voided this result" in again.text, "Share" in again.labels) == (True, False)


@pytest.mark.parametrize("is_last_games_gone", [False, True])
async def test_the_champion_is_announced_although_the_dailys_channel_is_deleted(server, is_last_games_gone):
    lounge, daily = (server.guild.create_text_channel(name) for name in ("lounge", "daily"))
    await choose_daily_channel(server, daily)
    for _ in range(5):
        await forfeit(server.one, server.two)
    for channel in (daily, server.channel)[: 1 + is_last_games_gone]:
        server.env.backend.delete_channel(channel.id)
    await server.wait(0)

    await server.restart(down_for=season_of(server.clock.now()).ends - server.clock.now())
    await server.wait(1)

    posted = server.messages(lounge if is_last_games_gone else server.channel)
    assert sum(f"{server.two.mention} wins the season" in each.text for each in posted) == 1


async def test_a_daily_channel_chosen_after_a_deleted_one_gets_that_days_post(server):
    first, second = (server.guild.create_text_channel(name) for name in ("first", "second"))
    await choose_daily_channel(server, first)
    await server.wait(1)
    server.env.backend.delete_channel(first.id)
    await server.wait(DAY_SECONDS)

    await choose_daily_channel(server, second)
    await server.wait(1)

    assert ["2026-01-02" in each.text for each in server.messages(second)] == [True]


async def test_the_daily_is_posted_played_from_the_post_and_shared_once_without_spoilers(server):
    one, lounge = server.one, server.guild.create_text_channel("lounge")
    await choose_daily_channel(server, server.channel)
    await server.wait(1)
    (post,) = server.posts
    table = await one.press(post, "Play")
    assert (table.private, "One attempt. Fewest hints rank first" in table.text) == (True, True)
    await server.wait(11 * 60)
    await one.press(table, "Dead end")
    table = await solve_daily(server, one, table, stumbles=[3])

    shared = await one.press(table, "Share")
    assert "🟥🟩🟩🟨🟩🟩🟩🟩🟩🟩" in shared.text
    assert (shared.private, shared.labels, shared.alts) == (False, ["Play"], [])
    assert not re.search(r"\b[A-D][1-4]\b|card", shared.text)
    again = await one.press(table, "Share")
    assert (again.private, "already" in again.text) == (True, True)
    assert "0 of 10 won" in (await server.two.press(shared, "Play")).text

    for channels in ([lounge], [], [lounge]):
        await choose_daily_channel(server, *channels)
        await server.wait(600)
    assert [each.labels for each in server.messages(lounge)] == [["Play"]]
    await server.restart(down_for=DAY_SECONDS)
    await server.wait(3600)
    _, post = server.messages(lounge)
    assert ("🥇 \u2068one\u2069" in post.text, "streak: 1 day" in post.text, post.labels) == (
        True,
        True,
        ["Play"],
    )
    await choose_daily_channel(server)
    await server.wait(DAY_SECONDS)
    assert len(server.messages(lounge)) == 2


async def test_a_tournament_has_one_live_message_games_in_threads_and_a_podium(server):
    one, two, moderator = server.one, Person(server, "@everyone 王"), server.moderator
    assert "Manage Messages" in (await one.type("tournament start", game="twinwin")).text
    assert "no tournament" in (await one.type("tournament standings")).text
    standings = await moderator.type("tournament start", game="twinwin", minutes=5)
    assert (standings.private, standings.labels) == (False, ["Join", "Withdraw", "Start"])
    for person in (one, two, server.three):
        assert "You are in" in (await person.press(standings, "Join")).text
    await server.three.press(standings, "Withdraw")
    assert "Manage Messages" in (await one.press(standings, "Start")).text
    await moderator.press(standings, "Start")
    await server.wait(4)
    (thread,) = server.channel.threads
    assert standings.text.count(thread.mention) == 2
    assert "text channel" in (await moderator.type("tournament start", channel=thread, game="twinwin")).text
    assert "Twin Win tournament" in (await server.three.type("games")).text
    lost = await one.type("twinwin move", move="A1 B1")
    assert (f"Your tournament game is in {thread.mention}" in lost.text, lost.labels) == (
        True,
        ["To the table"],
    )

    ended = await two.type("leave", channel=thread)
    assert (f"{one.mention} +2" in ended.text, ended.labels) == (
        True,
        ["Standings", "Withdraw", "Replay", "Review"],
    )
    await server.wait(2)
    assert "**1.** \u2068one\u2069 · 2 points" in standings.text
    await moderator.type("tournament stop")
    await server.wait(61)
    assert f"{two.mention}: you did not play" in server.messages(thread)[-1].text
    assert ("Final standings" in standings.text, standings.labels) == (True, ["Standings"])
    podium = server.posts[1:]
    assert [each.alts for each in podium] == [["Podium: 1. one, 2 points"]]
    assert "🥇 \u2068one\u2069 · 2 points" in podium[0].text
    assert "\u2068\\@\u200beveryone 王\u2069 · 0 points" in (await one.type("tournament standings")).text
    await one.press(await one.type("forgetme"), "Forget me")
    await server.wait(1)
    for message in (standings, podium[0], await two.type("tournament standings")):
        assert ("\u2068one" in message.text, "A former player" in message.text) == (False, True)
    assert "**2.** \u2068\\@" in standings.text


async def test_a_tournament_that_starts_at_once_has_one_message_and_pages_for_a_crowd(server):
    await server.moderator.type("tournament start", game="triovision", starts_in=0)
    await server.wait(6)
    (standings,) = server.posts
    assert standings.labels == ["Join", "Withdraw", "Standings"]
    tournaments, last = server.bot.community.tournaments, server.one.id
    crowd = tuple(
        Entrant(user_id, "_" * 32, "en", 0, Status.WITHDRAWN, points=int(user_id != last))
        for user_id in (*range(1, MOST_ENTRANTS), last)
    )
    await tournaments.change(
        (await tournaments.unfinished(server.guild.id))[0].id, lambda each: replace(each, entrants=crowd)
    )
    await server.wait(0)
    assert standings.text.endswith("and 190 more")
    assert "full" in (await server.two.press(standings, "Join")).text
    page = await server.one.press(standings, "Standings")
    for enabled in (["Next", "Join"], ["Previous", "Next", "Join"]):
        assert (page.text.count(" point"), "**200.**" in page.text, page.enabled) == (21, True, enabled)
        await server.one.press(page, "Next")
