"""A wire to PostgreSQL, or to the live table, that a test can cut or lengthen."""

import asyncio
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


class Proxy:
    def __init__(self, url, round_trip=0):
        self.url = None
        self.round_trip = round_trip
        self.round_trips = 0
        """How often a client has spoken first, or after an answer."""
        self._target = make_url(url)
        self._writers = set()
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self._relay, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            self.url = self._target.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
            try:
                yield self
            finally:
                self.mend()
                self.cut()

    def cut(self):
        """Drop every connection, and each new one."""
        self._refusing = True
        for writer in self._writers:
            writer.close()

    def freeze(self):
        """Keep connections open, and pass nothing on."""
        self._flowing.clear()

    def mend(self):
        self._refusing = False
        self._flowing.set()

    async def _relay(self, reader, writer):
        if self._refusing:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port or 5432)
        spoke_last = far_reader

        def note(speaker):
            nonlocal spoke_last
            self.round_trips += speaker is reader and spoke_last is far_reader
            spoke_last = speaker

        await asyncio.gather(self._pump(reader, far_writer, note), self._pump(far_reader, writer, note))

    async def _pump(self, reader, writer, note):
        self._writers.add(writer)
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                note(reader)
                await self._flowing.wait()
                await asyncio.sleep(self.round_trip / 2)
                writer.write(data)
        self._writers.discard(writer)
        writer.close()
