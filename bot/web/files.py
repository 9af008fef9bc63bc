"""The page's files, read and compressed once.

They are plain ES modules with no build step, and load nothing from another host.
"""

import gzip
import hashlib
import html
import re
from functools import cache
from typing import NamedTuple

from bot.paths import ASSETS
from bot.render import palette
from bot.render.text import FONT
from bot.words.catalogue import Catalogue

FOLDER = ASSETS / "web"
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


class File(NamedTuple):
    content_type: str
    body: bytes
    compressed: bytes
    tag: str


@cache
def files() -> dict[str, File]:
    """The files that can be requested, by name."""
    found = {
        path.name: _file(_TYPES[path.suffix], path.read_bytes())
        for path in FOLDER.iterdir()
        if path.suffix in _TYPES
    }
    return found | {
        "palette.css": _file(_TYPES[".css"], _palette().encode()),
        "font.ttf": _file("font/ttf", FONT.read_bytes()),
    }


@cache
def index(say: Catalogue) -> File:
    """The page's HTML, with the few texts that it needs before its socket is open."""

    def text(found: re.Match[str]) -> str:
        return html.escape(say.language if found[1] == "language" else say(found[1]))

    page = re.sub(r"\{\{([a-z-]+)\}\}", text, (FOLDER / "index.html").read_text(encoding="utf-8"))
    return _file("text/html; charset=utf-8", page.encode())


def _file(content_type: str, body: bytes) -> File:
    return File(
        content_type, body, gzip.compress(body, mtime=0), f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    )


def _palette() -> str:
    """The pictures' colours, as `--ivory`, and as `--face` within the class `red`."""

    def variables(colours: dict[str, palette.RGB]) -> str:
        return "".join(f"--{name.lower()}:#{bytes(colour).hex()};" for name, colour in colours.items())

    named = {
        name: value for name, value in vars(palette).items() if name.isupper() and isinstance(value, tuple)
    }
    paints = (f".{colour}{{{variables(paint._asdict())}}}" for colour, paint in palette.PAINTS.items())
    return "\n".join([f":root{{{variables(named)}}}", *paints])
