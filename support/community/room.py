"""A room with a community, and a front end that opens threads and notes the news."""

from itertools import count

from bot.community.community import Community
from bot.community.news import News
from bot.community.notices.service import Notices
from bot.community.tournaments.announcement import Announcement
from bot.community.tournaments.repository import ADD_THREADS, CLAIM_SECONDS, SHOW
from bot.engines.protocol import Leave
from bot.engines.twinwin.state import Swap
from bot.store.servers.tournaments import RETURN_PRIZES_JOB
from bot.tables.table import Venue
from support.room import GUILD, Room

MODERATOR = 999
_thread_ids = count(1 << 30)


class CommunityRoom(Room):
    def __init__(self, database, **details):
        super().__init__(database, **details)
        self.community = Community(self.tables, self.store)
        self.tournaments, self.moderation = self.community.tournaments, self.community.moderation
        self.news, self.event = [], None
        News(self.tables, self.store, self._tell)
        Notices(self.tables, self.store, self.tournaments, self._show)
        self.tables.handle_jobs(ADD_THREADS, self._add_threads, CLAIM_SECONDS)
        self.tables.handle_jobs(SHOW, self._show, CLAIM_SECONDS)
        self.tables.handle_jobs(RETURN_PRIZES_JOB, self._show)

    async def _tell(self, address, news):
        if not address.edit_only:
            self.news.append((address, news))
        return True

    async def _show(self, _):
        pass

    async def _add_threads(self, job):
        tournament = await self.tournaments.load(int(job.data))
        while tournament.threads_lacking:
            tournament = await self.tournaments.add_thread(tournament.id, next(_thread_ids))

    def moderator(self):
        return self.press(MODERATOR, moderator=True)

    async def announce(self, game="twinwin", guild=GUILD, **options):
        return await self.tournaments.announce(
            self.moderator(), Venue(guild, 7), Announcement(game, **options)
        )

    async def tournament(self, people, game="twinwin", guild=GUILD, **options):
        """A running one, with its first games open."""
        self.event = await self.announce(game, guild, **(options or {"minutes": 10}))
        for user_id in people:
            await self.tournaments.join(self.press(user_id), self.event.id)
        await self.tournaments.start(self.moderator(), self.event.id)
        return await self.stepped()

    async def stepped(self):
        """The tournament that was started last, or else the server's first."""
        await self.wait(4)
        self.event = self.event or (await self.tournaments.unfinished(GUILD))[0]
        return await self.tournaments.load(self.event.id)

    async def table_of(self, user_id):
        (table,) = await self.tables.played_by(user_id)
        return table

    async def beat(self, winner):
        """The winner's opponent at Twin Win turns up, and resigns."""
        table = await self.table_of(winner)
        (loser,) = set(table.people) - {winner}
        await self.act(table.seats[table.state.turn].user_id, table, Swap(0))
        return await self.act(loser, table, Leave(resigns=True))

    async def points(self, game="twinwin", guild=GUILD):
        board = await self.store.records.leaderboard(guild, game, 0, 0, 100)
        return {each.user_id: each.points for each in board.standings}

    async def logged(self, guild=GUILD):
        lines = await self.moderation.log(self.moderator(), guild, 0, 100)
        return sorted((line.kind, line.moderator_id or 0, line.user_id or 0) for line in lines)
