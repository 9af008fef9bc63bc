"""`doctor --channel ID`: posts, edits, DMs and opens a thread by the bot's own code, and then cleans up."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

import discord

from bot.app import Twinvision
from bot.store.schema import NO_GUILD
from bot.tables.deciding import changes, lobby, play
from bot.tables.deciding.countdowns import with_countdowns
from bot.tables.requests import Opening, Press
from bot.tables.table import AnyTable, Post, Sitter, Venue
from bot.ui.screen import Screen
from bot.ui.servers.threads import open_thread
from bot.ui.transport.components import Drawn, draw
from bot.ui.transport.failures import FAILURES, Failure, describe, failure_of
from bot.ui.transport.message_sender import MessageSender, nonce_of

Step = tuple[str, str, str]
"""A subject, a mark and a text, as `doctor` prints them."""

_NOTICE = "-# This is a test by `twinvision doctor`, which deletes it in a moment."
_OPEN_DMS = "Share a server with the bot, and allow Direct Messages in that server's Privacy Settings."
_FIXES = {
    10003: "No channel has that id. Switch on Developer Mode in Discord, and use Copy Channel ID.",
    50001: "Add the bot with the invite link below, and give it View Channel there. To a private thread, "
    "add it by mentioning it.",
    50007: _OPEN_DMS,
    50278: _OPEN_DMS,
    40003: "Discord limits new DMs just now. Try again in a few minutes.",
    50083: "The thread is archived or locked. Unlock it, or name another channel.",
    160006: "The server has too many active threads. Archive some.",
}


class _Unexpected(Exception):
    """A step succeeded, but not as the bot expects. The message says what that means for games."""


class ChannelCheck:
    def __init__(self, bot: Twinvision, application: discord.AppInfo, channel_id: int) -> None:
        self._bot = bot
        self._sender = MessageSender(bot, bot.tables.clock.now, bot.outbox, bot.ids)
        self._channel_id = channel_id
        self._owner_id = (application.team and application.team.owner_id) or application.owner.id
        self._channel: object = None
        self._game = next(iter(bot.tables.games.values()))
        self._table = self._deal()
        self._nonce = nonce_of(self._table.id)
        self._posts: list[Post] = []
        self._thread: discord.Thread | None = None

    async def run(self) -> AsyncIterator[Step]:
        yield (found := await self._try("channel", self._find_channel, "Give the bot View Channel there."))
        try:
            if found[1] == "ok":
                fix = "Give the bot Send Messages (in a thread, Send Messages in Threads) and Attach Files."
                yield await self._try("post", self._post, fix)
            if self._posts:
                yield await self._try("nonce", self._post_again, fix)
                yield await self._try("edit", self._edit, "Games will post a new board instead, which works.")
            yield await self._try("DM", self._send_goals, _OPEN_DMS)
            if isinstance(self._channel, discord.TextChannel):
                fix = "Give the bot Create Public Threads and Send Messages in Threads."
                yield await self._try("thread", self._open_thread, fix)
            else:
                yield "thread", "skip", "needs a text channel"
        finally:
            cleaned = await self._try("clean-up", self._clean_up, "Delete the test messages by hand.")
        yield cleaned

    async def _try(self, subject: str, step: Callable[[], Awaitable[str]], fix: str) -> Step:
        try:
            return subject, "ok", await step()
        except _Unexpected as unexpected:
            return subject, "warn", str(unexpected)
        except FAILURES as error:
            if failure_of(error) is Failure.TEMPORARY:
                fix = "Try again in a minute."
            return subject, "FAIL", f"{describe(error)}. {_FIXES.get(getattr(error, 'code', 0), fix)}"

    async def _find_channel(self) -> str:
        self._channel = await self._bot.outbox.request(lambda: self._bot.fetch_channel(self._channel_id))
        return f"found {getattr(self._channel, 'name', self._channel_id)}"

    async def _post(self) -> str:
        self._posts.append(await self._sender.send(self._channel_id, await self._board(), self._nonce))
        return "a board with its picture and buttons is posted"

    async def _post_again(self) -> str:
        again = await self._sender.send(self._channel_id, await self._board(), self._nonce)
        if again.message_id != self._posts[0].message_id:
            self._posts.append(again)
            raise _Unexpected(
                "Discord made a second copy. A crash may leave a spare message; games are safe."
            )
        return "a repeated post makes no second copy"

    async def _edit(self) -> str:
        tables, table, now = self._bot.tables, self._table, self._bot.tables.clock.now()
        mover = max(table.people, key=lambda user_id: tables.waits_for(table, user_id))
        action = tables.legal_actions(table, mover)[0]
        self._table = play.apply(self._game.engine, table, Press(mover, "", None, now), action, now)
        await self._sender.edit(self._posts[0], await self._board())
        return "the board has a new picture"

    async def _send_goals(self) -> str:
        cards = next(iter(self._bot.screens.side_messages(self._table).values())).screen
        channel_id = await self._sender.open_direct(self._owner_id)
        self._posts.append(await self._sender.send(channel_id, await draw(Screen([_NOTICE, *cards.blocks]))))
        return "the application's owner got goal cards"

    async def _open_thread(self) -> str:
        assert isinstance(self._channel, discord.TextChannel)
        self._thread = await open_thread(self._bot.outbox, self._channel, "Twinvision test")
        self._posts.append(await self._sender.send(self._thread.id, await self._board()))
        return "a thread is opened, and has a board"

    async def _clean_up(self) -> str:
        for post in self._posts:
            message = self._bot.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
            await self._bot.outbox.request(message.delete)
        if thread := self._thread:
            with suppress(discord.Forbidden):
                await self._bot.outbox.request(thread.delete)
                return "the test messages and the thread are deleted"
            with suppress(discord.Forbidden):
                await self._bot.outbox.request(lambda: thread.edit(archived=True))
            return "the test messages are deleted. The empty thread stays, as the bot needs no Manage Threads"
        return "the test messages are deleted"

    def _deal(self) -> AnyTable:
        """A table of the first game on offer. It is never stored."""
        game, now = self._game, self._bot.tables.clock.now()
        opening = Opening(game.engine.name, game.engine.options_type(), Venue(NO_GUILD, self._channel_id))
        seats = [Sitter(self._owner_id), Sitter(self._bot.application_id)]
        dealt = changes.deal(game, lobby.lobby_for(game, seats, opening, 0, now), secrets.randbits(64), now)
        return with_countdowns(game, dealt.table, person_acted=True)

    async def _board(self) -> Drawn:
        return await draw(Screen([_NOTICE, *(await self._bot.screens.screen(self._table)).blocks]))
