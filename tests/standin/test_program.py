"""The floor bot as a real process, against the stand-in."""

import asyncio
import signal

import pytest

from benchmarks.floor import PICTURE
from support.standin import Program, StandIn

FLOOR = ("-m", "benchmarks.floor")


async def test_floor_answers_a_press_with_one_request_even_after_a_crash():
    async with StandIn(check_commands=False) as discord, Program(discord, *FLOOR) as floor:
        channel, ada = discord.add_guild().add_channel(), discord.add_user()
        table = (await ada.command(channel, "twinwin start", computer="easy")).message
        await ada.press(table, "1")
        assert await floor.kill() == -signal.SIGKILL
        await floor.restart()
        discord.requests.clear()

        answer = await ada.press(table, "16")

        assert (answer.callback_type, len(discord.requests)) == (7, 1)
        assert (table.text, table.alt_texts, len(table.buttons)) == ("Presses: 2", ["Noise"], 16)
        assert [file.data for file in table.files] == [PICTURE]
        assert len(PICTURE) // 1000 == 40
        assert await floor.terminate() == 0
        assert "Traceback" not in floor.output
        assert discord.violations == []


async def test_servers_go_to_their_own_shard_and_dms_to_shard_zero():
    async with StandIn(shards=2, check_commands=False) as discord:
        first, second = (
            Program(discord, *FLOOR, environment={"SHARD_COUNT": 2, "SHARD_IDS": n}) for n in (0, 1)
        )
        channels, ada = [discord.add_guild(shard=n).add_channel() for n in (0, 1)], discord.add_user()
        await asyncio.gather(first.start(), second.start())
        await ada.command(channels[1], "any")
        await second.kill()

        lost = ada.command(channels[1], "any")
        await ada.command(channels[0], "any")
        await ada.command(ada.dm, "any")

        assert lost.callback_type is None


async def test_program_that_ends_at_start_is_reported_with_its_output():
    async with StandIn() as discord:
        with pytest.raises(RuntimeError, match=r"status 1:\nno good"):
            await Program(discord, "-c", "raise SystemExit('no good')").start()
