"""The application's own emojis."""

import base64
import re

from support.standin.components import walk
from support.standin.errors import Refused, require
from support.standin.snowflakes import snowflake

LARGEST_FILE = 256 * 1024


class Emojis:
    def __init__(self):
        self.ids = {}
        self.images = {}

    def add(self, name):
        self.ids[name] = str(snowflake())

    def upload(self, name, image):
        require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"{name!r} is no name for an emoji")
        require(name not in self.ids, f"the emoji {name} exists")
        self.images[name] = base64.b64decode(image.partition(";base64,")[2])
        require(0 < len(self.images[name]) <= LARGEST_FILE, "an emoji has at most 256 KiB")
        self.add(name)

    def payload(self, name):
        return {"id": self.ids[name], "name": name, "roles": [], "animated": False, "available": True}

    def require_known(self, components):
        """Not the program's fault, since anybody on its team can delete an emoji."""
        for component in walk(components):
            if (emoji_id := component.get("emoji", {}).get("id")) and emoji_id not in self.ids.values():
                raise Refused(50035, "In components.emoji.id: Invalid emoji")
