"""A replay or a review's step is shown to the channel once, and only by those who played."""

from tests.cogs.playing import solve_daily
from tests.twinwin.playing import lose_by_carelessness

DAY = 24 * 3600


async def test_a_replay_is_shared_once_by_either_player_even_across_a_restart(server):
    ended = await lose_by_carelessness(server)
    own, others = [await person.press(ended, "Replay") for person in (server.one, server.two)]
    shared = await server.one.press(own, "Share")
    assert (shared.private, shared.files, shared.labels) == (False, own.files, ["Review"])
    assert f"{server.one.mention} shares a game of **Twin Win**" in shared.text

    await server.restart()

    assert "shared here already" in (await server.two.press(others, "Share")).text
    assert [each.id for each in server.posts] == [ended.id, shared.id]


async def test_each_step_of_a_review_is_shared_once_in_the_tables_language_and_names_its_player(server):
    ended = await lose_by_carelessness(server)
    await server.bot.store.servers.change(server.guild.id, language="en")
    server.one.locale = "de"
    review = await server.one.press(ended, "Review")
    shared = await server.one.press(review, "Teilen")
    assert "On turn 1 \u2068one\u2069 left the red tree one move away" in shared.text
    assert (shared.private, len(shared.alts), shared.labels) == (False, 2, ["Review"])
    assert (await server.one.press(review, "Teilen")).private
    await server.one.press(review, "Weiter")
    assert "turn 2 of 2" in (await server.one.press(review, "Teilen")).text
    assert (await server.three.press(shared, "Review")).private


async def test_watchers_banned_players_and_voided_games_share_nothing(server):
    ended = await lose_by_carelessness(server)
    own, others = [await person.press(ended, "Replay") for person in (server.one, server.two)]
    for label in ("Replay", "Review"):
        assert "Share" not in (await server.three.press(ended, label)).labels
    await server.three.press_unseen(ended, own.button("Share")["custom_id"])
    assert "Only the people who played" in server.notes[-1].text

    await server.moderator.type("moderate ban", player=server.one)
    assert "banned" in (await server.one.press(own, "Share")).text
    (game,) = await server.moderator.suggestions("moderate void", "game", "")
    await server.moderator.type("moderate void", game=game["value"])
    assert "voided" in (await server.two.press(others, "Share")).text
    assert len(server.posts) == 1


async def test_a_dailys_moves_are_not_shared_while_anybody_can_be_playing_it(server):
    ended = await solve_daily(server, server.one, await server.one.type("daily"))
    assert f"{server.one.mention} finished the daily puzzle" in ended.text
    assert " wins" not in ended.text
    table_id = ended.button("Replay")["custom_id"].split("|")[2]
    for wait in (0, DAY):
        await server.wait(wait)
        history = await server.one.type("history")
        assert "Share" not in (await server.one.press(history, "Review")).labels
        await server.one.press_unseen(history, f"x|replay.share|{table_id}||")
        assert "give the daily puzzle away" in server.notes[-1].text
    await server.wait(DAY)
    review = await server.one.press(await server.one.type("history"), "Review")
    assert not (await server.one.press(review, "Share")).private
