"""What a finished game adds to its players' records, inside the transaction that ends it."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engines.protocol import Challenge
from bot.store.database.connection import Database
from bot.store.jobs import Job, put_job
from bot.store.records.bests import Best, keep_bests
from bot.store.records.daily import refresh_daily_posts
from bot.store.records.periods import DAY_SECONDS, RatingList, day_of, season_of
from bot.store.records.rating_model import Skill
from bot.store.records.ratings import RatedPlayer, rate
from bot.store.records.solvers import record_challenge
from bot.store.schema import NO_GUILD, dailies, results, tallies
from bot.store.servers.marks import Mark, MarkKind, add_mark
from bot.store.servers.moderation import LogEntryKind, LogLine, add_log_line

RATED_GAMES_A_DAY = 5
"""How many games a day are rated between the same people, outside a tournament."""
SEASON_END = "season-end"
"""The job that announces a season's winner. Its data is a list's name, a channel and a language."""


@dataclass(frozen=True, slots=True)
class Finisher:
    seat: int
    user_id: int
    name: str
    place: int
    won: bool
    tallies: Mapping[str, int]
    bests: Mapping[str, Best]
    late: bool = False
    """They joined after the deal, and are not rated."""


@dataclass(frozen=True, slots=True)
class Forgotten:
    """A player who used `/forgetme` during the game. The others are still rated against them."""

    place: int
    skills: Mapping[str, Skill]
    """By the name of each rating list."""


@dataclass(frozen=True, slots=True)
class Finish:
    table_id: int
    guild_id: int
    game: str
    at: float
    rated: bool
    finishers: tuple[Finisher, ...]
    daily: Mapping[str, int] | None = None
    """From `daily_score`, if this was a completed daily puzzle."""
    forgotten: tuple[Forgotten, ...] = ()
    in_tournament: bool = False
    too_fast: tuple[int, ...] = ()
    """The winners whose calls came faster than a person's."""
    announced_in: tuple[int, str] | None = None
    """The channel and language in which the season's winner will be announced."""
    challenge: tuple[int, Challenge] | None = None
    """For a puzzle, which has no finishers: its solver, and how it went."""

    def bests_of(self, user_id: int) -> Mapping[str, Best]:
        """What a person did that may count as a best."""
        own = (each.bests for each in self.finishers if each.user_id == user_id)
        return {} if user_id in self.too_fast else next(own, {})


def daily_score(penalty: int, mistakes: int, millis: int) -> dict[str, int]:
    return {"hints": penalty, "misses": mistakes, "millis": millis}


async def record_finish(database: Database, connection: AsyncConnection, finish: Finish) -> None:
    # Games that end together lock their shared players' rows in the same order, so they cannot deadlock.
    finishers = sorted(finish.finishers, key=lambda finisher: finisher.user_id)
    rated = [finisher for finisher in finishers if not finisher.late] if finish.rated else []
    if rated and not (finish.in_tournament or await _is_within_limit(database, connection, finish, rated)):
        rated = []
    for finisher in finishers:
        placed = {"seat": finisher.seat, "place": finisher.place, "won": finisher.won}
        # `_rate` sets the real values, and must already count this game toward an established rating.
        marked = {"rated_games": 1, "rating_after": 0} if finisher in rated else {}
        row = {"table_id": finish.table_id, "ended_at": finish.at, **_key(finish, finisher)}
        await connection.execute(insert(results), row | placed | marked)
    if rated:
        await _rate(database, connection, finish, rated)
    for finisher in finishers:
        await _add_tallies(database, connection, _key(finish, finisher), finisher)
        if finisher.user_id in finish.too_fast:
            await _flag_as_too_fast(database, connection, finish, finisher)
        await keep_bests(database, connection, _key(finish, finisher), finish.bests_of(finisher.user_id))
    if finish.challenge:
        await record_challenge(database, connection, *finish.challenge)
    if finish.daily:
        score = {**finish.daily, "ranked": dailies.c.ranked & (not finish.too_fast)}
        await connection.execute(update(dailies).where(dailies.c.table_id == finish.table_id).values(score))
        await connection.execute(refresh_daily_posts(dailies.c.table_id == finish.table_id))


def _key(finish: Finish, finisher: Finisher) -> dict[str, object]:
    return {"user_id": finisher.user_id, "guild_id": finish.guild_id, "game": finish.game}


async def _is_within_limit(
    database: Database, connection: AsyncConnection, finish: Finish, rated: list[Finisher]
) -> bool:
    """Adds this game to these people's count for today."""
    day = day_of(finish.at)
    mark = Mark(MarkKind.SAME_PEOPLE, finish.guild_id, (finish.game, day, *(each.user_id for each in rated)))
    return await add_mark(database, connection, mark, finish.at, (day + 1) * DAY_SECONDS) <= RATED_GAMES_A_DAY


async def _flag_as_too_fast(
    database: Database, connection: AsyncConnection, finish: Finish, finisher: Finisher
) -> None:
    if finish.guild_id != NO_GUILD:
        key = f"{finish.table_id}:{finisher.seat}"
        line = LogLine(
            key, finish.guild_id, finish.at, LogEntryKind.TOO_FAST, None, finisher.user_id, finish.table_id
        )
        await connection.execute(add_log_line(database, line))


async def _add_tallies(
    database: Database, connection: AsyncConnection, key: Mapping[str, object], finisher: Finisher
) -> None:
    add = database.upsert(tallies)
    await connection.execute(
        add.on_conflict_do_update(
            index_elements=tallies.primary_key, set_={"value": tallies.c.value + add.excluded.value}
        ),
        [{**key, "name": name, "value": value} for name, value in sorted(finisher.tallies.items())],
    )


async def _rate(
    database: Database, connection: AsyncConnection, finish: Finish, rated: list[Finisher]
) -> None:
    """Updates the all-time list and the season's, and schedules the announcement of the season's winner."""
    season = season_of(finish.at)
    all_time, of_season = RatingList(finish.game), RatingList(finish.game, season)
    outcomes = {}
    for rating_list in (all_time, of_season):
        players = [
            *(RatedPlayer(each.place, each.user_id, each.name) for each in rated),
            *(
                RatedPlayer(each.place, None, skill=each.skills.get(str(rating_list), Skill()))
                for each in finish.forgotten
            ),
        ]
        outcomes[rating_list] = await rate(database, connection, finish.guild_id, rating_list, players)
    for finisher in rated:
        outcome = outcomes[all_time][finisher.user_id]
        await connection.execute(
            update(results)
            .filter_by(table_id=finish.table_id, seat=finisher.seat)
            .values(
                rated_games=outcome.games,
                rating_before=outcome.points - outcome.step.points,
                rating_after=outcome.points,
                established=outcome.established,
                steps={
                    str(rating_list): each[finisher.user_id].step for rating_list, each in outcomes.items()
                },
            )
        )
    if finish.announced_in:
        data = " ".join(map(str, (of_season, *finish.announced_in)))
        job = Job(SEASON_END, f"{finish.guild_id}:{of_season}", data, finish.guild_id)
        await connection.execute(put_job(database, job, season.ends))
