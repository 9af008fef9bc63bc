"""The message in a channel that announces a table in one of its threads."""

from typing import Any

from discord import ButtonStyle

from bot.ui import wording
from bot.ui.layouts.scene import Scene
from bot.ui.screen import Button, Link, Row, Screen, lines


def screen(scene: Scene[Any, Any], title: str, free_seats: int) -> Screen:
    """The announcement changes when the seats do and when the game ends, but not with moves."""
    say, thread = scene.say, wording.channel(scene.venue.channel_id)
    players = ", ".join(wording.name(sitter, say) for sitter in scene.seats)
    buttons: list[Button | Link] = [Link(say("button-to-table"), wording.url(scene.venue))]
    heading = say("announcement-heading", game=title, thread=thread)
    if scene.closing:
        state = scene.verdict().replace("### ", "")
    elif scene.view is not None:
        state = say("announcement-playing")
    else:
        host = next(seat for seat, sitter in enumerate(scene.seats) if sitter.user_id)
        heading = say("thread-opened", player=scene.player(host), game=title, thread=thread)
        invited = [say("lobby-invitee", player=wording.mention(user_id)) for user_id in scene.awaited]
        seats = say("announcement-seats", free=free_seats)
        state = f"{' · '.join(invited) or seats} · {scene.whether_rated()}"
        join = scene.tag("join", on_table=False)
        buttons.insert(0, Button(say("button-join"), join, ButtonStyle.primary, bool(free_seats or invited)))
    return Screen([lines(heading, f"-# {players}" if len(scene.seats) > 1 else None, state), Row(buttons)])
