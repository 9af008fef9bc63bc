"""simcord's preview page, fitted for a game that goes on by itself.

The page was made to show a test one step at a time, and has no public way to change that. This is the only
module that reaches into its private parts, and the reason why simcord is pinned to one minor version.
"""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

from discord import ComponentType
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.catalogue import catalogue
from bot.demo.server import GAMES, DemoServer

_FOLLOW_SECONDS = 0.05
_REMEMBERED_SIGHTS = 64
_PLAIN_CONTROLS = (ComponentType.button.value, ComponentType.string_select.value)


class LivePage(Preview):
    """The demo's page. It passes a browser's presses to the bot, and shows what the bot posts."""

    def __init__(self, demo: DemoServer, port: int) -> None:
        super().__init__(
            demo.env,
            demo.channel,
            demo.members,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._demo = demo
        self._visited = asyncio.Event()
        self._turn = asyncio.Lock()
        """simcord refuses operations that overlap, so they queue here."""
        self._requests_shown = 0
        self._sights: OrderedDict[tuple[str, int], dict[str, dict[str, Any]]] = OrderedDict()
        """The controls that each browser tab has been shown, by its revision."""

    async def follow(self) -> None:
        """Deal the first game once somebody is looking, and then show whatever the bot does unasked."""
        await self._visited.wait()
        async with self._turn:
            await self._demo.play_computer(self.viewers[0], GAMES[0])
        while True:
            async with self._turn:
                if self._active and len(self.env.http_requests) != self._requests_shown:
                    self._publish_message_pages(reason="refresh")
            await asyncio.sleep(_FOLLOW_SECONDS)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        self._visited.set()
        return super()._open_page(viewer_id, target_id)

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        self._requests_shown = len(self.env.http_requests)
        super()._publish_message_pages(reason=reason)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self.capture_time = datetime.now(UTC)
        super()._publish(page, reason=reason)
        self._sights[page.id, page.revision] = {
            control["control_key"]: control
            for message in page.snapshot["messages"].values()
            for control in walk_components(message["components"])
            if control["type"] in _PLAIN_CONTROLS and "custom_id" in control
        }
        if len(self._sights) > _REMEMBERED_SIGHTS:
            self._sights.popitem(last=False)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            match body:
                case {"kind": "new-game", "game": game, "viewer_id": viewer_id} if game in GAMES:
                    await self._demo.play_computer(self._viewer(viewer_id), game)
                    return {}
                case {"kind": "command", "line": str(line), "viewer_id": viewer_id}:
                    await self._demo.run_command(self._viewer(viewer_id), line)
                    return {}
                case {"kind": "close-table"}:
                    await self._demo.close_table()
                    return {}
                case {"kind": "dismiss", "message_id": message_id, "viewer_id": viewer_id}:
                    self._dismiss(self._target_id(message_id, self._viewer(viewer_id)))
                    return {}
                case {"published_revision": int(seen)}:
                    # A tab is up to half a second behind, and simcord would drop what it sends meanwhile.
                    current = self._get_page(context_id).revision
                    body = {**body, "published_revision": current, "seen_revision": seen}
            return await super()._action(context_id, body)

    def _dismiss(self, message_id: int | None) -> None:
        if message_id and self.env.backend.get_message(self.channel.id, message_id).is_ephemeral:
            self.env.backend.delete_message(self.channel.id, message_id)
            self._publish_message_pages()

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """As on Discord, a press is of the control that was seen, and the bot says if that is outdated."""
        sight = self._sights.get((page.id, body.get("seen_revision", 0)), {})
        control = sight.get(str(body.get("control_key"))) if kind in ("click", "select") else None
        if control is None:
            return super()._prepare_action(page, kind, body)
        message = self._target_message(page, self._target_id(body["target_id"], page.viewer))
        pressed = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if kind == "select":
            pressed["values"] = self._select_values(
                page, None, body.get("values"), None, component_override=control
            )

        async def press(action: _Action, cursor: int) -> dict[str, Any]:
            interaction = _component_interaction(page.viewer, message, pressed)
            return await self._run_interaction_action(page, action, cursor, interaction, republish_all=True)

        return press

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        """Every picture is the bot's own, so none need wait for a new process to inspect it."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


class _Server(PreviewServer):
    """Adds the demo's script and styles to simcord's."""

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += _script()
        elif request.path == "/preview.css":
            response.text += _read("page.css")
        return response


def _read(name: str) -> str:
    return files("bot.demo").joinpath(name).read_text(encoding="utf-8")


def _script() -> str:
    say = catalogue()
    words = {
        "title": say("demo-title"),
        "newGame": say("demo-new-game"),
        "games": {game: say(f"game-{game}") for game in GAMES},
        "closeTable": say("demo-close-table"),
        "tip": say("demo-tip"),
        "notACommand": say("demo-not-a-command"),
        "dismiss": say("demo-dismiss"),
    }
    return f"\n{{ const words = {json.dumps(words)};\n{_read('page.js')} }}\n"
