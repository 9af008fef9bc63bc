"""A table before its game starts."""

from typing import Any

from discord import ButtonStyle

from bot.players.protocol import Level
from bot.tables.deciding.countdowns import LOBBY
from bot.ui import wording
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, Screen, lines, rows
from bot.ui.tags import Tag


def screen(scene: Scene[Any, Any], layout: Layout[Any, Any], seats: range, has_computer: bool) -> Screen:
    say, taken = scene.say, len(scene.seats)
    text = lines(
        f"## {layout.title(scene.options, say)}",
        say("lobby-rematch") if scene.is_rematch else layout.introduction(scene.options, say),
        roster(scene),
        scene.lobby_state(seats),
        "-# " + say("guest-notice") if scene.venue.answers_only else None,
        f"-# {scene.terms()} · " + say("lobby-closes", countdown=scene.countdown(LOBBY)),
    )
    buttons = [
        Button(
            say("button-join"),
            scene.tag("join"),
            ButtonStyle.primary if taken < max(seats) else ButtonStyle.secondary,
        ),
        Button(say("button-start"), scene.tag("start"), ButtonStyle.success),
        Button(say("button-leave"), scene.tag("withdraw")),
    ]
    if scene.awaited:
        buttons.insert(1, Button(say("button-decline"), scene.tag("withdraw", "decline")))
    room = taken + len(scene.awaited) < max(seats)
    extras = (
        [Button(say("button-add-computer"), scene.tag("add-computer", dated=True), enabled=room)]
        if has_computer
        else []
    )
    if layout.lesson:
        extras.append(Button(say("button-tutorial"), Tag("tutorial", layout.lesson)))
    extras += scene.live_buttons
    blocks: list[Block] = [text, *rows(buttons, 2 if scene.awaited else 3), *rows(extras, 2)]
    if levels := [sitter.level for sitter in scene.seats if sitter.level]:
        blocks.append(_computer_row(scene, levels[-1]))
    return Screen(blocks, pings=scene.awaited)


def roster(scene: Scene[Any, Any]) -> str:
    return lines(
        *(scene.labelled(seat) for seat in range(len(scene.seats))),
        *(scene.say("lobby-invitee", player=wording.mention(user_id)) for user_id in scene.awaited),
    )


def _computer_row(scene: Scene[Any, Any], current: Level) -> Row:
    levels = [
        Button(
            scene.say("button-level", level=level.value),
            scene.tag("change-computer", level.value),
            ButtonStyle.primary if level is current else ButtonStyle.secondary,
        )
        for level in Level
    ]
    return Row(
        [*levels, Button(scene.say("button-remove-computer"), scene.tag("change-computer", dated=True))]
    )
