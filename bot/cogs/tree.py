"""The command tree: its translations, its registration, and the answer to a command that fails early."""

import hashlib
import json
import logging
from enum import StrEnum
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.store.key_values import KeyValueStore
from bot.ui.responder import Responder
from bot.words.catalogue import ENGLISH, catalogue, language_of

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
IN_SERVERS: dict[str, Any] = {
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=False),
    "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
}
"""The arguments for a command group that works only in servers that have the bot."""


def text(message_id: str) -> app_commands.locale_str:
    """A translatable description or choice name. Command and option names stay English everywhere."""
    return app_commands.locale_str(catalogue()(message_id), message_id=message_id)


def choices(prefix: str, values: type[StrEnum]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{each.value}"), value=each.value) for each in values]


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        message_id = string.extras.get("message_id")
        if message_id is None or language_of(locale.value) == ENGLISH:
            return None
        return catalogue(locale.value)(message_id)


class Tree(app_commands.CommandTree[Any]):
    responder: Responder

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.responder.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answers a command that never reached its handler, such as one from an older registration."""
        async with self.responder.answering(interaction):
            raise error

    async def definitions(self) -> list[dict[str, Any]]:
        return [
            await command.get_translated_payload(self, CatalogueTranslator())
            for command in self.get_commands()
        ]

    async def is_registered(self, stored: KeyValueStore) -> bool:
        """Whether Discord has these very commands."""
        if await stored.get(self._key) != await self._digest():
            return False
        registered = {each["name"] for each in await self._registered() if each["type"] != _ENTRY_POINT}
        return registered == {command.name for command in self.get_commands()}

    async def register(self, stored: KeyValueStore) -> None:
        """Sends the commands to Discord if they have changed. Discord limits how often that may be done."""
        if not await self.is_registered(stored):
            # Discord makes an Entry Point for an app with Activities, and refuses a list that leaves it out.
            entry_points = [each for each in await self._registered() if each["type"] == _ENTRY_POINT]
            await self._request("PUT", json=[*await self.definitions(), *entry_points])
            log.info("Registered %d commands", len(self.get_commands()))
            await stored.put(self._key, await self._digest())

    async def _registered(self) -> list[dict[str, Any]]:
        return list(await self._request("GET", params={"with_localizations": "true"}))

    async def _request(self, method: str, **details: Any) -> Any:
        route = Route(
            method, "/applications/{application_id}/commands", application_id=self.client.application_id
        )
        return await self.responder.outbox.request(lambda: self.client.http.request(route, **details))

    @property
    def _key(self) -> str:
        return f"commands:{self.client.application_id}"

    async def _digest(self) -> str:
        return hashlib.sha256(json.dumps(await self.definitions(), sort_keys=True).encode()).hexdigest()
