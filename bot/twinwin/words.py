"""What a Twin Win table is called, what was done at it, and how it ended."""

from collections.abc import Iterable
from itertools import groupby

from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin.rules import LOST_TURNS_LIMIT
from bot.engines.twinwin.state import (
    SUDDEN_DEATH,
    TURN_LIMIT,
    Deed,
    Event,
    Options,
    State,
    SuddenDeath,
    View,
    margin,
)
from bot.tables.table import Closing
from bot.tables.text.table_text import TableText
from bot.twinwin.pictures.goals import goal_name
from bot.twinwin.pictures.table import pyramid_names
from bot.words import phrases
from bot.words.catalogue import Catalogue

TwinWinText = TableText[View, Options]

_DRAW_WARNING_TURNS = 20
_SUDDEN_DEATH_WARNING_TURNS = 3


def title(options: Options, say: Catalogue) -> str:
    name = say("twinwin-title", pace=options.pace.value)
    return say("twinwin-title-sudden-death", title=name) if options.sudden_death else name


def introduction(options: Options, say: Catalogue) -> str:
    return phrases.lines(
        say("twinwin-introduction"), sudden_death_rule(say) if options.sudden_death else None
    )


def sudden_death_rule(say: Catalogue, rule: SuddenDeath = SUDDEN_DEATH) -> str:
    return say("twinwin-sudden-death-rule", turn=rule.first_turn)


def sudden_death_news(game: State | View, say: Catalogue) -> str | None:
    """A countdown to sudden death, and then the margin. It is small, or a phone would crop the board."""
    if game.sudden_death is None:
        return None
    if margin(game):
        return "-# " + say("twinwin-sudden-death-on", moves=margin(game), next=margin(game, 1))
    text = "twinwin-sudden-death-near" if is_sudden_death_near(game) else "twinwin-sudden-death-ahead"
    return "-# " + say(text, turns=game.sudden_death.first_turn - game.turns_played - 1)


def is_sudden_death_near(game: State | View) -> bool:
    """Whether it begins within a few turns, or has begun."""
    return margin(game, _SUDDEN_DEATH_WARNING_TURNS) > 0


def last_turn(text: TwinWinText) -> str:
    """What has been done in this turn, and in each other player's latest."""
    view = text.view
    first = view.turns_played - (len(view.players) - 1)
    recent = (event for event in view.history if event.turn >= first)
    return " · ".join(
        text.say("twinwin-did", player=text.player(seat), deeds=deeds(events, text))
        for seat, events in groupby(recent, lambda event: event.seat)
    )


def deeds(events: Iterable[Event], text: TwinWinText) -> str:
    return ", ".join(_deed(event, text) for event in events)


def draw_news(text: TwinWinText) -> str | None:
    return draw_offer(text) or draw_warning(text)


def draw_offer(text: TwinWinText) -> str | None:
    if offer := text.view.offer:
        return text.say("twinwin-offers-draw", player=text.player(offer.agreed[0]), agreed=len(offer.agreed))
    return None


def draw_warning(text: TwinWinText) -> str | None:
    is_near = text.view.turns_played >= TURN_LIMIT - _DRAW_WARNING_TURNS
    return "-# " + text.say("twinwin-draw-ahead", limit=TURN_LIMIT) if is_near else None


def is_last_chance(view: View) -> bool:
    """Whether losing this turn gives up the seat."""
    return view.players[view.turn].lost_turns + 1 >= LOST_TURNS_LIMIT


def how_it_ended(text: TwinWinText) -> str | None:
    view, say = text.view, text.say
    assert view.result
    if view.result.ending is Ending.DRAW:
        return say("twinwin-draw-agreed" if view.turns_played < TURN_LIMIT else "twinwin-draw-by-limit")
    if view.result.ending is Ending.FORFEIT:
        return how_left(text, view.history[-1].seat)
    if text.closing is Closing.FINISHED and view.result.ending is Ending.ABANDONED and _was_left_idle(view):
        return say("twinwin-closed-idle")
    if finish := view.finish:
        return say(
            "twinwin-won-by-sudden-death",
            player=text.player(view.result.winners[0]),
            goal=goal_name(finish.goal, say),
            count=len(finish.moves),
            moves=phrases.moves(finish.moves),
        )
    formation = view.winning_formation
    if formation is None:
        return None
    last, goal = view.history[-1], formation.goal
    sentence = say(
        "twinwin-won-with", player=text.player(last.seat), goal=goal_name(goal, say), space=formation.space
    )
    builders = [event.seat for event in view.history if event.pyramid == goal.pyramids[-1]]
    if last.deed is Deed.CLAIMED and builders:
        return f"{sentence} {say('twinwin-built-for', builder=text.player(builders[-1]))}"
    return sentence


def how_left(text: TwinWinText, seat: Seat) -> str:
    last = next(event for event in reversed(text.view.history) if event.seat == seat)
    how = "lost-on-time" if _lost_seat_on_time(last, text.view) else last.deed.value
    return text.say(f"departure-{how}", player=text.labelled(seat))


def _was_left_idle(view: View) -> bool:
    """Whether a person is still playing, and none has lost their latest turn."""
    people = [each for each in view.players if each.present and not each.computer]
    return bool(people) and not any(each.lost_turns for each in people)


def _lost_seat_on_time(event: Event, view: View) -> bool:
    return event.deed is Deed.LEFT and view.players[event.seat].lost_turns >= LOST_TURNS_LIMIT


def _deed(event: Event, text: TwinWinText) -> str:
    if event.deed is Deed.MOVED and event.pyramid:
        return f"{pyramid_names(text.say)[event.pyramid]} {event.move}"
    return other_deed(event, text.view, text.say)


def other_deed(event: Event, view: View, say: Catalogue) -> str:
    """Anything but a move."""
    return say("twinwin-lost-on-time" if _lost_seat_on_time(event, view) else f"twinwin-{event.deed.value}")
