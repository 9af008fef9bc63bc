"""The log's format and levels, which keep tokens and goals out of it."""

import logging
import re
from importlib.metadata import version

import discord

from bot.config import Settings

_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?]+")


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Scrubbed("%(asctime)s %(levelname)s %(name)s %(message)s"))
    # Below WARNING the libraries quote requests and rows, and those hold tokens and goals.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(settings.log_level)
    # Otherwise every start warns that voice needs more libraries. discord.py has no option for this.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def log_version() -> None:
    """At any `LOG_LEVEL`, since a log of errors alone must also say which release made them."""
    log = logging.getLogger("bot.version")
    log.setLevel(logging.INFO)
    log.info("Twinvision %s is starting", version("twinvision"))


class _Scrubbed(logging.Formatter):
    """Takes interaction tokens out of log lines."""

    def format(self, record: logging.LogRecord) -> str:
        return _INTERACTION_TOKEN.sub(r"\1…", super().format(record))
