"""A lesson: one instruction above the real board and the real buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from discord import ButtonStyle
from PIL.Image import Image

from bot.engines.lesson import LessonOptions, LessonView
from bot.engines.twinwin import puzzle
from bot.render.replay import animate
from bot.store.records.statistics import Record
from bot.triovision import pictures as triovision_pictures
from bot.triovision.chat import layout as triovision
from bot.triovision.chat import status as triovision_words
from bot.triovision.words import hint, news
from bot.twinwin import pictures as twinwin_pictures
from bot.twinwin.chat import buttons as twinwin_buttons
from bot.ui.layouts.scene import Scene, SideMessage
from bot.ui.screen import Block, Button, Row, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

LessonScene = Scene[LessonView, LessonOptions]


@dataclass(slots=True)
class LessonLayout:
    """The `Layout` of a lesson, built from the pictures and controls of the game that it teaches."""

    game: str
    pictures: Callable[[LessonScene], list[Block]]
    controls: Callable[[Scene[Any, Any]], Sequence[Block]]
    frame: Callable[[Any, Catalogue], Image]
    lesson: str | None = None

    def title(self, options: LessonOptions, say: Catalogue) -> str:
        return say(f"lesson-{self.game}-title")

    def introduction(self, options: LessonOptions, say: Catalogue) -> str:
        return say("tutorial-choose")

    def playing(self, scene: LessonScene) -> list[Block]:
        view, say = scene.view, scene.say
        if view.solved:
            last = view.step == view.steps
            onward = Button(
                say("button-finish" if last else "button-next"),
                scene.tag("next", dated=True),
                ButtonStyle.success,
            )
            praise = "✅ " + say(f"lesson-{self.game}-{view.step}-done")
            return [self._heading(scene), *self.pictures(scene), praise, Row([onward])]
        return [*self.description(scene), *self.controls(inside(scene))]

    def ended(self, scene: LessonScene) -> list[Block]:
        play = Button(scene.say("button-play-computer"), Tag(f"{self.game}.first-game"), ButtonStyle.success)
        return [scene.say(f"lesson-{self.game}-end"), Row([play])]

    def side_messages(self, scene: LessonScene) -> dict[str, SideMessage]:
        return {}

    def description(self, scene: LessonScene) -> list[Block]:
        view, say = scene.view, scene.say
        task = lines(say("lesson-again") if view.again else None, say(f"lesson-{self.game}-{view.step}"))
        return [self._heading(scene), task, *self.pictures(scene)]

    def figures(self, record: Record, say: Catalogue) -> list[str]:
        return []

    def animate(self, views: Sequence[LessonView], say: Catalogue) -> bytes:
        return animate([view.inner for view in views], lambda view: self.frame(view, say))

    def _heading(self, scene: LessonScene) -> str:
        title = self.title(scene.options, scene.say)
        return "### " + scene.say(
            "lesson-step", title=scene.name(title), step=scene.view.step, steps=scene.view.steps
        )


def inside(scene: Scene[Any, Any]) -> Scene[Any, Any]:
    """The scene of the game inside a lesson or a puzzle; any other scene as it is."""
    return (
        replace(scene, view=scene.view.inner) if isinstance(scene.view, LessonView | puzzle.View) else scene
    )


def _twinwin_pictures(scene: LessonScene) -> list[Block]:
    view, say = scene.view.inner, scene.say
    goals_matter = scene.view.step > 1 and not view.result
    goals = [twinwin_pictures.goals_strip(view.goals, say)] if goals_matter else []
    return [*goals, twinwin_pictures.table_picture(view, say)]


def _twinwin_controls(scene: Scene[Any, Any]) -> list[Row]:
    return twinwin_buttons.keypad(scene) or [twinwin_buttons.claim_row(scene)]


def _triovision_pictures(scene: LessonScene) -> list[Block]:
    return [triovision_pictures.table_picture(scene.view.inner, scene.say)]


def _triovision_controls(scene: triovision_words.TriovisionScene) -> list[Block]:
    doing = triovision_words.status(scene) if scene.view.attempt else hint(scene)
    words = lines(news(scene), doing)
    return [*([words] if words else []), *triovision.controls(scene)]


TWIN_WIN_LESSON_LAYOUT = LessonLayout(
    "twinwin", _twinwin_pictures, _twinwin_controls, twinwin_pictures.board_frame
)
TRIOVISION_LESSON_LAYOUT = LessonLayout(
    "triovision", _triovision_pictures, _triovision_controls, triovision_pictures.frame
)
