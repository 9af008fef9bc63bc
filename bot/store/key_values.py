"""Stores texts by name, such as the daily's key and the digest of the registered commands."""

from sqlalchemy import select

from bot.store.part import StorePart, insert_or_update
from bot.store.schema import facts


class KeyValueStore(StorePart):
    async def get(self, name: str) -> str | None:
        value: str | None = await self._value(select(facts.c.value).filter_by(name=name))
        return value

    async def put(self, name: str, value: str) -> None:
        await self._database.write(insert_or_update(self._database, facts, {"name": name, "value": value}))

    async def get_or_put(self, name: str, proposal: str) -> str:
        """The stored value. If there is none, the proposal is stored, and all processes then get that."""
        put = self._database.upsert(facts).values(name=name, value=proposal)
        await self._database.write(put.on_conflict_do_nothing())
        return await self.get(name) or proposal
