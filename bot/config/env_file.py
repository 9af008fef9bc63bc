"""Reads a `.env` file the way editors, shells and word processors really save one."""

import codecs
import re
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

_QUOTED_VALUE = re.compile(r"""^([^=#]*=\s*)["'“”„‘’‚«»](.*?)["'“”‘’«»](\s*(?:#.*)?)$""")
_NAME = re.compile(r"[A-Za-z_][\w.]*", re.ASCII)
# Pasting from a web page or a chat brings these along, and no editor shows them.
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a"))
_UNDECODABLE = "\ufffd"


class EnvFileError(Exception):
    """The message names the cause and the fix. It never quotes a line, which may hold a secret."""


def read_env_file(path: Path) -> dict[str, str]:
    """The file's non-empty values by upper-case name, taken literally: `$` and `\\` mean themselves."""
    # A folder of this name is somebody's virtual environment.
    if not path.exists() or path.is_dir():
        _refuse_misnamed(path)
        return {}
    values = {}
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _text_of(path)), start=1):
        name, value = _parse(line, where=f"Line {number} of {path}")
        if value:
            values[name] = value
    return values


def _refuse_misnamed(path: Path) -> None:
    for suffix in (".txt", ".rtf"):
        misnamed = path.parent / (path.name + suffix)
        if misnamed.is_file():
            raise EnvFileError(
                f"Found {misnamed}, but settings are read from {path}. Save it as plain text under that "
                f"name (your file manager may be hiding the {suffix})."
            )


def _text_of(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise EnvFileError(f"Cannot read {path}: {error.strerror}. Let this user read it.") from None
    text = data.decode(_encoding_of(data), errors="replace").translate(_INVISIBLE)
    if "\0" in text or text.startswith("{\\rtf"):
        raise EnvFileError(f"{path} is not plain text in one encoding. Save it again as plain UTF-8 text.")
    return text


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero byte beside the first letter.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(b"\0"), "utf-8")


def _parse(line: str, where: str) -> tuple[str, str]:
    line = line.strip()
    if not line or line.startswith("#"):
        return "", ""
    binding = next(parse_stream(StringIO(_QUOTED_VALUE.sub(_quote_literally, line))))
    if binding.key is None or binding.value is None or not _NAME.fullmatch(binding.key):
        raise EnvFileError(
            f"{where} cannot be read. Write NAME=value on one line with any quotes closed, "
            "or start the line with # to make it a comment."
        )
    if _UNDECODABLE in binding.value:
        raise EnvFileError(f"{where} is in an unknown encoding. Save the file again as UTF-8.")
    return binding.key.upper(), binding.value.strip()


def _quote_literally(match: re.Match[str]) -> str:
    """Straightens curly quotes, and keeps the `\\t` of a Windows path from becoming a tab."""
    before, value, after = match.groups()
    escaped = re.sub(r"(['\\])", r"\\\1", value)
    return f"{before}'{escaped}'{after}"
