"""Whatever stops the bot from starting ends it with a few words that name the setting and the fix."""

import socket
import subprocess
import sys
from importlib.metadata import version

import asyncpg
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as WebServer
from sqlalchemy import make_url

from support.databases import migrated_sqlite
from support.standin.program import CHECKOUT
from tests.operator.playing import query

SECRET = "hunter2-s3cret"


async def test_help_lists_the_commands_and_version_gives_the_version(operator):
    status, output = await operator.run("--help")

    assert status == 0
    assert all(name in output for name in ("demo", "doctor", "backup", "move-to-postgres"))
    assert await operator.run("--version") == (0, f"twinvision {version('twinvision')}\n")


async def test_a_log_of_errors_alone_still_begins_with_the_version(operator):
    async with operator.bot(LOG_LEVEL="ERROR") as bot:
        (line,) = bot.output.splitlines()
    assert line.endswith(f"Twinvision {version('twinvision')} is starting")


def test_search_workers_do_not_load_the_bot_with_the_entry_module():
    code = "import sys, bot.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True).split()

    assert {"discord", "sqlalchemy", "pydantic", "PIL"}.isdisjoint(loaded)


async def test_demo_refuses_a_port_that_is_none(operator):
    status, output = await operator.run("demo", "--port", "70000")

    assert status == 2
    assert "--port: must be a port from 1 to 65535" in output


@pytest.mark.parametrize("arguments", [["demo"], ["--or-demo"]])
async def test_demo_without_its_extra_says_how_to_install_it(operator, arguments):
    (operator.folder / ".env").write_bytes((CHECKOUT / ".env.example").read_bytes())

    said = await operator.refusal(*arguments, without="simcord", DISCORD_TOKEN=None)

    assert 'pip install ".[demo]"' in said


async def test_token_in_the_env_file_runs_the_bot_and_not_the_demo(operator):
    (operator.folder / ".env").write_text(f"discord_token = 'Bot {SECRET}'\r\n", encoding="utf-8-sig")

    said = await operator.refusal("--or-demo", DISCORD_TOKEN=None)

    assert said.startswith("Discord rejected DISCORD_TOKEN. Reset it")
    assert SECRET not in said
    assert operator.discord.gateway.identifies == 0


async def test_missing_token_points_to_the_demo(operator):
    said = await operator.refusal(DISCORD_TOKEN=None)

    assert "DISCORD_TOKEN is not set" in said
    assert "twinvision demo" in said


async def test_bad_setting_is_named_but_not_quoted(operator):
    assert await operator.refusal(HEALTH_PORT=SECRET) == "HEALTH_PORT must be a port from 1 to 65535."


async def test_taken_health_port(operator):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = await operator.refusal(HEALTH_PORT=taken.getsockname()[1])

    assert "Change HEALTH_PORT" in said


@pytest.mark.parametrize("address", ["127.0.0.1:{port}/{secret}/v10", "proxy:{secret}@127.0.0.1:{port}/v10"])
async def test_unreachable_api(operator, closed_port, address):
    said = await operator.refusal(
        DISCORD_API_BASE="http://" + address.format(port=closed_port, secret=SECRET)
    )

    assert "DISCORD_API_BASE" in said
    assert SECRET not in said


async def test_unreachable_gateway(operator, closed_port):
    assert "DISCORD_GATEWAY_URL" in await operator.refusal(
        DISCORD_GATEWAY_URL=f"ws://127.0.0.1:{closed_port}"
    )


@pytest.mark.parametrize(("name", "scheme"), [("DISCORD_API_BASE", "http"), ("DISCORD_GATEWAY_URL", "ws")])
async def test_address_of_some_other_web_server(operator, name, scheme):
    async def page(_request):
        return web.Response(text="<h1>It works</h1>", content_type="text/html")

    application = web.Application()
    application.router.add_get("/{path:.*}", page)
    async with WebServer(application, host="127.0.0.1") as server:
        assert name in await operator.refusal(**{name: f"{scheme}://127.0.0.1:{server.port}"})


async def test_sigterm_while_discord_is_silent_at_start_ends_cleanly(operator):
    held = operator.discord.faults.hold("GET /users/@me")
    bot = await operator.bot().start(wait=False)
    await operator.discord.until(lambda: held.hits, 60)

    assert await bot.terminate() == 0
    assert bot.output.endswith("Stopping\n")


@pytest.mark.parametrize(
    ("name", "fix"),
    [("absent/games.db", "does not exist"), ("folder", "is a folder"), ("letter.txt", "Name another file")],
)
async def test_sqlite_path_that_holds_no_database(operator, name, fix):
    (operator.folder / "folder").mkdir()
    letter = operator.folder / "letter.txt"
    letter.write_text("Dear Ada, " * 100)

    said = await operator.refusal(DATABASE_URL=f"sqlite:///{name}")

    assert "DATABASE_URL" in said
    assert fix in said
    assert letter.read_text() == "Dear Ada, " * 100


async def test_database_that_has_become_read_only(operator):
    async with operator.bot() as bot:
        await bot.terminate()
    operator.database.chmod(0o444)

    said = await operator.refusal(unprivileged=True)

    assert "DATABASE_URL" in said
    assert f"{operator.database} is read-only" in said


@pytest.mark.parametrize("remains", [b"", None], ids=["emptied", "deleted"])
async def test_database_that_has_lost_its_data_is_refused_by_every_command_and_left_alone(operator, remains):
    log = operator.folder / "twinvision.db-wal"
    log.write_bytes(b"the latest moves")
    if remains is not None:
        operator.database.write_bytes(remains)
    before = {path: path.read_bytes() for path in operator.folder.glob("*.db*")}

    for arguments in ([], ["backup", "--force", "saved.db"], ["move-to-postgres", "postgres://127.0.0.1/x"]):
        said = await operator.refusal(*arguments)
        assert "copy a backup in its place. To begin afresh, delete it" in said
    assert "To begin afresh" in (await operator.run("doctor")).output

    assert {path: path.read_bytes() for path in operator.folder.glob("*.db*")} == before


async def test_database_that_is_cut_in_half_is_refused(operator):
    operator.database.write_bytes(migrated_sqlite()[: len(migrated_sqlite()) // 2])

    assert "restore a backup" in await operator.refusal()


async def test_read_only_folder(operator):
    (operator.folder / "data").mkdir(mode=0o555)

    said = await operator.refusal(unprivileged=True, DATABASE_URL="sqlite:///data/games.db")

    assert f"{operator.folder / 'data'} is read-only" in said


async def test_schema_from_a_newer_version(operator):
    query(operator.database, "CREATE TABLE alembic_version AS SELECT 'v999' AS version_num")

    said = await operator.refusal()

    assert "DATABASE_URL" in said
    assert "upgrade Twinvision" in said


async def test_postgres_is_down(operator, closed_port):
    said = await operator.refusal(DATABASE_URL=f"postgres://bot:{SECRET}@127.0.0.1:{closed_port}/games")

    assert "DATABASE_URL" in said
    assert "Check that PostgreSQL is running" in said
    assert SECRET not in said


async def test_postgres_without_its_extra_says_how_to_install_it(operator, closed_port):
    said = await operator.refusal(without="asyncpg", DATABASE_URL=f"postgres://127.0.0.1:{closed_port}/games")

    assert "DATABASE_URL" in said
    assert 'pip install ".[postgres]"' in said


async def test_wrong_postgres_password(operator, postgres_url):
    url = make_url(postgres_url)
    # A server that asks for no password still turns away a user whom it does not know.
    wrong = url.set(password=SECRET, username=url.username if url.password else "nobody_at_all")

    said = await operator.refusal(DATABASE_URL=wrong.render_as_string(hide_password=False))

    assert "Check the user and the password" in said
    assert SECRET not in said


async def test_postgres_database_that_does_not_exist(operator, postgres_url):
    assert "createdb" in await operator.refusal(DATABASE_URL=f"{postgres_url}_absent")


async def test_postgres_that_has_become_read_only(operator, postgres_url):
    async with operator.bot(DATABASE_URL=postgres_url) as bot:
        await bot.terminate()
    connection = await asyncpg.connect(postgres_url)
    name = make_url(postgres_url).database
    await connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    await connection.close()

    assert "Name the primary server" in await operator.refusal(DATABASE_URL=postgres_url)


async def test_procfile_starts_a_worker_that_refuses_sqlite_unless_it_is_on_a_volume(operator):
    assert (CHECKOUT / "Procfile").read_text() == "worker: python -m bot\n"
    assert "Set DATABASE_URL to a PostgreSQL database" in await operator.refusal(DYNO="worker.1")
    status, output = await operator.run("doctor", DYNO="worker.1")
    assert (status, "FAIL  database     Heroku wipes its disk" in output) == (1, True)
    assert not operator.database.exists()

    async with operator.bot(DYNO="worker.1", DATABASE_URL=f"sqlite:///{operator.database}") as bot:
        assert "WARNING" not in bot.output
        assert f"client_id={operator.discord.bot.id}" in bot.output


async def test_database_url_works_as_a_host_hands_it_out(operator, postgres_url):
    handed_out = postgres_url.replace("postgresql://", "postgres://") + "?sslmode=prefer"
    async with operator.bot(DYNO="worker.1", DATABASE_URL=handed_out) as bot:
        assert "WARNING" not in bot.output
        assert not operator.database.exists()


async def test_settings_file_that_this_user_may_not_read(operator):
    (operator.folder / ".env").touch(0o000)

    assert "Cannot read .env: Permission denied" in await operator.refusal(unprivileged=True)
