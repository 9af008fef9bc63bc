"""The program's messages: how Discord applies a post or an edit, and what a reader then sees."""

import copy
import itertools
import mimetypes
import re
import time
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from support.standin.components import BUTTON, FILE, SELECTS, TEXT, check_message, pictures, walk
from support.standin.errors import Refused, require
from support.standin.snowflakes import made_at, snowflake, timestamp

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
OLD_AFTER_SECONDS = 3600
MENTION = re.compile(r"<@!?(\d+)>|<@&(\d+)>|@everyone|@here")


@dataclass(eq=False)
class File:
    id: int
    name: str
    size: int
    url: str
    description: str | None
    data: bytes | None = field(repr=False)

    def payload(self):
        return {
            "id": str(self.id),
            "filename": self.name,
            "size": self.size,
            "url": self.url,
            "proxy_url": self.url,
            "description": self.description,
            "content_type": mimetypes.guess_type(self.name)[0],
        }


class Control(NamedTuple):
    """A button or a select. A select's label is its placeholder, and `options` maps labels to values."""

    type: int
    id: int
    label: str | None
    custom_id: str | None
    disabled: bool
    style: int | None
    url: str | None
    options: dict
    emoji: str | None


class Message:
    """A live message: it shows each edit as it arrives. `snapshot()` keeps one moment of it."""

    def __init__(self, channel, *, flags=0, interaction=None, nonce=None):
        self.id = snowflake()
        self.channel = channel
        self.flags = flags
        self.nonce = nonce
        self.content, self.embeds, self.components, self.files = "", [], [], []
        self.pinged = set()  # Users, and "@everyone", "@here" or role mentions as they were written.
        self.edits = 0
        self.deleted = False
        self.original = None  # In a snapshot, the live message.
        self.visible_to = interaction.user if interaction and flags & EPHEMERAL else None
        self._origin = interaction.metadata() if interaction else None
        self._posted_at = made_at(self.id)
        self._edited_at = None
        self._old_edits_left = 3

    def __repr__(self):
        return f"<Message {self.text!r} buttons={self.labels}>"

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def seconds_old(self):
        return time.time() - self._posted_at

    @property
    def installed_by(self):
        """The owners of the interaction that made it, if one did."""
        return self._origin and self._origin["authorizing_integration_owners"]

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def text(self):
        displays = [part["content"] for part in walk(self.components) if part["type"] == TEXT]
        return "\n".join(displays) or self.content

    @property
    def buttons(self):
        return [_control(part) for part in walk(self.components) if part["type"] == BUTTON]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def selects(self):
        return [_control(part) for part in walk(self.components) if part["type"] in SELECTS]

    @property
    def alt_texts(self):
        if self.flags & COMPONENTS_V2:
            return [picture.get("description") for picture in pictures(walk(self.components))]
        return [file.description for file in self.files]

    def snapshot(self):
        """The message as a client that has missed every later edit still shows it."""
        frozen = copy.copy(self)
        frozen.original = self.original or self
        return frozen

    def age(self, seconds, *, edits_left=0):
        """Make it older. Past an hour, it takes `edits_left` more edits through the channel, then 30046."""
        self._posted_at -= seconds
        self._old_edits_left = edits_left

    def delete(self):
        self.deleted = True
        self.channel.remove(self)

    def post(self, body, uploads):
        self._write(body, uploads)
        self.pinged = self._pings(body.get("allowed_mentions"))
        self.channel.add(self)
        return self

    def edit(self, body, uploads):
        if self.deleted:
            raise Refused(10008)
        if not self.ephemeral:
            self.channel.require_unarchived()
        self._write(body, uploads)
        self.edits += 1
        self._edited_at = timestamp(time.time())
        return self

    def count_channel_edit(self):
        if self.seconds_old > OLD_AFTER_SECONDS:
            if self._old_edits_left == 0:
                raise Refused(30046, retry_after=4.5 if self.channel.discord.limits else 0.05)
            self._old_edits_left -= 1

    def payload(self):
        discord = self.channel.discord
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 20 if self._origin else 0,
            "author": discord.bot.payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [file.payload() for file in self.files],
            "flags": self.flags,
            "timestamp": timestamp(self._posted_at),
            "edited_timestamp": self._edited_at,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        if self._origin:
            owner = str(discord.bot.id)
            payload |= {"interaction_metadata": self._origin, "webhook_id": owner, "application_id": owner}
        return payload

    def _write(self, body, uploads):
        """Fields left out stay as they are. Nothing changes unless all of it is valid."""
        flags = self.flags & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL
        content = body.get("content", self.content) or ""
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        files = self._files_after(body.get("attachments"), uploads)
        check_message(content, embeds, components, files, v2=flags & COMPONENTS_V2)
        if "components" in body:
            _complete(components, files)
        self.flags, self.content, self.embeds = flags, content, embeds
        self.components, self.files = components, files

    def _files_after(self, listed, uploads):
        """Uploads are added; old files go only if the request lists attachments and leaves them out."""
        details = {int(entry["id"]): entry for entry in listed or ()}
        files = [file for file in self.files if listed is None or file.id in details]
        unknown = details.keys() - uploads.keys() - {file.id for file in files}
        require(not unknown, f"attachments {sorted(unknown)} are neither uploaded nor on the message")
        discord = self.channel.discord
        for index, (uploaded_name, data) in uploads.items():
            entry, file_id = details.get(index, {}), snowflake()
            name = entry.get("filename") or uploaded_name
            url = f"{discord.url}/attachments/{file_id}/{quote(name)}"
            kept = data if discord.keep_files else None
            files.append(File(file_id, name, len(data), url, entry.get("description"), kept))
            discord.files[file_id] = files[-1]
        return files

    def _pings(self, allowed):
        if allowed is None:
            allowed = {"parse": ["users"] if self._origin else ["users", "roles", "everyone"]}

        def allows(kind, target=None):
            return kind in (allowed.get("parse") or ()) or target in map(str, allowed.get(kind) or ())

        pinged, users = set(), self.channel.discord.users
        for mention in MENTION.finditer(self.text):
            user_id, role_id = mention.groups()
            if user_id:
                if allows("users", user_id):
                    pinged.add(users.get(int(user_id), mention[0]))
            elif allows("roles" if role_id else "everyone", role_id):
                pinged.add(mention[0])
        return pinged


def _control(part):
    return Control(
        type=part["type"],
        id=part["id"],
        label=part.get("label") or part.get("placeholder"),
        custom_id=part.get("custom_id"),
        disabled=bool(part.get("disabled")),
        style=part.get("style"),
        url=part.get("url"),
        options={option["label"]: option["value"] for option in part.get("options", ())},
        emoji=part.get("emoji", {}).get("name"),
    )


def _complete(components, files):
    """Number the components and turn `attachment://` references into addresses, as Discord does."""
    flat = list(walk(components))
    taken = {part.get("id") for part in flat}
    free = (number for number in itertools.count(1) if number not in taken)
    for part in flat:
        part["id"] = part.get("id") or next(free)
    by_reference = {f"attachment://{file.name}": file for file in files}
    shown = [picture["media"] for picture in pictures(flat)]
    for media in shown + [part["file"] for part in flat if part["type"] == FILE]:
        if media["url"].startswith("attachment://"):
            file = by_reference.get(media["url"])
            require(file, f"{media['url']} is not among the attachments")
            media.update(url=file.url, proxy_url=file.url, attachment_id=str(file.id))
