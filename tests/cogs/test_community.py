"""Ratings, statistics, settings, languages and being forgotten, through the commands."""

import discord
from sqlalchemy import insert

from bot.store import schema
from bot.words.catalogue import catalogue
from support import alt_text
from tests.cogs.playing import CHANNEL_SELECT, forfeit
from tests.cogs.server import SELECT, Person
from tests.twinwin.playing import set_up_red_tree


async def test_the_final_table_shows_each_change_and_a_rating_is_provisional_until_five_games_against_three(
    server,
):
    await forfeit(server.three, server.moderator)
    first = await forfeit(server.one, server.two)
    assert f"{server.one.mention}: rating 947 (provisional), -53" in first.text
    assert f"{server.two.mention}: rating 1053 (provisional), +53" in first.text
    losers = (server.one, server.one, server.one, server.three, server.moderator)
    later = [(await forfeit(loser, server.two)).text for loser in losers]
    lines = [
        next(line for line in each.splitlines() if f"{server.two.mention}: rating" in line) for each in later
    ]
    assert ["provisional" in line for line in lines] == [True, True, True, True, False]
    stats = await server.three.type("stats", player=server.two)
    assert "6 games, 6 wins" in stats.text
    assert "number 1 in this server" in stats.text
    assert stats.alts[0].startswith("Rating, oldest first: 1000, 1053, ")


async def test_stats_show_results_against_computers_accuracy_and_the_fastest_stop(server):
    await server.one.type("twinwin start", computer="hard")
    assert "rating" not in (await server.one.type("leave")).text
    table = await server.one.type("triovision start", computer="easy", cards=1)
    await server.one.press(table, "Dead end")
    await server.wait(2.5)
    await alt_text.type_answer(server.one, alt_text.answer_to(table))
    stats = (await server.one.type("stats")).text
    assert "Against the hard computer: 0 won, 0 drawn, 1 lost" in stats
    assert "Against the easy computer: 1 won, 0 drawn, 0 lost" in stats
    assert "Accuracy: 50% (1 of 2)\nFastest Stop: 0:02.5" in stats


async def test_the_leaderboard_pages_by_game_with_your_own_rank_and_names_stay_text(server):
    await forfeit(server.one, Person(server, "@everyone `*x*` <@1>\u202e 王"))
    others = [
        {
            "user_id": number,
            "name": f"rival {number}",
            "mu": 25,
            "sigma": 1,
            "points": 960 + number,
            "games": 9,
        }
        for number in range(1, 12)
    ]
    rows = [{**each, "guild_id": server.guild.id, "game": "twinwin"} for each in others]
    await server.bot.database.write(insert(schema.ratings).values(rows))
    board = await server.one.type("leaderboard")
    assert "**1.** \u2068\\@\u200beveryone \\`\\*x\\*\\` \\<\\@\u200b1\\> 王\u2069 · 1053" in board.text
    assert "You are number **13**" in board.text
    assert board.enabled == ["Next", "Twin Win", "Triovision", "All time", "This month", "Share"]
    await server.one.press(board, "Next")
    assert "**13.** \u2068one\u2069" in board.text
    await server.one.press(board, "Triovision")
    assert "Nobody has a rating here yet" in board.text


async def test_forgetme_asks_first_then_leaves_games_and_deletes_only_ones_own_records(server):
    await forfeit(server.two, server.one)
    table = await server.one.type("twinwin start", opponent=server.two)
    await server.two.press(table, "Join")
    await server.one.press(await server.one.type("forgetme"), "Cancel")
    assert "1 game, 1 win" in (await server.one.type("stats")).text
    assert "forgotten you" in (await server.one.press(await server.one.type("forgetme"), "Forget me")).text
    assert f"{server.two.mention} wins" in table.text
    assert server.one.mention not in table.text
    assert (await server.one.type("stats")).text.count("No games here yet") == 2
    assert "\u2068one" not in (await server.two.type("leaderboard")).text
    assert "2 games, 1 win" in (await server.two.type("stats")).text
    assert "replay.gif" in (await server.two.press(table, "Replay")).files


async def test_games_start_only_in_the_chosen_channels_until_those_are_deleted(server):
    finished = await forfeit(server.one, server.two)
    arena = server.guild.create_text_channel("arena")
    panel = await server.moderator.type("settings")
    await server.moderator.choose(panel, panel.parts(CHANNEL_SELECT)[0]["custom_id"], arena)
    for attempt in (server.one.type("twinwin start"), server.one.press(finished, "Rematch")):
        assert f"games start in {arena.mention}" in (await attempt).text
    assert "Hint" in (await server.one.type("daily")).labels
    assert "Join" in (await server.one.type("twinwin start", channel=arena)).labels
    server.env.backend.delete_channel(arena.id)
    assert "Join" in (await server.one.type("twinwin start")).labels


async def test_a_settings_press_is_checked_again_after_the_role_is_gone(server):
    panel = await server.moderator.type("settings")
    await server.moderator.press(panel, "Slower clocks: off")
    server.env.backend.edit_role(
        server.guild.id, server.staff.id, {"permissions": discord.Permissions.none().value}
    )
    assert "Manage Server" in (await server.moderator.press(panel, "Slower clocks: on")).text
    table = await server.one.press(await server.one.type("triovision start"), "Start")
    await server.one.press(table, "Stop")
    await server.wait(11)
    assert "called Stop" in table.text
    await server.wait(2)
    assert "ran out of time" in table.text


async def test_with_threads_on_a_channel_hosts_several_games(server):
    await server.moderator.press(await server.moderator.type("settings"), "Threads: off")
    assert "from 1 to 48" in (await server.one.type("triovision start", cards=60)).text
    links = [await server.one.type(f"{game} start") for game in ("twinwin", "triovision")]
    threads = server.channel.threads
    assert [thread.name for thread in threads] == ["Twin Win · one", "Triovision · one"]
    assert all(thread.mention in link.text for thread, link in zip(threads, links, strict=True))
    assert "Stop" in (await server.one.press(server.messages(threads[1])[-1], "Start")).labels


async def test_tables_speak_the_servers_language_and_private_answers_the_users(server):
    german, french = catalogue("de"), catalogue("fr")
    panel = await server.moderator.type("settings")
    await server.moderator.choose(panel, panel.parts(SELECT)[0]["custom_id"], "de")
    server.one.locale, server.two.locale = "fr", "ja"
    table = await server.one.type("twinwin start", opponent=server.two)
    await server.two.press(table, german("button-join"))
    assert "rot" in table.alts[0]
    assert french("button-claim") in server.one.dms[0].labels
    assert (await server.one.press(table, german("button-claim"))).text == french(
        "refusal-twinwin-false-claim"
    ).replace("**Buts**", "**Ziele**")
    assert "this. **Ziele** shows" in (await server.two.press(table, german("button-claim"))).text
    await server.deal(turn=0)
    own = await server.one.suggestions("twinwin swap", "goal", "")
    for typed in (own[0]["name"], own[1]["value"]):
        assert (await server.one.type("twinwin swap", goal=typed)).alts


async def test_commands_are_described_in_every_language_under_their_english_names(server):
    commands = [each for each in server.env.backend.commands[None].values() if each["name"] != "Challenge"]
    assert all({"de", "fr", "es-ES", "es-419"} == set(each["description_localizations"]) for each in commands)
    assert not any(each.get("name_localizations") for each in commands)


async def test_a_table_in_words_names_buttons_as_the_table_labels_them(server):
    table = await set_up_red_tree(server)
    await server.one.press(table, "B1→C1")
    server.two.locale = "de"
    assert "drücke **Claim**, sonst **Not mine**" in (await server.two.type("board", text=True)).text
