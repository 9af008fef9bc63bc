"""`twinvision doctor`: checks the set-up, and gives the fix for each failure."""

import logging
import os
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import discord
from fluent.syntax import ast
from PIL import ImageFont

from bot.config import Settings, SettingsError, load_settings
from bot.hosting.database_check import (
    check_writable,
    explaining_database,
    file_fault,
    require_lasting_database,
)
from bot.hosting.discord_check import check_gateway, check_token, explaining_discord, set_discord_addresses
from bot.paths import ASSETS
from bot.render.text import FONT
from bot.store.database.backup import CopyRefused
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.migrate import pending_migrations
from bot.store.database.sqlite_file import sqlite_file
from bot.tables.timing.clock import SystemClock
from bot.ui.servers.permissions import invite_link
from bot.ui.transport.discord_clock import DiscordClock
from bot.words.catalogue import ENGLISH, LANGUAGES, LOCALES, parse_file

if TYPE_CHECKING:
    from bot.app import Twinvision

T = TypeVar("T")

_REINSTALL = "Install Twinvision again."


class Finding(NamedTuple):
    """The outcome of a check, as it is printed. A check fails by raising `SettingsError`."""

    text: str
    mark: str = "ok"


class Report:
    """Prints each finding as it comes, and counts the failures."""

    def __init__(self) -> None:
        self.failures = 0

    def say(self, subject: str, finding: Finding) -> None:
        self.failures += finding.mark == "FAIL"
        for line in finding.text.splitlines():
            print(f"{finding.mark:<5} {subject:<12} {line}", flush=True)

    def skip(self, needed: str, *subjects: str) -> None:
        for subject in subjects:
            self.say(subject, Finding(f"needs {needed}", "skip"))

    async def attempt(self, subject: str, check: Awaitable[T]) -> T | None:
        """The check's result; or `None`, after printing its failure."""
        try:
            return await check
        except SettingsError as error:
            self.say(subject, Finding(str(error), "FAIL"))
            return None

    async def check(self, subject: str, check: Awaitable[Finding]) -> Finding | None:
        if finding := await self.attempt(subject, check):
            self.say(subject, finding)
        return finding


async def run_checks(channel_id: int | None) -> bool:
    """Prints a line for each check, and returns whether all passed. Only the given channel is written to."""
    logging.disable()  # The libraries would only repeat the findings.
    report = Report()
    report.say("version", Finding(f"Twinvision {version('twinvision')}"))
    assets = await report.check("assets", _assets())
    settings = await report.attempt("settings", _settings())
    if settings is None:
        report.skip("the settings", "database", "backups", "live", "token", "commands")
    else:
        shards = ", ".join(map(str, settings.shard_ids))
        report.say("settings", Finding(f"valid; this process runs shard {shards} of {settings.shard_count}"))
        database = await report.check("database", _database(settings))
        if database:
            await report.check("backups", _backups(settings))
        else:
            report.skip("the database", "backups")
        if assets:
            await report.check("live", _live_table(settings))
            await _check_discord(report, settings, database, channel_id)
        else:
            report.skip("the assets", "live", "token", "commands")
    print(f"\n{report.failures} to fix." if report.failures else "\nNothing to fix.")
    return not report.failures


async def _check_discord(
    report: Report, settings: Settings, database: Finding | None, channel_id: int | None
) -> None:
    async def gateway() -> Finding:
        await check_gateway(settings)
        return Finding("answers")

    set_discord_addresses(settings)
    clock = DiscordClock(SystemClock())
    application = await report.attempt("token", check_token(settings, clock))
    if application is None:
        report.skip("the token", "clock", "gateway", "application", "commands")
        return
    report.say("token", Finding(f"accepted for {application.name}"))
    report.say("clock", Finding(clock.warning, "warn") if clock.warning else Finding("agrees with Discord's"))
    await report.check("gateway", gateway())
    await report.check("application", _application(application))
    report.say("install", _install_link(application))
    report.say("privacy", _privacy_policy(application))
    if database is None:
        report.skip("the database", "commands")
    elif database.mark == "ok":
        await report.check("commands", _commands(settings))
    else:
        report.say("commands", Finding("will be registered at the next start", "note"))
    if channel_id:
        await report.attempt("channel", _try_channel(report, settings, application, channel_id))
    print(f"\nInvite link: {invite_link(application.id)}")


async def _settings() -> Settings:
    return load_settings()


async def _assets() -> Finding:
    try:
        ImageFont.truetype(str(FONT))
    except OSError:
        raise SettingsError(f"The font {FONT} is missing or damaged. {_REINSTALL}") from None
    messages = {language: _message_ids(language) for language in LANGUAGES}
    if lost := set().union(*messages.values()) - messages[ENGLISH]:
        raise SettingsError(f"{LOCALES / ENGLISH} lacks messages such as {min(lost)}. {_REINSTALL}")
    return Finding(f"the font, and catalogues for {', '.join(LANGUAGES)}")


def _message_ids(language: str) -> set[str]:
    found = set()
    for path in (LOCALES / language).glob("*.ftl"):
        try:
            entries = parse_file(path).body
        except (OSError, UnicodeError):
            entries = [ast.Junk()]
        if any(isinstance(entry, ast.Junk) for entry in entries):
            raise SettingsError(f"The catalogue {path} is unreadable or damaged. {_REINSTALL}")
        found |= {entry.id.name for entry in entries if isinstance(entry, ast.Message)}
    if not found:
        raise SettingsError(f"The catalogue in {LOCALES / language} is missing. {_REINSTALL}")
    return found


async def _database(settings: Settings) -> Finding:
    url = settings.database_url
    require_lasting_database(url)
    path = sqlite_file(url)
    name = path or f"PostgreSQL database {url.database}"
    with explaining_database(url):
        if path and (fault := file_fault(path)):
            raise StoreUnavailable(fault)
        if path and not path.exists():  # Connecting would create it.
            return Finding(f"{path} will be created at the first start", "note")
        database = Database(url)
        try:
            if pending := await pending_migrations(database):
                return Finding(f"{name} gets migrations {', '.join(pending)} at the next start", "note")
            await check_writable(database)
        finally:
            await database.close()
    return Finding(f"{name} is writable and has every migration")


async def _backups(settings: Settings) -> Finding:
    folder = settings.backups
    if folder is None:
        return Finding("the bot makes none of PostgreSQL; use pg_dump, or your host's")
    if not folder.kept:
        return Finding("no daily ones are made, since BACKUPS_KEPT is 0", "note")
    try:
        place = folder.nearest_existing()
        if not (place.is_dir() and os.access(place, os.W_OK | os.X_OK)):
            raise CopyRefused(f"{place} is no folder that this user can write to. Change it, or BACKUP_DIR.")
        folder.require_room()
        latest = f"the latest is {made[-1].name}" if (made := folder.dailies()) else "none is there yet"
    except (CopyRefused, OSError) as error:
        raise SettingsError(str(error)) from None
    return Finding(f"{folder.kept} daily ones are kept in {folder.path}; {latest}")


async def _live_table(settings: Settings) -> Finding:
    from bot.doctor.live import check_address

    if not settings.public_url:
        return Finding("off; set PUBLIC_URL to let people play in a browser too")
    if not (ASSETS / "web" / "index.html").is_file():
        raise SettingsError(f"The page in {ASSETS / 'web'} is missing. {_REINSTALL}")
    return Finding(await check_address(settings))


async def _application(application: discord.AppInfo) -> Finding:
    faults = {
        "Discord sends commands to a web address, not to the bot. Clear Interactions Endpoint URL under "
        "General Information": application.interactions_endpoint_url,
        "The invite link cannot work. Switch off Requires OAuth2 Code Grant under Bot": (
            application.bot_require_code_grant
        ),
        "Tick Guild Install under Installation": application.guild_integration_config is None,
        "Tick User Install under Installation": application.user_integration_config is None,
    }
    if fixes := [f"{fix} in the developer portal." for fix, found in faults.items() if found]:
        raise SettingsError("\n".join(fixes))
    return Finding("can be added to servers and to accounts")


def _install_link(application: discord.AppInfo) -> Finding:
    config = application.guild_integration_config
    defaults = (config and config.oauth2_install_params) or application.install_params
    if defaults and "bot" not in defaults.scopes:
        return Finding(
            "The portal's install link adds the app without its bot, so games there lack reminders. Under "
            "Installation, Default Install Settings, Guild Install, add the scope bot.",
            "warn",
        )
    return Finding("the portal's link adds the bot" if defaults else "the portal offers no link of its own")


def _privacy_policy(application: discord.AppInfo) -> Finding:
    if application.privacy_policy_url:
        return Finding(f"/help links to {application.privacy_policy_url}")
    return Finding(
        "Discord's Developer Terms ask for a privacy policy. Publish one, based on docs/privacy.md, and "
        "set Privacy Policy URL under General Information in the developer portal.",
        "warn",
    )


@asynccontextmanager
async def _logged_in(settings: Settings) -> AsyncIterator["Twinvision"]:
    # The cogs read the catalogue as they are imported, so this must wait for the check of the assets.
    from bot.app import Twinvision

    class IdleBot(Twinvision):
        """The bot with its commands, but without migrating, registering or running anything."""

        async def setup_hook(self) -> None:
            await self.add_cogs()

    with explaining_database(settings.database_url), explaining_discord(settings):
        async with IdleBot(settings) as bot:
            try:
                await bot.login(settings.require_token())
                yield bot
            finally:
                await bot.database.close()


async def _try_channel(
    report: Report, settings: Settings, application: discord.AppInfo, channel_id: int
) -> None:
    from bot.doctor.channel import ChannelCheck

    async with _logged_in(settings) as bot:
        async for subject, mark, text in ChannelCheck(bot, application, channel_id).run():
            report.say(subject, Finding(text, mark))


async def _commands(settings: Settings) -> Finding:
    async with _logged_in(settings) as bot:
        count = len(bot.slash_commands.get_commands())
        registered = await bot.slash_commands.is_registered(bot.store.key_values)
    if not registered:
        raise SettingsError(
            "Discord does not have this version's commands. Restart the bot (the process with shard 0), "
            "which registers them, and give no other program its token."
        )
    return Finding(f"all {count} are registered")
