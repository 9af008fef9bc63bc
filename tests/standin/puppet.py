"""A real discord.py client in this process, whose part each test plays, and what it sends."""

import asyncio
import io

import pytest
from discord import AutoShardedClient, File, HTTPException, Intents, MediaGalleryItem, ui


class Puppet(AutoShardedClient):
    def __init__(self):
        super().__init__(intents=Intents(guilds=True), guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The library would wait 5 s between log-ins."""

    async def on_interaction(self, interaction):
        self.inbox.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self.inbox.get(), 5)

    def at(self, channel):
        return self.get_partial_messageable(channel.id)


def layout(*items):
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(ui.TextDisplay(item) if isinstance(item, str) else item)
    view.stop()
    return view


def row(*labels):
    return ui.ActionRow(*(ui.Button(label=label, custom_id=f"id:{label}") for label in labels))


def gallery(name, alt_text=None):
    return ui.MediaGallery(MediaGalleryItem(f"attachment://{name}", description=alt_text))


def upload(name, data=b"picture"):
    return File(io.BytesIO(data), name)


async def refusal(request):
    with pytest.raises(HTTPException) as raised:
        await request
    return raised.value
