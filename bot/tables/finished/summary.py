"""What a finished table has to say about its players' records."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.store.records.bests import Best
from bot.store.records.daily import DailyRanking
from bot.store.records.history import HeadToHead
from bot.store.records.solvers import Solver
from bot.store.records.statistics import RatingChange
from bot.store.schema import NO_GUILD
from bot.store.store import Store
from bot.tables.finished.finish import Unrated, finish_of, why_unrated
from bot.tables.game import Game
from bot.tables.table import AnyTable

RANKING_SIZE = 10


@dataclass(frozen=True, slots=True)
class DailySummary:
    day: int
    streak: int
    ranking: DailyRanking | None
    """`None` outside a server."""


@dataclass(frozen=True, slots=True)
class Summary:
    played_ms: int = 0
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    best: Best | None = None
    daily: DailySummary | None = None
    unrated: Unrated | None = None
    solver: Solver | None = None
    voided: bool = False
    """Whether this server's moderators have taken a daily out of their ranking."""
    head_to_head: HeadToHead | None = None
    """After a game of two people: the first one's score against the other, up to this game."""


async def read_summary(store: Store, game: Game, table: AnyTable) -> Summary:
    if table.state is None or not table.people:
        return Summary()
    guild_id, user_id = table.venue.guild_id, table.people[0]
    result = game.engine.result(table.state)
    if result and result.challenge:
        return Summary(solver=await store.solvers.of(user_id))
    best = daily = ranking = None
    if result and result.time_trial and not table.from_position:
        best = (await store.records.bests(guild_id, table.game, user_id)).get(result.time_trial)
    if table.day is not None:
        if guild_id != NO_GUILD:
            ranking = await store.dailies.ranking(guild_id, table.day, user_id, RANKING_SIZE, table.game)
        streak = await store.dailies.streak(user_id, NO_GUILD, table.day, table.game)
        daily = DailySummary(table.day, streak, ranking)
    ratings, unrated = await store.records.rating_changes(table.id), None
    if result and not (ratings or table.voided) and (finish := finish_of(game, table, 0)):
        unrated = Unrated.SAME_PEOPLE if finish.rated else why_unrated(table, result)
    voided = bool(ranking) and not unrated and await store.dailies.is_ranked(table.id, guild_id) is False
    score = None
    if len(table.people) == 2:
        score = await store.history.head_to_head_after(table.id, guild_id, user_id, table.people[1])
    return Summary(table.played_ms or 0, ratings, best, daily, unrated, voided=voided, head_to_head=score)
