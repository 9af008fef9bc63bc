"""A screen as Discord's Components V2 and files."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ButtonStyle, ChannelType, ComponentType

from bot.render.picture import Picture
from bot.ui.screen import (
    MENU_SIZE,
    TEXT_LIMIT,
    Block,
    Button,
    ChannelMenu,
    Choice,
    Download,
    Link,
    Menu,
    Row,
    Screen,
)
from bot.ui.transport.application_ids import ApplicationIds
from bot.ui.transport.drawing import images_of
from bot.ui.transport.failures import UPLOADS_LIMITED, is_about_emoji

T = TypeVar("T")
Component = dict[str, Any]

_FIRST_MARK = 1000
"""Above the ids that Discord gives the other components."""
_TEXT_CHANNELS = (ChannelType.text, ChannelType.news)
_HOSTING_CHANNELS = (*_TEXT_CHANNELS, ChannelType.voice, ChannelType.forum)


@dataclass(frozen=True, slots=True)
class Drawn:
    """A screen with its pictures drawn. Sending uses up a file, so each try gets its own."""

    screen: Screen
    images: list[bytes]
    mark: int | None = None
    """The id of its first component, which Discord gives back with the message."""
    ids: ApplicationIds | None = None

    def marked(self, nonce: str) -> "Drawn":
        return replace(self, mark=mark_of(nonce))

    async def sent_by(self, request: Callable[["Drawn"], Awaitable[T]], ids: ApplicationIds) -> T:
        """Make a request with it, and again without what Discord will not take: its emojis, or its files."""
        has_emojis = bool(ids.emojis)
        try:
            return await request(replace(self, ids=ids))
        except discord.HTTPException as error:
            if has_emojis and is_about_emoji(error):
                ids.forget_emojis()
                plainer = self
            elif self.images and error.code == UPLOADS_LIMITED:
                plainer = replace(self, screen=self.screen.in_words(), images=[])
            else:
                raise
        return await plainer.sent_by(request, ids)

    def for_sending(self) -> dict[str, Any]:
        return {"files": self._files(), **self._body(), **({"silent": True} if self.screen.silent else {})}

    def for_editing(self) -> dict[str, Any]:
        # Naming the attachments replaces the old pictures; otherwise they would pile up.
        return {"attachments": self._files(), **self._body()}

    def _files(self) -> list[discord.File]:
        files = [
            *zip((each.name for each in self.screen.pictures), self.images, strict=True),
            *((each.name, each.content) for each in self.screen.blocks if isinstance(each, Download)),
        ]
        return [discord.File(BytesIO(content), name) for name, content in files]

    def _body(self) -> dict[str, Any]:
        pinged = [discord.Object(user_id) for user_id in self.screen.pings]
        roles = [discord.Object(self.screen.role_ping)] if self.screen.role_ping else []
        mentions = discord.AllowedMentions(
            everyone=self.screen.pings_everyone,
            roles=roles or False,
            users=pinged or False,
            replied_user=False,
        )
        view = _ReadyMade(self._with_mentions(), self.mark, self.ids.emojis if self.ids else {})
        return {"view": view, "allowed_mentions": mentions}

    def _with_mentions(self) -> Screen:
        """The screen with commands that can be tapped, unless their ids make it too long."""
        screen = self.screen.reworded(self.ids.with_mentions) if self.ids else self.screen
        return screen if screen.text_length <= TEXT_LIMIT else self.screen


def mark_of(nonce: str) -> int:
    """A component id by which a message can be found again. Discord does not store its nonce."""
    return int(nonce[:7], 16) + _FIRST_MARK


async def draw(screen: Screen) -> Drawn:
    return Drawn(screen, await images_of(screen))


class _ReadyMade(discord.ui.LayoutView):
    """A view that gives its components as JSON. The library's items are not needed, as tags route presses."""

    def __init__(self, screen: Screen, mark: int | None, emojis: Mapping[str, int]) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self._mark = mark
        self._emojis = emojis
        self.stop()  # The library keeps any other view for ever.

    def to_components(self) -> list[Component]:
        components = [_component(block, self._emojis) for block in self._screen.blocks]
        if self._mark:
            components[0]["id"] = self._mark
        return components

    def has_components_v2(self) -> bool:
        return True


def _component(block: Block, emojis: Mapping[str, int]) -> Component:
    match block:
        case str():
            return _of(ComponentType.text_display, content=block)
        case Picture():
            item = {"media": {"url": f"attachment://{block.name}"}, "description": block.alt}
            return _of(ComponentType.media_gallery, items=[item])
        case Download():
            return _of(ComponentType.file, file={"url": f"attachment://{block.name}"})
        case Row():
            return _of(ComponentType.action_row, components=[_button(each, emojis) for each in block.buttons])
        case Menu():
            return _menu(ComponentType.select, block, options=[_option(each) for each in block.choices])
        case ChannelMenu():
            return _menu(
                ComponentType.channel_select,
                block,
                channel_types=[
                    kind.value for kind in (_TEXT_CHANNELS if block.for_posts else _HOSTING_CHANNELS)
                ],
                min_values=0,
                max_values=1 if block.for_posts else MENU_SIZE,
                default_values=[{"id": str(channel_id), "type": "channel"} for channel_id in block.chosen],
            )


def _button(button: Button | Link, emojis: Mapping[str, int]) -> Component:
    if isinstance(button, Link):
        return _of(ComponentType.button, style=ButtonStyle.link.value, label=button.label, url=button.url)
    emoji = {"name": button.emoji} if button.emoji else None
    if button.icon and button.icon in emojis:
        emoji = {"name": button.icon, "id": str(emojis[button.icon])}
    return _of(
        ComponentType.button,
        style=button.style.value,
        label=button.label,
        custom_id=str(button.tag),
        disabled=not button.enabled,
        emoji=emoji,
    )


def _menu(kind: ComponentType, menu: Menu | ChannelMenu, **fields: object) -> Component:
    select = _of(kind, custom_id=str(menu.tag), placeholder=menu.placeholder, **fields)
    return _of(ComponentType.action_row, components=[select])


def _option(choice: Choice) -> Component:
    described = {"description": choice.description} if choice.description else {}
    return {"label": choice.label, "value": choice.value, "default": choice.chosen, **described}


def _of(kind: ComponentType, **fields: object) -> Component:
    return {"type": kind.value} | {name: value for name, value in fields.items() if value is not None}
