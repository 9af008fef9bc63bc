"""What is stored about a person, as JSON. It holds nothing that they could not have seen in the chat."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from pydantic_core import from_json, to_json

from bot.community.notices.service import read_inbox
from bot.community.tournaments.service import Tournaments
from bot.engines.protocol import Refusal
from bot.store.store import Store
from bot.tables.deciding.changes import PLAY
from bot.tables.service import Tables
from bot.tables.table import AnyTable

_TIMES = ("at", "began", "ends", "free_since", "away_until", "unaware_until", "dms_closed_until")
"""Besides every name that ends with `_at`."""

Row = Mapping[str, Any]


class Exporter:
    def __init__(self, tables: Tables, store: Store, tournaments: Tournaments) -> None:
        self._tables = tables
        self._store = store
        self._tournaments = tournaments

    async def export(self, user_id: int) -> bytes:
        """An object with the `person`, and a list for each kind of data. It has one line for each item."""
        store = self._store
        await store.blocks.load()
        person = {
            "user_id": user_id,
            "exported_at": self._tables.clock.now(),
            "blocked": user_id in store.blocks,
            "banned_in": [str(each) for each in await store.personal_rows.servers_banning(user_id)],
            "last_played_at": await store.activity.last_of(user_id),
        }
        lines: dict[str, list[bytes]] = {}
        async for name, rows in store.personal_rows.of(user_id):
            lines[name] = []
            for row in rows:
                lines[name].append(_line(row))
                await asyncio.sleep(0)  # Thousands at once would hold up the event loop.
        lines["inboxes"] = [_line(row) async for row in self._inboxes(user_id)]
        lines["tournaments"] = [_line(row) async for row in self._events(user_id)]
        lines["games"] = [_line(row) async for row in self._games(user_id)]
        lists = (
            b'"%b": [%b]' % (name.encode(), b",".join(b"\n  " + line for line in items))
            for name, items in lines.items()
        )
        return b'{\n"person": %b,\n%b\n}\n' % (_line(person), b",\n".join(lists))

    async def _inboxes(self, user_id: int) -> AsyncIterator[Row]:
        if snapshot := await self._store.notices.inbox(user_id):
            inbox = read_inbox(snapshot)
            messages = [
                _readable({"channel_id": post.channel_id, "message_id": post.message_id})
                for post in inbox.posts.messages.values()
            ]
            yield {"messages": messages, "dms_closed_until": inbox.dms_closed_until}

    async def _events(self, user_id: int) -> AsyncIterator[Row]:
        for tournament_id in await self._store.tournaments.ids_mentioning(user_id):
            event = await self._tournaments.load(tournament_id)
            entrant, is_organiser = event.entrant(user_id), event.organiser_id == user_id
            rounds = [
                {"round": each.round, "decision": each.decision, "points": each.points_of(user_id)}
                for each in event.matches
                if user_id in each.players
            ]
            if entrant or is_organiser or rounds:
                yield {
                    "tournament_id": event.id,
                    "guild_id": event.venue.guild_id,
                    "game": event.game,
                    "format": event.format,
                    "name": event.name,
                    "starts_at": event.starts_at,
                    "ended_at": event.ended_at,
                    "organiser": is_organiser,
                    "entrant": entrant
                    and _readable({k: v for k, v in asdict(entrant).items() if k != "last_opponents"}),
                    "rounds": rounds,
                }

    async def _games(self, user_id: int) -> AsyncIterator[Row]:
        for table_id in sorted(await self._store.games.ids_mentioning(user_id)):
            try:
                table = await self._tables.load(table_id)
            except Refusal:
                yield {"table_id": table_id, "unreadable": True}
            else:
                yield await self._game(table, user_id)

    async def _game(self, table: AnyTable, user_id: int) -> Row:
        """Only the person's own seat, actions and view: the state and the rest of the log hold secrets."""
        seat = table.seat_of(user_id)
        log = [] if seat is None else await self._store.games.log(table.id)
        return {
            "table_id": table.id,
            "game": table.game,
            "options": table.options,
            "guild_id": table.venue.guild_id,
            "channel_id": table.venue.channel_id,
            "private": table.private,
            "began": table.began,
            "closing": table.closing,
            "invited": user_id in table.invited,
            "away_until": dict(table.away).get(user_id),
            "seat": seat,
            "player": None if seat is None else _readable(asdict(table.seats[seat])),
            "actions": [
                _readable({"at": entry.at, **from_json(entry.payload)})
                for entry in log
                if entry.kind == PLAY and entry.seat == seat and entry.payload
            ],
            "view": None if seat is None or table.closing else self._tables.view(table, user_id),
        }


def _line(row: Row) -> bytes:
    return to_json(_readable(row))


def _readable(row: Row) -> Row:
    """With times in ISO 8601, and ids as text, since JavaScript would round them."""

    def shown(name: str, value: Any) -> Any:
        if name in _TIMES or name.endswith("_at"):
            return datetime.fromtimestamp(value, UTC) if value else None
        return str(value) if name.endswith("_id") and value is not None else value

    return {name: shown(name, value) for name, value in row.items()}
