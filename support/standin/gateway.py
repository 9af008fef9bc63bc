"""The gateway: sessions, shard routing, intents, and RESUME with the events that were missed.

Frames are sent as plain text whichever compression the client asks for.
"""

import asyncio
import contextlib
import json
import time
from collections import deque

from aiohttp import WSMsgType, web

from support.standin.snowflakes import shard_of

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12
HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD = 4000, 4004, 4010
REPLAYABLE_EVENTS = 1000


class Connection:
    """One socket. Frames wait in a queue, so that sending needs no `await` and keeps its order."""

    def __init__(self):
        self.session = None
        self.silent = False
        self._outbox = asyncio.Queue()

    def send(self, frame):
        if not self.silent:
            self._outbox.put_nowait(frame)

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    def close(self, code):
        self.detach()
        self._outbox.put_nowait(code)

    def detach(self):
        if self.session:
            self.session.connection = None
            self.session = None

    async def write_to(self, socket):
        with contextlib.suppress(ConnectionError):
            while isinstance(item := await self._outbox.get(), str):
                await socket.send_str(item)
            await socket.close(code=item)


class Session:
    def __init__(self, number, shard, shards, intents):
        self.number, self.shard, self.shards, self.intents = number, shard, shards, intents
        self.connection = None
        self.sequence = 0
        self.backlog = deque(maxlen=REPLAYABLE_EVENTS)

    def attach(self, connection):
        if self.connection:
            self.connection.close(UNKNOWN_ERROR)
        self.connection, connection.session = connection, self

    def serves(self, guild_id):
        return shard_of(guild_id, self.shards) == self.shard

    def send(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.backlog.append((self.sequence, frame))
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, discord):
        self.identifies = 0
        self.identified_at = []
        self.log_ins_left, self.log_ins_reset_in, self.max_concurrency = 1000, 86_400, 16
        self.resumes = 0
        self.heartbeats = 0
        self._discord = discord
        self._sessions = {}
        self._connections = set()

    @property
    def url(self):
        return self._discord.url.replace("http", "ws", 1) + "/gateway"

    def connected(self, *, since=0):
        """The shards that are online; with `since`, those that identified after that many `identifies`."""
        return {
            session.shard
            for session in self._sessions.values()
            if session.connection and session.number > since
        }

    def drop(self, shard=None, *, resumable=True):
        """Cut one shard off, or all. Events from now on are replayed on RESUME, or else lost."""
        for session_id, session in list(self._sessions.items()):
            if shard in (None, session.shard):
                if session.connection:
                    session.connection.close(UNKNOWN_ERROR)
                if not resumable:
                    del self._sessions[session_id]

    def go_silent(self):
        """Keep the connections open and send nothing on them. What is missed is replayed on RESUME."""
        for connection in self._connections:
            connection.silent = True

    def dispatch(self, event, data, guild_id, *, intent=GUILDS):
        """Send an event to the shard of its server. It is lost if that shard has no session."""
        for _ in range(self._discord.faults.take_copies()):
            for session in self._sessions.values():
                if session.serves(guild_id) and session.intents & intent == intent:
                    session.send(event, data)
        self._discord.changed()

    def close(self):
        for connection in self._connections:
            connection.close(UNKNOWN_ERROR)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection()
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write_to(socket))
        connection.send_op(HELLO, {"heartbeat_interval": 41250})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self._receive(connection, json.loads(frame.data))
                self._discord.changed()
            if frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001) and connection.session:
                del self._sessions[str(connection.session.number)]
            if frame.type is WSMsgType.CLOSING:
                await writer
        finally:
            writer.cancel()
            connection.detach()
            self._connections.discard(connection)
            self._discord.changed()
        return socket

    def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            self.heartbeats += 1
            connection.send_op(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._discord.token:
            connection.close(AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)

    def _identify(self, connection, data):
        shard, shards = data.get("shard", (0, 1))
        if not 0 <= shard < shards:
            connection.close(INVALID_SHARD)
            return
        self._sessions = {
            key: old for key, old in self._sessions.items() if old.connection or old.shard != shard
        }
        self.identifies += 1
        self.identified_at.append(time.monotonic())
        self.log_ins_left -= 1
        session = self._sessions[str(self.identifies)] = Session(
            self.identifies, shard, shards, data["intents"]
        )
        session.attach(connection)
        bot = self._discord.bot
        guilds = [guild for guild in self._discord.guilds if guild.has_bot and session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": bot.payload(),
            "application": {"id": str(bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(session.number),
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        session.send("READY", ready)
        if session.intents & GUILDS:
            for guild in guilds:
                if not guild.unavailable:
                    session.send("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, connection, data):
        session, seen = self._sessions.get(data["session_id"]), data["seq"] or 0
        if session is None or session.sequence - seen > len(session.backlog):
            connection.send_op(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(connection)
        for sequence, frame in session.backlog:
            if sequence > seen:
                connection.send(frame)
        session.send("RESUMED", {})
