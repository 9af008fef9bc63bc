"""Single values that belong to the installation."""

from sqlalchemy import select

from bot.store.database.connection import Database
from bot.store.schema import facts


class KeyValueStore:
    """Stores texts by name, such as the daily's key and the digest of the registered commands."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        rows = await self._database.rows(select(facts.c.value).where(facts.c.name == name))
        return rows[0][0] if rows else None

    async def put(self, name: str, value: str) -> None:
        put = self._database.upsert(facts).values(name=name, value=value)
        await self._database.write(put.on_conflict_do_update(index_elements=["name"], set_={"value": value}))

    async def settle(self, name: str, proposal: str) -> str:
        """The stored value. The first proposal that any process makes becomes it."""
        put = self._database.upsert(facts).values(name=name, value=proposal)
        await self._database.write(put.on_conflict_do_nothing())
        return await self.get(name) or proposal
