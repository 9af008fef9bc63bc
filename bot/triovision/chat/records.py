"""What Triovision says about records: its lines in `/stats`, and its daily puzzle's results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.engines.triovision.state import View
from bot.store.records.daily import DailyRanking
from bot.store.records.periods import DAY_SECONDS
from bot.store.records.statistics import Record
from bot.tables.deciding.calls import FASTEST_CALL
from bot.tables.finished.summary import DailySummary
from bot.tables.text import players
from bot.triovision.wins import squares
from bot.ui import wording
from bot.ui.layouts.news import play_daily_row
from bot.ui.layouts.scene import Scene
from bot.ui.screen import Screen, lines
from bot.words import phrases
from bot.words.catalogue import Catalogue

_MOST_BESTS = 12


def figures(record: Record, say: Catalogue) -> list[str]:
    won, missed, alone = (record.tallies.get(name, 0) for name in ("cards", "misses", "solo-games"))
    texts = []
    if attempts := won + missed:
        texts.append(say("stats-accuracy", percent=round(100 * won / attempts), cards=won, attempts=attempts))
    if fastest := record.bests.get(FASTEST_CALL):
        texts.append(say("stats-fastest-stop", time=phrases.stopwatch(fastest.millis)))
    if alone:
        texts.append(say("stats-solo-games", games=alone))
    trials = sorted(
        (int(name.partition(":")[2]), name.partition(":")[0], best)
        for name, best in record.bests.items()
        if ":" in name
    )
    for cards, kind, best in trials[:_MOST_BESTS]:
        texts.append(say("stats-solo-best", cards=cards, kind=kind, best=players.best_time(best, say)))
    return texts


def shared_daily(scene: Scene[Any, Any], views: Sequence[View]) -> Screen:
    """A daily result that shows no card or board. `views` has the view after each action."""
    say, daily = scene.say, scene.summary.daily
    assert daily
    assert scene.result
    counts = scene.result.counts[0]
    return Screen(
        [
            lines(
                replace(scene, private=False).heading(say("game-triovision")),
                say("daily-shared", player=scene.player(0), time=phrases.stopwatch(scene.summary.played_ms)),
                squares(views),
                say(
                    "daily-shared-figures",
                    misses=counts["misses"],
                    hints=counts["hints"],
                    streak=daily.streak,
                ),
                "-# " + say("daily-too-fast" if scene.summary.unrated else "daily-invitation"),
            ),
            play_daily_row(say),
        ]
    )


def daily_result(daily: DailySummary, say: Catalogue) -> str:
    return lines(
        say("daily-streak", streak=daily.streak),
        _ranking(daily.ranking, say) if daily.ranking and daily.ranking.top else None,
        "-# " + say("daily-next", countdown=wording.countdown((daily.day + 1) * DAY_SECONDS)),
    )


def _ranking(ranking: DailyRanking, say: Catalogue) -> str:
    return lines(
        "### " + say("daily-ranking"),
        *(
            say(
                "daily-ranking-line",
                rank=rank,
                name=wording.escaped_name(score.name),
                time=phrases.stopwatch(score.millis),
                misses=score.misses,
                hints=score.hints,
            )
            for rank, score in enumerate(ranking.top, 1)
        ),
        say("daily-own-rank", rank=ranking.own_rank, total=ranking.finishers) if ranking.own_rank else None,
    )
