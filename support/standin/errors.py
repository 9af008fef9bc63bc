"""Discord's refusals, and those among them that are the program's own fault."""

from dataclasses import dataclass

# Discord's JSON error code: its HTTP status and its text.
ERRORS = {
    10003: (404, "Unknown Channel"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast."),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160004: (400, "A thread has already been created for this message"),
    160006: (400, "Maximum number of active threads reached"),
    200001: (400, "Title was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refused(Exception):
    """An answer other than success, for a reason that the program could not have known."""

    def __init__(self, code=0, detail="", *, status=None, retry_after=0.05, is_global=False, is_ban=False):
        usual_status, text = ERRORS.get(code, (400, ""))
        self.code = code
        self.status = status or usual_status
        self.retry_after = retry_after
        self.is_global = is_global
        self.is_ban = is_ban
        super().__init__(": ".join(filter(None, (text, detail))))


class RuleBroken(Refused):
    """A refusal of something that a correct program does not send. It is recorded as a `Violation`."""


@dataclass(frozen=True)
class Violation:
    route: str
    code: int
    reason: str


class NoAnswer(AssertionError):
    """The user saw "This interaction failed", or a "thinking…" that never ended."""


def require(condition, detail):
    if not condition:
        raise RuleBroken(50035, detail)
