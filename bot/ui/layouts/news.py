"""The daily's post, the week's recap, and the end of a season."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.community.news import DailyNews, SeasonNews, WeeklyNews
from bot.render.podium import Placed, podium_picture
from bot.store.records.bests import Best
from bot.store.records.daily import DailyScore
from bot.store.records.periods import WEEK_DAYS, date_of
from bot.tables.table import Sitter
from bot.tables.text import players
from bot.ui import wording
from bot.ui.layouts.paging import and_more
from bot.ui.screen import Block, Button, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words import phrases
from bot.words.catalogue import Catalogue


def play_daily_row(say: Catalogue) -> Row:
    return Row([Button(say("button-play"), Tag("daily"), ButtonStyle.success)])


def daily_screen(news: DailyNews, squares: Sequence[str], say: Catalogue) -> Screen:
    """`squares` has those of each of today's named finishers."""
    top = [
        Placed(rank, score.name, phrases.stopwatch(score.millis))
        for rank, score in enumerate(news.yesterday.top, 1)
    ]
    blocks: list[Block] = [
        lines(
            "## " + say(f"{news.game}-daily-title", date=date_of(news.day)),
            say("daily-yesterday", finishers=news.yesterday.finishers),
            *(
                wording.podium_line(rank, score.name, _time(score, say))
                for rank, score in enumerate(news.yesterday.top, 1)
            ),
        ),
        *([podium_picture(top, say)] if top else []),
        lines(say("daily-server-streak", streak=news.streak), "-# " + say("daily-rules")),
    ]
    finishers = [
        lines(f"**{rank}.** {wording.escaped_name(score.name)} · {_time(score, say)}", own_squares)
        for rank, (score, own_squares) in enumerate(zip(news.today.top, squares, strict=True), 1)
    ]
    if finishers:
        more = and_more(news.today.finishers - len(finishers), say)
        blocks.append(lines("### " + say("daily-finishers"), *finishers, more))
    return Screen([*blocks, play_daily_row(say)])


def weekly_screen(news: WeeklyNews, say: Catalogue) -> Screen:
    def name(user_id: int) -> str:
        return wording.name(Sitter(user_id, news.names.get(user_id, "")), say)

    games, most, climb, daily, rivalry = news.week
    texts = [
        "## " + say("week-title"),
        "-# "
        + say(
            "week-dates", first=date_of(news.monday), last=date_of(news.monday + WEEK_DAYS - 1), games=games
        ),
        say("week-most-games", player=name(most.user_id), games=most.amount),
    ]
    if climb:
        texts.append(
            say(
                "week-climb",
                player=name(climb.user_id),
                points=str(climb.amount),
                game=say(f"game-{climb.game}"),
            )
        )
    if daily:
        texts.append(say("week-daily", player=wording.escaped_name(daily.name), time=_time(daily, say)))
    if rivalry:
        first, second = name(rivalry.first_id), name(rivalry.second_id)
        texts.append(
            say(
                "week-rivalry",
                first=first,
                second=second,
                ahead=rivalry.ahead,
                behind=rivalry.behind,
                games=rivalry.games,
            )
        )
    return Screen([lines(*texts), Row([Button(say("button-play"), Tag("play"))])])


def _time(score: DailyScore, say: Catalogue) -> str:
    return players.best_time(Best(score.hints, score.millis), say)


def season_screen(news: SeasonNews, say: Catalogue) -> Screen:
    winners = [each.user_id for each in news.top if each.rank == 1]
    text = lines(
        "## " + say("season-title", game=say(f"game-{news.ended.game}"), season=str(news.ended.season)),
        *(say("season-winner", player=wording.mention(user_id)) for user_id in winners),
        *(
            wording.podium_line(
                each.rank, each.name, players.rating(each.points, each.games, say, each.established)
            )
            for each in news.top
        ),
    )
    picture = podium_picture([Placed(each.rank, each.name, str(each.points)) for each in news.top], say)
    return Screen([text, picture, "-# " + say("season-next")], pings=winners)
