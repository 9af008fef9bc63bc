"""`/preferences`."""

import asyncio

import discord
from discord import app_commands

from bot.cogs import typed
from bot.cogs.base import BaseCog, command, on_press
from bot.cogs.tree import choices
from bot.community.preferences import DAYS_AT_A_TIME
from bot.community.time_zones import NO_TIME_ZONE, zones_like
from bot.store.people.preferences import Notify
from bot.ui.answer import Answer
from bot.ui.layouts.preferences import preferences_screen
from bot.ui.screen import MENU_SIZE, Screen
from bot.ui.tags import Tag
from bot.words.catalogue import catalogue

Days = app_commands.Range[int, 0, DAYS_AT_A_TIME]


class PreferencesCog(BaseCog):
    @command()
    @app_commands.choices(notify=choices("choice-notify", Notify))
    async def preferences(
        self,
        answer: Answer,
        notify: str | None = None,
        away_days: Days | None = None,
        timezone: typed.Text | None = None,
    ) -> None:
        if (notify, away_days, timezone) != (None, None, None):
            way = Notify(notify) if notify else None
            await self.community.preferences.change(answer.press.user_id, way, away_days, timezone)
        await answer.privately(await self._panel(answer))

    @preferences.autocomplete("timezone")
    async def suggest_zones(
        self, interaction: discord.Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        return await zone_choices(interaction, current)

    @on_press("preferences.notify")
    async def press_notify(self, answer: Answer, tag: Tag) -> None:
        await self.community.preferences.change(answer.press.user_id, notify=Notify(tag.argument))
        await answer.in_place(await self._panel(answer))

    @on_press("preferences.back")
    async def press_back(self, answer: Answer, tag: Tag) -> None:
        await self.community.preferences.change(answer.press.user_id, away_days=0)
        await answer.in_place(await self._panel(answer))

    async def _panel(self, answer: Answer) -> Screen:
        service, user_id = self.community.preferences, answer.press.user_id
        return preferences_screen(await service.of(user_id), await service.days_left(user_id), answer.say)


async def zone_choices(interaction: discord.Interaction, current: str) -> list[app_commands.Choice[str]]:
    zones = {zone: zone for zone in (await asyncio.to_thread(zones_like, current))[: MENU_SIZE - 1]}
    zones[NO_TIME_ZONE] = catalogue(interaction.locale.value)("choice-no-time-zone")
    return [app_commands.Choice(name=name, value=value) for value, name in zones.items()]
