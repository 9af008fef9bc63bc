"""What it means when Discord does not take a message."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import aiohttp
import discord

from bot.tables.timing.jobs import TryLater

log = logging.getLogger(__name__)

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

ANSWERED_ALREADY = 40060
UPLOADS_LIMITED = 400001


class Failure(StrEnum):
    TEMPORARY = "passing"
    """Worth another try later."""
    MESSAGE_UNUSABLE = "message-unusable"
    """This message cannot be edited, but a new one may get through."""
    PLACE_GONE = "place-gone"
    NOT_PERMITTED = "not-permitted"
    REFUSED = "refused"
    """For good, for any other reason."""


_BY_CODE = {
    10003: Failure.PLACE_GONE,  # Unknown channel
    10004: Failure.PLACE_GONE,  # Unknown guild
    10008: Failure.MESSAGE_UNUSABLE,  # Unknown message
    30046: Failure.MESSAGE_UNUSABLE,  # Too many edits to an old message
    50083: Failure.MESSAGE_UNUSABLE,  # Archived thread, which a new message reopens
    50013: Failure.NOT_PERMITTED,
}


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.TEMPORARY
    temporary = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.TEMPORARY if temporary else Failure.REFUSED)


def may_have_arrived(error: BaseException) -> bool:
    """Whether Discord may have carried out a request that failed, as when only the answer was lost."""
    return not isinstance(error, discord.HTTPException) or error.status >= 500


def retry_after(error: BaseException) -> float:
    """The seconds for which a rate limit holds; 0 for any other failure."""
    return float(getattr(error, "retry_after", 0))


def needs_new_message(error: BaseException) -> bool:
    """Whether an edit failed in a way that a new message may not. Discord has refused edits with pictures."""
    is_bad_request = (
        isinstance(error, discord.HTTPException) and error.status == 400 and error.code != ANSWERED_ALREADY
    )
    return failure_of(error) is Failure.MESSAGE_UNUSABLE or is_bad_request


def is_about_emoji(error: discord.HTTPException) -> bool:
    """Whether a message was refused for an emoji. The error's text has the path of each invalid field."""
    return error.status == 400 and "emoji" in error.text.lower()


@contextmanager
def ignoring_refusals() -> Iterator[None]:
    """Lets only Discord's temporary errors through."""
    try:
        yield
    except FAILURES as error:
        if failure_of(error) is Failure.TEMPORARY:
            raise
        log.debug("Discord refused: %s", describe(error))


@contextmanager
def in_job(subject: str) -> Iterator[None]:
    """After a temporary failure the job is tried again. Any other is logged, and the job goes on."""
    try:
        yield
    except FAILURES as error:
        if failure_of(error) is Failure.TEMPORARY:
            raise TryLater(describe(error)) from None
        log.warning("%s: Discord refused: %s", subject, describe(error))


def describe(error: BaseException) -> str:
    """For the log. An error's own text can hold an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered {error.status}"
    return type(error).__name__
