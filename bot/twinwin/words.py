"""What a Twin Win table is called, what was done at it, and how it ended."""

from collections.abc import Iterable
from itertools import groupby

from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin.board import Pyramid
from bot.engines.twinwin.rules import LOST_TURNS_LIMIT
from bot.engines.twinwin.state import TURN_LIMIT, Deed, Event, Options, View
from bot.tables.text.table_text import Story
from bot.twinwin.pictures.goals import goal_name
from bot.words.catalogue import Catalogue

TwinWinStory = Story[View, Options]

_DRAW_WARNING_TURNS = 20


def title(options: Options, say: Catalogue) -> str:
    return say("twinwin-title", pace=options.pace.value)


def introduction(options: Options, say: Catalogue) -> str:
    return say("twinwin-introduction", pace=options.pace.value)


def pyramid_name(pyramid: Pyramid, say: Catalogue) -> str:
    return say("pyramid", size=pyramid.size.value, colour=pyramid.colour.value)


def last_turn(story: TwinWinStory) -> str:
    return " · ".join(
        story.say(
            "twinwin-did",
            player=story.player(seat),
            deeds=deeds(events, story),
        )
        for seat, events in groupby(story.view.last_turn, lambda event: event.seat)
    )


def deeds(events: Iterable[Event], story: TwinWinStory) -> str:
    return ", ".join(_deed(event, story) for event in events)


def draw_news(story: TwinWinStory) -> str | None:
    view, say = story.view, story.say
    if view.offer:
        return say(
            "twinwin-offers-draw", player=story.player(view.offer.agreed[0]), agreed=len(view.offer.agreed)
        )
    if view.turns_played >= TURN_LIMIT - _DRAW_WARNING_TURNS:
        return "-# " + say("twinwin-draw-ahead", limit=TURN_LIMIT)
    return None


def is_last_chance(view: View) -> bool:
    """Whether losing this turn gives up the seat."""
    return view.players[view.turn].lost_turns + 1 >= LOST_TURNS_LIMIT


def how_it_ended(story: TwinWinStory) -> str | None:
    view, say = story.view, story.say
    assert view.result
    if view.result.ending is Ending.DRAW:
        return say("twinwin-draw-agreed" if view.turns_played < TURN_LIMIT else "twinwin-draw-by-limit")
    if view.result.ending is Ending.FORFEIT:
        return how_gone(story, view.history[-1].seat)
    formation = view.winning_formation
    if formation is None:
        return None
    last, goal = view.history[-1], formation.goal
    text = say(
        "twinwin-won-with", player=story.player(last.seat), goal=goal_name(goal, say), space=formation.space
    )
    builders = [event.seat for event in view.history if event.pyramid == goal.pyramids[-1]]
    if last.deed is Deed.CLAIMED and builders:
        return f"{text} {say('twinwin-built-for', builder=story.player(builders[-1]))}"
    return text


def how_gone(story: TwinWinStory, seat: Seat) -> str:
    last = next(event for event in reversed(story.view.history) if event.seat == seat)
    return story.say("twinwin-did", player=story.labelled(seat), deeds=_deed(last, story))


def _deed(event: Event, story: TwinWinStory) -> str:
    if event.deed is Deed.MOVED and event.pyramid:
        return f"{pyramid_name(event.pyramid, story.say)} {event.move}"
    if event.deed is Deed.LEFT and story.view.players[event.seat].lost_turns >= LOST_TURNS_LIMIT:
        return story.say("twinwin-lost-on-time")
    return story.say(f"twinwin-{event.deed.value}")
