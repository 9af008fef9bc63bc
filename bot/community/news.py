"""What a server is told unasked: the daily puzzle each day, and each season's winner."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.store.jobs import Job
from bot.store.records.daily import DailyRanking
from bot.store.records.periods import DAY_SECONDS, RatingList, day_of, read_list
from bot.store.records.results import SEASON_END
from bot.store.records.statistics import Standing
from bot.store.store import Store
from bot.tables.service import Tables
from bot.tables.timing.clock import EARLY_ALARM_SECONDS

PODIUM = 3
DAILY_POST = "daily-post"
"""The job that posts the daily. Its data is the game and a language."""
_CLAIM_SECONDS = 15


class Destination(NamedTuple):
    guild_id: int
    channel_id: int
    language: str | None
    """As set in the server's settings."""
    usual_language: str
    """What the server's tables last spoke."""
    is_repeat: bool
    """An earlier try may have got through."""
    fallbacks: tuple[int, ...] | None = None
    """For news that must not be lost: the channels to try next, before any other that will take it."""


class DailyNews(NamedTuple):
    game: str
    day: int
    yesterday: DailyRanking
    streak: int


class SeasonNews(NamedTuple):
    ended: RatingList
    top: list[Standing]


PostNews = Callable[[Destination, DailyNews | SeasonNews], Awaitable[bool]]
"""A front end's way to post news, once. False if that is refused; it raises an error to be asked again."""


async def set_daily_channel(
    tables: Tables, store: Store, guild_id: int, channel_id: int | None, game: str, language: str
) -> None:
    """Today's post follows at once, unless that channel has had it."""
    job, now = Job(DAILY_POST, str(guild_id), f"{game} {language}", guild_id), tables.clock.now()
    is_new = channel_id != (await store.servers.settings(guild_id)).daily_channel
    unposted = {"daily_posted": None} if is_new else {}
    await store.servers.change_with_job(job, now, daily_channel=channel_id, **unposted)
    tables.deadlines.jobs.expect(job, now)


class News:
    def __init__(self, tables: Tables, store: Store, post: PostNews) -> None:
        self._tables = tables
        self._store = store
        self._post = post
        tables.handle_jobs(DAILY_POST, self._post_daily, _CLAIM_SECONDS)
        tables.handle_jobs(SEASON_END, self._end_season, _CLAIM_SECONDS)

    async def _post_daily(self, job: Job) -> None:
        (game, language), guild_id, dailies = job.data.split(), job.guild_id, self._store.dailies
        settings = await self._store.servers.settings(guild_id)
        if (channel_id := settings.daily_channel) is None:
            return
        day = day_of(self._tables.clock.now() + EARLY_ALARM_SECONDS)
        if (settings.daily_posted or 0) < day:
            yesterday = await dailies.ranking(guild_id, day - 1, 0, PODIUM, game)
            news = DailyNews(game, day, yesterday, await dailies.streak(None, guild_id, day, game))
            is_repeat = job.tries > 1 or settings.daily_posted is None  # It may have been chosen before.
            if await self._post(
                Destination(guild_id, channel_id, settings.language, language, is_repeat), news
            ):
                await self._store.servers.note_daily_post(guild_id, channel_id, day)
            if (await self._store.servers.settings(guild_id)).daily_channel != channel_id:
                return  # Another was chosen meanwhile, and its job must stay due.
        await self._tables.schedule(job, (day + 1) * DAY_SECONDS)

    async def _end_season(self, job: Job) -> None:
        """Beside the daily if the server has that, and otherwise where the season's last game was played."""
        name, channel_id, language = job.data.split()
        settings = await self._store.servers.settings(job.guild_id)
        top = (await self._store.records.leaderboard(job.guild_id, name, 0, 0, PODIUM)).standings
        if top:
            channel = settings.daily_channel or int(channel_id)
            fallbacks = (int(channel_id), *settings.channels)
            destination = Destination(
                job.guild_id, channel, settings.language, language, job.tries > 1, fallbacks
            )
            await self._post(destination, SeasonNews(read_list(name), top))
