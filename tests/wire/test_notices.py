"""Notices and the welcome, through crashes, outages and closed DMs."""

import pytest
from sqlalchemy import select, update

from bot.store import schema
from support.wire.match import Match
from tests.wire.helpers import in_shared_loop

pytestmark = in_shared_loop


def notices_in(channel):
    return [each for each in channel.messages if not each.buttons]


async def run_jobs_now(site, people):
    """Without the wait after a move or a crash. It returns once they have run."""
    own = schema.jobs.c.key.in_([str(each.id) for each in people])
    await site.database.write(update(schema.jobs).where(own).values(due_at=1))

    async def have_run():
        return not await site.database.rows(
            select(schema.jobs).where(own, (schema.jobs.c.due_at == 1) | (schema.jobs.c.tries > 0))
        )

    await site.eventually(have_run)


@pytest.mark.parametrize("code", [50007, 40003])
async def test_with_closed_dms_a_notice_is_a_mention_and_the_dm_is_tried_once(site, code):
    match = Match(site)
    for person in match.people:
        await person.command(match.channel, "preferences", notify="dm")
        person.close_dms(code)
    await match.start(days=1)
    site.discord.requests.clear()
    for _ in range(2):
        await site.discord.until(
            lambda: (
                [each.pinged for each in notices_in(match.channel) if "your turn" in each.text]
                == [{match.on_turn}]
            )
        )
        await match.move()
        await match.move()
    await run_jobs_now(site, match.people)

    assert [each.pinged for each in notices_in(match.channel)] == [{match.on_turn}]
    assert [request.code for request in site.discord.requests].count(code) == 2


@pytest.mark.parametrize("applied", [True, False])
async def test_a_kill_while_a_notice_is_on_its_way_leaves_exactly_one(own_site, applied):
    site = await own_site()
    match = await Match(site).open(opponent=(guest := site.discord.add_user("guest")), days=1)
    held = site.discord.faults.hold(f"POST /channels/{match.channel.id}/messages", applied=applied)
    await guest.press(match.message, "Decline")
    await site.discord.until(lambda: held.hits)

    await site.program.kill()
    held.clear()
    await site.program.start()
    await run_jobs_now(site, match.people)

    assert [(each.pinged, "has declined" in each.text) for each in notices_in(match.channel)] == [
        ({match.people[0]}, True)
    ]


async def test_only_a_server_that_adds_the_bot_is_welcomed_also_while_it_is_down_and_never_twice(own_site):
    site = await own_site(start=False)

    def add_server():
        guild = site.discord.add_guild(has_bot=False)
        channel = guild.add_channel()
        guild.add_bot()
        return channel

    old, old_and_down = add_server(), add_server()
    old_and_down.guild.go_down()
    await site.program.start()
    new = add_server()
    await site.discord.until(lambda: new.messages)
    old_and_down.guild.come_back()
    new.guild.go_down()
    new.guild.come_back()
    new.guild.remove_bot()
    new.guild.add_bot()
    await site.program.terminate()
    meanwhile = add_server()
    await site.program.start()
    await site.discord.until(lambda: meanwhile.messages)

    async def has_no_jobs():
        return not await site.database.rows(select(schema.jobs))

    await site.eventually(has_no_jobs)
    assert [len(each.messages) for each in (old, old_and_down, new, meanwhile)] == [0, 0, 1, 1]
