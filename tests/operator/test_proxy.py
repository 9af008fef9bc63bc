"""`HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`."""

import asyncio
import base64
import ssl
from contextlib import suppress

import aiohttp
import pytest
import trustme
import yarl
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.config import Settings, SettingsError
from bot.config.proxy import connector_for, proxy_for
from support.seeds import SEEDED_BOT
from support.standin import Program
from tests.operator.playing import make_move, start_game

PASSWORD = "s3cret/@"
CREDENTIALS = "ada:s3cret%2F%40"


class Network:
    """The stand-in behind TLS, and an HTTP proxy that leads there whatever host it is asked for."""

    def __init__(self, discord, folder):
        self.discord, self.folder, self.asked, self._writers = discord, folder, [], []

    async def __aenter__(self):
        authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1", "localhost").configure_cert(context)
        authority.cert_pem.write_to_path(self.folder / "authority.pem")
        self._servers = [
            await asyncio.start_server(self._decrypt, "127.0.0.1", 0, ssl=context),
            await asyncio.start_server(self._tunnel, "127.0.0.1", 0),
        ]
        self.tls_port, self.proxy_port = (each.sockets[0].getsockname()[1] for each in self._servers)
        return self

    async def __aexit__(self, *_):
        for each in (*self._servers, *self._writers):
            each.close()

    @property
    def settings(self):
        """The API and the gateway have a host each, as Discord's do."""
        api, gateway = (
            yarl.URL(self.discord.environment[f"DISCORD_{x}"]) for x in ("API_BASE", "GATEWAY_URL")
        )
        return {
            "DISCORD_API_BASE": f"https://127.0.0.1:{self.tls_port}{api.path}",
            "DISCORD_GATEWAY_URL": f"wss://localhost:{self.tls_port}{gateway.path}",
            "SSL_CERT_FILE": self.folder / "authority.pem",
            "HTTPS_PROXY": f"http://{CREDENTIALS}@127.0.0.1:{self.proxy_port}",
        }

    async def _decrypt(self, reader, writer):
        await self._relay(reader, writer, yarl.URL(self.discord.url).port)

    async def _tunnel(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"ada:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        self.asked.append(head.split()[1].decode().partition(":")[0])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await self._relay(reader, writer, self.tls_port)

    async def _relay(self, reader, writer, port):
        async def pump(source, sink):
            self._writers.append(sink)
            with suppress(OSError):
                while data := await source.read(1 << 16):
                    sink.write(data)
            sink.close()

        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))


@pytest.fixture
async def network(discord, tmp_path):
    async with Network(discord, tmp_path) as network:
        yield network


async def test_play_goes_through_the_proxy_named_in_the_file(network, discord, tmp_path):
    settings = network.settings
    (tmp_path / ".env").write_text(f"https_proxy={settings.pop('HTTPS_PROXY')}\n")

    async with Program(discord, *SEEDED_BOT, environment=settings, folder=tmp_path) as program:
        people = [discord.add_user(name) for name in ("Ada", "Bo")]
        await make_move(await start_game(discord.add_guild().add_channel(), *people), *people)

    # Once for the check at start, and at least once more for the bot itself.
    assert min(network.asked.count("127.0.0.1"), network.asked.count("localhost")) >= 2
    assert "s3cret" not in program.output


async def test_netrc_does_not_get_in_the_way_of_the_token(network, operator, tmp_path):
    (tmp_path / "netrc").write_text("default login me password other\n")

    status, _ = await operator.run("doctor", unforked=True, NETRC=tmp_path / "netrc", **network.settings)

    assert (status, set(network.asked)) == (0, {"127.0.0.1", "localhost"})


async def test_unencrypted_request_carries_the_proxys_credentials_beside_its_own(closed_port):
    async def echo(request):
        return web.json_response([request.headers[each] for each in ("Proxy-Authorization", "Authorization")])

    async with RawTestServer(echo) as proxy:
        settings = Settings(http_proxy=f"{CREDENTIALS}@127.0.0.1:{proxy.port}", no_proxy="")
        async with aiohttp.ClientSession(connector=connector_for(settings)) as http:
            answer = await http.get(f"http://127.0.0.1:{closed_port}/", headers={"Authorization": "Bot 1"})

            assert await answer.json() == [aiohttp.encode_basic_auth("ada", PASSWORD), "Bot 1"]


async def test_no_proxy_can_except_the_gateway_alone(network, operator):
    status, _ = await operator.run("doctor", unforked=True, NO_PROXY="localhost", **network.settings)

    assert (status, set(network.asked)) == (0, {"127.0.0.1"})


async def test_proxy_that_refuses_is_named_without_its_password(network, operator):
    wrong = {"HTTPS_PROXY": f"ada:wr0ng@127.0.0.1:{network.proxy_port}"}

    words = await operator.refusal(**network.settings | wrong)

    assert "the proxy answered 407" in words
    assert f"http://127.0.0.1:{network.proxy_port} (HTTPS_PROXY" in words
    assert "wr0ng" not in words


async def test_proxy_of_another_kind_is_refused_only_where_it_would_be_used(network, operator):
    socks = {"HTTPS_PROXY": f"socks5://ada:s3cret@127.0.0.1:{network.proxy_port}"}

    words = await operator.refusal(**network.settings | socks)

    assert "SOCKS is not supported" in words
    assert "s3cret" not in words
    assert (await operator.run("doctor", **socks)).status == 0


@pytest.mark.parametrize(
    ("address", "no_proxy", "expected"),
    [
        ("https://discord.invalid/api", "", "secure"),
        ("wss://gateway.discord.invalid", "", "secure"),
        ("http://limiter.invalid:8080", "", "plain"),
        ("http://127.0.0.1:8080", "", None),
        ("ws://[::1]:8080", "", None),
        ("https://discord.invalid", "*", None),
        ("https://discord.invalid", "other.invalid, DISCORD.invalid", None),
        ("wss://gateway.discord.invalid", ".discord.invalid", None),
        ("wss://gateway.discord.invalid", "*.discord.invalid;x", None),
        ("https://discord.invalid", "cord.invalid", "secure"),
        ("https://discord.invalid", "discord.invalid:443", None),
        ("https://discord.invalid", "discord.invalid:80", "secure"),
        ("http://192.0.2.7:8080", "192.0.2.0/24", None),
        ("http://192.0.2.7:8080", "192.0.2.7:8080", None),
        ("http://192.0.2.7:8080", "192.0.2.8,::1", "plain"),
    ],
)
def test_choice_of_proxy(address, no_proxy, expected):
    settings = Settings(https_proxy="secure:3128", http_proxy="http://plain:3128/", no_proxy=no_proxy)

    proxy = proxy_for(yarl.URL(address), settings)

    assert (proxy and proxy.host) == expected


@pytest.mark.parametrize("proxy", ["http://", "host:port", "http://ada:pa/ss@host:1", "http://ada:12#x@host"])
def test_unreadable_proxy_is_refused(proxy):
    with pytest.raises(SettingsError, match="HTTPS_PROXY must be"):
        proxy_for(yarl.URL("https://discord.invalid"), Settings(https_proxy=proxy, no_proxy=""))
