"""A lesson: an explanation, the pictures of the game that it teaches, and a task above its buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from discord import ButtonStyle
from PIL.Image import Image

from bot.engines.lesson import LessonOptions, LessonView
from bot.render.replay import animate
from bot.ui.layouts.scene import Layout, Scene
from bot.ui.screen import Block, Button, Row, lines
from bot.ui.tags import Tag
from bot.words.catalogue import Catalogue

LessonScene = Scene[LessonView, LessonOptions]


@dataclass(slots=True)
class LessonLayout(Layout[LessonView, LessonOptions]):
    game: str
    pictures: Callable[[LessonScene], list[Block]]
    controls: Callable[[Scene[Any, Any]], Sequence[Block]]
    frame: Callable[[Any, Catalogue], Image]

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
        return [*self.description(scene), *self.controls(replace(scene, view=view.inner))]

    def ended(self, scene: LessonScene) -> list[Block]:
        play = Button(scene.say("button-play-computer"), Tag(f"{self.game}.first-game"), ButtonStyle.success)
        return [scene.say(f"lesson-{self.game}-end"), Row([play])]

    def description(self, scene: LessonScene) -> list[Block]:
        view, say = scene.view, scene.say
        # A text's last line is its task, which must stay in view with the buttons.
        explanation, _, task = say(f"lesson-{self.game}-{view.step}").rpartition("\n")
        again = say("lesson-again") if view.again else None
        return [lines(self._heading(scene), explanation), *self.pictures(scene), lines(again, task)]

    def animate(self, views: Sequence[LessonView], say: Catalogue) -> bytes:
        return animate([view.inner for view in views], lambda view: self.frame(view, say))

    def _heading(self, scene: LessonScene) -> str:
        title = self.title(scene.options, scene.say)
        return "### " + scene.say(
            "lesson-step", title=scene.name(title), step=scene.view.step, steps=scene.view.steps
        )
