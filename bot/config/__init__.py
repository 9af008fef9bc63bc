"""The operator's settings, from the environment and from `.env`."""

import ipaddress
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import yarl
from dotenv import dotenv_values
from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    SecretStr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict
from sqlalchemy import URL

from bot.config.database_url import async_url, with_fix
from bot.store.database.connection import StoreUnavailable
from bot.store.database.sqlite_file import sqlite_file

_WHERE_TOKENS_ARE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_PLACEHOLDER = re.compile(r"<.*>|\.+|x+|change.?me|(paste|put|your)[-_ ].*|.*token[-_ ](goes.)?here", re.I)
_HOSTS_THAT_WIPE_THEIR_DISK = {
    "DYNO": "Heroku",
    "K_SERVICE": "Cloud Run",
    "VCAP_APPLICATION": "Cloud Foundry",
    "RAILWAY_DEPLOYMENT_ID": "Railway",
    "RENDER_INSTANCE_ID": "Render",
    "FLY_MACHINE_ID": "Fly.io",
    "KOYEB_APP_ID": "Koyeb",
}
"""By a variable that each sets."""
_LOCAL_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa", ".lan")
_LONGEST_URL = 400
"""Discord takes 512 characters in a link button, and the secret needs some."""

Port = Annotated[int | None, Field(ge=1, le=65535, description="a port from 1 to 65535")]
Count = Annotated[int, Field(ge=1, description="a whole number, 1 or more")]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class SettingsError(Exception):
    """The message is for the operator: it names the setting and the fix, and holds no secret."""


def _database_url(value: str | URL) -> URL:
    return async_url(value.render_as_string(hide_password=False) if isinstance(value, URL) else str(value))


class Settings(BaseSettings):
    """A field's description says what its value must be, for the message about a wrong one."""

    model_config = SettingsConfigDict(
        arbitrary_types_allowed=True,
        enable_decoding=False,
        env_ignore_empty=True,
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: Annotated[URL, PlainValidator(_database_url)] = async_url("sqlite:///twinvision.db")
    shard_count: Count = 1
    shard_ids: tuple[int, ...] = Field(default=(), description="shard numbers, such as 0 or 0,1")
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    no_proxy: str | None = None
    """These three may be meant for other programs, so they are checked only when a request needs them."""
    health_port: Port = None
    health_host: str = "127.0.0.1"
    public_url: str | None = None
    web_host: str = "127.0.0.1"
    web_port: Port = None
    port: Port = None
    """As a host such as Heroku sets it."""
    max_live_connections: Count = 4000
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = Field(
        default="INFO", description="DEBUG, INFO, WARNING, ERROR or CRITICAL"
    )
    max_tables_per_server: Count = 500
    max_tables_per_person: Count = 25
    max_actions_per_second: Count = 30
    max_requests_per_second: Count = 50

    @property
    def has_token(self) -> bool:
        """Whether the operator has tried to give one, usable or not."""
        return bool(self.discord_token and not _PLACEHOLDER.fullmatch(self.discord_token.get_secret_value()))

    def require_token(self) -> str:
        """The token, or a `SettingsError` if there is none that could be sent to Discord."""
        if self.discord_token is None:
            raise SettingsError(
                f"DISCORD_TOKEN is not set. Get a token at {_WHERE_TOKENS_ARE} and put DISCORD_TOKEN=... in "
                "a file called .env in this folder. To play without one, run: twinvision demo"
            )
        token = self.discord_token.get_secret_value()
        if not self.has_token:
            raise SettingsError(
                f"DISCORD_TOKEN is still the placeholder. Replace it with a token from {_WHERE_TOKENS_ARE}. "
                "To play without one, run: twinvision demo"
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise SettingsError(
                "DISCORD_TOKEN holds a space, a line break or another character that no token has. "
                f"Copy it again from {_WHERE_TOKENS_ARE}."
            )
        return token

    def require_lasting_database(self) -> None:
        """Raises `SettingsError` if the host would wipe it. An absolute path is taken for a volume's."""
        url = self.database_url
        if not sqlite_file(url) or os.path.isabs((url.database or "").removeprefix("file:")):
            return
        for variable, host in _HOSTS_THAT_WIPE_THEIR_DISK.items():
            if os.environ.get(variable):
                raise SettingsError(
                    f"{host} wipes its disk at each restart, and every game in the SQLite file with it. Set "
                    "DATABASE_URL to a PostgreSQL database, or to an absolute path on a mounted volume, "
                    "such as sqlite:////data/twinvision.db."
                )

    @property
    def live_port(self) -> int:
        return self.web_port or self.port or 8080

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, values: dict[str, Any]) -> dict[str, Any]:
        tidied = {name: _unquoted(each) if isinstance(each, str) else each for name, each in values.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _drop_header_prefix(cls, value: object) -> object:
        return re.sub(r"(?i)^bot(\s+|$)", "", value) or None if isinstance(value, str) else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_shards(cls, value: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value

    @field_validator("shard_ids")
    @classmethod
    def _fit_shard_count(cls, shards: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        count = info.data.get("shard_count")
        if count is None:  # SHARD_COUNT is wrong, and has its own message.
            return shards
        if not all(0 <= shard < count for shard in shards):
            raise ValueError(f"must be from 0 to {count - 1}, as SHARD_COUNT is {count}. Change either.")
        return tuple(sorted(set(shards)) or range(count))

    @field_validator("discord_api_base")
    @classmethod
    def _check_api_base(cls, address: str | None) -> str | None:
        return address and _checked_address(address, "http", "127.0.0.1:8080/api/v10").rstrip("/")

    @field_validator("discord_gateway_url")
    @classmethod
    def _check_gateway_url(cls, address: str | None) -> str | None:
        return address and _checked_address(address, "ws", "127.0.0.1:8080/gateway")

    @field_validator("port", mode="wrap")
    @classmethod
    def _check_port_if_used(
        cls, value: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> object:
        """It may be meant for another program, and hold anything."""
        if info.data.get("public_url") and not info.data.get("web_port"):
            return check(value)
        with suppress(ValidationError):
            return check(value)
        return None

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, address: str | None) -> str | None:
        """As a browser would write it, since its origin is compared with the browser's."""
        if address is None:
            return None
        with suppress(ValueError):
            url = yarl.URL(address if "://" in address else f"https://{address}")
            is_plain = not (url.user or url.password or url.query_string or url.fragment) and url.port
            has_host = re.fullmatch(r"[\w.:-]+", url.raw_host or "") and url.host not in ("0.0.0.0", "::")
            if url.scheme in ("http", "https") and is_plain and has_host and len(str(url)) <= _LONGEST_URL:
                return str(url).rstrip("/")
        raise ValueError(
            "must be the address at which players' browsers reach this process, such as "
            "https://play.example.com, with no user, ? or #. Remove it to switch the live table off."
        )

    @field_validator("public_url", "discord_api_base", "discord_gateway_url")
    @classmethod
    def _require_encryption(cls, address: str | None, info: ValidationInfo) -> str | None:
        parts = urlsplit(address or "")
        if parts.scheme in ("http", "ws") and not _is_local(parts.hostname or ""):
            at_stake = "players' goals and seats" if info.field_name == "public_url" else "the bot's token"
            raise ValueError(
                f"is not encrypted, and its host is public, so anybody on the way could take {at_stake}. "
                f"Use {parts.scheme}s://, behind a proxy or a tunnel as docs/hosting.md shows."
            )
        return address


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Settings from the environment, or else from the file. Raises `SettingsError`."""
    try:
        saved = dotenv_values(env_file, encoding="utf-8-sig", interpolate=False)
    except OSError as error:
        raise SettingsError(f"Cannot read {env_file}: {error.strerror}. Let this user read it.") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{env_file} is not UTF-8 text. Save it again as UTF-8.") from None
    known: dict[str, Any] = {
        name.lower(): value for name, value in saved.items() if value and name.lower() in Settings.model_fields
    }
    try:
        return Settings(**known | EnvSettingsSource(Settings)())
    except ValidationError as error:
        raise SettingsError(_explain(error)) from None


def parse_database_url(text: str) -> URL:
    """An address from the command line, read as `DATABASE_URL` is. Raises `SettingsError`."""
    try:
        return async_url(_unquoted(text))
    except ValueError as error:
        raise SettingsError(f"The database URL {error}") from None


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Raises `SettingsError` unless the modules that the extra brings are installed."""
    if not all(find_spec(module) for module in modules):
        raise SettingsError(
            f"{purpose} needs the `{extra}` extra. Install Twinvision again with it; in its source folder "
            f'that is: pip install ".[{extra}]"'
        )


@contextmanager
def explaining_database(url: URL, name: str = "The database in DATABASE_URL") -> Iterator[None]:
    """Turns this database's failures into a `SettingsError`."""
    if not sqlite_file(url):
        require_extra("postgres", f"{name} is PostgreSQL, which", "asyncpg")
    try:
        yield
    except StoreUnavailable as error:
        raise SettingsError(f"{name} cannot be used: {with_fix(url, str(error))}") from None


def _unquoted(text: str) -> str:
    """Hosts' dashboards and Docker's `--env-file` keep the quotes and spaces that were pasted in."""
    return re.sub(r"""(?s)^["'“‘](.*)["'”’]$""", r"\1", text.strip()).strip()


def _checked_address(address: str, scheme: str, example: str) -> str:
    try:
        parts = urlsplit(address)
        usable = parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise ValueError(f"must be an address such as {scheme}://{example}. Remove it to use Discord's own.")
    if "@" in parts.netloc:
        raise ValueError("cannot hold a user or a password, as the token takes their place. Remove them.")
    return address


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_DOMAINS)


def _explain(error: ValidationError) -> str:
    """One line for each wrong setting. Values are left out, since a secret can land in any of them."""
    lines = {}
    for fault in error.errors():
        name = str(fault["loc"][0])
        expected = f"must be {Settings.model_fields[name].description}."
        lines[name] = f"{name.upper()} {fault.get('ctx', {}).get('error', expected)}"
    return "\n".join(lines.values())
