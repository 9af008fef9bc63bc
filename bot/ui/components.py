"""A screen as discord.py's Components V2 and files."""

import asyncio
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.render.picture import Picture
from bot.ui.screen import MENU_SIZE, Block, Button, ChannelMenu, Link, Menu, Row, Screen


@dataclass(frozen=True, slots=True)
class Drawn:
    """A screen with its pictures drawn. Sending uses up a file, so each try gets its own."""

    screen: Screen
    images: list[bytes]

    def for_sending(self) -> dict[str, Any]:
        return {"files": self._files(), **self._body()}

    def for_editing(self) -> dict[str, Any]:
        # Naming the attachments replaces the old pictures; otherwise they would pile up.
        return {"attachments": self._files(), **self._body()}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(image), picture.name)
            for picture, image in zip(self.screen.pictures, self.images, strict=True)
        ]

    def _body(self) -> dict[str, Any]:
        view = ui.LayoutView(timeout=None)
        for block in self.screen.blocks:
            view.add_item(_item(block))
        # Presses are routed by their tags. A view that is not stopped would be kept for ever.
        view.stop()
        pinged = [discord.Object(user_id) for user_id in self.screen.pings]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=pinged or False, replied_user=False
        )
        return {"view": view, "allowed_mentions": mentions}


async def draw(screen: Screen) -> Drawn:
    pictures = screen.pictures
    images = await asyncio.to_thread(lambda: [picture.draw() for picture in pictures]) if pictures else []
    return Drawn(screen, images)


def _item(block: Block) -> ui.Item[ui.LayoutView]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Picture():
            return ui.MediaGallery(
                discord.MediaGalleryItem(f"attachment://{block.name}", description=block.alt)
            )
        case Row():
            return ui.ActionRow(*map(_button, block.buttons))
        case Menu():
            options = [
                discord.SelectOption(
                    label=each.label, value=each.value, description=each.description, default=each.chosen
                )
                for each in block.choices
            ]
            return ui.ActionRow(
                ui.Select(custom_id=str(block.tag), placeholder=block.placeholder, options=options)
            )
        case ChannelMenu():
            kinds = discord.ChannelType
            menu: ui.ChannelSelect[ui.LayoutView] = ui.ChannelSelect(
                custom_id=str(block.tag),
                placeholder=block.placeholder,
                channel_types=[kinds.text, kinds.news, kinds.voice, kinds.forum],
                min_values=0,
                max_values=MENU_SIZE,
                default_values=[discord.Object(channel_id) for channel_id in block.chosen],
            )
            return ui.ActionRow(menu)


def _button(button: Button | Link) -> ui.Button[ui.LayoutView]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url)
    return ui.Button(
        label=button.label,
        custom_id=str(button.tag),
        style=button.style,
        disabled=not button.enabled,
        emoji=button.emoji,
    )
