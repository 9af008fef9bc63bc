"""The `twinvision` command.

Search workers import this module again, and `--help` should be instant, so each command imports what it needs.
"""

import argparse
import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    import asyncio

    from bot.config import SettingsError

    try:
        return asyncio.run(options.command(options)) or 0
    except SettingsError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="twinvision",
        description="A Discord bot that hosts Twin Win and Triovision. Without a command, it runs the bot.",
        epilog="Settings come from the environment, or from .env in this folder. Only DISCORD_TOKEN is needed.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('twinvision')}")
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
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError("must be a port from 1 to 65535")
    return int(text)


async def _run(options: argparse.Namespace) -> None:
    from bot.config import load_settings

    settings = load_settings()
    if options.or_demo and not settings.has_token:
        print("DISCORD_TOKEN is not set, so this is the demo. Put a token in .env to run the real bot.")
        return await _demo(options)
    from bot.serve import serve

    await serve(settings)


async def _demo(options: argparse.Namespace) -> None:
    from bot.config import require_extra

    require_extra("demo", "The demo", "simcord", "markdown_it")
    from bot.demo import run_demo

    await run_demo(port=options.port, open_browser=options.open_browser)
