"""Keeps a server's channels compressed until one is read. Games are played in very few of them."""

import json
import zlib
from array import array
from collections.abc import Iterator, MutableMapping
from typing import Any

import discord
from discord.channel import _guild_channel_factory


def pack_channels(client: discord.Client) -> None:
    state = client._connection
    parse = state.parsers["GUILD_CREATE"]

    def parse_packing(data: Any) -> None:
        channels = data.get("channels")
        parse(data | {"channels": []})
        if channels and (guild := client.get_guild(int(data["id"]))):
            guild._channels = _Channels(guild, channels)  # type: ignore[assignment]

    state.parsers["GUILD_CREATE"] = parse_packing


class _Channels(MutableMapping[int, Any]):
    """In place of the library's dictionary. A channel that has been read stays, since events change it."""

    __slots__ = ("_guild", "_packed", "_read", "_unread")

    def __init__(self, guild: discord.Guild, payloads: list[Any]) -> None:
        known = [each for each in payloads if _guild_channel_factory(each["type"])[0]]
        self._guild = guild
        self._packed = zlib.compress(json.dumps(known).encode(), 1)
        self._unread = array("Q", (int(each["id"]) for each in known))
        self._read: dict[int, Any] = {}

    def __getitem__(self, channel_id: int) -> Any:
        if channel_id not in self._read and channel_id in self._unread:
            self._unpack({channel_id})
        return self._read[channel_id]

    def __setitem__(self, channel_id: int, channel: Any) -> None:
        if channel_id in self._unread:
            self._unread.remove(channel_id)
        self._read[channel_id] = channel

    def __delitem__(self, channel_id: int) -> None:
        (self._unread.remove if channel_id in self._unread else self._read.pop)(channel_id)

    def __iter__(self) -> Iterator[int]:
        if self._unread:
            self._unpack(set(self._unread))
        return iter(self._read)

    def __len__(self) -> int:
        return len(self._read) + len(self._unread)

    def _unpack(self, wanted: set[int]) -> None:
        for payload in json.loads(zlib.decompress(self._packed)):
            if int(payload["id"]) in wanted:
                factory: Any = _guild_channel_factory(payload["type"])[0]
                self[int(payload["id"])] = factory(guild=self._guild, data=payload, state=self._guild._state)
