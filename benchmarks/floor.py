"""The least that a discord.py bot can do for a press: no rules, no store, no drawing.

Its one listener answers any slash command with a ready-made 40 KB picture and 16 buttons,
and each press with an edit of the same kind. `python -m benchmarks.floor` runs it, with the bot's settings.
"""

import argparse
import asyncio
import io
import os
import random
import signal
from typing import Any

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


def picture() -> discord.File:
    return discord.File(io.BytesIO(PICTURE), "board.png")


def layout(presses: int) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(f"Presses: {presses}"))
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="Noise")))
    for start in range(0, SIDE * SIDE, SIDE):
        places = range(start, start + SIDE)
        view.add_item(
            ui.ActionRow(
                *(ui.Button(label=str(place + 1), custom_id=f"{presses}:{place}") for place in places)
            )
        )
    view.stop()  # Otherwise the library's view store keeps it for ever.
    return view


class Floor(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.application_command:
            await interaction.response.send_message(view=layout(0), file=picture())
        else:
            presses = int((interaction.custom_id or "").partition(":")[0])
            await interaction.response.edit_message(view=layout(presses + 1), attachments=[picture()])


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
