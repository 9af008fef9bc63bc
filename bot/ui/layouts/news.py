"""The daily's post, and the end of a season."""

from discord import ButtonStyle

from bot.community.news import DailyNews, SeasonNews
from bot.render.podium import Placed, podium_picture
from bot.store.records.bests import Best
from bot.store.records.periods import date_of
from bot.tables.text import players
from bot.ui import wording
from bot.ui.screen import Block, Button, Row, Screen, lines
from bot.ui.tags import Tag
from bot.words import phrases
from bot.words.catalogue import Catalogue


def play_daily_row(say: Catalogue) -> Row:
    return Row([Button(say("button-play"), Tag("daily"), ButtonStyle.success)])


def daily_screen(news: DailyNews, say: Catalogue) -> Screen:
    top = [
        Placed(rank, score.name, phrases.stopwatch(score.millis))
        for rank, score in enumerate(news.yesterday.top, 1)
    ]
    blocks: list[Block] = [
        lines(
            "## " + say(f"{news.game}-daily-title", date=date_of(news.day)),
            say("daily-yesterday", finishers=news.yesterday.finishers),
            *(
                wording.podium_line(rank, score.name, players.best_time(Best(score.hints, score.millis), say))
                for rank, score in enumerate(news.yesterday.top, 1)
            ),
        ),
        *([podium_picture(top, say)] if top else []),
        lines(say("daily-server-streak", streak=news.streak), "-# " + say("daily-rules")),
    ]
    return Screen([*blocks, play_daily_row(say)])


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
