"""The least that a discord.py bot can do for a press: no rules, no store, no drawing.

It answers any slash command with a ready-made 40 KB picture and 16 buttons, and each press with an edit of
the same kind. `python -m benchmarks.floor` runs it, with the same environment variables as the bot.
"""

import argparse
import asyncio
import io
import os
import random
import re
import signal
from typing import Any, Self

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from PIL import Image

SIDE = 4


def noise_png() -> bytes:
    """Noise does not compress, so 200 by 200 grey pixels make 40 KB."""
    png = io.BytesIO()
    Image.frombytes("L", (200, 200), random.Random(0).randbytes(200 * 200)).save(png, "PNG")
    return png.getvalue()


PICTURE = noise_png()


class Press(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"floor:(?P<presses>\d+):(?P<place>\d+)"):
    def __init__(self, presses: int, place: int) -> None:
        super().__init__(ui.Button(label=str(place + 1), custom_id=f"floor:{presses}:{place}"))
        self.presses = presses

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(int(match["presses"]), int(match["place"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(view=layout(self.presses + 1), attachments=[picture()])


def picture() -> discord.File:
    return discord.File(io.BytesIO(PICTURE), "board.png")


def layout(presses: int) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(f"Presses: {presses}"))
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="Noise")))
    for row in range(SIDE):
        view.add_item(ui.ActionRow(*(Press(presses, row * SIDE + column) for column in range(SIDE))))
    view.stop()  # Otherwise the library's view store keeps it for ever.
    return view


class Floor(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.add_dynamic_items(Press)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.application_command:
            await interaction.response.send_message(view=layout(0), file=picture())


async def main() -> None:
    # Both addresses are required, so that a benchmark can never reach the real Discord.
    Route.BASE = os.environ["DISCORD_API_BASE"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    shards: dict[str, Any] = {}
    if count := os.environ.get("SHARD_COUNT"):
        shards["shard_count"] = int(count)
    if listed := os.environ.get("SHARD_IDS"):
        shards["shard_ids"] = [int(shard) for shard in listed.split(",")]
    discord.utils.setup_logging()
    floor = Floor(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), **shards
    )
    async with floor:
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: asyncio.create_task(floor.close())
        )
        await floor.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    asyncio.run(main())
