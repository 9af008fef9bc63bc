"""The `twinvision` command.

Search workers import this module again, so each command imports what it needs only when it runs.
"""

import argparse
import gc
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Paths and names may hold letters that the terminal lacks. Standard error escapes those by itself.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    import asyncio

    from bot.config import SettingsError

    try:
        # Not uvloop, which gives only 5% more presses a second, and which Windows lacks.
        return asyncio.run(options.command(options)) or 0
    except SettingsError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        gc.freeze()  # Or Python walks every library's objects as it exits, which takes a third of a second.


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import metadata

    package = metadata("twinvision")
    parser = argparse.ArgumentParser(
        prog="twinvision",
        description=f"{package['Summary']}. Without a command, it runs the bot.",
        epilog="Settings come from the environment, or .env in this folder. The bot needs DISCORD_TOKEN.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {package['Version']}")
    parser.add_argument("--or-demo", action="store_true", help="run the demo if no token is set")
    parser.set_defaults(command=_run, port=None, open_browser=True)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, command: object, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        subparser.set_defaults(command=command)
        return subparser

    demo = add("demo", _demo, "play in a browser, with no token or account")
    demo.add_argument("--port", type=_port, help="the page's port on 127.0.0.1 (default: a free one)")
    demo.add_argument(
        "--no-browser", dest="open_browser", action="store_false", help="only print the address"
    )
    doctor = add("doctor", _doctor, "check the set-up, and print the invite link")
    doctor.add_argument(
        "--channel",
        metavar="ID",
        type=_channel_id,
        help="also post, edit, DM and open a thread there, and clean up",
    )
    backup = add("backup", _backup, "copy the SQLite database, even while the bot runs")
    backup.add_argument("file", metavar="FILE", type=Path, help="where the copy goes")
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")
    move = add("move-to-postgres", _move, "copy everything in the SQLite database to PostgreSQL")
    move.add_argument("url", metavar="URL", help="an empty database: postgresql://USER:PASSWORD@HOST/NAME")
    for name, command, summary in (
        ("block", _block, "shut a person or a server out, even while the bot runs"),
        ("unblock", _unblock, "let a person or a server in again"),
        ("export", _export, "print what is stored about a person, as JSON"),
        ("forget", _forget, "do /forgetme for a person, which cannot be undone"),
    ):
        add(name, command, summary).add_argument(
            "id", metavar="ID", type=_discord_id, help="in Discord's Developer Mode, use Copy ID"
        )
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError("must be a port from 1 to 65535")
    return int(text)


def _channel_id(text: str) -> int:
    """Reads a channel's id, its mention, or a link to the channel or to one of its messages."""
    found = re.fullmatch(r"(?:<?#|https://\S+/channels/[^/]+/)?([0-9]{15,19})(?:>|/[0-9]*)?", text.strip())
    if not found:
        raise argparse.ArgumentTypeError("must be a channel's id or link; in Discord, use Copy Link on it")
    return int(found[1])


def _discord_id(text: str) -> int:
    """Reads a person's or a server's id, or a person's mention."""
    found = re.fullmatch(r"([0-9]{1,19})|<@!?([0-9]{1,19})>", text.strip())
    if not (found and 0 < int(found[1] or found[2]) < 2**63):
        raise argparse.ArgumentTypeError(
            "must be an id such as 80351110224678912, or a person's mention. "
            "In Discord, switch on Developer Mode, and use Copy User ID or Copy Server ID"
        )
    return int(found[1] or found[2])


async def _run(options: argparse.Namespace) -> None:
    from bot.config import load_settings

    settings = load_settings()
    if options.or_demo and not settings.has_token:
        print("DISCORD_TOKEN is not set, so this is the demo. Put a token in .env to run the real bot.")
        await _demo(options)
    else:
        from bot.hosting.serve import serve

        await serve(settings)


async def _demo(options: argparse.Namespace) -> None:
    from bot.hosting.extras import require_extra

    require_extra("demo", "The demo", "simcord", "markdown_it")
    from bot.demo.run import run_demo

    await run_demo(port=options.port, open_browser=options.open_browser)


async def _doctor(options: argparse.Namespace) -> int:
    from bot.doctor.checks import run_checks

    return 0 if await run_checks(options.channel) else 1


async def _backup(options: argparse.Namespace) -> None:
    from bot.config import SettingsError
    from bot.store.database.backup import CopyRefused, back_up

    source = _sqlite_database('Back it up with: pg_dump --format=custom --file=FILE "$DATABASE_URL"')
    try:
        back_up(source, options.file, replace=options.force)
    except CopyRefused as error:
        raise SettingsError(f"No backup was made. {error}") from None
    print(f"Copied {source} to {options.file} ({options.file.stat().st_size:,} bytes).")


async def _move(options: argparse.Namespace) -> None:
    from bot.config import SettingsError, parse_database_url
    from bot.hosting.database_check import explaining_database
    from bot.store.database.backup import CopyRefused
    from bot.store.database.sqlite_file import sqlite_file
    from bot.store.database.transfer import transfer

    source = _sqlite_database("Set it to the SQLite file until the move is done.")
    target = parse_database_url(options.url)
    if sqlite_file(target):
        raise SettingsError("The URL must be PostgreSQL's: postgresql://USER:PASSWORD@HOST/NAME.")
    try:
        with explaining_database(target, "The database at that URL"):
            counts = await transfer(source, target)
    except CopyRefused as error:
        raise SettingsError(f"Nothing was moved. {error}") from None
    for name, count in counts.items():
        print(f"{count:>10,} {name}")
    print(f"Copied every row of {source}. Now set DATABASE_URL to that URL, and start the bot.")


async def _block(options: argparse.Namespace) -> None:
    from bot.hosting.installation import installation

    async with installation() as (_, community):
        is_new = await community.block(options.id)
    print(f"Blocked {options.id}." if is_new else f"{options.id} was blocked already.")
    print("Within a minute, or as it starts, the bot refuses them and takes them out of their games.")
    if options.id < 10**16:
        print("Discord's ids have at least 17 digits, so check that you copied all of it.")


async def _unblock(options: argparse.Namespace) -> None:
    from bot.hosting.installation import installation

    async with installation() as (store, _):
        was_blocked = await store.blocks.remove(options.id)
    print(f"Unblocked {options.id}." if was_blocked else f"{options.id} was not blocked.")


async def _export(options: argparse.Namespace) -> None:
    from bot.hosting.installation import installation

    async with installation() as (_, community):
        sys.stdout.buffer.write(await community.export(options.id))  # As UTF-8, whatever the terminal's.
    sys.stdout.flush()


async def _forget(options: argparse.Namespace) -> None:
    from bot.hosting.installation import installation

    async with installation() as (store, community):
        count = len(await store.games.ids_mentioning(options.id))
        print(f"Forgetting {options.id}. Games that name them: {count:,}.", flush=True)
        await community.forget(options.id)
        is_done = await community.forgetting.is_done(options.id)
    left = ", but for their notices and prize roles in Discord, which the bot removes once it is connected"
    print(f"Done{'' if is_done else left}. Backups keep their data until they expire.")


def _sqlite_database(advice: str) -> Path:
    from bot.config import SettingsError, load_settings
    from bot.store.database.sqlite_file import sqlite_file

    path = sqlite_file(load_settings().database_url)
    if path is None:
        raise SettingsError(f"DATABASE_URL names PostgreSQL, and this command is for SQLite. {advice}")
    return path
