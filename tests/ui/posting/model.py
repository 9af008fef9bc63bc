"""A model of Discord's messages whose requests fail as scripted, and an owner of messages that can crash."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import discord

from bot.tables.table import Post, Posts
from bot.ui.answer import Answer, Sent
from bot.ui.posting.answering import answer_with
from bot.ui.posting.keeper import Keeper
from bot.ui.posting.plan import NONCE_SECONDS
from bot.ui.posting.record import PostRecord
from bot.ui.transport.components import mark_of
from bot.ui.transport.failures import FAILURES
from bot.ui.transport.message_sender import TOKEN_SECONDS
from bot.ui.transport.pacing import Withdrawn

FAULTS = ("fails", "answer is lost", "is refused", "is withdrawn", "crash before", "crash after")


class Crash(BaseException):
    pass


def error(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@dataclass
class Shown:
    channel_id: int
    text: str
    mark: int | None
    token: str | None = None


class Discord:
    """Stands in for `MessageSender`. Each request and each write meets the next of `faults`."""

    def __init__(self):
        self.messages, self.faults, self.requests, self.time = {}, [], [], 10_000
        self._nonces, self._ids = {}, count(1)

    def now(self):
        return self.time

    def with_priority(self, priority, unless=None):
        return self

    @property
    def shown(self):
        return sorted((each.channel_id, each.text) for each in self.messages.values())

    def attempt(self, name, effect, possible=FAULTS):
        fault = self.faults.pop(0) if self.faults else None
        fault = fault if fault in possible else None
        before = {"fails": error(503), "is refused": error(403, 50001), "is withdrawn": Withdrawn()}
        if failure := (before | {"crash before": Crash()}).get(fault):
            raise failure
        self.requests.append(name)
        result = effect()
        if failure := {"answer is lost": TimeoutError(), "crash after": Crash()}.get(fault):
            raise failure
        return result

    def make(self, channel_id, drawn, token=None):
        self.messages[message_id := next(self._ids)] = Shown(
            channel_id, *drawn.screen.blocks, drawn.mark, token
        )
        return message_id

    def change(self, message_id, drawn):
        if message_id not in self.messages:
            raise error(404, 10008)
        self.messages[message_id] = replace(self.messages[message_id], text=drawn.screen.blocks[0], mark=None)

    async def send(self, channel_id, drawn, nonce):
        def effect():
            if self._nonces.get(nonce, (0, 0))[1] < self.time - 2 * NONCE_SECONDS:
                self._nonces[nonce] = self.make(channel_id, drawn.marked(nonce)), self.time
            return Post(channel_id, self._nonces[nonce][0], "")

        return self.attempt("send", effect)

    async def edit(self, post, drawn):
        self.attempt("edit", lambda: self.change(post.message_id, drawn))
        return post

    async def follow_up(self, post, drawn, private):
        raise error(403, 50001)

    # The real sender takes a refusal of these for "nothing there", so here they are never refused.

    async def remove(self, post):
        self.attempt("remove", lambda: self.messages.pop(post.message_id, None), _UNREFUSED)

    async def find(self, pending):
        found = self._find(lambda each: each.mark == mark_of(pending.nonce))
        return found and Post(pending.channel_id, found, pending.digest)

    async def find_reply(self, pending):
        found = self.time - pending.at < TOKEN_SECONDS and self._find(
            lambda each: each.token == pending.token
        )
        return Post(pending.channel_id, found, "", pending.token, pending.at) if found else None

    async def open_direct(self, user_id):
        return self.attempt("open", lambda: user_id)

    def _find(self, is_it):
        ids = (message_id for message_id, each in reversed(self.messages.items()) if is_it(each))
        return self.attempt("find", lambda: next(ids, None), _UNREFUSED)


_UNREFUSED = tuple(each for each in FAULTS if each != "is refused")
_UNQUEUED = tuple(each for each in FAULTS if each != "is withdrawn")


class Command:
    """Stands in for the `Answer` to a typed command."""

    _ids = count(1)

    def __init__(self, discord, channel_id, is_deferred):
        self._discord, self.channel_id, self._is_deferred = discord, channel_id, is_deferred
        self.interaction = SimpleNamespace(id=(number := next(self._ids)), token=f"token {number}")
        self.press = SimpleNamespace(at=discord.time)

    post_of = Answer.post_of

    async def expect_reply(self):
        return True

    async def reply(self, drawn, private):
        if not self._is_deferred:
            make = partial(self._discord.make, self.channel_id, drawn, self.interaction.token)
            return Sent(self._discord.attempt("reply", make, _UNQUEUED))
        return None

    async def send(self, drawn, private):
        make = partial(self._discord.make, self.channel_id, drawn)
        return Sent(self._discord.attempt("follow up", make, _UNQUEUED), follow_up=True)


class Owner:
    """It starts each run from what it has stored, as after a restart."""

    def __init__(self):
        self.discord, self.declared, self.stored = Discord(), {}, Posts()

    async def run(self, faults=(), typed=None, is_deferred=False):
        """`typed` names a slot whose message is to be the reply to a command."""
        self.discord.faults = list(faults)
        record = PostRecord(1, replace(self.stored, refused=()))

        async def save():
            store = partial(setattr, self, "stored", record.posts)
            self.discord.attempt("save", store, ("crash before", "crash after"))

        keeper = Keeper(self.discord, record, save, self.declared)
        with suppress(Crash, Withdrawn, *FAILURES):
            if typed:
                await answer_with(
                    keeper, typed, Command(self.discord, self.declared[typed].channel_id, is_deferred)
                )
            await keeper.keep_all()
        return keeper.plan()
