"""What stands out in a server's week, and when it last saw any play."""

from typing import NamedTuple

from sqlalchemy import Double, and_, case, cast, func, select

from bot.store.part import StorePart, select_columns
from bot.store.records.daily import DailyScore
from bot.store.records.periods import DAY_SECONDS, WEEK_DAYS, day_of
from bot.store.schema import dailies, results
from bot.store.servers.moderation import banned_in


class Feat(NamedTuple):
    user_id: int
    table_id: int
    amount: int
    game: str = ""


class Rivalry(NamedTuple):
    first_id: int
    second_id: int
    table_id: int
    ahead: int
    behind: int
    games: int


class Week(NamedTuple):
    games: int
    most_games: Feat
    biggest_climb: Feat | None
    best_daily: DailyScore | None
    closest_rivalry: Rivalry | None

    @property
    def table_ids(self) -> set[int]:
        """Tables that have the names of the people who stand out."""
        return {each.table_id for each in (self.most_games, self.biggest_climb, self.closest_rivalry) if each}


class Weeks(StorePart):
    async def last_day_of_play(self, guild_id: int) -> int:
        """The latest day on which somebody began the daily or finished any game; 0 if there is none."""
        begun = await self._value(select(func.max(dailies.c.day)).filter_by(guild_id=guild_id))
        ended = await self._value(select(func.max(results.c.ended_at)).filter_by(guild_id=guild_id))
        return int(max(begun or 0, day_of(ended or 0)))

    async def week(self, guild_id: int, monday: int) -> Week | None:
        """Without banned people. `None` if nobody else finished a game."""
        banned, own, other = await banned_in(self._database, guild_id), results.c, results.alias().c
        in_week = and_(
            own.guild_id == guild_id,
            own.ended_at >= monday * DAY_SECONDS,
            own.ended_at < (monday + WEEK_DAYS) * DAY_SECONDS,
            own.user_id.not_in(banned),
        )
        players = select(own.user_id, func.max(own.table_id)).where(in_week).group_by(own.user_id)
        games, climb = func.count(), func.sum(own.rating_after - own.rating_before)
        wins = func.count(case((own.won, 1)))
        most = await self._first_as(
            Feat, players.add_columns(games).order_by(games.desc(), wins.desc(), own.user_id)
        )
        if most is None:
            return None
        climbers = players.add_columns(climb, own.game).where(own.rated_games > 0).group_by(own.game)
        climbers = climbers.having(climb > 0).order_by(climb.desc(), own.user_id)
        best = (
            select_columns(dailies, DailyScore._fields)
            .filter_by(guild_id=guild_id, ranked=True)
            .where(dailies.c.day.between(monday, monday + WEEK_DAYS - 1), dailies.c.millis.is_not(None))
            .where(dailies.c.user_id.not_in(banned))
            .order_by(dailies.c.hints, dailies.c.millis)
        )
        ahead, behind = (
            func.count(case((each, 1))) for each in (own.place < other.place, own.place > other.place)
        )
        pairs = (
            select(own.user_id, other.user_id, func.max(own.table_id), ahead, behind, games)
            .where(in_week, other.table_id == own.table_id, other.user_id + 0 > own.user_id)
            .where(other.user_id.not_in(banned))
            .group_by(own.user_id, other.user_id)
            .having(games > 1)
            # The 1 makes 5 to 4 a closer rivalry than 1 to 1.
            .order_by(cast(func.abs(ahead - behind) + 1, Double) / games, own.user_id, other.user_id)
        )
        return Week(
            await self._value(select(func.count(own.table_id.distinct())).where(in_week)),
            most,
            await self._first_as(Feat, climbers),
            await self._first_as(DailyScore, best),
            await self._first_as(Rivalry, pairs),
        )
