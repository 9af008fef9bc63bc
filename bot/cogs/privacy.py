"""**Privacy** in `/help`, the download of one's own data, and `/forgetme`."""

import asyncio
from contextlib import suppress

from bot.cogs.base import BaseCog, command, on_press
from bot.store.database.connection import StoreUnavailable
from bot.ui.answer import Answer
from bot.ui.layouts import privacy
from bot.ui.screen import Screen
from bot.ui.tags import Tag
from bot.ui.transport.failures import FAILURES

_WATCH_SECONDS = 2
_LONGEST_WATCH_SECONDS = 14 * 60
"""An interaction's message can be edited for 15 minutes."""


class PrivacyCog(BaseCog):
    @on_press("privacy")
    async def press_privacy(self, answer: Answer, tag: Tag) -> None:
        application = answer.interaction.client.application
        await answer.privately(privacy.privacy_screen(application, answer.say))

    @on_press("export-me", once=True)
    async def press_download(self, answer: Answer, tag: Tag) -> None:
        with self.tables.heavy_work_for(answer.press.user_id):
            await answer.expect_reply()
            exported = await self.community.export(answer.press.user_id)
            await answer.privately(await asyncio.to_thread(privacy.download_screen, exported, answer.say))

    @command()
    async def forgetme(self, answer: Answer) -> None:
        await answer.privately(privacy.forget_screen(answer.say))

    @on_press("keep-me")
    async def press_keep(self, answer: Answer, tag: Tag) -> None:
        await answer.in_place(Screen([answer.say("forget-cancelled")]))

    @on_press("forget")
    async def press_forget(self, answer: Answer, tag: Tag) -> None:
        user_id, forgetting = answer.press.user_id, self.community.forgetting
        with self.tables.heavy_work_for(user_id):
            await forgetting.request(user_id)
            await answer.in_place(privacy.forgetting_screen(False, answer.say))
            if await forgetting.begin(user_id) and await forgetting.is_done(user_id):
                await answer.in_place(privacy.forgetting_screen(True, answer.say))
            else:
                self._tell_when_done(answer)

    @on_press("forget.check")
    async def press_check(self, answer: Answer, tag: Tag) -> None:
        """For when a restart has ended the watch."""
        is_done = await self.community.forgetting.is_done(answer.press.user_id)
        await answer.in_place(privacy.forgetting_screen(is_done, answer.say))

    def _tell_when_done(self, answer: Answer) -> None:
        """It asks the store, since the job may run in another process."""

        async def check() -> None:
            with suppress(StoreUnavailable, *FAILURES):
                if await self.community.forgetting.is_done(answer.press.user_id):
                    await answer.in_place(privacy.forgetting_screen(True, answer.say))
                elif self.tables.clock.now() < answer.press.at + _LONGEST_WATCH_SECONDS:
                    self._tell_when_done(answer)

        self.tables.clock.call_later(_WATCH_SECONDS, lambda: self.tables.spawn(check()))
