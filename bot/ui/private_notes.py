"""Keeps private answers from piling up under a table, where they would push it off a phone's screen."""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.tables.service import Tables
from bot.tables.table import AnyTable, Post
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
    MENU = auto()


class Subject(NamedTuple):
    """What a note is about. The note goes once its table closes, or `aspect` gives something else for it."""

    table: AnyTable
    aspect: Callable[[AnyTable], object] = lambda _: None


class _Note(NamedTuple):
    post: Post
    expiry: Alarm | None
    subject: Subject | None


_Key = tuple[int, int, Topic]


class PrivateNotes:
    """Shows a private answer, and removes it once it is replaced or outdated. A restart forgets them."""

    def __init__(self, tables: Tables, sender: MessageSender) -> None:
        self._tables = tables
        self._sender = sender.with_priority(Priority.TIDYING)
        self._notes: OrderedDict[_Key, _Note] = OrderedDict()
        self._by_table: dict[int, set[_Key]] = {}

    async def show(
        self,
        answer: Answer,
        screen: Screen,
        topic: Topic = Topic.REMARK,
        *,
        brief: bool = False,
        in_place: bool = False,
        about: Subject | None = None,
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
        subject = about if about and not about.table.closing else None
        self._notes[key] = _Note(post, expiry, subject)
        if subject:
            self._by_table.setdefault(subject.table.id, set()).add(key)
        if len(self._notes) > _REMEMBERED:
            self._drop(next(iter(self._notes)), remove=False)

    def remove(self, answer: Answer, topic: Topic) -> None:
        if (key := (answer.press.user_id, answer.channel_id, topic)) in self._notes:
            self._drop(key)

    def remove_outdated(self, table: AnyTable, pressed: int | None) -> None:
        """`pressed` is the id of a message to leave alone, since the answer to its press will replace it."""
        for key in list(self._by_table.get(table.id, ())):
            post, _, subject = self._notes[key]
            if subject is None or table.version <= subject.table.version or post.message_id == pressed:
                continue
            if table.closing or subject.aspect(table) != subject.aspect(subject.table):
                self._drop(key)

    def stop(self) -> None:
        for key in list(self._notes):
            self._drop(key, remove=False)

    def _drop(self, key: _Key, remove: bool = True) -> None:
        post, expiry, subject = self._notes.pop(key)
        if subject and (others := self._by_table.pop(subject.table.id) - {key}):
            self._by_table[subject.table.id] = others
        if expiry:
            expiry.cancel()
        if remove:
            self._tables.spawn(self._remove(post))

    async def _remove(self, post: Post) -> None:
        with suppress(*FAILURES):
            await self._sender.remove(post)


def _reading_time(screen: Screen) -> float:
    return _SHORTEST_SECONDS + screen.text_length / _LETTERS_A_SECOND
