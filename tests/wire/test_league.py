"""A league on the real process and PostgreSQL, through a kill and beside a second process."""

from sqlalchemy import select

from bot.store import schema
from support.wire.match import tables_in, told
from tests.wire.helpers import in_shared_loop, moderator_of

pytestmark = in_shared_loop


def pairings_in(channel):
    return [each for thread in channel.threads for each in thread.messages if " – " in each.text]


async def test_a_league_makes_each_thread_pairing_notice_and_game_once(own_site, postgres_url):
    site = await own_site(postgres_url)
    channel, organiser = site.channel(), moderator_of(site)
    people = [site.discord.add_user(f"Guest {number}") for number in range(4)]
    start = organiser.command(channel, "tournament start", game="twinwin", format="swiss", days=7, rounds=1)
    standings = (await start).message
    for person in people:
        await told(person.press(standings, "Join"))
    await organiser.press(standings, "Start")
    await site.discord.until(lambda: pairings_in(channel))
    await site.program.restart()
    await site.discord.until(lambda: len(pairings_in(channel)) == 2)
    await site.discord.until(lambda: sum(len(each.messages) for each in channel.threads) == 6)
    told_of = [person.id for thread in channel.threads for each in thread.messages for person in each.pinged]
    assert sorted(told_of) == [each.id for each in people]

    second = site.add_program()
    await second.start()
    for person in people:
        await person.press(standings, "Ready")
    await site.discord.until(lambda: [len(tables_in(each)) for each in channel.threads] == [1, 1])
    await second.kill()
    assert set(site.take_violations()) <= {40060}  # Both processes have answered each press.
    for person in people[:2]:
        await told(organiser.command(channel, "tournament settle", player=person, result="win"))
    await site.discord.until(lambda: "the podium" in channel.messages[-1].text)

    assert (len(await site.database.rows(select(schema.tables.c.id))), len(channel.threads)) == (2, 2)
    assert [each.name for each in standings.files] == ["cross-table.png"]
    export = await told(organiser.command(channel, "tournament export"))
    assert [each.name for each in export.files] == ["standings.csv", "games.csv"]
