"""The operator's settings, from the environment and from `.env`."""

import os
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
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

from bot.config import addresses
from bot.config.database_url import async_url
from bot.store.database.backup_folder import BackupFolder
from bot.store.database.sqlite_file import sqlite_file

_WHERE_TOKENS_ARE = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
_PLACEHOLDER = re.compile(r"<.*>|\.+|x+|change.?me|(paste|put|your)[-_ ].*|.*token[-_ ](goes.)?here", re.I)

Port = Annotated[int | None, Field(ge=1, le=65535, description="a port from 1 to 65535")]
Count = Annotated[int, Field(ge=1, description="a whole number, 1 or more")]
LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"]


class SettingsError(Exception):
    """The message is for the operator: it names the setting and the fix, and holds no secret."""


def _database_url(value: str | URL) -> URL:
    return async_url(value.render_as_string(hide_password=False) if isinstance(value, URL) else str(value))


class Settings(BaseSettings):
    """One field for each setting. Its description completes the error message "NAME must be ..."."""

    model_config = SettingsConfigDict(
        arbitrary_types_allowed=True,
        enable_decoding=False,
        env_ignore_empty=True,
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: Annotated[URL, PlainValidator(_database_url)] = async_url("sqlite:///twinvision.db")
    backup_dir: Path = Path("backups")
    backups_kept: int = Field(default=7, ge=0, description="a whole number, 0 or more")
    shard_count: Count = 1
    shard_ids: tuple[int, ...] = Field(default=(), description="shard numbers, such as 0 or 0,1")
    discord_api_base: Annotated[str, AfterValidator(addresses.api_base)] | None = None
    discord_gateway_url: Annotated[str, AfterValidator(addresses.gateway_url)] | None = None
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    no_proxy: str | None = None
    """The proxy settings may be meant for other programs, so they are checked only when they are used."""
    health_port: Port = None
    health_host: str = "127.0.0.1"
    public_url: Annotated[str, AfterValidator(addresses.public_url)] | None = None
    web_host: str = "127.0.0.1"
    web_port: Port = None
    port: Port = None
    """Set by hosts such as Heroku, and used if there is no `web_port`."""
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
        """Whether a token other than a placeholder is set, usable or not."""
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

    @property
    def live_port(self) -> int:
        return self.web_port or self.port or 8080

    @property
    def backups(self) -> BackupFolder | None:
        """`None` for PostgreSQL. A relative `backup_dir` starts from the SQLite file's folder."""
        if (source := sqlite_file(self.database_url)) is None:
            return None
        return BackupFolder(source, source.parent / os.path.expanduser(self.backup_dir), self.backups_kept)

    @model_validator(mode="before")
    @classmethod
    def _unquote_and_drop_empty(cls, values: dict[str, Any]) -> dict[str, Any]:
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

    @field_validator("port", mode="wrap")
    @classmethod
    def _check_port_if_used(
        cls, value: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> object:
        """`PORT` may be meant for another program, so it is checked only if the live table uses it."""
        if info.data.get("public_url") and not info.data.get("web_port"):
            return check(value)
        with suppress(ValidationError):
            return check(value)
        return None


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Settings from the environment, or else from the file. Raises `SettingsError`."""
    try:
        saved = dotenv_values(env_file, encoding="utf-8-sig", interpolate=False)
        text = env_file.read_text(encoding="utf-8-sig") if env_file.is_file() else ""
    except OSError as error:
        raise SettingsError(f"Cannot read {env_file}: {error.strerror}. Let this user read it.") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{env_file} is not UTF-8 text. Save it again as UTF-8.") from None
    # The library skips such a line, and without its `DATABASE_URL` the bot would begin an empty database.
    if lines := [each.original.line for each in parse_stream(StringIO(text)) if each.error]:
        raise SettingsError(
            f"Cannot read line {lines[0]} of {env_file}. Write NAME=value, or begin it with #."
        )
    known: dict[str, Any] = {
        name.lower(): value
        for name, value in saved.items()
        if value and name.lower() in Settings.model_fields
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


def _unquoted(text: str) -> str:
    """Removes pasted quotes and spaces, which hosts' dashboards and Docker's `--env-file` pass on."""
    return re.sub(r"""(?s)^["'“‘](.*)["'”’]$""", r"\1", text.strip()).strip()


def _explain(error: ValidationError) -> str:
    """One line for each wrong setting. Values are left out, since a secret can land in any of them."""
    lines = {}
    for fault in error.errors():
        name = str(fault["loc"][0])
        expected = f"must be {Settings.model_fields[name].description}."
        lines[name] = f"{name.upper()} {fault.get('ctx', {}).get('error', expected)}"
    return "\n".join(lines.values())
