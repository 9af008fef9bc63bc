"""simcord's preview page, fitted for a game that goes on by itself.

The page was made to show a test one step at a time, and has no public way to change that. This module and
its scripts reach into its private parts, which is why simcord is pinned to one minor version.
"""

import asyncio
import json
import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import asdict
from importlib.resources import files
from itertools import count
from typing import Any

from discord import ComponentType, Locale, MessageFlags
from simcord import ChannelHandle, MemberActor, SetupError
from simcord.actors import _component_interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.command_line import Mistake
from bot.demo.server import GAMES, DemoServer
from bot.store.records.periods import DAY_SECONDS
from bot.words.catalogue import Catalogue, language_of

_FOLLOW_SECONDS = 0.05
_FOLLOWS_A_SWEEP = 40
_SILENT = MessageFlags.suppress_notifications.flag
_SCRIPTS = ("actions.js", "toolbar.js", "command_bar.js", "page.js")
_WORDS = """
    title new-game close-table tip viewing-as place more end earlier later only-you dismiss failed
    line send clear suggestions skip-day skip-to-event restart close-dms challenge
"""
"""The messages `demo-WORD` that the scripts show."""
_place: ContextVar[ChannelHandle] = ContextVar("place")
"""The channel of the browser tab whose action is being handled."""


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

    @property
    def channel(self) -> ChannelHandle:
        """The current tab's channel. simcord has one for all tabs, but here each can go to a thread or DM."""
        return _place.get(self._home)

    @channel.setter
    def channel(self, home: ChannelHandle) -> None:
        self._home = home

    async def follow(self) -> None:
        """Deal the first game once somebody is looking, and then show whatever the bot does unasked."""
        await self._visited.wait()
        async with self._turn:
            await self._demo.deal_opening_game(self.viewers[0])
        for step in count():
            async with self._turn:
                if step % _FOLLOWS_A_SWEEP == 0:
                    await self._demo.process.sweep()
                if self._active and len(self.env.http_requests) != self._requests_shown:
                    self._publish_message_pages(reason="refresh")
            await asyncio.sleep(_FOLLOW_SECONDS)

    def speak(self, accepted: str) -> Catalogue:
        """Takes the first language of a browser's `Accept-Language`, as Discord's app takes the phone's."""
        language = language_of(re.split("[,;]", accepted)[0])
        self.locale = next(each.value for each in Locale if each.value.startswith(language))
        self._demo.backend.locale = self.locale
        return self._demo.say

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        self._visited.set()
        return super()._open_page(viewer_id, target_id)

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        self._requests_shown = len(self.env.http_requests)
        for page in tuple(self._pages.values()):
            if page is not self._python:  # simcord's own page, for screenshots.
                self._publish(page, reason=reason)

    def _filter_dependencies(self, page: _Page, payload: dict[str, Any]) -> bool:
        """Skips checking at each poll what the viewer may still see, since every change is published anew."""
        return False

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        wall = self._demo.process.clock.wall
        self.capture_time = wall.now()
        super()._publish(page, reason=reason)
        page.snapshot["messageIndex"] = []  # Its list is hidden, and slow to draw.
        places = self._demo.places(self._viewer(page.viewer.id)).values()
        page.snapshot["places"] = [self._describe(place, page.viewer.id) for place in places]
        page.snapshot["skippedSeconds"] = wall.skipped
        page.snapshot["closedDms"] = page.viewer.id in self._demo.backend.closed_dms

    def _describe(self, place: ChannelHandle, viewer_id: int) -> dict[str, str]:
        """A place for the toolbar. Discord would notify the viewer of the message in `notifies`."""
        say, messages = self._demo.say, self.env.backend.messages.get(place.id, {})
        name = f"#{place.name}" if place.guild else say("demo-dm")
        notifying = (
            each.id
            for each in messages.values()
            if (viewer_id in each.ping_user_ids or not place.guild) and not each.flags & _SILENT
        )
        return {
            "id": str(place.id),
            "name": name,
            "kind": "mention" if place.guild else "direct",
            "newest": str(max(messages, default=0)),
            "notifies": str(max(notifying, default=0)),
            "notice": say("demo-new-mention", place=name) if place.guild else say("demo-new-dm"),
        }

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._get_page(context_id)
            member = self._viewer(page.viewer.id)
            before = self._demo.places(member)
            if body.get("kind") == "suggest":
                hint, found = await self._demo.suggest(member, str(body.get("line")), before[page.channel_id])
                return {"hint": hint, "suggestions": list(map(asdict, found))}
            token = _place.set(before[page.channel_id])
            try:
                receipt = await self._perform(page, member, body)
            except Mistake as mistake:
                return {"mistake": str(mistake), "line": mistake.line}
            finally:
                _place.reset(token)
            for place in self._demo.places(member).values():
                # The action has opened the member's game in a new thread. A tournament also opens empty ones.
                if place.id not in before and place.id in await self._demo.places_played_in(member):
                    self._go(page, member, place)
            if self._active:
                self._publish_message_pages()
            return receipt

    async def _perform(self, page: _Page, member: MemberActor, body: Mapping[str, Any]) -> dict[str, Any]:
        """Performs an action. The demo's own raise `SetupError` if they fail; simcord's return a receipt."""
        place = self.channel
        match body:
            case {"kind": "press", "message_id": message_id, "custom_id": str(custom_id)}:
                await self._press(page, message_id, custom_id)
            case {"kind": "go", "place_id": str(place_id)}:
                places = {str(each.id): each for each in self._demo.places(member).values()}
                self._go(page, member, places.get(place_id, place))
            case {"kind": "view-as", "member_id": member_id}:
                # Nobody else can see this DM.
                self._go(page, self._viewer(member_id), place if place.guild else self._home)
            case {"kind": "new-game", "game": game} if game in GAMES:
                await self._demo.play_computer(member, game, place)
            case {"kind": "line", "line": str(line)}:
                await self._demo.send(member, line, place)
            case {"kind": "close-table"}:
                await self._demo.close_table(place)
            case {"kind": "skip-day"}:
                await self._demo.process.skip(DAY_SECONDS)
            case {"kind": "skip-to-event"}:
                await self._demo.skip_to_event()
            case {"kind": "restart"}:
                await self._demo.process.restart()
            case {"kind": "dms", "closed": bool(closed)}:
                closed_dms = self._demo.backend.closed_dms
                (closed_dms.add if closed else closed_dms.discard)(member.id)
            case {"kind": "challenge", "member_id": member_id}:
                await self._demo.challenge(member, self._viewer(member_id), place)
                self._go(page, member, place if place.guild else self._home)
            case {"kind": "dismiss", "message_id": message_id}:
                message = self._target_message(page, self._target_id(message_id, page.viewer))
                if message.is_ephemeral:
                    self.env.backend.delete_message(place.id, message.id)
            case _:
                # A tab is up to half a second behind, and may have missed a receipt. simcord would refuse it.
                caught_up = {"published_revision": page.revision, "sequence": page.last_sequence + 1}
                return await super()._action(page.id, {**body, **caught_up})
        return {}

    async def _press(self, page: _Page, message_id: object, custom_id: str) -> None:
        """Presses a button even if it has gone from the message, as on Discord, and lets the bot judge."""
        message = self._target_message(page, self._target_id(message_id, page.viewer))
        if ".first-game|" in custom_id:
            await self._demo.close_table(self.channel)
        elif "|play.start|" in custom_id:
            await self._demo.close_table(self.channel, only_unplayed=True)
        pressed = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        if not (await _component_interaction(page.viewer, message, pressed)).acknowledged:
            raise SetupError("The bot did not answer")

    def _go(self, page: _Page, member: MemberActor, place: ChannelHandle) -> None:
        self._clear_page_assets(page)
        page.channel_id, page.viewer = place.id, member if place.guild else member.user
        page.target_id = page.window_end_id = None

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **_: Any) -> tuple[str, bytes, str]:
        """Skips simcord's slow inspection of a picture, since every picture is the bot's own."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


class _Server(PreviewServer):
    """Adds the demo's script and styles to simcord's."""

    preview: LivePage

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += _script(self.preview.speak(request.headers.get("Accept-Language", "")))
        elif request.path == "/preview.css":
            response.text += _read("page.css")
        return response


def _read(name: str) -> str:
    return files("bot.demo").joinpath(name).read_text(encoding="utf-8")


def _script(say: Catalogue) -> str:
    words = {
        **{word: say(f"demo-{word}") for word in _WORDS.split()},
        "language": say.language,
        "games": {game: say(f"game-{game}") for game in GAMES},
    }
    return f"\n{{ const words = {json.dumps(words)};\n{''.join(map(_read, _SCRIPTS))} }}\n"
