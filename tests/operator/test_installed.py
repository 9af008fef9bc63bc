"""The installed `twinvision` command, with no checkout on its path. TEST_TWINVISION names another one."""

import io
import os
import subprocess
import sysconfig
from importlib.metadata import version
from pathlib import Path

import aiohttp
from PIL import Image

from bot.web.files import files
from support.standin import Program
from support.wire.live import connected, link_for, live_settings
from tests.operator.playing import make_move, start_game

TWINVISION = os.environ.get("TEST_TWINVISION") or str(Path(sysconfig.get_path("scripts"), "twinvision"))


def installed(discord, folder, *arguments, **settings):
    environment = {"PYTHONPATH": None, **settings}
    return Program(discord, *arguments, executable=TWINVISION, environment=environment, folder=folder)


def test_version_needs_no_settings_and_leaves_no_file(tmp_path):
    printed = subprocess.check_output([TWINVISION, "--version"], cwd=tmp_path, env={}, text=True)

    assert printed == f"twinvision {version('twinvision')}\n"
    assert list(tmp_path.iterdir()) == []


async def test_two_people_play_to_the_end_and_the_doctor_finds_nothing(discord, tmp_path):
    channel, ada, bo = discord.add_guild().add_channel(), discord.add_user("Ada"), discord.add_user("Bo")
    live = live_settings()
    async with installed(discord, tmp_path, **live) as bot:
        table = await start_game(channel, ada, bo)
        await make_move(table, ada, bo)
        assert Image.open(io.BytesIO(table.files[0].data)).format == "PNG"
        await assert_serves_every_file(live["PUBLIC_URL"])
        async with connected(await link_for(bo, channel)) as page:
            assert await page.do("resign") is None
        await discord.until(lambda: f"{ada.mention} wins" in table.text)
        assert await bot.terminate() == 0

    doctor = await installed(discord, tmp_path, "doctor", **live).start(wait=False)

    assert await doctor.wait() == 0, doctor.output
    assert "Traceback" not in bot.output
    assert discord.violations == []


async def assert_serves_every_file(address):
    async with aiohttp.ClientSession(address, raise_for_status=True) as http:
        assert "main.js" in await (await http.get("/")).text()
        for name, file in files().items():
            assert await (await http.get(f"/{name}")).read() == file.body


async def test_computer_moves_from_its_worker_process(discord, tmp_path):
    channel, ada = discord.add_guild().add_channel(), discord.add_user("Ada")
    async with installed(discord, tmp_path) as bot:
        # The log is the only sign of a fallback. On a busy machine the worker may miss its first searches.
        for _ in range(10):
            late = bot.output.count("search was late")
            await play_until_the_computer_has_acted(channel, ada)
            if bot.output.count("search was late") == late:
                break
            await ada.command(channel, "leave")
        else:
            raise AssertionError(f"the worker never answered:\n{bot.output}")

    assert "search failed" not in bot.output
    assert "Traceback" not in bot.output


async def play_until_the_computer_has_acted(channel, ada):
    table = (await ada.command(channel, "twinwin start", computer="easy", pace="relaxed")).message
    while f"{ada.mention} to play" in table.text and "Computer P2: " not in table.text:
        await make_move(table, ada)
    await channel.discord.until(lambda: "Computer P2: " in table.text)
