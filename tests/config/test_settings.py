import inspect
import os
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from sqlalchemy.ext.asyncio import create_async_engine

from bot.config import Settings, SettingsError, load_settings, parse_database_url
from bot.hosting.database_check import require_lasting_database

EXAMPLE = Path(__file__).parents[2] / ".env.example"
TOKEN = "s3cret.t0ken"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nSHARD_COUNT=2\n"


@pytest.fixture(autouse=True)
def empty_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields or name in ("DYNO", "K_SERVICE", "VCAP_APPLICATION"):
            monkeypatch.delenv(name)


def load(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


def complaint(content):
    with pytest.raises(SettingsError) as caught:
        load(content).require_token()
    assert "s3cret" not in str(caught.value)
    return str(caught.value)


def test_defaults_need_no_file():
    settings = load_settings()
    assert settings.discord_token is None
    assert str(settings.database_url) == "sqlite+aiosqlite:///twinvision.db"
    assert (settings.shard_count, settings.shard_ids) == (1, (0,))
    assert (settings.health_host, settings.health_port, settings.log_level) == ("127.0.0.1", None, "INFO")


def test_example_lists_every_setting_with_its_default_or_a_usable_value():
    defaults = load_settings()
    uncommented = re.sub(r"(?m)^#(?=[A-Z])", "", EXAMPLE.read_text())
    assert set(re.findall(r"(?m)^(\w+)=", uncommented.lower())) == set(Settings.model_fields)
    for name, value in load(uncommented):
        assert value is not None
        assert getattr(defaults, name) in (None, value)


SAVED_FORMS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no-last-newline": CLEAN.strip(),
    "utf-8-sig": CLEAN.encode("utf-8-sig"),
    "double-quotes": f'DISCORD_TOKEN="{TOKEN}"\nSHARD_COUNT="2"',
    "single-quotes": f"DISCORD_TOKEN='{TOKEN}' # Sam's\nSHARD_COUNT='2'",
    "curly-quotes": f"DISCORD_TOKEN=“{TOKEN}” # mine\nSHARD_COUNT=‘2’",
    "spaces": f"  DISCORD_TOKEN = {TOKEN}  \n\n\tSHARD_COUNT\u00a0=\u00a02\u00a0",
    "export": f"export DISCORD_TOKEN={TOKEN}\nexport SHARD_COUNT=2",
    "comments": f"# mine\nDISCORD_TOKEN={TOKEN} # new\nSHARD_COUNT=2\n#SHARD_IDS=1",
    "empty-values": f'{CLEAN}DATABASE_URL=\nHEALTH_PORT=""\nSHARD_IDS= # later',
    "lower-case": CLEAN.lower(),
    "bot-prefix": CLEAN.replace(TOKEN, f"Bot {TOKEN}"),
    "added-below-placeholder": EXAMPLE.read_text() + CLEAN,
    "other-programs-settings": f"{CLEAN}EDITOR=vi",
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_file_as_people_save_it_equals_a_clean_one(form):
    settings = load(SAVED_FORMS[form])
    assert (settings.require_token(), settings.shard_ids) == (TOKEN, (0, 1))
    assert settings == load(CLEAN)


@pytest.mark.parametrize("line", [f"DISCORD_TOKEN: {TOKEN}", f'A="{TOKEN}', "set A=1"])
def test_unreadable_line_stops_the_start_and_is_named_by_its_number(line):
    said = complaint(f"# mine\nSHARD_COUNT=2\n{line}\nLOG_LEVEL=ERROR")
    assert "line 3" in said
    assert "s3cret" not in said


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "cp1252"])
def test_file_in_another_encoding_asks_for_utf8(encoding):
    assert complaint(f"# café\n{CLEAN}".encode(encoding)).startswith(".env is not UTF-8")


def test_file_under_another_name_is_not_read_and_the_right_name_is_given():
    Path(".env.txt").write_text(CLEAN)
    with pytest.raises(SettingsError, match=r"a file called \.env in"):
        load_settings().require_token()


def test_virtual_environment_called_env_is_not_a_settings_file():
    Path(".env").mkdir()
    assert load_settings().discord_token is None


@pytest.mark.parametrize(("quote", "backslash"), [("", "\\"), ("'", "\\"), ('"', "\\\\")])
def test_dollars_and_hashes_mean_themselves_and_so_do_backslashes_outside_double_quotes(quote, backslash):
    password = f"a$HOME${{HOME}}#{backslash}t"
    settings = load(f"DATABASE_URL={quote}postgres://me:{password}@127.0.0.1/games{quote}")
    assert settings.database_url.password == r"a$HOME${HOME}#\t"


def test_environment_wins_over_the_file_unless_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", ' "Bot other"\n')
    monkeypatch.setenv("SHARD_COUNT", "")
    settings = load(CLEAN)
    assert (settings.require_token(), settings.shard_count) == ("other", 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "is not set.*developers/applications.*twinvision demo"),
        ("DISCORD_TOKEN=", "is not set"),
        (EXAMPLE.read_text(), "placeholder.*twinvision demo"),
        ("DISCORD_TOKEN=<your token>", "placeholder"),
        ("DISCORD_TOKEN=s3cret t0ken", "a space"),
        ("DISCORD_TOKEN=s3cret…", "no token has"),
        ("DISCORD_TOKEN=\u200bs3cret", "no token has"),
        (f"{CLEAN}DISCORD_TOKEN=", "is not set"),
    ],
    ids=["absent", "empty", "example", "brackets", "space", "ellipsis", "invisible", "emptied-below"],
)
def test_unusable_token_gets_its_own_message(content, words):
    assert re.match(f"DISCORD_TOKEN .*{words}", complaint(content))


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("SHARD_COUNT=0", "1 or more"),
        ("SHARD_COUNT=s3cret", "whole number"),
        ("SHARD_IDS=1", "SHARD_COUNT is 1"),
        ("SHARD_IDS=-1", "from 0 to 0"),
        ("SHARD_IDS=a,b", "0,1"),
        ("HEALTH_PORT=70000", "65535"),
        ("WEB_PORT=0", "65535"),
        ("PORT=http\nPUBLIC_URL=https://play.example.com", "65535"),
        ("PUBLIC_URL=ftp://play.example.com", "https://play.example.com"),
        ("PUBLIC_URL=https://me:s3cret@play.example.com", "no user"),
        ("PUBLIC_URL=https://play.example.com/#s3cret", "no user"),
        ("PUBLIC_URL=http://0.0.0.0:8080", "players' browsers"),
        ("PUBLIC_URL=https://play.example.com:s3cret", "players' browsers"),
        ("PUBLIC_URL=my bot", "players' browsers"),
        ("PUBLIC_URL=http://play.example.com", "Use https://"),
        ("PUBLIC_URL=HTTP://93.184.216.34:8080", "Use https://"),
        ("DISCORD_API_BASE=http://proxy.example.com/api/v10", "Use https://"),
        ("DISCORD_GATEWAY_URL=ws://proxy.example.com", "Use wss://"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?gssencmode=require", "gssencmode"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?require_auth=scram-sha-256", "require_auth"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?requirepeer=postgres", "requirepeer"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?channel_binding=required", "channel_binding"),
        ("LOG_LEVEL=loud", "DEBUG"),
        ("MAX_TABLES_PER_PERSON=2.5", "whole number"),
        ("DISCORD_API_BASE=127.0.0.1:8080", "http://"),
        ("DISCORD_API_BASE=http://127.0.0.1:s3cret", "http://"),
        ("DISCORD_GATEWAY_URL=http://127.0.0.1", "ws://"),
        ("DATABASE_URL=games.db", "sqlite:///"),
        ("DATABASE_URL=sqlite://games.db", "three slashes"),
        ("DATABASE_URL=sqlite://", "lose every game"),
        ("DATABASE_URL=sqlite:///:memory:", "lose every game"),
        ("DATABASE_URL=sqlite:///file:x?mode=memory&uri=true", "lose every game"),
        ("DATABASE_URL=mysql://me:s3cret@127.0.0.1/games", "neither SQLite nor PostgreSQL"),
        ("DATABASE_URL=postgres://me:s3cret/games", "USER:PASSWORD@HOST"),
        ("DATABASE_URL=postgres://me:a@s3cret@127.0.0.1/games", "%40"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1:99999/games", "5432"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?sslmode=yes", "verify-full"),
        ("DATABASE_URL=postgres://me:s3cret@127.0.0.1/games?sslmod=require", "sslmode"),
    ],
)
def test_wrong_setting_is_named_with_its_fix_in_one_line(line, fix):
    (message,) = complaint(line).splitlines()
    assert message.startswith(line.partition("=")[0])
    assert fix in message


@pytest.mark.parametrize(("text", "shards"), [("0", (0,)), ("0,1", (0, 1)), ("[2, 0, 2]", (0, 2))])
def test_shards_are_listed_with_commas(text, shards):
    assert load(f"SHARD_COUNT=3\nSHARD_IDS={text}").shard_ids == shards


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("play.example.com", "https://play.example.com"),
        ("HTTPS://Play.Example.com:443/", "https://play.example.com"),
        ("https://example.com/games/", "https://example.com/games"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_public_url_is_kept_as_a_browser_would_write_it(typed, address):
    assert load(f"PUBLIC_URL={typed}").public_url == address


@pytest.mark.parametrize(
    ("content", "port"),
    [
        ("PUBLIC_URL=play.example.com", 8080),
        ("PUBLIC_URL=play.example.com\nPORT=5000", 5000),
        ("PUBLIC_URL=play.example.com\nPORT=/tmp/socket\nWEB_PORT=81", 81),
        ("PORT=/tmp/socket", 8080),
    ],
)
def test_hosts_port_is_used_only_by_a_live_table_without_one_of_its_own(content, port):
    assert load(content).live_port == port


@pytest.mark.parametrize("host", ["localhost:8080", "127.0.0.1", "192.168.1.20:8080", "pi.local", "nas.lan"])
def test_plain_http_may_stay_on_loopback_and_private_networks(host):
    assert load(f"PUBLIC_URL=http://{host}").public_url == f"http://{host}"


def test_sqlite_file_may_lie_in_the_home_folder():
    assert Path(parse_database_url("sqlite:///~/games.db").database) == Path.home() / "games.db"


def test_command_line_address_is_refused_like_the_setting():
    with pytest.raises(SettingsError, match="The database URL is not a database address"):
        parse_database_url("games.db")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_hosted_postgresql_address_becomes_arguments_that_asyncpg_takes(scheme):
    asyncpg = pytest.importorskip("asyncpg")
    url = parse_database_url(
        f"{scheme}://me:p%40ss@127.0.0.1:6543/games?sslmode=require&channel_binding=require"
        "&connect_timeout=10&pgbouncer=true&sslrootcert=ca.pem&options=endpoint%3Done"
    )
    _, arguments = create_async_engine(url).dialect.create_connect_args(url)
    inspect.signature(asyncpg.connect).bind(**arguments)
    assert (arguments["password"], arguments["port"], arguments["ssl"]) == ("p@ss", 6543, "verify-full")
    in_dsn = parse_qs(urlsplit(arguments["dsn"]).query)
    assert in_dsn == {"sslrootcert": ["ca.pem"], "options": ["endpoint=one"]}
    assert Settings(database_url=url).database_url == url


@pytest.mark.parametrize(
    ("parameters", "mode"),
    [
        ("channel_binding=require", "verify-full"),
        ("sslmode=disable&channelBinding=require", "verify-full"),
        ("sslaccept=strict", "verify-full"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("requiressl=1", "require"),
        ("sslmode=prefer&ssl=true", "require"),
        ("sslmode=require&channel_binding=prefer&gssencmode=disable", "require"),
    ],
)
def test_the_strictest_protection_that_an_address_asks_for_counts(parameters, mode):
    query = parse_database_url(f"postgres://127.0.0.1/games?{parameters}").query

    assert query["ssl"] == mode
    if mode == "verify-full":
        assert Path(parse_qs(urlsplit(query["dsn"]).query)["sslrootcert"][0]).is_file()


@pytest.mark.parametrize("address", ["me:s3cret@127.0.0.1/games", "127.0.0.1/games?user=me&password=s3cret"])
def test_printed_settings_hold_no_secret(address):
    settings = load(f"{CLEAN}DATABASE_URL=postgres://{address}")
    assert settings.database_url.password == "s3cret"
    assert "s3cret" not in f"{settings} {settings!r} {settings.database_url}"


@pytest.mark.parametrize("sign", ["DYNO", "K_SERVICE", "VCAP_APPLICATION", "FLY_MACHINE_ID"])
def test_host_that_wipes_its_disk_needs_postgresql_or_an_absolute_path(monkeypatch, sign):
    require_lasting_database(load("").database_url)
    monkeypatch.setenv(sign, "1")

    for address in ("postgres://127.0.0.1/games", "sqlite:////data/games.db"):
        require_lasting_database(load(f"DATABASE_URL={address}").database_url)
    for content in ("", "DATABASE_URL=sqlite:///data/games.db"):
        with pytest.raises(SettingsError, match="wipes its disk"):
            require_lasting_database(load(content).database_url)
