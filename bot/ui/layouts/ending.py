"""A table that has closed: the verdict, what it did to the records, and what to do next."""

from typing import Any

from discord import ButtonStyle

from bot.community.tournaments.scoring import absentees, points_of
from bot.engines.protocol import Ending
from bot.render.picture import Picture
from bot.ui import wording
from bot.ui.layouts.events.phrases import event_button
from bot.ui.layouts.lobby import roster
from bot.ui.layouts.review import result_button, review_button
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, Screen, lines, rows


def screen(scene: Scene[Any, Any], layout: Layout[Any, Any]) -> Screen:
    say, daily = scene.say, scene.summary.daily
    heading = scene.heading(layout.title(scene.options, say))
    if scene.is_lesson:
        finished = scene.result and scene.result.ending is not Ending.ABANDONED
        return Screen([lines(heading, None if finished else say("closing-cancelled")), *layout.ended(scene)])
    if scene.result is None:
        return _never_started(scene, heading)
    # A voided game shows no final picture, since that names the winner.
    ended = ["-# " + wording.names(scene.seats, say)] if scene.voided else layout.ended(scene)
    # The verdict goes under the pictures, where a phone shows it without scrolling.
    after = max((index + 1 for index, block in enumerate(ended) if isinstance(block, Picture)), default=0)
    blocks: list[Block] = [heading, *ended[:after], scene.verdict(), *ended[after:]]
    rematch = Button(say("button-rematch"), scene.tag("rematch", on_table=False), ButtonStyle.primary)
    buttons = [
        result_button(scene.part_of, say) if scene.part_of else rematch,
        *([] if scene.is_duel else [Button(say("button-replay"), scene.tag("replay", on_table=False))]),
        *([review_button(scene.table_id, say)] if scene.has_review else []),
    ]
    if records := scene.records():
        blocks.append(records)
    if scene.tournament:
        return _in_tournament(scene, scene.tournament, blocks, buttons[1:])
    if daily and scene.result.time_trial and not scene.voided:
        buttons.insert(
            0, Button(say("button-share"), scene.tag("share", on_table=False), ButtonStyle.success)
        )
    return Screen([*blocks, *_rows(buttons)])


def _never_started(scene: Scene[Any, Any], heading: str) -> Screen:
    """Nothing was played, so nothing can be played again."""
    # An invitation has pinged somebody, who should be able to see what it was.
    text = lines(heading, scene.verdict(), roster(scene) if scene.awaited else None)
    if scene.tournament:
        return _in_tournament(scene, scene.tournament, [text], [])
    return Screen([text, "-# " + scene.say("closing-start-again", game=scene.game)])


def _rows(buttons: list[Button]) -> list[Row]:
    """A phone has room for three buttons in a row."""
    return rows(buttons, 3 if len(buttons) <= 3 else 2)


def _in_tournament(
    scene: Scene[Any, Any], tournament_id: int, blocks: list[Block], buttons: list[Button]
) -> Screen:
    say, outcome = scene.say, (scene.seats, scene.closing, scene.result)
    if scene.round:  # What a game means in a round also depends on the games before it.
        return Screen([*blocks, *_rows([event_button(tournament_id, "standings", say), *buttons])])
    earned = " · ".join(
        f"{wording.mention(user_id)} +{points}" for user_id, points in points_of(*outcome).items()
    )
    absent = [wording.mention(user_id) for user_id in absentees(*outcome)]
    text = lines(
        say("tournament-earned", points=earned) if earned and not scene.voided else None,
        say("tournament-paused", players=say.join(absent)) if absent else None,
    )
    own = [event_button(tournament_id, verb, say) for verb in ("standings", "join" if absent else "withdraw")]
    return Screen([*blocks, *([text] if text else []), *_rows([*own, *buttons])])
