"""What Discord does for the bot, and simcord's backend leaves out."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import GuildEmoji

from bot.demo.clocks import WallTime


class DemoBackend(Backend):
    """Runs in real time, keeps the images of uploaded emojis, and tells the bot the player's language."""

    locale = "en-US"

    def __init__(self) -> None:
        super().__init__()
        self.clock = WallTime()  # type: ignore[assignment]

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        super().emit(event, {**payload, "locale": self.locale} if event == "INTERACTION_CREATE" else payload)

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        emoji = super().create_application_emoji(name, animated=animated)
        upload: Any = self.http_requests[-1].json  # simcord logs the request, and then drops its image.
        self.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = b64decode(upload["image"].partition(",")[2])
        return emoji
