"""A tournament's threads, when Discord is slow to open them."""

import json
import re

from sqlalchemy import select, update

from bot.store import schema
from support.wire.match import tables_in, told
from tests.wire.helpers import in_shared_loop, moderator_of

pytestmark = in_shared_loop


async def start_tournament(site, channel, players=2):
    organiser = moderator_of(site)
    standings = (await organiser.command(channel, "tournament start", game="twinwin")).message
    for _ in range(players):
        await told(site.discord.add_user().press(standings, "Join"))
    await organiser.press(standings, "Start")
    return standings


async def claim_renewed(site):
    async def claimed_until():
        ((snapshot,),) = await site.database.rows(select(schema.tournaments.c.snapshot))
        return json.loads(snapshot)["threads_claimed_until"]

    async def is_later():
        return await claimed_until() > before

    before = await claimed_until()
    await site.eventually(is_later)


def games_in(channel):
    return sum(len(tables_in(each)) for each in channel.threads)


async def test_players_are_told_of_a_long_limit_and_it_is_sat_out_without_a_request(site):
    channel = site.channel()
    creating = f"POST /channels/{channel.id}/threads"
    site.discord.faults.fail(creating, 429, retry_after=240)

    standings = await start_tournament(site, channel)

    await site.discord.until(
        lambda: re.search(r"wait for the next free one. It allows more <t:", standings.text)
    )
    assert len(site.discord.requests_to(creating)) == 1
    job = select(schema.jobs.c.due_at).filter_by(kind="tournament-threads", guild_id=channel.guild.id)
    said = int(re.search(r"more <t:(\d+)", standings.text)[1])
    assert [round(row.due_at) for row in await site.database.rows(job)] == [said]
    channel.delete()


async def test_a_creation_that_outlasts_every_claim_makes_one_thread_although_two_processes_overlap(
    own_site, postgres_url
):
    site = await own_site(postgres_url)
    channel = site.channel()
    creating = f"POST /channels/{channel.id}/threads"
    slow = site.discord.faults.hold(creating)
    standings = await start_tournament(site, channel)
    await site.discord.until(lambda: slow.hits and "wait for the next free one" in standings.text)

    await site.add_program().start()
    for _ in range(4):  # Each renewal takes a third of a claim's time.
        await site.database.write(update(schema.jobs).filter_by(kind="tournament-threads").values(due_at=1))
        await claim_renewed(site)
    slow.clear()

    await site.discord.until(lambda: games_in(channel) == 1 and "wait for" not in standings.text)
    assert len(site.discord.requests_to(creating)) == len(channel.threads) == 1


async def test_the_next_tournament_takes_the_last_ones_threads_unless_they_are_gone_or_locked(own_site):
    site = await own_site()
    channel, moderator = site.channel(), moderator_of(site)
    await start_tournament(site, channel, players=6)
    await site.discord.until(lambda: games_in(channel) == 3)
    await told(moderator.command(channel, "tournament stop"))
    await moderator.press(await told(moderator.command(channel, "end")), "End all")
    await site.eventually(lambda: site.database.rows(select(schema.spare_threads)))
    deleted, locked, kept = channel.threads
    deleted.delete()
    locked.archive(locked=True)
    kept.archive()

    await start_tournament(site, channel, players=4)

    await site.discord.until(lambda: games_in(channel) == 2)
    assert [(each.name, len(tables_in(each))) for each in channel.threads if each is not locked] == [
        ("Table 1", 1),
        ("Table 2", 1),
    ]
    assert tables_in(kept)
