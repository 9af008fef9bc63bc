"""`/help` and `/tutorial`."""

from bot.cogs.base import action_button, command, on_press
from bot.cogs.opening import OpeningCog
from bot.engines.lesson import LessonOptions, Next
from bot.tables.acting.private import open_private
from bot.tables.requests import Opening
from bot.ui.answer import Answer
from bot.ui.layouts import help_pages
from bot.ui.private_notes import Topic
from bot.ui.tags import Tag


class LearningCog(OpeningCog):
    @command()
    async def help(self, answer: Answer) -> None:
        application = answer.interaction.client.application
        terms_url = application.terms_of_service_url if application else None
        await answer.privately(help_pages.rules_screen(self.screens.layouts, answer.say, terms_url))

    @command()
    async def tutorial(self, answer: Answer) -> None:
        await answer.privately(help_pages.tutorial_screen(self.screens.layouts.values(), answer.say))

    @on_press("learn", once=True)
    async def press_learn(self, answer: Answer, tag: Tag) -> None:
        screen = help_pages.tutorial_screen(self.screens.layouts.values(), answer.say)
        await self.responder.notes.show(answer, screen, Topic.MENU)

    press_next = action_button("next", lambda _: Next())

    @on_press("commands")
    async def press_commands(self, answer: Answer, tag: Tag) -> None:
        await answer.privately(answer.say("help-commands", live="on" if self.screens.live_games else "off"))

    @on_press("tutorial", once=True)
    async def press_tutorial(self, answer: Answer, tag: Tag) -> None:
        opening = Opening(tag.argument, LessonOptions(), await self.venue(answer, private=True))
        await self.responder.show(await open_private(self.tables, answer.press, opening), answer)
