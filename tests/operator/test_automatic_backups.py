"""The backups that the real program makes by itself, and what it says about itself."""

import shutil
import stat
from importlib.metadata import version

import aiohttp
from sqlalchemy import URL

from bot.store.database.connection import Database
from bot.store.database.migrate import REVISIONS, migrate
from support.wire.site import free_port
from tests.operator.playing import make_move, query, start_game


async def older_database(operator):
    database = Database(URL.create("sqlite+aiosqlite", database=str(operator.database)))
    await migrate(database, REVISIONS[-2])
    await database.close()


def revision(path):
    return query(path, "SELECT version_num FROM alembic_version")[0][0]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_the_daily_backup_restores_a_game_that_then_goes_on(operator, discord):
    channel, ada, bo = discord.add_guild().add_channel(), discord.add_user("Ada"), discord.add_user("Bo")
    backups = operator.folder / "backups"
    async with operator.bot(BACKUPS_KEPT=0):
        table = await start_game(channel, ada, bo)
        await make_move(table, ada, bo)
    assert not backups.exists()
    async with operator.bot() as bot:
        await discord.until(lambda: "Backed up" in bot.output)
        await bot.kill()
        (daily,) = backups.iterdir()
        for path in operator.folder.glob("twinvision.db*"):
            path.unlink()
        shutil.copy(daily, operator.database)
        await bot.start()

        await make_move(table, ada, bo)

    assert "Turn 2 ·" in table.text
    assert stat.S_IMODE(backups.stat().st_mode) == 0o700
    assert bot.output.splitlines()[0].endswith(f"Twinvision {version('twinvision')} is starting")
    report = (await operator.run("doctor")).output
    assert version("twinvision") in report.splitlines()[0]
    assert f"the latest is {daily.name}" in report


async def test_a_migration_waits_for_its_backup_unless_backups_are_off(operator):
    await older_database(operator)
    (operator.folder / "file").touch()

    refusal = await operator.refusal(BACKUP_DIR="file/backups")
    assert all(words in refusal for words in ("not migrated", "BACKUP_DIR", "BACKUPS_KEPT=0"))
    assert revision(operator.database) == REVISIONS[-2]
    assert "FAIL  backups" in (await operator.run("doctor", BACKUP_DIR="file/backups")).output

    async with operator.bot(BACKUP_DIR="file/backups", BACKUPS_KEPT=0) as bot:
        assert "Migrating without a backup" in bot.output
    assert revision(operator.database) == REVISIONS[-1]


async def test_the_backup_before_a_migration_has_the_old_schema(operator):
    await older_database(operator)
    async with operator.bot():
        backup = operator.folder / "backups" / f"twinvision-before-migration-{REVISIONS[-1]}.db"
        assert [revision(backup), revision(operator.database)] == REVISIONS[-2:]


async def test_a_failed_backup_shows_in_health_and_metrics_and_games_go_on(operator, discord):
    channel, port = discord.add_guild().add_channel(), free_port()
    (operator.folder / "backups").touch()
    async with operator.bot(HEALTH_PORT=port) as bot:
        await discord.until(lambda: "The daily backup failed" in bot.output)
        await start_game(channel, discord.add_user(), discord.add_user())

        status, details = await get(port, "/health")
        metrics = (await get(port, "/metrics"))[1].splitlines()

    assert (status, details.splitlines()[-1]) == (200, "backup failed")
    assert {
        "twinvision_backup_failed 1.0",
        "twinvision_last_backup_timestamp_seconds 0.0",
        f'twinvision_build_info{{version="{version("twinvision")}"}} 1.0',
        'twinvision_games_begun_total{game="twinwin",mode="relaxed"} 1.0',
    } <= set(metrics)
