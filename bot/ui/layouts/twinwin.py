"""Twin Win's table, its goal cards, and its reminders."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from bot.catalogue import Catalogue
from bot.engines.pieces import Move
from bot.engines.protocol import Seat
from bot.engines.twinwin.board import CENTRE, INDEX, MOVES, SPACES, Goal, Pyramid, legal_moves
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.state import TURN_LIMIT, Deed, Event, Options, Pace, View
from bot.render import twinwin as pictures
from bot.render.replay import animate
from bot.store.records import Record
from bot.store.schema import NO_GUILD
from bot.ui.layouts.scene import Scene, SideMessage
from bot.ui.screen import Block, Button, Link, Row, Screen, lines, rows

TwinWinScene = Scene[View, Options]

_DRAW_WARNING_TURNS = 20


def _keypad_order(move: Move) -> tuple[str, bool, int]:
    return move.source[1], move.source == CENTRE, SPACES.index(move.source)


KEYPAD = sorted(MOVES, key=_keypad_order)
"""Four rows: the moves from the top row, from the two sides, from the centre, and from the bottom row."""


class TwinWinLayout:
    """The `Layout` of Twin Win."""

    lesson: str | None = TWIN_WIN_LESSON.name

    def title(self, options: Options, say: Catalogue) -> str:
        return say("twinwin-title", pace=options.pace.value)

    def introduction(self, options: Options, say: Catalogue) -> str:
        return say("twinwin-introduction", pace=options.pace.value)

    def playing(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        return [
            lines(f"## {self.title(scene.options, say)}", _players(scene)),
            pictures.table_picture(view, say),
            lines(
                say("twinwin-first-turn") if view.turns_played < len(view.players) else None,
                "-# " + _last_turn(scene) if view.history else None,
                _status(scene),
            ),
            *controls(scene),
        ]

    def ended(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        return [
            pictures.table_picture(view, say),
            lines(
                "-# " + _last_turn(scene) if view.history else None,
                _how_won(scene),
                *(f"-# {_held(scene, seat)}" for seat in range(len(view.players))),
            ),
        ]

    def side_messages(self, scene: TwinWinScene) -> dict[str, SideMessage]:
        view, say = scene.view, scene.say
        seat = view.viewer
        if seat is None or not view.goals:
            return {}
        back = Link(say("button-to-table"), _channel_url(scene))
        if view.result:
            blocks: list[Block] = [
                say("twinwin-goals-over"),
                pictures.goals_picture(view.goals, say),
                Row([back]),
            ]
            return {"goals": SideMessage(Screen(blocks), seat)}
        claim = Row([_claim_button(scene, on_table=False), back])
        messages = {"goals": SideMessage(Screen([*_goal_cards(scene), claim]), seat)}
        for formation in view.formations:
            if formation.goal in view.goals:
                alert = say("twinwin-alert", goal=goal_name(formation.goal, say), space=formation.space)
                messages["alert"] = SideMessage(Screen([alert, claim]), seat, urgent=True)
        # A pause stops the turn's clock, which starts afresh afterwards.
        if seat == view.turn and not view.pause and (view.reminded or view.pace is Pace.RELAXED):
            messages[f"turn-{view.turns_played}"] = _reminder(scene)
        return messages

    def description(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        on_turn = view.viewer == view.turn and not view.pause
        moves = ", ".join(
            f"{move.source} {move.target}" for move in KEYPAD if move in legal_moves(view.board)
        )
        return [
            lines(_players(scene), _last_turn(scene), _status(scene)),
            pictures.table_picture(view, say),
            *([pictures.goals_picture(view.goals, say)] if view.goals else []),
            *([say("twinwin-your-moves", moves=moves)] if on_turn else []),
        ]

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        return []

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        # Reminders and passes change nothing that a replay shows.
        steps = [list(same)[-1] for _, same in groupby(views, lambda view: (len(view.history), view.result))]
        return animate(steps, partial(pictures.board_frame, say=say))


def controls(scene: TwinWinScene) -> list[Row]:
    view, say = scene.view, scene.say
    moves = (
        Button(
            str(move),
            scene.tag("twinwin.move", move.source + move.target, dated=True),
            enabled=not view.pause and bool(view.board[INDEX[move.source]]),
        )
        for move in KEYPAD
    )
    others = [
        Button(say("button-goals"), scene.tag("twinwin.goals"), ButtonStyle.primary),
        Button(say("button-swap"), scene.tag("twinwin.choose-swap")),
        _claim_button(scene, on_table=True),
        Button(
            say("button-not-mine"), scene.tag("twinwin.not-mine", dated=True), enabled=view.pause is not None
        ),
    ]
    return [*rows(moves, 4), Row(others)]


def goals_screen(scene: TwinWinScene) -> Screen:
    """The viewer's cards, privately."""
    view, claim = scene.view, _claim_button(scene, on_table=False)
    if not any(formation.goal in view.goals for formation in view.formations):
        claim = replace(claim, style=ButtonStyle.secondary)  # A lone green button reads as "OK".
    return Screen([*_goal_cards(scene), *([] if view.result else [Row([claim])])])


def swapped_screen(scene: TwinWinScene) -> Screen:
    if formation := scene.view.winning_formation:
        return Screen([scene.say("twinwin-swap-won", goal=goal_name(formation.goal, scene.say))])
    return goals_screen(scene)


def swap_screen(scene: TwinWinScene) -> Screen:
    say, goals = scene.say, scene.view.goals
    choices = [
        Button(
            say("button-swap-goal", goal=goal_name(goal, say)),
            scene.tag("twinwin.swap", slot, dated=True, on_table=False),
            ButtonStyle.primary,
        )
        for slot, goal in enumerate(goals)
    ]
    return Screen([say("twinwin-choose-swap"), pictures.goals_picture(goals, say), Row(choices)])


def goal_name(goal: Goal, say: Catalogue) -> str:
    return say("goal", colour=goal.colour.value, shape=goal.shape.value)


def pyramid_name(pyramid: Pyramid, say: Catalogue) -> str:
    return say("pyramid", size=pyramid.size.value, colour=pyramid.colour.value)


def _goal_names(goals: Iterable[Goal], say: Catalogue) -> str:
    return ", ".join(goal_name(goal, say) for goal in goals)


def _goal_cards(scene: TwinWinScene) -> list[Block]:
    say, goals = scene.say, scene.view.goals
    return [say("twinwin-your-goals", goals=_goal_names(goals, say)), pictures.goals_picture(goals, say)]


def _claim_button(scene: TwinWinScene, on_table: bool) -> Button:
    return Button(
        scene.say("button-claim"), scene.tag("twinwin.claim", on_table=on_table), ButtonStyle.success
    )


def _channel_url(scene: TwinWinScene) -> str:
    # The channel and not the message, which a typed move replaces.
    guild = "@me" if scene.venue.guild_id == NO_GUILD else scene.venue.guild_id
    return f"https://discord.com/channels/{guild}/{scene.venue.channel_id}"


def _reminder(scene: TwinWinScene) -> SideMessage:
    seat = scene.view.turn
    text = scene.say("twinwin-reminder", player=scene.player(seat), countdown=scene.countdown("turn"))
    user_id = scene.seats[seat].user_id
    return SideMessage(Screen([text], pings=[user_id] if user_id else []))


def _players(scene: TwinWinScene) -> str:
    return " · ".join(
        scene.labelled(seat) if player.present else f"~~{scene.labelled(seat)}~~"
        for seat, player in enumerate(scene.view.players)
    )


def _status(scene: TwinWinScene) -> str:
    view, say = scene.view, scene.say
    if view.pause:
        return say(
            "twinwin-paused",
            goal=goal_name(view.pause.goal, say),
            players=say.join(map(scene.player, view.pause.waiting_for)),
            countdown=scene.countdown("pause"),
        )
    status = say("twinwin-to-move", player=scene.player(view.turn), actions=view.actions_left)
    timing = say("twinwin-timing", turn=view.turns_played + 1, countdown=scene.countdown("turn"))
    draw_ahead = view.turns_played >= TURN_LIMIT - _DRAW_WARNING_TURNS
    return lines(
        status, f"-# {timing}", "-# " + say("twinwin-draw-ahead", limit=TURN_LIMIT) if draw_ahead else None
    )


def _how_won(scene: TwinWinScene) -> str | None:
    view, say = scene.view, scene.say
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


def _held(scene: TwinWinScene, seat: Seat) -> str:
    if goals := scene.view.players[seat].goals:
        return scene.say("twinwin-held", player=scene.labelled(seat), goals=_goal_names(goals, scene.say))
    return scene.say("player-left", player=scene.labelled(seat))


def _last_turn(scene: TwinWinScene) -> str:
    return " · ".join(
        scene.say(
            "twinwin-did",
            player=scene.player(seat),
            deeds=", ".join(_deed(event, scene.say) for event in events),
        )
        for seat, events in groupby(scene.view.last_turn, lambda event: event.seat)
    )


def _deed(event: Event, say: Catalogue) -> str:
    if event.deed is Deed.MOVED and event.pyramid:
        return f"{pyramid_name(event.pyramid, say)} {event.move}"
    return say(f"twinwin-{event.deed.value}")
