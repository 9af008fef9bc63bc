"""What a server is told unasked: a welcome, the daily puzzle, weekly recaps and seasons' winners."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from bot.community.tournaments.tournament import PODIUM
from bot.community.welcome import WELCOME
from bot.engines.protocol import Refusal
from bot.store.jobs import Job
from bot.store.records.daily import DAILY_POST, DailyRanking
from bot.store.records.periods import DAY_SECONDS, WEEK_DAYS, RatingList, day_of, next_monday, read_list
from bot.store.records.results import SEASON_END
from bot.store.records.statistics import Standing
from bot.store.records.weeks import Week
from bot.store.store import Store
from bot.tables.service import Tables
from bot.tables.timing.clock import EARLY_ALARM_SECONDS

NAMED_FINISHERS = 10
QUIET_DAYS = 3
"""After so many days without play, the daily is not posted."""
_RECAP = "weekly-recap"
"""Its data is the week's Monday and a language."""
_CLAIM_SECONDS = 15


class Destination(NamedTuple):
    guild_id: int
    channel_id: int | None
    language: str | None
    """As set in the server's settings."""
    usual_language: str | None = None
    """What the server's tables last spoke."""
    fallbacks: tuple[int, ...] | None = None
    """For news that must not be lost: the channels to try next, before any other that will take it."""
    edit_only: bool = False


class Welcome(NamedTuple):
    pass


class DailyNews(NamedTuple):
    game: str
    day: int
    today: DailyRanking
    yesterday: DailyRanking
    streak: int


class WeeklyNews(NamedTuple):
    monday: int
    week: Week
    names: Mapping[int, str]


class SeasonNews(NamedTuple):
    ended: RatingList
    top: list[Standing]


AnyNews = Welcome | DailyNews | WeeklyNews | SeasonNews
PostNews = Callable[[Destination, AnyNews], Awaitable[bool]]
"""A front end's way to post news once, or else edit it. False if refused; it raises to be asked again."""


async def set_daily_channel(
    tables: Tables, store: Store, guild_id: int, channel_id: int | None, game: str, language: str
) -> None:
    """Today's post follows at once, unless that channel has had it."""
    job, now = Job(DAILY_POST, str(guild_id), f"{game} {language}", guild_id), tables.clock.now()
    is_new = channel_id != (await store.servers.settings(guild_id)).daily_channel
    unposted = {"daily_posted": None} if is_new else {}
    await store.servers.change_with_job(
        job, now, daily_channel=channel_id, daily_since=day_of(now), **unposted
    )
    tables.deadlines.jobs.expect(job, now)


class News:
    def __init__(self, tables: Tables, store: Store, post: PostNews) -> None:
        self._tables = tables
        self._store = store
        self._post_news = post
        tables.handle_jobs(WELCOME, self._welcome, _CLAIM_SECONDS)
        tables.handle_jobs(DAILY_POST, self._post_daily, _CLAIM_SECONDS)
        tables.handle_jobs(_RECAP, self._post_recap, _CLAIM_SECONDS)
        tables.handle_jobs(SEASON_END, self._end_season, _CLAIM_SECONDS)

    async def _post(self, to: Destination, news: AnyNews) -> bool:
        """A blocked server is told nothing. Its jobs go on, so that its daily returns after the block."""
        return to.guild_id not in self._store.blocks and await self._post_news(to, news)

    async def _welcome(self, job: Job) -> None:
        language = (await self._store.servers.settings(job.guild_id)).language
        await self._post(Destination(job.guild_id, None, language, fallbacks=()), Welcome())

    async def _post_daily(self, job: Job) -> float | None:
        """Runs at each midnight, and whenever the day's ranking changes."""
        (game, language), guild_id = job.data.split(), job.guild_id
        settings = await self._store.servers.settings(guild_id)
        if (channel_id := settings.daily_channel) is None:
            return None
        day = day_of(self._tables.clock.now() + EARLY_ALARM_SECONDS)
        played = max(await self._store.weeks.last_day_of_play(guild_id), (settings.daily_since or 0) - 1)
        is_due = (settings.daily_posted or 0) < day <= played + QUIET_DAYS
        to = Destination(guild_id, channel_id, settings.language, language, edit_only=True)
        # Yesterday's post can still change, since an attempt may be finished after midnight.
        await self._post(to, await self._daily_news(guild_id, game, day - 1))
        today = await self._daily_news(guild_id, game, day)
        if await self._post(to._replace(edit_only=not is_due), today) and is_due:
            await self._store.servers.note_daily_post(guild_id, channel_id, day)
        monday = next_monday(day) - WEEK_DAYS
        recap = Job(_RECAP, f"{guild_id}:{monday}", f"{monday} {language}", guild_id)
        await self._tables.schedule(recap, next_monday(day) * DAY_SECONDS)
        return (day + 1) * DAY_SECONDS

    async def _daily_news(self, guild_id: int, game: str, day: int) -> DailyNews:
        dailies = self._store.dailies
        today = await dailies.ranking(guild_id, day, 0, NAMED_FINISHERS, game)
        yesterday = await dailies.ranking(guild_id, day - 1, 0, PODIUM, game)
        return DailyNews(game, day, today, yesterday, await dailies.streak(None, guild_id, day, game))

    async def _post_recap(self, job: Job) -> None:
        monday, language = job.data.split()
        settings = await self._store.servers.settings(job.guild_id)
        if settings.daily_channel and (week := await self._store.weeks.week(job.guild_id, int(monday))):
            names: dict[int, str] = {}
            for table_id in week.table_ids:
                with suppress(Refusal):
                    seats = (await self._tables.load(table_id)).seats
                    names |= {
                        sitter.user_id: sitter.name for sitter in seats if sitter.user_id and sitter.name
                    }
            to = Destination(job.guild_id, settings.daily_channel, settings.language, language)
            await self._post(to, WeeklyNews(int(monday), week, names))

    async def _end_season(self, job: Job) -> None:
        """Beside the daily if the server has that, and otherwise where the season's last game was played."""
        name, channel_id, language = job.data.split()
        settings = await self._store.servers.settings(job.guild_id)
        standings = (await self._store.records.leaderboard(job.guild_id, name, 0, 0, PODIUM)).standings
        if top := [each for each in standings if each.established]:
            channel = settings.daily_channel or int(channel_id)
            fallbacks = (int(channel_id), *settings.channels)
            to = Destination(job.guild_id, channel, settings.language, language, fallbacks)
            await self._post(to, SeasonNews(read_list(name), top))
