"""A puzzle: its task above the real board and buttons, and then why the answer was right or wrong."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engines.protocol import Ending
from bot.engines.twinwin.puzzle import RIVAL, Kind, Options, View
from bot.render.picture import Picture
from bot.render.replay import animate
from bot.tables.text.players import puzzle_standing
from bot.twinwin.chat.buttons import moves_between
from bot.twinwin.chat.status import inner_scene
from bot.twinwin.pictures.goals import goal_name, goals_strip
from bot.twinwin.pictures.table import board_frame, study_picture
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, lines
from bot.ui.tags import Tag
from bot.words import phrases
from bot.words.catalogue import Catalogue
from bot.words.phrases import seat_label

PuzzleScene = Scene[View, Options]


class PuzzleLayout(Layout[View, Options]):
    play_button = "button-puzzle", Tag("puzzle.new")

    def title(self, options: Options, say: Catalogue) -> str:
        return say("puzzle-title")

    def introduction(self, options: Options, say: Catalogue) -> str:
        return say("command-puzzle")

    def playing(self, scene: PuzzleScene) -> list[Block]:
        hint = Button(scene.say("button-hint"), scene.tag("puzzle.hint"))
        give_up = Button(scene.say("button-give-up"), scene.tag("puzzle.give-up"))
        task, *pictures = self.description(scene)
        price = [] if scene.view.hint else ["-# " + scene.say("puzzle-price")]  # A hint needs the room.
        return [*pictures, task, *moves_between(inner_scene(scene), hint, give_up), *price]

    def ended(self, scene: PuzzleScene) -> list[Block]:
        view, say, solver = scene.view, scene.say, scene.summary.solver
        onward = Button(
            say("button-next"), scene.tag("puzzle.next", scene.options.kind or ""), ButtonStyle.success
        )
        if view.ending is Ending.ABANDONED:
            return [Row([onward])]
        return [
            "-# " + _task(view, say),
            _board(view, say),
            lines(
                _verdict(view, say),
                "-# " + puzzle_standing(solver, say, with_change=True) if solver else None,
            ),
            Row([onward]),
        ]

    def description(self, scene: PuzzleScene) -> list[Block]:
        view, say = scene.view, scene.say
        text = lines(
            f"🔒 {_task(view, say)}",
            "-# " + say("puzzle-so-far", moves=phrases.moves(view.moves)) if view.moves else None,
            say("puzzle-taken-back", move=str(view.taken_back)) if view.taken_back else None,
            say("puzzle-hint", space=view.hint) if view.hint else None,
        )
        return [text, goals_strip(view.goals, say), _board(view, say)]

    def animate(self, views: Sequence[View], say: Catalogue) -> bytes:
        return animate([view.inner for view in views], lambda view: board_frame(view, say))


def _task(view: View, say: Catalogue) -> str:
    if view.kind is Kind.BUILD:
        return say("puzzle-build", goal=goal_name(view.goals[0], say), moves=view.length)
    return say(
        "puzzle-defend",
        rival=seat_label(RIVAL, say),
        goals=say.join(goal_name(each, say) for each in view.goals),
    )


def _board(view: View, say: Catalogue) -> Picture:
    """The final board. After a failure it shows the solution, or how the rival beat the defence."""
    if view.ending is Ending.WON:
        return study_picture(view.inner, say, caption=say("picture-solved"))
    if view.solution and (view.kind is Kind.BUILD or not view.moves):
        return study_picture(view.inner, say, view.solution, say("picture-better"))
    return study_picture(view.inner, say)


def _verdict(view: View, say: Catalogue) -> str:
    if view.ending is Ending.WON:
        return say("puzzle-solved", moves=phrases.moves(view.moves))
    left, formation = view.length - len(view.moves), view.inner.winning_formation
    why = None
    if view.wrong:
        why = say("puzzle-no-nearer", move=str(view.wrong), needed=left, left=left - 1)
    elif formation:
        details = {
            "moves": phrases.moves(view.moves),
            "goal": goal_name(formation.goal, say),
            "rival": seat_label(RIVAL, say),
        }
        why = (
            say("puzzle-beaten", reply=phrases.moves(view.reply), **details)
            if view.reply
            else say("puzzle-gift", **details)
        )
    return lines(why, say(f"puzzle-{view.kind.value}-solution", moves=phrases.moves(view.solution)))
