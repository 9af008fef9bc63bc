"""The bot keeps within Discord's limits on log-ins, past which the token would be reset."""

import asyncio

import pytest

from bot.ui.transport.log_ins import RESERVE, LogInLimit
from support.standin import ForkedProgram, StandIn
from support.standin.program import CHECKOUT

DAY = 24 * 3600


@pytest.mark.parametrize("shards", [1, 5, 40])
def test_a_day_long_crash_loop_never_uses_up_the_log_ins(shards):
    remaining, now, waits = 1000, 0, []
    while now + (wait := LogInLimit(remaining, DAY - now, 1).wait_for(shards)) < DAY:
        remaining, now = remaining - shards, now + wait + 2
        waits.append(wait)

    assert remaining >= RESERVE
    assert waits[:20] == [0] * 20
    assert max(waits) < DAY / 2


async def test_start_waits_for_the_reset_and_can_be_stopped_meanwhile(operator, discord):
    discord.gateway.log_ins_left = 3

    bot = await operator.bot().start(wait=False)
    await discord.until(lambda: "Only 3 of the day's log-ins are left" in bot.output, 60)

    assert f"Waiting {DAY} s" in bot.output
    assert (await bot.terminate(), discord.gateway.identifies) == (0, 0)
    discord.gateway.log_ins_reset_in = 0.1
    await bot.start()


async def test_running_bot_does_not_spend_the_last_log_ins_on_lost_sessions(operator, discord):
    async with operator.bot() as bot:
        discord.gateway.log_ins_left = RESERVE
        discord.gateway.drop(resumable=False)

        await discord.until(lambda: f"Only {RESERVE} of the day's log-ins" in bot.output, 60)

    assert discord.gateway.identifies == 1


async def test_processes_that_start_together_log_in_five_seconds_apart(postgres_url):
    async with StandIn(shards=2) as discord:
        discord.gateway.max_concurrency = 1
        settings = {"DATABASE_URL": postgres_url, "SHARD_COUNT": 2}
        programs = [ForkedProgram(discord, environment=settings | {"SHARD_IDS": each}) for each in (0, 1)]

        await asyncio.gather(*(each.start() for each in programs))

    first, second = discord.gateway.identified_at
    assert second - first >= 5


def test_compose_rotates_its_log():
    assert 'options: {max-size: 10m, max-file: "5"}' in (CHECKOUT / "compose.yaml").read_text()
