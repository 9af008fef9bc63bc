"""Compares the messages that should exist with those that were posted. Nothing here sends or stores."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from bot.tables.table import PendingPost, Posts
from bot.ui.screen import Screen
from bot.ui.transport.message_sender import can_reach
from bot.ui.transport.outbox import Priority

NONCE_SECONDS = 120
"""Discord remembers a nonce for "a few minutes". After this long we no longer rely on it."""


@dataclass(frozen=True)
class Message:
    """Declares that a message should exist."""

    screen: Screen
    channel_id: int = 0
    user_id: int | None = None
    """In place of a channel: the person who gets it as a DM."""
    priority: Priority = Priority.USUAL
    edit_only: bool = False
    """It is kept up to date if it exists, but never sent."""
    answers_only: bool = False
    """It can be made only with an interaction's token, and not through its channel."""
    private: bool = False
    """Only the person whom it answers sees it."""
    without_files: Callable[[Screen], Screen] = Screen.without_pictures
    """Gives what to show where the bot may not attach files."""

    @cached_property
    def digest(self) -> str:
        return self.screen.digest


class Step(Enum):
    FIND = auto()
    """Learn whether Discord has made a pending message."""
    SEND = auto()
    """If the slot has a message already, this posts it anew, and the old one is then to be deleted."""
    EDIT = auto()
    DELETE = auto()


def plan(declared: Mapping[str, Message], posts: Posts, now: float) -> dict[str, Step]:
    """The next step for each slot that is not as declared."""
    slots = dict.fromkeys((*declared, *posts.messages, *(each.slot for each in posts.pending)))
    return {slot: step for slot in slots if (step := next_step(slot, declared.get(slot), posts, now))}


def next_step(slot: str, message: Message | None, posts: Posts, now: float) -> Step | None:
    """`None` if the slot is as declared, or nothing more can be done for it."""
    post, pending = posts.messages.get(slot), [each for each in posts.pending if each.slot == slot]
    is_refused = slot in posts.refused
    may_send = message is not None and not (message.edit_only or message.answers_only or is_refused)
    if pending:
        return Step.SEND if may_send and all(is_safe_to_repeat(each, now) for each in pending) else Step.FIND
    if message is None:
        return Step.DELETE if post else None
    if is_refused or (post and post.digest == message.digest):
        return None
    if post and can_reach(post, now):
        return Step.EDIT
    return Step.SEND if may_send else None


def is_safe_to_repeat(pending: PendingPost, now: float) -> bool:
    """Whether sending it again with its nonce cannot make a second copy. A reply carries no nonce."""
    return pending.may_repeat and pending.token is None and now - pending.at < NONCE_SECONDS
