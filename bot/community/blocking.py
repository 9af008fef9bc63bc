"""What a block does to the games and tournaments that are running. `AccessRules` keeps out new ones."""

from bot.community.tournaments.service import Tournaments
from bot.store.jobs import Job, job_about
from bot.store.people.blocks import BLOCK_JOB
from bot.store.people.notices import NOTICES_JOB
from bot.store.store import Store
from bot.tables.acting.closing import close_all, unseat
from bot.tables.service import Tables
from bot.tables.table import Closing

RELOAD_SECONDS = 2
"""How often each process reads the blocks."""
_ALL_KNOW_SECONDS = 2 * RELOAD_SECONDS


class Blocking:
    def __init__(self, tables: Tables, store: Store, tournaments: Tournaments) -> None:
        self._tables = tables
        self._store = store
        self._tournaments = tournaments
        tables.handle_jobs(BLOCK_JOB, self._shut_out)

    async def block(self, discord_id: int) -> bool:
        """False if the id was blocked already. The job waits until no process would open another table."""
        now = self._tables.clock.now()
        return await self._store.blocks.add(discord_id, now, now + _ALL_KNOW_SECONDS)

    async def _shut_out(self, job: Job) -> None:
        """An id does not say whether it is a server's or a person's, so it is treated as both."""
        discord_id = int(job.key)
        await self._store.blocks.load()  # So that nobody who is blocked is told of the end of their games.
        await self._tournaments.close_place(discord_id)
        await close_all(
            self._tables, await self._store.games.ids_open_in_guild(discord_id), Closing.MODERATOR
        )
        await self._tournaments.remove_everywhere(discord_id)
        for table in await self._tables.played_by(discord_id, or_invited=True):
            await unseat(self._tables, table, discord_id)
        if await self._store.notices.inbox(discord_id):  # Their job takes back the notices that they have.
            await self._tables.schedule(job_about(NOTICES_JOB, discord_id), self._tables.clock.now())
