"""What Discord does for the bot, and simcord's backend leaves out."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import cannot_dm_bot
from simcord.backend.models import GuildEmoji, Message

from bot.demo.clocks import WallTime


class DemoBackend(Backend):
    """Runs in real time, keeps uploaded emojis, tells the bot the player's language, and can refuse DMs."""

    locale = "en-US"

    def __init__(self, clock: WallTime) -> None:
        super().__init__()
        self.clock = clock  # type: ignore[assignment]
        self.closed_dms: set[int] = set()

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        is_unasked = message.author_id == self.bot_user.id and not message.interaction_metadata
        if is_unasked and self.closed_dms.intersection(self.get_channel(message.channel_id).recipient_ids):
            raise cannot_dm_bot()  # Discord gives the same error for both.
        return super().commit_message(message, broadcast=broadcast)

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            payload = {**payload, "locale": self.locale}
        elif event == "GUILD_CREATE":  # Without this field, it tells of a server that has added the bot.
            payload = {name: value for name, value in payload.items() if name != "unavailable"}
        super().emit(event, payload)

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        emoji = super().create_application_emoji(name, animated=animated)
        upload: Any = self.http_requests[-1].json  # simcord logs the request, and then drops its image.
        self.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = b64decode(upload["image"].partition(",")[2])
        return emoji
