"""Twin Win's table and its reminders."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from bot.engines.protocol import Ending
from bot.engines.twinwin.board import legal_moves
from bot.engines.twinwin.engine import TWIN_WIN
from bot.engines.twinwin.lesson import TWIN_WIN_LESSON
from bot.engines.twinwin.state import Options, Pace, View
from bot.render.replay import animate
from bot.twinwin import words
from bot.twinwin.chat import status
from bot.twinwin.chat.buttons import claim_row, keypad, offer_rows, top_rows
from bot.twinwin.chat.goals import direct_messages
from bot.twinwin.chat.move_list import move_list
from bot.twinwin.chat.review import review_step
from bot.twinwin.chat.status import TwinWinScene
from bot.twinwin.pictures.goals import goals_picture, goals_strip
from bot.twinwin.pictures.table import board_frame, table_picture
from bot.ui.layouts.lessons import LessonLayout, LessonScene
from bot.ui.layouts.scene import Layout, SideMessage, Start
from bot.ui.screen import TEXT_LIMIT, Block, Row, Screen, lines
from bot.words.catalogue import Catalogue


class TwinWinLayout(Layout[View, Options]):
    lesson = TWIN_WIN_LESSON.name
    title = staticmethod(words.title)
    introduction = staticmethod(words.introduction)
    reviewed = staticmethod(review_step)
    is_last_chance = staticmethod(words.is_last_chance)
    cover = staticmethod(board_frame)
    starts = (
        Start("computer", Options(), against_computer=True),
        Start("live", Options(), challenges=True),
        Start("blitz", Options(Pace.BLITZ), challenges=True),
        Start("relaxed", Options(Pace.RELAXED), challenges=True),
    )

    def playing(self, scene: TwinWinScene) -> list[Block]:
        """A chat shows a message's end, and private notes follow it. So what matters most comes last."""
        view, say = scene.view, scene.say
        claims, sudden_death = claim_row(scene), words.sudden_death_news(view, say)
        is_near = words.is_sudden_death_near(view)
        return [
            lines(
                scene.heading(self.title(scene.options, say)),
                status.players(scene),
                _first_round_help(view, say) if view.turns_played < len(view.players) else None,
                words.draw_warning(scene),
                None if is_near else sudden_death,
            ),
            *top_rows(scene),
            *(["-# " + words.last_turn(scene)] if view.history else []),
            *([] if view.pause else [claims]),
            table_picture(view, say),
            lines(
                sudden_death if is_near else None,
                status.status(scene),
                scene.absences(),
                words.draw_offer(scene),
            ),
            *offer_rows(scene),
            *([claims] if view.pause else keypad(scene)),
        ]

    def ended(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        by_forfeit = view.result and view.result.ending is Ending.FORFEIT
        last_turn = "-# " + words.last_turn(scene) if view.history and not by_forfeit else None
        return [
            # The picture shows the goals too, so their names need not be in view on a phone.
            lines(*(f"-# {status.held(scene, seat)}" for seat in range(len(view.players)))),
            table_picture(view, say),
            *([text] if (text := lines(last_turn, words.how_it_ended(scene))) else []),
        ]

    def side_messages(self, scene: TwinWinScene) -> dict[str, SideMessage]:
        view = scene.view
        if not view.goals or scene.private:
            return {}
        messages = direct_messages(scene)
        # A pause stops the turn's clock, which starts afresh afterwards.
        if view.viewer == view.turn and "turn" in scene.deadlines and view.reminded:
            messages[f"turn-{view.turns_played}"] = _reminder(scene)
        return messages

    def description(self, scene: TwinWinScene) -> list[Block]:
        view, say = scene.view, scene.say
        on_turn = view.viewer == view.turn and not view.pause
        moves = status.as_typed(*sorted(legal_moves(view.board), key=str))
        described: list[Block] = [
            lines(
                status.players(scene),
                words.last_turn(scene),
                words.draw_news(scene),
                words.sudden_death_news(view, say),
                status.status(scene),
                scene.absences(),
            ),
            table_picture(view, say),
            *([goals_picture(view.goals, say)] if view.goals else []),
            *([say("twinwin-your-moves", moves=moves)] if on_turn else []),
        ]
        return [*described, *move_list(view, say, TEXT_LIMIT - Screen(described).in_words().text_length)]

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        # Reminders and passes change nothing that a replay shows.
        steps = [list(same)[-1] for _, same in groupby(views, lambda view: (len(view.history), view.result))]
        return animate(steps, partial(board_frame, say=say))


def _first_round_help(view: View, say: Catalogue) -> str:
    """It repeats the lobby's rule for sudden death, since not every game has a lobby."""
    rule = words.sudden_death_rule(say, view.sudden_death) if view.sudden_death else None
    return lines(say("twinwin-first-turn"), rule)


def _reminder(scene: TwinWinScene) -> SideMessage:
    seat = scene.view.turn
    reminder = "twinwin-last-reminder" if words.is_last_chance(scene.view) else "twinwin-reminder"
    text = scene.say(reminder, player=scene.player(seat), countdown=scene.countdown("turn"))
    user_id = scene.seats[seat].user_id
    return SideMessage(Screen([text], pings=[user_id] if user_id else []))


def _lesson_pictures(scene: LessonScene) -> list[Block]:
    view, say = scene.view.inner, scene.say
    goals_matter = scene.view.step > 1 and not view.result
    goals = [goals_strip(view.goals, say)] if goals_matter else []
    return [*goals, table_picture(view, say)]


def _lesson_controls(scene: TwinWinScene) -> list[Row]:
    return keypad(scene) or [claim_row(scene)]


LESSON_LAYOUT = LessonLayout(TWIN_WIN.name, _lesson_pictures, _lesson_controls, board_frame)
