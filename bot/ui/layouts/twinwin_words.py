"""What a Twin Win table says: who plays, what was done, what to do now, and how it ended."""

from collections.abc import Iterable
from itertools import groupby

from bot.catalogue import Catalogue
from bot.engines.pieces import Move
from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin.board import Pyramid
from bot.engines.twinwin.rules import LOST_TURNS_LIMIT
from bot.engines.twinwin.state import TURN_LIMIT, Deed, Event, Options, View
from bot.players.twinwin.advice import Advice
from bot.render.twinwin.goals import goal_name, goal_names
from bot.ui import wording
from bot.ui.layouts.scene import Scene
from bot.ui.screen import lines

TwinWinScene = Scene[View, Options]

_DRAW_WARNING_TURNS = 20


def pyramid_name(pyramid: Pyramid, say: Catalogue) -> str:
    return say("pyramid", size=pyramid.size.value, colour=pyramid.colour.value)


def as_typed(*moves: Move) -> str:
    return ", ".join(f"{move.source} {move.target}" for move in moves)


def players(scene: TwinWinScene) -> str:
    return " · ".join(
        scene.labelled(seat) if player.present else f"~~{scene.labelled(seat)}~~"
        for seat, player in enumerate(scene.view.players)
    )


def last_turn(scene: TwinWinScene) -> str:
    return " · ".join(
        scene.say(
            "twinwin-did",
            player=scene.player(seat),
            deeds=deeds(events, scene),
        )
        for seat, events in groupby(scene.view.last_turn, lambda event: event.seat)
    )


def deeds(events: Iterable[Event], scene: TwinWinScene) -> str:
    return ", ".join(_deed(event, scene) for event in events)


def draw_news(scene: TwinWinScene) -> str | None:
    view, say = scene.view, scene.say
    if view.offer:
        return say(
            "twinwin-offers-draw", player=scene.player(view.offer.agreed[0]), agreed=len(view.offer.agreed)
        )
    if view.turns_played >= TURN_LIMIT - _DRAW_WARNING_TURNS:
        return "-# " + say("twinwin-draw-ahead", limit=TURN_LIMIT)
    return None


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
    else:
        clock = say("twinwin-no-clock-yet")
    return lines(
        say("twinwin-to-move", player=scene.seated(view.turn), actions=view.actions_left), f"-# {clock}"
    )


def is_last_chance(view: View) -> bool:
    """Whether losing this turn gives up the seat."""
    return view.players[view.turn].lost_turns + 1 >= LOST_TURNS_LIMIT


def how_it_ended(scene: TwinWinScene) -> str | None:
    view, say = scene.view, scene.say
    assert view.result
    if view.result.ending is Ending.DRAW:
        return say("twinwin-draw-agreed" if view.turns_played < TURN_LIMIT else "twinwin-draw-by-limit")
    if view.result.ending is Ending.FORFEIT:
        return _gone(scene, view.history[-1].seat)
    formation = view.winning_formation
    if formation is None:
        return None
    last, goal = view.history[-1], formation.goal
    text = say(
        "twinwin-won-with", player=scene.player(last.seat), goal=goal_name(goal, say), space=formation.space
    )
    builders = [event.seat for event in view.history if event.pyramid == goal.pyramids[-1]]
    if last.deed is Deed.CLAIMED and builders:
        return f"{text} {say('twinwin-built-for', builder=scene.player(builders[-1]))}"
    return text


def held(scene: TwinWinScene, seat: Seat) -> str:
    if goals := scene.view.players[seat].goals:
        return scene.say("twinwin-held", player=scene.labelled(seat), goals=goal_names(goals, scene.say))
    return _gone(scene, seat)


def _gone(scene: TwinWinScene, seat: Seat) -> str:
    last = next(event for event in reversed(scene.view.history) if event.seat == seat)
    return scene.say("twinwin-did", player=scene.labelled(seat), deeds=_deed(last, scene))


def _deed(event: Event, scene: TwinWinScene) -> str:
    if event.deed is Deed.MOVED and event.pyramid:
        return f"{pyramid_name(event.pyramid, scene.say)} {event.move}"
    if event.deed is Deed.LEFT and scene.view.players[event.seat].lost_turns >= LOST_TURNS_LIMIT:
        return scene.say("twinwin-lost-on-time")
    return scene.say(f"twinwin-{event.deed.value}")


def advice(given: Advice, say: Catalogue) -> str:
    """What to play, and why. The reasons are facts that anybody with the asker's cards could work out."""
    goal, moves = goal_name(given.nearest, say), wording.moves(given.moves)
    if not given.after:
        return say("hint-wins" if given.moves else "hint-claim", moves=moves, goal=goal)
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
        say("hint-risk", goals=goal_names(given.left_open, say)) if given.left_open else say("hint-safe"),
    )
