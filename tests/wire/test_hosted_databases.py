"""PostgreSQL as hosts offer it: behind a pooler, and far away."""

import asyncio
import ssl
from contextlib import closing, suppress

import pytest
import trustme

from bot.config import parse_database_url
from bot.engines.twinwin.state import Deed
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import pending_migrations
from support.standin import ForkedProgram
from support.wire.match import Match, told
from support.wire.proxy import Proxy
from support.wire.site import open_site
from tests.operator.terminal import Operator
from tests.wire.helpers import assert_spotless, in_shared_loop
from tests.wire.pgbouncer import pgbouncer

pytestmark = in_shared_loop


async def test_everything_works_behind_pgbouncer_in_transaction_mode(postgres_url, tmp_path):
    async with (
        pgbouncer(postgres_url) as url,
        open_site(url, shards=2, start=False, program=ForkedProgram, SHARD_COUNT=2, SHARD_IDS=0) as site,
    ):
        await asyncio.gather(site.program.start(), site.add_program(SHARD_IDS=1).start())
        assert await pending_migrations(site.database) == []

        async def play_and_ask():
            match = await (await Match(site).start()).play_round()
            assert match.count(Deed.MOVED) == 4
            await match.people[1].command(match.channel, "leave")
            return await match.advanced()

        matches = await asyncio.gather(*(play_and_ask() for _ in range(6)))
        asked = [told(each.people[0].command(each.channel, "stats")) for each in matches]

        for answer in await asyncio.gather(*asked):
            assert "1 win" in answer.text
        status, output = await Operator(site.discord, tmp_path).run("doctor", DATABASE_URL=url)
        assert status == 0, output
        assert_spotless(site)
        assert not any("WARNING" in each.output for each in site.discord.programs)


async def test_pooler_in_statement_mode_is_named_as_the_cause(postgres_url, tmp_path):
    async with pgbouncer(postgres_url, "statement") as url, open_site(start=False) as site:
        status, output = await Operator(site.discord, tmp_path).run(DATABASE_URL=url)

    assert status == 1
    assert "Set the pooler to transaction or session mode" in output


async def test_move_takes_three_round_trips_and_two_before_its_answer(postgres_url, own_site):
    async with Proxy(postgres_url, round_trip=0.02).listening() as wire:
        site = await own_site(postgres_url, DATABASE_URL=wire.url)
        match, counts = await Match(site).start(), []
        for _ in range(12):
            before = wire.round_trips
            await match.press_move()
            answered = wire.round_trips
            await match.advanced()
            counts.append((wire.round_trips - before, answered - before))
        await site.program.terminate()

    # Others include a sweep, or a connection's first look at a statement.
    assert min(counts) == (3, 2)


@pytest.mark.parametrize(
    ("is_trusted", "name", "is_accepted"),
    [(True, "127.0.0.1", True), (True, "impostor.example", False), (False, "127.0.0.1", False)],
)
async def test_channel_binding_sends_nothing_to_a_server_without_the_right_certificate(
    tmp_path, is_trusted, name, is_accepted
):
    authority, context, heard = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    (authority if is_trusted else trustme.CA()).issue_cert(name).configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")

    async def greet(reader, writer):
        with suppress(OSError), closing(writer):
            await reader.readexactly(8)  # The request for TLS.
            writer.write(b"S")
            await writer.start_tls(context)
            heard.append(await reader.read(1000))

    async with await asyncio.start_server(greet, "127.0.0.1") as server:
        place = f"127.0.0.1:{server.sockets[0].getsockname()[1]}/games"
        asked = f"sslmode=require&channel_binding=require&sslrootcert={tmp_path / 'ca.pem'}"
        database = Database(parse_database_url(f"postgres://ada:secret@{place}?{asked}"))
        with pytest.raises(StoreUnavailable) as failure:
            await pending_migrations(database)
        await database.close()

    assert (b"ada" in b"".join(heard)) == is_accepted
    assert ("certificate verify failed" in str(failure.value)) != is_accepted
