"""`twinvision doctor`."""

import shutil
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from sqlalchemy import URL

from bot.games import ICONS
from bot.store.database.connection import Database
from bot.store.database.migrate import migrate, pending_migrations
from support.standin import StandIn, rest, routes
from support.standin.program import CHECKOUT
from support.wire.live import live_settings
from support.wire.proxy import Proxy
from support.wire.site import free_port
from tests.operator.terminal import Operator


def marks(output):
    return {line.split()[1]: line.split()[0] for line in output.split("\n\n")[0].splitlines()}


def wrote_to(discord):
    return [request.route for request in discord.requests if not request.route.startswith("GET")]


async def test_before_the_first_start_it_gives_the_invite_link_and_creates_nothing(operator, discord):
    status, output = await operator.run("doctor")

    assert status == 0
    assert f"client_id={discord.bot.id}" in output
    assert (marks(output)["database"], marks(output)["commands"]) == ("note", "note")
    assert list(operator.folder.iterdir()) == []
    assert (wrote_to(discord), discord.gateway.identifies) == ([], 0)


async def test_passes_beside_a_running_bot_until_its_commands_are_replaced(operator, discord, database_url):
    async with operator.bot(DATABASE_URL=database_url):
        status, output = await operator.run("doctor", DATABASE_URL=database_url)
        assert (status, set(marks(output).values())) == (0, {"ok"})
        assert f"all {len(discord.commands.listing(with_localizations=False))} are registered" in output
        await discord.until(lambda: discord.emojis.ids.keys() >= ICONS.keys())  # The bot's own last writes.
        discord.commands.overwrite([])
        discord.requests.clear()

        status, output = await operator.run("doctor", DATABASE_URL=database_url)

    assert (status, marks(output)["commands"]) == (1, "FAIL")
    assert "Restart the bot" in output
    assert wrote_to(discord) == []


async def test_names_the_missing_migrations_and_leaves_them_to_the_next_start(operator):
    database = Database(URL.create("sqlite+aiosqlite", database=str(operator.database)))
    await migrate(database, "+1")
    missing = await pending_migrations(database)
    await database.close()
    before = operator.database.read_bytes()

    status, output = await operator.run("doctor")

    assert status == 0
    assert missing
    assert f"gets migrations {', '.join(missing)} at the next start" in output
    assert operator.database.read_bytes() == before


@pytest.mark.parametrize(
    ("error", "mark", "words"), [(0.5, "ok", "agrees"), (5, "warn", "s ahead of"), (-5, "warn", "s behind")]
)
async def test_warns_of_a_clock_that_is_over_a_second_from_discords(operator, error, mark, words):
    status, output = await operator.run("doctor", HOST_CLOCK_ERROR=error)

    assert (status, marks(output)["clock"]) == (0, mark)
    assert words in output


async def test_warns_of_an_install_link_without_the_bot_and_of_a_missing_privacy_policy(operator, discord):
    discord.install_scopes, discord.privacy_policy_url = ["applications.commands"], None

    status, output = await operator.run("doctor")

    assert (status, marks(output)["install"], marks(output)["privacy"]) == (0, "warn", "warn")
    assert all(fix in output for fix in ("add the scope bot", "set Privacy Policy URL"))


async def test_entry_point_command_is_kept_and_causes_neither_a_sync_nor_advice(operator, discord):
    discord.commands.add_entry_point()
    launch = discord.commands.registered["launch"]
    for _ in range(2):
        async with operator.bot():
            pass

    status, output = await operator.run("doctor")

    assert (status, marks(output)["commands"], discord.commands.syncs) == (0, "ok", 1)
    assert discord.commands.registered["launch"] | {"version": ""} == launch | {"version": ""}
    assert discord.violations == []


STEPS = ("channel", "post", "nonce", "edit", "DM", "thread", "clean-up")


@pytest.mark.parametrize("may_delete_threads", [False, True])
async def test_tries_the_real_thing_in_a_channel_and_cleans_up(operator, discord, may_delete_threads):
    channel = discord.add_guild().add_channel()
    if may_delete_threads:
        channel.allow("manage_threads")
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"

    status, output = await operator.run(
        "doctor", "--channel", link if may_delete_threads else str(channel.id)
    )

    assert (status, [marks(output)[step] for step in STEPS]) == (0, ["ok"] * len(STEPS))
    board, cards, in_thread = discord.nonces.values()
    assert (board.channel, board.edits, len(board.files), "A1→B1" in " ".join(board.labels)) == (
        channel,
        1,
        1,
        True,
    )
    assert board.alt_texts == in_thread.alt_texts
    assert (cards.channel, cards.alt_texts[0][:6]) == (discord.owner.dm, "Goals:")
    assert [each.deleted for each in (board, cards, in_thread)] == [True] * 3
    assert [thread.archived for thread in channel.threads] == ([] if may_delete_threads else [True])
    assert (discord.violations, list(operator.folder.iterdir())) == ([], [])


@pytest.mark.parametrize(
    ("trouble", "step", "fix"),
    [
        (lambda channel: channel.delete(), "channel", "Copy Channel ID"),
        (lambda channel: channel.guild.remove_bot(), "channel", "invite link"),
        (lambda channel: channel.deny("create_public_threads"), "thread", "Create Public Threads"),
        (lambda channel: channel.discord.owner.close_dms(), "DM", "allow Direct Messages"),
        (
            lambda channel: channel.discord.faults.fail("PATCH */messages/*", code=50035),
            "edit",
            "a new board",
        ),
        (lambda channel: channel.deny("send_messages"), "post", "Send Messages"),
    ],
)
async def test_names_the_step_that_fails_in_a_channel_with_its_fix(operator, discord, trouble, step, fix):
    channel = discord.add_guild().add_channel()
    trouble(channel)

    status, output = await operator.run("doctor", "--channel", str(channel.id))

    assert (status, [subject for subject, mark in marks(output).items() if mark == "FAIL"]) == (1, [step])
    assert fix in output
    assert channel.messages == discord.owner.dm.messages == []


async def test_refuses_a_channel_that_is_no_id(operator, discord):
    status, output = await operator.run("doctor", "--channel", "games")

    assert (status, list(discord.requests)) == (2, [])
    assert "must be a channel's id or link" in output


async def test_goes_on_past_a_failure_and_gives_each_fix(operator):
    status, output = await operator.run("doctor", DATABASE_URL="sqlite:///absent/x.db", DISCORD_TOKEN="stale")

    assert status == 1
    assert [subject for subject, mark in marks(output).items() if mark == "FAIL"] == ["database", "token"]
    assert all(words in output for words in ("Create it", "Reset it", "2 to fix"))


async def test_gives_the_invite_link_though_database_and_gateway_fail(operator, discord, closed_port):
    status, output = await operator.run(
        "doctor",
        without="asyncpg",
        DATABASE_URL=f"postgres://127.0.0.1:{closed_port}/games",
        DISCORD_GATEWAY_URL=f"ws://127.0.0.1:{closed_port}",
    )

    assert (status, marks(output)["database"], marks(output)["gateway"]) == (1, "FAIL", "FAIL")
    assert f"client_id={discord.bot.id}" in output


async def test_lists_every_bad_setting_and_asks_discord_nothing(operator, discord):
    status, output = await operator.run("doctor", LOG_LEVEL="loud", SHARD_COUNT="0")

    assert (status, marks(output)["assets"], marks(output)["token"]) == (1, "ok", "skip")
    assert all(name in output for name in ("LOG_LEVEL must be", "SHARD_COUNT must be"))
    assert not discord.requests


async def test_names_what_to_change_in_the_developer_portal(tmp_path, monkeypatch):
    def misconfigured(discord, call):
        return routes.get_application(discord, call) | {
            "interactions_endpoint_url": "https://example.invalid/",
            "bot_require_code_grant": True,
            "integration_types_config": {"0": {}},
        }

    changed = [(*route, misconfigured if h is routes.get_application else h) for *route, h in routes.ROUTES]
    monkeypatch.setattr(rest, "ROUTES", changed)
    async with StandIn() as discord:
        status, output = await Operator(discord, tmp_path).run("doctor")

    assert status == 1
    assert all(
        fix in output for fix in ("Clear Interactions Endpoint URL", "Code Grant", "Tick User Install")
    )
    assert "Guild Install" not in output


@pytest.mark.parametrize(
    ("name", "content"), [("fonts/Manrope-ExtraBold.ttf", "no font"), ("locales/en/commands.ftl", "= {")]
)
async def test_finds_a_damaged_asset(operator, name, content):
    copy = operator.folder / "copy"
    for folder in ("bot", "assets"):
        shutil.copytree(CHECKOUT / folder, copy / folder)
    (copy / "assets" / name).write_text(content)

    status, output = await operator.run("doctor", PYTHONPATH=copy)

    assert (status, marks(output)["assets"]) == (1, "FAIL")
    assert name in output


@asynccontextmanager
async def answering(handler):
    """A web server that is not the bot, or a proxy that is set up wrongly. Gives its address."""
    async with RawTestServer(handler) as server:
        yield f"http://127.0.0.1:{server.port}"


def live_line(output):
    return " ".join(line for line in output.splitlines() if line.split()[1:2] == ["live"])


async def test_live_tables_address_is_checked_with_the_bot_stopped_or_running(operator):
    settings = live_settings()
    async with Proxy(settings["PUBLIC_URL"]).listening() as proxy:
        settings["PUBLIC_URL"] = f"{proxy.url}/games"
        stopped = await operator.run("doctor", **settings)
        assert list(operator.folder.iterdir()) == []
        async with operator.bot(**settings):
            running = await operator.run("doctor", **settings)
            changed = await operator.run("doctor", **live_settings(settings["WEB_PORT"]))
            other = await operator.run("doctor", **settings | {"WEB_PORT": free_port(), "SHARD_COUNT": 2})

    for status, output in (stopped, running):
        assert (status, marks(output)["live"]) == (0, "ok")
        assert f"leads to 127.0.0.1:{settings['WEB_PORT']}" in output
    assert "Restart the bot if PUBLIC_URL has changed" in live_line(changed.output)
    assert "leads to the process with shards 0/1" in live_line(other.output)


@pytest.mark.parametrize(
    ("status", "headers", "words"),
    [
        (502, {}, "status 502"),
        (200, {}, "not with the live table"),
        (301, {"Location": "/elsewhere"}, "redirects"),
        (200, {"Twinvision-Shards": "0/1"}, "pass WebSockets on"),
    ],
)
async def test_names_what_a_proxy_does_wrong(operator, status, headers, words):
    async def proxy(request):
        return web.Response(status=status, headers=headers)

    async with answering(proxy) as address:
        found = await operator.run("doctor", PUBLIC_URL=address, WEB_PORT=free_port())

    assert (found.status, marks(found.output)["live"]) == (1, "FAIL")
    assert words in live_line(found.output)


async def test_names_an_address_that_is_dead_or_lacks_https_and_a_port_that_is_taken(operator, closed_port):
    async def stranger(request):
        return web.Response()

    port = free_port()
    dead = await operator.run("doctor", PUBLIC_URL=f"http://127.0.0.1:{closed_port}", WEB_PORT=port)
    plain = await operator.run("doctor", PUBLIC_URL=f"https://127.0.0.1:{port}", WEB_PORT=port)
    async with answering(stranger) as address:
        taken = await operator.run("doctor", PUBLIC_URL=address, WEB_PORT=address.rpartition(":")[2])

    assert "cannot be reached" in live_line(dead.output)
    assert "does not speak HTTPS" in live_line(plain.output)
    assert "Change WEB_PORT" in live_line(taken.output)


async def test_line_of_the_settings_file_that_cannot_be_parsed_is_pointed_out(operator):
    (operator.folder / ".env").write_text("LOG_LEVEL=INFO\nDATABASE_URL: postgres://me:s3cret@127.0.0.1\n")

    _, output = await operator.run("doctor", unforked=True)

    assert "line 2" in output
    assert "s3cret" not in output
