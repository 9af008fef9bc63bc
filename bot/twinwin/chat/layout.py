"""Twin Win's table and its reminders."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from bot.engines.protocol import Ending, Seat
from bot.engines.twinwin.board import legal_moves
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.state import Options, Pace, View
from bot.players.review import Review
from bot.render.replay import animate
from bot.store.records.statistics import Record
from bot.twinwin import pictures
from bot.twinwin.chat import review as twinwin_review
from bot.twinwin.chat import status as words
from bot.twinwin.chat.buttons import claim_row, keypad, top_rows
from bot.twinwin.chat.goals import direct_messages
from bot.twinwin.chat.status import TwinWinScene
from bot.twinwin.computer.review import Turn
from bot.twinwin.words import draw_news, how_it_ended, introduction, is_last_chance, last_turn, title
from bot.ui.layouts.scene import SideMessage
from bot.ui.screen import Block, Screen, lines
from bot.words.catalogue import Catalogue


class TwinWinLayout:
    """The `Layout` of Twin Win."""

    lesson: str | None = TWIN_WIN_LESSON.name

    def title(self, options: Options, say: Catalogue) -> str:
        return title(options, say)

    def introduction(self, options: Options, say: Catalogue) -> str:
        return introduction(options, say)

    def playing(self, scene: TwinWinScene) -> list[Block]:
        """A chat shows a message's foot, so the board and moves come last, next to any private goals."""
        view, say = scene.view, scene.say
        return [
            lines(
                scene.heading(self.title(scene.options, say)),
                words.players(scene),
                say("twinwin-first-turn") if view.turns_played < len(view.players) else None,
                "-# " + last_turn(scene) if view.history else None,
                draw_news(scene),
            ),
            *top_rows(scene),
            words.status(scene),
            claim_row(scene),
            pictures.table_picture(view, say),
            *keypad(scene),
        ]

    def ended(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        by_forfeit = view.result and view.result.ending is Ending.FORFEIT
        return [
            pictures.table_picture(view, say),
            lines(
                "-# " + last_turn(scene) if view.history and not by_forfeit else None,
                how_it_ended(scene),
                *(f"-# {words.held(scene, seat)}" for seat in range(len(view.players))),
            ),
        ]

    def side_messages(self, scene: TwinWinScene) -> dict[str, SideMessage]:
        view = scene.view
        if not view.goals or scene.private:
            return {}
        messages = direct_messages(scene)
        # A pause stops the turn's clock, which starts afresh afterwards.
        if (
            view.viewer == view.turn
            and "turn" in scene.deadlines
            and (view.reminded or view.pace is Pace.RELAXED)
        ):
            messages[f"turn-{view.turns_played}"] = _reminder(scene)
        return messages

    def description(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        on_turn = view.viewer == view.turn and not view.pause
        moves = words.as_typed(*sorted(legal_moves(view.board), key=str))
        return [
            lines(words.players(scene), last_turn(scene), draw_news(scene), words.status(scene)),
            pictures.table_picture(view, say),
            *([pictures.goals_picture(view.goals, say)] if view.goals else []),
            *([say("twinwin-your-moves", moves=moves)] if on_turn else []),
        ]

    def reviewed(
        self, scene: TwinWinScene, review: Review[Turn], index: int, reader: Seat | None
    ) -> list[Block]:
        return twinwin_review.blocks(scene, review, index, reader)

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        return []

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        # Reminders and passes change nothing that a replay shows.
        steps = [list(same)[-1] for _, same in groupby(views, lambda view: (len(view.history), view.result))]
        return animate(steps, partial(pictures.board_frame, say=say))


def _reminder(scene: TwinWinScene) -> SideMessage:
    seat = scene.view.turn
    reminder = "twinwin-last-reminder" if is_last_chance(scene.view) else "twinwin-reminder"
    text = scene.say(reminder, player=scene.player(seat), countdown=scene.countdown("turn"))
    user_id = scene.seats[seat].user_id
    return SideMessage(Screen([text], pings=[user_id] if user_id else []))
