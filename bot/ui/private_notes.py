"""Keeps private answers from piling up under a table, where they would push it off a phone's screen."""

from collections import OrderedDict
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.tables.service import Tables
from bot.tables.table import Post
from bot.tables.timing.clock import Alarm
from bot.ui.answer import Answer, Sent
from bot.ui.screen import Screen
from bot.ui.transport.components import draw
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.message_sender import MessageSender
from bot.ui.transport.outbox import Priority

_REMEMBERED = 2048
_SHORTEST_SECONDS = 2
_LETTERS_A_SECOND = 15
"""A slow reader's speed."""


class Topic(Enum):
    """A person has at most one note on each topic in a channel."""

    REMARK = auto()
    CARDS = auto()


class _Note(NamedTuple):
    post: Post
    expiry: Alarm | None


_Key = tuple[int, int, Topic]


class PrivateNotes:
    """Shows a private answer, and removes the one before it. Those from before a restart stay."""

    def __init__(self, tables: Tables, sender: MessageSender) -> None:
        self._tables = tables
        self._sender = sender.with_priority(Priority.TIDYING)
        self._notes: OrderedDict[_Key, _Note] = OrderedDict()

    async def show(
        self,
        answer: Answer,
        screen: Screen,
        topic: Topic = Topic.REMARK,
        *,
        brief: bool = False,
        in_place: bool = False,
    ) -> None:
        """A `brief` note goes once there was time to read it. One `in_place` replaces the pressed message."""
        pressed = answer.interaction.message
        if in_place and pressed:
            await answer.in_place(screen)
            sent = Sent(pressed.id)
        else:
            sent = await answer.send(await draw(screen), private=True)
        key = (answer.press.user_id, answer.channel_id, topic)
        post = answer.post_of(sent)
        if key in self._notes:
            self._drop(key, remove=self._notes[key].post.message_id != post.message_id)
        expiry = (
            self._tables.clock.call_later(_reading_time(screen), partial(self._drop, key)) if brief else None
        )
        self._notes[key] = _Note(post, expiry)
        if len(self._notes) > _REMEMBERED:
            self._drop(next(iter(self._notes)), remove=False)

    def stop(self) -> None:
        for key in list(self._notes):
            self._drop(key, remove=False)

    def _drop(self, key: _Key, remove: bool = True) -> None:
        post, expiry = self._notes.pop(key)
        if expiry:
            expiry.cancel()
        if remove:
            self._tables.spawn(self._remove(post))

    async def _remove(self, post: Post) -> None:
        with suppress(*FAILURES):
            await self._sender.remove(post)


def _reading_time(screen: Screen) -> float:
    return _SHORTEST_SECONDS + screen.text_length / _LETTERS_A_SECOND
