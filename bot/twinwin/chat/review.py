"""A step of a Twin Win review: the goals, what was played, any remarks, and the chart."""

from bot.engines.pieces import Move
from bot.engines.protocol import Seat
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.state import margin
from bot.players.review import Review
from bot.twinwin.chat.move_list import move_list
from bot.twinwin.chat.status import TwinWinScene
from bot.twinwin.computer.distances import FAR
from bot.twinwin.computer.review import Mark, MarkKind, Turn
from bot.twinwin.pictures.chart import Series, distance_chart
from bot.twinwin.pictures.goals import goal_name
from bot.twinwin.pictures.table import study_picture
from bot.twinwin.words import deeds, how_it_ended, sudden_death_news
from bot.ui import wording
from bot.ui.screen import TEXT_LIMIT, Block, Button, Row, lines
from bot.words import phrases
from bot.words.phrases import seat_label

_SIGNS = {
    MarkKind.MISSED_WIN: "🎯",
    MarkKind.ALLOWED_WIN: "⚠️",
    MarkKind.NO_SAFE_TURN: "⚠️",
    MarkKind.UNCLAIMED: "💤",
    MarkKind.WON: "🏆",
}


def review_step(scene: TwinWinScene, review: Review[Turn], index: int, reader: Seat | None) -> list[Block]:
    say, turn = scene.say, review.steps[index]
    state, is_last = turn.state, index == len(review.steps) - 1
    better: tuple[Move, ...] = () if is_last else next((mark.moves for mark in turn.marks if mark.moves), ())
    if is_last:
        heading, played, caption = say("review-end"), None, None
    else:
        heading = say(
            "review-turn", turn=state.turns_played + 1, turns=review.steps[-2].state.turns_played + 1
        )
        played = (
            say("twinwin-did", player=_named(scene, state.turn), deeds=deeds(state.history, scene))
            if state.history
            else None
        )
        caption = say("picture-better" if better else "picture-played")
    sentences = [f"{_SIGNS[mark.kind]} {_sentence(scene, mark, reader)}" for mark in turn.marks]
    text = lines(
        f"### {heading}",
        "-# " + say("review-distances"),
        *(f"-# {_goals(scene, turn, seat)}" for seat, player in enumerate(state.players) if player.goals),
        sudden_death_news(state, say) if margin(state, 1) and not is_last else None,
        played,
        how_it_ended(scene) if is_last and not scene.view.winning_formation else None,
        *(sentences or ([say("review-no-mistake")] if is_last else [])),
    )
    again = Button(say("button-try"), scene.tag("review.try", index, on_table=False), enabled=not is_last)
    board = study_picture(TWIN_WIN.view(state, None), say, better, caption)
    moves = move_list(scene.view, say, TEXT_LIMIT - len(text), None if is_last else state.turns_played)
    return [*moves, text, board, distance_chart(_series(review), index, say), Row([again])]


def _series(review: Review[Turn]) -> Series:
    by_seat = zip(*(turn.distances for turn in review.steps), strict=True)
    return tuple(tuple(min(each, default=None) for each in seat) for seat in by_seat)


def _named(scene: TwinWinScene, seat: Seat) -> str:
    return f"**{seat_label(seat, scene.say)}** {wording.name(scene.seats[seat], scene.say)}"


def _goals(scene: TwinWinScene, turn: Turn, seat: Seat) -> str:
    """A seat's goals, each with the number of moves that it needs."""
    goals = (
        f"{goal_name(goal, scene.say)} ({distance}{'+' if distance == FAR else ''})"
        for goal, distance in zip(turn.state.players[seat].goals, turn.distances[seat], strict=True)
    )
    return scene.say("twinwin-did", player=_named(scene, seat), deeds=", ".join(goals))


def _sentence(scene: TwinWinScene, mark: Mark, reader: Seat | None) -> str:
    say, sitter = scene.say, scene.seats[mark.seat]
    details: dict[str, str | int] = {
        "turn": mark.turn + 1,
        "who": "you" if mark.seat == reader else "other",
        "player": scene.player(mark.seat) if sitter.level else wording.name(sitter, say),
        "goal": goal_name(mark.goal, say),
        "moves": phrases.moves(mark.moves),
        "distance": mark.distance,
        "reach": mark.reach,
    }
    text = say(f"review-{mark.kind.value}{'-by-swap' if mark.by_swap else ''}", **details)
    if mark.kind is MarkKind.ALLOWED_WIN:
        return f"{text} {say('review-safe-turn' if len(mark.moves) > 1 else 'review-safe-move', **details)}"
    return text
