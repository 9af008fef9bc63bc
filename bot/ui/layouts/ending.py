"""A table that has closed: the verdict, what it did to the records, and what to do next."""

from typing import Any

from discord import ButtonStyle

from bot.catalogue import Catalogue
from bot.engines.protocol import Ending
from bot.store.daily import DailyRanking
from bot.tables.occasions import DAY_SECONDS
from bot.tables.summary import DailySummary
from bot.tables.table import Closing
from bot.ui import wording
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, Screen, lines


def screen(scene: Scene[Any, Any], layout: Layout[Any, Any]) -> Screen:
    say, daily = scene.say, scene.summary.daily
    blocks: list[Block] = [lines(scene.heading(layout.title(scene.options, say)), _verdict(scene))]
    buttons = [Button(say("button-rematch"), scene.tag("rematch", on_table=False), ButtonStyle.primary)]
    if scene.result:
        blocks += layout.ended(scene)
        buttons.append(Button(say("button-replay"), scene.tag("replay", on_table=False)))
    if records := lines(_ratings(scene), _daily(daily, say) if daily else None):
        blocks.append(records)
    if daily and scene.result and scene.result.time_trial:
        buttons.insert(
            0, Button(say("button-share"), scene.tag("share", on_table=False), ButtonStyle.success)
        )
    return Screen([*blocks, Row(buttons)])


def shared_daily(scene: Scene[Any, Any]) -> Screen:
    """A daily result with no card and no board in it."""
    say, daily = scene.say, scene.summary.daily
    assert daily
    assert scene.result
    counts = scene.result.counts[0]
    return Screen(
        [
            lines(
                scene.heading(say("game-triovision")),
                say("daily-shared", player=scene.player(0), time=wording.stopwatch(scene.summary.played_ms)),
                say(
                    "daily-shared-figures",
                    misses=counts["misses"],
                    hints=counts["hints"],
                    streak=daily.streak,
                ),
                "-# " + say("daily-invitation"),
            )
        ]
    )


def _verdict(scene: Scene[Any, Any]) -> str:
    say, result = scene.say, scene.result
    if result is None or scene.closing is not Closing.FINISHED:
        return say(f"closing-{scene.closing}")
    return lines(
        *(f"### 🏆 {say('winner', player=scene.player(seat))}" for seat in result.winners),
        None if result.ending is Ending.WON else say(f"ending-{result.ending.value}"),
    )


def _ratings(scene: Scene[Any, Any]) -> str:
    return lines(
        *(
            "-# "
            + scene.say(
                "rating-change",
                player=scene.player(seat),
                rating=wording.rating(change.after, change.games, scene.say),
                change=f"{change.after - change.before:+}",
            )
            for seat, change in sorted(scene.summary.ratings.items())
        )
    )


def _daily(daily: DailySummary, say: Catalogue) -> str:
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
                name=wording.inert(score.name),
                time=wording.stopwatch(score.millis),
                misses=score.misses,
                hints=score.hints,
            )
            for rank, score in enumerate(ranking.top, 1)
        ),
        say("daily-own-rank", rank=ranking.own_rank, total=ranking.finishers) if ranking.own_rank else None,
    )
