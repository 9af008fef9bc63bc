"""What a Twin Win table says in the chat: who plays, what to do now, and what each player held."""

from dataclasses import replace
from typing import Any

from bot.engines.lesson import LessonView
from bot.engines.pieces import Move
from bot.engines.protocol import Seat
from bot.engines.twinwin import puzzle
from bot.engines.twinwin.state import Options, View
from bot.twinwin.computer.advice import Advice
from bot.twinwin.pictures.goals import goal_name, goal_names
from bot.twinwin.words import how_left, is_last_chance
from bot.ui.layouts.scene import Scene
from bot.ui.screen import lines
from bot.words import phrases
from bot.words.catalogue import Catalogue

TwinWinScene = Scene[View, Options]


def inner_scene(scene: Scene[Any, Any]) -> TwinWinScene:
    """The scene of the game inside a lesson or a puzzle; any other scene as it is."""
    is_wrapped = isinstance(scene.view, LessonView | puzzle.View)
    return replace(scene, view=scene.view.inner) if is_wrapped else scene


def as_typed(*moves: Move) -> str:
    return ", ".join(f"{move.source} {move.target}" for move in moves)


def players(scene: TwinWinScene) -> str:
    return " · ".join(
        scene.labelled(seat) if player.present else f"~~{scene.labelled(seat)}~~"
        for seat, player in enumerate(scene.view.players)
    )


def status(scene: TwinWinScene) -> str:
    view, say = scene.view, scene.say
    if view.pause:
        return say(
            "twinwin-paused",
            goal=goal_name(view.pause.goal, say),
            players=say.join(map(scene.player, view.pause.waiting_for)),
            countdown=scene.countdown("pause"),
        )
    if "turn" in scene.deadlines:
        timing = "twinwin-last-timing" if is_last_chance(view) else "twinwin-timing"
        clock = say(timing, turn=view.turns_played + 1, countdown=scene.countdown("turn"))
    elif "idle" in scene.deadlines:
        clock = say("twinwin-untimed", turn=view.turns_played + 1)
    else:
        clock = say("twinwin-no-clock-yet")
    return lines(
        say("twinwin-to-move", player=scene.seated(view.turn), actions=view.actions_left), f"-# {clock}"
    )


def held(scene: TwinWinScene, seat: Seat) -> str:
    if goals := scene.view.players[seat].goals:
        return scene.say("twinwin-held", player=scene.labelled(seat), goals=goal_names(goals, scene.say))
    return how_left(scene, seat)


def advice(given: Advice, say: Catalogue) -> str:
    """What to play, and why. The reasons are facts that anybody with the asker's cards could work out."""
    goal, moves = goal_name(given.nearest, say), phrases.moves(given.moves)
    if not given.after:
        return say("hint-wins" if given.moves else "hint-claim", moves=moves, goal=goal)
    if given.wins:
        return say("hint-wins-by-sudden-death", moves=moves, goal=goal, after=given.after)
    if given.swap:
        turn = say(
            "hint-move-and-swap" if given.moves else "hint-swap", moves=moves, goal=goal_name(given.swap, say)
        )
    else:
        turn = say("hint-play", moves=moves)
    progress = "hint-nearer" if given.after < given.before else "hint-distance"
    return lines(
        turn,
        say("hint-stops", goals=goal_names(given.stopped, say)) if given.stopped else None,
        say("hint-swap-reason")
        if given.swap
        else say(progress, goal=goal, before=given.before, after=given.after),
        say("hint-risk", goals=goal_names(given.left_open, say))
        if given.left_open
        else say("hint-safe", reach=given.next_reach),
    )
