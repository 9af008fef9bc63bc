"""The daily post as it fills in and falls silent, the weekly recap, and a game's score between two."""

from bot.store.records.periods import day_of, next_monday
from support import alt_text
from tests.cogs.apart import DAY
from tests.cogs.playing import choose_daily_channel, forfeit, solve_daily
from tests.cogs.server import Person


async def daily_channel(server):
    channel = server.guild.create_text_channel("daily")
    await choose_daily_channel(server, channel)
    await server.wait(0)
    return channel


async def finish_daily(server, person, stumbles=()):
    await solve_daily(server, person, await person.type("daily"), stumbles)
    await server.sweep()


async def test_the_daily_post_fills_in_with_squares_and_follows_a_ban_and_forgetme(server):
    channel = await daily_channel(server)
    (post,) = server.messages(channel)
    await finish_daily(server, server.one, stumbles=[1])
    await server.restart()
    await finish_daily(server, server.two)
    assert post.text.endswith(
        "**1.** \u2068two\u2069 · 0:20.0\n" + "🟩" * 10 + "\n"
        "**2.** \u2068one\u2069 · 0:20.0 with 1 hint\n🟩🟨" + "🟩" * 8
    )

    await server.moderator.type("moderate ban", player=server.two)
    await server.sweep()
    assert ("two" in post.text, "**1.** \u2068one" in post.text) == (False, True)
    await server.one.press(await server.one.type("forgetme"), "Forget me")
    await server.sweep()
    assert ("Finished so far" in post.text, len(server.messages(channel))) == (False, 1)


async def test_the_daily_post_names_ten(server):
    (post,) = server.messages(await daily_channel(server))
    for number in range(11):
        person = Person(server, "*" * 30 + f"{number:02}")
        table = await person.type("daily")
        for _ in range(10):
            server.clock.time += 1
            server.env.backend.advance_clock(1)
            table = await alt_text.type_answer(person, alt_text.answer_to(table))
    await server.sweep()
    assert (post.text.count("🟩" * 10), post.text.endswith("and 1 more")) == (10, True)


async def test_daily_posts_stop_after_three_days_without_play_and_resume_with_it(server):
    def posted():
        return sum("Daily Triovision" in each.text for each in server.messages(channel))

    channel = await daily_channel(server)
    await server.wait(5 * DAY + 60)
    assert (posted(), len(server.messages(channel))) == (3, 3)
    await finish_daily(server, server.one)
    assert (posted(), "\u2068one" in server.messages(channel)[-1].text) == (4, True)
    await server.wait(5 * DAY)
    assert posted() == 7


async def test_a_week_with_play_gets_one_recap_and_a_week_without_gets_none(server):
    one, two, three = server.one, server.two, server.three
    channel = await daily_channel(server)
    for loser, winner in [(one, two), (two, one), (three, one), (three, one)]:
        await forfeit(loser, winner)
    await finish_daily(server, three)
    await server.wait(next_monday(day_of(server.clock.now())) * DAY + 5 - server.clock.now())
    await server.restart()
    await server.wait(8 * DAY)

    (recap,) = [each for each in server.messages(channel) if "The week" in each.text]
    assert recap.text.replace("\u2068", "").replace("\u2069", "").splitlines()[1:] == [
        "-# 2025-12-29 to 2026-01-04 · 5 games",
        "🎲 **Played most:** one, 4 games",
        "📈 **Biggest climb:** one, +91 at Twin Win",
        "⏱️ **Best daily:** three, 0:20.0",
        "⚔️ **Closest rivalry:** one 1–1 two, in 2 games",
    ]
    assert recap.pinged == set()


async def test_an_end_says_how_the_two_stand_and_stats_and_history_say_it_from_the_readers_side(server):
    one, two = server.one, server.two
    first = await forfeit(one, two)
    await server.wait(1)
    await forfeit(one, two)
    await server.wait(1)
    assert f"{two.mention} 2–1 {one.mention}" in (await forfeit(two, one)).text
    assert f"{one.mention} 0–1 {two.mention}" in first.text

    for reader, other, score in [(one, two, "1 won, 0 level, 2 lost"), (two, one, "2 won, 0 level, 1 lost")]:
        for command in ("stats", "history"):
            text = (await reader.type(command, player=other)).text
            assert f"Your score against {other.mention} at Twin Win: {score}" in text
    assert f"{one.mention}: **Won**" in text
    assert "Your score" not in (await one.type("stats")).text
