"""The ids that Discord has given the application's commands and emojis. Messages work without them."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import TypeVar

from discord import app_commands
from discord.ext import commands

from bot.render.icons import DrawIcon, icon_file
from bot.tables.timing.clock import Alarm, Clock
from bot.ui.transport.failures import FAILURES, describe
from bot.ui.transport.outbox import Outbox, Priority

log = logging.getLogger(__name__)

T = TypeVar("T")

_QUOTED_COMMAND = re.compile(r"`/([^`]+)`")
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 30, 6 * 3600


class ApplicationIds:
    """Finds the ids by name. Only the process that `uploads` makes the emojis that Discord lacks."""

    def __init__(
        self,
        client: commands.AutoShardedBot,
        outbox: Outbox,
        clock: Clock,
        icons: Mapping[str, DrawIcon],
        uploads: bool,
    ) -> None:
        self._client = client
        self._outbox = outbox
        self._clock = clock
        self._icons = icons
        self._uploads = uploads
        self._loading: asyncio.Task[None] | None = None
        self._retry: Alarm | None = None
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._commands: Mapping[str, int] = {}
        self.emojis: Mapping[str, int] = {}
        """Empty unless Discord has all of them, so that a table's buttons match each other."""

    def load(self) -> None:
        """Fetches the ids in the background, and again later for as long as any is missing."""
        if self._retry:
            self._retry.cancel()
        if self._loading is None or self._loading.done():
            self._loading = asyncio.create_task(self._load())

    def stop(self) -> None:
        for work in filter(None, (self._retry, self._loading)):
            work.cancel()

    def forget_emojis(self) -> None:
        """For when Discord has refused one, as it does once somebody has deleted it in the portal."""
        if self.emojis:
            self.emojis = {}
            self._load_later()

    def with_mentions(self, text: str) -> str:
        """The text with each command in backticks as one that can be tapped. Its options stay quoted."""
        return _QUOTED_COMMAND.sub(self._mention, text)

    def _mention(self, quoted: re.Match[str]) -> str:
        words = quoted[1].split(" ")
        for length in (2, 1):
            name, options = " ".join(words[:length]), " ".join(words[length:])
            if name in self._commands:
                return f"</{name}:{self._commands[name]}>" + (f" `{options}`" if options else "")
        return quoted[0]

    async def _load(self) -> None:
        try:
            is_whole = all([await self._load_commands(), await self._load_emojis()])
        except FAILURES as error:
            log.warning("Buttons or commands in texts stay plain for now (%s)", describe(error))
            is_whole = False
        if is_whole:
            self._retry_seconds = _FIRST_RETRY_SECONDS
        else:
            self._load_later()

    def _load_later(self) -> None:
        self._retry = self._clock.call_later(self._retry_seconds, self.load)
        self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)

    async def _load_commands(self) -> bool:
        tree = self._client.tree
        ids = {each.name: each.id for each in await self._request(tree.fetch_commands)}
        names = [
            each.qualified_name for each in tree.walk_commands() if isinstance(each, app_commands.Command)
        ]
        # A subcommand is mentioned by the id of its group.
        self._commands = {name: ids[top] for name in names if (top := name.split()[0]) in ids}
        return len(self._commands) == len(names)

    async def _load_emojis(self) -> bool:
        ids = {each.name: each.id for each in await self._request(self._client.fetch_application_emojis)}
        for name, draw in self._icons.items():
            if name not in ids and self._uploads:
                image = await asyncio.to_thread(icon_file, draw)
                upload = partial(self._client.create_application_emoji, name=name, image=image)
                ids[name] = (await self._request(upload)).id
        self.emojis = ids if ids.keys() >= self._icons.keys() else {}
        return bool(self.emojis) or not self._icons

    def _request(self, call: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        return self._outbox.request(call, priority=Priority.TIDYING)
